"""Battlefield's `hard`: it plans by forecasts, and plays the last Assault phase out on copies."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from wartable.bots.battlefield import arrivals, bot, opening, planning
from wartable.bots.battlefield.assigning import Assignment
from wartable.bots.battlefield.plans import Plan
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import attacks, movement, orders, victory
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ASSAULT, MOVEMENT, Unit

_PER_OBJECTIVE_AT_STAKE = 140
"""In the points of `gunnery`, as is `_EAGERNESS`, which every enemy is worth besides."""
_EAGERNESS = 11
_RACE = 2
"""The turn in which the first vehicles reach the objectives."""
_PER_OBJECTIVE = 0.3
_TRUST_IN_THE_PLAN = 0.15
_MOST_ALTERNATIVES = 3
_MOST_FORECAST = 18
"""For a team of more models, a forecast at every order would take too long."""
_MOST_MODELS = 8
"""With more to come, playing the phase out costs too much and tells too little."""


def decide(view: Battle, prompt: Prompt, rng: Random) -> Order:
    position = view.position
    if isinstance(prompt, orders.ChoosePlace):
        # A hex holds one vehicle, so it is first in the race. Otherwise it sees the enemy's moves.
        return orders.TakePlace(first=position.turn == _RACE and bool(position.objectives))
    if not isinstance(prompt, orders.Act | orders.Reinforce):
        return bot.decide(view, prompt, rng)
    is_opening = position.turn < _RACE and bool(position.objectives)
    is_arrival = isinstance(prompt, orders.Reinforce)
    if is_opening and is_arrival and (recruit := opening.recruit(view, prompt.seat)):
        return recruit
    plan = planning.make_plan(view, view.team_at(prompt.seat))
    if is_opening:
        opening.seat_crews(view, plan)
    if position.phase is ASSAULT:
        plan.spent = [e.id for e in plan.enemies if view.player_of(e) not in position.queue]
    assignment = None if is_opening else _assignment(view, plan)
    if is_arrival:
        usefulness = assignment.usefulness if assignment else None
        return arrivals.arrival(view, plan, prompt.seat, usefulness)
    # Before the enemy has moved, it is too soon to tell who will matter.
    stakes = assignment.stakes() if assignment and position.phase is not MOVEMENT else {}
    plan.stakes = {
        enemy.id: _EAGERNESS + _PER_OBJECTIVE_AT_STAKE * stakes.get(enemy.id, 0)
        for enemy in plan.enemies
    }
    return _last_word(view, prompt, plan, bot.next_order(view, plan, prompt.seat), rng)


def _assignment(battle: Battle, plan: Plan) -> Assignment | None:
    """The forecast is of captures."""
    is_apt = battle.position.objectives and battle.options.scoring == "captured"
    return Assignment(battle, plan) if is_apt and len(plan.friends) <= _MOST_FORECAST else None


def _last_word(view: Battle, prompt: Prompt, plan: Plan, order: Order, rng: Random) -> Order:
    """In the last Assault phase, the planned order is tried against others."""
    position = view.position
    to_come = sum(len(view.models_of(seat)) for seat in position.queue)
    if position.phase is not ASSAULT or plan.turns > 1 or to_come > _MOST_MODELS:
        return order
    models = view.models_of(prompt.seat)
    models = [model for model in models if model.id == getattr(order, "unit", model.id)]
    others = (each for model in models for each in _last_tries(view, plan, model, prompt.seat))
    candidates = [Candidate(order, _TRUST_IN_THE_PLAN)]
    candidates += map(Candidate, islice(others, _MOST_ALTERNATIVES))
    return _TO_THE_END.best(view, prompt, rng, candidates) or order


def _last_tries(battle: Battle, plan: Plan, model: Unit, seat: int) -> Iterator[Order]:
    """All that can still change an objective: getting onto one, or firing at who is on one."""
    hexes = [objective.hex for objective in battle.position.objectives]
    if not model.took_off and not movement.move_bar(battle, model, seat):
        routes = movement.destinations(battle, model)
        yield from (orders.Move(model.id, routes[hex].path) for hex in hexes if hex in routes)
    for enemy in () if attacks.attacker_bar(battle, model, seat) else plan.enemies:
        if enemy.hex in hexes and not attacks.target_bar(battle, model, enemy):
            yield orders.Attack(model.id, enemy.id)


def _result(battle: Battle, seat: int) -> float:
    team, result = battle.team_at(seat), battle.position.result
    lead = victory.score(battle, team) - victory.score(battle, 1 - team)
    won = 0 if result is None or result.winner is None else 1 if result.winner == team else -1
    return won + _PER_OBJECTIVE * lead


_TO_THE_END = Search(_result, bot.decide, lambda start, now: False, rounds=(4, 4))
