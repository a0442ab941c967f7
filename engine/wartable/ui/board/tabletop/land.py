"""Paints bare ground: terraces, the banks between them, their light and shade, and hatching."""

from typing import NamedTuple

import numpy as np
from pygame import Surface

from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.colouring import Gradient, blend, to_surface
from wartable.ui.board.tabletop.fields import Field, Pixels, eased, ramp
from wartable.ui.board.tabletop.relief import Relief
from wartable.ui.frames import give_way
from wartable.ui.theme import Colour

_BANK = 0.5
"""Inches from a contour's outline, which is the foot of its bank, to the top."""
_STRAY = 0.05
"""How far the drawn foot may stray from the outline that the rules use."""


class Ground(NamedTuple):
    """What land and sea are both painted from."""

    levels: Field
    """How many contours lie under each pixel: whole on a terrace, and between on a bank."""
    ashore: Field
    """Inches from the present shore; negative at sea."""
    next_to_flood: Field
    """1 on the lowest dry band, and 0 elsewhere."""
    broad: Field
    medium: Field
    fine: Field
    """Noise of three sizes."""


def survey(relief: Relief, drowned: int, pixels: Pixels) -> Ground:
    broad, medium = pixels.noise(4.3), pixels.noise(0.9)
    fine = pixels.noise(0.27) if pixels.zoom >= 24 else pixels.grain() * 0.6
    if pixels.zoom >= 64:
        fine += 0.4 * pixels.noise(0.083)
    stray = ((medium + 0.5 * fine) * (_STRAY / 2)).clip(-_STRAY, _STRAY)
    steepness = 1 / (_BANK * (1 + 0.17 * medium + 0.12 * broad + 0.05 * fine).clip(0.5, 1.7))
    levels, lowest_dry = pixels.full(0), pixels.full(0)
    ashore, edge = pixels.full(-np.inf), 0.5 / pixels.zoom
    for level in range(len(relief.heights)):
        give_way()
        least, most = relief.span(level, pixels)
        if level != drowned and most < -_BANK:
            continue
        if level != drowned and least > 2 * _BANK:
            levels += 1
            if level == drowned + 1:
                lowest_dry[:] = 0
            continue
        inland = relief.inland(level, pixels) + stray
        climbed = (inland * steepness).clip(0, 1)
        levels += climbed
        if level == drowned:
            ashore, lowest_dry = inland, ramp(inland, -edge, edge)
        elif level == drowned + 1:
            lowest_dry *= ramp(inland, edge, -edge)
    return Ground(levels, ashore, lowest_dry, broad, medium, fine)


def _strata(tops: tuple[Colour, ...], count: int, drowned: int) -> Gradient:
    """Colour by level. Whichever bank the sea has reached is a beach."""
    places, colours = [0.0], [palette.SEABED]
    for level in range(count):
        share = level / max(1, count - 1)
        bank, top = theme.spread(palette.BANKS, share), theme.spread(tops, share)
        bank = palette.BEACH if level == drowned else bank
        foot = theme.mix(bank, palette.SHADE, 0.2 if level == drowned else 0.55)
        places += [level + 0.1, level + 0.36, level + 0.74, level + 0.9, level + 1]
        colours += [foot, bank, bank, top, top]
    return Gradient([*places, count + 1], [*colours, colours[-1]])


def _downs(tops: tuple[Colour, ...], count: int) -> Gradient:
    """Colour by level on a dry table: grass throughout, and paler with every contour."""
    places, colours = [0.0], [tops[0]]
    for level in range(count):
        top = tops[min(level + 1, len(tops) - 1)]
        places += [level + 0.1, level + 0.4, level + 0.7, level + 1]
        colours += [theme.mix(palette.SLOPE, palette.SHADE, 0.4), palette.SLOPE, palette.SLOPE, top]
    return Gradient([*places, count + 1], [*colours, colours[-1]])


class Land:
    def __init__(self, relief: Relief, drowned: int, hatched: bool, is_dry: bool) -> None:
        self._relief = relief
        self._hatched = hatched
        self._bare_below = -1 if is_dry else 0.9
        count = len(relief.heights)
        self._plain, self._patched = (
            (_downs(palette.MEADOWS, count), _downs(palette.MEADOW_PATCHES, count))
            if is_dry
            else (_strata(tops, count, drowned) for tops in (palette.TERRACES, palette.PATCHES))
        )

    def paint(self, ground: Ground, pixels: Pixels) -> Surface:
        """The outermost pixels are unlit, since light needs a neighbour on each side."""
        grain = pixels.grain()
        planes = self._plain.at(ground.levels)
        mottle = ground.broad + 0.45 * ground.medium + 0.3 * ground.fine + 0.2 * grain
        blend(planes, self._patched.at(ground.levels), eased(ramp(mottle, -0.7, 1.5)))
        tufts = ramp(ground.fine + 0.55 * ground.medium + 0.45 * ground.broad, 1.7, 2.3)
        tufts *= ramp(ground.levels, self._bare_below, self._bare_below + 0.1)
        blend(planes, palette.SCRUB, 0.34 * tufts)
        give_way()
        planes *= _light(ground, pixels.zoom) + 0.026 * grain
        shadow = (self._relief.skyline(pixels) - ground.levels).clip(0, 1)
        blend(planes, palette.SHADE, 0.52 * shadow)
        if self._hatched:
            blend(planes, palette.SURF, 0.13 * ground.next_to_flood)
            blend(planes, palette.HATCHING, _stripes(pixels) * ground.next_to_flood)
        return to_surface(planes)


def hatching(ground: Ground, pixels: Pixels) -> Surface:
    """The stripes alone, to lay over a photograph."""
    planes = np.stack([pixels.full(part) for part in palette.HATCHING])
    return to_surface(planes, _stripes(pixels) * ground.next_to_flood)


def weathering(ground: Ground, pixels: Pixels) -> Surface:
    """To multiply flat drawings by, so that they look part of the ground."""
    shade = 243 + 2.5 * ground.medium + 2.5 * ground.fine + 4 * pixels.grain()
    return to_surface(np.stack([shade] * 3))


def _light(ground: Ground, zoom: float) -> Field:
    """Brightness under a lamp at the upper left."""
    terrace = np.floor(ground.levels)
    climb = ground.levels - terrace
    on_bank = 4 * climb * (1 - climb)
    height = 0.27 * (terrace + eased(climb)) + 0.07 * ground.broad + 0.011 * ground.medium
    height += ground.fine * (0.003 + 0.013 * on_bank)
    light: Field = np.ones_like(height)
    tilt = (height[2:, 2:] - height[:-2, :-2]) * (zoom / 2)
    light[1:-1, 1:-1] += 0.4 * tilt / (1 + 0.7 * np.abs(tilt) + 0.7 * tilt.clip(0, None))
    return light


def _stripes(pixels: Pixels) -> Field:
    """Diagonal lines, which widen more slowly than the zoom grows."""
    pitch = round(2.6 * pixels.zoom**0.5)
    across, down = ((axis * pixels.zoom // 1).astype(np.intp) for axis in (pixels.xs, pixels.ys))
    phases = (np.arange(pitch)[:, None] + across) % pitch
    rows = (pitch * 0.11 + 0.6 - np.abs(phases - pitch // 2)).clip(0, 1) * 0.5
    stripes: Field = rows.astype(np.float32)[down % pitch]
    return stripes
