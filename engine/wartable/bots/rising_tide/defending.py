"""The defender's judgement: keep the VIPs moving, stay above the water, and hold the pad."""

import math

from wartable.bots.rising_tide import footing
from wartable.core.orders import Order
from wartable.rules.rising_tide import (
    planning,
    sequence,
    spacing,
    tasks,
    victory,
    vips,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Action, Done, Guard, Pace
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS, Unit
from wartable.space.table.measures import between

_ESCORTS = 2
"""Units with the VIPs: a second can take them on when the first fails its roll."""
_ATTACKERS_A_GUNNER = 4
"""With more than these in reach, the aircraft is about to be taken."""


def choose(battle: Battle) -> Action:
    """The escort first, then those who are likeliest to pass their roll."""

    def priority(unit: Unit) -> tuple[bool, int, bool]:
        return not charges(battle, unit), battle.suppressed(unit), unit.role is not TROOPS

    return act(battle, min(battle.untried(DEFENDER), key=priority))


def charges(battle: Battle, unit: Unit) -> int:
    """How many VIPs it is free to take along."""
    return 0 if spacing.is_locked(battle, unit) else len(vips.charges(battle, unit))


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
        others = [other for other in battle.untried(DEFENDER) if other is not unit]
        if battle.has_failed and any(charges(battle, other) for other in others):
            # The VIPs move once a turn, so they wait for the unit that may take them farther.
            return planning.legal(battle, unit, planning.plan(battle, unit, Pace.WALK, pad))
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


def near_the_aircraft(battle: Battle) -> list[Unit]:
    """The attackers who may be within an assault of it."""
    reach = battle.tables.moves.assault + battle.tables.close_combat.engaged
    near = battle.near(battle.aircraft, reach)
    return [unit for unit in near if unit.side == ATTACKER and unit.role is TROOPS]


def is_aircraft_in_danger(battle: Battle) -> bool:
    attackers = sum(len(unit.figures) for unit in near_the_aircraft(battle))
    return attackers > _ATTACKERS_A_GUNNER * victory.gunners_left(battle)
