"""Dice that people throw. An order that needs a throw is broken off, and is run again with it."""

from collections.abc import Collection, Mapping

from wartable.core.dice import Dice, Faces, Group, Roll, ScriptMismatch, Throw
from wartable.core.errors import Refusal
from wartable.core.events import Event

Thrown = Mapping[int, Faces | None]
"""By the number of the throw. None leaves it to the program."""

_OWNED = (2, 3, 4, 6, 8, 10, 12, 20)
"""The sides of dice that a club has. The program draws all other lots."""


class DiceWanted(Exception):
    def __init__(self, roll: Roll, number: int) -> None:
        self.roll, self.number = roll, number
        self.events: list[Event] = []
        """What the order has done so far."""
        self.untold: list[Throw] = []
        """Its throws since the last of those."""


class RealDice:
    def __init__(self, fair: Dice, seats: Collection[int], thrown: Thrown) -> None:
        """`seats` throw their own."""
        self._fair, self._seats, self._thrown = fair, seats, thrown

    def throw(self, roll: Roll, number: int) -> Faces:
        if (faces := self._thrown.get(number)) is not None:
            if not roll.could_give(faces):
                raise ScriptMismatch(f"{roll.clause} cannot give {list(faces)}")
            return faces
        is_theirs = roll.seat in self._seats and number not in self._thrown
        if (
            is_theirs
            and any(g.count for g in roll.groups)
            and all(g.sides in _OWNED for g in roll.groups)
        ):
            raise DiceWanted(roll, number)
        return self._fair.throw(roll, number)


def typed_faces(group: Group, typed: str) -> Faces:
    """Each digit is a die, unless a face may have two: then spaces part them."""
    words = typed.split() if group.sides > 9 else typed.replace(" ", "")
    return tuple(map(int, words))


def checked_faces(group: Group, typed: str) -> Faces:
    faces = typed_faces(group, typed)
    for face in faces:
        if not 1 <= face <= group.sides:
            raise Refusal(f"No face is {face}: these dice show 1 to {group.sides}.")
    if len(faces) != group.count:
        given = "1 die" if len(faces) == 1 else f"{len(faces)} dice"
        raise Refusal(f"That is {given}, and the throw has {group.count}.")
    return faces


def checked_successes(group: Group, typed: str) -> Faces:
    """Faces that say no more than whether each die succeeded."""
    outcomes = {group.succeeds(face) for face in range(1, group.sides + 1)}
    least, most = group.count * (False not in outcomes), group.count * (True in outcomes)
    if not typed.strip().isdigit() or not least <= int(typed) <= most:
        span = f"{least}" if least == most else f"from {least} to {most}"
        raise Refusal(f"The number of successes must be {span}.")
    success, failure = group.untold_faces
    return (success,) * int(typed) + (failure,) * (group.count - int(typed))
