"""Dice that fall as a drill says, in whatever order the player does things."""

from collections.abc import Sequence

from wartable.content.drills import Luck
from wartable.core.dice import Dice, Faces, LoadedDice, Roll

_LASTS = 1000
"""Throws. A tie that is rolled again would otherwise be rolled for ever."""


class LuckyDice:
    def __init__(self, fair: Dice, luck: Sequence[tuple[int | None, Luck]]) -> None:
        """Each entry comes with the number of its seat, if it names one."""
        self._fair, self._luck = fair, luck

    def throw(self, roll: Roll, number: int) -> Faces:
        for seat, luck in self._luck if number < _LASTS else ():
            if seat in (None, roll.seat) and luck.clause in ("", roll.clause):
                return LoadedDice(self._fair, {number: luck.faces}).throw(roll, number)
        return self._fair.throw(roll, number)
