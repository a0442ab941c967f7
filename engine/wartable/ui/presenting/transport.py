"""The controls of a game that nobody is playing: pause, step, speed, and the way to a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from wartable.core.panels import Button, Grid, Text, column
from wartable.lab.highlights import highlights, next_stop, turns
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.pace import SPEEDS
from wartable.ui.screens.seating import seat_name
from wartable.ui.table.log import first_on_board
from wartable.ui.table.replay import Replay

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


class Transport:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._match = screen, screen.match
        self.take_seat: Callable[[int], None] | None = None
        """Given where a visitor may."""
        self._stops_at: int | None = None
        """The length of the path at which a step is done."""
        line = self._match.history.path if isinstance(self._match, Replay) else []
        self._turns = turns(line) if line else []

    @property
    def is_offered(self) -> bool:
        return not self._match.people and not self._screen.rehearsal.aside

    @property
    def holds_play(self) -> bool:
        return self._stops_at is not None and len(self._match.path) >= self._stops_at

    @property
    def speed_name(self) -> str:
        return next(name for name, speed in SPEEDS.items() if speed == self._screen.app.speed)

    def update(self) -> bool:
        """Gives whether a step has ended."""
        playback = self._screen.playback
        if not (self.holds_play and playback.is_up_to_date) or playback.animation:
            return False
        self._stops_at, self._match.paused = None, True
        return True

    def buttons(self) -> list[Button]:
        match = self._match
        step = Button(
            "",
            self._step if not match.is_finished else None,
            "Right",
            icon="right",
            tip="An order on",
        )
        label, icon = ("Go on", "play") if match.paused else ("Pause", "pause")
        pause = Button("", self.toggle_pause, "P", match.paused, icon, label)
        buttons = [pause, step]
        if isinstance(match, Replay):
            line = match.history.path
            buttons = [
                Button(
                    "", self._to(self._turns, -1), "Shift+Left", icon="first", tip="A turn back"
                ),
                Button(
                    "", self._to(range(len(line)), -1), "Left", icon="left", tip="An order back"
                ),
                *buttons,
                Button("", self._to(self._turns, 1), "Shift+Right", icon="last", tip="A turn on"),
                Button(
                    "",
                    partial(self.page, 1),
                    "Page Down",
                    icon="bookmark",
                    tip="The next highlight",
                ),
            ]
        return [
            *buttons,
            Button("", self._speed(-1), "[", icon="slower", tip="Slower"),
            Button("", self._speed(1), "]", icon="faster", tip="Faster"),
        ]

    def invitation(self) -> list[Button]:
        if self.take_seat is None or self._match.is_finished:
            return []
        return [
            Button(
                "Take a seat", partial(self._screen.open_dialog, self._seats), "T", icon="person"
            )
        ]

    def toggle_pause(self) -> None:
        self._stops_at, self._match.paused = None, not self._match.paused

    def page(self, way: int) -> None:
        """To a replay's next highlight, or past the last to its end."""
        history = self._match.history
        stops = [0, *highlights(history, history.path), len(history.path) - 1]
        if go := self._to(stops, way):
            go()

    def _step(self) -> None:
        """Finish the order that is showing, or else play one more."""
        is_showing = self._screen.animation or not self._screen.playback.is_up_to_date
        if is_showing and self._stops_at is not None:
            self._screen.playback.skip()
            is_showing = False
        self._stops_at, self._match.paused = len(self._match.path) + (not is_showing), False

    def _to(self, stops: Sequence[int], way: int) -> Callable[[], None] | None:
        here = len(self._match.path) - 1
        if isinstance(stops, range):
            index = here + way if here + way in stops else None
        else:
            index = next_stop(stops, here, way)
        return None if index is None else partial(self._go_to, index)

    def _go_to(self, index: int) -> None:
        if isinstance(match := self._match, Replay):
            match.go_to(index)
            self._stops_at, match.paused = None, True
            self._screen.jump(first_on_board(match.path[-1], match.viewer))

    def _speed(self, way: int) -> Callable[[], None] | None:
        app, speeds = self._screen.app, list(SPEEDS.values())
        index = speeds.index(app.speed) + way
        return (
            partial(setattr, app, "speed", speeds[index]) if index in range(len(speeds)) else None
        )

    def _seats(self) -> Content:
        screen, view = self._screen, self._screen.view
        seats = tuple(
            Button(
                seat_name(view.setup, seat, view.side_of(seat)),
                screen.closing(partial(self.take_seat, seat)),
                str(seat + 1) if seat < 9 else "",
            )
            for seat in range(len(view.setup.seats))
            if self.take_seat
        )
        about = Text(
            "Play on from here against the bots. They take the seat back if you walk away."
        )
        cancel = Button("Cancel", screen.close_dialog, "Esc")
        return dialog("Take a seat", column(about, Grid(seats, 240), gap=12), cancel, width=600)
