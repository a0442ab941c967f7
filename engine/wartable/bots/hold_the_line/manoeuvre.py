"""The movement step: attackers close with fire and movement, and defenders keep the objectives."""

import math
from collections.abc import Iterator
from itertools import product

from wartable.bots.hold_the_line import goals, gunnery
from wartable.bots.hold_the_line.worth import is_holding, strength_at, whereabouts, worth
from wartable.core.orders import Order
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import (
    command,
    movement,
    planning,
    sequence,
    shots,
    transports,
    victory,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import GUN, INFANTRY, VEHICLE
from wartable.rules.hold_the_line.orders import DigIn, Dismount, Done, Move, SendToRear
from wartable.rules.hold_the_line.planning import Formation
from wartable.rules.hold_the_line.position import COMMAND, OBSERVER, PLATOON, Platoon, Stage, Where
from wartable.rules.hold_the_line.shots import Manner
from wartable.rules.minis.tracks import middle
from wartable.space.table.measures import bearing, between, step

_SWERVES = (0, 30, -30, 65, -65)
_GOOD_WAY = 0.75
_LEAST_GAIN = 0.5
_BOG_COST = {None: 0.0, "difficult": 1.5, "very_difficult": 5.0}
_SAFE_TO_DOUBLE = 36
"""With no enemy this near, a platoon may go at the double."""
_DISMOUNT_WITHIN = 16
_WORTH_HALTING = 35
"""The points' worth of harm for which tanks stand and fire."""


def next_move(battle: Battle, seat: int) -> Order:
    return next(filter(None, (order_for(battle, p) for p in to_move(battle, seat))), Done())


def to_move(battle: Battle, seat: int) -> Iterator[Platoon]:
    """Leaders and observers go last, to where the others have gone."""
    own = battle.platoons_of(seat, Where.TABLE, Where.ENTERING)
    own = sorted(own, key=lambda each: each.role is not PLATOON)
    return (platoon for platoon in own if sequence.can_manoeuvre(battle, platoon))


def order_for(battle: Battle, platoon: Platoon) -> Order | None:
    for order in _orders(battle, platoon):
        if isinstance(order, Move) or (order and not transports.halt_bar(battle, platoon, order)):
            return order
    return None


def _orders(battle: Battle, platoon: Platoon) -> Iterator[Move | transports.Halt | None]:
    """In order of preference."""
    goal, leader = goals.objective_for(battle, platoon), battle.profile(battle.fighters(platoon)[0])
    here = whereabouts(battle, platoon)
    if not any(
        battle.profile(t).machine_guns for t in transports.empty_transports(battle, platoon)
    ) or not battle.enemies_near(platoon, 16):
        yield SendToRear(platoon.id)
    if platoon.where is Where.TABLE and _should_dismount(battle, platoon, goal):
        yield Dismount(platoon.id)
    if platoon.where is Where.ENTERING:
        yield towards(battle, platoon, goal) or planning.usual_entry(battle, platoon)
        return
    if platoon.role is COMMAND:
        yield _follow(battle, platoon)
    elif platoon.role is OBSERVER:
        blind = not any(
            battle.country.sight.sees(here, battle.centre(e))
            for e in battle.enemies_near(platoon, 48)
        )
        yield (
            towards(battle, platoon, goal)
            if blind and battle.side(platoon) == battle.position.attackers
            else None
        )
    elif not _should_stay(battle, platoon, goal):
        yield towards(battle, platoon, goal)
    has_target = platoon.role is PLATOON and sequence.can_fire(battle, platoon)
    if leader.kind is not VEHICLE and not has_target and not platoon.remounted:
        yield DigIn(platoon.id)


def _should_dismount(battle: Battle, platoon: Platoon, goal: Point) -> bool:
    leader, far = (
        battle.profile(battle.fighters(platoon)[0]),
        math.dist(battle.centre(platoon), goal),
    )
    if not movement.movers(battle, platoon) or leader.bombardment:
        return True
    if leader.kind is GUN:
        return far < _DISMOUNT_WITHIN / 2 or bool(
            battle.enemies_near(platoon, shots.reach_of(battle, battle.fighters(platoon)[0]) - 4)
        )
    return far < battle.tables.mission.holding + 3 or bool(
        battle.enemies_near(platoon, _DISMOUNT_WITHIN)
    )


def _should_stay(battle: Battle, platoon: Platoon, goal: Point) -> bool:
    leader, mounted = (
        battle.profile(battle.fighters(platoon)[0]),
        bool(transports.riders(battle, platoon)),
    )
    attacking, side = battle.side(platoon) == battle.position.attackers, battle.side(platoon)
    near = victory.sides_at(battle, goal)
    if is_holding(battle, platoon, goal):
        return not attacking or near == {side}
    if mounted:
        return False
    if leader.bombardment:
        return (
            bool(battle.enemies_near(platoon, leader.bombardment.range - 2))
            or leader.mobility != "foot"
        )
    urgent = (
        side not in near and (near or not attacking) and strength_at(battle, goal, 1 - side, 14) > 0
    )
    if (urgent and not attacking) or (attacking and not near):
        return False
    best = max(
        (gunnery.value(battle, shot) for shot in shots.targets(battle, platoon, Manner())),
        default=0,
    )
    if leader.kind is GUN:
        return best > 0 or (not attacking and any(team.dug_in for team in battle.members(platoon)))
    if leader.kind is INFANTRY:
        return (
            not attacking and side in near and any(team.dug_in for team in battle.members(platoon))
        )
    return best > (_WORTH_HALTING if attacking else _WORTH_HALTING / 3)


def _follow(battle: Battle, commander: Platoon) -> Move | None:
    """Just behind the strongest platoon that he can keep up with."""
    kind = battle.profile(commander.teams[-1]).kind
    own = [p for p in battle.platoons_of(commander.seat, Where.TABLE) if p.role is PLATOON]
    here = battle.centre(commander)
    ward = max(
        own,
        key=lambda p: (
            worth(battle, p) * (1 + (battle.profile(p.teams[-1]).kind is kind))
            - 8 * math.dist(here, battle.centre(p))
        ),
        default=None,
    )
    if ward is None or command.is_joined(battle, ward):
        return None
    return towards(battle, commander, between(battle.centre(ward), here, 0.15))


def towards(battle: Battle, platoon: Platoon, goal: Point) -> Move | None:
    """The move that gains most ground, straight or swerving round bad going."""
    entering, start = platoon.where is Where.ENTERING, whereabouts(battle, platoon)
    if entering:
        start = goal[0], start[1]
    far, enemies = math.dist(start, goal), battle.around(start, _SAFE_TO_DOUBLE)
    alone = all(battle.side(other) == battle.side(platoon) for other in enemies)
    pace = movement.goings_of(battle, platoon, False)
    usual = min((each.allowance / each.rate("open") for each in pace.values()), default=0)
    doubles = [True] * (alone and far > 1.5 * usual and battle.position.stage is not Stage.RECON)
    nearest = next((e for e in enemies if battle.side(e) != battle.side(platoon)), None)
    best: tuple[float, Move | None] = _LEAST_GAIN, None
    for double, swerve in product([*doubles, False], _SWERVES):
        aim = step(start, bearing(start, goal) + swerve, min(far, 2.5 * usual) if swerve else far)
        facing = bearing(start, battle.centre(nearest)) if nearest else None
        order = planning.plan(
            battle,
            platoon,
            aim,
            Formation.WEDGE if not swerve else Formation.KEEP,
            facing,
            double=double,
        )
        if isinstance(order, Move):
            gain = far - math.dist(middle(track.path[-1] for track in order.tracks), goal)
            gain -= sum(_BOG_COST[movement.bog_risk(battle, t)] for t in order.tracks) / len(
                order.tracks
            )
            best = max(best, (gain, order), key=lambda each: each[0])
        if best[0] >= _GOOD_WAY * min(far, usual * (1 + double)):
            break
    return best[1]
