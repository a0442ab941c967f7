"""Where a variant's numbers, units and pictures are changed, and whence it is sent to a friend."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from wartable.content import bundles, portraits
from wartable.content.amendments import Amendments, Line, as_typed, from_typed
from wartable.content.forces import takes_forces
from wartable.content.house_rules import rulebook_for
from wartable.content.mapfiles import SUFFIXES
from wartable.content.options import settle_options
from wartable.content.rulebook import CLAUSE
from wartable.content.scenarios import SCENARIO_FILE, ScenarioData, read_scenario
from wartable.content.variants import data_files, spelt_in
from wartable.core.errors import BadInput
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Effect,
    Icon,
    Link,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.wording import capitalised
from wartable.lab import variants
from wartable.ui import exporting
from wartable.ui.app import App
from wartable.ui.kit.naming import Naming
from wartable.ui.kit.portraits import keep_portrait
from wartable.ui.mapping.desk import stamps_of
from wartable.ui.screens.forces import Forces
from wartable.ui.screens.page import Page
from wartable.ui.screens.rulebook import Rulebook
from wartable.ui.screens.saving import show_folder

_LOOK_EVERY, _LONGEST, _MOST_STEPPERS = 0.6, 1000, 3
_ENTRY, _VALUE = 190, 480


def _words(key: str) -> str:
    key = "maps" if key == "data" else key
    return capitalised(key).replace("_", " ")


def _steps(value: float, usual: Any) -> tuple[float, float]:
    """A number with tenths keeps them on its way through a whole one."""
    numbers = value, *(usual if isinstance(usual, list) else [usual])
    step = 0.1 if any(_is_number(each) and each != round(each) for each in numbers) else 1
    return -step, step


def _rounded(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_rounded, value))
    if isinstance(value, float) and math.isfinite(value):
        return round(value) if round(value, 6) == round(value) else round(value, 6)
    return value


def _explained(comment: str) -> tuple[str, list[Widget]]:
    """Its words, and a link to the rule that it names."""
    links: list[Widget] = [Link(clause, clause) for clause in CLAUSE.findall(comment)[:1]]
    return CLAUSE.sub("", comment).strip(" ,:;()"), links


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


class Workshop(Page):
    """Each change is written at once. What is saved in an editor meanwhile shows too."""

    def __init__(
        self, app: App, variant: ScenarioData, done: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(app)
        self._variant, self._done = variant, done
        self._names = [SCENARIO_FILE, *data_files(variant)]
        self._name, self._keys = SCENARIO_FILE, tuple[str, ...]()
        self._file: Amendments | None = None
        self._fault, self._since_look = "", 0.0
        self._stamps: object = None
        self._look()

    def leave(self) -> None:
        self._done()

    def perform(self, effect: Effect) -> None:
        if isinstance(effect, Link):
            self.app.push(Rulebook(self.app, rulebook_for(self._variant), effect.clause))
        else:
            effect()

    def update(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look > _LOOK_EVERY and self._look():
            self.refresh()
        return False

    def _look(self) -> bool:
        """Gives whether a file has changed."""
        self._since_look, stamps = 0, stamps_of(sorted(self._variant.folder.rglob("*.*")))
        if stamps == self._stamps:
            return False
        self._stamps, self._fault = stamps, ""
        self._go_to(self._name, self._keys)
        try:
            self._variant = read_scenario(self._variant.path)
            variants.try_out(self._variant)
        except BadInput as error:
            self._fault = str(error).replace(f"{self._variant.folder}", "").lstrip("/\\: ")
        return True

    def _go_to(self, name: str, keys: tuple[str, ...]) -> None:
        if (name, keys) != (self._name, self._keys):
            self.body.scroll_to(0)
        self._name, self._keys = name, keys
        try:
            self._file = Amendments(self._variant, name)
        except BadInput:
            self._file = None

    def arrange(self) -> None:
        variant, names = self._variant, self._names
        title = self.heading(
            f"House rules: {variant.title}",
            *[Button("Forces", self._muster, icon="flag")] * takes_forces(variant),
            Button("Show folder", partial(show_folder, variant.folder), tip=str(variant.folder)),
            Button("Send to a friend", None if self._fault else self._export),
        )
        files = Choice(
            tuple(_words(Path(name).stem) for name in names),
            tuple(partial(self._go_to, name, ()) for name in names),
            names.index(self._name),
        )
        trail = (
            Button(_words(key), partial(self._go_to, self._name, self._keys[:n]), icon="right")
            for n, key in enumerate(self._keys, 1)
        )
        sound = "It can be played, and is saved. Drop a map here to add it."
        verdict = Text(self._fault, "warning") if self._fault else Text(sound, "dim")
        foot = labelled(verdict, Button("Done", self.app.pop, "Enter", primary=True))
        unread = Text("This file cannot be read. Mend it in an editor: Show folder leads to it.")
        body = self._page(self._file) if self._file else unread
        self.show_page(column(title, Row((files, *trail), wrap=True), gap=10), body, foot)

    def _page(self, file: Amendments) -> Widget:
        lines = file.lines(self._keys)
        values = [self._value(file, line) for line in lines if not isinstance(line.value, dict)]
        entries = [self._entry(line) for line in lines if isinstance(line.value, dict)]
        tools = [Button("Add a line", partial(self._add_line, file), icon="plus")]
        if self._is_named(file):
            tools.append(Button("Copy as a new one", partial(self._name_copy, file), icon="plus"))
        own = (
            next(e for e in file.lines(self._keys[:-1]) if e.keys == self._keys)
            if lines and self._keys
            else None
        )
        if own and own.is_changed:
            label = "Delete it" if own.usual is None else "As it was"
            tools.append(Button(label, partial(self._revert, file, own), icon="undo"))
        hint = Text("Drop a picture here to use it for this piece.", "small")
        about, rule = _explained(file.remark(self._keys))
        return column(
            Row((Text(about or "These numbers belong to", "dim"), *rule), wrap=True)
            if about or rule
            else None,
            self.cards(values, _VALUE, gap=6) if values else None,
            self.cards(entries, _ENTRY, gap=8) if entries else None,
            Row((*tools, *[hint] * bool(self._picture_key(file))), wrap=True),
            gap=14,
        )

    def _is_named(self, file: Amendments) -> bool:
        return any(line.keys[-1] == "name" for line in file.lines(self._keys))

    def _entry(self, line: Line) -> Widget:
        name = line.value.get("name") or line.value.get("label") or _words(line.keys[-1])
        note = "New" if line.usual is None else "Changed" * line.is_changed
        label = labelled(Text(str(name), "strong", one_line=True), Text(note, "warning"))
        return Card(label, partial(self._go_to, self._name, line.keys), padding=10)

    def _value(self, file: Amendments, line: Line) -> Widget:
        value, change = line.value, partial(self._set, file, line.keys)
        typing = partial(self._ask_for, file, line)
        controls: list[Widget] = [Button("", typing, icon="pencil", tip="Type it")]
        label: list[Widget] = [Text(_words(line.keys[-1]), "strong", one_line=True)]
        if isinstance(value, bool):
            controls = [
                Choice(("No", "Yes"), (partial(change, False), partial(change, True)), value)
            ]
        elif _is_number(value):
            controls.insert(
                0,
                Stepper(
                    f"{value:g}", *(partial(change, value + n) for n in _steps(value, line.usual))
                ),
            )
        elif (
            isinstance(value, list) and len(value) <= _MOST_STEPPERS and all(map(_is_number, value))
        ):
            for n, each in enumerate(value):
                steps = (
                    partial(change, [*value[:n], each + by, *value[n + 1 :]])
                    for by in _steps(each, line.usual)
                )
                controls.insert(n, Stepper(f"{each:g}", *steps))
        elif isinstance(value, list) and any(isinstance(each, dict | list) for each in value):
            controls = [Text("Change this in the file", "small")]
        else:
            label.append(Text(as_typed(value), one_line=True))
        if line.is_changed and line.keys != ("title",):
            back = Button(
                "", partial(change, None), icon="undo", tip=f"It was {as_typed(line.usual)[:60]}"
            )
            out = Button("", partial(change, None), icon="close", tip="Take this line out")
            controls.insert(
                0 if line.usual is not None else len(controls), out if line.usual is None else back
            )
        about, rule = _explained(line.comment)
        label += [Text(about, "small")] * bool(about)
        controls[:0] = rule
        picture = self._portrait(file, line)
        parts = *picture, column(*label, gap=0), *controls
        return Card(
            Row(parts, grow=(len(picture),)),
            selected=line.is_changed and line.usual is not None,
            padding=7,
        )

    def _portrait(self, file: Amendments, line: Line) -> list[Widget]:
        if line.keys[-1] not in portraits.KEYS or self._name == SCENARIO_FILE:
            return []
        try:
            name = str(portraits.with_portraits({"icon": line.value}, file.path)["icon"])
        except BadInput:
            return []
        return [Icon(portraits.of_piece(name), 38, 0)]

    def _set(self, file: Amendments, keys: tuple[str, ...], value: Any) -> None:
        file.set(keys, _rounded(value))
        self._since_look = 0  # Trying it out takes a moment, which a run of clicks should not.

    def _revert(self, file: Amendments, entry: Line) -> None:
        def revert() -> None:
            file.set(entry.keys, None)
            self._keys = entry.keys[:-1] if entry.usual is None else entry.keys

        self.confirm("Are you sure?", "All that you have changed here will be gone.", "Yes", revert)

    def _type(self, title: str, about: str, done: Callable[[str], None], typed: str = "") -> None:
        self.open_dialog(Naming(title, about, "", done, self.close_dialog, "Type", _LONGEST, typed))

    def _ask_for(self, file: Amendments, line: Line) -> None:
        def keep(typed: str) -> None:
            self._set(file, line.keys, from_typed(typed, line.value))

        about = "Put commas between the items." if isinstance(line.value, list) else line.comment
        self._type(_words(line.keys[-1]), about, keep, as_typed(line.value))

    def _add_line(self, file: Amendments) -> None:
        def keep(typed: str) -> None:
            key, equals, value = (part.strip() for part in typed.partition("="))
            if not (key and equals):
                raise BadInput("write a key, = and a value, such as: speed = 2")
            like: list[Any] | None = [] if value.startswith("[") else None
            key = spelt_in((line.keys[-1] for line in file.lines(self._keys)), key) or key
            self._set(file, (*self._keys, key), from_typed(value, like))

        about = "A key and its value, such as speed = 2, a [list] or a { table }."
        self._type("Add a line", about, keep)

    def _name_copy(self, file: Amendments) -> None:
        def copy(name: str) -> None:
            self._keys = file.copy(self._keys, name)

        self.ask_for_name("A new entry", "It begins as a copy of this one.", "My unit", copy)

    def _picture_key(self, file: Amendments) -> str | None:
        """A piece that is drawn from above has a `picture`; some pieces' `icon` goes unwritten."""
        keys = [line.keys[-1] for line in file.lines(self._keys)]
        usual = "icon" if len(self._keys) == 1 and "name" in keys and "kind" in keys else None
        found = (key for key in portraits.KEYS if key in keys)
        return None if self._name == SCENARIO_FILE else next(found, usual)

    def takes_drop(self, path: Path) -> bool:
        file, suffix = self._file, path.suffix.lower()
        if suffix in SUFFIXES:
            variants.add_map(self._variant, path)
            self._go_to(SCENARIO_FILE, ("data",))
        elif suffix not in portraits.SUFFIXES:
            return False
        elif file and (key := self._picture_key(file)):
            self._set(file, (*self._keys, key), keep_portrait(path, self._variant.folder))
        else:
            self.tell(
                "Whose picture is it?", "Open the unit that is to have it, and drop it again."
            )
        self.refresh()
        return True

    def _muster(self) -> None:
        self.app.push(Forces(self.app, self._variant, settle_options(self._variant.options, {})))

    def _export(self) -> None:
        def write(path: Path) -> None:
            variants.export(self._variant, path)

        name = f"{self._variant.title}{bundles.SUFFIX}"
        exporting.save(self, "file for your friend", name, write)
