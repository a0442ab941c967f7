"""An umpire's edits. What he removes is no loss for the countdown."""

from collections.abc import Iterator, Sequence
from functools import partial

from wartable.core.edits import AddPiece
from wartable.core.tabletop import Point
from wartable.core.umpire import Dial, Stock, field_dial, named_dial
from wartable.rules.minis.umpiring import TableUmpire
from wartable.rules.mortalis import casualties, deployment, forces, going, layout, sequence
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import (
    ARRIVING,
    GONE,
    JOINED,
    SEATS,
    TABLE,
    Stage,
    Unit,
    Way,
    Where,
)
from wartable.space.table.bases import Base
from wartable.space.table.crowd import Passage

_PHASES = {Stage.MOVEMENT: "Movement", Stage.SHOOTING: "Shooting", Stage.ASSAULT: "Assault"}
_WHERE = {TABLE: "On the board", Where.RESERVE: "In reserve", ARRIVING: "Arriving"}
_WAYS = {Way.EDGE: "Its edge", Way.OUTFLANK: "Outflanking", Way.DEEP_STRIKE: "Deep strike"}
_LOCKABLE = 2


class MortalisUmpire(TableUmpire[Battle]):
    def pieces(self) -> list[int]:
        return [unit.id for unit in self.state.units if unit.where not in (GONE, JOINED)]

    def outline(self) -> Sequence[Point]:
        return layout.OUTLINE

    def passage(self) -> Passage:
        return Passage(into=going.ANYWHERE)

    def stock(self, seat: int) -> list[Stock]:
        roster, units = self.state.armies[seat].roster, self.state.catalogue.units
        own = (key for key, kind in units.items() if roster and kind.faction == roster.faction)
        return [Stock(key, units[key].name) for key in own]

    def raise_unit(self, edit: AddPiece) -> int:
        battle, name = self.state, self.state.catalogue.units[edit.kind].name
        taken = {unit.name for unit in battle.by_seat[edit.seat] if unit.models}
        return forces.raise_unit(battle, edit.seat, edit.kind, [name] * 2 * (name in taken)).id

    def living(self, piece: int) -> list[int]:
        return list(self.state.units[piece].models)

    def to_stand(self, piece: int) -> dict[int, Base]:
        battle, unit = self.state, self.state.units[piece]
        inwards = deployment.forwards(battle, unit.seat)
        return {m: battle.bases.get(m) or battle.blank_base(m, inwards) for m in unit.models}

    def put(self, piece: int, bases: dict[int, Base]) -> None:
        battle, unit = self.state, self.state.units[piece]
        if len(bases) == len(unit.models):
            battle.unlock(unit, *unit.foes)
        unit.where, unit.carrier = TABLE, None
        for model, base in bases.items():
            battle.put(model, base)

    def take_off(self, piece: int, models: list[int]) -> None:
        battle, unit = self.state, self.state.units[piece]
        army = battle.armies[unit.seat]
        losses = army.units_lost, army.leader_slain
        for passengers in battle.passengers(unit):
            self.take_off(passengers.id, list(passengers.models))
        list(casualties.remove(battle, unit, models, "", ""))
        army.units_lost, army.leader_slain = losses
        unit.strength = len(unit.models)

    def dials(self) -> Iterator[Dial]:
        battle, position = self.state, self.state.position
        names = {seat: battle.name(seat) for seat in battle.clockwise(position.first)}
        turns = range(1, battle.tables.mission.most_turns + 1)
        yield Dial("turn", "Turn", position.turn, turns, partial(self._go_to, seat=position.seat))
        to_seat = partial(self._go_to, position.turn)
        yield named_dial("player", "To play", position.seat, names, to_seat)
        yield named_dial("phase", "Phase", position.stage, _PHASES, partial(sequence.enter, battle))
        for army in battle.armies:
            name, span = battle.name(army.seat), range(battle.tables.mission.countdown + 1)
            dial = field_dial(army, "points", name, span)
            yield dial._replace(key=f"{name.lower()}_points", group="Countdown points")

    def _go_to(self, turn: int, seat: int) -> None:
        battle, position = self.state, self.state.position
        if seat != position.seat:
            sequence.enter(battle, Stage.MOVEMENT)
            for unit in battle.units:
                self._spend(unit, False)
        place = battle.clockwise(position.first).index(seat)
        position.turn, position.seat = turn, seat
        position.player_turns = (turn - 1) * len(SEATS) + place

    def dials_of(self, piece: int) -> Iterator[Dial]:
        battle, unit = self.state, self.state.units[piece]
        yield named_dial("where", "Where", unit.where, _WHERE, partial(self._send, unit))
        if unit.where in (Where.RESERVE, ARRIVING):
            yield named_dial("way", "Comes by", unit.way, _WAYS, partial(setattr, unit, "way"))
        yield Dial("acted", "Has acted", unit.acted, (False, True), partial(self._spend, unit))
        toughest = battle.models[max(unit.models, key=lambda m: battle.profile(m).wounds)]
        if (wounds := battle.profile(toughest.id).wounds) > 1:
            label = "Hull points lost" if battle.is_armoured(unit) else "Wounds lost"
            yield field_dial(toughest, "harm", label, range(wounds))
        if battle.is_armoured(unit):
            yield field_dial(unit, "immobile", "Immobilised")
            yield self._lasting(unit, "shaken", "Shaken")
            yield self._lasting(unit, "stunned", "Stunned")
        else:
            yield field_dial(unit, "falling_back", "Falling back")
            yield self._lasting(unit, "grounded", "Gone to ground")
        foes: dict[int | None, str] = {None: "Nobody"}
        foes |= {foe.id: self.name(foe.id) for foe in battle.enemies_near(unit, _LOCKABLE)}
        if len(foes) > 1 or unit.foes:
            now = unit.foes[-1] if unit.foes else None
            yield named_dial("locked_with", "In combat with", now, foes, partial(self._lock, unit))

    def _lasting(self, unit: Unit, field: str, label: str) -> Dial:
        def turn_to(is_on: bool) -> None:
            setattr(unit, field, int(is_on))

        return Dial(field, label, bool(getattr(unit, field)), (False, True), turn_to)

    def _spend(self, unit: Unit, spent: bool) -> None:
        unit.acted = spent
        if not spent:
            unit.travelled, unit.no_charge, unit.overwatched = 0.0, "", False
            for model in unit.models:
                self.state.models[model].moved = False

    def _send(self, unit: Unit, where: Where) -> None:
        if where is not TABLE:
            self.state.unlock(unit, *unit.foes)
            unit.carrier, unit.falling_back = None, False
            for model in unit.models:
                self.state.put(model, None)
        unit.where = where

    def _lock(self, unit: Unit, foe: int | None) -> None:
        if foe is None:
            self.state.unlock(unit, *unit.foes)
        else:
            self.state.lock(unit, self.state.units[foe])
