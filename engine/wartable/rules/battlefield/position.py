"""Everything that changes in a game of Battlefield."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.orders import Result

NOWHERE = -1


class Phase(StrEnum):
    SHEETS = "sheets"
    OBJECTIVES = "objectives"
    FORCES = "forces"
    SPAWNS = "spawns"
    VEHICLES = "vehicles"
    RESPAWN = "respawn"
    INITIATIVE = "initiative"
    MOVEMENT = "movement"
    FLIGHT = "flight"
    AIRSTRIKE = "airstrike"
    ASSAULT = "assault"
    CASUALTY = "casualty"


MOVEMENT, ASSAULT = Phase.MOVEMENT, Phase.ASSAULT


class Stage(StrEnum):
    """How far a player is with his part of a phase. Only Movement has arrivals."""

    ARRIVALS = "arrivals"
    OPENING = "opening"
    UNDER_WAY = "under_way"


class Where(StrEnum):
    RESERVE = "reserve"
    """Not in play: a soldier in the pool, or a vehicle that waits to be placed."""
    ON_MAP = "map"
    ABOARD = "aboard"
    ALOFT = "aloft"
    """An aircraft or glider that is in play but off the map."""


RESERVE, ON_MAP, ABOARD, ALOFT = Where


class Unit(Struct):
    id: int
    type: str
    team: int
    """The owner, whoever may be driving."""
    where: Where = RESERVE
    hex: int = NOWHERE
    """For a unit aloft, where it last was. An occupant has none: ask its carrier."""
    facing: int = 0
    seat: int | None = None
    """The player of a soldier in play."""
    carrier: int | None = None
    crew: list[int] = []
    """The pilot, then any passenger."""
    disrupted: bool = False
    damaged: bool = False
    hits: int = 0
    """Face-down counters."""
    respawning: bool = False
    unmoved: bool = True
    """It has not left the place where it entered play."""
    special_used: bool = False
    """Its Headshot or Smoke Screen, for this life."""
    smoke_ordered: bool = False
    took_off: int = 0
    """The turn in which it was boarded and left the map; 0 on the ground."""
    lost_in: int = 0
    lost_by: int | None = None
    attacked_this_turn: bool = False

    # Cleared after each phase:
    points: int | None = None
    """Movement points left, once it has spent any."""
    moved: bool = False
    attacks: int = 0
    fired_defensively: bool = False
    boarded: bool = False
    new_pilot: bool = False
    unloaded: bool = False


class Laid(Struct, frozen=True):
    sheet: str
    turned: bool = False


class Layout(Struct, frozen=True):
    """Sheets from west to east; in a `square`, two rows of two."""

    sheets: tuple[Laid, ...]
    square: bool = False


class Objective(Struct):
    hex: int
    holder: int | None = None


class Position(Struct):
    layout: Layout
    turn: int = 0
    phase: Phase = Phase.SHEETS
    queue: list[int] = []
    """The seats that have yet to finish the phase. A team is there as its first seat."""
    stage: Stage = Stage.ARRIVALS
    sheets_offered: bool = False
    objectives: list[Objective] = []
    spawns: list[int] = []
    """By team."""
    deploys_first: int = 0
    units: list[Unit] = []
    order: list[int | None] = []
    """This turn's order of play, with None for a place still free."""
    smoke: list[int] = []
    refused_hero: list[int] = []
    last_turn: str = ""
    """Why this turn is the last, if it is so before its time."""
    time_up: bool = False
    result: Result | None = None
