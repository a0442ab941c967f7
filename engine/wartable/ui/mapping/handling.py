"""Choosing, dragging, turning and resizing a table's pieces, by mouse and by keys."""

import math
from itertools import count, product
from typing import NamedTuple

import pygame
import shapely
from pygame import Rect, Surface

from wartable.content.arranging import Arrangement, Frame, Piece
from wartable.core.tabletop import Point
from wartable.space.table.measures import bearing, step
from wartable.tiled.limits import Limit
from wartable.ui import theme
from wartable.ui.board.camera import Camera
from wartable.ui.kit import shapes
from wartable.ui.kit.bearings import ARROWS
from wartable.ui.mapping.desk import Desk

Grip = tuple[int, int]
"""A corner or side of the frame, as `Frame.point` takes it; or one of these two."""
BODY, KNOB = (0, 0), (0, -2)

_STRIDE, _FINE_STRIDE = 0.5, 0.1
TURN, _FINE_TURN = 15, 1
_SNAP = 2
"""Degrees within which a dragged turn settles on a multiple of `TURN`."""
GROWTH = 1.1
_GRIP, _STALK, _SLOP = 10, 28, 4
"""Pixels."""


class _Drag(NamedTuple):
    grip: Grip
    start: Point
    """In the window."""
    frame: Frame | None = None
    """None until the pointer has moved."""


