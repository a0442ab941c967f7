"""Getting on and off rafts, boats and vehicles."""

import math
from itertools import chain, islice

import shapely

from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import CRAFT, Unit
from wartable.space.table.bases import Base, footprint, gap_to_shape
from wartable.space.table.crowd import Passage
from wartable.space.table.gathering import lattice, pitch_of
from wartable.space.table.measures import TOLERANCE, bearing, in_range, points_of, rounded, step

_LANDINGS = 7


def is_boat(battle: Battle, unit: Unit) -> bool:
    return unit.role is CRAFT and not battle.craft(unit).move


@until_moved
def touches_land(battle: Battle, craft: Unit) -> bool:
    land = battle.shore.land
    return not land.is_empty and in_range(gap_to_shape(battle.base_of(craft), land), 0)


@until_moved
def gangway(battle: Battle, craft: Unit) -> Point:
    """Where passengers' moves begin: on the land that it touches, or over its landward side."""
    shore, at = battle.shore, battle.base_of(craft).at
    if not shore.is_wet(at):
        return at
    if not touches_land(battle, craft):
        side, land = points_of(shapely.shortest_line(footprint(battle.base_of(craft)), shore.land))
        clear = min(battle.tables.sizes.figure / 2, math.dist(side, land) - TOLERANCE)
        return rounded(step(side, bearing(side, land), clear))
    # An enemy on the landing place does not keep them aboard: they get out beside him.
    landing = Base(shore.dry_point(at), battle.tables.sizes.figure)
    friends = frozenset(f for f in battle.bases if battle.unit_of(f).side == craft.side)
    passage = Passage(into=shore.drowned_walls, lifted=friends.union(craft.figures))
    beside = map(shore.dry_point, islice(lattice(landing.at, pitch_of(landing)), _LANDINGS))
    free = (
        p
        for p in chain([landing.at], beside)
        if not battle.crowd.overlaps(landing.moved(p), passage)
    )
    return next(free, at)


def starts(battle: Battle, unit: Unit) -> dict[int, Base]:
    """Where the move of each of a unit's figures would begin."""
    gangways: dict[int, Base] = {}
    found = {}
    for figure in battle.members(unit):
        if figure.aboard is not None and figure.aboard not in gangways:
            at = gangway(battle, battle.units[figure.aboard])
            gangways[figure.aboard] = battle.blank_base(unit).moved(at)
        aboard = figure.aboard
        found[figure.id] = battle.bases[figure.id] if aboard is None else gangways[aboard]
    return found


def room_bar(battle: Battle, unit: Unit, craft: Unit) -> Bar | None:
    if craft.role is not CRAFT:
        return f"{craft.name} is no raft, boat or vehicle.", "RT-23"
    others = [battle.units[f.unit] for f in battle.passengers(craft) if f.unit != unit.id]
    if others and others[0].side != unit.side:
        return f"The enemy holds {craft.name}.", "RT-23"
    if others and not is_boat(battle, craft):
        return f"{craft.name} carries one unit, and {others[0].name} is aboard.", "RT-25"
    return None
