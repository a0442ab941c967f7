"""Compares each seat's dice with what fair dice give."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wartable.core.dice import Group, Throw
from wartable.core.events import Event
from wartable.core.history import History
from wartable.core.journal import Play
from wartable.core.state import Viewer
from wartable.rules import papers_named

FACES = range(1, 7)
_FEWEST_DICE = 8
_VERDICTS = (0.025, "Very lucky", "Very unlucky"), (0.15, "Lucky", "Unlucky")
"""Each with the share of games that must do as well, or as badly, at most."""
_RAREST = 10_000


class Run:
    """Dice that had a target, and how many of them fell their thrower's way."""

    def __init__(self, chances: Mapping[float, int], successes: int) -> None:
        """`chances` counts the dice by their chance of success."""
        self._chances = chances
        self.successes = successes
        self.dice = sum(chances.values())
        self.expected = sum(chance * dice for chance, dice in chances.items())

    @cached_property
    def _tails(self) -> tuple[float, float]:
        """The exact chances of so few successes or fewer, and of so many or more."""
        spread = np.ones(1)
        for chance, dice in self._chances.items():
            for _ in range(dice):
                spread = np.convolve(spread, (1 - chance, chance))
        return float(spread[: self.successes + 1].sum()), float(spread[self.successes :].sum())

    @property
    def share(self) -> float:
        """Of all the ways that these dice could fall, those that are worse. Ties count half."""
        as_few, as_many = self._tails
        return (1 + as_few - as_many) / 2

    @property
    def rarity(self) -> float:
        return min(self._tails)

    @property
    def is_good(self) -> bool:
        return self.share > 0.5

    @property
    def verdict(self) -> str:
        if self.dice < _FEWEST_DICE:
            return "Too few dice to tell" if self.dice else "Nothing to judge yet"
        named = (words[not self.is_good] for most, *words in _VERDICTS if self.rarity <= most)
        return next(named, "About average")

    @property
    def figures(self) -> str:
        return f"{self.successes} of {self.dice} succeeded, {self.expected:.1f} expected"

    @property
    def how_often(self) -> str:
        if self.rarity > 0.35:
            return "Fair dice often fall so"
        one_in = float(f"{1 / max(self.rarity, 1 / _RAREST):.2g}")
        times = f"{'under ' * (self.rarity < 1 / _RAREST)}1 time in {one_in:,.0f}"
        return f"Fair dice do this {'well' if self.is_good else 'badly'} {times}"


class Luck(NamedTuple):
    seat: int
    run: Run
    faces: tuple[int, ...]
    """How often each face of a six-sided die came up, with or without a target. Real dice
    that were given only as a number of successes have none."""


class Feat(NamedTuple):
    """One throw."""

    seat: int
    run: Run
    event: Event


def seen_events(path: Sequence[Play], viewer: Viewer) -> list[Event]:
    return [event for play in path for event in play.events if event.visible_to(viewer)]


def luck_of(history: History, viewer: Viewer, path: Sequence[Play] = ()) -> list[Luck]:
    """For each seat, from the start of the game to the end of `path`, or else to its head."""
    seats = range(len(history.players))
    chances, successes = [Counter[float]() for _ in seats], [0 for _ in seats]
    faces = [Counter[int]() for _ in seats]
    for _, throw, is_welcome in _throws(history, path or history.path, viewer):
        faces[throw.seat].update(face for group, face in _dice(throw) if group.sides == len(FACES))
        for chance, went_well in _tries(throw, is_welcome):
            chances[throw.seat][chance] += 1
            successes[throw.seat] += went_well
    return [
        Luck(seat, Run(chances[seat], successes[seat]), tuple(faces[seat][n] for n in FACES))
        for seat in seats
    ]


def feats(history: History, viewer: Viewer) -> list[Feat]:
    """The least likely good throw, and the least likely bad one, if they were unlikely at all."""
    found = []
    for event, throw, is_welcome in _throws(history, history.path, viewer):
        tries = list(_tries(throw, is_welcome))
        run = Run(Counter(chance for chance, _ in tries), sum(well for _, well in tries))
        if run.rarity <= _VERDICTS[0][0]:
            found.append(Feat(throw.seat, run, event))
    found.sort(key=lambda feat: feat.run.rarity)
    rarest = (next((f for f in found if f.run.is_good == good), None) for good in (True, False))
    return [feat for feat in rarest if feat]


def _throws(
    history: History, path: Sequence[Play], viewer: Viewer
) -> Iterator[tuple[Event, Throw, bool]]:
    papers = papers_named(history.header.setup.rules)
    for event in seen_events(path, viewer):
        unwelcome = papers.unwelcome(event) if event.throws else ()
        for throw in event.throws:
            yield event, throw, not any(throw is other for other in unwelcome)


def _dice(throw: Throw) -> Iterable[tuple[Group, int]]:
    groups = (group for group in throw.groups for _ in range(group.count))
    return zip(groups, throw.faces, strict=False)


def _tries(throw: Throw, is_welcome: bool) -> Iterator[tuple[float, bool]]:
    """Each die's chance of going well, and whether it did. One that cannot fail is no luck."""
    for group, face in _dice(throw):
        good = sum(group.succeeds(n) == is_welcome for n in range(1, group.sides + 1))
        if group.needs and 0 < good < group.sides:
            yield good / group.sides, group.succeeds(face) == is_welcome
