"""Drawings of figures on their bases, of swimmers, and of the haloes that mark any model."""

from enum import IntEnum, auto
from typing import NamedTuple

import pygame
import shapely
from pygame import Surface

from wartable.ui import theme
from wartable.ui.board.measured.pictures import COARSE, dashes, sheet
from wartable.ui.kit import shapes
from wartable.ui.kit.shapes import centred, css
from wartable.ui.theme import Colour

_ROOM = 1.0
"""Inches that a drawing is larger than its base, for shadow and halo."""

# Where a silhouette would be a smudge, a side has a sign. Each fits a circle of radius 1.
_SIGNS = (
    "M-.42-.42H.42V.42H-.42Z",
    "M0-.62L.58 .42H-.58Z",
    "M0-.62L.62 0L0 .62L-.62 0Z",
    "M-.5 0a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0Z",
)
STAR = "M0-.72L.2-.26L.69-.22L.31 .1L.42 .58L0 .33L-.42 .58L-.31 .1L-.69-.22L-.2-.26Z"
_BUST = "M-.24-.3a.24 .24 0 1 0 .48 0a.24 .24 0 1 0-.48 0ZM-.44 .5Q-.44 .02 0 .02T.44 .5Z"
_CORNERS = (1, 1), (1, -1), (-1, -1), (-1, 1)
_GLOW = 255, 250, 120
_SKIN, _HAIR = "#f0c9a0", "#3a2a1e"


class Figure(NamedTuple):
    """All that a figure's drawing depends on."""

    width: float
    length: float | None
    icon: str
    """None is given when it would be too small to make out."""
    side: int
    role: str
    faded: bool
    colour: str = ""
    """Its seat's, if that has one of its own."""


class Halo(IntEnum):
    READY = auto()
    HOVERED = auto()
    CHOSEN = auto()
    GROUPED = auto()
    TARGET = auto()
    FRIENDLY_TARGET = auto()
    PICKABLE = auto()
    PICKED = auto()
    AFFECTED = auto()
    GHOST = auto()
    REFUSED = auto()


def outline(width: float, length: float | None, grown: float, style: str) -> str:
    """A base's shape, as an SVG element."""
    if length is None:
        return f'<circle r="{width / 2 + grown}" {style}/>'
    x, y = length / 2 + grown, width / 2 + grown
    corner = max(0.05, min(x, y) * 0.35)
    return f'<rect x="{-x}" y="{-y}" width="{2 * x}" height="{2 * y}" rx="{corner}" {style}/>'


def _sheet(body: str, scale: int, width: float, length: float | None) -> Surface:
    return sheet(body, scale, (length or width) + _ROOM, width + _ROOM)


def _stroke(colour: Colour, width: float, opacity: float = 1, fill: float = 0) -> str:
    ink = css(colour)
    return (
        f'fill="{ink}" fill-opacity="{fill}" stroke="{ink}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}"'
    )


