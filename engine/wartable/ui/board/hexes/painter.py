"""Paints any rectangle of a hex board's ground at any zoom."""

import math
from collections import defaultdict

import pygame
from pygame import Rect, Surface

from wartable.core.art import Art, Image, Stamp
from wartable.core.scene import HexBoard
from wartable.space.hexgrid import RADIUS, ROW_PITCH, HexGrid, hex_grid
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Painter
from wartable.ui.caches import MEGABYTE, SurfaceCache, cached
from wartable.ui.frames import give_way
from wartable.ui.kit import lettering
from wartable.ui.kit.shapes import standard
from wartable.ui.stamps import cut, load_file

_GRID_OPACITY = 70
_LEAST_ZOOM_FOR_NAMES = 48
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


_TILES = Tiles()
"""Only the thread that paints touches these."""


def hexes_in(grid: HexGrid, area: Rect, zoom: int) -> list[int]:
    """The hexes that may touch a rectangle of the board's pixels."""
    pitch = zoom * ROW_PITCH
    rows = range(max(0, int(area.top / pitch) - 1), min(grid.rows, int(area.bottom / pitch) + 1))
    columns = range(max(0, area.left // zoom - 1), min(grid.columns, area.right // zoom + 1))
    return [grid.at(column, row) for row in rows for column in columns]


class HexPainter(Painter):
    def __init__(self, board: HexBoard, names: bool) -> None:
        self.board = board
        self.grid = hex_grid(board.columns, board.rows)
        self.size = self.grid.size
        self._names = names
        self._stamps_in: dict[tuple[int, int], list[int]] = {}

    def paint(self, area: Rect, zoom: float) -> Surface:
        zoom = round(zoom)
        surface = Surface(area.size, 0, 32)
        surface.fill(theme.BACKGROUND)
        art = self.board.art
        for stamp in self._stamps_near(area, zoom):
            x, y = stamp.x * zoom - area.x, stamp.y * zoom - area.y
            look = _TILES.look(art, stamp, zoom)
            give_way()
            corner = math.floor(x - look.width / 2 + 0.5), math.floor(y - look.height / 2 + 0.5)
            surface.blit(look, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        self._rule_grid(surface, area, zoom)
        return surface

    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        window.fill(theme.BACKGROUND, area)
        on_board = area.move(-camera.origin[0], -camera.origin[1])
        for hex in hexes_in(self.grid, on_board, round(camera.zoom)):
            corners = [camera.to_window(corner) for corner in self.grid.corners(hex, 0.99)]
            pygame.draw.polygon(window, theme.UNPAINTED_GROUND, corners)

    def letter(self, surface: Surface, area: Rect, zoom: float) -> None:
        zoom = round(zoom)
        if self._names and zoom >= _LEAST_ZOOM_FOR_NAMES:
            scale = round(max(0.62, min(zoom / 150, 1.4)), 1)
            for hex in hexes_in(self.grid, area, zoom):
                x, y = self.grid.centre(hex)
                label = _label(self.grid.name(hex), scale)
                corner = round(x * zoom - label.width / 2), round((y - 0.84 * RADIUS) * zoom)
                surface.blit(label, (corner[0] - area.x, corner[1] - area.y))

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


@cached(megabytes=4)
def _label(name: str, scale: float) -> Surface:
    """Light on a dark edge, to be read on fields and on forest alike."""
    dark, light = (
        lettering.rendered(name, "strong", scale, ink) for ink in (theme.GRID, theme.TEXT)
    )
    label = Surface((dark.width + 2, dark.height + 2), pygame.SRCALPHA)
    label.blits([(dark, (0, 1)), (dark, (2, 1)), (dark, (1, 0)), (dark, (1, 2))])
    label.fill((255, 255, 255, 110), special_flags=pygame.BLEND_RGBA_MULT)
    label.blit(light, (1, 1))
    label.fill((255, 255, 255, 185), special_flags=pygame.BLEND_RGBA_MULT)
    return label
