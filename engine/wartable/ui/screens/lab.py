"""The balance lab's form: who plays, how many games, and an option to compare."""

from functools import partial

from msgspec import structs

from wartable.bots.players import BOT, EASY, HARD, RANDOM, by_seat
from wartable.content import places
from wartable.content.options import Option, check_needs
from wartable.content.scenarios import ScenarioData
from wartable.core.dice import fresh_seed
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Divider,
    Grid,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.resume import BEGINNING
from wartable.core.setup import OptionValue, Setup
from wartable.lab.games import Plan
from wartable.lab.statistics import Rate
from wartable.lab.study import Study, options_in_words, value_names, varied
from wartable.rules import with_options
from wartable.ui.app import App
from wartable.ui.screens.lab_results import LabResults
from wartable.ui.screens.page import Page

_PLAYERS = EASY, BOT, HARD, RANDOM
_GAMES = 20, 100, 400, 1000, 10_000
_MOST_NUMBERS = 4


class Lab(Page):
    def __init__(
        self, app: App, plan: Plan, scenario: ScenarioData | None = None, start: str = ""
    ) -> None:
        """For a `scenario` from its beginning, or for the position that `start` names."""
        super().__init__(app)
        self._plan, self._scenario, self._start = plan, scenario, start
        self._by_side = [BOT] * len(plan.setup.sides)
        self._games = _GAMES[1]
        self._key = ""
        self._values: list[OptionValue] = []

    @classmethod
    def of_scenario(cls, app: App, scenario: ScenarioData, setup: Setup) -> "Lab":
        return cls(app, Plan(setup, (), BEGINNING, None, places.failures_folder()), scenario)

    def arrange(self) -> None:
        head = self.heading(f"Balance lab · {self._plan.setup.title}")
        playing = Text("Who plays", "heading"), Card(self._players())
        counting = Text("How many games", "heading"), Card(self._number())
        subject = Text("What is played", "heading"), Card(self._subject())
        columns = column(*subject, *counting), column(*playing)
        if self._scenario:
            comparing = Text("Compare an option", "heading"), Card(self._comparison(self._scenario))
            columns = column(*subject, *playing, *counting), column(*comparing)
        fault, total = self._fault(), self._games * max(1, len(self._values))
        words = f"{total:,} games. You can stop at any time, and keep those that are done."
        foot = labelled(
            Text(fault, "warning") if fault else Text(words, "dim"),
            Button("Play the games", None if fault else self._play, "Enter", primary=True),
        )
        self.show_page(head, Grid(columns, least=440, gap=18), foot)

    def _changed(self) -> dict[str, str] | None:
        scenario = self._scenario
        return options_in_words(scenario, self._plan.setup.options) if scenario else None

    def _subject(self) -> Widget:
        if (changed := self._changed()) is None:
            about = "Each game goes on from there with fresh dice. Any secrets are guessed."
            return column(Text(f"The position at {self._start}"), Text(about, "small"), gap=4)
        options = ". ".join(f"{label}: {value}" for label, value in changed.items())
        words = f"Whole games. {options}." if changed else "Whole games, with the usual options."
        about = "Go back to change options. To start from a position, use the menu at its table."
        return column(Text(words), Text(about, "small"), gap=4)

    def _players(self) -> Widget:
        rows = [
            labelled(
                Text(name, "strong", side),
                Choice(
                    tuple(kind.capitalize() for kind in _PLAYERS),
                    tuple(partial(self._by_side.__setitem__, side, kind) for kind in _PLAYERS),
                    _PLAYERS.index(self._by_side[side]),
                ),
            )
            for side, name in enumerate(self._plan.setup.sides)
        ]
        about = "To judge balance, give all sides the same player. Hard takes much longer."
        return column(*rows, Text(about, "small"), gap=6)

    def _number(self) -> Widget:
        choice = Choice(
            tuple(f"{games:,}" for games in _GAMES),
            tuple(partial(setattr, self, "_games", games) for games in _GAMES),
            _GAMES.index(self._games),
        )
        even = Rate(self._games // 2, self._games)
        about = f"With so many, a side that wins half of them has a true chance of {even.range}."
        return column(choice, Text("For each value. " * bool(self._key) + about, "small"), gap=6)

    def _comparison(self, scenario: ScenarioData) -> Widget:
        options = {k: each for k, each in scenario.options.items() if each.quick_start is None}
        labels = {"": "None"} | {key: option.label for key, option in options.items()}
        keys = tuple(
            _toggle(label, key == self._key, partial(self._vary, key, options.get(key)))
            for key, label in labels.items()
        )
        about = "Each value is played with the same dice, to see whether it changes who wins."
        below: Widget = Text(about, "small")
        if option := options.get(self._key):
            values = self._choices(option) if option.choices else self._numbers(scenario, option)
            below = column(values, below)
        return column(Row(keys, gap=6, wrap=True), Divider(), below)

    def _vary(self, key: str, option: Option | None) -> None:
        self._key, self._values = key, []
        if option and option.choices:
            self._values = list(option.choices)
        elif option:
            self._values = [self._plan.setup.options[key]]
            self._add_number(option)

    def _choices(self, option: Option) -> Widget:
        def toggle(value: str) -> None:
            chosen = set(self._values) ^ {value}
            self._values = [each for each in option.choices if each in chosen]

        toggles = tuple(
            _toggle(label, value in self._values, partial(toggle, value))
            for value, label in option.choices.items()
        )
        return column(Text("Values to compare", "strong"), Row(toggles, gap=6, wrap=True))

    def _numbers(self, scenario: ScenarioData, option: Option) -> Widget:
        values, controls = self._values, list[Widget]()
        for number, name in enumerate(value_names(scenario, self._key, values)):
            less, more = (
                None if option.parse(other) is None else partial(values.__setitem__, number, other)
                for other in (int(values[number]) + way * option.step for way in (-1, 1))
            )
            controls.append(Stepper(name, less, more))
        can_add = len(values) < _MOST_NUMBERS and self._unused(option)
        title = labelled(
            Text("Values to compare", "strong"),
            Button("One fewer", values.pop if len(values) > 2 else None),
            Button("One more", partial(self._add_number, option) if can_add else None),
        )
        return column(title, Row(tuple(controls), gap=18, wrap=True))

    def _unused(self, option: Option) -> list[int]:
        """The next above the last value comes first, then the next below."""
        last = int(self._values[-1])
        up = range(last, option.most + 1, option.step)[: _MOST_NUMBERS + 1]
        down = range(last, option.least - 1, -option.step)[: _MOST_NUMBERS + 1]
        return [value for value in (*up, *down) if value not in self._values]

    def _add_number(self, option: Option) -> None:
        self._values += self._unused(option)[:1]

    def _fault(self) -> str:
        if self._key and len(self._values) < 2:
            return "Choose at least two values to compare."
        return (
            "Two of the values are the same." if len(set(self._values)) < len(self._values) else ""
        )

    def _play(self) -> None:
        def plan(setup: Setup, name: str = "") -> Plan:
            players = tuple(by_seat(setup, self._by_side))
            return structs.replace(
                self._plan, setup=setup, players=players, surveyed=True, name=name
            )

        setup = structs.replace(self._plan.setup, seed=fresh_seed())
        plans, option = [plan(setup)], None
        if self._scenario and self._key:
            option = varied(self._scenario, self._key, self._values)
            plans = [
                plan(with_options(setup, setup.options | {option.key: v}), option.file_name(v))
                for v in option.values
            ]
            for each in plans:
                check_needs(self._scenario.options, each.setup.options)
        study = Study(plans, range(setup.seed, setup.seed + self._games), option, self._start)
        self.app.push(LabResults(self.app, study, self._changed()))


def _toggle(label: str, is_on: bool, does: partial[None]) -> Widget:
    return Card(Text(label, "body" if is_on else "dim"), does, selected=is_on, padding=6)
