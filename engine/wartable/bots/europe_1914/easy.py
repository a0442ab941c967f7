"""Europe 1914's `easy`: it leaves money unspent and armies unmoved, and neglects Italy."""

from collections.abc import Iterator
from random import Random

from wartable.bots.europe_1914 import bot
from wartable.bots.lapses import Beginner
from wartable.core.orders import Order, Prompt
from wartable.rules.europe_1914 import orders
from wartable.rules.europe_1914.war import War

_SPENDS = 0.6


def _slips(war: War, prompt: Prompt, order: Order, rng: Random) -> Iterator[Order]:
    match order:
        case orders.Buy():
            infantry = int(war.books.treasury * _SPENDS) // war.types["infantry"].cost
            yield orders.Buy((("infantry", infantry),))
        case orders.Influence():
            yield orders.EndPhase()


decide = Beginner(bot.decide, _slips, 0.6, orders.EndPhase(), (orders.Moving,), 0.2).decide
