"""The geometry of a map of spaces: borders, the space under a point, and spots for stacks."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

Point = tuple[float, float]
Outline = Sequence[Point]
Samples = NDArray[np.float64]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

GAP = 0.03
"""Outlines that are no farther apart than this share a border."""
LEAST_BORDER = 0.3
"""A shorter meeting is a corner."""
_STEP = 0.1
_SHIFTS = 4
_SQUEEZE = 0.6
"""The share of a stack's half width that must lie in its space."""


def shape_of(outlines: Iterable[Outline]) -> Shape:
    return shapely.union_all([shapely.Polygon(np.array(outline)) for outline in outlines])


class Areas:
    """Spaces as they are seen: land, in play or not, covers the sea."""

    def __init__(
        self, outlines: Sequence[Iterable[Outline]], seas: Iterable[int], shores: Iterable[Outline]
    ) -> None:
        self.shapes = [shape_of(each) for each in outlines]
        wet = set(seas)
        dry = [shape for n, shape in enumerate(self.shapes) if n not in wet]
        self.dry = shapely.get_parts([*dry, *(shape_of([shore]) for shore in shores)])
        """Every piece of land."""
        cover = shapely.STRtree(self.dry)
        for n in wet:
            near = self.dry[np.sort(cover.query(self.shapes[n], "intersects"))]
            self.shapes[n] -= shapely.union_all(near)
        shapely.prepare(self.shapes)
        self._tree = shapely.STRtree(self.shapes)

    def at(self, point: Point) -> int | None:
        found = self._tree.query(shapely.Point(point), "intersects")
        return int(found.min()) if len(found) else None

    def overlaps(self) -> list[tuple[int, int]]:
        """Pairs of spaces that claim the same ground."""
        cores = shapely.buffer(shapely.simplify(self.shapes, GAP), -3 * GAP, quad_segs=1)
        pairs = shapely.STRtree(cores).query(cores, "intersects").T.tolist()
        return sorted((a, b) for a, b in pairs if a < b)

    def borders(self) -> dict[tuple[int, int], float]:
        """The length along which each pair meets, corners too. The lower number comes first."""
        lengths = {}
        for a, shape in enumerate(self.shapes):
            xs, ys, steps = _just_outside(shape)
            for b in sorted(self._tree.query(shapely.envelope(shape).buffer(GAP)).tolist()):
                if b > a and (met := steps[shapely.contains_xy(self.shapes[b], xs, ys)].sum()):
                    lengths[a, b] = float(met)
        return lengths

    def neighbours(self, links: Iterable[tuple[int, int]] = ()) -> list[tuple[int, ...]]:
        found: list[set[int]] = [set() for _ in self.shapes]
        shared = [pair for pair, length in self.borders().items() if length >= LEAST_BORDER]
        for a, b in (*shared, *links):
            found[a].add(b)
            found[b].add(a)
        return [tuple(sorted(each)) for each in found]

    def spots(
        self, anchors: Sequence[Point], size: Point, clear: Iterable[Box] = ()
    ) -> list[list[Point]]:
        """For each space, middles for stacks of `size`, nearest to its anchor first.

        No stack overlaps another, in any space, or a box of `clear`; but a space with no room at
        all has its anchor. The smallest spaces choose first.
        """
        taken = np.array(list(clear), np.float64).reshape(-1, 4)
        half = np.array(size) / 2
        found: list[list[Point]] = [[] for _ in self.shapes]
        for space in np.argsort(shapely.area(self.shapes), kind="stable").tolist():
            middles = _packed(self.shapes[space], anchors[space], size, taken)
            taken = np.vstack([taken, np.hstack([middles - half, middles + half])])
            order = np.argsort(((middles - anchors[space]) ** 2).sum(axis=1), kind="stable")
            found[space] = [(x, y) for x, y in middles[order].tolist()]
        return found


def _packed(shape: Shape, anchor: Point, size: Point, taken: Samples) -> Samples:
    """Tries rows at a few heights, each filled from the left: far denser than one grid."""
    (width, height), (left, top, right, bottom) = size, shape.bounds
    room = shape.simplify(GAP).buffer(-min(size) / 2 * _SQUEEZE, quad_segs=2)
    shapely.prepare(room)
    barred = taken + np.array([-width, -height, width, height]) * (0.5 - 1e-9)
    near = (barred[:, :2] < (right, bottom)).all(axis=1) & (barred[:, 2:] > (left, top)).all(axis=1)
    columns = _lattice(anchor[0], width / _SHIFTS, left, right)
    rows = _lattice(anchor[1], height / _SHIFTS, top, bottom)
    xs, ys = np.meshgrid(columns, rows)
    free = shapely.contains_xy(room, xs, ys)
    across, down = columns.searchsorted(barred[near, ::2]), rows.searchsorted(barred[near, 1::2])
    for (x0, x1), (y0, y1) in zip(across.tolist(), down.tolist(), strict=True):
        free[y0:y1, x0:x1] = False
    for column in range(len(columns)):
        free[free[:, column], column + 1 : column + _SHIFTS] = False
    best = max((np.s_[n::_SHIFTS] for n in range(_SHIFTS)), key=lambda some: free[some].sum())
    middles = np.column_stack([xs[best][free[best]], ys[best][free[best]]])
    return middles if len(middles) else np.array([anchor], np.float64)


def _lattice(through: float, step: float, low: float, high: float) -> Samples:
    return through + step * np.arange((low - through) // step, (high - through) // step + 1)


def _just_outside(shape: Shape) -> tuple[Samples, Samples, Samples]:
    """Points a gap beyond the outline, each with the length of outline that it stands for."""
    oriented = shapely.orient_polygons(shapely.segmentize(shape, _STEP))
    rings = shapely.get_rings(shapely.get_parts(oriented))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    runs = np.diff(corners, axis=0)
    lengths = np.hypot(runs[:, 0], runs[:, 1])
    real = (ring[1:] == ring[:-1]) & (lengths > 0)
    runs, lengths = runs[real], lengths[real]
    xs, ys = (corners[:-1][real] + runs / 2).T
    return xs + GAP * runs[:, 1] / lengths, ys - GAP * runs[:, 0] / lengths, lengths
