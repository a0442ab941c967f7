"""A position of Mortalis, with the questions that every rule asks of it."""

from typing import NamedTuple

import msgspec

from wartable.core.errors import Refusal
from wartable.core.setup import Setup
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import in_play
from wartable.rules.minis.measured import Measured
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.ground import Field, field_of
from wartable.rules.mortalis.kit import (
    ARMOURED,
    FLYER,
    Catalogue,
    Gait,
    Kind,
    Kit,
    Options,
    Profile,
    Tables,
    UnitType,
)
from wartable.rules.mortalis.position import (
    ABOARD,
    GONE,
    JOINED,
    SEATS,
    TABLE,
    Position,
    Stage,
    Unit,
    Where,
)
from wartable.space.table.bases import Base

_UNFURNISHED = Stage.FORCES, Stage.CORNERS, Stage.TERRAIN


class Sides(NamedTuple):
    """Models, living or not."""

    everybody: frozenset[int]
    flyers: frozenset[int]
    enemies: list[frozenset[int]]
    """Of each seat."""


class Battle(Measured[Position]):
    def __init__(self, setup: Setup, position: Position) -> None:
        self.kit: Kit = setup.kit
        self.tables: Tables = self.kit.tables
        self.catalogue: Catalogue = self.kit.catalogue
        self.options = msgspec.convert(setup.options, Options)
        self.armies, self.units, self.models = position.armies, position.units, position.models
        self.field: Field = field_of(
            self.kit, () if position.stage in _UNFURNISHED else position.terrain
        )
        self._sides = Sides(frozenset(), frozenset(), [])
        self.by_seat = [[unit for unit in self.units if unit.seat == seat] for seat in SEATS]
        """Each seat's units, wherever they are. Add to them through `enrol`."""
        bases = {model.id: model.base for model in self.models if model.base and not model.dead}
        super().__init__(setup, position, self.field.shared, bases)

    def furnish(self) -> None:
        """Once the terrain is complete, which is before anything stands on it."""
        self.field = field_of(self.kit, self.position.terrain)
        self._shared = self.field.shared

    # Seats

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    def arm(self, seat: int) -> int:
        arm = self.armies[seat].arm
        assert arm is not None
        return arm

    def clockwise(self, seat: int) -> list[int]:
        """All seats, from this one leftward."""
        return sorted(SEATS, key=lambda other: (self.arm(other) - self.arm(seat)) % len(SEATS))

    def is_shut_out(self, seat: int) -> bool:
        return not self.armies[seat].points

    def until_next_turn(self, unit: Unit) -> int:
        """How many of a unit's turns will end up to and with its next."""
        return 2 if unit.seat == self.position.seat else 1

    # Units and models

    @property
    def sides(self) -> Sides:
        if len(self._sides.everybody) != len(self.models):
            units = self.units
            self._sides = Sides(
                frozenset(range(len(self.models))),
                frozenset(m for unit in units if self.is_flyer(unit) for m in unit.own),
                [frozenset(m for u in units if u.seat != seat for m in u.own) for seat in SEATS],
            )
        return self._sides

    def unit_numbered(self, number: int, clause: str) -> Unit:
        return in_play(self.units, number, "unit", clause, lambda unit: unit.where is GONE)

    def own_unit(self, seat: int, number: int, clause: str) -> Unit:
        if (unit := self.unit_numbered(number, clause)).seat != seat:
            raise Refusal(f"{unit.name} is not in your army.", clause, number)
        return unit

    def units_of(self, seat: int, *places: Where) -> list[Unit]:
        return [unit for unit in self.by_seat[seat] if unit.where in places]

    def unit_of(self, model: int) -> Unit:
        return self.units[self.models[model].unit]

    def type_of(self, unit: Unit) -> UnitType:
        return self.catalogue.units[unit.type]

    def profile(self, model: int) -> Profile:
        return self.catalogue.models[self.models[model].type]

    def chassis(self, unit: Unit) -> Profile:
        """The profile that gives a unit its kind: all that it began with are of one."""
        return self.catalogue.models[self.models[unit.own[-1]].type]

    def kind(self, unit: Unit) -> Kind:
        return self.chassis(unit).kind

    def is_armoured(self, unit: Unit) -> bool:
        return self.chassis(unit).kind in ARMOURED

    def is_flyer(self, unit: Unit) -> bool:
        return self.catalogue.models[self.models[unit.own[-1]].type].kind is FLYER

    def gait(self, unit: Unit) -> Gait:
        """The slowest of its own and its characters'."""
        gait = self.tables.gaits[self.chassis(unit).kind]
        for guest in self.guests(unit):
            gait = min(gait, self.tables.gaits[self.kind(guest)], key=lambda each: each.move)
        return gait

    def guests(self, unit: Unit) -> list[Unit]:
        """The characters who have joined it. Their models come last."""
        if not unit.models or self.models[unit.models[-1]].home == unit.id:
            return []
        return [self.units[h] for m in unit.models if (h := self.models[m].home) != unit.id]

    def passengers(self, transport: Unit) -> list[Unit]:
        if not self.chassis(transport).carries:
            return []
        return [u for u in self.units if u.where is ABOARD and u.carrier == transport.id]

    def transport_of(self, unit: Unit) -> Unit:
        assert unit.carrier is not None
        return self.units[unit.carrier]

    def is_fearless(self, unit: Unit) -> bool:
        return any(self.profile(model).fearless for model in unit.models)

    def leadership(self, unit: Unit) -> int:
        return max(self.profile(model).leadership for model in unit.models)

    def combat_of(self, unit: Unit) -> list[Unit]:
        """All that are locked together with it, itself included."""
        found = [unit.id]
        for number in found:
            found += [foe for foe in self.units[number].foes if foe not in found]
        return [self.units[number] for number in sorted(found)]

    # Where things are

    def standing(self, unit: Unit) -> dict[int, Base]:
        bases = self.bases
        models = unit.own if unit.where is JOINED else unit.models
        return {model: bases[model] for model in models if model in bases}

    def whereabouts(self, model: int) -> Base:
        if base := self.bases.get(model):
            return base
        return self.bases[self.transport_of(self.unit_of(model)).own[0]]

    def base_at(self, model: int, at: Point, facing: float) -> Base:
        profile = self.catalogue.models[self.models[model].type]
        return Base(at, profile.width, profile.length, facing)

    def blank_base(self, model: int, facing: float = 0.0) -> Base:
        return self.base_at(model, (0, 0), facing)

    def unit_numbers(self) -> list[int]:
        return [unit.id for unit in self.units if unit.where is TABLE]

    def unit_bases(self, number: int) -> list[Base]:
        bases = self.bases
        return [bases[model] for model in self.units[number].models if model in bases]

    def around(self, point: Point, reach: float) -> list[Unit]:
        return [self.units[number] for number in self.numbers_around(point, reach)]

    def enemies_near(self, unit: Unit, reach: float) -> list[Unit]:
        near = map(self.units.__getitem__, self.numbers_near(unit, reach))
        return [other for other in near if other.seat != unit.seat]

    def is_in(self, unit: Unit, square: int) -> bool:
        box, span = layout.SQUARES[square], self.span(unit)
        if span is None or not layout.holds(box, span.centre, -span.radius):
            return False
        return any(layout.meets(box, base) for base in self.unit_bases(unit.id))

    # Changes

    def enrol(self, unit: Unit) -> None:
        self.units.append(unit)
        self.by_seat[unit.seat].append(unit)

    def put(self, number: int, base: Base | None) -> None:
        model = self.models[number]
        model.base = base
        self.relocate(number, base, model.unit)

    def transfer(self, number: int, unit: Unit) -> None:
        """A character's model, to the unit that he joins or back to his own."""
        model = self.models[number]
        left = self.units[model.unit]
        left.models.remove(number)
        unit.models.append(number)
        model.unit = unit.id
        self.relocate(number, self.bases.get(number), left.id, unit.id)

    def lock(self, one: Unit, other: Unit) -> None:
        if other.id not in one.foes:
            one.foes += (other.id,)
            other.foes += (one.id,)

    def unlock(self, one: Unit, *others: int) -> None:
        for other in others:
            self.units[other].foes = tuple(f for f in self.units[other].foes if f != one.id)
        one.foes = tuple(foe for foe in one.foes if foe not in others)
