"""The `bot` of Europe 1914. It keeps no plan: each order follows from the position alone."""

from random import Random

from wartable.bots.europe_1914 import (
    assaults,
    crises,
    fighting,
    fleets,
    marches,
    mustering,
    politics,
    purchases,
    random_player,
    shipping,
)
from wartable.bots.europe_1914.doctrine import USUAL, Doctrine
from wartable.bots.europe_1914.staff import Staff
from wartable.core.orders import Order, Prompt
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.war import War

_MOVES = (
    assaults.opening,
    assaults.assault,
    shipping.troops,
    marches.by_rail,
    marches.on_foot,
    marches.by_air,
    fleets.strike,
    shipping.convoys,
    fleets.station,
)
"""In the order in which they have first call on the units."""


def decide(view: War, prompt: Prompt, rng: Random) -> Order:
    return follow(USUAL, view, prompt, rng)


def follow(doctrine: Doctrine, view: War, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.Buying():
            return purchases.buy(view, doctrine)
        case orders.Moving():
            return _move(view, doctrine)
        case orders.Fighting():
            return fighting.battle(view, doctrine)
        case orders.Placing():
            return mustering.place(view)
        case orders.Losses():
            return fighting.lose(view, prompt)
        case orders.Diving():
            return fighting.dive(view, prompt)
        case orders.PressingOn():
            return _if(fighting.presses_on(view, prompt), orders.Attack(prompt.space))
        case orders.Raiding():
            pays = fighting.raid_pays(view, prompt.space, prompt.seat)
            return _if(pays, orders.Raid(prompt.space))
        case orders.Protecting():
            return orders.Protect(crises.protector(view, prompt))
        case orders.Exile():
            return orders.MoveCapital(crises.refuge(view))
        case orders.Armistice():
            return _if(crises.accepts_armistice(view), orders.Accept())
    return random_player.decide(view, prompt, rng)


def _if(wanted: bool, order: Order) -> Order:
    return order if wanted else orders.Decline()


def _move(war: War, doctrine: Doctrine) -> Order:
    if war.side is None:
        return orders.EndPhase()
    staff = Staff(war, doctrine)
    for kind in _MOVES:
        if move := kind(staff):
            return move
    return politics.act(war) or orders.EndPhase()
