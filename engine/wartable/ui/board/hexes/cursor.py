"""The keyboard's cursor on hexes: on a hex's ground, or on one of its counters."""

import math
from typing import NamedTuple

from wartable.core.events import Place
from wartable.core.guide import Guide
from wartable.core.tabletop import Point
from wartable.ui.board.cursor import Cursor
from wartable.ui.board.hexes.view import HexView, Stand
from wartable.ui.board.reticle import Reticle
from wartable.ui.kit.bearings import Way

_BARE = 0.48
"""So far below a hex's middle no counter lies."""


class Stop(NamedTuple):
    place: Place
    piece: int | None = None


class HexCursor(Cursor[Stop]):
    def __init__(self, view: HexView) -> None:
        super().__init__(view)
        self._board = view

    def _stands_in(self, place: Place) -> list[Stand]:
        return [stand for stand in reversed(self._board.stands) if stand.piece.place == place]

    def _stand(self, stop: Stop) -> Stand | None:
        return next((s for s in self._stands_in(stop.place) if s.piece.id == stop.piece), None)

    def _centre(self, place: Place) -> Point:
        """A set-up may have made the board smaller under the cursor."""
        grid = self._board.grid
        return grid.centre(min(place, len(grid.hexes) - 1))

    def point_of(self, stop: Stop) -> Point:
        stand, (x, y) = self._stand(stop), self._centre(stop.place)
        bare = x, y + _BARE * bool(self._stands_in(stop.place))
        return self._board.camera.to_window(stand.at if stand else bare)

    def reticle(self, stop: Stop) -> Reticle:
        board, stand, point = self._board, self._stand(stop), self.point_of(stop)
        if stand:
            return Reticle(point, board.rect_of(stand))
        corners = board.grid.corners(board.grid.under(self._centre(stop.place)))
        return Reticle(point, outline=[board.camera.to_window(corner) for corner in corners])

    def _entering(self, place: Place, guide: Guide) -> Stop:
        """A target before a lit hex's ground, and that before any other counter."""
        here = [stand.piece.id for stand in self._stands_in(place)]
        wanted = [piece for piece in here if piece in guide.targets]
        if not wanted and place not in guide.lit:
            wanted = [piece for piece in here if piece in guide.ready] or here
        return Stop(place, next(iter(wanted), None))

    def _stepped(self, stop: Stop, way: Way, fine: bool, guide: Guide) -> Stop:
        if fine:
            ring = [*(stand.piece.id for stand in self._stands_in(stop.place)), None]
            now = ring.index(stop.piece) if stop.piece in ring else -1
            return Stop(stop.place, ring[(now + sum(way)) % len(ring)])
        board = self._board.board
        row, column = divmod(stop.place, board.columns)
        column = min(board.columns - 1, max(0, column + way[0]))
        row = min(board.rows - 1, max(0, row + way[1]))
        return self._entering(self._board.grid.at(column, row), guide)

    def _on_piece(self, piece: int) -> Stop | None:
        stands = self._board.stands
        return next((Stop(s.piece.place, piece) for s in stands if s.piece.id == piece), None)

    def _near(self, point: Point, guide: Guide) -> Stop:
        at, grid = self._board.camera.to_board(point), self._board.grid
        return self._entering(min(grid.hexes, key=lambda h: math.dist(grid.centre(h), at)), guide)

    def _lit(self, guide: Guide) -> list[Stop]:
        chosen = None if guide.draft.piece is None else self._board.spot_of(guide.draft.piece)

        def distance(stop: Stop) -> float:
            return round(math.dist(self._centre(stop.place), chosen), 3) if chosen else 0

        targets = sorted(filter(None, map(self._on_piece, guide.targets)), key=distance)
        lit = targets + sorted(map(Stop, sorted(guide.lit)), key=distance)
        pieces = guide.ready or [stand.piece.id for stand in self._board.stands]
        return lit or list(filter(None, map(self._on_piece, pieces)))
