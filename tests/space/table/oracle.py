"""Random tables, and measurements made with shapely alone to judge the package by."""

import math
from itertools import pairwise

import shapely
from shapely import affinity

from wartable.space.table.bases import Base
from wartable.space.table.crowd import Crowd, Wall
from wartable.space.table.terrain import Contour, Ground, Terrain

CROSS = (
    *((8, 0), (22, 0), (22, 8), (30, 8), (30, 22), (22, 22)),
    *((22, 30), (8, 30), (8, 22), (0, 22), (0, 8), (8, 8)),
)
RATES = {"water": 3, "wood": 2, "road": 0.75}


def core(base, shrunk=0):
    """A shape, and the radius by which the base is wider than it."""
    if base.length is None:
        return shapely.Point(base.at), base.width / 2 - shrunk
    x, y = base.length / 2 - shrunk, base.width / 2 - shrunk
    turned = affinity.rotate(shapely.box(-x, -y, x, y), base.facing, origin=(0, 0))
    return affinity.translate(turned, *base.at), 0


def apart(one, other, shrunk=0):
    (shape, radius), (other_shape, other_radius) = core(one, shrunk), core(other, shrunk)
    return shape.distance(other_shape) - radius - other_radius


def trace(path):
    return shapely.LineString(path) if len(set(path)) > 1 else shapely.Point(path[0])


def spot(rng):
    return round(rng.uniform(2, 28), 2), round(rng.uniform(2, 28), 2)


def blob(rng, radius, middle=None):
    """A polygon that is usually concave."""
    x, y = middle or spot(rng)
    angles = [(n + rng.random() / 2) * math.tau / 7 for n in range(7)]
    radii = [radius * rng.uniform(0.4, 1) for _ in angles]
    return tuple(
        (x + r * math.cos(a), y + r * math.sin(a)) for a, r in zip(angles, radii, strict=True)
    )


def random_terrain(rng):
    contours = [Contour("shore", blob(rng, 26, (15, 15)), 1)]
    contours += [Contour(f"hill {n}", blob(rng, 6), n) for n in (2, 3)]
    areas = [Ground(kind, blob(rng, 7), kind) for kind in ("wood", "road")]
    return Terrain(contours, areas, rng.choice([None, 0]))


def cost(terrain, path):
    total = 0
    for leg in map(trace, pairwise(path)):
        if terrain.flood is not None:
            land = [
                shapely.Polygon(c.outline) for c in terrain.contours if c.height > terrain.flood
            ]
            total += RATES["water"] * (leg - shapely.union_all(land)).length
            leg &= shapely.union_all(land)
        for area in reversed(terrain.areas):
            total += RATES[area.kind] * (leg & shapely.Polygon(area.outline)).length
            leg -= shapely.Polygon(area.outline)
        total += leg.length
    return total


def random_base(rng, at):
    width, length = rng.choice([(1, None), (1, None), (1.6, None), (1, 2)])
    return Base(at, width, length, rng.randrange(360))


def random_crowd(rng, figures=25):
    crowd = Crowd(CROSS, [Wall(f"ruin {n}", blob(rng, 3)) for n in range(4)])
    while len(crowd.bases) < figures:
        base = random_base(rng, spot(rng))
        if not crowd.overlaps(base):
            crowd.put(100 + len(crowd.bases), base)
    return crowd


def fixtures(crowd):
    """Each wall's shape, with all that lies off the table as the edge's."""
    outside = shapely.box(-99, -99, 99, 99) - shapely.Polygon(crowd.edge.outline)
    return {w: outside if w is crowd.edge else shapely.Polygon(w.outline) for w in crowd.walls}
