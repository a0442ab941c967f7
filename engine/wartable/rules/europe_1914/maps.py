"""Maps of the user's own: knowing one, inspecting it, and playing on it."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from msgspec import structs

from wartable.content.areamaps import Reading, inspect_area_map, is_area_map, near_misses
from wartable.content.flaws import Flaws
from wartable.content.inspections import Inspection, Sign
from wartable.content.names import identifier
from wartable.content.scenarios import ScenarioData
from wartable.core.errors import BadInput
from wartable.core.scene import AreaBoard, Tint
from wartable.core.setup import Setup
from wartable.rules import MapRules, OwnMap
from wartable.rules.europe_1914.reading import kit_for
from wartable.rules.europe_1914.reading_map import read_world, world_of
from wartable.rules.europe_1914.world import POWERS
from wartable.tiled import TiledMap

_TINTS = (
    *("#d2404e", "#3470c8", "#e0a81e", "#4f8f3a", "#8e4fb0"),
    *("#17a098", "#e0701e", "#56606e", "#7a4e2c"),
)


def _inspect(scenario: ScenarioData, tiled: TiledMap, kind: str) -> Inspection:
    flaws = Flaws(tiled.path)
    reading = inspect_area_map(tiled, flaws)
    colours = dict(zip(map(identifier, POWERS), cycle(_TINTS), strict=False))
    if world := world_of(reading, flaws):
        try:
            powers = kit_for(scenario, world).powers
            colours = {
                identifier(name): power.colour for name, power in zip(POWERS, powers, strict=True)
            }
        except BadInput as error:
            flaws.fault(f"it does not fit the scenario's set-up: {error}")
    for flaw in near_misses(reading):
        flaws.add(flaw)
    tints = tuple(Tint(colours.get(identifier(each.text("owner")), "")) for each in reading.spaces)
    board = AreaBoard(reading.map, tints, ("",) * len(tints))
    found = (*flaws.faults, *flaws.warnings)
    return Inspection(reading.map.title, board, found, tuple(_signs(reading)))


def _signs(reading: Reading) -> Iterator[Sign]:
    spaces = reading.map.spaces
    for kind in "sea", "impassable", "land":  # Land covers sea.
        for space, entry in zip(spaces, reading.spaces, strict=True):
            if space.kind == kind:
                keys = "owner", "patron", "parent", "status", "value"
                facts = [f"{key} {entry.text(key)}" for key in keys if entry.text(key)]
                borders = ", ".join(spaces[n].name for n in space.neighbours) or "nothing"
                about = " · ".join([space.name, *facts, f"borders {borders}"])
                yield from (Sign(kind, "outline", each, about=about) for each in space.outlines)
    for number, space in enumerate(spaces):
        for other in (spaces[n] for n in space.neighbours if n > number):
            kinds = {space.kind, other.kind}
            if "impassable" not in kinds:
                kind = "coast" if len(kinds) > 1 else f"{space.kind} border"
                yield Sign(kind, "line", (space.anchor, other.anchor))


def _adopt(scenario: ScenarioData, setup: Setup, maps: Sequence[OwnMap]) -> Setup:
    return structs.replace(setup, kit=kit_for(scenario, read_world(maps[0].tiled)))


MAPS = MapRules(
    {"world": "a map of spaces"},
    lambda tiled: {"world": 9 * is_area_map(tiled)},
    _inspect,
    _adopt,
    most=1,
    data_keys={"world": "map"},
)
