"""Islands of the user's own: knowing one, inspecting it, and playing on it."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from wartable.content.inspections import Inspection
from wartable.content.mapobjects import classes_in
from wartable.content.scenarios import ScenarioData
from wartable.content.tabletops import inspect_tabletop, is_tabletop, table_inspection
from wartable.core.setup import Setup
from wartable.rules import MapRules, OwnMap
from wartable.rules.rising_tide import islands
from wartable.rules.rising_tide.reading import read_tables
from wartable.rules.rising_tide.showing.scene import terrain_note
from wartable.tiled import TiledMap


def _likeness(tiled: TiledMap) -> dict[str, int]:
    if not is_tabletop(tiled):
        return {}
    classes = classes_in(tiled)
    return {"island": 9 if classes & {"pad", "boat"} else 2 * ("contour" in classes)}


def _inspect(scenario: ScenarioData, tiled: TiledMap, kind: str) -> Inspection:
    tables = read_tables(scenario)
    reading = inspect_tabletop(tiled, islands.KINDS, partial(islands.flaws_of, tables=tables))
    notes = {name: terrain_note(each) for name, each in tables.terrain.items()}
    return table_inspection(reading, notes, has_sea=True)


def _adopt(scenario: ScenarioData, setup: Setup, maps: Sequence[OwnMap]) -> Setup:
    island = islands.playable_island(maps[0].tiled, setup.kit.tables)
    kit = structs.replace(setup.kit, islands={maps[0].key: island} | setup.kit.islands)
    return structs.replace(setup, kit=kit, options=setup.options | {"island": maps[0].key})


MAPS = MapRules(
    {"island": "an island"},
    _likeness,
    _inspect,
    _adopt,
    most=1,
    data_keys={"island": "islands"},
    option="island",
)
