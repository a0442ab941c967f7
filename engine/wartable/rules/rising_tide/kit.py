"""The scenario's data: options, tables, forces and islands. Lengths are inches."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.core.tabletop import Tabletop
from wartable.rules.minis.data import Count, Data, Name, Pace, Positive

Score = Annotated[int, Meta(ge=2, le=6)]
Save = Annotated[int, Meta(ge=0, le=6)]
"""The score that saves; 0 for none."""
Length = Annotated[float, Meta(ge=0, le=200)]
Size = Annotated[float, Meta(ge=0.4, le=8)]
Extras = Annotated[int, Meta(ge=0, le=30)]
"""One for each VIP, at the most."""
Grade = Literal["none", "soft", "solid", "hard"]
GRADES: tuple[Grade, ...] = ("none", "soft", "solid", "hard")
Benefit = Literal["extra_units", "extra_guns", "better_weapons", "free_moves"]


class Options(Data, frozen=True):
    island: str
    defenders: str
    armour: Literal["light", "powered"]
    vehicles: Literal["none", "mixed"]
    weapons: Literal["unit", "figure"]
    swim_penalty: Literal["to_hit", "die"]
    tide: Annotated[int, Meta(ge=1, le=6)]
    extra_units: Extras
    extra_guns: Extras
    better_weapons: Count
    free_moves: Count
    setup: Literal["quick", "full"]
    escorts: Literal["free", "bound"] = "free"
    force: str = "usual"


class Quality(Data, frozen=True):
    activation: Score
    expertise: Score
    suppression: Count


class Defenders(Data, frozen=True):
    troops: Positive
    attackers: str
    """The quality of those whom they face."""


class Weapon(Data, frozen=True):
    name: Name
    range: Length = 0
    dice: Count = 0
    size: Literal["small", "support", "heavy"] = "small"
    anti_armour: bool = False
    area: Length = 0
    close_combat: Count = 0
    icon: str = ""


class Craft(Data, frozen=True):
    name: Name
    length: Size
    width: Size
    hull: Positive
    picture: str
    save: Save = 0
    cover: Grade = "none"
    gun: str = ""
    shelters_swimmers: bool = False
    move: Length = 0
    """A vehicle's. What has none is a boat."""
    crosses_water: bool = False


class TerrainKind(Data, frozen=True):
    cover: Grade = "none"
    depth: Length = 0
    """How far one sees into it or out of it."""
    cost: Annotated[float, Meta(ge=1, le=10)] = 1
    impassable: bool = False


class Forces(Data, frozen=True):
    unit_size: tuple[Positive, Positive]
    support_weapons: tuple[Count, Count]
    guns: Count
    guns_per_contour: tuple[Positive, Positive]
    small_arm: str
    door_gun: str
    attackers: Positive
    attacker_weapons: tuple[str, str, str, str, str, str]
    vehicles: tuple[str, ...]
    crew_arm: str
    attacker_armour: Literal["none", "light"] = "none"


class Deployment(Data, frozen=True):
    shore: Annotated[float, Meta(ge=2, le=200)]
    between_units: Length
    from_vips: Length


class Sizes(Data, frozen=True):
    figure: Size
    vip: Size
    gun: Size
    aircraft: tuple[Size, Size]


class Moves(Data, frozen=True):
    walk: Pace
    run: Pace
    cover: Pace
    assault: Pace
    failed: Pace
    swim: Pace
    under_water: Pace
    coherency: Annotated[float, Meta(ge=0.5, le=200)]


class Boats(Data, frozen=True):
    passenger_dice: Annotated[int, Meta(ge=1, le=10)]
    number_die: Annotated[int, Meta(ge=1, le=12)]
    offshore: Annotated[float, Meta(ge=0, le=24)]
    speed: Pace
    kinds: tuple[str, str, str, str, str, str]
    anti_armour_damage: Positive
    killed_on: Score
    killed_on_by_anti_armour: Score
    shelter: Length


class Shooting(Data, frozen=True):
    cover: dict[Grade, Count]
    aim: Count
    swimming: Count
    beyond_six: Score
    gun_arc: Annotated[int, Meta(ge=1, le=360)]
    door_arc: Annotated[int, Meta(ge=1, le=360)]
    gun_cover: Grade
    door_cover: Grade


class CloseCombat(Data, frozen=True):
    engaged: Annotated[float, Meta(ge=0.5, le=12)]
    powered_dice: Positive


class Vip(Data, frozen=True):
    name: Name
    carries: str
    benefit: Benefit


class Escape(Data, frozen=True):
    escort: Length
    dash: Length
    to_win: Positive


class Squad(Data, frozen=True):
    troops: int
    support: tuple[str, ...] = ()


class Campaign(Data, frozen=True):
    unit: Squad
    gun: str
    weapon: str


class Tables(Data, frozen=True):
    qualities: dict[str, Quality]
    defenders: dict[str, Defenders]
    saves: dict[Literal["light", "powered"], Save]
    forces: Forces
    deployment: Deployment
    sizes: Sizes
    moves: Moves
    boats: Boats
    shooting: Shooting
    close_combat: CloseCombat
    escape: Escape
    campaign: Campaign
    weapons: dict[str, Weapon]
    craft: dict[str, Craft]
    terrain: dict[str, TerrainKind]
    vips: Annotated[tuple[Vip, ...], Meta(min_length=1, max_length=30)]


class Force(Data, frozen=True):
    scenario: str
    quality: str
    armour: Literal["light", "powered"]
    units: tuple[Squad, ...]
    guns: tuple[str, ...]
    name: Name = "The usual force"


class Kit(Struct, frozen=True):
    tables: Tables
    forces: tuple[Force, ...]
    islands: dict[str, Tabletop]
    own_forces: dict[str, Force] = {}
