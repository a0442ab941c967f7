"""Small pieces of SVG, and their way to a surface."""

import io
from collections.abc import Iterable

import pygame
from pygame import Surface

from wartable.core.tabletop import Point
from wartable.ui.kit.shapes import css
from wartable.ui.theme import Colour


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.3f} {y:.3f}" for x, y in points)


def filled(points: Iterable[Point], colour: Colour, opacity: float = 1) -> str:
    return f'<path d="{_path(points)}Z" fill="{css(colour)}" opacity="{opacity}"/>'


def line(points: Iterable[Point], colour: Colour, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{_path(points)}" fill="none" stroke="{css(colour)}" stroke-width="{width:.3f}" '
        f'stroke-linejoin="round" opacity="{opacity}"/>'
    )


def rendered(body: str, size: tuple[int, int], zoom: float, origin: Point) -> Surface:
    """`body` at `zoom` pixels to its unit, with its origin at the given pixel."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="translate({origin[0]} {origin[1]}) scale({zoom})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
