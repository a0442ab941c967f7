"""Finds which of many upright boxes may meet another. A set of boxes is the bits of a number."""

from collections.abc import Sequence
from itertools import accumulate
from math import floor
from operator import or_

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_NARROWEST = 1.0
_MOST_STRIPS = 200


class _Axis:
    """Cut into strips, the outermost of which go on for ever."""

    def __init__(self, low: float, high: float, spans: Sequence[tuple[float, float]]) -> None:
        self.scale = 1 / max(_NARROWEST, (high - low) / _MOST_STRIPS)
        self.low, self.high = low - 1 / self.scale, high + 1 / self.scale
        self.last = floor((self.high - self.low) * self.scale)
        self._strips: dict[int, tuple[int, int]] = {}
        """The first strip of each box that can move, and the one after its last."""
        firsts, lasts = [0] * (self.last + 1), [0] * (self.last + 1)
        for place, (start, end) in enumerate(spans):
            firsts[self.strip(start)] |= 1 << place
            lasts[self.strip(end)] |= 1 << place
        self.begun: list[int] = list(accumulate(firsts, or_))
        """By strip, the boxes that begin in it or before it."""
        self.unfinished: list[int] = list(accumulate(reversed(lasts), or_))[::-1]
        """By strip, the boxes that end in it or after it."""

    def strip(self, at: float) -> int:
        if at >= self.high:
            return self.last
        return floor((at - self.low) * self.scale) if at > self.low else 0

    def put(self, place: int, start: float, end: float) -> None:
        begun, unfinished, bit = self.begun, self.unfinished, 1 << place
        was_first, was_after = self._strips.get(place) or (len(begun), 0)
        first, after = self._strips[place] = self.strip(start), self.strip(end) + 1
        for strip in range(first, was_first) if first < was_first else range(was_first, first):
            begun[strip] ^= bit
        for strip in range(after, was_after) if after < was_after else range(was_after, after):
            unfinished[strip] ^= bit


class Boxes:
    def __init__(self, bounds: Box, fixed: Sequence[Box]) -> None:
        """`fixed` take the first places. Boxes beyond the bounds are told apart less well."""
        self._across = _Axis(bounds[0], bounds[2], [(box[0], box[2]) for box in fixed])
        self._down = _Axis(bounds[1], bounds[3], [(box[1], box[3]) for box in fixed])

    def put(self, place: int, left: float, top: float, right: float, bottom: float) -> None:
        """Add a box at a place after the fixed ones, or move the one that has it."""
        self._across.put(place, left, right)
        self._down.put(place, top, bottom)

    def near(self, left: float, top: float, right: float, bottom: float) -> int:
        """All that meet the box, and some that are only close to it."""
        across, down = self._across, self._down
        x, y = across.low, down.low
        if x < left <= right < across.high and y < top <= bottom < down.high:
            return (  # As below, without the calls.
                across.begun[floor((right - x) * across.scale)]
                & across.unfinished[floor((left - x) * across.scale)]
                & down.begun[floor((bottom - y) * down.scale)]
                & down.unfinished[floor((top - y) * down.scale)]
            )
        return (
            across.begun[across.strip(right)]
            & across.unfinished[across.strip(left)]
            & down.begun[down.strip(bottom)]
            & down.unfinished[down.strip(top)]
        )


def places(bits: int) -> list[int]:
    """Of the bits that are set, the highest first."""
    found = []
    while bits:
        found.append(place := bits.bit_length() - 1)
        bits ^= 1 << place
    return found
