"""Makes Hold the Line's sectors: python -m maps.hold_the_line.make_sectors

One road leaves each sector halfway along both short edges, so that they join in any order.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Polygon, affinity

from maps.tabletops import Placed, blob, tabletop_text

WIDTH, DEPTH = 72, 48
WIDTHS = {"road": 3.0, "river": 3.6, "stream": 1.5}
COLOURS = {
    "contour": "#c9b27c",
    "field": "#e2cf6b",
    "wood": "#3f7638",
    "stream": "#6fb3d9",
    "river": "#3b7fb5",
    "ford": "#a9d6ea",
    "road": "#d8cdb4",
    "building": "#dc8a62",
}
"""In the order of the layers: a later one covers an earlier."""
HEIGHTS = {"wood": 2.0, "building": 2.0}

Course = tuple[tuple[float, float], ...]
Patch = tuple[str, float, float, float, float, float]
"""A name, the centre, the size along and across, and the turn."""


class Sector(NamedTuple):
    title: str
    seed: int
    courses: tuple[tuple[str, str, Course], ...]
    patches: dict[str, tuple[Patch, ...]]


def through(*bends: tuple[float, float]) -> Course:
    return (0, 24), (4, 24), *bends, (68, 24), (72, 24)


SECTORS = {
    "market_village": Sector(
        "Market Village", 1,
        (
            ("road", "High Street", through((18, 26), (36, 24), (54, 21))),
            ("road", "Church Lane", ((33, 0), (34, 10), (36, 24), (40, 37), (39, 48))),
        ),
        {
            "contour": (("Gallows Hill", 12, 11, 15, 10, 15), ("Mill Hill", 60, 38, 15, 9, -10)),
            "wood": (
                ("Abbot's Wood", 57, 11, 13, 8, 10), ("Hazel Copse", 17, 37, 12, 7, -20),
                ("The Orchard", 46, 30, 6, 4.5, 0),
            ),
            "field": (
                ("Glebe", 25, 8, 9, 7, 5), ("Barley Piece", 29, 41, 10, 6, -6),
                ("Long Acre", 64, 29, 10, 4.5, 8), ("Bean Field", 7, 30, 9, 5, 6),
            ),
            "building": (
                ("The church", 40.6, 17.5, 5.4, 3.4, -8), ("The inn", 30.5, 20, 4.2, 3.2, -5),
                ("The smithy", 32, 29, 3.8, 3.2, -5), ("The bakery", 25.5, 30, 3.6, 3.2, -4),
                ("The school", 47.5, 17.6, 4, 3.2, -9), ("The mill house", 44, 36.5, 3.6, 3.4, 10),
                ("The lodge", 24.5, 20.8, 3.6, 3.2, -4), ("The barn", 38.6, 9, 4, 3.2, 84),
            ),
        },
    ),
    "river_crossing": Sector(
        "River Crossing", 2,
        (
            ("river", "The river",
             ((47, 0), (46, 6), (39, 15), (36, 24), (29, 34), (25, 42), (25, 48))),
            ("road", "Bridge Road", through((20, 22), (36, 24), (52, 27))),
            ("road", "Tow Lane", ((56, 0), (55, 12), (52, 27), (50, 38), (52, 48))),
        ),
        {
            "contour": (("Beacon Knoll", 13, 36, 14, 10, -15), ("The Bluff", 64, 13, 11, 10, 0)),
            "wood": (
                ("Alder Carr", 27, 11, 12, 8, -25), ("Heron Wood", 40, 37, 10, 7, -40),
                ("The Spinney", 63, 37, 9, 6, 10),
            ),
            "field": (("Water Meadow", 10, 13, 12, 7, 4), ("Flax Field", 47, 18.5, 7, 5, 12)),
            "ford": (("Upper ford", 43, 10.3, 7, 4.4, 38), ("Lower ford", 27, 38, 7, 4.4, 26)),
            "building": (
                ("The toll house", 28.5, 19, 3.6, 3.2, 7), ("The mill", 43, 29.5, 4.4, 3.2, 10),
                ("The granary", 57, 31, 3.8, 3.2, -8), ("The cottage", 22, 27, 3.6, 3.2, 2),
            ),
        },
    ),
    "twin_hills": Sector(
        "Twin Hills", 3,
        (
            ("road", "Pass Road", through((16, 29), (32, 27), (42, 20), (57, 19))),
            ("road", "Drove Road", ((30, 48), (31, 38), (35, 25), (38, 12), (42, 0))),
        ),
        {
            "contour": (
                ("West Down", 20, 15, 23, 14, 8), ("West Top", 19, 15, 11, 6.5, 8),
                ("East Down", 53, 34, 23, 14, 5), ("East Top", 54, 34, 11, 6.5, 5),
            ),
            "wood": (
                ("Beech Hanger", 55, 10, 14, 7, -8), ("Fox Covert", 17, 39, 13, 7, 6),
                ("The Clump", 46.5, 26.5, 5.5, 4, -25),
            ),
            "field": (("Oat Field", 32, 5, 9, 6, 12), ("Turnip Field", 38.5, 42.5, 9, 6, 4)),
            "building": (
                ("Hill Farm", 27, 33, 4.2, 3.2, -6), ("The sheepcote", 43.5, 14, 3.6, 3.2, -12),
            ),
        },
    ),
    "wheat_country": Sector(
        "Wheat Country", 4,
        (
            ("stream", "The brook",
             ((14, 0), (17, 9), (25, 17), (27, 27), (38, 34), (50, 39), (54, 48))),
            ("road", "Grange Road", through((18, 23), (36, 25), (54, 22))),
            ("road", "Cart Track", ((47, 0), (46, 11), (43, 24))),
            ("road", "Green Lane", ((16, 23), (19, 36), (22, 48))),
        ),
        {
            "contour": (("Windmill Rise", 61, 33, 15, 9, -12),),
            "wood": (
                ("Crow Wood", 8, 13, 9, 9, 0), ("Long Holt", 35, 41, 14, 6, 14),
                ("The Shaw", 62, 11, 11, 6, 20), ("Brook Thicket", 33, 19, 6.5, 4.5, 10),
            ),
            "field": (
                ("Great Wheat", 33, 9, 15, 9, 4), ("Rye Piece", 10, 34, 11, 9, -8),
                ("Home Field", 47, 30, 10, 5.5, 6), ("Clover Ley", 54, 16.5, 9, 4.5, -8),
            ),
            "building": (
                ("The grange", 51, 8, 4.6, 3.4, 94), ("The tithe barn", 40, 19.6, 4.2, 3.2, -6),
                ("Brook Farm", 24.5, 34, 4, 3.2, 76),
            ),
        },
    ),
}  # fmt: skip


def ribbon(course: Course, width: float) -> Polygon:
    """A band along a course whose corners have been cut until it curves."""
    points = np.array(course, dtype=float)
    for _ in range(3):
        cuts = np.stack(
            [0.75 * points[:-1] + 0.25 * points[1:], 0.25 * points[:-1] + 0.75 * points[1:]], 1
        )
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    ends = [(x, y) for x, y in (course[0], course[-1]) if x in (0, WIDTH) or y in (0, DEPTH)]
    band = LineString(points).buffer(width / 2, cap_style="square" if len(ends) == 2 else "round")
    return Polygon(shapely.get_coordinates((band & shapely.box(0, 0, WIDTH, DEPTH)).simplify(0.06)))


def things(sector: Sector, kind: str) -> Iterator[Placed]:
    rng = np.random.default_rng(sector.seed)
    for of_kind, name, course in sector.courses:
        if of_kind == kind:
            yield Placed(kind, name, ribbon(course, WIDTHS[kind]))
    hills: list[Polygon] = []
    for name, x, y, along, across, turn in sector.patches.get(kind, ()):
        if kind in ("contour", "wood"):
            outline = Polygon(
                shapely.get_coordinates(blob(rng, along / 2, across / 2, turn).simplify(0.1))
            )
            placed = affinity.translate(outline, x, y)
            level = 1 + sum(hill.contains(placed) for hill in hills)
            hills.append(placed)
            yield Placed(kind, name, outline, HEIGHTS.get(kind, level), (x, y))
        else:
            outline = shapely.box(-along / 2, -across / 2, along / 2, across / 2)
            yield Placed(kind, name, outline, HEIGHTS.get(kind, 0), (x, y), turn)


def map_text(sector: Sector) -> str:
    layers = [(kind, colour, list(things(sector, kind))) for kind, colour in COLOURS.items()]
    return tabletop_text(
        sector.title, WIDTH, DEPTH, "#8ca856", [each for each in layers if each[2]]
    )


def main() -> None:
    for name, sector in SECTORS.items():
        Path(__file__).with_name(f"{name}.tmx").write_text(map_text(sector), encoding="utf-8")


if __name__ == "__main__":
    main()
