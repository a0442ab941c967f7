"""Marks the edges that the rules use on a table that is shown by a photograph."""

from shapely import Polygon

from wartable.core.tabletop import Area
from wartable.ui import theme
from wartable.ui.board.tabletop.drawing import line
from wartable.ui.board.tabletop.overlay import Drawing

ALWAYS_PAINTED = ("pad", "boat", "objective")
"""The game's own, which a photograph of bare terrain lacks."""


def traced(area: Area) -> Drawing:
    ring = *area.outline, area.outline[0]
    ink = theme.READY if area.kind == "contour" else theme.WHITE
    body = line(ring, theme.INK, 0.3, 0.55) + line(ring, ink, 0.13, 0.9)
    return Drawing.of(Polygon(area.outline), 0.3, body)
