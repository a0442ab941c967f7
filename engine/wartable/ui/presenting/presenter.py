"""All that a table does for a room: its slides, camera and tools, and the presenter's view."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from wartable.core.events import Event
from wartable.core.journal import Note, Play
from wartable.core.panels import Button, Effect, Grid, Row, Text, Widget, column
from wartable.lab.highlights import next_stop, noted
from wartable.ui.pace import time_to_read
from wartable.ui.presenting import billboard
from wartable.ui.presenting.briefing import Briefing
from wartable.ui.presenting.director import Director
from wartable.ui.presenting.marking import Marking
from wartable.ui.presenting.marks import draw_marks
from wartable.ui.presenting.slides import Slide, slide_of
from wartable.ui.presenting.transport import Transport
from wartable.ui.table.log import before
from wartable.ui.table.replay import Replay
from wartable.ui.table.timeline import Timeline

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_TO_LOOK = 3.0
"""Seconds for which a replay stays on a note, besides those for its words."""


class Presenter:
    def __init__(self, screen: "TableScreen") -> None:
        self._screen, self._app = screen, screen.app
        self.director = Director(screen.board)
        self.marking = Marking(screen)
        self.transport = Transport(screen)
        self.briefing: Briefing | None = None
        self.slide: Slide | None = None
        self.framings = 0
        """Goes up whenever a slide asks for its view."""
        self._framed: object = None
        self._is_new, self._is_early = True, False
        self._note_stays = 0.0
        self._paged: Timeline | None = None
        """The timeline, if it is open only to show notes."""

    @property
    def holds_play(self) -> bool:
        held = self.marking.holds_play or self.transport.holds_play
        return held or self.briefing is not None or self._note_stays > 0

    @property
    def marks(self) -> list[Note]:
        return [*(self.slide.marks if self.slide else ()), *self.marking.draft]

    def update(self, seconds: float) -> bool:
        """Gives whether the panels are to be arranged again."""
        self.director.update(seconds)
        changed = self.transport.update() or self._is_early
        if not (self._screen.match.paused or self._screen.dialogs):
            waited = seconds * self._app.speed if seconds else 0
            self._note_stays -= waited
            changed |= bool(self.briefing and self.briefing.update(waited))
        return changed

    def follow(self, event: Event) -> None:
        if self._app.is_presenting:
            self.director.watch(event)
        else:
            self.director.update(0)
            self._screen.board.follow(event)
            self.director.overlook()

    def brief(self, briefing: Briefing) -> None:
        self._screen.playback.skip()
        self.briefing = briefing

    def end_briefing(self) -> None:
        self.briefing = None
        self.director.show(None)

    def catch_up(self) -> None:
        """Take up the slide that belongs to what the table shows now."""
        screen, playback = self._screen, self._screen.playback
        if (briefing := self.briefing) and briefing.slide is None:
            self.end_briefing()
            if briefing.then:
                briefing.then()
        self.slide = (
            None if screen.animation else slide_of(screen.match.history.notes_at(playback.shown))
        )
        topic: Play | str | None = playback.shown if self.slide else None
        if self.briefing and (slide := self.briefing.slide):
            self.slide, topic = slide, slide.title
        is_shown = self.briefing or screen.rehearsal.aside or isinstance(screen.match, Replay)
        # A new table's camera has no view to move until it has been arranged once.
        self._is_early, self._is_new = self._is_new and self.slide is not None, False
        if self._is_early:
            return
        if self.slide and is_shown and topic != self._framed:
            self.framings += 1
            self.director.show(self.slide.view)
            is_replay = isinstance(screen.match, Replay) and not self.briefing
            self._note_stays = _TO_LOOK + 1.5 * time_to_read(self.slide.text) if is_replay else 0
        elif not self.slide:
            self._note_stays = 0
            if screen.gestures.guide or (screen.match.result and not screen.animation):
                self.director.pull_back()
        self._framed = topic

    def page(self, way: int) -> None:
        """What a slide clicker does."""
        screen = self._screen
        if self.briefing:
            self.briefing.page(way)
        elif isinstance(screen.match, Replay):
            self.transport.page(way)
        else:
            self._page_back_through_game(way)

    def _page_back_through_game(self, way: int) -> None:
        """Past the last note is the game itself, and from there Page Down begins at the first."""
        rehearsal, history = self._screen.rehearsal, self._screen.match.history
        stops, aside = noted(history, history.path), rehearsal.aside
        if isinstance(aside, Timeline):
            if (index := next_stop(stops, aside.index, way)) is not None:
                aside.go_to(index)
            elif way > 0:
                rehearsal.close_aside()
        elif not stops:
            self._screen.tell("No notes yet", "Ctrl+B bookmarks a position, and F7 draws on it.")
        elif aside is None:
            rehearsal.step_aside(Timeline)
            if isinstance(opened := rehearsal.aside, Timeline):
                self._paged = opened
                earlier = next_stop(stops, opened.index, -1)
                opened.go_to(stops[0] if way > 0 or earlier is None else earlier)

    # Panels

    def shows_caption(self) -> bool:
        """In place of the controls, which only a person who must decide needs."""
        screen, aside = self._screen, self._screen.rehearsal.aside
        if aside is not None:
            return self._app.is_presenting and aside is self._paged
        return self.briefing is not None or (self._app.is_presenting and not screen.gestures.guide)

    def caption(self) -> Widget:
        screen, layout = self._screen, self._app.layout
        width, height = screen.furniture.caption_room
        result = None if screen.animation else screen.match.result
        history, told = screen.match.history, screen.playback.told
        if self.briefing and not self._app.is_presenting:
            buttons = Row(tuple(self.briefing.buttons()), gap=6)
            room = width - layout.width(buttons) - layout.px(16), height
            words = billboard.telling(layout, room, history, self.slide, None, None)
            return Row((words, buttons), grow=(0,), gap=16)
        return billboard.telling(layout, (width, height), history, self.slide, result, told)

    def said(self) -> Widget | None:
        """A note's words, for the table without its caption bar."""
        has_words = self.slide and self.slide.text and not self.shows_caption()
        return Text(self.slide.text, "strong") if self.slide and has_words else None

    def tracker(self) -> Widget:
        screen = self._screen
        return billboard.beside(screen.scene, screen.match.history, self.slide)

    def echoes(self) -> list[Widget]:
        match, told = self._screen.match, None if self.slide else self._screen.playback.told
        earlier = before(told, match.path, match.viewer, billboard.ECHOES)
        if told and not self.shows_caption():
            earlier.insert(0, told)
        return billboard.echoes(self._screen.view, match.history, earlier)

    def foot(self) -> Widget | None:
        """Under the tracker, in the presenter's view."""
        transport, screen = self.transport, self._screen
        if self.briefing:
            return Row(tuple(self.briefing.buttons()), gap=6)
        if screen.rehearsal.aside:
            back = Button("Back to the game", screen.rehearsal.step_back, "Esc")
            return Row((back,)) if self.shows_caption() else None
        if not transport.is_offered:
            return Text("Paused. P goes on.", "accent") if screen.match.paused else None
        state = Text(
            "Paused" if screen.match.paused else transport.speed_name, "dim", one_line=True
        )
        lower = Row((state, *transport.invitation()), grow=(0,))
        return column(Grid(tuple(transport.buttons()), 54, 4), lower, gap=6)

    def tools(self) -> list[Button]:
        """For the top bar of the presenter's view."""
        return [
            Button("", self.marking.toggle_palette, "F7", icon="pencil", tip="Point and draw"),
            Button("", self._screen.open_menu, icon="menu", tip="Menu (Esc)"),
            Button(
                "",
                self._app.toggle_presenting,
                "F9",
                icon="close",
                tip="Leave the presenter's view",
            ),
        ]

    def draw(self, window: Surface) -> None:
        draw_marks(
            window, self._screen.board.camera, self._app.layout, self.marks, self.marking.beam
        )

    # Input

    def key_effect(self, key: str) -> Effect:
        """These keep their meaning during an animation."""
        keys: dict[str, Effect] = {
            "F7": self.marking.toggle_palette,
            "Ctrl+P": partial(self.marking.toggle, "pointer"),
            "Ctrl+S": partial(self.marking.toggle, "spotlight"),
            "Ctrl+B": self.marking.bookmark,
            "Page Up": partial(self.page, -1),
            "Page Down": partial(self.page, 1),
        }
        if self.briefing:
            keys |= dict.fromkeys(("Enter", "Space"), partial(self.page, 1))
        elif self.transport.is_offered:
            buttons = *self.transport.buttons(), *self.transport.invitation()
            keys = {button.key: button.does for button in buttons} | keys
            keys["Space"] = self.transport.toggle_pause
        return keys.get(key)
