"""Where `hard` wants its units, beyond the objective: in rivals' squares, and its leader safe."""

import math

from wartable.bots.mortalis import manoeuvre
from wartable.core.tabletop import Point
from wartable.rules.mortalis import countdown, going, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.space.table.measures import bearing, between, rounded, step

_FARTHEST_RAID = 3.0
"""In turns."""
_INSIDE = 3
_BEHIND = 3
"""The points by which a rival may trail the best, and still be worth a raid."""
_REFUGE = 2
_HIDES_UNTIL = 9
_WAITS_UNTIL = 1
_BRINK = 13
"""Inches from the objective, at which a unit only just reaches into the Killing Ground."""


def is_leader(battle: Battle, unit: Unit) -> bool:
    leader = battle.armies[unit.seat].leader
    return any(each.id == leader for each in (unit, *battle.guests(unit)))


def hides(battle: Battle, unit: Unit) -> bool:
    """A leader's death costs more than he can gain."""
    is_dear = countdown.cost_of(battle, "leader_slain") > 1
    return (
        is_dear
        and battle.position.turn <= _HIDES_UNTIL
        and unit.id == battle.armies[unit.seat].leader
    )


def waits(battle: Battle) -> bool:
    """Whether it still leaves the others to wear each other down."""
    return battle.position.turn <= _WAITS_UNTIL


def _mouth(battle: Battle, seat: int, here: Point) -> Point:
    edge = layout.OUTER_EDGES[battle.arm(seat)]
    return edge.point(max(-5, min(5, edge.measure(here)[0])), layout.NEAR - _INSIDE)


def raids(battle: Battle, seat: int) -> dict[int, int]:
    """By unit, the rival in whose square it is to stand. The quickest raids are settled first."""
    if not countdown.cost_of(battle, "invaded") or battle.is_shut_out(seat):
        return {}
    best = max(army.points for army in battle.armies if army.seat != seat)
    rivals = [a.seat for a in battle.armies if a.seat != seat and a.points > max(0, best - _BEHIND)]
    holding = countdown.at_objective(battle)
    ways = []
    for unit in battle.units_of(seat, TABLE):
        is_busy = unit.falling_back or battle.passengers(unit) or is_leader(battle, unit)
        if is_busy or battle.is_flyer(unit):
            continue
        here, pace = battle.centre(unit), max(1, going.allowance(battle, unit))
        for rival in rivals:
            if battle.is_in(unit, battle.arm(rival)):
                ways.append((0.0, unit.id, rival))
            elif not (unit.foes or unit.immobile or unit in holding):
                ways.append((math.dist(here, _mouth(battle, rival, here)) / pace, unit.id, rival))
    found: dict[int, int] = {}
    for turns, number, rival in sorted(ways):
        is_free = number not in found and rival not in found.values()
        if is_free and turns <= _FARTHEST_RAID:
            found[number] = rival
    return found


def goal(battle: Battle, unit: Unit, reach: float) -> Point | None:
    """None for a unit that does best where it is."""
    here = battle.centre(unit)
    if hides(battle, unit):
        home = layout.OUTER_EDGES[battle.arm(unit.seat)]
        refuge = home.point(math.copysign(10, home.measure(here)[0]), _REFUGE)
        return refuge if math.dist(here, refuge) > _REFUGE else None
    if (rival := raids(battle, unit.seat).get(unit.id)) is None:
        if not waits(battle):
            return manoeuvre.goal(battle, unit, reach)
        brink = rounded(step(layout.MIDDLE, bearing(layout.MIDDLE, here), _BRINK))
        return brink if math.dist(here, layout.MIDDLE) > _BRINK + 1 else None
    if battle.is_in(unit, battle.arm(rival)):
        return None
    mouth = _mouth(battle, rival, here)
    return mouth if layout.joined(here, mouth) else rounded(between(mouth, layout.MIDDLE, 0.5))
