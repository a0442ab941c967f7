"""Paints any rectangle of a board's ground at any zoom. It uses no font, so a thread may run it."""

import math
from collections import defaultdict

import pygame
from pygame import Rect, Surface

from wartable.core.art import Art, Image, Stamp
from wartable.core.scene import HexBoard
from wartable.space.hexgrid import ROW_PITCH, HexGrid, hex_grid
from wartable.ui import theme
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way
from wartable.ui.kit.shapes import standard
from wartable.ui.stamps import cut, load_file

_GRID_OPACITY = 70
_WHITE = (255, 255, 255, 255)


class Tiles:
    """A board's images, ready to stamp. Their alpha is premultiplied, so that scaling is clean."""

    def __init__(self) -> None:
        self._sources = SurfaceCache(40 * MEGABYTE)
        self._halves = SurfaceCache(24 * MEGABYTE)
        self._looks = SurfaceCache(32 * MEGABYTE)

    def look(self, art: Art, stamp: Stamp, zoom: int) -> Surface:
        image = art.images[stamp.image]
        size = max(1, round(stamp.width * zoom)), max(1, round(stamp.height * zoom))
        key = image, size, stamp.mirrored, stamp.turn, stamp.tint
        if (found := self._looks.get(key)) is not None:
            return found
        surface = self._scaled(art, image, size)
        if stamp.mirrored:
            surface = pygame.transform.flip(surface, True, False)
        if stamp.turn % 90:
            surface = pygame.transform.rotozoom(surface, -stamp.turn, 1)
        elif stamp.turn:
            surface = pygame.transform.rotate(surface, -stamp.turn)
        if stamp.tint != _WHITE:
            *colour, alpha = stamp.tint
            surface = surface.copy()
            surface.fill([*(c * alpha // 255 for c in colour), alpha], None, pygame.BLEND_RGBA_MULT)
        return self._looks.put(key, surface)

    def _scaled(self, art: Art, image: Image, size: tuple[int, int]) -> Surface:
        if (found := self._looks.get((image, size))) is not None:
            return found
        source = self._halves.get(image)
        if source is None:
            whole = self._whole(art, image)
            half = (whole.width + 1) // 2, (whole.height + 1) // 2
            source = self._halves.put(image, pygame.transform.smoothscale(whole, half))
        if size[0] > source.width:
            source = self._whole(art, image)
        return self._looks.put((image, size), pygame.transform.smoothscale(source, size))

    def _whole(self, art: Art, image: Image) -> Surface:
        source = self._sources.get(image.file)
        if source is None:
            source = self._sources.put(
                image.file, standard(load_file(art, image.file)).premul_alpha()
            )
        return cut(source, image)


def hexes_in(grid: HexGrid, area: Rect, zoom: int) -> list[int]:
    """The hexes that may touch a rectangle of the board's pixels."""
    pitch = zoom * ROW_PITCH
    rows = range(max(0, int(area.top / pitch) - 1), min(grid.rows, int(area.bottom / pitch) + 1))
    columns = range(max(0, area.left // zoom - 1), min(grid.columns, area.right // zoom + 1))
    return [grid.at(column, row) for row in rows for column in columns]


class GroundPainter:
    def __init__(self, board: HexBoard, tiles: Tiles) -> None:
        self.board = board
        self.grid = hex_grid(board.columns, board.rows)
        self._tiles = tiles
        self._stamps_in: dict[tuple[int, int], list[int]] = {}

    def paint(self, area: Rect, zoom: int) -> Surface:
        """`area` is in pixels from the board's corner."""
        surface = Surface(area.size, 0, 32)
        surface.fill(theme.BACKGROUND)
        art = self.board.art
        for stamp in self._stamps_near(area, zoom):
            x, y = stamp.x * zoom - area.x, stamp.y * zoom - area.y
            look = self._tiles.look(art, stamp, zoom)
            give_way()
            corner = math.floor(x - look.width / 2 + 0.5), math.floor(y - look.height / 2 + 0.5)
            surface.blit(look, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        self._rule_grid(surface, area, zoom)
        return surface

    def _stamps_near(self, area: Rect, zoom: int) -> list[Stamp]:
        stamps = self.board.art.stamps
        if not self._stamps_in:
            self._index(stamps)
        across = range(area.left // zoom, area.right // zoom + 1)
        down = range(area.top // zoom, area.bottom // zoom + 1)
        near = {n for x in across for y in down for n in self._stamps_in.get((x, y), ())}
        return [stamps[number] for number in sorted(near)]

    def _index(self, stamps: tuple[Stamp, ...]) -> None:
        squares = defaultdict(list)
        width, height = self.grid.size
        for number, stamp in enumerate(stamps):
            turned = stamp.turn % 90
            reach = (math.hypot if turned else max)(stamp.width, stamp.height) / 2
            across = range(
                math.floor(max(-1, stamp.x - reach)), int(min(width, stamp.x + reach)) + 1
            )
            for y in range(
                math.floor(max(-1, stamp.y - reach)), int(min(height, stamp.y + reach)) + 1
            ):
                for x in across:
                    squares[x, y].append(number)
        self._stamps_in = squares

    def _rule_grid(self, surface: Surface, area: Rect, zoom: int) -> None:
        lines = Surface(area.size, pygame.SRCALPHA)
        lines.fill((*theme.GRID, 0))
        thickness = max(1, round(zoom / 130))
        for hex in hexes_in(self.grid, area, zoom):
            give_way()
            corners = [(x * zoom - area.x, y * zoom - area.y) for x, y in self.grid.corners(hex)]
            for side, beyond in enumerate(self.grid.neighbours[hex]):
                if beyond < hex:
                    pygame.draw.aaline(
                        lines, theme.GRID, corners[side], corners[side - 5], thickness
                    )
        lines.set_alpha(_GRID_OPACITY)
        surface.blit(lines)
