"""The keyboard's cursor on a map of areas: on a space, one of its stacks, or an arrow into it."""

import math
from typing import NamedTuple

from pygame import Rect

from wartable.core.events import Place
from wartable.core.guide import Guide
from wartable.core.tabletop import Point
from wartable.ui.board.areas.view import AreaView
from wartable.ui.board.cursor import Cursor
from wartable.ui.board.reticle import Reticle
from wartable.ui.kit.bearings import Way, next_towards

_GRAIN = 100
"""Steps are worked out on the map and not in the window, so that zooming does not change them."""


class Stop(NamedTuple):
    place: Place
    stack: int | None = None
    arrow: int | None = None


class AreaCursor(Cursor[Stop]):
    def __init__(self, view: AreaView) -> None:
        super().__init__(view)
        self._board = view

    def _frame(self, stop: Stop) -> Rect:
        board, stands = self._board, self._board.muster.stands.get(stop.place, ())
        if stop.arrow is not None:
            for arrow, course in board.courses():
                if arrow.id == stop.arrow:
                    spot = Rect(board.muster.tally_of(course), (0, 0)).move(board.camera.origin)
                    return spot.inflate(board.muster.height, board.muster.height)
        for stack, cell in (each for stand in stands for each in board.cells_of(stand)):
            if stack.id == stop.stack:
                return cell
        counters = [board.rect_of(stand) for stand in stands if stand.pin is None]
        return counters[0].unionall(counters) if counters else board.rect_of_place(stop.place)

    def point_of(self, stop: Stop) -> Point:
        return self._frame(stop).center

    def reticle(self, stop: Stop) -> Reticle:
        frame = self._frame(stop)
        return Reticle(frame.center, frame)

    def _arrows(self, guide: Guide) -> list[Stop]:
        usable = guide.arrows if guide.draft.piece is None else ()
        return [Stop(a.path[-1], arrow=a.id) for a in self._board.arrows if a.id in usable]

    def _stepped(self, stop: Stop, way: Way, fine: bool, guide: Guide) -> Stop:
        board, place = self._board, stop.place
        if fine:
            stands = board.muster.stands.get(place, ())
            ring = [Stop(place), *(Stop(place, each.id) for s in stands for each in s.stacks)]
            ring += [arrow for arrow in self._arrows(guide) if arrow.place == place]
            return ring[((ring.index(stop) if stop in ring else 0) + sum(way)) % len(ring)]
        anchors = (space.anchor for space in board.board.map.spaces)
        dots = [Rect(x * _GRAIN, y * _GRAIN, 1, 1) for x, y in anchors]
        here = dots[place]

        def is_ahead(dot: Rect) -> bool:
            across, down = dot.x - here.x, dot.y - here.y
            return across * way[0] + down * way[1] > abs(across * way[1] + down * way[0]) / 2

        ahead = next_towards(here, way, ((n, dot) for n, dot in enumerate(dots) if is_ahead(dot)))
        return stop if ahead is None else Stop(ahead)

    def _on_piece(self, piece: int) -> Stop | None:
        return Stop(stand.place, piece) if (stand := self._board.stand_of(piece)) else None

    def _near(self, point: Point, guide: Guide) -> Stop:
        board, at = self._board, self._board.camera.to_board(point)
        places = range(len(board.board.map.spaces))
        return Stop(min(places, key=lambda place: math.dist(board.anchor(place), at)))

    def _lit(self, guide: Guide) -> list[Stop]:
        board = self._board
        home = None if guide.draft.piece is None else self._on_piece(guide.draft.piece)
        if home and guide.lit:
            start = board.anchor(home.place)
            return list(
                map(Stop, sorted(guide.lit, key=lambda p: math.dist(board.anchor(p), start)))
            )
        armies = [stop.place for stop in map(self._on_piece, guide.ready) if stop]
        places = dict.fromkeys(guide.lit or armies)
        return [*map(Stop, places), *self._arrows(guide)] or list(map(Stop, board.contents))
