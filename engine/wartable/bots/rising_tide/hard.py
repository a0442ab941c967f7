"""Rising Tide's `hard`: all its fire is for or against the VIPs, and it tries escorts' moves."""

import math
from random import Random

from wartable.bots.rising_tide import bot, defending, escorting, footing, marksmanship, raiding
from wartable.core.orders import Order, Prompt
from wartable.rules.rising_tide import activation, orders, tasks, victory
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, Unit

_WORTH_A_SHOT = 0.1
"""In VIPs saved. For less, a unit stays on guard for the boats that have yet to appear."""
_ATTACKERS_A_GUNNER = 3
"""So many within reach of the aircraft are no cause to leave."""


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if isinstance(prompt, orders.Helm) and prompt.seat == ATTACKER:
        return raiding.steer(battle) or orders.Done()
    if isinstance(prompt, orders.Reaction) and prompt.seat == DEFENDER:
        return _react(battle, prompt)
    if not isinstance(prompt, orders.ChooseUnit | orders.Command | orders.Departure):
        return bot.decide(battle, prompt, rng)
    if prompt.seat == ATTACKER:
        return raiding.act(battle, prompt, rng)
    if bot.should_leave(battle, prompt) and not _can_wait_for_more(battle):
        return orders.TakeOff()
    if isinstance(prompt, orders.Departure):
        return orders.Wait()
    if isinstance(prompt, orders.ChooseUnit):
        unit = min(battle.untried(DEFENDER), key=lambda u: _precedence(battle, u))
        if escorting.is_wanted(battle, unit):
            return orders.Activate(unit.id)  # The roll says how far it may go.
    else:
        unit = battle.units[prompt.unit]
        if not battle.has_moved and escorting.is_wanted(battle, unit):
            move = escorting.best_move(battle, prompt, unit, rng)
            return move or _retargeted(battle, tasks.stand(battle, unit))
    return _retargeted(battle, escorting.guard_the_pad(battle, unit) or defending.act(battle, unit))


def _precedence(battle: Battle, unit: Unit) -> tuple[bool, int, float]:
    """Escorts first, and the likeliest to pass their roll."""
    return (
        not defending.charges(battle, unit),
        battle.suppressed(unit),
        math.dist(battle.centre(unit), battle.centre(battle.vips)) - 3 * len(unit.figures),
    )


def _can_wait_for_more(battle: Battle) -> bool:
    """It risks little for more VIPs than a win takes. For the one that a draw lacks it always
    waits, since a capture needs the initiative and a roll, and so is less likely than not."""
    if len(victory.aboard(battle)) < battle.tables.escape.to_win:
        return escorting.may_escape(battle) >= battle.tables.escape.to_win
    if escorting.may_escape(battle) == len(victory.aboard(battle)):
        return False
    near = defending.near_the_aircraft(battle)
    # It is asked again before the tide, so until then only those who have yet to act matter.
    if battle.untried(DEFENDER) or battle.untried(ATTACKER):
        near = [unit for unit in near if not unit.tried]
    most = _ATTACKERS_A_GUNNER * victory.gunners_left(battle)
    return sum(len(unit.figures) for unit in near) <= most


def _retargeted(battle: Battle, order: orders.Action) -> orders.Action:
    if isinstance(order, orders.Shoot | orders.Guard | orders.Hold):
        shot = marksmanship.best(battle, battle.units[order.unit])
        if _can_guard(battle, order.unit) and (not shot or shot[0] < _WORTH_A_SHOT):
            return orders.Guard(order.unit)
        return shot[1] if shot else order
    return order


def _can_guard(battle: Battle, number: int) -> bool:
    """Guns that this turn's tide will drown, and everybody in the last turn, had better fire."""
    unit = battle.units[number]
    is_free = not activation.action_bar(battle, unit, orders.Guard(number))
    return is_free and footing.is_safe(battle, unit) and escorting.turns_left(battle) > 1


def _react(battle: Battle, prompt: orders.Reaction) -> Order:
    targets = [battle.units[number] for number in prompt.targets]
    shot = marksmanship.best_of(battle, battle.units[prompt.unit], targets, aimed=False)
    return orders.React(shot[1].target, shot[1].point) if shot else orders.Wait()
