"""The ways in which a model could join the fight for an objective, and when it would get there."""

from collections.abc import Iterator
from itertools import chain
from math import ceil
from typing import NamedTuple

from msgspec import structs

from wartable.bots.battlefield import goals, tasks, travel
from wartable.bots.battlefield.forecast import Contender, contender
from wartable.bots.battlefield.goals import Goal
from wartable.bots.battlefield.plans import Plan, Task
from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.core.odds import chance_of
from wartable.rules.battlefield import shots, stacking
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, Ability, Profile
from wartable.rules.battlefield.position import ASSAULT, Unit

# Worths are in objectives, as `Contest.value` is.
_CHANGING_SEATS = -0.05
_STRIKING = 0.1
_SUPPORT = 0.85
_STOLEN = 0.005
"""For each point of a vehicle that is left to the enemy."""
_FEWEST_DICE = 6
"""For fire on an objective from outside to be worth a model."""
_FARTHEST_POST = 3
_COVER = 0.6
"""The hexes of walking that it is worth."""
_LANDS_DISRUPTED = 0.8
_ENEMY_COMES = 0.45
_ENEMY_STAYS = 0.95
_ALREADY_THEIRS = 0.3
_LURE_FADES = 0.5
"""For each phase that an enemy needs to reach an objective."""
_UNLIKELY = 0.12
_PAST_A_PARKED_VEHICLE = 1.5


class Course(NamedTuple):
    task: Task
    contender: Contender | None
    """None for an aircraft that is to strike."""
    phases: float
    objective: int | None = None
    """The hex that it fights for, if that is not its task's goal."""

    @property
    def hex(self) -> int | None:
        return self.task.goal.hex if self.objective is None and self.task.goal else self.objective


def courses(battle: Battle, plan: Plan, model: Unit) -> Iterator[Course]:
    """A glider in the air has none."""
    if not model.took_off:
        ways = (_driver if model.crew else _walker)(battle, plan, model)
        return chain(ways, _covering(battle, plan, model))
    pilot = battle.units[model.crew[0]]
    return _flying(battle, plan, model, pilot, _next_flight(battle, model))


def _next_flight(battle: Battle, plane: Unit) -> int:
    position = battle.position
    waits = plane.took_off == position.turn or plane.disrupted or position.phase is ASSAULT
    return PHASES_A_TURN * waits


def _landing_chance(battle: Battle, pilot: Unit) -> float:
    if battle.has(pilot, Ability.PARATROOPER):
        return 1
    return chance_of(battle.tables.rolls.combat_drop) * _LANDS_DISRUPTED


def _flying(battle: Battle, plan: Plan, plane: Unit, pilot: Unit, start: int) -> Iterator[Course]:
    if battle.profiles[plane.type].kind is not AIRCRAFT:
        return
    ride = None if plane.took_off else plane
    if start < PHASES_A_TURN * plan.turns:
        yield Course(Task(_STRIKING / (1 + start / PHASES_A_TURN), None, ride), None, 0)
    dropped = contender(battle, pilot, pilot, start + 1, _landing_chance(battle, pilot))
    for goal in plan.goals:
        yield Course(Task(0, goal, ride), dropped, start + 1)


def _covering(battle: Battle, plan: Plan, model: Unit) -> Iterator[Course]:
    """To fire on an objective from outside. A soldier of long range may get out or walk for it."""
    soldier = battle.units[model.crew[0]] if model.crew else model
    own, on_foot = battle.profiles[model.type], battle.profiles[soldier.type]
    spent, has_range = tasks.phases_spent(battle, model), on_foot.against_soldiers[-1] > 0
    for goal in tasks.likely_goals(battle, plan, model.hex):
        if is_in_place := _covers(battle, own, model.hex, goal):
            firing = contender(battle, model, model, 0, post=model.hex)
            yield Course(Task(0, goal, stays=True), firing, 0)
        if not has_range:
            continue
        if model.crew:
            if not model.disrupted and _covers(battle, on_foot, model.hex, goal):
                firing = contender(battle, model, soldier, spent + 1, post=model.hex)
                yield Course(Task(_leaving(battle, plan, model), goal, dismount=True), firing, 1)
        elif not is_in_place and (post := _firing_post(battle, model, goal)) is not None:
            ready = spent + goals.phases_to(battle, model, post)
            firing = contender(battle, model, model, ready, post=post)
            yield Course(Task(0, structs.replace(goal, hex=post)), firing, ready, goal.hex)


def _covers(battle: Battle, profile: Profile, hex: int, goal: Goal) -> bool:
    away = battle.ground.grid.distance[hex][goal.hex]
    dice = shots.most_dice(battle, profile, away)
    return away > 0 and dice >= _FEWEST_DICE and not battle.ground.blocker(hex, goal.hex)


def _firing_post(battle: Battle, soldier: Unit, goal: Goal) -> int | None:
    ground, profile = battle.ground, battle.profiles[soldier.type]
    distance = ground.grid.distance[soldier.hex]

    def demerit(hex: int) -> float:
        return travel.walking(ground, hex)[soldier.hex] - _COVER * bool(ground.terrain[hex].cover)

    near = (hex for hex in ground.grid.hexes if distance[hex] <= _FARTHEST_POST)
    posts = (hex for hex in near if _covers(battle, profile, hex, goal))
    return min(posts, key=demerit, default=None)


