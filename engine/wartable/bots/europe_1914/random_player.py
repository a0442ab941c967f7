"""Plays Europe 1914 at random. It can give any legal order, and seldom ends a phase early."""

from collections.abc import Callable
from random import Random
from typing import Any

from wartable.core.orders import Order, Prompt
from wartable.rules.europe_1914 import (
    bases,
    battles,
    buying,
    colonies,
    income,
    italy,
    movement,
    orders,
    placing,
    routes,
    taking_back,
    usa,
)
from wartable.rules.europe_1914.position import ITALY, SIDES
from wartable.rules.europe_1914.units import Army, Unit, counts, number
from wartable.rules.europe_1914.war import War

_ENDS_EARLY = 0.05
_TAKES_BACK = 0.02
_PLAYS_POLITICS = 0.04
_DECLARES = 0.05


def decide(view: War, prompt: Prompt, rng: Random) -> Order:
    return _DECIDERS[type(prompt)](view, prompt, rng)


def _some_of(army: Army, rng: Random) -> Army:
    """One stack or part of it, and perhaps parts of the others."""
    stacks = counts(army)
    first = rng.choice(stacks)[0] if len(stacks) > 1 else stacks[0][0]
    some: Army = {}
    for unit, count in stacks:
        if unit == first or rng.random() < 0.5:
            some[unit] = count if count == 1 or rng.random() < 0.5 else rng.randint(1, count)
    return some


def _politics(war: War, rng: Random) -> Order | None:
    if rng.random() >= _PLAYS_POLITICS:
        return None
    acts: list[Order] = []
    if not italy.influence_bar(war):
        acts += [orders.Influence(side) for side in SIDES]
    if not usa.unrestricted_bar(war):
        acts.append(orders.Unrestricted())
    if not usa.telegram_bar(war):
        acts.append(orders.Telegram())
    return rng.choice(acts) if acts else None


def _together(items: list[orders.Buy]) -> orders.Buy:
    units: Army = {}
    convoys: dict[int, int] = {}
    rail = transport = gifts = 0
    for item in items:
        for unit, count in item.units:
            units[unit] = units.get(unit, 0) + count
        for friend, count in item.convoys:
            convoys[friend] = convoys.get(friend, 0) + count
        rail, transport, gifts = rail + item.rail, transport + item.transport, gifts + item.gifts
    return orders.Buy(counts(units), rail, transport, tuple(convoys.items()), gifts)


def _buy(war: War, prompt: Prompt, rng: Random) -> Order:
    if act := _politics(war, rng):
        return act
    cart: list[orders.Buy] = []
    shelf, left = buying.singles(war), war.books.treasury
    while shelf and left and rng.random() >= _ENDS_EARLY:
        item = rng.choice(shelf)
        cost = buying.price(war, item)
        # Units do not limit one another, so the cart is checked whole only for the rest.
        if cost > left or buying.buy_bar(war, item if item.units else _together([*cart, item])):
            shelf.remove(item)
            continue
        cart.append(item)
        left -= cost
        if item.rail or item.transport:
            left = war.books.treasury - buying.price(war, _together(cart))
    return _together(cart)


def _move_from(war: War, origin: int, army: Army, rng: Random) -> Order | None:
    declared = rng.random() < _DECLARES
    parties = routes.parties(war, origin, army)
    while parties:
        way, party = parties.pop(rng.randrange(len(parties)))
        paths = routes.candidates(war, origin, party, way)
        while paths:
            path = paths.pop(rng.randrange(len(paths)))
            if going := routes.fitted(war, way, path, party):
                declaring = declared and movement.needs_declaring(war, path[-1])
                move = orders.Move(way, path, counts(going), declaring)
                if not movement.move_bar(war, move):
                    return move
    return None


def _move(war: War, prompt: Prompt, rng: Random) -> Order:
    turn = war.position.turn
    if act := _politics(war, rng):
        return act
    if rng.random() < _ENDS_EARLY and not movement.end_bar(war):
        return orders.EndPhase()
    if turn.moves and rng.random() < _TAKES_BACK:
        move = rng.choice(turn.moves).id
        if not taking_back.take_back_bar(war, move):
            return orders.TakeBack(move)
    origins = [space for space, army in turn.fresh.items() if army]
    while origins:
        origin = origins.pop(rng.randrange(len(origins)))
        army = turn.fresh[origin]
        if order := _move_from(war, origin, _some_of(army, rng), rng):
            return order
        # One unit alone may have a move that its fellows have not.
        for unit, _ in counts(army) if number(army) > 1 else ():
            if order := _move_from(war, origin, {unit: 1}, rng):
                return order
    return orders.EndPhase()


def _fight(war: War, prompt: Prompt, rng: Random) -> Order:
    if act := _politics(war, rng):
        return act
    if rng.random() < _ENDS_EARLY and not battles.end_bar(war):
        return orders.EndPhase()
    pending = battles.pending(war)
    while battles.attack_bar(war, space := rng.choice(pending)):
        pending.remove(space)
    if war.is_sea(space) and rng.random() < 0.5 and not battles.raid_bar(war, space):
        return orders.Raid(space)
    return orders.Attack(space)


def _place(war: War, prompt: Prompt, rng: Random) -> Order:
    turn = war.position.turn
    if act := _politics(war, rng):
        return act
    if rng.random() < _ENDS_EARLY:
        return orders.EndPhase()
    if placing.has_ships(war):
        zone = rng.choice(bases.yards(war, war.power))
        if turn.bought:
            return orders.Launch(zone, counts(_some_of(turn.bought, rng)))
        friend, convoys = rng.choice(sorted(turn.convoys.items()))
        return orders.Launch(zone, convoys=((friend, rng.randint(1, convoys)),))
    return orders.Raise((rng.choice(list(colonies.Levying(war).choices())),))


def _lose(war: War, prompt: orders.Losses, rng: Random) -> Order:
    stacks = [(power, unit) for power, unit, most in prompt.among for _ in range(most)]
    taken: dict[tuple[int, Unit], int] = {}
    for stack in rng.sample(stacks, prompt.hits):
        taken[stack] = taken.get(stack, 0) + 1
    return orders.Lose(tuple((power, unit, hits) for (power, unit), hits in taken.items()))


def _or_decline(order: Order, rng: Random) -> Order:
    return order if rng.random() < 0.75 else orders.Decline()


_DECIDERS: dict[type[Prompt], Callable[[War, Any, Random], Order]] = {
    orders.Buying: _buy,
    orders.Moving: _move,
    orders.Fighting: _fight,
    orders.Placing: _place,
    orders.Losses: _lose,
    orders.Diving: lambda war, prompt, rng: orders.Submerge(rng.randint(0, prompt.submarines)),
    orders.PressingOn: lambda war, prompt, rng: _or_decline(orders.Attack(prompt.space), rng),
    orders.Raiding: lambda war, prompt, rng: _or_decline(orders.Raid(prompt.space), rng),
    orders.Protecting: lambda war, prompt, rng: orders.Protect(rng.choice(prompt.among)),
    orders.Seating: lambda war, prompt, rng: orders.TakeSeat(_seat(war, rng)),
    orders.Exile: lambda war, prompt, rng: _or_decline(
        orders.MoveCapital(rng.choice(income.refuges(war))), rng
    ),
    orders.Armistice: lambda war, prompt, rng: _or_decline(orders.Accept(), rng),
}


def _seat(war: War, rng: Random) -> int:
    """One of its own side's, so that a game between kinds of player stays one."""
    return rng.choice([seat for seat in italy.seats_for_italy(war) if seat != ITALY])
