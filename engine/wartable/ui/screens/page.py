"""A screen that is one scrolling page, with a bar above it and perhaps one below."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from wartable.core.panels import Button, Grid, Row, Text, Widget
from wartable.ui import theme
from wartable.ui.kit.pane import Pane
from wartable.ui.kit.widgets import Gap
from wartable.ui.screen import Screen

if TYPE_CHECKING:
    from wartable.ui.app import App

_WIDEST = 1240
_SIDE_MARGIN = 24


class Page(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.head, self.body, self.foot = Pane(), Pane(theme.BACKGROUND), Pane()
        self.panes = [self.body, self.foot, self.head]

    @property
    def room(self) -> float:
        """The page's width at an interface scale of 100%."""
        return min(_WIDEST, self.app.area.width / self.app.layout.scale - 2 * _SIDE_MARGIN)

    def heading(self, title: str, *tools: Widget) -> Widget:
        back = Button("Back", self.go_back, "Esc", icon="left", quiet=True)
        return Row((back, Text(title.upper(), "title", one_line=True), *tools), grow=(1,), gap=16)

    def go_back(self) -> None:
        self.app.pop()

    def cards(self, cards: Sequence[Widget], least: int, gap: int = 14) -> Widget:
        """A few are no wider than many would be."""
        spare = [Gap()] * (int((self.room + gap) // (least + gap)) - len(cards))
        return Grid((*cards, *spare), least, gap)

    def show_page(self, head: Widget, body: Widget, foot: Widget | None = None) -> None:
        layout, area = self.app.layout, self.app.area
        margin = round((area.width / layout.scale - self.room) / 2)
        self.head.padding = self.foot.padding = margin, 10
        self.body.padding = margin, 18
        top = self.head.height_for(layout, head, area.width)
        bottom = self.foot.height_for(layout, foot, area.width) if foot else 0
        self.head.show(layout, head, Rect(0, 0, area.width, top))
        self.body.show(layout, body, Rect(0, top, area.width, area.height - top - bottom))
        if foot:
            self.foot.show(layout, foot, Rect(0, area.height - bottom, area.width, bottom))
