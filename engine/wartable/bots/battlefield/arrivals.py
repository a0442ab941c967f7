"""Which soldiers, Heroes, gliders and vehicles come into play, and where."""

from collections.abc import Callable
from functools import partial
from heapq import nsmallest

from msgspec import structs

from wartable.bots.battlefield import goals, manoeuvre, planning, plans, tasks, travel
from wartable.bots.battlefield.plans import Plan
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import aircraft, heroes, orders, respawning, suggestions
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ON_MAP, Unit

_MOST_SITES = 6
_PER_POINT_OF_INITIATIVE = 0.02
_WASTED_AT_THE_WHEEL = 0.002
"""For each point of a soldier who will only drive."""
_GOOD_SHOT = 0.05
"""For each of the `gunnery` points that he could gain at once."""
_LANDING_UNDER_FIRE = 1.5
"""The phases of driving that are worth avoiding certain loss."""
_HERO_IS_NEEDED_WITHIN = 3
_THIEF_IS_NEAR_WITHIN = 2
_RISK_OF_THEFT = 6


def reinforce(battle: Battle, prompt: Prompt) -> Order:
    return arrival(battle, planning.make_plan(battle, battle.team_at(prompt.seat)), prompt.seat)


def arrival(
    battle: Battle, plan: Plan, seat: int, usefulness: Callable[[Unit], float] | None = None
) -> Order:
    if gliders := aircraft.gliders_due(battle, seat):
        return _landing(battle, plan, gliders[0])
    free = respawning.recruits(battle, seat)
    one_of_each = {soldier.type: soldier for soldier in reversed(free)}
    recruits = [
        structs.replace(soldier, where=ON_MAP, hex=hex, seat=seat)
        for soldier in one_of_each.values()
        for hex in _likely_sites(battle, plan, soldier)
    ]
    if not recruits:
        return orders.Done()
    recruit = max(recruits, key=usefulness or partial(_usefulness, battle, plan))
    return orders.Spawn(recruit.id, recruit.hex)


def _likely_sites(battle: Battle, plan: Plan, soldier: Unit) -> list[int]:
    """The spawning point, where the vehicles are, and the sites nearest to what is to be gained."""
    sites, distance = respawning.spawn_sites(battle, soldier), battle.ground.grid.distance
    if len(sites) <= _MOST_SITES:
        return sites
    wanted = [
        (distance[goal.hex], goal.lasting_gain * plan.unclaimed.get(goal.hex, 1))
        for goal in plan.goals
    ]
    home = battle.position.spawns[plan.team]

    def rank(hex: int) -> tuple[bool, float]:
        return hex != home, -max([gain / (2 + away[hex]) for away, gain in wanted])

    return nsmallest(_MOST_SITES, sites, key=rank)


def _usefulness(battle: Battle, plan: Plan, soldier: Unit) -> float:
    profile = battle.profiles[soldier.type]
    task = max(tasks.options(battle, plan, soldier), key=lambda task: plans.worth_now(plan, task))
    merit = plans.worth_now(plan, task) * (1 + _PER_POINT_OF_INITIATIVE * profile.initiative)
    if task.ride:
        return merit * (1 - _WASTED_AT_THE_WHEEL * profile.cost)
    enemies = manoeuvre.nearest_enemies(battle, plan, soldier.hex)
    return merit + _GOOD_SHOT * manoeuvre.field_of_fire(battle, plan, soldier, soldier.hex, enemies)


def _landing(battle: Battle, plan: Plan, glider: Unit) -> Order:
    task = plan.tasks.get(glider.id)
    goal = task.goal if task and task.goal else plan.goals[0]
    times = travel.driving(battle.ground, goal.hex, travel.top_speed(battle, glider))
    landed = structs.replace(glider, took_off=0)

    def demerit(hex: int) -> float:
        enemies = manoeuvre.nearest_enemies(battle, plan, hex)
        danger = manoeuvre.danger(battle, plan, landed, hex, enemies)
        return times[hex] + _LANDING_UNDER_FIRE * danger

    near = nsmallest(_MOST_SITES, aircraft.landing_sites(battle, glider), key=times.__getitem__)
    hex = min(near, key=demerit)
    return orders.Land(glider.id, hex, manoeuvre.best_facing(battle, plan, landed, hex))


def is_relief(battle: Battle, hero: Unit, soldier: Unit) -> bool:
    """Whether the Hero would do better than the soldier in his place."""
    return soldier.disrupted or tasks.might(battle, hero) > tasks.might(battle, soldier)


def hero_order(battle: Battle, plan: Plan, seat: int) -> Order | None:
    """Send a Hero to the player's soldier nearest to the enemy, unless he is off to drive."""
    distance = battle.ground.grid.distance

    def safety(soldier: Unit) -> int:
        gaps = [distance[soldier.hex][enemy.hex] for enemy in plan.enemies]
        return 0 if soldier.disrupted else min(gaps, default=_HERO_IS_NEEDED_WITHIN + 1)

    for hero in heroes.ready_heroes(battle, seat):
        needy = [
            soldier
            for soldier in heroes.replaceable(battle, hero)
            if soldier.seat == seat
            and soldier.carrier is None
            and is_relief(battle, hero, soldier)
            and safety(soldier) <= _HERO_IS_NEEDED_WITHIN
            and (soldier.disrupted or not (task := plan.tasks.get(soldier.id)) or not task.ride)
        ]
        if needy:
            return orders.SendHero(hero.id, min(needy, key=safety).id)
    return None


def place_vehicle(battle: Battle, prompt: Prompt) -> Order:
    """The dearest first: near the objectives, but not where the enemy would steal it."""
    team, distance = battle.team_at(prompt.seat), battle.ground.grid.distance
    waiting, sites = (
        respawning.waiting_vehicles(battle, team),
        respawning.vehicle_sites(battle, team),
    )
    if not waiting or not sites:
        return orders.Done()
    thieves = [u.hex for u in goals.on_the_ground(goals.fighters(battle, 1 - team)) if not u.crew]
    front = [objective.hex for objective in battle.position.objectives]
    front = front or [battle.position.spawns[1 - team]]

    def demerit(hex: int) -> float:
        exposed = any(distance[hex][thief] <= _THIEF_IS_NEAR_WITHIN for thief in thieves)
        return sum(distance[hex][goal] for goal in front) / len(front) + exposed * _RISK_OF_THEFT

    hex = min(sites, key=demerit)
    vehicle = respawning.dearest(battle, waiting)
    return orders.PlaceVehicle(vehicle.id, hex, suggestions.facing_the_enemy(battle, team, hex))
