"""Hold the Line's prompts, and the orders that answer them."""

from typing import ClassVar, Literal

from msgspec import Struct

from wartable.core.events import Track
from wartable.core.orders import Decider, Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.kit import Roster

Arms = Literal["best", "main", "machine_guns"]


class ChooseForce(Prompt, frozen=True):
    pass


class ChooseRole(Prompt, frozen=True):
    decider: ClassVar[Decider] = Decider.SIDE


class ChooseEdge(Prompt, frozen=True):
    decider: ClassVar[Decider] = Decider.SIDE


class ChooseObjective(Prompt, frozen=True):
    pass


class ChooseDisposition(Prompt, frozen=True):
    pass


class Deploy(Prompt, frozen=True):
    pass


class SpringAmbush(Prompt, frozen=True):
    pass


class AirSupport(Prompt, frozen=True):
    pass


class Interception(Prompt, frozen=True):
    pass


class ChooseReserve(Prompt, frozen=True):
    pass


class Manoeuvre(Prompt, frozen=True):
    """The movement step, and the recon moves before the game."""


class Fire(Prompt, frozen=True):
    pass


class ChooseStrike(Prompt, frozen=True):
    pass


class Charge(Prompt, frozen=True):
    pass


class Hit(Struct, frozen=True):
    weapon: str
    valid: tuple[int, ...]


class SpreadHits(Prompt, frozen=True):
    platoon: int
    hits: tuple[Hit, ...]


class Stand(Prompt, frozen=True):
    """Whether an assaulted platoon tries to counterattack."""

    platoon: int


class Consolidate(Prompt, frozen=True):
    platoon: int


class TakeForce(Order, frozen=True):
    roster: Roster


class TakeRole(Order, frozen=True):
    attack: bool


class TakeEdge(Order, frozen=True):
    top: bool


class PlaceObjective(Order, frozen=True):
    point: Point


class Dispose(Order, frozen=True):
    reserves: tuple[int, ...]
    ambush: int | None = None


class Place(Order, frozen=True):
    """A point for each team that is set down: if `mounted`, the transports; if not, the others."""

    platoon: int
    points: tuple[Point, ...]
    facing: float
    mounted: bool = False


class PlaceRest(Order, frozen=True):
    pass


class Agree(Order, frozen=True):
    """Call for aircraft, intercept, or counterattack."""


class Decline(Order, frozen=True):
    pass


class BringOn(Order, frozen=True):
    platoon: int


class Move(Order, frozen=True):
    """Teams without a track stay. Those of an entering platoon begin at its table edge."""

    platoon: int
    tracks: tuple[Track, ...]
    double: bool = False


class DigIn(Order, frozen=True):
    platoon: int


class Mount(Order, frozen=True):
    platoon: int


class Dismount(Order, frozen=True):
    platoon: int


class SendToRear(Order, frozen=True):
    platoon: int


class Shoot(Order, frozen=True):
    """With `hurried`, at the rate of a platoon that has moved, so that it may assault."""

    platoon: int
    target: int
    arms: Arms = "best"
    hurried: bool = False
    smoke: bool = False


class Bombard(Order, frozen=True):
    platoon: int
    team: int
    smoke: bool = False


class Strike(Order, frozen=True):
    team: int


class Assault(Order, frozen=True):
    platoon: int
    tracks: tuple[Track, ...] = ()


class Allocate(Order, frozen=True):
    """A team for each hit."""

    teams: tuple[int, ...]


class Done(Order, frozen=True):
    ends_phase: ClassVar[bool] = True
