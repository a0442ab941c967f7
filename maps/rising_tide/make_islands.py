"""Rewrites the islands beside this file. Each grows from its summit down, one band at a time.

Lengths are inches from the middle of the pad; bearings are degrees clockwise from east.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from shapely import LineString, Point, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from maps.tabletops import Placed, blob, swell, tabletop_text

SEA = 8
MOST_VERTICES = 70
PAD_RADIUS = 2.75
HULL = ((2, 0), (1.5, 0.45), (0.6, 0.75), (-1.2, 0.75), (-2, 0.6))
"""One side of the boat, from its bow."""
HEIGHTS = {"wood": 2.0, "rocks": 1.0, "building": 2.0}
SEA_COLOUR, SHORE_COLOUR, SUMMIT_COLOUR = "#1f5273", (240, 220, 150), (120, 220, 110)
TERRAIN_COLOUR, PLACES_COLOUR = "#ff9d5c", "#ffffff"


class Peak(NamedTuple):
    name: str
    height: int
    bearing: float
    gap: float
    """From the main hill's contour of the same height."""
    radius: float
    band: float


class Feature(NamedTuple):
    kind: str
    name: str
    contour: int
    bearing: float
    length: float


class Island(NamedTuple):
    title: str
    seed: int
    contours: int
    summit: tuple[float, float]
    """Its radii along and across `axis`."""
    axis: float
    bands: tuple[float, float]
    boat: float
    peaks: tuple[Peak, ...]
    features: tuple[Feature, ...]


ISLANDS = {
    "last_hill": Island(
        "Last Hill", seed=2, contours=6, summit=(10.6, 3.6), axis=12, bands=(3.15, 4.35), boat=14,
        peaks=(Peak("Gull Knoll", 3, 150, 2.4, 2.1, 3.6), Peak("The Stack", 4, -42, 2.4, 2.1, 3.6)),
        features=(
            Feature("wood", "North Wood", 2, -105, 8), Feature("wood", "Hanger", 3, 112, 7),
            Feature("wood", "East Copse", 2, 48, 7), Feature("wood", "High Copse", 4, -150, 5),
            Feature("rocks", "The Teeth", 5, 55, 3.5), Feature("rocks", "Scree", 4, -78, 4),
            Feature("rocks", "Seal Rocks", 1, -152, 4.5), Feature("building", "Croft", 3, 76, 2.8),
            Feature("building", "Boathouse", 1, 28, 2.8), Feature("building", "Hut", 5, 150, 2.1),
        ),
    ),
    "long_ridge": Island(
        "Long Ridge", seed=11, contours=5, summit=(11, 4.0), axis=8, bands=(2.6, 4.6), boat=162,
        peaks=(
            Peak("West Cairn", 4, 196, 3.2, 2.4, 2.6), Peak("East Cairn", 3, -6, 2.6, 2.6, 2.4),
            Peak("The Calf", 2, 42, 2.2, 2.0, 2.4),
        ),
        features=(
            Feature("wood", "Long Wood", 2, -100, 11), Feature("wood", "Shaw", 3, 50, 7),
            Feature("wood", "West Wood", 2, 132, 7), Feature("wood", "Spinney", 3, -42, 6),
            Feature("rocks", "The Spine", 4, -135, 5), Feature("rocks", "Tor", 5, 8, 3),
            Feature("building", "Farm", 3, 110, 2.8), Feature("building", "Barn", 3, 90, 2.4),
            Feature("building", "Net Store", 1, 106, 2.6),
        ),
    ),
    "three_sisters": Island(
        "Three Sisters", seed=23, contours=8, summit=(4.3, 3.9), axis=20, bands=(1.8, 3.3),
        boat=140,
        peaks=(
            Peak("Elder Sister", 6, -22, 5.5, 2.3, 2.0),
            Peak("Little Sister", 5, 172, 5.5, 2.2, 2.0),
            Peak("The Orphan", 2, 36, 2.0, 2.0, 2.0),
        ),
        features=(
            Feature("wood", "Pinewood", 3, -112, 8), Feature("wood", "South Wood", 2, 55, 6),
            Feature("wood", "Thicket", 4, 108, 5), Feature("rocks", "Crags", 6, -100, 4),
            Feature("rocks", "Rockfall", 5, 50, 4), Feature("rocks", "Needles", 7, -150, 3),
            Feature("rocks", "Reef", 1, -75, 4.5), Feature("building", "Chapel", 4, 74, 2.2),
            Feature("building", "Lookout", 7, 25, 1.8),
        ),
    ),
}  # fmt: skip


def parts(shape: BaseGeometry) -> list[Polygon]:
    """Largest first, and without holes."""
    filled = [Polygon(part.exterior) for part in shapely.get_parts(shape)]
    return sorted(filled, key=lambda part: -part.area)


def grown(
    rng: np.random.Generator, hill: Polygon, bands: tuple[float, float], island: Island
) -> Polygon:
    """The contour below `hill`. Spurs keep their bearings all the way down; coves do not."""
    middle, swing = (bands[1] + bands[0]) / 2, (bands[1] - bands[0]) / 2
    ring = hill.buffer(middle).exterior
    spots = shapely.line_interpolate_point(ring, np.arange(0, ring.length, 0.4))
    inner, outer = (
        shapely.get_coordinates(shapely.shortest_line(hill, spots)).reshape(-1, 2, 2).swapaxes(0, 1)
    )
    bearings = np.arctan2(outer[:, 1], outer[:, 0])
    compass = np.column_stack([np.cos(bearings), np.sin(bearings)])
    spurs = swell(np.random.default_rng(island.seed), compass, 0.8, 1.9)
    stretch = np.cos(2 * (bearings - math.radians(island.axis)))
    widths = middle + swing * np.tanh(
        0.75 * stretch + 0.9 * spurs + 0.85 * swell(rng, outer, 4, 10)
    )
    rough = Polygon(inner + (outer - inner) * (widths / middle)[:, None]).buffer(0)
    return parts(rough.union(hill.buffer(bands[0])))[0]


