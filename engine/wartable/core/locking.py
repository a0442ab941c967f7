"""Keeps two copies of the program from writing to one file at the same moment."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    _BEYOND_ANY_END = 2**31 - 2
    """Windows bars readers from what is locked."""

    def _lock(file: BinaryIO, is_on: bool) -> None:
        file.seek(_BEYOND_ANY_END)
        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK if is_on else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO, is_on: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX if is_on else fcntl.LOCK_UN)


@contextmanager
def locked(file: BinaryIO) -> Iterator[None]:
    """Some network drives have no locks, and are written to without."""
    with suppress(OSError):
        _lock(file, True)
    try:
        yield
    finally:
        with suppress(OSError):
            _lock(file, False)
