"""Worker processes that start the same way on every system, and never outlive the program."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Workers(ProcessPoolExecutor):
    def __init__(self, count: int, prepare: Callable[..., None] | None = None, *given: Any) -> None:
        context = multiprocessing.get_context("spawn")
        self._dismissal, self._dismiss = context.Pipe(duplex=False)
        super().__init__(count, context, _begin, (self._dismissal, prepare, given))

    def submit(self, job: Callable[..., T], /, *given: Any, **named: Any) -> Future[T]:
        """A worker that this starts inherits a mask, so that Ctrl+C cannot catch it starting."""
        if sys.platform == "win32":
            return super().submit(job, *given, **named)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(job, *given, **named)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def dismiss(self) -> None:
        """Stop the workers now, even in the middle of a job."""
        self._dismiss.close()
        self.shutdown(wait=True, cancel_futures=True)
        self._dismissal.close()


def _begin(dismissal: Any, prepare: Callable[..., None] | None, given: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def leave_when_dismissed() -> None:
        # The pipe also closes when the program is killed.
        try:
            dismissal.poll(None)
        finally:
            os._exit(0)

    threading.Thread(target=leave_when_dismissed, daemon=True).start()
    if prepare:
        prepare(*given)
