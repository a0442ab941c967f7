"""Reads an island, and finds what would spoil a game on it."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain

import shapely
from msgspec import structs

from wartable.content.flaws import Flaw, flaw_in
from wartable.content.tabletops import Kinds, read_tabletop
from wartable.core.art import moved
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis import mapchecks
from wartable.rules.minis.mapchecks import CONTACT, of_kind, shape_of
from wartable.rules.rising_tide import deployment
from wartable.rules.rising_tide.kit import Tables
from wartable.space.table.measures import rounded
from wartable.tiled import TiledMap

KINDS: Kinds = {"contour": None, "pad": 0, "boat": 0, "wood": 2, "rocks": 1, "building": 2}
_ROOM_TO_LAND = 10
"""For the VIPs' huddle and the attackers' units, beyond the distance between them."""
_MOORING = 0.25
"""The widest gap between boat and shore, since nobody draws them touching exactly."""
_SEA_ROOM = 2


def playable_island(tiled: TiledMap, tables: Tables) -> Tabletop:
    table = read_tabletop(tiled, KINDS, partial(flaws_of, tables=tables))
    longest = max(tables.craft[kind].length for kind in tables.boats.kinds)
    return with_sea(table, tables.boats.offshore + longest + _SEA_ROOM)


def with_sea(table: Tabletop, least: float) -> Tabletop:
    """The table, grown equally on opposite sides until the land has that much sea all round."""
    xs, ys = zip(*(at for area in of_kind(table, "contour") for at in area.outline), strict=True)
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
    art = moved(table.art, across, down)
    return Tabletop(table.title, table.width + 2 * across, table.depth + 2 * down, areas, art)


def flaws_of(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    is_sound = True
    for flaw in flaws_of_shape(table):
        is_sound = False
        yield flaw
    if is_sound:
        yield from _lack_of_room(table, tables)
        yield from _shut_off(table, tables)
        yield from _at_sea(table, tables)
    yield from mapchecks.too_thin(table)
    yield from mapchecks.without_effect(table, tables.terrain)


def flaws_of_shape(table: Tabletop) -> Iterator[Flaw]:
    """Those that no scenario's numbers could mend."""
    contours = sorted(of_kind(table, "contour"), key=lambda contour: contour.height)
    pads, boats = of_kind(table, "pad"), of_kind(table, "boat")
    for kind, found in ("contour", contours), ("pad", pads), ("boat", boats):
        if not found:
            yield Flaw(f"the island has no {kind}; add an object of class {kind}")
    for other in *pads[1:], *boats[1:]:
        first = of_kind(table, other.kind)[0]
        yield flaw_in(other, f"an island has one {other.kind}, and {first.name!r} is already it")
    blamed = set()
    for flaw in chain(_odd_heights(contours), mapchecks.crossings(table, may_merge=False)):
        blamed.add(flaw.area)
        yield flaw
    if not blamed:
        yield from _floating(contours)
    if contours and pads:
        yield from _misplaced_pad(pads[0], contours)
        if boats:
            yield from _misplaced_boat(boats[0], pads[0], contours)


