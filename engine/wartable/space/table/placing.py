"""Setting a new unit down, compactly, at a point inside a zone."""

import math
from collections.abc import Mapping

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.space.table.bases import Base, FigureId, overlap, wholly_in, within
from wartable.space.table.checking import Fault, Why, blocked
from wartable.space.table.crowd import NO_PASSAGE, Crowd, Passage
from wartable.space.table.measures import Point, rounded
from wartable.space.table.spots import ELBOW_ROOM, about, beside


def place_unit(
    crowd: Crowd,
    unit: Mapping[FigureId, Base],
    at: Point,
    zone: BaseGeometry,
    coherency: float,
    passage: Passage = NO_PASSAGE,
    *,
    spacing: float = ELBOW_ROOM,
) -> dict[FigureId, Base] | Fault:
    """The bases, wholly in the zone and `spacing` apart, the first one nearest the point.

    Only their sizes and facings are read. The crowd is left as it is.
    """
    passage, at = passage.lifting(list(unit)), rounded(at)
    shapely.prepare(zone)
    placed: dict[FigureId, Base] = {}

    def fault(figure: FigureId, base: Base, mate: Base | None) -> Fault | None:
        if under := crowd.overlaps(base, passage):
            return blocked(figure, under[0])
        if not shapely.intersects_xy(zone, *(base.at if mate else at)) or not wholly_in(base, zone):
            return Fault(figure, Why.OUTSIDE_ZONE)
        if mate is None:
            return None
        if hit := crowd.sweep(mate.at, base.at, base.inner_radius / 2, passage, walls_only=True):
            return blocked(figure, hit.obstacle)
        return None if within(base, mate, coherency) else Fault(figure, Why.INCOHERENT)

    room = min(spacing, coherency)
    for figure, base in unit.items():
        spots: list[tuple[Point, Base | None]]
        if placed:
            spots = [(s, mate) for mate in placed.values() for s in beside(mate, base, at, room)]
            spots.sort(key=lambda spot: math.dist(spot[0], at))
        else:
            nudges = (base.outer_radius * share for share in (0.5, 1.05, 2.1))
            spots = [(spot, None) for spot in (at, *about(at, nudges))]
        first_fault = None
        for spot, mate in spots:
            tried = base.moved(spot)
            if any(_crowds(tried, other, room) for other in placed.values()):
                continue
            if not (found := fault(figure, tried, mate)):
                placed[figure] = tried
                break
            first_fault = first_fault or found
        else:
            return first_fault or Fault(figure, Why.INCOHERENT)
    return placed


def _crowds(one: Base, other: Base, room: float) -> bool:
    # Rounding can bring a spot a little nearer than it was meant to be.
    return within(one, other, room - ELBOW_ROOM) if room > ELBOW_ROOM else overlap(one, other)
