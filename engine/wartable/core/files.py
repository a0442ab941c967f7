"""Reading and writing whole files, with faults told plainly."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from wartable.core.errors import BadInput

_UNFIT = re.compile(r'[<>:"/\\|?*\x00-\x1f]+')
"""What some system does not allow in a file's name."""
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_NAME = 60


def read_file(path: Path, most: int) -> bytes:
    """`most` is the limit in bytes."""
    try:
        with path.open("rb") as file:
            # A pipe or a device does not say how long it is.
            size = os.fstat(file.fileno()).st_size
            if size > most or len(content := file.read(size or most + 1)) > most:
                raise BadInput(f"it is too large: the limit is {most:,} bytes", path)
        return content
    except FileNotFoundError:
        raise BadInput("there is no such file", path) from None
    except OSError as error:
        raise BadInput(f"it cannot be read: {error.strerror}", path) from error


def fit_name(name: str) -> str:
    """As the name of a file or folder on any system. It may be empty."""
    fit = " ".join(_UNFIT.sub(" ", name).split())[:_LONGEST_NAME].strip(". ")
    return f"_{fit}" if _DEVICES.fullmatch(fit) else fit


def unused_path(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in numbered if not other.exists()) if path.exists() else path


def write_whole(path: Path, content: bytes) -> None:
    with whole_file(path) as file:
        file.write(content)


def write_page(path: Path, html: str) -> None:
    """A name from a file system may hold what UTF-8 cannot."""
    with writing(path):
        write_whole(path, html.encode(errors="replace"))


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Write a file that is afterwards either whole or as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: Path) -> None:
    """Before long work whose result is to go there. It makes the file's folder."""
    with writing(path):
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            what = "is read-only" if path.is_file() else "is not a file"
            raise BadInput(f"it cannot be written: it {what}", path)
        if blocking := [other for other in path.parents if other.is_file()]:
            raise BadInput(f"it cannot be written: {blocking[0]} is not a folder", path)
        path.parent.mkdir(parents=True, exist_ok=True)
        _draft_of(path).touch()
        _draft_of(path).unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadInput(f"it cannot be written: {error.strerror}", path) from error


def _draft_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.{os.getpid()}.part")
