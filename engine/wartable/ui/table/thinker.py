"""Bots decide in a process of their own, so that the window never waits for them."""

import pickle
from concurrent.futures import BrokenExecutor, Future
from functools import lru_cache

from wartable.bots.deciding import decide
from wartable.core.orders import Order
from wartable.core.recorder import Recorder
from wartable.core.resume import Moment, moment_of
from wartable.core.setup import Setup
from wartable.lab.workers import Workers
from wartable.rules import rules_named


class Thinker:
    def __init__(self) -> None:
        self._workers = Workers(1)
        self._workers.submit(int)  # Starts the process now, ahead of the first question.
        self._setup: Setup | None = None
        self._packed = b""

    def ask(self, recorder: Recorder, seat: int, kind: str) -> Future[Order]:
        if recorder.setup is not self._setup:
            self._setup, self._packed = recorder.setup, pickle.dumps(recorder.setup)
        question = self._packed, recorder.history.players, moment_of(recorder.history), seat, kind
        try:
            return self._workers.submit(_think, *question)
        except BrokenExecutor:
            self.restart()
            return self._workers.submit(_think, *question)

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


def _think(packed: bytes, players: list[str], moment: Moment, seat: int, kind: str) -> Order:
    setup = _unpacked(packed)
    recorder = Recorder.start(rules_named(setup.rules), setup, players, moment=moment)
    return decide(kind, recorder, recorder.referee.prompt_for(seat))
