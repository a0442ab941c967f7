"""Where a model on the ground should stand, and which way it should face."""

from collections.abc import Sequence
from heapq import nlargest

from msgspec import structs

from wartable.bots.battlefield import gunnery, travel
from wartable.bots.battlefield.gunnery import Choice
from wartable.bots.battlefield.plans import Plan, Task
from wartable.rules.battlefield import movement, orders, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import MOVEMENT, NOWHERE, Unit
from wartable.rules.battlefield.routes import Route

# In the points of `gunnery`.
_A_PHASE_SAVED = 8.0
_LEAST_URGENCY = 0.4
_HURRY = {1: 4.0, 2: 2.0}
"""By the turns left, how much more it matters to stand on an objective."""
_HOLDING_THE_GOAL = 26.0
_HOLDING_IN_PASSING = 5.0
_COVER = 0.3
_WORTH_MOVING = 0.05
_CAUTION = 0.35
_FIELD_OF_FIRE = 0.7
_PAST_DEFENSIVE_FIRE = 0.55
"""A rough chance of getting by."""
_MOST_ENEMIES = 5
_MOST_HEXES = 7
_WORTH_THE_SMOKE = 2.0


def nearest_enemies(battle: Battle, plan: Plan, hex: int) -> list[Unit]:
    distance = battle.ground.grid.distance[hex]
    return sorted(plan.enemies, key=lambda enemy: distance[enemy.hex])[:_MOST_ENEMIES]


def best_facing(battle: Battle, plan: Plan, vehicle: Unit, hex: int) -> int:
    """The front armour goes towards the most dice, the nearer ones counting for more."""
    grid = battle.ground.grid
    distance, weights = grid.distance[hex], [0.0] * 6
    for enemy in nearest_enemies(battle, plan, hex):
        if dice := shots.dice_at(battle, enemy, vehicle, max(1, distance[enemy.hex] - 1)):
            for side in range(6):
                if grid.ahead_of(hex, side, enemy.hex):
                    weights[side] += dice / (1 + distance[enemy.hex])
            weights[grid.side_towards(hex, enemy.hex)] += dice / 1000
    if not any(weights):
        return grid.side_towards(hex, battle.position.spawns[1 - plan.team])
    return max(range(6), key=weights.__getitem__)


def danger(battle: Battle, plan: Plan, unit: Unit, hex: int, enemies: list[Unit]) -> float:
    """The share of the unit that these enemies' fire would take in `hex`."""
    spared = 1.0
    for enemy in enemies:
        if enemy.id not in plan.spent:
            harm = gunnery.harm(battle, plan, enemy, unit, enemy.hex, hex)
            spared *= (1 - harm) ** battle.profiles[enemy.type].attacks
    return 1 - spared


def field_of_fire(battle: Battle, plan: Plan, unit: Unit, hex: int, enemies: list[Unit]) -> float:
    """The value of the unit's best shot from `hex`."""
    best = 0.0
    for enemy in enemies:
        if harm := gunnery.harm(battle, plan, unit, enemy, hex, enemy.hex):
            best = max(best, harm * gunnery.value_of(battle, plan, enemy, enemy.hex))
    return best * battle.profiles[unit.type].attacks


def _times(battle: Battle, unit: Unit, task: Task) -> tuple[Sequence[float], float]:
    """The times from each hex to where the task leads next, and the pace that divides them."""
    hex = task.ride.hex if task.ride else task.goal.hex if task.goal else unit.hex
    if unit.crew:
        return travel.driving(battle.ground, hex, travel.top_speed(battle, unit)), 1
    return travel.walking(battle.ground, hex), travel.pace(battle, unit)


