"""Shares the goals and the empty vehicles among a team's models.

The plan is made afresh for every decision. It stays steady because getting in or out costs time,
and because a model that is nearer to a goal than it was has a better claim to it than it had.
"""

from heapq import heapify, heappop, heappush

from wartable.bots.battlefield import goals, tasks
from wartable.bots.battlefield.plans import Plan, worth_now
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import SOLDIER
from wartable.rules.battlefield.position import ON_MAP


def make_plan(battle: Battle, team: int) -> Plan:
    friends = goals.fighters(battle, team)
    enemies = goals.on_the_ground(goals.fighters(battle, 1 - team))
    empty = [
        unit
        for unit in battle.units
        if unit.where is ON_MAP and not unit.crew and battle.profiles[unit.type].kind is not SOLDIER
    ]
    targets = goals.goals(battle, team, goals.on_the_ground(friends), enemies)
    plan = Plan(team, goals.turns_left(battle), friends, enemies, targets, empty)
    _share_out(battle, plan)
    return plan


def _share_out(battle: Battle, plan: Plan) -> None:
    """The best claim is granted first, which lowers the others to the same goal."""
    claims = [
        (model.id, task) for model in plan.friends for task in tasks.options(battle, plan, model)
    ]
    heap = [(-task.worth, number) for number, (_, task) in enumerate(claims)]
    heapify(heap)
    while heap and len(plan.tasks) < len(plan.friends):
        claimed, number = heappop(heap)
        model, task = claims[number]
        if model in plan.tasks:
            continue
        if (worth := worth_now(plan, task)) < -claimed:
            if worth:
                heappush(heap, (-worth, number))
            continue
        plan.tasks[model] = task
        if task.goal:
            plan.unclaimed[task.goal.hex] = plan.unclaimed.get(task.goal.hex, 1) * task.goal.help
        if task.ride:
            plan.taken_rides.append(task.ride.id)
