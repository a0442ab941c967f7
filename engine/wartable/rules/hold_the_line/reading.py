"""Reads a Hold the Line scenario's folder into a kit."""

from itertools import product
from pathlib import Path

from wartable.content.mapfiles import scenario_map
from wartable.content.names import identifier
from wartable.content.portraits import check_picture
from wartable.content.scenarios import ScenarioData, check_options
from wartable.content.textfiles import decode, fault, read_table, with_identifiers
from wartable.core.tabletop import Tabletop
from wartable.rules.hold_the_line import forces, kit
from wartable.rules.hold_the_line.kit import Catalogue, Force, Kit, Options, Tables
from wartable.rules.hold_the_line.sector_checks import playable_sector
from wartable.rules.hold_the_line.sectors import DEPTH, KINDS, WIDTH
from wartable.rules.minis.data import Data
from wartable.rules.minis.reading import check_names, read_named

_IDS = (
    *("kind", "mobility", "teams", "transports", "observer", "arm", "gift", "going", "side"),
    *("skill", "motivation", "platoons", "air", "warrior", "instead_of_air", "instead_of_warrior"),
)
_TABLES: dict[str, type] = {
    "skills": kit.Skill,
    "motivations": kit.Motivation,
    "mobility": kit.Mobility,
    "terrain": kit.TerrainKind,
}
_CATALOGUE: dict[str, type] = {
    "teams": kit.Profile,
    "platoons": kit.PlatoonType,
    "warriors": kit.Warrior,
    "air_support": kit.Support,
}


class _Maps(Data, frozen=True):
    sectors: list[str]


def read_kit(scenario: ScenarioData) -> Kit:
    rules = read_rules(scenario)
    companies = tuple(_legal_force(file, rules) for file in scenario.force_files)
    own = {key: _legal_force(file, rules) for key, file in (scenario.own_forces or {}).items()}
    found = Kit(rules.tables, rules.catalogue, companies, _sectors(scenario, rules.tables), own)
    _check_scenario(scenario, found)
    return found


def check_force(scenario: ScenarioData, path: Path) -> None:
    _legal_force(path, read_rules(scenario))


def read_rules(scenario: ScenarioData) -> Kit:
    """A kit without its forces and sectors."""
    path, _ = file = scenario.read("tables.toml")
    tables = read_named(file, Tables, _TABLES, _IDS)
    check_names(path, "terrain", tables.terrain, [kind for kind in KINDS if kind != "contour"])
    _check_room(path, tables)
    path, _ = file = scenario.read("units.toml")
    catalogue = read_named(file, Catalogue, _CATALOGUE, _IDS)
    for key, profile in catalogue.teams.items():
        check_names(path, f"teams.{key}.mobility", [profile.mobility], tables.mobility)
        for picture in filter(None, (profile.icon, profile.picture)):
            check_picture(path, f"teams.{key}", picture)
        if profile.kind is not kit.VEHICLE and (profile.armour or profile.carries):
            raise fault(path, f"teams.{key}", "only a vehicle has armour, or carries others")
    fighters = [key for key, profile in catalogue.teams.items() if not profile.carries]
    for key, platoon in catalogue.platoons.items():
        place = f"platoons.{key}"
        check_names(path, place, filter(None, (*platoon.teams, platoon.observer)), fighters)
        check_names(
            path, place, platoon.transports, [k for k in catalogue.teams if k not in fighters]
        )
        room = sum(catalogue.teams[transport].carries for transport in platoon.transports)
        driven = any(catalogue.teams[team].kind is kit.VEHICLE for team in platoon.teams)
        if platoon.transports and (driven or room < len(platoon.teams)):
            raise fault(
                path, place, "its transports must have room for all its teams, and no vehicle rides"
            )
        if platoon.headquarters and (platoon.arm is None or len(platoon.teams) != 1):
            raise fault(path, place, "a headquarters has an arm, and one team: the commander's")
    return Kit(tables, catalogue, (), {})


def _check_room(path: Path, tables: Tables) -> None:
    """Numbers that are each in range may together leave no way to set up or to score."""
    rules, mission = tables.preparation, tables.mission
    nearest, farthest = rules.objective_band
    if nearest > min(farthest, DEPTH / 2 - rules.objective_margin):
        cause = "with objective_margin, it leaves no room for an objective (HL-05)"
        raise fault(path, "preparation.objective_band", cause)
    if rules.entry_margin > WIDTH / 3:
        cause = f'at most {WIDTH / 3:g}", so that platoons have room to come on (HL-11)'
        raise fault(path, "preparation.entry_margin", cause)
    if max(mission.winner_points) > mission.sector_points:
        raise fault(path, "mission.winner_points", "none may be more than sector_points (HL-17)")


def read_force(path: Path, rules: Kit) -> Force:
    force = decode(path, with_identifiers(read_table(path), _IDS), Force)
    if unknown := forces.unknown_name(rules, force.roster):
        check_names(path, f"roster.{unknown[0]}", [unknown[1]], list(filter(None, unknown[2])))
    for key in "instead_of_air", "instead_of_warrior":
        check_names(path, key, getattr(force, key), rules.catalogue.platoons)
    return force


def _legal_force(path: Path, rules: Kit) -> Force:
    force = read_force(path, rules)
    for key, (reason, clause) in forces.force_bars(rules, force):
        raise fault(path, key, f"{reason} ({clause})")
    return force


def _sectors(scenario: ScenarioData, tables: Tables) -> dict[str, Tabletop]:
    sectors = {}
    for name in decode(scenario.path, scenario.data, _Maps, "data").sectors:
        tiled = scenario_map(scenario, "sectors", name)
        path = tiled.path
        if identifier(path.stem) in sectors:
            cause = f"two sectors are called {path.stem}; give each file a name of its own"
            raise fault(scenario.path, "data.sectors", cause, name)
        sectors[identifier(path.stem)] = playable_sector(tiled, tables)
    if not sectors:
        raise fault(scenario.path, "data.sectors", "it lists no sector")
    return sectors


def _check_scenario(scenario: ScenarioData, found: Kit) -> None:
    if len(scenario.sides) != 2:
        raise fault(scenario.path, "sides", "Hold the Line has two teams (HL-01)")
    check_options(scenario, Options)
    ready = {
        (force.side, str(force.points), forces.arm_of(found, force.roster))
        for force in found.forces
    }
    for wanted in product(forces.SIDE_KEYS, scenario.options["points"].choices, forces.ARMS):
        if wanted not in ready:
            cause = "forces/ has no {2} company of {1} points for {0}".format(*wanted)
            raise fault(
                scenario.path, "options.points", f"{cause}; the points must be equal (HL-01)"
            )
