"""Ways for the figures of one dragged unit, which borrow each other's to save searching."""

import math
from collections.abc import Sequence
from itertools import groupby

from wartable.space.table.bases import Base
from wartable.space.table.crowd import Crowd, Passage
from wartable.space.table.measures import SLACK, Path, Point, bearing, length, rounded, step
from wartable.space.table.paths import Route, find_path
from wartable.space.table.spots import ELBOW_ROOM

_GLANCE = 8
"""The effort of a follower's first search."""
_VAIN_GLANCES = 2
"""After this many have failed, the ground is too crowded for them to be worth their time."""
_LAST_RESORT = 40
"""The effort of a second search, for a figure that would be left far behind."""
_LAST_RESORTS = 2
_DETOUR = 1.2
"""A borrowed way no longer than this, against the straight line, is taken without a search."""


class Following:
    def __init__(
        self, crowd: Crowd, passage: Passage, spine: Path, waypoints: Sequence[Point]
    ) -> None:
        """`spine` is the path of the unit's guide, and passes through the waypoints."""
        self._crowd, self._passage = crowd, passage
        self._spine, self._waypoints = spine, waypoints
        self._latest = spine
        self._vain_glances, self._last_resorts = 0, _LAST_RESORTS

    def route(self, base: Base, place: Point) -> Route:
        """To a figure's place in the formation, or as near as it can get."""
        place = self._on_guides_side(base, place)
        if not self._waypoints and self.clear(base, base.at, place):
            return Route(_joined(base.at, place))
        borrowed = self._borrowed(base, place, self._latest)
        longest = 0 if self._waypoints else _DETOUR * math.dist(base.at, place)
        if borrowed and length(borrowed) <= longest:
            return Route(borrowed)
        route = None
        if self._vain_glances < _VAIN_GLANCES:
            route = self._searched(base, place, _GLANCE)
            if route.stopped_by is None:
                return route
            self._vain_glances += 1
        if not borrowed and self._latest is not self._spine:
            borrowed = self._borrowed(base, place, self._spine)
        # With no way to its own place, it can still make for the guide's.
        if borrowed := borrowed or self._borrowed(base, self._spine[-1], self._spine):
            return Route(borrowed)
        if not self._last_resorts:
            return route or self._searched(base, place, _GLANCE)
        self._last_resorts -= 1
        return self._searched(base, place, _LAST_RESORT)

    def branch(self, base: Base, path: Path, spot: Point) -> Path | None:
        """To a spot, leaving a path as early as the waypoints allow."""
        for kept in range(max(1, len(path) - 1) if self._waypoints else 1, len(path) + 1):
            if self.clear(base, path[kept - 1], spot):
                return _joined(*path[:kept], spot)
        return None

    def clear(self, base: Base, start: Point, end: Point) -> bool:
        return self._crowd.clear(start, end, base.inner_radius, self._passage)

    def walled_off(self, one: Point, other: Point) -> bool:
        return not self._crowd.clear(one, other, 2 * SLACK, self._passage, walls_only=True)

    def _on_guides_side(self, base: Base, place: Point) -> Point:
        """A place in or behind a wall is drawn in, unless the figure began on that side."""
        first, last = self._spine[0], self._spine[-1]
        wall = self._crowd.sweep(last, place, base.inner_radius, self._passage, walls_only=True)
        if not wall or (self.walled_off(first, base.at) and self.clear(base, base.at, place)):
            return place
        inside = max(0.0, math.dist(last, wall.at) - ELBOW_ROOM)
        return rounded(step(last, bearing(last, place), inside))

    def _searched(self, base: Base, end: Point, effort: int) -> Route:
        (x, y), stops = self._spine[0], []
        for waypoint in self._waypoints:
            abreast = rounded((waypoint[0] + base.at[0] - x, waypoint[1] + base.at[1] - y))
            stops.append(abreast if self.clear(base, waypoint, abreast) else waypoint)
        route = find_path(self._crowd, base, [*stops, end], self._passage, effort=effort)
        # To reach what stands on the end is as good as to reach the end.
        if math.dist(route.path[-1], end) >= 3 * base.outer_radius:
            return route
        if not self._waypoints:
            self._latest = route.path
        return Route(route.path)

    def _borrowed(self, base: Base, end: Point, way: Path) -> Path | None:
        """Another figure's way, joined as late and left as early as the waypoints allow."""
        forks = [way.index(point) for point in self._waypoints]
        joins = range(min(forks, default=max(0, len(way) - 2)), -1, -1)
        join = next((n for n in joins if self.clear(base, base.at, way[n])), None)
        if join is None:
            return None
        for leave in range(max([join, *forks]), len(way)):
            if self.clear(base, way[leave], end):
                shared = way[join : leave + 1]
                # The other's base may be the narrower.
                if self._crowd.first_hit(base, shared, self._passage):
                    return None
                return _joined(base.at, *shared, end)
        return None


def _joined(*points: Point) -> Path:
    return tuple(point for point, _ in groupby(points))
