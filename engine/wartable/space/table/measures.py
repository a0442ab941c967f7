"""Points, angles, outlines, and the one tolerance that every test of distance shares."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import floor

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Path = tuple[Point, ...]
Outline = Sequence[Point]

TOLERANCE = 0.02
SLACK = TOLERANCE + 1e-9
"""The tolerance for comparing floats, so that a difference of exactly 0.02 is always inside it."""


def rounded(point: Point) -> Point:
    x, y = point
    return floor(x * 100.0 + 0.5) / 100.0, floor(y * 100.0 + 0.5) / 100.0


def in_range(distance: float, limit: float) -> bool:
    return distance <= limit + SLACK


def length(path: Sequence[Point]) -> float:
    return math.dist(path[0], path[1]) if len(path) == 2 else sum(map(math.dist, path, path[1:]))


def between(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def first_part(path: Path, inches: float) -> Path:
    for leg, (start, end) in enumerate(pairwise(path)):
        if (span := math.dist(start, end)) > inches:
            return *path[: leg + 1], between(start, end, inches / span)
        inches -= span
    return path


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def swing(facing: float, to_facing: float) -> float:
    """The shorter turn from one facing to another, from -180 to 180."""
    return (to_facing - facing + 180) % 360 - 180


def step(start: Point, facing: float, forward: float, right: float = 0.0) -> Point:
    angle = math.radians(facing)
    cos, sin = math.cos(angle), math.sin(angle)
    return start[0] + forward * cos - right * sin, start[1] + forward * sin + right * cos


def rectangle(left: float, top: float, right: float, bottom: float) -> Path:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def polygon(outline: Outline, name: str) -> Polygon:
    """The outline, prepared for queries. Raises ValueError, with the name, if it is no polygon."""
    return _polygon(tuple(outline), name)


@lru_cache(maxsize=256)  # The same hills and pieces are on the tables of many games.
def _polygon(outline: Path, name: str) -> Polygon:
    finite = all(math.isfinite(x) and math.isfinite(y) for x, y in outline)
    shape = Polygon(outline) if finite and len(outline) >= 3 else Polygon()
    if shape.is_empty or not shape.is_valid:
        raise ValueError(f"the outline of {name} crosses itself or encloses nothing")
    shapely.prepare(shape)
    return shape


def points_of(shape: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    """The separate polygons of a shape, without the lines and points that clipping leaves."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, Polygon) and not part.is_empty]


def rings(shape: BaseGeometry) -> list[list[Point]]:
    """Each closed boundary, running so that the shape lies to the right on the table."""
    return [
        points_of(ring)
        for part in polygons(shapely.orient_polygons(shape))
        for ring in (part.exterior, *part.interiors)
    ]


def edges(shape: BaseGeometry) -> list[tuple[Point, Point]]:
    return [(a, b) for ring in rings(shape) for a, b in pairwise(ring) if a != b]
