"""The ground within some models' reach and range, as two washes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Point
from wartable.core.threats import Threats
from wartable.rules.minis.drawing import region
from wartable.space.table.bases import Base


class Menace(NamedTuple):
    """Inches from a model's base: to where it can fight hand to hand, and shoot."""

    base: Base
    reach: float
    fire: float


def disc(centre: Point, radius: float) -> BaseGeometry:
    return shapely.Point(centre).buffer(radius, quad_segs=12)


def threats_of(
    menaces: Iterable[Menace],
    table: BaseGeometry,
    reach_words: str,
    spread: Callable[[Point, float], BaseGeometry] = disc,
) -> Threats:
    reach, fire = list[BaseGeometry](), list[BaseGeometry]()
    for base, *distances in menaces:
        for found, far in zip((reach, fire), distances, strict=True):
            if far:
                found.append(spread(base.at, base.outer_radius + far))
    near = shapely.union_all(reach) & table
    washes = region(near, "danger"), region((shapely.union_all(fire) & table) - near, "accent")
    return Threats(
        shapes=tuple(wash for wash in washes if wash.polygons),
        reach_words=reach_words,
        fire_words="The enemy can bring it within range",
        note="At the most: terrain may slow him, or block his sight. Reserves are left out.",
    )
