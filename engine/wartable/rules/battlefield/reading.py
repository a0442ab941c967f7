"""Reads a Battlefield scenario's folder into a kit."""

from pathlib import Path

from msgspec import Struct, structs

from wartable.content.mapfiles import scenario_map
from wartable.content.names import identifier, suggestion
from wartable.content.portraits import check_picture, is_own
from wartable.content.scenarios import ScenarioData, check_options
from wartable.content.textfiles import decode, decode_each, fault, read_toml
from wartable.core.errors import BadInput
from wartable.rules.battlefield import forces
from wartable.rules.battlefield.kit import (
    SOLDIER,
    ForceList,
    Kit,
    Options,
    Profile,
    Sheet,
    Tables,
    Terrain,
)
from wartable.rules.battlefield.sheets import sheet_from
from wartable.tiled import TiledMap


class _Data(Struct, forbid_unknown_fields=True):
    sheets: list[str]


def read_kit(scenario: ScenarioData) -> Kit:
    rules = read_rules(scenario)
    files = {identifier(file.stem): file for file in scenario.force_files}
    files |= scenario.own_forces or {}
    lists = {key: _legal_force(file, rules) for key, file in files.items()}
    _check_scenario(scenario, lists)
    sheets = _read_sheets(scenario, rules.tables)
    _check_new_terrain(scenario, rules.tables, sheets)
    return Kit(rules.profiles, rules.tables, lists, sheets)


def _check_new_terrain(scenario: ScenarioData, tables: Tables, sheets: dict[str, Sheet]) -> None:
    """Terrain needs no key, so a misspelt heading would pass for a new kind and change nothing."""
    if scenario.base is None:
        return
    usual = scenario.base.read("tables.toml").table["terrain"]
    drawn = {name for sheet in sheets.values() for name in sheet.terrain}
    for name in tables.terrain:
        if name not in usual and name not in drawn and (hint := suggestion(name, usual, 0.8)):
            cause = f"no mapsheet has this terrain{hint}; if it is new, add a sheet that has it"
            raise fault(scenario.read("tables.toml").path, f"terrain.{name}", cause)


def check_force(scenario: ScenarioData, path: Path) -> None:
    _legal_force(path, read_rules(scenario))


def read_rules(scenario: ScenarioData) -> Kit:
    """A kit without its forces and mapsheets."""
    return Kit(_read_profiles(scenario), read_tables(scenario), {}, {})


def _read_profiles(scenario: ScenarioData) -> dict[str, Profile]:
    path, table = scenario.read("units.toml")
    profiles = decode_each(path, table, Profile)
    for type, profile in profiles.items():
        if profile.icon and not is_own(profile.icon):
            check_picture(path, f"{type}.icon", f"pieces/{profile.icon}")
    return {identifier(type): profile for type, profile in profiles.items()}


def read_tables(scenario: ScenarioData) -> Tables:
    path, table = scenario.read("tables.toml")
    terrain = decode_each(path, table.get("terrain"), Terrain, "terrain")
    return structs.replace(
        decode(path, table, Tables), terrain={identifier(k): v for k, v in terrain.items()}
    )


def read_force(path: Path, profiles: dict[str, Profile]) -> ForceList:
    wishes = read_toml(path, ForceList)
    for key, names in ("soldiers", wishes.soldiers), ("vehicles", wishes.vehicles):
        for name in names:
            profile = profiles.get(identifier(name))
            if profile is None:
                cause = f"the catalogue has no {name!r}{suggestion(name, profiles)}"
            elif bar := forces.catalogue_bar(profile):
                cause = f"{name} cannot be taken: {bar[0]} ({bar[1]})"
            elif (profile.kind is SOLDIER) != (key == "soldiers"):
                cause = f"{name} does not belong under {key}"
            else:
                continue
            raise fault(path, key, cause, name)
    return structs.replace(
        wishes,
        soldiers=tuple(map(identifier, wishes.soldiers)),
        vehicles=tuple(map(identifier, wishes.vehicles)),
    )


def _legal_force(path: Path, rules: Kit) -> ForceList:
    force = read_force(path, rules.profiles)
    for reason, clause in forces.list_bars(rules, force):
        raise fault(path, "vehicles" if clause == "BF-03" else "soldiers", f"{reason} ({clause})")
    return force


def _check_scenario(scenario: ScenarioData, lists: dict[str, ForceList]) -> None:
    path, options = scenario.path, scenario.options
    if len(scenario.sides) != 2:
        raise fault(path, "sides", "Battlefield has two teams (BF-01)")
    check_options(scenario, Options)
    for key, option in options.items():
        for value in option.choices:
            if key.endswith("_force") and value not in lists:
                raise fault(path, f"options.{key}", f"there is no file forces/{value}.toml")


def check_same_size(sheet: Sheet, first: Sheet, tiled: TiledMap) -> None:
    if (sheet.columns, sheet.rows) != (first.columns, first.rows):
        cause = f"it must be {first.columns} by {first.rows} hexes, like the first sheet"
        raise BadInput(cause, tiled.path, "map properties")


def _read_sheets(scenario: ScenarioData, tables: Tables) -> dict[str, Sheet]:
    sheets: dict[str, Sheet] = {}
    for name in decode(scenario.path, scenario.data, _Data, "data").sheets:
        tiled = scenario_map(scenario, "sheets", name)
        path, sheet = tiled.path, sheet_from(tiled, tables)
        check_same_size(sheet, next(iter(sheets.values()), sheet), tiled)
        if sheets.setdefault(identifier(path.stem), sheet) is not sheet:
            raise fault(scenario.path, "data.sheets", f"two sheets are named {path.stem}", name)
    if not sheets:
        raise fault(scenario.path, "data.sheets", "it lists no mapsheet")
    return sheets
