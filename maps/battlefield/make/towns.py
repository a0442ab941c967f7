"""Towns, in two tiles so that a road can run over the yards and under the houses' shadows."""

import numpy as np

from .canvas import SHADOW, SUN, Canvas, Patch, gradient, inside, rgb, shaded
from .fields import RADIUS, Rng, along, noise, ramp, rounded_inset
from .hexes import Point, polar
from .plants import BEECH, OAK, broadleaf

ROOFS = ("a85f48", "9a5545", "b37456", "8f5a4a", "737b85", "a85f48", "82858a", "ae9462")
SLATE = "6f7a88"


def yards(rng: Rng) -> Canvas:
    canvas = Canvas()
    depth = rounded_inset(14) + noise(rng, 12, 3) * 4
    earth = gradient(noise(rng, 16, 4), {-2.5: "a59c74", 0: "bbae88", 2.5: "cbbf9c"})
    canvas.paint(earth, ramp(depth, -8, 12) * 0.95)
    setts = np.abs(np.sin(along(20) * 0.42)) * np.abs(np.sin(along(110) * 0.42 + noise(rng, 6)))
    paving = shaded(rgb("b9b3a2"), 0.88 + 0.16 * np.sqrt(setts) + noise(rng, 3) * 0.025)
    canvas.paint(paving, ramp(RADIUS + noise(rng, 14, 2) * 9, 104, 84))
    return canvas


def _roof(
    canvas: Canvas,
    rng: Rng,
    centre: Point,
    degrees: float,
    size: Point,
    colour: str,
    eaves: float = 24,
    hipped: bool = False,
    pitch: float = 0.8,
) -> None:
    half_length, half_width = size[0] / 2, size[1] / 2
    patch = Patch.around(centre, half_length + half_width)
    forward, across = patch.turned(degrees)
    from_end, from_side = half_length - np.abs(forward), half_width - np.abs(across)
    depth = np.minimum(from_end, from_side)
    rise = depth if hipped else from_side
    sun_forward, sun_across = (float(np.dot(polar(1, degrees + turn), SUN[:2])) for turn in (0, 90))
    facing = np.clip(across * 1.5, -1, 1) * sun_across
    ridge = np.abs(across)
    if hipped:
        on_hip = inside(from_side - from_end)
        facing += (np.sign(forward) * sun_forward - facing) * on_hip
        ridge = np.minimum(ridge + on_hip * 9, np.abs(from_side - from_end))
    weathering = noise(rng, 5, 3)[patch.window] * 0.04
    brightness = 1.02 + facing * 0.42 + np.sin(rise * 1.35) * 0.05 + weathering
    brightness += 0.2 * ramp(ridge, 2.2, 0.6) - 0.3 * ramp(depth, 2, 0.4)
    canvas.build(shaded(rgb(colour), brightness), inside(depth), eaves + rise * pitch, patch)


def _chimney(canvas: Canvas, centre: Point, degrees: float) -> None:
    patch = Patch.around(centre, 8)
    gap = np.abs(patch.turned(degrees)).max(axis=0)
    colour = gradient(gap, {1.6: "3a302c", 2.6: "d8c8ac"})
    canvas.build(colour, inside(4.2 - gap), np.full_like(gap, 58), patch)


def _garden(canvas: Canvas, rng: Rng, centre: Point, degrees: float) -> None:
    patch = Patch.around(centre, 56)
    forward, across = patch.turned(degrees)
    depth = np.minimum(36 - np.abs(forward), 23 - np.abs(across))
    rows = np.sin(across * 0.75) + noise(rng, 1.8)[patch.window] * 0.6
    canvas.paint(SHADOW, ramp(depth, -5, 0) * 0.25, patch)
    canvas.paint(rgb("d6ceb4"), inside(depth + 1), patch)
    canvas.paint(gradient(rows, {-0.6: "7d6a48", 0.6: "6a9546"}), inside(depth - 1.5), patch)


def _homestead(canvas: Canvas, rng: Rng, corner: float) -> None:
    """A house that fronts one of the two streets beside a corner, with a plot behind it."""
    hand = float(rng.choice([-1, 1]))
    street = corner - 30 * hand
    width, length = rng.uniform(46, 54), rng.uniform(76, 90)
    centre = polar(29 + width / 2, street + 90 * hand, polar(rng.uniform(128, 136), street))
    degrees = street + rng.uniform(-4, 4)
    colour = str(rng.choice(ROOFS))
    behind = polar(49, street + 90 * hand, polar(17, street, centre))
    if rng.random() < 0.5:
        _garden(canvas, rng, behind, street)
        broadleaf(canvas, rng, polar(203, corner), rng.uniform(15, 21), OAK)
    else:
        wing = polar(28, street + 90 * hand, polar(20, street, centre))
        _roof(canvas, rng, wing, degrees + 90, (60, 36), colour)
        broadleaf(canvas, rng, polar(178, corner + 17 * hand), rng.uniform(14, 20), BEECH)
    _roof(canvas, rng, centre, degrees, (length, width), colour, hipped=rng.random() < 0.35)
    _chimney(canvas, polar(length * rng.choice([-0.22, 0.26]), degrees, centre), degrees)


def _church(canvas: Canvas, rng: Rng, corner: float) -> None:
    canvas.dot(polar(160, corner), 62, rgb("86a058"), 0.9)
    _roof(canvas, rng, polar(160, corner), corner, (116, 48), SLATE, 32, hipped=True)
    _roof(canvas, rng, polar(172, corner), corner + 90, (104, 38), SLATE, 32)
    _roof(canvas, rng, polar(108, corner), corner, (50, 50), "cfc6ae", 58, True, 0)
    _roof(canvas, rng, polar(108, corner), corner, (41, 41), "5f9488", 60, True, 1.6)
    canvas.dot(polar(108, corner), 2.6, rgb("f0d482"))


def houses(rng: Rng, church: bool = False) -> Canvas:
    canvas = Canvas()
    for corner in range(30, 360, 60):
        (_church if church and corner == 270 else _homestead)(canvas, rng, corner)
    canvas.darken_hollows(0.25)
    canvas.cast_shadows(0.46)
    return canvas
