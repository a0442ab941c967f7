"""Trying a scenario out, and bringing variants, their maps and forces in and out."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from wartable.content import bundles, forces, places
from wartable.content.briefings import BRIEFING_FILE
from wartable.content.covers import cover_of
from wartable.content.mapfiles import sources_for
from wartable.content.mapobjects import title_of
from wartable.content.names import identifier
from wartable.content.scenarios import (
    FORCES,
    SCENARIO_FILE,
    ScenarioData,
    find_scenario,
    known_folders,
    read_scenario,
)
from wartable.content.showcases import read_showcase, showcase_path
from wartable.content.textfiles import MOST_BYTES, fault, read_table
from wartable.content.variants import amend, new_variant, one_value
from wartable.core.errors import BadInput
from wartable.core.files import fit_name, read_file, unused_path, write_whole, writing
from wartable.core.referee import Referee
from wartable.core.setup import HUMAN, OptionValue
from wartable.core.state import PUBLIC
from wartable.lab.briefings import check_briefing
from wartable.lab.inspecting import NO_GAME, inspect_map, purpose_of
from wartable.rules import map_rules_named, muster_of, rules_named, set_up
from wartable.tiled import read_map
from wartable.tiled.gathering import gathered


def try_out(scenario: ScenarioData) -> None:
    """Raises BadInput unless a game of it can be set up and begun."""
    setup = set_up(scenario, {}, seed=0)
    referee = Referee(rules_named(setup.rules).start(setup), [HUMAN] * len(setup.seats))
    referee.begin()
    cover_of(scenario)
    if places.file_named(scenario.folder, BRIEFING_FILE).is_file():
        check_briefing(referee.state.view(PUBLIC), scenario.folder)
    if showcase_path(scenario).is_file():
        read_showcase(scenario, rules_named)


def made_from(
    name: str, source: ScenarioData, options: Mapping[str, OptionValue], maps: Sequence[Path]
) -> ScenarioData:
    """A new variant, with these options as its defaults, these maps, and the forces they name."""
    variant = new_variant(name, source)
    for key, value in options.items():
        option = source.options[key]
        if value == option.default or option.parse(value) is None:
            continue
        own = (source.own_forces or {}).get(str(value)) if value in option.needs else None
        if own and not own.is_relative_to(source.folder):
            with writing(kept := forces.folder_for(variant) / own.name):
                write_whole(kept, own.read_bytes())
        amend(variant.path, ["options", key, "default"], value)
    for path in reversed(maps):
        add_map(read_scenario(variant.path), path)
    return read_scenario(variant.path)


def export(scenario: ScenarioData, to: Path) -> list[Path]:
    """Gives the files that are left out, since they are no data."""
    if scenario.base is None or scenario.path.name.lower() != SCENARIO_FILE:
        raise BadInput(f"{scenario.title} is no variant; `wartable new` makes one")
    try_out(scenario)
    bundles.pack(scenario.folder.resolve(), to)
    return bundles.contents(scenario.folder)[1]


@contextmanager
def opened(bundle: Path) -> Iterator[ScenarioData]:
    """The sound variant that it holds, in a folder that lasts no longer than this."""
    with TemporaryDirectory(prefix="wartable-") as folder:
        scratch = Path(folder).resolve()  # On macOS it lies behind a link.
        try:
            scenario = read_scenario(bundles.unpack(bundle, scratch))
            if scenario.base is None:
                raise BadInput("it is no variant: it lacks the key based_on", scenario.path)
            try_out(scenario)
        except BadInput as error:
            if not (error.file and Path(error.file).is_relative_to(scratch)):
                raise
            inner = Path(error.file).relative_to(scratch).as_posix()
            raise BadInput(error.cause, bundle, f"{inner}: {error.place}".strip(": ")) from None
        yield scenario


def install(bundle: Path) -> ScenarioData:
    """It never replaces a variant. One that is there already, unchanged, is not added again."""
    with opened(bundle) as scenario:
        known, home = known_folders(), places.variants_folder()
        for number in count(1):
            key = scenario.id + f"_{number}" * (number > 1)
            if key in known and _are_alike(known[key], scenario.folder):
                return read_scenario(known[key])
            if key not in known and not (home / key).exists():
                break
        with writing(home):
            shutil.copytree(scenario.folder, draft := home / f".{key}.{os.getpid()}")
            return read_scenario(draft.rename(home / key))


def _are_alike(one: Path, other: Path) -> bool:
    files = bundles.contents(one)[0]
    return files == bundles.contents(other)[0] and all(
        (one / file).read_bytes() == (other / file).read_bytes() for file in files
    )


def scenario_of_force(path: Path) -> ScenarioData:
    """That among whose forces it is, or else the one that it names."""
    home = places.file_named(path.absolute().parent.parent, SCENARIO_FILE)
    if identifier(path.absolute().parent.name) == FORCES and home.exists():
        return read_scenario(home)
    try:
        return find_scenario(str(read_table(path)["scenario"]))
    except BadInput as error:
        raise error if error.file else fault(path, "scenario", error.cause) from None


def add_force(path: Path) -> tuple[ScenarioData, Path]:
    """Gives its scenario, and where it is now among the user's own."""
    scenario = scenario_of_force(path)
    if scenario.base is None:
        scenario = find_scenario(scenario.rules)
    if not forces.takes_forces(scenario):
        raise fault(path, "scenario", f"{scenario.title} has no forces")
    muster_of(scenario).read(path)
    content = read_file(path, MOST_BYTES)
    for known in places.toml_files(forces.folder_for(scenario)):
        if known.stat().st_size == len(content) and known.read_bytes() == content:
            return scenario, known
    with writing(kept := forces.new_path(scenario, path.stem)):
        write_whole(kept, content)
    return scenario, kept


def add_map(variant: ScenarioData, path: Path) -> None:
    """Copies a map into a variant with the files that it uses, and puts it first in its place."""
    sources = sources_for()
    tiled = read_map(path, sources)
    purpose = purpose_of(tiled, variant)
    if purpose is None or purpose.scenario is not variant:
        raise BadInput(f"it is {purpose.words}" if purpose else NO_GAME, path)
    if not (inspection := inspect_map(tiled, purpose)).is_sound:
        raise BadInput(inspection.flaws[0].cause, path, inspection.flaws[0].place)
    with writing(variant.folder):
        folder = unused_path(
            variant.folder / "maps" / (identifier(fit_name(path.stem))[:48] or "map")
        )
        files = gathered(path, folder.absolute(), sources, (places.MAPS, places.ASSETS))
        for file, content in files.items():
            write_whole(file, content)
    kept = next(iter(files))
    name = f"maps/{folder.name}/{kept.name}"

    rules, key = map_rules_named(variant.rules), identifier(kept.stem)
    usual = variant.data[field := rules.data_keys[purpose.kind]]
    if isinstance(usual, list):
        others = [each for each in usual if identifier(Path(each).stem) != key]
        names = [name, *others][: len(usual) if rules.has_fixed_number else None]
    amend(variant.path, ["data", field], names if isinstance(usual, list) else name)
    if option := variant.options.get(rules.option):
        choices = {key: title_of(tiled)} | {k: v for k, v in option.choices.items() if k != key}
        amend(variant.path, ["options", rules.option, "choices"], one_value(choices))
        amend(variant.path, ["options", rules.option, "default"], key)
