"""Squares and terrain of the user's own: knowing them, inspecting them, and playing on them."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from wartable.content.inspections import Inspection
from wartable.content.mapobjects import classes_in
from wartable.content.scenarios import ScenarioData
from wartable.content.tabletops import has_size, inspect_tabletop, is_tabletop, table_inspection
from wartable.core.setup import Setup
from wartable.rules import MapRules, OwnMap
from wartable.rules.mortalis import reading, square_checks
from wartable.rules.mortalis.ground import OBJECTIVE
from wartable.rules.mortalis.showing.scene import note
from wartable.rules.mortalis.squares import KINDS, LOOSE, SIDE
from wartable.tiled import TiledMap

_KINDS = {"hill": "a hill", "killing_ground": "a Killing Ground", "terrain_set": "a terrain set"}
_CHECKS = {
    "hill": (KINDS, square_checks.hill_flaws),
    "killing_ground": (KINDS, square_checks.centre_flaws),
    "terrain_set": (LOOSE, square_checks.set_flaws),
}


def _likeness(tiled: TiledMap) -> dict[str, int]:
    if not is_tabletop(tiled):
        return {}
    classes, is_square = classes_in(tiled), has_size(tiled, SIDE, SIDE)
    is_ruined = bool(classes & {"crater", "barricade", "ruin"})
    return {
        "killing_ground": 8 * (OBJECTIVE in classes or (is_square and "paving" in classes)),
        "hill": 7 if is_square else 3 * is_ruined,
        "terrain_set": 4 * (is_ruined and "contour" not in classes),
    }


def _inspect(scenario: ScenarioData, tiled: TiledMap, kind: str) -> Inspection:
    tables, (classes, check) = reading.read_tables(scenario), _CHECKS[kind]
    found = inspect_tabletop(tiled, classes, partial(check, tables=tables))
    notes = {name: note(each) for name, each in tables.terrain.items()}
    return table_inspection(found, notes, has_sea=False)


def _adopt(scenario: ScenarioData, setup: Setup, maps: Sequence[OwnMap]) -> Setup:
    """Own hills take the places of the first, from the north round."""
    own = {kind: [each.tiled for each in maps if each.kind == kind] for kind in _KINDS}
    usual = reading.maps_of(scenario)
    board, pieces = reading.read_ground(
        reading.Maps(
            [usual.centre, *own["killing_ground"]][-1],
            [*own["hill"][-4:], *usual.hills[len(own["hill"]) :]],
            [usual.terrain_set, *own["terrain_set"]][-1],
        ),
        setup.kit.tables,
    )
    return structs.replace(setup, kit=structs.replace(setup.kit, board=board, terrain_set=pieces))


MAPS = MapRules(
    _KINDS,
    _likeness,
    _inspect,
    _adopt,
    most=6,
    data_keys={"hill": "hills", "killing_ground": "killing_ground", "terrain_set": "terrain_set"},
    has_fixed_number=True,
)
