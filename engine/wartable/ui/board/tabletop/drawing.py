"""Small pieces of SVG, and their way to a surface."""

import io
import math
from collections.abc import Iterable, Iterator
from random import Random

import pygame
import shapely
from pygame import Surface
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Point
from wartable.space.table.measures import step
from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.frames import give_way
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


def region(shape: BaseGeometry, colour: Colour, opacity: float = 1) -> str:
    give_way()
    parts = (part for part in shapely.get_parts(shape.simplify(0.01)) if part.area)
    rings = (ring.coords for part in parts for ring in shapely.get_rings(part))
    path = "".join("M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in ring) + "Z" for ring in rings)
    style = f'fill="{css(colour)}" fill-rule="evenodd" opacity="{opacity}"'
    return f'<path d="{path}" {style}/>' if path else ""


def glow(name: str, centre: float, radius: float, *stops: tuple[float, Colour, float]) -> str:
    inner = "".join(
        f'<stop offset="{offset}" stop-color="{css(colour)}" stop-opacity="{opacity}"/>'
        for offset, colour, opacity in stops
    )
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{centre}" cy="{centre}" '
        f'r="{radius}">{inner}</radialGradient>'
    )


def disc(paint: str, x: float, y: float, radius: float) -> str:
    place = f"translate({x:.3f} {y:.3f}) scale({radius:.3f})"
    return f'<g transform="{place}"><circle r="1" fill="url(#{paint})"/></g>'


def tone(tones: tuple[Colour, ...], light: float) -> Colour:
    """From the shaded tone at -1 to the lit one at 1."""
    lit, middle, shaded = tones
    return theme.mix(middle, lit if light > 0 else shaded, min(1, abs(light)))


def strewn(shape: BaseGeometry, density: float) -> Iterator[tuple[float, float, float]]:
    """Points within a shape, each with a number from 0 to 1."""
    if shape.is_empty:
        return
    left, top, right, bottom = shape.bounds
    rng = Random(round(left + top + right + bottom))
    for _ in range(math.ceil((right - left) * (bottom - top) * density)):
        x, y = rng.uniform(left, right), rng.uniform(top, bottom)
        if shapely.contains_xy(shape, x, y):
            yield x, y, rng.random()


def cast(shape: BaseGeometry, length: float) -> str:
    """The soft shadow of something with upright sides."""
    shadow, layers = shape, []
    for _ in range(3):
        for _ in range(2):
            shadow |= affinity.translate(shadow, length / 6, length / 6)
        layers.append(region(shadow.buffer(0.06, quad_segs=2), palette.SHADE, 0.19))
    return "".join(layers)


def raised(shape: BaseGeometry, tones: tuple[Colour, ...], bevel: float, light: float = 0) -> str:
    """A slab whose edges are lit at the upper left and shaded at the lower right."""
    lit = shape & affinity.translate(shape, -bevel, -bevel)
    top = lit & affinity.translate(shape, bevel, bevel)
    layers = (shape, light - 0.7), (lit, light + 0.6), (top, light)
    return "".join(region(part, tone(tones, shade)) for part, shade in layers)


def stones(
    places: Iterable[tuple[float, float, float]], largest: float, tones: tuple[Colour, ...]
) -> str:
    """Pebbles or rubble, at places such as `strewn` gives."""
    layers = {(0.35, 1.1, -0.9): "", (0, 1, 0): "", (-0.25, 0.6, 0.6): ""}
    for x, y, share in places:
        size = largest * (0.35 + 0.65 * share**2)
        for shift, scale, light in layers:
            at = x + shift * size, y + shift * size
            corners = (step(at, 999 * share + turn, size * scale) for turn in (0, 70, 165, 260))
            layers[shift, scale, light] += _path(corners) + "Z"
    return "".join(
        f'<path d="{path}" fill="{css(tone(tones, light))}"/>'
        for (*_, light), path in layers.items()
        if path
    )


def rendered(body: str, size: tuple[int, int], zoom: float, origin: Point) -> Surface:
    """`body` at `zoom` pixels to its unit, with its origin at the given pixel."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="translate({origin[0]} {origin[1]}) scale({zoom})">{body}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
