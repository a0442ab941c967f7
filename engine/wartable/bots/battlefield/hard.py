"""Battlefield's `hard`: it plans by forecasts, and plays the last Assault phase out on copies."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from wartable.bots.battlefield import arrivals, bot, planning
from wartable.bots.battlefield.assigning import Assignment
from wartable.bots.battlefield.plans import Plan
from wartable.bots.search import Candidate, Search
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import attacks, movement, orders, victory
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ASSAULT, Unit

_PER_OBJECTIVE = 0.3
_TRUST_IN_THE_PLAN = 0.15
_MOST_ALTERNATIVES = 3
_MOST_FORECAST = 18
"""For a team of more models, a forecast at every order would take too long."""
_MOST_MODELS = 8
"""With more to come, playing the phase out costs too much and tells too little."""


def decide(view: Battle, prompt: Prompt, rng: Random) -> Order:
    if not isinstance(prompt, orders.Act | orders.Reinforce):
        return bot.decide(view, prompt, rng)
    position, plan = view.position, planning.make_plan(view, view.team_at(prompt.seat))
    if position.phase is ASSAULT:
        plan.spent = [e.id for e in plan.enemies if view.player_of(e) not in position.queue]
    # The forecast is of captures, and knows too little in turn 1 to tell who should drive what.
    forecasts = position.turn > 1 and position.objectives and view.options.scoring == "captured"
    forecasts = forecasts and len(plan.friends) <= _MOST_FORECAST
    usefulness = Assignment(view, plan).usefulness if forecasts else None
    if isinstance(prompt, orders.Reinforce):
        return arrivals.arrival(view, plan, prompt.seat, usefulness)
    order = bot.next_order(view, plan, prompt.seat)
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
