"""A table's ground at each state of the tide, and the water's rise from one to the next."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import pygame
import shapely
from pygame import Rect, Surface
from shapely.geometry.base import BaseGeometry

from wartable.core.scene import TableBoard
from wartable.core.tabletop import Point, Tabletop
from wartable.ui.board.camera import Camera, eased
from wartable.ui.board.ground import Ground
from wartable.ui.board.measured.markings import scratch, stroke
from wartable.ui.board.tabletop import TabletopPainter, loose_changes, palette

_Level = tuple[float | None, bool]
"""The height of the highest drowned contour, and whether the next is hatched."""

_DEEPENING = 0.25
"""The share of a rise in which the sea takes its new colours."""


def _heights(table: Tabletop) -> list[float]:
    return sorted({area.height for area in table.areas if area.kind == "contour"})


class Tide:
    """Ground is painted ahead for the next level, and the last stays until the new is ready."""

    def __init__(self, board: TableBoard, stand_in: Surface | None = None) -> None:
        self._table = board.table
        self._heights = _heights(board.table)
        self._wanted = self._shown = self._level(board.flood, board.hatched)
        self._next: _Level | None = None
        self.ground = Ground(TabletopPainter(self._table, *self._shown), stand_in)
        self._grounds = {self._shown: self.ground}

    def _level(self, flood: float | None, hatched: bool) -> _Level:
        drowned = (height for height in self._heights if height <= (flood or 0))
        return None if flood is None else max(drowned, default=0), hatched

    def _ground(self, level: _Level) -> Ground:
        if level not in self._grounds:
            self._grounds[level] = Ground(TabletopPainter(self._table, *level))
        return self._grounds[level]

    def show(self, board: TableBoard) -> None:
        flood, hatched = self._wanted = self._level(board.flood, board.hatched)
        above = [height for height in self._heights if flood is not None and height > flood]
        self._next = (above[0], hatched) if above else None
        self._switch()

    def rearrange(self, board: TableBoard) -> bool:
        """Follow a change of loose terrain by painting only round it. Gives whether it could."""
        if board.table == self._table:
            return True
        if (boxes := loose_changes(self._table, board.table)) is None:
            return False

        def stale(zoom: float) -> list[Rect]:
            return [
                Rect(left * zoom, top * zoom, (right - left) * zoom, (bottom - top) * zoom)
                for left, top, right, bottom in boxes
            ]

        self._table = board.table
        for level, ground in self._grounds.items():
            ground.repaint(TabletopPainter(self._table, *level), stale)
        return True

    def _switch(self) -> bool:
        ready = self._wanted != self._shown and self._ground(self._wanted).has_overview
        if ready:
            self._shown, self.ground = self._wanted, self._ground(self._wanted)
        for level in self._grounds.keys() - {self._shown, self._wanted, self._next}:
            self._grounds.pop(level).cancel()
        return ready

    @property
    def is_painting(self) -> bool:
        return self._wanted != self._shown or self.ground.is_painting

    @property
    def coming(self) -> Ground | None:
        """The next level's ground, once there is something of it to show."""
        ground = self._grounds.get(self._next) if self._next else None
        return ground if ground and ground.has_overview else None

    def update(self, camera: Camera, seconds: float) -> bool:
        """Gives whether to draw again."""
        if self._wanted != self._shown:
            self.ground.rest()
        changed = self._ground(self._wanted).update(camera, seconds) | self._switch()
        if self._next and not self.is_painting:
            self._ground(self._next).update(camera, seconds, margin=0)
        elif self._next in self._grounds:
            self._grounds[self._next].rest()
        return changed

    def put_by(self) -> None:
        for ground in self._grounds.values():
            ground.put_by()

    def cancel(self) -> None:
        for ground in self._grounds.values():
            ground.cancel()

    def draw_rising(self, window: Surface, camera: Camera, progress: float) -> None:
        """The next level's ground, with a hole in it that shrinks from shore to shore."""
        self.ground.draw(window, camera)
        flood, coming = self._shown[0], self.coming
        if flood is None or coming is None:
            return
        sheet, view = scratch(window.size), camera.view
        sheet.set_clip(view)
        coming.draw(sheet, camera)
        land, kept, breadth = _band(self._table, flood)
        left = land.buffer(-breadth * eased(progress), quad_segs=4).union(kept)
        shores = _outlines(left, camera)
        for shore in shores:
            pygame.draw.polygon(sheet, (0, 0, 0, 0), shore)
        sheet.set_alpha(round(255 * min(1, progress / _DEEPENING)))
        window.blit(sheet, view, view)
        sheet.set_alpha(255)
        sheet.set_clip(None)
        surf = max(3, round(camera.zoom * 0.25))
        for shore in _outlines(left.boundary.difference(kept.buffer(0.05, quad_segs=1)), camera):
            for start, end in pairwise(shore):
                stroke(window, start, end, palette.SURF, surf)


@lru_cache(maxsize=2)
def _band(table: Tabletop, flood: float) -> tuple[BaseGeometry, BaseGeometry, float]:
    """The dry land, what the next rise leaves of it, and how far the water has to come."""
    dry = [area for area in table.areas if area.kind == "contour" and area.height > flood]
    lowest = min(area.height for area in dry)
    land = shapely.union_all([shapely.Polygon(area.outline) for area in dry])
    kept = shapely.union_all([shapely.Polygon(a.outline) for a in dry if a.height > lowest])
    breadth = 1.0
    while land.buffer(-breadth, quad_segs=2).difference(kept).area > 0.1:
        breadth *= 1.25
    return land, kept, breadth


def _outlines(geometry: BaseGeometry, camera: Camera) -> list[list[Point]]:
    """Of polygons or of lines, in the window. The tide's table is turned already."""
    parts = (getattr(part, "exterior", part) for part in shapely.get_parts(geometry))
    found = (shapely.get_coordinates(part) for part in parts if not part.is_empty)
    return [(points * camera.zoom + np.array(camera.origin)).tolist() for points in found]
