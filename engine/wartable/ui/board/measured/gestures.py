"""Clicks and drags on a measured table."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import pygame
from msgspec import structs
from pygame import Rect

from wartable.core.events import Event
from wartable.core.guide import Draft, Gesture, Guide, Refused
from wartable.core.panels import Button, Effect, Widget
from wartable.core.scene import Scene
from wartable.core.shapes import Ray, Ring, Shape, Trail
from wartable.core.state import AnyState
from wartable.core.tabletop import Point
from wartable.ui.board.gestures import Gestures, Hold, cursor_keys
from wartable.ui.board.measured import legend, models, survey
from wartable.ui.board.measured.cursor import TableCursor
from wartable.ui.board.measured.figures import Halo
from wartable.ui.board.measured.ghosts import SlideBack, shapes_of, shifted
from wartable.ui.board.measured.layers import Overlay
from wartable.ui.board.measured.models import Stand, stands_of
from wartable.ui.board.measured.tools import Tools
from wartable.ui.board.measured.view import TableView
from wartable.ui.kit.tips import Tip

_TURN = 15
_TURNING_KEYS = {"Q": -_TURN, "E": _TURN}
_VIEW_KEYS = {"Z": 1, "Shift+Z": -1}
_BACK_WHERE_IT_BEGAN = 5
"""Pixels."""
_WAYPOINT = 0.25


class _Grip(NamedTuple):
    """A carried model, and its middle's offset from the pointer in inches."""

    stand: Stand
    offset: Point


