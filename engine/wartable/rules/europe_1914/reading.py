"""Reads a Europe 1914 scenario's folder into a kit."""

from collections.abc import Collection, Iterable
from pathlib import Path

from msgspec import Struct, structs

from wartable.content.mapfiles import scenario_map
from wartable.content.names import identifier, suggestion
from wartable.content.portraits import check_picture, of_piece
from wartable.content.scenarios import DataFile, ScenarioData, check_options
from wartable.content.schemas import respelt
from wartable.content.textfiles import decode, decode_each, fault
from wartable.core.errors import BadInput
from wartable.rules.europe_1914.kit import (
    Forces,
    Kit,
    Minor,
    Minors,
    Options,
    Power,
    Tables,
    Troops,
    UnitType,
    Unlisted,
)
from wartable.rules.europe_1914.position import ITALY
from wartable.rules.europe_1914.reading_map import read_world
from wartable.rules.europe_1914.units import BASICS, MOBILE, SHIPS, TROOPS, UNITS, WARSHIPS
from wartable.rules.europe_1914.world import POWERS, World

_MOST_OF_A_KIND = 100
"""The exact odds of an air battle take minutes for many hundreds."""


class _Data(Struct, forbid_unknown_fields=True):
    map: str


class _File:
    """A data file, whose names are checked against the map."""

    def __init__(self, file: DataFile, kind: type, world: World) -> None:
        self.path, self.world = file.path, world
        names = {identifier(name): name for name in (*world.numbers, *POWERS)}
        self.table = respelt(file.table, kind, names)

    def among(
        self, key: str, names: Iterable[str], known: Collection[str], what: str, under: str = ""
    ) -> None:
        """`under` is the space in whose line the names stand, if they do."""
        for name in names:
            if name not in known:
                cause = f"{name!r} is not {what}{suggestion(name, known)}"
                raise self.fault(key, cause, under) if under else fault(self.path, key, cause, name)

    def fault(self, key: str, cause: str, space: str) -> BadInput:
        """A key that is more than letters is written in quotes, and found by them."""
        return fault(self.path, key, cause, "" if space.isalpha() else space)

    def lands(self, key: str, *names: str) -> None:
        known = [self.world.places[land].name for land in self.world.lands]
        self.among(key, names, known, "a territory of the map")

    def minors(self, key: str, *names: str) -> None:
        known = [self.world.places[home].name for home in self.world.minors]
        self.among(key, names, known, "the home of a minor power")

    def powers(self, key: str, *names: str) -> None:
        self.among(key, names, POWERS, "a power")

    def troops(self, key: str) -> None:
        """Before decoding, which would report a misspelt unit without its place."""
        found: object = self.table
        for word in key.split("."):
            found = found.get(word) if isinstance(found, dict) else None
        if found is not None:
            self._army(key, found, TROOPS, "a land unit or fighter", key.split(".")[-1])

    def spelling(self, key: str, entries: object) -> None:
        """The same, for the forces of each entry."""
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            for part in ("forces", "published_forces", "troops"):
                forces = entry.get(part) if isinstance(entry, dict) else None
                for space, army in forces.items() if isinstance(forces, dict) else ():
                    at = f"{key}.{name}.{part}.{space}".strip(".")
                    self._army(at, army, UNITS, "a kind of unit", space)
                if isinstance(forces, dict):
                    entry[part] = {space: army for space, army in forces.items() if army}

    def _army(self, key: str, army: object, kinds: Collection[str], what: str, under: str) -> None:
        if not isinstance(army, dict) or not army:
            raise self.fault(key, "it needs some units, such as { infantry = 2 }", under)
        self.among(key, army, kinds, what, under)
        for unit, count in list(army.items()):
            if type(count) is not int or not 0 <= count <= _MOST_OF_A_KIND:
                raise self.fault(
                    key, f"{unit} must be a whole number from 0 to {_MOST_OF_A_KIND}", under
                )
            if not count:
                del army[unit]

    def forces(self, key: str, forces: Forces, own: Collection[int]) -> None:
        """`own` is the land on which they may stand."""
        for name, army in forces.items():
            at = f"{key}.{name}"
            self.among(at, [name], self.world.numbers, "a space of the map", name)
            number = self.world.numbers[name]
            place = self.world.places[number]
            if place.kind != "sea" and number not in own:
                raise self.fault(at, f"{name} is not their land as the game begins", name)
            fit = SHIPS if place.kind == "sea" else TROOPS | WARSHIPS if place.bases else TROOPS
            self.among(at, army, sorted(fit & MOBILE), f"a unit that can begin in {name}", name)


def read_kit(scenario: ScenarioData) -> Kit:
    name = decode(scenario.path, scenario.data, _Data, "data").map
    tiled = scenario_map(scenario, "map", name)
    _check_options(scenario)
    return kit_for(scenario, read_world(tiled))


def check_force(scenario: ScenarioData, path: Path) -> None:
    raise BadInput(f"{scenario.title} has no force files: its units are in powers.toml", path)


