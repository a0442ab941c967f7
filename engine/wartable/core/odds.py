"""Exact chances for dice."""

from collections.abc import Iterable
from functools import lru_cache
from math import comb


def chance_of(needs: int, sides: int = 6) -> float:
    """The chance that one die shows `needs` or more."""
    return min(max(sides + 1 - needs, 0), sides) / sides


@lru_cache(maxsize=1024)
def success_chances(dice: int, needs: int) -> tuple[float, ...]:
    """The chance of exactly 0, 1, ... `dice` successes."""
    hit = chance_of(needs)
    return tuple(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(dice + 1))


def count_chances(chances: Iterable[float]) -> list[float]:
    """The chance that exactly 0, 1, ... of some independent things happen."""
    counts = [1.0]
    for chance in chances:
        counts = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip([*counts, 0.0], [0.0, *counts], strict=True)
        ]
    return counts


def percent(chance: float) -> str:
    """A chance in words that never rounds the possible to 0% or the uncertain to 100%."""
    if 1e-12 < chance <= 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-12:
        return ">99%"
    return f"{chance:.0%}"
