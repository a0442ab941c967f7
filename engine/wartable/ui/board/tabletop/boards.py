"""Paints a table that has gaps as sculpted boards: waste ground, cliffs, paving and walls.

None of this changes as loose terrain is set out, so it is painted once and kept.
"""

from functools import lru_cache

import numpy as np
import pygame
import shapely
from msgspec import structs
from pygame import Rect, Surface
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Tabletop
from wartable.space.table.measures import points_of, polygons
from wartable.ui.board.tabletop import facets, monument, palette, walls
from wartable.ui.board.tabletop.colouring import Gradient, blend, to_surface
from wartable.ui.board.tabletop.drawing import region, stones, strewn
from wartable.ui.board.tabletop.fields import Field, Pixels, eased, ramp
from wartable.ui.board.tabletop.land import Ground, survey, weathering
from wartable.ui.board.tabletop.overlay import Drawing, lay
from wartable.ui.board.tabletop.relief import Relief
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way

FIXED = frozenset(("contour", "gap", "paving"))
"""The kinds of area that are part of the boards."""
_SHADOW = 0.6
"""Inches, both across and down, by which a cliff's shadow falls beyond it."""
_PLOT = 12
"""Pebbles are drawn in squares of this many inches, so that a patch reads few of them."""
_TURF, _PATCHES = (
    Gradient(range(len(colours)), colours) for colours in (palette.WASTES, palette.WASTE_PATCHES)
)


def is_sculpted(table: Tabletop) -> bool:
    return any(area.kind == "gap" for area in table.areas)


def _run_on(hill: BaseGeometry, boards: BaseGeometry) -> BaseGeometry:
    """A hill is sawn off at a board's edge and has no cliff there, so it is drawn on beyond."""
    inner = boards.buffer(-0.05, join_style="mitre")
    sawn = shapely.line_merge(hill & inner.boundary)
    return hill | (sawn.buffer(2, cap_style="flat", join_style="mitre") - inner)


class Boards:
    def __init__(self, table: Tabletop) -> None:
        gaps = [Polygon(area.outline) for area in table.areas if area.kind == "gap"]
        boards = shapely.box(0, 0, table.width, table.depth) - shapely.union_all(gaps)
        self._land = boards.buffer(0.5)
        hills = []
        self._on_the_ground = [
            Drawing.of(plot, 0.2, stones(strewn(plot, 0.55), 0.13, palette.CLIFF))
            for x in range(0, int(table.width), _PLOT)
            for y in range(0, int(table.depth), _PLOT)
            for plot in polygons(shapely.box(x, y, x + _PLOT, y + _PLOT) & boards)
        ]
        for area in sorted(table.areas, key=lambda area: area.height):
            shape: BaseGeometry = Polygon(area.outline)
            if area.kind == "contour":
                shape = _run_on(shape, boards)
                hills += [
                    structs.replace(area, outline=tuple(points_of(part.exterior.simplify(0.03))))
                    for part in polygons(shape)
                ]
                self._on_the_ground.append(Drawing.of(shape, 0.7, facets.cliffs(shape, area.name)))
            elif area.kind == "paving":
                self._on_the_ground.append(Drawing.of(shape, 0.2, monument.paving(area)))
        self._relief = Relief(structs.replace(table, areas=tuple(hills)))
        rim = region(boards - boards.buffer(-0.14), palette.SOOT, 0.55)
        self._edges = [
            Drawing.of(boards, 0, rim + walls.seams(gaps, boards)),
            *(Drawing.of(gap, 0.6, walls.walled(gap, boards)) for gap in gaps),
        ]
        self.patches = SurfaceCache(32 * MEGABYTE)

    def paint(self, patch: Rect, zoom: float) -> Surface:
        """Callers must not draw on it."""
        key = zoom, *patch
        return self.patches.get(key) or self.patches.put(key, self._painted(patch, zoom))

    def _painted(self, patch: Rect, zoom: float) -> Surface:
        surface = Surface(patch.size, 0, 32)
        left, top, right, bottom = (edge / zoom for edge in (*patch.topleft, *patch.bottomright))
        if self._land.intersects(shapely.box(left, top, right, bottom)):
            pixels = Pixels.of(patch.inflate(2, 2), zoom)
            ground = survey(self._relief, 0, pixels)
            surface.blit(to_surface(self._waste(ground, pixels)), (-1, -1))
            lay(self._on_the_ground, surface, patch, zoom)
            surface.blit(weathering(ground, pixels), (-1, -1), special_flags=pygame.BLEND_RGB_MULT)
        lay(self._edges, surface, patch, zoom)
        return surface

    def _waste(self, ground: Ground, pixels: Pixels) -> Field:
        """Thin turf, and between it bare earth that is cracked and here and there burnt."""
        broad, medium, fine, grain = ground.broad, ground.medium, ground.fine, pixels.grain()
        planes = _TURF.at(ground.levels)
        turf = eased(ramp(broad + 0.4 * medium + 0.3 * fine + 0.2 * grain, -0.3, 1.0))
        blend(planes, _PATCHES.at(ground.levels), turf)
        give_way()
        burnt = eased(ramp(pixels.noise(7.1) + 0.25 * medium + 0.12 * fine, 0.7, 2.6))
        blend(planes, palette.SOOT, 0.3 * burnt)
        wander = np.abs(pixels.noise(1.7) + 0.22 * medium + 0.07 * fine)
        cracks = ramp(wander, 0.03 + 1.6 / pixels.zoom, 0) * ramp(broad, -0.5, -1.3)
        blend(planes, palette.SOOT, cracks * min(0.45, pixels.zoom / 70))
        height = 0.1 * broad + 0.014 * medium + fine * (0.002 + 0.004 * turf)
        tilt = (height[2:, 2:] - height[:-2, :-2]) * (pixels.zoom / 2)
        planes[:, 1:-1, 1:-1] *= 1 + 0.4 * tilt / (1 + np.abs(tilt))
        planes *= 1.04 + 0.02 * grain
        give_way()
        blend(planes, palette.SHADE, 0.45 * self._shadow(ground, pixels))
        return planes

    def _shadow(self, ground: Ground, pixels: Pixels) -> Field:
        sunward = Pixels(pixels.xs - _SHADOW, pixels.ys - _SHADOW, pixels.zoom)
        shadow = pixels.full(0)
        for level in range(len(self._relief.heights)):
            least, most = self._relief.span(level, pixels)
            if least < 2 and most > -2:
                behind = self._relief.inland(level, sunward) + 0.08 * ground.medium
                shadow += eased(ramp(behind, -0.35, 0.45)) * ramp(
                    ground.levels, level + 1, level + 0.8
                )
        return shadow.clip(0, 1)


@lru_cache(maxsize=2)
def _boards(bare: Tabletop) -> Boards:
    return Boards(bare)


def boards_of(table: Tabletop) -> Boards:
    """Shared by all tables that differ only in their loose terrain."""
    return _boards(structs.replace(table, areas=tuple(a for a in table.areas if a.kind in FIXED)))
