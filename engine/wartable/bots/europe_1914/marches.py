"""Moves behind the line, by rail, on foot and by air: to the front, or out of harm's way."""

from wartable.bots.europe_1914.force import detachment, less
from wartable.bots.europe_1914.staff import PULL, Staff
from wartable.rules.europe_1914 import movement, routes
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.units import GUNS, SOLDIERS, Army, has, number

_WORTHWHILE = 0.3
_ESCAPE = 1.5
"""Leaving a battle gives the enemy the initiative, so it must save this many IPC more."""

Option = tuple[float, Path, Army]


def first_legal(staff: Staff, way: Way, options: list[Option]) -> Move | None:
    """The one that gains most, if it is worth an order."""
    for gain, path, army in sorted(options, key=lambda option: -option[0]):
        if gain < _WORTHWHILE:
            break
        if move := staff.legal(way, path, army):
            return move
    return None


def by_rail(staff: Staff) -> Move | None:
    """Trains go where feet would take two turns or more."""
    war, options = staff.war, list[Option]()
    if not (room := movement.rail_room(war)):
        return None
    for origin, army in staff.reserves.items():
        paths = [path for path in routes.candidates(war, origin, army, "rail") if len(path) > 2]
        if not paths or not (parties := staff.parties(origin)):
            continue
        party = detachment(parties[-1], room)
        leaving, size = staff.leaving(origin, party), number(party)
        for path in paths:
            end = path[-1]
            if end not in staff.open or (end in staff.hostile and end not in staff.own):
                continue
            saving = staff.saving(origin, end) - PULL * 1.2
            if saving > 0 or staff.threat(end) > staff.defence(end):
                gain = leaving + staff.arriving(end, party) + staff.homeward(origin, end, party)
                options.append((gain + size * saving, path, party))
    return first_legal(staff, "rail", options)


def on_foot(staff: Staff) -> Move | None:
    """An outnumbered army decides last, when it knows what help has come."""

    def urgency(land: int) -> tuple[bool, int]:
        return staff.threat(land) > staff.defence(land), -number(staff.reserves[land])

    for origin in sorted(staff.reserves, key=urgency):
        ends = [
            land
            for land in staff.war.places[origin].lands
            if land in staff.open
            and land not in staff.hostile
            and (origin, land) not in staff.trodden
        ]
        options: list[Option] = []
        for party in staff.parties(origin) if ends else ():
            leaving = staff.leaving(origin, party) - _ESCAPE * (origin in staff.hostile)
            # Colonial troops who wait for a ship do not wander from port to port.
            if origin in staff.bearings.by_sea and staff.war.places[origin].status == "colonial":
                leaving -= PULL * number(party)
            for end in ends:
                gain = staff.arriving(end, party) + number(party) * staff.saving(origin, end)
                gain += staff.homeward(origin, end, party)
                options.append((leaving + gain, (origin, end), party))
        if move := first_legal(staff, "march", options):
            return move
    return None


def by_air(staff: Staff) -> Move | None:
    """Fighters join the guns that are nearest to a battle."""
    war = staff.war
    for origin, fresh in sorted(war.position.turn.fresh.items()):
        if "fighter" not in fresh or war.is_sea(origin):
            continue
        flight: Army = {"fighter": fresh["fighter"]}
        staying = _airfield(staff, origin, flight, less(war.army(origin, staff.power), flight))
        options: list[Option] = []
        for path in routes.candidates(war, origin, flight, "air"):
            if (end := path[-1]) in staff.open and (end in staff.own or end not in staff.hostile):
                merit = _airfield(staff, end, flight, war.army(end, staff.power))
                options.append((merit - staying - 0.6, path, flight))
        if move := first_legal(staff, "air", options):
            return move
    return None


def _airfield(staff: Staff, land: int, flight: Army, army: Army) -> float:
    threat, merit = staff.threat(land), -min(30.0, staff.bearings[land])
    guarded = has(army, SOLDIERS) or land in staff.allies
    if land not in staff.open or (threat and (not guarded or threat > 2 * staff.defence(land))):
        return merit - 20
    rivals = staff.war.foe_army(land, staff.power).get("fighter", 0)
    planes = army.get("fighter", 0)
    if planes + flight["fighter"] < rivals:
        return merit - 5
    use = 0.7 if land in staff.foes else 0.4 if threat else 0.1
    return merit + number(army, GUNS) * use * (1 if planes <= rivals else 0.3)
