"""Finds where each space's name goes, and its first stack."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from wartable.ui.board.atlas.captions import box_round, label_size

from .projection import place
from .sources import polygons

UNIT = 20
"""Points of the sheet to a map unit."""
Point = tuple[float, float]

# Names of islands stand offshore, so that pieces have the land.
_OFFSHORE = {
    "Balearic Islands": (0, 26),
    "Corsica": (-36, 0),
    "Sardinia": (0, 35),
    "Sicily": (-4, 24),
}
# Names that belong elsewhere than in the widest part, by longitude and latitude.
_WISHES = {
    "Wales": (-3.4, 52.6),
    "Denmark": (9.4, 57.0),
    "Kiel": (9.6, 53.5),
    "Rome": (11.75, 42.62),
}


def anchors(
    shapes: dict[str, Shape], values: dict[str, int], obstacles: Shape, land: Shape
) -> dict[str, tuple[Point, Point]]:
    """The smallest spaces choose first."""
    found = {}
    for name in sorted(shapes, key=lambda name: shapes[name].area):
        body = max(polygons(shapes[name]), key=lambda part: part.area)
        width, height = (side * UNIT for side in label_size(name, values.get(name, 0)))
        x, y, radius = _heart(body)
        if name in _WISHES:
            label = place(*_WISHES[name])
        elif name in _OFFSHORE:
            label = x + _OFFSHORE[name][0], y + _OFFSHORE[name][1]
        else:
            above = x, y - min(radius * 0.55, 24)
            around = shapely.Point(above).buffer(160)
            foreign = (land & around if name in values else around) - body
            label = _label(body, foreign, obstacles, (width + 3, height + 1), above)
        taken = shapely.box(*box_round(label, (width, height)))
        obstacles |= taken
        found[name] = label, _heart(body - obstacles.intersection(shapely.envelope(body)))[:2]
    return found


def _heart(shape: Shape) -> tuple[float, float, float]:
    """The middle and radius of the largest circle within it."""
    radius = shapely.maximum_inscribed_circle(shapely.MultiPolygon(polygons(shape)), 0.5)
    x, y = radius.coords[0]
    return x, y, radius.length


def _label(body: Shape, foreign: Shape, obstacles: Shape, size: Point, wish: Point) -> Point:
    """Near `wish` and off `foreign` land. In a small space it keeps aside, to leave room."""
    xs, ys = (grid.ravel() for grid in np.meshgrid(*[np.arange(-54, 55, 3.0)] * 2))
    inside = shapely.contains_xy(body.buffer(-3), xs + wish[0], ys + wish[1])
    away, xs, ys = np.hypot(xs, ys)[inside], xs[inside] + wish[0], ys[inside] + wish[1]

    def covering(shape: Shape, margin: float = 0) -> NDArray[np.float64]:
        across, down = size[0] / 2 + margin, size[1] / 2 + margin
        boxes = shapely.box(xs - across, ys - down, xs + across, ys + down)
        near = (shape & shapely.box(*shapely.total_bounds(boxes))).simplify(0.7)
        return np.asarray(shapely.area(shapely.intersection(boxes, near)), np.float64)

    crowding = min(0.9, (2300 / body.area) ** 2) * covering(body.buffer(-7), 8)
    costs = 3 * covering(foreign) + 8 * covering(obstacles) - 0.8 * covering(body) + crowding
    best = np.argmin(costs + 3.5 * away)
    return float(xs[best]), float(ys[best])
