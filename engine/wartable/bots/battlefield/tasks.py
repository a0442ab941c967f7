"""What a model could set out to do, and what each course would be worth."""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from wartable.bots.battlefield import goals, travel
from wartable.bots.battlefield.goals import Goal
from wartable.bots.battlefield.plans import Plan, Task
from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.rules.battlefield import aircraft, boarding, shots, stacking
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, Ability
from wartable.rules.battlefield.position import (
    ASSAULT,
    MOVEMENT,
    Phase,
    Unit,
)

_MIGHT_PER_POINT = 0.07
_MIGHT_WHEN_DAMAGED = 0.6
_ALREADY_THERE = 1.5
_THEFT = 1.15
_RIDE_AT_HAND = 1.1
_GOOD_SUPPORT = 0.8
_POOR_SUPPORT = 0.4
"""What a vehicle gains by fire alone, beside a goal from which another vehicle bars it."""
_AIR_SUPPORT = 0.3
"""The worth of staying in the air to strike."""
_LAST_AIR_SUPPORT = 0.15
_DROP_AMONG_ENEMIES = 0.6
_OUT_AND_IN = 2
"""The phases to dismount beside a goal and step into it."""
FARTHEST_RIDE = 3
_MOST_RIDES = 6
_MOST_GOALS = 6
_GOAL_FADES_PER_HEX = 0.88


def might(battle: Battle, unit: Unit) -> float:
    points = battle.profiles[unit.type].cost * (_MIGHT_WHEN_DAMAGED if unit.damaged else 1)
    return 1 + _MIGHT_PER_POINT * points


def options(battle: Battle, plan: Plan, model: Unit) -> Iterator[Task]:
    if not model.took_off:
        ways = _driver_options if model.crew else _walker_options
        return ways(battle, plan, model, phases_spent(battle, model))
    waits = model.took_off == battle.position.turn or model.disrupted
    return _air_options(battle, plan, model, battle.units[model.crew[0]], int(waits))


def phases_spent(battle: Battle, model: Unit) -> int:
    """How many of this turn's two chances to move are gone."""
    position = battle.position
    if battle.is_shaken(model):
        return PHASES_A_TURN
    if position.phase is not MOVEMENT and position.phase is not ASSAULT:
        return int(position.phase in (Phase.FLIGHT, Phase.AIRSTRIKE))
    acted = model.moved or model.attacks > 0 or model.points == 0
    return (position.phase is ASSAULT) + (acted or battle.player_of(model) not in position.queue)


def likely_goals(battle: Battle, plan: Plan, hex: int) -> list[Goal]:
    if len(plan.goals) <= _MOST_GOALS:
        return plan.goals
    distance = battle.ground.grid.distance[hex]
    ranked = sorted(
        plan.goals, key=lambda goal: -goal.lasting_gain * _GOAL_FADES_PER_HEX ** distance[goal.hex]
    )
    return ranked[:_MOST_GOALS]


def _walker_options(battle: Battle, plan: Plan, soldier: Unit, spent: int) -> Iterator[Task]:
    ground, here = battle.ground, soldier.hex
    pace, strength = travel.pace(battle, soldier), might(battle, soldier)
    likely = likely_goals(battle, plan, here)
    reach = FARTHEST_RIDE
    for goal in likely:
        if goal.hex == here:
            yield Task(goals.worth(goal, 0, plan.turns) * strength * _ALREADY_THERE, goal)
            reach = 0 if goal.threat <= PHASES_A_TURN else reach
        else:
            arrival = spent + travel.walking(ground, goal.hex)[here] / pace
            yield Task(goals.worth(goal, arrival, plan.turns) * strength, goal)
    for ride in rides(battle, plan, soldier, reach):
        beside = spent + travel.walking(ground, ride.hex)[here] / pace
        # Either bonus is less than a phase costs, or a pilot who got out would get back in.
        bonus = _THEFT if ride.team != plan.team else _RIDE_AT_HAND if ride.hex == here else 1
        if takes_off(battle, ride):
            waits = ceil((beside + 1) / PHASES_A_TURN)
            for task in _air_options(battle, plan, ride, soldier, waits):
                yield Task(task.worth * bonus, task.goal, ride)
            continue
        speed = travel.top_speed(battle, ride)
        aboard = max(beside, PHASES_A_TURN * ride.disrupted) + 1 / max(1, speed)
        for goal in likely:
            if not travel.is_end_of_road(ground, goal.hex, speed, ride.hex):
                if goal.hex == ride.hex == here:
                    worth = goals.worth(goal, 0, plan.turns) * might(battle, ride) * _ALREADY_THERE
                else:
                    worth = _driving_worth(battle, plan, ride, strength, goal, aboard)
                yield Task(worth * bonus, goal, ride)


