"""Where an aircraft flies, and whether it strikes or drops its pilot."""

from heapq import nlargest

from wartable.bots.battlefield import gunnery, manoeuvre
from wartable.bots.battlefield.plans import Plan
from wartable.core.orders import Order
from wartable.rules.battlefield import aircraft, attacks, defensive_fire, orders, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ON_MAP, Unit

_CAUTION = 0.5
_MOST_TARGETS = 3
_STANDS_OFF = 2
"""The farthest from its target that an aircraft looks for a safer hex."""


def next_order(battle: Battle, plan: Plan, plane: Unit, seat: int) -> Order | None:
    task = plan.tasks.get(plane.id)
    drop_zone = task.goal.hex if task and task.goal else None
    if not aircraft.flight_bar(battle, plane, seat):
        hex = _flight(battle, plan, plane, drop_zone)
        return None if hex is None else orders.Fly(plane.id, hex)
    may_drop = not aircraft.drop_bar(battle, plane, seat)
    if may_drop and drop_zone is not None and drop_zone in aircraft.drop_sites(battle, plane):
        return orders.Drop(plane.id, drop_zone)
    if attacks.attacker_bar(battle, plane, seat):
        return None
    return gunnery.best_attack(battle, plan, plane).order


def _flight(battle: Battle, plan: Plan, plane: Unit, drop_zone: int | None) -> int | None:
    """None to stay off the map, where nothing can harm it."""
    sites, distance = aircraft.flight_sites(battle, plane), battle.ground.grid.distance
    if drop_zone is not None and (over := [h for h in sites if distance[drop_zone][h] <= 1]):
        return min(over, key=lambda hex: (_flak(battle, plane, hex), hex != drop_zone))

    def from_above(target: Unit) -> float:
        return manoeuvre.field_of_fire(battle, plan, plane, target.hex, [target])

    planes = [
        unit
        for unit in battle.units
        if unit.took_off and unit.where is ON_MAP and battle.team_of(unit) != plan.team
    ]
    at_stake = _CAUTION * gunnery.value_of(battle, plan, plane, plane.hex)
    best, best_hex = 0.0, None
    for target in nlargest(_MOST_TARGETS, plan.enemies + planes, key=from_above):
        enemies = manoeuvre.nearest_enemies(battle, plan, target.hex) + planes[:_MOST_TARGETS]
        for hex in [hex for hex in sites if distance[target.hex][hex] <= _STANDS_OFF]:
            value = manoeuvre.field_of_fire(battle, plan, plane, hex, [target])
            if value > best:
                value *= 1 - _flak(battle, plane, hex)
                value -= at_stake * manoeuvre.danger(battle, plan, plane, hex, enemies)
                if value > best:
                    best, best_hex = value, hex
    return best_hex


def _flak(battle: Battle, plane: Unit, hex: int) -> float:
    """The chance that anti-aircraft fire disrupts it as it arrives."""
    unharmed = 1.0
    for gunner in defensive_fire.antiair_ready(battle, plane, hex):
        unharmed *= 1 - shots.stopping_chance(shots.aim(battle, gunner, plane, gunner.hex, hex))
    return 1 - unharmed
