"""Things on a board by name, and drawings that point at them, whatever the seed and options."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from wartable.content.briefings import Drawing
from wartable.content.names import identifier
from wartable.core.journal import Note
from wartable.core.scene import AreaBoard, Board, HexBoard, Piece, Scene, TableBoard
from wartable.core.shapes import Label
from wartable.core.tabletop import Point
from wartable.lab.survey import point_of
from wartable.space.hexgrid import hex_grid

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Spot(NamedTuple):
    at: Point
    radius: float


def stride(board: Board) -> float:
    """The radius of a ring round one small thing."""
    if isinstance(board, AreaBoard):
        return board.map.width / 40
    return 0.62 if isinstance(board, HexBoard) else 2.6


def around(board: Board, points: Sequence[Point]) -> Spot:
    across, down = zip(*points, strict=True)
    middle = (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    furthest = max(math.dist(middle, point) for point in points)
    return Spot(middle, max(stride(board), furthest + 0.7 * stride(board)))


def points_of(board: Board, piece: Piece) -> list[Point]:
    return [point_of(board, piece.place)] if piece.place >= 0 else [m.at for m in piece.models]


class Landmarks:
    def __init__(self, scene: Scene, more: Mapping[str, Spot] | None = None) -> None:
        self._board = scene.board
        self._spots: dict[str, list[Spot]] = defaultdict(list)
        for names, points in (*_ground(scene), *_forces(scene)):
            for name in dict.fromkeys(map(identifier, names)) if points else ():
                self._spots[name].append(around(scene.board, points))
        self._spots |= {name: [spot] for name, spot in (more or {}).items()}
        self._boxes = dict(_stretches(scene.board))

    @property
    def names(self) -> list[str]:
        return [*self._spots, *self._boxes]

    def marks(self, drawing: Drawing, play: int = 0) -> list[Note]:
        """What the board lacks, such as a unit that has been destroyed, is passed over."""
        marks = [
            _note(play, "circle", at, (at[0] + radius, at[1]))
            for name in drawing.rings
            for at, radius in self._named(name)
        ]
        for tail, head in drawing.arrows:
            for start in self._named(tail) if self._named(head) else ():
                end = min(self._named(head), key=lambda spot: math.dist(spot.at, start.at))
                marks += _arrow(play, start, end)
        for name, words in drawing.labels.items():
            for (x, y), radius in self._named(name)[:1]:
                above = y - radius - 0.6 * stride(self._board)
                at = x, above if above > 0 else 2 * y - above
                marks.append(_note(play, "words", at, text=words))
        return marks

    def view(self, drawing: Drawing) -> Box | None:
        boxes = [self._boxes[key] for key in map(identifier, drawing.view) if key in self._boxes]
        for name in drawing.view:
            for (x, y), radius in self._named(name):
                reach = max(radius + 1.5 * stride(self._board), 4.5 * stride(self._board))
                boxes.append((x - reach, y - reach, x + reach, y + reach))
        if not boxes:
            return None
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)

    def _named(self, name: str) -> list[Spot]:
        return self._spots.get(identifier(name.removesuffix("?")), [])


def _ground(scene: Scene) -> Iterator[tuple[Sequence[str], Sequence[Point]]]:
    board = scene.board
    for zone in scene.zones:
        yield (zone.look, zone.label), [point_of(board, zone.place)]
    for shape in scene.shapes:
        if isinstance(shape, Label) and shape.flag:
            yield ("flag", shape.text), [shape.at]
    if isinstance(board, AreaBoard):
        for space in board.map.spaces:
            yield (space.name,), [space.capital or space.anchor]
    elif isinstance(board, TableBoard):
        for area in board.table.areas:
            yield (area.kind, area.name), area.outline


def _forces(scene: Scene) -> Iterator[tuple[Sequence[str], Sequence[Point]]]:
    sides: dict[int, list[Point]] = defaultdict(list)
    for piece in scene.pieces:
        points = points_of(scene.board, piece)
        sides[piece.side] += points
        yield (f"unit {piece.type}",), points
    for side, points in sides.items():
        yield (f"side {side + 1}",), points


def _stretches(board: Board) -> Iterator[tuple[str, Box]]:
    match board:
        case HexBoard():
            yield "all", (0, 0, *hex_grid(board.columns, board.rows).size)
        case AreaBoard():
            yield "all", (0, 0, board.map.width, board.map.height)
        case TableBoard():
            yield "all", board.focus
            yield from ((f"part_{n}", part.box) for n, part in enumerate(board.parts, start=1))


def _arrow(play: int, start: Spot, end: Spot) -> list[Note]:
    """From rim to rim, or as near to that as leaves room for a shaft."""
    if not (length := math.dist(start.at, end.at)):
        return []
    (x, y), (to_x, to_y) = start.at, end.at
    shares = min(0.3, start.radius / length), 1 - min(0.3, end.radius / length)
    return [_note(play, "arrow", *((x + (to_x - x) * s, y + (to_y - y) * s) for s in shares))]


def _note(
    play: int, look: Literal["arrow", "circle", "words"], *points: Point, text: str = ""
) -> Note:
    return Note(play, look, text, tuple((round(x, 2), round(y, 2)) for x, y in points))
