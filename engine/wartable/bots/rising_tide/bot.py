"""Plays either side of Rising Tide to win."""

from random import Random

from wartable.bots.rising_tide import attacking, defending
from wartable.core.orders import Order, Prompt
from wartable.rules.rising_tide import forces, losses, orders, sites, targeting, victory
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import DEFENDER

_TWIST = 20
"""Degrees by which it may turn the usual deployment, so that games differ."""


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    defends = prompt.seat == DEFENDER
    match prompt:
        case orders.ChooseUnit() | orders.Command() if should_leave(battle, prompt):
            return orders.TakeOff()
        case orders.ChooseUnit():
            return defending.choose(battle) if defends else attacking.choose(battle)
        case orders.Command():
            return (defending.act if defends else attacking.act)(battle, battle.units[prompt.unit])
        case orders.Losses():
            return losses.cheapest(battle, prompt)
        case orders.Reaction():
            return targeting.best_reaction(battle, prompt)
        case orders.Departure():
            return orders.TakeOff() if should_leave(battle, prompt) else orders.Wait()
        case orders.ChooseForce():
            return forces.usual_force(battle, prompt.seat)
        case orders.Deploy() if unit := sites.next_to_place(battle, prompt.seat):
            placing = sites.suggestion(battle, unit, rng.uniform(-_TWIST, _TWIST))
            return placing or orders.PlaceRest()
        case orders.FreeMove():
            return defending.free_move(battle)
    return orders.Done()


def should_leave(battle: Battle, prompt: Prompt) -> bool:
    """With a win aboard; or with a draw, when the aircraft is about to be taken."""
    aboard = len(victory.aboard(battle)) if prompt.seat == DEFENDER else 0
    if not aboard or aboard >= battle.tables.escape.to_win:
        return aboard > 0
    hopeless = len(battle.vips.figures) < battle.tables.escape.to_win
    return hopeless or defending.is_aircraft_in_danger(battle)
