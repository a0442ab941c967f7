"""A plain player of Europe 1914: it buys soldiers, marches on the enemy, and attacks when ahead."""

from random import Random

from wartable.bots.europe_1914 import random_player
from wartable.core.orders import Order, Prompt
from wartable.rules.europe_1914 import battles, buying, losses, movement, orders, placing, routes
from wartable.rules.europe_1914.units import SOLDIERS, Army, counts, only, together
from wartable.rules.europe_1914.war import War

_EDGE = 1.3


def decide(view: War, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.Buying():
            return _buy(view)
        case orders.Moving():
            return _move(view)
        case orders.Fighting():
            return _fight(view)
        case orders.Placing():
            return placing.suggested_levies(view) or orders.EndPhase()
        case orders.Losses():
            return losses.cheapest(view, prompt)
        case orders.Armistice():
            return orders.Accept()
    return random_player.decide(view, prompt, rng)


def _buy(war: War) -> Order:
    guns = war.books.treasury // 3 // war.types["artillery"].cost
    men = (war.books.treasury - war.worth({"artillery": guns})) // war.types["infantry"].cost
    army: Army = {"infantry": men, "artillery": guns}
    order = orders.Buy(counts({unit: number for unit, number in army.items() if number}))
    return orders.EndPhase() if buying.buy_bar(war, order) else order


def _outweighs(war: War, army: Army, space: int) -> bool:
    ours = war.worth(army) + war.worth(war.army(space, war.power))
    return ours >= _EDGE * war.worth(together(war.foes(space, war.power).values()))


def _move(war: War) -> Order:
    owners, target = war.position.owners, movement.first_target(war)
    steps = {land: 0 for land in war.world.lands if war.are_enemies(war.power, owners[land])}
    queue = list(steps)
    for land in queue:
        for near in war.places[land].lands:
            if near not in steps and not movement.is_neutral_land(war, near):
                steps[near] = steps[land] + 1
                queue.append(near)
    for origin, fresh in war.position.turn.fresh.items():
        if not (army := only(fresh, SOLDIERS)) or war.is_contested(origin):
            continue
        for move in routes.moves(war, origin, army, ("march",)):
            end = move.path[-1]
            nearer = end in steps and steps[end] < steps.get(origin, 0)
            if end == target or (target is None and nearer and _outweighs(war, army, end)):
                return move
    return orders.EndPhase()


def _fight(war: War) -> Order:
    for space in battles.pending(war):
        if battles.is_compulsory(war, space) or _outweighs(war, {}, space):
            return orders.Attack(space)
    return orders.EndPhase()
