"""A second window, for a projector: the table as the public may see it, and no controls."""

import math
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from wartable.core.events import Event
from wartable.core.journal import Play
from wartable.core.panels import Icon, Row, Text
from wartable.core.state import PUBLIC
from wartable.ui import theme
from wartable.ui.board.animation import Animation, Script
from wartable.ui.board.kinds import animation_of, kind_of
from wartable.ui.board.view import Words
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.pane import Pane
from wartable.ui.pace import SHARPENING
from wartable.ui.presenting import billboard
from wartable.ui.presenting.director import Director
from wartable.ui.presenting.marks import draw_marks
from wartable.ui.screens.seating import stripe_of
from wartable.ui.table.furniture import Furniture
from wartable.ui.table.log import before, latest

if TYPE_CHECKING:
    from wartable.ui.app import App
    from wartable.ui.table.screen import TableScreen

_WINDOWED = (960, 540)


class Showing:
    """One table, followed with a board, a camera and an animation of its own."""

    def __init__(self, table: "TableScreen") -> None:
        self.table = table
        self.furniture = Furniture()
        self._view = table.match.state().view(PUBLIC)
        self.scene = self._view.scene()
        self.board = kind_of(self.scene.board).view(self.scene.board, Words())
        self._director = Director(self.board)
        self._animation: Animation | None = None
        self._after = self.scene
        self._shown: tuple[int, Play] = len(table.match.path), table.match.path[-1]
        self._told: Event | None = latest(table.match.path, PUBLIC)
        self._arranged: object = None
        self._drawn: object = None
        self._framings = 0
        self._mirrored: object = None

    def update(self, seconds: float, layout: Layout, area: Rect) -> bool:
        """Gives whether to draw again."""
        table, presenter = self.table, self.table.presenter
        was_playing = self._animation is not None
        self._play(seconds)
        self._catch_up()
        result = None if self._animation else table.match.result
        shows = layout, area, id(self.scene), id(self._told), presenter.slide, result
        shows_with = shows, self._animation is None, table.match.history.names
        if shows_with != self._arranged:
            self._arranged = shows_with
            self._arrange(layout, area)
        self._aim()
        pace = table.app.pace
        stirring = self.board.update(seconds if pace.moves else math.inf)
        drawn = shows_with, self.board.camera.place, presenter.marks, presenter.marking.beam
        changed, self._drawn = drawn != self._drawn, drawn
        return changed or stirring or was_playing or self.board.sprites.are_rough

    def _play(self, seconds: float) -> None:
        """In step with the table, which may have been paused or skipped ahead."""
        table, animation = self.table, self._animation
        stretch = table.app.pace.stretch if table.animation and not table.is_held else 0
        if animation and stretch and animation.run(seconds / stretch) and animation.events:
            self._tell(animation.events[0])
        if animation and not (animation.events and table.animation):
            self._settle()

    def _catch_up(self) -> None:
        table, (length, head) = self.table, self._shown
        path = table.match.path
        if path[-1] is head or not table.playback.is_up_to_date:
            return
        went_on = len(path) > length and path[length - 1] is head
        self._shown, earlier = (len(path), path[-1]), self._after
        self._view = table.match.state().view(PUBLIC)
        self._after = table.playback.scene_for(PUBLIC)
        events = [e for play in path[length:] for e in play.events if e.visible_to(PUBLIC)]
        if went_on and events and table.animation and self.board.can_play_on_to(self._after.board):
            script = Script(
                earlier, events, self._after, self._view.piece, table.match.people, table.app.pace
            )
            self._animation = animation_of(self.board, script)
            self.scene = self._animation.scene
            self._tell(events[0])
        else:
            self._settle()

    def _tell(self, event: Event) -> None:
        self._told = event
        self._director.watch(event)

    def _settle(self) -> None:
        self._animation, self.scene = None, self._after
        self._told = latest(self.table.match.path[: self._shown[0]], PUBLIC)
        if self.table.match.person_decides or self.table.match.result:
            self._director.pull_back()

    def _aim(self) -> None:
        """Where a slide says, or else where the presenter's own hand has put his view."""
        presenter, theirs = self.table.presenter, self.table.board.camera
        if presenter.framings != self._framings:
            self._framings = presenter.framings
            self._director.show(presenter.slide.view if presenter.slide else None)
        elif presenter.director.is_yielding and theirs.place != self._mirrored:
            self._mirrored = theirs.place
            if theirs.is_fitted and not self.board.parts:
                self.board.camera.fit()
            else:
                self.board.camera.cut_to(theirs.box_under(theirs.view))
        self._director.yield_with(presenter.director)

    def _arrange(self, layout: Layout, area: Rect) -> None:
        furniture, table, scene = self.furniture, self.table, self.scene
        history, slide = table.match.history, table.presenter.slide
        furniture.measure(layout, area, presenting=True)
        board = self._animation.board if self._animation else scene.board
        self.board.show(scene, board, furniture.board, Words(layout, table.app.settings.hex_names))
        title, room = self._view.setup.title, furniture.room_in(furniture.top)
        furniture.show_top(billboard.headline(layout, room, title, scene, ()))
        result = None if self._animation else table.match.result
        words = billboard.telling(
            layout, furniture.caption_room, history, slide, result, self._told
        )
        furniture.show_bottom(words)
        earlier = before(None if slide else self._told, table.match.path, PUBLIC, billboard.ECHOES)
        echoes = billboard.echoes(self._view, history, earlier)
        furniture.show_tracker(billboard.beside(scene, history, slide), None, echoes)

    def draw(self, window: Surface) -> None:
        table, presenter, furniture = self.table, self.table.presenter, self.furniture
        if self._animation:
            self._animation.stage()
        self.board.draw(window, 0 if self.board.ground.is_zooming else SHARPENING)
        draw_marks(
            window, self.board.camera, furniture.layout, presenter.marks, presenter.marking.beam
        )
        for pane in furniture.panes:
            pane.draw(window)
        seat = self._told.seat if self._told else None
        furniture.draw_lines(window, stripe_of(self._view, table.match.history, seat))