def _lack_of_room(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    """Whether the scenario's pieces and distances fit."""
    contours, sizes = of_kind(table, "contour"), tables.sizes
    (pad,), (boat,) = of_kind(table, "pad"), of_kind(table, "boat")
    top = round(max(contour.height for contour in contours))
    if not deployment.guns_fit(tables.forces, top, Counter()):
        guns, (_, most) = tables.forces.guns, tables.forces.guns_per_contour
        cause = f"{top} contours are too few for {guns} emplacements, {most} to a contour"
        yield Flaw(f"{cause} from the second up (RT-04)", "contours")
    doors = (sizes.aircraft[1] + sizes.figure) / 2
    centre, summits = shape_of(pad).centroid, [c for c in contours if c.height == top]
    if not any(shape_of(summit).covers(centre.buffer(doors)) for summit in summits):
        yield flaw_in(pad, f'the door gunners need the summit to reach {doors:g}" from its middle')
    apron = centre.buffer(max(math.hypot(*sizes.aircraft) / 2, doors + sizes.figure / 2))
    for wall in _walls(table, tables):
        if shape_of(wall).intersects(apron):
            yield flaw_in(wall, "it stands where the aircraft or its gunners must")
        if shape_of(wall).distance(shape_of(boat)) < sizes.vip:
            yield flaw_in(wall, "it stands where the VIPs must land")
    corners = shapely.points([at for contour in contours for at in contour.outline])
    far = shapely.distance(shape_of(boat), corners).max()
    if far < (needed := tables.deployment.from_vips + _ROOM_TO_LAND):
        cause = f'no shore is more than {far:.0f}" from it, and the attackers need {needed:g}"'
        yield flaw_in(boat, f"{cause} (RT-05)")


def _walls(table: Tabletop, tables: Tables) -> list[Area]:
    return of_kind(table, *(name for name, kind in tables.terrain.items() if kind.impassable))


def _shut_off(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    """Figures can swim, so only a closed ring of walls keeps them from the pad."""
    (pad,), (boat,), walls = of_kind(table, "pad"), of_kind(table, "boat"), _walls(table, tables)
    if not walls:
        return
    parts = mapchecks.walkable(table, map(shape_of, walls))
    landings = [part for part in parts if mapchecks.touches(part, shape_of(boat))]
    around = [part for part in parts if part.intersects(shape_of(pad))]
    if landings and around and not any(part in around for part in landings):
        wall = mapchecks.culprit(min(around[0], landings[0], key=lambda part: part.area), walls)
        yield flaw_in(pad, f"the VIPs cannot reach it from the boat: {wall.name!r} is in the way")


def _at_sea(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    land = shapely.STRtree([shape_of(contour) for contour in of_kind(table, "contour")])
    for area in of_kind(table, *tables.terrain):
        if not len(land.query(shape_of(area), "intersects")):
            yield flaw_in(area, "it stands in the sea, on no contour", spoils=False)


def _stands_on(upper: Area, lower: Area) -> bool:
    return shape_of(lower).buffer(CONTACT).covers(shape_of(upper))


def _odd_heights(contours: list[Area]) -> Iterator[Flaw]:
    for contour in contours:
        if contour.height < 1 or contour.height % 1:
            cause = f"its height must be a whole number from 1 up, not {contour.height:g}"
            yield flaw_in(contour, cause)


def _floating(contours: list[Area]) -> Iterator[Flaw]:
    tree = shapely.STRtree([shape_of(contour) for contour in contours])
    for contour in contours:
        below, near = contour.height - 1, (contours[n] for n in tree.query(shape_of(contour)))
        if below and not any(c.height == below and _stands_on(contour, c) for c in near):
            cause = f"its height is {contour.height:g}, but it does not stand on a contour"
            yield flaw_in(contour, f"{cause} of height {below:g}")


def _misplaced_pad(pad: Area, contours: list[Area]) -> Iterator[Flaw]:
    summits = [contour for contour in contours if contour.height == contours[-1].height]
    if not any(_stands_on(pad, summit) for summit in summits):
        names = " or ".join(repr(summit.name) for summit in summits)
        yield flaw_in(pad, f"it must lie wholly on the highest contour, {names}")


def _misplaced_boat(boat: Area, pad: Area, contours: list[Area]) -> Iterator[Flaw]:
    """The VIPs walk, so the shore must be that of the land with the pad."""
    shore = min(
        contours, key=lambda contour: (contour.height, shape_of(contour).distance(shape_of(pad)))
    )
    gap = shape_of(shore).exterior.distance(shape_of(boat))
    if gap > _MOORING:
        side = "inland" if _stands_on(boat, shore) else "out to sea"
        yield flaw_in(boat, f'it must touch the shore of {shore.name!r}, but is {gap:.1f}" {side}')