def _walker(battle: Battle, plan: Plan, soldier: Unit) -> Iterator[Course]:
    spent, likely = (
        tasks.phases_spent(battle, soldier),
        tasks.likely_goals(battle, plan, soldier.hex),
    )
    for goal in likely:
        stays = goal.hex == soldier.hex
        ready = 0 if stays else spent + goals.phases_to(battle, soldier, goal.hex)
        yield Course(Task(0, goal, stays=stays), contender(battle, soldier, soldier, ready), ready)
    for ride in tasks.rides(battle, plan, soldier, tasks.FARTHEST_RIDE):
        beside = spent + goals.phases_to(battle, soldier, ride.hex)
        if tasks.takes_off(battle, ride):
            start = PHASES_A_TURN * ceil((beside + 1) / PHASES_A_TURN)
            yield from _flying(battle, plan, ride, soldier, start)
            continue
        aboard = max(beside, PHASES_A_TURN * ride.disrupted)
        aboard += 1 / max(1, travel.top_speed(battle, ride))
        for goal in likely:
            if goal.hex == ride.hex == soldier.hex:
                mounted = contender(battle, soldier, ride, spent + 1, there=0)
                yield Course(Task(_CHANGING_SEATS, goal, ride), mounted, 0)
            else:
                yield from _driving(battle, soldier, ride, goal, aboard)


def _leaving(battle: Battle, plan: Plan, vehicle: Unit) -> float:
    """What getting out is worth in itself. An enemy soldier nearby would take the wheel."""
    distance = battle.ground.grid.distance[vehicle.hex]
    is_stolen = any(not enemy.crew and distance[enemy.hex] <= 1 for enemy in plan.enemies)
    return _CHANGING_SEATS - _STOLEN * is_stolen * battle.profiles[vehicle.type].cost


def _driver(battle: Battle, plan: Plan, vehicle: Unit) -> Iterator[Course]:
    spent, pilot = tasks.phases_spent(battle, vehicle), battle.units[vehicle.crew[0]]
    room_to_get_out = not stacking.stacking_bar(battle, pilot, vehicle.hex)
    for goal in tasks.likely_goals(battle, plan, vehicle.hex):
        walk = travel.walking(battle.ground, goal.hex)[vehicle.hex] / travel.pace(battle, pilot)
        there = spent + 1 + walk if walk else 0
        if walk:
            yield from _driving(battle, vehicle, vehicle, goal, spent)
        else:
            yield Course(Task(0, goal, stays=True), contender(battle, vehicle, vehicle, 0), 0)
        if room_to_get_out:
            on_foot = contender(battle, vehicle, pilot, spent + 1 + walk, there=there)
            yield Course(Task(_leaving(battle, plan, vehicle), goal, dismount=True), on_foot, there)


def _driving(
    battle: Battle, model: Unit, vehicle: Unit, goal: Goal, start: float
) -> Iterator[Course]:
    """To fight from the vehicle, or to get out at the end."""
    ground, speed = battle.ground, travel.top_speed(battle, vehicle)
    if vehicle.hex != goal.hex and travel.is_end_of_road(ground, goal.hex, speed, vehicle.hex):
        return
    pilot = battle.units[model.crew[0]] if model.crew else model
    task = Task(0, goal, None if model is vehicle else vehicle)
    there = start + travel.driving(ground, goal.hex, speed)[vehicle.hex]
    if goal.parked is None or goal.parked is vehicle:
        yield Course(task, contender(battle, model, vehicle, there), there)
        yield Course(task, contender(battle, model, pilot, there + 1, there=there), there + 0.5)
        return
    distance = ground.grid.distance[vehicle.hex]
    is_beside = distance[goal.hex] <= 1
    post = vehicle.hex if is_beside else min(ground.grid.around[goal.hex], key=distance.__getitem__)
    ready = start * (model is not vehicle) if is_beside else max(0, there - 0.5)
    yield Course(task, contender(battle, model, vehicle, ready, _SUPPORT, post=post), there)
    if not is_beside:
        out_and_in = ceil(there - 1 / max(1, speed) - 1e-6) + 2
        yield Course(task, contender(battle, model, pilot, out_and_in), there + 2)


def expected(battle: Battle, plan: Plan, enemy: Unit) -> Iterator[tuple[int, Contender]]:
    """An enemy's share in each objective that it may go for."""
    lures = {
        objective.hex: _ALREADY_THEIRS if objective.holder == 1 - plan.team else 1
        for objective in battle.position.objectives
    }
    body, chance = enemy, _ENEMY_COMES
    if enemy.took_off:
        body = battle.units[enemy.crew[0]]
        chance *= _landing_chance(battle, body)
        times = dict.fromkeys(lures, _next_flight(battle, enemy) + 1.0)
        for hex in {other.hex for other in plan.enemies} & lures.keys():
            lures[hex] *= _ALREADY_THEIRS
    elif enemy.hex in lures:
        is_quiet = lures[enemy.hex] < 1 and all(own.hex != enemy.hex for own in plan.friends)
        yield enemy.hex, contender(battle, enemy, enemy, 0, _ENEMY_STAYS if is_quiet else 1)
        return
    else:
        times = {goal.hex: _arrival(battle, enemy, goal) for goal in plan.goals}
        lures = {hex: lure * _LURE_FADES ** times[hex] for hex, lure in lures.items()}
    total = sum(lures.values())
    for hex, lure in lures.items():
        if lure > _UNLIKELY * total and times[hex] <= PHASES_A_TURN * plan.turns:
            yield hex, contender(battle, enemy, body, times[hex], chance * lure / total)


def _arrival(battle: Battle, enemy: Unit, goal: Goal) -> float:
    phases = goals.phases_to(battle, enemy, goal.hex)
    if enemy.crew:
        phases += _PAST_A_PARKED_VEHICLE * bool(goal.parked)
    elif battle.ground.grid.distance[enemy.hex][battle.position.spawns[enemy.team]] <= 1:
        phases = min(phases, PHASES_A_TURN + phases / 4)  # He will find a vehicle there.
    return tasks.phases_spent(battle, enemy) + phases
