"""What would spoil a game on a square, or with a terrain set."""

import math
from collections.abc import Iterator

from wartable.content.flaws import Flaw, flaw_in
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.minis import mapchecks
from wartable.rules.minis.mapchecks import of_kind, shape_of
from wartable.rules.mortalis.ground import OBJECTIVE
from wartable.rules.mortalis.kit import Tables
from wartable.rules.mortalis.squares import SIDE

_WIDEST_PIECE = 12
_ONE_OBJECTIVE = "the Killing Ground has one object of the class objective, and a hill has none"


def centre_flaws(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    yield from _square_flaws(table, tables)
    objectives = of_kind(table, OBJECTIVE)
    if not objectives:
        yield Flaw(f"{_ONE_OBJECTIVE} (MO-02)")
    for other in objectives[1:]:
        yield flaw_in(other, f"{_ONE_OBJECTIVE} (MO-02)")
    for area in objectives[:1]:
        left, top, right, bottom = shape_of(area).bounds
        if math.dist(((left + right) / 2, (top + bottom) / 2), (SIDE / 2, SIDE / 2)) > 0.25:
            yield flaw_in(area, "the objective must be in the middle of the square (MO-02)")
        parts = mapchecks.walkable(table, map(shape_of, _walls(table, tables)))
        beside = [part for part in parts if mapchecks.touches(part, shape_of(area))]
        edges = mapchecks.edges_of(table).items()
        shut = [name for name, edge in edges if not any(mapchecks.touches(p, edge) for p in beside)]
        if shut:
            cause = f"impassable ground shuts it off from the {' and '.join(shut)} of the square"
            yield flaw_in(area, f"{cause} (MO-02)")


def hill_flaws(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    yield from _square_flaws(table, tables)
    for area in of_kind(table, OBJECTIVE):
        yield flaw_in(area, f"{_ONE_OBJECTIVE} (MO-02)")
    walls, edges = _walls(table, tables), mapchecks.edges_of(table)
    parts = mapchecks.walkable(table, map(shape_of, walls))
    outer = [part for part in parts if mapchecks.touches(part, edges["top"])]
    if walls and not any(mapchecks.touches(part, edges["bottom"]) for part in outer):
        wall = mapchecks.culprit(outer[0], walls) if outer else walls[0]
        yield flaw_in(wall, "it leaves no way from the top edge down to the Killing Ground (MO-02)")
    elif walls and sum(part.area for part in outer) < table.width * table.depth / 3:
        cause = "impassable ground leaves an army less than a third of the hill to deploy on"
        yield flaw_in(mapchecks.culprit(outer[0], walls), f"{cause} (MO-02)")


def set_flaws(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    yield from mapchecks.too_thin(table)
    for piece in table.areas:
        middle = shape_of(piece).centroid
        if 2 * max(math.dist(at, (middle.x, middle.y)) for at in piece.outline) > _WIDEST_PIECE:
            yield flaw_in(piece, f'a piece is at most {_WIDEST_PIECE}" across (MO-05)')
    if not _walls(table, tables):
        yield Flaw("it has no impassable piece for the corners (MO-04)")
    if table.art:
        yield Flaw("a terrain set's pieces are painted, so its picture is not used", spoils=False)


def _square_flaws(table: Tabletop, tables: Tables) -> Iterator[Flaw]:
    yield from mapchecks.wrong_size(table, "a square", SIDE, SIDE, "MO-02")
    yield from mapchecks.too_thin(table)
    yield from mapchecks.crossings(table, may_merge=True)
    yield from mapchecks.without_effect(table, tables.terrain)


def _walls(table: Tabletop, tables: Tables) -> list[Area]:
    kinds = (name for name, kind in tables.terrain.items() if kind.going == "impassable")
    return of_kind(table, *kinds)
