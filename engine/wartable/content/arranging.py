"""Moves, turns, resizes, copies and removes the shapes of a measured table's Tiled map."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from wartable.content import mapobjects
from wartable.content.tabletops import measures_of
from wartable.core.tabletop import Point
from wartable.space.table.measures import step
from wartable.tiled import MapObject, ObjectLayer, TiledMap

_SHAPES = ("polygon", "rectangle", "ellipse", "tile")
_LEAST_SIDE = 0.25


class Frame(NamedTuple):
    """The box round a piece, which turns with it. In inches, and degrees clockwise."""

    centre: Point
    width: float
    depth: float
    turn: float

    def point(self, across: float, down: float) -> Point:
        """From -1 to 1 are within it."""
        return step(self.centre, self.turn, across * self.width / 2, down * self.depth / 2)

    def offset_of(self, point: Point) -> Point:
        """From its centre, along its own sides."""
        return step((0, 0), -self.turn, point[0] - self.centre[0], point[1] - self.centre[1])

    def carried(self, point: Point, to: "Frame") -> Point:
        """Where a point of the piece goes when the piece is fitted to another frame."""
        x, y = self.offset_of(point)
        return to.point(2 * x / self.width, 2 * y / self.depth)


class Piece(NamedTuple):
    ordinal: int
    name: str
    kind: str
    outline: tuple[Point, ...]
    frame: Frame


class Arrangement:
    """A map and its pieces. Each change gives a new one."""

    def __init__(self, tiled: TiledMap, known: Sequence[Piece] = ()) -> None:
        """The `known` pieces are as they were."""
        self.tiled = tiled
        self._scale, *self._size = measures_of(tiled)
        self._corner = tiled.first_column * tiled.tile_width, tiled.first_row * tiled.tile_height
        kept = {piece.ordinal: piece for piece in known}
        found = (
            kept.get(thing.ordinal) or self._piece(layer, thing)
            for layer, thing in mapobjects.few_shapes_in(tiled)
            if thing.shape in _SHAPES
        )
        self.pieces = {p.ordinal: p for p in found if p.frame.width and p.frame.depth}

    def _piece(self, layer: ObjectLayer, thing: MapObject) -> Piece:
        outline = tuple(map(self._in_inches, mapobjects.outline_of(thing)))
        xs, ys = zip(*(step((0, 0), -thing.rotation, *point) for point in outline), strict=True)
        centre = step((0, 0), thing.rotation, (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)
        frame = Frame(centre, max(xs) - min(xs), max(ys) - min(ys), thing.rotation)
        kind = mapobjects.class_of(layer, thing)
        return Piece(thing.ordinal, thing.name or f"object {thing.id}", kind, outline, frame)

    def _in_inches(self, point: Point) -> Point:
        return (point[0] - self._corner[0]) / self._scale, (
            point[1] - self._corner[1]
        ) / self._scale

    def allowed(self, frame: Frame, was: Frame) -> Frame:
        """With its centre on the table, and neither a sliver nor larger than the table."""
        (x, y), (width, depth) = frame.centre, self._size
        across, down = (
            min(max(side, min(_LEAST_SIDE, old)), max(width, depth, old))
            for side, old in ((frame.width, was.width), (frame.depth, was.depth))
        )
        return Frame((min(max(x, 0), width), min(max(y, 0), depth)), across, down, frame.turn % 360)

    def fitted(self, ordinal: int, frame: Frame) -> "Arrangement":
        thing, was = self._object(ordinal), self.pieces[ordinal].frame
        frame = self.allowed(frame, was)

        def carried(point: Point) -> Point:
            x, y = was.carried(self._in_inches(point), frame)
            return x * self._scale + self._corner[0], y * self._scale + self._corner[1]

        x, y = carried((thing.x, thing.y))
        moved = structs.replace(
            thing,
            x=x,
            y=y,
            width=thing.width * frame.width / was.width,
            height=thing.height * frame.depth / was.depth,
            rotation=frame.turn,
            points=tuple(map(carried, thing.points)),
        )
        return self._with(ordinal, moved)

    def removed(self, ordinal: int) -> "Arrangement":
        return self._with(ordinal)

    def doubled(self, ordinal: int, new_ordinal: int) -> "Arrangement":
        """The copy lies a little to the right and below."""
        thing, others = self._object(ordinal), [each for _, each in self.tiled.objects()]
        stem, taken = re.sub(r" \d+$", "", thing.name), {each.name for each in others}
        names = (f"{stem} {number}" for number in range(2, len(others) + 3))
        copy = structs.replace(
            thing,
            id=max(each.id for each in others) + 1,
            name=stem and next(name for name in names if name not in taken),
            ordinal=new_ordinal,
            copy_of=thing.ordinal if thing.copy_of is None else thing.copy_of,
        )
        frame = self.pieces[ordinal].frame
        beside = frame._replace(centre=(frame.centre[0] + 2, frame.centre[1] + 2))
        return self._with(ordinal, thing, copy).fitted(new_ordinal, beside)

    def _object(self, ordinal: int) -> MapObject:
        return next(thing for _, thing in self.tiled.objects() if thing.ordinal == ordinal)

    def _with(self, ordinal: int, *things: MapObject) -> "Arrangement":
        def changed(layer: ObjectLayer) -> ObjectLayer:
            lists = (things if each.ordinal == ordinal else (each,) for each in layer.objects)
            return structs.replace(layer, objects=tuple(each for some in lists for each in some))

        layers = tuple(changed(n) if isinstance(n, ObjectLayer) else n for n in self.tiled.layers)
        others = [piece for piece in self.pieces.values() if piece.ordinal != ordinal]
        return Arrangement(structs.replace(self.tiled, layers=layers), others)
