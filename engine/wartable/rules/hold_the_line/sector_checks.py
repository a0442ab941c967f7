"""What would spoil a game on a sector."""

from collections.abc import Iterator
from functools import partial

import shapely

from wartable.content.flaws import Flaw, flaw_in
from wartable.content.tabletops import from_corner, read_tabletop
from wartable.core.tabletop import Tabletop
from wartable.rules.hold_the_line import layout
from wartable.rules.hold_the_line.kit import Tables
from wartable.rules.hold_the_line.sectors import DEPTH, KINDS, WIDTH
from wartable.rules.minis import mapchecks
from wartable.tiled import TiledMap


def playable_sector(tiled: TiledMap, tables: Tables) -> Tabletop:
    return read_tabletop(tiled, KINDS, partial(flaws_of, tables=tables))


def flaws_of(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    yield from (misfits := list(mapchecks.wrong_size(table, "a sector", WIDTH, DEPTH, "HL-02")))
    yield from mapchecks.too_thin(table)
    yield from mapchecks.crossings(table, may_merge=True)
    if not misfits:
        yield from _out_of_reach(table, tables)
    yield from mapchecks.without_effect(table, tables.terrain)


def _out_of_reach(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    """Either half may be the defender's, and the attackers come on by the other edge."""
    features = mapchecks.of_kind(table, *tables.terrain)
    barred = {name for name, kind in tables.terrain.items() if kind.going == "impassable"}
    if not (rivers := mapchecks.of_kind(table, *barred)):
        return
    left = zip(features, mapchecks.uncovered(features), strict=True)
    parts = mapchecks.walkable(table, (rest for area, rest in left if area.kind in barred))
    edges = mapchecks.edges_of(table)
    for half, far in ("top", "bottom"), ("bottom", "top"):
        spots = shapely.MultiPoint(
            layout.grid(layout.band_of(tables.preparation, 0, half == "top"))
        )
        homes = [part for part in parts if part.intersects(spots)]
        if not homes:
            yield Flaw("impassable ground leaves no room for an objective (HL-05)", f"{half} half")
        for part in homes:
            if not mapchecks.touches(part, edges[far]):
                at = mapchecks.inside(part & spots)
                cause = f"an objective {from_corner(at)} could not be reached from the {far} edge"
                yield flaw_in(
                    mapchecks.culprit(part, rivers), f"{cause}; draw a ford over it (HL-05)", at
                )
