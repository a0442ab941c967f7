"""A team's plan: what it sees on the board, and a task for each of its models."""

from msgspec import Struct

from wartable.bots.battlefield.goals import Goal
from wartable.rules.battlefield.position import Unit


class Task(Struct, frozen=True):
    worth: float
    goal: Goal | None = None
    """None for an aircraft that is to strike."""
    ride: Unit | None = None
    """The vehicle to board on the way."""
    dismount: bool = False
    stays: bool = False
    """It is where it is wanted, and does not step out for safety or a shot."""


class Plan(Struct):
    team: int
    turns: int
    friends: list[Unit]
    enemies: list[Unit]
    """Those on the ground."""
    goals: list[Goal]
    empty_vehicles: list[Unit]
    tasks: dict[int, Task] = {}
    """By model."""
    unclaimed: dict[int, float] = {}
    """By a goal's hex, the share of its worth that is left for one more model."""
    taken_rides: list[int] = []
    spent: list[int] = []
    """Enemies whose fire is not feared, as they have had their part of the Assault phase."""
    stakes: dict[int, float] = {}
    """By enemy, the points that its loss is worth besides the usual."""
    landing_sites: list[int] | None = None


def worth_now(plan: Plan, task: Task) -> float:
    """A task's worth after what the models with a task have claimed."""
    if task.ride and task.ride.id in plan.taken_rides:
        return 0
    return task.worth * plan.unclaimed.get(task.goal.hex, 1) if task.goal else task.worth
