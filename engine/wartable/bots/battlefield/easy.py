"""Battlefield's `easy`: it picks poor targets and soldiers, dawdles, and forgets models."""

from collections.abc import Iterator
from random import Random

from wartable.bots.battlefield import bot
from wartable.bots.lapses import Beginner, shuffled
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import attacks, movement, orders, respawning
from wartable.rules.battlefield.battle import Battle


def _slips(battle: Battle, prompt: Prompt, order: Order, rng: Random) -> Iterator[Order]:
    match order:
        case orders.Attack() | orders.Headshot():
            for target in shuffled(attacks.targets(battle, battle.units[order.unit]), rng):
                if battle.team_of(target) != battle.team_at(prompt.seat):
                    yield orders.Attack(order.unit, target.id)
        case orders.Move(path=(*_, end)):
            unit, distance = battle.units[order.unit], battle.ground.grid.distance[end]
            for hex, route in shuffled(movement.destinations(battle, unit).items(), rng):
                if distance[hex] < distance[unit.hex]:
                    yield orders.Move(unit.id, route.path, order.facing)
        case orders.Spawn():
            for soldier in shuffled(respawning.free_soldiers(battle, prompt.seat), rng):
                yield orders.Spawn(soldier.id, battle.position.spawns[soldier.team])
        case orders.Fire():
            yield orders.HoldFire()
        case orders.TakePlace():
            yield orders.TakePlace(not order.first)


decide = Beginner(bot.decide, _slips, 0.6, orders.Done(), (orders.Act,), 0.1).decide
