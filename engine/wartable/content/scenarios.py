"""Finds scenarios and reads their scenario.toml."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from wartable.content import places
from wartable.content.names import identifier, suggestion
from wartable.content.options import Option
from wartable.content.overlays import laid_over
from wartable.content.portraits import with_portraits
from wartable.content.textfiles import decode, decode_each, fault, read_table
from wartable.core.errors import BadInput

SCENARIO_FILE = "scenario.toml"
FORCES, DRILLS, SUMMARY_FILE = "forces", "drills", "summary.md"
BASED_ON = "based_on"

_Line = Annotated[str, Meta(min_length=1, max_length=100)]


class _ScenarioFile(Struct, frozen=True, forbid_unknown_fields=True):
    title: _Line
    rules: str
    sides: tuple[_Line, ...]
    based_on: str = ""
    author: Annotated[str, Meta(max_length=200)] = ""
    summary: Annotated[str, Meta(max_length=1000)] = ""
    picture: str = ""
    options: dict[str, Any] = {}
    data: dict[str, Any] = {}


class DataFile(NamedTuple):
    path: Path
    """That which a fault is to name: a variant's own, if it has one."""
    table: dict[str, Any]


class ScenarioData(Struct, frozen=True):
    id: str
    path: Path
    title: str
    rules: str
    sides: tuple[str, ...]
    author: str
    summary: str
    picture: str
    """In its own folder, or under assets/."""
    options: dict[str, Option]
    data: dict[str, Any]
    """For the game to decode."""
    base: "ScenarioData | None" = None
    """The shipped scenario of which it is a variant."""
    own_forces: dict[str, Path] | None = None
    """Those that its options offer, once that has been settled."""

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def credit(self) -> str:
        if self.base is None:
            return f"A scenario by {self.author}" if self.author else "A scenario of your own"
        by = f", by {self.author}," * (self.author not in ("", self.base.author))
        return f"A variant{by} of {self.base.title} by {self.base.author}"

    @property
    def force_files(self) -> list[Path]:
        """The ready-made forces. A variant may put its own in the place of its base's."""
        own = {identifier(file.stem): file for file in places.toml_files(self.folder, FORCES)}
        if self.base is None:
            return list(own.values())
        return [own.get(identifier(file.stem), file) for file in self.base.force_files]

    def read(self, name: str) -> DataFile:
        """One of its data files, such as tables.toml."""
        own = places.file_named(self.folder, name)
        if self.base and not own.exists():
            return self.base.read(name)
        if self.base:
            own = places.file_within(self.folder, name)
        table = laid_over(self.base.read(name).table, own) if self.base else read_table(own)
        return DataFile(own, with_portraits(table, own))


def shipped_ids() -> list[str]:
    return sorted(file.parent.name for file in places.SCENARIOS.glob(f"*/{SCENARIO_FILE}"))


def own_folders() -> dict[str, Path]:
    """Those of the user's variants, by their ids."""
    folders = places.entries(places.variants_folder())
    found = (each for each in folders if places.file_named(each, SCENARIO_FILE).is_file())
    return {identifier(each.name): each for each in found if not each.name.startswith(".")}


def known_folders() -> dict[str, Path]:
    shipped = {name: places.SCENARIOS / name for name in shipped_ids()}
    return shipped | {name: at for name, at in own_folders().items() if name not in shipped}


def find_scenario(name: str) -> ScenarioData:
    """The scenario with this id, or in this folder or file."""
    if identifier(name) in shipped_ids():
        return read_scenario(places.SCENARIOS / identifier(name))
    known = known_folders()
    if identifier(name) in known:
        return read_scenario(known[identifier(name)])
    if name and (path := places.file_named(Path(), name)).exists():
        return read_scenario(path)
    raise BadInput(
        f"there is no scenario or file named {name!r}{suggestion(name, known)}; "
        f"the scenarios are: {', '.join(known)}"
    )


def read_scenario(path: Path) -> ScenarioData:
    if path.is_dir():
        path = places.file_named(path, SCENARIO_FILE)
    table = read_table(path)
    if base := _base_of(path, table):
        table = laid_over(read_table(base.path), path)
    file = decode(path, table, _ScenarioFile)
    if base and file.rules != base.rules:
        raise fault(path, "rules", f"a variant has the rules of {base.title}; leave this out")
    if len(set(map(identifier, file.sides))) < len(file.sides):
        raise fault(path, "sides", "each side needs a name of its own")
    for key, option in file.options.items():
        if not isinstance(option, dict):
            cause = f"write the heading [options.{key}], and under it: default = {option!r:.40}"
            raise fault(path, f"options.{key}", cause)
    is_main = path.name.lower() == SCENARIO_FILE
    return ScenarioData(
        id=identifier(path.absolute().parent.name if is_main else path.stem),
        path=path,
        title=file.title,
        rules=identifier(file.rules),
        sides=file.sides,
        author=file.author,
        summary=file.summary,
        picture=file.picture,
        options=decode_each(path, file.options, Option, "options"),
        data=file.data,
        base=base,
    )


def _base_of(path: Path, table: dict[str, Any]) -> ScenarioData | None:
    if BASED_ON not in table:
        return None
    name, shipped = str(table[BASED_ON]), shipped_ids()
    if identifier(name) not in shipped:
        cause = f"{name!r}{suggestion(name, shipped)} is not one of: {', '.join(shipped)}"
        raise fault(path, BASED_ON, cause)
    return read_scenario(places.SCENARIOS / identifier(name))


def check_options(scenario: ScenarioData, kind: type) -> None:
    """Each value that an option offers must be one that the rules know."""
    defaults = {key: option.default for key, option in scenario.options.items()}
    decode(scenario.path, defaults, kind, "options", exactly=True)
    for key, option in scenario.options.items():
        for value in option.choices or (option.least, option.most):
            decode(scenario.path, defaults | {key: value}, kind, "options", exactly=True)


def check_belongs(scenario: ScenarioData, force: Path) -> None:
    """A force names the scenario whose folder holds it, or the game of which that is a variant."""
    name = read_table(force).get("scenario")
    if isinstance(name, str) and identifier(name) not in (scenario.rules, scenario.id):
        cause = f"it is a force for {name!r}, in the folder of {scenario.title}"
        raise fault(force, "scenario", f'{cause}; move it, or write "{scenario.rules}"')


def check_no_strays(scenario: ScenarioData) -> None:
    """A variant's file with a mistyped name would change nothing, and nobody would know."""
    if scenario.base is None or scenario.path.name.lower() != SCENARIO_FILE:
        return
    known = [SUMMARY_FILE, *(file.name for file in places.toml_files(scenario.base.folder))]
    for entry in places.entries(scenario.folder):
        name = entry.name.lower()
        if name not in known and (_is_toml(entry) or name in ("summary.txt", "summary.md.txt")):
            cause = f"the program reads no file of this name{suggestion(name, known)}"
            raise BadInput(f"{cause}; rename it, or move it away", entry)
        for file in filter(_is_toml, places.entries(entry) if name[0] != "." else ()):
            if name not in (FORCES, DRILLS):
                cause = (
                    f"the program reads no folder of this name{suggestion(name, (FORCES, DRILLS))}"
                )
                raise BadInput(f"{cause}; rename it, or move it away", entry)
            if file.suffix.lower() != ".toml":
                raise BadInput("its name must end in .toml; take .txt off the end", file)


def _is_toml(file: Path) -> bool:
    """Notepad adds `.txt`. A Mac leaves a `._` file beside each one on a memory stick."""
    return file.name.lower().endswith((".toml", ".toml.txt")) and file.name[0] != "."
