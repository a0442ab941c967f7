"""What one model can see, and how far it moves and shoots."""

from typing import Literal

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.core.shapes import Ray, Shape
from wartable.core.tabletop import Point
from wartable.rules.minis.drawing import reach_ring, region
from wartable.rules.mortalis import layout, shots
from wartable.rules.mortalis.battle import Battle
from wartable.space.table.bases import corners
from wartable.space.table.measures import bearing, between, polygons, step
from wartable.space.table.viewshed import viewshed

_BOARD = shapely.Polygon(layout.OUTLINE)


def within_walls(shape: BaseGeometry, eye: Point) -> BaseGeometry:
    """The part of a shape to which a line from a point stays on the board."""
    square = layout.square_at(eye)
    if square is not None and square != layout.CENTRE:
        for other in layout.neighbours(square):
            corner = layout.INNER_CORNERS[other if other == (square + 1) % 4 else square]
            far = layout.WHOLE
            past, aside = (
                step(corner, bearing(eye, corner), 2 * far),
                step(corner, layout.outwards(other), 2 * far),
            )
            shape = shape - shapely.Polygon([corner, past, aside]).buffer(0)
    return shapely.MultiPolygon(polygons(shape & _BOARD))


def survey(battle: Battle, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
    if (base := battle.bases.get(model)) is None:
        return ()
    unit = battle.unit_of(model)
    if what == "sight":
        seen = (
            _BOARD if battle.is_flyer(unit) else viewshed(battle.field.sight, base.at, layout.WHOLE)
        )
        return (region(within_walls(seen, base.at), "legal"),)
    shapes: list[Shape] = [reach_ring(base, "Moves", battle.gait(unit).move)]
    for weapon in shots.weapons_of(battle, model):
        shapes.append(reach_ring(base, weapon.name, shots.reach_of(battle, weapon), "accent"))
    if battle.is_armoured(unit):
        shapes += (
            Ray(base.at, between(base.at, corner, 4), ink="faint") for corner in corners(base)
        )
    return tuple(shapes)
