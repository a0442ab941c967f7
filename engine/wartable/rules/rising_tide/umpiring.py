"""An umpire's edits. The aircraft and its gunners stay where they are."""

from collections.abc import Iterator, Sequence
from functools import partial

from wartable.core.edits import AddPiece
from wartable.core.errors import Refusal
from wartable.core.tabletop import Point
from wartable.core.umpire import Dial, Stock, field_dial, named_dial
from wartable.rules.minis.umpiring import TableUmpire, flag_dial
from wartable.rules.rising_tide import forces
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    CRAFT,
    DEFENDER,
    DOOR_GUNNER,
    FIGHTERS,
    GUN,
    TROOPS,
    VIPS,
    Stage,
    Unit,
)
from wartable.space.table.bases import Base
from wartable.space.table.crowd import Passage
from wartable.space.table.measures import bearing, rectangle

_USUAL_SQUAD = 5
_LAST_TURN = 30


class TideUmpire(TableUmpire[Battle]):
    def pieces(self) -> list[int]:
        return [unit.id for unit in self.state.units if unit.figures and unit.role is not AIRCRAFT]

    def outline(self) -> Sequence[Point]:
        table = self.state.island.table
        return rectangle(0, 0, table.width, table.depth)

    def passage(self) -> Passage:
        return Passage(into=self.state.shore.drowned_walls)

    def stock(self, seat: int) -> Iterator[Stock]:
        tables = self.state.tables
        for key, weapon in tables.weapons.items():
            if weapon.size != "heavy":
                yield Stock(key, f"Troops: {weapon.name}", _USUAL_SQUAD)
            elif seat == DEFENDER:
                yield Stock(key, f"Emplacement: {weapon.name}")
        yield from (Stock(key, craft.name) for key, craft in tables.craft.items())

    def raise_unit(self, edit: AddPiece) -> int:
        battle, tables, side = self.state, self.state.tables, edit.seat
        if edit.kind in tables.craft:
            number = 1 + sum(unit.role is CRAFT for unit in battle.units)
            return forces.raise_craft(battle, edit.kind, side, str(number)).id
        role = GUN if tables.weapons[edit.kind].size == "heavy" else TROOPS
        number = 1 + sum((unit.side, unit.role) == (side, role) for unit in battle.units)
        noun = tables.weapons[edit.kind].name if role is GUN else ("Squad", "Band")[side]
        weapons = [edit.kind] * (1 if role is GUN else edit.count or _USUAL_SQUAD)
        unit = battle.raise_unit(role, f"{noun} {number}", side, weapons)
        unit.quality = battle.options.defenders
        unit.armour = battle.options.armour if role is TROOPS else "light"
        if side == ATTACKER:
            unit.quality = tables.defenders[unit.quality].attackers
            unit.armour = tables.forces.attacker_armour
        return unit.id

    def living(self, piece: int) -> list[int]:
        return list(self.state.units[piece].figures)

    def to_stand(self, piece: int) -> dict[int, Base]:
        battle, unit = self.state, self.state.units[piece]
        if unit.role is DOOR_GUNNER:
            raise Refusal(f"{unit.name} stays at the aircraft.", "RT-15")
        return {
            figure: battle.bases.get(figure) or battle.blank_base(unit) for figure in unit.figures
        }

    def put(self, piece: int, bases: dict[int, Base]) -> None:
        battle, unit = self.state, self.state.units[piece]
        for figure, base in bases.items():
            if figure not in battle.bases and not base.facing and unit.role is GUN:
                base = base.moved(base.at, round(bearing(battle.island.pad_centre, base.at)) % 360)
            battle.put(figure, base)

    def take_off(self, piece: int, models: list[int]) -> None:
        battle, unit = self.state, self.state.units[piece]
        for figure in *(rider.id for rider in battle.passengers(unit)), *models:
            battle.kill(figure)
        active = battle.position.active
        if active and not battle.units[active.unit].figures:
            battle.position.active = None

    def dials(self) -> Iterator[Dial]:
        battle, position = self.state, self.state.position
        sides = dict(enumerate(battle.setup.sides))
        playing = position.side if position.stage is Stage.ACTIVATIONS else None
        yield field_dial(position, "turn", "Turn", range(1, max(_LAST_TURN, position.turn) + 1))
        yield named_dial("side", "To activate", playing, sides, self._pass_to)
        yield field_dial(position, "flood", "Contours under water", range(battle.island.top))
        yield field_dial(position, "vips_have_run", "The VIPs have had their dash")

    def _pass_to(self, side: int) -> None:
        position = self.state.position
        position.stage, position.side, position.active = Stage.ACTIVATIONS, side, None

    def dials_of(self, piece: int) -> Iterator[Dial]:
        battle, unit = self.state, self.state.units[piece]
        if unit.role is not VIPS:
            yield Dial("acted", "Has acted", unit.tried, (False, True), partial(self._spend, unit))
        if unit.role is CRAFT:
            yield field_dial(unit, "hull", "Hull", range(1, battle.craft(unit).hull + 1))
        if unit.role in FIGHTERS:
            yield flag_dial("suppressed", "Suppressed", battle.members(unit))
            yield field_dial(unit, "on_guard", "On guard")
            qualities = {key: key.capitalize() for key in battle.tables.qualities}
            train = partial(setattr, unit, "quality")
            yield named_dial("quality", "Quality", unit.quality, qualities, train)
        if unit.role is TROOPS:
            yield field_dial(unit, "in_cover", "Taking cover")
            carrier = battle.carrier_of(unit)
            craft = {each.id: each.name for each in battle.all_craft()}
            if craft:
                now = carrier.id if carrier else None
                yield named_dial("aboard", "Aboard", now, craft, partial(self._board, unit))

    def _spend(self, unit: Unit, spent: bool) -> None:
        position = self.state.position
        unit.tried, unit.fought = spent, False
        if position.active and position.active.unit == unit.id:
            position.active = None

    def _board(self, unit: Unit, number: int) -> None:
        battle, craft = self.state, self.state.units[number]
        if any(battle.units[each.unit].side != unit.side for each in battle.passengers(craft)):
            raise Refusal(f"The enemy is aboard {craft.name}.")
        craft.side = unit.side
        for figure in unit.figures:
            battle.embark(figure, craft)
