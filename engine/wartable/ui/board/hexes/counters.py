"""Counters, flags and the marks on hexes, as square pictures for `Sprites`."""

from typing import NamedTuple

import pygame
from pygame import Surface

from wartable.core.scene import Mark, Piece
from wartable.ui import theme
from wartable.ui.caches import cached
from wartable.ui.kit import lettering, shapes
from wartable.ui.kit.shapes import centred, css, svg
from wartable.ui.theme import Colour

COUNTER_SPAN = 1.7
"""A counter's picture over its width: there is room for its shadow, facing and marks."""

_COUNTER_BOX = "-35 -35 170 170"
_LEAST_FOR_FIGURES = 85
_MARK_COLOURS = {"disrupted": theme.ACCENT, "damaged": theme.DANGER, "destroyed": theme.DANGER}


class Look(NamedTuple):
    """All that a counter's picture depends on."""

    icon: str
    side: int
    label: str
    facing: float | None
    airborne: bool
    faded: bool

    @classmethod
    def of(cls, piece: Piece, size: int) -> "Look":
        look = cls(*(getattr(piece, field) for field in cls._fields))
        if piece.figures and size >= _LEAST_FOR_FIGURES:
            return look._replace(label=f"{piece.label} · {piece.figures}")
        return look


def _outline(side: int) -> str:
    return shapes.SIDE_OUTLINES[side % len(shapes.SIDE_OUTLINES)]


@cached(megabytes=4)
def _shadow(size: int, side: int, airborne: bool) -> Surface:
    drop = 17 if airborne else 5
    body = "".join(
        f'<path d="{_outline(side)}" transform="translate({drop * 0.8} {drop})" fill="#000" '
        f'stroke="#000" stroke-width="{blur}" stroke-linejoin="round" opacity="0.1"/>'
        for blur in (13, 7, 2)
    )
    # Drawn small and enlarged, which is quicker and softer.
    return pygame.transform.smoothscale(svg(body, (60, 60), _COUNTER_BOX), (size, size))


@cached(megabytes=6)
def _arrow(size: int, facing: float) -> Surface:
    tip = 80 if facing % 180 == 0 else 92
    body = (
        f'<path d="M{tip} 0L{tip - 52} -34V34Z" transform="translate(50 50) rotate({facing})" '
        f'fill="{css(theme.TEXT)}" stroke="{css(theme.INK)}" stroke-width="4" '
        'stroke-linejoin="round"/>'
    )
    return svg(body, (size, size), _COUNTER_BOX)


def _colour_of(side: int, faded: bool) -> theme.Colour:
    return theme.mix(theme.side_colour(side), theme.FAINT, 0.6 * faded)


@cached(megabytes=4)
def _face(size: int, side: int, faded: bool) -> Surface:
    colour = _colour_of(side, faded)
    deep = theme.mix(theme.backing(colour), theme.INK, 0.1)
    light, dark = theme.mix(colour, theme.WHITE, 0.1), theme.readable(deep, theme.ink_on(colour))
    dashes = ' stroke-dasharray="9 7"' if faded else ""
    body = (
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="40" y2="100">'
        f'<stop offset="0" stop-color="{css(light)}"/>'
        f'<stop offset="0.65" stop-color="{css(dark)}"/>'
        f'</linearGradient><path d="{_outline(side)}" fill="url(#g)" stroke="{css(theme.TEXT)}" '
        f'stroke-width="3.5" stroke-linejoin="round"{dashes}/>'
    )
    return svg(body, (size, size), _COUNTER_BOX)


def counter(size: int, look: Look) -> Surface:
    surface = _shadow(size, look.side, look.airborne).copy()
    if look.facing is not None:
        surface.blit(_arrow(size, look.facing))
    surface.blit(_face(size, look.side, look.faded))
    unit, middle = size / 170, size / 2
    ink = theme.ink_on(_colour_of(look.side, look.faded))
    figure = shapes.icon(look.icon, round((68 if look.label else 78) * unit), ink)
    centred(surface, figure, (middle, middle - (10 * unit if look.label else 0)))
    if look.label:
        scale = unit * (1.75 if len(look.label) < 5 else 1.32 if len(look.label) < 9 else 1.15)
        label = lettering.shortened(look.label, "counter", scale, round(80 * unit))
        centred(
            surface, lettering.rendered(label, "counter", scale, ink), (middle, middle + 32 * unit)
        )
    return surface


def badges(size: int, marks: tuple[Mark, ...], facing: float | None) -> Surface:
    """A counter's marks, which are drawn over all counters so that no neighbour hides them."""
    surface, unit, middle = Surface((size, size), pygame.SRCALPHA), size / 170, size / 2
    for number, mark in enumerate(marks):
        x, y = 46 - 41 * number, -48
        if facing is not None and 180 < facing < 360:
            x, y = -54, 41 * number - 22  # The top is taken by the point that shows its facing.
        centre = middle + x * unit, middle + y * unit
        colour = _MARK_COLOURS.get(mark.icon, theme.NEUTRAL)
        # A counter that has yet to flip shows its dark back.
        rim, face = (colour, theme.INK) if mark.pending else (theme.INK, colour)
        centred(surface, shapes.disc(rim, round(44 * unit)), centre)
        centred(surface, shapes.disc(face, round(38 * unit)), centre)
        centred(surface, shapes.icon(mark.icon, round(28 * unit), rim), centre)
    return surface


