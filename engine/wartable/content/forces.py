"""Where the user's own forces are, how options come to offer them, and their writing."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from wartable.content import places
from wartable.content.names import identifier
from wartable.content.options import Option
from wartable.content.scenarios import FORCES, ScenarioData
from wartable.content.textfiles import FORMAT, fault, read_table
from wartable.core.files import fit_name, unused_path, write_whole, writing
from wartable.core.setup import OptionValue

_LONGEST_LINE = 60


def takes_forces(scenario: ScenarioData) -> bool:
    return any(option.forces is not None for option in scenario.options.values())


def is_force(table: Mapping[str, Any]) -> bool:
    return "scenario" in table and "goal" not in table


def folder_for(scenario: ScenarioData) -> Path:
    """A variant keeps its forces with it, since they may use its units."""
    if scenario.base:
        return places.file_named(scenario.folder, FORCES)
    return places.forces_folder(scenario.rules)


def own_files(scenario: ScenarioData) -> dict[str, Path]:
    """By the values that choose them, which are their names unless an option has that already."""
    if not takes_forces(scenario):
        return {}
    ready = scenario.force_files
    files = [*places.toml_files(places.forces_folder(scenario.rules))]
    files += [file for file in places.toml_files(scenario.folder, FORCES) if file not in ready]
    taken = {identifier(file.stem) for file in ready}
    for option in scenario.options.values():
        taken |= {identifier(choice) for choice in option.choices if choice not in option.needs}
    keys = (identifier(file.stem) for file in files)
    return {"own_" * (key in taken) + key: file for key, file in zip(keys, files, strict=True)}


def needs_of(scenario: ScenarioData, option: Option, path: Path) -> dict[str, OptionValue]:
    table, needs = {identifier(key): value for key, value in read_table(path).items()}, {}
    for key, field in (option.forces or {}).items():
        if field in table and (other := scenario.options.get(key)):
            if (value := other.parse(table[field])) is None:
                raise fault(path, field, f"for {scenario.title} it must be {other.allowed}")
            needs[key] = value
    return needs


def offered(scenario: ScenarioData, forces: Mapping[str, Path]) -> ScenarioData:
    """The scenario with these sound forces among the choices of its options."""
    names = {key: str(_name_in(read_table(path)) or path.stem) for key, path in forces.items()}

    def extended(option: Option) -> Option:
        if option.forces is None:
            return option
        needs = {key: needs_of(scenario, option, path) for key, path in forces.items()}
        return structs.replace(option, choices=option.choices | names, needs=needs)

    options = {key: extended(option) for key, option in scenario.options.items()}
    return structs.replace(scenario, options=options, own_forces=dict(forces))


def _name_in(table: Mapping[str, Any]) -> object:
    return next((value for key, value in table.items() if identifier(key) == "name"), "")


def new_path(scenario: ScenarioData, name: str) -> Path:
    stem, path = identifier(fit_name(name)) or "force", folder_for(scenario)
    if any(stem == identifier(file.stem) for file in scenario.force_files):
        stem = f"own_{stem}"
    return unused_path(path / f"{stem}.toml")


def write_force(path: Path, force: Struct) -> None:
    import tomlkit

    def written(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: written(each) for key, each in value.items() if each not in ("", None)}
        if not isinstance(value, list | tuple):
            return value
        array = tomlkit.array()
        for each in value:
            if isinstance(entry := each, dict):
                (entry := tomlkit.inline_table()).update(each)
            array.append(entry)
        return array.multiline(len(str(value)) > _LONGEST_LINE)

    text = tomlkit.dumps({"format": FORMAT} | written(msgspec.to_builtins(force)))
    with writing(path):
        write_whole(path, text.encode())
