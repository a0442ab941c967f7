"""Draws what lies flat on the ground: fields, roads, water, fords and bridges."""

import math
from collections.abc import Callable, Iterable
from random import Random

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Area, Tabletop
from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import line, region, strewn
from wartable.ui.theme import Colour

_WATER = ("stream", "river")
_ROW = 0.42
"""Inches from one row of a crop to the next."""
_ABUTMENT = 0.7
"""How far a bridge reaches on to each bank."""
_AT_THE_EDGE = 0.05


def _shape(area: Area) -> BaseGeometry:
    return Polygon(area.outline).buffer(0)


def _all_of(areas: Iterable[Area], *kinds: str) -> BaseGeometry:
    return shapely.union_all([Polygon(), *(_shape(area) for area in areas if area.kind in kinds)])


def _bands(table: Tabletop, area: Area, kinds: Iterable[str], *bands: tuple[float, Colour]) -> str:
    """Colours from the edge inwards. Areas that meet share their edges, so no join shows."""
    own, cloth = _shape(area), shapely.box(0, 0, table.width, table.depth)
    whole = _all_of(table.areas, *kinds) & own.buffer(4)
    # What leaves the table has no edge there.
    whole |= (whole & cloth.exterior.buffer(_AT_THE_EDGE)).buffer(2) - cloth.buffer(-_AT_THE_EDGE)
    return "".join(
        region(whole.buffer(-inset, quad_segs=4) & own.buffer(0.2 + 0.06 * number), colour)
        for number, (inset, colour) in enumerate(bands)
    )


def _field(table: Tabletop, number: int) -> str:
    area = table.areas[number]
    shape, rng = _shape(area), Random(area.name)
    if shape.is_empty:
        return ""
    crop, furrow = rng.choice(palette.CROPS)
    box = shapely.get_coordinates(shapely.oriented_envelope(shape))
    a, b, c = (complex(*corner) for corner in box[:3])
    across, along = sorted([a - b, c - b], key=abs)
    count, sown = max(1, round(abs(across) / _ROW)), shape.buffer(-0.22)
    parts = [region(shape.buffer(0.06), palette.HEADLAND), region(shape.buffer(-0.1), furrow)]
    for row in range(count):
        ends = (b + across * (row + 0.5) / count + along * end for end in (0, 1))
        strip = LineString([(end.real, end.imag) for end in ends]).buffer(_ROW * 0.33, quad_segs=1)
        parts.append(region(strip & sown, theme.mix(crop, furrow, rng.uniform(0, 0.25))))
    return "".join(parts)


def _water(table: Tabletop, number: int) -> str:
    area = table.areas[number]
    depths = zip((0.04, 0.25, 0.55, 1.0), palette.FRESH_WATERS, strict=True)
    ripples = (
        line(((x - 0.3 * size, y), (x, y - 0.06), (x + 0.3 * size, y)), palette.SURF, 0.05, 0.35)
        for x, y, size in strewn(_shape(area).buffer(-0.4), 0.7)
    )
    return _bands(table, area, _WATER, (-0.16, palette.MUD), *depths) + "".join(ripples)


def _ford(table: Tabletop, number: int) -> str:
    shape, water = _shape(table.areas[number]), _all_of(table.areas[:number], *_WATER)
    water = water if (shape & water).area else shape
    wet = shape & water
    beach = (shape & wet.centroid.buffer(0.75 * math.sqrt(wet.area))) - wet
    parts = [region(beach.buffer(grow) - water, palette.GRAVEL, 0.4) for grow in (0, -0.15, -0.3)]
    parts += [region(wet.buffer(grow) & water, palette.SHALLOWS, 0.45) for grow in (0.15, 0, -0.2)]
    for x, y, size in strewn(wet.buffer(-0.15), 2.6):
        stone = shapely.Point(x, y).buffer(0.07 + 0.11 * size, quad_segs=2)
        parts.append(region(affinity.translate(stone, 0.04, 0.04), palette.SHADE, 0.3))
        parts.append(region(stone, theme.spread(palette.STONE[:2], size)))
    return "".join(parts)


def _road(table: Tabletop, number: int) -> str:
    area, earlier = table.areas[number], table.areas[:number]
    bands = (-0.08, palette.VERGE), (0.12, palette.ROAD), (0.65, palette.RUT), (0.95, palette.ROAD)
    water = _all_of(earlier, *_WATER) - _all_of(earlier, "ford")
    crossed = shapely.get_parts(_shape(area) & water)
    bridges = (_bridge(table, _shape(area), part) for part in crossed if part.area)
    return _bands(table, area, ("road",), *bands) + "".join(bridges)


def _bridge(table: Tabletop, road: BaseGeometry, crossing: BaseGeometry) -> str:
    span = crossing.buffer(_ABUTMENT, join_style="mitre")
    deck = road & span
    walls = (_all_of(table.areas, "road").boundary & span).buffer(0.2, cap_style="square")
    light, middle, dark = palette.STONE
    setts = (
        region(shapely.box(x, y, x + 0.26, y + 0.18), theme.mix(middle, light, tone), 0.7)
        for x, y, tone in strewn(deck.buffer(-0.3), 5)
    )
    return "".join(
        [
            region(affinity.translate(walls, 0.22, 0.22), palette.SHADE, 0.4),
            region(deck, theme.mix(middle, light, 0.25)),
            *setts,
            region(walls, dark),
            region(walls.buffer(-0.06), light),
        ]
    )


_DRAWINGS: dict[str, Callable[[Tabletop, int], str]] = {
    "field": _field,
    "road": _road,
    "ford": _ford,
    **dict.fromkeys(_WATER, _water),
}
KINDS = frozenset(_DRAWINGS)


def drawing_of(table: Tabletop, number: int) -> str:
    """SVG in inches, of the table's area of that number."""
    return _DRAWINGS[table.areas[number].kind](table, number)