def rides(battle: Battle, plan: Plan, soldier: Unit, reach: int) -> list[Unit]:
    distance = battle.ground.grid.distance[soldier.hex]
    near = [
        vehicle
        for vehicle in plan.empty_vehicles
        if distance[vehicle.hex] <= reach
        and not vehicle.unloaded
        and not boarding.vehicle_bar(battle, soldier, vehicle)
        and shots.fate(battle, vehicle, vehicle.hits) != "destroyed"
        and (vehicle.hex == soldier.hex or not _has_soldier_beside(plan, vehicle))
    ]
    return sorted(near, key=lambda vehicle: distance[vehicle.hex])[:_MOST_RIDES]


def _has_soldier_beside(plan: Plan, vehicle: Unit) -> bool:
    return any(friend.hex == vehicle.hex and not friend.crew for friend in plan.friends)


def takes_off(battle: Battle, vehicle: Unit) -> bool:
    profile = battle.profiles[vehicle.type]
    return profile.kind is AIRCRAFT or Ability.GLIDERBORNE in profile.abilities


def _driver_options(battle: Battle, plan: Plan, vehicle: Unit, spent: int) -> Iterator[Task]:
    ground, here, pilot = battle.ground, vehicle.hex, battle.units[vehicle.crew[0]]
    speed, pace = travel.top_speed(battle, vehicle), travel.pace(battle, pilot)
    on_foot = might(battle, pilot)
    room_to_get_out = not stacking.stacking_bar(battle, pilot, here)
    for goal in likely_goals(battle, plan, here):
        if goal.hex == here:
            # A soldier on foot gets the first claim, which frees the vehicle for other work.
            relieved = _has_soldier_beside(plan, vehicle)
            strength = 1 if relieved else max(on_foot, might(battle, vehicle))
            yield Task(goals.worth(goal, 0, plan.turns) * strength * _ALREADY_THERE, goal)
            continue
        stuck = travel.is_end_of_road(ground, goal.hex, speed, here)
        if not stuck:
            yield Task(_driving_worth(battle, plan, vehicle, on_foot, goal, spent), goal)
        if room_to_get_out and (stuck or (goal.parked and not goal.manned)):
            arrival = spent + 1 + travel.walking(ground, goal.hex)[here] / pace
            yield Task(goals.worth(goal, arrival, plan.turns) * on_foot, goal, dismount=True)


def _driving_worth(
    battle: Battle, plan: Plan, vehicle: Unit, on_foot: float, goal: Goal, start: float
) -> float:
    times = travel.driving(battle.ground, goal.hex, travel.top_speed(battle, vehicle))
    arrival = start + times[vehicle.hex]
    mounted = goals.worth(goal, arrival, plan.turns) * might(battle, vehicle)
    blocker = goal.parked
    if blocker is None or blocker is vehicle or goal.manned:
        return mounted
    outguns = (
        shots.dice_at(battle, vehicle, blocker, 1) >= 2 * battle.profiles[blocker.type].defence
    )
    support = _GOOD_SUPPORT if outguns and blocker.crew else _POOR_SUPPORT
    return max(mounted * support, goals.worth(goal, arrival + _OUT_AND_IN, plan.turns) * on_foot)


def _air_options(
    battle: Battle, plan: Plan, machine: Unit, pilot: Unit, waits: int
) -> Iterator[Task]:
    """What an aircraft or a glider can do, once `waits` turn ends have passed."""
    start = waits * PHASES_A_TURN
    if battle.profiles[machine.type].kind is not AIRCRAFT:
        yield from _glider_options(battle, plan, machine, pilot, start)
        return
    if waits < plan.turns:
        support = _AIR_SUPPORT if plan.turns - waits > 1 else _LAST_AIR_SUPPORT
        yield Task(support * might(battle, machine) / (1 + waits))
    strength = might(battle, pilot) * aircraft.drop_chance(battle, pilot)
    for goal in plan.goals if battle.position.objectives else ():
        if not goal.manned:
            welcome = 1 if goal.threat else _DROP_AMONG_ENEMIES
            yield Task(goals.worth(goal, start + 1, plan.turns) * strength * welcome, goal)


def _glider_options(
    battle: Battle, plan: Plan, glider: Unit, pilot: Unit, start: int
) -> Iterator[Task]:
    if plan.landing_sites is None:
        plan.landing_sites = aircraft.landing_sites(
            battle, structs.replace(glider, crew=[pilot.id])
        )
    for goal in plan.goals if plan.landing_sites else ():
        times = travel.driving(battle.ground, goal.hex, travel.top_speed(battle, glider))
        arrival = start + 1 + min(map(times.__getitem__, plan.landing_sites))
        yield Task(goals.worth(goal, arrival, plan.turns) * might(battle, glider), goal)
