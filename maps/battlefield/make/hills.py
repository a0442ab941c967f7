"""Hills, shaded from a height map and ringed with contours."""

import numpy as np

from .canvas import SUN, Canvas, gradient, rgb, shaded
from .fields import (
    INSET,
    RADIUS,
    Field,
    Rng,
    X,
    Y,
    blur,
    noise,
    ramp,
    region,
    rounded_inset,
    scatter,
)
from .plants import ALDER, OAK, broadleaf, stone

TINTS = {0.0: "a3a262", 0.3: "a5a05f", 0.6: "b3a668", 0.85: "c4b379", 1.1: "d3c48f"}
CONTOUR = rgb("6b5230")
SUMMIT = 112


def upland(rng: Rng, open_sides: frozenset[int]) -> Canvas:
    """The raised ground that joins hills into ranges. It is turned, so no side of it is lit."""
    canvas = Canvas()
    depth, beyond = region(open_sides)
    depth += noise(rng, 24, 2) * 5 * ramp(beyond, -8, -50)
    turf = gradient(depth + noise(rng, 6, 3) * 3, {0: "879354", 18: "989a5b", 50: TINTS[0]})
    canvas.paint(shaded(turf, 1 + noise(rng, 1.3) * 0.022), ramp(depth, -16, 8))
    canvas.paint(CONTOUR, ramp(np.abs(depth - 4), 2, 0.4) * 0.45)
    canvas.share(beyond)
    canvas.clip(ramp(INSET, -24, -12))
    return canvas


def _elevation(rng: Rng) -> Field:
    """From 0 at the foot to about 1 at the top, with spurs and gullies on the flanks."""
    outline = (rounded_inset(30) + 30 + noise(rng, 50) * 11) / 185
    flank = ramp(outline, 0, 0.4) * ramp(RADIUS, 15, 110)
    bearing = np.arctan2(Y, X) + noise(rng, 50, 2) * 0.13
    waves = np.sum(
        [np.sin(bearing * n + rng.uniform(0, 6.3)) / n**0.5 for n in (2, 3, 4, 5, 7)], axis=0
    )
    spurs = np.sqrt(waves**2 + 0.02) - 0.5
    rise = np.clip(outline + flank * (spurs * 0.105 + noise(rng, 44, 2) * 0.04), 0, None)
    return blur(0.65 * ramp(rise, 0, 0.95) + 0.35 * rise, 2)


def hill(rng: Rng) -> Canvas:
    canvas = Canvas()
    elevation = _elevation(rng)
    south, east = np.gradient(elevation * SUMMIT + noise(rng, 5, 2) * 0.22)
    lit = (SUN[2] - east * SUN[0] - south * SUN[1]) / np.sqrt(1 + east**2 + south**2) - SUN[2]
    turf = gradient(elevation + noise(rng, 12, 3) * 0.06, TINTS)
    canvas.paint(shaded(turf, 1 + noise(rng, 1.3) * 0.022), ramp(elevation, 0.04, 0.3))
    heath = ramp(noise(rng, 22, 4) - elevation * 1.6, -0.6, 1) * ramp(elevation, 0.02, 0.15)
    canvas.paint(rgb("7d9150"), heath * 0.55)
    foot = ramp(elevation, 0.005, 0.06)
    canvas.paint(rgb("fbf0bc"), np.clip(lit * 1.25, 0, 1) * foot)
    canvas.paint(rgb("2f3d30"), np.clip(-lit * 1.0, 0, 0.7) * foot)
    slope = np.hypot(*np.gradient(elevation)) + 1e-5
    for level in (0.2, 0.39, 0.58, 0.76, 0.92):
        canvas.paint(CONTOUR, ramp(np.abs(elevation - level) / slope, 1.9, 0.3) * 0.42)
    crags = ramp(noise(rng, 16), 0.8, 2) * (elevation > 0.35) + 1e-7
    for spot in scatter(rng, crags, 15, 7):
        stone(canvas, rng, spot, rng.uniform(3, 8))
    scrub = ramp(noise(rng, 20), 0.5, 2) * (elevation > 0.12) * (elevation < 0.4) + 1e-7
    for spot in scatter(rng, scrub, 10, 11):
        broadleaf(canvas, rng, spot, rng.uniform(5, 10), OAK if rng.random() < 0.5 else ALDER)
    canvas.cast_shadows(0.4)
    return canvas
