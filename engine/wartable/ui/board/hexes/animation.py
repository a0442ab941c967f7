"""Events on a board of hexes: moves slide, shots trace, losses fade."""

from msgspec import structs

from wartable.core.events import Event, Kind
from wartable.space.hexgrid import Point
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.camera import eased
from wartable.ui.board.hexes.view import HexView, Overlay, Shot, Stand, stands_of

_SECONDS = {
    Kind.ATTACKED: 1.4,
    Kind.HARMED: 0.7,
    Kind.REMOVED: 0.4,
    Kind.ARRIVED: 0.3,
    Kind.STATUS: 0.3,
    Kind.CONTROL: 1.0,
    Kind.TRACK: 0.3,
    Kind.SCORE: 0.5,
    Kind.PHASE: 0.35,
    Kind.REMARK: 0.6,
}
_PER_STEP = 0.15
_FLIGHT_OF_SHOT = 0.25
_FLASH = 0.3


class HexAnimation(Animation):
    def __init__(self, view: HexView, script: Script) -> None:
        self._view = view
        self._grid = view.grid
        super().__init__(script)

    def stage(self) -> None:
        self._view.stands, self._view.overlay = self._stands(), self._overlay()

    def _seconds(self, event: Event) -> float:
        return _PER_STEP * len(event.places) if event.kind is Kind.MOVED else _SECONDS[event.kind]

    def _stands(self) -> list[Stand]:
        stands = stands_of(self._grid, self._pieces.values())
        event = self.events[0]
        actor = next((s for s in stands if event.pieces[:1] == (s.piece.id,)), None)
        if actor is None:
            return stands
        progress = self._progress
        others = [stand for stand in stands if stand is not actor]
        if event.kind is Kind.MOVED:
            actor = actor._replace(
                at=self._along([actor.at, *map(self._grid.centre, event.places[1:])])
            )
        elif event.kind in (Kind.ARRIVED, Kind.REMOVED):
            shown = min(1, progress * 2) if event.kind is Kind.ARRIVED else 1 - progress
            actor = actor._replace(opacity=round(shown * 5) * 51)
        return [*others, actor]

    def _overlay(self) -> Overlay:
        event, progress = self.events[0], self._progress
        if event.kind is Kind.ATTACKED:
            start, end = (self._point_of(event, index) for index in (0, -1))
            if progress < _FLIGHT_OF_SHOT:
                return Overlay(shot=Shot(start, end, progress / _FLIGHT_OF_SHOT))
            flash = (progress - _FLIGHT_OF_SHOT) / _FLASH
            return Overlay(shot=Shot(start, end, 1), burst=(end, flash) if flash < 1 else None)
        marked = event.kind in (Kind.CONTROL, Kind.HARMED, Kind.REMARK)
        return Overlay(pointed_out=event.places[-1:] if marked else ())

    def _point_of(self, event: Event, index: int) -> Point:
        """Where the event's first or last piece is drawn, if it is at the event's place."""
        for stand in stands_of(self._grid, self._pieces.values()):
            if (stand.piece.id, stand.piece.place) == (event.pieces[index], event.places[index]):
                return stand.at
        return self._grid.centre(event.places[index])

    def _along(self, points: list[Point]) -> Point:
        leg, part = divmod(eased(self._progress) * (len(points) - 1), 1)
        (x, y), (x2, y2) = points[int(leg)], points[min(int(leg) + 1, len(points) - 1)]
        return x + (x2 - x) * part, y + (y2 - y) * part

    def _begin(self, event: Event) -> None:
        if not event.pieces:
            return
        number = event.pieces[0]
        if event.kind is Kind.ARRIVED:
            self._pieces[number] = structs.replace(self._as_now(number), place=event.places[0])
        elif event.kind in (Kind.HARMED, Kind.STATUS) and (piece := self._pieces.get(number)):
            self._pieces[number] = structs.replace(piece, marks=self._as_now(number).marks)

    def _end(self, event: Event) -> None:
        piece = self._pieces.get(event.pieces[0]) if event.pieces else None
        if piece and event.kind is Kind.MOVED:
            self._pieces[piece.id] = structs.replace(piece, place=event.places[-1])
        elif piece and event.kind is Kind.REMOVED:
            del self._pieces[piece.id]
