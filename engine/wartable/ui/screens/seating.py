"""The control that says who plays a seat."""

from collections.abc import Callable
from functools import partial

from wartable.bots.players import BOT, RANDOM
from wartable.core.panels import Choice
from wartable.core.setup import HUMAN

_LABELS = {HUMAN: "Person", BOT: "Bot", RANDOM: "Random"}


def player_choice(player: str, choose: Callable[[str], None]) -> Choice:
    kinds = list(_LABELS)
    return Choice(
        tuple(_LABELS.values()),
        tuple(partial(choose, kind) for kind in kinds),
        kinds.index(player) if player in kinds else None,
    )
