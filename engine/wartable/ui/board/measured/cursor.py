"""The keyboard's cursor on a measured table: a point, in inches."""

import math
from collections.abc import Iterator, Sequence

import shapely

from wartable.core.guide import Guide
from wartable.core.shapes import Region, Ring
from wartable.core.tabletop import Point
from wartable.ui.board.cursor import Cursor
from wartable.ui.board.measured import models
from wartable.ui.board.measured.models import Stand, stands_of
from wartable.ui.board.measured.view import TableView, middle_of
from wartable.ui.board.reticle import Reticle
from wartable.ui.kit.bearings import Way

_STEP, _FINE_STEP = 1.0, 0.1
_ON_A_BASE = (0, 0), (0.45, 0), (-0.45, 0), (0, 0.45), (0, -0.45)
"""Where to look for a part of a model that no rider covers, in its lengths and widths."""


class TableCursor(Cursor[Point]):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._board = view

    def point_of(self, stop: Point) -> Point:
        return self._board.camera.to_window(stop)

    def reticle(self, stop: Point) -> Reticle:
        return Reticle(self.point_of(stop))

    def _stepped(self, stop: Point, way: Way, fine: bool, guide: Guide) -> Point:
        """It may go past an edge, as an aircraft does, but only as far as the view shows."""
        camera, length = self._board.camera, _FINE_STEP if fine else _STEP
        across, down = models.turned(way, -camera.degrees)
        x, y = round(stop[0] + across * length, 2), round(stop[1] + down * length, 2)
        is_on_table = 0 <= x <= camera.size[0] and 0 <= y <= camera.size[1]
        return (x, y) if is_on_table or self._shows((x, y)) else stop

    def _on_model(self, stand: Stand) -> Point:
        board, model = self._board, stand.model
        for along, across in _ON_A_BASE:
            offset = along * (model.length or model.width), across * model.width
            x, y = models.turned(offset, model.facing)
            at = model.at[0] + x, model.at[1] + y
            if (top := board.stand_at(self.point_of(at))) is None or top.model.id == model.id:
                return at
        return model.at

    def _on_piece(self, piece: int, nearest: Point | None = None) -> Point | None:
        """On the model that is `nearest` to a point, or else to the unit's middle."""
        if not (stands := [stand for stand in self._board.stands if stand.piece.id == piece]):
            return None
        to = nearest or middle_of([stand.model.at for stand in stands])
        return self._on_model(min(stands, key=lambda stand: math.dist(stand.model.at, to)))

    def _near(self, point: Point, guide: Guide) -> Point:
        x, y = self._board.camera.to_board(point)
        return round(x), round(y)

    def _on_pieces(self, pieces: Sequence[int], start: Point | None) -> list[Point]:
        stops = [stop for piece in pieces if (stop := self._on_piece(piece, start))]
        return sorted(stops, key=lambda stop: math.dist(stop, start)) if start else stops

    def _lit(self, guide: Guide) -> list[Point]:
        board, chosen = self._board, guide.draft.piece
        start = None if chosen is None else board.spot_of(chosen)
        if guide.ghosts:
            return [ghost.model.at for ghost in stands_of(guide.ghosts)]
        lit = [self._on_model(stand) for stand in board.stands if stand.model.id in guide.models]
        lit += [*self._on_pieces(guide.targets, start), *_in_lit_ground(guide)]
        everybody = list(dict.fromkeys(stand.piece.id for stand in board.stands))
        lit += self._on_pieces(guide.ready, None)
        return list(dict.fromkeys(lit)) or self._on_pieces(everybody, None)


def _in_lit_ground(guide: Guide) -> Iterator[Point]:
    for shape in guide.shapes:
        if isinstance(shape, Ring) and shape.ink == "legal":
            yield shape.centre[0], shape.centre[1] + shape.radius * 0.8
        elif isinstance(shape, Region) and shape.ink == "legal":
            for outline, *holes in (rings for rings in shape.polygons if rings and rings[0]):
                inside = shapely.Polygon(outline, holes).representative_point()
                yield round(inside.x, 1), round(inside.y, 1)
