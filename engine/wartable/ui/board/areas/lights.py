"""Lights spaces: each way of reaching one has its own colour and pattern."""

import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import Rect, Surface

from wartable.core.events import Place
from wartable.core.scene import Way
from wartable.space.areas import Areas
from wartable.ui import theme
from wartable.ui.board.atlas import Names
from wartable.ui.board.atlas.pen import Pen
from wartable.ui.board.camera import Camera
from wartable.ui.caches import MEGABYTE, SurfaceCache, cached
from wartable.ui.kit.shapes import css, svg
from wartable.ui.theme import Colour

_TILE, _PITCH = 128, 16
_ROUGH = 0.1
"""In map units, how far an outline that stands in may stray."""
_PATTERNS: dict[Way, str] = {
    "march": "",
    "rail": "M0 6H16M0 10H16M4 4V12M12 4V12",
    "sea": "M0 8Q4 3 8 8T16 8",
    "air": "M4 10L8 6L12 10",
    "battle": "M5 5L11 11M11 5L5 11",
    "arrival": "M8 4V12M4 8H12",
}


@cached(megabytes=2)
def _pattern(way: Way) -> Surface:
    colour = theme.WAYS[way]
    pale = theme.mix(colour, theme.WHITE, 0.7 * (way == "sea"))  # Lit land must not look like sea.
    body = f'<rect width="16" height="16" fill="{css(pale)}" opacity="0.46"/>'
    body += f'<path d="{_PATTERNS[way]}" fill="none" stroke-width="1.2" opacity="0.55"'
    body += f' stroke="{css(theme.mix(colour, theme.INK, 0.7))}"/>'
    cell, tile = svg(body, (_PITCH, _PITCH), "0 0 16 16"), Surface((_TILE, _TILE), pygame.SRCALPHA)
    steps = range(0, _TILE, _PITCH)
    tile.fblits([(cell, (x, y)) for x in steps for y in steps], pygame.BLEND_RGBA_MAX)
    return tile


class Light(NamedTuple):
    place: Place
    edge: Colour
    way: Way | None = None
    """Without one, the space is only outlined."""


class Lights:
    """They are made in squares, as far in each frame as there is time for."""

    def __init__(self, areas: Areas, names: Names) -> None:
        self._shapes = shapely.simplify(areas.shapes, 0.02)
        self._edges = shapely.boundary(self._shapes)
        self._bounds = shapely.bounds(self._shapes).tolist()
        self._names = names
        self._rings = cache(self._rough_rings)
        self._tiles = SurfaceCache(16 * MEGABYTE)
        self._begun: tuple[object, Iterator[Surface | None]] | None = None
        """The square that is being made."""
        self._seconds_left = math.inf
        self.are_rough = False

    def begin_frame(self, seconds: float) -> None:
        self._seconds_left, self.are_rough = seconds, False

    def draw(self, window: Surface, camera: Camera, lights: Sequence[Light]) -> None:
        zoom, rough = round(camera.zoom), dict[Light, None]()
        boxes = [self._box(light.place, zoom) for light in lights]
        for patch in self._patches(camera) if lights else ():
            if not (here := tuple(lights[n] for n in patch.collidelistall(boxes))):
                continue
            if (tile := self._tile(here, patch, zoom)) is None:
                rough |= dict.fromkeys(here)
            else:
                window.blit(tile, patch.move(camera.origin))
        for light in rough:
            self.are_rough = True
            for ring in self._rings(light.place):
                pygame.draw.lines(
                    window, light.edge, True, (ring * zoom + camera.origin).tolist(), 2
                )

    def _box(self, place: Place, zoom: int) -> Rect:
        left, top, right, bottom = (edge * zoom for edge in self._bounds[place])
        return Rect(left, top, right - left, bottom - top).inflate(16, 16)

    def _rough_rings(self, place: Place) -> list[NDArray[np.float64]]:
        rings = shapely.get_parts(self._edges[place].simplify(_ROUGH))
        return [shapely.get_coordinates(ring) for ring in rings if ring.length > 10 * _ROUGH]

    def _patches(self, camera: Camera) -> Iterator[Rect]:
        seen = camera.view.move(-camera.origin[0], -camera.origin[1])
        columns = range(max(0, seen.left // _TILE), seen.right // _TILE + 1)
        rows = range(max(0, seen.top // _TILE), seen.bottom // _TILE + 1)
        # However large the window, lit spaces and outlines must fit in the cache at once.
        needed = 5 * len(columns) * len(rows) * _TILE**2 * 4 // 2
        self._tiles.most_bytes = max(self._tiles.most_bytes, needed)
        return (Rect(x * _TILE, y * _TILE, _TILE, _TILE) for y in rows for x in columns)

    def _tile(self, lights: tuple[Light, ...], patch: Rect, zoom: int) -> Surface | None:
        """None if the frame's time runs out before it is ready."""
        key = lights, zoom, patch.topleft
        tile = self._tiles.get(key)
        while tile is None and self._seconds_left > 0:
            if self._begun is None or self._begun[0] != key:
                self._begun = key, self._steps(lights, patch, zoom)
            start = time.perf_counter()
            if (tile := next(self._begun[1])) is not None:
                self._tiles.put(key, tile)
                self._begun = None
            self._seconds_left -= time.perf_counter() - start
        return tile

    def _steps(self, lights: Sequence[Light], patch: Rect, zoom: int) -> Iterator[Surface | None]:
        """The last gives the square. One with many coasts in it takes longer than a frame."""
        tile, edges = Surface(patch.size, pygame.SRCALPHA), Pen(patch, zoom)
        pens: dict[Way, Pen] = defaultdict(lambda: Pen(patch, zoom))
        for place, _, way in lights:
            edges.line(self._edges[place], theme.INK, 4.2, 0.8)
            if way:
                pens[way].fill(self._shapes[place], theme.WHITE)
            yield None
        for way, pen in pens.items():
            wash = _pattern(way).copy()
            self._names.letter(wash, patch, zoom)  # Or the wash would fade the names.
            yield None
            wash.blit(pen.finish(), special_flags=pygame.BLEND_RGBA_MULT)
            tile.blit(wash)
            yield None
        for place, edge, _ in lights:
            edges.line(self._edges[place], edge, 2.2)
        yield None
        lines = edges.finish()
        yield None
        self._names.part(lines, patch, zoom)
        tile.blit(lines)
        yield tile
