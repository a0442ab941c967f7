"""Keeps a table going with nobody at it: on to the next game, and bots back in deserted seats."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wartable.bots.players import BOT
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_RESULT_STAYS, _DESERTED_AFTER = 15, 180
"""Seconds."""


class Attendant:
    def __init__(self, screen: "TableScreen", then: Callable[[], None]) -> None:
        self._screen, self._then = screen, then
        self._result_shown = self._untouched = 0.0

    def notice_visitor(self) -> None:
        self._result_shown = self._untouched = 0

    def update(self, seconds: float) -> None:
        screen, match = self._screen, self._screen.match
        self._untouched += seconds
        if self._untouched > _DESERTED_AFTER:
            self._untouched = 0
            self._tidy_up()
        is_shown = screen.playback.is_up_to_date and not screen.animation
        if match.is_finished and is_shown and not (match.paused or screen.presenter.holds_play):
            self._result_shown += seconds * screen.app.speed if seconds else 0
            if self._result_shown > _RESULT_STAYS:
                self._then()

    def _tidy_up(self) -> None:
        screen, match = self._screen, self._screen.match
        while screen.dialogs and not match.is_finished:
            screen.close_dialog()
        screen.rehearsal.close_aside()
        screen.presenter.marking.put_down()
        match.paused = False
        if isinstance(match, Match):
            for seat in match.people:
                match.set_player(seat, BOT)
        screen.refresh()