def based(scale: int, figure: Figure) -> Surface:
    """Even sides have a light rim, and odd ones a dark rim with studs."""
    width, length, side = figure.width, figure.length, figure.side
    radius, colour = width / 2, theme.own_colour(figure.colour, side)
    rim, face, ink = (theme.INK if side % 2 else theme.WHITE), colour, theme.WHITE
    if figure.role == "special":
        rim, face = theme.mix(colour, theme.WHITE, 0.2), theme.mix(colour, theme.INK, 0.8)
    elif figure.role == "civilian":
        rim, face, ink = theme.mix(colour, theme.INK, 0.35), theme.WHITE, theme.INK
    if figure.faded:
        rim, face, ink = (theme.mix(each, theme.FAINT, 0.38) for each in (rim, face, ink))
    band = radius * (0.26 if figure.role == "special" else 0.14)
    shadow = "".join(
        outline(width, length, grown, 'fill="#000" opacity="0.17"') for grown in (0.08, 0.03, -0.02)
    )
    light, dark = theme.mix(face, theme.WHITE, 0.14), theme.mix(face, theme.INK, 0.12)
    body = (
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="{-radius}" y1="{-radius}" '
        f'x2="{radius}" y2="{radius}"><stop offset="0.2" stop-color="{css(light)}"/>'
        f'<stop offset="0.8" stop-color="{css(dark)}"/></linearGradient>'
        f'<g transform="translate(0.06 0.08)">{shadow}</g>'
        + outline(width, length, 0.015, f'fill="{css(theme.INK)}"')
        + outline(width, length, -0.015, f'fill="{css(rim)}"')
        + outline(width, length, -0.015 - band, 'fill="url(#g)"')
    )
    if side % 2 and figure.icon and length is None:
        for stud in range(10):
            body += (
                f'<circle cx="{radius - 0.015 - band / 2}" r="{radius * 0.05}" '
                f'fill="{css(theme.TEXT)}" transform="rotate({36 * stud})"/>'
            )
    if not figure.icon:
        sign = {"special": STAR, "civilian": _BUST}.get(figure.role, _SIGNS[side % len(_SIGNS)])
        body += f'<path d="{sign}" transform="scale({radius * 0.82})" fill="{css(ink)}"/>'
    surface = _sheet(body, scale, width, length)
    if figure.icon:
        silhouette = shapes.icon(figure.icon, round((width - 2 * band) * 0.8 * scale), ink)
        centred(surface, silhouette, (surface.width / 2, surface.height / 2))
    return surface


def token(scale: int, figure: Figure) -> Surface:
    """From so far that a sign on a base would be a speck, the sign stands for the whole figure."""
    colour = theme.own_colour(figure.colour, figure.side)
    rim, face = theme.mix(colour, theme.WHITE, 0.8), colour
    if figure.role == "special":
        rim, face = theme.mix(colour, theme.WHITE, 0.3), theme.mix(colour, theme.INK, 0.7)
    if figure.faded:
        rim, face = (theme.mix(each, theme.FAINT, 0.38) for each in (rim, face))
    sign = f'<path d="{_SIGNS[figure.side % len(_SIGNS)]}" stroke-linejoin="round"'
    body = (
        f'<g transform="scale({figure.width})">'
        f'{sign} stroke="{css(theme.INK)}" stroke-width="0.26" opacity="0.8"/>'
        f'{sign} fill="{css(rim)}" stroke="{css(rim)}" stroke-width="0.06"/>'
        f'{sign} fill="{css(face)}" transform="scale(0.78)"/></g>'
    )
    return _sheet(body, scale, figure.width, None)


def submerged(scale: int, figure: Figure) -> Surface:
    surface = based(scale, figure)
    surface.fill((120, 185, 225, 175), special_flags=pygame.BLEND_RGBA_MULT)
    surface.fill((0, 28, 44), special_flags=pygame.BLEND_RGB_ADD)
    bubbles = "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}" {_stroke(theme.WHITE, 0.06, 0.9, 0.3)}/>'
        for x, y, r in ((0.55, -0.6, 0.17), (0.9, -0.95, 0.12), (0.25, -1.05, 0.1))
    )
    swell = f'<path d="M-1.1 .2q.28-.25 .55 0t.55 0 .55 0 .55 0" {_stroke(theme.WHITE, 0.1, 0.6)}/>'
    over = f'<g transform="scale({figure.width / 2})">{bubbles}{swell}</g>'
    surface.blit(_sheet(over, scale, figure.width, figure.length))
    return surface


