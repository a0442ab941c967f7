"""The room within spaces: where a counter hides least, and where routes pass."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from wartable.core.areamap import AreaMap, Point
from wartable.core.events import Place

_CELLS = 4
"""To a unit of the map."""
REACH = 8
"""Units from its anchor beyond which nothing of a space stands."""
_ABROAD, _AMONG_OTHERS, _OFF_THE_MAP, _ON_LETTERS = 14, 22, 400, 65
"""What it costs to lie wholly there, in units of distance from the anchor."""
TOUCHING, _ON_COUNTERS = 100, 400
"""What it costs to overlap another counter at all, and wholly."""
_MOST_PINS = 150
_AT_HOME = 0.3
"""The least share of a counter that lies in its own space, if it is to need no line."""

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


def _covered(xs: Grid, ys: Grid, size: Point, rects: Grid) -> Grid:
    """The share of a block with its corner at each x and y that lies on the rectangles."""
    left, top, width, height = rects.T[:, :, None]
    across = np.minimum(xs + size[0], left + width) - np.maximum(xs, left)
    down = np.minimum(ys + size[1], top + height) - np.maximum(ys, top)
    share: Grid = np.maximum(across, 0).T @ np.maximum(down, 0) / (size[0] * size[1])
    return share


@cache
def _away(edge: int) -> Grid:
    steps = np.arange(-edge, edge + 1)
    return np.hypot(steps[:, None], steps) / _CELLS


def _among(rects: Sequence[Rect], near: Rect) -> Grid:
    found = chain.from_iterable(rects[n] for n in near.collidelistall(rects))
    return np.fromiter(found, float).reshape(-1, 4)


def _hidden(points: Grid, rects: Grid) -> NDArray[np.int64]:
    """How many of the rectangles lie on each point."""
    offsets = points - rects[:, None, :2]
    count: NDArray[np.int64] = ((offsets >= 0) & (offsets <= rects[:, None, 2:])).all(2).sum(0)
    return count


class Site(NamedTuple):
    """The ground about a space's anchor, as one counter finds it."""

    xs: Grid
    ys: Grid
    """The middles to try, in pixels from the map's corner."""
    away: Grid
    """Of each from the anchor, in units."""
    sums: Grid
    """A summed-area table of what each cell costs, over twice the width of the middles."""
    letters: Sequence[Rect]
    counters: Sequence[Rect]
    zoom: float

    def best(self, size: tuple[int, int]) -> tuple[Rect, float]:
        """Where a counter goes, in pixels from the map's corner, and what that costs."""
        edge, count = len(self.xs) // 2, len(self.xs)
        x, y = (min(edge, int(length * _CELLS / self.zoom / 2)) for length in size)
        strips = self.sums[edge + x + 1 :][:count] - self.sums[edge - x :][:count]
        ground = strips[:, edge + y + 1 :][:, :count] - strips[:, edge - y :][:, :count]
        xs, ys = self.xs - size[0] // 2, self.ys - size[1] // 2
        near = Rect((xs[0], ys[0]), size).union(((xs[-1], ys[-1]), size))
        hidden = _covered(xs, ys, size, _among(self.counters, near))
        cost = self.away + ground / ((2 * x + 1) * (2 * y + 1))
        cost += _ON_LETTERS * _covered(xs, ys, size, _among(self.letters, near))
        cost += _ON_COUNTERS * hidden + TOUCHING * (hidden > 0)
        column, row = divmod(int(cost.argmin()), count)
        return Rect((xs[column], ys[row]), size), float(cost[column, row])


