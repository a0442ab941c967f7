"""The `easy` player."""

from random import Random
from typing import Any

from wartable.bots.hold_the_line import bot, random_player
from wartable.core.orders import Order, Prompt


def decide(view: Any, prompt: Prompt, rng: Random) -> Order:
    if rng.random() < 0.2:
        return random_player.decide(view, prompt, rng)
    return bot.decide(view, prompt, rng)
