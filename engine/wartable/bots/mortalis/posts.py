"""Where `hard` wants its units, beyond the objective: in rivals' squares, and its leader safe."""

import math

from wartable.bots.mortalis import manoeuvre, worth
from wartable.core.orders import Order
from wartable.core.tabletop import Point
from wartable.rules.mortalis import countdown, deep_strike, going, layout, planning
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import DeepStrike, Move
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.space.table.measures import between, rounded

_FARTHEST_RAID, _FARTHEST_FOR_A_SCORER = 3.0, 1.5
"""In turns."""
_INSIDE = 3
_BEHIND = 6
"""The points by which a rival may trail the best, and still be worth a raid."""
_REFUGE = 2
_LAIRS = 5, 14
"""From the outer edge."""
_OUT_OF_REACH = 18
_WORST_MISHAP = 0.35
_WAITS_UNTIL = 1
_BRINK = 13
"""Inches from the objective, at which a unit only just reaches into the Killing Ground."""


def hides(battle: Battle, unit: Unit) -> bool:
    """A leader's death costs more than he can gain."""
    is_dear = countdown.cost_of(battle, "leader_slain") > 1
    return is_dear and unit.id == battle.armies[unit.seat].leader


def waits(battle: Battle) -> bool:
    """Whether it still leaves the others to wear each other down."""
    return battle.position.turn <= _WAITS_UNTIL


def _mouth(battle: Battle, seat: int, here: Point) -> Point:
    edge = layout.OUTER_EDGES[battle.arm(seat)]
    return edge.point(max(-5, min(5, edge.measure(here)[0])), layout.NEAR - _INSIDE)


def lair(battle: Battle, seat: int, rival: int, here: Point) -> Point:
    """A side of the rival's square, away from enemies and from the fight for the objective."""
    edge = layout.OUTER_EDGES[battle.arm(rival)]

    def merit(spot: Point) -> float:
        near = (battle.centre(u) for u in battle.around(spot, _OUT_OF_REACH) if u.seat != seat)
        gap = min((math.dist(spot, at) for at in near), default=_OUT_OF_REACH)
        return min(gap, _OUT_OF_REACH) - math.dist(here, spot) / 2

    return max((edge.point(along, depth) for along in (-9, 9) for depth in _LAIRS), key=merit)


def rivals(battle: Battle, seat: int) -> list[int]:
    """Those who are worth a raid."""
    if not countdown.cost_of(battle, "invaded") or battle.is_shut_out(seat):
        return []
    best = max(army.points for army in battle.armies if army.seat != seat)
    return [a.seat for a in battle.armies if a.seat != seat and a.points > max(0, best - _BEHIND)]


def arrival(battle: Battle, unit: Unit) -> Order | None:
    """From reserve straight into the square of the strongest rival that has no raider in it."""
    if battle.is_flyer(unit):
        return None
    own = battle.units_of(unit.seat, TABLE)
    for rival in sorted(rivals(battle, unit.seat), key=lambda seat: -battle.armies[seat].points):
        arm = battle.arm(rival)
        if any(battle.is_in(other, arm) for other in own):
            continue
        edge = layout.OUTER_EDGES[arm]
        if deep_strike.is_due(unit):
            spots = (edge.point(along, depth) for along in (-3, 3) for depth in (10, 16))
            clear = (at for at in spots if not deep_strike.aim_bar(battle, unit, at))
            risks = sorted((deep_strike.mishap_chance(battle, unit, at), at) for at in clear)
            if risks and risks[0][0] < _WORST_MISHAP:
                return DeepStrike(unit.id, risks[0][1])
        else:
            tracks = planning.usual_entry(battle, unit, edge.point(0, _LAIRS[0]))
            if tracks and layout.square_at(tracks[0].path[-1]) == arm:
                return Move(unit.id, tracks)
    return None


def raids(battle: Battle, seat: int) -> dict[int, int]:
    """By unit, the rival in whose square it is to stand. The quickest raids are settled first."""
    targets = rivals(battle, seat)
    holding = countdown.at_objective(battle)
    ways = []
    for unit in battle.units_of(seat, TABLE):
        is_busy = unit.falling_back or battle.passengers(unit) or worth.is_leader(battle, unit)
        if is_busy or battle.is_flyer(unit):
            continue
        here, pace = battle.centre(unit), max(1, going.allowance(battle, unit))
        for rival in targets:
            if battle.is_in(unit, battle.arm(rival)):
                ways.append((0.0, unit.id, rival))
            elif not (unit.foes or unit.immobile or unit in holding):
                ways.append((math.dist(here, _mouth(battle, rival, here)) / pace, unit.id, rival))
    found: dict[int, int] = {}
    for turns, number, rival in sorted(ways):
        is_free = number not in found and rival not in found.values()
        is_scorer = countdown.scores(battle, battle.units[number])
        if is_free and turns <= (_FARTHEST_FOR_A_SCORER if is_scorer else _FARTHEST_RAID):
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
        return manoeuvre.no_nearer_than(here, _BRINK)
    nook = lair(battle, unit.seat, rival, here)
    if battle.is_in(unit, battle.arm(rival)):
        return nook if math.dist(here, nook) > _REFUGE else None
    mouth = _mouth(battle, rival, here)
    return mouth if layout.joined(here, mouth) else rounded(between(mouth, layout.MIDDLE, 0.5))
