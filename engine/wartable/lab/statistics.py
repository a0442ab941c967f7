"""Intervals, and tests of whether a difference is beyond chance."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_Z = 1.959964
"""For 95%."""


class Rate(NamedTuple):
    times: int
    of: int

    @property
    def share(self) -> float:
        return self.times / self.of if self.of else 0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Unlike the usual formula it holds for few games, and near 0 or 1."""
        if not self.of:
            return 0, 1
        spread = _Z * math.sqrt(self.times * (1 - self.share) + _Z**2 / 4)
        middle, scale = self.times + _Z**2 / 2, self.of + _Z**2
        return max(0, (middle - spread) / scale), min(1, (middle + spread) / scale)

    @property
    def percent(self) -> str:
        """Only never and always are rounded to 0% and 100%."""
        written = f"{self.share:.0%}"
        is_some = 0 < self.times < self.of
        return {"0%": "<1%", "100%": ">99%"}.get(written, written) if is_some else written

    @property
    def range(self) -> str:
        low, high = self.interval
        return f"{100 * low:.0f}–{high:.0%}"


def binomial_test(times: int, of: int, share: float) -> float:
    """Twice the chance of a count as far out as `times`, on its side of the expected `share`."""
    if times > of * share:
        times, share = of - times, 1 - share
    ways = math.lgamma(of + 1) - math.lgamma(times + 1) - math.lgamma(of - times + 1)
    term, tail = math.exp(ways + times * math.log(share) + (of - times) * math.log(1 - share)), 0.0
    while tail + term > tail:
        tail += term
        term *= times / (of - times + 1) * (1 - share) / share
        times -= 1
    return min(1, 2 * tail)


def sign_test(better: int, worse: int) -> float:
    """The chance of so uneven a split, either way, if each pair were the toss of a coin."""
    return binomial_test(better, better + worse, 0.5)


def holm(chances: Sequence[float]) -> list[float]:
    """Raises each chance to allow for there being several tests, any of which might be lucky."""
    raised, highest = [0.0] * len(chances), 0.0
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        raised[index] = highest = max(highest, min(1, chances[index] * (len(chances) - rank)))
    return raised


def median(counts: Mapping[int, int]) -> int:
    """The lower one, of values with how often each came."""
    left = sum(counts.values()) / 2
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            break
    return value
