"""Battlefield's bot: it plans for the whole team, then gives the next order of its own seat."""

from collections.abc import Callable
from random import Random
from typing import Any

from wartable.bots.battlefield import air_orders, arrivals, goals, ground_orders, gunnery, planning
from wartable.bots.battlefield.plans import Plan
from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import actions, orders, suggestions
from wartable.rules.battlefield.battle import Battle


def decide(view: Battle, prompt: Prompt, rng: Random) -> Order:
    """The same position always gets the same order: the bot leaves chance to the dice."""
    return _ANSWERS.get(type(prompt), _set_up)(view, prompt)


def _set_up(battle: Battle, prompt: Prompt) -> Order:
    order = suggestions.suggestion(battle, prompt)
    assert order is not None, prompt
    return order


def _act(battle: Battle, prompt: Prompt) -> Order:
    return next_order(battle, planning.make_plan(battle, battle.team_at(prompt.seat)), prompt.seat)


def next_order(battle: Battle, plan: Plan, seat: int) -> Order:
    if order := arrivals.hero_order(battle, plan, seat):
        return order
    # Soldiers go first, so that one who wants a lift is aboard before it leaves.
    for model in sorted(actions.ready_models(battle, seat), key=lambda model: bool(model.crew)):
        order_for = air_orders.next_order if model.took_off else ground_orders.next_order
        if order := order_for(battle, plan, model, seat):
            return order
    return orders.Done()


def _choose_place(battle: Battle, prompt: Prompt) -> Order:
    """Last, to see the enemy's moves; but first in a race, since a hex holds only one vehicle."""
    team = battle.team_at(prompt.seat)
    friends, enemies = (goals.on_the_ground(goals.fighters(battle, t)) for t in (team, 1 - team))
    vehicles = [unit for unit in friends if unit.crew and battle.player_of(unit) == prompt.seat]
    race = any(
        goal.parked is None
        and goal.threat <= PHASES_A_TURN
        and goals.phases_to(battle, vehicle, goal.hex) <= PHASES_A_TURN
        for goal in (goals.goals(battle, team, friends, enemies) if vehicles else ())
        for vehicle in vehicles
    )
    return orders.TakePlace(first=race and bool(battle.position.objectives))


def _consent(battle: Battle, prompt: orders.Consent) -> Order:
    hero, soldier = battle.units[prompt.hero], battle.units[prompt.soldier]
    return orders.Agree(arrivals.is_relief(battle, hero, soldier))


_ANSWERS: dict[type[Prompt], Callable[[Battle, Any], Order]] = {
    orders.Act: _act,
    orders.Reinforce: arrivals.reinforce,
    orders.Deploy: arrivals.place_vehicle,
    orders.ChoosePlace: _choose_place,
    orders.DefensiveFire: gunnery.defensive_shot,
    orders.Consent: _consent,
}
