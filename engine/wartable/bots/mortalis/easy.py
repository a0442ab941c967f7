"""Mortalis's `easy`: it picks poor targets, dawdles, passes up charges, and forgets units."""

from collections.abc import Iterator
from random import Random

from wartable.bots.lapses import Beginner, shuffled
from wartable.bots.mortalis import bot
from wartable.core.orders import Order, Prompt
from wartable.rules.minis.tracks import middle
from wartable.rules.mortalis import going, orders, planning, shots
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import TABLE


def _slips(battle: Battle, prompt: Prompt, order: Order, rng: Random) -> Iterator[Order]:
    match order:
        case orders.Shoot():
            for shot in shuffled(shots.targets(battle, battle.units[order.unit]), rng):
                yield orders.Shoot(order.unit, shot.target.id)
        case orders.Move(tracks=(_, *_), onto=None) if battle.units[order.unit].where is TABLE:
            unit, end = battle.units[order.unit], middle(t.path[-1] for t in order.tracks)
            reach = going.allowance(battle, unit) * rng.uniform(0.4, 0.8)
            if tracks := planning.some_way(battle, unit, end, reach):
                yield orders.Move(unit.id, tracks)
        case orders.Charge():
            yield orders.Done()


decide = Beginner(
    bot.decide, _slips, 0.6, orders.Done(), (orders.Manoeuvre, orders.Fire), 0.15
).decide
