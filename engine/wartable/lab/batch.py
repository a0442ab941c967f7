"""Plays a study's games, on one core or several. A seed gives the same game either way."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from wartable.lab.games import Outcome, Plan, Stopped, play_game, seldom_collecting
from wartable.lab.study import Study
from wartable.lab.workers import Workers

T = TypeVar("T")

MOST_JOBS = 61
"""As many as Windows can wait for."""
_SECONDS_PER_TASK, _MOST_GAMES_PER_TASK = 0.1, 8
_GLANCE = 0.05

_plans: Sequence[Plan]


def all_cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


class Batch:
    """Seeds are added to the study in order, so one that is stopped is a shorter batch."""

    def __init__(
        self, study: Study, jobs: int, each_seed: Callable[[list[Outcome]], None] | None = None
    ) -> None:
        self.study = study
        self.stop = threading.Event()
        self.lock = threading.Lock()
        """Another thread holds this while it reads the study."""
        self.trouble = ""
        """Why it ended early, if it was not told to."""
        self._jobs = min(jobs, study.wanted)
        self._each_seed = each_seed

    def run(self, in_background: bool = False) -> None:
        """In the background all play is in other processes, which give way to this one."""
        plans = self.study.plans
        try:
            if self._jobs == 1 and not in_background:
                with seldom_collecting():
                    self._add_up(play_game(plans[n], seed, self.stop) for n, seed in self._games())
            else:
                self._run_in_workers(in_background)
        except Stopped:
            pass
        except BrokenExecutor:
            # On Windows, Ctrl+C also reaches a worker that is too young to ignore it.
            self.trouble = "" if self.stop.is_set() else "a worker process was stopped"

    def _games(self) -> Iterator[tuple[int, int]]:
        return ((plan, seed) for seed in self.study.seeds for plan in range(len(self.study.plans)))

    def _add_up(self, outcomes: Iterable[Outcome]) -> None:
        study, start, of_seed = self.study, time.perf_counter(), []
        for outcome in outcomes:
            of_seed.append(outcome)
            if len(of_seed) == len(study.plans):
                with self.lock:
                    study.add(of_seed)
                    study.seconds = time.perf_counter() - start
                if self._each_seed:
                    self._each_seed(of_seed)
                of_seed = []

    def _run_in_workers(self, give_way: bool) -> None:
        workers = Workers(self._jobs, _adopt, self.study.plans, give_way)
        try:
            # Starting the workers is not play, so it is done before the clock starts.
            for started in [workers.submit(time.sleep, 0.05) for _ in range(self._jobs)]:
                self._result(started)
            self._add_up(self._shared_out(workers))
        finally:
            workers.dismiss()

    def _shared_out(self, workers: Workers) -> Iterator[Outcome]:
        """Keeps only a few tasks waiting, so that memory does not grow with the batch."""
        games, waiting = self._games(), deque[Future[list[Outcome]]]()
        while not self.stop.is_set() and (task := list(islice(games, self._task_size()))):
            waiting.append(workers.submit(_play, task))
            if len(waiting) > 4 * self._jobs:
                yield from self._result(waiting.popleft())
        while waiting:
            yield from self._result(waiting.popleft())

    def _task_size(self) -> int:
        """Quick games go several at a time, since sending one costs a little."""
        study = self.study
        rate = study.games / study.seconds / self._jobs if study.seconds else 0
        return max(1, min(_MOST_GAMES_PER_TASK, int(rate * _SECONDS_PER_TASK)))

    def _result(self, task: Future[T]) -> T:
        while not task.done():
            if self.stop.is_set():
                raise Stopped
            wait([task], _GLANCE)
        return task.result()


class Background:
    """A batch that plays while the window goes on."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.study = batch, batch.study
        self._thread = threading.Thread(target=self._run, name="batch")
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self.batch.stop.set()

    def join(self) -> None:
        self._thread.join()

    def _run(self) -> None:
        try:
            self.batch.run(in_background=True)
        except Exception as error:
            self.batch.trouble = str(error) or type(error).__name__


def _adopt(plans: Sequence[Plan], give_way: bool) -> None:
    global _plans
    _plans = plans
    if give_way and hasattr(os, "nice"):
        with suppress(OSError):
            os.nice(3)


def _play(games: list[tuple[int, int]]) -> list[Outcome]:
    return [play_game(_plans[plan], seed) for plan, seed in games]
