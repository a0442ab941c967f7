"""All that changes in a game of Rising Tide."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.orders import Result
from wartable.core.tabletop import Point
from wartable.space.table.bases import Base

DEFENDER, ATTACKER = SIDES = (0, 1)
"""Each side has the seat of its own number."""


class Stage(StrEnum):
    ORGANISING = "organising"
    DEPLOYING = "deploying"
    FREE_MOVES = "free_moves"
    NEW_TURN = "new_turn"
    BOATS = "boats"
    ACTIVATIONS = "activations"
    TIDE = "tide"


class Role(StrEnum):
    TROOPS = "troops"
    GUN = "gun"
    DOOR_GUNNER = "door_gunner"
    VIPS = "vips"
    CRAFT = "craft"
    """A raft, a boat or a vehicle."""
    AIRCRAFT = "aircraft"


TROOPS, GUN, DOOR_GUNNER, VIPS, CRAFT, AIRCRAFT = Role
FIGHTERS = (TROOPS, GUN, DOOR_GUNNER)
"""Those that activate and fight."""


class Aim(StrEnum):
    ADVANCE = "advance"
    GO = "go"
    FIRE = "fire"
    GUARD = "guard"
    HOLD = "hold"


class Task(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A queued order. To go needs a `point`; to fire without a `target` is to fire at will."""

    aim: Aim
    target: int | None = None
    point: Point | None = None


class Figure(Struct, omit_defaults=True):
    id: int
    unit: int
    weapon: str = ""
    base: Base | None = None
    """Where it stands, or fell. None before it is deployed, and while it is aboard something."""
    aboard: int | None = None
    """The unit of its craft, or of the aircraft."""
    dead: bool = False
    suppressed: bool = False
    moved: bool = False
    """A VIP who has moved this turn."""


class Unit(Struct, omit_defaults=True):
    id: int
    role: Role
    name: str
    side: int
    """A craft's is that of those who were last aboard."""
    figures: list[int]
    """The living. A craft and the aircraft are one figure each."""
    quality: str = ""
    armour: str = ""
    craft: str = ""
    hull: int = 0
    tried: bool = False
    """It has rolled to activate this turn; a craft has moved."""
    fought: bool = False
    on_guard: bool = False
    in_cover: bool = False
    fired: bool = False
    """Since it last began an activation."""
    fresh: bool = False
    """A boat that has yet to make its first move."""
    task: Task | None = None

    @property
    def seat(self) -> int:
        return self.side


class Activation(Struct):
    unit: int
    passed: bool
    recovering: tuple[int, ...] = ()
    """The figures that were suppressed at the roll. Any suppressed since must wait."""
    moved: bool = False
    fired: bool = False
    heading: Point | None = None
    """Where a move was going that the failed roll has stopped."""


class Position(Struct):
    stage: Stage = Stage.ORGANISING
    side: int = DEFENDER
    """Whose go it is within the stage."""
    turn: int = 0
    flood: int = 0
    """How many contours are under water."""
    units: list[Unit] = []
    figures: list[Figure] = []
    wrecks: list[int] = []
    """The figures of sunken craft, which are debris."""
    active: Activation | None = None
    queue: list[int] = []
    """The units that have a task, in the order given."""
    vips_have_run: bool = False
    free_moves: int = 0
    last_turn: bool = False
    escaped: list[int] = []
    result: Result | None = None
