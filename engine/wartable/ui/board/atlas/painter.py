"""Paints any rectangle of a map of spaces at any zoom. It uses no font, so a thread may run it."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import shapely
from pygame import Rect, Surface

from wartable.core.areamap import AreaMap
from wartable.core.art import Art
from wartable.ui import theme
from wartable.ui.board.art import ArtLayer
from wartable.ui.board.atlas import inks, ornaments, paper
from wartable.ui.board.atlas.captions import MARK
from wartable.ui.board.atlas.inks import Fill
from wartable.ui.board.atlas.pen import Pen, emphasis
from wartable.ui.board.atlas.plates import RIBBONS, Plates, plates_of
from wartable.ui.frames import give_way

_PATCH = 256
_STRENGTHS = (0.95, 0.72, 0.54)
"""Of the colour over the paper: in the dark ribbon, the light one, and the rest of the land."""


@lru_cache(maxsize=2)
def _scan_of(art: Art, width: float, height: float) -> ArtLayer:
    return ArtLayer(art, (width, height))


class AtlasPainter:
    """`fills` is by the spaces' numbers; land that it leaves out is unclaimed.

    Making one costs nothing, so make another when control changes, and ask it what is `stale`.
    The first `paint` of a map prepares what all its painters share.
    """

    def __init__(self, board: AreaMap, fills: Mapping[int, Fill]) -> None:
        self.board = board
        self.fills = tuple(fills.get(number, Fill()) for number in range(len(board.spaces)))

    @cached_property
    def _plates(self) -> Plates:
        return plates_of(self.board)

    def stale(self, before: "AtlasPainter", zoom: int) -> list[Rect]:
        """All that this painter paints otherwise than an earlier one of the same map, in pixels."""
        margin = round((RIBBONS[-1] + 2 * MARK) * zoom) + 2
        found = []
        for space, old, new in zip(self.board.spaces, before.fills, self.fills, strict=True):
            if old != new:
                ports = [(port.at,) for port in space.ports if port.planned]
                for outline in (*space.outlines, *ports):
                    xs, ys = zip(*outline, strict=True)
                    left, top = round(min(xs) * zoom), round(min(ys) * zoom)
                    box = Rect(left, top, round(max(xs) * zoom) - left, round(max(ys) * zoom) - top)
                    found.append(box.inflate(2 * margin, 2 * margin))
        return found

    def paint(self, area: Rect, zoom: int) -> Surface:
        """`area` is in pixels from the map's corner, and `zoom` in pixels to the unit."""
        surface = Surface(area.size, 0, 32)
        surface.fill(theme.BACKGROUND)
        seen = area.clip(0, 0, round(self.board.width * zoom), round(self.board.height * zoom))
        for top in range(seen.top, seen.bottom, _PATCH):
            for left in range(seen.left, seen.right, _PATCH):
                patch = seen.clip(left, top, _PATCH, _PATCH)
                self._paint_patch(surface.subsurface(patch.move(-area.x, -area.y)), patch, zoom)
        return surface

    def _paint_patch(self, surface: Surface, patch: Rect, zoom: int) -> None:
        pen = Pen(patch, zoom)
        painted = self._draw_sea, self._draw_land, self._draw_lines
        for draw in (
            *([self._draw_over_scan] if self.board.art else painted),
            self._draw_ornaments,
        ):
            give_way()
            draw(pen)
        surface.fill(inks.SEA)
        if self.board.art:
            _scan_of(self.board.art, self.board.width, self.board.height).lay(surface, patch, zoom)
        surface.blit(pen.finish())
        paper.age(surface, patch)

    def _draw_over_scan(self, pen: Pen) -> None:
        """Thin washes and the borders, through which the map's own picture shows."""
        plates = self._plates
        for number in sorted(plates.tree.query(shapely.box(*pen.box)).tolist()):
            colour, rival, _ = self.fills[number]
            if self.board.spaces[number].kind == "land" and colour != Fill().colour:
                pen.fill(plates.shapes[number], colour, 0.4)
            if rival:
                pen.fill(plates.hatching(number, 0.42), rival, 0.6)
        pen.line(plates.sea_borders, inks.SEA_INK, 1.4, 0.9)
        pen.line(plates.borders, inks.INK, 1.3, 0.9)
        pen.line(plates.coast, inks.INK, 0.9, 0.9)

    def _draw_sea(self, pen: Pen) -> None:
        plates = self._plates
        for shallow in plates.shallows:
            pen.fill(shallow, inks.SHALLOWS, 0.13)
        for step, line in enumerate(plates.water_lines):
            pen.line(line, inks.RIVER, 0.55, 0.5 - 0.11 * step)
        pen.line(plates.sea_borders, inks.PAPER, 3.2, 0.45)
        pen.line(plates.sea_borders, inks.SEA_INK, 1.4, 0.9)
        pen.fill(plates.gutters, inks.PAPER)
        pen.fill(plates.shores, inks.SHORE)

    def _draw_land(self, pen: Pen) -> None:
        plates, spaces = self._plates, self.board.spaces
        for number in sorted(plates.tree.query(shapely.box(*pen.box)).tolist()):
            shape, (colour, rival, _) = plates.shapes[number], self.fills[number]
            if spaces[number].kind == "impassable":
                pen.fill(shape, inks.WASTE)
                pen.fill(plates.hatching(number, 0.2, 0.26), inks.RELIEF, 0.3)
            elif spaces[number].kind == "land":
                washes = shape, *plates.washes(number, self._friends(number))
                for wash, strength in zip(washes, _STRENGTHS, strict=True):
                    pen.fill(wash, theme.mix(inks.PAPER, colour, strength))
                if rival:
                    pen.line(plates.hatching(number, 0.42), inks.PAPER, 1.4, 0.8)
                    pen.fill(plates.hatching(number, 0.42), theme.mix(inks.PAPER, rival, 0.8))
                give_way()

    def _friends(self, number: int) -> tuple[int, ...]:
        """The neighbours of one realm with it. Unclaimed lands are each their own."""
        tint = self.fills[number][:2]
        if tint == Fill()[:2]:
            return ()
        spaces = self.board.spaces
        return tuple(
            n
            for n in spaces[number].neighbours
            if spaces[n].kind == "land" and self.fills[n][:2] == tint
        )

    def _draw_lines(self, pen: Pen) -> None:
        plates = self._plates
        pen.line(plates.rivers, inks.RIVER, 0.8, 0.75)
        pen.fill(plates.lakes, inks.SEA)
        pen.line(plates.lake_edges, inks.SEA_INK, 0.5, 0.8)
        for at, size in plates.peaks:
            pen.stamp(ornaments.PEAK, *at, size)
        pen.line(plates.graticule, inks.INK, 0.5, 0.15)
        pen.line(plates.borders, inks.INK, 1.3, 0.9)
        pen.line(plates.coast, inks.INK, 0.9, 0.9)

    def _draw_ornaments(self, pen: Pen) -> None:
        board, plates = self.board, self._plates
        for frame in plates.insets:
            ornaments.draw_inset(pen, frame)
        ornaments.draw_margin(
            pen, shapely.box(-1, -1, board.width + 1, board.height + 1), plates.sheet
        )
        for feature in board.features:
            if feature.kind == "cartouche":
                ornaments.draw_cartouche(pen, feature)
            elif feature.kind == "compass":
                ornaments.draw_compass(pen, feature)
        for link in board.links:
            ornaments.draw_link(pen, link)
        size = MARK * 20 * emphasis(pen.zoom) / pen.zoom
        for space, fill in zip(board.spaces, self.fills, strict=True):
            for port in space.ports:
                is_open = fill.opened or not port.planned
                pen.stamp(ornaments.BASE if is_open else ornaments.PLANNED_BASE, *port.at, size)
            if space.capital:
                pen.stamp(ornaments.CAPITAL, *space.capital, size * 1.1)
