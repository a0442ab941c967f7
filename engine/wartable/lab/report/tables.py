"""A tally's results, arranged as the report's tables."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wartable.content.rulebook import Entry, rulebook_of
from wartable.core.findings import DRAW, NO, Question
from wartable.core.panels import Colour
from wartable.lab.statistics import Rate, median
from wartable.lab.study import players_of_side
from wartable.lab.tally import Tally
from wartable.rules import analyst_named

GREY, GOLD = "#69727f", "#f0b429"
_OUTCOME_COLOURS = GOLD, "#4fb3a9", "#b58be0", "#e9e6dc"
_RARE = 0.05


class Bar(NamedTuple):
    label: str
    note: str
    rate: Rate
    colour: Colour


def by_side(tally: Tally, colours: Sequence[Colour]) -> list[Bar]:
    sides = [
        Bar(name, players_of_side(tally.plan, side), tally.rate(side), colours[side])
        for side, name in enumerate(tally.plan.setup.sides)
    ]
    return [*sides, Bar("Draws", "", tally.rate(None), GREY)]


def by_seat(tally: Tally, colours: Sequence[Colour]) -> list[Bar]:
    setup, bars = tally.plan.setup, []
    for seat, player, wins in zip(setup.seats, tally.plan.players, tally.seat_wins, strict=True):
        side = "either side" if seat.side is None else setup.sides[seat.side]
        note = player if side == seat.name else f"{player} · {side}"
        colour = GOLD if seat.side is None else colours[seat.side]
        bars.append(Bar(seat.name, note, Rate(wins, tally.finished), colour))
    return bars


def by_first_turn(tally: Tally, colours: Sequence[Colour]) -> list[Bar]:
    """How often the side that had the first turn won."""

    def rate(seats: Iterable[int]) -> Rate:
        counts = [(tally.openings[seat, True], tally.openings[seat, False]) for seat in seats]
        return Rate(sum(won for won, _ in counts), sum(map(sum, counts)))

    setup = tally.plan.setup
    bars = [
        Bar(name, "going first", own, colours[side])
        for side, name in enumerate(setup.sides)
        if (own := rate(n for n, seat in enumerate(setup.seats) if seat.side == side)).of
    ]
    whoever = Bar("Whoever was first", "", rate(range(len(setup.seats))), GOLD)
    return [whoever, *bars] if len(bars) > 1 else bars


class Spread(NamedTuple):
    """How a whole number was distributed."""

    counts: dict[int, int]
    """For every value from the least to the greatest."""
    median: int
    mean: float


def spread(counts: Counter[int], least: int | None = None, most: int | None = None) -> Spread:
    values = range(min(counts) if least is None else least, (most or max(counts)) + 1)
    mean = sum(value * times for value, times in counts.items()) / counts.total()
    return Spread({value: counts[value] for value in values}, median(counts), mean)


class Split(NamedTuple):
    """One row of a `Breakdown`."""

    label: str
    total: int
    rates: list[Rate]
    times: Spread | None


class Breakdown(NamedTuple):
    question: Question
    colours: list[Colour]
    """Of its outcomes."""
    rows: list[Split]


def questions(tally: Tally, colours: Sequence[Colour]) -> list[Breakdown]:
    setup, found = tally.plan.setup, []
    for question in analyst_named(setup.rules).questions(setup.sides):
        rows = sorted((row for key, row in tally.answers if key == question.key), key=_naturally)
        rows.sort(key=lambda row: (*question.rows, row).index(row))
        timed = [counts for (key, _), counts in tally.times.items() if key == question.key]
        ends = (min(map(min, timed)), max(map(max, timed))) if timed else ()
        splits = []
        for row in rows:
            counts, times = tally.answers[question.key, row], tally.times.get((question.key, row))
            rates = [Rate(counts[outcome], counts.total()) for outcome in question.outcomes]
            splits.append(
                Split(row, counts.total(), rates, spread(times, *ends) if times else None)
            )
        if splits:
            found.append(Breakdown(question, _colours(question, setup.sides, colours), splits))
    return found


def _naturally(text: str) -> list[str]:
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", text)]


def _colours(question: Question, sides: Sequence[str], colours: Sequence[Colour]) -> list[Colour]:
    """Sides keep theirs. What is neither one thing nor the other is grey."""
    own, spare = dict(zip(sides, colours, strict=False)), iter(_OUTCOME_COLOURS)
    of_sides = any(outcome in own for outcome in question.outcomes)
    return [
        own.get(outcome) or (GREY if of_sides or outcome in (DRAW, NO) else next(spare, GREY))
        for outcome in question.outcomes
    ]


class Ending(NamedTuple):
    label: str
    rate: Rate
    winners: list[int]
    """The wins of each side, and then the draws."""


def endings(tally: Tally) -> list[Ending]:
    winners = [*range(len(tally.wins)), None]
    found = []
    for label in sorted({label for label, _ in tally.endings}):
        counts = [tally.endings[label, winner] for winner in winners]
        found.append(Ending(label, Rate(sum(counts), tally.finished), counts))
    return sorted(found, key=lambda ending: -ending.rate.times)


class Record(NamedTuple):
    """A type of unit in the average game."""

    name: str
    number: float
    cost: float
    destroyed: float
    lost: float

    @property
    def worth(self) -> float | None:
        return self.destroyed / self.cost if self.cost else None


def armies(tally: Tally) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    for (army, name), each in sorted(tally.units.items()):
        sums = each.number, each.cost, each.destroyed, each.lost
        found.setdefault(army, []).append(Record(name, *(sum / tally.finished for sum in sums)))
    for records in found.values():
        records.sort(key=lambda record: -(record.worth or 0))
    return found


class Clauses(NamedTuple):
    total: int
    never: list[Entry]
    rare: list[tuple[Entry, int]]
    untold: list[Entry]


def clauses(tally: Tally) -> Clauses:
    rules, games = tally.plan.setup.rules, tally.clauses
    entries = sorted((e for e in rulebook_of(rules) if e.clause), key=lambda entry: entry.clause)
    silent = analyst_named(rules).silent
    unseen = [entry for entry in entries if not games[entry.clause]]
    return Clauses(
        len(entries),
        [entry for entry in unseen if entry.clause not in silent],
        [(e, games[e.clause]) for e in entries if 0 < games[e.clause] < _RARE * tally.finished],
        [entry for entry in unseen if entry.clause in silent],
    )
