"""The charge that a person is offered: the usual one, straightened team by team."""

import math
from collections.abc import Iterator, Sequence

from wartable.core.events import Track
from wartable.rules.hold_the_line import assault, going, movement
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Assault
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.space.table.bases import Base, distance, overlap
from wartable.space.table.measures import bearing, in_range, rounded, step

_VEERS = (0, 15, -15, 30, -30, 50, -50)
_STEPS = 8
_TRIES = 6
"""How many of a team's better ways are put to the referee."""
_RISKS = (None, *going.ROUGH)


def plan(battle: Battle, platoon: Platoon, target: int) -> Assault | Bar:
    usual = assault.plan(battle, platoon, battle.platoons[target])
    if not isinstance(usual, Assault):
        return usual
    # A charge towards a far enemy is legal if it meets a near one, but is not what was asked for.
    if battle.platoons[target] not in assault.in_reach(battle, platoon):
        return f"{battle.platoons[target].name} is too far away to be charged.", "HL-27"
    return _straightened(battle, platoon, target, usual)


@until_moved
def _straightened(battle: Battle, platoon: Platoon, target: int, order: Assault) -> Assault:
    """A team first wants to fight, then to keep out of bad going, then to be near."""
    enemies = list(battle.standing(battle.platoons[target]).values())

    def gap(base: Base) -> float:
        return min(distance(base, enemy) for enemy in enemies)

    def badness(way: Track) -> tuple[bool, int, float]:
        apart = gap(_end(battle, way))
        fights = in_range(apart, battle.tables.assault.reach)
        return not fights, _RISKS.index(movement.bog_risk(battle, way)), round(apart, 1)

    for team in sorted(assault.chargers(battle, platoon), key=lambda t: gap(battle.bases[t])):
        base = battle.bases[team]
        stay, others = Track(team, (base.at,), base.facing), _without(order, team)
        worst = badness(next((way for way in order.tracks if way.model == team), stay))
        ends = movement.ends_of(battle, platoon, others)
        taken = [*enemies, *(end for each, end in ends.items() if each != team)]
        free = (
            way
            for way in (stay, *_straight_ways(battle, team, enemies))
            if not any(overlap(_end(battle, way), other) for other in taken)
        )
        for way in sorted((way for way in free if badness(way) < worst), key=badness)[:_TRIES]:
            better = Assault(platoon.id, others if way is stay else (*others, way))
            if not assault.assault_bar(battle, platoon, better):
                order = better
                break
    return order


def _without(order: Assault, team: int) -> tuple[Track, ...]:
    return tuple(way for way in order.tracks if way.model != team)


def _end(battle: Battle, way: Track) -> Base:
    return battle.bases[way.model].moved(way.path[-1], way.facing)


def _straight_ways(battle: Battle, team: int, enemies: Sequence[Base]) -> Iterator[Track]:
    base, most = battle.bases[team], battle.tables.assault.charge
    ahead = bearing(base.at, min((e.at for e in enemies), key=lambda at: math.dist(at, base.at)))
    for veer in _VEERS:
        for steps in range(_STEPS, 0, -1):
            end = rounded(step(base.at, ahead + veer, most * steps / _STEPS))
            yield Track(team, (base.at, end), base.facing)
