"""A row for each game, as CSV."""

import csv
import io
import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from wartable.core.files import whole_file
from wartable.lab.games import Outcome, Plan
from wartable.lab.study import Study, players_of_side
from wartable.lab.survey import Findings
from wartable.rules import analyst_named

Cell = int | str


class Spreadsheet:
    """Rows wait in a temporary file, since a later game may add a column."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._rows = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._count = 0
        questions = analyst_named(study.setup.rules).questions(study.setup.sides)
        self._cells = {question.key: question.cells for question in questions}
        self._usual = list(self._row(study.plans[0], Outcome(0)))
        self._columns: set[str] = set()
        self._counted: set[str] = set()

    def add(self, outcomes: Sequence[Outcome]) -> None:
        """One seed's games."""
        for plan, outcome in zip(self._study.plans, outcomes, strict=True):
            self._count += 1
            row = self._row(plan, outcome)
            self._columns.update(row)
            self._rows.write(json.dumps(row) + "\n")

    def write(self, path: Path) -> None:
        columns = [*self._usual, *sorted(self._columns.difference(self._usual))]
        zeros = dict.fromkeys(self._counted, 0)
        # Without its byte order mark, a spreadsheet program may take UTF-8 for something else.
        with whole_file(path) as file, io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
            writer = csv.writer(text)
            writer.writerow(map(as_text, columns))
            self._rows.seek(0)
            for row in map(json.loads, self._rows):
                cells = zeros | row if row["rounds"] != "" else row
                writer.writerow(as_text(cells.get(column, "")) for column in columns)

    def close(self) -> None:
        self._rows.close()

    def _row(self, plan: Plan, outcome: Outcome) -> dict[str, Cell]:
        setup, found = plan.setup, outcome.findings
        winner = "draw" if outcome.winner is None else setup.sides[outcome.winner]
        first = found.first_seat if found else None
        row: dict[str, Cell] = {"game": self._count, "seed": outcome.seed}
        if varied := self._study.varied:
            row[f"option: {varied.key}"] = setup.options[varied.key]
        row |= {
            "winner": "failed" if outcome.failure else winner,
            "rounds": found.rounds if found else "",
            "orders": outcome.orders,
            "first": "" if first is None else setup.seats[first].name,
            "ending": found.ending if found else "",
            "reason": found.result.reason if found else outcome.failure,
            "save": str(outcome.save or ""),
        }
        for side, name in enumerate(setup.sides):
            row[f"player: {name}"] = players_of_side(plan, side)
            row[f"score: {name}"] = found.result.scores[side] if found else ""
        return row | (self._answers(found) if found else {})

    def _answers(self, found: Findings) -> dict[str, Cell]:
        cells: dict[str, Cell] = {}
        for key, row, outcome, when in found.answers:
            if self._cells[key] == "count":
                self._counted.add(column := f"{key}: {row}: {outcome}")
                cells[column] = int(cells.get(column, 0)) + 1
            elif self._cells[key] == "row":
                cells[key] = row
            else:
                cells[f"{key}: {row}"] = outcome
                cells |= {} if when is None else {f"{key}: {row}: round": when}
        return cells


def as_text(cell: Cell) -> Cell:
    """A spreadsheet would run text that begins like a formula, unless an apostrophe leads it."""
    is_risky = isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if is_risky else cell
