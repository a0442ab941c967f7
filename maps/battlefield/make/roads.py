"""Dirt roads, and their crossings of a stream on the east side."""

from itertools import combinations

import numpy as np

from .canvas import OVERHEAD, SHADOW, Canvas, gradient, inside, rgb, shaded
from .fields import Rng, X, Y, along, distance_to, noise, ramp, scatter
from .hexes import APOTHEM, Point, polar
from .plants import stone

HALF_WIDTH = 20
DUST = {-2.5: "c2ac7e", 0.0: "d6c397", 2.5: "e4d5ad"}


def _track(rng: Rng, start: int, end: int | None) -> list[Point]:
    """A curve that meets the middle of each hexside squarely, or stops at the centre."""
    first = np.array(polar(APOTHEM, 60 * start))
    last = np.zeros(2) if end is None else np.array(polar(APOTHEM, 60 * end))
    t = np.linspace(0, 1, 150)[:, None]
    curve = first * (1 - t) ** 2 * (1 + 0.1 * t) + last * t**2 * (1.1 - 0.1 * t)
    sway = np.sin(np.pi * t) ** 3 * np.sin(rng.uniform(3, 7) * t + rng.uniform(0, 6))
    curve += sway * polar(9, 60 * start + 90)
    lead = 1 + np.linspace(0, 0.15, 12)[:, None]
    return [(float(x), float(y)) for x, y in np.vstack([first * lead, curve, last * lead])]


def _routes(sides: frozenset[int]) -> list[tuple[int, int | None]]:
    """The fewest and straightest tracks that serve all the sides."""
    unserved = set(sides)
    routes: list[tuple[int, int | None]] = []
    pairs = list(combinations(sorted(sides), 2))
    while unserved and pairs:
        best = min(pairs, key=lambda p: (-len(unserved & set(p)), abs(p[1] - p[0] - 3)))
        routes.append(best)
        unserved -= set(best)
    return routes or [(min(sides), None)]


def road(rng: Rng, sides: frozenset[int]) -> Canvas:
    tracks = [_track(rng, start, end) for start, end in _routes(sides)]
    gaps = np.array([distance_to(track) for track in tracks])
    gap = gaps.min(axis=0)
    beyond = np.max([along(60 * side) for side in sides], axis=0) - APOTHEM
    depth = HALF_WIDTH - gap + noise(rng, 9, 3) * 1.3 * ramp(beyond, 10, -25)

    canvas = Canvas()
    canvas.paint(rgb("b4b078"), ramp(depth + noise(rng, 4) * 2.5, -17, -3) * 0.45)
    canvas.paint(rgb("625c38"), ramp(depth, -6, 0) * 0.5)
    dust = gradient(noise(rng, 12, 4) * 0.8 - 1.4 * ramp(depth, 6, 0), DUST)
    canvas.paint(dust, ramp(depth, -1, 1.5))
    ruts = ramp(np.abs(gaps - 9), 3.4, 0.6).max(axis=0)
    canvas.paint(rgb("9c8459"), ruts * (0.2 + 0.26 * ramp(noise(rng, 10, 2), -1, 1)))
    if len(tracks) == 1:
        canvas.paint(rgb("9aa665"), ramp(gap, 4.5, 1) * ramp(noise(rng, 7, 3), -0.4, 1.2) * 0.55)
    for spot in scatter(rng, (np.abs(depth) < 3) * (beyond < -15), 12):
        stone(canvas, rng, spot, rng.uniform(1.3, 2.4), OVERHEAD)
    canvas.share(beyond)
    return canvas


def stone_bridge(rng: Rng) -> Canvas:
    canvas = Canvas()
    span, across = np.abs(X - APOTHEM), np.abs(Y)
    parapet = 25 + 8 * ramp(span, 30, 62)
    canvas.paint(SHADOW, ramp(across - parapet, 19, 2) * ramp(span, 60, 30) * 0.55)
    setts = np.abs(np.sin(X * 0.45) * np.sin(Y * 0.45)) ** 0.5
    deck = shaded(
        rgb("c4bba4"), 0.84 + 0.12 * setts + 0.12 * ramp(span, 50, 0) + noise(rng, 3) * 0.02
    )
    canvas.paint(deck, inside(parapet - across) * ramp(span, 62, 46))
    wall = np.minimum(5 - np.abs(across - parapet), 57 - span)
    canvas.paint(SHADOW, ramp(wall, -5, 0) * 0.5)
    joints = ramp(np.abs(np.sin(span * 0.27)), 0.3, 0)
    canvas.paint(shaded(rgb("dcd6c4"), 1 - 0.28 * joints + noise(rng, 3) * 0.04), inside(wall))
    return canvas


def ford(rng: Rng) -> Canvas:
    """Shallows that wash over the road, between two lines of stepping stones."""
    canvas = Canvas()
    depth = 25 + 7 * ramp(np.abs(Y), 30, 0) - np.abs(X - APOTHEM) + noise(rng, 6, 2) * 1.5
    stretch = ramp(np.abs(Y), 42, 24)
    canvas.paint(rgb("85744e"), ramp(depth, -22, 0) * ramp(np.abs(Y), 26, 16) * 0.55)
    shallows = gradient(np.abs(Y) + noise(rng, 3) * 4, {8: "a3bfb2", 34: "6c9ea5"})
    canvas.paint(shallows, ramp(depth, 0, 8) * stretch * 0.9)
    canvas.paint(rgb("eef5ee"), ramp(noise(rng, 2.5), 1, 2) * ramp(depth, 4, 10) * stretch * 0.6)
    for y in (-27, 27):
        for x in range(-30, 31, 15):
            stone(canvas, rng, (APOTHEM + x, y + rng.normal(0, 1.5)), 5.6, OVERHEAD)
    return canvas


def timber_bridge(rng: Rng) -> Canvas:
    canvas = Canvas()
    deck = np.minimum(46 - np.abs(X - APOTHEM), 28 - np.abs(Y))
    canvas.paint(SHADOW, ramp(deck, -12, 2) * 0.5)
    for x in np.arange(APOTHEM - 44, APOTHEM + 45, 8):
        plank = inside(np.minimum(3.5 - np.abs(X - x), rng.uniform(27, 30) - np.abs(Y)))
        canvas.paint(rgb("b08f62") * rng.uniform(0.85, 1.12), plank)
    for y in (-24, 24):
        canvas.stroke((APOTHEM - 48, y), 0, 96, 6, rgb("5a4228"))
        canvas.stroke((APOTHEM - 48, y), 0, 96, 2.5, rgb("9a7a50"))
        for post in (-48, 0, 48):
            canvas.dot((APOTHEM + post, y), 4.6, rgb("4a3620"))
    return canvas
