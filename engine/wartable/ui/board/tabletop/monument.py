"""Draws an objective, as a beacon on a stepped dais, and the paving round it."""

import math
from collections.abc import Iterator
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Area, Point
from wartable.space.table.measures import points_of, polygons, step
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import cast, disc, filled, glow, line, raised, region, tone
from wartable.ui.board.tabletop.facets import faceted
from wartable.ui.board.tabletop.structures import Frame

GLOW = 3.0
"""Inches that an objective's light reaches beyond it."""
_LAMP = (0.2, palette.BEACON_HEART, 1), (0.35, palette.BEACON, 0.6), (1, palette.BEACON, 0)
_COURSE = 0.62
"""The breadth of a row of paving stones."""
_ROUND = 0.97
"""A court fills at least this share of the circle round it."""


def _circle(middle: Point, radius: float) -> Polygon:
    return shapely.Point(middle).buffer(radius, quad_segs=24)


def _in_rings(middle: Point, radius: float) -> Iterator[BaseGeometry]:
    rings = max(1, round(radius / _COURSE))
    for ring in range(rings):
        inner, outer = radius * ring / rings, radius * (ring + 1) / rings
        count = 8 * math.ceil((ring + 1) / 2)
        for n in range(count):
            turns = [360 * (n + ring / 2 + part / 3) / count for part in range(4)]
            arcs = [(turn, outer) for turn in turns] + [(turn, inner) for turn in turns[::-1]]
            yield Polygon([step(middle, *place) for place in arcs])


def _in_rows(frame: Frame) -> Iterator[BaseGeometry]:
    along = max(1, round(abs(frame.along) / _COURSE / 1.5))
    across = max(1, round(abs(frame.across) / _COURSE))
    for y in range(-across, across):
        for x in range(-along - 1, along):
            start = x + y % 2 / 2
            yield frame.patch(start / along, (start + 1) / along, y / across, (y + 1) / across)


def _laid(flags: Iterator[BaseGeometry], rng: Random, lost: float, light: float) -> str:
    shades: list[list[Polygon]] = [[], [], [], []]
    for flag in flags:
        if rng.random() >= lost:
            rng.choice(shades).extend(polygons(flag.buffer(-0.028)))
    whole = shapely.MultiPolygon([flag for flags in shades for flag in flags])
    return region(whole.buffer(0.06, quad_segs=1), palette.SOOT, 0.55) + "".join(
        region(shapely.MultiPolygon(flags), tone(palette.MASONRY, light + 0.07 * n))
        for n, flags in enumerate(shades)
    )


def paving(area: Area) -> str:
    """A round one is a court, with a brass ring at its very edge. Any other is a worn way."""
    frame, rng = Frame(area), Random(area.name)
    middle = points_of(frame.shape.centroid)[0]
    radius = max(math.dist(middle, corner) for corner in area.outline)
    if frame.shape.area < _ROUND * math.pi * radius**2:
        return _laid(_in_rows(frame), rng, 0.12, -0.36)
    court = _circle(middle, radius)
    return "".join(
        [
            region(court.buffer(0.07), palette.SOOT, 0.7),
            _laid(_in_rings(middle, radius), rng, 0, -0.9),
            region(court - court.buffer(-0.36), palette.OBSIDIAN[1]),
            region(court - court.buffer(-0.15), palette.BRASS),
            glow("lamp", 0, 1, *_LAMP),
            *(disc("lamp", *step(middle, turn, radius - 0.3), 0.5) for turn in range(0, 360, 45)),
        ]
    )


def objective(area: Area) -> str:
    shape = Polygon(area.outline)
    middle, radius = points_of(shape.centroid)[0], math.sqrt(shape.area / math.pi)

    def round_at(share: float, count: int, turn: float = 0) -> list[Point]:
        return [step(middle, turn + 360 * n / count, share * radius) for n in range(count)]

    light = (0.2, palette.BEACON, 0.75), (0.5, palette.BEACON, 0.26), (1, palette.BEACON, 0)
    parts = [glow("pool", 0, 1, *light), disc("pool", *middle, radius + GLOW)]
    for n in range(16):
        reach = radius + GLOW * (0.55 if n % 2 else 0.9)
        sides = (step(middle, 22.5 * n + side, radius) for side in (-9, 9))
        parts.append(filled([step(middle, 22.5 * n, reach), *sides], palette.BEACON_HEART, 0.4))
    parts += [cast(shape, 0.3), region(shape.buffer(0.06), palette.SOOT)]
    for number in range(3):
        stair = shape.buffer(-0.13 * radius * number)
        parts.append(raised(stair, palette.OBSIDIAN, 0.045, 0.2 * number - 0.1))
    for inner, outer in zip(round_at(0.6, 8), round_at(1, 8), strict=True):
        parts.append(line((inner, outer), palette.BEACON, 0.07 * radius))
    crystal = [
        [(*corner, height * radius) for corner in round_at(share, 6, 15)]
        for share, height in ((0.66, 0), (0.4, 0.5), (0, 0.75))
    ]
    flare = [step(middle, 45 * n, radius * (0.1 if n % 2 else 1.5)) for n in range(8)]
    return "".join(
        [
            *parts,
            filled(round_at(0.73, 6, 15), palette.OBSIDIAN[2]),
            faceted(crystal, palette.CRYSTAL),
            glow("heart", 0, 1, *_LAMP),
            disc("heart", *middle, 0.55 * radius),
            filled(flare, palette.BEACON_HEART, 0.8),
        ]
    )
