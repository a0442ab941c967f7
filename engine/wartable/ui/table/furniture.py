"""Where the table's panes go: bars, sidebar, and what floats over the board."""

from collections.abc import Sequence

from pygame import Rect

from wartable.core.guide import Guide
from wartable.core.panels import Text, Widget, column
from wartable.ui import theme
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.sheet import Content, Sheet

_LOG_HEADING = Text("What happened", "heading")
_LEAST_LOG = 110


class Furniture:
    def __init__(self) -> None:
        self.top = Pane(padding=(16, 0))
        self.bottom = Pane(padding=(18, 9))
        self.sidebar = Pane(padding=(12, 10))
        self.log = Pane(padding=(12, 8))
        self.notice = Pane(padding=(12, 8))
        self.note = Pane(theme.BACKGROUND, (9, 4), theme.LINE)
        self.tray = Pane(padding=(8, 8), edge=theme.ACCENT)
        self.recap = Pane(edge=theme.LINE)
        self.caption = Pane(theme.BACKGROUND, (14, 9), theme.LINE)
        self.form = Sheet()
        self._log_heading = Pane(padding=(12, 2))
        self.panes = [
            *(self.sidebar, self._log_heading, self.log, self.notice, self.top, self.bottom),
            *(self.recap, self.tray, *self.form.panes),
        ]
        self.layout = Layout(1)
        self.board = self._side = self._top = self._bottom = Rect()

    def measure(self, layout: Layout, area: Rect) -> None:
        px, across = layout.px, area.width / layout.scale
        side = px(theme.NARROW_SIDEBAR if across < theme.CRAMPED else theme.SIDEBAR)
        top, bottom, roomy = px(theme.TOP_BAR), px(theme.BOTTOM_BAR), across >= theme.ROOMY
        self.layout = layout
        self.board = Rect(0, top, area.width - side, area.height - top - bottom)
        self._top = Rect(0, 0, area.width, top)
        self._bottom = Rect(0, self.board.bottom, self.board.width if roomy else area.width, bottom)
        self._side = Rect(self.board.right, top, side, self.board.height + bottom * roomy)

    def room_in(self, pane: Pane) -> int:
        bar = self._top if pane is self.top else self._bottom
        return bar.width - 2 * self.layout.px(pane.padding[0])

    def show_top(self, widget: Widget) -> None:
        self.top.show(self.layout, widget, self._top, centred=True)

    def show_bottom(self, widget: Widget) -> None:
        """A bar that needs more room grows over the board, which keeps its size."""
        height = max(
            self._bottom.height, self.bottom.height_for(self.layout, widget, self._bottom.width)
        )
        rect = Rect(0, self._bottom.bottom - height, self._bottom.width, height)
        self.bottom.show(self.layout, widget, rect, centred=True)

    def show_sidebar(self, upper: Widget, log: Widget, notice: Widget | None) -> None:
        layout, side = self.layout, self._side.copy()
        if side.colliderect(self.bottom.rect):
            side.height = self.bottom.rect.top - side.top
        if notice:
            height = min(self.notice.height_for(layout, notice, side.width), side.height // 2)
            side.height -= height
            self.notice.show(layout, notice, Rect(side.x, side.bottom, side.width, height))
        else:
            self.notice.hide()
        heading = self._log_heading.height_for(layout, _LOG_HEADING, side.width)
        most = side.height - heading - layout.px(_LEAST_LOG) * (not notice)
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

    def show_panel(
        self, guide: Guide | None, lit: Sequence[Rect], things: Sequence[Rect]
    ) -> Widget | None:
        """A form covers the board, and a tray floats where it hides no lit place and few things.

        A tray for which there is no such place is given back, for the sidebar.
        """
        panel = guide.panel if guide else None
        if guide and panel and guide.header:
            self.tray.hide()
            self.form.show(self.layout, Content(guide.header, panel, width=1200), self.above_bar)
            return None
        self.form.hide()
        if panel:
            spots = self._floating(self.tray, panel, "midbottom", "midtop")
            for rect in sorted(spots, key=lambda spot: len(spot.collidelistall(things))):
                if rect.collidelist(lit) < 0 and rect.height < self.board.height * 0.6:
                    self.tray.show(self.layout, panel, rect)
                    return None
        self.tray.hide()
        return column(Text("Choose", "heading"), panel) if panel else None

    def show_floating(self, pane: Pane, widget: Widget | None, corner: str, most: int) -> None:
        if widget:
            pane.show(self.layout, widget, self._floating(pane, widget, corner, most=most)[0])
        else:
            pane.hide()

    @property
    def above_bar(self) -> Rect:
        return Rect(self.board.topleft, (self.board.width, self.bottom.rect.top - self.board.top))

    def _floating(self, pane: Pane, widget: Widget, *corners: str, most: int = 1100) -> list[Rect]:
        room = self.above_bar.inflate(-self.layout.px(16), -self.layout.px(16))
        size = pane.size_for(self.layout, widget, min(room.width, self.layout.px(most)))
        rect = Rect((0, 0), (size[0], min(size[1], room.height)))
        return [rect.move_to(**{corner: getattr(room, corner)}) for corner in corners]
