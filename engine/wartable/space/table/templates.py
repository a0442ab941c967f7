"""Templates, as polygons that can be both drawn and laid over bases."""

import math
from collections.abc import Mapping

import numpy as np
import shapely
from shapely import Polygon

from wartable.space.table.bases import Base, FigureId, footprint, gap_to_shape
from wartable.space.table.measures import SLACK, Point, in_range, polygons, step


def circle(centre: Point, diameter: float) -> Polygon:
    return shapely.Point(centre).buffer(diameter / 2, quad_segs=32)


def square(centre: Point, side: float, facing: float = 0.0) -> Polygon:
    return footprint(Base(centre, side, side, facing))


def teardrop(tip: Point, facing: float, length: float, width: float) -> Polygon:
    """From a point to a round end `width` across, `length` long in all."""
    if not 0 < width <= length:
        raise ValueError("a teardrop needs a width above 0 and no greater than its length")
    end = circle(step(tip, facing, length - width / 2), width)
    return polygons(shapely.LineString(np.vstack([tip, shapely.get_coordinates(end)])).convex_hull)[
        0
    ]


def touched(template: Polygon, bases: Mapping[FigureId, Base]) -> list[FigureId]:
    left, top, right, bottom = template.bounds
    middle = (left + right) / 2, (top + bottom) / 2
    reach = math.dist(middle, (left, top)) + SLACK
    return sorted(
        figure
        for figure, base in bases.items()
        if math.dist(base.at, middle) <= reach + base.outer_radius
        and in_range(gap_to_shape(base, template), 0)
    )
