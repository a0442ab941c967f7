"""The corners at which a path may bend, and the visibility graph of those of the walls."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from wartable.space.table.bases import Base
from wartable.space.table.crowd import Crowd, Passage, Wall
from wartable.space.table.measures import TOLERANCE, Point, rings, rounded, step

_ON_LINE = 2 * TOLERANCE
"""A base in contact, at a rounded point, may be this far inside a side and still run along it."""
_HAIR = 1e-6
_BEVEL = math.tan(math.pi / 8)


class Corner(NamedTuple):
    """Of an obstacle grown by the clearance, with the outward normals of its two sides."""

    at: Point
    before: Point
    after: Point


def tangent(corners: Sequence[Corner], origin: Point) -> list[Point]:
    """The corners that a line from the origin would brush past, not run into."""
    x, y = origin
    found = []
    for at, before, after in corners:
        dx, dy = x - at[0], y - at[1]
        one, other = dx * before[0] + dy * before[1], dx * after[0] + dy * after[1]
        if (one > -_ON_LINE or other > -_ON_LINE) and (one < _ON_LINE or other < _ON_LINE):
            found.append(at)
    return found


@lru_cache(maxsize=4096)
def base_corners(base: Base, clearance: float) -> list[Corner]:
    """An octagon that keeps the clearance from the base."""
    if base.length is None:
        front, side, radius = 0.0, 0.0, base.width / 2 + clearance
    else:
        front, side, radius = base.length / 2, base.width / 2, clearance
    near, far = radius * _BEVEL, radius
    right = [(front + far, side + near), (front + near, side + far)]
    right += [(-ahead, aside) for ahead, aside in reversed(right)]
    octagon = right + [(-ahead, -aside) for ahead, aside in right]
    return _convex([step(base.at, base.facing, *offset) for offset in octagon])


class WallGraph:
    def __init__(self, crowd: Crowd, clearance: float, passage: Passage) -> None:
        def free(corner: Corner) -> bool:
            x, y = corner.at
            return crowd.on_table(corner.at) and crowd.clear(
                corner.at, (x + _HAIR, y), clearance, passage, walls_only=True
            )

        self.corners: dict[Wall, list[Corner]] = {}
        for wall, shape in crowd.walls.items():
            if wall.kind not in passage.over | passage.into:
                # A bevel this close to the corner wastes little room, and still clears it.
                grown = shape.buffer(clearance, join_style="mitre", mitre_limit=1.02)
                found = (corner for ring in rings(grown) for corner in _convex(ring[:-1]))
                self.corners[wall] = list(filter(free, found))
        self._every = {corner.at: corner for corners in self.corners.values() for corner in corners}
        self._links: dict[Point, list[Point]] = {}
        self._clearance = clearance

    def links(self, crowd: Crowd, at: Point, passage: Passage) -> list[Point]:
        """From a corner to the others. Found when first asked for, since most never are."""
        if at not in self._every:
            return []
        if at not in self._links:
            self._links[at] = [
                other
                for other in tangent(list(self._every.values()), at)
                if other != at
                and tangent([self._every[at]], other)
                and crowd.clear(
                    min(at, other), max(at, other), self._clearance, passage, walls_only=True
                )
            ]
        return self._links[at]


_GRAPHS: WeakKeyDictionary[Crowd, dict[tuple[float, frozenset[str]], WallGraph]]
_GRAPHS = WeakKeyDictionary()


def wall_graph(crowd: Crowd, clearance: float, passage: Passage) -> WallGraph:
    """Built once for each clearance and each choice of walls."""
    graphs, key = _GRAPHS.setdefault(crowd, {}), (clearance, passage.over | passage.into)
    if key not in graphs:
        graphs[key] = WallGraph(crowd, clearance, passage)
    return graphs[key]


def _convex(ring: Sequence[Point]) -> list[Corner]:
    normals = []
    for (x, y), (x2, y2) in zip(ring, [*ring[1:], ring[0]], strict=True):
        side = math.hypot(x2 - x, y2 - y) or 1.0
        normals.append(((y2 - y) / side, (x - x2) / side))
    return [
        Corner(rounded(at), before, after)
        for at, before, after in zip(ring, [normals[-1], *normals[:-1]], normals, strict=True)
        if before[0] * after[1] - before[1] * after[0] > 1e-9
    ]
