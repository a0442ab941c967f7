"""Decides what each of the table's panes shows: the game's own, a mode's, or the presenter's."""

from functools import cached_property
from typing import TYPE_CHECKING

from wartable.core.panels import Button, Widget, column
from wartable.ui.board.view import Words
from wartable.ui.presenting import billboard
from wartable.ui.table import bars
from wartable.ui.table.clocks import clocks_panel
from wartable.ui.table.commentary import Commentary
from wartable.ui.table.controls import controls, table_tools

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_CORNERS = "topright", "topleft", "bottomright", "bottomleft"


class Arranger:
    def __init__(self, screen: "TableScreen", commentary: Commentary) -> None:
        self._screen, self._commentary = screen, commentary
        self._app, self._furniture = screen.app, screen.furniture
        self._rehearsal, self._presenter = screen.rehearsal, screen.presenter
        self.carded: int | None = None
        """The hovered piece for which the sidebar was arranged."""
        self._top_form: tuple[object, int] = None, 0
        """A bar that has had to shrink stays so, or its parts would jump with every score."""

    @property
    def has_minimap(self) -> bool:
        return bool(self._screen.board.parts) and not self._app.is_presenting

    @cached_property
    def _tools(self) -> list[Button]:
        return table_tools(self._screen)

    def tools(self) -> list[Button]:
        return [*self._screen.gestures.tools(), *self._tools]

    def show_board(self) -> None:
        screen, app, furniture = self._screen, self._app, self._furniture
        guide, animation = screen.gestures.guide, screen.animation
        asks = not self._presenter.shows_caption()
        furniture.measure(app.layout, app.area, app.is_presenting, asks)
        scene = self._rehearsal.over(screen.scene)
        board = guide.board if guide and guide.board else scene.board
        words = Words(app.layout, app.settings.hex_names)
        screen.board.show(scene, animation.board if animation else board, furniture.board, words)
        if self.has_minimap:
            furniture.make_room_for(screen.board.minimap)
        if guide:
            screen.playback.turn_view_to(guide)
        if animation:
            animation.stage()

    def show_bars(self) -> None:
        furniture = self._furniture
        furniture.show_top(self._top_bar(furniture.room_in(furniture.top)))
        bar, folded = self._bottom_bar(furniture.room_in(furniture.bottom))
        furniture.show_bottom(bar)
        self._screen.overflow.hold(folded)

    def _top_bar(self, room: int) -> Widget:
        screen, layout = self._screen, self._app.layout
        title, scene = screen.view.setup.title, screen.scene
        if self._app.is_presenting:
            return billboard.headline(layout, room, title, scene, self._presenter.tools())
        seconds, fits = screen.match.seconds_left, (room, layout.scale, scene.phases)
        fullest = self._top_form[1] if self._top_form[0] == fits else 0
        bar, form = bars.top_bar(layout, room, title, scene, seconds, self.tools(), fullest)
        self._top_form = fits, form
        return bar

    def _bottom_bar(self, room: int) -> tuple[Widget, list[Button]]:
        """With the buttons for which it has no room."""
        screen = self._screen
        if self._presenter.shows_caption():
            return self._presenter.caption(), []
        if self._rehearsal.aside:
            return self._rehearsal.aside.bar(room), []
        offered = controls(screen, screen.gestures.guide, screen.animation is not None)
        row, folded = bars.folding_row(
            self._app.layout, room, offered.general, offered.particular, screen.overflow.opener
        )
        return bars.bottom_bar(offered.who, offered.sentence, row), folded

    def show_over_board(self, remark: Widget | None) -> None:
        """A passing `remark` takes the place of a note's words."""
        screen, furniture, rehearsal = self._screen, self._furniture, self._rehearsal
        if (guide := screen.gestures.guide) and guide.draft.piece is not None:
            self._commentary.inspected = guide.draft.piece
        playing = screen.playback.told if screen.animation and not self._app.is_presenting else None
        palette = self._presenter.marking.palette()
        furniture.show_floating(furniture.palette, palette, 400, "bottomleft")
        hint = rehearsal.hints.panel() if rehearsal.hints else None
        said = remark or self._presenter.said()
        self._commentary.show_over_board(screen.view, playing, said, rehearsal.threats.key(), hint)
        self.show_chances()

    def show_chances(self) -> None:
        chances, furniture = self._rehearsal.chances, self._furniture
        panel = chances.panel() if chances else None
        furniture.show_floating(furniture.chances, panel, 328, *_CORNERS)
        self._app.needs_drawing = True

    def show_sidebar(self) -> None:
        screen, furniture = self._screen, self._furniture
        rehearsal, presenter = self._rehearsal, self._presenter
        self.carded = screen.gestures.hovered
        clocks = clocks_panel(screen.match.history, self._app.settings.clocks, screen.timed_seat)
        above = rehearsal.tutor.panel() if rehearsal.tutor else None, clocks
        instead = rehearsal.aside.sidebar() if rehearsal.aside else None
        if self._app.is_presenting:
            whole = column(*above, furniture.homeless_tray, presenter.tracker())
            echoes = () if instead else presenter.echoes()
            furniture.show_tracker(instead or whole, presenter.foot(), echoes)
        elif presenter.briefing:
            furniture.show_tracker(presenter.tracker(), None, ())
        else:
            untold = len(screen.animation.events) - 1 if screen.animation else None
            instead = instead or (presenter.slide and presenter.slide.panel)
            self._commentary.show_sidebar(screen.view, screen.scene, untold, above, instead)
