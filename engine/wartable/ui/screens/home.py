"""The home screen: scenarios, and games to go on with."""

import math
import time
from functools import partial
from pathlib import Path

import pygame

from wartable.content.covers import cover_of
from wartable.content.scenarios import (
    ScenarioData,
    find_scenario,
    known_folders,
    read_scenario,
    shipped_ids,
)
from wartable.core.errors import BadInput
from wartable.core.panels import Button, Card, Grid, Icon, Row, Text, Widget, column, labelled
from wartable.ui import library
from wartable.ui.app import App
from wartable.ui.kit.widgets import Gap, Picture
from wartable.ui.screens.page import Page
from wartable.ui.screens.settings import settings_dialog

_PAGE = 8
_SAVE_CARD, _VARIANT_CARD = 200, 330
_SCENARIO_CARD, _GAP = 230, 14
_ABOVE, _SCENARIO_WORDS, _WELCOME, _SAVES = 125, 238, 155, 255
"""The heights of all that shares the page with the scenarios' pictures."""
_LEAST_PICTURE = 150
_TALLEST = 1.0
"""A picture's width over its height."""


_FIRST_STEPS = (
    (
        "flag",
        "Choose and start",
        "Quick start lays the table. Play friends on one screen, or bots.",
    ),
    ("target", "Point before you click", "Legal places light up, and every target shows its odds."),
    ("book", "Ask the referee", "An illegal try gets its reason, and a link to the rule."),
    ("clock", "Stop when you like", "The game saves itself after every answer, and waits here."),
)


def _welcome() -> list[Widget]:
    cards = (
        Card(
            column(
                Row((Icon(icon, 20, style="accent"), Text(title, "strong")), grow=(1,), gap=10),
                Text(text, "dim"),
            ),
            padding=16,
        )
        for icon, title, text in _FIRST_STEPS
    )
    return [Text("How it goes", "heading"), Grid(tuple(cards), least=215, gap=14)]


class Home(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scenarios = [find_scenario(name) for name in shipped_ids()]
        self._listed = _PAGE
        self._frames = 0

    def update(self, seconds: float) -> bool:
        """A cover takes a frame's time to read, so they come in one by one after the first."""
        is_filling = 0 < self._frames <= len(self._scenarios)
        if is_filling:
            self.refresh()
        self._frames += 1
        return is_filling

    def on_other(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSGAINED:  # A file may have been mended meanwhile.
            self.refresh()

    def arrange(self) -> None:
        saves = library.saves_by_date()
        games = [library.describe(*save) for save in saves[: self._listed]]
        unfinished = next((game for game in games if not game.over), None)
        tools = [
            Button("Settings", partial(self.open_dialog, partial(settings_dialog, self))),
            Button("Quit", self.app.quit),
        ]
        if unfinished:
            tools.append(
                Button("Continue", partial(self._open, unfinished.path), "Enter", primary=True)
            )
        name = Row((Icon("app", 36), Text("WARTABLE", "title")), gap=10)
        motto = Text("The wargames table that knows the rules", "dim", one_line=True)
        variants = self._variants()
        body = column(
            Text("Choose a scenario", "heading"),
            self._scenario_cards(_SAVES if games or variants else _WELCOME),
            Gap(height=6),
            *variants,
            *(self._earlier(games, more=len(saves) > len(games)) if games else _welcome()),
            gap=10,
        )
        self.show_page(Row((name, motto, Row(tuple(tools))), grow=(1,), gap=18), body)

    def _scenario_cards(self, below: int) -> Widget:
        """Pictures take the height that the words, and one row of cards below, leave."""
        count = len(self._scenarios)
        across = max(1, min(count, int((self.room + _GAP) // (_SCENARIO_CARD + _GAP))))
        across = math.ceil(count / math.ceil(count / across))  # Rows as even as they can be.
        width = (self.room + _GAP) / across - _GAP
        spare = self.app.area.height / self.app.layout.scale - _ABOVE - below
        height = spare / math.ceil(count / across) - _SCENARIO_WORDS
        shape = max(_TALLEST, width / max(_LEAST_PICTURE, height))
        cards = (self._scenario_card(scenario, shape) for scenario in self._scenarios)
        return Grid(tuple(cards), int(width) - 2, _GAP)

    def _scenario_card(self, scenario: ScenarioData, shape: float) -> Widget:
        choose = partial(self._choose, scenario)
        name = column(
            Text(scenario.title, "title", one_line=True),
            Text(f"By {scenario.author}", "small", one_line=True),
            gap=0,
        )
        is_due = self._scenarios.index(scenario) < self._frames
        picture = Picture(str(cover_of(scenario)) if is_due else "", shape)
        return Card(
            column(picture, name, Button("New game", choose, primary=True), Text(scenario.summary)),
            choose,
        )

    def _variants(self) -> list[Widget]:
        folders = list(known_folders().values())[len(self._scenarios) :]
        cards = [self._variant_card(folder) for folder in folders]
        return [Text("Your variants", "heading"), self.cards(cards, _VARIANT_CARD)] if cards else []

    def _variant_card(self, folder: Path) -> Widget:
        try:
            variant = read_scenario(folder)
            cover = Picture(str(cover_of(variant)), 1.2, 64)
        except BadInput as error:
            words = Text(folder.name, "strong", one_line=True), Text(str(error), "warning")
            return Card(column(*words, gap=0), partial(self._show, folder), padding=8)
        name, credit = Text(variant.title, "title", one_line=True), variant.credit
        about = column(name, Text(credit, "small", one_line=True), gap=0)
        return Card(
            Row((cover, about), grow=(1,), gap=12), partial(self._choose, variant), padding=8
        )

    def _earlier(self, games: list[library.SavedGame], more: bool) -> list[Widget]:
        cards = self.cards([*map(self._save_card, games)], _SAVE_CARD, 12)
        parts: list[Widget] = [Text("Earlier games", "heading"), cards]
        return [*parts, Row((Button("Show more", self._list_more),))] if more else parts

    def _save_card(self, game: library.SavedGame) -> Widget:
        thumbnail = library.thumbnail_path(game.path)
        changed = thumbnail.stat().st_mtime_ns if thumbnail.exists() else 0
        then = time.localtime(game.changed)
        form = "%d %b, %H:%M" if then.tm_year == time.localtime().tm_year else "%d %b %Y"
        when = time.strftime(form, then).lstrip("0")
        body = column(
            Picture(str(thumbnail), changed=changed),
            labelled(Text(game.title, "strong", one_line=True), Text(when, "small")),
            Text(game.status, "dim", one_line=True),
            gap=4,
        )
        return Card(body, partial(self._open, game.path), padding=8)

    def _list_more(self) -> None:
        self._listed += _PAGE

    # The screens beyond are imported late, so that this one is up without them.

    def _choose(self, scenario: ScenarioData) -> None:
        from wartable.ui.dropping import choose

        choose(self.app, scenario)

    def _show(self, folder: Path) -> None:
        from wartable.ui.screens.saving import show_folder

        show_folder(folder)

    def _open(self, path: Path) -> None:
        from wartable.ui.table.opening import open_file

        open_file(self.app, path)
