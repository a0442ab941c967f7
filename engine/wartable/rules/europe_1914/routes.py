"""The moves that are open to some units. What lights up and what bots consider come from here."""

from collections.abc import Callable, Iterable, Iterator

from wartable.rules.europe_1914 import movement, sailing
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.units import (
    FIGHTERS,
    SHIPS,
    SOLDIERS,
    TROOPS,
    WARSHIPS,
    Army,
    counts,
    has,
    number,
    only,
)
from wartable.rules.europe_1914.war import War


def shortest_paths(
    origin: int, steps: int, onward: Callable[[int], Iterable[int]], is_open: Callable[[int], bool]
) -> list[Path]:
    """One to each space within so many steps, through those that are open."""
    paths: list[Path] = [(origin,)]
    seen = {origin}
    for path in paths:
        if len(path) <= steps and (len(path) == 1 or is_open(path[-1])):
            for space in onward(path[-1]):
                if space not in seen:
                    seen.add(space)
                    paths.append((*path, space))
    return paths[1:]


def _overland(war: War, origin: int, steps: int, is_open: Callable[[int], bool]) -> list[Path]:
    return shortest_paths(origin, steps, lambda land: war.places[land].lands, is_open)


def _flights(war: War, origin: int) -> list[Path]:
    paths = shortest_paths(
        origin,
        war.types["fighter"].move,
        lambda space: war.places[space].neighbours,
        lambda space: not movement.is_neutral_land(war, space),
    )
    return [path for path in paths if not war.is_sea(path[-1])]


def _voyages(war: War, origin: int, army: Army) -> list[Path]:
    """Every path, since the shortest may not be the safest. They depend on the map alone."""
    key = origin, sailing.sea_range(war, army), TROOPS.issuperset(army), WARSHIPS.issuperset(army)
    if (paths := war.kit.voyages.get(key)) is None:
        paths = war.kit.voyages[key] = _charted(war, *key)
    return list(paths)


def _charted(war: War, origin: int, reach: int, troops: bool, warships: bool) -> list[Path]:
    places, afloat = war.places, war.is_sea(origin)
    paths: list[Path] = [(origin,)] if afloat else [(origin, zone) for zone in places[origin].seas]
    if not afloat and not troops:
        return paths
    longest = reach + (1 if afloat else 2)
    for path in paths:
        if len(path) < longest:
            paths += [(*path, onto) for onto in places[path[-1]].seas if onto not in path]
    if troops:
        paths += [(*p, land) for p in paths for land in places[p[-1]].lands if land != origin]
    elif warships:
        paths += [(origin, land) for land in war.ports.get(origin, ())]
    return paths[1:] if afloat else paths


def candidates(war: War, origin: int, army: Army, way: Way) -> list[Path]:
    """A legal path to every space that `army` can reach is among these. Not all are legal."""
    if way == "sea":
        return _voyages(war, origin, army)
    if way == "air":
        return _flights(war, origin)
    if way == "rail":
        if not movement.is_open_line(war, origin):
            return []
        steps = war.options.rail_range
        return _overland(war, origin, steps, lambda land: movement.is_open_line(war, land))
    if (steps := movement.march_range(war, army)) == 1:
        return [(origin, land) for land in war.places[origin].lands]
    return _overland(war, origin, steps, lambda land: war.is_friendly(land, war.side))


def parties(war: War, origin: int, army: Army) -> list[tuple[Way, Army]]:
    """Each way to leave a space, with the part of an army that could take it."""
    found: list[tuple[Way, Army]]
    if len(army) == 1 and origin in war.zones:
        return [("sea", army)]
    troops, warships = only(army, TROOPS), only(army, WARSHIPS)
    if origin in war.zones:
        found = [("sea", army), *(("sea", part) for part in (troops, warships) if part != army)]
    else:
        found = [
            ("march", troops if has(army, SOLDIERS) else {}),
            ("rail", only(army, SOLDIERS) if movement.rail_room(war) else {}),
            ("air", only(army, FIGHTERS)),
            ("sea", troops if war.books.transport and war.places[origin].seas else {}),
            ("sea", warships),
        ]
    return [party for party in found if party[1]]


def fitted(war: War, way: Way, path: Path, army: Army) -> Army:
    """As much of an army as rail credits or transport capacity allow, the dearest first."""
    if way not in ("rail", "sea") or TROOPS.isdisjoint(army):
        return army
    room = movement.rail_room(war) if way == "rail" else sailing.berths(war, path)
    if number(army, TROOPS) <= room:
        return army
    going = only(army, SHIPS)
    if room <= 0:
        return going
    # Fighters cannot land alone, so they board last.
    for unit, count in sorted(
        counts(only(army, TROOPS)), key=lambda c: -war.types[c[0]].cost * (c[0] in SOLDIERS)
    ):
        if room > 0:
            going[unit] = min(count, room)
            room -= count
    return going


def moves(
    war: War,
    origin: int,
    army: Army,
    ways: tuple[Way, ...] = (),
    declared: bool = False,
    to: int | None = None,
) -> Iterator[Move]:
    """Legal moves for as much of an army as can make each. A space may be reached by several."""
    for way, party in parties(war, origin, army):
        if ways and way not in ways:
            continue
        for path in candidates(war, origin, party, way):
            if to in (None, path[-1]) and (going := fitted(war, way, path, party)):
                declaring = declared and movement.needs_declaring(war, path[-1])
                move = Move(way, path, counts(going), declaring)
                if not movement.move_bar(war, move):
                    yield move


def hazards(war: War, move: Move) -> list[int]:
    """The zones on its way with mines, and those with submarines that could raid it."""
    if move.way != "sea":
        return []
    return sailing.minefields(war, move.path) + sailing.ambushes(war, move.path, dict(move.units))


def best_moves(
    war: War,
    origin: int,
    army: Army,
    ways: tuple[Way, ...] = (),
    declared: bool = False,
    to: int | None = None,
) -> dict[int, Move]:
    """By destination, the move that takes the most units; then the safest, and the plainest."""

    def drawbacks(move: Move) -> tuple[int, bool, int, bool]:
        going, dangers = number(dict(move.units)), len(hazards(war, move))
        return -going, move.way != "march", dangers, move.way == "sea"

    best: dict[int, Move] = {}
    for move in moves(war, origin, army, ways, declared, to):
        end = move.path[-1]
        if end not in best or drawbacks(move) < drawbacks(best[end]):
            best[end] = move
    return best


def can_leave(war: War, origin: int, army: Army) -> bool:
    """Whether any one unit of an army has a legal move."""
    return any(next(moves(war, origin, {unit: 1}, declared=True), None) for unit in army)
