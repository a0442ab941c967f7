"""Sectors of the user's own: knowing one, inspecting it, and playing on it."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from wartable.content.inspections import Inspection
from wartable.content.mapobjects import classes_in
from wartable.content.scenarios import ScenarioData
from wartable.content.tabletops import has_size, inspect_tabletop, is_tabletop, table_inspection
from wartable.core.setup import Setup
from wartable.rules import MapRules, OwnMap
from wartable.rules.hold_the_line.reading import read_rules
from wartable.rules.hold_the_line.sector_checks import flaws_of, playable_sector
from wartable.rules.hold_the_line.sectors import DEPTH, KINDS, WIDTH
from wartable.rules.hold_the_line.showing.scene import terrain_note
from wartable.tiled import TiledMap

_OWN_CLASSES = {"field", "road", "stream", "river", "ford"}


def _likeness(tiled: TiledMap) -> dict[str, int]:
    if not is_tabletop(tiled):
        return {}
    fits, is_farmland = has_size(tiled, WIDTH, DEPTH), bool(classes_in(tiled) & _OWN_CLASSES)
    return {"sector": 1 + 5 * fits + 4 * is_farmland}


def _inspect(scenario: ScenarioData, tiled: TiledMap, kind: str) -> Inspection:
    tables = read_rules(scenario).tables
    reading = inspect_tabletop(tiled, KINDS, partial(flaws_of, tables=tables))
    notes = {name: terrain_note(each) for name, each in tables.terrain.items()}
    return table_inspection(reading, notes, has_sea=False)


def _adopt(scenario: ScenarioData, setup: Setup, maps: Sequence[OwnMap]) -> Setup:
    """The standard table takes its sectors from the top of the list."""
    own = {each.key: playable_sector(each.tiled, setup.kit.tables) for each in maps}
    return structs.replace(setup, kit=structs.replace(setup.kit, sectors=own | setup.kit.sectors))


MAPS = MapRules(
    {"sector": "a sector"}, _likeness, _inspect, _adopt, most=4, data_keys={"sector": "sectors"}
)
