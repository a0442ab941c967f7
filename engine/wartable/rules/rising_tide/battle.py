"""A position of Rising Tide, with the questions that every rule asks of it."""

from bisect import insort
from collections.abc import Iterable

import msgspec

from wartable.core.events import Track
from wartable.core.setup import Setup
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import in_play
from wartable.rules.minis.measured import Measured
from wartable.rules.minis.tracks import standing
from wartable.rules.rising_tide.ground import Shore, island_of
from wartable.rules.rising_tide.kit import Craft, Kit, Options, Quality, Tables, Weapon
from wartable.rules.rising_tide.position import (
    CRAFT,
    FIGHTERS,
    GUN,
    VIPS,
    Figure,
    Position,
    Role,
    Unit,
)
from wartable.space.table.bases import Base

AIRCRAFT_UNIT, VIP_UNIT, _FIRST_DOOR_GUNNER, ESCORT_UNIT = 0, 1, 2, 4
"""Units are always raised in this order."""

_NO_WEAPON = Weapon("Unarmed")


class Battle(Measured[Position]):
    def __init__(self, setup: Setup, position: Position) -> None:
        self.kit: Kit = setup.kit
        self.tables: Tables = self.kit.tables
        self.options = msgspec.convert(setup.options, Options)
        table = self.kit.islands[self.options.island]
        self.island = island_of(table, tuple(self.tables.terrain.items()))
        self.shore: Shore = self.island.at(position.flood)
        self.units, self.figures = position.units, position.figures
        self._craft: list[Unit] = []
        self._fighters: tuple[list[Unit], list[Unit]] = [], []
        """Of each side, with those that have fallen."""
        for unit in self.units:
            self._enrol(unit)
        self._aboard: dict[int, list[Figure]] = {}
        """By what carries them, in the order of their ids."""
        for figure in self.figures:
            if figure.aboard is not None:
                self._aboard.setdefault(figure.aboard, []).append(figure)
        bases = {f.id: f.base for f in self.figures if f.base and not f.dead}
        super().__init__(setup, position, self.island.shared, bases)

    # Who is who

    @property
    def aircraft(self) -> Unit:
        return self.units[AIRCRAFT_UNIT]

    @property
    def vips(self) -> Unit:
        return self.units[VIP_UNIT]

    @property
    def door_gunners(self) -> list[Unit]:
        return self.units[_FIRST_DOOR_GUNNER:ESCORT_UNIT]

    def unit_numbered(self, number: int, clause: str) -> Unit:
        return in_play(self.units, number, "unit", clause, lambda unit: not unit.figures)

    def unit_of(self, figure: int) -> Unit:
        return self.units[self.figures[figure].unit]

    def unit_name(self, figure: int) -> str:
        return self.unit_of(figure).name

    def members(self, unit: Unit) -> list[Figure]:
        return [self.figures[figure] for figure in unit.figures]

    def raised(self, unit: Unit) -> list[Figure]:
        """Its members and its dead."""
        return [figure for figure in self.figures if figure.unit == unit.id]

    def suppressed(self, unit: Unit) -> int:
        return sum([self.figures[figure].suppressed for figure in unit.figures])

    def fighters(self, side: int) -> list[Unit]:
        return [unit for unit in self._fighters[side] if unit.figures]

    def untried(self, side: int) -> list[Unit]:
        return [unit for unit in self._fighters[side] if not unit.tried and unit.figures]

    def all_craft(self) -> list[Unit]:
        return [unit for unit in self._craft if unit.figures]

    def passengers(self, carrier: Unit) -> list[Figure]:
        return list(self._aboard.get(carrier.id, ()))

    def is_manned(self, craft: Unit) -> bool:
        return bool(self._aboard.get(craft.id))

    def carrier_of(self, unit: Unit) -> Unit | None:
        """The craft that holds any of a unit."""
        for figure in unit.figures:
            if (aboard := self.figures[figure].aboard) is not None:
                return self.units[aboard]
        return None

    def quality(self, unit: Unit) -> Quality:
        return self.tables.qualities[unit.quality]

    def weapon(self, figure: Figure) -> Weapon:
        return self.tables.weapons[figure.weapon] if figure.weapon else _NO_WEAPON

    def craft(self, unit: Unit) -> Craft:
        return self.tables.craft[unit.craft]

    def save(self, unit: Unit) -> int:
        if unit.role is CRAFT:
            return self.craft(unit).save
        return next((s for armour, s in self.tables.saves.items() if armour == unit.armour), 0)

    # The activation in progress

    @property
    def has_failed(self) -> bool:
        active = self.position.active
        return active is not None and not active.passed

    @property
    def has_moved(self) -> bool:
        active = self.position.active
        return active is not None and active.moved

    # Where things are

    def on_table(self, unit: Unit) -> dict[int, Base]:
        bases = self.bases
        return {figure: bases[figure] for figure in unit.figures if figure in bases}

    def base_of(self, unit: Unit) -> Base:
        """Of a unit that is one figure."""
        return self.bases[unit.figures[0]]

    def whereabouts(self, figure: int) -> Base:
        """A passenger is measured from his craft."""
        if (aboard := self.figures[figure].aboard) is None:
            return self.bases[figure]
        return self.bases[self.units[aboard].figures[0]]

    def unit_numbers(self) -> list[int]:
        return [unit.id for unit in self.units if unit.figures]

    def unit_bases(self, number: int) -> list[Base]:
        figures, bases = self.units[number].figures, self.bases
        return [
            bases.get(f) or self.whereabouts(f) for f in figures if f in bases or self.is_aboard(f)
        ]

    def near(self, unit: Unit, reach: float) -> list[Unit]:
        return [self.units[number] for number in self.numbers_near(unit, reach)]

    def around(self, point: Point, reach: float) -> list[Unit]:
        return [self.units[number] for number in self.numbers_around(point, reach)]

    def is_aboard(self, figure: int) -> bool:
        return self.figures[figure].aboard is not None

    def is_in_water(self, figure: int) -> bool:
        return figure in self.bases and self.shore.is_wet(self.bases[figure].at)

    def blank_base(self, unit: Unit) -> Base:
        """The base of one of a unit's figures, anywhere."""
        sizes = self.tables.sizes
        if unit.role is CRAFT:
            return Base((0, 0), self.craft(unit).width, self.craft(unit).length)
        role = unit.role
        return Base(
            (0, 0), sizes.vip if role is VIPS else sizes.gun if role is GUN else sizes.figure
        )

    # Changes

    def raise_unit(self, role: Role, name: str, side: int, weapons: Iterable[str]) -> Unit:
        unit = Unit(len(self.units), role, name, side, [])
        for weapon in weapons:
            unit.figures.append(len(self.figures))
            self.figures.append(Figure(len(self.figures), unit.id, weapon))
        self.units.append(unit)
        self._enrol(unit)
        return unit

    def _enrol(self, unit: Unit) -> None:
        if unit.role in FIGHTERS:
            self._fighters[unit.side].append(unit)
        elif unit.role is CRAFT:
            self._craft.append(unit)

    def put(self, number: int, base: Base) -> None:
        self._settle(self.figures[number], base, None)

    def embark(self, number: int, carrier: Unit) -> None:
        self._settle(self.figures[number], None, carrier.id)

    def kill(self, number: int) -> Track:
        """Gives where the figure fell."""
        figure, base = self.figures[number], self.whereabouts(number)
        if figure.aboard is not None:
            base = self.blank_base(self.unit_of(number)).moved(base.at)
        figure.dead, figure.suppressed = True, False
        unit = self.unit_of(number)
        unit.figures.remove(number)
        if not unit.figures:
            self.drop_task(unit)
        self._settle(figure, base, None)
        return standing(number, base)

    def flood(self) -> None:
        self.position.flood += 1
        self.shore = self.island.at(self.position.flood)
        self.known.clear()

    def drop_task(self, unit: Unit) -> None:
        if unit.task:
            unit.task = None
            self.position.queue.remove(unit.id)

    def _settle(self, figure: Figure, base: Base | None, aboard: int | None) -> None:
        if figure.aboard is not None:
            self._aboard[figure.aboard].remove(figure)
        if aboard is not None:
            insort(self._aboard.setdefault(aboard, []), figure, key=lambda each: each.id)
        figure.base, figure.aboard = base, aboard
        riders = self._aboard.get(figure.unit)
        riding = {rider.unit for rider in riders} if riders else ()
        self.relocate(figure.id, None if figure.dead else base, figure.unit, *riding)
