"""Mortalis's `hard`: it tries moves and charges on copies, and judges them by the countdown."""

import math
from random import Random

from wartable.bots.mortalis import bot, manoeuvre, posts, worth
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.mortalis import countdown, layout, orders, sequence
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ARRIVING, TABLE, Unit

# Values are in countdown points.
_TRUST_IN_THE_PLAN = 0.2
_PER_POINT_OF_TROOPS = 0.006
_RIVALRY = 1.5
"""The lead in points at which one rival matters e times as much as another."""

# These multiply what an enemy is worth hurting.
_IN_THE_WAY = 3.0
_INVADER = 1.3
_LEADER = 1.5
_BEST_RIVAL = 1.5
_IN_A_HURRY = 0.4


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.Manoeuvre():
            units = sorted(
                sequence.able(battle, prompt), key=lambda u: manoeuvre.order_of_march(battle, u)
            )
            moves = (_move(battle, prompt, unit, rng) for unit in units)
            return next(filter(None, moves), orders.Done())
        case orders.Fire():
            weights = _priorities(battle, prompt.seat)
            fire = (_fire(battle, unit, weights) for unit in sequence.able(battle, prompt))
            return next(filter(None, fire), orders.Done())
        case orders.Assault():
            return _charge(battle, prompt, rng)
    return bot.decide(battle, prompt, rng)


def _priorities(battle: Battle, seat: int) -> dict[int, float]:
    weights = worth.priorities(battle, seat)
    most = max(army.points for army in battle.armies if army.seat != seat)
    near = countdown.at_objective(battle)
    could_hold = any(unit.seat == seat and countdown.scores(battle, unit) for unit in near)
    for number in weights:
        unit = battle.units[number]
        if countdown.cost_of(battle, "invaded") and battle.is_in(unit, battle.arm(seat)):
            weights[number] *= _INVADER
        if countdown.cost_of(battle, "leader_slain") and worth.is_leader(battle, unit):
            weights[number] *= _LEADER
        if battle.armies[unit.seat].points == most:
            weights[number] *= _BEST_RIVAL
        if could_hold and unit in near and countdown.denies(battle, unit):
            weights[number] *= _IN_THE_WAY
    return weights


def _fire(battle: Battle, unit: Unit, weights: dict[int, float]) -> Order | None:
    """A raider on its way runs, unless it has a very good shot."""
    rival = posts.raids(battle, unit.seat).get(unit.id)
    if rival is not None and not battle.is_in(unit, battle.arm(rival)):
        weights = {number: weight * _IN_A_HURRY for number, weight in weights.items()}
    return bot.fire(battle, unit, weights, posts.goal)


def _move(battle: Battle, prompt: Prompt, unit: Unit, rng: Random) -> Order | None:
    if unit.where is ARRIVING and (raid := posts.arrival(battle, unit)):
        return raid
    if unit.where is not TABLE or battle.is_flyer(unit) or battle.is_shut_out(unit.seat):
        return manoeuvre.move(battle, unit, rng)
    reach, here = manoeuvre.stride(battle, unit), battle.centre(unit)

    def towards(goal: Point | None) -> Order | None:
        tracks = manoeuvre.advance(battle, unit, goal, reach) if goal else ()
        return orders.Move(unit.id, tracks) if tracks else None

    if posts.hides(battle, unit):
        return towards(posts.goal(battle, unit, reach))
    if unit.id in posts.raids(battle, unit.seat) or posts.waits(battle):
        planned = towards(posts.goal(battle, unit, reach))
    else:
        planned = manoeuvre.move(battle, unit, rng)
    candidates = [Candidate(planned, _TRUST_IN_THE_PLAN), Candidate(None)]
    if math.dist(here, layout.MIDDLE) < reach + layout.NEAR / 2:
        candidates.append(Candidate(towards(manoeuvre.spot_at_objective(battle, here))))
    return _MOVES.best(battle, prompt, rng, candidates)


def _charge(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    weights = _priorities(battle, prompt.seat)
    raiders = posts.raids(battle, prompt.seat)
    units = (unit for unit in sequence.able(battle, prompt) if unit.id not in raiders)
    options = (
        (*bot.best_charge(battle, u, weights), u.id) for u in units if not posts.hides(battle, u)
    )
    value, target, unit = max(options, default=(0, 0, 0))
    if value <= 0:
        return orders.Done()
    charge = orders.Charge(unit, target)
    candidates = [Candidate(charge, _TRUST_IN_THE_PLAN), Candidate(orders.Done())]
    return _CHARGES.best(battle, prompt, rng, candidates) or charge


def standing(battle: Battle, seat: int) -> float:
    """The lead over the rivals, the best of them above all, if the countdown were adjusted now."""
    left = [
        army.points - sum(loss.values())
        for army, loss in zip(battle.armies, countdown.losses(battle), strict=True)
    ]
    own = left.pop(seat)
    lead = own - _RIVALRY * math.log(sum(math.exp(points / _RIVALRY) for points in left))
    troops = sum(
        worth.per_wound(battle, unit)
        * worth.wounds_of(battle, unit)
        * (1 if unit.seat == seat else -0.3)
        for unit in battle.units
        if unit.models
    )
    return lead + _PER_POINT_OF_TROOPS * troops


def _turn_is_over(start: Battle, now: Battle) -> bool:
    return now.position.player_turns > start.position.player_turns


_MOVES = Search(standing, bot.decide, rounds=(1, 1))
_CHARGES = Search(standing, bot.decide, _turn_is_over, rounds=(3,))
