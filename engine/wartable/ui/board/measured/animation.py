"""Events on a measured table: units move as one, tracers fly, and the water rises."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import structs

from wartable.core.events import WATER_LEVEL, Event, Kind, Track
from wartable.core.scene import Model, Piece
from wartable.core.tabletop import Point
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.camera import eased
from wartable.ui.board.measured.effects import Burst, Tracer
from wartable.ui.board.measured.layers import Action
from wartable.ui.board.measured.models import stands_of, turned
from wartable.ui.board.measured.view import TableView

_SECONDS = {
    Kind.MOVED: 0.3,
    Kind.ATTACKED: 1.0,
    Kind.HARMED: 0.45,
    Kind.REMOVED: 0.4,
    Kind.ARRIVED: 0.45,
    Kind.CONTROL: 0.8,
    Kind.REMARK: 0.45,
}
_OTHERWISE = 0.3
_PER_INCH, _LONGEST_MOVE = 0.06, 1.2
_RISE = 1.5
_FLIGHT, _VOLLEY, _FLASH = 0.25, 0.2, 0.3
"""Shares of an attack: a shot's flight, from the first shot to the last, and a burst."""
_STRIKE = 0.55
"""The radius of a bullet's flash."""


def _level_of(event: Event) -> float | None:
    return float(event.facts[WATER_LEVEL]) if event.facts and WATER_LEVEL in event.facts else None


def _length(path: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(path))


def _along(path: Sequence[Point], share: float) -> Point:
    left = _length(path) * share
    for (x, y), (to_x, to_y) in pairwise(path):
        if left < (leg := math.hypot(to_x - x, to_y - y)) and share < 1:
            return x + (to_x - x) * left / leg, y + (to_y - y) * left / leg
        left -= leg
    return path[-1]


def _carried(rider: Model, was: Model, now: Model) -> Model:
    """A rider, once its carrier has gone from one pose to another."""
    turn = now.facing - was.facing
    x, y = turned((rider.at[0] - was.at[0], rider.at[1] - was.at[1]), turn)
    return structs.replace(rider, at=(now.at[0] + x, now.at[1] + y), facing=rider.facing + turn)


