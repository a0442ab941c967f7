"""The ground: its height and its kind at every point, dry or flooded."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import shapely
from msgspec import Struct
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import Path, Point, between, polygon, polygons, rounded
from wartable.space.table.patchwork import Patchwork

OPEN = "open"
WATER = "water"


class Contour(Struct, frozen=True):
    name: str
    outline: tuple[Point, ...]
    height: float
    """Above the table."""


class Ground(Struct, frozen=True):
    """An area of one kind, such as a wood or a road."""

    name: str
    outline: tuple[Point, ...]
    kind: str


class Stretch(Struct, frozen=True):
    """A straight part of a path, on one kind of ground."""

    kind: str
    start: Point
    end: Point
    length: float
    leg: int


@lru_cache(maxsize=8)
def _relief(highest_first: tuple[Contour, ...]) -> Patchwork[float]:
    """Shared, since the same hills are flooded, or furnished, in many ways."""
    return Patchwork([(c.height, polygon(c.outline, c.name)) for c in highest_first], 0.0)


class Terrain:
    def __init__(
        self,
        contours: Sequence[Contour] = (),
        areas: Sequence[Ground] = (),
        flood: float | None = None,
    ) -> None:
        """A later area covers an earlier one. Ground no higher than `flood` is WATER."""
        highest_first = sorted(contours, key=lambda contour: -contour.height)
        self.contours = {each: polygon(each.outline, each.name) for each in highest_first}
        self.areas = {area: polygon(area.outline, area.name) for area in areas}
        self.flood = flood
        self._heights = _relief(tuple(highest_first))
        self._land: dict[float, BaseGeometry] = {}
        self._floods: dict[float, Terrain] = {}
        kinds: list[tuple[str, BaseGeometry]] = [
            (area.kind, shape) for area, shape in reversed(self.areas.items())
        ]
        if flood is None or flood < 0:
            self._kinds = Patchwork(kinds, OPEN)
        else:
            land = self.land_above(flood)
            dry = [(kind, shapely.MultiPolygon(polygons(shape & land))) for kind, shape in kinds]
            self._kinds = Patchwork([*dry, (OPEN, land)], WATER)

        # A leg is measured when it is planned, checked, made and shown.
        self._split = lru_cache(maxsize=512)(self._kinds.split)

    def flooded(self, level: float) -> "Terrain":
        """The same ground with the water at a level. It is built once for each."""
        if level not in self._floods:
            self._floods[level] = Terrain(list(self.contours), list(self.areas), level)
        return self._floods[level]

    def height_at(self, point: Point) -> float:
        return self._heights.at(point)

    def kind_at(self, point: Point) -> str:
        return self._kinds.at(point)

    def stretches(self, path: Sequence[Point]) -> list[Stretch]:
        found = []
        for leg, (start, end) in enumerate(pairwise(path)):
            if whole := math.dist(start, end):
                for kind, begins, ends in self._split(start, end):
                    first = between(start, end, begins) if begins else start
                    last = between(start, end, ends) if ends < 1 else end
                    found.append(Stretch(kind, first, last, whole * (ends - begins), leg))
        return found

    def lengths(self, path: Sequence[Point]) -> dict[str, float]:
        """How much of the path lies on each kind of ground, in the order first met."""
        totals: dict[str, float] = {}
        for start, end in pairwise(path):
            if whole := math.dist(start, end):
                for kind, begins, ends in self._split(start, end):
                    totals[kind] = totals.get(kind, 0.0) + whole * (ends - begins)
        return totals

    def before_climb(self, path: Path) -> Path | None:
        """The path up to where it first steps onto higher ground; None if it never does."""
        height = self.height_at(path[0])
        for leg, (start, end) in enumerate(pairwise(path)):
            for next_height, begins, _ in self._heights.split(start, end):
                if next_height > height:
                    return *path[: leg + 1], between(start, end, begins)
                height = next_height
        # A contour's own line counts as the higher ground.
        return path if self.height_at(path[-1]) > height else None

    def climbs(self, path: Path) -> bool:
        return self.before_climb(path) is not None

    def land_above(self, level: float) -> BaseGeometry:
        if level not in self._land:
            higher = [shape for contour, shape in self.contours.items() if contour.height > level]
            self._land[level] = shapely.union_all(higher)
            shapely.prepare(self._land[level])
        return self._land[level]

    def islands(self, level: float) -> list[Polygon]:
        """The separate pieces of land above a level, largest first."""
        return sorted(polygons(self.land_above(level)), key=lambda part: (-part.area, part.bounds))

    def island_at(self, point: Point, level: float) -> Polygon | None:
        return next((i for i in self.islands(level) if shapely.intersects_xy(i, *point)), None)


def nearest_shore(land: BaseGeometry, point: Point) -> Point | None:
    """On the coast of one island or of all, from sea or land. None if there is no land."""
    if land.is_empty:
        return None
    x, y = shapely.shortest_line(land.boundary, shapely.Point(point)).coords[0]
    return rounded((x, y))
