"""Reads the world from a Tiled map, and refuses one on which the game cannot be played."""

from collections.abc import Mapping
from typing import cast, get_args

from msgspec import structs

from wartable.content.areamaps import Entry, Reading, inspect_area_map, number_of
from wartable.content.flaws import Flaws
from wartable.content.mapobjects import checked_properties
from wartable.content.names import identifier, suggestion
from wartable.core.areamap import AreaMap, Link, Space
from wartable.core.errors import BadInput
from wartable.rules.europe_1914.position import ITALY
from wartable.rules.europe_1914.world import POWERS, Canal, Place, Status, World
from wartable.space.graphs import connected_groups
from wartable.tiled import TiledMap

_POWERS = {identifier(name): number for number, name in enumerate(POWERS)}
LAND_PROPERTIES = ("owner", "parent", "patron", "rail", "status", "value")


def read_world(tiled: TiledMap) -> World:
    flaws = Flaws(tiled.path)
    world = world_of(inspect_area_map(tiled, flaws), flaws)
    flaws.settle()
    assert world
    return world


def world_of(reading: Reading, flaws: Flaws) -> World | None:
    """None if there is a fault."""
    board, entries, lines = reading
    numbers = {identifier(space.name): number for number, space in enumerate(board.spaces)}
    places = []
    for space, entry in zip(board.spaces, entries, strict=True):
        known = LAND_PROPERTIES if space.kind == "land" else ("value",)
        checked_properties(entry.properties, known, flaws, entry.place, entry.at)
        with flaws.noting():
            places.append(_place(board, space, entry, numbers))
    if flaws.faults:
        return None
    for number, entry in enumerate(entries):
        with flaws.noting():
            places[number] = _with_parent(places[number], places, entry)
    _check_reach(places, entries, flaws)
    for power in range(len(POWERS)):
        with flaws.noting():
            _check_capital(power, places, entries)
    canals = []
    for link, line in zip(board.links, lines, strict=True):
        with flaws.noting():
            canals += [_canal(link, line, places, numbers)] if line.text("needs") else []
    return None if flaws.faults else World(board, tuple(places), tuple(canals))


def _place(board: AreaMap, space: Space, entry: Entry, numbers: Mapping[str, int]) -> Place:
    if space.kind == "impassable":
        return Place(space.name, space.kind)
    lands, seas = (
        tuple(n for n in space.neighbours if board.spaces[n].kind == kind)
        for kind in ("land", "sea")
    )
    if space.kind == "sea":
        return Place(space.name, space.kind, lands, seas)
    owner, parent = _power(entry, "owner"), entry.text("parent")
    if sum(bool(entry.text(key)) for key in ("owner", "parent", "patron")) > 1:
        raise entry.fault("it may have only one of owner, parent and patron")
    if space.capital and owner is None:
        raise entry.fault("a capital needs an owner")
    return Place(
        space.name,
        space.kind,
        lands,
        seas,
        value=space.value,
        status=_status(entry),
        rail=entry.flag("rail"),
        owner=owner,
        capital=space.capital is not None,
        minor=number_of(parent or space.name, numbers, entry) if owner is None else None,
        patron=_power(entry, "patron"),
        bases=tuple(port.sea for port in space.ports if not port.planned),
        planned_bases=tuple(port.sea for port in space.ports if port.planned),
    )


def _power(entry: Entry, key: str) -> int | None:
    if not (name := entry.text(key)):
        return None
    if identifier(name) not in _POWERS:
        hint = suggestion(name, _POWERS)
        raise entry.fault(f"unknown {key} {name!r}{hint}; the powers are {', '.join(POWERS)}")
    return _POWERS[identifier(name)]


def _status(entry: Entry) -> Status:
    if (status := identifier(entry.text("status"))) not in get_args(Status):
        known = ", ".join(get_args(Status))
        raise entry.fault(f"status must be one of {known}, not {entry.text('status')!r}")
    return cast(Status, status)


def _with_parent(place: Place, places: list[Place], entry: Entry) -> Place:
    """A colony has its parent's patron."""
    if place.minor is None:
        return place
    home = places[place.minor]
    if home.minor != place.minor:
        raise entry.fault(f"its parent {home.name} is not the home of a minor power")
    return structs.replace(place, patron=home.patron)


def _check_capital(power: int, places: list[Place], entries: list[Entry]) -> None:
    name = POWERS[power]
    found = [n for n, place in enumerate(places) if place.capital and place.owner == power]
    if not found:
        raise BadInput(f"{name} has no capital", entries[0].file, "map")
    if len(found) > 1:
        raise entries[found[1]].fault(f"{name} already has a capital, {places[found[0]].name}")
    if power == ITALY and not places[found[0]].bases:
        raise entries[found[0]].fault("Italy's capital needs a naval base, for gifts")


def _check_reach(places: list[Place], entries: list[Entry], flaws: Flaws) -> None:
    """Blames what lies outside the largest connected group."""
    passable = (n for n, place in enumerate(places) if place.kind != "impassable")
    groups = sorted(connected_groups(passable, [place.neighbours for place in places]), key=len)
    for lost, *_ in groups[:-1]:
        far = places[groups[-1][0]].name
        cause = f"{places[lost].name} cannot be reached from {far} by any borders or links"
        flaws.fault(cause, entries[lost].place, entries[lost].at)


def _canal(link: Link, line: Entry, places: list[Place], numbers: Mapping[str, int]) -> Canal:
    """`needs` is written like "Kiel; Denmark, Sweden"."""
    keys = tuple(
        tuple(number_of(name.strip(), numbers, line) for name in group.split(","))
        for group in line.text("needs").split(";")
    )
    if any(places[end].kind != "sea" for end in link.ends):
        raise line.fault("a link with the property needs must join two sea zones")
    for place in (places[number] for group in keys for number in group):
        if place.kind != "land":
            raise line.fault(f"it needs {place.name}, which nobody can hold")
    return Canal(link.name, link.ends, keys)
