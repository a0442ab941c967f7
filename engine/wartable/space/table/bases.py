"""Round and rectangular bases, and how two of them stand to each other."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Literal, cast

import numpy as np
import shapely
from msgspec import Meta, Struct
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import SLACK, Point, bearing, rounded, step, swing

FigureId = int
_Side = Annotated[float, Meta(gt=2 * SLACK)]
"""Checked as a base is read from a file. The sizes in scenarios have narrower ranges."""

_ORIGIN = 0.0, 0.0
_CIRCLE = np.array([step((0, 0), 360 * n / 64, 1) for n in range(64)])


class Base(Struct, frozen=True):
    at: Point
    """The centre."""
    width: _Side
    """From side to side: a round base's diameter."""
    length: _Side | None = None
    """From front to back. A round base has none."""
    facing: float = 0.0

    @property
    def inner_radius(self) -> float:
        """Half the width of the lane that it needs to move."""
        return (
            self.width if self.length is None or self.width < self.length else self.length
        ) * 0.5

    @property
    def outer_radius(self) -> float:
        return (
            self.width * 0.5 if self.length is None else math.hypot(self.width, self.length) * 0.5
        )

    def moved(self, to: Point, facing: float | None = None) -> "Base":
        return Base(rounded(to), self.width, self.length, self.facing if facing is None else facing)


def corners(base: Base, grown: float = 0.0) -> list[Point]:
    """Clockwise from the front left; for a round base, those of the square about it."""
    front, side = (base.length or base.width) * 0.5 + grown, base.width * 0.5 + grown
    (x, y), angle = base.at, math.radians(base.facing)
    cos, sin = math.cos(angle), math.sin(angle)
    front_x, front_y, side_x, side_y = front * cos, front * sin, side * sin, side * cos
    return [
        (x + front_x + side_x, y + front_y - side_y),
        (x + front_x - side_x, y + front_y + side_y),
        (x - front_x - side_x, y - front_y + side_y),
        (x - front_x + side_x, y - front_y - side_y),
    ]


@lru_cache(maxsize=256)
def footprint(base: Base, grown: float = 0.0) -> Polygon:
    is_round = base.length is None
    outline = _CIRCLE * (base.width * 0.5 + grown) + base.at if is_round else corners(base, grown)
    return cast(Polygon, shapely.polygons(outline))  # Twice as quick as calling the class.


def extent(base: Base, towards: float) -> float:
    """How far the base reaches from its centre, measured along a bearing."""
    if base.length is None:
        return base.width * 0.5
    angle = math.radians(towards - base.facing)
    return (abs(math.cos(angle)) * base.length + abs(math.sin(angle)) * base.width) * 0.5


def gap_to_point(base: Base, point: Point) -> float:
    """From the base's edge to the point; negative inside the base."""
    if base.length is None:
        return math.dist(base.at, point) - base.width * 0.5
    ahead, aside = step(_ORIGIN, -base.facing, point[0] - base.at[0], point[1] - base.at[1])
    ahead, aside = abs(ahead) - base.length * 0.5, abs(aside) - base.width * 0.5
    if ahead > 0.0 and aside > 0.0:
        return math.hypot(ahead, aside)
    return ahead if ahead >= aside else aside


def gap(one: Base, other: Base) -> float:
    """From edge to edge; where they overlap, minus the depth."""
    if one.length is None and other.length is None:
        return math.dist(one.at, other.at) - (one.width + other.width) * 0.5
    if other.length is None:
        return gap_to_point(one, other.at) - other.width * 0.5
    if one.length is None:
        return gap_to_point(other, one.at) - one.width * 0.5
    if (apart := _separation(one, other)) <= 0:
        return apart
    return min(_nearest_corner(one, other), _nearest_corner(other, one))


def distance(one: Base, other: Base) -> float:
    return apart if (apart := gap(one, other)) > 0.0 else 0.0


def within(one: Base, other: Base, limit: float) -> bool:
    apart = math.dist(one.at, other.at)
    if one.length is None and other.length is None:
        return apart - (one.width + other.width) * 0.5 <= limit + SLACK
    if apart <= limit:
        return True
    # Most pairs are far apart, and the four sides add up to more than the two diagonals.
    sides = one.width + (one.length or 0.0) + other.width + (other.length or 0.0)
    limit += SLACK
    if apart - sides * 0.5 > limit or apart - one.outer_radius - other.outer_radius > limit:
        return False
    if apart - one.inner_radius - other.inner_radius <= limit:
        return True
    if one.length is None or other.length is None:
        return gap(one, other) <= limit
    # As `gap`, but it stops as soon as the answer is known.
    if not 0 < (least := _separation(one, other)) <= limit:
        return least <= limit
    return _nearest_corner(one, other) <= limit or _nearest_corner(other, one) <= limit


def in_contact(one: Base, other: Base) -> bool:
    return within(one, other, 0)


