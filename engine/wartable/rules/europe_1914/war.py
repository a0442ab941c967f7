"""The position, with the questions and the bookkeeping that every rule needs."""

from collections.abc import Iterable
from typing import Any

import msgspec

from wartable.core.errors import Refusal
from wartable.core.events import Event, Fact, Kind
from wartable.core.setup import Setup
from wartable.core.state import State
from wartable.core.wording import listed
from wartable.rules.europe_1914.kit import Kit, Options, Tables, UnitType
from wartable.rules.europe_1914.position import RUSSIA, USA, Books, Position
from wartable.rules.europe_1914.units import (
    MEXICAN,
    RANK,
    SURFACE,
    UNITS,
    Army,
    Host,
    Share,
    Unit,
    shares,
    together,
)
from wartable.rules.europe_1914.world import POWERS, Canal, Place, World

Bar = tuple[str, str]
"""The reason against something, and its clause."""


def enforce(bar: Bar | None) -> None:
    if bar:
        raise Refusal(*bar)


def stack_id(space: int, power: int, unit: Unit) -> int:
    return (space * len(POWERS) + power) * len(UNITS) + RANK[unit]


def stack_of(piece: int) -> tuple[int, int, Unit]:
    """The space, power and kind of unit that an id stands for."""
    rest, rank = divmod(piece, len(UNITS))
    return *divmod(rest, len(POWERS)), UNITS[rank]


def holds_land(army: Army) -> bool:
    """Mexicans by themselves neither take nor contest."""
    return not MEXICAN.issuperset(army)


