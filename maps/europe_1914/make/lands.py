"""Unites provinces into territories, and lays them on the sheet without gaps or overlaps."""

from collections import defaultdict

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from . import frontiers, projection
from .frontiers import OFF_BOARD
from .projection import Array, projected
from .sources import Province, points, polygons

OLD_WORLD = shapely.Polygon(
    points("-19,-36 62,-36 62,4 100,4 100,72 -12,72 -12,67 -26,67 -26,62 -11,60 -11,33 -19,26")
)
NEW_WORLD = shapely.box(-105, 24, -50, 68)
FAR_EAST = shapely.box(75, -48, 170, 55)
GRID = 0.2
"""Corners are rounded to this many points."""
_LEAST_ISLAND = 22
_DETAIL = 0.95


def lands(provinces: list[Province]) -> dict[str, Shape]:
    laid = defaultdict(list)
    insets = shapely.union_all([projection.AMERICA, projection.PACIFIC])
    straits = shapely.union_all(
        [
            projected(shapely.LineString(points(course))).buffer(width / 2)
            for width, course in frontiers.STRAITS
        ]
    )
    for name, shape in _territories(provinces).items():
        laid[name].append((projected(shape) & projection.SHEET) - insets - straits)
    for province in provinces:
        if province.shape.intersects(NEW_WORLD):
            name = {"CAN": "Canada", "USA": "United States"}.get(province.country, OFF_BOARD)
            shape = projected(province.shape & NEW_WORLD, projection.america)
            laid[name].append(shape & projection.AMERICA)
        if province.shape.intersects(FAR_EAST):
            name = "Japan/Australia" if province.country in ("JPN", "AUS") else OFF_BOARD
            shape = projected(province.shape & FAR_EAST, projection.pacific)
            laid[name].append(shape & projection.PACIFIC)
    return _tidied({name: _united(parts) for name, parts in laid.items()})


def _united(shapes: list[Shape]) -> Shape:
    return shapely.union_all([part for shape in shapes for part in polygons(shape)])


def _territories(provinces: list[Province]) -> dict[str, Shape]:
    whole = {code: name for name, codes in frontiers.COUNTRIES.items() for code in codes.split()}
    named = {
        (group[:3], province): name
        for name, groups in frontiers.PROVINCES.items()
        for group in groups.split(";")
        for province in group[4:].split(",")
    }
    gathered = defaultdict(list)
    for country, province, shape in provinces:
        if not shape.intersects(OLD_WORLD):
            continue
        name = whole.get(country, OFF_BOARD)
        if seeds := frontiers.DIVIDED.get(country):
            middle = shape.centroid
            name = min(
                (shapely.MultiPoint(points(s)).distance(middle), n) for n, s in seeds.items()
            )[1]
        gathered[named.get((country, province), name)].append(shape & OLD_WORLD)
    shapes = {name: _united(parts) for name, parts in gathered.items()}
    for name, outline in frontiers.FILLED:
        others = _united([shape for other, shape in shapes.items() if other != name])
        shapes[name] |= shapely.Polygon(points(outline)) - others
    for gainer, losers, outline in frontiers.CUTS:
        cut = shapely.transform(shapely.Polygon(points(outline)).segmentize(0.1), _wandering)
        for loser in losers.split(","):
            shapes[gainer] = _united([shapes.get(gainer, shapely.Polygon()), shapes[loser] & cut])
            shapes[loser] -= cut
    return shapes


def _wandering(places: Array) -> Array:
    """Bends a ruled line, so that it looks like its neighbours."""
    for pitch, sway in ((2.3, 0.07), (5.9, 0.04), (13.0, 0.02)):
        places = places + sway * np.sin(places @ np.array([[0.4, 1], [1, -0.5]]) * pitch)
    return places


def _tidied(shapes: dict[str, Shape]) -> dict[str, Shape]:
    """Islets are dropped. Holes and stray scraps join the neighbour that they touch most."""
    coast = _united([shape.buffer(0.45, quad_segs=2) for shape in shapes.values()])
    solid = [
        shapely.Polygon(part.exterior, [r for r in part.interiors if shapely.Polygon(r).area > 900])
        for part in polygons(coast.buffer(-0.45, quad_segs=2))
        if part.area > _LEAST_ISLAND
    ]
    land = _united(list(solid))
    lines = shapely.union_all(shapely.boundary([land, *shapes.values()]), grid_size=0.01)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    shapely.prepare(land)
    faces = faces[shapely.contains(land, shapely.point_on_surface(faces))]
    middles = shapely.STRtree(shapely.point_on_surface(faces))
    owners = {
        int(face): name
        for name, shape in shapes.items()
        for face in middles.query(shape, "contains")
        if faces[face].area > _LEAST_ISLAND
    }
    tree = shapely.STRtree(faces)
    while True:
        adopted = {}
        for face in sorted(set(range(len(faces))) - set(owners)):
            beside = [int(n) for n in tree.query(faces[face]) if n in owners]
            shared = shapely.length(shapely.intersection(faces[beside], faces[face]))
            if beside and shared.max() > 0:
                adopted[face] = owners[beside[shared.argmax()]]
        if not adopted:
            break
        owners |= adopted
    names = sorted(shapes)
    united = [
        shapely.coverage_union_all(faces[[n for n in sorted(owners) if owners[n] == name]])
        for name in names
    ]
    simple = shapely.set_precision(shapely.coverage_simplify(united, _DETAIL), GRID)
    return {
        name: shapely.MultiPolygon([part for part in polygons(shape) if part.area > 3])
        for name, shape in zip(names, simple, strict=True)
    }
