"""Moves: what bars them, and what follows when they end on land."""

from collections.abc import Callable
from itertools import pairwise

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.wording import capitalised, counted
from wartable.rules.europe_1914 import control, italy, minors, sailing, tracks
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import (
    ALLIES,
    AUSTRIA,
    CENTRAL,
    ITALY,
    RUSSIA,
    Fixed,
    Moved,
    Way,
)
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.units import (
    FIGHTERS,
    GROUND,
    INFANTRY,
    MEXICAN,
    SHIPS,
    SOLDIERS,
    TROOPS,
    Army,
    change,
    has,
    number,
    shares,
)
from wartable.rules.europe_1914.war import Bar, War, enforce, holds_land
from wartable.rules.europe_1914.words import named, so_many
from wartable.rules.europe_1914.world import POWERS

_CLAUSES: dict[Way, str] = {"march": "GW-43", "air": "GW-43", "rail": "GW-15", "sea": "GW-16"}


def is_neutral_land(war: War, space: int) -> bool:
    """Of an unmobilised minor, or of a power that is not at war."""
    owner = war.position.owners[space]
    return not war.is_sea(space) if owner is None else war.position.sides[owner] is None


def needs_declaring(war: War, land: int) -> bool:
    """Whether entering would be an attack on a friend."""
    if minors.is_asleep(war, land):
        return minors.leans_to(war, land) == war.side
    return war.is_neutral_usa(war.position.owners[land]) and war.side == ALLIES


def entry_bar(war: War, land: int, army: Army, declared: bool) -> Bar | None:
    position, name = war.position, war.places[land].name
    armistice = position.revolution and position.owners[land] == RUSSIA
    if armistice and not (war.side == CENTRAL and land in position.shared):
        return f"Since the armistice no army may enter {name}.", "GW-50"
    if not declared and needs_declaring(war, land):
        clause = "GW-21" if minors.is_asleep(war, land) else "GW-40"
        return f"{name} is not yet at war. To enter it you must declare an attack on it.", clause
    escorted = not GROUND.isdisjoint(army) or has(war.army(land, war.power), GROUND)
    if not escorted and not war.is_friendly(land, war.side):
        reason = f"Fighters end in friendly land or with their own ground units; {name} is neither."
        return reason, "GW-20"
    return None


def _overland_bar(war: War, path: Path, most: int, clause: str) -> Bar | None:
    for land, onto in pairwise(path):
        if land in war.zones or onto not in war.places[land].lands:
            return f"There is no way by land from {war.name(land)} to {war.name(onto)}.", clause
    if len(path) - 1 > most:
        return (
            f"They can go {counted(most, 'territory', 'territories')}, not {len(path) - 1}.",
            clause,
        )
    return None


def march_range(war: War, army: Army) -> int:
    return min([war.types[unit].move for unit in army])


def _march_bar(war: War, path: Path, army: Army) -> Bar | None:
    if has(army, SHIPS):
        return "Ships cannot go inland.", "GW-17"
    if bar := _overland_bar(war, path, march_range(war, army), "GW-43"):
        return bar
    for land in path[1:-1]:
        if not war.is_friendly(land, war.side):
            return f"A march stops in {war.name(land)}, which is not friendly.", "GW-43"
    turn, onto = war.position.turn, path[1]
    if has(army, SOLDIERS) and war.is_contested(path[0]):
        engaged = onto in turn.fronts and onto in turn.fresh
        if war.controller(onto) != war.power and not engaged:
            return (
                f"{war.name(path[0])} is contested, so units leave it only for their own power's "
                "land, or contested land in which it began the turn with units.",
                "GW-43",
            )
    return None


