"""Mapsheets of the user's own: knowing one, inspecting it, and playing on it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from wartable.content.inspections import Inspection, Sign
from wartable.content.scenarios import ScenarioData
from wartable.core.scene import HexBoard
from wartable.core.setup import Setup
from wartable.rules import MapRules, OwnMap
from wartable.rules.battlefield.kit import Sheet, Terrain
from wartable.rules.battlefield.reading import check_same_size, read_tables
from wartable.rules.battlefield.sheets import SheetReader, is_sheet, sheet_from
from wartable.rules.battlefield.showing.board import terrain_facts
from wartable.space.hexgrid import HexGrid, opposite
from wartable.tiled import TiledMap


def _inspect(scenario: ScenarioData, tiled: TiledMap, kind: str) -> Inspection:
    tables = read_tables(scenario)
    reader = SheetReader(tiled, tables)
    sheet, flaws = reader.sheet, reader.flaws
    board = HexBoard(sheet.columns, sheet.rows, sheet.art, sheet.terrain)
    signs = (*_hexes(reader.grid, sheet, tables.terrain), *_hexsides(reader.grid, sheet))
    return Inspection(sheet.title, board, (*flaws.faults, *flaws.warnings), signs)


def _hexes(grid: HexGrid, sheet: Sheet, terrains: Mapping[str, Terrain]) -> Iterator[Sign]:
    for hex, name in enumerate(sheet.terrain):
        if name:
            row, column = divmod(hex, grid.columns)
            facts = terrain_facts(name, terrains[name])
            about = " · ".join([f"Column {column}, row {row}", *facts])
            corners, (x, y) = tuple(grid.corners(hex, 0.93)), grid.centre(hex)
            if len(facts) == 1:
                yield Sign(name, "outline", corners, about=about)
            else:
                yield Sign(name, "area", corners, name, (x, y - 0.25), about)


def _hexsides(grid: HexGrid, sheet: Sheet) -> Iterator[Sign]:
    for kind, bits in ("stream", sheet.streams), ("hedge", sheet.hedges), ("road", sheet.roads):
        for hex, side in ((n, s) for n in grid.hexes for s in range(6) if bits[n] >> s & 1):
            corners, beyond = grid.corners(hex), grid.neighbours[hex][side]
            (x, y), (to_x, to_y) = ends = corners[side], corners[side - 5]
            if kind != "road":
                yield Sign(kind, "line", ends)
            elif beyond < 0 or bits[beyond] >> opposite(side) & 1:
                yield Sign(kind, "line", (grid.centre(hex), ((x + to_x) / 2, (y + to_y) / 2)))


def _adopt(scenario: ScenarioData, setup: Setup, maps: Sequence[OwnMap]) -> Setup:
    """The standard board takes its sheets from the top of the list. Those of the scenario stay
    on offer if they are of the same size."""
    own = {each.key: sheet_from(each.tiled, setup.kit.tables) for each in maps}
    first = own[maps[0].key]
    for each in maps:
        check_same_size(own[each.key], first, each.tiled)
    usual = next(iter(setup.kit.sheets.values()))
    if (usual.columns, usual.rows) == (first.columns, first.rows):
        own |= setup.kit.sheets
    return structs.replace(setup, kit=structs.replace(setup.kit, sheets=own))


MAPS = MapRules(
    {"mapsheet": "a mapsheet"},
    lambda tiled: {"mapsheet": 9 * is_sheet(tiled)},
    _inspect,
    _adopt,
    most=4,
    data_keys={"mapsheet": "sheets"},
)
