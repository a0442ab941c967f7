"""Between geometry's paths and the tracks that orders and events hold."""

from collections.abc import Iterable, Mapping

from wartable.core.events import Track
from wartable.space.table.bases import Base, FigureId
from wartable.space.table.checking import Move
from wartable.space.table.measures import Path, Point, bearing, length
from wartable.space.table.settling import Walk


def moves_of(tracks: Iterable[Track]) -> list[Move]:
    return [Move(track.model, track.path, track.facing) for track in tracks]


def track_along(figure: FigureId, path: Path, facing: float = 0.0) -> Track:
    """Ends facing the way it went; `facing` is for a figure that stays."""
    return Track(figure, path, round(bearing(*path[-2:])) % 360 if len(path) > 1 else facing)


def tracks_of(walks: Mapping[FigureId, Walk]) -> tuple[Track, ...]:
    return tuple(track_along(figure, walk.path) for figure, walk in walks.items())


def standing(figure: FigureId, base: Base) -> Track:
    return Track(figure, (base.at,), base.facing)


def longest(tracks: Iterable[Track]) -> float:
    return max([length(track.path) for track in tracks] or [0.0])


def middle(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points)  # noqa: B905 - all are pairs
    return sum(xs) / len(xs), sum(ys) / len(ys)
