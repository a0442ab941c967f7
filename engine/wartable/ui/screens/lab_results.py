"""The balance lab at work: progress, the results so far, and writing them down."""

import threading
from collections.abc import Mapping

from wartable.core.panels import (
    Button,
    Card,
    Gauge,
    Grid,
    Row,
    Table,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.wording import capitalised
from wartable.lab.batch import Background, Batch, all_cores
from wartable.lab.comparing import fairness, verdicts
from wartable.lab.report import tables
from wartable.lab.spreadsheet import Spreadsheet
from wartable.lab.study import Study, players_of_side
from wartable.lab.tally import Tally
from wartable.rules import analyst_named
from wartable.ui import exporting, theme
from wartable.ui.app import App
from wartable.ui.kit.shapes import css
from wartable.ui.kit.widgets import Entry, Estimate, Gap
from wartable.ui.screens.page import Page

_SECONDS_BETWEEN_UPDATES = 0.25
_MOST_FAILURES_SHOWN = 3


def rate_rows(tally: Tally, names: int = 0) -> Widget:
    """Each side's wins, and the draws, with their 95% intervals.

    Given the width of their `names`, each takes a single line.
    """

    def wide(width: int, text: Text) -> Widget:
        return column(Gap(width), text, gap=0)

    rows: list[Widget] = []
    for side, name in (*enumerate(tally.plan.setup.sides), (None, "Draw")):
        rate, colour = tally.rate(side), theme.FAINT if side is None else theme.side_colour(side)
        share = wide(42, Text(rate.percent, "strong", align="right"))
        margin = wide(52, Text(rate.range, "small", align="right"))
        bar = Estimate(rate.share, *rate.interval, css(colour))
        if names:
            label = wide(names, Text(name, side=side, one_line=True))
            rows.append(Row((label, bar, share, margin), grow=(1,), gap=4))
        else:
            name += "" if side is None else f" · {players_of_side(tally.plan, side)}"
            line = labelled(Text(name, side=side, one_line=True), share, margin)
            rows.append(column(line, bar, gap=1))
    return column(*rows, gap=1 if names else 6)


class LabResults(Page):
    def __init__(self, app: App, study: Study, changed: Mapping[str, str] | None) -> None:
        super().__init__(app)
        self._study, self._changed = study, changed
        self._rows = Spreadsheet(study)
        self._playing = Background(Batch(study, all_cores(), self._rows.add))
        self._shown = 0, True
        self._since_shown = 0.0
        self._name = f"{study.setup.scenario} {exporting.now()}"
        self._is_written = False

    def update(self, seconds: float) -> bool:
        self._since_shown += seconds
        now = self._study.games, self._playing.is_running
        if now != self._shown and self._since_shown >= _SECONDS_BETWEEN_UPDATES:
            self._shown, self._since_shown = now, 0
            self.refresh()
        return False

    def leave(self) -> None:
        self._playing.stop()
        threading.Thread(target=self._clear_away).start()

    def _clear_away(self) -> None:
        self._playing.join()
        self._rows.close()

    def arrange(self) -> None:
        study, is_running = self._study, self._shown[1]
        start = Text(study.start and f"From {study.start}", "dim")
        head = self.heading(f"Balance lab · {study.setup.title}", start)
        with self._playing.batch.lock:
            body, progress = self._results(), self._progress()
        buttons = [Button("Stop", self._playing.stop, tip="It keeps the games that are done")]
        if not is_running:
            buttons = [
                Button("Write the spreadsheet", self._write_sheet if study.games else None),
                Button(
                    "Write the report",
                    self._write_report if study.games else None,
                    "Enter",
                    primary=True,
                ),
            ]
        self.show_page(head, body, Row((progress, *buttons), grow=(0,), gap=16))

    def _progress(self) -> Widget:
        study = self._study
        done = f"{study.games:,} of {study.wanted:,} games"
        if not self._shown[1]:
            done = f"Stopped after {done}" if study.games < study.wanted else f"{done} played"
            more = " The report adds the score over time, units, losses and clauses."
            return Text(f"{done}.{more * bool(study.games)}", "dim")
        left = study.seconds * (study.wanted / study.games - 1) if study.games else None
        return Gauge(done, study.games / study.wanted, _time_left(left))

    def _results(self) -> Widget:
        study, failures = self._study, self._study.failures()
        troubles = [self._playing.batch.trouble, *failures[:_MOST_FAILURES_SHOWN]]
        if (more := len(failures) - _MOST_FAILURES_SHOWN) > 0:
            troubles.append(f"and {more:,} more failed. The report lists them all.")
        warnings = [Text(capitalised(each), "warning") for each in troubles if each]
        if not any(tally.finished for tally in study.tallies):
            words = (
                "Bots are playing the first games." if self._shown[1] else "No game was finished."
            )
            return column(Text(words, "dim"), *warnings)
        note = Text(
            "The range after each figure, and the bracket on its bar, is its 95% interval. Bots "
            "are not people: they have fixed habits, and may play one side better than the other.",
            "small",
        )
        parts = self._comparison() if study.varied else self._summary(study.tallies[0])
        return column(*warnings, note, *parts, gap=14)

    def _comparison(self) -> list[Widget]:
        study = self._study
        cards = tuple(
            Card(column(Text(study.label(number), "strong"), rate_rows(tally)))
            for number, tally in enumerate(study.tallies)
        )
        told: list[Widget] = [Text("Whether they differ is judged when play stops.", "dim")]
        if not self._shown[1]:
            told = [
                Entry(
                    column(Text(f"{each.title}?", "strong"), Text(each.words), gap=2),
                    accent=each.is_beyond_chance,
                )
                for each in verdicts(study)
            ]
        least = max(280, int(self.room / len(cards)) - 14)
        return [Text("Who wins", "heading"), Grid(cards, least, 14), *told]

    def _summary(self, tally: Tally) -> list[Widget]:
        word, lengths = (
            analyst_named(tally.plan.setup.rules).round_name,
            tables.spread(tally.lengths),
        )
        least, most = min(lengths.counts), max(lengths.counts)
        length = f"Every game ended in {word} {least}."
        if least < most:
            length = f"Games ended in {word}s {least} to {most}; half by {word} {lengths.median}."
        ends = [
            labelled(Text(each.label), Text(each.rate.percent, "strong"))
            for each in tables.endings(tally)
        ]
        colours = [""] * len(tally.wins)
        openings = [
            labelled(
                Text(f"{bar.label} {bar.note}"),
                Text(bar.rate.percent, "strong"),
                Text(bar.rate.range, "small"),
            )
            for bar in tables.by_first_turn(tally, colours)
        ]
        cards = {
            "Who wins": column(
                rate_rows(tally),
                None if self._shown[1] else Text(fairness(tally)),
                gap=12,
            ),
            "How games end": column(*ends, Text(length, "dim")),
            "Wins with the first turn": column(*openings) if openings else None,
        }
        first, *rest = (column(Text(t, "heading"), Card(body)) for t, body in cards.items() if body)
        results = Grid((first, column(*rest, gap=14)), 440, 18)
        if self._shown[1]:
            return [results]
        halves: tuple[list[tables.Breakdown], ...] = [], []
        for table in tables.questions(tally, colours):
            min(halves, key=lambda half: sum(4 + len(each.rows) for each in half)).append(table)
        asked = tuple(column(*(_question(each, word) for each in half), gap=14) for half in halves)
        return [results, Text("Questions for this scenario", "heading"), Grid(asked, 560, 18)]

    def go_back(self) -> None:
        if self._study.games and not self._is_written:
            question = "These games have not been written down, and will be lost."
            self.confirm("Leave the results?", question, "Leave", self.app.pop)
        else:
            self.app.pop()

    def _write_sheet(self) -> None:
        exporting.save(self, "spreadsheet", f"{self._name}.csv", self._rows.write, self._written)

    def _write_report(self) -> None:
        from wartable.ui.reporting import write_report

        write = exporting.apart(write_report, self._study, self._changed)
        exporting.save(self, "report", f"{self._name}.html", write, self._written)

    def _written(self) -> None:
        self._is_written = True


def _question(table: tables.Breakdown, word: str) -> Widget:
    question = table.question
    rows = [("", "Of", *question.outcomes, *filter(None, [question.when]))]
    for row in table.rows:
        when = [f"{word} {row.times.median}" if row.times else ""] * bool(question.when)
        rows.append((row.label, f"{row.total:,}", *(r.percent for r in row.rates), *when))
    about = question.about + f" The {word} given is the median." * bool(question.when)
    return Card(column(Text(question.title, "strong"), Text(about, "small"), Table(tuple(rows))))


def _time_left(seconds: float | None) -> str:
    if seconds is None:
        return ""
    if seconds < 60:
        return f"{int(seconds // 10 + 1) * 10} s left"
    return f"{round(seconds / 60):,} min left"
