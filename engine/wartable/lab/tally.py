"""Running totals for the games of one plan. None of them grows with the number of games."""

from collections import Counter

from wartable.core.findings import UnitType
from wartable.core.tabletop import Point
from wartable.lab.games import Outcome, Plan
from wartable.lab.statistics import Rate
from wartable.lab.survey import Findings, Service

Line = tuple[str, str, int | None]
"""A chart's title, and the label and side of one of its lines."""


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = self.draws = self.orders = 0
        self.wins = [0] * len(plan.setup.sides)
        self.failed: list[Outcome] = []

        # From findings:
        self.seat_wins = [0] * len(plan.setup.seats)
        self.openings = Counter[tuple[int, bool]]()
        """By the seat that had the first turn, and whether its side won."""
        self.lengths = Counter[int]()
        self.endings = Counter[tuple[str, int | None]]()
        self.units: dict[UnitType, Service] = {}
        self.losses = Counter[Point]()
        self.ground_varies = False
        self.clauses = Counter[str]()
        self.answers: dict[tuple[str, str], Counter[str]] = {}
        self.times: dict[tuple[str, str], Counter[int]] = {}
        """Like `answers`, by question and row."""
        self._ground: int | None = None
        self._scores: dict[Line, Counter[int]] = {}
        self._last_scores: dict[Line, Counter[int]] = {}

    @property
    def finished(self) -> int:
        return self.games - len(self.failed)

    def rate(self, winner: int | None) -> Rate:
        return Rate(self.draws if winner is None else self.wins[winner], self.finished)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.orders += outcome.orders
        if outcome.failure:
            outcome.findings = None
            self.failed.append(outcome)
        elif outcome.winner is None:
            self.draws += 1
        else:
            self.wins[outcome.winner] += 1
        if outcome.findings:
            self._add_results(outcome.findings)
            self._add_play(outcome.findings)

    def _add_results(self, found: Findings) -> None:
        winner = found.result.winner
        won = [side is not None and side == winner for side in found.sides]
        self.seat_wins = [wins + more for wins, more in zip(self.seat_wins, won, strict=True)]
        if found.first_seat is not None:
            self.openings[found.first_seat, won[found.first_seat]] += 1
        self.lengths[found.rounds] += 1
        self.endings[found.ending, winner] += 1
        for question, row, outcome, when in found.answers:
            self.answers.setdefault((question, row), Counter())[outcome] += 1
            if when is not None:
                self.times.setdefault((question, row), Counter())[when] += 1

    def _add_play(self, found: Findings) -> None:
        for when, charts in found.scores.items():
            for title, scores in charts.items():
                for score in scores:
                    line = title, score.label, score.side
                    self._scores.setdefault(line, Counter())[when] += score.value
                    if when == found.rounds:
                        self._last_scores.setdefault(line, Counter())[when] += score.value
        for kind, more in found.units.items():
            service = self.units.setdefault(kind, Service())
            service.number += more.number
            service.cost += more.cost
            service.destroyed += more.destroyed
            service.lost += more.lost
        self.losses.update(found.losses)
        self.ground_varies |= self._ground not in (None, found.ground)
        self._ground = found.ground
        self.clauses.update(found.clauses)

    def mean_scores(self) -> dict[Line, dict[int, float]]:
        """By round. A game that has ended keeps its last score, so that all games count in each."""
        means: dict[Line, dict[int, float]] = {}
        for line, sums in self._scores.items():
            ended, last = 0, self._last_scores.get(line, Counter())
            for when in range(min(sums), max(self.lengths) + 1):
                means.setdefault(line, {})[when] = (sums[when] + ended) / self.finished
                ended += last[when]
        return means
