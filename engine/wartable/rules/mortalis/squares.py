"""What squares and loose terrain hold, and the joining of five squares into the cross."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec import structs
from shapely import Polygon

from wartable.content.tabletops import Kinds
from wartable.core.art import moved, together
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.space.table.measures import points_of, polygons, rectangle, rounded, step

SIDE = 24
KINDS: Kinds = {
    "contour": None,
    **dict.fromkeys(("objective", "rocks", "ruin", "wood"), 3),
    **dict.fromkeys(("crater", "barricade", "paving"), 0),
}

LOOSE: Kinds = {kind: KINDS[kind] for kind in ("rocks", "ruin", "wood", "crater", "barricade")}
_HALF = SIDE / 2
_MIDDLE = 3 * _HALF, 3 * _HALF
_GAPS = {"north-west": (0, 0), "north-east": (2, 0), "south-east": (2, 2), "south-west": (0, 2)}
"""Each one's column and row."""


def centred(pieces: Sequence[Area]) -> tuple[Area, ...]:
    """A terrain set: each piece with its centroid at (0, 0), and painted wherever it is put."""
    pieces = [structs.replace(piece, pictured=False) for piece in pieces]
    middles = (Polygon(piece.outline).centroid for piece in pieces)
    return tuple(placed(p, (-m.x, -m.y), 0) for p, m in zip(pieces, middles, strict=True))


def placed(piece: Area, at: Point, turn: float) -> Area:
    """Turned clockwise about (0, 0) by `turn` degrees, and then moved by `at`."""
    outline = tuple(rounded(step(at, turn, x, y)) for x, y in piece.outline)
    return structs.replace(piece, outline=outline, facing=(piece.facing + turn) % 360)


def cross(centre: Tabletop, hills: Sequence[Tabletop]) -> Tabletop:
    """The hills lie north, east, south and west, each with its top edge outermost."""
    areas = [placed(area, _MIDDLE, 0) for area in _clipped(centre)]
    arts = [moved(centre.art, SIDE, SIDE)]
    for arm, hill in zip(range(4), hills, strict=True):
        middle = step(_MIDDLE, 90 * (arm - 1), SIDE)
        areas += (placed(area, middle, 90 * arm) for area in _clipped(hill))
        arts.append(moved(moved(hill.art, -_HALF, -_HALF), *middle, quarters=arm))
    for name, (column, row) in _GAPS.items():
        left, top = float(column * SIDE), float(row * SIDE)
        areas.append(Area("gap", f"The {name} gap", rectangle(left, top, left + SIDE, top + SIDE)))
    return Tabletop(centre.title, 3.0 * SIDE, 3.0 * SIDE, tuple(areas), together(arts))


def _clipped(square: Tabletop) -> Iterator[Area]:
    """What lies within the square, about the square's middle."""
    board = shapely.box(0, 0, SIDE, SIDE)
    for area in square.areas:
        shape = Polygon(area.outline)
        within = shape if board.covers(shape) else shape.intersection(board, grid_size=0.01)
        for part in polygons(within):
            outline = tuple((x - _HALF, y - _HALF) for x, y in points_of(part.exterior)[:-1])
            yield structs.replace(area, outline=outline)
