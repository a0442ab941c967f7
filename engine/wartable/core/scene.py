"""A view of a game as plain data, ready to be drawn."""

from typing import Literal

from msgspec import Struct

from wartable.core.art import Art
from wartable.core.events import NO_PLACE, Place
from wartable.core.orders import Tagged
from wartable.core.panels import Widget
from wartable.core.shapes import Shape
from wartable.core.tabletop import Point, Tabletop


class HexBoard(Tagged, frozen=True):
    """Pointy-topped hexes, numbered row by row. `art` is measured in hex widths."""

    columns: int
    rows: int
    art: Art
    notes: tuple[str, ...]
    """For each hex, its terrain and what that does."""


class TableBoard(Tagged, frozen=True):
    """A measured table, painted from its outlines."""

    table: Tabletop
    notes: tuple[tuple[str, str], ...]
    """What each kind of area does; also "water" and "open"."""
    focus: tuple[float, float, float, float]
    """The left, top, right and bottom of the part that is in play, which the view fits."""
    flood: float | None = None
    """Ground no higher than this is under water. None on a dry table."""
    hatched: bool = False
    """Mark the lowest dry contour, which floods next."""


Board = HexBoard | TableBoard


class Mark(Struct, frozen=True):
    """A state shown on a piece. A `pending` one is a counter that has not taken effect yet."""

    icon: str
    name: str
    pending: bool = False


class Model(Struct, frozen=True, kw_only=True):
    """A figure, gun or vehicle on a measured table. Its id is of another series than pieces'."""

    id: int
    name: str
    at: Point
    width: float
    length: float | None = None
    """From front to back. A round base has none."""
    facing: float = 0.0
    icon: str = ""
    """A silhouette, shown upright on a base in its side's colour."""
    picture: str = ""
    """In place of `icon`: a view from above, pointing east, as long as the base."""
    role: Literal["plain", "special", "civilian"] = "plain"
    water: Literal["dry", "swimming", "submerged", "afloat", "under_way"] = "dry"
    carrier: int | None = None
    """The model on which it rides, and with which it moves."""
    marks: tuple[Mark, ...] = ()


class Piece(Struct, frozen=True, kw_only=True):
    """A counter in a space, or a unit of `models` on a measured table."""

    id: int
    type: str
    name: str
    icon: str
    side: int
    seat: int | None
    cost: int
    place: Place = NO_PLACE
    models: tuple[Model, ...] = ()
    label: str
    figures: str = ""
    """Shown after the label when the counter is large enough."""
    facing: float | None = None
    """Degrees clockwise from east."""
    airborne: bool = False
    faded: bool = False
    marks: tuple[Mark, ...] = ()


class Zone(Struct, frozen=True):
    """A place with a meaning in the rules."""

    look: Literal["flag", "base", "cloud"]
    place: Place
    label: str
    name: str
    side: int | None = None


class Score(Struct, frozen=True):
    label: str
    value: int
    side: int | None = None


class Scene(Struct, frozen=True, kw_only=True):
    status: str
    phases: tuple[str, ...]
    phase: int | None
    score_title: str
    scores: tuple[Score, ...]
    board: Board
    pieces: tuple[Piece, ...]
    zones: tuple[Zone, ...]
    tracker: Widget
    shapes: tuple[Shape, ...] = ()
