"""What platoons are worth, where they are, and what they hold."""

import math

from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import forces, layout, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Platoon, Where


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


def is_holding(battle: Battle, platoon: Platoon, objective: Point) -> bool:
    reach = battle.tables.mission.holding
    teams = battle.standing(platoon).items()
    return any(victory.counts(battle, t) and math.dist(b.at, objective) <= reach for t, b in teams)
