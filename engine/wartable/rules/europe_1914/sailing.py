"""Moves by sea: ships, ports, troops within transport capacity, canals and mines."""

from itertools import pairwise

from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import capitalised, counted
from wartable.rules.europe_1914 import bases, firing, losses, sea_battle
from wartable.rules.europe_1914.position import Moved
from wartable.rules.europe_1914.units import (
    SHIPS,
    SUBMARINES,
    TROOPS,
    WARSHIPS,
    Army,
    Host,
    Share,
    change,
    has,
    number,
    shares,
    within,
)
from wartable.rules.europe_1914.war import Bar, War
from wartable.rules.europe_1914.words import named

Path = tuple[int, ...]


def shut_canals(war: War) -> list[int]:
    return [
        number
        for number, canal in enumerate(war.world.canals)
        if not any(all(war.is_friendly(land, war.side) for land in key) for key in canal.keys)
    ]


def passage_bar(war: War, zone: int, onto: int) -> Bar | None:
    if onto not in war.places[zone].seas:
        return f"{war.name(zone)} does not touch {war.name(onto)}.", "GW-45"
    sealed = war.options.adriatic == "sealed"
    if sealed and {war.name(zone), war.name(onto)} == set(war.tables.seas.adriatic):
        return f"In this game {war.name(zone)} does not touch {war.name(onto)}.", "GW-03"
    canal = war.canal_between.get((zone, onto))
    if canal and war.world.canals.index(canal) in war.position.turn.shut:
        keys = war.canal_keys(canal)
        reason = f"The {canal.name} is open only to a side that began the turn holding {keys}."
        return reason, "GW-06" if len(canal.keys) > 1 else "GW-45"
    return None


def sea_range(war: War, army: Army) -> int:
    if len(army) == 1:
        (unit,) = army
        return war.sea_ranges[unit]
    return min(map(war.sea_ranges.__getitem__, army))


def zones_in(war: War, path: Path) -> Path:
    """A path without the land at its ends."""
    zones = war.zones
    return path[0 if path[0] in zones else 1 : None if path[-1] in zones else -1]


def load(war: War, zone: int) -> int:
    """The troops that count against capacity in a zone."""
    position = war.position
    troops = number(war.army(zone, position.power), TROOPS)
    for move in position.turn.moves:
        if move.path[-2] == zone and move.way == "sea" and move.at not in war.zones:
            troops += number(move.units, TROOPS)
    return troops


def berths(war: War, path: Path) -> int:
    """How many troops may take a path."""
    position = war.position
    capacity = position.books[position.power].transport
    if war.options.transport == "nation":
        return capacity - position.turn.shipped
    last = path[-1] if path[-1] in war.zones else path[-2]
    if last == path[0]:
        return number(war.army(last, position.power), TROOPS)
    return capacity - load(war, last)


def _capacity_bar(war: War, path: Path, troops: int) -> Bar | None:
    if troops <= (room := berths(war, path)):
        return None
    zone = war.name(zones_in(war, path)[-1])
    where = "a turn" if war.options.transport == "nation" else f"in {zone}"
    capacity = (
        f"{capitalised(named(war.power))} can carry {counted(war.books.transport, 'unit')} {where}"
    )
    return f"{capacity}, and has room for {max(room, 0)}, not {troops}.", "GW-16"


def _port_bar(war: War, path: Path, army: Army) -> Bar | None:
    if not WARSHIPS.issuperset(army):
        return "Only warships use a port, and they do so apart from troops.", "GW-17"
    if len(path) != 2:
        return "Entering or leaving a port is a ship's whole move.", "GW-17"
    if war.is_sea(path[0]):
        if not bases.is_own_port(war, war.power, path[1], path[0]):
            base = f"naval base in {war.name(path[1])} on {war.name(path[0])}"
            return f"{capitalised(named(war.power))} has no {base}.", "GW-17"
    elif path[1] not in war.places[path[0]].bases + war.places[path[0]].planned_bases:
        return f"The port of {war.name(path[0])} is not on {war.name(path[1])}.", "GW-17"
    return None


