"""Events on a map of areas: armies travel, guns flash, and gains and losses rise from stacks."""

from itertools import pairwise
from typing import NamedTuple

from msgspec import structs

from wartable.core.areamap import Point
from wartable.core.events import Event, Kind
from wartable.core.scene import AreaBoard, Piece
from wartable.ui import theme
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.areas.layers import Action, Flight, Notice
from wartable.ui.board.areas.view import AreaView
from wartable.ui.board.atlas import inks
from wartable.ui.board.camera import eased

_SECONDS = {
    Kind.MOVED: (0.3, 0.35),
    Kind.ATTACKED: (0.9, 0.12),
    Kind.HARMED: (0.5, 0.1),
    Kind.REMOVED: (0.6, 0.12),
    Kind.ARRIVED: (0.25, 0.08),
    Kind.STATUS: (0.2, 0.01),
    Kind.CONTROL: (0.6, 0.2),
    Kind.TRACK: (0.5, 0.15),
    Kind.SCORE: (0.3, 0.01),
    Kind.PHASE: (0.05, 0.01),
    Kind.REMARK: (0.3, 0.01),
}
"""When a person's seat has a part in the event, and when it is between bots."""
_STAGGER = 0.04
"""Between moves in a row, which are under way together."""
_LINGERS = 0.6
_SIGNS = {Kind.ARRIVED: 1, Kind.REMOVED: -1}


class _Timed(NamedTuple):
    began: float
    seconds: float
    what: Flight | Notice


class AreaAnimation(Animation):
    UNHURRIED, LONGEST = 3.0, 7.0

    def __init__(self, view: AreaView, script: Script) -> None:
        self._view, self._script = view, script
        self._clock = 0.0
        self._timed: list[_Timed] = []
        self._are_stood = False
        self._overlapping = {
            id(event)
            for event, following in pairwise(script.events)
            if event.kind is following.kind is Kind.MOVED
        }
        self._later = {(p.type, p.seat, p.place): p for p in script.after.pieces}
        super().__init__(script)

    def run(self, seconds: float) -> bool:
        self._clock += seconds
        moved_on = super().run(seconds)
        self._finish([each for each in self._timed if self._clock >= each.began + each.seconds])
        return moved_on

    def _finish(self, ended: list[_Timed]) -> None:
        for timed in ended:
            self._timed.remove(timed)
            if isinstance(timed.what, Flight):
                self._land(timed.what)

    def stage(self) -> None:
        if not self._are_stood:
            self._view.stand(piece for piece in self._pieces.values() if piece.count > 0)
            self._are_stood = True
        event = self.events[0]
        now = [
            t.what._replace(progress=eased((self._clock - t.began) / t.seconds))
            for t in self._timed
        ]
        self._view.action = Action(
            [each for each in now if isinstance(each, Flight)],
            self._bursts(event) if event.kind in (Kind.ATTACKED, Kind.HARMED) else (),
            [each for each in now if isinstance(each, Notice)],
            () if event.kind in (Kind.MOVED, Kind.ARRIVED) else event.places[-1:],
            self._script.people,
        )

    def _bursts(self, event: Event) -> list[tuple[Point, float]]:
        """On the stacks that are fired at, or harmed."""
        contents = self._view.contents.get(event.places[-1]) if event.places else None
        here = contents.stacks if contents else ()
        own = {stack.side for stack in here if stack.id in event.pieces}
        struck = [s for s in here if (s.side in own) == (event.kind is Kind.HARMED)]
        spots = dict.fromkeys(filter(None, (self._view.spot_of(stack.id) for stack in struck)))
        shares = (self._progress * 1.8 - 0.25 * (number % 4) for number in range(len(spots)))
        return [(spot, share) for spot, share in zip(spots, shares, strict=True) if 0 < share < 1]

    def _is_watched(self, event: Event) -> bool:
        return any(seat in self._script.people for seat in (event.seat, *event.owners))

    def _seconds(self, event: Event) -> float:
        if id(event) in self._overlapping:
            return _STAGGER
        return _SECONDS[event.kind][not self._is_watched(event)]

    def _to_read_dice(self, event: Event) -> float:
        return super()._to_read_dice(event) * self._is_watched(event)

    def _begin(self, event: Event) -> None:
        stacks = tuple(
            structs.replace(self._stack(number), count=count, movable=None, marks=())
            for number, count in zip(event.pieces, event.counts, strict=False)
        )
        if event.kind is Kind.MOVED and stacks and len(event.places) > 1:
            for stack in stacks:
                self._add(stack.id, -stack.count)
            seconds = _SECONDS[Kind.MOVED][not self._is_watched(event)] / self._haste
            self._timed.append(
                _Timed(self._clock - self._elapsed, seconds, Flight(stacks, event.places, 0))
            )
        elif event.kind in _SIGNS and stacks:
            self._note(event.kind, stacks)
        elif event.kind is Kind.CONTROL:
            self._hand_over(event)

    def _end(self, event: Event) -> None:
        if id(event) not in self._overlapping:
            self._finish([each for each in self._timed if isinstance(each.what, Flight)])

    def _note(self, kind: Kind, stacks: tuple[Piece, ...]) -> None:
        sign, colour = ("+", theme.GAIN) if kind is Kind.ARRIVED else ("−", inks.RED)
        for place in dict.fromkeys(stack.place for stack in stacks):
            here = [stack for stack in stacks if stack.place == place]
            at = self._view.spot_of(here[0].id) or self._view.anchor(place)
            notice = Notice(f"{sign}{sum(stack.count for stack in here)}", colour, at, 0)
            self._timed.append(_Timed(self._clock, _LINGERS, notice))
        for stack in stacks:
            self._add(stack.id, _SIGNS[kind] * stack.count)

    def _hand_over(self, event: Event) -> None:
        board, after = self.board, self._script.after.board
        if isinstance(board, AreaBoard) and isinstance(after, AreaBoard):
            tints = [
                (after if n in event.places else board).tints[n] for n in range(len(board.tints))
            ]
            self.board = structs.replace(board, tints=tuple(tints))

    def _land(self, flight: Flight) -> None:
        """A stack that is gone again by the end has no id to be found, so one is made up."""
        for stack in flight.stacks:
            key = stack.type, stack.seat, flight.path[-1]
            there = (p for p in self._pieces.values() if (p.type, p.seat, p.place) == key)
            joined = next(there, None) or self._later.get(key)
            joined = joined or structs.replace(stack, id=-1 - len(self._pieces), place=key[2])
            self._pieces.setdefault(joined.id, structs.replace(joined, count=0))
            self._add(joined.id, stack.count)

    def _stack(self, number: int) -> Piece:
        if number not in self._pieces:
            stack = self._as_now(number)
            key = stack.type, stack.seat, stack.place
            made_up = [p for p in self._pieces.values() if (p.type, p.seat, p.place) == key]
            count = sum(self._pieces.pop(piece.id).count for piece in made_up)
            self._pieces[number] = structs.replace(stack, count=count)
        return self._pieces[number]

    def _add(self, number: int, count: int) -> None:
        stack = self._pieces[number]
        self._pieces[number] = structs.replace(stack, count=stack.count + count)
        self._are_stood = False
