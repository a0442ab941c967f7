"""The table: it keeps a match going and drawn, and passes on what the player does."""

import math
import time
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from wartable.content.house_rules import rulebook_for_game
from wartable.core.edits import AddPiece, MovePiece
from wartable.core.errors import Refusal
from wartable.core.events import Event
from wartable.core.guide import Always, Draft, Refused
from wartable.core.journal import Play
from wartable.core.orders import Order, Sequel
from wartable.core.panels import Button, Effect, Link, Page, Text, column
from wartable.core.scene import Scene
from wartable.core.state import AnyState
from wartable.ui import liveries, theme
from wartable.ui.app import App
from wartable.ui.board.animation import Animation
from wartable.ui.board.kinds import kind_of
from wartable.ui.board.view import Words
from wartable.ui.kit.keys import key_name
from wartable.ui.kit.sheet import Sheet
from wartable.ui.kit.tips import Tip
from wartable.ui.pace import time_to_sharpen
from wartable.ui.presenting.attendant import Attendant
from wartable.ui.presenting.presenter import Presenter
from wartable.ui.screen import Screen
from wartable.ui.screens.rulebook import Rulebook
from wartable.ui.screens.seating import stripe_of
from wartable.ui.sounds import Sounds
from wartable.ui.table import club, dialogs, handover, shortcuts
from wartable.ui.table.arranging import Arranger
from wartable.ui.table.commentary import Commentary
from wartable.ui.table.controls import seat_in_view, teammate_under
from wartable.ui.table.flash import Flash
from wartable.ui.table.furniture import Furniture
from wartable.ui.table.match import Match
from wartable.ui.table.overflow import Overflow
from wartable.ui.table.playback import LatestScene, Playback
from wartable.ui.table.rehearsal import Rehearsal
from wartable.ui.table.replay import Replay
from wartable.ui.table.thumbnails import Thumbnails
from wartable.ui.table.umpiring import Umpiring


