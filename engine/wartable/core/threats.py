"""Where a seat's enemies can be and shoot in their next turn."""

from msgspec import Struct

from wartable.core.events import Place
from wartable.core.shapes import Shape


class Threats(Struct, frozen=True, kw_only=True):
    reach: tuple[Place, ...] = ()
    fire: tuple[Place, ...] = ()
    """Those that they can shoot at, and cannot reach."""
    shapes: tuple[Shape, ...] = ()
    """On a measured table: reach in the ink "danger", and fire in "accent"."""
    reach_words: str = "The enemy can get there next turn"
    fire_words: str = "The enemy can shoot there next turn"
    note: str = ""
    """What it leaves out."""
