"""Reads a sector, and joins sectors into one table."""

from collections.abc import Sequence

from msgspec import structs

from wartable.content.tabletops import Kinds, read_tabletop
from wartable.core.errors import BadInput
from wartable.core.tabletop import Tabletop
from wartable.space.table.measures import rounded
from wartable.tiled import TiledMap

WIDTH, DEPTH = 72, 48
KINDS: Kinds = {
    "contour": None,
    "wood": 2,
    "building": 2,
    **dict.fromkeys(("field", "road", "stream", "river", "ford"), 0),
}


def read_sector(tiled: TiledMap) -> Tabletop:
    table = read_tabletop(tiled, KINDS)
    if (round(table.width, 2), round(table.depth, 2)) != (WIDTH, DEPTH):
        cause = f'it is {table.width:g}" by {table.depth:g}", and a sector is {WIDTH}" by {DEPTH}"'
        raise BadInput(f"{cause} (HL-02)", tiled.path, "map")
    return table


def joined(sectors: Sequence[Tabletop]) -> Tabletop:
    """Side by side, from the left."""
    areas = tuple(
        structs.replace(area, outline=tuple(rounded((x + n * WIDTH, y)) for x, y in area.outline))
        for n, sector in enumerate(sectors)
        for area in sector.areas
    )
    return Tabletop(", ".join(s.title for s in sectors), WIDTH * len(sectors), DEPTH, areas)
