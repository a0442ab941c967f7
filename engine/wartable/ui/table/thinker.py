"""Bots decide in a process of their own, so that the window never waits for them."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache, partial
from typing import TypeVar

from wartable.bots.deciding import decide
from wartable.core.orders import Order
from wartable.core.recorder import Recorder
from wartable.core.resume import Moment, moment_of
from wartable.core.setup import Setup
from wartable.lab.advice import Hint, hint_for
from wartable.lab.workers import Workers
from wartable.rules import rules_named

T = TypeVar("T")


class Thinker:
    def __init__(self) -> None:
        self._workers = Workers(1)
        self._workers.submit(int)  # Starts the process now, ahead of the first question.
        self._setup: Setup | None = None
        self._packed = b""

    def ask(self, recorder: Recorder, seat: int, kind: str) -> Future[Order]:
        return self._submit(partial(_think, kind), recorder, seat)

    def hint(self, recorder: Recorder, seat: int) -> Future[Hint]:
        return self._submit(_hint, recorder, seat)

    def _submit(
        self, job: Callable[[Recorder, int], T], recorder: Recorder, seat: int
    ) -> Future[T]:
        if recorder.setup is not self._setup:
            self._setup, self._packed = recorder.setup, pickle.dumps(recorder.setup)
        work = partial(
            _work, job, self._packed, recorder.history.players, moment_of(recorder.history), seat
        )
        try:
            return self._workers.submit(work)
        except BrokenExecutor:
            self.restart()
            return self._workers.submit(work)

    def restart(self) -> None:
        self._workers.dismiss()
        self._workers = Workers(1)

    def close(self) -> None:
        self._workers.dismiss()


@lru_cache(maxsize=1)
def _unpacked(setup: bytes) -> Setup:
    """The same object each time, since the rules' caches hang on it."""
    unpacked: Setup = pickle.loads(setup)
    return unpacked


def _work(
    job: Callable[[Recorder, int], T], packed: bytes, players: list[str], moment: Moment, seat: int
) -> T:
    setup = _unpacked(packed)
    return job(Recorder.start(rules_named(setup.rules), setup, players, moment=moment), seat)


def _hint(recorder: Recorder, seat: int) -> Hint:
    return hint_for(recorder.referee, seat)


def _think(kind: str, recorder: Recorder, seat: int) -> Order:
    return decide(kind, recorder, recorder.referee.prompt_for(seat))
