"""What the window itself can tell of a table: the terrain at a point, and distances."""

from functools import lru_cache
from itertools import compress

import numpy as np
import shapely
from numpy.typing import NDArray

from wartable.core.scene import Model, TableBoard
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.ui.board.measured.models import turned

End = Model | Point
"""One end of a ruler."""


@lru_cache(maxsize=2)
def _outlines(table: Tabletop) -> NDArray[np.object_]:
    outlines = np.array([shapely.Polygon(area.outline) for area in table.areas], dtype=object)
    shapely.prepare(outlines)
    return outlines


@lru_cache(maxsize=64)
def _areas_at(table: Tabletop, x: float, y: float) -> list[Area]:
    """While the view zooms or pans, the pointer stays over one spot."""
    return list(compress(table.areas, shapely.intersects_xy(_outlines(table), x, y).tolist()))


def _title(area: Area) -> str:
    is_unnamed = area.name.startswith("object ")
    return area.kind.replace("_", " ").capitalize() if is_unnamed else area.name


def describe(board: TableBoard, point: Point) -> list[str]:
    """The terrain's name, its height and what it does."""
    table, notes = board.table, dict(board.notes)
    if board.flood is None and not (0 <= point[0] <= table.width and 0 <= point[1] <= table.depth):
        return []
    found = _areas_at(table, round(point[0], 2), round(point[1], 2))
    contours = [area for area in found if area.kind == "contour"]
    ground = max(contours, key=lambda area: area.height, default=None)
    height = ground.height if ground else 0
    raised = f"height {height:g}" if height else None
    if board.flood is not None and height <= board.flood:
        facts = ["Water", f"over ground of height {height:g}" * bool(ground), notes.get("water")]
    elif terrain := [area for area in found if area.kind != "contour"]:
        facts = [*map(_title, terrain), raised]
        facts += dict.fromkeys(notes.get(area.kind) for area in terrain)
    else:
        facts = [_title(ground) if ground else "Open ground", raised]
        facts += [notes.get("open"), notes.get("contour") if ground else None]
    return [fact for fact in facts if fact]


def _footprint(end: End) -> shapely.Geometry:
    if not isinstance(end, Model):
        return shapely.Point(end)
    if end.length is None:
        return shapely.Point(end.at).buffer(end.width / 2, quad_segs=32)
    half = end.length / 2, end.width / 2
    corners = (
        turned((a * half[0], b * half[1]), end.facing)
        for a, b in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    )
    return shapely.Polygon([(end.at[0] + x, end.at[1] + y) for x, y in corners])


def span(start: End, end: End) -> tuple[Point, Point]:
    """The shortest line between two ends: from edge to edge, where they are models."""
    line = shapely.shortest_line(_footprint(start), _footprint(end))
    (x, y), (to_x, to_y) = shapely.get_coordinates(line).tolist()
    return (x, y), (to_x, to_y)
