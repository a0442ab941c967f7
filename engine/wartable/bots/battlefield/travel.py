"""How many phases it takes to get from anywhere to a hex, on foot or at the wheel."""

from collections.abc import Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush

from wartable.rules.battlefield import routes
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import Ability
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.terrain import Ground

NEVER = 999.0
PHASES_A_TURN = 2
"""A unit that does not shoot moves in both the Movement and the Assault phase."""

# Getting out takes one phase. The rest is reluctance to leave a vehicle behind.
_LEAVING = 2.5

_Entrances = list[list[tuple[int, float]]]


@lru_cache(maxsize=128)
def _entrances(ground: Ground, speed: int, vehicle: bool) -> _Entrances:
    """For each hex, the neighbours that lead into it and the phases that the step takes."""
    entrances: _Entrances = [[] for _ in ground.grid.hexes]
    fresh = routes.standing(speed, vehicle)
    for start, steps in enumerate(ground.steps(vehicle)):
        for end, step in steps.items():
            after = routes.extended(fresh, end, step)
            if after.left >= 0:
                free_steps = after.left == speed
                retries = 1 / after.chance - 1
                entrances[end].append((start, step.cost / (speed + free_steps) + retries))
    return entrances


def _spread(entrances: _Entrances, phases: list[float]) -> Sequence[float]:
    heap = [(time, hex) for hex, time in enumerate(phases) if time < NEVER]
    heapify(heap)
    while heap:
        time, hex = heappop(heap)
        if time == phases[hex]:
            for start, step in entrances[hex]:
                if time + step < phases[start]:
                    phases[start] = time + step
                    heappush(heap, (time + step, start))
    return phases


@lru_cache(maxsize=2048)
def walking(ground: Ground, goal: int) -> Sequence[float]:
    """Phases from each hex, for a soldier of speed 1."""
    phases = [NEVER] * len(ground.grid.hexes)
    phases[goal] = 0
    return _spread(_entrances(ground, 1, False), phases)


@lru_cache(maxsize=2048)
def driving(ground: Ground, goal: int, speed: int) -> Sequence[float]:
    """Phases from each hex, with the last stretch on foot where the ground calls for it."""
    phases = [time + _LEAVING for time in walking(ground, goal)]
    phases[goal] = 0
    return _spread(_entrances(ground, speed, True), phases) if speed else phases


def is_end_of_road(ground: Ground, goal: int, speed: int, hex: int) -> bool:
    """Whether the best way on from `hex` is to get out and walk."""
    return driving(ground, goal, speed)[hex] >= walking(ground, goal)[hex] + _LEAVING


def top_speed(battle: Battle, vehicle: Unit) -> int:
    return max(0, battle.profiles[vehicle.type].speed - vehicle.damaged)


def pace(battle: Battle, soldier: Unit) -> float:
    """The hexes that a soldier walks in an average phase."""
    profile = battle.profiles[soldier.type]
    in_movement = 0 if Ability.COMMAND_DEPENDENT in profile.abilities else profile.speed
    in_assault = profile.speed
    if Ability.ARTILLERY in profile.abilities:
        in_assault = max(in_assault, battle.tables.movement.artillery_in_assault)
    return (in_movement + in_assault) / PHASES_A_TURN or 1 / NEVER
