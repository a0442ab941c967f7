"""The user's saved games, as the home screen lists them."""

import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import pygame

from wartable.content import places
from wartable.core.files import unused_path
from wartable.core.journal import SUFFIX


class SavedGame(NamedTuple):
    path: Path
    changed: float
    title: str = ""
    status: str = "Damaged"
    over: bool = False


class _Glimpse(msgspec.Struct):
    """The little of any line that a listing needs."""

    line: str = ""
    id: int = 0
    to: int = 0
    status: str = ""
    over: bool = False
    title: str = ""
    setup: "_Glimpse | None" = None


def new_save_path(scenario: str) -> Path:
    return unused_path(
        places.saves_folder() / f"{scenario}-{time.strftime('%Y-%m-%d-%H%M')}{SUFFIX}"
    )


def saves_by_date() -> list[tuple[float, Path]]:
    """The latest first."""
    found = []
    for path in places.saves_folder().glob(f"*{SUFFIX}"):
        with suppress(OSError):
            found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


@lru_cache(maxsize=256)
def describe(changed: float, path: Path) -> SavedGame:
    """Reads the first line, and back from the end as far as the head."""
    game = SavedGame(path, changed, path.stem)
    with suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        first, *rest = path.read_bytes().split(b"\n")
        setup = msgspec.json.decode(first, type=_Glimpse).setup
        game = game._replace(title=setup.title) if setup else game
        head = None
        for row in reversed(rest[:-1]):
            line = msgspec.json.decode(row, type=_Glimpse)
            if line.line in ("head", "branch", "switch") and head is None:
                head = line.to
            elif line.line == "play" and head in (None, line.id):
                return game._replace(status=line.status, over=line.over)
        return game._replace(status="Not begun")
    return game


def thumbnail_path(save: Path) -> Path:
    return places.user_folder() / "thumbnails" / f"{save.stem}.jpg"


def keep_thumbnail(save: Path, picture: pygame.Surface) -> None:
    """A game is none the worse without its picture, so a failure is passed over."""
    path = thumbnail_path(save)
    if save.parent == places.saves_folder():
        with suppress(OSError, pygame.error):
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(picture, path)
