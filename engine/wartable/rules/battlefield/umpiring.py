"""An umpire's edits. A soldier comes out of his team's pool, and what is removed goes back."""

from collections.abc import Iterator
from functools import partial

from wartable.core.edits import AddPiece, MovePiece, RemovePiece
from wartable.core.errors import Refusal
from wartable.core.umpire import Dial, Stock, Umpire, field_dial, named_dial
from wartable.rules.battlefield import casualties, forces, sequence, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, VEHICLE
from wartable.rules.battlefield.position import (
    ABOARD,
    ASSAULT,
    MOVEMENT,
    NOWHERE,
    ON_MAP,
    RESERVE,
    Phase,
    Stage,
    Unit,
)
from wartable.rules.battlefield.preparation import letter

_PHASES = {MOVEMENT: "Movement", ASSAULT: "Assault"}
_MOST_TURNS_ON_THE_CLOCK = 999
_FACINGS = dict(enumerate(("E", "SE", "SW", "W", "NW", "NE")))


class BattlefieldUmpire(Umpire[Battle]):
    def pieces(self) -> list[int]:
        return [unit.id for unit in self.state.units if unit.where is not RESERVE]

    def places(self) -> list[str]:
        return list(map(self.state.hex_name, self.state.ground.grid.hexes))

    def stock(self, seat: int) -> Iterator[Stock]:
        for kind, profile in self.state.profiles.items():
            if not forces.catalogue_bar(profile):
                yield Stock(kind, profile.name)

    def add(self, edit: AddPiece) -> int:
        battle, team = self.state, self.state.team_at(edit.seat)
        spare = [unit for unit in battle.units if unit.team == team and unit.where is RESERVE]
        unit = next((each for each in spare if each.type == edit.kind), None)
        is_soldier = battle.profiles[edit.kind].kind is SOLDIER
        if unit is None and is_soldier:
            unit = next((u for u in spare if battle.profiles[u.type].kind is SOLDIER), None)
            if unit is None:
                raise Refusal(f"{battle.setup.sides[team]}'s pool has no soldier left.", "BF-02")
        elif unit is None:
            battle.units.append(unit := Unit(len(battle.units), edit.kind, team))
        unit.type = edit.kind
        casualties.put_aside(battle, unit)
        unit.where, unit.seat = ON_MAP, edit.seat if is_soldier else None
        return self.move(MovePiece(unit.id, edit.place, facing=edit.facing))

    def remove(self, edit: RemovePiece) -> None:
        battle, unit = self.state, self.state.units[edit.piece]
        for number in unit.crew[:]:
            casualties.put_aside(battle, battle.units[number])
        self._alight(unit)
        casualties.put_aside(battle, unit)

    def move(self, edit: MovePiece) -> int:
        battle, unit = self.state, self.state.units[edit.piece]
        assert edit.place is not None
        is_vehicle = battle.profiles[unit.type].kind is VEHICLE
        if is_vehicle and not battle.ground.passable(edit.place, vehicle=True):
            raise Refusal(f"No vehicle can stand in {battle.hex_name(edit.place)}.", "BF-43")
        self._alight(unit)
        unit.hex = edit.place
        if edit.facing is not None:
            unit.facing = round(edit.facing / 60) % 6
        return unit.id

    def _alight(self, soldier: Unit) -> None:
        if soldier.carrier is not None:
            carrier = self.state.outside(soldier)
            casualties.step_out(self.state, soldier, carrier.hex)
            if not carrier.crew and carrier.took_off:
                casualties.put_aside(self.state, carrier)

    def dials(self) -> Iterator[Dial]:
        battle, position = self.state, self.state.position
        seats = dict(enumerate(seat.name for seat in battle.setup.seats))
        playing = position.queue[0] if position.queue else None
        last = _MOST_TURNS_ON_THE_CLOCK if battle.options.minutes else battle.options.turns
        yield field_dial(position, "turn", "Turn", range(1, last + 1))
        yield named_dial("phase", "Phase", position.phase, _PHASES, self._open)
        yield named_dial("player", "To play", playing, seats, self._pass_to)
        holders = {None: "Nobody"} | dict(enumerate(battle.setup.sides))
        for number, objective in enumerate(position.objectives, 1):
            label = f"Objective {letter(number - 1)}, in {battle.hex_name(objective.hex)}"
            give = partial(setattr, objective, "holder")
            yield named_dial(f"objective_{number}", label, objective.holder, holders, give)

    def _open(self, phase: Phase) -> None:
        """From its beginning. Seats that have yet to take a place take the free ones in order."""
        position, seats = self.state.position, range(len(self.state.setup.seats))
        unplaced = (seat for seat in seats if seat not in position.order)
        order = position.order or [None] * len(seats)
        position.queue = [next(unplaced) if seat is None else seat for seat in order]
        position.order = list(position.queue)
        position.phase, position.stage = phase, Stage.OPENING
        sequence.clear_phase(self.state)

    def _pass_to(self, seat: int) -> None:
        position = self.state.position
        if position.phase not in _PHASES:
            self._open(MOVEMENT)
        order = [each for each in position.order if each is not None]
        position.queue, position.stage = order[order.index(seat) :], Stage.OPENING

    def dials_of(self, piece: int) -> Iterator[Dial]:
        battle, unit = self.state, self.state.units[piece]
        kind = battle.profiles[unit.type].kind
        has_acted = unit.moved or unit.attacks > 0
        yield Dial("acted", "Has acted", has_acted, (False, True), partial(self._spend, unit))
        yield field_dial(unit, "hits", "Face-down counters", range(shots.WORST + 1))
        yield field_dial(unit, "disrupted", "Disrupted")
        if kind is VEHICLE:
            yield field_dial(unit, "damaged", "Damaged")
            turn = partial(setattr, unit, "facing")
            yield named_dial("facing", "Facing", unit.facing, _FACINGS, turn)
        if kind is SOLDIER:
            yield field_dial(unit, "special_used", "Has used his special")
            rides: dict[int | None, str] = {None: "Nothing"}
            model = battle.outside(unit)
            for other in (*battle.at(model.hex), model):
                if battle.profiles[other.type].kind is not SOLDIER:
                    rides[other.id] = battle.profiles[other.type].name
            yield named_dial("aboard", "Aboard", unit.carrier, rides, partial(self._board, unit))
        else:
            yield field_dial(unit, "respawning", "Waiting to respawn")

    def _spend(self, unit: Unit, spent: bool) -> None:
        unit.moved, unit.points = spent, 0 if spent else None
        unit.attacks = self.state.profiles[unit.type].attacks * spent
        unit.fired_defensively = unit.boarded = unit.new_pilot = unit.unloaded = False

    def _board(self, soldier: Unit, carrier: int | None) -> None:
        if carrier == soldier.carrier:
            return
        self._alight(soldier)
        if carrier is not None:
            machine = self.state.units[carrier]
            soldier.where, soldier.carrier, machine.respawning = ABOARD, carrier, False
            soldier.hex = NOWHERE
            machine.crew.append(soldier.id)
            if self.state.profiles[machine.type].kind is AIRCRAFT and not machine.took_off:
                raise Refusal("An aircraft takes off when boarded: give that as an order.", "BF-18")