class Room:
    def __init__(self, board: AreaMap) -> None:
        self._board = board
        self._owners = _owners(board)
        self._bordered = np.pad(self._owners, 2 * REACH * _CELLS, constant_values=-2)
        self._is_sea = np.array([space.kind == "sea" for space in board.spaces])
        self.stops = lru_cache(maxsize=256)(self._stops)
        self._inland = cache(self._inner_cells)
        self._sizes = np.bincount(self._owners.ravel() + 1, minlength=len(board.spaces) + 1)

    def size_of(self, place: Place) -> int:
        return int(self._sizes[place + 1])

    def _stops(self, path: tuple[Place, ...]) -> tuple[Point, ...]:
        """From anchor to anchor, passing through each space between with the least detour."""
        stops = np.array([self._board.spaces[place].anchor for place in path])
        for _ in range(2):
            for n, place in enumerate(path[1:-1], 1):
                if len(cells := self._inland(place, 3)):
                    detour = ((cells - stops[n - 1]) ** 2 + (cells - stops[n + 1]) ** 2).sum(axis=1)
                    stops[n] = cells[detour.argmin()]
        return tuple((x, y) for x, y in stops.tolist())

    def _inner_cells(self, place: Place, depth: int) -> Grid:
        """The middles of those that keep away from its border, in map units."""
        own = self._owners == place
        for axis, by in (0, depth), (0, -depth), (1, depth), (1, -depth):
            inner = own & np.roll(own, by, axis)
            own = inner if inner.any() else own
        return (np.argwhere(own) + 0.5) / _CELLS

    def site(
        self,
        place: Place,
        zoom: float,
        reach: int,
        occupied: Collection[Place],
        letters: Sequence[Rect],
        counters: Sequence[Rect],
    ) -> Site:
        """`letters` and `counters` are to be kept clear, and empty spaces are better to spill into
        than `occupied` ones."""
        x, y = (int(n * _CELLS) for n in self._board.spaces[place].anchor)
        prices = np.full(len(self._board.spaces) + 2, _ABROAD, float)
        prices[list(occupied)], prices[place], prices[-2] = _AMONG_OTHERS, 0, _OFF_THE_MAP
        edge, unused = reach * _CELLS, (REACH - reach) * _CELLS
        side, steps = 4 * edge + 1, np.arange(-edge, edge + 1)
        owners = self._bordered[x + 2 * unused :, y + 2 * unused :][:side, :side]
        sums = np.zeros((side + 1, side + 1))
        sums[1:, 1:] = prices[owners].cumsum(0).cumsum(1)
        xs, ys = np.round((np.array([[x], [y]]) + 0.5 + steps) * (zoom / _CELLS))
        return Site(xs, ys, _away(edge), sums, letters, counters, zoom)

    def shares(self, rect: Rect, zoom: float) -> Grid:
        """How much of a rectangle of pixels lies in each space."""
        left, top, right, bottom = (
            max(0, round(n * _CELLS / zoom)) for n in (*rect.topleft, *rect.bottomright)
        )
        cells = self._owners[left : max(right, left + 1), top : max(bottom, top + 1)].ravel()
        return np.bincount(cells + 1, minlength=len(self._sizes))[1:] / max(1, cells.size)

    def holds(self, place: Place, rect: Rect, zoom: float) -> bool:
        """Whether a counter there is plainly in the space, and in no other of its kind."""
        shares = self.shares(rect, zoom)
        own, shares[place] = shares[place], 0
        rival = shares[self._is_sea == self._is_sea[place]].max()
        return bool(own >= _AT_HOME and own > 1.5 * rival)

    def pin(
        self,
        place: Place,
        rect: Rect,
        zoom: float,
        letters: Sequence[Rect],
        counters: Sequence[Rect],
    ) -> Point:
        """Where the line from a counter ends: inside its space, near, and in plain sight."""
        cells = self._inland(place, 1)
        if not len(cells):
            return self._board.spaces[place].anchor
        cells = cells[np.hypot(*(cells * zoom - rect.center).T).argsort()[:_MOST_PINS]]
        ends = cells * zoom
        starts = ends.clip(rect.topleft, rect.bottomright)
        near = rect.union(Rect(*ends.min(axis=0), *np.ptp(ends, axis=0)))
        others, own = _among(counters, near), _among([rect], near)
        cost = np.hypot(*(ends - starts).T) / zoom + 0.2 * np.hypot(*(ends - rect.center).T) / zoom
        cost += 2 * _hidden(ends, _among(letters, near)) + 4 * _hidden(ends, own)
        cost += 6 * _hidden(ends, others) + 2 * _hidden((starts + ends) / 2, others)
        x, y = cells[cost.argmin()].tolist()
        return x, y
