"""Lays all that stands on a table over its ground."""

from functools import lru_cache
from typing import Literal, NamedTuple

import shapely
from pygame import FRect, Rect, Surface

from wartable.core.tabletop import Area, Point, Tabletop
from wartable.ui.board.tabletop import flats, scatter
from wartable.ui.board.tabletop.drawing import rendered
from wartable.ui.board.tabletop.structures import OVERHANG, drawing_of
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way

_BLOCK = 256
"""Drawings are rendered in blocks fixed to the table, so that they match across any join."""


_Layer = Literal["flat", "standing", "floating"]
_LAYERS: dict[str, _Layer] = {"boat": "floating", "wood": "flat", "rocks": "flat"}


class _Drawing(NamedTuple):
    box: FRect
    body: str
    layer: _Layer


def _box(area: Area) -> FRect:
    xs, ys = zip(*area.outline, strict=True)
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inflate(2 * OVERHANG, 2 * OVERHANG)


class Scenery:
    def __init__(self, table: Tabletop) -> None:
        self._drawings = []
        self._models: list[tuple[Point, scatter.Model]] = []
        self.has_flats = any(area.kind in flats.KINDS for area in table.areas)
        for number, area in enumerate(table.areas):
            give_way()
            if area.kind in flats.KINDS:
                self._drawings.append(_Drawing(_box(area), flats.drawing_of(table, number), "flat"))
                self._clear(area)
            elif body := drawing_of(area):
                layer = _LAYERS.get(area.kind, "standing")
                self._drawings.append(_Drawing(_box(area), body, layer))
            self._models += scatter.scattered(area)
        self.pictures = SurfaceCache(24 * MEGABYTE)

    def _clear(self, area: Area) -> None:
        """Fell the trees that a later area covers."""
        shape = shapely.Polygon(area.outline).buffer(0.2)
        self._models = [one for one in self._models if not shapely.contains_xy(shape, *one[0])]

    def paint_flats(self, surface: Surface, area: Rect, zoom: float) -> None:
        self._paint_drawings(surface, area, zoom, "flat")

    def paint_standing(self, surface: Surface, area: Rect, zoom: float) -> None:
        """What the sea can cover."""
        self._paint_drawings(surface, area, zoom, "standing")
        for (x, y), model in self._models:
            middle, reach = (round(x * zoom), round(y * zoom)), model.radius * scatter.SPREAD * zoom
            if area.inflate(2 * reach + 4, 2 * reach + 4).collidepoint(middle):
                give_way()
                key = model, zoom
                look = self.pictures.get(key) or self.pictures.put(key, scatter.picture(*key))
                surface.blit(look, look.get_rect(center=middle).move(-area.x, -area.y))

    def paint_floating(self, surface: Surface, area: Rect, zoom: float) -> None:
        self._paint_drawings(surface, area, zoom, "floating")

    def _paint_drawings(self, surface: Surface, area: Rect, zoom: float, layer: _Layer) -> None:
        for number, (inches, body, own_layer) in enumerate(self._drawings):
            box = Rect([round(edge * zoom) for edge in inches])
            if own_layer != layer or not (seen := box.clip(area)):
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
