"""Turns clicks and drags on a board, by mouse or cursor, into drafts, and those into outcomes."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from typing import Any, ClassVar

import pygame
from pygame import Rect

from wartable.core.events import Event
from wartable.core.guide import Draft, Gesture, Guide, Guiding, Preview
from wartable.core.orders import Order, Prompt
from wartable.core.panels import Button, Effect, Widget
from wartable.core.scene import Scene
from wartable.core.state import AnyState
from wartable.core.tabletop import Point
from wartable.ui.board.cursor import Cursor
from wartable.ui.board.view import BoardView
from wartable.ui.kit.bearings import Way
from wartable.ui.kit.tips import Tip

Rows = tuple[tuple[str, str], ...]

_DRAG_AFTER = 7
"""Pixels."""
_MOUSE_IN_USE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN


class Hold(Enum):
    """What a pressed button is doing."""

    CLICK = auto()
    PAN = auto()
    CARRY = auto()
    AIM = auto()
    BOX = auto()
    MEASURE = auto()


def cursor_keys(step: str, fine_step: str) -> Rows:
    return (
        ("Arrows", f"Move the cursor {step}"),
        ("Shift+arrows", fine_step),
        ("J, Shift+J", "Jump to the next target or lit place; to the one before"),
        ("Space", "Click at the cursor, with Shift or Ctrl if need be"),
        ("C, arrows, Space", "Drag from the cursor"),
        ("F6, Shift+F6", "Go from panel to panel. There: arrows, Space, and Esc to leave"),
    )


class Gestures(ABC):
    """What all kinds of board share: choosing, panning, zooming, and asking for previews."""

    KEYS: ClassVar[Rows]
    MARKS: ClassVar[Rows]
    """With `KEYS`, what the list of keys says of this kind of board."""
    VIEW_KEYS: ClassVar[Collection[str]] = ()
    """Those that only change the view, and so do not skip an animation."""

    def __init__(
        self, view: BoardView[Any], cursor: Cursor[Any], perform: Callable[[Effect], None]
    ) -> None:
        self._view, self._camera = view, view.camera
        self.cursor = cursor
        self._perform = perform
        self._asked: tuple[Guiding, Prompt] | None = None
        self._last_asked: tuple[type[Prompt], int] | None = None
        self._last_seat: int | None = None
        self._draft = Draft()
        self.guide: Guide | None = None
        self.preview = Preview()
        self.hinted: Preview | None = None
        """The bot's order, which shows while the pointer is previewing none of the player's."""
        self.piece: int | None = None
        """Under the pointer."""
        self._previewed: Draft | None = None
        self.has_aimed = True
        """False while the mouse rests where it gave the last order."""
        self._hold: Hold | None = None
        self._pressed_at: Point = (0, 0)
        self._last: Point = (0, 0)
        self._keyed_from: Point | None = None
        """Where on the board the last press was, if it was the cursor's."""
        self._keyed_modifiers = 0
        self._followed: int | None = None
        """The chosen piece, as the cursor last knew it."""
        self._may_click = False
        self._springs_back = False
        """With all the board in sight, a pan is most likely a drag that has missed its piece."""
        self._wheel = 0.0

    # For each kind of board to fill in

    @abstractmethod
    def _hover(self, point: Point | None) -> None:
        """Note what is under the pointer. `point` is None when that is not over the board."""

    @abstractmethod
    def stage(self, pointed_out: Event | None) -> None:
        """Put the guide, the preview and an entry of the log on the board's view."""

    @abstractmethod
    def note(self) -> Widget | str:
        """A line or a small panel about what is under the pointer."""

    @abstractmethod
    def tip(self, body: Widget, within: Rect) -> Tip | None:
        """Where the preview's tip belongs, and what it should leave in sight."""

    @abstractmethod
    def _pointed(self) -> Draft | None:
        """The draft with what is under the pointer, or None if there is nothing to preview."""

    @abstractmethod
    def _kind_of_drag(self) -> Hold: ...

    @abstractmethod
    def _finish(self, hold: Hold) -> None:
        """A click, or a drag other than a pan, has ended. The preview is up to date."""

    @abstractmethod
    def _steps_back(self, held: bool) -> Iterator[Draft]:
        """What cancelling may lead to, the least loss first."""

    def _is_on_chosen(self) -> bool:
        """Whether the pointer is on something that is chosen already, and can be dragged."""
        draggable = self._offers(Gesture.PATH) or self._offers(Gesture.CARRY)
        return draggable and self.piece is not None and self.piece == self._draft.piece

    def tools(self) -> list[Button]:
        """For the top bar."""
        return []

    def legend(self) -> Widget | None:
        """A key to what the board shows now, with its controls."""
        return None

    def watch(self, view: AnyState, scene: Scene) -> None:  # noqa: B027
        """The latest position, whoever decides in it."""

    def update(self, seconds: float) -> bool:
        """Gives whether anything is moving."""
        return False

    def key_effect(self, key: str) -> Effect:
        """What a key does to the draft now, if anything."""
        return None

    @property
    def is_measuring(self) -> bool:
        """Whether clicks go to a tool, and not to the game."""
        return False

    # The draft

    @property
    def staged(self) -> Preview:
        own = self.preview
        is_bare = not (own.ghosts or own.path or own.lines or own.shapes or self.is_dragging)
        return self.hinted if self.hinted and is_bare else own

    @property
    def is_on_ready_piece(self) -> bool:
        """Whether a press now could only choose it or take it up, and so can give no order."""
        return self._selects()

    @property
    def is_panning(self) -> bool:
        return self._hold is Hold.PAN

    @property
    def is_dragging(self) -> bool:
        return self._hold not in (None, Hold.CLICK, Hold.PAN)

    @property
    def hovered(self) -> int | None:
        """The piece to light and to show the card of: none that a drag merely passes over."""
        return None if self.is_dragging or self.is_panning else self.piece

    def ask(self, asked: tuple[Guiding, Prompt] | None) -> None:
        """A new position: keep only the chosen piece, and that only for a like question."""
        self._asked = asked
        if asked and asked[1].seat != self._last_seat:
            self._last_seat = asked[1].seat
            self.cursor.put_away()  # Where one player left it is no business of the next.
        if asked and (like := (type(asked[1]), asked[1].seat)) != self._last_asked:
            self._last_asked, self._draft = like, Draft()
        if self._hold in (Hold.CARRY, Hold.AIM, Hold.BOX):
            self._hold = None
        self.choose(Draft(piece=self._draft.piece))

    def forget_choice(self) -> None:
        self._last_asked = None

    def choose(self, draft: Draft) -> None:
        self._draft, self.guide = draft, None
        if self._asked:
            view, prompt = self._asked
            self.guide = view.guide(prompt, draft)
            self._draft = self.guide.draft
            if self._offers(Gesture.FORM):
                self.cursor.put_away()
        self._previewed, self.preview = None, Preview()

    def cancel(self) -> bool:
        """Let go of whatever has been chosen. Gives whether there was anything."""
        before, held, self._hold = self._draft, self._hold is not None, None
        if self.guide and not self._offers(Gesture.FORM):
            for draft in self._steps_back(held):
                self.choose(draft)
                if held or self._draft != before:
                    break
        return self._draft != before or held

    def next_piece(self, step: int) -> int | None:
        if not (self.guide and (ready := self.guide.ready)):
            return None
        now = ready.index(self._draft.piece) if self._draft.piece in ready else min(0, -step)
        self.choose(Draft(piece=ready[(now + step) % len(ready)]))
        return self._draft.piece

    def look_ahead(self) -> None:
        """Bring the preview up to date. That takes milliseconds, so it is done once a frame."""
        if self.cursor.stop is not None:
            self.hover(None)
        draft = self._pointed() if self._asked else None
        if draft != self._previewed:
            self._previewed, self.preview = draft, Preview()
            if self._asked and draft is not None:
                self.preview = self._asked[0].preview(self._asked[1], draft)

    def _offers(self, gesture: Gesture) -> bool:
        return self.guide is not None and gesture in self.guide.gestures

    def _selects(self) -> bool:
        """Whether a click now would choose the piece under the pointer."""
        guide = self.guide
        if guide is None or self.is_dragging:
            return False
        return self.piece in guide.ready and self.piece not in guide.targets

    def _is_held_down(self, modifier: int) -> bool:
        return bool((pygame.key.get_mods() | self._keyed_modifiers) & modifier)

    @property
    def _is_shifted(self) -> bool:
        return self._is_held_down(pygame.KMOD_SHIFT)

    def hover(self, mouse: Point | None) -> None:
        """The cursor stands in for the mouse while it is out."""
        cursor = self.cursor
        if self.guide and self._draft.piece != self._followed:
            self._followed = self._draft.piece
            follows = cursor.stop is not None and not self._hold and self.piece != self._followed
            if follows and cursor.go_to_piece(self._followed) and not self._camera.is_gliding:
                cursor.keep_in_view()
        if cursor.stop is None:
            self._view.reticle = None
            self._hover(mouse)
            return
        self.has_aimed = True
        if self._keyed_from:
            self._pressed_at = self._camera.to_window(self._keyed_from)
        self._hover(cursor.point_of(cursor.stop))
        reticle = cursor.reticle(cursor.stop)
        self._view.reticle = reticle._replace(holds=self.is_dragging, keys=self._keys_now())

    # The keyboard

    @property
    def is_held_by_mouse(self) -> bool:
        return self._hold is not None and self._keyed_from is None

    def _keys_now(self) -> Rows:
        if self.is_dragging:
            waypoint = self._hold is Hold.CARRY and self._offers(Gesture.PATH)
            return ("Space", "let go"), *[("Shift+Space", "waypoint")] * waypoint, ("Esc", "cancel")
        if self._offers(Gesture.FORM) and not self.is_measuring:
            return ("J", "jump"), ("F6", "panels")
        click = "Space", "pick up" if self._is_on_chosen() and not self.is_measuring else "click"
        return click, ("C", "drag"), ("J", "jump"), ("F6", "panels")

    @property
    def _any_guide(self) -> Guide:
        return self.guide or Guide(text="")

    def step_cursor(self, way: Way, fine: bool) -> None:
        """The first press only brings it out, unless it comes out on the chosen piece."""
        cursor, guide = self.cursor, self._any_guide
        if cursor.is_in_view or self._hold or cursor.bring_into_view(guide):
            cursor.step(way, fine, guide)

    def jump_cursor(self, step: int) -> None:
        self.cursor.jump(step, self._any_guide)

    def press_cursor(self, drags: bool, modifiers: int, may_click: bool) -> None:
        """A click, the start of a drag, or the end of one."""
        cursor = self.cursor
        if not (cursor.is_in_view or self._hold):
            cursor.bring_into_view(self._any_guide)
            return
        self._keyed_modifiers = modifiers
        try:
            self.look_ahead()
            if self._hold is None and self._view.reticle:
                self._press_at(self._view.reticle.point, drags, may_click or self.is_measuring)
            elif self._hold:
                self._release(self._hold, pygame.BUTTON_LEFT)
        finally:
            self._keyed_modifiers = 0

    def _press_at(self, point: Point, drags: bool, may_click: bool) -> None:
        self._hold, self._may_click = Hold.CLICK, may_click
        self._pressed_at, self._keyed_from = point, self._camera.to_board(point)
        is_idle = not (self._keyed_modifiers or self.is_measuring or self.preview.outcome)
        if may_click and (drags or (is_idle and self._is_on_chosen())):
            hold = self._kind_of_drag()
            self._hold = None if hold is Hold.PAN else hold
        else:
            self._release(Hold.CLICK, pygame.BUTTON_LEFT)

    # The mouse

    def handle(
        self, event: pygame.Event, pointer: Point, over_board: bool, may_click: bool
    ) -> None:
        if event.type == pygame.MOUSEMOTION and math.dist(pointer, self._last) > _DRAG_AFTER:
            self.has_aimed = True
        if self._hold and not self.is_held_by_mouse and event.type != pygame.MOUSEBUTTONDOWN:
            return  # A nudge of the mouse does not spoil the cursor's drag.
        if event.type in _MOUSE_IN_USE and (over_board or not self._hold):
            self._keyed_from = None
            if self.cursor.put_away():
                self.hover(pointer if over_board else None)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3 and over_board:
            if self.is_dragging:  # A second button calls the drag off.
                self.cancel()
                self._perform(self._draft)
                return
            self._hold, self._pressed_at, self._last = Hold.CLICK, pointer, pointer
            usable = may_click or self.is_measuring
            self._may_click = usable and event.button == pygame.BUTTON_LEFT
        elif event.type == pygame.MOUSEMOTION and self._hold:
            self._drag(pointer)
        elif event.type == pygame.MOUSEBUTTONUP and self._hold:
            self.hover(pointer if over_board else None)
            self.look_ahead()
            outcome = self.preview.outcome
            self._release(self._hold, event.button)
            self._last, self.has_aimed = pointer, not isinstance(outcome, Order)
        elif event.type == pygame.MOUSEWHEEL and over_board:
            self._roll(getattr(event, "precise_y", event.y), pointer)
        elif event.type == pygame.MULTIGESTURE and over_board:
            self._roll(event.pinched * 40, pointer)

    def _roll(self, amount: float, about: Point) -> None:
        """Trackpads send many small amounts, which add up to steps."""
        self._wheel += amount
        if steps := int(self._wheel):
            self._wheel -= steps
            self._on_wheel(steps, about)

    def _on_wheel(self, steps: int, about: Point) -> None:
        self._camera.zoom_by(steps, (round(about[0]), round(about[1])))

    def _drag(self, pointer: Point) -> None:
        if self._hold is Hold.CLICK and math.dist(pointer, self._pressed_at) > _DRAG_AFTER:
            self._hold = self._kind_of_drag() if self._may_click else Hold.PAN
            self._springs_back = self._camera.shows_all and not self._view.covered
        if self._hold is Hold.PAN:
            self._camera.pan(pointer[0] - self._last[0], pointer[1] - self._last[1])
            self._last = pointer

    def _release(self, hold: Hold, button: int) -> None:
        self.look_ahead()
        self._hold = None
        if hold is Hold.PAN:
            if self._springs_back and button == pygame.BUTTON_LEFT:
                self._camera.sweep_out()
            return
        if button == pygame.BUTTON_RIGHT:
            self.cancel()
            self._perform(self._draft)
        else:
            self._finish(hold)
