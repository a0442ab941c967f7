"""Who can see whom. Only what is higher than both ends of a line can block it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import SLACK, TOLERANCE, Point, polygon, polygons
from wartable.space.table.rims import Rim, line_between
from wartable.space.table.terrain import Terrain

GRAZE = TOLERANCE / 2
"""A line may cut this deep into anything and not be blocked."""

_MOST_REMEMBERED = 20_000
_STRIP = 3.0
"""The width of the strips, from top to bottom, by which obstructions are looked up."""


class Blocker(Struct, frozen=True):
    name: str
    outline: tuple[Point, ...]
    height: float
    """Above the highest ground on which it stands."""
    depth: float = 0.0
    """How much of it a line may cross if it holds an end. It is never seen right through."""


class Obstruction(Struct, frozen=True):
    """A contour or a blocker, as sight meets it."""

    name: str
    shape: BaseGeometry
    core: BaseGeometry
    """The shape without the rim that a line may graze."""
    top: float
    depth: float


class _Hindrance(Struct, frozen=True):
    """A screen, or one piece of all that is solid above some level."""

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
    def __init__(self, terrain: Terrain, blockers: Sequence[Blocker] = ()) -> None:
        self.terrain = terrain
        found = [
            Obstruction(contour.name, shape, _shrunk(shape), contour.height, 0.0)
            for contour, shape in terrain.contours.items()
        ]
        for blocker in blockers:
            shape = polygon(blocker.outline, blocker.name)
            core = _shrunk(shape)
            if core.is_empty:
                raise ValueError(f"{blocker.name} is too thin to block sight")
            under = (c.height for c, ground in terrain.contours.items() if ground.intersects(core))
            top = next(under, 0.0) + blocker.height  # The highest contour comes first.
            found.append(Obstruction(blocker.name, shape, core, top, blocker.depth))
        self.obstructions = found
        self._in_strips = lru_cache(maxsize=2048)(self._find_in_strips)
        self._above = lru_cache(maxsize=32)(self._find_above)
        self.level = lru_cache(maxsize=1024)(self._level)
        self._seen: dict[tuple[Point, Point], bool] = {}
        self._solids = [each for each in found if not each.depth]
        self.screens = [each for each in found if each.depth]
        """What can be seen into."""

    def _level(self, point: Point) -> float:
        """The height of an end above the table. On flooded ground it floats."""
        return max(self.terrain.height_at(point), self.terrain.flood or 0.0)

    def solid_above(self, level: float) -> BaseGeometry:
        return _united(tuple(solid.shape for solid in self._solids if solid.top > level))

    def sees(self, one: Point, other: Point) -> bool:
        ends = (one, other) if one < other else (other, one)
        if (seen := self._seen.get(ends)) is None:
            if len(self._seen) > _MOST_REMEMBERED:
                self._seen.clear()
            seen = self._seen[ends] = self._first_hindrance(*ends) is None
        return seen

    def _first_hindrance(self, one: Point, other: Point) -> _Hindrance | None:
        """`one` is the lesser end, so that the answer is the same from both."""
        (x, y), (to_x, to_y) = one, other
        if (level := self.level(one)) < (other_level := self.level(other)):
            level = other_level
        least, most = (y, to_y) if y < to_y else (to_y, y)
        for top, bottom, each in self._in_strips(x // _STRIP, to_x // _STRIP, level):
            if top <= most and bottom >= least and each.blocks(one, other):
                return each
        return None

    def _find_in_strips(
        self, first: float, last: float, level: float
    ) -> list[tuple[float, float, _Hindrance]]:
        """Each with its top and its bottom."""
        start, end, found = first * _STRIP, (last + 1) * _STRIP, []
        for each in self._above(level):
            left, top, right, bottom = each.core.bounds
            if left <= end and right >= start:
                found.append((top, bottom, each))
        return found

    def _find_above(self, level: float) -> list[_Hindrance]:
        """What is high enough to block a line, the solid first."""
        return [_Hindrance(rim) for rim in _rims(self.solid_above(level))] + [
            _Hindrance(_rim(screen.core), screen, _rim(screen.shape))
            for screen in self.screens
            if screen.top > level
        ]

    def sees_any(self, pairs: Iterable[tuple[Point, Point]]) -> bool:
        return any(self.sees(*pair) for pair in pairs)

    def sees_each(self, pairs: Sequence[tuple[Point, Point]]) -> list[bool]:
        return [self.sees(*pair) for pair in pairs]

    def blocker(self, one: Point, other: Point) -> str | None:
        """The name of what blocks the line, the same from both ends; None if it is clear."""
        if (found := self._first_hindrance(min(one, other), max(one, other))) is None:
            return None
        if found.screen:
            return found.screen.name
        line, level = line_between(one, other), max(self.level(one), self.level(other))
        met = [s for s in self._solids if s.top > level and s.shape.intersects(line)]
        return max(met, key=lambda solid: (solid.core.intersects(line), solid.top)).name


# Tables that differ only in their loose terrain share what follows.

_rim = lru_cache(maxsize=256)(Rim)


@lru_cache(maxsize=256)
def _shrunk(shape: BaseGeometry) -> BaseGeometry:
    core = shape.buffer(-GRAZE, join_style="mitre")
    shapely.prepare(core)
    return core


@lru_cache(maxsize=64)
def _united(solids: tuple[BaseGeometry, ...]) -> BaseGeometry:
    """United before shrinking, so that no line slips between two walls that abut."""
    return _shrunk(shapely.union_all(solids))


@lru_cache(maxsize=64)
def _rims(shape: BaseGeometry) -> list[Rim]:
    return [Rim(part) for part in polygons(shape)]
