"""The table: it follows a match, animates what happens, and passes on what the player does."""

from collections.abc import Callable
from functools import cached_property, partial

import pygame
from msgspec import structs
from pygame import Surface

from wartable.core.errors import Refusal
from wartable.core.events import Event, Kind
from wartable.core.guide import Always, Draft, Gesture, Guide, Refused
from wartable.core.journal import Play
from wartable.core.orders import Order, Sequel
from wartable.core.panels import Button, Effect, Link, Page, Text, column
from wartable.core.scene import Scene
from wartable.core.state import PUBLIC, Viewer
from wartable.ui import library, theme
from wartable.ui.app import App
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.minimap import WHOLE_KEY, part_key
from wartable.ui.board.view import Words
from wartable.ui.kit.keys import key_name
from wartable.ui.kit.sheet import Sheet
from wartable.ui.kit.tips import Tip
from wartable.ui.screen import Screen
from wartable.ui.screens.rulebook import Rulebook
from wartable.ui.screens.seating import seat_colour
from wartable.ui.settings import DURATIONS
from wartable.ui.table import bars, dialogs, handover
from wartable.ui.table.commentary import Commentary
from wartable.ui.table.controls import controls, seat_in_view
from wartable.ui.table.furniture import Furniture
from wartable.ui.table.match import Match
from wartable.ui.table.replay import Replay

_PAN_KEYS = {"Left": (1, 0), "Right": (-1, 0), "Up": (0, 1), "Down": (0, -1)}
_ZOOM_KEYS = {"+": 1, "=": 1, "-": -1}
_TABLE_KEYS = (*_PAN_KEYS, *_ZOOM_KEYS, "Esc", "?", "F1", "P", "Ctrl+Shift+Z")
_PAN_STEP = 90
_SHARPENING = 0.001
_GATHERING = 0.5
_THUMBNAIL = (320, 200)
_RESULT_SHOWN_FOR = 10
"""Seconds, before an unattended table goes on to its next game."""


