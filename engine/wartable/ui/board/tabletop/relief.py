"""A table's contours as grids of distances, from which sharp edges can be drawn at any zoom."""

import math
from functools import lru_cache

import numpy as np

from wartable.core.tabletop import Area, Point, Tabletop
from wartable.ui.board.tabletop.fields import Field, Pixels, eased, ramp
from wartable.ui.frames import give_way

REACH = 5.0
"""Distances are known up to this many inches from an edge."""
_CELLS_PER_INCH = 6
_BORDER = 2
"""Inches of grid beyond the table, so that no sample on it wraps round."""
_SHADOW_CELLS = 3


class Relief:
    def __init__(self, table: Tabletop) -> None:
        contours = [area for area in table.areas if area.kind == "contour"]
        self.heights = sorted({contour.height for contour in contours})
        self._xs, self._ys = (
            np.arange(math.ceil(side + 2 * _BORDER) * _CELLS_PER_INCH, dtype=np.float32)
            / _CELLS_PER_INCH
            - _BORDER
            for side in (table.width, table.depth)
        )
        self._inland = [
            self._signed_distances([contour for contour in contours if contour.height == height])
            for height in self.heights
        ]
        self._skyline = np.zeros((len(self._ys), len(self._xs)), np.float32)
        self._slope = self._skyline.copy()
        for inland in self._inland:
            self._skyline += eased(ramp(inland, -0.45, 0.6))
            self._slope += ramp(inland, -REACH, 0) ** 1.5

    def inland(self, level: int, pixels: Pixels) -> Field:
        """Inches inside the contours of a level (0 is the lowest); negative outside them."""
        return _sample(self._inland[level], pixels)

    def span(self, level: int, pixels: Pixels) -> tuple[float, float]:
        """Bounds on `inland`, found without sampling."""
        window = self._inland[level][_cells(pixels.ys[0], pixels.ys[-1], 0.5)]
        window = window[:, _cells(pixels.xs[0], pixels.xs[-1], 0.5)]
        return (float(window.min()), float(window.max())) if window.size else (-REACH, -REACH)

    def skyline(self, pixels: Pixels) -> Field:
        """The number of levels, softly, a little way towards the light. Lower ground is shaded."""
        return _sample(self._skyline, pixels, -_SHADOW_CELLS)

    def slope(self, pixels: Pixels) -> Field:
        """The number of levels, with each step spread over the ground below it."""
        return _sample(self._slope, pixels)

    def _signed_distances(self, contours: list[Area]) -> Field:
        nearest = np.full((len(self._ys), len(self._xs)), REACH**2, np.float32)
        inside = np.zeros(nearest.shape, np.bool_)
        for contour in contours:
            crossings = np.zeros(nearest.shape, np.bool_)
            for corner, end in enumerate(contour.outline):
                give_way()
                self._measure(nearest, contour.outline[corner - 1], end)
                (x0, y0), (x1, y1) = contour.outline[corner - 1], end
                rows = np.flatnonzero((self._ys < y0) != (self._ys < y1))
                if len(rows):
                    xs = x0 + (self._ys[rows] - y0) * ((x1 - x0) / (y1 - y0))
                    crossings[rows] ^= self._xs > xs[:, None]
            inside |= crossings
        distances = np.sqrt(nearest)
        return np.where(inside, distances, -distances)

    def _measure(self, nearest: Field, start: Point, end: Point) -> None:
        """Lower the squared distances round one edge."""
        columns, rows = (_cells(min(e), max(e), REACH) for e in zip(start, end, strict=True))
        xs, ys = self._xs[columns] - start[0], self._ys[rows, None] - start[1]
        dx, dy = end[0] - start[0], end[1] - start[1]
        along = ((xs * dx + ys * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        window = nearest[rows, columns]
        np.minimum(window, (xs - along * dx) ** 2 + (ys - along * dy) ** 2, out=window)


def _cells(low: float, high: float, margin: float) -> slice:
    ends = low - margin + _BORDER, high + margin + _BORDER
    return slice(*(max(0, math.ceil(end * _CELLS_PER_INCH)) for end in ends))


def _sample(grid: Field, pixels: Pixels, shift: float = 0) -> Field:
    """Beyond the grid its rim goes on for ever."""
    depth, width = ((cells - 3) / _CELLS_PER_INCH - _BORDER for cells in grid.shape)
    xs, ys = pixels.xs.clip(1 - _BORDER, width), pixels.ys.clip(1 - _BORDER, depth)
    return Pixels(xs, ys, pixels.zoom).sample(
        grid, _CELLS_PER_INCH, _BORDER * _CELLS_PER_INCH + shift
    )


@lru_cache(maxsize=2)
def relief_of(table: Tabletop) -> Relief:
    """Shared by the painters of each state of the tide."""
    return Relief(table)
