"""An island's geometry at each height of the water. Every game on the island shares it."""

import math
from functools import cached_property, lru_cache

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Area, Point, Tabletop
from wartable.rules.minis.ground import sight_over, terrain_of
from wartable.rules.minis.measured import SharedCrowd
from wartable.rules.rising_tide.kit import GRADES, TerrainKind
from wartable.space.table.crowd import Crowd, Wall
from wartable.space.table.going import Going
from wartable.space.table.measures import between, points_of, rectangle, rounded, step
from wartable.space.table.sight import Sight
from wartable.space.table.terrain import OPEN, WATER

TerrainKinds = tuple[tuple[str, TerrainKind], ...]

_INLAND = 0.05


class Island:
    def __init__(self, table: Tabletop, kinds: TerrainKinds) -> None:
        self.table, self.kinds = table, dict(kinds)
        self.pad, self.boat = self._all("pad")[0], self._all("boat")[0]
        self.pad_centre = rounded(points_of(Polygon(self.pad.outline).centroid)[0])
        self.centre = table.width / 2, table.depth / 2
        features = [area for area in table.areas if area.kind in self.kinds]
        self.terrain = terrain_of(table, features)
        self.top = round(self.terrain.height_at(self.pad_centre))
        self.footings = {area: self._footing(area) for area in features}
        """The height of the highest ground under each piece of terrain, with which it drowns."""
        walls = [
            Wall(area.name, area.outline, _wall_kind(footing))
            for area, footing in self.footings.items()
            if self.kinds[area.kind].impassable
        ]
        self.shared = SharedCrowd(Crowd(rectangle(0, 0, table.width, table.depth), walls))
        self._shores: dict[int, Shore] = {}

    def at(self, flood: int) -> "Shore":
        if flood not in self._shores:
            self._shores[flood] = Shore(self, flood)
        return self._shores[flood]

    @cached_property
    def spots(self) -> dict[int, list[Point]]:
        """Points an inch apart, by the height of their ground."""
        found: dict[int, list[Point]] = {}
        for x in range(int(self.table.width)):
            for y in range(int(self.table.depth)):
                if height := round(self.terrain.height_at((x, y))):
                    found.setdefault(height, []).append((float(x), float(y)))
        return found

    def _all(self, kind: str) -> list[Area]:
        return [area for area in self.table.areas if area.kind == kind]

    def _footing(self, area: Area) -> int:
        shape, contours = Polygon(area.outline), self.terrain.contours.items()
        return round(max((c.height for c, under in contours if under.intersects(shape)), default=0))


class Shore:
    """The island with so many contours under water."""

    def __init__(self, island: Island, flood: int) -> None:
        self.island, self.flood = island, flood
        self.terrain = island.terrain.flooded(flood)
        self.land = self.terrain.land_above(flood)
        self.mainland: BaseGeometry = self.terrain.island_at(island.pad_centre, flood) or Polygon()
        """The land that holds the pad."""
        self.drowned_walls = frozenset(_wall_kind(height) for height in range(1, flood + 1))
        self._cover = {kind: GRADES.index(each.cover) for kind, each in island.kinds.items()}
        self.dry_point = lru_cache(maxsize=1024)(self._dry_point)
        self.going = lru_cache(maxsize=64)(self._going)
        self.is_wet = lru_cache(maxsize=1024)(self._is_wet)
        self._within = lru_cache(maxsize=32)(lambda far: self.land.buffer(far, quad_segs=32))
        self._offings: dict[tuple[int, float], Point] = {}

    @cached_property
    def sight(self) -> Sight:
        footings, kinds = self.island.footings, self.island.kinds
        left = (area for area, footing in footings.items() if footing > self.flood or not footing)
        return sight_over(self.terrain, left, lambda kind: kinds[kind].depth)

    @cached_property
    def peaks_cut_off(self) -> int:
        """By the tide that brought the water to this height."""
        before, islets = self.island.at(self.flood - 1), self.terrain.islands(self.flood)
        return sum(before.mainland.contains(islet.representative_point()) for islet in islets) - 1

    @cached_property
    def _inland(self) -> BaseGeometry:
        return self.land.buffer(-_INLAND)

    def _is_wet(self, point: Point) -> bool:
        return self.terrain.kind_at(point) == WATER

    def cover_at(self, point: Point) -> int:
        return self._cover.get(self.terrain.kind_at(point), 0)

    def _going(
        self, allowance: float, in_water: float, on_land: float = 1, may_climb: bool = True
    ) -> Going:
        """`in_water` and `on_land` are what an inch costs. Terrain multiplies the second."""
        costs = {OPEN: 1.0} | {kind: each.cost for kind, each in self.island.kinds.items()}
        rates = {kind: cost * on_land for kind, cost in costs.items()} | {WATER: in_water}
        return Going(self.terrain, allowance, rates, may_climb=may_climb)

    def _dry_point(self, near: Point) -> Point:
        """The nearest point that is safely on land."""
        return rounded(points_of(shapely.shortest_line(self._inland, shapely.Point(near)))[0])

    def offing(self, bearing: int, distance: float) -> Point:
        """The outermost point on a bearing from the table's centre that is so far from land."""
        if (bearing, distance) not in self._offings:
            centre, table = self.island.centre, self.island.table
            far = step(centre, bearing, table.width + table.depth)
            ray = shapely.LineString([centre, far])
            inshore = ray & self._within(distance)
            points = points_of(inshore)
            if not points:  # A lopsided island has drawn away from this bearing.
                on_line, on_land = points_of(shapely.shortest_line(ray, self.land))
                points = [between(on_land, on_line, distance / math.dist(on_land, on_line))]
            self._offings[bearing, distance] = max(points, key=lambda p: math.dist(p, centre))
        return self._offings[bearing, distance]


def _wall_kind(footing: int) -> str:
    return f"wall on contour {footing}"


@lru_cache(maxsize=8)
def island_of(table: Tabletop, kinds: TerrainKinds) -> Island:
    return Island(table, kinds)
