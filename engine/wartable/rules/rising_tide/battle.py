"""A position of Rising Tide, with the questions that every rule asks of it."""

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
    Figure,
    Position,
    Role,
    Unit,
)
from wartable.space.table.bases import Base

AIRCRAFT_UNIT, VIP_UNIT, FIRST_DOOR_GUNNER, SECOND_DOOR_GUNNER, ESCORT_UNIT = range(5)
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
        bases = {f.id: f.base for f in self.figures if f.base and not f.dead}
        super().__init__(setup, position, self.island.shared, bases)

    # Who is who

    @property
    def aircraft(self) -> Unit:
        return self.units[AIRCRAFT_UNIT]

    @property
    def vips(self) -> Unit:
        return self.units[VIP_UNIT]

    def unit_numbered(self, number: int, clause: str) -> Unit:
        return in_play(self.units, number, "unit", clause, lambda unit: not unit.figures)

    def unit_of(self, figure: int) -> Unit:
        return self.units[self.figures[figure].unit]

    def members(self, unit: Unit) -> list[Figure]:
        return [self.figures[figure] for figure in unit.figures]

    def fighters(self, side: int) -> list[Unit]:
        return [u for u in self.units if u.side == side and u.figures and u.role in FIGHTERS]

    def all_craft(self) -> list[Unit]:
        return [unit for unit in self.units if unit.role is CRAFT and unit.figures]

    def passengers(self, carrier: Unit) -> list[Figure]:
        if (aboard := self.known.get("aboard")) is None:
            aboard = self.known["aboard"] = {}
            for figure in self.figures:
                if figure.aboard is not None:
                    aboard.setdefault(figure.aboard, []).append(figure)
        return list(aboard.get(carrier.id, ()))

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
        return self.base_of(self.units[aboard])

    def unit_numbers(self) -> list[int]:
        return [unit.id for unit in self.units if unit.figures]

    def unit_bases(self, number: int) -> list[Base]:
        figures = self.units[number].figures
        return [self.whereabouts(f) for f in figures if f in self.bases or self.is_aboard(f)]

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
        return Base(
            (0, 0), {Role.VIPS: sizes.vip, Role.GUN: sizes.gun}.get(unit.role, sizes.figure)
        )

    # Changes

    def raise_unit(self, role: Role, name: str, side: int, weapons: Iterable[str]) -> Unit:
        unit = Unit(len(self.units), role, name, side, [])
        for weapon in weapons:
            unit.figures.append(len(self.figures))
            self.figures.append(Figure(len(self.figures), unit.id, weapon))
        self.units.append(unit)
        return unit

    def put(self, number: int, base: Base) -> None:
        figure = self.figures[number]
        figure.base, figure.aboard = base, None
        self._follow(figure)

    def embark(self, number: int, carrier: Unit) -> None:
        figure = self.figures[number]
        figure.base, figure.aboard = None, carrier.id
        self._follow(figure)

    def kill(self, number: int) -> Track:
        """Gives where the figure fell."""
        figure, base = self.figures[number], self.whereabouts(number)
        if figure.aboard is not None:
            base = self.blank_base(self.unit_of(number)).moved(base.at)
        figure.base, figure.aboard, figure.dead, figure.suppressed = base, None, True, False
        unit = self.unit_of(number)
        unit.figures.remove(number)
        if not unit.figures:
            self.drop_task(unit)
        self._follow(figure)
        return standing(number, base)

    def flood(self) -> None:
        self.position.flood += 1
        self.shore = self.island.at(self.position.flood)
        self.known.clear()

    def drop_task(self, unit: Unit) -> None:
        if unit.task:
            unit.task = None
            self.position.queue.remove(unit.id)

    def _follow(self, figure: Figure) -> None:
        carries = self.units[figure.unit].role is CRAFT
        riding = [f.unit for f in self.figures if f.aboard == figure.unit] if carries else []
        self.relocate(figure.id, None if figure.dead else figure.base, figure.unit, *riding)
