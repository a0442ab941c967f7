"""Makes Mortalis's squares and its terrain set: python -m maps.mortalis.make_squares

A hill's outer edge is the top of its map. So that no seat is favoured, each hill is stretched
until its levels cover the same areas as every other's.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely
from shapely import Polygon, affinity

from maps.tabletops import Placed, tabletop_text

SIDE = 24
GROUND = "#8a8668"
COLOURS = {
    "contour": "#c9b27c",
    "paving": "#d8cdb4",
    "objective": "#f0b429",
    "rocks": "#504e50",
    "ruin": "#dc8a62",
    "wood": "#3f7638",
    "crater": "#6a5a48",
    "barricade": "#d0cdc4",
}
HEIGHTS = dict.fromkeys(("objective", "rocks", "ruin", "wood"), 3.0)
PLINTH, HOLDING = 1.25, 3
"""The objective's radius, and how far beyond it the round court is paved."""
LEVELS = {"foot": 280, "shoulder": 155, "top": 58}
"""Square inches, from the lowest."""

Line = tuple[tuple[float, float], ...]

HILLS: dict[str, tuple[str, tuple[Line, ...]]] = {
    "hill_crown": ("The Crown", (
        ((1, 0), (1.2, 6), (3.5, 9.5), (4.5, 13.5), (9, 15), (12.5, 16.6), (16, 14.6), (19.6, 13),
         (20.6, 9), (22.8, 5.5), (23, 0)),
        ((3.6, 0), (4.2, 5), (6.8, 7.4), (8, 10.6), (12.4, 11.8), (16.4, 10.2), (17.4, 7),
         (19.8, 4.6), (20.4, 0)),
        ((6.6, 0), (7.4, 3.6), (10, 6.2), (14, 6.4), (16.6, 3.4), (17.4, 0)),
    )),
    "hill_horns": ("The Horns", (
        ((1, 0), (1, 8), (2.4, 14.6), (5.6, 16.6), (8.6, 14), (10, 10.4), (13.6, 10), (15.4, 13.6),
         (18.4, 16.4), (21.6, 14), (23, 7.6), (23, 0)),
        ((3, 0), (3.2, 7), (4.4, 11.6), (7, 11.4), (8.4, 7.4), (12, 6.4), (15.4, 7.2), (17, 11.2),
         (19.6, 11.2), (20.8, 6.6), (21, 0)),
        ((5, 0), (5, 5), (7, 5.8), (9, 3.6), (12, 3.2), (15, 3.6), (17, 5.8), (19, 5), (19, 0)),
    )),
    "hill_spur": ("The Spur", (
        ((1, 0), (1, 7.6), (3, 10.6), (7, 11), (8.6, 15), (11.6, 17), (14.8, 15.6), (16.6, 11.6),
         (21, 10.8), (23, 7.4), (23, 0)),
        ((3, 0), (3.4, 5.4), (6, 7), (9, 7.4), (10, 12), (12, 13.6), (13.8, 12), (14.8, 7.6),
         (18.4, 7), (20.6, 5), (21, 0)),
        ((6, 0), (6.4, 3), (10, 4), (10.6, 7.8), (13.2, 7.8), (13.8, 4), (17.6, 3), (18, 0)),
    )),
    "hill_scarp": ("The Scarp", (
        ((1, 0), (1, 9), (2, 15), (6, 16.8), (9.6, 15.6), (11.6, 13), (15.6, 13), (17.6, 10.2),
         (21.4, 9.6), (23, 6), (23, 0)),
        ((3, 0), (3.2, 8), (4.2, 12), (7.6, 12.4), (9.8, 9.4), (13.6, 9.2), (15.6, 6.4),
         (19.6, 5.8), (21, 3.4), (21, 0)),
        ((5.2, 0), (5.2, 6.4), (7.4, 7.6), (9.2, 5.2), (12.4, 4.8), (14, 2.8), (17.6, 2.4),
         (18, 0)),
    )),
}  # fmt: skip
"""Each level's edge, from the left end of the outer edge round to the right."""


def oval(along: float, across: float, corners: int, rough: float = 0, seed: int = 0) -> Polygon:
    turns = np.linspace(0, math.tau, corners, endpoint=False)
    radii = 1 + np.random.default_rng(seed).uniform(-rough, rough, corners)
    ring = np.column_stack([along * np.cos(turns), across * np.sin(turns)])
    return Polygon(ring * radii[:, None] / 2)


