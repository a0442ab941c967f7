"""A rectangle of the window that shows one panel, scrolls, and repaints only when it changes."""

import pygame
from pygame import Rect, Surface

from wartable.core.panels import Widget
from wartable.ui import theme
from wartable.ui.kit import shapes
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.painter import Painter, Spot
from wartable.ui.theme import Colour

Point = tuple[int, int]

_RADIUS = theme.RADIUS + 2


class Pane:
    def __init__(
        self,
        fill: Colour = theme.PANEL,
        padding: tuple[int, int] = (theme.MARGIN, theme.MARGIN),
        edge: Colour | None = None,
    ) -> None:
        """A pane with an `edge` floats, with rounded corners."""
        self.fill = fill
        self.edge = edge
        self.padding = padding
        self.rect = Rect()
        self.widget: Widget | None = None
        self.scroll = 0
        self._layout = Layout(1)
        self._centred = False
        self._painted: Painter | None = None
        self._sheet = Surface((0, 0), 0, 32)

    def height_for(self, layout: Layout, widget: Widget, width: int) -> int:
        across, down = map(layout.px, self.padding)
        return layout.height(self._known(widget), width - 2 * across) + 2 * down

    def size_for(self, layout: Layout, widget: Widget, most_width: int) -> Point:
        width = min(most_width, layout.width(widget) + 2 * layout.px(self.padding[0]))
        return width, self.height_for(layout, widget, width)

    def show(self, layout: Layout, widget: Widget, rect: Rect, centred: bool = False) -> None:
        """A `centred` widget stands in the middle of any spare height."""
        widget = self._known(widget)
        if rect.size != self.rect.size or layout is not self._layout or widget is not self.widget:
            self._painted = None
        self.widget, self.rect, self._layout, self._centred = widget, rect, layout, centred
        self.scroll_to(self.scroll)

    def _known(self, widget: Widget) -> Widget:
        """The panel that shows, if `widget` equals it: that one is laid out already."""
        return self.widget if self.widget is not None and self.widget == widget else widget

    def hide(self) -> None:
        self.widget, self.rect, self._painted, self.scroll = None, Rect(), None, 0

    @property
    def overflow(self) -> int:
        """How much taller the panel is than the pane."""
        if self.widget is None:
            return 0
        return self.height_for(self._layout, self.widget, self.rect.width) - self.rect.height

    def scroll_to(self, offset: int) -> None:
        offset = max(0, min(offset, self.overflow))
        if offset != self.scroll:
            self.scroll, self._painted = offset, None

    def anchor(self, name: str) -> Rect | None:
        """Where a named part of the panel is, in the window's pixels."""
        painted = self._paint()
        found = painted.anchors.get(name) if painted else None
        return found.move(self.rect.topleft) if found else None

    def scroll_to_anchor(self, name: str) -> None:
        if rect := self.anchor(name):
            self.scroll_to(self.scroll + rect.y - self.rect.y - self._layout.px(self.padding[1]))

    def reveal(self, rect: Rect) -> None:
        """Scroll until a part of the panel, given in the window's pixels, shows."""
        margin = self._layout.px(self.padding[1])
        above, below = rect.top - margin - self.rect.top, rect.bottom + margin - self.rect.bottom
        self.scroll_to(self.scroll + (above if above < 0 else max(0, below)))

    def spots(self) -> list[Spot]:
        """In the window's pixels, those scrolled out of sight too."""
        painted = self._paint()
        found = painted.spots if painted else []
        return [spot._replace(rect=spot.rect.move(self.rect.topleft)) for spot in found]

    def spots_at(self, point: Point) -> list[Spot]:
        """Innermost first."""
        painted, inside = self._paint(), (point[0] - self.rect.x, point[1] - self.rect.y)
        return [
            spot._replace(rect=spot.rect.move(self.rect.topleft))
            for spot in reversed(painted.spots if painted else [])
            if spot.rect.collidepoint(inside)
        ]

    def words(self) -> list[tuple[str, Rect]]:
        """The text that is drawn, and where in the window."""
        painted = self._paint()
        return [(t, rect.move(self.rect.topleft)) for t, rect in (painted.words if painted else [])]

    @property
    def picture(self) -> Surface | None:
        """The same one for as long as nothing changes."""
        return painted.surface if (painted := self._paint()) else None

    def draw(self, window: Surface) -> None:
        if (picture := self.picture) is None:
            return
        corner = self._layout.px(_RADIUS) + 1
        if self.edge is None or picture.height <= 2 * corner:
            window.blit(picture, self.rect)
            return
        # Only the rows with the corners need blending, which is far slower than copying.
        solid = picture.subsurface(picture.get_rect().inflate(0, -2 * corner))
        solid.set_alpha(None)
        window.blit(solid, self.rect.move(0, corner))
        for top in 0, picture.height - corner:
            window.blit(picture, self.rect.move(0, top), (0, top, picture.width, corner))

    def _canvas(self) -> Surface:
        """Cut from a sheet that is kept, since fresh memory takes as long as painting on it."""
        area, had = Rect((0, 0), self.rect.size), self._sheet.get_rect()
        if not had.contains(area):
            self._sheet = Surface(had.union(area).size, pygame.SRCALPHA if self.edge else 0, 32)
        return self._sheet.subsurface(area)

    def _paint(self) -> Painter | None:
        if self._painted or self.widget is None or min(self.rect.size) <= 0:
            return self._painted
        px, overflow = self._layout.px, self.overflow
        surface = self._canvas()
        area, hues = surface.get_rect(), self._layout.palette
        fill = hues.of(self.fill)
        if self.edge:
            surface.fill((0, 0, 0, 0))
            shapes.framed(surface, area, fill, hues.of(self.edge), px(_RADIUS), max(1, px(1)))
            surface.set_clip(area.inflate(0, -2 * px(2)))
        else:
            surface.fill(fill)
        across, down = map(px, self.padding)
        top = down - (overflow // 2 if self._centred and overflow < 0 else self.scroll)
        painter = self._painted = Painter(self._layout, surface, fill)
        painter.paint(self.widget, across, top, area.width - 2 * across)
        if overflow > 0:
            length = max(px(24), area.height**2 // (area.height + overflow))
            y = (area.height - length - px(8)) * self.scroll // overflow + px(4)
            shapes.rounded(surface, Rect(area.right - px(7), y, px(4), length), hues.faint, px(2))
        surface.set_clip(None)
        return painter