def _flight_bar(war: War, path: Path, army: Army) -> Bar | None:
    if not FIGHTERS.issuperset(army):
        return "Only fighters fly.", "GW-43"
    if war.is_sea(path[0]) or war.is_sea(path[-1]):
        return "Fighters take off from land, and come down on land.", "GW-43"
    if len(path) - 1 > (most := war.types["fighter"].move):
        return f"Fighters fly {counted(most, 'space')}, not {len(path) - 1}.", "GW-43"
    for space, onto in pairwise(path):
        if onto not in war.places[space].neighbours:
            return f"{war.name(space)} does not touch {war.name(onto)}.", "GW-43"
    for space in path[1:-1]:
        if is_neutral_land(war, space):
            return f"Fighters cannot fly over {war.name(space)}, which is not at war.", "GW-43"
    return None


def is_open_line(war: War, land: int) -> bool:
    return war.places[land].rail and war.is_friendly(land, war.side)


def rail_limit(war: War, capacity: int) -> int:
    """How many units so much capacity, or so many credits, can send in a turn."""
    return min(1, capacity) if war.options.rail_units == "one" else capacity


def rail_room(war: War) -> int:
    """How many more units can go by rail in this turn."""
    if war.options.rail_units == "one" and any(m.way == "rail" for m in war.position.turn.moves):
        return 0
    return rail_limit(war, war.books.credits)


def _rail_bar(war: War, path: Path, army: Army) -> Bar | None:
    if not SOLDIERS.issuperset(army):
        return "Only infantry, artillery and tanks go by rail.", "GW-15"
    if bar := _overland_bar(war, path, war.options.rail_range, "GW-15"):
        return bar
    for land in path if war.options.rail_end == "held" else path[:-1]:
        if not war.places[land].rail:
            return f"{war.name(land)} is not rail land.", "GW-15"
        railhead = land == path[-1] and war.is_contested(land) and war.army(land, war.power)
        if not railhead and not war.is_friendly(land, war.side):
            return f"Trains run through friendly land, which {war.name(land)} is not.", "GW-15"
    if (riders := number(army)) > war.books.credits:
        left = f"{named(war.power)} has {war.books.credits} left"
        return f"That takes {counted(riders, 'rail credit')}, and {left}.", "GW-15"
    if riders > (room := rail_room(war)):
        why = f"not {riders}" if room else f"and {named(war.power)} has sent it"
        return f"In this game only one unit a turn goes by rail, {why}.", "GW-15"
    return None


_WAYS: dict[Way, Callable[[War, Path, Army], Bar | None]] = {
    "march": _march_bar,
    "air": _flight_bar,
    "rail": _rail_bar,
    "sea": sailing.voyage_bar,
}


def garrison_bar(war: War, origin: int, army: Army) -> Bar | None:
    if origin in war.position.shared and war.side == CENTRAL and has(army, INFANTRY):
        garrison = war.side_army(origin, CENTRAL)
        if number(garrison, INFANTRY) == number(army, INFANTRY):
            return f"One infantry must stay in {war.name(origin)}, which is shared.", "GW-50"
    return None


def first_target(war: War) -> int | None:
    """What Austria-Hungary still has to attack in its first turn."""
    if war.position.round > 1 or war.power != AUSTRIA:
        return None
    target = war.numbers[war.tables.combat.first_target]
    return target if minors.is_asleep(war, target) and _poised(war, target) else None


def _poised(war: War, target: int) -> int:
    fresh = war.position.turn.fresh
    lands = [land for land in war.places[target].lands if not war.is_contested(land)]
    return sum(number(fresh.get(land, {}), SOLDIERS) for land in lands)


def _opening_bar(war: War, path: Path, army: Army) -> Bar | None:
    target = first_target(war)
    if target is None or path[-1] == target or path[0] not in war.places[target].lands:
        return None
    if number(army, SOLDIERS) >= _poised(war, target):
        return f"That would leave nothing with which to attack {war.name(target)}.", "GW-49"
    return None


def end_bar(war: War) -> Bar | None:
    if (target := first_target(war)) is not None:
        return f"Austria-Hungary must attack {war.name(target)} in its first turn.", "GW-49"
    return None


