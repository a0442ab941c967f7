"""What is drawn over a turn's picture: arrows for moves, crosses for losses, players' drawings."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from shapely import LineString

from wartable.core.events import Event, Kind, Place
from wartable.core.journal import Note
from wartable.core.scene import AreaBoard, Board, HexBoard, TableBoard
from wartable.core.tabletop import Point
from wartable.lab.report.chronicle import Chapter, Chronicle
from wartable.lab.survey import point_of

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_SHORTEST = 1.5
"""Inches. A lesser move gets no arrow."""
_SAMPLES = 0, 0.25, 0.5, 0.75, 1


class Move(NamedTuple):
    seat: int | None
    points: list[Point]
    units: int = 1


class Arrow(NamedTuple):
    seat: int | None
    shaft: str
    head: str
    """With `shaft`, an SVG path."""
    width: float


class Cross(NamedTuple):
    side: int
    at: Point
    size: float


class Markings(NamedTuple):
    arrows: list[Arrow]
    crosses: list[Cross]
    drawn: list[Arrow]
    rings: list[tuple[Point, float]]
    words: list[Note]
    """With `drawn` and `rings`, the players' own."""
    pen: float
    """The width of a plain arrow."""

    def __bool__(self) -> bool:
        return any(self[:-1])


def markings(chronicle: Chronicle, chapter: Chapter, box: Box) -> Markings:
    """Those that show in a `box` of the board."""
    board = chapter.scene.board
    pen, short = _pen(board, box)

    def shows(*points: Point) -> bool:
        return any(0 <= x - box[0] <= box[2] and 0 <= y - box[1] <= box[3] for x, y in points)

    moves = [move for move in moves_of(chronicle, chapter) if shows(*move.points)]
    notes = [n for n in chapter.happenings if isinstance(n, Note) and shows(*n.points)]
    drawn = (Move(None, list(note.points)) for note in notes if note.look == "arrow")
    fallen = Counter(
        (toll.side, point_of(board, spot))
        for toll in chronicle.tolls(*chapter.events)
        for spot in toll.loss.spots
    )
    return Markings(
        [arrow for move in moves if (arrow := _arrow(move, pen, short))],
        [
            Cross(side, _beside(board, at, side, pen), pen * min(2.6, 1.1 + 0.25 * number**0.5))
            for (side, at), number in fallen.items()
            if shows(at)
        ],
        [arrow for move in drawn if (arrow := _arrow(move, pen, 0))],
        [(note.points[0], math.dist(*note.points)) for note in notes if note.look == "circle"],
        [note for note in notes if note.look == "words"],
        pen,
    )


def moves_of(chronicle: Chronicle, chapter: Chapter) -> Iterator[Move]:
    board = chapter.scene.board
    events = [event for event in chapter.events if event.kind is Kind.MOVED]
    if isinstance(board, AreaBoard):
        yield from _marches(board, events)
        return
    by_piece: dict[tuple[int, ...], Move] = {}
    for event in events:
        points = [point_of(board, at) for at in event.places if at >= 0] or _mean_way(event)
        if len(points) < 2:
            continue
        move = by_piece.get(event.pieces[:1])
        # A piece's moves make one arrow, unless it was carried or placed in between.
        if move and math.dist(move.points[-1], points[0]) <= _SHORTEST * bool(event.tracks):
            move.points.extend(points[1:])
        else:
            yield from [move] if move else []
            by_piece[event.pieces[:1]] = Move(chronicle.seat_of(event), points)
    yield from by_piece.values()


def _marches(board: AreaBoard, events: Sequence[Event]) -> Iterator[Move]:
    """A power's units on one road make one arrow, less those that came back along it."""
    units = Counter[tuple[int | None, tuple[Place, ...]]]()
    for event in events:
        units[event.seat, event.places] += sum(event.counts)
    for (seat, places), number in units.most_common():
        if (net := number - units[seat, places[::-1]]) > 0:
            yield Move(seat, [point_of(board, place) for place in places], net)


def _mean_way(event: Event) -> list[Point]:
    ways = [LineString(track.path) for track in event.tracks if len(set(track.path)) > 1]
    if not ways:
        return []
    stages = ([way.interpolate(share, normalized=True) for way in ways] for share in _SAMPLES)
    return [(fmean(p.x for p in stage), fmean(p.y for p in stage)) for stage in stages]


def _pen(board: Board, box: Box) -> tuple[float, float]:
    """A plain arrow's width, and how far short of its goal it stops so as not to hide the piece."""
    match board:
        case HexBoard():
            return 0.085, 0.3
        case AreaBoard():
            return box[2] / 420, box[2] / 130
        case TableBoard():
            return max(box[2:]) / 150, 0.6


def _beside(board: Board, at: Point, side: int, pen: float) -> Point:
    """In a space the sides' crosses stand apart, and below its counters."""
    if isinstance(board, TableBoard):
        return at
    return at[0] + (3 if side % 2 else -3) * pen, at[1] + pen * (
        4.2 + 2 * isinstance(board, AreaBoard)
    )


def _arrow(move: Move, pen: float, short: float) -> Arrow | None:
    width = pen * min(2.6, move.units**0.33)
    if len(set(move.points)) < 2:
        return None
    way = LineString(move.points).simplify(pen)
    length, head = way.length - short, 2.2 * width + pen
    if length < head:
        return None
    tip, neck = (way.interpolate(at).coords[0] for at in (length, length - head))
    reached, points = 0.0, [way.coords[0]]
    for start, end in pairwise(way.coords):
        reached += math.dist(start, end)
        points += [end] * (reached < length - head)
    points.append(neck)
    # Each corner is rounded, from the middle of one leg to the middle of the next.
    shaft = f"M{_at(points[0])}"
    for corner, after in pairwise(points[1:]):
        shaft += f"Q{_at(corner)} {_at([fmean(pair) for pair in zip(corner, after, strict=True)])}"
    across, down = (0.55 * (b - a) for a, b in zip(neck, tip, strict=True))
    wings = (neck[0] - down, neck[1] + across), (neck[0] + down, neck[1] - across)
    point = f"M{_at(wings[0])}L{_at(tip)}L{_at(wings[1])}Z"
    return Arrow(move.seat, f"{shaft}L{_at(neck)}", point, round(width, 3))


def _at(point: Sequence[float]) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"
