"""Troops and convoys at sea."""

from wartable.bots.europe_1914.bearings import EXPOSED
from wartable.bots.europe_1914.force import HIT, SOLDIER_IPC
from wartable.bots.europe_1914.marches import Option, first_legal
from wartable.bots.europe_1914.staff import PULL, Staff
from wartable.bots.europe_1914.strategy import steps_from
from wartable.bots.europe_1914.survey import zones_within
from wartable.rules.europe_1914 import bases, routes, sailing
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.units import GUNS, TROOPS, Army, number, only
from wartable.rules.europe_1914.war import War

_ANYWHERE = 99
_DETOUR = 1.5
"""The turns that may be lost by landing elsewhere, when the best zone is full."""


def mine_risk(war: War, path: Path) -> float:
    """The hits that each ship or troop may expect on the way."""
    return len(sailing.minefields(war, path)) * war.tables.combat.mines / HIT


def troops(staff: Staff) -> Move | None:
    war = staff.war
    if not war.books.transport:
        return None
    for origin, fresh in sorted(war.position.turn.fresh.items()):
        if war.is_sea(origin):
            army = only(fresh, TROOPS)
        elif origin in staff.reserves and origin in staff.bearings.by_sea:
            parties = staff.parties(origin)
            army = parties[-1] if parties else {}
            # A colony gathers its recruits, and does not send them one by one.
            if war.places[origin].status == "colonial" and number(army) < 2:
                continue
        else:
            continue
        if army and (move := first_legal(staff, "sea", _voyages(staff, origin, army))):
            return move
    return None


def _voyages(staff: Staff, origin: int, army: Army) -> list[Option]:
    war, bearings, options = staff.war, staff.bearings, []
    afloat = war.is_sea(origin)
    # Troops afloat are of no use and in danger, so almost any shore will do.
    unease = (1 + EXPOSED * staff.is_exposed(origin)) if afloat else 0
    walk = set() if afloat else bearings.by_sea.intersection(steps_from(staff, origin, 3))
    gains: dict[tuple[int, int], tuple[float, Army]] = {}
    for path in routes.candidates(war, origin, army, "sea"):
        end = path[-1]
        lands = not war.is_sea(end)
        if lands and (end not in staff.open or end in walk):
            continue
        if not lands and staff.is_exposed(end) and not (afloat and staff.is_exposed(origin)):
            continue
        # A voyage that will need another must be a real step on the way.
        if lands and end not in bearings.by_sea:
            slack = unease if afloat else _DETOUR - bearings.boarding
        else:
            slack = unease - 1.5 if afloat else -0.5 - bearings.boarding * (not lands)
        if bearings[end] >= bearings[origin] + slack:
            continue
        key = path[-2] if lands else end, end
        if key not in gains:
            party = routes.fitted(war, "sea", path, army)
            gains[key] = (_gain(staff, origin, end, party, unease) if party else 0), party
        gain, party = gains[key]
        if gain > 0 and not war.is_hostile(key[0], staff.power):
            drowned = mine_risk(war, path) * number(party) * SOLDIER_IPC * 2.5
            options.append((gain - drowned - 0.01 * len(path), path, party))
    return options


def _gain(staff: Staff, origin: int, end: int, party: Army, unease: float) -> float:
    war, size = staff.war, number(party)
    gain = size * (staff.saving(origin, end) + PULL * unease) + staff.homeward(origin, end, party)
    if not war.is_sea(origin):
        gain += staff.leaving(origin, party) + size * PULL * (origin not in staff.axis)
    if war.is_sea(end):
        return gain - size * PULL * (bool(unease) * 0.5 + EXPOSED * staff.is_exposed(end))
    if end in staff.foes and end not in war.position.turn.fronts:
        guns = number(war.foe_army(end, staff.power), GUNS)
        gain -= guns * war.tables.combat.coastal_fire / HIT * SOLDIER_IPC * 2
    if end in staff.hostile and not staff.is_held(end):
        gain -= size * PULL * 2  # A beachhead has no friends to fall back on.
    return gain + staff.arriving(end, party)


def harbours(war: War, power: int) -> list[int]:
    """The zones in which a power's convoys are absorbed."""
    return [zone for zone in sorted(war.kit.ports) if bases.serves(war, power, zone)]


def convoys(staff: Staff) -> Move | None:
    war = staff.war
    for origin, fresh in sorted(war.position.turn.fresh.items()):
        if "convoy" not in fresh or bases.serves(war, staff.power, origin):
            continue
        convoy: Army = {"convoy": fresh["convoy"]}
        steps = zones_within(war, harbours(war, staff.power), _ANYWHERE)
        if origin not in steps:
            continue
        staying = steps[origin] + 1.5 * staff.is_exposed(origin)
        options: list[Option] = []
        for path in routes.candidates(war, origin, convoy, "sea"):
            if (end := path[-1]) in steps:
                dangers = len(sailing.ambushes(war, path, convoy)) * 0.7 + mine_risk(war, path) * 4
                dangers += 1.5 * staff.is_exposed(end) + 3 * war.is_hostile(end, staff.power)
                left = steps[end] + dangers if steps[end] else dangers / 4 - 1
                options.append((staying - left, path, convoy))
        if move := first_legal(staff, "sea", options):
            return move
    return None
