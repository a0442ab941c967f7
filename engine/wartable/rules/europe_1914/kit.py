"""All the data that the rules read. Spaces and powers go by the names that the files give."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from wartable.rules.europe_1914.units import BASIC, TROOPS, UNITS, Basic, Unit
from wartable.rules.europe_1914.world import POWERS, World

Amount = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Shift = Annotated[int, Meta(ge=-1000, le=1000)]
Pips = Annotated[int, Meta(ge=0, le=6)]
"""A die hits on this or less."""
Hitting = Annotated[int, Meta(ge=1, le=6)]
Reach = Annotated[int, Meta(ge=1, le=5)]
Troops = dict[Unit, Positive]
Forces = dict[str, Troops]
"""By the name of a space."""


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Options(Data, frozen=True):
    rounds: Amount
    revolution: Literal["on", "off"]
    adriatic: Literal["open", "sealed"]
    us_forces: Literal["infantry", "published"]
    income: Literal["minors", "majors"]
    chains: Literal["traced", "sahara"]
    colonial_output: Literal["ipc", "units"]
    colonial_placing: Literal["chain", "anywhere"]
    rail_range: Reach
    rail_units: Literal["credits", "one"]
    rail_end: Literal["held", "any"]
    transport: Literal["zone", "nation"]
    portugal: Literal["once", "every_turn"]
    every_turn: Literal["round", "turn"]
    violation: Literal["any", "unaligned", "serbia"]
    joiners: Literal["minors", "italy"]


class UnitType(Data, frozen=True):
    cost: Positive
    attack: Pips
    defence: Pips
    move: Reach
    from_round: Positive = 1
    icon: str = ""


class Combat(Data, frozen=True):
    supported: Hitting
    supremacy: Hitting
    dogfight: Hitting
    bombardment: Hitting
    coastal_fire: Hitting
    mines: Hitting
    unrestricted: Hitting
    tank_cancels: Amount
    swiss_defence: Hitting
    swiss_home: str
    first_target: str


class Economy(Data, frozen=True):
    capacity_base: Positive
    capacity_step: Amount
    convoy_value: Amount
    convoy_limit: Amount
    exile_percent: Annotated[int, Meta(ge=0, le=100)]
    colonial_units: tuple[Basic, ...]


class Seas(Data, frozen=True):
    troop_move: Reach
    adriatic: tuple[str, str]


class Track(Data, frozen=True):
    start: Shift
    least: Shift
    most: Shift

    def __post_init__(self) -> None:
        if not self.least <= self.start <= self.most or self.least == self.most:
            raise ValueError("start must lie from least to most, and they must differ")


class Leaning(Data, frozen=True):
    """Italy's track for one side, and what its army does when that side leads."""

    track: Track
    redeploys_at: Positive
    leaves: str
    goes_to: str


class Italy(Data, frozen=True):
    central: Leaning
    allies: Leaning
    joins_at: Positive
    infantry: Amount
    influence: Amount
    border_ipc: Positive
    border: Shift
    gift_convoys: Positive
    gift: Shift
    gifts_a_turn: Amount
    claims: tuple[str, ...]
    claims_austrian: Shift
    claims_allied: Shift
    ward: str
    ward_attacked: Shift
    buffer: str
    buffer_held: Shift
    ally_fallen: Shift

    def leaning(self, side: int) -> Leaning:
        return self.allies if side else self.central


class Reply(Data, frozen=True):
    """What follows the telegram, on a total of `up_to` or less."""

    up_to: Positive
    mexico: bool
    intercepted: bool


class Telegram(Data, frozen=True):
    dice: Annotated[int, Meta(ge=1, le=10)]
    replies: tuple[Reply, ...]
    mexicans: Troops
    americans: Troops


class Usa(Data, frozen=True):
    track: Track
    income: Amount
    war_transport: Amount
    recovery: Shift
    unrestricted: Shift
    influence: tuple[Shift, Shift]
    """By the side that acts, as are `violation` and `attacked`."""
    violation: tuple[Shift, Shift]
    attacked: tuple[Shift, Shift]
    joined: Shift
    intercepted: Shift
    fallen: dict[str, Shift]
    telegram: Telegram


class Revolution(Data, frozen=True):
    from_round: Positive
    neighbours: Amount
    others: Amount


class Goal(Data, frozen=True):
    capitals: Positive
    including: tuple[str, ...]
    """One of these powers' capitals must be among them."""
    checked_after: str


class Victory(Data, frozen=True):
    central: Goal
    allies: Goal
    never_counts: tuple[str, ...]

    def goal(self, side: int) -> Goal:
        return self.allies if side else self.central


class Tables(Data, frozen=True):
    units: dict[Basic, UnitType]
    combat: Combat
    economy: Economy
    seas: Seas
    italy: Italy
    usa: Usa
    revolution: Revolution
    victory: Victory


