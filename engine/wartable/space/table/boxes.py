"""Finds which of many upright boxes may meet another. A set of boxes is the bits of a number."""

from bisect import bisect
from functools import reduce
from operator import or_

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_NARROWEST = 1.5
_MOST_STRIPS = 200


class Boxes:
    def __init__(self, bounds: Box) -> None:
        """Boxes may lie beyond the bounds, but are told apart less well there."""
        self._xs, self._ys = _lines(bounds[0], bounds[2]), _lines(bounds[1], bounds[3])
        self._columns = [0] * (len(self._xs) + 1)
        self._rows = [0] * (len(self._ys) + 1)

    def toggle(self, bit: int, left: float, top: float, right: float, bottom: float) -> None:
        """Add a box, or take away the one that was added in the same way."""
        for column in range(bisect(self._xs, left), bisect(self._xs, right) + 1):
            self._columns[column] ^= bit
        for row in range(bisect(self._ys, top), bisect(self._ys, bottom) + 1):
            self._rows[row] ^= bit

    def near(self, left: float, top: float, right: float, bottom: float) -> int:
        """All that meet the box, and some that are only close to it."""
        xs, ys = self._xs, self._ys
        columns = self._columns[bisect(xs, left) : bisect(xs, right) + 1]
        rows = self._rows[bisect(ys, top) : bisect(ys, bottom) + 1]
        return reduce(or_, columns, 0) & reduce(or_, rows, 0)


def places(bits: int) -> list[int]:
    """Of the bits that are set, the highest first."""
    found = []
    while bits:
        found.append(place := bits.bit_length() - 1)
        bits ^= 1 << place
    return found


def _lines(first: float, last: float) -> list[float]:
    width = max(_NARROWEST, (last - first) / _MOST_STRIPS)
    return [first + width * n for n in range(int((last - first) / width) + 2)]
