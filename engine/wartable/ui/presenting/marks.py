"""Draws what a presenter puts on the board: arrows, circles, words, a pointer and a spotlight."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from wartable.core.journal import Note
from wartable.core.tabletop import Point
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.layout import Layout

_MARKER = (255, 226, 64)
_STROKE, _RIM, _HEAD = 5, 2, 22
_WIDEST_WORDS = 260
_SHADE = (70, 70, 78)
_SPOT_SHARE = 0.24
"""The spotlight's radius, as a share of the view's height."""
_FAR = 20_000
"""Pixels. Nothing is drawn further out than this, however close the view."""


class Beam(NamedTuple):
    """A pointer or a spotlight. Neither is kept."""

    look: Literal["pointer", "spotlight"]
    at: Point


def draw_marks(
    window: Surface, camera: Camera, layout: Layout, notes: Iterable[Note], beam: Beam | None
) -> None:
    window.set_clip(camera.view)
    if beam and beam.look == "spotlight":
        _spotlight(window, camera.view, camera.to_window(beam.at))
    for note in notes:
        points = [Vector2(camera.to_window(point)) for point in note.points]
        if any(point.length() > _FAR for point in points):
            continue
        if note.look == "words":
            _words(window, camera.view, layout, note.text, points[0])
        elif points[0] != points[1]:
            draw = _arrow if note.look == "arrow" else _circle
            draw(window, layout, points[0], points[1], theme.INK, layout.px(_RIM))
            draw(window, layout, points[0], points[1], _MARKER, 0)
    if beam and beam.look == "pointer":
        shapes.centred(window, _dot(layout.px(46)), camera.to_window(beam.at))
    window.set_clip(None)


def _arrow(
    window: Surface, layout: Layout, start: Vector2, end: Vector2, colour: theme.Colour, rim: int
) -> None:
    along = (end - start).normalize()
    side, head = along.rotate(90), min(layout.px(_HEAD), start.distance_to(end))
    neck, tail = end - along * (head + rim), start - along * rim
    shaft, barb = side * (layout.px(_STROKE) / 2 + rim), side * (head * 0.55 + 2 * rim)
    tip = end + along * 2 * rim
    outline = [
        tail + shaft,
        neck + shaft,
        neck + barb,
        tip,
        neck - barb,
        neck - shaft,
        tail - shaft,
    ]
    pygame.draw.polygon(window, colour, outline)
    pygame.draw.aalines(window, colour, True, outline)


def _circle(
    window: Surface, layout: Layout, centre: Vector2, edge: Vector2, colour: theme.Colour, rim: int
) -> None:
    stroke = layout.px(_STROKE - 1) + 2 * rim
    pygame.draw.aacircle(window, colour, centre, centre.distance_to(edge) + stroke / 2, stroke)


def _words(window: Surface, view: Rect, layout: Layout, text: str, at: Vector2) -> None:
    if view.collidepoint(at):
        plate = _plate(layout.worded(text), layout.scale)
        window.blit(plate, plate.get_rect(center=at).clamp(view))


@cached(megabytes=4)
def _plate(text: str, scale: float) -> Surface:
    lines = lettering.wrapped(text, "title", scale, round(_WIDEST_WORDS * scale))
    height, padding = lettering.line_height("title", scale), round(8 * scale)
    width = max(lettering.width(line, "title", scale) for line in lines)
    plate = Surface((width + 2 * padding, height * len(lines) + padding), pygame.SRCALPHA)
    shapes.framed(plate, plate.get_rect(), _MARKER, theme.INK, padding, max(1, round(2 * scale)))
    for number, line in enumerate(lines):
        middle = plate.width / 2, padding / 2 + height * (number + 0.5)
        shapes.centred(plate, lettering.rendered(line, "title", scale, theme.INK), middle)
    return plate


@cached(megabytes=1)
def _dot(size: int) -> Surface:
    red = shapes.css(theme.HOSTILE)
    body = (
        f'<circle cx="50" cy="50" r="44" fill="{red}" fill-opacity="0.3" stroke="#fff" '
        f'stroke-width="6"/><circle cx="50" cy="50" r="16" fill="{red}" stroke="#fff" '
        'stroke-width="6"/>'
    )
    return shapes.svg(body, (size, size))


def _spotlight(window: Surface, view: Rect, at: Point) -> None:
    hole = _hole(2 * math.ceil(view.height * _SPOT_SHARE))
    lit = hole.get_rect(center=at)
    for part in shapes.strips_around(view, lit):
        window.fill(_SHADE, part, pygame.BLEND_RGB_MULT)
    window.blit(hole, lit, special_flags=pygame.BLEND_RGB_MULT)


@cached(megabytes=8)
def _hole(size: int) -> Surface:
    shade = shapes.css(_SHADE)
    body = (
        '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop offset="0.85" stop-color="#fff"/><stop offset="1" stop-color="{shade}"/>'
        '</radialGradient><rect x="-5" y="-5" width="110" height="110" fill="url(#g)"/>'
    )
    return shapes.svg(body, (size, size))
