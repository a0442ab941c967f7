"""What is impossible about a position, between orders."""

from collections.abc import Iterator

from wartable.rules.europe_1914 import tracks
from wartable.rules.europe_1914.position import SIDES, Stage
from wartable.rules.europe_1914.units import CONVOYS, TROOPS, WARSHIPS, has, number, within
from wartable.rules.europe_1914.war import War, holds_land
from wartable.rules.europe_1914.world import POWERS


def problems(war: War) -> Iterator[str]:
    yield from _books(war)
    for space, host in enumerate(war.position.forces):
        if host:
            yield from _space(war, space)
    for space, army in war.position.turn.fresh.items():
        if within(army, war.army(space, war.power)) != army:
            yield f"more units can move from {war.name(space)} than are there"
    for track, value in enumerate(war.position.tracks):
        if tracks.after(war, track, 0) != value:
            yield f"a political track stands at {value}, beyond its end"


def _books(war: War) -> Iterator[str]:
    units = [0] * len(POWERS)
    for host in war.position.forces:
        for power, army in host.items():
            units[power] += number(army)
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


def _space(war: War, space: int) -> Iterator[str]:
    position, place = war.position, war.places[space]
    owner = position.owners[space]
    for power, army in position.forces[space].items():
        whose = f"{POWERS[power]} in {place.name}"
        if not army or min(army.values()) < 1:
            yield f"{whose} has an empty or negative stack"
        if place.kind == "sea":
            by_zone = war.options.transport == "zone"
            if by_zone and number(army, TROOPS) > position.books[power].transport:
                yield f"{whose} has more troops at sea than its transport capacity"
        elif owner is None:
            yield f"{whose} stands on land that is not at war"
        elif has(army, CONVOYS) or (has(army, WARSHIPS) and not place.bases + place.planned_bases):
            yield f"{whose} has ships on land, outside a port"
    if owner is None or (side := position.sides[owner]) is None or position.stage is Stage.MOVE:
        return
    held = [any(map(holds_land, war.host(space, each).values())) for each in SIDES]
    if held[1 - side] and not held[side]:
        yield f"{place.name} is held by the enemy alone, and has not changed hands"
