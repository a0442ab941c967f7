"""All that changes in a game of Mortalis."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.orders import Result
from wartable.core.tabletop import Point
from wartable.rules.mortalis.kit import Roster
from wartable.space.table.bases import Base

SEATS = range(4)


class Stage(StrEnum):
    FORCES = "forces"
    CORNERS = "corners"
    TERRAIN = "terrain"
    RESERVES = "reserves"
    DEPLOYMENT = "deployment"
    INFILTRATORS = "infiltrators"
    FIRST_TURN = "first_turn"
    SEIZING = "seizing"
    STARTING = "starting"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    ASSAULT = "assault"
    FIGHTING = "fighting"


class Where(StrEnum):
    WAITING = "waiting"
    """Not yet deployed, and not yet known to be in reserve."""
    RESERVE = "reserve"
    ARRIVING = "arriving"
    TABLE = "table"
    ABOARD = "aboard"
    JOINED = "joined"
    """A character whose model is counted in another unit."""
    GONE = "gone"


TABLE, ARRIVING, ABOARD, JOINED, GONE = (
    Where.TABLE,
    Where.ARRIVING,
    Where.ABOARD,
    Where.JOINED,
    Where.GONE,
)


class Way(StrEnum):
    """How a reserve comes on."""

    EDGE = "edge"
    OUTFLANK = "outflank"
    DEEP_STRIKE = "deep_strike"


Marks = tuple[tuple[int, Way], ...]
"""The units that a player has marked down as reserves."""


class Model(Struct, omit_defaults=True):
    id: int
    type: str
    home: int
    """The unit that it was bought in."""
    unit: int
    base: Base | None = None
    """A dead model keeps its last."""
    harm: int = 0
    dead: bool = False
    moved: bool = False
    lost_weapons: tuple[int, ...] = ()


class Unit(Struct, omit_defaults=True):
    id: int
    seat: int
    type: str
    name: str
    models: list[int]
    """The living, with any characters who have joined."""
    own: tuple[int, ...]
    """The models that it began with."""
    where: Where = Where.WAITING
    way: Way = Way.EDGE
    ongoing: bool = False
    """It comes from reserve next turn without a roll."""
    flank: int | None = None
    """The hill square that an outflanker has rolled. None leaves the choice free."""
    carrier: int | None = None
    foes: tuple[int, ...] = ()
    """The units with which it is locked in combat."""
    strength: int = 0
    """Its models when the phase began."""
    acted: bool = False
    """In this phase."""
    overwatched: bool = False
    travelled: float = 0.0
    """In its own latest turn."""
    no_charge: str = ""
    """What it has done this turn that rules a charge out."""
    charged: bool = False
    stumbled: bool = False
    """It charged through difficult terrain."""
    falling_back: bool = False
    banished: bool = False
    """Driven from the Killing Ground, it may regroup only in its own square."""
    regrouped: bool = False
    immobile: bool = False
    grounded: int = 0
    """With `shaken` and `stunned`: how many of its own turns must end before that does."""
    shaken: int = 0
    stunned: int = 0


class Army(Struct, omit_defaults=True):
    seat: int
    points: int
    roster: Roster | None = None
    arm: int | None = None
    """Its hill square, clockwise from the north."""
    marks: Marks | None = None
    marks_hidden: bool = False
    """In another's view."""
    hands_off: bool = False
    """The rest of it is deployed for the player."""
    leader: int | None = None
    leader_slain: bool = False
    """Since the last adjustment, as is `units_lost`."""
    units_lost: int = 0
    conceded: bool = False


class Laid(Struct, frozen=True, array_like=True):
    """A piece of the terrain set, on the board."""

    piece: int
    at: Point
    turn: float


class Scatter(Struct, frozen=True, array_like=True):
    aim: Point
    landed: Point
    radius: float


class Position(Struct, omit_defaults=True):
    armies: list[Army]
    units: list[Unit] = []
    models: list[Model] = []
    stage: Stage = Stage.FORCES
    seat: int = 0
    terrain_order: tuple[int, ...] = ()
    terrain: tuple[Laid, ...] = ()
    wanted: list[int] = []
    """The pieces that each hill square still lacks, and last the Killing Ground."""
    candidates: tuple[int, ...] = ()
    """Those who have yet to be offered the first turn, or the try to seize it."""
    first: int = 0
    turn: int = 0
    player_turns: int = 0
    """How many have ended."""
    last_turn: bool = False
    scatters: tuple[Scatter, ...] = ()
    """Of the latest shooting or deep strike, which stay in view."""
    result: Result | None = None
