"""A floating box with a fixed head and foot and a body that scrolls: dialogs and forms."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from wartable.core.panels import Button, Row, Text, Widget
from wartable.ui import theme
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.widgets import Gap


class Content(NamedTuple):
    head: Widget
    body: Widget
    foot: Widget | None = None
    width: int = 460
    tall: bool = False
    """It takes all the height that there is, so that its head stays put."""


Dialog = Callable[[], Content]
"""Called again after every action, so that it shows what is true now."""


def dialog(title: str, body: Widget | str, *buttons: Button, width: int = 460) -> Content:
    foot = Row((Gap(), *buttons), grow=(0,))
    return Content(Text(title, "title"), Text(body) if isinstance(body, str) else body, foot, width)


class Sheet:
    def __init__(self) -> None:
        self._frame = Pane(edge=theme.LINE)
        self._head, self._foot = Pane(padding=(14, 8)), Pane(padding=(14, 8))
        self.body = Pane(padding=(14, 6))
        self.panes = [self._frame, self._head, self.body, self._foot]

    def show(self, layout: Layout, content: Content, area: Rect) -> None:
        rim = layout.px(6)
        area = area.inflate(-2 * layout.px(theme.MARGIN), -2 * layout.px(theme.MARGIN))
        width = min(layout.px(content.width), area.width) - 2 * rim
        parts = (self._head, content.head), (self.body, content.body), (self._foot, content.foot)
        heights = [pane.height_for(layout, w, width) if w else 0 for pane, w in parts]
        wanted = area.height if content.tall else heights[1]
        heights[1] = max(0, min(wanted, area.height - 2 * rim - heights[0] - heights[2]))
        frame = Rect(0, 0, width + 2 * rim, sum(heights) + 2 * rim)
        frame.center = area.center
        self._frame.show(layout, Gap(), frame)
        y = frame.y + rim
        for (pane, widget), height in zip(parts, heights, strict=True):
            pane.show(layout, widget or Gap(), Rect(frame.x + rim, y, width, height))
            y += height

    def hide(self) -> None:
        for pane in self.panes:
            pane.hide()