def overlap(one: Base, other: Base) -> bool:
    if one.length is None and other.length is None:
        return math.dist(one.at, other.at) < (one.width + other.width) * 0.5 - SLACK
    if one.length is None or other.length is None:
        sides = one.width + (one.length or 0.0) + other.width + (other.length or 0.0)
        return 2.0 * math.dist(one.at, other.at) < sides and gap(one, other) < -SLACK
    across = 2.0 * math.dist(one.at, other.at)
    if across >= math.hypot(one.width, one.length) + math.hypot(other.width, other.length):
        return False
    narrow_sides = min(one.width, one.length) + min(other.width, other.length)
    return across < narrow_sides - 2 * SLACK or _separation(one, other) < -SLACK


def first_overlapped(base: Base, others: Mapping[FigureId, Base]) -> FigureId | None:
    (x, y), size = base.at, base.width + (base.length or 0.0)
    for figure, other in others.items():
        # Most are far off, and the four sides add up to more than the two diagonals.
        (other_x, other_y), near = other.at, (size + other.width + (other.length or 0.0)) * 0.5
        if -near < other_x - x < near and -near < other_y - y < near and overlap(base, other):
            return figure
    return None


def any_within(base: Base, others: Iterable[Base], limit: float) -> bool:
    for other in others:  # noqa: SIM110 - a generator would cost as much as the tests
        if within(base, other, limit):
            return True
    return False


def gap_to_shape(base: Base, shape: BaseGeometry) -> float:
    """From the base's edge to a zone, an area or a template; 0 where they meet."""
    if base.length is None:
        return max(0.0, shape.distance(shapely.Point(base.at)) - base.width * 0.5)
    return shape.distance(footprint(base))


def wholly_in(base: Base, zone: BaseGeometry) -> bool:
    return bool(shapely.intersects_xy(zone, *base.at)) and zone.covers(footprint(base, -SLACK))


def in_arc(viewer: Base, target: Base, spread: float, offset: float = 0.0) -> bool:
    """Whether any of the target is in a wedge from the viewer's centre, `spread` degrees wide.

    The wedge's middle is `offset` degrees clockwise of the viewer's facing.
    """
    if gap_to_point(target, viewer.at) <= SLACK:
        return True
    towards = bearing(viewer.at, target.at)
    if target.length is None:
        right = math.degrees(
            math.asin((target.width * 0.5 + SLACK) / math.dist(viewer.at, target.at))
        )
        left = -right
    else:
        swings = [swing(towards, bearing(viewer.at, at)) for at in corners(target, SLACK)]
        left, right = min(swings), max(swings)
    off_middle = swing(viewer.facing + offset, towards + (left + right) * 0.5)
    return abs(off_middle) <= (spread + right - left) * 0.5


def aspect(base: Base, point: Point) -> Literal["front", "side", "rear"]:
    """The face that the base shows to a point, as its diagonals divide them."""
    diagonal = math.degrees(math.atan2(base.width, base.length or base.width)) + 1e-9
    off_front = abs(swing(base.facing, bearing(base.at, point)))
    return "front" if off_front <= diagonal else "rear" if off_front >= 180 - diagonal else "side"


def _nearest_corner(one: Base, other: Base) -> float:
    """From one rectangle to the nearest corner of another that is clear of it."""
    (x, y), angle, least = one.at, math.radians(one.facing), math.inf
    cos, sin = math.cos(angle), math.sin(angle)
    front, side = (one.length or one.width) * 0.5, one.width * 0.5
    for corner_x, corner_y in corners(other):
        dx, dy = corner_x - x, corner_y - y
        ahead, aside = abs(dx * cos + dy * sin) - front, abs(dy * cos - dx * sin) - side
        apart = aside if ahead <= 0 else ahead if aside <= 0 else math.hypot(ahead, aside)
        if apart < least:
            least = apart
    return least


def _separation(one: Base, other: Base) -> float:
    """The widest gap between two rectangles' shadows on any of their four axes."""
    dx, dy = other.at[0] - one.at[0], other.at[1] - one.at[1]
    angle, other_angle = math.radians(one.facing), math.radians(other.facing)
    cos, sin = math.cos(angle), math.sin(angle)
    other_cos, other_sin = math.cos(other_angle), math.sin(other_angle)
    along, across = abs(cos * other_cos + sin * other_sin), abs(cos * other_sin - sin * other_cos)
    front, side = (one.length or one.width) * 0.5, one.width * 0.5
    other_front, other_side = (other.length or other.width) * 0.5, other.width * 0.5
    return max(
        abs(dx * cos + dy * sin) - front - along * other_front - across * other_side,
        abs(dy * cos - dx * sin) - side - across * other_front - along * other_side,
        abs(dx * other_cos + dy * other_sin) - other_front - along * front - across * side,
        abs(dy * other_cos - dx * other_sin) - other_side - across * front - along * side,
    )