class TableScreen(Screen):
    def __init__(
        self,
        app: App,
        match: Match | Replay,
        again: Callable[[], None] | None = None,
        go_on_to: Callable[[Sequel], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self.again = again
        self.go_on_to = go_on_to
        match.open_table = app.settings.open_table
        liveries.wear(match.state(), match.history.colours)
        app.table = self
        self.attendant: Attendant | None = None
        self._sounds = Sounds()
        self._flash = Flash()
        self._cover = Sheet()
        latest = LatestScene(match)
        kind = kind_of(board := latest.get().board)
        self.board = kind.view(board, Words(app.layout, app.settings.hex_names))
        self.gestures = kind.gestures(self.board, self.activate)
        self.furniture = Furniture()
        self.panes = self.furniture.panes
        self.overflow = Overflow(self.furniture)
        self._commentary = Commentary(match, self.board, self.gestures, self.furniture)
        self.playback = Playback(
            match,
            latest,
            self.board,
            self.gestures,
            self._commentary,
            app,
            self._mark,
            self._announce,
        )
        self._thumbnails = Thumbnails(self)
        self._pages: tuple[Play, tuple[Page, ...]] | None = None
        self.rehearsal = Rehearsal(self)
        self.presenter = Presenter(self)
        self._arranger = Arranger(self, self._commentary)
        self.playback.settle()

    @property
    def view(self) -> AnyState:
        return self.playback.view

    @property
    def scene(self) -> Scene:
        return self.playback.scene

    @property
    def animation(self) -> Animation | None:
        return self.playback.animation

    @property
    def is_covered(self) -> bool:
        return self.panes is self._cover.panes

    @property
    def is_held(self) -> bool:
        """Whether an animation waits."""
        return bool(self.match.paused or self.dialogs) or self.app.screen is not self

    def _admit(self, seat: int) -> None:
        if isinstance(self.match, Match):
            self.match.admit(seat)
            self.playback.settle()

    def switch_to(self, seat: int) -> None:
        if isinstance(self.match, Match):
            self.match.switch_to(seat)
            self._commentary.refused = None
            self.playback.settle()

    def update(self, seconds: float) -> bool:
        match, changed = self.match, self.rehearsal.update() | self.presenter.update(seconds)
        changed |= self._flash.fade(seconds)
        if self.rehearsal.chances and self.rehearsal.chances.update():
            self._arranger.show_chances()
        was_gliding = self.board.camera.is_gliding
        stirring = self.board.update(seconds if self.app.pace.moves else math.inf)
        stirring |= self.gestures.update(seconds)
        if was_gliding:
            self._hover()
        if was_gliding and self.gestures.guide and not self.board.camera.is_gliding:
            changed = True  # What floats over the board must make way for what is lit now.
        self.app.needs_drawing |= stirring
        is_played = not (self.dialogs or self.is_covered or self.presenter.briefing)
        ticked = (
            is_played and isinstance(match, Match) and match.run_clock(seconds, self.timed_seat)
        )
        playback = self.playback
        if self.animation and not self.is_held:
            changed |= playback.animate(self.animation, seconds)
            self.app.needs_drawing = True
        held_up = bool(self.dialogs) or self.presenter.holds_play
        if playback.advance(seconds, changed, held_up) or ticked:
            self.refresh()
        self._thumbnails.keep_if_due()
        if self.attendant:
            self.attendant.update(seconds)
        waiting = self.is_held or match.person_decides or match.prompt is None
        playing = self.animation is not None and not self.is_held
        sharpening = self.board.is_painting or self.board.sprites.are_rough
        return playing or stirring or sharpening or playback.has_advanced or not waiting

    def _announce(self) -> None:
        if self.match.result and not self.dialogs and not self.match.paused:
            self.dialogs.append(partial(dialogs.result, self, self.match.result))

    def _mark(self, event: Event) -> None:
        """An event has come up in an animation."""
        self.presenter.follow(event)
        if self.app.settings.sound:
            self._sounds.play(event)

    @property
    def timed_seat(self) -> int | None:
        prompt, is_on = self.match.prompt, self.app.settings.clocks != "off"
        return prompt.seat if is_on and prompt and self.match.person_decides else None

    def flash(self, remark: str) -> None:
        """Say something in passing, which needs no answer."""
        self._flash.say(remark)
        self.refresh()

    def names_have_changed(self) -> None:
        self._commentary.names_have_changed()

    def jump(self, pointing_out: Event | None = None) -> None:
        self._commentary.play_went_on()
        self._commentary.put_card_away()
        self.playback.jump()
        self._commentary.pointed_out = pointing_out

    def point_out(self, event: Event) -> None:
        self._commentary.point_out(event)

    def recover(self) -> None:
        self.rehearsal.close_aside()
        self.playback.start_afresh()

    def leave(self) -> None:
        self.app.save_path = None
        if self.rehearsal.chances:
            self.rehearsal.chances.close()
        if isinstance(self.match, Match):
            self.match.close()
        self._thumbnails.keep()
        self.board.cancel()
        if self.app.table is self:
            self.app.table = None
            liveries.take_off()

    # Panels

    def arrange(self) -> None:
        self.rehearsal.tend_dice_tray()
        self.playback.follow()
        self.presenter.catch_up()
        if self.rehearsal.tutor:
            self.rehearsal.tutor.update()
        if self.match.notices:
            notices, self.match.notices[:] = self.match.notices[:], []
            self.tell("Please note", column(*map(Text, notices)))
        self._arrange_cover()
        self._arranger.show_board()
        self._arranger.show_bars()
        self._arranger.show_over_board(self._flash.panel())
        self._hover()
        self._arranger.show_sidebar()

    def _arrange_cover(self) -> None:
        panes = self.furniture.panes
        if self.animation is None and (seat := self.match.awaited) is not None:
            name = self.match.history.sitters[seat].name
            content = handover.cover(
                self.view, seat, name, partial(self._admit, seat), self.open_menu
            )
            self._cover.show(self.app.layout, content, self.app.area)
            panes = self._cover.panes
        if panes is not self.panes:
            self.panes, self._focus = panes, None

    def tools(self) -> list[Button]:
        return self._arranger.tools()

    def open_menu(self) -> None:
        self.open_dialog(partial(dialogs.menu, self))

    def pages(self) -> tuple[Page, ...]:
        head = self.match.path[-1]
        if self._pages is None or self._pages[0] is not head:
            self._pages = head, self.match.view().pages()
        return self._pages[1]

    def open_page(self, number: int) -> None:
        self.open_dialog(partial(dialogs.page, self, number))

    # Drawing

    def draw_behind(self, window: Surface) -> None:
        if self.is_covered:
            window.fill(theme.BACKGROUND)
            return
        gestures, start = self.gestures, time.perf_counter()
        gestures.look_ahead()
        spare = time_to_sharpen(time.perf_counter() - start)
        gestures.stage(self._commentary.pointed_out)
        if self.animation:
            self.animation.stage()
        moving = self.board.ground.is_zooming or gestures.is_panning
        self.board.draw(window, 0 if moving else spare)
        self.app.needs_drawing |= self.board.sprites.are_rough
        self.presenter.draw(window)
        self.furniture.note.draw(window)
        self.furniture.caption.draw(window)

    @property
    def area_behind(self) -> Rect:
        return self.app.area if self.is_covered else self.furniture.board

    def draw_over_panes(self, window: Surface) -> None:
        if self.is_covered:
            return
        if self._arranger.has_minimap:
            self.board.draw_minimap(window)
        if self.rehearsal.aside and not self.presenter.shows_caption():
            self.rehearsal.aside.draw(window)
            self.leftovers.spoil(self.furniture.bottom.rect)
        stripe = stripe_of(self.view, self.match.history, seat_in_view(self))
        self.furniture.draw_lines(window, stripe)

    def tip_behind(self) -> Tip | None:
        return None if self.is_covered else self._commentary.tip()

    # Input

    def handle(self, event: pygame.Event) -> None:
        if self.attendant and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.attendant.notice_visitor()
        if self.overflow.is_dismissed_by(event, self.app.pointer):
            self.refresh()
            return
        if not self.dialogs and club.takes(self, event, self._is_over_board()):
            return
        has_map = self._arranger.has_minimap and not (self.dialogs or self.is_covered)
        if has_map and self.board.minimap.handle(event, self.app.pointer):
            return
        if self.rehearsal.aside and not self.dialogs and self.rehearsal.aside.handle(event):
            return
        skips = event.type == pygame.KEYDOWN or (
            event.type == pygame.MOUSEBUTTONDOWN and self._is_over_board() and event.button <= 3
        )
        if self.animation and skips and not self.dialogs and not self._is_reserved(event):
            self.playback.settle()
            self.refresh()
            if event.type == pygame.MOUSEBUTTONDOWN:
                is_next = self.gestures.is_on_ready_piece and not self.match.paused
                self.gestures.handle(event, self.app.pointer, over_board=True, may_click=is_next)
            return
        super().handle(event)
        # A board that is panned takes along what is under the pointer.
        if self.app.screen is self and not self.gestures.is_panning:
            self._hover()
            if self.gestures.hovered != self._arranger.carded:
                (self.refresh if self.rehearsal.threats.is_on else self._arranger.show_sidebar)()

    def _is_reserved(self, event: pygame.Event) -> bool:
        """Keys and clicks that keep their meaning during an animation."""
        if event.type != pygame.KEYDOWN:
            return self.gestures.is_measuring
        return shortcuts.keeps_its_meaning(self, key_name(event))

    def on_other(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self.gestures.piece is not None:
            self._commentary.inspected = self.gestures.piece
            if event.button == pygame.BUTTON_LEFT and (seat := teammate_under(self)) is not None:
                self.board.attend(seat, stay=True)
                self.activate(partial(self.switch_to, seat))
        self.gestures.handle(
            event,
            self.app.pointer,
            self._is_over_board(),
            not (self.match.paused or self.presenter.briefing),
        )

    def _is_over_board(self) -> bool:
        pointer = self.app.pointer
        return (
            not (self.dialogs or self.is_covered)
            and self.furniture.board.collidepoint(pointer)
            and (self.gestures.is_dragging or not self.pane_at(pointer))
        )

    def _hover(self) -> None:
        """What merely glides past the pointer, or passes under it for a room, is not pointed at."""
        glides = self.board.camera.is_gliding and not self.gestures.is_dragging
        is_watched = self.presenter.shows_caption() and not self.gestures.is_measuring
        is_free = not (glides or self.presenter.marking.tool or is_watched)
        self.gestures.hover(self.app.pointer if self._is_over_board() and is_free else None)
        self._commentary.show_note(self.app.pointer)

    def press(self, key: str) -> None:
        is_free = not (self.dialogs or self.is_covered)
        if is_free and key == "Esc" and self.overflow.close():
            self.refresh()
        elif is_free and (effect := self.overflow.effect_of(key)) is not None:
            self.activate(effect)
        else:
            super().press(key)

    def takes_key(self, key: str) -> bool:
        return not self.is_covered and shortcuts.takes(self, key)

    def on_key(self, key: str) -> None:
        shortcuts.press(self, key)

    def perform(self, effect: Effect) -> None:
        guide = self.gestures.guide
        if effect != self.overflow.opener.does:
            self.overflow.close()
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
                    self.app.push(
                        Rulebook(self.app, rulebook_for_game(self.view.setup), effect.clause)
                    )
                case Order() if effect.ends_phase and guide and guide.unused:
                    self.confirm(
                        "Finished?", guide.unused, "Yes, go on", partial(self._give, effect)
                    )
                case Order():
                    self._give(effect)
                case AddPiece() | MovePiece():
                    if isinstance(self.rehearsal.aside, Umpiring):
                        self.rehearsal.aside.apply(effect)
                case _:
                    effect()
        except Refusal as refusal:
            self._commentary.refused = Refused.of(refusal)

    def _give(self, order: Order) -> None:
        if isinstance(self.match, Match):
            self.match.give(order)
            self.furniture.log.scroll_to(self.furniture.log.overflow)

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
