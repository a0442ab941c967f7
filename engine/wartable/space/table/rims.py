"""How a straight line lies to a shape.

Most lines miss a circle round the shape, or cut one within it. For the rest, making a line for
shapely takes longer than walking round a small outline, so shapely is asked only about a long
outline, or a line that comes too close to a corner for floats to tell.
"""

import math
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import Point

_MOST_CORNERS = 32
_CLOSE = 1e-5
_CLOSE_SQUARED = _CLOSE * _CLOSE


class Rim:
    def __init__(self, shape: BaseGeometry) -> None:
        shapely.prepare(shape)
        self.shape = shape
        left, top, right, bottom = self.bounds = shape.bounds
        self._middle = (left + right) / 2, (top + bottom) / 2
        corners, middle = shapely.get_coordinates(shape).tolist(), shapely.Point(self._middle)
        self._outer = max(math.dist(self._middle, corner) for corner in corners) + _CLOSE
        self._inner = shape.boundary.distance(middle) - _CLOSE if shape.contains(middle) else 0.0
        self._ring = [complex(x, y) for x, y in corners] if len(corners) <= _MOST_CORNERS else []
        if self._ring and self._ring[0] in self._ring[1:-1]:
            self._ring = []  # It has holes, or several parts.

    def meets(self, one: Point, other: Point) -> bool:
        (x, y), (middle_x, middle_y) = one, self._middle
        dx, dy, to_x, to_y = other[0] - x, other[1] - y, middle_x - x, middle_y - y
        along = (to_x * dx + to_y * dy) / (dx * dx + dy * dy or 1.0)
        along = 0.0 if along < 0.0 else 1.0 if along > 1.0 else along
        apart = math.hypot(to_x - along * dx, to_y - along * dy)
        if not self._inner <= apart <= self._outer:
            return apart < self._inner
        if (cuts := self._cuts(one, other)) is None:
            return self.shape.intersects(line_between(one, other))
        if len(cuts) == 2:
            return cuts[0] < 1.0 and cuts[1] > 0.0
        return any(cuts[n] < 1 and cuts[n + 1] > 0 for n in range(0, len(cuts), 2))

    def shows(self, one: Point, other: Point, depth: float) -> bool:
        """Whether it holds an end of the line, and no more of the line than `depth`."""
        if min(math.dist(one, self._middle), math.dist(other, self._middle)) > self._outer:
            return False
        if (cuts := self._cuts(one, other)) is not None:
            spans = list(zip(cuts[::2], cuts[1::2], strict=True))
            if not any(enters < 0 < leaves or enters < 1 < leaves for enters, leaves in spans):
                return False
            share = sum([max(0, min(1, leaves) - max(0, enters)) for enters, leaves in spans])
            if abs(spare := depth - share * math.dist(one, other)) > _CLOSE:
                return spare > 0
        shape = self.shape
        if not (shapely.intersects_xy(shape, *one) or shapely.intersects_xy(shape, *other)):
            return False
        return (
            math.dist(one, other) <= depth
            or shape.intersection(line_between(one, other)).length <= depth
        )

    def _cuts(self, one: Point, other: Point) -> list[float] | None:
        """Where the endless line enters and leaves, with `one` at 0 and `other` at 1."""
        if not self._ring or one == other:
            return None
        start = complex(*one)
        scale = 1 / (complex(*other) - start)  # It lays the line along the real axis.
        cuts = []
        for a, b in pairwise([(corner - start) * scale for corner in self._ring]):
            if a.imag * b.imag < _CLOSE_SQUARED:
                if abs(a.imag) < _CLOSE or abs(b.imag) < _CLOSE:
                    return None
                cut = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
                if abs(cut) < _CLOSE or abs(cut - 1) < _CLOSE:
                    return None
                cuts.append(cut)
        cuts.sort()
        return cuts


def line_between(one: Point, other: Point) -> BaseGeometry:
    """The same line whichever end comes first, so that not even rounding can tell them apart."""
    line: BaseGeometry = shapely.linestrings((one, other) if one < other else (other, one))
    return line
