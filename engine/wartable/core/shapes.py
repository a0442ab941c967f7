"""What a game draws on a measured table: rings, arcs, zones, ways and words. Lengths are inches."""

from typing import Literal

from wartable.core.orders import Tagged
from wartable.core.tabletop import Point

Ink = Literal["plain", "faint", "legal", "accent", "danger", "side"]


class Shape(Tagged, frozen=True, kw_only=True, omit_defaults=True):
    ink: Ink = "plain"
    side: int | None = None
    """Whose colour the ink "side" is."""


class Ring(Shape, frozen=True):
    """A range. Its label is written on its rim."""

    centre: Point
    radius: float
    label: str = ""


class Wedge(Shape, frozen=True):
    """A fire arc, `spread` degrees wide."""

    centre: Point
    radius: float
    facing: float
    spread: float


class Region(Shape, frozen=True, cache_hash=True):
    """A tinted zone, or a template. Each polygon is its outline, then its holes."""

    polygons: tuple[tuple[tuple[Point, ...], ...], ...]
    tinted: bool = True
    smoke: bool = False
    """It is filled with billows, which lie over the models."""


class Trail(Shape, frozen=True):
    """The way that something would move."""

    points: tuple[Point, ...]


class Ray(Shape, frozen=True):
    """A line of sight or of fire."""

    start: Point
    end: Point


class Label(Shape, frozen=True):
    """A few words just above a point."""

    at: Point
    text: str
    flag: bool = False
    """A flag in the label's ink stands on the point."""
    piece: int | None = None
    """If given, the words go beside the whole of it."""
