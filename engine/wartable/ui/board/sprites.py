"""Pictures of things that stand on a board, and their putting down.

Each is drawn once at a few sizes and scaled from there, so that zooming draws no SVG.
"""

import math
import time
from collections.abc import Callable, Hashable
from typing import Any

import pygame
from pygame import Surface

from wartable.ui.caches import MEGABYTE, SurfaceCache, cached
from wartable.ui.kit import shapes
from wartable.ui.kit.shapes import centred, svg

Maker = Callable[[], Surface]

_SMALL, _LARGE = 200, 420


@cached(megabytes=24)
def _master(draw: Callable[..., Surface], size: int, details: tuple[Hashable, ...]) -> Surface:
    return draw(size, *details).premul_alpha()


class Sprites:
    """Makes as many sharp pictures in a frame as there is time for, and rough ones of the rest."""

    def __init__(self) -> None:
        self._rough: dict[Hashable, Surface] = {}
        self._rough_before = SurfaceCache(8 * MEGABYTE)
        self._sharp = SurfaceCache(20 * MEGABYTE)
        self._seconds_left = math.inf

    @property
    def are_rough(self) -> bool:
        return bool(self._rough)

    def begin_frame(self, seconds: float) -> None:
        self._seconds_left, self._rough = seconds, {}

    def get(
        self, draw: Callable[..., Surface], size: int, *details: Any, opacity: int = 255
    ) -> Surface:
        """A square picture made by `draw`, for `put`."""
        square = (max(1, size),) * 2
        large = _SMALL if size <= _SMALL else _LARGE
        return self.made(
            (draw, size, details),
            lambda: pygame.transform.smoothscale(_master(draw, large, details), square),
            lambda: pygame.transform.scale(_master(draw, _SMALL, details), square),
            opacity,
        )

    def ready(self, key: Hashable, opacity: int) -> Surface | None:
        """What has been `made` already, and will do for this frame."""
        return self._sharp.get((key, opacity)) or self._rough.get((key, opacity))

    def made(self, key: Hashable, sharp: Maker, rough: Maker | None, opacity: int = 255) -> Surface:
        """A picture that has no `rough` form is made sharp however late it is."""
        if (picture := self.ready(key, opacity)) is not None:
            return picture
        key = key, opacity
        if self._seconds_left > 0 or rough is None:
            start = time.perf_counter()
            picture = self._sharp.put(key, sharp())
            self._seconds_left -= time.perf_counter() - start
        elif (picture := self._rough_before.get(key)) is not None:
            self._rough[key] = picture
            return picture
        else:
            picture = self._rough[key] = self._rough_before.put(key, rough())
        if opacity < 255:
            picture.fill((opacity,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
        return picture


def put(window: Surface, picture: Surface, centre: tuple[float, float]) -> None:
    corner = round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
    window.blit(picture, corner, special_flags=pygame.BLEND_PREMULTIPLIED)


def burst(size: int) -> Surface:
    body = (
        '<radialGradient id="b" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        '<stop offset="0" stop-color="#fffbe0"/><stop offset="0.35" stop-color="#ffc23d"/>'
        '<stop offset="1" stop-color="#e2541c" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#b)"/>'
    )
    surface = svg(body, (size, size))
    centred(
        surface, shapes.icon("disrupted", round(size * 0.6), (255, 244, 200)), (size / 2, size / 2)
    )
    return surface
