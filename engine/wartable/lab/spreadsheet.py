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

Cell = int | str


class Spreadsheet:
    """Rows wait in a temporary file, since a later game may add a column."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._rows = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115
        self._count = 0
        self._columns = dict.fromkeys(self._row(study.plans[0], Outcome(0)))

    def add(self, outcomes: Sequence[Outcome]) -> None:
        """One seed's games."""
        for plan, outcome in zip(self._study.plans, outcomes, strict=True):
            self._count += 1
            row = self._row(plan, outcome)
            self._columns |= dict.fromkeys(row)
            self._rows.write(json.dumps(row) + "\n")

    def write(self, path: Path) -> None:
        # Without its byte order mark, a spreadsheet program may take UTF-8 for something else.
        with whole_file(path) as file, io.TextIOWrapper(file, "utf-8-sig", newline="") as text:
            writer = csv.writer(text)
            writer.writerow(map(as_text, self._columns))
            self._rows.seek(0)
            for row in map(json.loads, self._rows):
                writer.writerow(as_text(row.get(column, "")) for column in self._columns)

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
        return row | (_answers(found) if found else {})


def _answers(found: Findings) -> dict[str, Cell]:
    """A row of a question that a game answers several times has them all in one cell."""
    cells: dict[str, Cell] = {}
    for question, row, outcome, when in found.answers:
        for column, value in (f"{question}: {row}", outcome), (f"{question}: {row}: round", when):
            if value is not None:
                cells[column] = f"{cells[column]}; {value}" if column in cells else value
    return cells


def as_text(cell: Cell) -> Cell:
    """A spreadsheet would run text that begins like a formula, unless an apostrophe leads it."""
    is_risky = isinstance(cell, str) and (
        cell.lstrip().startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if is_risky else cell
