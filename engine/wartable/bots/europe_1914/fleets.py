"""Warships: they strike where they are the stronger, and otherwise guard cargo or lie safe."""

from wartable.bots.europe_1914.force import fleet_strength
from wartable.bots.europe_1914.marches import Option, first_legal
from wartable.bots.europe_1914.shipping import harbours, mine_risk
from wartable.bots.europe_1914.staff import Staff
from wartable.bots.europe_1914.survey import zones_within
from wartable.rules.europe_1914 import bases, italy, routes, sailing
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import CENTRAL, USA
from wartable.rules.europe_1914.units import (
    CONVOYS,
    SUBMARINES,
    SURFACE,
    TROOPS,
    WARSHIPS,
    Army,
    Unit,
    has,
    number,
    only,
    together,
)

CARGO = CONVOYS | TROOPS
_EDGE = 1.3
_FARTHEST = 12
_SWEEP = 6
"""The zones within which a fleet hunts a weaker one."""
_CRUISERS: frozenset[Unit] = frozenset(("cruiser",))


def _squadrons(staff: Staff) -> list[tuple[int, Army]]:
    war = staff.war
    fresh = sorted(war.position.turn.fresh.items())
    return [(zone, only(army, WARSHIPS)) for zone, army in fresh if has(army, WARSHIPS)]


def strike(staff: Staff) -> Move | None:
    war, squadrons = staff.war, _squadrons(staff)
    best: tuple[float, Move | None] = (1, None)
    # While gifts need an escort, the fleet has no other business.
    rome = italy.harbour(war)
    zones = (rome,) if war.position.turn.gifts and rome in staff.sea_threats else war.world.seas
    for zone in zones if squadrons else ():
        if not war.position.forces[zone]:
            continue
        theirs = war.foe_army(zone, staff.power)
        # Submarines by themselves only submerge.
        if SUBMARINES.issuperset(theirs):
            continue
        moves = [
            move
            for origin, fleet in squadrons
            if origin != zone and (move := _approach(staff, origin, fleet, zone))
        ]
        if not moves:
            continue
        there = only(war.army(zone, staff.power), WARSHIPS)
        if fleet_strength(war, there) > 2 * fleet_strength(war, theirs):
            continue
        moves.sort(key=lambda move: -war.worth(dict(move.units)))
        fleet = together([there, *(dict(move.units) for move in moves)])
        mined = sum(mine_risk(war, move.path) * war.worth(dict(move.units)) for move in moves)
        ours = fleet_strength(war, fleet) * (1 - mined / war.worth(fleet))
        enemy = fleet_strength(war, theirs)
        if there and enemy and any(move.at == zone for move in war.position.turn.moves):
            if ours > enemy:
                return moves[0]
            continue
        if ours < _EDGE * enemy or ours <= 0:
            continue
        kept = (1 - (enemy / ours) ** 2) ** 0.5
        gain = war.worth(theirs) - mined - war.worth(fleet) * (1 - kept)
        if has(fleet, SURFACE) and _reprisal(staff, zone) > ours * kept * _EDGE:
            gain -= war.worth(fleet) * kept / 2
        if gain > best[0]:
            best = gain, moves[0]
    return best[1]


def _reprisal(staff: Staff, zone: int) -> float:
    """The strongest other fleet within reach."""
    near = zones_within(staff.war, (zone,), 2)
    fleets = [fleet for lying, _, fleet in staff.foe_fleets if lying != zone and lying in near]
    return max((fleet_strength(staff.war, fleet) for fleet in fleets), default=0)


def _approach(staff: Staff, origin: int, fleet: Army, zone: int) -> Move | None:
    """As much of a squadron as can get there, by the safest way."""
    war = staff.war
    for ships in (fleet, only(fleet, _CRUISERS), only(fleet, SUBMARINES)):
        paths = routes.candidates(war, origin, ships, "sea") if ships else []
        for path in sorted((p for p in paths if p[-1] == zone), key=lambda p: mine_risk(war, p)):
            if move := staff.legal("sea", path, ships):
                return move
    return None


