"""Labelled polygons that cover the plane, indexed for cutting many short lines.

Clipping one line with shapely costs more than a whole move may, so borders are kept by grid cell.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import Generic, TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import Point, between, edges

Label = TypeVar("Label")
Cell = tuple[int, int]

_FINE = 0.25
"""The side of the cells by which points are looked up."""
_FINE_IN_CELL = 8
_CELL = _FINE * _FINE_IN_CELL
_MIDDLES = (np.indices((_FINE_IN_CELL, _FINE_IN_CELL)).reshape(2, -1) + 0.5) * _FINE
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
        self._plain: dict[Cell, Label] = {}
        """The label of each cell that no border crosses, once asked for."""
        self._fine: dict[Cell, list[Label]] = {}
        """For each other cell, those at the middles of its fine cells."""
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
        (x, y), dx, dy = start, (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
        cells = [(int((x + dx * n) // _FINE), int((y + dy * n) // _FINE)) for n in range(steps)]
        cells.append((int(end[0] // _FINE), int(end[1] // _FINE)))
        crossed = set(cells)
        for (column, row), (next_column, next_row) in pairwise(cells):
            crossed.add((column, next_row))
            crossed.add((next_column, row))
        self._mixed |= crossed
        border = *start, end[0] - start[0], end[1] - start[1]
        for cell in {(column // _FINE_IN_CELL, row // _FINE_IN_CELL) for column, row in crossed}:
            self._borders.setdefault(cell, []).append(border)

    def at(self, point: Point) -> Label:
        x, y = point
        cell = int(x // _CELL), int(y // _CELL)
        if cell not in self._patches:
            return self._elsewhere
        if cell not in self._borders:
            if cell not in self._plain:
                self._plain[cell] = self._look_up(cell, point)
            return self._plain[cell]
        fine = int(x // _FINE), int(y // _FINE)
        if fine in self._mixed:
            if point not in self._near_borders:
                if len(self._near_borders) > _MOST_REMEMBERED:
                    self._near_borders.clear()
                self._near_borders[point] = self._look_up(cell, point)
            return self._near_borders[point]
        labels = self._fine.get(cell) or self._survey(cell)
        return labels[fine[0] % _FINE_IN_CELL * _FINE_IN_CELL + fine[1] % _FINE_IN_CELL]

    def _look_up(self, cell: Cell, point: Point) -> Label:
        for label, shape in self._patches[cell]:
            if shapely.intersects_xy(shape, *point):
                return label
        return self._elsewhere

    def _survey(self, cell: Cell) -> list[Label]:
        """All of a cell's fine cells at once, which takes little longer than one."""
        xs, ys = _MIDDLES[0] + cell[0] * _CELL, _MIDDLES[1] + cell[1] * _CELL
        labels = [self._elsewhere] * _FINE_IN_CELL**2
        for label, shape in reversed(self._patches[cell]):
            for index in shapely.intersects_xy(shape, xs, ys).nonzero()[0].tolist():
                labels[index] = label
        self._fine[cell] = labels
        return labels

    def split(self, start: Point, end: Point) -> list[tuple[Label, float, float]]:
        """Each stretch of one label, with the fractions of the line at which it starts and ends."""
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        cuts = {0.0, 1.0}
        for borders in filter(None, map(self._borders.get, _cells(start, end, _CELL))):
            for border_x, border_y, border_dx, border_dy in borders:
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


def _cells(one: Point, other: Point, side: float) -> Iterator[Cell]:
    """Those under the box with these corners."""
    left, right = int(one[0] // side), int(other[0] // side)
    top, bottom = int(one[1] // side), int(other[1] // side)
    rows = range(top, bottom + 1) if top <= bottom else range(bottom, top + 1)
    columns = range(left, right + 1) if left <= right else range(right, left + 1)
    return product(columns, rows)
