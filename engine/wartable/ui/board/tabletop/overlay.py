"""Lays drawings of parts of a table over a patch of its ground."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Rect, Surface
from shapely.geometry.base import BaseGeometry

from wartable.ui.board.tabletop.drawing import rendered
from wartable.ui.caches import MEGABYTE, SurfaceCache
from wartable.ui.frames import give_way

_BLOCK = 256
"""Drawings are rendered in blocks fixed to the table, so that they match across any join."""

PICTURES = SurfaceCache(24 * MEGABYTE)
"""Shared by all tables, whose painters must therefore all run on one thread."""


class Drawing(NamedTuple):
    box: FRect
    body: str
    """SVG in inches."""

    @staticmethod
    def of(shape: BaseGeometry, overhang: float, body: str) -> "Drawing":
        left, top, right, bottom = shape.bounds
        box = FRect(left, top, right - left, bottom - top)
        return Drawing(box.inflate(2 * overhang, 2 * overhang), body)


def lay(drawings: Iterable[Drawing], surface: Surface, area: Rect, zoom: float) -> None:
    for inches, body in drawings:
        box = Rect([round(edge * zoom) for edge in inches])
        if not (seen := box.clip(area)):
            continue
        for top in range(seen.top // _BLOCK * _BLOCK, seen.bottom, _BLOCK):
            for left in range(seen.left // _BLOCK * _BLOCK, seen.right, _BLOCK):
                give_way()
                block = box.clip(left, top, _BLOCK, _BLOCK)
                key = body, zoom, *block
                look = PICTURES.get(key) or PICTURES.put(
                    key, rendered(body, block.size, zoom, (-block.x, -block.y))
                )
                surface.blit(look, block.move(-area.x, -area.y))
