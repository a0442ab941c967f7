"""Paints water as a sheet to lay over the ground: clear in the shallows, with surf at the shore."""

import numpy as np
from pygame import Surface

from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.colouring import Gradient, blend, to_surface
from wartable.ui.board.tabletop.fields import Field, Pixels, eased, ramp
from wartable.ui.board.tabletop.land import Ground
from wartable.ui.board.tabletop.relief import Relief
from wartable.ui.frames import give_way

_WATERS = Gradient((0, 0.6, 1.3, 2.3, 3.6, 6.5), palette.WATERS)
_SURF_REACH = 1.7


def paint_sea(relief: Relief, drowned: int, ground: Ground, pixels: Pixels) -> Surface:
    offshore = (-ground.ashore).clip(-1, 5)
    # Steps show each drowned contour; the slope and the offing keep them from looking flat.
    depth = (drowned - ground.levels).clip(0, None) * 0.6
    depth += (drowned + 1 - relief.slope(pixels)).clip(0, None) * 0.4
    depth += 0.2 * offshore + 1.9 * ramp(ground.levels, 1, 0) * eased(ramp(offshore, -0.5, 5))
    depth += 0.07 * ground.broad
    planes = _WATERS.at(depth)
    planes *= _ripples(ground, pixels)
    give_way()
    opacity = 0.5 + 0.26 * ramp(offshore, 0, 1) + 0.18 * ramp(depth, 0.8, 3.5)
    if offshore.min() < _SURF_REACH:
        surf = _surf(offshore, ground, pixels.zoom)
        blend(planes, palette.SURF, surf)
        opacity += (1 - opacity) * surf
    edge = 0.5 / pixels.zoom
    return to_surface(planes, opacity * ramp(offshore, -edge, edge))


def _ripples(ground: Ground, pixels: Pixels) -> Field:
    """Brightness: long, broken crests that run across the light."""
    along = (pixels.xs * 2.3).astype(np.float32) + (pixels.ys * 5.2).astype(np.float32)[:, None]
    swell = np.sin(along + 1.7 * ground.broad + 0.55 * ground.medium + 0.12 * ground.fine)
    glint = ramp(swell + 0.16 * ground.fine - 0.12 * ground.medium, 1.0, 1.45)
    brightness: Field = 1 + 0.03 * swell + 0.16 * glint + 0.009 * (ground.fine + pixels.grain())
    return brightness


def _surf(offshore: Field, ground: Ground, zoom: float) -> Field:
    lace: Field = 0.05 * ground.medium + 0.03 * ground.fine
    wash = ramp(offshore + lace, 0.2 + 1 / zoom, 0.08)
    from_breaker = np.abs(offshore - 0.7 + 0.1 * ground.broad + lace)
    breaker = ramp(from_breaker, 0.07 + 0.8 / zoom, 0.01) * ramp(ground.medium, -0.9, 1.2)
    foam = ramp(ground.fine, 0.2, 1.6) * ramp(offshore, 0.9, 0.1)
    surf: Field = 0.9 * wash + 0.6 * breaker * (offshore < _SURF_REACH) + 0.3 * foam
    return surf.clip(0, 0.95)
