"""Labelled polygons that cover the plane, indexed for cutting many short lines.

Clipping one line with shapely costs more than a whole move may, so borders are kept by grid cell.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import Point, between, edges

Label = TypeVar("Label")
Cell = tuple[int, int]

_FINE = 0.25
"""The side of the cells by which points are looked up."""
_FINE_IN_CELL = 8
_CELL = _FINE * _FINE_IN_CELL
_HAIR = 1e-9
_MOST_REMEMBERED = 5000


class Patchwork(Generic[Label]):
    def __init__(self, patches: Sequence[tuple[Label, BaseGeometry]], elsewhere: Label) -> None:
        """Where patches overlap, the first counts. A border belongs to its patch."""
        self._elsewhere = elsewhere
        self._borders: dict[Cell, list[tuple[float, float, float, float]]] = {}
        self._patches: dict[Cell, list[tuple[Label, BaseGeometry]]] = {}
        self._mixed: set[Cell] = set()
        """The fine cells that a border crosses."""
        self._plain: dict[tuple[Cell, Cell | None], Label] = {}
        """The label of each cell or fine cell that no border crosses, once asked for."""
        self._near_borders: dict[Point, Label] = {}
        for label, shape in patches:
            if shape.is_empty:
                continue
            shapely.prepare(shape)
            left, top, right, bottom = shape.bounds
            for cell in _cells((left, top), (right, bottom), _CELL):
                self._patches.setdefault(cell, []).append((label, shape))
            for start, end in edges(shape):
                self._add_border(start, end)

    def _add_border(self, start: Point, end: Point) -> None:
        steps = math.ceil(math.dist(start, end) / _FINE)
        points = [*(between(start, end, taken / steps) for taken in range(steps)), end]
        crossed = {cell for one, other in pairwise(points) for cell in _cells(one, other, _FINE)}
        self._mixed |= crossed
        border = *start, end[0] - start[0], end[1] - start[1]
        for cell in {(column // _FINE_IN_CELL, row // _FINE_IN_CELL) for column, row in crossed}:
            self._borders.setdefault(cell, []).append(border)

    def at(self, point: Point) -> Label:
        x, y = point
        cell = int(x // _CELL), int(y // _CELL)
        if cell not in self._patches:
            return self._elsewhere
        # One look-up serves a whole cell, unless a border crosses it.
        fine = (int(x // _FINE), int(y // _FINE)) if cell in self._borders else None
        if (cell, fine) in self._plain:
            return self._plain[cell, fine]
        if point in self._near_borders:
            return self._near_borders[point]
        holding = (
            name for name, shape in self._patches[cell] if shapely.intersects_xy(shape, x, y)
        )
        found = next(holding, self._elsewhere)
        if fine not in self._mixed:
            self._plain[cell, fine] = found
        else:
            if len(self._near_borders) > _MOST_REMEMBERED:
                self._near_borders.clear()
            self._near_borders[point] = found
        return found

    def split(self, start: Point, end: Point) -> list[tuple[Label, float, float]]:
        """Each stretch of one label, with the fractions of the line at which it starts and ends."""
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        cuts = {0.0, 1.0}
        for cell in _cells(start, end, _CELL):
            for border_x, border_y, border_dx, border_dy in self._borders.get(cell, ()):
                if across := dx * border_dy - dy * border_dx:
                    to_x, to_y = border_x - x, border_y - y
                    if -_HAIR <= (to_x * dy - to_y * dx) / across <= 1 + _HAIR:
                        fraction = (to_x * border_dy - to_y * border_dx) / across
                        if _HAIR < fraction < 1 - _HAIR:
                            cuts.add(fraction)
        if len(cuts) == 2:
            return [(self.at((x + dx / 2, y + dy / 2)), 0.0, 1.0)]
        stretches: list[tuple[Label, float, float]] = []
        for begins, ends in pairwise(sorted(cuts)):
            if ends - begins < _HAIR / 2:
                continue
            label = self.at(between(start, end, (begins + ends) / 2))
            if stretches and stretches[-1][0] == label:
                stretches[-1] = label, stretches[-1][1], ends
            else:
                stretches.append((label, stretches[-1][2] if stretches else 0.0, ends))
        return stretches


def _cells(one: Point, other: Point, side: float) -> list[Cell]:
    """Those under the box with these corners."""
    left, right = int(one[0] // side), int(other[0] // side)
    top, bottom = int(one[1] // side), int(other[1] // side)
    rows = range(top, bottom + 1) if top <= bottom else range(bottom, top + 1)
    columns = range(left, right + 1) if left <= right else range(right, left + 1)
    return [(column, row) for column in columns for row in rows]