def _supply_bar(war: War, order: Move, army: Army) -> Bar | None:
    origin = order.path[0]
    if not army or len(army) < len(order.units):
        return "Name each kind of unit once, and at least one.", "GW-43"
    fresh = war.position.turn.fresh.get(origin, {})
    for unit, wanted in order.units:
        if unit in MEXICAN:
            return "Mexican units do not leave the United States.", "GW-42"
        able = fresh.get(unit, 0)
        if not 0 < wanted <= able:
            able_there = f"{so_many(unit, able)} in {war.name(origin)} that can still move"
            reason = f"{capitalised(named(war.power))} has {able_there}, not {wanted}."
            return reason, "GW-15" if order.way == "rail" else "GW-43"
    return None


def move_bar(war: War, order: Move) -> Bar | None:
    path = order.path
    if len(path) < 2 or len(war.passable.intersection(path)) < len(path):
        for space in path:
            if war.is_space(space) and space not in war.passable:
                return f"{war.name(space)} is impassable.", "GW-01"
        return "A route has two or more spaces of the map, and none of them twice.", "GW-43"
    army = dict(order.units)
    return (
        _supply_bar(war, order, army)
        or _WAYS[order.way](war, path, army)
        or (None if path[-1] in war.zones else entry_bar(war, path[-1], army, order.declared))
        or (garrison_bar(war, path[0], army) if war.position.shared else None)
        or (_opening_bar(war, path, army) if war.position.round == 1 else None)
    )


def check_move(war: War, prompt: Prompt, order: Move) -> None:
    enforce(move_bar(war, order))


def move(war: War, prompt: Prompt, order: Move) -> Steps[None]:
    turn, power, path = war.position.turn, war.position.power, order.path
    made = Moved(turn.next_move, order.way, path, dict(order.units))
    made.withdrew = order.way == "march" and war.is_contested(path[0])
    turn.next_move += 1
    for unit, number_moved in order.units:
        change(turn.fresh[path[0]], unit, -number_moved)
    if order.way == "rail":
        war.books.credits -= number(made.units)
    if order.way == "sea":
        turn.shipped += number(made.units, TROOPS)
        yield from sailing.sail(war, made)
        path = path[-2:]
    end = path[-1]
    if made.units and end not in war.zones:
        made.fixed = (yield from _provoke(war, end)) or made.fixed
        troops = order.way == "sea" and has(made.units, TROOPS)
        made.waiting = troops and war.is_hostile(path[0], power)
        if made.waiting:
            yield war.event(Kind.REMARK, "landing_waits", "GW-47", power, *path)
        else:
            yield from _arrive(war, made, path)
    turn.moves.append(made)


def _provoke(war: War, land: int) -> Steps[Fixed]:
    """What entering a neutral's land sets off."""
    owner, side = war.position.owners[land], war.side
    assert side is not None
    if owner is None:
        yield from minors.attacked(war, land)
        return "minor"
    if owner == ITALY and italy.is_neutral(war):
        yield from italy.join(war, 1 - side, attacked=True)
        return "politics"
    if war.is_neutral_usa(owner) and not war.host(land, side):
        by = war.tables.usa.attacked[side]
        yield from tracks.shift_usa(war, by, "attacked", POWERS[war.power])
        return "politics"
    return ""


def _arrive(war: War, made: Moved, path: Path) -> Steps[None]:
    power, land = war.power, path[-1]
    war.transfer(power, made.units, path[0], land)
    cause: str = made.way
    clause = _CLAUSES[made.way]
    if made.way == "sea":
        cause, clause = ("docked", "GW-17") if has(made.units, SHIPS) else ("landed", "GW-16")
    yield war.about(Kind.MOVED, cause, clause, power, path, shares({power: made.units}))
    owner = war.position.owners[land]
    if not war.are_enemies(power, owner) or any(map(holds_land, war.foes(land, power).values())):
        return
    made.took_from = owner
    if control.is_capital(war, land):
        made.fixed = made.fixed or "politics"
    yield from control.capture(war, land, power)
    if (yield from minors.review(war)):
        made.fixed = made.fixed or "minor"
