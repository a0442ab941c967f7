"""A scenario's forces, and the builder in which one is changed."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs

from wartable.content import forces
from wartable.content.house_rules import rulebook_for
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.files import write_page, writing
from wartable.core.guide import Refused
from wartable.core.musters import breaches_panel
from wartable.core.panels import Button, Card, Effect, Link, Row, Text, Widget, column, labelled
from wartable.core.setup import OptionValue
from wartable.lab.report.roster import roster_page
from wartable.rules import muster_of
from wartable.ui import exporting
from wartable.ui.app import App
from wartable.ui.kit.widgets import Gap
from wartable.ui.screens.page import Page
from wartable.ui.screens.rulebook import Rulebook
from wartable.ui.screens.saving import show_folder

_CARD = 380


class Forces(Page):
    def __init__(
        self,
        app: App,
        scenario: ScenarioData,
        options: Mapping[str, OptionValue],
        done: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(app)
        self._scenario, self._options, self._done = scenario, options, done
        self._muster = muster_of(scenario)

    def leave(self) -> None:
        self._done()

    def arrange(self) -> None:
        scenario = self._scenario
        own = [self._card(path, is_own=True) for path in forces.own_files(scenario).values()]
        ready = [self._card(path, is_own=False) for path in scenario.force_files]
        body = column(
            Text("Your own", "heading"),
            self.cards(own, _CARD) if own else Text("None yet. Start from one below.", "dim"),
            Gap(height=4),
            Text("Ready-made", "heading"),
            self.cards(ready, _CARD),
            gap=10,
        )
        folder = forces.folder_for(scenario)
        foot = labelled(
            Text("Your legal forces are offered among the options, and in the full set-up.", "dim"),
            Button("Show folder", partial(show_folder, folder), tip=str(folder)),
            Button("Done", self.app.pop, "Enter", primary=True),
        )
        self.show_page(self.heading(f"Forces for {scenario.title}"), body, foot)

    def _card(self, path: Path, is_own: bool) -> Widget:
        delete = Button("", partial(self._ask_to_delete, path), icon="close", tip="Delete")
        try:
            force = self._muster.read(path)
        except BadInput as error:
            name = labelled(Text(path.name, "strong", one_line=True), *[delete] * is_own)
            return Card(column(name, Text(str(error), "warning")))
        breaches = self._muster.breaches(force)
        buttons = [Button("Start from it", partial(self._name_copy, force))]
        if is_own:
            buttons = [Button("Open", partial(self.open, path)), delete]
        elif self._scenario.base and (breaches or path.is_relative_to(self._scenario.folder)):
            buttons = [Button("Mend it" if breaches else "Open", partial(self._mend, path, force))]
        about = Text(self._muster.about(force), "small", one_line=True)
        name = labelled(column(Text(force.name, "strong", one_line=True), about, gap=0), *buttons)
        return Card(column(name, Text(breaches[0][0], "warning") if breaches else None))

    def open(self, path: Path) -> None:
        self.app.push(ForceBuilder(self.app, self._scenario, path))

    def _name_copy(self, force: Any) -> None:
        def begin(name: str) -> None:
            path, copy = (
                forces.new_path(self._scenario, name),
                self._muster.copied(force, self._options),
            )
            forces.write_force(path, structs.replace(copy, name=name))
            self.open(path)

        self.ask_for_name("A new force", f"It begins as {force.name}.", "My force", begin)

    def _mend(self, path: Path, force: Any) -> None:
        """The variant's copy takes the place of the ready-made one."""
        if not path.is_relative_to(self._scenario.folder):
            forces.write_force(path := forces.folder_for(self._scenario) / path.name, force)
        self.open(path)

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            with writing(path):
                path.unlink(missing_ok=True)

        question = f"{path.name} will be gone. Games that have it keep their own copy."
        self.confirm("Delete this force?", question, "Delete", delete)


class ForceBuilder(Page):
    """Every change is saved, so a force may be left half made."""

    def __init__(self, app: App, scenario: ScenarioData, path: Path) -> None:
        super().__init__(app)
        self._scenario, self._path, self._muster = scenario, path, muster_of(scenario)
        self._versions = [self._muster.read(path)]

    def arrange(self) -> None:
        force = self._versions[-1]
        form = self._muster.form(force, lambda other: partial(self._change, other))
        breaches = self._muster.breaches(force)
        title = self.heading(
            force.name,
            Button("Rename", self._rename, icon="pencil"),
            Button("Undo", self._undo if self._versions[1:] else None, "Ctrl+Z", icon="undo"),
            Button("Print", None if breaches else self._print, "P"),
        )
        verdict = breaches_panel(breaches) or Text("It is legal, and saved.", "dim")
        foot = Row((verdict, Button("Done", self.app.pop, "Enter", primary=True)), (0,), gap=24)
        self.show_page(column(title, form.settings, form.totals, gap=10), form.catalogue, foot)

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Link):
            self.app.push(Rulebook(self.app, rulebook_for(self._scenario), effect.clause))
        elif isinstance(effect, Refused):
            self.tell("Not allowed", f"{effect.reason} ({effect.clause})")
        else:
            effect()

    def _change(self, force: Any) -> None:
        forces.write_force(self._path, force)
        self._versions.append(force)

    def _undo(self) -> None:
        forces.write_force(self._path, self._versions[-2])
        self._versions.pop()

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self._change(structs.replace(force, name=name))

        force = self._versions[-1]
        self.ask_for_name("Rename", "Its file keeps its name.", force.name, rename)

    def _print(self) -> None:
        def write(path: Path) -> None:
            write_page(path, roster_page(self._scenario, self._path))

        exporting.save(self, "roster", f"{self._versions[-1].name}.html", write)
