"""Geometry as shapes for the window."""

from msgspec import structs
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from wartable.core.shapes import Ink, Ray, Region, Ring, Shape
from wartable.core.tabletop import Point
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base
from wartable.space.table.measures import polygons, rectangle, rings, rounded
from wartable.space.table.sight import Sight

_DETAIL = 0.02
_BESIDE = 3
"""Terrain may share a name, so only what lies so near a blocked line is shown."""


def region(shape: BaseGeometry, ink: Ink, side: int | None = None) -> Region:
    parts = polygons(shape.simplify(_DETAIL))
    outlines = tuple(tuple(tuple(map(rounded, ring[:-1])) for ring in rings(p)) for p in parts)
    return Region(outlines, ink=ink, side=side)


def box_region(box: tuple[float, float, float, float], ink: Ink, side: int | None = None) -> Region:
    return Region(((rectangle(*box),),), ink=ink, side=side)


def lit_zone(box: tuple[float, float, float, float]) -> tuple[Region, Region]:
    """Lightly tinted, since the player must read the ground through it."""
    return box_region(box, "faint"), structs.replace(box_region(box, "legal"), tinted=False)


def blocked_line(sight: Sight, start: Point, end: Point, reason: str) -> tuple[Shape, ...]:
    """A refused line of fire, with whatever the reason says blocks it."""
    named = (each for each in sight.obstructions if reason.startswith(f"{each.name} blocks"))
    line = LineString([start, end])
    gaps = [(each.shape.distance(line), each.shape) for each in named]
    # The line that was blocked may be that of a model on the unit's flank.
    most = max(_BESIDE, min((gap for gap, _ in gaps), default=0))
    met = (region(shape, "danger") for gap, shape in gaps if gap <= most)
    return Ray(start, end, ink="danger"), *met


def reach_ring(base: Base, name: str, far: float, ink: Ink = "plain") -> Ring:
    return Ring(base.at, base.inner_radius + far, f"{name} {inches(far)}", ink=ink)
