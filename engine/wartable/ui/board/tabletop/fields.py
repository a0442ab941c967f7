"""Smooth quantities over the table, sampled at any zoom.

A sample depends only on its pixel's place, never on the rectangle asked for, so squares join.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

Field = NDArray[np.float32]

_NOISE_SIDE = 256
_NOISE_WAVE = 6
"""Cells from one crest of the noise to the next."""


class Pixels(NamedTuple):
    """The middles of a rectangle's columns and rows, in inches."""

    xs: NDArray[np.float64]
    ys: NDArray[np.float64]
    zoom: float

    @staticmethod
    def of(area: Rect, zoom: float) -> "Pixels":
        xs, ys = np.arange(area.left, area.right), np.arange(area.top, area.bottom)
        return Pixels((xs + 0.5) / zoom, (ys + 0.5) / zoom, zoom)

    def full(self, value: float) -> Field:
        return np.full((len(self.ys), len(self.xs)), value, np.float32)

    def sample(self, grid: Field, cells_per_inch: float, shift: float = 0) -> Field:
        """From a grid that repeats for ever."""
        magnified = self.zoom > 3 * cells_per_inch
        columns, column_weights = _taps(self.xs * cells_per_inch + shift, magnified)
        rows, row_weights = _taps(self.ys * cells_per_inch + shift, magnified)
        strip = grid.take(np.arange(rows[0], rows[-1] + len(row_weights)), axis=0, mode="wrap")
        across = np.zeros((len(strip), len(columns)), np.float32)
        for tap, weights in enumerate(column_weights):
            across += strip[:, (columns + tap) % grid.shape[1]] * weights
        result = self.full(0)
        for tap, weights in enumerate(row_weights):
            taken = across[rows + (tap - rows[0])]
            taken *= weights[:, None]
            result += taken
        return result

    def noise(self, wavelength: float) -> Field:
        """Mostly within -2 to 2. Each wavelength starts elsewhere in the pattern."""
        return self.sample(_noise(), _NOISE_WAVE / wavelength, shift=97 * wavelength)

    def grain(self) -> Field:
        """Noise a few pixels wide, at every zoom."""
        rows, columns = ((axis * self.zoom // 1).astype(np.intp) for axis in (self.ys, self.xs))
        return _grain().take(rows, axis=0, mode="wrap")[:, columns % _NOISE_SIDE]


def _taps(places: NDArray[np.float64], cubic: bool) -> tuple[NDArray[np.intp], list[Field]]:
    """Each place's first cell, and the weights from there on. Lit, linear ones show facets."""
    cells = np.floor(places)
    t = (places - cells).astype(np.float32)
    u = 1 - t
    if not cubic:
        return cells.astype(np.intp), [u, t]
    weights = [u**3 / 6, 2 / 3 - t * t * (1 - t / 2), 2 / 3 - u * u * (1 - u / 2), t**3 / 6]
    return cells.astype(np.intp) - 1, [weight.astype(np.float32) for weight in weights]


def _filtered_noise(wavelength: float) -> Field:
    white = np.random.default_rng(1).standard_normal((_NOISE_SIDE, _NOISE_SIDE))
    pitch = np.hypot(np.fft.fftfreq(_NOISE_SIDE)[:, None], np.fft.rfftfreq(_NOISE_SIDE))
    smooth = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-((pitch * wavelength) ** 2)))
    return np.asarray(smooth / smooth.std(), np.float32)


@cache
def _noise() -> Field:
    return _filtered_noise(_NOISE_WAVE)


@cache
def _grain() -> Field:
    return _filtered_noise(2.2)


def ramp(field: Field, start: float, end: float) -> Field:
    """0 at `start` and before, 1 at `end` and beyond."""
    share = field - np.float32(start)
    share *= np.float32(1 / (end - start))
    return share.clip(0, 1, out=share)


def eased(share: Field) -> Field:
    return share * share * (3 - 2 * share)