def kit_for(scenario: ScenarioData, world: World) -> Kit:
    tables = _read_tables(_File(scenario.read("tables.toml"), Tables, world))
    minors = _read_minors(_File(scenario.read("minors.toml"), Minors, world))
    powers = _read_powers(_File(scenario.read("powers.toml"), dict[str, Power], world), minors)
    return Kit(world, tables, powers, minors)


def _read_tables(file: _File) -> Tables:
    units = decode_each(file.path, file.table.get("units"), UnitType, "units")
    for name, unit in units.items():
        file.among(f"units.{name}", [name], BASICS, "a kind of unit")
        if unit.icon:
            check_picture(file.path, f"units.{name}.icon", of_piece(unit.icon))
        if name in WARSHIPS and not (unit.attack and unit.defence):
            raise fault(file.path, f"units.{name}", "a warship needs an attack and a defence")
    if missing := [name for name in BASICS if name not in units]:
        raise fault(file.path, "units", f"it lacks the key {missing[0]}")
    file.troops("usa.telegram.mexicans")
    file.troops("usa.telegram.americans")
    tables = decode(file.path, file.table, Tables)
    italy, telegram, victory = tables.italy, tables.usa.telegram, tables.victory
    file.lands("combat", tables.combat.swiss_home)
    file.minors("combat", tables.combat.first_target)
    seas = [file.world.places[zone].name for zone in file.world.seas]
    file.among("seas.adriatic", tables.seas.adriatic, seas, "a sea zone of the map")
    raisable = TROOPS | {"convoy"}
    file.among("economy.colonial_units", tables.economy.colonial_units, raisable, "for colonies")
    file.lands("italy", *italy.claims, italy.buffer)
    file.minors("italy", italy.ward)
    italian = [place.name for place in file.world.places if place.owner == ITALY]
    for key, leaning in (("italy.central", italy.central), ("italy.allies", italy.allies)):
        file.among(key, (leaning.leaves, leaning.goes_to), italian, "Italian land")
    file.powers("usa.fallen", *tables.usa.fallen)
    limits = [reply.up_to for reply in telegram.replies]
    if limits != sorted(set(limits)) or max(limits, default=0) < 6 * telegram.dice:
        cause = f"up_to must rise from one reply to the next, and reach {6 * telegram.dice}"
        raise fault(file.path, "usa.telegram.replies", cause)
    file.powers("victory.never_counts", *victory.never_counts)
    for key, goal in (("victory.central", victory.central), ("victory.allies", victory.allies)):
        file.powers(key, *goal.including, goal.checked_after)
    return tables


def _by_formula(name: str, value: int, rule: Unlisted) -> Minor:
    units = value * rule.units_per_ipc
    guns = min(units, rule.artillery)
    army: Troops = {"infantry": units - guns, "artillery": guns}
    return Minor(troops={name: {unit: n for unit, n in army.items() if n}} if units else {})


def _read_minors(file: _File) -> Minors:
    world = file.world
    file.spelling("minors", file.table.get("minors"))
    decode_each(file.path, file.table.get("minors"), Minor, "minors")
    file.troops("revolt.troops")
    found = decode(file.path, file.table, Minors)
    for name, minor in found.minors.items():
        key = f"minors.{name}"
        file.lands(key, name)
        home = world.numbers[name]
        if world.places[home].minor not in (None, home):
            raise fault(file.path, key, f"{name} is a colony: list its troops under its parent")
        file.forces(f"{key}.troops", minor.troops, world.minors.get(home, (home,)))
        if minor.joins:
            file.powers(f"{key}.joins", minor.joins.power)
            file.lands(f"{key}.joins", *minor.joins.holding, *minor.joins.at_once)
    file.minors("early_port", found.early_port.minor)
    file.lands("early_port", found.early_port.holding)
    file.powers("early_port.power", found.early_port.power)
    file.lands("revolt.land", found.revolt.land)
    homes = [world.places[home] for home in world.minors]
    unlisted = {home.name: _by_formula(home.name, home.value, found.unlisted) for home in homes}
    return structs.replace(found, minors=unlisted | found.minors)


def _read_powers(file: _File, minors: Minors) -> tuple[Power, ...]:
    file.spelling("", file.table)
    for name in file.table:
        file.powers(name, name)
    found = decode_each(file.path, file.table, Power)
    for number, name in enumerate(POWERS):
        if name not in found:
            raise BadInput(f"it lacks the power {name}", file.path)
        own = [
            land
            for land, place in enumerate(file.world.places)
            if place.owner == number and place.name not in minors.minors
        ]
        file.forces(f"{name}.forces", found[name].forces, own)
        file.forces(f"{name}.published_forces", found[name].published_forces, own)
    return tuple(found[name] for name in POWERS)


def _check_options(scenario: ScenarioData) -> None:
    if len(scenario.sides) != 2:
        raise fault(
            scenario.path, "sides", "there are two sides: the Central Powers, then the Allies"
        )
    check_options(scenario, Options)
