"""What the table shows of a match: the position as it stands, or the play that led to it."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from wartable.core.events import Event, Kind
from wartable.core.guide import Draft, Guide, Guiding
from wartable.core.journal import Play
from wartable.core.orders import Prompt
from wartable.core.scene import Scene
from wartable.core.state import Viewer
from wartable.ui.app import App
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.gestures import Gestures
from wartable.ui.board.kinds import animation_of, kind_of
from wartable.ui.board.view import BoardView
from wartable.ui.table.commentary import Commentary
from wartable.ui.table.log import latest as latest_event
from wartable.ui.table.match import Match
from wartable.ui.table.replay import Replay

_GATHERING = 0.5


class LatestScene:
    """An animation needs it at its start and at its end, and it takes milliseconds to make."""

    def __init__(self, match: Match | Replay) -> None:
        self._match = match
        self._made: tuple[Play, Viewer, Scene] | None = None

    @property
    def is_made(self) -> bool:
        made, match = self._made, self._match
        return made is not None and made[0] is match.path[-1] and made[1] == match.viewer

    def get(self) -> Scene:
        if self._made is None or not self.is_made:
            scene = self._match.view().scene()
            self._made = self._match.path[-1], self._match.viewer, scene
        return self._made[2]

    def forget(self) -> None:
        self._made = None


class Playback:
    def __init__(
        self,
        match: Match | Replay,
        latest: LatestScene,
        board: BoardView[Any],
        gestures: Gestures,
        commentary: Commentary,
        app: App,
        on_event: Callable[[Event], None],
        on_result: Callable[[], None],
    ) -> None:
        self._match, self._latest = match, latest
        self._board, self._gestures, self._commentary = board, gestures, commentary
        self._app, self._settings = app, app.settings
        self._on_event, self._on_result = on_event, on_result
        self.view, self.scene = match.view(), latest.get()
        self._kind = kind_of(self.scene.board)
        self.animation: Animation | None = None
        self.has_advanced = False
        """Whether the match has taken an answer that has yet to be shown."""
        self.stand_in: Callable[[Scene], Guiding] | None = None
        """What answers gestures in place of the game."""
        self._shown = self._head()
        self._deciding: int | None = None
        """The seat whose guide is showing."""
        self._round = self.view.round
        self._is_new_question = False
        self._gathered = 0.0
        """Seconds for which bots' answers have gone unshown."""

    def _head(self) -> tuple[int, Play, bool]:
        return len(self._match.path), self._match.path[-1], self._match.person_decides

    @property
    def shown(self) -> Play:
        """That at which the table stands, or to which it is playing."""
        return self._shown[1]

    @property
    def told(self) -> Event | None:
        """The event that is playing, or else the last that has."""
        if self.animation:
            return self.animation.events[0]
        return latest_event(self._match.path[: self._shown[0]], self._match.viewer)

    def scene_for(self, viewer: Viewer) -> Scene:
        """The latest. Where there are no secrets, that is made already."""
        match, state = self._match, self._match.state()
        view = state.view(viewer)
        is_made = match.viewer == viewer or (view is state is state.view(match.viewer))
        return self._latest.get() if is_made else view.scene()

    def skip(self) -> None:
        """To the end of what is playing, or has yet to be played."""
        if self.animation or not self.is_up_to_date:
            self.jump()

    @property
    def is_up_to_date(self) -> bool:
        return self._shown[1] is self._match.path[-1]

    @property
    def _question(self) -> Prompt | None:
        """That which a person is to answer on the board."""
        match = self._match
        is_open = isinstance(match, Match) and match.person_decides and not match.throwing.pending
        return match.prompt if is_open else None

    def follow(self) -> None:
        """Catch up with the match: animate play that has gone on, and jump to any other head."""
        match, (length, head, decided) = self._match, self._shown
        path, self._shown = match.path, self._head()
        if match.open_table != self._settings.open_table:
            match.open_table = self._settings.open_table
            self.settle()
        if path[-1] is head:
            seat = prompt.seat if (prompt := self._question) else None
            if (match.person_decides != decided or seat != self._deciding) and not self.animation:
                self.settle()
            return
        self._commentary.play_went_on()
        went_on = len(path) > length and path[length - 1] is head and not self.animation
        went_on &= match.history.cuts.get(head.id) != path[-1].id
        self.view = match.view()
        events = [e for play in path[length:] for e in play.events if e.visible_to(match.viewer)]
        if went_on and events and self._app.pace.stretch:
            self._play(events, gathered=len(path) > length + 1)
        else:
            self.settle()

    def _play(self, events: list[Event], gathered: bool) -> None:
        after = self._latest.get()
        if not self._board.can_play_on_to(after.board):
            self.settle()
            return
        if self._match.awaited is not None:  # The old tracker and card may tell a secret.
            self._commentary.put_card_away()
            self.scene = structs.replace(self.scene, tracker=after.tracker)
        if gathered and (after.status, after.phase) != (self.scene.status, self.scene.phase):
            self.scene = structs.replace(self.scene, phase=None)  # The run goes through several.
        script = Script(
            self.scene, events, after, self.view.piece, self._match.people, self._app.pace
        )
        self.animation = animation_of(self._board, script)
        self.scene = self.animation.scene
        self._on_event(events[0])
        self._gestures.watch(self.view, after)
        self._gestures.ask(None)

    def settle(self) -> None:
        """Show the position as it stands, and wait for whoever decides."""
        match, gestures = self._match, self._gestures
        self.animation, self.view = None, match.view()
        if self._round != self.view.round:
            self._round = self.view.round
            gestures.forget_choice()
        prompt = self._question
        self._deciding, self._is_new_question = prompt.seat if prompt else None, True
        gestures.ask((self.view, prompt) if prompt and match.awaited is None else None)
        if prompt and isinstance(match, Match) and gestures.guide and gestures.guide.secret:
            match.ask_in_secret(prompt.seat)
        if match.awaited is not None:
            prompt, self.view = None, match.view()
            gestures.ask(None)
        self.scene = self._latest.get()
        if self.stand_in:
            gestures.ask((self.stand_in(self.scene), Prompt(0)))
        gestures.watch(self.view, self.scene)
        self._commentary.settle(self.scene, prompt.seat if prompt else None)
        if match.result:
            self._on_result()

    def start_afresh(self) -> None:
        self._latest.forget()
        self._gestures.choose(Draft())
        self.jump()

    def jump(self) -> None:
        """To the match as it stands, with no animation."""
        self._shown = self._head()
        self.settle()

    def turn_view_to(self, guide: Guide) -> None:
        """Once for each question. In mid-order, the piece matters more than whose it is."""
        is_new, self._is_new_question = self._is_new_question, False
        mid_order = isinstance(self._match, Match) and self._match.recorder.referee.mid_order
        if not mid_order:
            self._board.face(self._deciding if self._settings.turn_to_player else None)
        if not is_new:
            return
        if mid_order:
            if guide.draft.piece is not None:
                self._board.follow_piece(guide.draft.piece)
        elif self._deciding is not None:
            self._board.attend(self._deciding)
            if guide.targets and not guide.ready:
                self._board.show_one_of(guide.targets)

    def animate(self, animation: Animation, seconds: float) -> bool:
        """Gives whether it has come to another event, or to its end."""
        pace = self._app.pace.stretch
        moved_on = animation.run(seconds / pace) if pace else True
        if not animation.events or not pace:
            self.settle()
        elif moved_on:
            self._on_event(animation.events[0])
        return moved_on

    def advance(self, seconds: float, changed: bool, held_up: bool) -> bool:
        """Gives whether the panels are to be arranged again, as they are if something `changed`.

        An answer is recorded, made a scene and shown in three frames, to keep each short.
        """
        match = self._match
        if self.has_advanced and not (changed or held_up) and self._gathers():
            self._gathered += seconds
            match.advance(may_answer=True)
        elif self.has_advanced and not (changed or self._latest.is_made):
            self._latest.get()
        elif changed or self.has_advanced or match.notices:
            self.has_advanced, self._gathered = False, 0
            return True
        else:
            self.has_advanced = match.advance(not (self.animation or held_up))
        return False

    def _gathers(self) -> bool:
        """Whether to hear more of a bot's turn before any of it is shown."""
        match = self._match
        if not self._kind.gathers or match.person_decides or match.result or match.paused:
            return False
        head, cuts = match.path[-1], match.history.cuts
        if match.history.notes_at(head) or head.id in (*cuts, *cuts.values()):
            return False
        kinds, pace = {event.kind for event in head.events}, self._app.pace
        # The phase and the tracker stand still during a run, which for a room lasts a long time.
        if Kind.PHASE in kinds or (pace.is_read and pace.stretch and kinds != {Kind.MOVED}):
            return False
        return self._gathered < _GATHERING and not (self.animation or match.notices)
