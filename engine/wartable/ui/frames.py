"""Lets a background thread keep out of the way of frames, with which it shares the interpreter."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

_between_frames = threading.Event()
_between_frames.set()


@contextmanager
def making_a_frame() -> Iterator[None]:
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def give_way() -> None:
    """For other threads: wait here while a frame is being made."""
    if not _between_frames.is_set():
        _between_frames.wait()
