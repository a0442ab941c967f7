"""Finds the place in a space where a block of counters strays least and hides least."""

from collections.abc import Sequence
from functools import cache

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
_STRAYING, _ON_LETTERS, _ON_COUNTERS = 14, 14, 60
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
        self._sizes = np.bincount(self._owners.ravel() + 1, minlength=len(board.spaces) + 1)

    def size_of(self, place: Place) -> int:
        return int(self._sizes[place + 1])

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
