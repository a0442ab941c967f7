"""Lights spaces: each way of reaching one has its own colour and pattern."""

import time
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from pygame import Rect, Surface

from wartable.core.events import Place
from wartable.core.scene import Way
from wartable.space.areas import Areas
from wartable.ui import theme
from wartable.ui.board.atlas.pen import Pen
from wartable.ui.board.camera import Camera
from wartable.ui.caches import MEGABYTE, SurfaceCache, cached
from wartable.ui.kit.shapes import css, svg
from wartable.ui.theme import Colour

Lit = tuple[tuple[Place, Way], ...]

_TILE, _PITCH = 256, 16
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
    body = f'<rect width="16" height="16" fill="{css(colour)}" opacity="0.5"/>'
    body += f'<path d="{_PATTERNS[way]}" fill="none" stroke-width="1.2" opacity="0.55"'
    body += f' stroke="{css(theme.mix(colour, theme.INK, 0.7))}"/>'
    cell, tile = svg(body, (_PITCH, _PITCH), "0 0 16 16"), Surface((_TILE, _TILE), pygame.SRCALPHA)
    steps = range(0, _TILE, _PITCH)
    tile.fblits([(cell, (x, y)) for x in steps for y in steps], pygame.BLEND_RGBA_MAX)
    return tile


class Lights:
    """Lit spaces are drawn in squares, as many in a frame as there is time for."""

    def __init__(self, areas: Areas) -> None:
        self._shapes = shapely.simplify(areas.shapes, 0.02)
        self._edges = shapely.boundary(self._shapes)
        self._rings = cache(self._rings_of)
        self._tiles = SurfaceCache(24 * MEGABYTE)
        self._nothing = Surface((0, 0))
        self.are_rough = False

    def box_of(self, place: Place) -> tuple[float, float, float, float]:
        left, top, right, bottom = self._shapes[place].bounds
        return left, top, right, bottom

    def draw(self, window: Surface, camera: Camera, lit: Lit, seconds: float) -> None:
        self.are_rough, until = False, time.perf_counter() + seconds
        for patch in self._patches(camera) if lit else ():
            key = lit, camera.zoom, patch.topleft
            tile = self._tiles.get(key)
            if tile is None and time.perf_counter() < until:
                tile = self._tiles.put(key, self._tile(lit, patch, round(camera.zoom)))
            if tile is None:
                self.are_rough = True
            else:
                window.blit(tile, patch.move(camera.origin))
        for place, way in lit if self.are_rough else ():
            for ring in self._in_window(camera, place, 0.12):
                pygame.draw.lines(window, theme.WAYS[way], True, ring, 2)

    def outline(self, window: Surface, camera: Camera, place: Place, colour: Colour) -> None:
        for ring in self._in_window(camera, place, 0.03):
            pygame.draw.lines(window, theme.INK, True, ring, 5)
            pygame.draw.lines(window, colour, True, ring, 3)

    def _in_window(self, camera: Camera, place: Place, grain: float) -> list[list[list[float]]]:
        return [(ring * camera.zoom + camera.origin).tolist() for ring in self._rings(place, grain)]

    def _rings_of(self, place: Place, grain: float) -> list[NDArray[np.float64]]:
        rings = shapely.get_parts(self._edges[place].simplify(grain))
        return [shapely.get_coordinates(ring) for ring in rings if ring.length > 10 * grain]

    def _patches(self, camera: Camera) -> Iterator[Rect]:
        seen = camera.view.move(-camera.origin[0], -camera.origin[1])
        columns = range(max(0, seen.left // _TILE), seen.right // _TILE + 1)
        rows = range(max(0, seen.top // _TILE), seen.bottom // _TILE + 1)
        needed = 2 * len(columns) * len(rows) * _TILE**2 * 4
        self._tiles.most_bytes = max(self._tiles.most_bytes, needed)
        return (Rect(x * _TILE, y * _TILE, _TILE, _TILE) for y in rows for x in columns)

    def _tile(self, lit: Lit, patch: Rect, zoom: int) -> Surface:
        edges = Pen(patch, zoom)
        seen = shapely.intersects(
            self._shapes[[place for place, _ in lit]], shapely.box(*edges.box)
        )
        if not seen.any():
            return self._nothing
        by_way: dict[Way, list[Place]] = defaultdict(list)
        for number in np.flatnonzero(seen):
            by_way[lit[number][1]].append(lit[number][0])
        tile = Surface(patch.size, pygame.SRCALPHA)
        for way, places in by_way.items():
            pen = Pen(patch, zoom)
            for place in places:
                pen.fill(self._shapes[place], theme.WHITE)
                edges.line(self._edges[place], theme.INK, 4, 0.75)
                edges.line(self._edges[place], theme.WAYS[way], 2.2)
            wash = _pattern(way).copy()
            wash.blit(pen.finish(), special_flags=pygame.BLEND_RGBA_MULT)
            tile.blit(wash)
        tile.blit(edges.finish())
        return tile
