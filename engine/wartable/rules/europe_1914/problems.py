"""What is impossible about a position, between orders. Opening a save asks this of every line."""

from collections.abc import Iterator

from wartable.rules.europe_1914 import tracks
from wartable.rules.europe_1914.position import SIDES, Stage
from wartable.rules.europe_1914.units import CONVOYS, SHIPS, TROOPS, has, number
from wartable.rules.europe_1914.war import War, holds_land
from wartable.rules.europe_1914.world import POWERS


def problems(war: War) -> Iterator[str]:
    units = [0] * len(POWERS)
    yield from _board(war, units)
    yield from _books(war, units)
    for space, army in war.position.turn.fresh.items():
        for unit, count in army.items():
            if not 0 < count <= war.army(space, war.power).get(unit, 0):
                yield f"more units can move from {war.name(space)} than are there"
    for track, value in enumerate(war.position.tracks):
        if tracks.after(war, track, 0) != value:
            yield f"a political track stands at {value}, beyond its end"


def _board(war: War, units: list[int]) -> Iterator[str]:
    """It counts each power's `units` on the way."""
    position, zones = war.position, war.kit.zones
    for space, (host, owner) in enumerate(zip(position.forces, position.owners, strict=True)):
        if not host:
            continue
        for power, army in host.items():
            for count in army.values() or (0,):
                units[power] += count
                if count < 1:
                    yield f"{_whose(war, power, space)} has an empty or negative stack"
            if space in zones:
                if not SHIPS.issuperset(army) and _is_overloaded(war, power, space):
                    yield f"{_whose(war, power, space)} is over its transport capacity"
            elif owner is None:
                yield f"{_whose(war, power, space)} stands on land that is not at war"
            elif not TROOPS.issuperset(army) and _is_beached(war, power, space):
                yield f"{_whose(war, power, space)} has ships on land, outside a port"
        if owner is not None and owner not in host and _is_overrun(war, owner, space):
            yield f"{war.name(space)} is held by the enemy alone, and has not changed hands"


def _whose(war: War, power: int, space: int) -> str:
    return f"{POWERS[power]} in {war.name(space)}"


def _is_overloaded(war: War, power: int, zone: int) -> bool:
    troops = number(war.army(zone, power), TROOPS)
    return war.options.transport == "zone" and troops > war.position.books[power].transport


def _is_beached(war: War, power: int, land: int) -> bool:
    place = war.places[land]
    return has(war.army(land, power), CONVOYS) or not place.bases + place.planned_bases


def _is_overrun(war: War, owner: int, land: int) -> bool:
    """Land that is abandoned changes hands only when movement ends."""
    side = war.position.sides[owner]
    if side is None or war.position.stage is Stage.MOVE:
        return False
    held = [any(map(holds_land, war.host(land, each).values())) for each in SIDES]
    return held[1 - side] and not held[side]


def _books(war: War, units: list[int]) -> Iterator[str]:
    for power, books in enumerate(war.position.books):
        name = POWERS[power]
        if books.treasury < 0:
            yield f"{name} has a negative treasury"
        if books.treasury != (due := war.kit.powers[power].treasury + books.received - books.paid):
            yield f"{name} has {books.treasury} IPC, and its books say {due}"
        if units[power] != books.raised - books.lost:
            yield f"{name} has {units[power]} units, and its books say {books.raised - books.lost}"
        if not 0 <= books.credits <= books.rail:
            yield f"{name} has {books.credits} rail credits with a capacity of {books.rail}"
