"""Short paths round walls and bases."""

import math
from collections.abc import Sequence
from heapq import heappop, heappush

from msgspec import Struct

from wartable.space.table.bases import Base
from wartable.space.table.corners import base_corners, tangent, wall_graph
from wartable.space.table.crowd import NO_PASSAGE, Crowd, Hit, Obstacle, Passage, Wall
from wartable.space.table.measures import TOLERANCE, Path, Point, between, length, rounded

EFFORT = 2000
"""How many lines one search may try. A count, unlike a clock, gives the same answer every time."""
_GREED = 1.15
"""Favours lines that near the goal: far fewer are tried, for a path at most this much longer."""


class Route(Struct, frozen=True):
    path: Path
    stopped_by: Obstacle | None = None
    """What keeps the path from its goal. It then ends as near as the search came."""


def find_path(
    crowd: Crowd,
    base: Base,
    stops: Sequence[Point],
    passage: Passage = NO_PASSAGE,
    *,
    horizon: float = math.inf,
    effort: int = EFFORT,
) -> Route:
    """From the base through each waypoint to the last stop. Lift the base itself in `passage`.

    Bases more than `horizon` along the path are ignored, for a move that cannot get that far.
    """
    path: Path = (base.at,)
    for stop in map(rounded, stops):
        if stop == path[-1]:
            continue
        left = horizon - length(path) if len(path) > 1 else horizon
        search = _Search(crowd, base.inner_radius, passage, stop, left)
        leg = search.run(path[-1], effort)
        path += leg.path[1:]
        if leg.stopped_by is not None:
            return Route(path, leg.stopped_by)
    return Route(path)


class _Search:
    """A* over the walls' graph. A base's corners join it only once a line has run into it."""

    def __init__(
        self, crowd: Crowd, radius: float, passage: Passage, goal: Point, horizon: float
    ) -> None:
        self.crowd, self.radius, self.passage = crowd, radius, passage
        self.goal, self.horizon = goal, horizon
        self.reached: dict[Point, tuple[float, Path]] = {}
        self.lines: list[tuple[float, Point, Point]] = []
        self.queued: set[tuple[Point, Point]] = set()

    def run(self, start: Point, effort: int) -> Route:
        goal, reached, lines = self.goal, self.reached, self.lines
        reached[start] = 0.0, (start,)
        if not (hit := self._hit(start, goal)):
            return Route((start, goal))
        on_goal = self.crowd.overlaps(Base(goal, 2 * self.radius), self.passage)
        origin, aim, nearest = start, goal, (start, hit)
        while True:
            if hit is None:
                walked, path = reached[origin]
                if aim == goal:
                    return Route((*path, goal))
                reached[aim] = walked + math.dist(origin, aim), (*path, aim)
                self._queue(aim, [goal])
            else:
                if aim == goal:
                    if math.dist(hit.at, goal) < math.dist(nearest[1].at, goal):
                        nearest = origin, hit
                    if hit.obstacle in on_goal:
                        return self._up_to(origin, hit)
                self._queue(origin, self._ways_round(hit.obstacle, origin))
            while lines and lines[0][2] in reached:
                heappop(lines)
            if not lines or (effort := effort - 1) < 0:
                return self._up_to(*nearest)
            _, origin, aim = heappop(lines)
            hit = self._hit(origin, aim)

    def _hit(self, origin: Point, aim: Point) -> Hit | None:
        left, span = self.horizon - self.reached[origin][0], math.dist(origin, aim)
        if left >= span:
            return self.crowd.sweep(origin, aim, self.radius, self.passage)
        if left > 0:
            last = between(origin, aim, left / span)
            if hit := self.crowd.sweep(origin, last, self.radius, self.passage):
                return hit
        return self.crowd.sweep(origin, aim, self.radius, self.passage, walls_only=True)

    def _ways_round(self, obstacle: Obstacle, origin: Point) -> list[Point]:
        if isinstance(obstacle, Wall):
            graph = wall_graph(self.crowd, self.radius, self.passage)
            corners, linked = graph.corners[obstacle], graph.links(self.crowd, origin, self.passage)
        else:
            corners, linked = base_corners(self.crowd.bases[obstacle], self.radius), []
        # A base in contact can stand inside the corners, and then brushes none of them.
        return linked + (tangent(corners, origin) or [corner.at for corner in corners])

    def _queue(self, origin: Point, aims: list[Point]) -> None:
        walked = self.reached[origin][0]
        for aim in aims:
            if aim not in self.reached and (origin, aim) not in self.queued:
                self.queued.add((origin, aim))
                estimate = walked + math.dist(origin, aim) + _GREED * math.dist(aim, self.goal)
                heappush(self.lines, (estimate, origin, aim))

    def _up_to(self, origin: Point, hit: Hit) -> Route:
        """Ends in contact, drawn back until the rounded point is clear."""
        path, span, back = self.reached[origin][1], math.dist(origin, hit.at), TOLERANCE
        while back < span:
            end = rounded(between(hit.at, origin, back / span))
            if end != origin and not self._hit(origin, end):
                return Route((*path, end), hit.obstacle)
            back *= 2
        return Route(path, hit.obstacle)
