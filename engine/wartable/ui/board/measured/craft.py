"""Drawings of models that are seen from above, with their shadows, wakes and ripples."""

import math

import pygame
import shapely
from pygame import Surface
from shapely import affinity

from wartable.ui import theme
from wartable.ui.board.measured.figures import outline
from wartable.ui.board.measured.pictures import COARSE, dashes, sheet
from wartable.ui.kit import shapes
from wartable.ui.kit.shapes import centred, css
from wartable.ui.theme import Colour

_SOLID = 160
"""The least opacity of what has a trim and a shadow. A spinning rotor has neither."""
_WAKE = 3.2
"""Inches astern."""
WAKE_LAG = _WAKE / 2


def _view(scale: int, name: str, length: float, paint: Colour | None = None) -> Surface:
    return shapes.asset(name, (round(length * scale), round(4 * length * scale)), paint)


def _solid(view: Surface, colour: Colour) -> Surface:
    mask = pygame.mask.from_surface(view, _SOLID)
    return mask.to_surface(setcolor=(*colour, 255), unsetcolor=(*colour, 0))


def craft(
    scale: int,
    name: str,
    width: float,
    length: float | None,
    side: int | None,
    faded: bool,
    livery: str = "",
) -> Surface:
    """A round base shows under its picture. On any other, a side's trim follows the hull: in
    the side's colour, or white or black if the picture wears a `livery`."""
    on_base = 0.86 * width if scale == COARSE else width
    colour = theme.own_colour(livery, side)
    view = _view(scale, name, length or on_base, colour)
    trim = scale * (0.15 if scale == COARSE else 0.09)
    if livery and length is not None:
        colour, trim = theme.INK if (side or 0) % 2 else theme.WHITE, trim / 2
    across, down = ((pixels + 4 * trim) / scale for pixels in view.size)
    if length is None:
        rim = css(theme.INK if (side or 0) % 2 else theme.WHITE)
        style = f'fill="{css(colour)}" stroke="{rim}" stroke-width="{0.5 * trim / scale}"'
        surface = sheet(outline(width, None, 0, style), scale, width + 0.4, max(width + 0.4, down))
    else:
        surface, hull = sheet("", scale, across, down), _solid(view, colour)
        # What overhangs the base has no trim.
        surface.set_clip(surface.get_rect().inflate(0, min(0, (width - down) * scale + 2 * trim)))
        for step in range(12) if side is not None else ():
            x, y = trim * math.cos(step * math.tau / 12), trim * math.sin(step * math.tau / 12)
            centred(surface, hull, (surface.width / 2 + x, surface.height / 2 + y))
        surface.set_clip(None)
    centred(surface, view, (surface.width / 2, surface.height / 2))
    if faded:
        surface.fill((170, 172, 178), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def shadow(scale: int, name: str, width: float, length: float | None) -> Surface:
    if length is None:
        body = outline(width, None, 0.03, 'fill="#000" opacity="0.35"')
        return sheet(body, scale, width + 0.2, width + 0.2)
    # It is blurred, so a coarse outline does at any scale.
    shade, ratio = _solid(_view(COARSE, name, length), (0, 0, 0)), scale / COARSE
    shade.fill((0, 0, 0, 95), special_flags=pygame.BLEND_RGBA_MULT)
    size = round(shade.width * ratio), round(shade.height * ratio)
    return pygame.transform.smoothscale(pygame.transform.smoothscale_by(shade, 0.25 * ratio), size)


def ripples(scale: int, width: float, length: float) -> Surface:
    body = ""
    for out, opacity, count in (0.3, 0.55, 7), (0.6, 0.28, 10):
        ring = affinity.scale(shapely.Point(0, 0).buffer(1), length / 2 + out, width / 2 + out)
        style = f'fill="none" stroke="#fff" stroke-width="0.07" opacity="{opacity}"'
        body += dashes(ring.exterior, count, 0.75, style)
    return sheet(body, scale, length + 1.4, width + 1.4)


def wake(scale: int, width: float, length: float) -> Surface:
    """Its middle is `WAKE_LAG` behind the craft's."""
    bow, stern, beam = length / 2 + 0.25, -length / 2, width / 2
    end = stern - _WAKE
    body = (
        f'<linearGradient id="w" gradientUnits="userSpaceOnUse" x1="{stern + 0.5}" y1="0" '
        f'x2="{end}" y2="0"><stop offset="0" stop-color="#fff" stop-opacity="0.75"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></linearGradient>'
        f'<path d="M{stern + 0.3} {-beam * 0.7}L{end} {-beam}V{beam}L{stern + 0.3} {beam * 0.7}Z" '
        'fill="url(#w)" opacity="0.45"/>'
    )
    for way in -1, 1:
        body += (
            f'<path d="M{bow} 0Q{length * 0.3} {way * (beam + 0.3)} {stern} {way * (beam + 0.45)}'
            f"L{end} {way * (beam + 1.15)}L{end} {way * (beam + 0.8)}L{stern} {way * (beam + 0.25)}"
            f'L0 {way * beam * 0.5}Z" fill="url(#w)"/>'
            f'<path d="M{stern} {way * beam * 0.25}L{end} {way * beam * 0.5}" stroke="url(#w)" '
            'stroke-width="0.14" fill="none"/>'
        )
    shifted = f'<g transform="translate({WAKE_LAG} 0)">{body}</g>'
    return sheet(shifted, scale, length + _WAKE + 0.6, width + 2.4)
