"""Reads a Mortalis scenario's folder into a kit."""

import math
from itertools import product
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from wartable.content.scenarios import ScenarioData, check_options
from wartable.content.tabletops import is_tabletop, read_tabletop
from wartable.content.textfiles import decode, fault, identifier, read_table, with_identifiers
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis.data import Count, Data
from wartable.rules.minis.reading import (
    check_names,
    check_picture,
    check_thickness,
    classes_in,
    map_path,
    read_named,
)
from wartable.rules.mortalis import forces, kit, squares
from wartable.rules.mortalis.ground import OBJECTIVE
from wartable.rules.mortalis.kit import ARMOURED, Catalogue, Force, Kind, Kit, Options, Tables
from wartable.rules.mortalis.position import SEATS
from wartable.rules.mortalis.squares import KINDS, SIDE
from wartable.tiled import TiledMap, read_map

_IDS = (
    *("kind", "type", "area", "going", "weapons", "blade", "character"),
    *("faction", "slot", "transport", "talents", "units"),
)
_TABLES: dict[str, type] = {
    "chart": tuple[Count, Count],
    "gaits": kit.Gait,
    "terrain": kit.TerrainKind,
}
_CATALOGUE: dict[str, type] = {
    "factions": kit.Faction,
    "weapons": kit.Weapon,
    "blades": kit.Blade,
    "models": kit.Profile,
    "units": kit.UnitType,
}
_OWN_CLASSES = {OBJECTIVE, "crater", "barricade", "paving"}
_WIDEST_PIECE = 12


class _Maps(Data, frozen=True):
    killing_ground: str
    hills: Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]
    terrain_set: str


def read_kit(scenario: ScenarioData) -> Kit:
    tables, catalogue = _tables(scenario), _catalogue(scenario)
    files = scenario.force_files
    armies = tuple(_read_force(file, catalogue, tables) for file in files)
    names = decode(scenario.path, scenario.data, _Maps, "data")
    centre = _square(_map(scenario, "killing_ground", names.killing_ground), is_centre=True)
    hills = [_square(_map(scenario, "hills", name), is_centre=False) for name in names.hills]
    pieces = _terrain_set(_map(scenario, "terrain_set", names.terrain_set), tables)
    found = Kit(tables, catalogue, armies, squares.cross(centre, hills), pieces)
    _check_scenario(scenario, found)
    return found


def check_force(scenario: ScenarioData, path: Path) -> None:
    _read_force(path, _catalogue(scenario), _tables(scenario))


def check_map(scenario: ScenarioData, tiled: TiledMap) -> bool:
    """A square is known by its size or its objective, and a terrain set by its craters."""
    if not is_tabletop(tiled):
        return False
    classes = classes_in(tiled)
    table = read_tabletop(tiled, dict.fromkeys(classes, 0))
    if OBJECTIVE in classes or (round(table.width), round(table.depth)) == (SIDE, SIDE):
        _square(tiled, is_centre=OBJECTIVE in classes)
    elif classes & _OWN_CLASSES:
        _terrain_set(tiled, _tables(scenario))
    else:
        return False
    return True


def _map(scenario: ScenarioData, key: str, name: str) -> TiledMap:
    return read_map(map_path(scenario, key, name))


