"""Finds scenarios and reads their scenario.toml."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from wartable.content import places
from wartable.content.options import Option
from wartable.content.textfiles import (
    decode,
    decode_each,
    fault,
    identifier,
    read_table,
    read_toml,
    suggestion,
)
from wartable.core.errors import BadInput

SCENARIO_FILE = "scenario.toml"


class _ScenarioFile(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1)]
    rules: str
    sides: tuple[str, ...]
    author: str = ""
    summary: str = ""
    picture: str = ""
    options: dict[str, Any] = {}
    data: dict[str, Any] = {}


class ScenarioData(Struct, frozen=True):
    id: str
    path: Path
    title: str
    rules: str
    sides: tuple[str, ...]
    author: str
    summary: str
    picture: str
    """Under assets/."""
    options: dict[str, Option]
    data: dict[str, Any]
    """For the game to decode."""

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def force_files(self) -> list[Path]:
        return sorted((self.folder / "forces").glob("*.toml"))


def shipped_ids() -> list[str]:
    return sorted(file.parent.name for file in places.SCENARIOS.glob(f"*/{SCENARIO_FILE}"))


def find_scenario(name: str) -> ScenarioData:
    """The scenario with this id, or in this folder or file."""
    known = shipped_ids()
    if identifier(name) in known:
        return read_scenario(places.SCENARIOS / identifier(name))
    if name and Path(name).exists():
        return read_scenario(Path(name))
    raise BadInput(
        f"there is no scenario or file named {name!r}{suggestion(name, known)}; "
        f"the scenarios are: {', '.join(known)}"
    )


def read_scenario(path: Path) -> ScenarioData:
    if path.is_dir():
        path = path / SCENARIO_FILE
    file = read_toml(path, _ScenarioFile)
    return ScenarioData(
        id=path.absolute().parent.name if path.name == SCENARIO_FILE else path.stem,
        path=path,
        title=file.title,
        rules=file.rules,
        sides=file.sides,
        author=file.author,
        summary=file.summary,
        picture=file.picture,
        options=decode_each(path, file.options, Option, "options"),
        data=file.data,
    )


def check_options(scenario: ScenarioData, kind: type) -> None:
    """Each value that an option offers must be one that the rules know."""
    defaults = {key: option.default for key, option in scenario.options.items()}
    decode(scenario.path, defaults, kind, "options")
    for key, option in scenario.options.items():
        for value in option.choices or (option.least, option.most):
            decode(scenario.path, defaults | {key: value}, kind, "options")


def check_belongs(scenario: ScenarioData, force: Path) -> None:
    """A force names the scenario whose folder holds it, or the game of which that is a variant."""
    name = read_table(force).get("scenario")
    if isinstance(name, str) and identifier(name) not in (scenario.rules, identifier(scenario.id)):
        cause = f"it is a force for {name!r}, in the folder of {scenario.title}"
        raise fault(force, "scenario", f'{cause}; move it, or write "{scenario.rules}"')