class War(State[Position]):
    def __init__(self, setup: Setup, position: Position) -> None:
        super().__init__(setup, position)
        # A kit's indexes are slower to reach than these plain attributes.
        self.kit: Kit = setup.kit
        self.world: World = self.kit.world
        self.places: tuple[Place, ...] = self.world.places
        self.numbers: dict[str, int] = self.world.numbers
        self.zones: frozenset[int] = self.kit.zones
        self.passable: frozenset[int] = self.kit.passable
        self.sea_ranges: dict[Unit, int] = self.kit.sea_ranges
        self.ports: dict[int, tuple[int, ...]] = self.kit.ports
        self.canal_between: dict[tuple[int, int], Canal] = self.world.canal_between
        self.tables: Tables = self.kit.tables
        self.types: dict[Unit, UnitType] = self.kit.types
        self.options: Options = msgspec.convert(setup.options, Options)
        self.traced: tuple[object, Any] = None, None
        """What the last chains of colonies depended on, and those chains."""

    # The power whose turn it is

    @property
    def power(self) -> int:
        return self.position.power

    @property
    def side(self) -> int | None:
        return self.position.sides[self.position.power]

    @property
    def books(self) -> Books:
        return self.position.books[self.position.power]

    # The board

    def name(self, space: int) -> str:
        return self.places[space].name

    def canal_keys(self, canal: Canal) -> str:
        """Such as "Kiel, or Denmark and Sweden"."""
        return ", or ".join(listed([self.name(land) for land in key]) for key in canal.keys)

    def is_space(self, space: int) -> bool:
        return 0 <= space < len(self.places)

    def is_sea(self, space: int) -> bool:
        return space in self.zones

    def army(self, space: int, power: int) -> Army:
        """Not to be changed."""
        return self.position.forces[space].get(power) or {}

    def worth(self, army: Army) -> int:
        total = 0
        for unit, count in army.items():
            total += self.types[unit].cost * count
        return total

    def members(self, side: int | None) -> list[int]:
        """The powers that are at war on a side."""
        sides = self.position.sides
        return [] if side is None else [p for p, own in enumerate(sides) if own == side]

    def are_enemies(self, power: int, other: int | None) -> bool:
        side = self.position.sides[power]
        return side is not None and other is not None and self.position.sides[other] == 1 - side

    def host(self, space: int, side: int | None) -> Host:
        """A side's armies in a space. Not to be changed."""
        found: Host = {}
        if side is not None:
            sides = self.position.sides
            for power, army in self.position.forces[space].items():
                if sides[power] == side:
                    found[power] = army
        return found

    def foes(self, space: int, power: int) -> Host:
        """The armies that `power` would fight in a space. Not to be changed."""
        position = self.position
        side, owner = position.sides[power], position.owners[space]
        if side is None:
            return {}
        if owner is not None and position.sides[owner] is None:
            # A neutral defends its land, but the armistice forbids all fighting in Russia's.
            army = self.army(space, owner)
            return {owner: army} if army and owner != RUSSIA else {}
        return self.host(space, 1 - side)

    def side_army(self, space: int, side: int | None) -> Army:
        """A side's `host`, as one army."""
        return together(self.host(space, side).values())

    def foe_army(self, space: int, power: int) -> Army:
        """The `foes`, as one army."""
        return together(self.foes(space, power).values())

    def has_foes(self, space: int, power: int) -> bool:
        """Whether `foes` would find any. Quicker, for questions about the whole map."""
        position = self.position
        sides, owner, host = position.sides, position.owners[space], position.forces[space]
        if (side := sides[power]) is None:
            return False
        if owner is not None and sides[owner] is None:
            return owner in host and owner != RUSSIA
        return 1 - side in map(sides.__getitem__, host)

    def is_contested(self, land: int) -> bool:
        position = self.position
        owner, sides = position.owners[land], position.sides
        if owner is None or (side := sides[owner]) is None:
            return False
        host = position.forces[land]
        for power in host:
            if sides[power] == 1 - side and not MEXICAN.issuperset(host[power]):
                return True
        return False

    def controller(self, land: int) -> int | None:
        if self.is_contested(land) or land in self.position.shared:
            return None
        return self.position.owners[land]

    def is_friendly(self, land: int, side: int | None) -> bool:
        """Whether a side controls a territory."""
        owner = self.position.owners[land]
        if owner is None or side is None or self.position.sides[owner] != side:
            return False
        return not self.is_contested(land)

    def holds_all(self, names: Iterable[str], side: int | None) -> bool:
        return all(self.is_friendly(self.numbers[name], side) for name in names)

    def controlled(self, power: int) -> list[int]:
        shared = self.position.shared
        return [
            land
            for land, owner in enumerate(self.position.owners)
            if owner == power and not self.is_contested(land) and land not in shared
        ]

    def is_hostile(self, zone: int, power: int) -> bool:
        """Whether enemy surface warships are in a sea zone."""
        host, sides = self.position.forces[zone], self.position.sides
        if (side := sides[power]) is not None:
            for other in host:
                if sides[other] == 1 - side and not SURFACE.isdisjoint(host[other]):
                    return True
        return False

    def has_lost_capital(self, power: int) -> bool:
        """Its original one."""
        return self.are_enemies(power, self.position.owners[self.world.capitals[power]])

    def governs(self, power: int) -> bool:
        """Whether it has a capital, original or moved, and so can buy and collect."""
        return self.position.owners[self.position.books[power].capital] == power

    def is_neutral_usa(self, power: int | None) -> bool:
        return power == USA and self.position.sides[USA] is None

    # Bookkeeping

    def alter(self, space: int, power: int, unit: Unit, by: int) -> None:
        """Change a stack, for units that only move or change their kind."""
        host = self.position.forces[space]
        if (army := host.get(power)) is None:
            army = host[power] = {}
        if left := army.get(unit, 0) + by:
            army[unit] = left
        else:
            army.pop(unit, None)
            if not army:
                del host[power]

    def transfer(self, power: int, army: Army, origin: int, end: int) -> None:
        for unit, count in list(army.items()):
            self.alter(origin, power, unit, -count)
            self.alter(end, power, unit, count)

    def enlist(
        self, space: int, power: int, army: Army, cause: str, clause: str, **facts: Fact
    ) -> Event:
        for unit, count in army.items():
            self.alter(space, power, unit, count)
            self.position.books[power].raised += count
        stacks = shares({power: army})
        return self.about(Kind.ARRIVED, cause, clause, power, (space,), stacks, **facts)

    def destroy(self, space: int, host: Host, cause: str, clause: str, **facts: Fact) -> Event:
        lost = shares(host)
        for power, unit, count in lost:
            self.alter(space, power, unit, -count)
            self.position.books[power].lost += count
        return self.about(Kind.REMOVED, cause, clause, lost[0][0], (space,), lost, **facts)

    def receive(self, power: int, amount: int) -> None:
        books = self.position.books[power]
        books.treasury += amount
        books.received += amount

    def pay(self, power: int, amount: int) -> None:
        books = self.position.books[power]
        books.treasury -= amount
        books.paid += amount

    # Events

    def event(
        self, kind: Kind, cause: str, clause: str, seat: int | None, /, *places: int, **facts: Fact
    ) -> Event:
        return Event(kind, cause, clause, seat, places=places, facts=facts or None)

    def about(
        self,
        kind: Kind,
        cause: str,
        clause: str,
        seat: int,
        places: tuple[int, ...],
        stacks: list[Share],
        /,
        **facts: Fact,
    ) -> Event:
        """An event about stacks that stand in the first of `places`."""
        pieces: tuple[int, ...] = ()
        owners: tuple[int, ...] = ()
        counts: tuple[int, ...] = ()
        for power, unit, count in stacks:
            pieces += (stack_id(places[0], power, unit),)
            owners += (power,)
            counts += (count,)
        return Event(kind, cause, clause, seat, pieces, owners, counts, places, facts=facts or None)
