"""Which of several things lies next in the direction of an arrow key."""

from collections.abc import Iterable
from typing import TypeVar

from pygame import Rect

T = TypeVar("T")
Way = tuple[int, int]

ARROWS: dict[str, Way] = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ASTRAY = 2.5
"""How much more it counts to be off to the side than to be further on."""


def _spans(rect: Rect, way: Way) -> tuple[tuple[int, int], tuple[int, int]]:
    """Along the way, growing with it, and across it."""
    along, across = (rect.left, rect.right), (rect.top, rect.bottom)
    if way[1]:
        along, across = across, along
    return along if sum(way) > 0 else (-along[1], -along[0]), across


def next_towards(
    start: Rect, way: Way, others: Iterable[tuple[T, Rect]], in_line: bool = False
) -> T | None:
    """The nearest that lies beyond `start`; if `in_line`, only one that it would run into."""
    (_, front), (low, high) = _spans(start, way)
    best: tuple[float, T] | None = None
    for other, rect in others:
        (near, _), (its_low, its_high) = _spans(rect, way)
        aside = max(its_low - high, low - its_high)
        if near >= front - 1 and rect != start and not (in_line and aside >= 0):
            off_centre = abs(its_low + its_high - low - high) / 100
            cost = near - front + _ASTRAY * max(0, aside) + off_centre
            if best is None or cost < best[0]:
                best = cost, other
    return best[1] if best else None
