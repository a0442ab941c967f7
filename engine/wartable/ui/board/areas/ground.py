"""The atlas as a board's ground, in the colours of control or of an overlay."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from wartable.core.areamap import AreaMap, Space
from wartable.core.scene import AreaBoard, Overlay, Tint
from wartable.ui import theme
from wartable.ui.board.atlas import AtlasPainter, Fill, Names, inks
from wartable.ui.board.camera import Camera
from wartable.ui.board.ground import Painter

_BARE = Tint()
_PALE = 0.62
_LAYING_OUT = 0.003
"""Seconds of a frame."""


@lru_cache(maxsize=256)
def _fill(tint: Tint) -> Fill:
    colour = theme.parse(tint.colour) if tint.colour else inks.UNCLAIMED
    rival = theme.parse(tint.rival) if tint.rival else None
    return Fill(theme.mix(colour, inks.PAPER, _PALE * tint.pale), rival)


def fills_of(board: AreaBoard, overlay: Overlay | None) -> dict[int, Fill]:
    tints = dict(enumerate(board.tints))
    if overlay:
        tints = {place: Tint(wash.colour) for wash in overlay.washes for place in wash.places}
    fills = {place: _fill(tint) for place, tint in tints.items() if tint != _BARE}
    return fills | {n: fills.get(n, Fill())._replace(opened=True) for n in board.opened}


def _flat(fill: Fill, space: Space) -> theme.Colour:
    return inks.WASTE if space.kind == "impassable" else theme.mix(inks.PAPER, fill.colour, 0.6)


class MapPainter(Painter):
    def __init__(self, board: AreaMap, fills: dict[int, Fill], names: Names) -> None:
        self.size = board.width, board.height
        self.fills = fills
        self._atlas = AtlasPainter(board, fills)
        self._names = names

    def paint(self, area: Rect, zoom: float) -> Surface:
        return self._atlas.paint(area, round(zoom))

    def sketch(self, window: Surface, camera: Camera, area: Rect) -> None:
        window.fill(self.surround, area)
        sheet = Rect(camera.origin, [side * camera.zoom for side in self.size])
        window.fill(inks.SEA, area.clip(sheet))
        board = self._atlas.board
        shores = [(each.points, inks.SHORE) for each in board.features if each.kind == "shore"]
        lands = [
            (outline, _flat(self.fills.get(number, Fill()), space))
            for number, space in enumerate(board.spaces)
            if space.kind != "sea"
            for outline in space.outlines
        ]
        for outline, colour in shores + lands:
            points = camera.all_to_window(outline)
            pygame.draw.polygon(window, colour, points)
            pygame.draw.lines(window, theme.mix(colour, inks.INK, 0.6), True, points)

    def can_letter(self, zoom: float) -> bool:
        return self._names.prepare(round(zoom), _LAYING_OUT)

    def letter(self, surface: Surface, area: Rect, zoom: float) -> None:
        self._names.letter(surface, area, round(zoom))

    def stale(self, before: "MapPainter", zoom: float) -> list[Rect]:
        return self._atlas.stale(before._atlas, round(zoom))
