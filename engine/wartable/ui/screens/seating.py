"""A seat's name, and the control that says who plays it."""

from collections.abc import Callable
from functools import partial

from wartable.bots.players import BOT, EASY, HARD, RANDOM
from wartable.core.panels import Choice, Colour
from wartable.core.setup import HUMAN, Setup
from wartable.core.state import AnyState

_LABELS = {HUMAN: "Person", EASY: "Easy", BOT: "Bot", HARD: "Hard", RANDOM: "Random"}


def seat_name(setup: Setup, seat: int, side: int | None) -> str:
    """With its side's, unless that is the same."""
    name = setup.seats[seat].name
    return name if side is None or setup.sides[side] == name else f"{name} · {setup.sides[side]}"


def seat_colour(state: AnyState, seat: int) -> Colour:
    """Empty unless seats have colours of their own."""
    colours = state.colours()
    return colours[seat] if colours else ""


def player_choice(player: str, choose: Callable[[str], None]) -> Choice:
    kinds = list(_LABELS)
    return Choice(
        tuple(_LABELS.values()),
        tuple(partial(choose, kind) for kind in kinds),
        kinds.index(player) if player in kinds else None,
    )
