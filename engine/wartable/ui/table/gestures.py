"""Turns clicks and drags on the board into drafts, and drafts into what the rules make of them."""

import math
from collections.abc import Callable
from enum import Enum, auto

import pygame
from msgspec import structs

from wartable.core.events import Place
from wartable.core.guide import Draft, Gesture, Guide, Preview
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Effect
from wartable.core.state import AnyState
from wartable.ui.board.view import BoardView
from wartable.ui.kit.pane import Point

_DRAG_AFTER = 7
"""Pixels."""


class _Hold(Enum):
    CLICK = auto()
    PAN = auto()
    CARRY = auto()
    AIM = auto()


class Gestures:
    def __init__(self, board: BoardView, perform: Callable[[Effect], None]) -> None:
        self._board = board
        self._perform = perform
        self._asked: tuple[AnyState, Prompt] | None = None
        self._draft = Draft()
        self.guide: Guide | None = None
        self.preview = Preview()
        self.place: Place | None = None
        """Under the pointer, as is `piece`."""
        self.piece: int | None = None
        self._previewed: Draft | None = None
        self._hold: _Hold | None = None
        self._pressed_at = self._last = (0, 0)
        self._may_click = False
        self._wheel = 0.0

    @property
    def is_panning(self) -> bool:
        return self._hold is _Hold.PAN

    @property
    def aimed_from(self) -> Place | None:
        return self._board.place_at(self._pressed_at) if self._hold is _Hold.AIM else None

    def ask(self, asked: tuple[AnyState, Prompt] | None) -> None:
        """A new position: keep only the chosen piece, if the rules still let it act."""
        self._asked = asked
        self.choose(Draft(piece=self._draft.piece))

    def choose(self, draft: Draft) -> None:
        self._draft, self.guide = draft, None
        if self._asked:
            view, prompt = self._asked
            self.guide = view.guide(prompt, draft)
            self._draft = self.guide.draft
        self._previewed, self.preview = None, Preview()

    def cancel(self) -> bool:
        """Let go of whatever has been chosen. Gives whether there was anything."""
        before, held, self._hold = self._draft, self._hold, None
        if self.guide and Gesture.FORM not in self.guide.gestures:
            self.choose(Draft(piece=before.piece) if before.waypoints or held else Draft())
        return self._draft != before or held is not None

    def next_piece(self, step: int) -> int | None:
        if not (self.guide and (ready := self.guide.ready)):
            return None
        now = ready.index(self._draft.piece) if self._draft.piece in ready else min(0, -step)
        self.choose(Draft(piece=ready[(now + step) % len(ready)]))
        return self._draft.piece

    def hover(self, point: Point | None) -> None:
        """`point` is None when the pointer is not over the board."""
        piece = self._board.piece_at(point) if point else None
        self.piece = piece.id if piece else None
        self.place = piece.place if piece else self._board.place_at(point) if point else None
        draft = self._pointed()
        if draft != self._previewed:
            self._previewed = draft
            self.preview = Preview()
            if self._asked and not self._selects():
                self.preview = self._asked[0].preview(self._asked[1], draft)

    def handle(
        self, event: pygame.Event, pointer: Point, over_board: bool, may_click: bool
    ) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3 and over_board:
            self._hold, self._pressed_at, self._last = _Hold.CLICK, pointer, pointer
            self._may_click = may_click and event.button == pygame.BUTTON_LEFT
        elif event.type == pygame.MOUSEMOTION and self._hold:
            self._drag(pointer)
        elif event.type == pygame.MOUSEBUTTONUP and self._hold:
            self.hover(pointer if over_board else None)
            self._release(event.button)
        elif event.type == pygame.MOUSEWHEEL and over_board:
            self._zoom(getattr(event, "precise_y", event.y), pointer)
        elif event.type == pygame.MULTIGESTURE and over_board:
            self._zoom(event.pinched * 40, pointer)

    def _zoom(self, amount: float, about: Point) -> None:
        """Trackpads send many small amounts, which add up to steps."""
        self._wheel += amount
        if steps := int(self._wheel):
            self._wheel -= steps
            self._board.camera.zoom_by(steps, about)

    def _pointed(self) -> Draft:
        if self._hold is _Hold.AIM:
            return structs.replace(self._draft, place=self.aimed_from, aim=self.place)
        target = None if self._hold is _Hold.CARRY else self.piece
        return structs.replace(self._draft, place=self.place, target=target)

    def _selects(self) -> bool:
        """Whether a click now would choose the piece under the pointer."""
        guide = self.guide
        if guide is None or self._hold in (_Hold.CARRY, _Hold.AIM):
            return False
        return self.piece in guide.ready and self.piece not in guide.targets

    def _drag(self, pointer: Point) -> None:
        if self._hold is _Hold.CLICK and math.dist(pointer, self._pressed_at) > _DRAG_AFTER:
            self._hold = self._kind_of_drag() if self._may_click else _Hold.PAN
        if self._hold is _Hold.PAN:
            self._board.camera.pan(pointer[0] - self._last[0], pointer[1] - self._last[1])
            self._last = pointer

    def _kind_of_drag(self) -> _Hold:
        piece = self._board.piece_at(self._pressed_at)
        if self.guide and piece and piece.id in self.guide.ready:
            if piece.id != self._draft.piece:
                self._perform(Draft(piece=piece.id))
            return _Hold.CARRY if Gesture.PATH in self.guide.gestures else _Hold.PAN
        aims = self.guide and Gesture.AIM in self.guide.gestures
        lit = self.guide and self._board.place_at(self._pressed_at) in self.guide.lit
        return _Hold.AIM if aims and lit else _Hold.PAN

    def _release(self, button: int) -> None:
        hold, selects, outcome = self._hold, self._selects(), self.preview.outcome
        self._hold = None
        if hold is _Hold.PAN or self.guide is None:
            return
        if button == pygame.BUTTON_RIGHT:
            self.cancel()
            self._perform(self._draft)
        elif selects:
            self._perform(Draft(piece=self.piece))
        elif outcome is None or not self._may_click:
            return
        elif self._adds_waypoint(outcome) and self.place is not None:
            self._perform(
                structs.replace(self._draft, waypoints=(*self._draft.waypoints, self.place))
            )
        else:
            self._perform(outcome)

    def _adds_waypoint(self, outcome: object) -> bool:
        shifted = pygame.key.get_mods() & pygame.KMOD_SHIFT
        return bool(shifted and self.preview.path and isinstance(outcome, Order))
