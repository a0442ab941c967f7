"""Paints any rectangle of a hex board's ground at any zoom."""

import pygame
from pygame import Rect, Surface

from wartable.core.scene import HexBoard
from wartable.space.hexgrid import RADIUS, ROW_PITCH, HexGrid, hex_grid
from wartable.ui import theme
from wartable.ui.board.art import ArtLayer
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Painter
from wartable.ui.caches import cached
from wartable.ui.frames import give_way
from wartable.ui.kit import lettering

_GRID_OPACITY = 70
_LEAST_ZOOM_FOR_NAMES = 48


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
        self._art = ArtLayer(board.art, self.size)

    def paint(self, area: Rect, zoom: float) -> Surface:
        zoom = round(zoom)
        surface = Surface(area.size, 0, 32)
        surface.fill(theme.BACKGROUND)
        self._art.lay(surface, area, zoom)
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
