"""What a path costs over the terrain, and how far an allowance goes."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from wartable.space.table.measures import (
    SLACK,
    Path,
    Point,
    between,
    first_part,
    in_range,
    length,
    rounded,
)
from wartable.space.table.terrain import Terrain

_BACK_OFF = 0.01


class Going(Struct, frozen=True, dict=True):
    """How a unit moves. Ground is judged under the centre of a base."""

    terrain: Terrain
    allowance: float
    rates: Mapping[str, float] = {}
    """Allowance spent for an inch of each kind: 3 if 2" swum is 6" walked. Unlisted kinds cost 1,
    and `math.inf` bars a kind."""
    worst_sets_rate: bool = False
    """The whole path is paid at the rate of the worst ground that it crosses."""
    may_climb: bool = True

    def __post_init__(self) -> None:
        if not self.allowance >= 0 or not all(rate > 0 for rate in self.rates.values()):
            raise ValueError("an allowance must be at least 0, and every rate above 0")

    @property
    def farthest(self) -> float:
        """The longest path that the allowance could pay for."""
        return self.allowance / self._lowest_rate

    def rate(self, kind: str) -> float:
        return self.rates.get(kind, 1.0)

    def cost(self, path: Sequence[Point]) -> float:
        if not self.rates:
            return length(path)
        lengths = self.terrain.lengths(path)
        if len(lengths) == 1:
            ((kind, inches),) = lengths.items()
            return inches * self.rates.get(kind, 1.0)
        if self.worst_sets_rate:
            worst = max(map(self.rate, lengths), default=1.0)
            return sum([inches * worst for inches in lengths.values()])
        return sum([inches * self.rate(kind) for kind, inches in lengths.items()])

    def worst_kind(self, path: Sequence[Point]) -> str:
        """The dearest ground crossed; of equals, the first."""
        return max(self.terrain.lengths(path) or [self.terrain.kind_at(path[0])], key=self.rate)

    def surely_too_far(self, path: Path) -> bool:
        """By its length alone, which is quick however long it is."""
        return length(path) * self._lowest_rate > self.allowance + 2 * SLACK

    def price(self, path: Path) -> float | None:
        """The cost, or None if the path is not allowed."""
        if self.rates and self.surely_too_far(path):
            return None
        if not in_range(cost := self.cost(path), self.allowance):
            return None
        return cost if self.may_climb or not self.terrain.climbs(path) else None

    def as_far_as_allowed(self, path: Path) -> tuple[Path, float]:
        """The path, cut at a rounded point if the allowance runs out on it, and its cost."""
        if (price := self.price(path)) is not None:
            return path, price
        path = self._until_spent(path)
        if not self.may_climb:
            path = self.terrain.before_climb(path) or path
        # Rounding may tip the end over a border, or over the limit on dear ground.
        back = 0.0
        while len(path) > 1:
            leg = math.dist(path[-2], path[-1])
            if back >= leg:
                path, back = path[:-1], 0.0
                continue
            cut = (*path[:-1], rounded(between(path[-1], path[-2], back / leg)))
            if (price := self.price(cut)) is not None:
                return (cut[:-1] if cut[-1] == cut[-2] else cut), price
            back = 2 * back or _BACK_OFF
        return path, 0.0

    @cached_property
    def _lowest_rate(self) -> float:
        return min((1.0, *self.rates.values()))

    def _until_spent(self, path: Path) -> Path:
        spent = walked = worst = 0.0
        for stretch in self.terrain.stretches(first_part(path, self.farthest + 1)):
            rate = self.rate(stretch.kind)
            if self.worst_sets_rate:
                rate = worst = max(worst, rate)
                spent = walked * rate if walked else 0.0
            left = max(0.0, self.allowance - spent) / rate if rate < math.inf else 0.0
            if left < stretch.length:
                end = between(stretch.start, stretch.end, left / stretch.length)
                return *path[: stretch.leg + 1], end
            spent += stretch.length * rate
            walked += stretch.length
        return path
