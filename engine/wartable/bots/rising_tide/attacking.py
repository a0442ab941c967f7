"""The attacker's judgement: land, shoot the VIPs, tie down their escort, and rush the pad."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from wartable.bots.rising_tide import footing
from wartable.core.odds import chance_of
from wartable.rules.rising_tide import activation, spacing, targeting, tasks
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Action, Shoot
from wartable.rules.rising_tide.position import ATTACKER, Unit

_WORTH_STOPPING = 1.2
"""The value of an aimed shot for which a unit on safe ground gives up its walk."""
_HUNTING_RANGE = 22
_CONSIDERED = 5
_WORTH_OF_A_CHARGE = 6.0
_HEADWAY = 3
"""Only a unit that cannot get so far stops to fight those who are not its prize."""


def choose(battle: Battle) -> Action:
    best_shot = partial(targeting.best, aimed=True)
    return act(battle, most_promising(battle, _CONSIDERED, best_shot, _WORTH_OF_A_CHARGE))


def most_promising(
    battle: Battle,
    among: int,
    best_shot: Callable[[Battle, Unit], Sequence[Any] | None],
    charge_worth: float,
) -> Unit:
    """Of the nearest units, whoever can do most at once, since one failure hands play back.

    What `best_shot` gives begins with its worth.
    """

    def promise(unit: Unit) -> float:
        if spacing.is_locked(battle, unit):
            return 0.0
        charges = not tasks.is_at_sea(battle, unit) and tasks.seize(battle, unit)
        shot = best_shot(battle, unit)
        worth: float = max(shot[0] if shot else 0.0, charge_worth * bool(charges))
        return worth * chance_of(activation.test_of(battle, unit).needs)

    units = sorted(battle.untried(ATTACKER), key=lambda u: _remoteness(battle, u))
    return max(units[:among], key=promise)


def _remoteness(battle: Battle, unit: Unit) -> float:
    prizes = [battle.vips, battle.aircraft]
    apart = min(math.dist(battle.centre(unit), battle.centre(prize)) for prize in prizes)
    return apart + 10 * battle.suppressed(unit)


def is_hunting(battle: Battle, unit: Unit) -> bool:
    """Whether it goes for the VIPs, and not for the pad."""
    if not battle.on_table(battle.vips):
        return False
    return math.dist(battle.centre(unit), battle.centre(battle.vips)) < _HUNTING_RANGE


def act(battle: Battle, unit: Unit) -> Action:
    if forced := footing.forced_action(battle, unit):
        return forced
    if tasks.is_at_sea(battle, unit):
        return tasks.stand(battle, unit)
    if seizing := tasks.seize(battle, unit):
        return seizing
    if battle.position.active is None:
        shot = targeting.best(battle, unit, aimed=True)
        if shot and shot[0] > _WORTH_STOPPING and footing.is_safe(battle, unit):
            return Shoot(unit.id, shot[1].id, True, shot[2])
    goal = footing.ahead_of_vips(battle) if is_hunting(battle, unit) else battle.island.pad_centre
    move = footing.towards(battle, unit, goal, may_run=True)
    blocked = move is None or tasks.gain(move) < _HEADWAY
    charge = tasks.assault(battle, unit) if blocked else None
    if charge and footing.is_worth_charging(battle, charge):
        return charge
    return move or tasks.stand(battle, unit)
