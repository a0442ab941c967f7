"""Reads a Rising Tide scenario's folder into a kit."""

from collections import Counter
from functools import partial
from itertools import product
from pathlib import Path
from typing import get_args

from wartable.content.mapfiles import scenario_map
from wartable.content.names import identifier
from wartable.content.portraits import check_picture
from wartable.content.scenarios import ScenarioData, check_options
from wartable.content.textfiles import decode, fault, read_table, with_identifiers
from wartable.core.tabletop import Tabletop
from wartable.rules.minis.data import Data
from wartable.rules.minis.reading import check_names, read_named
from wartable.rules.rising_tide import forces, kit
from wartable.rules.rising_tide.islands import KINDS, playable_island
from wartable.rules.rising_tide.kit import Force, Kit, Options, Tables
from wartable.rules.rising_tide.orders import Organise
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER

_NAMED: dict[str, type] = {
    "qualities": kit.Quality,
    "defenders": kit.Defenders,
    "weapons": kit.Weapon,
    "craft": kit.Craft,
    "terrain": kit.TerrainKind,
}
_IDS = (
    *("small_arm", "crew_arm", "door_gun", "attacker_weapons", "attacker_armour", "attackers"),
    *("vehicles", "kinds", "gun", "guns", "weapon", "support", "quality", "armour", "benefit"),
    *("size", "cover", "gun_cover", "door_cover"),
)


class _Maps(Data, frozen=True):
    islands: list[str]


def read_kit(scenario: ScenarioData) -> Kit:
    tables = read_tables(scenario)
    ready = tuple(_legal_force(file, tables) for file in scenario.force_files)
    own = {key: _legal_force(file, tables) for key, file in (scenario.own_forces or {}).items()}
    found = Kit(tables, ready, _islands(scenario, tables), own)
    _check_options(scenario, found)
    return found


def check_force(scenario: ScenarioData, path: Path) -> None:
    _legal_force(path, read_tables(scenario))


def read_tables(scenario: ScenarioData) -> Tables:
    path, _ = file = scenario.read("tables.toml")
    tables = read_named(file, Tables, _NAMED, _IDS)

    known = partial(check_names, path)
    armed, vehicles = tables.weapons, [key for key, craft in tables.craft.items() if craft.move]
    known("forces.small_arm", [tables.forces.small_arm], forces.weapons_of_size(tables, "small"))
    known("forces.crew_arm", [tables.forces.crew_arm], forces.weapons_of_size(tables, "small"))
    known("forces.door_gun", [tables.forces.door_gun], armed)
    known("forces.attacker_weapons", tables.forces.attacker_weapons, armed)
    known("forces.vehicles", tables.forces.vehicles, vehicles)
    known("boats.kinds", tables.boats.kinds, [key for key in tables.craft if key not in vehicles])
    known("campaign", [tables.campaign.weapon, *tables.campaign.unit.support], armed)
    known("campaign.gun", [tables.campaign.gun], forces.weapons_of_size(tables, "heavy"))
    known("craft", [craft.gun for craft in tables.craft.values() if craft.gun], armed)
    known("defenders", tables.defenders, tables.qualities)
    known("defenders", [each.attackers for each in tables.defenders.values()], tables.qualities)
    known("terrain", tables.terrain, [kind for kind, height in KINDS.items() if height])
    pictures = [(f"craft.{key}.picture", craft.picture) for key, craft in tables.craft.items()]
    pictures += [
        (f"weapons.{key}.icon", w.icon) for key, w in armed.items() if w.icon or w.size == "heavy"
    ]
    for key, name in pictures:
        check_picture(path, key, name)
    for key in "unit_size", "support_weapons", "guns_per_contour":
        if list(limits := getattr(tables.forces, key)) != sorted(limits):
            raise fault(path, f"forces.{key}", "write the least first, and then the most")
    if missing := [grade for grade in kit.GRADES if grade not in tables.shooting.cover]:
        raise fault(path, "shooting.cover", f"it lacks the key {missing[0]}")
    if tables.campaign.unit.troops < max(1, len(tables.campaign.unit.support)):
        raise fault(path, "campaign.unit", "it needs a figure, and one for each support weapon")
    attackers = Organise(forces.even_units(tables))
    if bar := forces.force_bar(tables, ATTACKER, tables.forces.attackers, attackers):
        raise fault(path, "forces.attackers", f"they cannot be split into units. {bar[0]}")
    return tables


def read_force(path: Path, tables: Tables) -> Force:
    force = decode(path, with_identifiers(read_table(path), _IDS), Force)
    if force.quality not in tables.defenders:
        raise fault(path, "quality", f"it must be one of: {', '.join(tables.defenders)}")
    support = [key for squad in force.units for key in squad.support]
    check_names(path, "units", support, forces.weapons_of_size(tables, "support"))
    check_names(path, "guns", force.guns, forces.weapons_of_size(tables, "heavy"))
    return force


def _legal_force(path: Path, tables: Tables) -> Force:
    force = read_force(path, tables)
    troops = forces.defending_troops(tables, force.quality, force.armour)
    if bar := forces.force_bar(tables, DEFENDER, troops, Organise(force.units, force.guns)):
        raise fault(path, "guns" if bar[1] == "RT-04" else "units", f"{bar[0]} ({bar[1]})")
    return force


def _islands(scenario: ScenarioData, tables: Tables) -> dict[str, Tabletop]:
    islands = {}
    for name in decode(scenario.path, scenario.data, _Maps, "data").islands:
        tiled = scenario_map(scenario, "islands", name)
        islands[identifier(tiled.path.stem)] = playable_island(tiled, tables)
    return islands


def _check_options(scenario: ScenarioData, found: Kit) -> None:
    path, options = scenario.path, scenario.options
    if len(scenario.sides) != 2:
        raise fault(path, "sides", "Rising Tide has two sides: the defender, then the attacker")
    check_options(scenario, Options)
    for island in options["island"].choices:
        if island not in found.islands:
            raise fault(path, "options.island", f"data.islands has no map named {island}")
    ready = {(force.quality, force.armour) for force in found.forces}
    for pair in product(options["defenders"].choices, options["armour"].choices):
        if pair not in ready:
            cause = "forces/ has no force with quality {!r} and armour {!r}".format(*pair)
            raise fault(path, "options.defenders", cause)
    carried = Counter(vip.benefit for vip in found.tables.vips)
    for benefit in get_args(kit.Benefit):
        if options[benefit].most < carried[benefit]:
            cause = f"most must be {carried[benefit]} or more, since so many VIPs carry it"
            raise fault(path, f"options.{benefit}", cause)
