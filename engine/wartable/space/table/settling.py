"""Ends each figure's walk where it wished, or at the nearest spot that is free and in coherency."""

import math
from collections.abc import Iterator, Mapping

from msgspec import Struct

from wartable.space.table.bases import Base, FigureId, overlap, within
from wartable.space.table.checking import Fault, Why, blocked
from wartable.space.table.crowd import Crowd, Obstacle, Passage
from wartable.space.table.following import Following
from wartable.space.table.going import Going
from wartable.space.table.measures import SLACK, Path, Point, bearing, between, rounded
from wartable.space.table.spots import ELBOW_ROOM, about, beside

_TRIES = 6
"""How many free spots a figure tries to walk to."""


class Walk(Struct, frozen=True):
    path: Path
    cost: float
    stopped_by: Obstacle | None = None
    short: float = 0.0
    """How much of its route the allowance did not pay for."""


class Settling:
    def __init__(
        self,
        crowd: Crowd,
        bases: Mapping[FigureId, Base],
        going: Going,
        coherency: float,
        passage: Passage,
        following: Following,
    ) -> None:
        """`bases` stand at their starts, with their new facings."""
        self._crowd, self._bases, self._going = crowd, bases, going
        self._coherency, self._passage, self._following = coherency, passage, following
        self._placed: dict[FigureId, Base] = {}

    def settle(
        self, wishes: Mapping[FigureId, Walk], first: FigureId
    ) -> dict[FigureId, Walk] | Fault:
        """The others gather on the first."""
        self._placed = {}
        walks: dict[FigureId, Walk] = {}
        figure, waiting = first, dict.fromkeys(wishes, math.inf)
        while True:
            walk = wishes[figure]
            if fault := self._fault(figure, walk.path[-1]):
                instead = next(self._instead(figure, walk.path), None)
                if instead is None:
                    stuck = walk.stopped_by
                    return fault if stuck is None else blocked(figure, stuck, Why.CROSSES_BASE)
                walk = instead
            walks[figure], end = walk, walk.path[-1]
            self._placed[figure] = self._bases[figure].moved(end)
            del waiting[figure]
            if not waiting:
                return walks
            # Nearest next, so that a chain is rebuilt link by link.
            for other, apart in waiting.items():
                waiting[other] = min(apart, math.dist(wishes[other].path[-1], end))
            figure = min(waiting, key=waiting.__getitem__)

    def _instead(self, figure: FigureId, wished: Path) -> Iterator[Walk]:
        for ways in (self._sidesteps, self._early_stops):
            for path in ways(figure, wished):
                if (cost := self._going.price(path)) is not None:
                    yield Walk(path, cost)

    def _sidesteps(self, figure: FigureId, wished: Path) -> Iterator[Path]:
        base, tries = self._bases[figure], _TRIES
        reach = self._going.farthest + SLACK
        for spot, mate in self._spots(base, wished[-1]):
            if math.dist(base.at, spot) > reach or self._fault(figure, spot):
                continue
            if self._following.walled_off(mate, spot):
                continue
            if path := self._following.branch(base, wished, spot):
                yield path
            if not (tries := tries - 1):
                return

    def _early_stops(self, figure: FigureId, wished: Path) -> Iterator[Path]:
        """Back along the path, half a base at a time; the first figure only a little way."""
        base = self._bases[figure]
        for leg in range(len(wished) - 1, 0, -1):
            start = wished[leg - 1]
            steps = math.ceil(math.dist(start, wished[leg]) / base.inner_radius)
            for taken in range(steps - 1, -1, -1):
                end = rounded(between(start, wished[leg], taken / steps))
                if not self._placed and math.dist(end, wished[-1]) > 4 * base.outer_radius:
                    return
                if not self._fault(figure, end) and self._following.clear(base, start, end):
                    yield (*wished[:leg], end) if taken else wished[:leg]

    def _spots(self, base: Base, wish: Point) -> Iterator[tuple[Point, Point]]:
        """The nearer first, each with the point that it was chosen to be near."""
        mates = sorted(self._placed.values(), key=lambda mate: math.dist(mate.at, wish))
        home = bearing(wish, base.at)
        if not mates:
            nudges = (base.outer_radius * share for share in (0.25, 0.5, 1, 2))
            yield from ((spot, wish) for spot in about(wish, nudges, home))
        elif not within(base.moved(wish), mates[0], self._coherency):
            # Not at the very limit, or a unit would stretch a little with every move.
            yield next(beside(mates[0], base, wish, self._coherency / 2)), mates[0].at
        room = min(ELBOW_ROOM, self._coherency)
        # Aimed a little homewards, where the allowance is likelier to reach.
        aim = between(wish, base.at, 0.1)
        for mate in mates:
            yield from ((spot, mate.at) for spot in beside(mate, base, aim, room))

    def _fault(self, figure: FigureId, end: Point) -> Fault | None:
        base = self._bases[figure]
        base = Base(end, base.width, base.length, base.facing)
        linked = not self._placed
        # The latest placed are the likeliest to be near.
        for other, mate in reversed(self._placed.items()):
            if overlap(base, mate):
                return blocked(figure, other)
            linked = linked or within(base, mate, self._coherency)
        if under := self._crowd.overlaps(base, self._passage):
            return blocked(figure, under[0])
        return None if linked else Fault(figure, Why.INCOHERENT)