def _holding(battle: Battle, plan: Plan, unit: Unit, task: Task) -> dict[int, float]:
    """What standing on each objective is worth."""
    if not battle.position.objectives:
        return {}
    values = {}
    for goal in plan.goals:
        if goal is task.goal and not task.ride:
            values[goal.hex] = goal.gain * _HOLDING_THE_GOAL
        elif not goal.manned or goal.hex == unit.hex:
            in_passing = battle.position.phase is not MOVEMENT
            values[goal.hex] = goal.gain * _HOLDING_IN_PASSING * in_passing
    hurry = _HURRY.get(plan.turns, 1)
    return {hex: value * hurry for hex, value in values.items()}


def _getting_through(route: Route) -> float:
    return route.chance * (_PAST_DEFENSIVE_FIRE if route.under_fire else 1)


def best_move(battle: Battle, plan: Plan, unit: Unit, task: Task, to_beat: float) -> Choice:
    """For a unit that may move: the best move, if it gains more than `to_beat` over staying."""
    here, terrain = unit.hex, battle.ground.terrain
    kind = battle.profiles[unit.type].kind
    times, pace = _times(battle, unit, task)
    holding = _holding(battle, plan, unit, task)
    urgency = max(_LEAST_URGENCY, task.goal.lasting_gain if task.goal else 1)
    per_phase = _A_PHASE_SAVED * urgency / max(1, pace)
    enemies = nearest_enemies(battle, plan, here)
    at_stake = _CAUTION * gunnery.value_of(battle, plan, unit, NOWHERE)
    will_shoot = battle.position.phase is MOVEMENT

    def progress(hex: int) -> float:
        cover = _COVER * (kind in terrain[hex].cover)
        return holding.get(hex, 0) + cover - per_phase * times[hex]

    def tactics(hex: int) -> float:
        posed = unit
        if unit.crew and enemies:
            facing = battle.ground.grid.side_towards(hex, enemies[0].hex)
            posed = structs.replace(unit, facing=facing)
        value = -at_stake * danger(battle, plan, posed, hex, enemies)
        if will_shoot:
            value += _FIELD_OF_FIRE * field_of_fire(battle, plan, unit, hex, enemies)
        return value

    routes = movement.destinations(battle, unit)
    start = progress(here)
    gains = {hex: (progress(hex) - start) * _getting_through(way) for hex, way in routes.items()}
    best, best_hex, staying = max(to_beat, _WORTH_MOVING), None, None
    for hex in nlargest(_MOST_HEXES, gains, key=gains.__getitem__):
        # A bound on what safety and a better shot could add, which spares most of the odds.
        if gains[hex] + at_stake + will_shoot * _A_PHASE_SAVED <= best:
            break
        staying = tactics(here) if staying is None else staying
        gain = gains[hex] + (tactics(hex) - staying) * _getting_through(routes[hex])
        if gain > best:
            best, best_hex = gain, hex
    if best_hex is None:
        return Choice(0)
    facing = best_facing(battle, plan, unit, best_hex) if unit.crew else None
    return Choice(best, orders.Move(unit.id, routes[best_hex].path, facing))


def turn_on_the_spot(battle: Battle, plan: Plan, vehicle: Unit) -> orders.Move | None:
    """For a vehicle that may move, if another facing is safer."""
    facing = best_facing(battle, plan, vehicle, vehicle.hex)
    if facing == vehicle.facing:
        return None
    enemies = nearest_enemies(battle, plan, vehicle.hex)
    turned = structs.replace(vehicle, facing=facing)
    now, then = (danger(battle, plan, posed, vehicle.hex, enemies) for posed in (vehicle, turned))
    return orders.Move(vehicle.id, (), facing) if then < now else None


def wants_smoke(battle: Battle, plan: Plan, unit: Unit) -> bool:
    """Whether hiding saves more than the unit's own shot would gain."""
    afar = [enemy for enemy in nearest_enemies(battle, plan, unit.hex) if enemy.hex != unit.hex]
    loss = danger(battle, plan, unit, unit.hex, afar) * gunnery.value_of(
        battle, plan, unit, unit.hex
    )
    return loss > field_of_fire(battle, plan, unit, unit.hex, afar) + _WORTH_THE_SMOKE
