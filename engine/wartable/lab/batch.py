"""Plays many games, on one core or several. A seed gives the same game either way."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future

from msgspec import Struct

from wartable.lab.games import Outcome, Plan, play_game
from wartable.lab.workers import Workers

_GAMES_PER_JOB = 4

_plan: Plan


class Totals(Struct):
    wins: list[int]
    games: int = 0
    draws: int = 0
    orders: int = 0
    seconds: float = 0
    failed: list[Outcome] = []


def run_batch(plan: Plan, seeds: range, jobs: int, progress: Callable[[], None]) -> Totals:
    jobs = min(jobs, len(seeds))
    if jobs == 1:
        return _add_up(plan, (play_game(plan, seed) for seed in seeds), progress)
    workers = Workers(jobs, _adopt, plan)
    try:
        # Starting the workers is not play, so it is done before the clock starts.
        for started in [workers.submit(time.sleep, 0.05) for _ in range(jobs)]:
            started.result()
        return _add_up(plan, _shared_out(workers, seeds, jobs), progress)
    finally:
        workers.dismiss()


def _add_up(plan: Plan, outcomes: Iterable[Outcome], progress: Callable[[], None]) -> Totals:
    totals = Totals([0] * len(plan.setup.sides))
    start = time.perf_counter()
    for outcome in outcomes:
        totals.games += 1
        totals.orders += outcome.orders
        if outcome.failure:
            totals.failed.append(outcome)
        elif outcome.winner is None:
            totals.draws += 1
        else:
            totals.wins[outcome.winner] += 1
        progress()
    totals.seconds = time.perf_counter() - start
    return totals


def _shared_out(workers: Workers, seeds: range, jobs: int) -> Iterator[Outcome]:
    """Keeps only a few jobs waiting, so that memory does not grow with the batch."""
    size = max(1, min(_GAMES_PER_JOB, len(seeds) // (4 * jobs)))
    waiting: deque[Future[list[Outcome]]] = deque()
    for first in range(0, len(seeds), size):
        waiting.append(workers.submit(_play, seeds[first : first + size]))
        if len(waiting) > 4 * jobs:
            yield from waiting.popleft().result()
    while waiting:
        yield from waiting.popleft().result()


def _adopt(plan: Plan) -> None:
    global _plan
    _plan = plan


def _play(seeds: range) -> list[Outcome]:
    return [play_game(_plan, seed) for seed in seeds]
