"""Hold the Line's `easy`: it picks poor targets, dawdles, shies from assaults, and forgets."""

from collections.abc import Iterator
from random import Random

from wartable.bots.hold_the_line import bot
from wartable.bots.lapses import Beginner, shuffled
from wartable.core.orders import Order, Prompt
from wartable.rules.hold_the_line import orders, planning, shots
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Where
from wartable.rules.minis.tracks import middle
from wartable.space.table.measures import between


def _slips(battle: Battle, prompt: Prompt, order: Order, rng: Random) -> Iterator[Order]:
    match order:
        case orders.Shoot():
            platoon = battle.platoons[order.platoon]
            for shot in shuffled(shots.targets(battle, platoon, shots.Manner()), rng):
                yield orders.Shoot(platoon.id, shot.target.id)
        case orders.Move(tracks=(_, *_)) if battle.platoons[order.platoon].where is Where.TABLE:
            platoon, end = battle.platoons[order.platoon], middle(t.path[-1] for t in order.tracks)
            aim = between(battle.centre(platoon), end, rng.uniform(0.4, 0.8))
            if isinstance(short := planning.plan(battle, platoon, aim), orders.Move):
                yield short
        case orders.Assault():
            yield orders.Done()
        case orders.Place() | orders.Agree():
            yield orders.Decline()


decide = Beginner(bot.decide, _slips, 0.6, orders.Done(), (orders.Fire,), 0.25).decide
