"""Drawings measured in inches, at any zoom and facing. Each is scaled from one of two masters."""

from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from wartable.ui.caches import cached
from wartable.ui.kit.shapes import svg

Drawing = Callable[..., Surface]
"""Takes pixels to the inch, then its details. Its middle is the model's, and it points east."""

COARSE, FINE = 40, 96
_COARSE_UP_TO = 30
_TURN_STEP = 3


def sheet(body: str, scale: int, length: float, width: float) -> Surface:
    """SVG in inches, with (0, 0) in the middle."""
    size = round(length * scale), round(width * scale)
    return svg(body, size, f"{-length / 2} {-width / 2} {length} {width}")


def picture(
    draw: Drawing, zoom: float, *details: Hashable, facing: float = 0, opacity: int = 255
) -> Surface:
    """For `sprites.put`."""
    turn = round(facing / _TURN_STEP) * _TURN_STEP % 360
    sharp = _sized(draw, round(zoom * 2) / 2, details, turn)
    return sharp if opacity == 255 else _faded(sharp, opacity // 16 * 16)


@cached(megabytes=20)
def _master(draw: Drawing, scale: int, details: tuple[Hashable, ...]) -> Surface:
    return draw(scale, *details).premul_alpha()


@cached(megabytes=8)
def _turned(draw: Drawing, details: tuple[Hashable, ...], turn: int) -> Surface:
    return pygame.transform.rotozoom(_master(draw, COARSE, details), -turn, 1)


@cached(megabytes=16)
def _sized(draw: Drawing, zoom: float, details: tuple[Hashable, ...], turn: int) -> Surface:
    """Turning blurs, so a small picture is turned first. A large one is cheaper in one step."""
    scale = COARSE if zoom <= _COARSE_UP_TO else FINE
    if turn and scale == FINE:
        return pygame.transform.rotozoom(_master(draw, FINE, details), -turn, zoom / FINE)
    master = _turned(draw, details, turn) if turn else _master(draw, scale, details)
    width, height = (max(1, round(side * zoom / scale)) for side in master.size)
    return pygame.transform.smoothscale(master, (width, height))


@cached(megabytes=6)
def _faded(sharp: Surface, opacity: int) -> Surface:
    faded = sharp.copy()
    faded.fill((opacity,) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return faded
