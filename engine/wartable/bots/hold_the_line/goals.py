"""Where each platoon is wanted."""

import math

from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import forces, layout, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Platoon, Where

_NEAR_OBJECTIVE = 12
_PER_POINT = 0.08
"""Inches of detour that each point of defenders at an objective is worth avoiding."""


def worth(battle: Battle, platoon: Platoon) -> float:
    """Of what is left of it."""
    teams = len(battle.fighters(platoon))
    cost = forces.platoon_cost(battle.kit, battle.roster(platoon.seat), platoon.type)
    return (
        (cost if platoon.battery is None else cost / 4) * teams / max(1, teams + platoon.destroyed)
    )


def strength_at(battle: Battle, point: Point, side: int, reach: float) -> float:
    return sum(worth(battle, p) for p in battle.around(point, reach) if battle.side(p) == side)


def whereabouts(battle: Battle, platoon: Platoon) -> Point:
    if platoon.where is Where.TABLE:
        return battle.centre(platoon)
    left, right = layout.entry(battle, battle.company(platoon).sector)
    return (left + right) / 2, layout.inwards(battle, battle.side(platoon), 0)


def sector_for(battle: Battle, platoon: Platoon) -> int:
    """Its own while that is in doubt; then the nearest that is, so that it helps a neighbour."""
    own, sectors = battle.company(platoon).sector, battle.position.sectors
    threatened = any(
        p.where is not Where.GONE for p in battle.platoons if p.seat == _opponent(battle, platoon)
    )
    if sectors[own].winner is None and threatened:
        return own
    undecided = [n for n, sector in enumerate(sectors) if sector.winner is None and n != own]
    return min(undecided, key=lambda number: abs(number - own), default=own)


def _opponent(battle: Battle, platoon: Platoon) -> int:
    return battle.company_in(battle.company(platoon).sector, 1 - battle.side(platoon)).seat


def objective_for(battle: Battle, platoon: Platoon) -> Point:
    objectives, side = (
        battle.position.sectors[sector_for(battle, platoon)].objectives,
        battle.side(platoon),
    )
    here = whereabouts(battle, platoon)
    if side == battle.position.attackers:
        return min(
            objectives,
            key=lambda at: (
                math.dist(here, at)
                + _PER_POINT * strength_at(battle, at, 1 - side, _NEAR_OBJECTIVE / 2)
            ),
        )

    def need(at: Point) -> float:
        threat = sum(strength_at(battle, at, 1 - side, n * _NEAR_OBJECTIVE) for n in (1, 2)) / 2
        # Reserves can come on opposite either objective.
        far = math.dist(here, at) if platoon.where is Where.TABLE else abs(here[1] - at[1])
        others = strength_at(battle, at, side, battle.tables.mission.holding)
        others -= worth(battle, platoon) * is_holding(battle, platoon, at)
        return threat + 300 * (others < 1 and threat > 0) - 2 * others - 4 * far

    return max(objectives, key=need)


def is_holding(battle: Battle, platoon: Platoon, objective: Point) -> bool:
    reach = battle.tables.mission.holding
    teams = battle.standing(platoon).items()
    return any(victory.counts(battle, t) and math.dist(b.at, objective) <= reach for t, b in teams)
