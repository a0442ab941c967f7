"""Drawings measured in inches, at any zoom and facing. Each is scaled from one of two masters."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from pygame import Surface

from wartable.core.tabletop import Point
from wartable.ui.board.camera import Camera
from wartable.ui.board.sprites import Maker, Sprites, put
from wartable.ui.caches import cached
from wartable.ui.kit.shapes import svg

Drawing = Callable[..., Surface]
"""Takes pixels to the inch, then its details. Its middle is the model's, and it points east."""

COARSE, FINE = 40, 96
_COARSE_UP_TO = 30
_SMALL = 24
"""Pixels to the inch of a turned copy, from which all smaller sizes are quickly made."""
_TURN_STEP = 3
_DASH_POINTS = 6
_EDGE = 3
"""Clear pixels that are kept round a drawing, so that its edge stays smooth when scaled."""


def sheet(body: str, scale: int, length: float, width: float) -> Surface:
    """SVG in inches, with (0, 0) in the middle."""
    size = round(length * scale), round(width * scale)
    return svg(body, size, f"{-length / 2} {-width / 2} {length} {width}")


def dashes(ring: shapely.LinearRing, count: int, share: float, style: str) -> str:
    """A dashed line as SVG. At some lengths, SDL's own dashes flood the whole picture."""
    steps = (np.arange(count)[:, None] + np.linspace(0, share, _DASH_POINTS)) / count
    points = shapely.get_coordinates(shapely.line_interpolate_point(ring, steps, normalized=True))
    runs = points.reshape(count, _DASH_POINTS, 2)
    path = "".join("M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in run) for run in runs)
    return f'<path d="{path}" {style}/>'


class Look(NamedTuple):
    """A drawing as it is wanted, at whatever zoom."""

    drawing: Drawing
    details: tuple[Hashable, ...] = ()
    facing: float | None = None
    """Without one it is upright, however the view is turned."""
    opacity: int = 255
    can_wait: bool = False
    """When a frame is short of time, it is left out if it is large."""


class Brush(NamedTuple):
    """Puts drawings on the table."""

    window: Surface
    camera: Camera
    sprites: Sprites

    def draw(self, look: Look, at: Point, enlarged: float = 1) -> None:
        put(self.window, self.picture(look, enlarged), self.camera.to_window(at))

    def picture(self, look: Look, enlarged: float = 1) -> Surface:
        drawing, details, facing, opacity, can_wait = look
        degrees = 0 if facing is None else facing + self.camera.degrees
        turn = round(degrees / _TURN_STEP) * _TURN_STEP % 360
        zoom = round(self.camera.zoom * enlarged * 4) / 4
        key = drawing, details, turn, zoom
        opacity = opacity if opacity == 255 else opacity // 16 * 16
        if (picture := self.sprites.ready(key, opacity)) is not None:
            return picture
        rough: Maker | None = partial(_rough, *key) if turn or zoom > _COARSE_UP_TO else None
        if can_wait and zoom > COARSE:
            rough = _nothing
        return self.sprites.made(key, partial(_sharp, *key), rough, opacity)


def trimmed(picture: Surface) -> Surface:
    """Without clear margins, which cost as much to scale and put down. The middle stays."""
    whole, seen = picture.get_rect(), picture.get_bounding_rect()
    across = max(0, min(seen.left, whole.right - seen.right) - _EDGE)
    down = max(0, min(seen.top, whole.bottom - seen.bottom) - _EDGE)
    return picture.subsurface(whole.inflate(-2 * across, -2 * down)).copy()


@cached(megabytes=20)
def _master(draw: Drawing, scale: int, details: tuple[Hashable, ...]) -> Surface:
    return trimmed(draw(scale, *details)).premul_alpha()


@cached(megabytes=16)
def _turned(draw: Drawing, details: tuple[Hashable, ...], turn: int) -> Surface:
    master = _master(draw, COARSE, details)
    return trimmed(pygame.transform.rotozoom(master, -turn, _SMALL / COARSE))


def _size(master: Surface, ratio: float) -> tuple[int, int]:
    return max(1, round(master.width * ratio)), max(1, round(master.height * ratio))


def _nothing() -> Surface:
    return Surface((1, 1), pygame.SRCALPHA)


def _rough(draw: Drawing, details: tuple[Hashable, ...], turn: int, zoom: float) -> Surface:
    source = _turned(draw, details, turn) if turn else _master(draw, COARSE, details)
    return pygame.transform.scale(source, _size(source, zoom / (_SMALL if turn else COARSE)))


def _sharp(draw: Drawing, details: tuple[Hashable, ...], turn: int, zoom: float) -> Surface:
    scale = COARSE if zoom <= _COARSE_UP_TO else FINE
    if turn and zoom > _SMALL:
        return pygame.transform.rotozoom(_master(draw, scale, details), -turn, zoom / scale)
    source = _turned(draw, details, turn) if turn else _master(draw, scale, details)
    return pygame.transform.smoothscale(source, _size(source, zoom / (_SMALL if turn else scale)))
