"""Geometry as shapes for the window."""

from shapely.geometry.base import BaseGeometry

from wartable.core.shapes import Ink, Region
from wartable.space.table.measures import polygons, rings, rounded

_DETAIL = 0.02


def region(shape: BaseGeometry, ink: Ink, side: int | None = None) -> Region:
    parts = polygons(shape.simplify(_DETAIL))
    outlines = tuple(tuple(tuple(map(rounded, ring[:-1])) for ring in rings(p)) for p in parts)
    return Region(outlines, ink=ink, side=side)
