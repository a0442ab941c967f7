"""The game so far, to be scrubbed through, and its branches."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from wartable.core.panels import Button, Card, Row, Text, Widget, column, labelled
from wartable.core.resume import moment_of
from wartable.lab.drills.staging import keep_as_drill
from wartable.lab.highlights import turns
from wartable.ui import theme
from wartable.ui.kit import shapes
from wartable.ui.kit.keys import key_name
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.kit.widgets import Anchor, Gap
from wartable.ui.table import bars, log
from wartable.ui.table.aside import Aside
from wartable.ui.table.match import Match
from wartable.ui.table.umpiring import Umpiring

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_TRACK = "timeline"
_KNOB = 16
_WHERE = 330
"""The width kept for the words beside the track, so that it keeps still while it is dragged."""


class Timeline(Aside):
    def __init__(self, screen: "TableScreen", match: Match) -> None:
        super().__init__(screen, match)
        self._line = match.history.path[:]
        self._last = self.index = len(self._line) - 1
        self._turns = turns(self._line)
        self._is_dragged = False

    def open(self) -> None:
        self.screen.gestures.cursor.put_away()
        self.go_to(self._last)

    def close(self) -> None:
        self.match.looking_back = None

    def go_to(self, index: int) -> None:
        self.index = index
        self.match.looking_back = self._line[: index + 1]
        self.screen.jump(log.first_on_board(self._line[index], self.match.viewer))

    def bar(self, width: int) -> Widget:
        def to(index: int | None) -> partial[None] | None:
            return (
                partial(self.go_to, index)
                if index is not None and 0 <= index <= self._last
                else None
            )

        index, history, screen = self.index, self.match.history, self.screen
        # While the cursor is out, the arrows and Esc are its own.
        left, right, back = (
            ("Left", "Right", "Esc") if screen.gestures.cursor.stop is None else [""] * 3
        )
        earlier = max((turn for turn in self._turns if turn < index), default=None)
        later = min((turn for turn in self._turns if turn > index), default=None)
        steps = [
            Button("", to(earlier), left and "Shift+Left", icon="first", tip="A turn back"),
            Button("", to(index - 1), left, icon="left", tip="An order back"),
            Button("", to(index + 1), right, icon="right", tip="An order on"),
            Button("", to(later), right and "Shift+Right", icon="last", tip="A turn on"),
        ]
        goes_on, has_branches = not self._line[index].over, len(history.branches) > 1
        choose = partial(screen.open_dialog, self._branches) if has_branches else None
        umpire = partial(screen.rehearsal.step_aside, Umpiring) if index == self._last else None
        others = [
            Button("Play on from here", self._name_branch if goes_on else None, icon="branch"),
            Button("Branches", choose, tip="Go to another line of play"),
            Button("Save as drill", self._name_drill if goes_on else None),
            *(screen.rehearsal.chances.buttons() if screen.rehearsal.chances else ()),
            Button("Umpire", umpire, icon="pencil", tip="Change the present position"),
            Button("Back to the game", screen.rehearsal.step_back, back, primary=True),
        ]
        name = history.branches[history.branch].name if has_branches else "What if"
        place = f"{self._line[index].status} · order {index} of {self._last}"
        words = Row((Text(name, "accent", one_line=True), Text(place, "dim")), grow=(0,))
        track = Anchor(_TRACK, Gap(height=_KNOB + 6))
        upper = Row((column(Gap(_WHERE), words, gap=0), track), grow=(1,), gap=16)
        return column(upper, bars.buttons_row(screen.app.layout, width, steps, others), gap=6)

    # The track

    @property
    def _track(self) -> Rect:
        rect = self.screen.furniture.bottom.anchor(_TRACK) or Rect()
        return rect.inflate(-self.screen.app.layout.px(_KNOB), 0)

    def handle(self, event: pygame.Event) -> bool:
        track, app = self._track, self.screen.app
        if event.type == pygame.KEYDOWN and not self.screen.focus:
            return self._press(key_name(event))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._is_dragged = track.inflate(app.layout.px(_KNOB), 0).collidepoint(app.pointer)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._is_dragged = False
        if not (self._is_dragged and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION)):
            return False
        share = min(1, max(0, (app.pointer[0] - track.left) / max(1, track.width)))
        if (index := round(share * self._last)) != self.index:
            self.screen.activate(partial(self.go_to, index))
        return True

    def _press(self, key: str) -> bool:
        """Gives whether it has taken the key. At an end, an arrow does not bring the cursor out."""
        if key in ("Home", "End"):
            self.screen.activate(partial(self.go_to, self._last * (key == "End")))
            return True
        is_stuck = (key.removeprefix("Shift+"), self.index) in (("Left", 0), ("Right", self._last))
        return is_stuck and self.screen.gestures.cursor.stop is None

    def draw(self, window: Surface) -> None:
        track, px = self._track, self.screen.app.layout.px

        def x_of(index: int) -> int:
            return track.left + round(track.width * (index / self._last if self._last else 1))

        rail = Rect(track.left, track.centery - px(2), track.width, px(4))
        for turn in self._turns:
            window.fill(theme.FAINT, (x_of(turn), track.centery - px(7), max(1, px(1)), px(14)))
        window.fill(theme.CONTROL, rail)
        window.fill(theme.ACCENT, (rail.topleft, (x_of(self.index) - rail.left, rail.height)))
        forks = {branch.fork for branch in self.match.history.branches}
        for index, play in enumerate(self._line):
            if play.id in forks:
                shapes.centred(window, shapes.disc(theme.TEXT, px(9)), (x_of(index), rail.centery))
        shapes.centred(
            window, shapes.disc(theme.ACCENT, px(_KNOB)), (x_of(self.index), rail.centery)
        )

    # Branches and drills

    def _name_branch(self) -> None:
        about = "The game goes on from this point with fresh dice. The line that you leave is kept."
        usual = f"What if {len(self.match.history.branches)}"
        self.screen.ask_for_name("Play on from here", about, usual, self._branch)

    def _branch(self, name: str) -> None:
        self.match.branch(self._line[self.index], name)
        self.screen.rehearsal.step_back()

    def _branches(self) -> Content:
        history, cards = self.match.history, []
        for number, branch in enumerate(history.branches):
            is_present = number == history.branch
            tip = history.head if is_present else history.plays[branch.left_at]
            fork = "" if branch.fork is None else f"From: {history.plays[branch.fork].status}"
            name = column(Text(branch.name, "strong"), Text(fork, "small") if fork else None, gap=0)
            go = self.screen.closing(partial(self._switch, number))
            cards.append(Card(labelled(name, Text(tip.status, "dim")), go, selected=is_present))
        return dialog("Branches", column(*cards), Button("Close", self.screen.close_dialog, "Esc"))

    def _switch(self, number: int) -> None:
        self.match.switch(number)
        self.screen.rehearsal.step_back()

    def _name_drill(self) -> None:
        about = "This position joins the scenario's drills, to be played as often as you like."
        self.screen.ask_for_name("Save as drill", about, self._line[self.index].status, self._keep)

    def _keep(self, title: str) -> None:
        match = self.match
        moment = moment_of(match.history, self._line[self.index])
        path = keep_as_drill(title, match.recorder.setup, moment, match.people or [0])
        where = "It is under Tutorial and drills, on the scenario's page."
        self.screen.tell("Saved", f"{where} Its goal is to win, which you can change in {path}")
