"""Lays all that stands on a table over its ground."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

import shapely
from msgspec import structs
from pygame import Rect, Surface

from wartable.core.tabletop import Area, Point, Tabletop
from wartable.ui.board.art import ArtLayer
from wartable.ui.board.tabletop import (
    boards,
    facets,
    flats,
    monument,
    ruins,
    scatter,
    structures,
    tracing,
)
from wartable.ui.board.tabletop.overlay import PICTURES, Drawing, lay
from wartable.ui.frames import give_way

_Layer = Literal["flat", "standing", "floating"]
_LAYERS: dict[str, _Layer] = {
    "boat": "floating",
    **dict.fromkeys(("wood", "withered_wood", "rocks", "crater", "paving"), "flat"),
}
_LOOKS: dict[str, Callable[[Area], str]] = {
    **structures.DRAWINGS,
    "ruin": ruins.ruin,
    "barricade": ruins.barricade,
    "crater": facets.crater,
    "crag": facets.crag,
    "paving": monument.paving,
    "objective": monument.objective,
}
"""SVG in inches. A kind that is not here, such as a zone, has no look."""
_ON_BOARDS = {"rocks": "crag", "wood": "withered_wood"}
"""Kinds that have another look on sculpted boards."""
_OVERHANGS = {"objective": monument.GLOW + 0.1, "crater": 1.2, "crag": 1.0}


@lru_cache(maxsize=128)
def _piece(area: Area) -> tuple[list[Drawing], list[tuple[Point, scatter.Model]]]:
    """Kept, since a table is made anew each time that a piece is added to it."""
    if area.kind not in _LOOKS:
        return [], []
    overhang = _OVERHANGS.get(area.kind, structures.OVERHANG)
    drawing = Drawing.of(shapely.Polygon(area.outline), overhang, _LOOKS[area.kind](area))
    return [drawing], scatter.scattered(area)


class Scenery:
    def __init__(self, table: Tabletop) -> None:
        self._drawings: dict[_Layer, list[Drawing]] = {"flat": [], "standing": [], "floating": []}
        self._art = table.art and ArtLayer(table.art, (table.width, table.depth))
        self._models: list[tuple[Point, scatter.Model]] = []
        self.has_flats = any(a.kind in flats.KINDS and not a.pictured for a in table.areas)
        is_sculpted = boards.is_sculpted(table)
        for number, area in enumerate(table.areas):
            give_way()
            if area.pictured and area.kind not in tracing.ALWAYS_PAINTED:
                self._drawings["flat"].append(tracing.traced(area))
            elif area.kind in flats.KINDS:
                shape, body = shapely.Polygon(area.outline), flats.drawing_of(table, number)
                self._drawings["flat"].append(Drawing.of(shape, structures.OVERHANG, body))
                self._clear(area)
            elif not (is_sculpted and area.kind in boards.FIXED):
                kind = _ON_BOARDS.get(area.kind, area.kind) if is_sculpted else area.kind
                drawings, models = _piece(structs.replace(area, kind=kind))
                self._drawings[_LAYERS.get(kind, "standing")] += drawings
                self._models += models

    def _clear(self, area: Area) -> None:
        """Fell the trees that a later area covers."""
        shape = shapely.Polygon(area.outline).buffer(0.2)
        self._models = [one for one in self._models if not shapely.contains_xy(shape, *one[0])]

    def paint_flats(self, surface: Surface, area: Rect, zoom: float) -> None:
        if self._art:
            self._art.lay(surface, area, zoom)
        lay(self._drawings["flat"], surface, area, zoom)

    def paint_standing(self, surface: Surface, area: Rect, zoom: float) -> None:
        """What the sea can cover."""
        lay(self._drawings["standing"], surface, area, zoom)
        for (x, y), model in self._models:
            middle, reach = (round(x * zoom), round(y * zoom)), model.radius * scatter.SPREAD * zoom
            if area.inflate(2 * reach + 4, 2 * reach + 4).collidepoint(middle):
                give_way()
                key = model, zoom
                look = PICTURES.get(key) or PICTURES.put(key, scatter.picture(*key))
                surface.blit(look, look.get_rect(center=middle).move(-area.x, -area.y))

    def paint_floating(self, surface: Surface, area: Rect, zoom: float) -> None:
        lay(self._drawings["floating"], surface, area, zoom)


@lru_cache(maxsize=2)
def scenery_of(table: Tabletop) -> Scenery:
    """Shared by the painters of each state of the tide."""
    return Scenery(table)
