"""The kinds of player, and who sits where."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from random import Random

from wartable.core.errors import BadInput
from wartable.core.orders import Order, Prompt
from wartable.core.setup import HUMAN, Setup
from wartable.core.state import AnyState

Decide = Callable[[AnyState, Prompt, Random], Order]

RANDOM, EASY, BOT, HARD = "random", "easy", "bot", "hard"
_MODULES = {EASY: "easy", BOT: "bot", HARD: "hard", RANDOM: "random_player"}
KINDS = (HUMAN, *_MODULES)


@cache
def built_in(rules: str, kind: str) -> Decide:
    decide: Decide = import_module(f"{__package__}.{rules}.{_MODULES[kind]}").decide
    return decide


def is_outside(kind: str) -> bool:
    """Whether a player is a user's own `module:function`."""
    return ":" in kind


def outside_function(kind: str) -> Callable[..., object]:
    module, _, name = kind.partition(":")
    try:
        function: Callable[..., object] = getattr(import_module(module), name)
    except Exception as error:
        raise BadInput(f"the player {kind} cannot be loaded: {error}") from error
    if not callable(function):
        raise BadInput(f"the player {kind} is not a function")
    return function


def seat_players(setup: Setup, spec: str, default: Sequence[str]) -> list[str]:
    """A player for each seat, from kinds by side (the last repeats) and `SEAT=KIND` entries."""
    entries = [entry.strip() for entry in spec.split(",")] if spec.strip() else []
    by_side = [_kind(entry) for entry in entries if "=" not in entry]
    if len(by_side) > len(setup.sides):
        raise BadInput(f"{len(by_side)} players are named for {len(setup.sides)} sides")
    players = by_seat(setup, by_side) if by_side else list(default)
    names = [seat.name.casefold() for seat in setup.seats]
    for name, kind in (entry.split("=", 1) for entry in entries if "=" in entry):
        if name.strip().casefold() not in names:
            seats = ", ".join(seat.name for seat in setup.seats)
            raise BadInput(f"there is no seat {name.strip()!r}; the seats are {seats}")
        players[names.index(name.strip().casefold())] = _kind(kind.strip())
    return players


def by_seat(setup: Setup, by_side: Sequence[str]) -> list[str]:
    last = len(by_side) - 1
    return [BOT if seat.side is None else by_side[min(seat.side, last)] for seat in setup.seats]


def trusted(players: Sequence[str]) -> list[str]:
    """A save's players. Nothing that a save names is imported, so `bot` stands in for the rest."""
    return [player if player in KINDS else BOT for player in players]


def _kind(word: str) -> str:
    if is_outside(word):
        outside_function(word)
        return word
    if word.casefold() not in KINDS:
        raise BadInput(
            f"there is no player {word!r}; the players are {', '.join(KINDS)} and module:function"
        )
    return word.casefold()
