"""Whether sides, or the values of an option on the same seeds, differ by more than chance."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from wartable.core.wording import counted
from wartable.lab.statistics import binomial_test, holm, sign_test
from wartable.lab.study import Study
from wartable.lab.tally import Tally

LEVEL = 0.05
METHOD = (
    "Each value was played on the same seeds. A pair of games counts if their results differ, and "
    "the test asks whether more differ one way than a tossed coin would explain (an exact sign "
    "test). p is the chance of so uneven a split if the option made no difference, raised to allow "
    "for the number of comparisons (Holm's method). Below 0.05 is called beyond chance."
)


def fairness(tally: Tally) -> str:
    """What the wins say about balance, and no more than they can."""
    sides, decided = tally.plan.setup.sides, sum(tally.wins)
    if not decided:
        return "No game had a winner."
    judged = [tally.wins.index(max(tally.wins))] if len(sides) == 2 else range(len(sides))
    chances = holm([binomial_test(tally.wins[side], decided, 1 / len(sides)) for side in judged])
    told = [
        f"{sides[side]} won {'more' if tally.wins[side] * len(sides) > decided else 'less'}"
        for side, chance in zip(judged, chances, strict=True)
        if chance < LEVEL
    ]
    words = "The sides' wins differ by no more than chance could explain."
    if told:
        words = f"{' and '.join(told)} than an even share, and that is beyond chance."
    return " ".join([words, *_first_turn(tally)])


def _first_turn(tally: Tally) -> Iterator[str]:
    """Only if the sides took turns at it: otherwise it is one side's figure over again."""
    setup, decided = tally.plan.setup, sum(tally.wins)
    won = sum(games for (_, has_won), games in tally.openings.items() if has_won)
    is_shared = len({setup.seats[seat].side for seat, _ in tally.openings}) > 1
    is_known = tally.openings.total() == tally.finished
    if is_shared and is_known and binomial_test(won, decided, 1 / len(setup.sides)) < LEVEL:
        how = "more" if won * len(setup.sides) > decided else "less"
        yield f"Whoever had the first turn won {how} often than chance would explain."


class Difference(NamedTuple):
    """How a side fared with the `second` plan, against the `first`."""

    first: int
    second: int
    side: int
    better: int
    worse: int
    seeds: int
    p: float = 1

    @property
    def is_beyond_chance(self) -> bool:
        return self.p < LEVEL


def differences(study: Study) -> list[Difference]:
    """With two sides one's gain is the other's loss, so that is one test; with more, one a side."""
    sides = len(study.setup.sides)
    found = [
        _difference(study, first, second, side)
        for first, second in combinations(range(len(study.plans)), 2)
        for side in range(1 if sides == 2 else sides)
    ]
    chances = holm([sign_test(each.better, each.worse) for each in found])
    return [each._replace(p=p) for each, p in zip(found, chances, strict=True)]


def _difference(study: Study, first: int, second: int, side: int) -> Difference:
    def worth(winner: int | None) -> int:
        is_half = winner is None and len(study.setup.sides) == 2
        return 1 if is_half else 2 * (winner == side)

    changes = [
        (worth(after) - worth(before), seeds)
        for (one, other, before, after), seeds in study.pairs.items()
        if (one, other) == (first, second)
    ]
    better = sum(seeds for change, seeds in changes if change > 0)
    worse = sum(seeds for change, seeds in changes if change < 0)
    return Difference(first, second, side, better, worse, sum(seeds for _, seeds in changes))


class Verdict(NamedTuple):
    title: str
    is_beyond_chance: bool
    words: str


def verdicts(study: Study) -> list[Verdict]:
    """One for each pair of values: of the sides that it clearly moved, or else the likeliest."""
    if study.varied is None:
        return []
    found, names = differences(study), study.varied.names
    told = []
    for first, second in combinations(range(len(names)), 2):
        own = [each for each in found if (each.first, each.second) == (first, second)]
        clear = [each for each in own if each.is_beyond_chance]
        likeliest = min(own, key=lambda each: sign_test(each.better, each.worse))
        words = " ".join(_in_words(study, each, names[second]) for each in clear or [likeliest])
        title = f"{study.varied.label}: {names[first]} or {names[second]}"
        told.append(Verdict(title, bool(clear), words))
    return told


def _in_words(study: Study, found: Difference, value: str) -> str:
    seeds = f"{counted(found.seeds, 'pair')} of games"
    if not found.better + found.worse:
        return f"No difference was seen: the result was the same in each of {seeds}."
    p = "p < 0.001" if found.p < 0.001 else f"p = {found.p:.{3 if found.p < 0.1 else 2}f}"
    split = (
        f"With {value}, {study.setup.sides[found.side]} did better in {found.better:,} of {seeds} "
        f"and worse in {found.worse:,}"
    )
    if found.is_beyond_chance:
        return f"{split}: that is beyond chance ({p})."
    return f"{split}: chance could explain that ({p}). More games may yet show a difference."
