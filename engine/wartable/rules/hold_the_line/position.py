"""All that changes in a game of Hold the Line."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.orders import Result
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.kit import Roster
from wartable.space.table.bases import Base

SIDES = (0, 1)
UNKNOWN = -1
"""In a view, the platoon in an ambush that the viewer may not know."""


class Stage(StrEnum):
    FORCES = "forces"
    ROLES = "roles"
    EDGE = "edge"
    OBJECTIVES = "objectives"
    DISPOSITIONS = "dispositions"
    DEPLOYMENT = "deployment"
    RECON = "recon"
    STARTING = "starting"
    AMBUSH = "ambush"
    AIR = "air"
    RESERVES = "reserves"
    MOVEMENT = "movement"
    SHOOTING = "shooting"
    STRIKE = "strike"
    ASSAULT = "assault"


class Role(StrEnum):
    PLATOON = "platoon"
    COMMAND = "command"
    OBSERVER = "observer"


PLATOON, COMMAND, OBSERVER = Role


class Where(StrEnum):
    HELD = "held"
    """In reserve or in ambush; for an attacker, waiting for turn 1."""
    DEPLOYING = "deploying"
    ENTERING = "entering"
    TABLE = "table"
    GONE = "gone"


class Team(Struct, omit_defaults=True):
    id: int
    platoon: int
    type: str
    base: Base | None = None
    """Where it stands, or fell. None off the table, and aboard a transport."""
    aboard: int | None = None
    gone: bool = False
    bailed: bool = False
    bogged: bool = False
    dug_in: bool = False
    moved: bool = False
    """Like `fired`: since its side's last turn began."""
    fired: bool = False
    digging: bool = False
    """It has tried to dig in this turn, and so may not fire."""


class Platoon(Struct, omit_defaults=True):
    id: int
    seat: int
    type: str
    name: str
    role: Role
    teams: list[int]
    """Those still in the game. The first that is active leads."""
    where: Where = Where.HELD
    battery: int | None = None
    """For an observer, the platoon that he belongs to."""
    destroyed: int = 0
    """Teams lost, without transports."""
    withdrawn: bool = False
    """It left with its broken company, and is no loss."""
    pinned: bool = False
    doubled: bool = False
    acted: bool = False
    """It has moved or assaulted in this step."""
    remounted: bool = False
    """It has mounted or dismounted this turn."""
    committed: bool = False
    """It has fired at full rate, bombarded or dug this turn, and so cannot assault."""
    hits: int = 0
    """Taken in this step."""
    shaken: bool = False
    """It has lost a team in this step."""


class Company(Struct):
    seat: int
    roster: Roster | None = None
    sector: int = 0
    air_dice: int = 0
    ambush: int | None = None
    arriving: int = 0
    """Platoons that its reserve roll has brought, and that have yet to be chosen."""
    has_fired: bool = False
    """Anything but smoke, in this step."""
    broken: bool = False
    done: bool = False
    """With the present stage."""


class Sector(Struct):
    map: str
    objectives: list[Point] = []
    winner: int | None = None
    """The side that has settled it."""
    cause: str = ""


class Smoke(Struct, frozen=True):
    side: int
    area: Base


class Position(Struct):
    sectors: list[Sector]
    companies: list[Company]
    """By seat."""
    stage: Stage = Stage.FORCES
    chooser: int = 0
    """The side that won the roll for roles."""
    attackers: int = 0
    attackers_at_top: bool = False
    turn: int = 0
    side: int = 0
    """Whose turn it is."""
    platoons: list[Platoon] = []
    teams: list[Team] = []
    smoke: list[Smoke] = []
    barrages: list[Base] = []
    """The templates of this turn's bombardments and strikes."""
    flight: int | None = None
    """The seat whose aircraft have come this turn."""
    ends: tuple[int, int] | None = None
    """The turn and the side at whose starting step the battle ends."""
    last_turn: bool = False
    result: Result | None = None
