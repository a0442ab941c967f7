"""Reading and writing whole files, with faults told plainly."""

import os
from itertools import count
from pathlib import Path

from wartable.core.errors import BadInput


def read_file(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        raise BadInput("there is no such file", path) from None
    except OSError as error:
        raise BadInput(f"it cannot be read: {error.strerror}", path) from error


def unused_path(path: Path) -> Path:
    """`path`, or the first numbered name beside it that is free."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in numbered if not other.exists()) if path.exists() else path


def write_whole(path: Path, content: bytes) -> None:
    """Write a file that is afterwards either whole or as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
