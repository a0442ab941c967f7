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
    region,
    rounded_inset,
    scatter,
)
from .hexes import APOTHEM, SIDE_LENGTH, polar
from .plants import reeds, stone

DEPTHS = {0.0: "9dbbab", 6.0: "79a7aa", 17.0: "6297a2", 45.0: "558899", 100.0: "4a7b8f"}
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
    depth, beyond = region(open_sides)
    depth += noise(rng, 32, 3) * 11 * ramp(beyond, -10, -70) - 18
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
    bulge = rng.uniform(9, 20)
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
    extent = rounded_inset(10) + noise(rng, 18, 3) * 5
    bog = gradient(noise(rng, 15, 4), {-2: "587350", 0: "718558", 2: "93955e"})
    canvas.paint(shaded(bog, 1 + noise(rng, 1.4) * 0.03), ramp(extent, -18, 6) * 0.95)
    pools = (noise(rng, 25, 3) + 0.05) * 13 - 60 * ramp(extent, 36, -22) - 99 * ramp(extent, 6, -6)
    canvas.paint(rgb("44563c"), ramp(pools, -5, 0) * 0.7)
    canvas.paint(gradient(pools, {0: "4c706a", 3: "658f8c", 16: "7da5a4"}), inside(pools * 2))
    for pad in scatter(rng, (pools > 4) * np.exp(2 * noise(rng, 14)), 36, 6):
        canvas.dot(pad, rng.uniform(2, 3.6), rgb("7fa256"), 0.9)
    roots = scatter(rng, (pools < 1) * (extent > 2) * (0.3 + ramp(pools, -8, -1)), 120, 17)
    for root in sorted(roots, key=lambda point: point[1]):
        size = rng.uniform(15, 27)
        reeds(canvas, rng, root, size, fan=42)
        if rng.random() < 0.3:
            lean = rng.uniform(-105, -75)
            canvas.stroke(polar(size * 0.8, lean, root), lean, 5, 3.4, rgb("664628"))
    return canvas
