"""What a team can see, and how hard it is to hit."""

import shapely

from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import INFANTRY, VEHICLE
from wartable.space.table.bases import Base, footprint, gap_to_point, within
from wartable.space.table.measures import between

IN_SMOKE = 2
"""As if concealed and gone to ground."""


def is_concealed(battle: Battle, team: int) -> bool:
    state = battle.teams[team]
    if state.dug_in or (battle.profile(team).kind is INFANTRY and not state.moved):
        return True
    return battle.country.kind_at(battle.bases[team].at).conceals


def is_gone_to_ground(battle: Battle, team: int) -> bool:
    state = battle.teams[team]
    return not (state.moved or state.fired) and is_concealed(battle, team)


def is_bulletproof(battle: Battle, team: int) -> bool:
    if battle.profile(team).kind is VEHICLE:
        return False
    return battle.teams[team].dug_in or battle.country.kind_at(battle.bases[team].at).bulletproof


def difficulty(battle: Battle, team: int, smoke: bool = False) -> int:
    """What is added to the score to hit it: 1 if concealed, 2 if gone to ground too."""
    if smoke:
        return IN_SMOKE
    return 1 + is_gone_to_ground(battle, team) if is_concealed(battle, team) else 0


def through_smoke(battle: Battle, one: Point, other: Point) -> bool:
    for smoke in battle.position.smoke:
        area, (x, y), dx, dy = smoke.area, one, other[0] - one[0], other[1] - one[1]
        along = ((area.at[0] - x) * dx + (area.at[1] - y) * dy) / (dx * dx + dy * dy or 1)
        nearest = between(one, other, min(1, max(0, along)))
        if gap_to_point(area, nearest) < 0:
            return True
        near = area.length and gap_to_point(area, nearest) < area.outer_radius - area.inner_radius
        if near and footprint(area).intersects(shapely.LineString([one, other])):
            return True
    return False


def sees(battle: Battle, one: Base, other: Base) -> bool:
    if not battle.country.sight.sees(one.at, other.at):
        return False
    close = not battle.position.smoke or within(one, other, battle.tables.shooting.smoke_range)
    return close or not through_smoke(battle, one.at, other.at)
