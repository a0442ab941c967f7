"""The attacker's side of `hard`: its boats, and the choice between firing and charging."""

import math
from functools import partial
from random import Random

from wartable.bots.rising_tide import attacking, bot, footing, marksmanship
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.rules.rising_tide import (
    boats,
    courses,
    orders,
    planning,
    spacing,
    tasks,
    victory,
    vips,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS, Unit
from wartable.space.table.measures import rounded

# Values are in VIPs.
_WORTH_STOPPING = 0.15
"""What an aimed shot should kill, for an attacker to give up his walk."""
_HALTED = 0.5
"""Of each VIP who loses a turn, with the tide behind him."""
_STAYS_LOCKED = 0.25
"""For each attacker, the chance that a combat outlasts the turn."""
_MISSES_ITS_MOVE = 0.15
_AN_ESCORT = 0.15
_AN_ATTACKER = 0.06
_A_GUNNER = 0.7
_A_CHARGE = 1.0
_WORTH_STEERING = 0.5
_CONSIDERED = 6
_COPIES = 4, 4


def steer(battle: Battle) -> orders.Steer | None:
    """For where the VIPs are going, and not for the nearest shore."""
    if not battle.on_table(battle.vips):
        return None
    aim = rounded(footing.ahead_of_vips(battle))
    for boat in boats.to_steer(battle, ATTACKER):
        track, usual = courses.plan(battle, boat, aim), courses.usual_course(battle, boat)
        gain = math.dist(usual.path[-1], aim) - math.dist(track.path[-1], aim)
        if gain > _WORTH_STEERING and not courses.course_bar(battle, boat, track):
            return orders.Steer(boat.id, track)
    return None


def act(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if isinstance(prompt, orders.Command):
        unit = battle.units[prompt.unit]
    else:
        unit = attacking.most_promising(battle, _CONSIDERED, marksmanship.best, _A_CHARGE)
    order, shot = attacking.act(battle, unit), marksmanship.best(battle, unit)
    if not isinstance(order, orders.Move):
        return shot[1] if shot else order
    if not victory.gunners_left(battle):
        return order
    if order.pace is not orders.Pace.ASSAULT:
        return shot[1] if shot and shot[0] > _WORTH_STOPPING else order
    if not battle.position.active:
        return orders.Activate(unit.id)  # The copies are for a unit that has passed its roll.
    candidates = [order, *_charges(battle, unit), *([shot[1]] if shot else [])]
    search = Search(partial(_harm_done, battle.position.turn), bot.decide, rounds=_COPIES)
    return search.best(battle, prompt, rng, [Candidate(each) for each in candidates]) or order


def _charges(battle: Battle, unit: Unit) -> list[orders.Move]:
    targets = [
        other
        for other in tasks.assault_targets(battle, unit)
        if other.role is not TROOPS or vips.is_escort(battle, other)
    ]
    plans = (planning.plan_assault(battle, unit, other) for other in targets)
    return [move for plan in plans if (move := planning.legal(battle, unit, plan))]


def _harm_done(turn: int, copy: Battle, seat: int) -> float:
    if result := copy.position.result:
        return 0 if result.winner == ATTACKER else -len(copy.tables.vips)
    escorts = vips.escorts(copy)
    value = _AN_ATTACKER * sum(len(unit.figures) for unit in copy.fighters(ATTACKER))
    value -= _AN_ESCORT * sum(len(u.figures) for u in copy.fighters(DEFENDER) if u.role is TROOPS)
    value -= len(copy.vips.figures) + _A_GUNNER * victory.gunners_left(copy)
    holds = {u.id: sum(len(foe.figures) for foe in spacing.foes(copy, u)) for u in escorts}
    runners = vips.dashing(copy)
    for figure, base in copy.on_table(copy.vips).items():
        if figure in runners:
            continue
        near = [u for u in escorts if vips.is_escorted(copy, base, copy.on_table(u))]
        if copy.position.turn == turn and not copy.figures[figure].moved:
            halted = math.prod(1 if holds[u.id] or u.tried else _MISSES_ITS_MOVE for u in near)
        else:
            halted = math.prod(
                max(_MISSES_ITS_MOVE, min(1, _STAYS_LOCKED * holds[u.id])) for u in near
            )
        value += _HALTED * halted
    return value
