"""Draws what fills an area's own outline: roofs, a landing pad, a boat, the floor of a wood."""

import math
from collections.abc import Callable
from random import Random

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Area, Point
from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import filled, line
from wartable.ui.theme import Colour

OVERHANG = 0.8
"""How far a drawing may reach beyond its outline, in inches."""
_FEATHERING = (0.1, 0.05, 0, -0.05, -0.1, -0.16, -0.24)


class Frame:
    """Places within an area's smallest box: -1 to 1 along its length, and across it."""

    def __init__(self, area: Area) -> None:
        self.shape = Polygon(area.outline)
        box = shapely.get_coordinates(shapely.oriented_envelope(self.shape))
        a, b, c = (complex(*corner) for corner in box[:3])
        self._middle = (a + c) / 2
        self.across, self.along = sorted([(b - a) / 2, (c - b) / 2], key=abs)
        facing = math.radians(area.facing)
        if self.along.real * math.cos(facing) + self.along.imag * math.sin(facing) < 0:
            self.along = -self.along

    def at(self, along: float, across: float) -> Point:
        place = self._middle + along * self.along + across * self.across
        return place.real, place.imag

    def patch(self, start: float, end: float, near: float, far: float) -> BaseGeometry:
        """A rectangle, less whatever of it lies outside the area."""
        corners = (start, near), (end, near), (end, far), (start, far)
        return Polygon([self.at(*corner) for corner in corners]).intersection(self.shape)


def _fill(shape: BaseGeometry, colour: Colour, opacity: float = 1) -> str:
    parts = (part for part in shapely.get_parts(shape) if part.area)
    return "".join(filled(part.exterior.coords, colour, opacity) for part in parts)


def _shadow(shape: BaseGeometry, length: float) -> str:
    """Three layers make its edge soft."""
    layers = []
    for share in 0.5, 0.75, 1:
        moved = affinity.translate(shape, length * share, length * share)
        layers.append(_fill(moved.union(shape).buffer(length * share / 4), palette.SHADE, 0.16))
    return "".join(layers)


def _building(area: Area) -> str:
    frame = Frame(area)
    rng = Random(area.name)
    lit, shaded = rng.choice(palette.ROOFS)
    parts = [_shadow(frame.shape, 0.35), _fill(frame.shape, shaded)]
    courses, tiles = 5, min(24, max(2, round(abs(frame.along) * 7)))
    for side in -1, 1:
        faces = side * frame.across / abs(frame.across)
        pitch = theme.mix(lit, shaded, 0.45 + 0.3 * (faces.real + faces.imag))
        parts.append(_fill(frame.patch(-1, 1, 0, side), theme.mix(pitch, palette.SHADE, 0.28)))
        for course in range(courses):
            near, far = side * course / courses, side * (course + 0.86) / courses
            for tile in range(-(course % 2), 2 * tiles, 2):
                patch = frame.patch(tile / tiles - 1, (tile + 1.9) / tiles - 1, near, far)
                parts.append(_fill(patch, theme.mix(pitch, lit, rng.uniform(0, 0.22))))
    chimney = frame.patch(0.45, 0.65, -0.17, 0.17)
    return "".join(
        [
            *parts,
            _fill(frame.patch(-1, 1, -0.05, 0.05), theme.mix(lit, theme.WHITE, 0.2)),
            _shadow(chimney, 0.12),
            _fill(chimney, palette.STONE[0]),
            _fill(frame.patch(0.5, 0.6, -0.09, 0.09), palette.SHADE),
        ]
    )


def _pad(area: Area) -> str:
    shape = Polygon(area.outline)
    middle, rim = shapely.maximum_inscribed_circle(shape).coords
    radius, (x, y) = math.dist(middle, rim), middle

    def round_at(share: float, count: int) -> list[Point]:
        turns = (math.tau * n / count for n in range(count + 1))
        return [(x + share * radius * math.cos(t), y + share * radius * math.sin(t)) for t in turns]

    strokes = [(-0.24, -0.36, -0.24, 0.36), (0.24, -0.36, 0.24, 0.36), (-0.24, 0, 0.24, 0)]
    letter = [
        [(x + x0 * radius, y + y0 * radius), (x + x1 * radius, y + y1 * radius)]
        for x0, y0, x1, y1 in strokes
    ]
    lamps = [shapely.Point(at).buffer(0.03 * radius, quad_segs=4) for at in round_at(0.83, 12)[1:]]
    return "".join(
        [
            _shadow(shape, 0.14),
            _fill(shape, palette.CONCRETE),
            _fill(shape.buffer(-0.06 * radius), palette.TARMAC),
            filled(round_at(0.7, 64), palette.SHADE, 0.18),
            line(round_at(0.7, 64), palette.PAD_RING, 0.06 * radius),
            *(line(stroke, palette.PAD_MARK, 0.12 * radius) for stroke in letter),
            *(_fill(lamp, palette.PAD_MARK) for lamp in lamps),
        ]
    )


def _boat(area: Area) -> str:
    frame = Frame(area)
    deck = frame.shape.buffer(-0.15 * abs(frame.across))
    seams = [frame.patch(-1, 1, n / 5 - 0.012, n / 5 + 0.012) & deck for n in range(-4, 5)]
    cabin = frame.patch(-0.35, 0.3, -0.55, 0.55).buffer(-0.1).buffer(0.1)
    return "".join(
        [
            _shadow(frame.shape, 0.16),
            _fill(frame.shape, palette.HULL),
            _fill(deck, palette.DECK),
            *(_fill(seam, palette.SHADE, 0.25) for seam in seams),
            _fill(frame.patch(-0.88, -0.72, -0.6, 0.6), palette.GLASS),
            _shadow(cabin, 0.12),
            _fill(cabin, palette.GLASS),
            _fill(cabin & frame.patch(-0.35, 0.17, -0.47, 0.47), palette.CABIN),
        ]
    )


def _floor(colour: Colour, opacity: float = 0.07) -> Callable[[Area], str]:
    def draw(area: Area) -> str:
        shape = Polygon(area.outline)
        return "".join(_fill(shape.buffer(grow), colour, opacity) for grow in _FEATHERING)

    return draw


DRAWINGS: dict[str, Callable[[Area], str]] = {
    "building": _building,
    "pad": _pad,
    "boat": _boat,
    "wood": _floor(palette.WOOD_FLOOR),
    "withered_wood": _floor(palette.LEAF_LITTER, 0.14),
    "rocks": _floor(palette.ROCK_FLOOR),
}
