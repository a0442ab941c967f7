"""The grain and mottling of old paper."""

from functools import cache

import numpy as np
import pygame
from pygame import Rect, Surface

_SIDE = 512


@cache
def _sheet() -> Surface:
    """A square that repeats without a seam."""
    white = np.fft.rfft2(np.random.default_rng(1).standard_normal((_SIDE, _SIDE)))
    pitch = np.hypot(np.fft.fftfreq(_SIDE)[:, None], np.fft.rfftfreq(_SIDE))
    grain, fibre, stain = (
        noise / noise.std()
        for noise in (np.fft.irfft2(white * np.exp(-((pitch * n) ** 2))) for n in (1.6, 9, 70))
    )
    shade = (249 + 2.3 * grain + 0.9 * fibre)[..., None] + stain[..., None] * (0.9, 1.3, 2.2)
    return pygame.surfarray.make_surface(shade.clip(0, 255).astype(np.uint8))


def age(surface: Surface, patch: Rect) -> None:
    """The grain is fixed to the map's pixels, so patches join."""
    for y in range(-(patch.top % _SIDE), patch.height, _SIDE):
        for x in range(-(patch.left % _SIDE), patch.width, _SIDE):
            surface.blit(_sheet(), (x, y), special_flags=pygame.BLEND_RGB_MULT)