class TableScreen(Screen):
    def __init__(
        self,
        app: App,
        match: Match | Replay,
        again: Callable[[], None] | None = None,
        unattended: bool = False,
        go_on_to: Callable[[Sequel], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self.again = again
        self.go_on_to = go_on_to
        match.open_table = app.settings.open_table
        self._cover = Sheet()
        self._deciding: int | None = None
        """The seat whose guide is showing."""
        self.view = match.view()
        self._latest: tuple[Play, Viewer, Scene] | None = None
        self.scene = self._latest_scene()
        self._kind = kind_of(self.scene.board)
        self.board = self._kind.view(self.scene.board, self._words)
        self.gestures = self._kind.gestures(self.board, self.activate)
        self.animation: Animation | None = None
        self.furniture = Furniture()
        self.panes = self.furniture.panes
        self._unattended_wait: float | None = _RESULT_SHOWN_FOR if unattended else None
        self._commentary = Commentary(match, self.board, self.gestures, self.furniture)
        self._shown = (len(match.path), match.path[-1], match.person_decides)
        self._pictured_round: int | None = None
        self._carded: int | None = None
        """The hovered piece for which the sidebar was arranged."""
        self._has_advanced = False
        self._gathered = 0.0
        """Seconds for which bots' answers have gone unshown."""
        self._pages: tuple[Play, tuple[Page, ...]] | None = None
        self._settle()

    # Following the match

    def _follow(self) -> None:
        """Catch up with the match: animate play that has gone on, and jump to any other head."""
        match, (length, head, decided) = self.match, self._shown
        path = match.path
        self._shown = len(path), path[-1], match.person_decides
        if match.open_table != self.app.settings.open_table:
            match.open_table = self.app.settings.open_table
            self._settle()
        if path[-1] is head:
            seat = match.prompt.seat if match.prompt and match.person_decides else None
            if (match.person_decides != decided or seat != self._deciding) and not self.animation:
                self._settle()
            return
        self._commentary.play_went_on()
        went_on = len(path) > length and path[length - 1] is head and not self.animation
        self.view = match.view()
        events = [e for play in path[length:] for e in play.events if e.visible_to(match.viewer)]
        if went_on and events and DURATIONS[self.app.settings.animation]:
            self._play(events)
        else:
            self._settle()

    def _latest_scene(self) -> Scene:
        """An animation needs it at its start and at its end, and it takes milliseconds to make."""
        if self._latest is None or not self._knows_latest_scene():
            scene = self.match.view().scene()
            self._latest = self.match.path[-1], self.match.viewer, scene
        return self._latest[2]

    def _knows_latest_scene(self) -> bool:
        latest, match = self._latest, self.match
        return latest is not None and latest[0] is match.path[-1] and latest[1] == match.viewer

    def _play(self, events: list[Event]) -> None:
        after = self._latest_scene()
        if not self.board.can_play_on_to(after.board):
            self._settle()
            return
        if self.match.awaited is not None:  # The old tracker and card may tell a secret.
            self._commentary.put_card_away()
            self.scene = structs.replace(self.scene, tracker=after.tracker)
        script = Script(self.scene, events, after, self.view.piece, self.match.people)
        self.animation = self._kind.animation(self.board, script)
        self.gestures.watch(self.view, after)
        self.gestures.ask(None)

    def _settle(self) -> None:
        """Show the position as it stands, and wait for whoever decides."""
        match = self.match
        self.animation, self.view = None, match.view()
        prompt = match.prompt if match.person_decides else None
        self._deciding, self._is_new_question = prompt.seat if prompt else None, True
        self.gestures.ask((self.view, prompt) if prompt and match.awaited is None else None)
        if prompt and isinstance(match, Match) and (guide := self.gestures.guide) and guide.secret:
            match.ask_in_secret(prompt.seat)
        if match.awaited is not None:
            prompt, self.view = None, match.view()
            self.gestures.ask(None)
        self.scene = self._latest_scene()
        self.gestures.watch(self.view, self.scene)
        self._commentary.settle(self.scene, prompt.seat if prompt else None)
        if match.result and not self.dialogs:
            self.dialogs.append(partial(dialogs.result, self, match.result))

    @property
    def is_covered(self) -> bool:
        return self.panes is self._cover.panes

    def _admit(self, seat: int) -> None:
        if isinstance(self.match, Match):
            self.match.admit(seat)
            self._settle()

    def switch_to(self, seat: int) -> None:
        if isinstance(self.match, Match):
            self.match.switch_to(seat)
            self._commentary.refused = None
            self._settle()

    def update(self, seconds: float) -> bool:
        match, changed = self.match, False
        was_gliding = self.board.camera.is_gliding
        stirring = self.board.update(seconds) | self.gestures.update(seconds)
        if was_gliding and self.gestures.guide and not self.board.camera.is_gliding:
            changed = True  # What floats over the board must make way for what is lit now.
        self.app.needs_drawing |= stirring
        if isinstance(match, Match) and not self.dialogs and not self.is_covered:
            before = match.seconds_left
            match.run_clock(seconds)
            changed |= match.seconds_left != before
        if self.animation and not match.paused and not self.dialogs:
            changed |= self._animate(self.animation, seconds)
        if self._has_advanced and not changed and self._gathers():
            self._gathered += seconds
            match.advance(may_answer=True)
        elif self._has_advanced and not (changed or self._knows_latest_scene()):
            self._latest_scene()
        elif changed or self._has_advanced or match.notices:
            self.refresh()
            self._has_advanced, self._gathered = False, 0
        else:
            # An answer is recorded, made a scene and shown in three frames, to keep each short.
            self._has_advanced = match.advance(not self.animation and not self.dialogs)
        self._picture_for_home()
        self._go_on_unattended(seconds)
        waiting = match.paused or self.dialogs or match.person_decides or match.prompt is None
        playing = self.animation is not None and not (match.paused or self.dialogs)
        sharpening = self.board.is_painting or self.board.sprites.are_rough
        return playing or stirring or sharpening or self._has_advanced or not waiting

    def _gathers(self) -> bool:
        """Whether to hear more of a bot's turn before any of it is shown."""
        match = self.match
        if not self._kind.gathers or match.person_decides or match.result or match.paused:
            return False
        if any(event.kind is Kind.PHASE for event in match.path[-1].events):
            return False
        return self._gathered < _GATHERING and not (self.animation or self.dialogs or match.notices)

    def _animate(self, animation: Animation, seconds: float) -> bool:
        pace = DURATIONS[self.app.settings.animation]
        moved_on = animation.run(seconds / pace) if pace else True
        if not animation.events or not pace:
            self._settle()
        elif moved_on:
            self.board.follow(animation.events[0])
        self.app.needs_drawing = True
        return moved_on

    def _go_on_unattended(self, seconds: float) -> None:
        match = self.match
        ended = match.is_finished if isinstance(match, Replay) else match.result
        is_shown = not (self.animation or self._has_advanced)
        if self._unattended_wait is not None and ended and is_shown and self.again:
            self._unattended_wait -= seconds
            if self._unattended_wait < 0:
                self.again()

    def _picture_for_home(self, leaving: bool = False) -> None:
        """Once a round, in a quiet moment, and on leaving."""
        due = self._pictured_round != self.view.round and self.match.person_decides
        if leaving or (due and not self.animation and not self.board.is_painting):
            self._pictured_round = self.view.round
            if isinstance(self.match, Match) and (file := self.match.recorder.file):
                scene = self.match.recorder.referee.state.view(PUBLIC).scene()
                if self.board.can_play_on_to(scene.board):
                    library.keep_thumbnail(file.path, self.board.thumbnail(scene, _THUMBNAIL))

    def recover(self) -> None:
        self._latest = None
        self.gestures.choose(Draft())
        self._shown = len(self.match.path), self.match.path[-1], self.match.person_decides
        self._settle()

    def leave(self) -> None:
        self.app.save_path = None
        if isinstance(self.match, Match):
            self.match.close()
        self._picture_for_home(leaving=True)
        self.board.cancel()

    # Panels

    def arrange(self) -> None:
        self._follow()
        if self.match.notices:
            notices, self.match.notices[:] = self.match.notices[:], []
            self.tell("Please note", column(*map(Text, notices)))
        furniture, layout, guide = self.furniture, self.app.layout, self.gestures.guide
        self._arrange_cover()
        furniture.measure(layout, self.app.area)
        board = guide.board if guide and guide.board else self.scene.board
        board = self.animation.board if self.animation else board
        self.board.show(self.scene, board, furniture.board, self._words)
        if self.board.parts:
            furniture.make_room_for(self.board.minimap)
        if guide and self._is_new_question:
            self._turn_view_to(guide)
        if self.animation:
            self.animation.stage()
        tools = [*self.gestures.tools(), *self._tools]
        title, left = self.view.setup.title, self.match.seconds_left
        room = furniture.room_in(furniture.top)
        furniture.show_top(bars.top_bar(layout, room, title, self.scene, left, tools))
        offered = controls(self, guide, self.animation is not None)
        furniture.show_bottom(
            bars.bottom_bar(layout, furniture.room_in(furniture.bottom), *offered)
        )
        if guide and guide.draft.piece is not None:
            self._commentary.inspected = guide.draft.piece
        playing = self.animation.events[0] if self.animation else None
        self._commentary.show_over_board(self.view, playing)
        self._hover()
        self._arrange_sidebar()

    def _turn_view_to(self, guide: Guide) -> None:
        """In the middle of an order, the piece in question matters more than whose it is."""
        self._is_new_question = False
        if isinstance(self.match, Match) and self.match.recorder.referee.mid_order:
            if guide.draft.piece is not None:
                self.board.follow_piece(guide.draft.piece)
        elif self._deciding is not None:
            self.board.attend(self._deciding)

    def _arrange_cover(self) -> None:
        panes = self.furniture.panes
        if self.animation is None and (seat := self.match.awaited) is not None:
            menu = partial(self.open_dialog, partial(dialogs.menu, self))
            content = handover.cover(self.view, seat, partial(self._admit, seat), menu)
            self._cover.show(self.app.layout, content, self.app.area)
            panes = self._cover.panes
        if panes is not self.panes:
            self.panes, self._focus = panes, None

    @property
    def _words(self) -> Words:
        return Words(self.app.layout, self.app.settings.hex_names)

    @cached_property
    def _tools(self) -> list[Button]:
        menu = partial(self.open_dialog, partial(dialogs.menu, self))
        return [
            *(
                Button(
                    "",
                    partial(self.open_page, n),
                    dialogs.page_key(n),
                    icon=page.icon,
                    tip=page.title,
                )
                for n, page in enumerate(self.pages())
            ),
            Button("", self.board.camera.fit, "F", icon="fit", tip="Fit the board"),
            Button("", Link(""), "R", icon="book", tip="Rulebook"),
            Button("", menu, icon="menu", tip="Menu (Esc)"),
        ]

    def pages(self) -> tuple[Page, ...]:
        head = self.match.path[-1]
        if self._pages is None or self._pages[0] is not head:
            self._pages = head, self.match.view().pages()
        return self._pages[1]

    def open_page(self, number: int) -> None:
        self.open_dialog(partial(dialogs.page, self, number))

    def _arrange_sidebar(self) -> None:
        self._carded = self.gestures.hovered
        untold = len(self.animation.events) - 1 if self.animation else None
        self._commentary.show_sidebar(self.view, self.scene, untold)

    # Drawing

    def draw_behind(self, window: Surface) -> None:
        if self.is_covered:
            window.fill(theme.BACKGROUND)
            return
        gestures = self.gestures
        gestures.look_ahead()
        gestures.stage(self._commentary.pointed_out)
        if self.animation:
            self.animation.stage()
        moving = self.board.ground.is_zooming or gestures.is_panning
        self.board.draw(window, 0 if moving else _SHARPENING)
        self.app.needs_drawing |= self.board.sprites.are_rough
        self.furniture.note.draw(window)
        self.furniture.caption.draw(window)

    def draw_over_panes(self, window: Surface) -> None:
        if self.is_covered:
            return
        self.board.draw_minimap(window)
        furniture, line = self.furniture, max(1, self.app.layout.px(1))
        board, bar = furniture.board, furniture.bottom.rect
        window.fill(theme.LINE, (0, board.top - line, window.width, line))
        window.fill(theme.LINE, (0, bar.top, bar.width, line))
        down_to = bar.top if bar.right > board.right else bar.bottom
        window.fill(theme.LINE, (board.right, board.top, line, down_to - board.top))
        if (seat := seat_in_view(self)) is not None:
            colour = theme.own_colour(seat_colour(self.view, seat), self.view.side_of(seat))
            window.fill(colour, (0, bar.top, self.app.layout.px(6), bar.height))

    def tip_behind(self) -> Tip | None:
        return None if self.is_covered else self._commentary.tip()

    # Input

    def handle(self, event: pygame.Event) -> None:
        has_map = self.board.parts and not (self.dialogs or self.is_covered)
        if has_map and self.board.minimap.handle(event, self.app.pointer):
            return
        skips = event.type == pygame.KEYDOWN or (
            event.type == pygame.MOUSEBUTTONDOWN and self._is_over_board() and event.button <= 3
        )
        if self.animation and skips and not self.dialogs and not self._is_reserved(event):
            self._settle()
            self.refresh()
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.gestures.handle(event, self.app.pointer, over_board=True, may_click=False)
            return
        super().handle(event)
        if self.app.screen is self:
            self._hover()
            if self.gestures.hovered != self._carded:
                self._arrange_sidebar()

    def _is_reserved(self, event: pygame.Event) -> bool:
        """Keys and clicks that keep their meaning during an animation."""
        if event.type != pygame.KEYDOWN:
            return self.gestures.is_measuring
        tools = *self.gestures.tools(), *self._tools
        return key_name(event) in ("P", "Ctrl+Z", "Esc", *self._part_keys, *(t.key for t in tools))

    @property
    def _part_keys(self) -> dict[str, int | None]:
        keys: dict[str, int | None] = {part_key(n): n for n in range(len(self.board.parts))}
        return keys | {WHOLE_KEY: None} if keys else keys

    def on_other(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self.gestures.piece is not None:
            self._commentary.inspected = self.gestures.piece
            if event.button == pygame.BUTTON_LEFT and (seat := self._teammate_under()) is not None:
                self.board.attend(seat, stay=True)
                self.activate(partial(self.switch_to, seat))
        self.gestures.handle(event, self.app.pointer, self._is_over_board(), not self.match.paused)

    def _teammate_under(self) -> int | None:
        """A person who is being asked too, if a click on his piece would mean nothing else."""
        match, guide, piece = self.match, self.gestures.guide, self.board.piece_at(self.app.pointer)
        if not (isinstance(match, Match) and guide and piece) or self.gestures.is_measuring:
            return None
        is_wanted = Gesture.PICK_POINT in guide.gestures or piece.id in (
            *guide.targets,
            *guide.ready,
        )
        waits = piece.seat in match.teammates and piece.seat in match.people
        return piece.seat if waits and not is_wanted else None

    def _is_over_board(self) -> bool:
        pointer = self.app.pointer
        return (
            not (self.dialogs or self.is_covered)
            and self.furniture.board.collidepoint(pointer)
            and (self.gestures.is_dragging or not self.pane_at(pointer))
        )

    def _hover(self) -> None:
        self.gestures.hover(self.app.pointer if self._is_over_board() else None)
        self._commentary.show_note()

    def takes_key(self, key: str) -> bool:
        if self.is_covered:
            return False
        if key in self._part_keys:
            return True
        cycles = key in ("Tab", "Shift+Tab") and self.gestures.guide and self.gestures.guide.ready
        return bool(cycles or self.gestures.key_effect(key)) or key in _TABLE_KEYS

    def on_key(self, key: str) -> None:
        camera = self.board.camera
        if effect := self.gestures.key_effect(key):
            self.perform(effect)
        elif key in self._part_keys:
            self.board.go_to(self._part_keys[key])
        elif key in _PAN_KEYS:
            camera.pan(*(self.app.layout.px(_PAN_STEP) * way for way in _PAN_KEYS[key]))
        elif key in _ZOOM_KEYS:
            camera.zoom_by(_ZOOM_KEYS[key], camera.view.center)
        elif key in ("Tab", "Shift+Tab"):
            self.next_piece(1 if key == "Tab" else -1)
        elif key in ("?", "F1"):
            self.open_dialog(partial(dialogs.keys, self))
        elif key == "P":
            self.toggle_pause()
        elif key == "Ctrl+Shift+Z":
            self.press("Ctrl+Y")
        elif not self.gestures.cancel():
            self.open_dialog(partial(dialogs.menu, self))

    def perform(self, effect: Effect) -> None:
        guide = self.gestures.guide
        try:
            match effect:
                case Draft():
                    self._commentary.refused = None
                    self.gestures.choose(effect)
                case Refused():
                    self._commentary.refused = effect
                case Always():
                    self._stand(effect)
                case Link():
                    self._commentary.refused = None
                    self.app.push(Rulebook(self.app, self.view.setup.rules, effect.clause))
                case Order() if effect.ends_phase and guide and guide.unused:
                    self.confirm(
                        "Finished?", guide.unused, "Yes, go on", partial(self._give, effect)
                    )
                case Order():
                    self._give(effect)
                case _:
                    effect()
        except Refusal as refusal:
            self._commentary.refused = Refused.of(refusal)

    def _give(self, order: Order) -> None:
        if isinstance(self.match, Match):
            self.match.give(order)

    def _stand(self, always: Always) -> None:
        if isinstance(self.match, Match) and (prompt := self.match.prompt):
            self.match.recorder.set_standing(prompt.seat, always.key, always.setting)

    def next_piece(self, step: int) -> None:
        chosen = self.gestures.next_piece(step)
        if chosen is not None and (spot := self.board.spot_of(chosen)):
            self.board.camera.reveal(spot)

    def delegate(self, rest_of_phase: bool) -> None:
        if isinstance(self.match, Match):
            self.match.delegate(rest_of_phase)

    def toggle_pause(self) -> None:
        self.match.paused = not self.match.paused

    def show_result(self) -> None:
        if result := self.match.result:
            self.open_dialog(partial(dialogs.result, self, result))
