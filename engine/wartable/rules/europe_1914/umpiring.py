"""An umpire's edits. Land goes to a side that is left alone in it, with no spoils or politics."""

from collections.abc import Iterator
from functools import partial

from wartable.core.edits import AddPiece, MovePiece, RemovePiece
from wartable.core.errors import Refusal
from wartable.core.umpire import Dial, Stock, Umpire, field_dial, named_dial
from wartable.core.wording import capitalised
from wartable.rules.europe_1914 import buying, control, placing, sequence, tracks
from wartable.rules.europe_1914.orders import Buy
from wartable.rules.europe_1914.position import ALLIES, ITALY, SIDES, US_TRACK, USA, Stage, Turn
from wartable.rules.europe_1914.units import BASICS, MOBILE, UNITS, Unit, change, counts, shares
from wartable.rules.europe_1914.war import War, stack_id, stack_of
from wartable.rules.europe_1914.words import unit_name
from wartable.rules.europe_1914.world import POWERS

_STAGES = {Stage.BUY: "Buy", Stage.MOVE: "Move", Stage.FIGHT: "Fight", Stage.PLACE: "Place"}
_POWERS: dict[int | None, str] = dict(enumerate(POWERS))
_TRACKS = {
    "italy_central": "Italy towards the Central Powers",
    "italy_allies": "Italy towards the Allies",
    "usa": "The USA towards war",
}
_KEYS = [name.lower().replace("-", "_") for name in POWERS]
_MOST = 999


