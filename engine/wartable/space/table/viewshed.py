"""All that one figure can see, as a shape for an overlay."""

import math

import numpy as np
import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from wartable.space.table.measures import SLACK, Point, bearing, edges, polygons, rings, step, swing
from wartable.space.table.sight import Obstruction, Sight

_RAYS = 1440
"""The limit of sight into a wood is a curve, which is traced by this many rays and its corners."""


def viewshed(sight: Sight, eye: Point, reach: float) -> MultiPolygon:
    """The points within `reach` for which `sight.sees` holds."""
    terrain, eye_level = sight.terrain, sight.level(eye)
    disc = shapely.Point(eye).buffer(reach, quad_segs=64)
    screens = [
        (screen.top, _hidden_by(screen, eye, reach))
        for screen in sight.screens
        if screen.top > eye_level and screen.core.intersects(disc)
    ]
    # Targets on each height of ground are hidden by different things.
    bands: dict[float, BaseGeometry] = {}
    for height in sorted({0.0, *(contour.height for contour in terrain.contours)}):
        level = max(eye_level, height)
        if level not in bands:
            bands[level] = disc & terrain.land_above(height - 1e-9) if height else disc
    seen = []
    grounds = [*bands.values(), Polygon()]
    for number, level in enumerate(bands):
        band = MultiPolygon(polygons(grounds[number])) - MultiPolygon(polygons(grounds[number + 1]))
        if not band.is_empty:
            hidden = [_shadow(sight.solid_above(level) & disc, eye, reach)]
            hidden += [shape for top, shape in screens if top > level]
            seen += polygons(band - shapely.union_all(hidden))
    return MultiPolygon(polygons(shapely.union_all(seen)))


def _shadow(shape: BaseGeometry, eye: Point, reach: float) -> BaseGeometry:
    """The shape and all that is behind it, at least as far as `reach`."""
    parts = polygons(shape)
    if any(shapely.intersects_xy(part, *eye) for part in parts):
        return shapely.Point(eye).buffer(2 * reach)
    for ring in rings(shape):
        run: list[Point] = []
        # A run of edges that face the eye casts one shadow.
        for a, b in zip(ring, [*ring[1:], ring[-1]], strict=True):
            if (a[0] - eye[0]) * (b[1] - eye[1]) - (a[1] - eye[1]) * (b[0] - eye[0]) < -1e-9:
                if run and swing(bearing(eye, run[0]), bearing(eye, b)) >= 0:
                    parts += _behind(run, eye, reach)
                    run = []
                run = [*(run or [a]), b]
            elif run:
                parts += _behind(run, eye, reach)
                run = []
    return shapely.union_all(parts)


def _behind(run: list[Point], eye: Point, reach: float) -> list[Polygon]:
    """The shadow of edges that run anticlockwise about the eye, through less than a half turn."""
    far = 2 * max(reach, *(math.dist(eye, point) for point in run))
    last = bearing(eye, run[-1])
    spread = (bearing(eye, run[0]) - last) % 360
    arc = [step(eye, last + spread * part / 3, far) for part in range(4)]
    return polygons(shapely.make_valid(Polygon([*run, *arc]))) if spread < 181 else []


def _hidden_by(screen: Obstruction, eye: Point, reach: float) -> BaseGeometry:
    shallow = _within_depth(screen, eye, 2 * reach)
    if shapely.intersects_xy(screen.shape, *eye):
        return shapely.Point(eye).buffer(2 * reach) - shallow
    return _shadow(screen.core, eye, reach) - MultiPolygon(polygons(screen.shape & shallow))


def _within_depth(screen: Obstruction, eye: Point, far: float) -> BaseGeometry:
    """The points to which a line from the eye crosses no more of the screen than its depth."""
    sides = np.array(edges(screen.shape)) - eye
    starts, spans = sides[:, 0], sides[:, 1] - sides[:, 0]
    to_corners = np.arctan2(starts[:, 1], starts[:, 0])
    evenly = (np.arange(_RAYS) + 0.318) * math.tau / _RAYS
    angles = np.unique(np.concatenate([evenly, to_corners - 1e-6, to_corners + 1e-6]) % math.tau)
    cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
    across = cos * spans[:, 1] - sin * spans[:, 0]
    with np.errstate(divide="ignore", invalid="ignore"):
        along_side = (starts[:, 0] * sin - starts[:, 1] * cos) / across
        along_ray = (starts[:, 0] * spans[:, 1] - starts[:, 1] * spans[:, 0]) / across
    crosses = (along_side >= 0) & (along_side < 1) & (along_ray > 0)
    depths = np.full(len(angles), far, dtype=np.float64)
    for ray in np.flatnonzero(crosses.any(axis=1)):
        cuts = sorted(along_ray[ray, crosses[ray]].tolist())
        # Every ray ends outside, so an odd count means that it began inside.
        cuts = [0.0] * (len(cuts) % 2) + cuts
        left = screen.depth + SLACK
        for enters, leaves in zip(cuts[::2], cuts[1::2], strict=True):
            if leaves - enters > left:
                depths[ray] = min(far, enters + left)
                break
            left -= leaves - enters
    star = Polygon(np.hstack([cos, sin]) * depths[:, None] + eye)
    return MultiPolygon(polygons(shapely.make_valid(star)))
