"""What a shot is worth: its exact odds, times the value of what it would do."""

from msgspec import Struct

from wartable.bots.battlefield.plans import Plan
from wartable.core.orders import Order
from wartable.rules.battlefield import attacks, boarding, defensive_fire, orders, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ON_MAP, Unit

# Values are in the catalogue's points.
_A_LIFE = 7.0
_PER_POINT = 0.5
_PER_POINT_WHEN_EMPTY = 0.12
_ON_AN_OBJECTIVE = 12.0
_ON_AN_OBJECTIVE_AT_THE_END = 40.0
_BLOCKING_AN_OBJECTIVE = 4.0
_SAVING_THE_HEADSHOT = 2.0
_NOT_WORTH_A_SHOT = 0.01
_HARM = {"unharmed": 0.0, "disrupted": 0.3, "damaged": 0.55, "destroyed": 1.0}
_HARM_AT_THE_END = {"unharmed": 0.0, "disrupted": 0.1, "damaged": 0.25, "destroyed": 1.0}
"""In the last turn, a lesser harm only helps the next shot."""
_STOPPED_ON_AN_OBJECTIVE = 0.5


class Choice(Struct, frozen=True):
    value: float
    order: Order | None = None


def value_of(battle: Battle, plan: Plan, unit: Unit, hex: int) -> float:
    """What the loss of a manned model in `hex` would cost its team."""
    value = _A_LIFE + _PER_POINT * battle.profiles[unit.type].cost + plan.stakes.get(unit.id, 0)
    if not unit.took_off and _is_objective(battle, hex):
        value += _ON_AN_OBJECTIVE if plan.turns > 1 else _ON_AN_OBJECTIVE_AT_THE_END
    return value


def _is_objective(battle: Battle, hex: int) -> bool:
    return hex in [objective.hex for objective in battle.position.objectives]


def harm(battle: Battle, plan: Plan, attacker: Unit, target: Unit, start: int, end: int) -> float:
    """The share of the target's value that one shot takes on average, beyond its counters."""
    if shots.reach_bar(battle, attacker, target, start, end):
        return 0
    shot = shots.aim(battle, attacker, target, start, end)
    if shot.dice < shot.defence:
        return 0
    scale, hits = _HARM if plan.turns > 1 else _HARM_AT_THE_END, target.hits
    before = scale[shots.fate(battle, target, hits)]
    chances = shots.counter_chances(shot, hits)
    total = 0.0
    for counters in range(hits + 1, len(chances)):
        total += chances[counters] * (scale[shots.fate(battle, target, counters)] - before)
    return total


def _empty_value(battle: Battle, plan: Plan, vehicle: Unit) -> float:
    """What is gained by wrecking a vehicle that nobody is in."""
    if vehicle.id in plan.taken_rides:
        return 0
    value = _PER_POINT_WHEN_EMPTY * battle.profiles[vehicle.type].cost
    if vehicle.team != plan.team:
        blocks = any(goal.parked is vehicle and not goal.manned for goal in plan.goals)
        return value + blocks * _BLOCKING_AN_OBJECTIVE
    about_to_be_stolen = any(
        enemy.hex == vehicle.hex
        and not enemy.crew
        and not boarding.vehicle_bar(battle, enemy, vehicle)
        for enemy in plan.enemies
    )
    return value if about_to_be_stolen and plan.turns > 1 else 0


def best_attack(battle: Battle, plan: Plan, unit: Unit) -> Choice:
    """For a unit that may attack."""
    best = Choice(0)
    for target in battle.units:
        if target.where is not ON_MAP:
            continue
        if battle.player_of(target) is None:
            value = _empty_value(battle, plan, target)
        elif battle.team_of(target) != plan.team:
            value = value_of(battle, plan, target, target.hex)
        else:
            continue
        if value <= best.value or attacks.target_bar(battle, unit, target):
            continue
        gain = value * harm(battle, plan, unit, target, unit.hex, target.hex)
        if gain > max(best.value, _NOT_WORTH_A_SHOT):
            best = Choice(gain, orders.Attack(unit.id, target.id))
        if not attacks.headshot_bar(battle, unit, target):
            gain = _headshot_gain(battle, plan, unit, target, value)
            if gain > best.value:
                best = Choice(gain, orders.Headshot(unit.id, target.id))
    return best


def _headshot_gain(battle: Battle, plan: Plan, unit: Unit, target: Unit, value: float) -> float:
    chance = shots.headshot_chance(battle, shots.aim(battle, unit, target, unit.hex, target.hex))
    left = 1 - _HARM[shots.fate(battle, target, target.hits)]
    return chance * value * left / len(target.crew) - (plan.turns > 1) * _SAVING_THE_HEADSHOT


def defensive_shot(battle: Battle, prompt: orders.DefensiveFire) -> Order:
    """It costs nothing, so always fire; and rather stop the mover short of an objective."""

    def merit(hex: int) -> float:
        share = _STOPPED_ON_AN_OBJECTIVE if _is_objective(battle, hex) else 1
        return defensive_fire.fire_chance(battle, prompt, hex) * share

    hex = max(prompt.hexes, key=merit)
    return orders.Fire(hex) if merit(hex) else orders.HoldFire()
