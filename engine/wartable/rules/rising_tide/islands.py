"""Reads an island, and refuses one on which the game cannot be played."""

import math
from itertools import combinations
from pathlib import Path

from msgspec import structs
from shapely import Point, Polygon

from wartable.content.tabletops import Kinds, read_tabletop
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis.reading import check_thickness
from wartable.rules.rising_tide.kit import Tables
from wartable.space.table.measures import rounded
from wartable.tiled import TiledMap

KINDS: Kinds = {"contour": None, "pad": 0, "boat": 0, "wood": 2, "rocks": 1, "building": 2}
_CONTACT = 0.02
_ROOM_TO_LAND = 10
"""For the VIPs' huddle and the attackers' units, beyond the distance between them."""
_MOORING = 0.25
"""The widest gap between boat and shore, since nobody draws them touching exactly."""


def read_island(tiled: TiledMap) -> Tabletop:
    table = read_tabletop(tiled, KINDS)
    check_island(table, tiled.path)
    return table


def with_sea(table: Tabletop, least: float) -> Tabletop:
    """The table, grown equally on opposite sides until the land has that much sea all round."""
    xs, ys = zip(*(at for area in _all(table, "contour") for at in area.outline), strict=True)
    across, down = (
        max(0, math.ceil(least - min(min(values), side - max(values))))
        for values, side in ((xs, table.width), (ys, table.depth))
    )
    areas = tuple(
        structs.replace(
            area, outline=tuple(rounded((x + across, y + down)) for x, y in area.outline)
        )
        for area in table.areas
    )
    return Tabletop(table.title, table.width + 2 * across, table.depth + 2 * down, areas)


def check_island(table: Tabletop, file: Path | str) -> None:
    """Raises BadInput, naming `file` and the object at fault."""
    try:
        contours = sorted(_all(table, "contour"), key=lambda contour: contour.height)
        _check_heights(contours)
        _check_crossings(contours)
        _check_stacking(contours)
        pad = _only(table, "pad")
        _check_pad(pad, contours)
        _check_boat(_only(table, "boat"), pad, contours)
    except BadInput as error:
        raise BadInput(error.cause, file, error.place) from error


def check_room(table: Tabletop, file: Path | str, tables: Tables) -> None:
    """Of a sound island: whether the scenario's pieces and distances fit on it."""
    check_thickness(file, table.areas)
    try:
        _check_room(table, tables)
    except BadInput as error:
        raise BadInput(error.cause, file, error.place) from error


def _check_room(table: Tabletop, tables: Tables) -> None:
    contours = sorted(_all(table, "contour"), key=lambda contour: contour.height)
    pad, boat, sizes = _only(table, "pad"), _only(table, "boat"), tables.sizes
    doors = (sizes.aircraft[1] + sizes.figure) / 2
    centre, summits = _shape(pad).centroid, [c for c in contours if c.height == contours[-1].height]
    if not any(_shape(summit).covers(centre.buffer(doors)) for summit in summits):
        raise _fault(pad, f'the door gunners need the summit to reach {doors:g}" from its middle')
    apron = centre.buffer(max(math.hypot(*sizes.aircraft) / 2, doors + sizes.figure / 2))
    for area in table.areas:
        if (kind := tables.terrain.get(area.kind)) is None:
            continue
        if kind.impassable and _shape(area).intersects(apron):
            raise _fault(area, "it stands where the aircraft or its gunners must")
        if kind.impassable and _shape(area).distance(_shape(boat)) < sizes.vip:
            raise _fault(area, "it stands where the VIPs must land")
    far = max(_shape(boat).distance(Point(at)) for c in contours for at in c.outline)
    if far < (needed := tables.deployment.from_vips + _ROOM_TO_LAND):
        cause = f'no shore is more than {far:.0f}" from it, and the attackers need {needed:g}"'
        raise _fault(boat, f"{cause} (RT-05)")


def _fault(area: Area, cause: str) -> BadInput:
    return BadInput(cause, place=f"{area.kind} {area.name!r}")


def _shape(area: Area) -> Polygon:
    return Polygon(area.outline)


def _stands_on(upper: Area, lower: Area) -> bool:
    return _shape(lower).buffer(_CONTACT).covers(_shape(upper))


def _all(table: Tabletop, kind: str) -> list[Area]:
    if found := [area for area in table.areas if area.kind == kind]:
        return found
    raise BadInput(f"the island has no {kind}; add an object of class {kind}")


def _only(table: Tabletop, kind: str) -> Area:
    first, *others = _all(table, kind)
    if others:
        raise _fault(others[0], f"an island has one {kind}, and {first.name!r} is already it")
    return first


def _check_heights(contours: list[Area]) -> None:
    for contour in contours:
        if contour.height < 1 or contour.height % 1:
            cause = f"its height must be a whole number from 1 up, not {contour.height:g}"
            raise _fault(contour, cause)


def _check_crossings(contours: list[Area]) -> None:
    for lower, upper in combinations(contours, 2):
        if not _shape(lower).buffer(-_CONTACT).intersects(_shape(upper)):
            continue
        if not (_stands_on(upper, lower) or _stands_on(lower, upper)):
            meeting = _shape(lower).exterior.intersection(_shape(upper)).representative_point()
            where = f'{meeting.x:.1f}" from the left, {meeting.y:.1f}" from the top'
            raise _fault(upper, f"it crosses contour {lower.name!r} near {where}")
        if lower.height == upper.height:
            raise _fault(upper, f"it overlaps contour {lower.name!r}, which has the same height")


def _check_stacking(contours: list[Area]) -> None:
    for contour in contours:
        below = contour.height - 1
        if below and not any(c.height == below and _stands_on(contour, c) for c in contours):
            cause = f"its height is {contour.height:g}, but it does not stand on a contour"
            raise _fault(contour, f"{cause} of height {below:g}")


def _check_pad(pad: Area, contours: list[Area]) -> None:
    summits = [contour for contour in contours if contour.height == contours[-1].height]
    if not any(_stands_on(pad, summit) for summit in summits):
        names = " or ".join(repr(summit.name) for summit in summits)
        raise _fault(pad, f"it must lie wholly on the highest contour, {names}")


def _check_boat(boat: Area, pad: Area, contours: list[Area]) -> None:
    """The VIPs walk, so the shore must be that of the land with the pad."""
    shore = min(
        contours, key=lambda contour: (contour.height, _shape(contour).distance(_shape(pad)))
    )
    gap = _shape(shore).exterior.distance(_shape(boat))
    if gap > _MOORING:
        side = "inland" if _stands_on(boat, shore) else "out to sea"
        raise _fault(boat, f'it must touch the shore of {shore.name!r}, but is {gap:.1f}" {side}')
