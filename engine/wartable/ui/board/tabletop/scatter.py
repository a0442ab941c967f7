"""Trees and boulders: where they stand within their areas, and how each looks."""

import math
from random import Random
from typing import NamedTuple

import shapely
from pygame import Surface

from wartable.core.tabletop import Area, Point
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import disc, filled, glow, rendered, tone
from wartable.ui.frames import give_way
from wartable.ui.kit.shapes import standard
from wartable.ui.theme import Colour

SPREAD = 1.6
"""How far a picture reaches from its middle, shadow and all, in radii."""
_RADII = {
    "wood": (0.72, 0.56, 0.42),
    "withered_wood": (0.85, 0.6, 0.4),
    "rocks": (0.58, 0.38, 0.22),
}
_LEAVES = {"wood": palette.FOLIAGE, "withered_wood": palette.WITHERED}
_VARIANTS = {"rocks": 5} | {kind: len(leaves) for kind, leaves in _LEAVES.items()}
_TRIES_PER_SQUARE_INCH = 9


class Model(NamedTuple):
    kind: str
    variant: int
    radius: float


def scattered(area: Area) -> list[tuple[Point, Model]]:
    """Large models first, then smaller ones in the gaps; in drawing order."""
    if area.kind not in _RADII:
        return []
    rng = Random(str(area.outline))
    polygon = shapely.Polygon(area.outline)
    left, top, right, bottom = polygon.bounds
    tries = math.ceil((right - left) * (bottom - top) * _TRIES_PER_SQUARE_INCH)
    placed: dict[tuple[int, int], list[tuple[Point, Model]]] = {}
    for size, radius in enumerate(_RADII[area.kind], 1):
        room = polygon.buffer(-radius / 2)
        for _ in range(tries * size**2 // 9):
            give_way()
            x, y = rng.uniform(left, right), rng.uniform(top, bottom)
            cells = [(int(x) + dx, int(y) + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
            near = (other for cell in cells for other in placed.get(cell, ()))
            crowded = any(math.dist(at, (x, y)) < 0.72 * (radius + m.radius) for at, m in near)
            if not crowded and shapely.contains_xy(room, x, y):
                model = Model(area.kind, rng.randrange(_VARIANTS[area.kind]), radius)
                placed.setdefault((int(x), int(y)), []).append(((x, y), model))
    # From the lower right, so that each shadow falls on the neighbour behind it.
    return sorted((one for cell in placed.values() for one in cell), key=lambda one: -sum(one[0]))


def picture(model: Model, zoom: float) -> Surface:
    half = math.ceil(model.radius * SPREAD * zoom)
    rng = Random(str(model))
    leaves = _LEAVES.get(model.kind)
    body = _tree(rng, leaves[model.variant]) if leaves else _boulder(rng)
    return standard(rendered(body, (2 * half, 2 * half), model.radius * zoom, (half, half)))


def _shadow(offset: float, radius: float) -> str:
    shade = glow("shadow", 0, 1, (0.6, palette.SHADE, 0.5), (1, palette.SHADE, 0))
    return shade + disc("shadow", offset, offset, radius)


def _tree(rng: Random, leaves: tuple[Colour, ...]) -> str:
    """Clumps of leaves on a dome, from its rim to its crown."""
    parts = [_shadow(0.38, 1.18)]
    clumps = 46
    for number in range(clumps):
        out = 0.78 * math.sqrt(1 - number / clumps) * rng.uniform(0.9, 1.08)
        turn = number * 2.4 + rng.uniform(-0.3, 0.3)
        x, y = out * math.cos(turn), out * math.sin(turn)
        light = 0.25 - 0.62 * (x + y) - 0.55 * out**2 + rng.uniform(-0.12, 0.12)
        stops = (0, tone(leaves, light + 0.45), 1), (1, tone(leaves, light - 0.55), 1)
        parts += [
            glow(f"clump{number}", -0.35, 1.4, *stops),
            disc(f"clump{number}", x, y, rng.uniform(0.19, 0.29)),
        ]
    return "".join(parts)


def _boulder(rng: Random) -> str:
    """Facets round a flat top, each lit by the way that it faces."""
    corners = 7
    turns = [math.tau * (n + rng.uniform(-0.3, 0.3)) / corners for n in range(corners)]
    foot = [
        (math.cos(t) * rng.uniform(0.8, 1.05), math.sin(t) * rng.uniform(0.7, 1)) for t in turns
    ]
    top = [(x * rng.uniform(0.3, 0.65) - 0.1, y * rng.uniform(0.3, 0.65) - 0.1) for x, y in foot]
    parts = [_shadow(0.25, 1.15), filled(foot, tone(palette.STONE, -0.5))]
    for n in range(corners):
        light = -0.62 * (sum(foot[n]) + sum(foot[n - 1])) / 1.4
        parts.append(filled((foot[n - 1], foot[n], top[n], top[n - 1]), tone(palette.STONE, light)))
    return "".join([*parts, filled(top, tone(palette.STONE, rng.uniform(0.25, 0.55)))])
