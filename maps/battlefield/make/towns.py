"""Towns, in two tiles so that a road can run over the yards and under the houses' shadows."""

import numpy as np

from .canvas import SHADOW, SUN, Canvas, Patch, gradient, inside, rgb, shaded
from .fields import RADIUS, Rng, along, noise, ramp, rounded_inset
from .hexes import Point, polar
from .plants import BEECH, OAK, broadleaf

ROOFS = ("9e6450", "92594c", "a8745a", "87604f", "737b83", "9e6450", "7f8184", "a58f63")
SLATE = "6f7a88"


def yards(rng: Rng) -> Canvas:
    canvas = Canvas()
    depth = rounded_inset(14) + noise(rng, 12, 3) * 4
    earth = gradient(noise(rng, 16, 4), {-2.5: "a59c74", 0: "bbae88", 2.5: "cbbf9c"})
    lanes = np.min([np.abs(along(degrees)) for degrees in (30, 90, 150)], axis=0)
    verges = ramp(lanes + noise(rng, 14, 3) * 12, 35, 80) * ramp(depth, 70, 10)
    canvas.paint(earth, ramp(depth, -10, 14) * (0.95 - 0.55 * verges))
    setts = np.abs(np.sin(along(20) * 0.42)) * np.abs(np.sin(along(110) * 0.42 + noise(rng, 6)))
    paving = shaded(rgb("bfb59e"), 0.88 + 0.16 * np.sqrt(setts) + noise(rng, 3) * 0.025)
    canvas.paint(paving, ramp(RADIUS + noise(rng, 14, 2) * 9, 92, 66))
    canvas.paint(SHADOW, ramp(RADIUS, 19, 10) * 0.4)
    well = gradient(RADIUS, {6: "3f6470", 8: "35423f", 9: "ddd5c0", 13: "b9b09a"})
    canvas.paint(well, inside(13 - RADIUS))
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
    depth = np.minimum(28 - np.abs(forward), 18 - np.abs(across))
    rows = np.sin(across * 0.75) + noise(rng, 1.8)[patch.window] * 0.6
    canvas.paint(SHADOW, ramp(depth, -5, 0) * 0.25, patch)
    canvas.paint(rgb("d6ceb4"), inside(depth + 1), patch)
    canvas.paint(gradient(rows, {-0.6: "7d6a48", 0.6: "6a9546"}), inside(depth - 1.5), patch)


def _homestead(canvas: Canvas, rng: Rng, corner: float) -> None:
    """A house that fronts one of the two streets beside a corner, with a plot behind it."""
    hand = float(rng.choice([-1, 1]))
    street = corner - 30 * hand
    width, length = rng.uniform(48, 58), rng.uniform(76, 90)
    centre = polar(27 + width / 2, street + 90 * hand, polar(rng.uniform(118, 124), street))
    degrees = street + rng.uniform(-5, 5)
    colour = str(rng.choice(ROOFS))
    behind = street + 90 * hand
    kind = rng.choice(["garden", "wing", "barn"])
    if kind == "garden":
        _garden(canvas, rng, polar(44, behind, polar(6, street, centre)), street)
    elif kind == "wing":
        _roof(
            canvas, rng, polar(24, behind, polar(8, street, centre)), degrees + 90, (58, 36), colour
        )
    else:
        shed = polar(45, behind, polar(2, street, centre))
        _roof(canvas, rng, shed, degrees + 60 * hand, (44, 28), str(rng.choice(ROOFS)), 14)
    for bearing, distance in ((0, 196), (19 * hand, 178)):
        if rng.random() < 0.75:
            foliage = OAK if rng.random() < 0.5 else BEECH
            broadleaf(canvas, rng, polar(distance, corner + bearing), rng.uniform(15, 25), foliage)
    _roof(canvas, rng, centre, degrees, (length, width), colour, hipped=rng.random() < 0.35)
    _chimney(canvas, polar(length * rng.choice([-0.22, 0.26]), degrees, centre), degrees)


def _church(canvas: Canvas, rng: Rng, corner: float) -> None:
    canvas.dot(polar(160, corner), 62, rgb("8a9f5e"), 0.9)
    _roof(canvas, rng, polar(160, corner), corner, (116, 48), SLATE, 32, hipped=True)
    _roof(canvas, rng, polar(172, corner), corner + 90, (104, 38), SLATE, 32)
    _roof(canvas, rng, polar(108, corner), corner, (50, 50), "cfc6ae", 58, True, 0)
    _roof(canvas, rng, polar(108, corner), corner, (41, 41), "5f9488", 60, True, 1.6)
    canvas.dot(polar(108, corner), 2.6, rgb("f0d482"))


def _barn(canvas: Canvas, rng: Rng, corner: float) -> None:
    colour = str(rng.choice(["a58f63", "87604f", "7f8184"]))
    _roof(canvas, rng, polar(148, corner), corner + 90 + rng.uniform(-4, 4), (104, 54), colour, 28)
    for bearing in (-13, 11):
        stack = Patch.around(polar(rng.uniform(92, 100), corner + bearing), 14)
        gap = np.hypot(stack.x, stack.y)
        lit = (stack.x * SUN[0] + stack.y * SUN[1]) / (gap + 2)
        straw = gradient(lit, {-0.7: "8f7a42", 0.7: "e6d38a"})
        canvas.build(straw, inside(12 - gap), 28 - gap * 1.5, stack)


def _orchard(canvas: Canvas, rng: Rng, corner: float) -> None:
    plot = np.minimum(along(corner + 60), along(corner - 60)) - 26
    plot = np.minimum(plot, rounded_inset(14) + 10) + noise(rng, 7, 2) * 4
    canvas.paint(rgb("92a563"), ramp(plot, -8, 10))
    for first in (72, 108, 140):
        for second in (40, 76, 112) if first < 140 else (40,):
            spot = polar(second + 12, corner + 30, polar(first - 14, corner - 30))
            broadleaf(canvas, rng, spot, rng.uniform(13, 18), BEECH)


def farm(rng: Rng) -> Canvas:
    canvas = Canvas()
    start = 30 + 60 * int(rng.integers(6))
    for step, plot in enumerate((_orchard, _homestead, _barn, _homestead, _homestead, _barn)):
        plot(canvas, rng, start + 60 * step)
    canvas.darken_hollows(0.25)
    canvas.cast_shadows(0.46)
    return canvas


def houses(rng: Rng, church: bool = False) -> Canvas:
    canvas = Canvas()
    for corner in range(30, 360, 60):
        (_church if church and corner == 270 else _homestead)(canvas, rng, corner)
    canvas.darken_hollows(0.25)
    canvas.cast_shadows(0.46)
    return canvas
