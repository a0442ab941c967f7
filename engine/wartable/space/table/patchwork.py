"""Labelled polygons that cover the plane, indexed for cutting many short lines.

Clipping one line with shapely costs more than a whole move may, so borders are indexed here.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Generic, TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.space.table.boxes import Box, Boxes, places
from wartable.space.table.measures import Point, between, edges

Label = TypeVar("Label")
_Border = tuple[float, float, float, float]
"""Its start, and how far it goes across and down."""
_Edge = tuple[float, float, float, float]
"""Its top and its bottom, and then how far across each of those ends is."""

_ROW = 0.5
"""The height of the rows by which points are looked up."""
_HAIR = 1e-9
_MOST_REMEMBERED = 5000


class Patchwork(Generic[Label]):
    def __init__(self, patches: Sequence[tuple[Label, BaseGeometry]], elsewhere: Label) -> None:
        """Where patches overlap, the first counts. A border belongs to its patch."""
        self._elsewhere = elsewhere
        self._borders: list[_Border] = []
        self._among: dict[int, list[_Border]] = {}
        """By their bits in the index."""
        self._rows: dict[float, list[tuple[float, float, list[_Edge], Label, BaseGeometry]]] = {}
        """The patches in each row, with how far left and right they go in it."""
        for label, shape in patches:
            if not shape.is_empty:
                self._add(label, shape)
        boxes = [_box(border) for border in self._borders]
        lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
        self._index = Boxes((min(lefts), min(tops), max(rights), max(bottoms)), boxes)

    def _add(self, label: Label, shape: BaseGeometry) -> None:
        shapely.prepare(shape)
        rows: dict[int, list[_Edge]] = {}
        for (x, y), (to_x, to_y) in edges(shape):
            edge = (y, to_y, x, to_x) if (y, x) < (to_y, to_x) else (to_y, y, to_x, x)
            self._borders.append((x, y, to_x - x, to_y - y))
            for row in range(int(edge[0] // _ROW), int(edge[1] // _ROW) + 1):
                rows.setdefault(row, []).append(edge)
        for row, found in rows.items():
            xs = [x for edge in found for x in edge[2:]]
            self._rows.setdefault(row, []).append((min(xs), max(xs), found, label, shape))

    def at(self, point: Point) -> Label:
        x, y = point
        for left, right, found, label, shape in self._rows.get(y // _ROW, ()):
            if left <= x <= right:
                inside = False  # It changes at each edge to the left of the point.
                for top, bottom, top_x, bottom_x in found:
                    if top <= y <= bottom:
                        if top == bottom:
                            if top_x <= x <= bottom_x:
                                return label
                            continue
                        off = x - top_x - (bottom_x - top_x) * (y - top) / (bottom - top)
                        if off > _HAIR:
                            inside ^= y < bottom
                        elif off >= -_HAIR:  # Too close for floats to tell.
                            inside = bool(shapely.intersects_xy(shape, x, y))
                            break
                if inside:
                    return label
        return self._elsewhere

    def _borders_near(self, start: Point, end: Point) -> list[_Border]:
        (left, top), (right, bottom) = start, end
        if left > right:
            left, right = right, left
        if top > bottom:
            top, bottom = bottom, top
        near = self._index.near(left, top, right, bottom)
        if (borders := self._among.get(near)) is None:
            if len(self._among) > _MOST_REMEMBERED:
                self._among.clear()
            borders = self._among[near] = [self._borders[place] for place in places(near)]
        return borders

    def split(self, start: Point, end: Point) -> list[tuple[Label, float, float]]:
        """Each stretch of one label, with the fractions of the line at which it starts and ends."""
        x, y = start
        dx, dy = end[0] - x, end[1] - y
        cuts = []
        for border_x, border_y, border_dx, border_dy in self._borders_near(start, end):
            if across := dx * border_dy - dy * border_dx:
                to_x, to_y = border_x - x, border_y - y
                if -_HAIR <= (to_x * dy - to_y * dx) / across <= 1 + _HAIR:
                    fraction = (to_x * border_dy - to_y * border_dx) / across
                    if _HAIR < fraction < 1 - _HAIR:
                        cuts.append(fraction)
        if not cuts:
            return [(self.at((x + dx * 0.5, y + dy * 0.5)), 0.0, 1.0)]
        stretches: list[tuple[Label, float, float]] = []
        for begins, ends in pairwise(sorted([0.0, *cuts, 1.0])):
            if ends - begins < _HAIR / 2:
                continue
            label = self.at(between(start, end, (begins + ends) / 2))
            if stretches and stretches[-1][0] == label:
                stretches[-1] = label, stretches[-1][1], ends
            else:
                stretches.append((label, stretches[-1][2] if stretches else 0.0, ends))
        return stretches


def _box(border: _Border) -> Box:
    x, y, dx, dy = border
    left, top = min(x, x + dx) - _HAIR, min(y, y + dy) - _HAIR
    return left, top, left + abs(dx) + 2 * _HAIR, top + abs(dy) + 2 * _HAIR