class Power(Data, frozen=True):
    colour: Annotated[
        str, Meta(pattern="^#[0-9A-Fa-f]{6}$", description='a colour such as "#3A6EA5"')
    ]
    treasury: Amount
    rail: Amount
    transport: Amount
    moves_capital: bool = False
    first_round: Positive = 1
    forces: Forces = {}
    published_forces: Forces = {}
    """Added by the option `us_forces`."""


class Joining(Data, frozen=True):
    """A minor joins `power` in that power's movement phase, once all of this holds."""

    power: str
    round: Amount = 0
    holding: tuple[str, ...] = ()
    neighbours: Amount = 0
    lead: Amount = 0
    once: bool = False
    """It is asked in that round only."""
    at_once: tuple[str, ...] = ()
    """It also joins the moment that the power's side controls all of these."""


class Minor(Data, frozen=True):
    clause: Annotated[
        str, Meta(pattern="^GW-(2[1-9]|30)$", description='from "GW-21" to "GW-30"')
    ] = "GW-22"
    troops: Forces = {}
    joins: Joining | None = None


class EarlyPort(Data, frozen=True):
    minor: str
    holding: str
    power: str
    round: Positive


class Revolt(Data, frozen=True):
    land: str
    troops: Troops


class Unlisted(Data, frozen=True):
    units_per_ipc: Amount
    artillery: Amount


class Minors(Data, frozen=True):
    minors: dict[str, Minor]
    unlisted: Unlisted
    early_port: EarlyPort
    revolt: Revolt


class Kit(Struct, frozen=True, dict=True):
    world: World
    tables: Tables
    powers: tuple[Power, ...]
    minors: Minors
    """It lists every minor, by the name of its home."""

    @cached_property
    def types(self) -> dict[Unit, UnitType]:
        return {unit: self.tables.units[BASIC[unit]] for unit in UNITS}

    @cached_property
    def zones(self) -> frozenset[int]:
        return frozenset(self.world.seas)

    @cached_property
    def passable(self) -> frozenset[int]:
        return frozenset(self.world.seas + self.world.lands)

    @cached_property
    def sea_ranges(self) -> dict[Unit, int]:
        troops = self.tables.seas.troop_move
        return {unit: troops if unit in TROOPS else kind.move for unit, kind in self.types.items()}

    @cached_property
    def minor_at(self) -> dict[int, Minor]:
        """By its home."""
        return {self.world.numbers[name]: minor for name, minor in self.minors.minors.items()}

    @cached_property
    def home_of(self) -> dict[int, int]:
        """For each territory that begins unmobilised, the home of its minor."""
        return {land: home for home in self.minor_at for land in self.lands_of(home)}

    @cached_property
    def joining(self) -> dict[int, tuple[int, Joining]]:
        """By its home, each minor that can come in by itself, and whom it would join."""
        found = {home: minor.joins for home, minor in self.minor_at.items() if minor.joins}
        return {home: (POWERS.index(joins.power), joins) for home, joins in found.items()}

    @cached_property
    def ports(self) -> dict[int, tuple[int, ...]]:
        """By sea zone, the territories that have or may get a naval base on it."""
        found: dict[int, tuple[int, ...]] = {}
        for land, place in enumerate(self.world.places):
            for zone in place.bases + place.planned_bases:
                found[zone] = (*found.get(zone, ()), land)
        return found

    @cached_property
    def home_ports(self) -> tuple[list[tuple[int, int]], ...]:
        """By power, the territory and zone of each naval base in its original land."""
        places = list(enumerate(self.world.places))
        return tuple(
            [(land, zone) for land, place in places if place.owner == power for zone in place.bases]
            for power in range(len(POWERS))
        )

    @cached_property
    def colonial(self) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.world.places) if place.status == "colonial")

    @cached_property
    def voyages(self) -> dict[tuple[int, int, bool, bool], list[tuple[int, ...]]]:
        """Paths by sea, which `routes` fills in as they are asked for."""
        return {}

    @cached_property
    def trails(self) -> dict[int, tuple[int, ...]]:
        """For each colony and each impassable space, those of either kind that it touches."""
        spaces = self.world.map.spaces
        wild = {*self.colonial, *(n for n in range(len(spaces)) if n not in self.passable)}
        return {n: tuple(near for near in spaces[n].neighbours if near in wild) for n in wild}

    def lands_of(self, home: int) -> tuple[int, ...]:
        return self.world.minors.get(home, (home,))

    def patron_of(self, home: int) -> int | None:
        """A power's own land that begins unmobilised bears that power's emblem."""
        place = self.world.places[home]
        return place.patron if place.owner is None else place.owner
