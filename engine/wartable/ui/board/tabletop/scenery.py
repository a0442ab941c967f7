"""Lays all that stands on a table over its ground."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface

from wartable.core.tabletop import Area, Tabletop
from wartable.ui.board.tabletop import scatter
from wartable.ui.board.tabletop.drawing import rendered
from wartable.ui.board.tabletop.structures import OVERHANG, drawing_of
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way

_BLOCK = 256
"""Drawings are rendered in blocks fixed to the table, so that they match across any join."""


class _Drawing(NamedTuple):
    box: FRect
    body: str
    floats: bool


def _box(area: Area) -> FRect:
    xs, ys = zip(*area.outline, strict=True)
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inflate(2 * OVERHANG, 2 * OVERHANG)


class Scenery:
    def __init__(self, table: Tabletop) -> None:
        self._drawings = []
        for area in table.areas:
            give_way()
            if body := drawing_of(area):
                self._drawings.append(_Drawing(_box(area), body, area.kind == "boat"))
        self._models = [one for area in table.areas for one in scatter.scattered(area)]
        self.pictures = SurfaceCache(24 * MEGABYTE)

    def paint_standing(self, surface: Surface, area: Rect, zoom: float) -> None:
        """What the sea can cover."""
        self._paint_drawings(surface, area, zoom, floating=False)
        for (x, y), model in self._models:
            middle, reach = (round(x * zoom), round(y * zoom)), model.radius * scatter.SPREAD * zoom
            if area.inflate(2 * reach + 4, 2 * reach + 4).collidepoint(middle):
                give_way()
                key = model, zoom
                look = self.pictures.get(key) or self.pictures.put(key, scatter.picture(*key))
                surface.blit(look, look.get_rect(center=middle).move(-area.x, -area.y))

    def paint_floating(self, surface: Surface, area: Rect, zoom: float) -> None:
        self._paint_drawings(surface, area, zoom, floating=True)

    def _paint_drawings(self, surface: Surface, area: Rect, zoom: float, floating: bool) -> None:
        for number, (inches, body, floats) in enumerate(self._drawings):
            box = Rect([round(edge * zoom) for edge in inches])
            if floats != floating or not (seen := box.clip(area)):
                continue
            for top in range(seen.top // _BLOCK * _BLOCK, seen.bottom, _BLOCK):
                for left in range(seen.left // _BLOCK * _BLOCK, seen.right, _BLOCK):
                    give_way()
                    block, key = box.clip(left, top, _BLOCK, _BLOCK), (number, zoom, left, top)
                    look = self.pictures.get(key) or self.pictures.put(
                        key, rendered(body, block.size, zoom, (-block.x, -block.y))
                    )
                    surface.blit(look, block.move(-area.x, -area.y))


@lru_cache(maxsize=2)
def scenery_of(table: Tabletop) -> Scenery:
    """Shared by the painters of each state of the tide, which must all run on one thread."""
    return Scenery(table)