class TableGestures(Gestures):
    KEYS = *legend.KEYS, *cursor_keys("by an inch", "Move it by a tenth of an inch")
    MARKS = legend.MARKS
    VIEW_KEYS = tuple(_VIEW_KEYS)

    def __init__(self, board: TableView, perform: Callable[[Effect], None]) -> None:
        super().__init__(board, TableCursor(board), perform)
        self._board = board
        self._tools = Tools()
        self._pointer: Point | None = None
        self._under: Stand | None = None
        self._clicked: int | None = None
        """The model that was clicked last."""
        self._grip: _Grip | None = None
        self._sliding: SlideBack | None = None

    # Tools

    def tools(self) -> list[Button]:
        turning = Button("", self._turn_view, "Z", icon="turn", tip="Turn the view")
        return self._tools.buttons() + [turning] * bool(self._board.board.seats_at)

    def _turn_view(self, way: int = 1) -> None:
        if not self.is_dragging:
            self._board.turn_by(way)

    def watch(self, view: AnyState, scene: Scene) -> None:
        self._tools.watch(view, scene)

    @property
    def is_measuring(self) -> bool:
        return "ruler" in self._tools.in_use

    def _ruler_end(self, point: Point) -> survey.End:
        stand = self._board.stand_at(point)
        return stand.model if stand else self._camera.to_board(point)

    # What is under the pointer

    def _hover(self, point: Point | None) -> None:
        self._pointer = point
        self._under = self._board.stand_at(point) if point else None
        self.piece = self._under.piece.id if self._under else None

    def _on_table(self, point: Point, offset: Point = (0, 0)) -> Point:
        x, y = self._camera.to_board(point)
        return round(x + offset[0], 2), round(y + offset[1], 2)

    def _ghost_at(self, point: Point) -> Stand | None:
        ghosts = stands_of(self.guide.ghosts if self.guide else ())
        return models.stand_at(ghosts, self._camera, point)

    def _can_choose(self, stand: Stand | None) -> bool:
        guide = self.guide
        if guide is None or stand is None or stand.model.id in guide.models:
            return False
        return stand.piece.id in guide.ready and stand.piece.id not in guide.targets

    def _selects(self) -> bool:
        return not self._offers(Gesture.PICK_POINT) and self._can_choose(self._under)

    def _is_on_chosen(self) -> bool:
        is_on_ghost = self._pointer is not None and self._ghost_at(self._pointer) is not None
        return (is_on_ghost and self._offers(Gesture.PATH)) or super()._is_on_chosen()

    def _pointed(self) -> Draft | None:
        pointer, under = self._pointer, self._under
        if pointer is None or self.is_measuring or self._hold in (Hold.BOX, Hold.PAN):
            return None
        if self._board.ground.is_zooming and self._hold is None and not self.cursor.stop:
            return self._previewed  # A new one can take longer than a frame.
        tentative = self._is_held_down(pygame.KMOD_CTRL | pygame.KMOD_META)
        pointed = partial(
            structs.replace,
            self._draft,
            point=self._on_table(pointer),
            towards=None,
            model=under.model.id if under else None,
            target=self.piece,
            carrying=False,
            tentative=tentative,
        )
        if self._hold is Hold.CARRY and self._grip:
            (piece, model), offset = self._grip
            other = None if self.piece == piece.id else self.piece
            point = self._on_table(pointer, offset)
            return pointed(point=point, model=model.id, target=other, carrying=True)
        if self._hold is Hold.AIM:
            start, end = map(self._on_table, (self._pressed_at, pointer))
            return pointed(point=start, towards=end, model=None, target=None)
        is_on_ghost = self._ghost_at(pointer) and not self._offers(Gesture.PICK_POINT)
        return None if self._selects() or is_on_ghost else pointed()

    # Drags

    def _kind_of_drag(self) -> Hold:
        start, draft = self._pressed_at, self._draft
        if self.is_measuring:
            self._tools.start_at(self._ruler_end(start))
            return Hold.MEASURE
        if self._is_shifted and self._offers(Gesture.PICK_SEVERAL):
            return Hold.BOX
        if ghost := self._ghost_at(start):
            return self._take_up(ghost)
        stand = self._board.stand_at(start)
        is_chosen = stand is not None and stand.piece.id in (draft.piece, *draft.group)
        only_points = self._offers(Gesture.PICK_POINT) and not self._offers(Gesture.PATH)
        is_ready = stand and self.guide and stand.piece.id in self.guide.ready
        if stand and is_ready and not is_chosen and not only_points:
            self._perform(Draft(piece=stand.piece.id))
            return self._take_up(stand) if self._offers(Gesture.PATH) else Hold.PAN
        if stand and is_chosen and self._offers(Gesture.PATH):
            return self._take_up(stand)
        return Hold.AIM if self._offers(Gesture.AIM) else Hold.PAN

    def _take_up(self, stand: Stand) -> Hold:
        (x, y), (held_x, held_y) = stand.model.at, self._camera.to_board(self._pressed_at)
        self._grip, self._sliding = _Grip(stand, (x - held_x, y - held_y)), None
        return Hold.CARRY

    def _on_wheel(self, steps: int, about: Point) -> None:
        if self._hold is Hold.CARRY:
            self._perform(self._turned(-_TURN * steps))
        elif self._hold is not Hold.AIM:
            super()._on_wheel(steps, about)

    def _turned(self, degrees: float) -> Draft:
        return structs.replace(self._draft, turn=(self._draft.turn + degrees + 180) % 360 - 180)

    def _with_waypoint(self, pointed: Draft | None) -> Draft | None:
        if pointed is None or pointed.point is None or not self._offers(Gesture.PATH):
            return None
        return structs.replace(self._draft, via=(*self._draft.via, pointed.point))

    def key_effect(self, key: str) -> Effect:
        if key in _VIEW_KEYS:
            return partial(self._turn_view, _VIEW_KEYS[key])
        adds_waypoint = key == "Shift+Space" or self.is_held_by_mouse
        key = key.removeprefix("Ctrl+").removeprefix("Shift+")
        if key == "Space" and adds_waypoint and self._hold is Hold.CARRY:
            return self._with_waypoint(self._pointed())
        turns = any(map(self._offers, (Gesture.PATH, Gesture.AIM, Gesture.PICK_POINT)))
        return self._turned(_TURNING_KEYS[key]) if turns and key in _TURNING_KEYS else None

    def _box(self) -> Rect:
        (x, y), (to_x, to_y) = self._pressed_at, self._pointer or self._pressed_at
        return Rect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1)

    def _boxed(self) -> list[Stand]:
        box, ready = self._box(), self.guide.ready if self.guide else ()
        rect_of, stands = self._board.rect_of, self._board.stands
        return [s for s in stands if s.piece.id in ready and box.colliderect(rect_of(s.model))]

    # Letting go

    def cancel(self) -> bool:
        if self._tools.put_ruler_away():
            self._hold = None
            return True
        return super().cancel()

    def _steps_back(self, held: bool) -> Iterator[Draft]:
        yield structs.replace(self._draft, via=(), turn=0)
        yield Draft(piece=self._draft.piece)
        yield Draft()

    def _finish(self, hold: Hold) -> None:
        pointer = self._pointer
        if hold is Hold.CLICK and self._under:
            self._clicked = self._under.model.id
        if not self._may_click:
            return
        if self.is_measuring:
            if pointer:
                self._tools.fix(self._ruler_end(pointer))
        elif self.guide is None:
            return
        elif hold is Hold.BOX:
            boxed = [stand.piece.id for stand in self._boxed()]
            self._gather([*self._gathered(), *boxed])
        elif hold is Hold.CARRY:
            self._drop()
        elif hold is Hold.CLICK and self._selects() and self.piece is not None:
            self._click_on(self.piece)
        elif (
            self._is_shifted and self._gathered() and (via := self._with_waypoint(self._previewed))
        ):
            self._perform(via)
        elif self.preview.outcome is not None:
            self._perform(self.preview.outcome)

    def _gathered(self) -> list[int]:
        draft = self._draft
        return [*draft.group] if draft.piece is None else [draft.piece, *draft.group]

    def _gather(self, pieces: list[int]) -> None:
        self._perform(Draft(group=tuple(dict.fromkeys(pieces))))

    def _click_on(self, piece: int) -> None:
        if self._is_shifted and self._offers(Gesture.PICK_SEVERAL):
            gathered = self._gathered()
            others = [each for each in gathered if each != piece]
            self._gather(others if piece in self._draft.group else [*others, piece])
        elif piece != self._draft.piece:
            self._perform(Draft(piece=piece))

    def _drop(self) -> None:
        outcome, pointer = self.preview.outcome, self._pointer
        if pointer is None or self._is_put_back(math.dist(pointer, self._pressed_at)):
            outcome = None
        if outcome is None or isinstance(outcome, Refused):
            laid_out = stands_of(self.guide.ghosts if self.guide else ())
            self._sliding = SlideBack(self._carried(), (*self._board.stands, *laid_out))
            self._perform(structs.replace(self._draft, via=(), turn=0))
        if outcome is not None:
            self._perform(outcome)

    def _is_put_back(self, pixels: float) -> bool:
        """A hand is unsteady, but the cursor means the least step, and a turn on the spot."""
        if self._keyed_from is None:
            return pixels <= _BACK_WHERE_IT_BEGAN
        return pixels < 0.01 and not (self._draft.turn or self._keyed_modifiers)

    # Showing

    def update(self, seconds: float) -> bool:
        was_sliding = self._sliding is not None
        if self._sliding and not self._sliding.run(seconds):
            self._sliding = None
        return was_sliding

    def _carried(self) -> list[Stand]:
        """The preview's ghosts. Without any, what is carried still follows the pointer."""
        pointed = self._previewed
        if self.preview.ghosts or not (self._grip and pointed and pointed.carrying):
            return stands_of(self.staged.ghosts)
        (piece, model), (x, y) = self._grip.stand, pointed.point or self._grip.stand.model.at
        moving = [self._grip.stand] if pointed.staged else stands_of([piece])
        return [shifted(stand, (x - model.at[0], y - model.at[1])) for stand in moving]

    def _ghosts(self) -> list[Stand]:
        carried = self._sliding.ghosts() if self._sliding else self._carried()
        moving = {ghost.model.id for ghost in carried}
        laid_out = stands_of(self.guide.ghosts if self.guide else ())
        return [*(ghost for ghost in laid_out if ghost.model.id not in moving), *carried]

    def _surveyed(self) -> tuple[Shape, ...]:
        busy = self._hold not in (None, Hold.CLICK)
        number = self._under.model.id if self._under and not busy else self._clicked
        if not self._tools.in_use or number is None:
            return ()
        shown = next((model for _, model in self._board.stands if model.id == number), None)
        return self._tools.surveyed(shown, may_work=not busy) if shown else ()

    def stage(self, pointed_out: Event | None) -> None:
        preview, pointer = self.preview, self._pointer
        shapes = [*(shapes_of(pointed_out) if pointed_out else ()), *preview.shapes]
        shapes += (Ring(point, _WAYPOINT, ink="accent") for point in self._draft.via)
        if self.is_measuring:
            shapes[:0] = self._tools.ruler(self._ruler_end(pointer) if pointer else None)
        marked = dict.fromkeys(preview.models, Halo.AFFECTED)
        if self._hold is Hold.BOX:
            marked |= {stand.model.id: Halo.GROUPED for stand in self._boxed()}
        self._board.overlay = Overlay(
            guide=self.guide or Guide(text=""),
            hovered=self.hovered,
            surveyed=self._surveyed(),
            shapes=tuple(shapes),
            ghosts=self._ghosts(),
            refused=self._sliding is not None or isinstance(preview.outcome, Refused),
            marked=marked,
            box=self._box() if self._hold is Hold.BOX else None,
            pointer=None if self.is_dragging or self.is_measuring else pointer,
        )

    def note(self) -> str:
        if self.is_measuring or self._pointer is None:
            return " ".join(self._tools.hints())
        facts = survey.describe(self._board.board, self._camera.to_board(self._pointer))
        if (under := self._under) and not self.is_dragging:
            marks = [mark.name for mark in (*under.model.marks, *under.piece.marks)]
            facts[:0] = [under.model.name, *marks]
        return " · ".join(facts)

    def tip(self, body: Widget, within: Rect) -> Tip | None:
        if self._pointer is None:
            return None
        board, to_window = self._board, self._camera.to_window
        ghosts = [board.rect_of(ghost.model).inflate(6, 6) for ghost in self._ghosts()]
        hovered = [board.rect_of(model) for piece, model in board.stands if piece.id == self.piece]
        about = Rect(self._pointer, (0, 0)).inflate(36, 36)
        near = [
            r for r in ghosts + hovered + board.tags[:1] if r.colliderect(about.inflate(200, 200))
        ]
        lines: list[tuple[tuple[int, int], tuple[int, int]]] = []
        for shape in self.preview.shapes:
            ends = (shape.start, shape.end) if isinstance(shape, Ray) else ()
            points = shape.points if isinstance(shape, Trail) else ends
            lines += pairwise(Rect(to_window(point), (0, 0)).topleft for point in points)
        shunned = [*board.things(), *board.tags]
        return Tip(body, about.unionall(near), within, shunned, lines, ghosts)
