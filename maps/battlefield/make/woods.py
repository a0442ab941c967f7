"""Forests and hedges."""

import numpy as np

from .canvas import OVERHEAD, Canvas, gradient, rgb
from .fields import Rng, along, distance_to, noise, ramp, rounded_inset, scatter
from .hexes import APOTHEM, SIDE_LENGTH
from .plants import ALDER, BEECH, HAWTHORN, OAK, TURNING, broadleaf, conifer

CANOPY = (OAK, OAK, OAK, OAK, ALDER, ALDER, ALDER, BEECH, BEECH, BEECH, TURNING)


def forest(rng: Rng, firs: float, lane: int | None = None) -> Canvas:
    """Woodland with a share of firs, and perhaps a straight lane towards one hexside."""
    canvas = Canvas()
    depth = rounded_inset(16) + noise(rng, 30) * 5
    if lane is not None:
        depth = np.minimum(depth, np.abs(along(60 * lane + 90)) - 28)
    floor = gradient(noise(rng, 7, 2), {-2: "34492a", 2: "5a6b38"})
    canvas.paint(floor, ramp(depth + noise(rng, 5) * 4, -12, 26) * 0.92)
    for spot in scatter(rng, (depth > 0) & (depth < 16), 36, 22):
        broadleaf(canvas, rng, spot, rng.uniform(9, 16), BEECH if rng.random() < 0.5 else OAK)
    for spot in scatter(rng, depth > 20, 90, 50 - 8 * firs):
        if rng.random() < firs:
            conifer(canvas, rng, spot, rng.uniform(27, 41))
        else:
            broadleaf(canvas, rng, spot, rng.uniform(26, 46), CANOPY[rng.integers(len(CANOPY))])
    canvas.darken_hollows(0.3)
    canvas.cast_shadows(0.42)
    return canvas


def hedge(rng: Rng) -> Canvas:
    """A hedge on its bank along the east side."""
    canvas = Canvas()
    half = SIDE_LENGTH / 2
    gap = distance_to([(APOTHEM, float(y)) for y in np.linspace(-half, half, 60)])
    canvas.paint(rgb("4a5230"), ramp(gap + noise(rng, 4) * 2, 27, 10) * 0.6)
    for y in np.linspace(-half + 3, half - 3, 19):
        broadleaf(
            canvas, rng, (APOTHEM + rng.normal(0, 2), y), rng.uniform(13, 18), HAWTHORN, OVERHEAD
        )
    for y in rng.uniform(-half + 25, half - 25, 2):
        broadleaf(
            canvas, rng, (APOTHEM + rng.normal(0, 2), y), rng.uniform(19, 25), HAWTHORN, OVERHEAD
        )
    canvas.darken_hollows(0.4)
    return canvas
