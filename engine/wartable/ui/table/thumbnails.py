"""Keeps the picture by which the home screen shows a saved game."""

from typing import TYPE_CHECKING

from wartable.core.state import PUBLIC
from wartable.ui import library
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_SIZE = (320, 200)


class Thumbnails:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen = screen
        self._round: int | None = None

    def keep_if_due(self) -> None:
        """Once a round, in a quiet moment."""
        screen = self._screen
        is_due = self._round != screen.view.round and screen.match.person_decides
        is_held = screen.gestures.is_dragging or screen.gestures.is_panning
        if is_due and not (screen.animation or screen.board.is_painting or is_held):
            self.keep()

    def keep(self) -> None:
        match, board = self._screen.match, self._screen.board
        self._round = self._screen.view.round
        if isinstance(match, Match) and (file := match.recorder.file):
            scene = match.recorder.referee.state.view(PUBLIC).scene()
            if board.can_play_on_to(scene.board):
                library.keep_thumbnail(file.path, board.thumbnail(scene, _SIZE))
