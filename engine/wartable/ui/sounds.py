"""The table's few sounds. Without a loudspeaker the game goes on in silence."""

import time
from functools import cache

import pygame

from wartable.content.places import ASSETS
from wartable.core.events import Event, Kind

_OF_KINDS = {Kind.MOVED: "move", Kind.ATTACKED: "shot", Kind.REMOVED: "loss", Kind.CONTROL: "gain"}
_LEAST_GAP = 0.15
"""Seconds between two plays of one sound, so that quick play makes no din."""


@cache
def _loaded(name: str) -> "pygame.mixer.Sound | None":
    return pygame.mixer.Sound(ASSETS / f"sounds/{name}.wav") if _has_mixer() else None


@cache
def _has_mixer() -> bool:
    try:
        pygame.mixer.init()
    except (pygame.error, NotImplementedError):
        return False
    return True


class Sounds:
    def __init__(self) -> None:
        self._played: dict[str, float] = {}

    def play(self, event: Event) -> None:
        now = time.monotonic()
        for name in filter(None, ("dice" * bool(event.throws), _OF_KINDS.get(event.kind))):
            if now - self._played.get(name, 0) > _LEAST_GAP and (sound := _loaded(name)):
                self._played[name] = now
                sound.play()
