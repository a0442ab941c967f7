"""Makes variants in the user's folder, and changes their files without losing a comment."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from wartable.content import places
from wartable.content.names import identifier
from wartable.content.scenarios import (
    BASED_ON,
    SCENARIO_FILE,
    ScenarioData,
    known_folders,
    read_scenario,
)
from wartable.content.textfiles import FORMAT, read_table, toml_text
from wartable.core.errors import BadInput
from wartable.core.files import fit_name, write_whole, writing
from wartable.core.wording import capitalised

Keys = Sequence[str]

_NO_DATA = (SCENARIO_FILE, "briefing.toml", "showcase.toml")
_PREAMBLE = """\
# Write here only what differs from {title}. A line replaces the one with the same key,
# under the same [heading], in that scenario's file of this name. A new heading adds an entry.
"""


def data_files(scenario: ScenarioData) -> list[str]:
    """The names of those that its rules read."""
    found = places.toml_files((scenario.base or scenario).folder)
    return [file.name for file in found if file.name not in _NO_DATA]


def folder_for(name: str) -> Path:
    """A free one. Raises BadInput if the name cannot have one."""
    key = identifier(fit_name(name))
    if not key or key.startswith("_") or "." in key or key != identifier(name):
        raise BadInput(f"{name!r} cannot name a variant: use up to 60 letters, digits and spaces")
    if key in known_folders() or (places.variants_folder() / key).exists():
        raise BadInput(f"there is already a scenario named {key}; choose another name")
    return places.variants_folder() / key


def new_variant(name: str, source: ScenarioData) -> ScenarioData:
    """One that is made from a variant begins as a copy of it."""
    folder = folder_for(name)
    if source.base is None and source.folder.parent != places.SCENARIOS:
        cause = "a variant is made from a scenario in `wartable list`; copy this folder instead"
        raise BadInput(cause, source.folder)
    with writing(folder):
        if source.base and source.path.name.lower() == SCENARIO_FILE:
            shutil.copytree(source.folder, folder, symlinks=True)
        elif source.base:
            raise BadInput(f"to be copied, it must be a folder with a {SCENARIO_FILE}", source.path)
        else:
            head = _PREAMBLE.format(title=source.title) + f"format = {FORMAT}\n"
            for file in data_files(source):
                write_whole(folder / file, head.encode())
            write_whole(folder / SCENARIO_FILE, f'{head}{BASED_ON} = "{source.id}"\n'.encode())
    title = name.replace("_", " ").strip()
    amend(places.file_named(folder, SCENARIO_FILE), ["title"], capitalised(title))
    return read_scenario(folder)


def spelt_in(table: Iterable[str], key: str) -> str | None:
    return next((each for each in table if identifier(each) == identifier(key)), None)


def amend(path: Path, keys: Keys, value: Any) -> None:
    """Set one value in a variant's file. With None, the base's applies again."""
    if path.exists():
        read_table(path)  # Its faults are told in the usual way, and nothing is written over them.
    document = tomlkit.parse(toml_text(path) if path.exists() else f"format = {FORMAT}\n")
    _amend(document, keys, value)
    with writing(path):
        write_whole(path, tomlkit.dumps(document).encode())


def _amend(table: Any, keys: Keys, value: Any) -> None:
    key = spelt_in(table, keys[0]) or keys[0]
    if len(keys) > 1:
        if not isinstance(table.get(key), dict):
            is_inline = isinstance(table, InlineTable)
            table[key] = tomlkit.inline_table() if is_inline else tomlkit.table(len(keys) > 2)
        _amend(table[key], keys[1:], value)
        if not table[key]:
            del table[key]
    elif value is None:
        table.pop(key, None)
    else:
        table[key] = value


def one_value(table: dict[str, Any]) -> InlineTable:
    """Written `{ ... }`, it takes the place of the base's table, and is not laid over it."""
    (inline := tomlkit.inline_table()).update(table)
    return inline
