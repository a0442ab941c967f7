"""Single trees, bushes, reeds and stones, from which the tiles are composed."""

import math

import numpy as np

from .canvas import SHADOW, SUN, Canvas, Patch, gradient, inside, rgb
from .fields import Field, Rng
from .hexes import Point, polar

Foliage = dict[float, str]

OAK: Foliage = {-0.3: "1d3a2a", 0.3: "36602f", 0.7: "5c8a3a", 1.05: "9ab756"}
BEECH: Foliage = {-0.3: "24402a", 0.3: "486e30", 0.7: "769a3e", 1.05: "b6c666"}
ALDER: Foliage = {-0.3: "18342a", 0.3: "2b5534", 0.7: "487842", 1.05: "80a660"}
TURNING: Foliage = {-0.3: "323e26", 0.3: "626c2e", 0.7: "989c40", 1.05: "cdc46c"}
FIR: Foliage = {-0.3: "122a26", 0.3: "214638", 0.7: "396a4a", 1.05: "78a068"}
HAWTHORN: Foliage = {0.0: "1a3324", 0.5: "2c522c", 0.85: "4a7535", 1.15: "7fa04a"}


def broadleaf(
    canvas: Canvas, rng: Rng, centre: Point, radius: float, foliage: Foliage, light: Field = SUN
) -> None:
    """A dome of leafy clumps, each lit both as a ball and as part of the dome."""
    trunk = radius * rng.uniform(0.45, 0.8)
    tone = rng.normal(0, 0.05)
    canvas.dot(centre, radius * 0.8, rgb(next(iter(foliage.values()))))
    clumps = int(10 + radius * 1.5)
    for index in range(clumps):
        out = math.sqrt(1 - index / clumps) * rng.uniform(0.85, 1)
        x, y = polar(out, index * 137.5 + rng.uniform(-25, 25))
        up = math.sqrt(1 - out * out * 0.92)
        size = (2.4 + radius * 0.17) * rng.uniform(0.75, 1.3)
        patch = Patch.around(
            (centre[0] + x * radius * 0.86, centre[1] + y * radius * 0.86), size + 2
        )
        lobes = 1 + 0.12 * np.sin(5 * np.arctan2(patch.y, patch.x) + rng.uniform(0, 6))
        gap = np.hypot(patch.x, patch.y) * lobes
        bulge = np.sqrt(np.maximum(1 - (gap / size) ** 2, 0))
        on_clump = (patch.x * light[0] + patch.y * light[1]) / size + bulge * light[2]
        on_dome = x * light[0] + y * light[1] + up * light[2]
        lit = 0.66 * on_dome + 0.36 * on_clump + tone + rng.normal(0.03, 0.05)
        height = trunk + up * radius * 0.65 + bulge * size * 0.6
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
    facing = (np.cos(bearings) * light[0] + np.sin(bearings) * light[1])[faces.argmax(axis=0)]
    lit = np.where(gap < radius * 0.45, 0.35, facing)
    colour = gradient(lit, {-0.8: "5c5d58", 0: "999585", 0.8: "ddd6be"})
    canvas.paint(colour, inside(radius - gap), patch)
