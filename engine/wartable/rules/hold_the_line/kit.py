"""The scenario's data: options, tables, catalogue, companies and sectors. Lengths are inches."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.core.tabletop import Tabletop
from wartable.rules.minis.data import Count, Data, Length, Name, Pace, Positive, Score

Points = Annotated[int, Meta(ge=-1000, le=10_000)]
Size = Annotated[float, Meta(ge=0.5, le=4)]
Arm = Literal["infantry", "mechanised", "tank"]
Gift = Literal["steadfast", "thruster", "organiser", "drillmaster"]


class Options(Data, frozen=True):
    players: Annotated[int, Meta(ge=1, le=4)]
    points: str
    blue_companies: str
    orange_companies: str
    attackers: Literal["roll", "blue", "orange"]
    sectors: Literal["standard", "random"]
    turns: Positive
    setup: Literal["quick", "full"]


class Kind(StrEnum):
    INFANTRY = "infantry"
    GUN = "gun"
    VEHICLE = "vehicle"


INFANTRY, GUN, VEHICLE = Kind


class Weapon(Data, frozen=True):
    name: Name
    range: Length
    anti_tank: Count
    firepower: Score
    rate: Count = 0
    """Dice at full rate of fire."""
    smoke: bool = False
    anti_aircraft: bool = False


class Profile(Data, frozen=True):
    """One type of team."""

    name: Name
    kind: Kind
    mobility: str
    size: tuple[Size, Size]
    """The base's width and length."""
    icon: str
    picture: str = ""
    weapon: Weapon | None = None
    bombardment: Weapon | None = None
    machine_guns: Count = 0
    armour: tuple[Count, Count, Count] | None = None
    """Front, side and top."""
    gun_shield: bool = False
    tank_assault: Count = 2
    carries: Count = 0
    """Teams, towed or aboard. What carries any is a transport."""
    recon: bool = False


class PlatoonType(Data, frozen=True):
    name: Name
    cost: Points
    teams: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]
    """The first is the leader."""
    transports: Annotated[tuple[str, ...], Meta(max_length=12)] = ()
    observer: str = ""
    arm: Arm | None = None
    """The kind of company of which it is a combat platoon, or the headquarters."""
    headquarters: bool = False


class Warrior(Data, frozen=True):
    name: Name
    cost: Points
    gift: Gift


class Support(Data, frozen=True):
    name: Name
    cost: Points
    dice: Positive


class Skill(Data, frozen=True):
    hit_on: Score
    test: Score
    command: tuple[Pace, Pace]
    """Among vehicles, and among others."""
    cost: Points = 0


class Motivation(Data, frozen=True):
    test: Score
    cost: Points = 0


class Mobility(Data, frozen=True):
    road: Pace
    cross_country: Pace
    rough: Pace


class TerrainKind(Data, frozen=True):
    going: Literal["road", "cross_country", "difficult", "very_difficult", "impassable"]
    conceals: bool = False
    bulletproof: bool = False
    depth: Length = 0
    """How far one sees into it, if it has a height."""


class Preparation(Data, frozen=True):
    most_infantry_bonus: Count
    objective_band: tuple[Length, Length]
    objective_margin: Length
    entry_margin: Length
    recon_berth: Length
    combat_platoons: Count
    underspend: Annotated[float, Meta(ge=0, le=1)]


class Moving(Data, frozen=True):
    berth: Length
    double_berth: Length
    mounting: Length
    bog_test: Score
    thruster: Length


class Shooting(Data, frozen=True):
    long_range: Length
    infantry_save: Score
    other_save: Score
    pinning_hits: Positive
    first_machine_gun: Positive
    machine_gun: Weapon
    smoke_marker: Size
    smoke_range: Length


class Artillery(Data, frozen=True):
    template: Annotated[float, Meta(ge=1, le=24)]
    attempts: Positive
    few_guns: Count
    many_guns: Positive


class Assaults(Data, frozen=True):
    charge: Pace
    reach: Pace
    involved: Pace
    repelling_hits: Positive
    repelling_tanks: Positive


class Mission(Data, frozen=True):
    reserves_on: Score
    ambush_in_view: Length
    ambush_hidden: Length
    ambush_from_recon: Length
    holding: Length
    countdown: Count
    warrior_dies_on: Score
    warrior_reach: Length
    steadfast: Score
    winner_points: Annotated[tuple[Count, ...], Meta(min_length=1)]
    sector_points: Count


class Air(Data, frozen=True):
    arrives_on: Score
    intercepts_on: Score
    safety: Length
    flight: tuple[Positive, Positive, Positive, Positive, Positive, Positive]
    hit_on: Score
    weapon: Weapon


class Tables(Data, frozen=True):
    preparation: Preparation
    moving: Moving
    shooting: Shooting
    artillery: Artillery
    assault: Assaults
    mission: Mission
    air: Air
    skills: dict[str, Skill]
    motivations: dict[str, Motivation]
    mobility: dict[str, Mobility]
    terrain: dict[str, TerrainKind]


class Catalogue(Data, frozen=True):
    teams: dict[str, Profile]
    platoons: dict[str, PlatoonType]
    warriors: dict[str, Warrior]
    air_support: dict[str, Support]


class Roster(Data, frozen=True, omit_defaults=True):
    """What one player fields. One of its platoons is the headquarters."""

    skill: str
    motivation: str
    platoons: tuple[str, ...]
    air: str = ""
    warrior: str = ""


class Force(Data, frozen=True, omit_defaults=True):
    """A company. A ready-made one has a side, on which several players may take it."""

    scenario: str
    name: Name
    points: Points
    roster: Roster
    side: Literal["blue", "orange", ""] = ""
    instead_of_air: tuple[str, ...] = ()
    """The platoons that it takes when a teammate has the air support."""
    instead_of_warrior: tuple[str, ...] = ()


class Kit(Struct, frozen=True):
    tables: Tables
    catalogue: Catalogue
    forces: tuple[Force, ...]
    sectors: dict[str, Tabletop]
    own_forces: dict[str, Force] = {}
