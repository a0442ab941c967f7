"""A table's areas as the geometry of moving and seeing."""

from collections.abc import Callable, Iterable

from wartable.core.tabletop import Area, Tabletop
from wartable.space.table.sight import Blocker, Sight
from wartable.space.table.terrain import Contour, Ground, Terrain


def terrain_of(table: Tabletop, features: Iterable[Area]) -> Terrain:
    return Terrain(
        [Contour(a.name, a.outline, a.height) for a in table.areas if a.kind == "contour"],
        [Ground(area.name, area.outline, area.kind) for area in features],
    )


def sight_over(terrain: Terrain, features: Iterable[Area], depth: Callable[[str], float]) -> Sight:
    """`depth` is how far one sees into a kind of feature."""
    standing = (area for area in features if area.height)
    return Sight(terrain, [Blocker(a.name, a.outline, a.height, depth(a.kind)) for a in standing])
