"""Lakes, streams and marshes."""

import math

import numpy as np

from .canvas import OVERHEAD, Canvas, gradient, inside, rgb, shaded
from .fields import (
    INSET,
    RADIUS,
    Field,
    Rng,
    X,
    Y,
    along,
    distance_to,
    noise,
    ramp,
    rounded_inset,
    scatter,
)
from .hexes import APOTHEM, SIDE_LENGTH, WIDTH, polar
from .plants import reeds, stone

DEPTHS = {0.0: "9cbfb0", 6.0: "76aab0", 17.0: "5c97a8", 45.0: "4d879e", 100.0: "437891"}
STREAM_HALF_WIDTH = 20
CORNER = SIDE_LENGTH / 2


def _flood(canvas: Canvas, rng: Rng, depth: Field, banks: Field | float = 1) -> None:
    """Water wherever depth is positive, with a strand and lush grass round it."""
    rough = noise(rng, 4, 2)
    canvas.paint(rgb("5c8045"), ramp(depth + rough * 3, -30, -4) * 0.6 * banks)
    canvas.paint(
        shaded(rgb("c5bb8c"), 1 + rough * 0.04), ramp(depth + rough * 1.4, -8, -4) * 0.9 * banks
    )
    canvas.paint(rgb("4a5a44"), ramp(depth, -3.5, 0) * 0.7 * banks)
    water = shaded(gradient(depth, DEPTHS), 1 + noise(rng, 7, 2) * 0.014)
    canvas.paint(water, inside(depth))
    glints = ramp(np.abs(noise(rng, 8)), 0.16, 0) * ramp(noise(rng, 9), 0.3, 1.6)
    canvas.paint(rgb("d8ecea"), glints * ramp(depth, 2, 9) * 0.22)


def _fringe(canvas: Canvas, rng: Rng, depth: Field, allowed: Field, count: int) -> None:
    shore = (np.abs(depth + 4) < 4) * allowed
    if not shore.any():
        return
    for root in scatter(rng, shore * np.exp(1.5 * noise(rng, 18)), count):
        reeds(canvas, rng, root, rng.uniform(8, 13))
    for spot in scatter(rng, shore, count // 3):
        stone(canvas, rng, spot, rng.uniform(2.5, 5), OVERHEAD)


def lake(rng: Rng, open_sides: frozenset[int]) -> Canvas:
    """A hex of water that continues across open_sides."""
    canvas = Canvas()
    # The shore is where the pulls of wet and dry hexes balance, on which neighbours agree.
    spread = 2 * 125.0**2
    wet, dry = np.exp(-(RADIUS**2) / spread), np.full_like(X, 1e-9)
    beyond = np.full_like(X, -999)
    for side in range(6):
        x, y = polar(WIDTH, 60 * side)
        pull = np.exp(-((X - x) ** 2 + (Y - y) ** 2) / spread)
        if side in open_sides:
            wet += pull
            beyond = np.maximum(beyond, along(60 * side) - APOTHEM)
        else:
            dry += pull
    depth = np.log(wet / dry) * spread / (2 * WIDTH) - 17
    depth += noise(rng, 30, 3) * 8 * ramp(beyond, -10, -70)
    _flood(canvas, rng, depth)
    for offshore, opacity in ((11, 0.26), (24, 0.16), (41, 0.09)):
        wavelet = ramp(np.abs(depth - offshore), 1.9, 0.3) * ramp(noise(rng, 14), -1, 0.6)
        canvas.paint(rgb("e2f1ec"), wavelet * opacity)
    _fringe(canvas, rng, depth, beyond < -25, 9 * (6 - len(open_sides)))
    canvas.share(beyond)
    canvas.clip(ramp(INSET, -30, -14))
    return canvas


def _stream(rng: Rng, depth: Field, beyond: Field, banks: Field | float = 1) -> Canvas:
    canvas = Canvas()
    depth = depth + noise(rng, 13, 2) * 2.3 * ramp(beyond, -8, -45)
    _flood(canvas, rng, depth, banks)
    _fringe(canvas, rng, depth, (beyond < -50) * (np.asarray(banks) > 0.9), 9)
    canvas.share(beyond)
    return canvas


def stream_bend(rng: Rng) -> Canvas:
    """From the middle of the east side round the corner to the middle of the south-east side."""
    bulge = rng.uniform(4, 14)
    path = [
        polar(APOTHEM + bulge * math.sin(math.pi * min(max(degrees / 60, 0), 1)) ** 2, degrees)
        for degrees in np.linspace(-8, 68, 120)
    ]
    beyond = np.maximum(-Y, along(150))
    return _stream(rng, STREAM_HALF_WIDTH - distance_to(path), beyond)


def _reach(end: float) -> Field:
    return distance_to([(APOTHEM, float(y)) for y in np.linspace(-30, end, 100)])


def stream_end(rng: Rng) -> Canvas:
    """From the middle of the east side to its lower corner, where the sheet ends."""
    return _stream(
        rng, STREAM_HALF_WIDTH - _reach(CORNER - 6), -Y, ramp(Y, CORNER + 25, CORNER - 5)
    )


def stream_spring(rng: Rng) -> Canvas:
    pool = 31 - np.hypot(X - APOTHEM + 3, Y - CORNER + 14)
    channel = STREAM_HALF_WIDTH - 7 * ramp(Y, 10, 60) - _reach(CORNER - 14)
    return _stream(rng, np.logaddexp(pool / 5, channel / 5) * 5, -Y)


def stream_mouth(rng: Rng) -> Canvas:
    """Widens into the lake or marsh beyond the east side's lower corner."""
    depth = STREAM_HALF_WIDTH + 12 * ramp(Y, CORNER - 10, CORNER + 70) - _reach(CORNER + 80)
    canvas = _stream(rng, depth, -Y, ramp(Y, CORNER + 42, CORNER + 15))
    canvas.clip(ramp(Y, CORNER + 84, CORNER + 50) * ramp(RADIUS, 290, 268))
    return canvas


def marsh(rng: Rng) -> Canvas:
    canvas = Canvas()
    extent = rounded_inset(18) + noise(rng, 20, 3) * 7
    bog = gradient(noise(rng, 13, 4), {-2: "56724e", 0: "728858", 2: "949a60"})
    canvas.paint(bog, ramp(extent, -18, 14) * 0.95)
    pools = (noise(rng, 17, 3) + 0.02 - 2.2 * ramp(extent, 30, -4)) * 13
    canvas.paint(rgb("44563c"), ramp(pools, -6, 0) * 0.75)
    canvas.paint(gradient(pools, {0: "527c78", 4: "6e9c9a", 16: "88b2b0"}), inside(pools))
    for pad in scatter(rng, (pools > 4) * np.exp(2 * noise(rng, 14)), 36, 6):
        canvas.dot(pad, rng.uniform(2, 3.6), rgb("7fa256"), 0.9)
    roots = scatter(rng, (pools < 1) * (extent > 2) * (0.25 + ramp(pools, -8, -1)), 120, 15)
    for root in sorted(roots, key=lambda point: point[1]):
        size = rng.uniform(13, 23)
        reeds(canvas, rng, root, size, fan=42)
        if rng.random() < 0.3:
            lean = rng.uniform(-105, -75)
            canvas.stroke(polar(size * 0.8, lean, root), lean, 5, 3.4, rgb("664628"))
    return canvas
