"""A map's ground with what the rules see painted over it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle
from typing import NamedTuple

import shapely
from pygame import Rect, Surface

from wartable.content.inspections import Inspection, Sign
from wartable.content.pictures import backdrop
from wartable.core.art import Art
from wartable.core.scene import AreaBoard, HexBoard, TableBoard
from wartable.core.tabletop import Point
from wartable.tiled import TiledMap, grid_box
from wartable.ui import theme
from wartable.ui.board.areas.ground import MapPainter, fills_of
from wartable.ui.board.art import ArtLayer
from wartable.ui.board.atlas import Names
from wartable.ui.board.atlas.pen import Pen
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Painter
from wartable.ui.board.hexes.painter import HexPainter
from wartable.ui.board.tabletop import TabletopPainter
from wartable.ui.frames import give_way
from wartable.ui.theme import Colour

_USUAL = {
    **dict.fromkeys(("clear", "land"), "#d8dcd0"),
    **dict.fromkeys(("wood", "forest"), "#3ddc6a"),
    **dict.fromkeys(("water", "river", "sea"), "#2f7fe8"),
    **dict.fromkeys(("stream", "sea border"), "#38c8ff"),
    **dict.fromkeys(("building", "town", "ruin", "land border"), "#ff5d5d"),
    **dict.fromkeys(("hill", "crater", "coast"), "#ff9d3c"),
    **dict.fromkeys(("contour", "field"), "#fff0aa"),
    **dict.fromkeys(("marsh", "ford", "boat"), "#5ff0d8"),
    **dict.fromkeys(("rocks", "impassable", "hedge"), "#c08cff"),
    **dict.fromkeys(("road", "pad", "objective", "barricade"), "#ffd21e"),
    "paving": "#e6e6e6",
}
_SPARE = ("#f7a8d0", "#b6e34a", "#8f9bff", "#d9b38c", "#ff7ad9")
_PLAIN_SIDE = 60
"""The units into which the longer side of a map for no game is divided."""


class Sheet(NamedTuple):
    bare: Painter
    marked: "MarkedPainter"
    largest: int
    grain: float
    """With `largest`, of the zoom."""


def sheet_of(tiled: TiledMap, inspection: Inspection) -> Sheet:
    bare: Painter
    match board := inspection.board:
        case HexBoard():
            bare, largest, grain = HexPainter(board, names=False), 384, 1.0
        case TableBoard():
            bare, largest, grain = TabletopPainter(board.table, board.flood), 96, 0.25
        case AreaBoard():
            bare = MapPainter(board.map, fills_of(board, None), Names(board.map))
            largest, grain = 120, 1.0
        case None:
            left, top, right, bottom = grid_box(tiled)
            scale = max(right - left, bottom - top) / _PLAIN_SIDE
            size = max(1, (right - left) / scale), max(1, (bottom - top) / scale)
            bare, largest, grain = _PlainPainter(backdrop(tiled, scale), size), 96, 1.0
    return Sheet(bare, MarkedPainter(bare, inspection.signs), largest, grain)


class _PlainPainter(Painter):
    def __init__(self, art: Art | None, size: Point) -> None:
        self.size, self._art = size, ArtLayer(art or Art((), ()), size)

    def paint(self, area: Rect, zoom: float) -> Surface:
        surface = Surface(area.size, 0, 32)
        surface.fill(self.surround)
        self._art.lay(surface, area, zoom)
        return surface

    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        window.fill(self.surround, area)


class MarkedPainter(Painter):
    def __init__(self, bare: Painter, signs: Sequence[Sign]) -> None:
        self.size, self.is_endless, self.surround = bare.size, bare.is_endless, bare.surround
        self.signs, self._bare, spare = signs, bare, cycle(_SPARE)
        kinds = sorted({sign.kind for sign in signs})
        self.colours = {kind: _USUAL.get(kind) or next(spare) for kind in kinds}
        self._pointable = shapely.STRtree(self._shapes())
        """The main thread's own."""

    def _shapes(self) -> list[shapely.Geometry]:
        return [
            shapely.LineString(sign.points) if sign.look == "line" else shapely.Polygon(sign.points)
            for sign in self.signs
        ]

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree(self._shapes())

    def signs_at(self, point: Point) -> list[Sign]:
        """The topmost first."""
        found = sorted(self._pointable.query(shapely.Point(point), "intersects").tolist())
        return [self.signs[number] for number in reversed(found) if self.signs[number].about]

    def colour_of(self, sign: Sign) -> Colour:
        return theme.parse(self.colours[sign.kind])

    def paint(self, area: Rect, zoom: float) -> Surface:
        surface, pen = self._bare.paint(area, zoom), Pen(area, zoom)
        for number in sorted(self._tree.query(shapely.box(*pen.box)).tolist()):
            give_way()
            sign, shape = self.signs[number], self._tree.geometries[number]
            # A line stands for something, and grows with the map. An outline stays fine.
            width = 1.6 if sign.look == "line" else 1.8 / (pen.weight * zoom)
            colour = self.colour_of(sign)
            if sign.look == "area":
                pen.fill(shape, colour, 0.25)
            edge = shape if sign.look == "line" else shape.boundary
            pen.line(edge, theme.INK, 1.7 * width, 0.55)
            pen.line(edge, colour, width, 0.95)
        surface.blit(pen.finish())
        return surface

    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        self._bare.sketch(window, camera, area)

    def can_letter(self, zoom: float) -> bool:
        return self._bare.can_letter(zoom)

    def letter(self, surface: Surface, area: Rect, zoom: float) -> None:
        self._bare.letter(surface, area, zoom)
