"""A measured table as a plan with measurements, from which a real one can be laid out."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from shapely import (
    Geometry,
    MultiPolygon,
    Polygon,
    box,
    get_parts,
    make_valid,
    maximum_inscribed_circle,
    union_all,
)

from wartable.core.panels import Colour
from wartable.core.scene import Part, Scene, TableBoard
from wartable.core.shapes import Label
from wartable.core.tabletop import Area, Point

SQUARE = 12
"""Inches."""

_CONTOURS = "#f1e9cf", "#e6dab4", "#dacb9c", "#cdbb86", "#c0ab73", "#b39c63"
_FILLS = {
    **{"wood": "#a9cf98", "field": "#f5e69c", "crater": "#cdb9a5", "pad": "#f0b429"},
    **dict.fromkeys(("stream", "river", "ford"), "#a8d3ee"),
    **dict.fromkeys(("road", "paving"), "#e4e0d8"),
    **dict.fromkeys(("building", "ruin", "barricade"), "#d9a08c"),
}
_OTHER, _DRY, _SEA = "#bfc3c9", "#f7faf1", "#e6f2fa"
_GAP = "gap"
_MARKER = 1.3
"""The radius of a numbered disc, on a plan 72 inches wide."""


class Feature(NamedTuple):
    number: int
    name: str
    kind: str
    square: str
    across: str
    down: str
    """With `across`, the inches from the plan's left and top edges between which it lies."""
    height: str
    at: Point
    """Where its number stands."""


class Groundplan(NamedTuple):
    name: str
    box: tuple[float, float, float, float]
    """Left, top, width and height."""
    cloth: Colour
    patches: list[tuple[str, Colour]]
    gaps: list[str]
    """With the patches, SVG points."""
    features: list[Feature]
    columns: list[tuple[float, str]]
    rows: list[tuple[float, str]]
    """With `columns`, where each square begins, and its letter or number."""
    marker: float


def groundplans(scene: Scene) -> Iterator[Groundplan]:
    board = scene.board
    if isinstance(board, TableBoard):
        table = board.table
        flags = [shape for shape in scene.shapes if isinstance(shape, Label) and shape.flag]
        for part in board.parts or [Part(table.title, (0, 0, table.width, table.depth))]:
            yield _plan(board, part, flags)


def _plan(board: TableBoard, part: Part, flags: list[Label]) -> Groundplan:
    left, top, right, bottom = part.box
    frame, marker = box(*part.box), _MARKER * (right - left) / 72
    cut = ((area, make_valid(Polygon(area.outline)) & frame) for area in board.table.areas)
    # Hills lie under everything, and the lowest first.
    shapes = sorted(
        ((area, shape) for area, shape in cut if shape.area > 0.01),
        key=lambda each: each[0].height if each[0].kind == "contour" else math.inf,
    )
    features: list[Feature] = []

    def add(name: str, kind: str, bounds: tuple[float, ...], height: float, at: Point) -> None:
        x, y = (bounds[0] + bounds[2]) / 2 - left, (bounds[1] + bounds[3]) / 2 - top
        spans = _span(bounds[0] - left, bounds[2] - left), _span(bounds[1] - top, bounds[3] - top)
        square = f"{_letter(int(x // SQUARE))}{int(y // SQUARE) + 1}"
        level = f"{height:g}" if height else "–"
        features.append(Feature(len(features) + 1, name, kind, square, *spans, level, at))

    for index, (area, shape) in enumerate(shapes):
        if area.kind != _GAP:
            seen = shape - union_all([over for _, over in shapes[index + 1 :]])
            at = _middle(seen if seen.area else shape)
            add(area.name, area.kind, shape.bounds, area.height, at)
    for flag in flags:
        if left <= flag.at[0] < right:
            add(f"Objective {flag.text}", "objective", flag.at * 2, 0, flag.at)
    return Groundplan(
        part.name,
        (left, top, right - left, bottom - top),
        _DRY if board.flood is None else _SEA,
        [(_points(area), _fill(area)) for area, _ in shapes if area.kind != _GAP],
        [_points(area) for area, _ in shapes if area.kind == _GAP],
        features,
        [(left + n * SQUARE, _letter(n)) for n in range(math.ceil((right - left) / SQUARE))],
        [(top + n * SQUARE, str(n + 1)) for n in range(math.ceil((bottom - top) / SQUARE))],
        marker,
    )


def _middle(shape: Geometry) -> Point:
    """The point furthest inside it. Cutting may have left lines and points beside its areas."""
    areas = MultiPolygon([part for part in get_parts(shape) if isinstance(part, Polygon)])
    x, y = maximum_inscribed_circle(areas, 0.2).coords[0]
    return round(x, 2), round(y, 2)


def _fill(area: Area) -> Colour:
    if area.kind == "contour":
        return _CONTOURS[max(0, min(len(_CONTOURS), math.ceil(area.height)) - 1)]
    return _FILLS.get(area.kind, _OTHER)


def _points(area: Area) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in area.outline)


def _span(start: float, end: float) -> str:
    """To the nearest half inch."""
    return "–".join(dict.fromkeys(f"{round(2 * at) / 2:g}" for at in (start, end)))


def _letter(column: int) -> str:
    return chr(ord("A") + column % 26) * (column // 26 + 1)
