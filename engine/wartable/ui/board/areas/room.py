"""The room within spaces: where a block of counters hides least, and where routes pass."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from wartable.core.areamap import AreaMap, Point
from wartable.core.events import Place

_CELLS = 4
"""To a unit of the map."""
_REACH = 5
"""Units from its anchor beyond which nothing of a space stands."""
_MOST_TRIED = 220
_STRAYING, _ON_LETTERS, _ON_COUNTERS = 14, 30, 90
"""What it costs to lie wholly there, in units of distance from the anchor."""

Grid = NDArray[np.float64]


def _owners(board: AreaMap) -> NDArray[np.int64]:
    """For each cell, the number of its space, or -1."""
    picture = Surface((int(board.width * _CELLS) + 1, int(board.height * _CELLS) + 1), 0, 32)
    numbered = sorted(enumerate(board.spaces, 1), key=lambda each: each[1].kind != "sea")
    outlines = [(n, outline) for n, space in numbered for outline in space.outlines]
    outlines += [(0, f.points) for f in board.features if f.kind in ("shore", "cartouche")]
    for number, outline in outlines:
        pygame.draw.polygon(picture, number, (np.array(outline) * _CELLS).tolist())
    return (pygame.surfarray.array2d(picture).astype(np.int64) & 0xFFFFFF) - 1


def _covered(xs: Grid, ys: Grid, size: Point, rects: Sequence[Rect]) -> Grid | float:
    """The share of a block with its middle at each point that lies on the rectangles."""
    if not rects:
        return 0.0
    left, top, width, height = np.array([tuple(rect) for rect in rects], np.float64).T[:, :, None]
    across = np.minimum(xs + size[0] / 2, left + width) - np.maximum(xs - size[0] / 2, left)
    down = np.minimum(ys + size[1] / 2, top + height) - np.maximum(ys - size[1] / 2, top)
    share: Grid = (np.maximum(across, 0) * np.maximum(down, 0)).sum(axis=0) / (size[0] * size[1])
    return share


class Room:
    def __init__(self, board: AreaMap) -> None:
        self._board = board
        self._owners = _owners(board)
        self._survey = cache(self._surveyed)
        self.stops = lru_cache(maxsize=256)(self._stops)
        self._inland = cache(self._inner_cells)
        self._sizes = np.bincount(self._owners.ravel() + 1, minlength=len(board.spaces) + 1)

    def size_of(self, place: Place) -> int:
        return int(self._sizes[place + 1])

    def holds(self, place: Place, point: Point) -> bool:
        x, y = (int(n * _CELLS) for n in point)
        return place in self._owners[x : x + 1, y : y + 1]

    def _stops(self, path: tuple[Place, ...]) -> tuple[Point, ...]:
        """From anchor to anchor, passing through each space between with the least detour."""
        stops = np.array([self._board.spaces[place].anchor for place in path])
        for _ in range(2):
            for n, place in enumerate(path[1:-1], 1):
                if len(cells := self._inland(place)):
                    detour = ((cells - stops[n - 1]) ** 2 + (cells - stops[n + 1]) ** 2).sum(axis=1)
                    stops[n] = cells[detour.argmin()]
        return tuple((x, y) for x, y in stops.tolist())

    def _inner_cells(self, place: Place) -> Grid:
        """The middles of those that keep away from its border, in map units."""
        own = self._owners == place
        for axis, by in (0, 3), (0, -3), (1, 3), (1, -3):
            inner = own & np.roll(own, by, axis)
            own = inner if inner.any() else own
        return (np.argwhere(own) + 0.5) / _CELLS

    def _surveyed(self, place: Place) -> tuple[Grid, Grid, Grid, Grid]:
        """The cells worth trying, their distance from the anchor, and a summed-area table."""
        x, y = (n * _CELLS for n in self._board.spaces[place].anchor)
        reach = 2 * _REACH * _CELLS
        left, top = max(0, int(x) - reach), max(0, int(y) - reach)
        own = self._owners[left : int(x) + reach, top : int(y) + reach] == place
        sums = np.pad(own.cumsum(0).cumsum(1), ((1, 0), (1, 0))).astype(np.float64)
        xs, ys = np.indices(own.shape).reshape(2, -1) + 0.5
        away = np.hypot(xs + left - x, ys + top - y) / _CELLS
        # A small island has too few cells of its own, so those round it count too.
        order = np.argsort(away + _REACH * ~own.ravel(), kind="stable")[: 2 * _MOST_TRIED]
        order = np.concatenate([order[: _MOST_TRIED // 2], order[_MOST_TRIED // 2 :: 3]])
        return np.stack([xs[order], ys[order]]), np.array([[left], [top]]), away[order], sums

    def best(
        self, place: Place, size: Point, zoom: float, letters: list[Rect], counters: list[Rect]
    ) -> tuple[Rect, float]:
        """Where a block goes, in pixels from the map's corner, and what it costs to put it there
        other than distance. `letters` and `counters` are to be kept clear."""
        cells, corner, away, sums = self._survey(place)
        half = np.array([[size[0]], [size[1]]]) * (_CELLS / zoom / 2)
        limit = np.array(sums.shape)[:, None] - 1
        (x0, y0), (x1, y1) = (
            np.minimum(np.maximum(edge, 0), limit).astype(np.intp)
            for edge in (cells - half + 0.5, cells + half + 0.5)
        )
        inside = sums[x1, y1] - sums[x0, y1] - sums[x1, y0] + sums[x0, y0]
        cost = _STRAYING * (1 - inside / np.maximum(1, (x1 - x0) * (y1 - y0)))
        xs, ys = (cells + corner) * (zoom / _CELLS)
        near = Rect(xs.min(), ys.min(), np.ptp(xs), np.ptp(ys)).inflate(size)
        for rects, price in (letters, _ON_LETTERS), (counters, _ON_COUNTERS):
            cost += price * _covered(xs, ys, size, [rects[n] for n in near.collidelistall(rects)])
        best = int((cost + away).argmin())
        return Rect((0, 0), size).move_to(center=(xs[best], ys[best])), float(cost[best])
