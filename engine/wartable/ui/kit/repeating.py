"""Repeats a key that is held down, at most once a frame.

pygame's own repeats come from a timer, which goes on during a slow frame and can fire after the key
is up: one press would turn several slides, or go to full screen and straight back.
"""

import pygame

_KEYS = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_BACKSPACE
"""These pan, step or rub out. Any other might end one phase after another."""
_DELAY, _INTERVAL = 0.35, 0.04


class Repeater:
    def __init__(self) -> None:
        self._held: pygame.Event | None = None
        self._wait = 0.0

    def repeats(self, events: list[pygame.Event], seconds: float) -> list[pygame.Event]:
        """What to add to a frame's events. `seconds` have passed since the last frame."""
        self._wait -= seconds
        for event in events:
            if event.type == pygame.KEYDOWN:
                self._held, self._wait = event if event.key in _KEYS else None, _DELAY
            elif event.type == pygame.KEYUP and self._held and event.key == self._held.key:
                self._held = None
        if self._held is None or self._wait > 0:
            return []
        self._wait = max(0, self._wait + _INTERVAL)
        return [self._held]