class TableAnimation(Animation):
    def __init__(self, view: TableView, script: Script) -> None:
        self._view = view
        self._after = script.after
        self._final = {model.id: model for piece in script.after.pieces for model in piece.models}
        self._fading: set[int] = set()
        """The models that the present event brings or takes."""
        super().__init__(script)

    def stage(self) -> None:
        event, progress, pieces = self.events[0], self._progress, list(self._pieces.values())
        action = Action()
        if event.kind is Kind.MOVED:
            moved = self._moved(event.tracks, progress)
            pieces = [_with(piece, moved) for piece in pieces]
        elif event.kind is Kind.ATTACKED:
            action = _attack(event, progress)
        elif event.kind in (Kind.ARRIVED, Kind.REMOVED):
            shown = progress if event.kind is Kind.ARRIVED else 1 - progress
            action = Action(opacities=dict.fromkeys(self._fading, round(250 * shown)))
        elif event.kind in (Kind.HARMED, Kind.STATUS):
            action = Action(marked={track.model for track in event.tracks})
        if _level_of(event) is not None:
            action = action._replace(rising=progress)
        self._view.set_out(pieces)
        self._view.action = action

    def _seconds(self, event: Event) -> float:
        if _level_of(event) is not None:
            return _RISE * self._haste
        ways = [_length(track.path) for track in event.tracks if event.kind is Kind.MOVED]
        extra = min(_LONGEST_MOVE, _PER_INCH * max(ways, default=0))
        return _SECONDS.get(event.kind, _OTHERWISE) + extra

    def _models(self) -> dict[int, Model]:
        return {model.id: model for piece in self._pieces.values() for model in piece.models}

    def _moved(self, tracks: Iterable[Track], progress: float) -> dict[int, Model]:
        models, moved = self._models(), {}
        for track in tracks:
            if (model := models.get(track.model)) is None:
                continue
            final = self._final.get(model.id, model)
            at = _along((model.at, *(track.path[1:] or track.path)), eased(progress))
            turn = (track.facing - model.facing + 180) % 360 - 180
            steps_off = model.carrier is not None and final.carrier is None
            look = final if steps_off or (progress == 1 and final.at == at) else model
            if look.water == "afloat" and progress < 1 and len(track.path) > 1:
                look = structs.replace(look, water="under_way")
            facing = model.facing + turn * eased(2 * progress)
            moved[model.id] = structs.replace(look, at=at, facing=facing, marks=model.marks)
        for rider in models.values():
            if rider.carrier is not None and rider.carrier in moved:
                moved[rider.id] = _carried(rider, models[rider.carrier], moved[rider.carrier])
        return moved

    def _begin(self, event: Event) -> None:
        named = {track.model for track in event.tracks}
        if event.kind is Kind.ARRIVED:
            self._bring(event)
        elif event.kind is Kind.REMOVED:
            first = self._pieces.get(event.pieces[0]) if event.pieces else None
            self._fading = named or {model.id for model in (first.models if first else ())}
        elif event.kind in (Kind.HARMED, Kind.STATUS):
            models = self._models()
            marked = {
                number: structs.replace(models[number], marks=self._final[number].marks)
                for number in named & models.keys() & self._final.keys()
            }
            self._replace(marked)

    def _bring(self, event: Event) -> None:
        stands = stands_of(map(self._as_now, event.pieces))
        known = {model.id: model for _, model in stands}
        arrived = {
            track.model: structs.replace(known[track.model], at=track.path[-1], facing=track.facing)
            for track in event.tracks
            if track.model in known
        }
        if not event.tracks:
            arrived = {number: known[number] for number in known.keys() & self._final.keys()}
        stands += stands_of(piece for piece in self._after.pieces if piece.id not in event.pieces)
        for _, rider in stands:
            if rider.carrier is not None and rider.carrier in arrived:
                arrived[rider.id] = _carried(rider, known[rider.carrier], arrived[rider.carrier])
        self._take(arrived.keys())
        for piece, model in stands:
            if model.id in arrived:
                shown = self._pieces.get(piece.id) or structs.replace(piece, models=(), faded=False)
                models = (*shown.models, arrived[model.id])
                self._pieces[piece.id] = structs.replace(shown, models=models)
        self._fading = set(arrived)

    def _end(self, event: Event) -> None:
        if event.kind is Kind.MOVED:
            self._replace(self._moved(event.tracks, 1))
        elif event.kind is Kind.REMOVED:
            self._take(self._fading)
        if (level := _level_of(event)) is not None:
            is_last = all(_level_of(later) is None for later in self.events)
            self.board = self._after.board if is_last else structs.replace(self.board, flood=level)
            soaked = {
                number: structs.replace(model, water=final.water)
                for number, model in self._models().items()
                if (final := self._final.get(number)) and final.at == model.at
            }
            self._replace(soaked)

    def _replace(self, models: dict[int, Model]) -> None:
        self._pieces = {number: _with(piece, models) for number, piece in self._pieces.items()}

    def _take(self, models: Iterable[int]) -> None:
        gone = set(models)
        for number, piece in self._pieces.items():
            left = tuple(model for model in piece.models if model.id not in gone)
            if len(left) < len(piece.models):
                self._pieces[number] = structs.replace(piece, models=left)


def _with(piece: Piece, changed: dict[int, Model]) -> Piece:
    if changed.keys().isdisjoint([model.id for model in piece.models]):
        return piece
    return structs.replace(piece, models=tuple(changed.get(m.id, m) for m in piece.models))


def _attack(event: Event, progress: float) -> Action:
    tracers, bursts = [], []
    for number, track in enumerate(event.tracks):
        flown = progress - _VOLLEY * number / len(event.tracks)
        if flown > 0:
            tracers.append(Tracer(track.path[0], track.path[-1], flown / _FLIGHT))
        if 0 < flown - _FLIGHT < _FLASH:
            bursts.append(Burst(track.path[-1], _STRIKE, (flown - _FLIGHT) / _FLASH))
    if 0 < (burnt := (progress - _FLIGHT) / (2 * _FLASH)) < 1:
        bursts += [Burst(centre, radius, burnt) for centre, radius in event.blasts]
    return Action(tracers=tracers, bursts=bursts)
