"""Gives each figure of a dragged unit a path to its place, or to the nearest that will do."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from wartable.space.table.bases import Base, FigureId, overlap, within
from wartable.space.table.checking import Fault, Why, blocked
from wartable.space.table.crowd import Crowd, Passage
from wartable.space.table.going import Going
from wartable.space.table.measures import (
    SLACK,
    Path,
    Point,
    bearing,
    between,
    length,
    rounded,
    step,
)
from wartable.space.table.paths import find_path
from wartable.space.table.spots import ELBOW_ROOM, about, beside

_GLANCE = 10
"""The effort of a follower's first search. It can usually borrow another's way instead."""
_HARD_EFFORT, _HARD_SEARCHES = 60, 2
"""What a whole unit has in reserve for figures that find no way otherwise."""
_TRIES = 4
"""How many free spots a figure tries to walk to."""
_DETOUR = 1.1
"""A borrowed way no longer than this, against the straight line, is taken without a search."""


class Walk(Struct, frozen=True):
    path: Path
    cost: float
    short: float = 0.0
    """How much of the way the allowance did not pay for."""


class Settling:
    def __init__(
        self,
        crowd: Crowd,
        bases: Mapping[FigureId, Base],
        going: Going,
        coherency: float,
        passage: Passage,
        guide: FigureId,
        spine: Path,
        waypoints: Sequence[Point],
    ) -> None:
        """`bases` stand at their starts with their new facings. `spine` is the guide's path."""
        self.crowd, self.bases, self.going, self.passage = crowd, bases, going, passage
        self.coherency, self.guide, self.spine, self.waypoints = coherency, guide, spine, waypoints
        self.placed: dict[FigureId, Base] = {}
        self.held_back = False
        self.ways = [spine]
        """The paths found so far, for others to borrow."""
        self.hard_searches = _HARD_SEARCHES

    def settle(
        self, places: Mapping[FigureId, Point], guides_walk: Walk
    ) -> dict[FigureId, Walk] | Fault:
        wishes = {
            figure: guides_walk if figure == self.guide else self._walk_to_place(figure, place)
            for figure, place in places.items()
        }
        ends = {f: walk.path[-1] if walk else places[f] for f, walk in wishes.items()}
        shortfalls = {figure: walk.short for figure, walk in wishes.items() if walk and walk.short}
        self.held_back = any(short > ELBOW_ROOM for short in shortfalls.values())
        # The slowest goes first: the others can hang back for it, but it cannot catch them up.
        figure = max(shortfalls, key=shortfalls.__getitem__, default=self.guide)
        walks: dict[FigureId, Walk] = {}
        waiting = dict.fromkeys(ends, math.inf)
        while True:
            walk = wishes[figure]
            if walk is None or self._fault(figure, ends[figure]):
                found = self._walk_near(figure, ends[figure], walk)
                if isinstance(found, Fault):
                    return found
                walk = found
            walks[figure], end = walk, walk.path[-1]
            self.placed[figure] = self.bases[figure].moved(end)
            del waiting[figure]
            if not waiting:
                return walks
            # Nearest next, so that a chain is rebuilt link by link.
            for other, apart in waiting.items():
                waiting[other] = min(apart, math.dist(ends[other], end))
            figure = min(waiting, key=waiting.__getitem__)

    def _walk_to_place(self, figure: FigureId, place: Point) -> Walk | None:
        base = self.bases[figure]
        first, last, radius = self.spine[0], self.spine[-1], base.inner_radius
        # A place in a wall, or behind one, is drawn in to the guide's side of it,
        # unless the figure began on the other side.
        wall = self.crowd.sweep(last, place, radius, self.passage, walls_only=True)
        if wall and not (self._walled_off(first, base.at) and self._open(base, place)):
            inside = max(0.0, math.dist(last, wall.at) - ELBOW_ROOM)
            place = rounded(step(last, bearing(last, place), inside))
        if not self.waypoints and self._open(base, place):
            return self._paid(figure, (base.at, place) if place != base.at else (place,))
        path = self._way_to(base, place, _GLANCE)
        if path is None and self.hard_searches:
            self.hard_searches -= 1
            path = self._way_to(base, place, _HARD_EFFORT)
        return self._paid(figure, path) if path else None

    def _way_to(self, base: Base, end: Point, effort: int) -> Path | None:
        """To the end, or to touch what stands on it."""
        borrowed = self._borrowed(base, end, self.ways[-1])
        if borrowed and length(borrowed) <= _DETOUR * math.dist(base.at, end):
            return borrowed
        (x, y), stops = self.spine[0], []
        for waypoint in self.waypoints:
            abreast = rounded((waypoint[0] + base.at[0] - x, waypoint[1] + base.at[1] - y))
            stops.append(waypoint if self._sweep(base, waypoint, abreast) else abreast)
        route = find_path(self.crowd, base, [*stops, end], self.passage, effort=effort)
        if route.stopped_by is None or math.dist(route.path[-1], end) < 2 * base.outer_radius:
            if not self.waypoints:
                self.ways.append(route.path)
            return route.path
        others = (self._borrowed(base, end, way) for way in self.ways[:-1])
        return borrowed or next(filter(None, others), None)

    def _borrowed(self, base: Base, end: Point, way: Path) -> Path | None:
        """Another figure's way, joined as late and left as early as the waypoints allow."""
        forks = [way.index(point) for point in self.waypoints]
        joins = range(min(forks, default=max(0, len(way) - 2)), -1, -1)
        join = next((n for n in joins if not self._sweep(base, base.at, way[n])), None)
        if join is None:
            return None
        for leave in range(max([join, *forks]), len(way)):
            if not self._sweep(base, way[leave], end):
                shared = way[join : leave + 1]
                # The other's base may be the narrower.
                if self.crowd.first_hit(base, shared, self.passage):
                    return None
                return tuple(point for point, _ in groupby((base.at, *shared, end)))
        return None

    def _paid(self, figure: FigureId, path: Path) -> Walk | None:
        paid, cost = self.going.as_far_as_allowed(path)
        if paid == path:
            return Walk(path, cost)
        if self.crowd.first_hit(self.bases[figure], paid[-2:], self.passage):
            # Rounding the cut has swung the last leg into something that it grazed.
            paid, cost = self.going.as_far_as_allowed(paid[:-1])
        return Walk(paid, cost, length(path) - length(paid))

    def _walk_near(self, figure: FigureId, wish: Point, wished: Walk | None) -> Walk | Fault:
        base, tries = self.bases[figure], _TRIES
        reach = self.going.farthest + SLACK
        for spot in self._spots(base, wish):
            if math.dist(base.at, spot) > reach or self._fault(figure, spot):
                continue
            if self._walled_off(wish, spot):
                continue
            walk = self._sidestep(figure, spot, wished.path if wished else None)
            if walk and (walk.path[-1] == spot or not self._fault(figure, walk.path[-1])):
                return walk
            if not (tries := tries - 1):
                break
        for walk in self._stopping_early(figure, wished.path if wished else (base.at,)):
            if not self._fault(figure, walk.path[-1]):
                return walk
        hit = None if wished else self.crowd.first_hit(base, (base.at, wish), self.passage)
        if hit:
            return blocked(figure, hit.obstacle, Why.CROSSES_BASE)
        return self._fault(figure, wish) or Fault(figure, Why.INCOHERENT)

    def _sidestep(self, figure: FigureId, spot: Point, path: Path | None) -> Walk | None:
        """To a spot near the end of a path, branching from it as early as can be."""
        base = self.bases[figure]
        if path is None:
            found = self._way_to(base, spot, _GLANCE)
            return self._paid(figure, found) if found else None
        for kept in range(max(1, len(path) - 1) if self.waypoints else 1, len(path) + 1):
            if not self._sweep(base, path[kept - 1], spot):
                return self._paid(figure, (*path[:kept], spot))
        return None

    def _stopping_early(self, figure: FigureId, path: Path) -> Iterator[Walk]:
        """Back along a path, half a base at a time; the first figure only a little way."""
        base = self.bases[figure]
        for leg in range(len(path) - 1, 0, -1):
            steps = math.ceil(math.dist(path[leg - 1], path[leg]) / base.inner_radius)
            for taken in range(steps - 1, -1, -1):
                end = rounded(between(path[leg - 1], path[leg], taken / steps))
                if not self.placed and math.dist(end, path[-1]) > 4 * base.outer_radius:
                    return
                if not self._fault(figure, end) and not self._sweep(base, path[leg - 1], end):
                    shorter = (*path[:leg], end) if taken else path[:leg]
                    if walk := self._paid(figure, shorter):
                        yield walk

    def _spots(self, base: Base, wish: Point) -> Iterator[Point]:
        """The nearer spots first, made only as they are needed."""
        mates = sorted(self.placed.values(), key=lambda mate: math.dist(mate.at, wish))
        home = bearing(wish, base.at)
        if not mates:
            yield from about(wish, (base.outer_radius * n for n in (0.25, 0.5, 1, 2)), home)
            return
        if not within(base.moved(wish), mates[0], self.coherency):
            yield from beside(mates[0], base, wish, max(0.0, self.coherency - ELBOW_ROOM))[:3]
        else:
            yield from about(wish, [base.inner_radius], home)
        room = min(ELBOW_ROOM, self.coherency)
        for mate in mates:
            # Aimed a little homewards, where the allowance is likelier to reach.
            yield from beside(mate, base, between(wish, base.at, 0.1), room)

    def _fault(self, figure: FigureId, end: Point) -> Fault | None:
        base = self.bases[figure]
        base = Base(end, base.width, base.length, base.facing)
        linked = not self.placed
        for other, mate in self.placed.items():
            if overlap(base, mate):
                return blocked(figure, other)
            linked = linked or within(base, mate, self.coherency)
        if under := self.crowd.overlaps(base, self.passage):
            return blocked(figure, under[0])
        return None if linked else Fault(figure, Why.INCOHERENT)

    def _open(self, base: Base, end: Point) -> bool:
        return not self._sweep(base, base.at, end)

    def _walled_off(self, one: Point, other: Point) -> bool:
        return self.crowd.sweep(one, other, 2 * SLACK, self.passage, walls_only=True) is not None

    def _sweep(self, base: Base, start: Point, end: Point) -> bool:
        return self.crowd.sweep(start, end, base.inner_radius, self.passage) is not None
