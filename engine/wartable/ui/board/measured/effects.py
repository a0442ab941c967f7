"""Tracers and explosions."""

from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board import sprites
from wartable.ui.board.camera import Camera
from wartable.ui.board.measured.markings import stroke
from wartable.ui.board.measured.pictures import Brush, Look

_TAIL = 2.2
"""Inches."""
_BURST_STEPS = 8


class Tracer(NamedTuple):
    start: Point
    end: Point
    progress: float


class Burst(NamedTuple):
    centre: Point
    radius: float
    progress: float


def draw_tracer(window: Surface, camera: Camera, tracer: Tracer) -> None:
    start, end = (Vector2(camera.to_window(point)) for point in (tracer.start, tracer.end))
    head = start.lerp(end, min(1, tracer.progress))
    stroke(window, (start.x, start.y), (head.x, head.y), theme.READY, 1)
    if tracer.progress < 1:
        tail, weight = head.move_towards(start, _TAIL * camera.zoom), max(2, camera.zoom * 0.1)
        stroke(window, (tail.x, tail.y), (head.x, head.y), theme.ACCENT, weight + 2)
        stroke(window, (tail.x, tail.y), (head.x, head.y), theme.WHITE, weight - 1)
        pygame.draw.aacircle(window, theme.WHITE, head, weight)


def _flash(scale: int) -> Surface:
    """Two inches across."""
    return sprites.burst(2 * scale)


def draw_burst(brush: Brush, burst: Burst) -> None:
    step = round(burst.progress * _BURST_STEPS) / _BURST_STEPS
    size, opacity = burst.radius * (0.6 + 0.7 * step), round(255 * (1 - step**2))
    brush.draw(Look(_flash, opacity=opacity), burst.centre, size)
