"""The geometry of a map of spaces: their borders, and the space under a point."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

Point = tuple[float, float]
Outline = Sequence[Point]
Samples = NDArray[np.float64]

GAP = 0.03
"""Outlines that are no farther apart than this share a border."""
LEAST_BORDER = 0.3
"""A shorter meeting is a corner."""
_STEP = 0.1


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
