"""Single trees, bushes, reeds and stones, from which the tiles are composed."""

import math

import numpy as np

from .canvas import SHADOW, SUN, Canvas, Patch, gradient, inside, rgb
from .fields import Field, Rng
from .hexes import Point, polar

Foliage = dict[float, str]

OAK: Foliage = {-0.3: "24402f", 0.3: "3b6034", 0.7: "5b833e", 1.05: "91ab58"}
BEECH: Foliage = {-0.3: "2a452f", 0.3: "496b35", 0.7: "6f9043", 1.05: "a6b864"}
ALDER: Foliage = {-0.3: "203b2f", 0.3: "325738", 0.7: "4d7645", 1.05: "7fa060"}
TURNING: Foliage = {-0.3: "32442c", 0.3: "576a33", 0.7: "829244", 1.05: "b8b968"}
FIR: Foliage = {-0.3: "1a3229", 0.3: "2a4d38", 0.7: "436e48", 1.05: "82a468"}
HAWTHORN: Foliage = {0.1: "1f3826", 0.6: "34582f", 0.9: "55793a", 1.15: "8aa552"}


def broadleaf(
    canvas: Canvas, rng: Rng, centre: Point, radius: float, foliage: Foliage, light: Field = SUN
) -> None:
    """A dome of leafy clumps, each lit both as a ball and as part of the dome."""
    trunk = radius * rng.uniform(0.45, 0.8)
    tone = rng.normal(0, 0.05)
    core = Patch.around(centre, radius)
    depth = radius * 0.8 - np.hypot(core.x, core.y)
    canvas.build(rgb(foliage[min(foliage)]), inside(depth), np.full_like(depth, trunk), core)
    boughs, twist = int(rng.integers(3, 6)), rng.uniform(0, 6)
    clumps = int(6 + radius * 1.2 + radius**2 / 30)
    for index in range(clumps):
        out = math.sqrt(1 - index / clumps) * rng.uniform(0.85, 1)
        x, y = polar(out, index * 137.5 + rng.uniform(-25, 25))
        up = math.sqrt(1 - out * out * 0.92)
        bough = math.sin(boughs * math.atan2(y, x) + twist) * out
        x, y = x * (1 + 0.11 * bough), y * (1 + 0.11 * bough)
        size = (2.8 + radius * 0.115) * rng.uniform(0.75, 1.3)
        patch = Patch.around(
            (centre[0] + x * radius * 0.86, centre[1] + y * radius * 0.86), size + 2
        )
        lobes = 1 + 0.12 * np.sin(5 * np.arctan2(patch.y, patch.x) + rng.uniform(0, 6))
        gap = np.hypot(patch.x, patch.y) * lobes
        bulge = np.sqrt(np.maximum(1 - (gap / size) ** 2, 0))
        on_clump = (patch.x * light[0] + patch.y * light[1]) / size + bulge * light[2]
        on_dome = x * light[0] + y * light[1] + up * light[2]
        lit = 0.62 * on_dome + 0.38 * on_clump + tone + rng.normal(0.04, 0.07)
        height = trunk + up * radius * 0.65 + bulge * size * 0.6 + rng.uniform(0, 3)
        canvas.build(gradient(lit, foliage), inside(size - gap), height, patch)


def conifer(canvas: Canvas, rng: Rng, centre: Point, radius: float) -> None:
    patch = Patch.around(centre, radius * 1.2)
    gap, bearing = np.hypot(patch.x, patch.y), np.arctan2(patch.y, patch.x)
    facing = np.cos(bearing) * SUN[0] + np.sin(bearing) * SUN[1]
    tone = rng.normal(0, 0.06)
    for tier, boughs in enumerate((15, 12, 9, 6)):
        wave = bearing * boughs / 2 + rng.uniform(0, 6) + 0.5 * np.sin(3 * bearing + tier)
        bough = 1 - np.abs(np.sin(wave))
        edge = radius * (1 - tier * 0.23) * (0.78 + 0.3 * bough)
        lit = 0.1 + tier * 0.08 + 0.5 * facing + 0.3 * gap / edge + 0.14 * bough + tone
        height = 14 + (radius - gap) * 1.2 + tier * 3
        canvas.build(gradient(lit, FIR), inside(edge - gap), height, patch)


def reeds(canvas: Canvas, rng: Rng, root: Point, size: float, fan: float = 180) -> None:
    """A tuft that fans upwards, or all round when it must look right on a turned tile."""
    canvas.dot(root, size * 0.33, SHADOW, 0.22)
    for code in ("36502c", "44622f", "36502c", "587636", "6f8a3e", "a9b262", "8fa34e", "cfc884"):
        bearing = -90 + rng.uniform(-fan, fan)
        canvas.stroke(root, bearing, size * rng.uniform(0.6, 1.1), 1.9, rgb(code), 0.9)


def stone(canvas: Canvas, rng: Rng, centre: Point, radius: float, light: Field = SUN) -> None:
    canvas.dot(
        (centre[0] - light[0] * radius * 0.7, centre[1] - light[1] * radius * 0.7),
        radius * 1.15,
        SHADOW,
        0.3,
    )
    patch = Patch.around(centre, radius * 1.6)
    bearings = np.radians(np.arange(6) * 60 + rng.uniform(0, 60) + rng.uniform(-18, 18, 6))
    faces = np.array(
        [(patch.x * math.cos(b) + patch.y * math.sin(b)) * rng.uniform(0.85, 1.3) for b in bearings]
    )
    gap = faces.max(axis=0)
    facing = (np.cos(bearings) * light[0] + np.sin(bearings) * light[1])[faces.argmax(axis=0)] + 0.1
    lit = np.where(gap < radius * 0.55, 0.4, facing)
    colour = gradient(lit, {-0.8: "5c5d58", 0: "999585", 0.8: "ddd6be"})
    canvas.paint(colour, inside(radius - gap), patch)