def swimmer(scale: int, figure: Figure) -> Surface:
    """From above, doing the crawl."""
    colour = (
        theme.WHITE if figure.role == "civilian" else theme.own_colour(figure.colour, figure.side)
    )
    shirt = css(theme.mix(theme.mix(colour, theme.WHITE, 0.12), theme.FAINT, 0.35 * figure.faded))
    arms = 'd="M.1-.42L.55-.66L1.08-.42M.05 .42L-.3 .74L-.72 .62" fill="none"'
    joints = 'stroke-linecap="round" stroke-linejoin="round"'
    body = (
        f'<g transform="scale({figure.width / 2})">'
        f'<ellipse rx="1.15" ry="1" {_stroke(theme.WHITE, 0.1, 0.6, 0.14)}/>'
        f'<path d="M-1.1-1Q-1.9 0-1.1 1M1.15-.8Q1.7 0 1.15 .8" {_stroke(theme.WHITE, 0.09, 0.45)}/>'
        f'<path d="M-.5-.15L-1.25-.26M-.5 .15L-1.15 .3" stroke="{shirt}" stroke-width=".24" '
        f'opacity="0.55" {joints}/>'
        f'<path {arms} stroke="{css(theme.INK)}" stroke-width=".34" opacity="0.6" {joints}/>'
        f'<path {arms} stroke="{_SKIN}" stroke-width=".22" {joints}/>'
        f'<path d="M.3-.52Q.42 0 .3 .52Q-.1 .62-.8 .3V-.3Q-.1-.62 .3-.52Z" fill="{shirt}" '
        f'stroke="{css(theme.INK)}" stroke-width=".07"/>'
        f'<circle cx=".52" r=".33" fill="{_SKIN}" stroke="{css(theme.INK)}" stroke-width=".06"/>'
        f'<circle cx=".44" r=".26" fill="{_HAIR}"/></g>'
    )
    return _sheet(body, scale, figure.width, None)


def halo(scale: int, kind: Halo, width: float, length: float | None) -> Surface:
    """Lines are bolder, in inches, when the table is seen from afar."""
    line = 0.17 if scale == COARSE else 0.1

    def ring(colour: Colour, weight: float = 1, extra: str = "", fill: float = 0) -> str:
        style = _stroke(colour, line * weight, fill=fill)
        return outline(width, length, line * (0.15 + weight / 2), f"{style} {extra}")

    def backing(weight: float = 1) -> str:
        return ring(theme.INK, weight + 0.45, 'opacity="0.7"')

    def broken(colour: Colour, weight: float, pitch: float) -> str:
        grown, x, y = line * (0.15 + weight / 2), (length or width) / 2, width / 2
        corner = y if length is None else min(x, y) * 0.35
        core = shapely.MultiPoint([(a * (x - corner), b * (y - corner)) for a, b in _CORNERS])
        rim = core.convex_hull.buffer(corner + grown).exterior
        return dashes(rim, max(6, round(rim.length / pitch)), 0.58, _stroke(colour, line * weight))

    match kind:
        case Halo.READY:
            body = "".join(ring(_GLOW, w, 'opacity="0.36"') for w in (2.3, 1.7, 1.1))
        case Halo.HOVERED:
            body = ring(theme.WHITE, 2.4, 'opacity="0.55"')
        case Halo.CHOSEN:
            body = backing(1.2) + ring(theme.ACCENT, 1.2)
        case Halo.GROUPED:
            body = backing(1.8) + ring(theme.GROUPED, 1.8) + ring(theme.INK, 0.8)
        case Halo.TARGET:
            body = ring(theme.HOSTILE, 0.9)
        case Halo.FRIENDLY_TARGET:
            body = backing(0.7) + ring(theme.WHITE, 0.7)
        case Halo.PICKABLE:
            body = backing(1.2) + broken(theme.WHITE, 1.2, 0.56)
        case Halo.PICKED:
            reach = width * 0.36
            cross = f"M{-reach} {-reach}L{reach} {reach}M{-reach} {reach}L{reach} {-reach}"
            body = backing(1.2) + ring(theme.WHITE, 1.2)
            for colour, weight in (theme.INK, 2), (theme.WHITE, 1.1):
                body += f'<path d="{cross}" {_stroke(colour, line * weight)}/>'
        case Halo.AFFECTED:
            body = ring(theme.WHITE, 1.7) + ring(theme.HOSTILE, 1.2, fill=0.4)
        case Halo.GHOST:
            body = broken(theme.WHITE, 0.5, 0.42)
        case Halo.REFUSED:
            body = ring(theme.HOSTILE, 0, fill=0.35) + broken(theme.HOSTILE, 0.9, 0.42)
    return _sheet(body, scale, width, length)
