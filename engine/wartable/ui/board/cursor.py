"""The keyboard's pointer on a board: where it is, and where a key takes it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from pygame import Rect

from wartable.core.guide import Guide
from wartable.core.tabletop import Point
from wartable.ui.board.reticle import Reticle
from wartable.ui.board.view import BoardView
from wartable.ui.kit.bearings import Way

StopT = TypeVar("StopT")

_MARGIN = 0.12
"""The share of the view that is kept in sight beyond the cursor, where there is more board."""


class Cursor(ABC, Generic[StopT]):
    """A stop is a place where it can rest, whatever the zoom."""

    def __init__(self, view: BoardView[Any]) -> None:
        self._view = view
        self.stop: StopT | None = None
        """None while it is put away."""
        self._jumped_to: StopT | None = None

    # For each kind of board to fill in

    @abstractmethod
    def point_of(self, stop: StopT) -> Point:
        """In the window."""

    @abstractmethod
    def reticle(self, stop: StopT) -> Reticle: ...

    @abstractmethod
    def _stepped(self, stop: StopT, way: Way, fine: bool, guide: Guide) -> StopT: ...

    @abstractmethod
    def _on_piece(self, piece: int) -> StopT | None: ...

    @abstractmethod
    def _near(self, point: Point, guide: Guide) -> StopT:
        """`point` is in the window."""

    @abstractmethod
    def _lit(self, guide: Guide) -> list[StopT]:
        """What there is to click, the likeliest first. With nothing lit, all the pieces."""

    # Moving

    @property
    def is_in_view(self) -> bool:
        return self.stop is not None and self._shows(self.stop)

    def _shows(self, stop: StopT) -> bool:
        return self._view.uncovered.collidepoint(self.point_of(stop))

    def put_away(self) -> bool:
        """Gives whether it was out."""
        was_out, self.stop, self._jumped_to = self.stop is not None, None, None
        return was_out

    def go_to_piece(self, piece: int | None) -> bool:
        """Gives whether the piece is on the board."""
        stop = None if piece is None else self._on_piece(piece)
        if stop is not None:
            self.stop, self._jumped_to = stop, None
        return stop is not None

    def bring_into_view(self, guide: Guide) -> bool:
        """Onto the chosen piece, which it tells of; or else something lit, or the middle."""
        if self.go_to_piece(guide.draft.piece) and self.is_in_view:
            return True
        seen = next(filter(self._shows, self._lit(guide)), None)
        self.stop = self._near(self._view.uncovered.center, guide) if seen is None else seen
        return False

    def step(self, way: Way, fine: bool, guide: Guide) -> None:
        if self.stop is not None:
            self.stop = self._stepped(self.stop, way, fine, guide)

    def jump(self, step: int, guide: Guide) -> None:
        if lit := self._lit(guide):
            last = self.stop if self.stop in lit else self._jumped_to
            now = lit.index(last) if last is not None and last in lit else min(0, -step)
            self.stop = self._jumped_to = lit[(now + step) % len(lit)]

    def keep_in_view(self, panes: Sequence[Rect] = ()) -> None:
        """Pan no further than brings it well inside the view, and from under the `panes`."""
        if self.stop is None:
            return
        camera, room = self._view.camera, self._view.uncovered
        spot = Rect(self.point_of(self.stop), (0, 0)).inflate(24, 24)
        board = Rect(camera.origin, [side * camera.zoom for side in camera.extent])
        around = spot.inflate([2 * _MARGIN * side for side in room.size]).clip(board)
        wanted = around if around and not room.contains(board) else spot.move_to(size=(0, 0))
        inside = wanted.clamp(room) if around else wanted
        moved = spot.move(inside.x - wanted.x, inside.y - wanted.y)
        if not room.collidepoint(moved.center):
            moved = moved.clamp(room)
        if (hit := Rect(moved.center, (1, 1)).collidelist(panes)) >= 0:
            pane = panes[hit]
            sides = {"bottom": pane.top, "top": pane.bottom, "right": pane.left, "left": pane.right}
            ways_out = (moved.move_to(**{side: at}) for side, at in sides.items())
            free = (r for r in ways_out if room.contains(r) and r.collidelist(panes) < 0)
            moved = min(free, key=lambda r: abs(r.x - spot.x) + abs(r.y - spot.y), default=moved)
        if moved != spot:
            camera.pan(moved.x - spot.x, moved.y - spot.y)
