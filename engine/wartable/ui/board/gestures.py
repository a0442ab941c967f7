"""Turns clicks and drags on a board into drafts, and drafts into what the rules make of them."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from typing import ClassVar

import pygame
from pygame import Rect

from wartable.core.events import Event
from wartable.core.guide import Draft, Gesture, Guide, Guiding, Preview
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Effect, Widget
from wartable.core.scene import Scene
from wartable.core.state import AnyState
from wartable.ui.board.camera import Camera
from wartable.ui.kit.pane import Point
from wartable.ui.kit.tips import Tip

Rows = tuple[tuple[str, str], ...]

_DRAG_AFTER = 7
"""Pixels."""


class Hold(Enum):
    """What a pressed button is doing."""

    CLICK = auto()
    PAN = auto()
    CARRY = auto()
    AIM = auto()
    BOX = auto()
    MEASURE = auto()


def is_shifted() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


class Gestures(ABC):
    """What all kinds of board share: choosing, panning, zooming, and asking for previews."""

    KEYS: ClassVar[Rows]
    MARKS: ClassVar[Rows]
    """With `KEYS`, what the list of keys says of this kind of board."""
    VIEW_KEYS: ClassVar[Collection[str]] = ()
    """Those that only change the view, and so do not skip an animation."""

    def __init__(self, camera: Camera, perform: Callable[[Effect], None]) -> None:
        self._camera = camera
        self._perform = perform
        self._asked: tuple[Guiding, Prompt] | None = None
        self._last_asked: tuple[type[Prompt], int] | None = None
        self._draft = Draft()
        self.guide: Guide | None = None
        self.preview = Preview()
        self.hinted: Preview | None = None
        """The bot's order, which shows while the pointer is previewing none of the player's."""
        self.piece: int | None = None
        """Under the pointer."""
        self._previewed: Draft | None = None
        self._hold: Hold | None = None
        self._pressed_at = self._last = (0, 0)
        self._may_click = False
        self._wheel = 0.0

    # For each kind of board to fill in

    @abstractmethod
    def hover(self, point: Point | None) -> None:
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

    # The mouse

    def handle(
        self, event: pygame.Event, pointer: Point, over_board: bool, may_click: bool
    ) -> None:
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
            self._release(self._hold, event.button)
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
        self._camera.zoom_by(steps, about)

    def _drag(self, pointer: Point) -> None:
        if self._hold is Hold.CLICK and math.dist(pointer, self._pressed_at) > _DRAG_AFTER:
            self._hold = self._kind_of_drag() if self._may_click else Hold.PAN
        if self._hold is Hold.PAN:
            self._camera.pan(pointer[0] - self._last[0], pointer[1] - self._last[1])
            self._last = pointer

    def _release(self, hold: Hold, button: int) -> None:
        self.look_ahead()
        self._hold = None
        if hold is Hold.PAN:
            return
        if button == pygame.BUTTON_RIGHT:
            self.cancel()
            self._perform(self._draft)
        else:
            self._finish(hold)
