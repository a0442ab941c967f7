"""A scenario's tutorial and drills, and the user's own."""

from functools import partial
from pathlib import Path

from wartable.content.drills import drill_files, own_folder, read_drill
from wartable.content.places import file_named
from wartable.content.scenarios import DRILLS, ScenarioData
from wartable.core.errors import BadInput
from wartable.core.panels import Button, Card, Text, Widget, column, labelled
from wartable.lab.drills.staging import stage
from wartable.ui.app import App
from wartable.ui.kit.widgets import Gap
from wartable.ui.screens.page import Page
from wartable.ui.table import opening

_CARD = 340


class Drills(Page):
    def __init__(self, app: App, scenario: ScenarioData) -> None:
        super().__init__(app)
        self._scenario = scenario
        self._groups: dict[str, list[Widget]] = {"Tutorial": [], "Drills": [], "Your own": []}
        for each in filter(None, (scenario, scenario.base)):
            for path in drill_files(file_named(each.folder, DRILLS)):
                self._list(path, "Drills")
        for path in drill_files(own_folder(scenario.id)):
            self._list(path, "Your own")

    def _list(self, path: Path, group: str) -> None:
        try:
            drill = read_drill(path)
        except BadInput as error:
            broken = column(Text(path.name, "strong"), Text(str(error), "warning"))
            self._groups[group].append(Card(broken))
            return
        play = partial(self._play, path)
        key = "Enter" * drill.tutorial
        heading = labelled(Text(drill.title, "title"), Button("Play", play, key, drill.tutorial))
        card = Card(column(heading, Text(drill.summary or drill.goal.text)), play, padding=16)
        self._groups["Tutorial" if drill.tutorial else group].append(card)

    def _play(self, path: Path) -> None:
        opening.rehearse(self.app, stage(path), self._scenario)

    def arrange(self) -> None:
        parts: list[Widget] = []
        for group, cards in self._groups.items():
            if cards:
                grid = column(*cards) if group == "Tutorial" else self.cards(cards, _CARD)
                parts += Text(group, "heading"), grid, Gap(height=4)
        note = Text("To make your own, open What if at the table, and choose Save as drill.", "dim")
        self.show_page(self.heading(f"Learn {self._scenario.title}"), column(*parts, note, gap=10))
