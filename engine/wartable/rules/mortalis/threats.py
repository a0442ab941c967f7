"""Where the other armies can charge and shoot in their next turns."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Point
from wartable.core.threats import Threats
from wartable.rules.minis.threats import Menace, disc, threats_of
from wartable.rules.mortalis import layout, shots
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.showing.surveys import within_walls
from wartable.space.table.measures import between

_USUAL_CHARGE = 7


def threats(battle: Battle, seat: int, piece: int | None) -> Threats:
    enemies = (u for u in battle.units if u.where is TABLE and u.seat != seat)
    found = (menace for u in enemies if piece in (None, u.id) for menace in _menaces(battle, u))
    words = f'An enemy can move there, with a charge of {_USUAL_CHARGE}"'
    return threats_of(found, shapely.Polygon(layout.OUTLINE), words, _round_the_gaps)


def _menaces(battle: Battle, unit: Unit) -> Iterator[Menace]:
    move = 0 if unit.immobile else battle.gait(unit).move
    charges = not battle.is_armoured(unit) or battle.kind(unit) is Kind.WALKER
    for model, base in battle.standing(unit).items():
        far = max((shots.reach_of(battle, w) for w in shots.weapons_of(battle, model)), default=0)
        reach = 0 if battle.is_flyer(unit) else move + _USUAL_CHARGE * charges
        yield Menace(base, reach, far and move + far)


def _round_the_gaps(start: Point, far: float) -> BaseGeometry:
    parts = [within_walls(disc(start, far), start)]
    for corner in layout.INNER_CORNERS:
        inside = between(corner, layout.MIDDLE, 0.01)
        if (left := far - math.dist(start, corner)) > 0 and layout.joined(start, inside):
            parts.append(disc(corner, left))
    return shapely.union_all(parts)
