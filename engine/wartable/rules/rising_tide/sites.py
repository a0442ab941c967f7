"""Sensible places for units: Quick start's, and the bot's."""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, tee

import numpy as np
import shapely
from numpy.typing import NDArray

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.rising_tide import deployment
from wartable.rules.rising_tide.battle import ESCORT_UNIT, Battle
from wartable.rules.rising_tide.ground import Island
from wartable.rules.rising_tide.orders import Deploy, Place, PlaceRest
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, GUN, TROOPS, Unit
from wartable.space.table.measures import bearing, between, step

Points = NDArray[np.float64]

_MOST_REMEMBERED = 200
_FIELD_OF_FIRE = 10
_GOLDEN_ANGLE = 137.5
_LANDINGS = (45, -45, 80, -80, 180)
"""Each band's bearing off the VIPs' way."""
_SQUAD_POSTS = ((35, 0.55), (-35, 0.55), (180, 0.3), (100, 0.3), (-100, 0.3), (0, 0.3))
"""Each squad's bearing off the VIPs' way, and its share of their distance from the pad."""


def suggestion(battle: Battle, unit: Unit, twist: float = 0.0) -> Place | None:
    """None if there is no room anywhere. `twist` turns the whole scheme by some degrees."""
    if unit.role is TROOPS:
        for vehicle in battle.all_craft():
            if not battle.is_manned(vehicle) and not deployment.ride_bar(battle, unit, vehicle):
                return Place(unit.id, aboard=vehicle.id)
    # Every game with the same set-up asks the same questions.
    rules, others = battle.tables, tuple(battle.bases.items())
    muster = tuple((other.role, other.side, other.craft, *other.figures) for other in battle.units)
    key = unit.id, twist, muster, others, rules.forces, rules.deployment, battle.blank_base(unit)
    known = _answers(battle.island, rules.escape, rules.close_combat, rules.moves, rules.sizes)
    if key not in known:
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        known[key] = _search(battle, unit, twist)
    return known[key]


@lru_cache(maxsize=8)
def _answers(*circumstances: Hashable) -> dict[Hashable, Place | None]:
    return {}


def _search(battle: Battle, unit: Unit, twist: float) -> Place | None:
    pad, sight = battle.island.pad_centre, battle.shore.sight
    spots: Iterable[Point] = _ranked(battle, unit, _badness(battle, unit, twist))
    if unit.role is GUN:
        spots, blind = tee(spots)
        clear = (at for at in spots if sight.sees(at, step(at, bearing(pad, at), _FIELD_OF_FIRE)))
        spots = chain(clear, blind)
    for at in spots:
        facing = bearing(at, pad) if unit.side == ATTACKER else bearing(pad, at)
        if isinstance(order := deployment.set_down(battle, unit, at, facing), Place):
            return order
    return None


def to_place(battle: Battle, side: int) -> list[Unit]:
    """The escort while there is room by the boat, and vehicles before their passengers."""
    waiting = deployment.unplaced(battle, side)
    order = {CRAFT: 0, GUN: 1, TROOPS: 2}
    return sorted(waiting, key=lambda u: (u.id != ESCORT_UNIT, order[u.role]))


def next_to_place(battle: Battle, side: int) -> Unit | None:
    return next(iter(to_place(battle, side)), None)


def place_rest(battle: Battle, prompt: Deploy, order: PlaceRest) -> Steps[None]:
    placed = []
    while unit := next_to_place(battle, prompt.seat):
        if placing := suggestion(battle, unit):
            deployment.set_out(battle, placing)
            placed.append(unit)
        else:
            for figure in battle.members(unit):
                figure.dead = True
            unit.figures.clear()
            yield battle.event(Kind.REMARK, "no_room", "RT-05", unit)
    if placed:
        tracks = battle.stands(figure for unit in placed for figure in unit.figures)
        clause = "RT-05" if prompt.seat == ATTACKER else "RT-03"
        yield battle.event(Kind.ARRIVED, "deployed", clause, *placed, tracks=tracks)


@lru_cache(maxsize=8)
def _grid(island: Island) -> Points:
    return np.array([spot for spots in island.spots.values() for spot in spots])


def _ranked(battle: Battle, unit: Unit, badness: Callable[[Points], Points]) -> Iterator[Point]:
    grid = _grid(battle.island)
    inside = grid[shapely.intersects_xy(deployment.zone_of(battle, unit), grid[:, 0], grid[:, 1])]
    for index in np.argsort(badness(inside).round(6), kind="stable"):
        yield float(inside[index, 0]), float(inside[index, 1])


def _from(points: Points, point: Point) -> Points:
    distances: Points = np.hypot(points[:, 0] - point[0], points[:, 1] - point[1])
    return distances


def _badness(battle: Battle, unit: Unit, twist: float) -> Callable[[Points], Points]:
    pad, vips = battle.island.pad_centre, battle.centre(battle.vips)
    way, far = bearing(pad, vips), math.dist(pad, vips)
    like = [
        other.id for other in battle.units if (other.role, other.side) == (unit.role, unit.side)
    ]
    rank = like.index(unit.id)
    if unit.side == ATTACKER:
        wish = step(pad, way + twist + _LANDINGS[rank % len(_LANDINGS)], 0.7 * far)
    elif unit.id == ESCORT_UNIT:
        wish = between(vips, pad, 3 / max(far, 3))
    elif unit.role is GUN:
        # As high as is allowed would drown last, but the lowest contour must be filled too.
        lowest = deployment.gun_contours(battle, unit)[0]
        out = 1 - (lowest - 0.6) / battle.island.top
        wish = step(pad, way + twist + 40 + _GOLDEN_ANGLE * rank, out * far)
        heights = battle.island.terrain.land_above(lowest)
        return lambda points: _from(points, wish) + 100 * shapely.intersects_xy(heights, *points.T)
    else:
        off, share = _SQUAD_POSTS[(rank - (unit.role is TROOPS)) % len(_SQUAD_POSTS)]
        wish = step(pad, way + twist + off, share * far)
    return lambda points: _from(points, wish)
