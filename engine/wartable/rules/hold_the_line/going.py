"""How far a team may go over the ground, and what it must keep clear of."""

import math
from functools import lru_cache

from wartable.rules.hold_the_line import command
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.ground import Country
from wartable.rules.hold_the_line.kit import Mobility
from wartable.rules.hold_the_line.position import Platoon
from wartable.space.table.crowd import Passage
from wartable.space.table.going import Going
from wartable.space.table.measures import Point

ROUGH = ("difficult", "very_difficult")


def mobility(battle: Battle, platoon: Platoon, teams: list[int]) -> Mobility:
    """That of the slowest of some teams, on each kind of ground."""
    each = {battle.tables.mobility[battle.profile(team).mobility] for team in teams}
    bonus = battle.tables.moving.thruster * command.enjoys(battle, platoon, "thruster")
    if len(each) == 1 and not bonus:
        return each.pop()
    return Mobility(
        min(m.road for m in each) + bonus,
        min(m.cross_country for m in each) + bonus,
        min(m.rough for m in each) + bonus,
    )


@lru_cache(maxsize=256)
def going(country: Country, speeds: Mobility, double: bool = False) -> Going:
    """The worst ground on a path sets the limit for all of it."""
    fastest = max(speeds.road, speeds.cross_country, speeds.rough)
    limits = {"road": speeds.road, "cross_country": speeds.cross_country}
    limits |= dict.fromkeys(ROUGH, 0 if double else speeds.rough)
    rates = {
        name: fastest / limit if (limit := limits.get(kind.going, 0)) else math.inf
        for name, kind in country.kinds.items()
    }
    return Going(country.terrain, fastest * (1 + double), rates, worst_sets_rate=True)


def short_move(battle: Battle) -> Going:
    """A charge or a consolidation, which is as long on any ground."""
    charge = battle.tables.assault.charge
    return going(battle.country, Mobility(charge, charge, charge))


def passage(battle: Battle, platoon: Platoon, around: Point, reach: float, berth: float) -> Passage:
    """Friends can be crossed, and no move ends within `berth` of an enemy."""
    through: list[int] = list(platoon.teams)
    shunned: list[int] = []
    friends = battle.seats(battle.side(platoon))
    for other in battle.around(around, reach + berth):
        if other.seat in friends:
            through += other.teams
        elif berth:
            shunned += battle.standing(other)
    return Passage(frozenset(through), shunned=frozenset(shunned), berth=berth)
