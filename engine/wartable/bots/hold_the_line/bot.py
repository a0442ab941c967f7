"""Plays a company of Hold the Line, attacking or defending."""

from random import Random

from wartable.bots.hold_the_line import fighting, gunnery, manoeuvre
from wartable.core.orders import Order, Prompt
from wartable.rules.hold_the_line import forces, orders, reserves, spreading, suggestions
from wartable.rules.hold_the_line.battle import Battle


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.Manoeuvre():
            return manoeuvre.next_move(battle, prompt.seat)
        case orders.Fire():
            return gunnery.next_shot(battle, prompt.seat)
        case orders.ChooseStrike():
            return gunnery.strike(battle, prompt.seat)
        case orders.Charge():
            return fighting.next_assault(battle, prompt.seat)
        case orders.Stand():
            return fighting.stand(battle, battle.platoons[prompt.platoon])
        case orders.Consolidate():
            return fighting.consolidate(battle, battle.platoons[prompt.platoon])
        case orders.SpringAmbush():
            return fighting.ambush(battle, prompt)
        case orders.SpreadHits():
            return orders.Allocate(spreading.usual_spread(battle, prompt.hits))
        case orders.ChooseReserve():
            waiting, roster = (
                reserves.in_reserve(battle, battle.position.companies[prompt.seat]),
                battle.roster(prompt.seat),
            )
            return orders.BringOn(
                max(waiting, key=lambda p: forces.platoon_cost(battle.kit, roster, p.type)).id
            )
        case orders.AirSupport() | orders.Interception():
            return orders.Agree()
    return suggestions.answer(battle, prompt) or orders.Done()
