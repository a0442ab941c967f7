"""Rising Tide's `easy`: it fires at whoever catches its eye, dawdles, and passes up charges."""

from collections.abc import Iterator
from random import Random

from wartable.bots.lapses import Beginner, shuffled
from wartable.bots.rising_tide import bot
from wartable.core.orders import Order, Prompt
from wartable.rules.minis.tracks import middle
from wartable.rules.rising_tide import orders, shots, tasks
from wartable.rules.rising_tide.battle import Battle
from wartable.space.table.measures import between, rounded


def _slips(battle: Battle, prompt: Prompt, order: Order, rng: Random) -> Iterator[Order]:
    match order:
        case orders.Shoot():
            unit = battle.units[order.unit]
            for target in shuffled(shots.targets(battle, unit), rng):
                yield orders.Shoot(
                    unit.id, target.id, False, shots.best_point(battle, unit, target)
                )
        case orders.Move(tracks=(_, *_), vips=()):
            unit, end = battle.units[order.unit], middle(t.path[-1] for t in order.tracks)
            aim = rounded(between(battle.centre(unit), end, rng.uniform(0.3, 0.7)))
            if isinstance(short := tasks.walk(battle, unit, aim), orders.Action):
                yield short
        case orders.Guard():
            yield orders.Hold(order.unit)
        case orders.React():
            yield orders.Wait()


decide = Beginner(bot.decide, _slips, 0.55, orders.Done(), (orders.ChooseUnit,), 0.02).decide
