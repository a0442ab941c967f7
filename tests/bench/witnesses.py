"""How the soak tells that a clause took effect in a game, when no event or roll names it.

A witness's docstring says what it looks for. One of `BEFORE_AN_ORDER` sees each order that is given
between orders, with the position before it; one of `AT_THE_END` sees the finished game's events.
"""

from itertools import permutations

from wartable.core.events import Kind
from wartable.core.findings import fact
from wartable.rules.battlefield import movement as bf_movement
from wartable.rules.battlefield import orders as bf
from wartable.rules.battlefield import respawning, routes
from wartable.rules.battlefield import shots as bf_shots
from wartable.rules.battlefield.kit import SOLDIER, VEHICLE, Ability
from wartable.rules.battlefield.position import ASSAULT, MOVEMENT, ON_MAP
from wartable.rules.europe_1914 import movement as gw_movement
from wartable.rules.europe_1914 import orders as gw
from wartable.rules.europe_1914 import sailing
from wartable.rules.hold_the_line import forces, layout, victory
from wartable.rules.rising_tide import orders as rt
from wartable.rules.rising_tide import shots as rt_shots
from wartable.rules.rising_tide import vips, water

GIVENS = {
    "BF-03": "the points for vehicles, which every force keeps to",
    "BF-04": "the units that no force has",
    "RT-01": "the island",
    "GW-01": "the board",
    "GW-02": "the starting units",
    "GW-05": "which land is regional, and which colonial",
    "MO-02": "the board",
}
"""Clauses that describe every game's board or forces: no play can reach or miss them."""

BEFORE_AN_ORDER, AT_THE_END = {}, {}

_SEQUELS = {
    "RT-13": lambda event: event.kind is Kind.MOVED and fact(event, "vips"),
    "RT-22": lambda event: event.kind is Kind.ATTACKED and fact(event, "cover") == rt_shots.HARD,
}
"""A failed roll to activate may stop these orders, so one of their events must bear them out."""


def is_borne_out(clause, events):
    return clause not in _SEQUELS or any(map(_SEQUELS[clause], events))


def _witness(table, clause):
    return lambda function: table.setdefault(clause, function)


def _cites(bar, clause):
    return bar is not None and bar[1] == clause


def _acts_in(battle, prompt, phase):
    return isinstance(prompt, bf.Act) and battle.position.phase is phase


@_witness(BEFORE_AN_ORDER, "BF-01")
def full_hand(battle, prompt, order):
    """a player with all his soldiers in play had to leave a free one in the pool"""
    return (
        _acts_in(battle, prompt, MOVEMENT)
        and respawning.free_soldiers(battle, prompt.seat)
        and not respawning.recruits(battle, prompt.seat)
    )


@_witness(BEFORE_AN_ORDER, "BF-08")
def spawn_beside_an_enemy(battle, prompt, order):
    """a soldier entered at his spawning point while an enemy stood on it"""
    team = battle.team_at(prompt.seat)
    return (
        isinstance(order, bf.Spawn)
        and order.hex == battle.position.spawns[team]
        and any(battle.team_of(unit) != team for unit in battle.at(order.hex))
    )


@_witness(BEFORE_AN_ORDER, "BF-11")
def move_at_once(battle, prompt, order):
    """a soldier moved in the phase in which he was first placed"""
    return (
        isinstance(order, bf.Move)
        and (battle.position.turn, battle.position.phase) == (1, MOVEMENT)
        and battle.profiles[battle.units[order.unit].type].kind is SOLDIER
    )


@_witness(BEFORE_AN_ORDER, "BF-32")
def no_commander_near(battle, prompt, order):
    """a unit could not move, for want of a commander"""
    return _acts_in(battle, prompt, MOVEMENT) and any(
        _cites(bf_movement.move_bar(battle, unit, prompt.seat), "BF-32")
        for unit in battle.soldiers_of(prompt.seat)
    )


@_witness(BEFORE_AN_ORDER, "BF-36")
def mechanized_dismount(battle, prompt, order):
    """a soldier left a vehicle that had attacked or moved, or was disrupted"""
    if not isinstance(order, bf.Dismount):
        return False
    vehicle = battle.outside(battle.units[order.unit])
    return vehicle.attacked_this_turn or vehicle.moved or vehicle.disrupted


@_witness(BEFORE_AN_ORDER, "BF-40")
def vanguard_move(battle, prompt, order):
    """a Vanguard moved beyond the reach of its own speed"""
    if not isinstance(order, bf.Move) or not order.path:
        return False
    unit = battle.units[order.unit]
    if not battle.has(unit, Ability.VANGUARD) or order.path[-1] == unit.hex:
        return False
    points, drives = bf_movement.points_left(battle, unit), battle.profiles[unit.type].kind
    return order.path[-1] not in routes.open_routes(
        battle.ground, unit.hex, points, drives is VEHICLE
    )


