"""The defender's judgement: keep the VIPs moving, stay above the water, and hold the pad."""

import math

from wartable.bots.rising_tide import footing
from wartable.core.orders import Order
from wartable.rules.rising_tide import (
    activation,
    movement,
    planning,
    sequence,
    spacing,
    tasks,
    victory,
    vips,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Action, Done, Guard, Move, Pace
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS, Unit
from wartable.space.table.measures import between

_ESCORTS = 2
"""Units with the VIPs: a second can take them on when the first fails its roll."""


def choose(battle: Battle) -> Action:
    """The escort first, then those who are likeliest to pass their roll."""

    def priority(unit: Unit) -> tuple[bool, int, bool]:
        pinned = sum(figure.suppressed for figure in battle.members(unit))
        return not charges(battle, unit), pinned, unit.role is not TROOPS

    return act(battle, min(activation.untried(battle, DEFENDER), key=priority))


def charges(battle: Battle, unit: Unit) -> int:
    if not vips.can_escort(unit) or spacing.is_locked(battle, unit):
        return 0
    return len(vips.in_care_of(battle, battle.on_table(unit)))


def act(battle: Battle, unit: Unit) -> Action:
    if forced := footing.forced_action(battle, unit):
        return forced
    if unit.role is TROOPS and (move := _move(battle, unit)):
        return move
    if battle.position.active:
        return tasks.stand(battle, unit)
    return tasks.fire_at_will(battle, unit) or Guard(unit.id)


def _move(battle: Battle, unit: Unit) -> Action | None:
    pad = battle.island.pad_centre
    if charges(battle, unit):
        others = [other for other in activation.untried(battle, DEFENDER) if other is not unit]
        if movement.has_failed(battle) and any(charges(battle, other) for other in others):
            # The VIPs move once a turn, so they wait for the unit that may take them farther.
            alone = planning.plan(battle, unit, Pace.WALK, pad)
            return (
                alone
                if isinstance(alone, Move) and planning.is_legal(battle, unit, alone)
                else None
            )
        return footing.towards(battle, unit, pad)
    if vips_need(battle, unit):
        return footing.towards(battle, unit, between(battle.centre(battle.vips), pad, 0.25))
    if not footing.is_safe(battle, unit):
        return footing.towards(battle, unit, pad)
    return None


def vips_need(battle: Battle, unit: Unit) -> bool:
    """Whether they are short of an escort, and this is the nearest unit that could be one."""
    outside = battle.on_table(battle.vips)
    if not outside or len(vips.dashing(battle)) == len(outside):
        return False
    free = [u for u in battle.fighters(DEFENDER) if u.role is TROOPS]
    free = [u for u in free if not spacing.is_locked(battle, u)]
    near = [other for other in free if vips.is_escort(battle, other)]
    if len(near) >= _ESCORTS:
        return False
    others = [u for u in free if u not in near]
    centre = battle.centre(battle.vips)
    return unit is min(others, key=lambda u: math.dist(battle.centre(u), centre), default=None)


def free_move(battle: Battle) -> Order:
    for unit in sequence.free_movers(battle):
        if charges(battle, unit) and (move := _move(battle, unit)):
            return move
    return Done()


def is_aircraft_in_danger(battle: Battle) -> bool:
    reach = battle.tables.moves.assault + battle.tables.close_combat.engaged
    near = [
        u for u in battle.near(battle.aircraft, reach) if u.side == ATTACKER and u.role is TROOPS
    ]
    return sum(len(unit.figures) for unit in near) > 4 * victory.gunners_left(battle)
