"""Paints any rectangle of a measured table at any zoom."""

from functools import cached_property

import pygame
from pygame import Rect, Surface, Vector2

from wartable.core.tabletop import Tabletop
from wartable.ui import theme
from wartable.ui.board.camera import Box, Camera
from wartable.ui.board.ground import Painter
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.boards import FIXED, boards_of, is_sculpted
from wartable.ui.board.tabletop.fields import Pixels
from wartable.ui.board.tabletop.land import Land, hatching, survey, weathering
from wartable.ui.board.tabletop.relief import relief_of
from wartable.ui.board.tabletop.scenery import scenery_of
from wartable.ui.board.tabletop.sea import paint_sea
from wartable.ui.frames import give_way

_PATCH = 256
"""Large rectangles are painted in patches, whose arrays stay in the processor's cache."""
_REACH = 3
"""Inches beyond its outline within which a loose piece, with its shadow, is drawn."""


def loose_changes(before: Tabletop, after: Tabletop) -> list[Box] | None:
    """Where sculpted boards look different, if only their loose terrain has changed."""
    changed = set(before.areas) ^ set(after.areas)
    is_same = (before.width, before.depth, before.art) == (after.width, after.depth, after.art)
    if not (is_sculpted(after) and is_same) or any(area.kind in FIXED for area in changed):
        return None
    return [
        (min(xs) - _REACH, min(ys) - _REACH, max(xs) + _REACH, max(ys) + _REACH)
        for xs, ys in (zip(*area.outline, strict=True) for area in changed)
    ]


class TabletopPainter(Painter):
    """Contours up to the height `flood` are under water; `hatched` marks the next to go.

    The sea runs on beyond the table's edge. With a `flood` of None the table is dry. A dry table
    with areas of the kind "gap" is painted as sculpted boards.

    Making one costs nothing. The first `paint` of a table prepares what all its painters share.
    """

    def __init__(self, table: Tabletop, flood: float | None = 0, hatched: bool = False) -> None:
        self.table = table
        self.flood = flood
        self.hatched = hatched
        self.size = table.width, table.depth
        self.is_endless = flood is not None
        self._is_sculpted = flood is None and is_sculpted(table)
        self.surround = palette.WATERS[-1] if self.is_endless else theme.BACKGROUND

    @cached_property
    def _drowned(self) -> int:
        return sum(height <= (self.flood or 0) for height in relief_of(self.table).heights)

    @cached_property
    def _land(self) -> Land:
        return Land(relief_of(self.table), self._drowned, self.hatched, self.flood is None)

    def paint(self, area: Rect, zoom: float) -> Surface:
        """`area` is in pixels from the table's corner, and `zoom` in pixels to the inch."""
        surface = Surface(area.size, 0, 32)
        surface.fill(theme.BACKGROUND)
        table = Rect(0, 0, round(self.table.width * zoom), round(self.table.depth * zoom))
        seen = area if self.is_endless else area.clip(table)
        paint = self._paint_boards if self._is_sculpted else self._paint_patch
        for top in range(seen.top, seen.bottom, _PATCH):
            for left in range(seen.left, seen.right, _PATCH):
                patch = seen.clip(left, top, _PATCH, _PATCH)
                paint(surface.subsurface(patch.move(-area.x, -area.y)), patch, zoom)
        return surface

    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        window.fill(self.surround, area)
        if not self.is_endless:
            cloth = Rect(camera.origin, [side * camera.zoom for side in self.size])
            window.fill(
                (palette.WASTES if self._is_sculpted else palette.MEADOWS)[0], cloth.clip(area)
            )
        hill = palette.WASTES[1] if self._is_sculpted else theme.UNPAINTED_GROUND
        for each in sorted(
            self.table.areas, key=lambda each: (each.kind != "contour", each.height)
        ):
            corners = [Vector2(at) * camera.zoom + camera.origin for at in each.outline]
            if each.kind == "gap":
                pygame.draw.polygon(window, self.surround, corners)
            elif each.kind != "contour":
                pygame.draw.polygon(
                    window, theme.mix(hill, theme.INK, 0.45), corners, 0 if each.height else 2
                )
            elif each.height > (self.flood or 0):
                pygame.draw.polygon(
                    window, theme.mix(hill, theme.WHITE, min(0.3, each.height / 30)), corners
                )

    def _paint_boards(self, surface: Surface, patch: Rect, zoom: float) -> None:
        scenery = scenery_of(self.table)
        surface.blit(boards_of(self.table).paint(patch, zoom))
        scenery.paint_flats(surface, patch, zoom)
        scenery.paint_standing(surface, patch, zoom)
        scenery.paint_floating(surface, patch, zoom)

    def _paint_patch(self, surface: Surface, patch: Rect, zoom: float) -> None:
        relief, scenery = relief_of(self.table), scenery_of(self.table)
        pixels = Pixels.of(patch.inflate(2, 2), zoom)
        ground = survey(relief, self._drowned, pixels)
        give_way()
        surface.blit(self._land.paint(ground, pixels), (-1, -1))
        scenery.paint_flats(surface, patch, zoom)
        if scenery.has_flats:
            surface.blit(weathering(ground, pixels), (-1, -1), special_flags=pygame.BLEND_RGB_MULT)
        if self.hatched and self.table.art:
            surface.blit(hatching(ground, pixels), (-1, -1))
        scenery.paint_standing(surface, patch, zoom)
        give_way()
        if self.is_endless and ground.ashore.min() < 1 / zoom:
            surface.blit(paint_sea(relief, self._drowned, ground, pixels), (-1, -1))
        scenery.paint_floating(surface, patch, zoom)
