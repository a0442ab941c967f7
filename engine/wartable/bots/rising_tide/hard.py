"""Rising Tide's `hard`: all its fire is for or against the VIPs, and it tries escorts' moves."""

import math
from random import Random

from wartable.bots.rising_tide import attacking, bot, defending, escorting, footing, marksmanship
from wartable.core.orders import Order, Prompt
from wartable.rules.rising_tide import activation, boats, courses, orders, tasks, victory
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS, Unit
from wartable.space.table.measures import rounded

_WORTH_STOPPING = 0.15
"""The VIPs that an aimed shot should kill, for an attacker to give up his walk."""
_WORTH_STEERING = 0.5
_ATTACKERS_A_GUNNER = 3
"""So many within reach of the aircraft are no cause to leave."""
_DARING = 4


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if isinstance(prompt, orders.Helm) and prompt.seat == ATTACKER:
        return _steer(battle) or orders.Done()
    if not isinstance(prompt, orders.ChooseUnit | orders.Command | orders.Departure):
        return bot.decide(battle, prompt, rng)
    if prompt.seat == ATTACKER:
        return _attack(battle, prompt)
    if bot.should_leave(battle, prompt) and not _can_wait_for_more(battle):
        return orders.TakeOff()
    if isinstance(prompt, orders.Departure):
        return orders.Wait()
    if isinstance(prompt, orders.ChooseUnit):
        unit = min(activation.untried(battle, DEFENDER), key=lambda u: _precedence(battle, u))
        if escorting.is_wanted(battle, unit):
            return orders.Activate(unit.id)  # The roll says how far it may go.
        return _retargeted(battle, defending.act(battle, unit))
    unit, active = battle.units[prompt.unit], battle.position.active
    if active and not active.moved and escorting.is_wanted(battle, unit):
        move = escorting.best_move(battle, prompt, unit, rng)
        return move or _retargeted(battle, tasks.stand(battle, unit))
    return _retargeted(battle, defending.act(battle, unit))


def _precedence(battle: Battle, unit: Unit) -> tuple[bool, int, int]:
    """Escorts first, and the likeliest to pass their roll."""
    pinned = sum(figure.suppressed for figure in battle.members(unit))
    return not defending.charges(battle, unit), pinned, -len(unit.figures)


def _can_wait_for_more(battle: Battle) -> bool:
    """It risks little for more VIPs than a win takes, and much for the one that a draw lacks."""
    needed, aircraft = battle.tables.escape.to_win, battle.aircraft
    near = battle.near(aircraft, battle.tables.moves.assault + battle.tables.close_combat.engaged)
    near = [unit for unit in near if unit.side == ATTACKER and unit.role is TROOPS]
    # It is asked again before the tide, so until then only those who have yet to act matter.
    if activation.untried(battle, DEFENDER) or activation.untried(battle, ATTACKER):
        near = [unit for unit in near if not unit.tried]
    daring = _DARING if len(victory.aboard(battle)) < needed <= len(battle.vips.figures) else 1
    most = _ATTACKERS_A_GUNNER * daring * victory.gunners_left(battle)
    return sum(len(unit.figures) for unit in near) <= most


def _retargeted(battle: Battle, order: orders.Action) -> orders.Action:
    if isinstance(order, orders.Shoot | orders.Guard | orders.Hold):
        shot = marksmanship.best(battle, battle.units[order.unit])
        return shot[1] if shot else order
    return order


def _attack(battle: Battle, prompt: Prompt) -> Order:
    if isinstance(prompt, orders.Command):
        order = attacking.act(battle, battle.units[prompt.unit])
    else:
        order = attacking.choose(battle)
    if isinstance(order, orders.Move) and order.pace is not orders.Pace.ASSAULT:
        shot = marksmanship.best(battle, battle.units[order.unit])
        if shot and shot[0] > _WORTH_STOPPING and victory.gunners_left(battle):
            return shot[1]
    return _retargeted(battle, order)


def _steer(battle: Battle) -> orders.Steer | None:
    """For where the VIPs are going, and not for the nearest shore."""
    if not battle.on_table(battle.vips):
        return None
    aim = rounded(footing.ahead_of_vips(battle))
    for boat in boats.to_steer(battle, ATTACKER):
        track, usual = courses.plan(battle, boat, aim), courses.usual_course(battle, boat)
        gain = math.dist(usual.path[-1], aim) - math.dist(track.path[-1], aim)
        if gain > _WORTH_STEERING and not courses.course_bar(battle, boat, track):
            return orders.Steer(boat.id, track)
    return None
