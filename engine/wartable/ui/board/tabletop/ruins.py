"""Draws what figures shelter in, from above and roofless: a ruin and a barricade."""

from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from wartable.core.tabletop import Area
from wartable.space.table.measures import points_of, polygons
from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import cast, line, raised, region, stones, strewn
from wartable.ui.board.tabletop.structures import Frame
from wartable.ui.theme import Colour

_WALL = 0.46
_FLAGSTONE = 0.7
_BAG = 0.62, 0.3
"""A sandbag's length and breadth."""


def _stretch(ring: shapely.LineString, start: float, end: float, breadth: float) -> BaseGeometry:
    """A band along part of a ring."""
    return substring(ring, start, end).buffer(breadth / 2, cap_style="flat", join_style="mitre")


def _flagstones(frame: Frame, rng: Random, colour: Colour, lost: float) -> str:
    along, across = (max(1, round(abs(half) / _FLAGSTONE)) for half in (frame.along, frame.across))
    shades: list[list[Polygon]] = [[], [], [], []]
    for x in range(-along, along):
        for y in range(-across, across):
            flag = frame.patch(x / along, (x + 0.93) / along, y / across, (y + 0.93) / across)
            if rng.random() >= lost:
                rng.choice(shades).extend(polygons(flag))
    return "".join(
        region(shapely.MultiPolygon(flags), theme.mix(colour, palette.DUST, 0.08 * n))
        for n, flags in enumerate(shades)
    )


def ruin(area: Area) -> str:
    """A low wall marks the whole outline, and stretches of it still stand tall."""
    frame, rng = Frame(area), Random(area.name)
    shape = frame.shape
    footing = shape - shape.buffer(-_WALL, join_style="mitre")
    standing, breaches, blocks = [], [], []
    for inner in polygons(shape.buffer(-_WALL / 2, join_style="mitre")):
        ring, done = inner.exterior, 0.0
        while done < ring.length - 1:
            end = min(ring.length, done + rng.uniform(2.2, 4.4))
            standing.append(_stretch(ring, done, end, _WALL))
            breaches.append(ring.interpolate(end + 0.6).buffer(rng.uniform(0.75, 1.15)))
            done = end + rng.uniform(1, 1.7)
        blocks += [
            _stretch(ring, n * 0.6, n * 0.6 + 0.04, _WALL) for n in range(int(ring.length / 0.6))
        ]
    spots = [frame.at(along, across) for along in (-0.42, 0.42) for across in (-0.36, 0.36)]
    pillars = [shapely.Point(at).buffer(0.26, quad_segs=3) for at in rng.sample(spots, 3)]
    tall = shapely.union_all([*standing, *pillars]) & shape
    heaps = shapely.union_all(breaches) & shape.buffer(0.25)
    beams = [
        [frame.at(x, side * 0.75), frame.at(x + rng.uniform(-0.3, 0.3), side * 0.2)]
        for x, side in ((-0.2, 1), (0.05, 1), (0.15, -1))
    ]
    return "".join(
        [
            region(shape.buffer(0.3), palette.DUST, 0.2),
            region(shape.buffer(0.07, join_style="mitre"), palette.SOOT, 0.85),
            region(shape, palette.ASH),
            _flagstones(frame, rng, palette.FLOOR, 0.1),
            *(
                line(beam, palette.SOOT, 0.22, 0.6) + line(beam, palette.TIMBER, 0.14)
                for beam in beams
            ),
            raised(footing, palette.MASONRY, 0.05, -0.35),
            region(heaps, palette.DUST, 0.22),
            stones(strewn(shape.buffer(-0.5), 1.2), 0.13, palette.MASONRY),
            stones(strewn(heaps, 11), 0.22, palette.MASONRY),
            cast(tall, 0.62),
            raised(tall, palette.MASONRY, 0.07, 0.6),
            region(shapely.union_all(blocks) & tall, palette.MASONRY[2], 0.5),
        ]
    )


def barricade(area: Area) -> str:
    """Two courses of sandbags round a floor of concrete slabs."""
    frame, rng = Frame(area), Random(area.name)
    shape, (length, breadth) = frame.shape, _BAG
    crates = frame.patch(-0.72, -0.5, -0.3, 0.1) | frame.patch(0.52, 0.7, 0, 0.4)
    parts = [
        region(shape.buffer(0.3), palette.EARTH[1], 0.6),
        cast(shape, 0.25),
        region(shape.buffer(0.05), palette.SOOT),
        _flagstones(frame, rng, palette.RAMPART[1], 0),
        cast(crates, 0.15),
        raised(crates, palette.WITHERED[0], 0.06, 0.2),
    ]
    parts.append(cast(shape - shape.buffer(-1.5 * breadth), 0.25))
    for course, inset in enumerate((0.5, 1.1)):
        for inner in polygons(shape.buffer(-inset * breadth)):
            ring = inner.exterior
            count = max(3, round(ring.length / length))
            ends = [(n + course / 2) / count % 1 for n in range(count + 1)]
            points = [points_of(ring.interpolate(end, normalized=True))[0] for end in ends]
            bags = [
                Polygon(shapely.LineString(points[n : n + 2]).buffer(breadth / 2, cap_style="flat"))
                for n in range(count)
            ]
            plump = shapely.union_all([bag.buffer(-0.12).buffer(0.11, quad_segs=3) for bag in bags])
            parts.append(region(plump.buffer(0.035), palette.SANDBAG[2]))
            parts.append(raised(plump, palette.SANDBAG, 0.04, 0.45 * course - 0.1))
    return "".join(parts)
