"""Finds the game for which a map is meant, has it inspected, and sets up games on such maps."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from wartable.content import mapobjects
from wartable.content.flaws import Flaw
from wartable.content.inspections import Inspection
from wartable.content.mapfiles import load_map
from wartable.content.names import identifier, suggestion
from wartable.content.scenarios import (
    SCENARIO_FILE,
    ScenarioData,
    find_scenario,
    read_scenario,
    shipped_ids,
)
from wartable.core.errors import BadInput
from wartable.core.setup import Setup
from wartable.rules import OwnMap, map_rules_named
from wartable.tiled import TiledMap, map_art

NO_GAME = "it has none of the properties that a game needs; docs/maps.md lists them"


class Purpose(NamedTuple):
    scenario: ScenarioData
    kind: str

    @property
    def words(self) -> str:
        return f"{map_rules_named(self.scenario.rules).kinds[self.kind]} for {self.scenario.title}"


def purpose_of(tiled: TiledMap, scenario: ScenarioData | None = None) -> Purpose | None:
    """Among scenarios of the same rules, the one given comes first, then one beside the map."""
    shipped = [find_scenario(name) for name in shipped_ids()]
    games = {kind: each for each in shipped for kind in map_rules_named(each.rules).kinds}
    if written := mapobjects.filled(tiled.properties).get(mapobjects.KIND):
        if (kind := identifier(str(written))) not in games:
            cause = f"there is no kind {written!r}{suggestion(kind, games)}"
            place = f"map property {mapobjects.KIND}"
            raise BadInput(f"{cause}; there are: {', '.join(games)}", tiled.path, place)
    else:
        likeness = {
            k: n for each in shipped for k, n in map_rules_named(each.rules).likeness(tiled).items()
        }
        if not any(likeness.values()):
            return None
        kind = max(likeness, key=likeness.__getitem__)
    if not (scenario and scenario.rules == games[kind].rules):
        scenario = _scenario_beside(tiled.path)
    return Purpose(
        scenario if scenario and scenario.rules == games[kind].rules else games[kind], kind
    )


def _scenario_beside(path: Path) -> ScenarioData | None:
    files = (folder / SCENARIO_FILE for folder in path.absolute().parents[:2])
    return next((read_scenario(file) for file in files if file.is_file()), None)


def inspect_map(tiled: TiledMap, purpose: Purpose | None) -> Inspection:
    title = mapobjects.title_of(tiled)
    try:
        if purpose is None:
            map_art(tiled)
            return Inspection(title, None, ())
        return map_rules_named(purpose.scenario.rules).inspect(
            purpose.scenario, tiled, purpose.kind
        )
    except BadInput as error:
        if error.file not in (None, tiled.path):
            raise
        return Inspection(title, None, (Flaw(error.cause, error.place),))


def with_maps(
    scenario: ScenarioData, setup: Setup, paths: Sequence[Path]
) -> tuple[ScenarioData, Setup]:
    """A new game's set-up, on maps of the user's own. An option that names maps offers them."""
    if not paths:
        return scenario, setup
    rules, maps = map_rules_named(scenario.rules), list[OwnMap]()
    if len(paths) > rules.most:
        raise BadInput(f"{scenario.title} takes at most {rules.most} of your maps at once")
    for path in paths:
        purpose = purpose_of(tiled := load_map(path), scenario)
        if purpose is None:
            raise BadInput(NO_GAME, path)
        if purpose.scenario is not scenario:
            raise BadInput(f"it is {purpose.words}, not a map for {scenario.title}", path)
        maps.append(OwnMap(f"own_{len(maps) + 1}_{identifier(path.stem)}", purpose.kind, tiled))
    if option := scenario.options.get(rules.option):
        titles = {each.key: mapobjects.title_of(each.tiled) for each in maps}
        option = structs.replace(option, choices=titles | option.choices)
        scenario = structs.replace(scenario, options=scenario.options | {rules.option: option})
    return scenario, rules.adopt(scenario, setup, maps)
