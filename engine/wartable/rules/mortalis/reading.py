"""Reads a Mortalis scenario's folder into a kit."""

from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta

from wartable.content.mapfiles import scenario_map
from wartable.content.portraits import check_picture
from wartable.content.scenarios import ScenarioData, check_options
from wartable.content.tabletops import read_tabletop
from wartable.content.textfiles import decode, fault, read_table, with_identifiers
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis.data import Count, Data
from wartable.rules.minis.reading import check_names, read_named
from wartable.rules.mortalis import forces, kit, squares
from wartable.rules.mortalis.kit import ARMOURED, Catalogue, Force, Kind, Kit, Options, Tables
from wartable.rules.mortalis.position import SEATS
from wartable.rules.mortalis.square_checks import centre_flaws, hill_flaws, set_flaws
from wartable.rules.mortalis.squares import KINDS, LOOSE
from wartable.tiled import TiledMap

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


class Maps(NamedTuple):
    centre: TiledMap
    hills: list[TiledMap]
    terrain_set: TiledMap


class _Maps(Data, frozen=True):
    killing_ground: str
    hills: Annotated[tuple[str, ...], Meta(min_length=4, max_length=4)]
    terrain_set: str


def read_kit(scenario: ScenarioData) -> Kit:
    tables, catalogue = read_tables(scenario), read_catalogue(scenario)
    files = scenario.force_files
    armies = tuple(_legal_force(file, catalogue, tables) for file in files)
    own = {k: _legal_force(f, catalogue, tables) for k, f in (scenario.own_forces or {}).items()}
    found = Kit(tables, catalogue, armies, *read_ground(maps_of(scenario), tables), own)
    _check_scenario(scenario, found)
    return found


def check_force(scenario: ScenarioData, path: Path) -> None:
    _legal_force(path, read_catalogue(scenario), read_tables(scenario))


def maps_of(scenario: ScenarioData) -> Maps:
    names = decode(scenario.path, scenario.data, _Maps, "data")
    return Maps(
        scenario_map(scenario, "killing_ground", names.killing_ground),
        [scenario_map(scenario, "hills", name) for name in names.hills],
        scenario_map(scenario, "terrain_set", names.terrain_set),
    )


def read_ground(maps: Maps, tables: Tables) -> tuple[Tabletop, tuple[Area, ...]]:
    """The board, and the pieces of loose terrain."""
    centre = read_tabletop(maps.centre, KINDS, partial(centre_flaws, tables=tables))
    hills = [read_tabletop(hill, KINDS, partial(hill_flaws, tables=tables)) for hill in maps.hills]
    loose = read_tabletop(maps.terrain_set, LOOSE, partial(set_flaws, tables=tables))
    return squares.cross(centre, hills), squares.centred(loose.areas)


def _check_complete(path: Path, key: str, names: list[str], wanted: list[str]) -> None:
    check_names(path, key, names, wanted)
    if missing := [name for name in wanted if name not in names]:
        raise fault(path, key, f"it lacks {missing[0]}")


def read_tables(scenario: ScenarioData) -> Tables:
    path, _ = file = scenario.read("tables.toml")
    tables = read_named(file, Tables, _TABLES, ["going"])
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


def read_catalogue(scenario: ScenarioData) -> Catalogue:
    path, _ = file = scenario.read("units.toml")
    catalogue = read_named(file, Catalogue, _CATALOGUE, _IDS)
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


def read_force(path: Path, catalogue: Catalogue) -> Force:
    force = decode(path, with_identifiers(read_table(path), _IDS), Force)
    roster = force.roster
    check_names(path, "roster.faction", [roster.faction], catalogue.factions)
    check_names(path, "roster.units", roster.units, forces.on_offer(catalogue, roster.faction))
    return force


def _legal_force(path: Path, catalogue: Catalogue, tables: Tables) -> Force:
    force = read_force(path, catalogue)
    if bar := forces.roster_bar(catalogue, tables, force.roster, force.points):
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
            if (faction, points) not in ready and faction not in found.own_forces:
                cause = f"forces/ has no army of {faction} at {points} points (MO-01)"
                raise fault(scenario.path, f"options.{key}", cause)