def voyage_bar(war: War, path: Path, army: Army) -> Bar | None:
    power, zones = war.position.power, zones_in(war, path)
    if not zones or not war.zones.issuperset(zones):
        if has(army, SHIPS):
            return "Ships cannot go inland.", "GW-17"
        return "A move by sea crosses sea zones, and touches land only at its ends.", "GW-16"
    embarks, lands = zones[0] != path[0], zones[-1] != path[-1]
    if embarks or lands:
        if not SHIPS.isdisjoint(army):
            return _port_bar(war, path, army)
        for coast, zone in ((path[0], zones[0]), (path[-1], zones[-1])):
            if coast != zone and zone not in war.places[coast].seas:
                return f"{war.name(coast)} has no coast on {war.name(zone)}.", "GW-16"
    if len(zones) - 1 > (most := sea_range(war, army)):
        clause = "GW-45" if has(army, SHIPS) else "GW-16"
        return f"They can sail {counted(most, 'zone')}, not {len(zones) - 1}.", clause
    if embarks and war.is_hostile(zones[0], power):
        return f"Troops cannot board in {war.name(zones[0])}: enemy warships are there.", "GW-45"
    for zone, onto in pairwise(zones):
        if bar := passage_bar(war, zone, onto):
            return bar
    if len(zones) > 2 and not SUBMARINES.issuperset(army):
        for zone in zones[1:-1]:
            if war.is_hostile(zone, power):
                return f"Enemy warships in {war.name(zone)} stop all but submarines.", "GW-45"
    last = zones[-1]
    if lands and war.is_hostile(last, power) and not has(war.army(last, power), WARSHIPS):
        return f"Enemy warships hold {war.name(last)}: send warships to clear it first.", "GW-47"
    return None if TROOPS.isdisjoint(army) else _capacity_bar(war, path, number(army, TROOPS))


def minefields(war: War, path: Path) -> list[int]:
    power = war.position.power
    return [zone for zone in zones_in(war, path)[1:] if bases.is_mined(war, zone, power)]


def ambushes(war: War, path: Path, army: Army) -> list[int]:
    """Where submarines could raid the convoys of an army."""
    return [zone for zone in path[1:] if sea_battle.stalkers(war, zone)] if "convoy" in army else []


def sail(war: War, move: Moved) -> Steps[None]:
    """As far as the last sea zone. `move` is left with those who got there, and how far it went."""
    power, path, turn = war.position.power, move.path, war.position.turn
    last = len(path) - (1 if path[-1] in war.zones else 2)
    mined, stalked = minefields(war, path), ambushes(war, path, move.units)
    start, raided = 0, False
    for index in range(1, last + 1):
        zone = path[index]
        if index < last and zone not in mined and zone not in stalked:
            continue
        leg, stacks = path[start : index + 1], shares({power: move.units})
        war.transfer(power, move.units, path[start], zone)
        yield war.about(Kind.MOVED, "sailed", _clause(move.units), power, leg, stacks)
        start = index
        if zone in mined:
            move.fixed = "mines"
            yield from _run_mines(war, zone, move.units)
        if zone in stalked and "convoy" in move.units and not raided:
            raided = yield from _run_gauntlet(war, zone, move)
        if not move.units:
            move.path = path[: index + 1]
            return
    if path[last] in stalked and path[last] not in turn.stalked:
        turn.stalked.append(path[last])


def _clause(army: Army) -> str:
    return "GW-45" if TROOPS.isdisjoint(army) else "GW-16"


def _run_mines(war: War, zone: int, army: Army) -> Steps[None]:
    """Each ship has a die of its own, so none takes two hits."""
    power, needs = war.power, war.tables.combat.mines
    host: Host = {power: army}
    shots = firing.shots_at(host, needs)
    fallen = yield from firing.throw(power, shots, "GW-45", "for hits by mines")
    struck: list[Share] = [
        (power, shot[1], hits)
        for shot, faces in zip(shots, fallen, strict=True)
        if (hits := firing.hits_in(faces, needs))
    ]
    hits = sum(share[2] for share in struck)
    yield war.event(Kind.REMARK, "mines", "GW-45", power, zone, n=hits, needs=needs)
    yield from losses.strike(war, zone, host, struck, "mined", "GW-45")


def _run_gauntlet(war: War, zone: int, move: Moved) -> Steps[bool]:
    """Ships that lay in the zone join the defence. Losses come from the newcomers first."""
    turn, before = war.position.turn, dict(war.army(zone, war.power))
    if not (yield from sea_battle.offer_raid(war, zone)):
        return False
    after, sound = war.army(zone, war.power), move.units.get("battleship", 0)
    for unit, had in before.items():
        change(move.units, unit, -min(move.units.get(unit, 0), max(0, had - after.get(unit, 0))))
    hurt = after.get("damaged_battleship", 0) - before.get("damaged_battleship", 0)
    change(
        move.units, "damaged_battleship", max(0, min(hurt, sound - move.units.get("battleship", 0)))
    )
    if zone in turn.fresh:
        stayed = {unit: n - move.units.get(unit, 0) for unit, n in after.items()}
        turn.fresh[zone] = within(turn.fresh[zone], {unit: n for unit, n in stayed.items() if n})
    for each in (move, *(other for other in turn.moves if other.at == zone)):
        each.fixed = "raid"
    return True
