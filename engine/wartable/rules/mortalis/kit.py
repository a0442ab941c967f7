"""The scenario's data: options, tables, catalogue, armies and squares. Lengths are inches."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, field

from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis.data import Count, Data, Length, Name, Pace, Positive, Score

Rating = Annotated[int, Meta(ge=0, le=10)]
Save = Annotated[int, Meta(ge=2, le=7)]
Armour = Annotated[int, Meta(ge=10, le=14)]
Size = Annotated[float, Meta(ge=0.5, le=6)]
Reach = Annotated[float, Meta(ge=0.5, le=12)]
Slot = Literal["hq", "elites", "troops", "fast_attack", "heavy_support"]
Talent = Literal["infiltrate", "deep_strike", "outflank"]

NO_SAVE = 7
"""Also the AP of a weapon that has none."""


class Options(Data, frozen=True):
    points: Literal["750", "1000", "1500"]
    blue_army: str
    orange_army: str
    green_army: str
    purple_army: str
    cost_not_holding: Count
    cost_opponent_holds: Count
    cost_absent: Count
    cost_leader_slain: Count
    cost_unit_lost: Count
    cost_invaded: Count
    setup: Literal["quick", "full"]

    @property
    def armies(self) -> tuple[str, ...]:
        return self.blue_army, self.orange_army, self.green_army, self.purple_army


class Kind(StrEnum):
    INFANTRY = "infantry"
    MONSTER = "monster"
    JUMP = "jump"
    BEAST = "beast"
    CAVALRY = "cavalry"
    BIKE = "bike"
    WALKER = "walker"
    VEHICLE = "vehicle"
    FLYER = "flyer"


INFANTRY, WALKER, VEHICLE, FLYER = Kind.INFANTRY, Kind.WALKER, Kind.VEHICLE, Kind.FLYER
ARMOURED = WALKER, VEHICLE, FLYER


class Weapon(Data, frozen=True, cache_hash=True):
    name: Name
    type: Literal["assault", "pistol", "rapid_fire", "heavy", "ordnance"]
    strength: Rating
    range: Length = 0
    ap: Annotated[int, Meta(ge=1, le=7)] = NO_SAVE
    shots: Annotated[int, Meta(ge=1, le=20)] = 1
    area: Literal["", "template", "blast", "large_blast"] = ""
    barrage: bool = False
    pinning: bool = False
    anti_air: bool = False

    @property
    def allows_charge(self) -> bool:
        return self.type in ("assault", "pistol")


class Blade(Data, frozen=True):
    """A melee weapon. Its strength is added to the bearer's."""

    name: Name
    strength: Rating = 0
    ap: Annotated[int, Meta(ge=1, le=7)] = NO_SAVE
    unwieldy: bool = False


class Profile(Data, frozen=True):
    """One type of model. A vehicle's `wounds` are its hull points."""

    name: Name
    icon: str
    kind: Kind = INFANTRY
    width: Size = 1.0
    length: Size | None = None
    picture: str = ""
    ws: Rating = 0
    bs: Rating = 0
    strength: Rating = 0
    toughness: Rating = 0
    wounds: Annotated[int, Meta(ge=1, le=10)] = 1
    initiative: Rating = 1
    attacks: Rating = 0
    leadership: Rating = 0
    save: Save = NO_SAVE
    invulnerable: Save = NO_SAVE
    armour: tuple[Armour, Armour, Armour] | None = None
    weapons: tuple[str, ...] = ()
    """In the order of preference."""
    blade: str = ""
    two_weapons: bool = False
    grenades: bool = False
    character: Literal["", "leader", "independent"] = ""
    fearless: bool = False
    swarm: bool = False
    fast: bool = False
    open_topped: bool = False
    carries: Count = 0


class UnitType(Data, frozen=True):
    name: Name
    faction: str
    cost: Annotated[int, Meta(ge=0, le=1500)]
    models: dict[str, Annotated[int, Meta(ge=1, le=19)]]
    slot: Slot | None = None
    """A transport that comes with another unit has none, and its cost is added to that unit's."""
    transport: str = ""
    talents: tuple[Talent, ...] = ()


class Faction(Data, frozen=True):
    name: Name
    emblem: str
    about: str = ""


class Catalogue(Data, frozen=True):
    factions: dict[str, Faction]
    weapons: dict[str, Weapon]
    blades: dict[str, Blade]
    models: dict[str, Profile]
    units: dict[str, UnitType]


class Gait(Data, frozen=True):
    """How a kind of model moves."""

    move: Pace
    fall_back_dice: Count = 0
    flat_out: Length = 0
    """Its move in place of shooting. With 0, it runs a die's score."""
    risks_terrain: bool = False
    """Difficult terrain is dangerous to it, and does not slow it."""
    leaps: bool = False
    weapons: Positive = 1
    """How many it may fire."""


class TerrainKind(Data, frozen=True):
    going: Literal["open", "difficult", "dangerous", "impassable"] = "open"
    cover: Save = NO_SAVE
    depth: Length = 0
    """How far a line of sight goes into it."""


class Mission(Data, frozen=True):
    countdown: Positive
    first_adjustment: Positive
    adjustment_every: Positive
    holding: Reach
    deployment_depth: Annotated[float, Meta(ge=10, le=24)]
    forced_reserves_above: Annotated[int, Meta(ge=0)]
    seize_on: Score
    sure_turns: Annotated[int, Meta(ge=1, le=20)]
    goes_on: tuple[Score, ...]
    """The scores for each further turn."""
    reserves_from: Positive
    reserves_on: Score
    reserves_sure: Positive
    melee_cover: Save

    @property
    def most_turns(self) -> int:
        return self.sure_turns + len(self.goes_on)


class Moving(Data, frozen=True):
    coherency: Reach
    berth: Annotated[float, Meta(ge=0.1, le=3)]
    regrouped: Reach
    fast_flat_out: Pace
    combat_speed: Pace
    disembark: Reach
    least_flight: Pace
    pivot: Annotated[float, Meta(ge=0, le=180)]


class Shooting(Data, frozen=True):
    snap: Score
    hidden_cover: Save
    template: tuple[Reach, Reach]
    """Length and width."""
    blast: Reach
    large_blast: Reach
    explosion: Rating
    explosion_inside: Rating


class Fighting(Data, frozen=True):
    charge: Pace
    pile_in: Reach
    support: Reach
    pass_within: Reach
    independent_passes_on: Score
    leader_passes_on: Score


class Tables(Data, frozen=True):
    chart: dict[str, tuple[Count, Count]]
    gaits: dict[str, Gait]
    terrain: dict[str, TerrainKind]
    mission: Mission
    moving: Moving
    shooting: Shooting
    fighting: Fighting


class Roster(Data, frozen=True):
    faction: str
    units: tuple[str, ...]
    """The first of them from HQ is the army's leader."""


class Force(Data, frozen=True):
    scenario: str
    name: Name
    points: Annotated[int, Meta(ge=750, le=1500)]
    roster: Roster


class Kit(Data, frozen=True):
    tables: Tables
    catalogue: Catalogue
    forces: tuple[Force, ...]
    board: Tabletop
    """The five squares, joined and bare."""
    terrain_set: tuple[Area, ...]
    own_forces: dict[str, Force] = field(default_factory=dict)
