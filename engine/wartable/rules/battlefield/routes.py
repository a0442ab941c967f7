"""Finds the safest way to every hex within a unit's points. The referee only checks paths."""

from collections.abc import Mapping
from functools import lru_cache
from heapq import heappop, heappush

from msgspec import Struct

from wartable.core.odds import chance_of
from wartable.rules.battlefield.terrain import Ground, Step

# How a step that draws fire compares with one that needs a roll.
_AS_SAFE_UNDER_FIRE = 0.4


class Route(Struct, frozen=True):
    path: tuple[int, ...]
    left: int
    """Points."""
    free_road_step: bool
    chance: float
    """Of passing every movement roll."""
    under_fire: bool = False


def standing(points: int, vehicle: bool) -> Route:
    return Route((), points, vehicle, 1.0)


def extended(route: Route, to: int, step: Step, under_fire: bool = False) -> Route:
    """`route` with one more step, whether or not its points suffice."""
    free = step.road and route.free_road_step
    chance = route.chance
    for _, needs in step.rolls:
        chance *= chance_of(needs)
    return Route(
        (*route.path, to),
        route.left if free else route.left - step.cost,
        route.free_road_step and not free,
        chance,
        route.under_fire or under_fire,
    )


def search(
    ground: Ground, start: int, so_far: Route, vehicle: bool, watchers: Mapping[int, int]
) -> dict[int, Route]:
    """The best way on from `so_far` to each other hex: the safest, then the cheapest.

    `watchers` has a bit for each enemy that could fire on a hex; a step between two hexes with a
    bit in common draws fire.
    """
    steps = ground.steps(vehicle)
    best: dict[int, Route] = {}
    most_left: dict[tuple[int, bool], int] = {}
    heap = [(-1.0, -so_far.left, 0, 0, start, so_far)]
    pushed = 0
    while heap:
        safety, _, _, _, hex, route = heappop(heap)
        if most_left.get((hex, route.free_road_step), -1) >= route.left:
            continue
        most_left[hex, route.free_road_step] = route.left
        best.setdefault(hex, route)
        for to, step in steps[hex].items():
            if step.cost <= route.left or (step.road and route.free_road_step):
                watched = bool(watchers and watchers.get(hex, 0) & watchers.get(to, 0))
                onward = extended(route, to, step, watched)
                safer = safety * onward.chance / route.chance
                safer *= _AS_SAFE_UNDER_FIRE if watched else 1
                pushed += 1
                heappush(
                    heap, (round(safer, 9), -onward.left, len(onward.path), pushed, to, onward)
                )
    del best[start]
    return best


@lru_cache(maxsize=4096)
def open_routes(ground: Ground, start: int, points: int, vehicle: bool) -> Mapping[int, Route]:
    """Routes that heed the terrain alone. They reach the same hexes as any others."""
    return search(ground, start, standing(points, vehicle), vehicle, {})


def cheapest_path(ground: Ground, start: int, end: int, vehicle: bool) -> tuple[int, ...] | None:
    """However far it is, for saying what a move beyond reach would cost."""
    steps, seen = ground.steps(vehicle), set[tuple[int, bool]]()
    heap: list[tuple[int, int, int, bool, tuple[int, ...]]] = [(0, 0, start, vehicle, ())]
    pushed = 0
    while heap:
        cost, _, hex, has_free_step, path = heappop(heap)
        if hex == end:
            return path
        if (hex, has_free_step) in seen:
            continue
        seen.add((hex, has_free_step))
        # The free road step is as in `extended`; building a Route for each step doubles the time.
        for to, step in steps[hex].items():
            is_free = step.road and has_free_step
            if (to, keeps := has_free_step and not is_free) not in seen:
                pushed += 1
                heappush(heap, (cost + step.cost * (not is_free), pushed, to, keeps, (*path, to)))
    return None
