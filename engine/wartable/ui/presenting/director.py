"""Moves a camera after the action, and leaves it alone for a while when a hand has moved it."""

from typing import Any

from msgspec import structs

from wartable.core.events import Event, Kind
from wartable.ui.board.camera import Box
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.view import BoardView

_YIELDS_FOR = 10.0
"""Seconds."""
_COMFORTABLE = 0.86
"""The share of the view within which the action may be without the camera stirring."""


class Director:
    """Fights are seen from close by, and all else from as far as shows it."""

    def __init__(self, board: BoardView[Any]) -> None:
        self._board, self._camera = board, board.camera
        self._close_up = kind_of(board.board).close_up
        self._touches = self._camera.touches
        self._yielding = 0.0
        self._has_moved = False

    @property
    def is_yielding(self) -> bool:
        return self._yielding > 0

    def update(self, seconds: float) -> None:
        self._yielding -= seconds
        if self._touches != self._camera.touches:
            self._touches, self._yielding, self._has_moved = (
                self._camera.touches,
                _YIELDS_FOR,
                False,
            )

    def overlook(self) -> None:
        """The latest move of the camera was nobody's hand."""
        self._touches = self._camera.touches

    def yield_with(self, other: "Director") -> None:
        """To the hand that has moved another camera."""
        self._yielding = other._yielding
        self._has_moved &= not other.is_yielding

    def watch(self, event: Event) -> None:
        if self.is_yielding:
            return
        camera, box = self._camera, self._box_of(event)
        if box is None:
            if event.kind is Kind.PHASE:
                self.pull_back()
        elif event.kind is Kind.ATTACKED:
            is_far = camera.aim.step < camera.step_for(box, _COMFORTABLE, self._close_up) - 1
            if is_far or not camera.will_show(box, _COMFORTABLE):
                self._sweep(box, self._close_up)
        elif not camera.will_show(box, 1):
            self._sweep(box, 0)

    def pull_back(self) -> None:
        """From where it has taken the camera. A view that somebody chose stays."""
        if self._has_moved:
            self.show(None)

    def show(self, box: Box | None) -> None:
        """A part of the board, or all that is in play."""
        camera = self._camera
        if box is not None:
            camera.sweep_over(box)
        elif self._board.parts:
            camera.sweep_over((*camera.aim.middle, *camera.aim.middle), closest=0)
        else:
            camera.sweep_out()
        self._yielding, self._has_moved = 0, box is not None

    def _sweep(self, box: Box, closest: int) -> None:
        if closest or self._board.parts:
            self._camera.sweep_over(box, _COMFORTABLE, closest)
            self._has_moved = True
        else:
            self.show(None)

    def _box_of(self, event: Event) -> Box | None:
        points = [track.path[end] for track in event.tracks for end in (0, -1)]
        points += [centre for centre, _ in event.blasts]
        for place in event.places:
            points += filter(None, [self._board.scene_of(structs.replace(event, places=(place,)))])
        if not points:
            return None
        across, down = zip(*points, strict=True)
        return min(across), min(down), max(across), max(down)