@_witness(AT_THE_END, "BF-41")
def unshared_commander(battle, events):
    """a commander added to one player's initiative, and not to a teammate's"""
    rolls = [event for event in events if event.cause in ("initiative", "initiative_led")]
    seats = len(battle.setup.seats)
    return any(
        battle.team_at(one.seat) == battle.team_at(other.seat)
        and fact(one, "bonus") > fact(other, "bonus")
        for first in range(0, len(rolls), seats)
        for one, other in permutations(rolls[first : first + seats], 2)
    )


@_witness(BEFORE_AN_ORDER, "BF-44")
def blocked_shot(battle, prompt, order):
    """terrain hid an enemy in range from a unit in its Assault phase"""
    if not _acts_in(battle, prompt, ASSAULT):
        return False
    team, on_map = battle.team_at(prompt.seat), [u for u in battle.units if u.where is ON_MAP]
    return any(
        _cites(bf_shots.reach_bar(battle, unit, enemy, unit.hex, enemy.hex), "BF-44")
        for unit in on_map
        if battle.player_of(unit) == prompt.seat
        for enemy in on_map
        if battle.team_of(enemy) != team
    )


@_witness(AT_THE_END, "RT-12")
def escorted_move(battle, events):
    """VIPs moved with an escort"""
    return any(event.kind is Kind.MOVED and fact(event, "vips") for event in events)


@_witness(BEFORE_AN_ORDER, "RT-13")
def vip_picked_up(battle, prompt, order):
    """a VIP who had no escort set off again when a unit came up"""
    if not isinstance(order, rt.Move) or not order.vips:
        return False
    escorts = [battle.on_table(unit) for unit in vips.escorts(battle)]
    return any(
        not any(vips.is_escorted(battle, battle.bases[track.model], each) for each in escorts)
        for track in order.vips
    )


@_witness(BEFORE_AN_ORDER, "RT-22")
def sheltered_swimmers(battle, prompt, order):
    """swimmers who were shot at had hard cover from a raft or a wreck"""
    if not isinstance(order, rt.Shoot):
        return False
    target = battle.units[order.target]
    sheltered = [water.is_sheltered(battle, figure) for figure in battle.on_table(target)]
    return sheltered and all(sheltered)


@_witness(AT_THE_END, "RT-26")
def walk_under_water(battle, events):
    """figures in power armour ended a move under water"""
    return any(
        event.kind is Kind.MOVED
        and fact(event, "swimmers")
        and water.is_powered(battle.units[event.pieces[0]])
        for event in events
    )


@_witness(BEFORE_AN_ORDER, "GW-03")
def across_the_split(war, prompt, order):
    """a move passed between the two halves of SZ 17"""
    return isinstance(order, gw.Move) and {"SZ 17.3", "SZ 17.6"} <= set(map(war.name, order.path))


@_witness(BEFORE_AN_ORDER, "GW-06")
def shut_straits(war, prompt, order):
    """ships that could still move lay at one end of the passage, and it was shut to them"""
    return isinstance(prompt, gw.Moving) and any(
        any(war.position.turn.fresh.get(zone, {}).values())
        and _cites(sailing.passage_bar(war, zone, onto), "GW-06")
        for zone, onto in war.canal_between
    )


@_witness(BEFORE_AN_ORDER, "GW-49")
def opening_attack(war, prompt, order):
    """Austria-Hungary, barred from ending its move, went into Serbia"""
    return (
        isinstance(order, gw.Move)
        and _cites(gw_movement.end_bar(war), "GW-49")
        and order.path[-1] == gw_movement.first_target(war)
    )


@_witness(AT_THE_END, "HL-09")
def warrior_taken(battle, events):
    """a company went without its warrior, because a teammate had him"""
    for side in (0, 1):
        rosters = {seat: battle.roster(seat) for seat in battle.seats(side)}
        for seat, roster in rosters.items():
            others = [each for teammate, each in rosters.items() if teammate != seat]
            if not roster.warrior and any(
                force.roster.warrior and forces.fitted(force, others) == roster
                for force in forces.ready_made(battle, seat)
            ):
                return True
    return False


@_witness(AT_THE_END, "HL-13")
def boundary_crossed(battle, events):
    """a team moved from one sector into another"""
    sectors = range(len(battle.position.sectors))
    for event in events:
        for track in event.tracks if event.kind is Kind.MOVED else ():
            start, end = (track.path[at][0] // layout.WIDTH for at in (0, -1))
            if start != end and start in sectors and end in sectors:
                return True
    return False


@_witness(AT_THE_END, "HL-17")
def dear_victory(battle, events):
    """a sector's winner scored less than the most, for his losses"""
    sectors = (victory.standing(battle, n) for n in range(len(battle.position.sectors)))
    most = battle.tables.mission.winner_points[0]
    return any(each.winner is not None and each.points[each.winner] < most for each in sectors)


@_witness(AT_THE_END, "HL-31")
def objective_held(battle, events):
    """attackers began a turn holding an objective"""
    return any(event.cause == "objective_held" for event in events)
