"""Arrays with one value a pixel: coordinates, noise, blur and distances."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .hexes import APOTHEM, WIDTH, Point, polar

Field = NDArray[Any]
Rng = np.random.Generator

# Square and wider than the hex, so that overhanging art survives a turn of 60 degrees.
SIZE = 544
AXIS: Field = np.arange(SIZE, dtype=np.float32) - (SIZE - 1) / 2
X, Y = np.meshgrid(AXIS, AXIS)
RADIUS: Field = np.hypot(X, Y)


def along(degrees: float) -> Field:
    x, y = polar(1, degrees)
    return np.asarray(X * x + Y * y)


INSET: Field = APOTHEM - np.max([along(60 * side) for side in range(6)], axis=0)


def rounded_inset(rounding: float) -> Field:
    """The distance inside a hex with rounded corners."""
    total = np.sum([np.exp(along(60 * side) / rounding) for side in range(6)], axis=0)
    return np.asarray(APOTHEM - rounding * np.log(total))


def region(open_sides: frozenset[int]) -> tuple[Field, Field]:
    """The distances inside a shape that runs on across open_sides, and beyond those sides.

    The outline is where the pulls of the hexes in and out of it balance, so neighbours agree on it.
    """
    spread = 2 * 125.0**2
    inner, outer = np.exp(-(RADIUS**2) / spread), np.full_like(X, 1e-9)
    beyond = np.full_like(X, -999)
    for side in range(6):
        x, y = polar(WIDTH, 60 * side)
        pull = np.exp(-((X - x) ** 2 + (Y - y) ** 2) / spread)
        if side in open_sides:
            inner += pull
            beyond = np.maximum(beyond, along(60 * side) - APOTHEM)
        else:
            outer += pull
    return np.log(inner / outer) * spread / (2 * WIDTH), beyond


def ramp(values: Field, start: float, end: float) -> Field:
    """A smooth step from 0 at start to 1 at end."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def _bells(centres: Field, width: float) -> Field:
    spread = np.minimum(((AXIS[:, None] - centres) / width) ** 2, 50)
    return np.asarray(np.exp(-spread / 2), dtype=np.float32)


def noise(rng: Rng, grain: float, octaves: int = 1) -> Field:
    """Smooth noise of unit variance whose largest blots are about grain pixels in radius."""
    total = np.zeros_like(X)
    for octave in range(octaves):
        step = grain / 2**octave
        bells = _bells(np.arange(AXIS[0] - 2 * step, AXIS[-1] + 2 * step, step), step * 0.75)
        bells /= np.linalg.norm(bells, axis=1, keepdims=True)
        knots = rng.standard_normal((bells.shape[1],) * 2, dtype=np.float32)
        total += bells @ knots @ bells.T * 0.55**octave
    return np.asarray(total / sum(0.55 ** (2 * octave) for octave in range(octaves)) ** 0.5)


def blur(values: Field, width: float) -> Field:
    bells = _bells(AXIS, width)
    bells /= bells.sum(axis=1, keepdims=True)
    return np.asarray(bells @ values.astype(np.float32) @ bells.T)


def distance_to(path: Sequence[Point]) -> Field:
    """The distance to the nearest of a path's closely spaced points."""
    nearest = np.full_like(X, 1e9)
    for x, y in path:
        np.minimum(nearest, ((AXIS - x) ** 2)[None, :] + ((AXIS - y) ** 2)[:, None], out=nearest)
    return np.asarray(np.sqrt(nearest))


def scatter(rng: Rng, chance: Field, count: int, spacing: float = 0) -> list[Point]:
    """Up to count points, thickest where chance is greatest and at least spacing apart."""
    weights = chance.ravel().astype(np.float64)
    tries = rng.choice(weights.size, count * (40 if spacing else 1), p=weights / weights.sum())
    points: list[Point] = []
    for index in tries:
        x, y = float(AXIS[index % SIZE]), float(AXIS[index // SIZE])
        if not spacing or all((x - a) ** 2 + (y - b) ** 2 > spacing**2 for a, b in points):
            points.append((x, y))
    return points[:count]
