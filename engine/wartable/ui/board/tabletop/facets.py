"""Draws what is sculpted as lit facets: a hill's cliffs, a crag, a crater."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Area, Point
from wartable.space.table.measures import between, points_of, polygons, step
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import (
    cast,
    disc,
    filled,
    glow,
    line,
    region,
    stones,
    strewn,
    tone,
)
from wartable.ui.frames import give_way
from wartable.ui.kit.shapes import css
from wartable.ui.theme import Colour

Vertex = tuple[float, float, float]
"""Inches across, down, and up from the table."""

_SHADES = 10
"""Steps from middling to fully lit. Facets of one shade are one path, which is quick to read."""
_CLIFF = 0.95
"""Inches from a contour's outline, which is the foot of its cliff, to the brink."""


def _light(a: Vertex, b: Vertex, c: Vertex) -> float:
    """From -1 to 1, under a lamp at the upper left."""
    (ux, uy, uz), (vx, vy, vz) = ([q - p for p, q in zip(a, end, strict=True)] for end in (b, c))
    x, y, z = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
    size = math.copysign(math.hypot(x, y, z) or 1, z)
    return (-0.62 * x - 0.72 * y + 0.8 * z) / size - 0.55


def faceted(rings: Sequence[Sequence[Vertex]], tones: tuple[Colour, ...]) -> str:
    """The surface between closed rings, which all have the same number of vertices."""
    parts = []
    for lower, upper in pairwise(rings):
        give_way()
        paths: dict[int, str] = {}
        for n in range(len(lower)):
            for corners in (
                (lower[n - 1], lower[n], upper[n - 1]),
                (upper[n - 1], lower[n], upper[n]),
            ):
                shade = round(_light(*corners) * _SHADES)
                path = "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y, _ in corners) + "Z"
                paths[shade] = paths.get(shade, "") + path
        for shade, path in sorted(paths.items()):
            colour = css(tone(tones, shade / _SHADES))
            style = f'fill="{colour}" stroke="{colour}" stroke-width="0.025"'
            parts.append(f'<path d="{path}" {style} stroke-linejoin="bevel"/>')
    return "".join(parts)


def _rim(shape: Polygon, pitch: float) -> list[Point]:
    return points_of(shape.exterior.segmentize(pitch))[:-1]


def cliffs(hill: BaseGeometry, seed: str) -> str:
    rng, parts = Random(seed), []
    for level in polygons(hill):
        foot = _rim(level, 0.62)
        top = level.buffer(-_CLIFF) or level.representative_point()
        brink = [points_of(way)[1] for way in shapely.shortest_line(shapely.points(foot), [top])]
        rings: list[list[Vertex]] = [[], [], [], []]
        for start, end in zip(foot, brink, strict=True):
            depth = rng.uniform(0.72, 1.15)
            ledge, height = rng.uniform(0.25, 0.5), rng.uniform(0.35, 0.6)
            profile = (0, 0), (ledge, height), (ledge + 0.2, height + rng.uniform(0, 0.1)), (1, 1)
            for ring, (share, z) in zip(rings, profile, strict=True):
                x, y = between(start, end, share * depth)
                stray = 0.11 if share else 0.05
                ring.append((x + rng.uniform(-stray, stray), y + rng.uniform(-stray, stray), z))
        parts += [
            *(region(level.buffer(out) - level, palette.SHADE, 0.1) for out in (0.2, 0.35)),
            region(level.buffer(0.08) - level.buffer(-0.4), palette.CLIFF[2], 0.85),
            faceted(rings, palette.CLIFF),
            line([(x, y) for x, y, _ in [*rings[-1], rings[-1][0]]], palette.BRINK, 0.06, 0.6),
            stones(strewn(level.buffer(0.4) - level.buffer(-0.1), 2.4), 0.19, palette.CLIFF),
        ]
    return "".join(parts)


def _rings(
    rim: Sequence[Point], middle: Point, rng: Random, *profile: tuple[float, float, float]
) -> list[list[Vertex]]:
    """For each ring: its share of the way to the middle, its height, and its roughness."""
    return [
        [
            (
                *between(point, middle, share + rng.uniform(-rough, rough)),
                height * (1 + rng.uniform(-rough, rough)),
            )
            for point in rim
        ]
        for share, height, rough in profile
    ]


def _peak(shape: Polygon, rng: Random, height: float) -> str:
    profile = (0, 0, 0), (0.2, 0.5 * height, 0.1), (0.5, 0.8 * height, 0.14), (1, height, 0)
    middle = points_of(shape.representative_point())[0]
    summit = step(middle, rng.uniform(0, 360), 0.12 * math.sqrt(shape.area))
    rings = _rings(_rim(shape, 1.2), summit, rng, *profile)
    return region(shape.buffer(0.05), palette.CRAG[2]) + faceted(rings, palette.CRAG)


def crag(area: Area) -> str:
    """Solid to its outline, unlike scattered boulders, since nothing may enter it."""
    shape, rng = Polygon(area.outline), Random(area.name)
    middle, size = points_of(shape.centroid)[0], math.sqrt(shape.area / math.pi)
    parts = [cast(shape, 0.75), _peak(shape, rng, 0.7 * size)]
    for number, share in enumerate((0.34, 0.4, 0.46, 0.54)):
        at = step(middle, area.facing + 125 * number + rng.uniform(-25, 25), size * (0.8 - share))
        corners = [
            step(at, area.facing + 60 * n, size * share * rng.uniform(0.8, 1.15)) for n in range(6)
        ]
        for spire in polygons(Polygon(corners) & shape):
            parts += [cast(spire, 0.4), _peak(spire, rng, 1.5 * size * share)]
    return "".join(parts)


def crater(area: Area) -> str:
    shape, rng = Polygon(area.outline), Random(area.name)
    middle, size = points_of(shape.centroid)[0], math.sqrt(shape.area / math.pi)
    rim = _rim(shape, 0.55)
    rays = [
        (rim[n - 1], between(middle, point, rng.uniform(1.1, 1.42)), rim[(n + 1) % len(rim)])
        for n, point in enumerate(rim)
    ]
    profile = (0, 0, 0), (0.12, 0.3, 0.03), (0.23, 0.5, 0.04), (0.42, 0.1, 0.05), (0.66, -0.1, 0.06)
    return "".join(
        [
            glow("scorch", 0, 1, (0.6, palette.SOOT, 0.55), (1, palette.SOOT, 0)),
            disc("scorch", *middle, size + 0.9),
            *(filled(ray, palette.SOOT, 0.1) for ray in rays),
            region(shape, palette.EARTH[1]),
            faceted(_rings(rim, middle, rng, *profile), palette.EARTH),
            glow("burn", 0, 1, (0.25, palette.SOOT, 0.75), (1, palette.SOOT, 0)),
            disc("burn", *middle, 0.72 * size),
            stones(strewn(shape.buffer(0.3) - shape.buffer(-0.25), 3), 0.12, palette.EARTH),
        ]
    )