def halo(size: int, side: int, colour: Colour, strong: bool) -> Surface:
    """Goes under a counter, to mark it."""
    # The dark line parts it from pale ground.
    wide = 26 if strong else 21
    strokes = (colour, wide + 22, 0.3), (theme.INK, wide + 8, 0.85), (colour, wide, 1)
    body = "".join(
        f'<path d="{_outline(side)}" fill="none" stroke="{css(ink)}" stroke-width="{width}" '
        f'stroke-linejoin="round" opacity="{opacity}"/>'
        for ink, width, opacity in strokes
    )
    return svg(body, (size, size), _COUNTER_BOX)


def sights(size: int, colour: Colour) -> Surface:
    """Frames a counter that can be picked as a target."""
    corners = "M-13 18V-13H18M82 -13H113V18M113 82V113H82M18 113H-13V82"
    body = "".join(
        f'<path d="{corners}" fill="none" stroke="{css(ink)}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        for ink, width in ((theme.INK, 14), (colour, 8))
    )
    return svg(body, (size, size), _COUNTER_BOX)


def _hexagon(scale: float) -> str:
    x, y = 43.3 * scale, 50 * scale
    return f"M0 {-y}L{x} {-y / 2}V{y / 2}L0 {y}L{-x} {y / 2}V{-y / 2}Z"


def lit_hex(size: int, colour: Colour, fill: float, dashed: bool) -> Surface:
    dashes = ' stroke-dasharray="7 4.75"' if dashed else ""
    body = (
        f'<path d="{_hexagon(0.94)}" fill="{css(colour)}" fill-opacity="{fill}" '
        f'stroke="{css(colour)}" stroke-opacity="0.8" stroke-width="{2 if dashed else 1.2}" '
        f'stroke-linejoin="round"{dashes}/>'
    )
    return svg(body, (size, size), "-50 -50 100 100")


def beacon(size: int, colour: Colour) -> Surface:
    """Lights a hex from outside, when a ring hides its own lit edge."""
    body = "".join(
        f'<path d="{_hexagon(1.02)}" fill="{css(colour)}" fill-opacity="0.15" '
        f'stroke="{css(colour)}" stroke-width="{width}" stroke-opacity="{opacity}" '
        'stroke-linejoin="round"/>'
        for width, opacity in ((22, 0.25), (15, 0.4), (9, 1))
    )
    return svg(body, (size, size), "-65 -65 130 130")


def ring(size: int, colour: Colour) -> Surface:
    body = "".join(
        f'<path d="{_hexagon(0.93)}" fill="{css(colour)}" fill-opacity="0.08" stroke="{css(ink)}" '
        f'stroke-width="{width}" stroke-opacity="{opacity}" stroke-linejoin="round"/>'
        for ink, width, opacity in ((theme.INK, 7.5, 0.85), (colour, 3.8, 1))
    )
    return svg(body, (size, size), "-50 -50 100 100")


def flag(size: int, label: str, side: int | None) -> Surface:
    """A neutral flag is a plain oblong; each side's has a cut of its own."""
    colour = theme.side_colour(side)
    cuts = {None: "H88V56", 0: "H92L76 32L92 56", 1: "H74L96 32L74 56"}
    cloth = f"M20 8{cuts[None if side is None else side % 2]}H20Z"
    body = (
        '<ellipse cx="26" cy="94" rx="17" ry="5" fill="#000" opacity="0.35"/>'
        f'<path d="{cloth}" fill="{css(theme.backing(colour))}" stroke="{css(theme.INK)}" '
        f'stroke-width="4" stroke-linejoin="round"/><path d="M19 5V93" stroke="{css(theme.INK)}" '
        'stroke-width="7" stroke-linecap="round"/>'
    )
    surface = svg(body, (size, size))
    ink = theme.ink_on(colour)
    centred(surface, lettering.rendered(label, "strong", size / 36, ink), (size * 0.5, size * 0.33))
    return surface


def base(size: int, label: str, side: int | None) -> Surface:
    colour = css(theme.side_colour(side))
    body = (
        f'<circle cx="50" cy="50" r="45" fill="{colour}" fill-opacity="0.5" stroke="#fff" '
        f'stroke-width="6" stroke-opacity="0.85"/><circle cx="50" cy="50" r="45" fill="none" '
        f'stroke="{colour}" stroke-width="4"/>'
    )
    surface = svg(body, (size, size))
    centred(surface, shapes.icon("spawn", round(size * 0.36)), (size / 2, size * 0.37))
    words, middle = (
        lettering.rendered(label, "counter", size / 78, theme.WHITE),
        (size / 2, size * 0.68),
    )
    plate = words.width + size // 8, words.height
    centred(surface, shapes.veil(plate, theme.BACKGROUND, 170, words.height), middle)
    centred(surface, words, middle)
    return surface


def cloud(size: int) -> Surface:
    puffs = ((50, 50, 40), (30, 38, 27), (68, 34, 28), (72, 64, 26), (32, 68, 27), (50, 24, 22))
    body = "".join(
        f'<radialGradient id="p{n}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{r}">'
        '<stop offset="0.35" stop-color="#f1f1ee" stop-opacity="0.8"/>'
        '<stop offset="1" stop-color="#c9cbcc" stop-opacity="0"/></radialGradient>'
        f'<circle cx="{x}" cy="{y}" r="{r}" fill="url(#p{n})"/>'
        for n, (x, y, r) in enumerate(puffs)
    )
    return svg(body, (size, size))
