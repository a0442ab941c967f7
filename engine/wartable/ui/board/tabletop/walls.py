"""Draws the gaps between sculpted boards, walled off, and the seams where boards meet."""

from collections.abc import Sequence

import shapely
from shapely import LineString, Polygon, affinity
from shapely.geometry.base import BaseGeometry

from wartable.core.tabletop import Point
from wartable.space.table.measures import bearing, between, edges, step
from wartable.ui import theme
from wartable.ui.board.tabletop import palette
from wartable.ui.board.tabletop.drawing import cast, raised, region, tone

_THICK = 1.25
_MERLON, _BAY = 1.0, 6.0
"""Inches from one merlon to the next, and from one buttress to the next."""
_DROP = 7
"""Courses of the wall's outer face, each darker, down into the void."""


def _block(at: Point, facing: float, length: float, near: float, far: float) -> Polygon:
    corners = (-1, near), (1, near), (1, far), (-1, far)
    return Polygon([step(at, facing, end * length / 2, right) for end, right in corners])


def walled(gap: Polygon, boards: BaseGeometry) -> str:
    """The wall stands wholly in the gap, so it hides no ground on which a figure may stand."""
    merlons, joints, buttresses = [], [], []
    for start, end in edges(gap):
        edge = LineString([start, end])
        if boards.distance(edge.centroid) > 0.01:
            continue
        facing, count = bearing(start, end), max(1, round(edge.length / _MERLON))
        for n in range(count):
            at = between(start, end, (n + 0.5) / count)
            merlons.append(_block(at, facing, 0.6, _THICK - 0.45, _THICK))
            joints.append(_block(at, facing, 0.04, 0.3, _THICK))
        bays = max(1, round(edge.length / _BAY))
        places = (between(start, end, n / bays) for n in range(bays + 1))
        buttresses += [_block(at, facing, 1.9, 0, _THICK + 0.85) for at in places]

    def band(breadth: float) -> BaseGeometry:
        return boards.buffer(breadth, join_style="mitre") & gap

    towers = shapely.union_all(buttresses) & gap
    wall = band(_THICK)
    whole, teeth = wall | towers, shapely.union_all(merlons) - band(_THICK - 0.46) - towers
    parts = [cast(wall, 0.4), region(gap, theme.BACKGROUND)]
    for course in range(_DROP, 0, -1):
        face = whole.buffer(0.2 * course, join_style="mitre") & gap
        shade = theme.mix(
            tone(palette.RAMPART, -0.7), theme.BACKGROUND, (course / (_DROP + 1)) ** 0.7
        )
        parts.append(region(face, shade))
    return "".join(
        [
            *parts,
            region(wall, tone(palette.RAMPART, -0.35)),
            region(shapely.union_all(joints) & wall, palette.RAMPART[2], 0.6),
            raised(band(0.34), palette.RAMPART, 0.06, 0.45),
            raised(teeth, palette.RAMPART, 0.07, 0.55),
            raised(towers, palette.RAMPART, 0.09, 0.4),
            raised(towers.buffer(-0.36, join_style="mitre"), palette.RAMPART, -0.08, -0.45),
            region(band(0.07), palette.SOOT),
        ]
    )


def seams(gaps: Sequence[Polygon], boards: BaseGeometry) -> str:
    """A gap is a missing board, so its sides run on as the joins between the others."""
    sides = (ends for gap in gaps for edge in edges(gap) for ends in (edge, edge[::-1]))
    onward = (LineString([end, between(start, end, 2)]) for start, end in sides)
    joins = shapely.union_all([join for join in onward if boards.contains(join.centroid)])
    groove = joins.buffer(0.06)
    lip = affinity.translate(groove, 0.08, 0.08)
    return region(lip, palette.DUST, 0.6) + region(groove, palette.SOOT, 0.85)