def bevelled(along: float, across: float, *bevels: float) -> Polygon:
    """A rectangle with its corners cut, clockwise from the upper left."""
    x, y = along / 2, across / 2
    a, b, c, d = bevels
    corners = (
        (-x, a - y), (a - x, -y), (x - b, -y), (x, b - y),
        (x, y - c), (x - c, y), (d - x, y), (-x, y - d),
    )  # fmt: skip
    return Polygon(list(dict.fromkeys(corners)))


TERRAIN = {
    "rocks": {
        "Tall crag": oval(4.8, 4.4, 11, 0.1, 1),
        "Split crag": oval(4.9, 4.3, 11, 0.1, 2),
        "Broad crag": oval(4.8, 4.6, 11, 0.1, 3),
        "Jagged crag": oval(4.6, 4.5, 11, 0.12, 8),
    },
    "ruin": {
        "Ruined hall": bevelled(7, 5, 0, 0, 0, 0),
        "Ruined chapel": bevelled(6.6, 5, 0, 1.5, 1.5, 0),
        "Ruined tower": bevelled(5.2, 5.2, 1.3, 1.3, 1.3, 1.3),
    },
    "wood": {
        "Long wood": oval(6.8, 5, 14, 0.06, 1),
        "Round wood": oval(6, 5.8, 14, 0.07, 2),
        "Copse": oval(5.4, 5, 14, 0.07, 3),
    },
    "crater": {
        "Large crater": oval(4.9, 4.9, 16, 0.025, 1),
        "Long crater": oval(4.9, 4.1, 16, 0.025, 2),
        "Small crater": oval(4.1, 4.1, 16, 0.025, 3),
    },
    "barricade": {"Emplacement": bevelled(5, 2.5, 0.7, 0.7, 0.2, 0.2)},
}
_PITCH = 8
"""Inches from one piece to the next in the terrain set's map."""


def killing_ground() -> Iterator[Placed]:
    middle, court = SIDE / 2, 2 * (PLINTH + HOLDING)
    for arm, name in enumerate(("North", "East", "South", "West")):
        way = shapely.box(-1.3, -middle, 1.3, 0.4 - court / 2)
        yield Placed("paving", f"{name} way", way, 0, (middle, middle), 90 * arm)
    yield Placed("paving", "The court", oval(court, court, 48), 0, (middle, middle))
    plinth = oval(2 * PLINTH, 2 * PLINTH, 16)
    yield Placed("objective", "The beacon", plinth, HEIGHTS["objective"], (middle, middle))


def contours(edges: tuple[Line, ...]) -> Iterator[Placed]:
    for height, ((name, area), edge) in enumerate(zip(LEVELS.items(), edges, strict=True), 1):
        # It runs on beyond the outer edge, so that only the corners on the board are rounded.
        sharp = Polygon([(edge[0][0], -5), *edge, (edge[-1][0], -5)])
        soft = sharp.buffer(-1.3).buffer(2.6).buffer(-1.3).simplify(0.08)
        outline = Polygon(shapely.get_coordinates(soft & shapely.box(0, 0, SIDE, SIDE)))
        outline = affinity.scale(outline, 1, area / outline.area, origin=(0, 0))
        yield Placed("contour", f"Hill {name}", outline, float(height))


def terrain_set() -> Iterator[Placed]:
    for row, (kind, pieces) in enumerate(TERRAIN.items()):
        for column, (name, outline) in enumerate(pieces.items()):
            at = (column + 0.5) * _PITCH, (row + 0.5) * _PITCH
            yield Placed(kind, name, outline, HEIGHTS.get(kind, 0), at)


def _text(title: str, things: list[Placed], width: int = SIDE, depth: int = SIDE) -> str:
    layers = [(k, colour, [t for t in things if t.kind == k]) for k, colour in COLOURS.items()]
    return tabletop_text(title, width, depth, GROUND, [each for each in layers if each[2]])


def map_texts() -> dict[str, str]:
    """By the stem of each file's name."""
    box = _PITCH * max(map(len, TERRAIN.values())), _PITCH * len(TERRAIN)
    return {
        "killing_ground": _text("The Killing Ground", list(killing_ground())),
        **{name: _text(title, list(contours(edges))) for name, (title, edges) in HILLS.items()},
        "terrain_set": _text("Terrain set", list(terrain_set()), *box),
    }


def main() -> None:
    for name, text in map_texts().items():
        Path(__file__).with_name(f"{name}.tmx").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