class Audience:
    def __init__(self, app: "App", display: int | None) -> None:
        """It fills a `display`, or else is a window to be dragged to one. Raises `pygame.error`."""
        self._app = app
        self.display = display
        self._displays = pygame.display.get_num_displays()
        self.window = pygame.Window(
            "wartable: the audience",
            _WINDOWED,
            pygame.WINDOWPOS_CENTERED | (display or 0),
            fullscreen_desktop=display is not None,
            resizable=True,
        )
        self.window.minimum_size = (640, 360)
        self.window.set_icon(shapes.icon("app", 64))
        self.showing: Showing | None = None
        self.needs_drawing = True
        self._layout = Layout(1)
        self._card = Pane(theme.BACKGROUND)
        self._is_full = display is not None

    @property
    def has_lost_its_display(self) -> bool:
        """The system would move the window over the presenter's own."""
        displays = pygame.display.get_num_displays()
        lost, self._displays = displays < self._displays, displays
        return lost

    def toggle_full_screen(self) -> None:
        self._is_full = not self._is_full
        if self._is_full:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def frame(self, seconds: float) -> bool:
        """Gives whether frames are wanted at full rate."""
        surface, table = self.window.get_surface(), self._app.table
        area = surface.get_rect()
        layout = self._layout = self._app.layout_for_a_room(area.size, self._layout)
        if table is not (self.showing and self.showing.table):
            self._stop_showing()
            self.showing, self.needs_drawing = Showing(table) if table else None, True
        if self.showing:
            self.needs_drawing |= self.showing.update(seconds, layout, area)
        drew, self.needs_drawing = self.needs_drawing, False
        if drew:
            (self.showing.draw if self.showing else self._draw_card)(surface)
            self.window.flip()
        return drew or bool(self.showing and self.showing.board.is_painting)

    def _draw_card(self, surface: Surface) -> None:
        name = Row((Icon("app", 64), Text("WARTABLE", "display")), gap=18)
        surface.fill(self._layout.palette.background)
        rect = Rect((0, 0), self._card.size_for(self._layout, name, surface.width))
        self._card.show(self._layout, name, rect.move_to(center=surface.get_rect().center))
        self._card.draw(surface)

    def _stop_showing(self) -> None:
        if self.showing:
            self.showing.board.cancel()

    def close(self) -> None:
        self._stop_showing()
        self.window.destroy()
