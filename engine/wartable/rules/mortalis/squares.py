"""Reads the squares and the loose terrain, and joins five squares into the cross."""

from collections.abc import Iterator, Sequence

import shapely
from msgspec import structs
from shapely import Polygon

from wartable.content.tabletops import Kinds, read_tabletop
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.space.table.measures import points_of, polygons, rectangle, rounded, step
from wartable.tiled import TiledMap

SIDE = 24
KINDS: Kinds = {
    "contour": None,
    **dict.fromkeys(("objective", "rocks", "ruin", "wood"), 3),
    **dict.fromkeys(("crater", "barricade", "paving"), 0),
}

_LOOSE: Kinds = {kind: KINDS[kind] for kind in ("rocks", "ruin", "wood", "crater", "barricade")}
_HALF = SIDE / 2
_MIDDLE = 3 * _HALF, 3 * _HALF
_GAPS = {"north-west": (0, 0), "north-east": (2, 0), "south-east": (2, 2), "south-west": (0, 2)}
"""Each one's column and row."""


def read_square(tiled: TiledMap) -> Tabletop:
    table = read_tabletop(tiled, KINDS)
    if (round(table.width, 2), round(table.depth, 2)) != (SIDE, SIDE):
        cause = f'it is {table.width:g}" by {table.depth:g}", and a square is {SIDE}" by {SIDE}"'
        raise BadInput(f"{cause} (MO-02)", tiled.path, "map")
    return table


def read_terrain_set(tiled: TiledMap) -> tuple[Area, ...]:
    """Each piece has its centroid at (0, 0)."""
    pieces = read_tabletop(tiled, _LOOSE).areas
    middles = (Polygon(piece.outline).centroid for piece in pieces)
    return tuple(placed(p, (-m.x, -m.y), 0) for p, m in zip(pieces, middles, strict=True))


def placed(piece: Area, at: Point, turn: float) -> Area:
    """Turned clockwise about (0, 0) by `turn` degrees, and then moved by `at`."""
    outline = tuple(rounded(step(at, turn, x, y)) for x, y in piece.outline)
    return structs.replace(piece, outline=outline, facing=(piece.facing + turn) % 360)


def cross(centre: Tabletop, hills: Sequence[Tabletop]) -> Tabletop:
    """The hills lie north, east, south and west, each with its top edge outermost."""
    areas = [placed(area, _MIDDLE, 0) for area in _clipped(centre)]
    for arm, hill in zip(range(4), hills, strict=True):
        middle = step(_MIDDLE, 90 * (arm - 1), SIDE)
        areas += (placed(area, middle, 90 * arm) for area in _clipped(hill))
    for name, (column, row) in _GAPS.items():
        left, top = float(column * SIDE), float(row * SIDE)
        areas.append(Area("gap", f"The {name} gap", rectangle(left, top, left + SIDE, top + SIDE)))
    return Tabletop(centre.title, 3.0 * SIDE, 3.0 * SIDE, tuple(areas))


def _clipped(square: Tabletop) -> Iterator[Area]:
    """What lies within the square, about the square's middle."""
    board = shapely.box(0, 0, SIDE, SIDE)
    for area in square.areas:
        shape = Polygon(area.outline)
        within = shape if board.covers(shape) else shape.intersection(board, grid_size=0.01)
        for part in polygons(within):
            outline = tuple((x - _HALF, y - _HALF) for x, y in points_of(part.exterior)[:-1])
            yield structs.replace(area, outline=outline)