class WarUmpire(Umpire[War]):
    def pieces(self) -> list[int]:
        return [
            stack_id(space, power, unit)
            for space, host in enumerate(self.state.position.forces)
            for power, unit, _ in shares(host)
        ]

    def places(self) -> list[str]:
        return [place.name for place in self.state.places]

    def name(self, piece: int) -> str:
        _, power, unit = stack_of(piece)
        return f"{unit_name(unit, 2)} ({POWERS[power]})"

    def stock(self, seat: int) -> list[Stock]:
        return [Stock(unit, capitalised(unit_name(unit)), 1) for unit in BASICS]

    def add(self, edit: AddPiece) -> int:
        assert edit.place is not None
        unit = next(each for each in UNITS if each == edit.kind)
        self._alter(edit.place, edit.seat, unit, edit.count or 1)
        return stack_id(edit.place, edit.seat, unit)

    def remove(self, edit: RemovePiece) -> None:
        self._alter(*stack_of(edit.piece), -self._counted(edit))

    def move(self, edit: MovePiece) -> int:
        assert edit.place is not None
        (space, power, unit), count = stack_of(edit.piece), self._counted(edit)
        self._alter(edit.place, power, unit, count)
        self._alter(space, power, unit, -count)
        return stack_id(edit.place, power, unit)

    def _counted(self, edit: RemovePiece | MovePiece) -> int:
        space, power, unit = stack_of(edit.piece)
        there = self.state.army(space, power)[unit]
        if (edit.count or 0) > there:
            raise Refusal(f"{self.state.name(space)} has only {there} {self.name(edit.piece)}.")
        return edit.count or there

    def _alter(self, space: int, power: int, unit: Unit, by: int) -> None:
        """What the umpire puts down is free to move, and nothing moved before can be taken back."""
        war, turn, books = self.state, self.state.position.turn, self.state.position.books[power]
        if any(move.waiting for move in turn.moves):
            raise Refusal("A landing waits at sea: fight it out, or take it back, first.", "GW-47")
        war.alter(space, power, unit, by)
        books.raised, books.lost = books.raised + max(0, by), books.lost - min(0, by)
        for move in turn.moves:
            move.fixed = move.fixed or "umpire"
        if power == war.power and war.position.stage is Stage.MOVE and unit in MOBILE:
            fresh = turn.fresh.setdefault(space, {})
            now = fresh.get(unit, 0)
            change(fresh, unit, min(now + max(0, by), war.army(space, power).get(unit, 0)) - now)
        self._settle(space)

    def _settle(self, land: int) -> None:
        war, position = self.state, self.state.position
        owner = position.owners[land]
        if owner is None or (side := position.sides[owner]) is None:
            return
        held = control.holders(war, land)
        if held[1 - side] and not held[side]:
            position.owners[land] = control.heir(war, land, control.strongest(war, held[1 - side]))
        elif all(held) and land not in (
            *position.turn.fronts,
            *(m.at for m in position.turn.moves),
        ):
            position.turn.fronts.append(land)

    def dials(self) -> Iterator[Dial]:
        war, position = self.state, self.state.position
        at_war = {p: name for p, name in enumerate(POWERS) if position.sides[p] is not None}
        yield field_dial(position, "round", "Round", range(1, (war.options.rounds or _MOST) + 1))
        yield named_dial("power", "To play", position.power, at_war, self._pass_to)
        yield named_dial("phase", "Phase", position.stage, _STAGES, self._open)
        for track, (key, label) in enumerate(_TRACKS.items()):
            if tracks.is_live(war, track):
                ends, shift = tracks.scale(war, track), partial(position.tracks.__setitem__, track)
                # At the end of its track the USA is at war, which has a dial of its own.
                span = range(ends.least, ends.most + (track != US_TRACK))
                yield Dial(key, label, position.tracks[track], span, shift, "Politics")
        for power, sides in (ITALY, SIDES), (USA, (ALLIES,)):
            if position.sides[power] is None:
                names = {None: "Neutral"} | {side: war.setup.sides[side] for side in sides}
                key, join = f"{_KEYS[power]}_side", partial(self._join, power)
                yield named_dial(key, POWERS[power], None, names, join)._replace(group="Politics")
        for power, books in enumerate(position.books):
            name, key = POWERS[power], _KEYS[power]
            fund = partial(self._fund, power)
            yield Dial(
                f"{key}_treasury", name, books.treasury, range(_MOST + 1), fund, "Treasuries"
            )
        for field, group in ("rail", "Rail capacity"), ("transport", "Transport capacity"):
            for power, books in enumerate(position.books):
                key, resize = f"{_KEYS[power]}_{field}", partial(self._resize, power, field)
                yield Dial(key, POWERS[power], getattr(books, field), range(100), resize, group)

    def _undelivered(self) -> Buy:
        """What has been paid for in this turn, and has yet to arrive."""
        position, turn = self.state.position, self.state.position.turn
        has_capacity = position.stage in (Stage.PLACE, Stage.COLLECT, Stage.END)
        rail, transport = (0, 0) if has_capacity else (turn.rail, turn.transport)
        return Buy(counts(turn.bought), rail, transport, tuple(turn.convoys.items()), turn.gifts)

    def _pass_to(self, power: int) -> None:
        war, position = self.state, self.state.position
        war.receive(war.power, buying.price(war, self._undelivered()))
        position.power, position.stage, position.turn = power, Stage.BUY, Turn()

    def _open(self, stage: Stage) -> None:
        """Only what has been bought outlasts a change of phase. Going back to buy refunds it."""
        war, position = self.state, self.state.position
        if stage is Stage.BUY:
            self._pass_to(war.power)
            return
        bought, position.turn = self._undelivered(), Turn()
        buying.book(position.turn, bought)
        sequence.note_canals(war)
        sequence.muster(war)
        if stage is not Stage.MOVE:
            position.turn.fresh = {}
        if stage is Stage.PLACE:
            list(placing.deliver(war))
        position.stage = stage

    def _join(self, power: int, side: int | None) -> None:
        if side is not None:
            war = self.state
            tracks.enrol(war, power, side)
            war.position.books[USA].transport += war.tables.usa.war_transport * (power == USA)

    def _fund(self, power: int, treasury: int) -> None:
        self.state.receive(power, treasury - self.state.position.books[power].treasury)

    def _resize(self, power: int, field: str, capacity: int) -> None:
        books = self.state.position.books[power]
        setattr(books, field, capacity)
        books.credits = books.rail if field == "rail" else books.credits

    def dials_of(self, piece: int) -> Iterator[Dial]:
        space, power, unit = stack_of(piece)
        count = self.state.army(space, power)[unit]

        def resize(to: int) -> None:
            self._alter(space, power, unit, to - count)

        yield Dial("count", "Number", count, range(1, max(100, count + 1)), resize)

    def dials_at(self, place: int) -> Iterator[Dial]:
        owners = self.state.position.owners
        if place in self.state.world.lands:
            give = partial(owners.__setitem__, place)
            yield named_dial("owner", "Held by", owners[place], _POWERS, give)
