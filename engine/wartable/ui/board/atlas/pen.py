"""Draws shapes in map units on one patch of pixels, with smooth edges."""

import io
import re

import pygame
import shapely
from pygame import Rect, Surface
from shapely.geometry.base import BaseGeometry as Shape

from wartable.ui.kit.shapes import css
from wartable.ui.theme import Colour

_RUN = re.compile(r"\(([^()]+)\)")
_BLEED = 12
"""Pixels beyond the patch at which shapes are cut, so that no cut edge shows."""


def emphasis(zoom: float) -> float:
    """Lines, marks and type grow more slowly than the map, once it is larger than fitted."""
    return zoom / 20 if zoom < 20 else float((zoom / 20) ** 0.5)


class Pen:
    def __init__(self, patch: Rect, zoom: float) -> None:
        self.patch = patch
        self.zoom = zoom
        self.weight = max(0.75, emphasis(zoom)) / zoom
        """The width in map units of a line that is one pixel wide when the map is fitted."""
        wide = patch.inflate(2 * _BLEED, 2 * _BLEED)
        self.box = wide.left / zoom, wide.top / zoom, wide.right / zoom, wide.bottom / zoom
        self._body: list[str] = []

    def sees(self, x: float, y: float, reach: float) -> bool:
        left, top, right, bottom = self.box
        return left - reach < x < right + reach and top - reach < y < bottom + reach

    def fill(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        if path := self._path(shape):
            paint = f'fill="{css(colour)}" fill-rule="evenodd" opacity="{opacity}"'
            self._body.append(f'<path d="{path}" {paint}/>')

    def line(self, shape: Shape, colour: Colour, width: float, opacity: float = 1) -> None:
        if path := self._path(shape):
            paint = f'stroke="{css(colour)}" stroke-width="{width * self.weight:.4f}"'
            paint += f' fill="none" stroke-linejoin="bevel" opacity="{opacity}"'
            self._body.append(f'<path d="{path}" {paint}/>')

    def stamp(self, drawing: str, x: float, y: float, size: float) -> None:
        """A piece of SVG that reaches 10 from its origin, drawn to reach `size`."""
        if self.sees(x, y, 1.2 * size):
            self._body.append(f'<g transform="translate({x} {y}) scale({size / 10})">{drawing}</g>')

    def finish(self) -> Surface:
        left, top, width, height = self.patch
        document = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="translate({-left} {-top}) scale({self.zoom})">'
            f"{''.join(self._body)}</g></svg>"
        )
        return pygame.image.load(io.BytesIO(document.encode()), "patch.svg")

    def _path(self, shape: Shape) -> str:
        text = shapely.to_wkt(shapely.clip_by_rect(shape, *self.box), rounding_precision=4)
        return "".join(f"M{run}" for run in _RUN.findall(text))
