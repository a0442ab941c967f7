"""What a sector holds, and the joining of sectors into one table."""

from collections.abc import Sequence

from msgspec import structs

from wartable.content.tabletops import Kinds
from wartable.core.art import moved, together
from wartable.core.tabletop import Tabletop
from wartable.space.table.measures import rounded

WIDTH, DEPTH = 72, 48
KINDS: Kinds = {
    "contour": None,
    "wood": 2,
    "building": 2,
    **dict.fromkeys(("field", "road", "stream", "river", "ford"), 0),
}


def joined(sectors: Sequence[Tabletop]) -> Tabletop:
    """Side by side, from the left."""
    areas = tuple(
        structs.replace(area, outline=tuple(rounded((x + n * WIDTH, y)) for x, y in area.outline))
        for n, sector in enumerate(sectors)
        for area in sector.areas
    )
    art = together(moved(sector.art, n * WIDTH, 0) for n, sector in enumerate(sectors))
    return Tabletop(", ".join(s.title for s in sectors), WIDTH * len(sectors), DEPTH, areas, art)
