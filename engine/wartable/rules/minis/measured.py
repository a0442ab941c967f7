"""What a game on a measured table keeps beside its position: who stands where, near whom."""

import math
from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import wraps
from itertools import repeat
from operator import attrgetter, itemgetter, sub
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from msgspec import Struct

from wartable.core.events import Event, Fact, Kind, Track
from wartable.core.setup import Setup
from wartable.core.state import PositionT, State
from wartable.core.tabletop import Point
from wartable.rules.minis.tracks import middle, standing
from wartable.space.table.bases import Base
from wartable.space.table.crowd import Crowd, Passage, Wall

_NEARLY = 0.05
_SECOND, _ID, _SEAT = itemgetter(1), attrgetter("id"), attrgetter("seat")
_UNKNOWN: Any = object()


class Span(Struct, frozen=True):
    """A circle that holds all of a unit."""

    centre: Point
    radius: float


class Numbered(Protocol):
    id: int


class Commanded(Numbered, Protocol):
    @property
    def seat(self) -> int: ...


class SharedCrowd:
    """A crowd is costly to build, so all games on one table take turns with it."""

    def __init__(self, crowd: Crowd) -> None:
        self.crowd = crowd
        self.follows: object = None
        """The bases of the game that last used it."""


class Measured(State[PositionT]):
    def __init__(
        self, setup: Setup, position: PositionT, shared: SharedCrowd, bases: dict[int, Base]
    ) -> None:
        super().__init__(setup, position)
        self.bases = bases
        """Of all models that stand on the table. Change it through `relocate`."""
        self.known: dict[Hashable, Any] = {}
        """Answers that hold until something moves; see `until_moved`."""
        self._shared = shared
        self._spans: dict[int, Span | None] = {}
        self._centres: dict[int, Point] = {}
        self._radii: dict[int, float] = {}
        """Of the units on the table, in the same order as their centres."""
        self._stale = set(self.unit_numbers())
        """The units whose circles are out of date."""
        self._moved: list[int] = []
        """The models whose bases the crowd has yet to follow."""

    @abstractmethod
    def unit_numbers(self) -> Iterable[int]:
        """Of the units that may be in play."""

    @abstractmethod
    def unit_bases(self, number: int) -> list[Base]:
        """Where a unit's models are measured from."""

    @abstractmethod
    def whereabouts(self, model: int, /) -> Base:
        """A passenger is measured from what carries him."""

    @property
    def crowd(self) -> Crowd:
        """Do not keep it while another game is asked."""
        shared, crowd = self._shared, self._shared.crowd
        if shared.follows is not self.bases:
            crowd.sync(self.bases)
            shared.follows = self.bases
        while self._moved:
            if base := self.bases.get(model := self._moved.pop()):
                crowd.put(model, base)
            elif model in crowd.bases:
                crowd.remove(model)
        return crowd

    def relocate(self, model: int, base: Base | None, *units: int) -> None:
        """`units` are those whose places change with the model's."""
        if base is None:
            self.bases.pop(model, None)
        else:
            self.bases[model] = base
        for unit in units:
            self._spans.pop(unit, None)
        self._stale.update(units)
        self._moved.append(model)
        self.known.clear()

    def span(self, unit: Numbered) -> Span | None:
        """None for a unit that is not on the table."""
        return self._spans.get(unit.id) or self._span(unit.id)

    def centre(self, unit: Numbered) -> Point:
        span = self.span(unit)
        assert span is not None
        return span.centre

    def numbers_near(self, unit: Numbered, reach: float) -> list[int]:
        """Other units of which some model may be within reach, the nearest first."""
        if (span := self.span(unit)) is None:
            return []
        if (gaps := self.known.get(unit.id)) is None:
            gaps = self.known[unit.id] = list(self._gaps(span.centre))
        return self._nearest_first(gaps, span.radius + reach + _NEARLY, unit.id)

    def numbers_around(self, point: Point, reach: float) -> list[int]:
        return self._nearest_first(self._gaps(point), reach + _NEARLY)

    def _nearest_first(self, gaps: Iterable[float], limit: float, but: int = -1) -> list[int]:
        pairs = zip(gaps, self._radii)  # noqa: B905 - a keyword triples the cost of the call
        close = [(gap, number) for gap, number in pairs if gap <= limit and number != but]
        close.sort()
        return list(map(_SECOND, close))

    def stands(self, models: Iterable[int]) -> Iterator[Track]:
        return (standing(model, self.whereabouts(model)) for model in models)

    def event(
        self,
        kind: Kind,
        cause: str,
        clause: str,
        *units: Commanded,
        tracks: Iterable[Track] = (),
        seat: int | None = None,
        **facts: Fact,
    ) -> Event:
        """An event about `units`. Its seat is the first one's, unless given."""
        if units and seat is None:
            seat = units[0].seat
        ids, owners = tuple(map(_ID, units)), tuple(map(_SEAT, units))
        return Event(
            kind, cause, clause, seat, ids, owners, tracks=tuple(tracks), facts=facts or None
        )

    def _span(self, number: int) -> Span | None:
        if number not in self._spans:
            self._spans[number] = None
            if len(bases := self.unit_bases(number)) == 1:
                self._spans[number] = Span(bases[0].at, bases[0].outer_radius)
            elif bases:
                centre = middle([base.at for base in bases])
                radius = max([math.dist(base.at, centre) + base.outer_radius for base in bases])
                self._spans[number] = Span(centre, radius)
        return self._spans[number]

    def _gaps(self, point: Point) -> Iterator[float]:
        """From a point to each unit's circle, in the order of `_radii`."""
        centres, radii = self._centres, self._radii
        while self._stale:
            if span := self._span(number := self._stale.pop()):
                centres[number], radii[number] = span.centre, span.radius
            elif number in centres:
                del centres[number], radii[number]
        distances = map(math.dist, centres.values(), repeat(point))
        return map(sub, distances, radii.values())


GameT = TypeVar("GameT", bound=Measured[Any])
UnitT = TypeVar("UnitT", bound=Numbered)
P = ParamSpec("P")
T = TypeVar("T")


def until_moved(
    ask: Callable[Concatenate[GameT, UnitT, P], T],
) -> Callable[Concatenate[GameT, UnitT, P], T]:
    """Remember an answer about a unit that depends only on where things stand."""

    @wraps(ask)
    def remembered(game: GameT, unit: UnitT, /, *args: P.args, **named: P.kwargs) -> T:
        key = (ask, unit.id, args, *named.items()) if named else (ask, unit.id, args)
        answer: T = game.known.get(key, _UNKNOWN)
        if answer is _UNKNOWN:
            answer = game.known[key] = ask(game, unit, *args, **named)
        return answer

    return remembered


def overlapping(
    game: Measured[Any], name_of: Callable[[int], str], open_walls: frozenset[str] = frozenset()
) -> Iterator[str]:
    """A sentence for each base that stands on something. `name_of` names a model's unit."""
    for model, base in game.bases.items():
        for other in game.crowd.overlaps(base, Passage(into=open_walls, lifted=frozenset([model]))):
            under = other.name if isinstance(other, Wall) else name_of(other)
            yield f"{name_of(model)} overlaps {under}"
