"""The objective at which each platoon is wanted."""

import math

from wartable.bots.hold_the_line.neighbours import sector_for
from wartable.bots.hold_the_line.worth import is_holding, strength_at, whereabouts, worth
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Platoon, Where

_NEAR_OBJECTIVE = 12
_PER_POINT = 0.08
"""Inches of detour that each point of defenders at an objective is worth avoiding."""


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
