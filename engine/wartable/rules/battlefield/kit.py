"""What the rules read and never change: options, unit profiles, tables, forces and mapsheets."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.core.art import Art

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=100)]
Speed = Annotated[int, Meta(ge=0, le=20)]
Needs = Annotated[int, Meta(ge=1, le=6)]
Bands = tuple[Count, Count, Count]


class _Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Options(_Data, frozen=True):
    players: Annotated[int, Meta(ge=1, le=6)]
    soldiers: Positive
    sheets: Annotated[int, Meta(ge=2, le=4)]
    map: Literal["standard", "random"]
    objectives: Annotated[int, Meta(ge=0, le=26)]
    turns: Annotated[int, Meta(ge=1)]
    minutes: Count
    blue_force: str
    orange_force: str
    setup: Literal["quick", "full"]
    pool: Literal["soldiers", "players"] = "soldiers"
    scoring: Literal["captured", "occupied"] = "captured"


class UnitKind(StrEnum):
    SOLDIER = "soldier"
    VEHICLE = "vehicle"
    AIRCRAFT = "aircraft"
    OBSTACLE = "obstacle"
    FORMATION = "formation"


SOLDIER, VEHICLE, AIRCRAFT = UnitKind.SOLDIER, UnitKind.VEHICLE, UnitKind.AIRCRAFT


class Ability(StrEnum):
    ANTIAIR = "antiair"
    ARTILLERY = "artillery"
    COMMAND_DEPENDENT = "command_dependent"
    GLIDERBORNE = "gliderborne"
    GUN_TRACTOR = "gun_tractor"
    HEADSHOT = "headshot"
    HERO = "hero"
    MECHANIZED_TACTICS = "mechanized_tactics"
    PARATROOPER = "paratrooper"
    PARTISAN = "partisan"
    SMOKE_SCREEN = "smoke_screen"
    VANGUARD = "vanguard"


class Profile(_Data, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    kind: UnitKind
    cost: Count
    defence: Positive = 1
    rear: Count = 0
    """A vehicle's rear defence; 0 for the same as its front."""
    speed: Speed = 0
    against_vehicles: Bands = (0, 0, 0)
    against_soldiers: Bands = (0, 0, 0)
    range: Count = 0
    """The farthest that it shoots, if that is short of the long band's end."""
    attacks: Positive = 1
    accuracy: Annotated[int, Meta(ge=-2, le=2)] = 0
    close_assault: Count = 0
    initiative: Count = 0
    """A commander's bonus."""
    transport: Count = 0
    abilities: tuple[Ability, ...] = ()
    has_nationality: bool = True
    icon: str = ""


class ForceLimits(_Data, frozen=True):
    spare_soldiers: Count
    points_per_soldier: Count
    extra_soldier_points: Count
    vehicle_points_per_soldier: Count
    long_game_above: Count
    surcharges: dict[Ability, int]


class Distances(_Data, frozen=True):
    spawn_from_edge: Positive
    spawn_from_objective: Count
    glider_clearance: Count


class MovementTable(_Data, frozen=True):
    units_per_hex: Positive
    boarding: Positive
    boarded_slowdown: Count
    vanguard: Speed
    artillery_in_assault: Speed


class Rolls(_Data, frozen=True):
    initiative_dice: Positive
    stream: Needs
    hedge: Needs
    attack: Needs
    soldier_cover: Needs
    vehicle_cover: Needs
    combat_drop: Needs
    survive_damage: Needs
    bail_out: Needs
    parachute: Needs
    paratrooper_parachute: Needs


class AttackTable(_Data, frozen=True):
    bands: Bands
    headshot_dice: Positive
    headshot_successes: Positive

    def __post_init__(self) -> None:
        if not self.bands[0] < self.bands[1] < self.bands[2]:
            raise ValueError("each of the `bands` must end farther out than the one before")


class Terrain(_Data, frozen=True):
    soldier: Positive | None = None
    vehicle: Positive | None = None
    vehicle_roll: Needs | None = None
    cover: tuple[UnitKind, ...] = ()
    blocks_sight: bool = False


class Tables(_Data, frozen=True):
    forces: ForceLimits
    distances: Distances
    movement: MovementTable
    rolls: Rolls
    attacks: AttackTable
    terrain: dict[str, Terrain]


class ForceList(_Data, frozen=True):
    """Models in order of preference, from which a legal force of any size is drawn.

    With `players`, it is made for a team of that size, which takes it as it stands.
    """

    scenario: str
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    soldiers: Annotated[tuple[str, ...], Meta(max_length=1000)]
    vehicles: Annotated[tuple[str, ...], Meta(max_length=1000)] = ()
    players: Count = 0
    in_play: Count = 0
    pool: Literal["soldiers", "players"] | None = None

    def __post_init__(self) -> None:
        if bool(self.players) != bool(self.in_play):
            raise ValueError("write both `players` and `in_play`, or neither")


class Sheet(_Data, frozen=True):
    """A mapsheet, hex by hex. Roads, streams and hedges have a bit for each hexside."""

    title: str
    columns: Positive
    rows: Positive
    terrain: tuple[str, ...]
    roads: tuple[int, ...]
    streams: tuple[int, ...]
    hedges: tuple[int, ...]
    art: Art

    def __post_init__(self) -> None:
        layers = self.terrain, self.roads, self.streams, self.hedges
        if any(len(layer) != self.columns * self.rows for layer in layers):
            raise ValueError("a sheet lacks some of its hexes")
        if any(not 0 <= stamp.image < len(self.art.images) for stamp in self.art.stamps):
            raise ValueError("a sheet's art uses an image that it lacks")


class Kit(_Data, frozen=True, eq=False):
    """Compared by identity, so that boards made from one can be cached."""

    profiles: dict[str, Profile]
    tables: Tables
    forces: dict[str, ForceList]
    sheets: dict[str, Sheet]

    def price(self, type: str) -> int:
        """What a model costs in this scenario (BF-32, BF-37, BF-38)."""
        profile, surcharges = self.profiles[type], self.tables.forces.surcharges
        return max(1, profile.cost + sum(surcharges.get(a, 0) for a in profile.abilities))
