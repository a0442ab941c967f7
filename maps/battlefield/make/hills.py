"""Hills, shaded from a height map and ringed with contours."""

import numpy as np

from .canvas import SUN, Canvas, gradient, rgb, shaded
from .fields import RADIUS, Field, Rng, X, Y, blur, noise, ramp, rounded_inset, scatter
from .plants import ALDER, OAK, broadleaf, stone

TINTS = {0.0: "97a760", 0.2: "a6a662", 0.5: "b9a66a", 0.8: "cbb47c", 1.05: "dccb98"}
SUMMIT = 105


def _elevation(rng: Rng) -> Field:
    """From 0 at the foot to about 1 at the top, with spurs and gullies on the flanks."""
    outline = (rounded_inset(34) + 30 + noise(rng, 46) * 8) / 170
    flank = ramp(outline, 0, 0.4) * ramp(RADIUS, 15, 110)
    bearing = np.arctan2(Y, X) + noise(rng, 34, 2) * 0.09
    waves = np.sum(
        [np.sin(bearing * n + rng.uniform(0, 6.3)) / n**0.5 for n in (3, 4, 5, 7, 9)], axis=0
    )
    spurs = np.sqrt(waves**2 + 0.02) - 0.5
    rise = np.clip(outline + flank * (spurs * 0.11 + noise(rng, 36, 3) * 0.03), 0, None)
    return blur(0.55 * ramp(rise, 0, 0.85) + 0.45 * rise, 1.6)


def hill(rng: Rng) -> Canvas:
    canvas = Canvas()
    elevation = _elevation(rng)
    south, east = np.gradient(elevation * SUMMIT + noise(rng, 5, 2) * 0.32)
    lit = (SUN[2] - east * SUN[0] - south * SUN[1]) / np.sqrt(1 + east**2 + south**2) - SUN[2]
    turf = gradient(elevation + noise(rng, 12, 3) * 0.06, TINTS)
    canvas.paint(shaded(turf, 1 + noise(rng, 1.3) * 0.018), ramp(elevation, 0.01, 0.14))
    foot = ramp(elevation, 0.005, 0.06)
    canvas.paint(rgb("fbf0bc"), np.clip(lit * 1.25, 0, 1) * foot)
    canvas.paint(rgb("353c30"), np.clip(-lit * 0.95, 0, 0.7) * foot)
    slope = np.hypot(*np.gradient(elevation)) + 1e-5
    for level in (0.13, 0.32, 0.51, 0.7, 0.89):
        canvas.paint(rgb("6b5230"), ramp(np.abs(elevation - level) / slope, 1.9, 0.3) * 0.42)
    crags = ramp(noise(rng, 16), 0.8, 2) * (elevation > 0.35) + 1e-7
    for spot in scatter(rng, crags, 15, 7):
        stone(canvas, rng, spot, rng.uniform(3, 8))
    scrub = ramp(noise(rng, 20), 0.5, 2) * (elevation > 0.12) * (elevation < 0.4) + 1e-7
    for spot in scatter(rng, scrub, 10, 11):
        broadleaf(canvas, rng, spot, rng.uniform(5, 10), OAK if rng.random() < 0.5 else ALDER)
    canvas.cast_shadows(0.4)
    return canvas
