"""Rolls, and the dice that answer them. Rules never draw a random number themselves."""

from collections import deque
from collections.abc import Generator, Iterable, Mapping, Sequence
from hashlib import blake2b, shake_128
from itertools import cycle
from random import Random
from typing import Any, Protocol

from msgspec import Struct

Faces = tuple[int, ...]


class Group(Struct, frozen=True, array_like=True):
    """Like dice within a throw. A face of `needs` or more is a success; 0 means no target."""

    count: int
    needs: int = 0
    sides: int = 6
    or_less: bool = False
    """A success is a face of `needs` or less instead."""

    def succeeds(self, face: int) -> bool:
        return face <= self.needs if self.or_less else face >= self.needs

    @property
    def untold_faces(self) -> tuple[int, int]:
        """What stands for a success and for a failure when only their number was given."""
        return (0, self.sides + 1) if self.or_less else (self.sides + 1, 0)


class Roll(Struct, frozen=True):
    """One whole throw, as a person would make it."""

    seat: int
    clause: str
    groups: tuple[Group, ...]
    why: str
    """For one who throws real dice. It follows "Roll 3 dice": "to hit"."""
    who: str = ""
    """The unit that it is thrown for, if there is one."""
    counts: bool = False
    """Whether the rule looks only at the number of successes in each group."""
    names: Sequence[str] = ()
    """What tells each of `groups` from the others, such as its weapon."""

    def whose(self, part: int) -> str:
        """Whose dice the group numbered `part` are, in so far as the roll says."""
        return ", ".join(filter(None, (self.who, self.names[part] if self.names else "")))

    def could_give(self, faces: Faces) -> bool:
        dice = [group for group in self.groups for _ in range(group.count)]
        return len(faces) == len(dice) and all(
            1 <= face <= die.sides or (self.counts and face in die.untold_faces)
            for face, die in zip(faces, dice, strict=True)
        )


class Throw(Struct, frozen=True, array_like=True):
    """A roll and how it fell."""

    seat: int
    groups: tuple[Group, ...]
    faces: Faces


def successes(
    seat: int, dice: int, needs: int, clause: str, why: str, who: str = ""
) -> Generator[Roll, Any, int]:
    """How many of `dice` six-sided dice show `needs` or more."""
    fallen: Faces = yield Roll(seat, clause, (Group(dice, needs),), why, who, True)
    return len([face for face in fallen if face >= needs])


def successes_by_group(
    seat: int,
    groups: Sequence[Group],
    clause: str,
    why: str,
    who: str = "",
    names: Sequence[str] = (),
) -> Generator[Roll, Any, list[int]]:
    """The successes in each group of one throw. Nothing is thrown if there are no dice."""
    thrown = tuple(group for group in groups if group.count)
    if names and len(thrown) < len(groups):
        names = [name for name, group in zip(names, groups, strict=True) if group.count]
    fallen = iter((yield Roll(seat, clause, thrown, why, who, True, names)) if thrown else ())
    return [sum([group.succeeds(next(fallen)) for _ in range(group.count)]) for group in groups]


def faces(
    seat: int, dice: int, clause: str, why: str, who: str = "", sides: int = 6, needs: int = 0
) -> Generator[Roll, Any, Faces]:
    """For a throw in which it matters which die is which."""
    fallen: Faces = yield Roll(seat, clause, (Group(dice, needs, sides),), why, who)
    return fallen


def total(
    seat: int, dice: int, clause: str, why: str, who: str = "", sides: int = 6
) -> Generator[Roll, Any, int]:
    fallen: Faces = yield Roll(seat, clause, (Group(dice, 0, sides),), why, who)
    return sum(fallen)


def pick(seat: int, among: int, clause: str, why: str, who: str = "") -> Generator[Roll, Any, int]:
    """An index below `among`, each as likely as the next."""
    return (yield from total(seat, 1, clause, why, who, among)) - 1


class Dice(Protocol):
    def throw(self, roll: Roll, number: int) -> Faces:
        """The faces of `roll`, which follows `number` earlier throws."""
        ...


class SeededDice:
    """Faces follow from the seed and the throw's number, so an undo gives the same dice again."""

    def __init__(self, seed: int, branch: int = 0) -> None:
        self._key = b"dice %d %d " % (seed, branch)

    def throw(self, roll: Roll, number: int) -> Faces:
        size = 8  # Spare bytes make the bias of the remainders negligible.
        for group in roll.groups:
            size += 2 * group.count
        entropy = int.from_bytes(shake_128(b"%s%d" % (self._key, number)).digest(size))
        faces = []
        for group in roll.groups:
            sides = group.sides
            for _ in range(group.count):
                faces.append(entropy % sides + 1)
                entropy //= sides
        return tuple(faces)


class ScriptMismatch(Exception):
    """The rules asked for a throw that the script does not have."""


class ScriptedDice:
    """Throws given in advance, for tests and replays."""

    def __init__(self, throws: Iterable[Sequence[int]] = ()) -> None:
        self.waiting = deque(tuple(faces) for faces in throws)

    def throw(self, roll: Roll, number: int) -> Faces:
        asked = f"{roll.clause} asks for {sum(group.count for group in roll.groups)} dice"
        if not self.waiting:
            raise ScriptMismatch(f"{asked}, and the script has no throw left")
        faces = self.waiting.popleft()
        if not roll.could_give(faces):
            raise ScriptMismatch(f"{asked}, and the script has {list(faces)}")
        return faces


class LoadedDice:
    """Some throws are fixed, by their numbers. Their faces repeat to fit whatever is rolled."""

    def __init__(self, fair: Dice, fixed: Mapping[int, Sequence[int]]) -> None:
        self._fair, self._fixed = fair, fixed

    def throw(self, roll: Roll, number: int) -> Faces:
        if not (faces := self._fixed.get(number)):
            return self._fair.throw(roll, number)
        sides = (group.sides for group in roll.groups for _ in range(group.count))
        return tuple(map(min, sides, cycle(faces)))


def fresh_seed() -> int:
    return Random().randrange(1_000_000_000)


def player_rng(seed: int, seat: int, answers: int) -> Random:
    """A bot's own chance for one decision. It says nothing of the dice to come."""
    digest = blake2b(b"player %d %d %d" % (seed, seat, answers), digest_size=8).digest()
    return Random(int.from_bytes(digest))
