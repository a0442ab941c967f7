"""The colours that players choose: which are free, and the wearing of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from wartable.core.state import AnyState
from wartable.ui import theme
from wartable.ui.caches import forget_pictures
from wartable.ui.kit.shapes import css

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
_SIGHTS = np.array(
    [
        np.eye(3),
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
)
"""Usual sight, protanopia, deuteranopia and tritanopia."""
_TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
APART = 12
"""The difference in CIELAB from which two colours are told apart."""


def difference(one: str, other: str) -> float:
    """To the kind of sight for which it is least."""

    def seen(written: str) -> np.ndarray:
        linear = ((np.array(list(bytes.fromhex(written[1:]))) / 255 + 0.055) / 1.055) ** 2.4
        x, y, z = np.cbrt((_SIGHTS @ linear).clip(0, 1) @ _TO_XYZ.T / _TO_XYZ.sum(axis=1)).T
        return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])

    return float(np.linalg.norm(seen(one) - seen(other), axis=0).min())


def usual_colours(state: AnyState) -> list[str]:
    sides = (seat.side for seat in state.setup.seats)
    usual = (theme.NEUTRAL if n is None else theme.SIDES[n % len(theme.SIDES)] for n in sides)
    return list(state.colours() or map(css, usual))


def is_free(colour: str, seat: int, usual: Sequence[str], chosen: Sequence[str]) -> bool:
    """Whether everybody could tell it from each other seat's colour, usual or chosen."""
    others = [each for each in usual if each != usual[seat]]
    others += [each for number, each in enumerate(chosen) if each and number != seat]
    return all(difference(colour, other) >= APART for other in others)


def wear(state: AnyState, chosen: Sequence[str]) -> None:
    """Pieces take a player's colour, unless theirs is that of a team."""
    sides, own = [seat.side for seat in state.setup.seats], state.colours()
    wearers = [(seat, colour) for seat, colour in enumerate(chosen) if colour]
    by_side = {
        side: colour
        for seat, colour in wearers
        if (side := sides[seat]) is not None and sides.count(side) == 1
    }
    if theme.wear(by_side, {own[seat]: colour for seat, colour in wearers if own}):
        forget_pictures()


@contextmanager
def wearing(state: AnyState, chosen: Sequence[str]) -> Iterator[None]:
    """For pictures that are made where no table is open."""
    wear(state, chosen)
    try:
        yield
    finally:
        take_off()


def take_off() -> None:
    if theme.wear({}, {}):
        forget_pictures()
