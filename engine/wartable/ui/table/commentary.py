"""What the table says about the game: the card, the log, captions, tips, refusals and recaps."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from pygame import Rect

from wartable.core.events import Event, Kind
from wartable.core.guide import Refused
from wartable.core.history import History
from wartable.core.panels import Button, Card, Chip, Column, Grid, Link, Row, Text, Widget, column
from wartable.core.scene import Scene
from wartable.core.setup import HUMAN
from wartable.core.state import AnyState
from wartable.ui.board.gestures import Gestures
from wartable.ui.board.view import BoardView
from wartable.ui.kit.tips import Tip
from wartable.ui.table import log
from wartable.ui.table.furniture import Furniture
from wartable.ui.table.match import Match
from wartable.ui.table.replay import Replay


def with_players(widget: Widget, history: History) -> Widget:
    """The rules do not know who plays a seat, so its chip is marked here."""
    if isinstance(widget, Column | Row | Grid):
        marked = tuple(with_players(item, history) for item in widget.items)
        return structs.replace(widget, items=marked)
    if not isinstance(widget, Chip) or widget.seat is None:
        return widget
    if history.players[widget.seat] != HUMAN:
        return structs.replace(widget, icon="bot", tip="Played by the computer")
    sitter = history.sitters[widget.seat]
    tip = f"Played by {sitter.name}" if sitter.name else widget.tip
    return structs.replace(widget, tip=tip, colour=sitter.colour or widget.colour)


_POINTED_AT = 260
"""The width of what a note leaves in sight round the pointer."""


class Commentary:
    def __init__(
        self, match: Match | Replay, board: BoardView[Any], gestures: Gestures, furniture: Furniture
    ) -> None:
        self._match = match
        self._board = board
        self._gestures = gestures
        self._furniture = furniture
        self._log = log.Log(self.point_out)
        self._card: Widget | None = None
        self._recap: list[Event] = []
        self._decided: int | None = None
        """The seat of the last person to decide."""
        self._phase: tuple[str, int | None] | None = None
        self.refused: Refused | None = None
        self.inspected: int | None = None
        self.pointed_out: Event | None = None

    def play_went_on(self) -> None:
        self.refused, self.pointed_out, self._recap = None, None, []
        self._furniture.form_is_aside = False

    def names_have_changed(self) -> None:
        self._log.forget()

    def put_card_away(self) -> None:
        self._card = self.inspected = None

    def settle(self, scene: Scene, deciding_seat: int | None) -> None:
        self._recap = [] if deciding_seat is None else log.recap(self._match.history, deciding_seat)
        if deciding_seat is not None and (
            event := self._board.lingers_on(self._match.path[-1].events)
        ):
            self.point_out(event)
        changed_hands = deciding_seat not in (None, self._decided)
        last_phase, self._phase = self._phase, (scene.status, scene.phase)
        is_stale = changed_hands or last_phase != self._phase
        if is_stale or self.inspected not in [piece.id for piece in scene.pieces]:
            self.inspected = None
        self._decided = self._decided if deciding_seat is None else deciding_seat

    def show_over_board(
        self,
        view: AnyState,
        playing: Event | None,
        said: Widget | None,
        key: Widget | None,
        hint: Widget | None,
    ) -> None:
        """The caption tells the event that is `playing`, or else what a note has `said`."""
        furniture, guide, prompt = self._furniture, self._gestures.guide, self._match.prompt
        history, caption, recap = self._match.history, said, None
        if playing and playing.kind is not Kind.MOVED:
            caption = log.striped(view, playing, log.told(history.with_names(playing), "strong"))
        if self._recap and prompt:
            recap = log.recap_panel(
                view, history.names[prompt.seat], self._recap, self._recap.clear
            )
        furniture.lit = self._board.lit(guide) if guide else []
        furniture.zones = self._board.lit_ground(guide) if guide else []
        self._board.bar = furniture.bottom.rect
        furniture.things, furniture.nooks = self._board.things(), self._board.nooks()
        legend = key or self._gestures.legend()
        furniture.show_floating(furniture.legend, legend, 300 if key else 440, "topleft")
        furniture.show_panel(guide)
        self._board.covered = furniture.tray.rect
        furniture.show_floating(furniture.caption, caption, 560, "midtop")
        if playing and (spot := self._board.scene_of(playing)):
            action = Rect(self._board.camera.to_window(spot), (0, 0)).inflate(60, 60)
            if action.colliderect(furniture.caption.rect):
                furniture.show_floating(furniture.caption, caption, 560, "midbottom")
        furniture.show_floating(furniture.recap, recap, 320, "topleft", "topright", "bottomleft")
        corners = "bottomright", "topright", "bottomleft", "topleft"
        furniture.show_floating(furniture.hint, hint, 330, *corners)
        furniture.show_floating(furniture.refusal, self._refusal(), 330, *corners)

    def show_sidebar(
        self,
        view: AnyState,
        scene: Scene,
        untold: int | None,
        above: Sequence[Widget | None],
        instead: Widget | None,
    ) -> None:
        """During an animation, `untold` counts the events to come, which nothing may give away.
        Panels of the window's own go `above` the tracker, or stand `instead` of it."""
        match, hovered = self._match, self._gestures.hovered
        if untold is None:
            shown = self.inspected if hovered is None else hovered
            self._card = None if shown is None else Card(view.card(shown), padding=10)
        tracker = with_players(scene.tracker, match.history)
        is_told = untold is not None and self._card is not None
        if is_told and self._furniture.cramps_log(column(tracker, self._card, gap=10)):
            self.put_card_away()
        self._furniture.show_sidebar(
            instead or column(*above, self._furniture.homeless_tray, tracker, self._card, gap=10),
            self._log.panel(view, match, untold or 0),
        )

    def show_note(self, pointer: tuple[int, int]) -> None:
        note, pane = self._gestures.note(), self._furniture.note
        if isinstance(note, str):
            line = Text(note, "small") if note else None
            self._furniture.show_floating(pane, line, 800, "bottomleft", "topleft")
        else:
            about = Rect(pointer, (0, 0)).inflate((self._furniture.layout.px(_POINTED_AT),) * 2)
            corners = "bottomleft", "topleft", "topright"
            self._furniture.show_floating(pane, note, 340, *corners, clear_of=[about])

    def tip(self) -> Tip | None:
        gestures, preview = self._gestures, self._gestures.preview
        body = preview.tip
        if (
            preview.explain
            and gestures.has_aimed
            and isinstance(refused := preview.outcome, Refused)
        ):
            body = column(Text(refused.reason), Text(refused.clause, "small"), gap=2)
        if body is None or gestures.is_panning:
            return None
        return gestures.tip(body, self._furniture.above_bar)

    def _refusal(self) -> Widget | None:
        if self.refused is None:
            return None
        close = Button("", self._dismiss_refusal, icon="close", tip="Close")
        heading = Row((Text("That is not allowed", "strong"), close), grow=(0,))
        link = Link(self.refused.clause) if self.refused.clause else None
        return column(heading, Text(self.refused.reason), link, gap=4)

    def _dismiss_refusal(self) -> None:
        self.refused = None

    def point_out(self, event: Event) -> None:
        self.pointed_out = event
        if spot := self._board.scene_of(event):
            self._board.camera.reveal(spot)
