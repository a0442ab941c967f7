"""A variant's values beside its base's, to be looked through and changed one at a time."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from wartable.content import places
from wartable.content.names import identifier
from wartable.content.overlays import laid_over
from wartable.content.scenarios import BASED_ON, ScenarioData
from wartable.content.syntax import explained, put_right
from wartable.content.textfiles import read_table
from wartable.content.variants import Keys, amend
from wartable.core.errors import BadInput

_FIXED = (BASED_ON, "rules", "forces", "quick_start", "full_setup")
"""Keys that are the program's business."""


class Line(NamedTuple):
    keys: tuple[str, ...]
    value: Any
    usual: Any
    """The base's; None if it has none."""
    comment: str

    @property
    def is_changed(self) -> bool:
        return bool(self.value != self.usual)


class Amendments:
    """Of one file."""

    def __init__(self, variant: ScenarioData, name: str) -> None:
        assert variant.base
        self._shipped, self._is_main = variant.base.folder / name, name == variant.base.path.name
        self.path = places.file_named(variant.folder, name)
        self._usual = self._now = read_table(self._shipped)
        self.read()

    def read(self) -> None:
        self._now = laid_over(self._usual, self.path) if self.path.exists() else self._usual

    def lines(self, keys: Keys) -> list[Line]:
        table, written = _at(self._now, keys), _at(_commented(self._shipped), keys)
        return [
            Line((*keys, key), value, _at(self._usual, (*keys, key)), _comment(written, key))
            for key, value in (table.items() if isinstance(table, dict) else ())
            if not (self._is_main and key in _FIXED)
        ]

    def changes(self, keys: Keys = ()) -> Iterator[Line]:
        """A table that is new is one line, and so is what is taken out, whose value is None."""
        for line in self.lines(keys):
            if isinstance(line.value, dict) and isinstance(line.usual, dict):
                yield from self.changes(line.keys)
            elif line.is_changed:
                yield line
        written = _at(_commented(self._shipped), keys)
        for key, usual in _at(self._usual, keys).items():
            if key not in _at(self._now, keys):
                yield Line((*keys, key), None, usual, _comment(written, key))

    def remark(self, keys: Keys) -> str:
        """The comment on the nearest heading or line that holds these keys."""
        written = _commented(self._shipped)
        found = (_comment(_at(written, keys[:n]), keys[n]) for n in reversed(range(len(keys))))
        return next(filter(None, found), "")

    def set(self, keys: Keys, value: Any) -> None:
        """None is the base's value. That is taken out of the file."""
        usual = _at(self._usual, keys)
        value = usual if value is None else value
        amend(self.path, keys, None if value == usual else value)
        self.read()
        if value is not None and _at(self._now, keys) != value:  # It is within a `{ ... }`.
            amend(self.path, keys, value)
            self.read()

    def copy(self, keys: Keys, name: str) -> tuple[str, ...]:
        """An entry, such as a unit, as a new one beside it. Gives its keys."""
        key = re.sub(r"\W+", "_", identifier(name)).strip("_")
        if not key or _at(self._now, (*keys[:-1], key)) is not None:
            raise BadInput(f"there is already an entry named {name!r}; choose another name")
        entry = _at(self._now, keys) | {"name": name}
        if len(keys) == 1 and (places.ASSETS / f"pieces/{keys[0]}.svg").is_file():
            entry.setdefault("icon", keys[0])  # The original is drawn by its key.
        self.set(copied := (*keys[:-1], key), entry)
        return copied


def _at(table: Any, keys: Keys) -> Any:
    for key in keys:
        table = table.get(key) if isinstance(table, dict) else None
    return table


@cache
def _commented(path: Path) -> Any:
    return tomlkit.parse(path.read_text(encoding="utf-8"))


def _comment(table: Any, key: str) -> str:
    item = table.item(key) if hasattr(table, "item") and key in table else None
    return str(item.trivia.comment).lstrip("# ") if hasattr(item, "trivia") and item else ""


def as_typed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(as_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def from_typed(typed: str, like: Any) -> Any:
    """Without quotes or brackets, as a value of the same kind as another, or of any for None."""
    if isinstance(like, str):
        return typed
    if like is None and typed.startswith("{"):
        try:
            return tomllib.loads(text := put_right(f"value = {typed}"))["value"]
        except tomllib.TOMLDecodeError as error:
            raise BadInput(explained(text, str(error))[0]) from None
    if isinstance(like, list) or (like is None and "," in typed.strip(", ")):
        if like is None and re.fullmatch(r"-?\d+,\d+", typed):
            raise BadInput("write a decimal point in place of the comma, or a list in [ ]")
        words = filter(None, map(str.strip, typed.strip("[] ").split(",")))
        return [from_typed(word, next(iter(like or ()), None)) for word in words]
    try:
        value = tomllib.loads(put_right(f"value = {typed.replace('−', '-')}"))["value"]
    except ValueError:
        value = typed.strip("\"“”' ")
    if like is not None and not isinstance(value, int | float):
        hint = "; write a decimal point in place of the comma" * ("," in typed)
        raise BadInput(f"{typed!r} is not a number{hint}")
    return value
