"""Where the table's panes go: bars, sidebar, and what floats over the board."""

from collections.abc import Sequence
from itertools import takewhile

from pygame import Rect, Surface

from wartable.core.guide import Guide
from wartable.core.panels import Text, Widget, column
from wartable.ui import theme
from wartable.ui.board.minimap import Minimap
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.sheet import Content, Sheet
from wartable.ui.kit.widgets import Gap

_LOG_HEADING = Text("What happened", "heading")
_LEAST_LOG, _AMPLE_LOG = 110, 240
_SHRINKINGS = (1, 0.93, 0.87)
_CORNERS = "bottomleft", "bottomright", "topleft", "topright"
_WIDEST_TRAY, _NARROWEST_NOOK = 1100, 260


class Furniture:
    def __init__(self) -> None:
        self.top = Pane(padding=(16, 0))
        self.bottom = Pane(padding=(18, 9))
        self.sidebar = Pane(padding=(12, 10))
        self.log = Pane(padding=(12, 8))
        self.refusal = Pane(theme.DARK.alarm, (12, 9), theme.DANGER)
        self.note = Pane(theme.BACKGROUND, (9, 4), theme.LINE)
        self.tray = Pane(padding=(10, 7), edge=theme.ACCENT)
        self.recap = Pane(edge=theme.LINE)
        self.legend = Pane(padding=(10, 8), edge=theme.LINE)
        self.caption = Pane(theme.BACKGROUND, (14, 9), theme.LINE)
        self.hint = Pane(padding=(12, 9), edge=theme.ACCENT)
        self.chances = Pane(padding=(12, 9), edge=theme.LINE)
        self.palette = Pane(padding=(8, 6), edge=theme.LINE)
        self.more = Pane(padding=(10, 10), edge=theme.LINE)
        self.form = Sheet()
        self._log_heading = Pane(padding=(12, 2))
        self._map = Pane()
        self.panes = [
            *(self._map, self.sidebar, self._log_heading, self.log, self.top, self.bottom),
            *(self.legend, self.recap, self.tray, *self.form.panes, self.chances),
            *(self.hint, self.palette, self.refusal, self.more),
        ]
        self.layout = Layout(1)
        self.lit: list[Rect] = []
        self.zones: list[Rect] = []
        self.things: list[Rect] = []
        """With `lit` and `zones`, what floating panes try not to hide."""
        self.nooks: dict[str, Rect] = {}
        """Corners without any board, where they go if they fit."""
        self.homeless_tray: Widget | None = None
        self.form_is_aside = False
        """So that the board can be seen."""
        self.board = self._side = self._top = self._bottom = Rect()

    def measure(
        self, layout: Layout, area: Rect, presenting: bool = False, asks: bool = False
    ) -> None:
        """For a room, a bar that `asks` something has the window's whole width for its buttons."""
        px, across = layout.px, area.width / layout.scale
        side = px(theme.NARROW_SIDEBAR if across < theme.CRAMPED else theme.SIDEBAR)
        top, bottom, roomy = px(theme.TOP_BAR), px(theme.BOTTOM_BAR), across >= theme.ROOMY
        if presenting:
            bottom, roomy = px(theme.CAPTION_BAR), not asks
            self._map.hide()
        self.layout = layout
        self.board = Rect(0, top, area.width - side, area.height - top - bottom)
        self._top = Rect(0, 0, area.width, top)
        self._bottom = Rect(0, self.board.bottom, self.board.width if roomy else area.width, bottom)
        self._side = Rect(self.board.right, top, side, self.board.height + bottom * roomy)

    def make_room_for(self, minimap: Minimap) -> None:
        """At the top of the sidebar."""
        px, side = self.layout.px, self._side
        minimap.place(side.inflate(-px(24), -px(20)), self.layout.scale)
        taken = Rect(side.topleft, (side.width, minimap.rect.bottom - side.top))
        self._map.show(self.layout, Gap(), taken)
        self._side = Rect(taken.bottomleft, (side.width, side.height - taken.height))

    def room_in(self, pane: Pane) -> int:
        bar = self._top if pane is self.top else self._bottom
        return bar.width - 2 * self.layout.px(pane.padding[0])

    @property
    def caption_room(self) -> tuple[int, int]:
        down = self.layout.px(self.bottom.padding[1])
        return self.room_in(self.bottom), self._bottom.height - 2 * down

    def show_top(self, widget: Widget) -> None:
        self.top.show(self.layout, widget, self._top, centred=True)

    def show_bottom(self, widget: Widget) -> None:
        """A bar that needs more room grows over the board, which keeps its size."""
        height = max(
            self._bottom.height, self.bottom.height_for(self.layout, widget, self._bottom.width)
        )
        rect = Rect(0, self._bottom.bottom - height, self._bottom.width, height)
        self.bottom.show(self.layout, widget, rect, centred=True)

    def cramps_log(self, upper: Widget) -> bool:
        height = self.sidebar.height_for(self.layout, upper, self._side.width)
        return self._side.height - height < self.layout.px(_AMPLE_LOG)

    def show_sidebar(self, upper: Widget, log: Widget) -> None:
        layout, side = self.layout, self._side.copy()
        if side.colliderect(self.bottom.rect):
            side.height = self.bottom.rect.top - side.top
        heading = self._log_heading.height_for(layout, _LOG_HEADING, side.width)
        most = side.height - heading - layout.px(_LEAST_LOG)
        height = min(most, self.sidebar.height_for(layout, upper, side.width))
        self.sidebar.show(layout, upper, Rect(side.topleft, (side.width, height)))
        self._log_heading.show(
            layout, _LOG_HEADING, Rect(side.x, side.y + height, side.width, heading)
        )
        top = side.y + height + heading
        at_end = self.log.scroll >= self.log.overflow
        self.log.show(layout, log, Rect(side.x, top, side.width, side.bottom - top))
        if at_end:
            self.log.scroll_to(self.log.overflow)

    def show_tracker(self, tracker: Widget, foot: Widget | None, extras: Sequence[Widget]) -> None:
        """In place of the sidebar, for a room. Nobody there can scroll, so it shrinks to fit.

        As many of the `extras` follow as there is room for.
        """
        layout, side = self.layout, self._side
        below = self.log.height_for(layout, foot, side.width) if foot else 0
        room = Rect(side.topleft, (side.width, side.height - below))
        for extra in extras:
            if self.sidebar.height_for(layout, longer := column(tracker, extra), room.w) > room.h:
                break
            tracker = longer
        sizes = map(layout.shrunk, _SHRINKINGS)
        fitting = (n for n in sizes if self.sidebar.height_for(n, tracker, room.w) <= room.h)
        self.sidebar.show(next(fitting, layout.shrunk(_SHRINKINGS[-1])), tracker, room)
        self._log_heading.hide()
        if foot:
            self.log.show(layout, foot, Rect(room.bottomleft, (side.width, below)))
        else:
            self.log.hide()

    def toggle_form(self) -> None:
        self.form_is_aside = not self.form_is_aside

    def show_panel(self, guide: Guide | None) -> None:
        """A form covers the board. A tray floats where it hides no lit place, or is homeless."""
        panel = guide.panel if guide else None
        self.homeless_tray = None
        if guide and panel and guide.header:
            self.tray.hide()
            if self.form_is_aside:
                self.form.hide()
            else:
                self.form.show(
                    self.layout, Content(guide.header, panel, width=1200), self.above_bar
                )
            return
        self.form.hide()
        self.show_floating(self.tray, panel, _WIDEST_TRAY, "midbottom", "midtop")
        if self.tray.rect.collidelist([*self.lit, *self.zones]) >= 0:
            self.show_floating(self.tray, panel, _WIDEST_TRAY, "midbottom", "midtop", *_CORNERS)
        rect = self.tray.rect
        if panel and (rect.collidelist(self.lit) >= 0 or rect.height > self.board.height * 0.6):
            self.tray.hide()
            self.homeless_tray = column(Text("Choose", "heading"), panel)

    def show_floating(
        self,
        pane: Pane,
        widget: Widget | None,
        widest: int,
        *corners: str,
        clear_of: Sequence[Rect] = (),
    ) -> None:
        """In a free nook, or else in whichever of the board's `corners` it hides least."""
        if widget is None:
            pane.hide()
            return
        room = self.above_bar.inflate(-self.layout.px(16), -self.layout.px(16))
        # Those that are placed later still stand where they did, and will make way.
        floating = self.legend, self.tray, self.caption, self.recap, self.hint, self.chances
        others = [each.rect for each in takewhile(lambda each: each is not pane, floating)]
        for corner in dict.fromkeys((*corners, *self.nooks)):
            nook = self.nooks.get(corner, Rect()).clip(room)
            if nook.width >= self.layout.px(_NARROWEST_NOOK):
                size = pane.size_for(self.layout, widget, min(nook.width, self.layout.px(widest)))
                rect = Rect((0, 0), size).move_to(**{corner: getattr(nook, corner)})
                if nook.contains(rect) and rect.collidelist(others) < 0:
                    pane.show(self.layout, widget, rect)
                    return
        size = pane.size_for(self.layout, widget, min(room.width, self.layout.px(widest)))
        rect = Rect((0, 0), (size[0], min(size[1], room.height)))

        def hides(spot: Rect) -> list[int]:
            kept_clear = others, clear_of, self.lit, self.zones, self.things
            return [len(spot.collidelistall(rects)) for rects in kept_clear]

        spots = (rect.move_to(**{corner: getattr(room, corner)}) for corner in corners)
        pane.show(self.layout, widget, min(spots, key=hides))

    def draw_lines(self, window: Surface, seat: theme.Colour | None) -> None:
        """Round the board, and beside the bottom bar in the colour of the `seat` that acts."""
        board, bar, line = self.board, self.bottom.rect, max(1, self.layout.px(1))
        colour = self.layout.palette.line
        window.fill(colour, (0, board.top - line, window.width, line))
        window.fill(colour, (0, bar.top, bar.width, line))
        down_to = bar.top if bar.right > board.right else bar.bottom
        window.fill(colour, (board.right, board.top, line, down_to - board.top))
        if seat is not None:
            window.fill(seat, (0, bar.top, self.layout.px(6), bar.height))

    @property
    def above_bar(self) -> Rect:
        return Rect(self.board.topleft, (self.board.width, self.bottom.rect.top - self.board.top))