def _square(tiled: TiledMap, is_centre: bool) -> Tabletop:
    square = squares.read_square(tiled)
    check_thickness(tiled.path, square.areas)
    objectives = [area for area in square.areas if area.kind == OBJECTIVE]
    if len(objectives) != is_centre:
        cause = "the Killing Ground has one object of the class objective, and a hill has none"
        raise BadInput(f"{cause} (MO-02)", tiled.path, "map")
    for area in objectives:
        xs, ys = zip(*area.outline, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        if math.dist(middle, (SIDE / 2, SIDE / 2)) > 0.25:
            cause = "the objective must be in the middle of the square (MO-02)"
            raise BadInput(cause, tiled.path, f"object {area.name!r}")
    return square


def _terrain_set(tiled: TiledMap, tables: Tables) -> tuple[Area, ...]:
    pieces = squares.read_terrain_set(tiled)
    check_thickness(tiled.path, pieces)
    for piece in pieces:
        if 2 * max(math.hypot(*point) for point in piece.outline) > _WIDEST_PIECE:
            cause = f'a piece is at most {_WIDEST_PIECE}" across (MO-05)'
            raise BadInput(cause, tiled.path, f"object {piece.name!r}")
    if not any(tables.terrain[piece.kind].going == "impassable" for piece in pieces):
        raise BadInput("it has no impassable piece for the corners (MO-04)", tiled.path, "map")
    return pieces


def _check_complete(path: Path, key: str, names: list[str], wanted: list[str]) -> None:
    check_names(path, key, names, wanted)
    if missing := [name for name in wanted if name not in names]:
        raise fault(path, key, f"it lacks {missing[0]}")


def _tables(scenario: ScenarioData) -> Tables:
    path = scenario.folder / "tables.toml"
    tables = read_named(path, Tables, _TABLES, ["going"])
    features = [kind for kind in KINDS if kind not in ("contour", "paving")]
    _check_complete(path, "terrain", list(tables.terrain), features)
    _check_complete(path, "gaits", list(tables.gaits), [kind.value for kind in Kind])
    _check_complete(path, "chart", list(tables.chart), list(forces.SLOT_NAMES))
    for slot, (least, most) in tables.chart.items():
        if least > most:
            raise fault(path, f"chart.{slot}", "the least comes first, and then the most")
    for kind, gait in tables.gaits.items():
        if kind not in ARMOURED and not gait.fall_back_dice:
            raise fault(path, f"gaits.{kind}", "fall_back_dice must be at least 1 (MO-33)")
    if tables.moving.least_flight > tables.gaits[Kind.FLYER].move:
        raise fault(path, "moving.least_flight", "it is more than a flyer's move (MO-30)")
    if tables.shooting.template[1] > tables.shooting.template[0]:
        raise fault(path, "shooting.template", "the length comes first, and then the lesser width")
    return tables


def _catalogue(scenario: ScenarioData) -> Catalogue:
    path = scenario.folder / "units.toml"
    catalogue = read_named(path, Catalogue, _CATALOGUE, _IDS)
    for key, faction in catalogue.factions.items():
        check_picture(path, f"factions.{key}.emblem", faction.emblem)
    for key, weapon in catalogue.weapons.items():
        if not weapon.range and weapon.area != "template":
            raise fault(path, f"weapons.{key}", "it needs a range, unless it is a template")
        if weapon.barrage and not weapon.area.endswith("blast"):
            raise fault(path, f"weapons.{key}", "a barrage is a blast or a large blast (MO-28)")
    for key, profile in catalogue.models.items():
        _check_profile(path, f"models.{key}", profile, catalogue)
    for key, unit in catalogue.units.items():
        _check_unit(path, f"units.{key}", unit, catalogue)
    return catalogue


def _check_profile(path: Path, place: str, profile: kit.Profile, catalogue: Catalogue) -> None:
    check_names(path, f"{place}.weapons", profile.weapons, catalogue.weapons)
    check_names(path, f"{place}.blade", filter(None, [profile.blade]), catalogue.blades)
    for picture in filter(None, (profile.icon, profile.picture)):
        check_picture(path, place, picture)
    is_armoured, drives = profile.kind in ARMOURED, profile.kind in (Kind.VEHICLE, Kind.FLYER)
    for is_wrong, cause in (
        (is_armoured != bool(profile.armour), "walkers, vehicles and flyers alone have armour"),
        (
            not is_armoured and not profile.toughness * profile.leadership,
            "it needs toughness and leadership",
        ),
        (not drives and not profile.ws, "it needs ws"),
        (not drives and profile.length, "only a vehicle or flyer has a length"),
        (drives and profile.attacks, "of vehicles, only a walker has attacks"),
        (profile.carries and profile.kind is not Kind.VEHICLE, "only a vehicle carries others"),
        (profile.character and is_armoured, "a vehicle is no character"),
    ):
        if is_wrong:
            raise fault(path, place, cause)


def _check_unit(path: Path, place: str, unit: kit.UnitType, catalogue: Catalogue) -> None:
    check_names(path, f"{place}.faction", [unit.faction], catalogue.factions)
    check_names(path, f"{place}.models", unit.models, catalogue.models)
    profiles, size = [catalogue.models[key] for key in unit.models], sum(unit.models.values())
    if len({profile.kind for profile in profiles}) != 1 or size > 19:
        raise fault(path, f"{place}.models", "a unit has 1 to 19 models, all of one kind")
    if size > 1 and any(p.armour or p.character == "independent" for p in profiles):
        cause = "a vehicle or an independent character is a unit by itself"
        raise fault(path, f"{place}.models", cause)
    if unit.talents and profiles[0].kind is Kind.FLYER:
        raise fault(path, f"{place}.talents", "a flyer comes on by an edge, and has none (MO-30)")
    if unit.transport:
        check_names(path, f"{place}.transport", [unit.transport], catalogue.units)
        carriers = catalogue.units[unit.transport].models
        room = sum(catalogue.models[key].carries for key in carriers if key in catalogue.models)
        if room < size or profiles[0].kind is not Kind.INFANTRY or unit.talents:
            cause = "a transport needs room for the unit, which must be infantry without talents"
            raise fault(path, f"{place}.transport", f"{cause} (MO-29)")


def _read_force(path: Path, catalogue: Catalogue, tables: Tables) -> Force:
    force = decode(path, with_identifiers(read_table(path), _IDS), Force)
    roster = force.roster
    check_names(path, "roster.faction", [roster.faction], catalogue.factions)
    check_names(path, "roster.units", roster.units, forces.on_offer(catalogue, roster.faction))
    if bar := forces.roster_bar(catalogue, tables, roster, force.points):
        raise fault(path, "roster.units", f"{bar[0]} ({bar[1]})")
    return force


def _check_scenario(scenario: ScenarioData, found: Kit) -> None:
    if len(scenario.sides) != len(SEATS):
        raise fault(scenario.path, "sides", "Mortalis has four players (MO-01)")
    check_options(scenario, Options)
    ready = {(force.roster.faction, str(force.points)) for force in found.forces}
    for key, option in scenario.options.items():
        factions = option.choices if key.endswith("_army") else ()
        for faction, points in product(factions, scenario.options["points"].choices):
            if (identifier(faction), points) not in ready:
                cause = f"forces/ has no army of {faction} at {points} points (MO-01)"
                raise fault(scenario.path, f"options.{key}", cause)
