"""The lines and washes of a map, worked out once and shared by all its painters."""

from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from wartable.content.areamaps import areas_of
from wartable.core.areamap import AreaMap, FeatureKind, Point
from wartable.ui.frames import give_way

RIBBONS = (0.11, 0.26)
"""How far in from a frontier the dark band and the lighter one reach."""
_WATER_LINES = (0.11, 0.25, 0.43, 0.68)
_HATCH = 0.62
_PEAK_STEP = 0.5


class Plates:
    def __init__(self, board: AreaMap) -> None:
        self.board = board
        areas = areas_of(board)
        self.shapes = areas.shapes
        self.tree = shapely.STRtree(self.shapes)
        give_way()
        self.sheet = shapely.box(*shapely.total_bounds([*self.shapes, *areas.dry]))
        land = shapely.union_all(areas.dry)
        self.coast = shapely.union_all(shapely.boundary(shapely.get_parts(land)))
        self.shores = shapely.MultiPolygon(self._polygons("shore"))
        self.lakes = shapely.MultiPolygon(self._polygons("lake"))
        self.lake_edges = self.lakes.boundary
        self.insets = self._polygons("inset")
        self.rivers, self.graticule = self._lines("river"), self._lines("graticule")
        self.shallows = self._shallows(land)
        self.water_lines = [each.boundary for each in self.shallows if not each.is_empty]
        seas = [space for space in board.spaces if space.kind == "sea"]
        rims = [shapely.LinearRing(outline) for sea in seas for outline in sea.outlines]
        self.sea_borders = shapely.line_merge(shapely.union_all(rims))
        self.gutters = self.sheet - shapely.union_all([land, *map(shapely.Polygon, rims)])
        self.gutters = self.gutters.buffer(-0.05).buffer(0.05, join_style="mitre")
        give_way()
        dry = [s for s, space in zip(self.shapes, board.spaces, strict=True) if space.kind != "sea"]
        self.borders = shapely.line_merge(shapely.union_all(shapely.boundary(dry)) - self.coast)
        self.peaks = self._peaks(land)
        self.washes = lru_cache(maxsize=1024)(self._washes)
        self.hatching = lru_cache(maxsize=256)(self._hatching)

    def _polygons(self, kind: FeatureKind) -> list[shapely.Polygon]:
        return [shapely.Polygon(each.points) for each in self.board.features if each.kind == kind]

    def _lines(self, kind: FeatureKind) -> shapely.MultiLineString:
        return shapely.MultiLineString([f.points for f in self.board.features if f.kind == kind])

    def _shallows(self, land: Shape) -> list[Shape]:
        """Ever wider margins of the land. None crosses an inset's frame."""
        frames = shapely.union_all(self.insets)
        found, reached = [], 0.0
        outside, inside = land - frames, land & frames
        for reach in _WATER_LINES:
            outside, inside = (
                part.simplify(0.012).buffer(reach - reached, quad_segs=4)
                for part in (outside, inside)
            )
            found.append(((outside - frames) | (inside & frames)) & self.sheet)
            reached = reach
            give_way()
        return found

    def _peaks(self, land: Shape) -> list[tuple[Point, float]]:
        """The place and size of each mountain, the farthest first."""
        chance = np.random.default_rng(1)
        peaks = []
        for ridge in self._lines("mountains").geoms:
            for step, along in enumerate(np.arange(0, ridge.length, _PEAK_STEP / 2)):
                at = ridge.interpolate(along)
                x, y = (
                    at.x + chance.normal(0, 0.08),
                    at.y + (step % 2 - 0.5) * chance.uniform(0.15, 0.5),
                )
                if shapely.contains_xy(land, [x - 0.2, x + 0.2], [y, y]).all():
                    peaks.append(((round(x, 2), round(y, 2)), chance.uniform(0.17, 0.27)))
        return sorted(peaks, key=lambda peak: peak[0][1])

    def _washes(self, space: int, friends: tuple[int, ...]) -> list[Shape]:
        """What lies within each ribbon. No ribbon runs along a border with a friend."""
        shape = self.shapes[space]
        around = shapely.envelope(shape).buffer(2 * RIBBONS[-1], join_style="mitre")
        realm = shapely.union_all([shape, *(self.shapes[n] & around for n in friends)])
        realm = realm.simplify(0.015)
        return [realm.buffer(-reach, quad_segs=3) & shape for reach in RIBBONS]

    def _hatching(self, space: int, share: float, pitch: float = _HATCH) -> Shape:
        """Slanting stripes that cover `share` of the space."""
        left, top, right, bottom = self.shapes[space].bounds
        wide = pitch * share
        stripes = [
            shapely.Polygon(
                [
                    (k - top, top),
                    (k + wide - top, top),
                    (k + wide - bottom, bottom),
                    (k - bottom, bottom),
                ]
            )
            for k in np.arange((left + top) // pitch, (right + bottom) / pitch) * pitch
        ]
        parts = shapely.get_parts(shapely.MultiPolygon(stripes) & self.shapes[space])
        return shapely.MultiPolygon([p for p in parts if isinstance(p, shapely.Polygon)])


@lru_cache(maxsize=2)
def plates_of(board: AreaMap) -> Plates:
    return Plates(board)
