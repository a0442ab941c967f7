"""A seat's name, and the control that says who plays it."""

from collections.abc import Callable, Sequence
from functools import partial

from wartable.bots.players import BOT, EASY, HARD, RANDOM
from wartable.core.history import History
from wartable.core.panels import Choice, Colour
from wartable.core.setup import HUMAN, Seat, Setup
from wartable.core.state import AnyState
from wartable.ui import theme

_LABELS = {HUMAN: "Person", EASY: "Easy", BOT: "Bot", HARD: "Hard", RANDOM: "Random"}


def seat_name(setup: Setup, seat: int, side: int | None, player: str = "") -> str:
    """After its player's, if he has given one, and before its side's, unless that is the same."""
    names = player, setup.seats[seat].name, "" if side is None else setup.sides[side]
    return " · ".join(filter(None, dict.fromkeys(names)))


def same_seats(before: Sequence[Seat], after: Sequence[Seat]) -> dict[int, int]:
    """The number that each seat had before: a side's second seat is still its second."""
    kept: dict[int, int] = {}
    for side in dict.fromkeys(seat.side for seat in after):
        new, old = ([n for n, s in enumerate(seats) if s.side == side] for seats in (after, before))
        kept.update(zip(new, old, strict=False))
    return kept


def seat_colour(state: AnyState, seat: int) -> Colour:
    """Empty unless seats have colours of their own."""
    colours = state.colours()
    return colours[seat] if colours else ""


def stripe_of(state: AnyState, history: History, seat: int | None) -> theme.Colour | None:
    """That which says whose turn it is."""
    if seat is None:
        return None
    written = history.colours[seat] or seat_colour(state, seat)
    return theme.own_colour(written, state.side_of(seat))


def player_choice(player: str, choose: Callable[[str], None]) -> Choice:
    kinds = list(_LABELS)
    return Choice(
        tuple(_LABELS.values()),
        tuple(partial(choose, kind) for kind in kinds),
        kinds.index(player) if player in kinds else None,
    )
