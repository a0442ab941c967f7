"""What spoils a measured table, in any game."""

from collections.abc import Collection, Iterable, Iterator, Sequence

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from wartable.content.flaws import Flaw, flaw_in
from wartable.content.tabletops import from_corner
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.space.table.measures import polygons

CONTACT = 0.02
CLEARANCE = 0.5
"""Half the narrowest gap through which a figure is taken to pass."""


def shape_of(area: Area) -> Polygon:
    return Polygon(area.outline)


def inside(shape: BaseGeometry) -> Point:
    point = shape.representative_point()
    return point.x, point.y


def of_kind(table: Tabletop, *kinds: str) -> list[Area]:
    return [area for area in table.areas if area.kind in kinds]


def wrong_size(table: Tabletop, what: str, width: int, depth: int, clause: str) -> Iterator[Flaw]:
    if (round(table.width, 2), round(table.depth, 2)) != (width, depth):
        cause = f'it is {table.width:g}" by {table.depth:g}", and {what} is {width}" by {depth}"'
        yield Flaw(f"{cause} ({clause})")


def too_thin(table: Tabletop) -> Iterator[Flaw]:
    for area in table.areas:
        if area.height and area.kind != "contour" and shape_of(area).buffer(-CONTACT).is_empty:
            yield flaw_in(area, "it is too thin to hide anything")


def crossings(table: Tabletop, may_merge: bool) -> Iterator[Flaw]:
    """Contours of one height `may_merge` into one hill, in a game that does not count them."""
    contours = sorted(of_kind(table, "contour"), key=lambda contour: contour.height)
    shapes = [shape_of(contour) for contour in contours]
    tree, grown = shapely.STRtree(shapes), [shape.buffer(CONTACT) for shape in shapes]
    shapely.prepare(grown)
    for low, (lower, shape) in enumerate(zip(contours, shapes, strict=True)):
        for high in sorted(tree.query(shape.buffer(-CONTACT), "intersects").tolist()):
            upper = contours[high]
            if high <= low or (may_merge and lower.height == upper.height):
                continue
            stands = grown[low].covers(shapes[high])
            if not (stands or grown[high].covers(shape)):
                at = inside(shape.exterior.intersection(shapes[high]))
                yield flaw_in(
                    upper, f"it crosses contour {lower.name!r} near {from_corner(at)}", at
                )
            elif lower.height == upper.height:
                cause = f"it overlaps contour {lower.name!r}, which has the same height"
                yield flaw_in(upper, cause)
            elif not stands:
                yield flaw_in(lower, f"it lies inside the higher contour {upper.name!r}")


def uncovered(features: Sequence[Area]) -> list[BaseGeometry]:
    """What is left of each when those that come after it have covered it."""
    shapes = [shape_of(area) for area in features]
    tree, left = shapely.STRtree(shapes), []
    for index, shape in enumerate(shapes):
        rest: BaseGeometry = shape
        for later in sorted(tree.query(shape).tolist()):
            if later > index and not rest.is_empty:
                rest -= shapes[later]
        left.append(rest)
    return left


def without_effect(table: Tabletop, kinds: Collection[str]) -> Iterator[Flaw]:
    """Warnings. `kinds` are those of terrain."""
    for contour in of_kind(table, "contour"):
        if not contour.height:
            yield flaw_in(contour, "its height is 0, so it is no hill", spoils=False)
    features = of_kind(table, *kinds)
    for area, rest in zip(features, uncovered(features), strict=True):
        if rest.is_empty:
            cause = "later shapes cover all of it; in Tiled, move it to a higher layer"
            yield flaw_in(area, cause, spoils=False)


def walkable(table: Tabletop, walls: Iterable[BaseGeometry]) -> list[Polygon]:
    """The separate parts of the table in which the middle of a figure can be."""
    room = shapely.box(CLEARANCE, CLEARANCE, table.width - CLEARANCE, table.depth - CLEARANCE)
    return polygons(room - shapely.union_all([wall.buffer(CLEARANCE, 2) for wall in walls]))


def touches(part: Polygon, other: BaseGeometry) -> bool:
    """Whether a figure in a walkable part can come up to something."""
    return part.distance(other) <= CLEARANCE + CONTACT


def edges_of(table: Tabletop) -> dict[str, BaseGeometry]:
    corners = (0, 0), (table.width, 0), (table.width, table.depth), (0, table.depth), (0, 0)
    names = "top", "right", "bottom", "left"
    return {name: shapely.LineString(corners[n : n + 2]) for n, name in enumerate(names)}


def culprit(part: BaseGeometry, walls: Sequence[Area]) -> Area:
    """The wall that does most to shut a part in."""
    rim = part.boundary.buffer(CLEARANCE + 0.1, 2)
    return max(walls, key=lambda wall: shape_of(wall).intersection(rim).area)