def simplified(shape: Polygon, most: int) -> Polygon:
    tolerance = 0.05
    while len((simple := parts(shape.simplify(tolerance))[0]).exterior.coords) > most + 1:
        tolerance += 0.01
    return simple


def towards(bearing: float, distance: float) -> tuple[float, float]:
    return distance * math.cos(math.radians(bearing)), distance * math.sin(math.radians(bearing))


def reach(hill: Polygon, bearing: float) -> float:
    """How far from the pad a walk on this bearing first leaves the hill."""
    ray = LineString([(0, 0), towards(bearing, 200)])
    return ray.intersection(hill.exterior).distance(Point(0, 0))


def terraces(rng: np.random.Generator, island: Island) -> dict[int, dict[str, Polygon]]:
    """The named contours of each height, with the main hill's first."""
    main = blob(rng, *island.summit, island.axis)
    lesser: dict[Peak, Polygon] = {}
    levels = {}
    for height in range(island.contours, 0, -1):
        for peak in island.peaks:
            if peak.height == height:
                centre = towards(peak.bearing, reach(main, peak.bearing) + peak.gap + peak.radius)
                top = blob(rng, peak.radius * 1.2, peak.radius * 0.9, peak.bearing + 70)
                lesser[peak] = affinity.translate(top, *centre)
        # Closing rounds the notch where two hills meet.
        whole = shapely.union_all([main, *lesser.values()]).buffer(0.6).buffer(-0.6)
        mainland, *islets = parts(whole)
        levels[height] = {f"Contour {height}": simplified(mainland, MOST_VERTICES)}
        for islet in islets:
            name = next(peak.name for peak, top in lesser.items() if top.intersects(islet))
            levels[height][f"{name} {height}"] = simplified(islet, 24)
        main = grown(rng, main, island.bands, island)
        lesser = {
            peak: grown(rng, top, (peak.band - 0.5, peak.band + 0.5), island)
            for peak, top in lesser.items()
        }
    return levels


def terrain(rng: np.random.Generator, feature: Feature, hills: dict[int, Polygon]) -> Placed:
    """A feature in the middle of its band, lying along it."""
    hill, above = hills[feature.contour], hills.get(feature.contour + 1)
    above = above or parts(Point(0, 0).buffer(PAD_RADIUS))[0]

    def mid_band(bearing: float) -> tuple[float, float]:
        return towards(bearing, (reach(hill, bearing) + reach(above, bearing)) / 2 - 0.25)

    (x0, y0), (x1, y1) = mid_band(feature.bearing - 6), mid_band(feature.bearing + 6)
    turn = round(math.degrees(math.atan2(y1 - y0, x1 - x0)))
    at, half = mid_band(feature.bearing), feature.length / 2
    height = HEIGHTS[feature.kind]
    if feature.kind == "building":
        room = Point(at).distance(hill.exterior.union(above.exterior)) - 0.25
        walls = shapely.box(-half, -min(0.62 * half, room), half, min(0.62 * half, room))
        return Placed(feature.kind, feature.name, walls, height, at, turn)
    patch = affinity.translate(blob(rng, half, 0.7 + half / 3.5, turn), *at)
    patch = parts(patch.intersection(hill.buffer(-0.55).difference(above.buffer(0.3))))[0]
    return Placed(feature.kind, feature.name, simplified(patch, 14), height)


def places(island: Island, shore: Polygon) -> Iterator[Placed]:
    yield Placed("pad", "Landing pad", parts(Point(0, 0).buffer(PAD_RADIUS, quad_segs=12))[0])
    hull = Polygon([*HULL, *((x, -y) for x, y in reversed(HULL[1:]))])
    beached = towards(island.boat, reach(shore, island.boat) + HULL[0][0] - 0.4)
    yield Placed("boat", "VIPs' boat", hull, 0, beached, (island.boat + 180) % 360)


def contour_colour(share: float) -> str:
    pairs = zip(SHORE_COLOUR, SUMMIT_COLOUR, strict=True)
    return "#" + bytes(round(low + (high - low) * share) for low, high in pairs).hex()


def map_text(island: Island) -> str:
    rng = np.random.default_rng(island.seed)
    levels = terraces(rng, island)
    hills = {height: next(iter(named.values())) for height, named in levels.items()}
    layers = [
        (
            f"contour {height}",
            contour_colour(height / island.contours),
            [Placed("contour", name, shape, height) for name, shape in levels[height].items()],
        )
        for height in sorted(levels)
    ]
    layers.append(("terrain", TERRAIN_COLOUR, [terrain(rng, f, hills) for f in island.features]))
    layers.append(("places", PLACES_COLOUR, list(places(island, hills[1]))))

    left, top, right, bottom = shapely.union_all(list(levels[1].values())).bounds
    width, depth = (math.ceil(span / 2 + SEA) * 2 for span in (right - left, bottom - top))
    origin = (width - left - right) / 2, (depth - top - bottom) / 2
    return tabletop_text(island.title, width, depth, SEA_COLOUR, layers, origin)


def main() -> None:
    for name, island in ISLANDS.items():
        Path(__file__).with_name(f"{name}.tmx").write_text(map_text(island), encoding="utf-8")


if __name__ == "__main__":
    main()
