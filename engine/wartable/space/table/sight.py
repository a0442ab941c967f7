"""Who can see whom. Only what is higher than both ends of a line can block it."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import (
    SLACK,
    TOLERANCE,
    Outline,
    Point,
    points_of,
    polygon,
    polygons,
)
from wartable.space.table.rims import Rim, line_between
from wartable.space.table.terrain import Terrain

GRAZE = TOLERANCE / 2
"""A line may cut this deep into anything and not be blocked."""

_MOST_REMEMBERED = 20_000
_STRIP = 6
"""The width of the strips, from top to bottom, by which obstructions are looked up."""


class Blocker(Struct, frozen=True):
    name: str
    outline: tuple[Point, ...]
    height: float
    """Above the highest ground on which it stands."""
    depth: float = 0.0
    """How much of it a line may cross if it holds an end. It is never seen right through."""


class Obstruction(Struct, frozen=True):
    """A contour, a blocker or what lies beyond the table, as sight meets it."""

    name: str
    shape: BaseGeometry
    core: BaseGeometry
    """The shape without the rim that a line may graze."""
    top: float
    depth: float


class _Hindrance(Struct, frozen=True):
    """A screen, or one piece of all that is solid above some level, in an enclosing circle."""

    x: float
    y: float
    radius: float
    core: Rim
    screen: Obstruction | None = None
    whole: Rim | None = None

    def blocks(self, one: Point, other: Point) -> bool:
        if not self.core.meets(one, other):
            return False
        if self.screen is None or self.whole is None:
            return True
        return not self.whole.shows(one, other, self.screen.depth + SLACK)


class Sight:
    """Each end is a point with a `lift` above the ground: a figure's height, or a flyer's."""

    def __init__(
        self, terrain: Terrain, blockers: Sequence[Blocker] = (), table: Outline | None = None
    ) -> None:
        """Give the table's outline if lines must stay inside it."""
        self.terrain = terrain
        found = [_obstruction(c.name, shape, c.height) for c, shape in terrain.contours.items()]
        for blocker in blockers:
            shape = polygon(blocker.outline, blocker.name)
            core = _shrunk(shape)
            if core.is_empty:
                raise ValueError(f"{blocker.name} is too thin to block sight")
            under = (c.height for c, ground in terrain.contours.items() if ground.intersects(core))
            top = max(under, default=0.0) + blocker.height
            found.append(Obstruction(blocker.name, shape, core, top, blocker.depth))
        if table is not None:
            inside = polygon(table, "the table")
            beyond = inside.envelope.buffer(1, join_style="mitre") - inside
            found.append(_obstruction("the table's edge", beyond, math.inf))
        self.obstructions = found
        self._in_strips = lru_cache(maxsize=2048)(self._find_in_strips)
        self._above = lru_cache(maxsize=32)(self._find_above)
        self._height_at = lru_cache(maxsize=1024)(terrain.height_at)
        self._seen: dict[tuple[Point, Point, float, float], bool] = {}
        self._solids = [each for each in found if not each.depth]
        self.screens = [each for each in found if each.depth]
        """What can be seen into."""
        self._tops = sorted({solid.top for solid in self._solids})
        # United before shrinking, so that no line slips between two walls that abut.
        self._unions = [
            _shrunk(shapely.union_all([s.shape for s in self._solids if s.top >= top]))
            for top in self._tops
        ] + [shapely.Polygon()]

    def level(self, point: Point, lift: float = 0.0) -> float:
        """The height of an end above the table. On flooded ground it floats."""
        return max(self._height_at(point), self.terrain.flood or 0.0) + lift

    def solid_above(self, level: float) -> BaseGeometry:
        return self._unions[bisect_right(self._tops, level)]

    def sees(self, one: Point, other: Point, lift: float = 0.0, other_lift: float = 0.0) -> bool:
        key = (one, other, lift, other_lift) if one < other else (other, one, other_lift, lift)
        if (seen := self._seen.get(key)) is None:
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            seen = self._seen[key] = self._sees(*key)
        return seen

    def _sees(self, one: Point, other: Point, lift: float, other_lift: float) -> bool:
        level = max(self.level(one, lift), self.level(other, other_lift))
        return self._first_hindrance(one, other, level) is None

    def _first_hindrance(self, one: Point, other: Point, level: float) -> _Hindrance | None:
        """`one` is the lesser end, so that the answer is the same from both."""
        (x, y), dx, dy = one, other[0] - one[0], other[1] - one[1]
        square = dx * dx + dy * dy or 1.0
        for each in self._in_strips(x // _STRIP, other[0] // _STRIP, level):
            to_x, to_y = each.x - x, each.y - y
            along = (to_x * dx + to_y * dy) / square
            along = 0.0 if along < 0 else 1.0 if along > 1 else along
            apart = math.hypot(to_x - along * dx, to_y - along * dy)
            if apart <= each.radius and each.blocks(one, other):
                return each
        return None

    def _find_in_strips(self, first: float, last: float, level: float) -> list[_Hindrance]:
        left, right = first * _STRIP, (last + 1) * _STRIP
        return [h for h in self._above(level) if left - h.radius <= h.x <= right + h.radius]

    def _find_above(self, level: float) -> list[_Hindrance]:
        """What is high enough to block a line, the solid first."""
        solid = [_Hindrance(*_circle(p), Rim(p)) for p in polygons(self.solid_above(level))]
        return solid + [
            _Hindrance(*_circle(screen.shape), Rim(screen.core), screen, Rim(screen.shape))
            for screen in self.screens
            if screen.top > level
        ]

    def sees_any(self, pairs: Iterable[tuple[Point, Point]]) -> bool:
        return any(self.sees(*pair) for pair in pairs)

    def sees_each(self, pairs: Sequence[tuple[Point, Point]]) -> list[bool]:
        return [self.sees(*pair) for pair in pairs]

    def blocker(
        self, one: Point, other: Point, lift: float = 0.0, other_lift: float = 0.0
    ) -> str | None:
        """The name of what blocks the line, the same from both ends; None if it is clear."""
        level = max(self.level(one, lift), self.level(other, other_lift))
        if (found := self._first_hindrance(min(one, other), max(one, other), level)) is None:
            return None
        if found.screen:
            return found.screen.name
        line = line_between(one, other)
        met = [s for s in self._solids if s.top > level and s.shape.intersects(line)]
        return max(met, key=lambda solid: (solid.core.intersects(line), solid.top)).name


def _circle(shape: BaseGeometry) -> tuple[float, float, float]:
    left, top, right, bottom = shape.bounds
    centre = (left + right) / 2, (top + bottom) / 2
    return *centre, max(math.dist(centre, point) for point in points_of(shape)) + SLACK


def _obstruction(name: str, shape: BaseGeometry, top: float) -> Obstruction:
    return Obstruction(name, shape, _shrunk(shape), top, 0.0)


def _shrunk(shape: BaseGeometry) -> BaseGeometry:
    core = shape.buffer(-GRAZE, join_style="mitre")
    shapely.prepare(core)
    return core