def station(staff: Staff) -> Move | None:
    war = staff.war
    for origin, fleet in _squadrons(staff):
        if war.is_sea(origin) and _has_work(staff, origin):
            continue
        posts = zones_within(war, _posts(staff, origin, fleet), _FARTHEST)
        staying = _berth(staff, origin, fleet, posts, 0) if war.is_sea(origin) else -9
        options: list[Option] = []
        merits: dict[int, float] = {}
        for path in routes.candidates(war, origin, fleet, "sea"):
            if war.is_sea(end := path[-1]) and not war.is_hostile(end, staff.power):
                if end not in merits:
                    merits[end] = _berth(staff, end, fleet, posts, fleet_strength(war, fleet))
                gain = merits[end] - staying - 0.4 - mine_risk(war, path) * 20 - 0.01 * len(path)
                options.append((gain, path, fleet))
        if move := first_legal(staff, "sea", options):
            return move
    return None


def _has_work(staff: Staff, zone: int) -> bool:
    """Whether the ships there will attack where they lie."""
    war = staff.war
    theirs = war.foe_army(zone, staff.power)
    ours = fleet_strength(war, war.army(zone, staff.power))
    return not SUBMARINES.issuperset(theirs) and ours > fleet_strength(war, theirs)


def _posts(staff: Staff, origin: int, fleet: Army) -> list[int]:
    """Where a squadron is of use."""
    war, side, reach = staff.war, staff.war.side, sailing.sea_range(staff.war, fleet)
    near = zones_within(war, (origin,) if war.is_sea(origin) else (), _SWEEP)
    rome = italy.harbour(war)
    if war.position.turn.gifts and rome in staff.sea_threats and near.get(rome, _SWEEP) <= reach:
        return [rome]
    if "damaged_battleship" in fleet and (docks := harbours(war, staff.power)):
        return docks
    if SUBMARINES.issuperset(fleet):
        return _hunting_grounds(staff)
    escorts = [
        zone
        for zone in staff.sea_threats
        if near.get(zone, _SWEEP) <= reach and number(war.side_army(zone, side), CARGO) > 1
    ]
    strength = fleet_strength(war, fleet)
    raiders = [
        zone
        for zone, _, ships in staff.foe_fleets
        if zone in near
        and has(ships, SURFACE)
        and not bases.is_mined(war, zone, staff.power)
        and strength > _EDGE * fleet_strength(war, war.foe_army(zone, staff.power))
    ]
    home = [zone for friend in war.members(side) for zone in harbours(war, friend)]
    return escorts or raiders or home + [rome] * (origin == rome and italy.is_neutral(war))


def _hunting_grounds(staff: Staff) -> list[int]:
    """Where convoys sail, outside the enemy's mines."""
    war = staff.war
    mined = [zone for zone in war.kit.ports if bases.is_mined(war, zone, staff.power)]
    busiest = [zone for zone in mined if len(war.places[zone].seas) > 3] or mined
    zones = [near for zone in busiest for near in war.places[zone].seas if near not in mined]
    if war.is_neutral_usa(USA) and war.side == CENTRAL:
        zones += bases.yards(war, USA)
    return zones


def _berth(staff: Staff, zone: int, fleet: Army, posts: dict[int, int], added: float) -> float:
    war = staff.war
    merit = -float(posts.get(zone, _FARTHEST))
    if SUBMARINES.issuperset(fleet):
        return merit
    mines = any(bases.serves(war, friend, zone) for friend in war.members(war.side))
    threat, guard = staff.sea_threats.get(zone, 0) * (0.85 if mines else 1), staff.escort(zone)
    if threat > (guard + added) * _EDGE:
        return merit - 3 - min(3, threat / (guard + added))
    return merit
