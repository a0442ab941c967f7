"""A table's geometry. Every game on the same sectors shares it."""

from functools import lru_cache

import shapely

from wartable.core.tabletop import Point, Tabletop
from wartable.rules.hold_the_line.kit import TerrainKind
from wartable.rules.hold_the_line.sectors import joined
from wartable.rules.minis.ground import sight_over, terrain_of
from wartable.rules.minis.measured import SharedCrowd
from wartable.space.table.crowd import Crowd, Wall
from wartable.space.table.measures import points_of, polygons, rectangle
from wartable.space.table.terrain import OPEN

TerrainKinds = tuple[tuple[str, TerrainKind], ...]

_OPEN = TerrainKind("cross_country")
_SLIVER = 0.5


class Country:
    def __init__(self, sectors: tuple[Tabletop, ...], kinds: TerrainKinds) -> None:
        self.table = table = joined(sectors)
        self.kinds = {OPEN: _OPEN, **dict(kinds)}
        features = [area for area in table.areas if area.kind in self.kinds]
        self.terrain = terrain_of(table, features)
        self.sight = sight_over(self.terrain, features, lambda kind: self.kinds[kind].depth)
        outline = rectangle(0, 0, table.width, table.depth)
        self.shared = SharedCrowd(Crowd(outline, self._walls()))
        # Teams mostly keep still, and are asked about at every shot.
        self.kind_at = lru_cache(maxsize=8192)(self._kind_at)

    def _kind_at(self, point: Point) -> TerrainKind:
        return self.kinds[self.terrain.kind_at(point)]

    def _walls(self) -> list[Wall]:
        """Impassable ground, but for the fords and bridges that are drawn over it."""
        areas = list(self.terrain.areas.items())
        return [
            Wall(area.name, tuple(points_of(part.exterior)[:-1]), area.kind)
            for index, (area, shape) in enumerate(areas)
            if self.kinds[area.kind].going == "impassable"
            for part in polygons(shape - shapely.union_all([s for _, s in areas[index + 1 :]]))
            if part.area > _SLIVER
        ]


@lru_cache(maxsize=32)
def country_of(sectors: tuple[Tabletop, ...], kinds: TerrainKinds) -> Country:
    return Country(sectors, kinds)