class Handling:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.chosen: int | None = None
        self._drag: _Drag | None = None
        self._ordinals = count(Limit.OBJECTS.most)
        """For copies: no file has so many objects."""

    @property
    def piece(self) -> Piece | None:
        arrangement = self._desk.arrangement
        return (
            arrangement.pieces.get(self.chosen) if arrangement and self.chosen is not None else None
        )

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def _arrangement(self) -> Arrangement:
        assert self._desk.arrangement
        return self._desk.arrangement

    def _fit(self, frame: Frame) -> None:
        if (piece := self.piece) and self._arrangement.allowed(frame, piece.frame) != piece.frame:
            self._desk.change(self._arrangement.fitted(piece.ordinal, frame))

    # Buttons and keys

    def choose_next(self, way: int) -> None:
        if ordinals := list(self._arrangement.pieces):
            now = ordinals.index(self.chosen) if self.chosen in ordinals else -(way > 0)
            self.chosen = ordinals[(now + way) % len(ordinals)]

    def turn(self, degrees: float) -> None:
        if piece := self.piece:
            self._fit(piece.frame._replace(turn=piece.frame.turn + degrees))

    def grow(self, factor: float) -> None:
        if piece := self.piece:
            frame = piece.frame
            self._fit(frame._replace(width=frame.width * factor, depth=frame.depth * factor))

    def stretch(self, across: float, down: float) -> None:
        if piece := self.piece:
            frame = piece.frame
            self._fit(frame._replace(width=frame.width + across, depth=frame.depth + down))

    def double(self) -> None:
        if piece := self.piece:
            self._desk.change(self._arrangement.doubled(piece.ordinal, new := next(self._ordinals)))
            self.chosen = new

    def remove(self) -> None:
        if piece := self.piece:
            self._desk.change(self._arrangement.removed(piece.ordinal))

    def press(self, key: str) -> None:
        """An arrow, or a turn, with its modifiers."""
        *held, name = key.split("+")
        is_fine = "Shift" in held
        if name in ("Q", "E"):
            self.turn((_FINE_TURN if is_fine else TURN) * (1 if name == "E" else -1))
        elif piece := self.piece:
            across, down = (way * (_FINE_STRIDE if is_fine else _STRIDE) for way in ARROWS[name])
            if "Ctrl" in held:
                self.stretch(across, -down)
            else:
                x, y = piece.frame.centre
                self._fit(piece.frame._replace(centre=(x + across, y + down)))

    # The mouse

    def piece_at(self, point: Point) -> Piece | None:
        """The smallest, so that what stands on a hill can be picked."""
        arrangement = self._desk.arrangement
        under = [
            piece
            for piece in (arrangement.pieces.values() if arrangement else ())
            if math.dist(point, piece.frame.centre) < (piece.frame.width + piece.frame.depth) / 2
            if len(piece.outline) > 2
            and shapely.intersects_xy(shapely.Polygon(piece.outline), *point)
        ]
        return min(under, key=lambda piece: shapely.Polygon(piece.outline).area, default=None)

    def take(self, pointer: Point, camera: Camera, scale: float) -> bool:
        """Gives whether a drag begins. A hill must be chosen first, or an island could not be
        panned without moving one."""
        grips = self.grips(self.piece.frame, camera, scale) if self.piece else {}
        near = [grip for grip, at in grips.items() if math.dist(at, pointer) <= _GRIP * scale * 0.8]
        if near:
            self._drag = _Drag(min(near, key=lambda grip: math.dist(grips[grip], pointer)), pointer)
        elif (piece := self.piece_at(camera.to_board(pointer))) and (
            piece.kind != "contour" or piece.ordinal == self.chosen
        ):
            self.chosen, self._drag = piece.ordinal, _Drag(BODY, pointer)
        return self.is_dragging

    def carry(self, pointer: Point, camera: Camera) -> None:
        drag, piece = self._drag, self.piece
        if drag and piece and (drag.frame or math.dist(pointer, drag.start) > _SLOP):
            start, now = camera.to_board(drag.start), camera.to_board(pointer)
            frame = _dragged(piece.frame, drag.grip, start, now)
            self._drag = drag._replace(frame=self._arrangement.allowed(frame, piece.frame))

    def drop(self) -> None:
        drag, self._drag = self._drag, None
        if drag and drag.frame:
            self._fit(drag.frame)

    def cancel(self) -> None:
        """The drag, or else the choice."""
        self.chosen, self._drag = self.chosen if self._drag else None, None

    def grips(self, frame: Frame, camera: Camera, scale: float) -> dict[Grip, Point]:
        """In the window. They stand off a small piece, so that its body can still be taken."""
        least = 3 * _GRIP * scale / camera.zoom
        frame = frame._replace(width=max(frame.width, least), depth=max(frame.depth, least))
        sides = (grip for grip in product((-1, 0, 1), repeat=2) if any(grip))
        grips = {(x, y): camera.to_window(frame.point(x, y)) for x, y in sides}
        return grips | {KNOB: step(grips[0, -1], frame.turn - 90, _STALK * scale)}

    def draw(self, window: Surface, camera: Camera, scale: float) -> None:
        if (piece := self.piece) is None:
            return
        frame = (self._drag and self._drag.frame) or piece.frame
        grips, thin = self.grips(frame, camera, scale), 1 + len(piece.outline) // 400
        outline = [camera.to_window(piece.frame.carried(at, frame)) for at in piece.outline[::thin]]
        box = [grips[corner] for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for colour, extra in (theme.INK, 2), (theme.WHITE, 0):
            pygame.draw.lines(window, colour, True, outline, round(3 * scale) + extra)
            pygame.draw.lines(window, colour, True, box, 1 + extra)
            pygame.draw.line(window, colour, grips[0, -1], grips[KNOB], 1 + extra)
        side = round(_GRIP * scale)
        for grip, at in grips.items():
            if grip == KNOB:
                shapes.centred(window, shapes.disc(theme.ACCENT, 2 * side), at)
                shapes.centred(window, shapes.icon("turn", side * 3 // 2, theme.INK), at)
            else:
                square = Rect(0, 0, side, side).move_to(center=at)
                pygame.draw.rect(window, theme.INK, square.inflate(2, 2))
                pygame.draw.rect(window, theme.ACCENT, square)


def _dragged(frame: Frame, grip: Grip, start: Point, now: Point) -> Frame:
    """A side moves alone. A corner keeps the proportions, and the opposite corner in its place."""
    if grip == BODY:
        x, y = frame.centre
        return frame._replace(centre=(x + now[0] - start[0], y + now[1] - start[1]))
    if grip == KNOB:
        turn = frame.turn + bearing(frame.centre, now) - bearing(frame.centre, start)
        square = round(turn / TURN) * TURN
        return frame._replace(turn=square if abs(turn - square) < _SNAP else round(turn))
    (x, y), (to_x, to_y) = frame.offset_of(start), frame.offset_of(now)
    across, down = grip[0] * (to_x - x), grip[1] * (to_y - y)
    if all(grip):
        share = (across * frame.width + down * frame.depth) / (frame.width**2 + frame.depth**2)
        across, down = share * frame.width, share * frame.depth
    across, down = max(across, -0.9 * frame.width), max(down, -0.9 * frame.depth)
    centre = step(frame.centre, frame.turn, grip[0] * across / 2, grip[1] * down / 2)
    return Frame(centre, frame.width + across, frame.depth + down, frame.turn)
