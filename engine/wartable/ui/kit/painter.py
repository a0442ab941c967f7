"""Paints a laid-out panel, and notes where its controls and its words are."""

from typing import NamedTuple

from pygame import Rect, Surface

from wartable.core import panels
from wartable.core.guide import Refused
from wartable.core.panels import Button, Card, Effect, Text, Widget
from wartable.ui import theme
from wartable.ui.kit import charts, lettering, shapes
from wartable.ui.kit.layout import (
    BUTTON_ICON,
    BUTTON_PADDING,
    STEPPER_BUTTON,
    Layout,
    link_text,
)
from wartable.ui.kit.widgets import Anchor, Entry, Estimate, Field, Picture, Pill, Plot, Swatch
from wartable.ui.theme import Colour


class Spot(NamedTuple):
    """A part of a panel that answers the pointer or a key."""

    rect: Rect
    does: Effect = None
    tip: Widget | str = ""
    key: str = ""


class Painter:
    def __init__(self, layout: Layout, surface: Surface, backdrop: Colour) -> None:
        self.layout = layout
        self.surface = surface
        self.spots: list[Spot] = []
        self.words: list[tuple[str, Rect]] = []
        self.anchors: dict[str, Rect] = {}
        self._backdrop = backdrop
        self._hues = layout.palette
        self._held_back: list[tuple[str, str, Rect, Colour | None, str]] | None = None
        """The lines of a faded card, which go over its veil so that they can still be read."""
        self._px = layout.px
        self._radius = layout.px(theme.RADIUS)

    def paint(self, widget: Widget, x: int, y: int, width: int, least_height: int = 0) -> None:
        box = self.layout.box(widget, width)
        rect = Rect(x, y, width, max(box.height, least_height))
        if isinstance(widget, Entry) and not self._shows(rect):
            return  # A long log is mostly out of sight.
        backdrop = self._backdrop
        fades = isinstance(widget, Card) and widget.faded and self._held_back is None
        if fades:
            self._held_back = []
        self._paint_own(widget, rect)
        for child, left, top, child_width in box.children:
            least = 0
            if isinstance(widget, panels.Grid) and isinstance(child, Card):
                beside = (each for each in box.children if each[2] == top)
                least = max(self.layout.height(other, wide) for other, _, _, wide in beside)
            self.paint(child, x + left, y + top, child_width, least)
        self._backdrop = backdrop
        if fades:
            self._fade(rect)

    def _fade(self, rect: Rect) -> None:
        lines, self._held_back = self._held_back or [], None
        if self._shows(rect):
            self.surface.blit(shapes.veil(rect.size, self._backdrop, 120, 0), rect)
        for text, style, line, colour, align in lines:
            faded = theme.mix(colour or self._ink(style), self._backdrop, 0.45)
            self._line(text, style, line, faded, align)

    def _ink(self, style: str) -> Colour:
        return self._hues.of(theme.STYLES[style].colour)

    def _shows(self, rect: Rect) -> bool:
        return rect.bottom > 0 and rect.top < self.surface.height and rect.width > 0

    def _paint_own(self, widget: Widget, rect: Rect) -> None:
        px, surface = self._px, self.surface
        match widget:
            case Text():
                self._text(widget, rect)
            case panels.Column() | panels.Row() | panels.Grid():
                pass
            case Card():
                self._card(widget, rect)
            case Button():
                self._button(widget, rect)
            case panels.Choice():
                if not self.layout.box(widget, rect.width).children:
                    self._choice(widget, rect)
            case panels.Stepper():
                self._stepper(widget, rect)
            case Entry():
                colour = self._hues.faint if widget.side is None else theme.side_colour(widget.side)
                colour = self._hues.written(widget.colour) if widget.colour else colour
                stripe = Rect(rect.x, rect.y + px(2), px(3), rect.height - px(3))
                shapes.rounded(surface, stripe, self._hues.accent if widget.accent else colour, 0)
                self._spot(Spot(rect, widget.does))
            case panels.Link():
                rect.width = min(rect.width, self.layout.width(widget))
                self._line(link_text(widget), "accent", rect)
                self._spot(Spot(rect, widget))
            case Anchor():
                self.anchors[widget.name] = rect
            case _ if self._shows(rect):
                self._ornament(widget, rect)

    def _ornament(self, widget: Widget, rect: Rect) -> None:
        px, surface = self._px, self.surface
        match widget:
            case panels.Icon() if widget.colour:
                colour = theme.parse(widget.colour)
                surface.blit(
                    shapes.side_tile(widget.name, rect.height, widget.side or 0, colour), rect
                )
            case panels.Icon(side=None):
                colour = self._ink(widget.style)
                shapes.centred(surface, shapes.icon(widget.name, rect.height, colour), rect.center)
            case panels.Icon(side=int(side)):
                surface.blit(shapes.side_tile(widget.name, rect.height, side), rect)
            case panels.Divider():
                shapes.rounded(surface, rect, self._hues.line, 0)
            case Swatch(mark=int(number)):
                mark = charts.mark(number, self._hues.written(widget.colour), rect.width)
                shapes.centred(surface, mark, rect.center)
            case Swatch():
                patch = Rect(0, 0, rect.width, rect.width).move_to(center=rect.center)
                shapes.framed(surface, patch, theme.parse(widget.colour), self._hues.dim, px(3), 1)
            case Plot(chart):
                surface.blit(
                    charts.plot(
                        chart.series, chart.first, rect.size, self.layout.scale, self._hues
                    ),
                    rect,
                )
            case panels.Gauge():
                self._gauge(widget, rect)
            case Estimate():
                self._estimate(widget, rect)
            case panels.Strata():
                self._strata(widget, rect)
            case panels.DiceRow():
                self._dice(widget, rect)
            case panels.Chip():
                self._chip(widget, rect)
            case Pill():
                shapes.rounded(surface, rect, self._hues.accent, rect.height)
                self._line(widget.text, "strong", rect, self._hues.ink, "centre")
            case Picture():
                surface.blit(shapes.picture(widget.file, rect.size, px(5), widget.changed), rect)
            case Field():
                shapes.framed(
                    surface, rect, self._hues.background, self._hues.faint, self._radius, px(1)
                )
                icon = shapes.icon(widget.icon, px(BUTTON_ICON), self._hues.dim)
                shapes.centred(surface, icon, (rect.x + px(18), rect.centery))
                inner = Rect(rect.x + px(34), rect.y, rect.width - px(42), rect.height)
                typed = widget.text
                while self.layout.text_width(typed, "body") > inner.width > 0:
                    typed = typed[1:]  # What is being typed stays in sight.
                self._line(typed or widget.hint, "body" if typed else "dim", inner)
                caret = inner.x + (self.layout.text_width(typed, "body") if typed else -px(3))
                surface.fill(
                    self._hues.accent, (caret, rect.y + px(8), px(1.5), rect.height - px(16))
                )

    def _spot(self, spot: Spot) -> None:
        if spot.does is not None or spot.tip:
            self.spots.append(spot)

    def _line(
        self, text: str, style: str, rect: Rect, colour: Colour | None = None, align: str = "left"
    ) -> None:
        if not text or not self._shows(rect):
            return
        if self._held_back is not None:
            self._held_back.append((text, style, rect.copy(), colour, align))
            return
        scale, text = self.layout.scale, self.layout.worded(text)
        shown = lettering.shortened(text, style, scale, rect.width)
        width = lettering.width(shown, style, scale)
        spare = rect.width - width
        x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        middle = Rect(x + width // 2, rect.centery, 1, 1).clamp(self.surface.get_rect())
        red, green, blue, _ = self.surface.get_at(middle.topleft)
        ink = theme.readable(colour or self._ink(style), (red, green, blue))
        picture = lettering.rendered(shown, style, scale, ink)
        self.surface.blit(picture, (x, rect.centery - picture.height // 2))
        line = self.layout.line(style)
        self.words.append((shown, Rect(x, rect.centery - line // 2, picture.width, line)))
        if shown != text:
            self.spots.append(Spot(rect, tip=text))

    def _text(self, text: Text, rect: Rect) -> None:
        if not self._shows(rect):
            return
        colour = None if text.side is None else self._hues.side(text.side)
        colour = self._hues.written(text.colour) if text.colour else colour
        lines: tuple[str, ...] = (text.text,)
        if not text.one_line:
            lines = self.layout.lines_of(text, rect.width)
        height = self.layout.line(text.style)
        for number, line in enumerate(lines):
            row = Rect(rect.x, rect.y + number * height, rect.width, height)
            self._line(line, text.style, row, colour, text.align)

    def _card(self, card: Card, rect: Rect) -> None:
        fill = self._hues.card if self._backdrop != self._hues.card else self._hues.panel
        edge = self._hues.accent if card.selected else fill
        if card.padding and self._shows(rect):
            shapes.framed(self.surface, rect, fill, edge, self._radius, max(1, self._px(1.5)))
            self._backdrop = fill
        self._spot(Spot(rect, card.does, card.tip))

    def _control(self, rect: Rect, does: Effect, primary: bool = False) -> Colour:
        """Paints a button's body, and gives the colour for what goes on it."""
        usable = does is not None and not isinstance(does, Refused)
        fill = self._hues.accent if primary and usable else self._hues.control
        if self._shows(rect):
            dull = theme.mix(fill, self._backdrop, 0.55)
            shapes.rounded(self.surface, rect, fill if usable else dull, self._radius)
        return self._hues.faint if not usable else self._hues.ink if primary else self._hues.text

    def _button(self, button: Button, rect: Rect) -> None:
        px, ink = self._px, self._control(rect, button.does, button.primary)
        shows_key = bool(button.label and button.key and not button.quiet)
        tip = button.does.reason if isinstance(button.does, Refused) else button.tip
        if button.key and not shows_key:
            tip = f"{tip or button.label} ({button.key})"
        self._spot(Spot(rect, button.does, tip, button.key))
        if not self._shows(rect):
            return
        if not button.label:
            shapes.centred(
                self.surface, shapes.icon(button.icon, px(BUTTON_ICON), ink), rect.center
            )
            return
        spare = max(0, rect.width - self.layout.width(button))
        inner = rect.inflate(-2 * px(BUTTON_PADDING) - spare, 0)
        if button.icon:
            picture = shapes.icon(button.icon, px(BUTTON_ICON), ink)
            shapes.centred(self.surface, picture, (inner.x + picture.width / 2, inner.centery))
            inner.x, inner.width = inner.x + px(BUTTON_ICON + 7), inner.width - px(BUTTON_ICON + 7)
        if shows_key:
            hint = theme.mix(
                ink, self._hues.accent if ink == self._hues.ink else self._hues.control, 0.3
            )
            self._line(button.key, "small", inner, hint, "right")
            inner.width -= self.layout.text_width(button.key, "small") + px(9)
        self._line(button.label, "strong", inner, ink)

    def _choice(self, choice: panels.Choice, rect: Rect) -> None:
        widths = self.layout.choice_widths(choice)
        stretch = rect.width / max(1, sum(widths))
        self._control(rect, does=choice)
        x = float(rect.x)
        for number, (label, does) in enumerate(zip(choice.labels, choice.effects, strict=True)):
            part = Rect(round(x), rect.y, round(widths[number] * stretch), rect.height)
            x += widths[number] * stretch
            ink = self._hues.dim if does is not None else self._hues.faint
            if number == choice.chosen:
                inset = 2 * self._px(3)
                shapes.rounded(
                    self.surface, part.inflate(-inset, -inset), self._hues.text, self._px(5)
                )
                ink = self._hues.ink
            self._spot(Spot(part, does))
            self._line(label, "strong", part.inflate(-self._px(8), 0), ink, "centre")

    def _stepper(self, stepper: panels.Stepper, rect: Rect) -> None:
        size = self._px(STEPPER_BUTTON)
        for name, does, x in (
            ("minus", stepper.less, rect.x),
            ("plus", stepper.more, rect.right - size),
        ):
            part = Rect(x, rect.y, size, size)
            picture = shapes.icon(name, self._px(11), self._control(part, does))
            shapes.centred(self.surface, picture, part.center)
            self._spot(Spot(part, does))
        self._line(stepper.value, "strong", rect.inflate(-2 * size, 0), align="centre")

    def _gauge(self, gauge: panels.Gauge, rect: Rect) -> None:
        px = self._px
        label, figure = self.layout.gauge_ends(gauge)
        colour = self._hues.danger if gauge.alarm else self._hues.accent
        line = Rect(rect.topleft, (rect.width, self.layout.line("body")))
        self._line(gauge.label, "body", line.move_to(width=line.width - figure))
        self._line(gauge.text, "strong", line, colour if gauge.alarm else None, "right")
        bar = Rect(rect.x + label, line.centery - px(4), max(0, rect.width - label - figure), px(8))
        if self.layout.is_bar_below(gauge, rect.width):
            bar = Rect(rect.x, line.bottom + px(4), rect.width, px(8))
        shapes.rounded(self.surface, bar, self._hues.line, bar.height)
        start, end = sorted(
            round(bar.width * min(1, max(0, n))) for n in (gauge.origin, gauge.share)
        )
        colour = self._hues.written(gauge.colour) if gauge.colour else colour
        shapes.rounded(self.surface, Rect(bar.x + start, bar.y, end - start, bar.h), colour, bar.h)
        self._ticks(gauge.marks, bar)

    def _estimate(self, estimate: Estimate, rect: Rect) -> None:
        px, stroke = self._px, max(1, self._px(2))
        bar = rect.inflate(0, -px(4))
        shapes.rounded(self.surface, bar, self._hues.line, px(3))
        if filled := round(bar.width * estimate.share):
            shapes.rounded(self.surface, bar.move_to(w=filled), theme.parse(estimate.colour), px(3))
        low, high = (rect.x + round((rect.w - stroke) * n) for n in (estimate.low, estimate.high))
        across = Rect(low, rect.centery - stroke // 2, high - low, stroke)
        for part in across, Rect(low, rect.y, stroke, rect.h), Rect(high, rect.y, stroke, rect.h):
            shapes.rounded(self.surface, part, self._hues.text, 0)

    def _ticks(self, ticks: tuple[panels.Tick, ...], bar: Rect) -> None:
        """Where labels would touch, a threshold's is kept."""
        px, taken = self._px, list[Rect]()
        below = Rect(bar.x, bar.bottom + px(4), bar.width, self.layout.line("small"))
        for tick in sorted(ticks, key=lambda tick: not tick.strong):
            x, colour = (
                bar.x + bar.width * tick.share,
                self._hues.text if tick.strong else self._hues.dim,
            )
            stroke = Rect(0, 0, max(1, px(1 + tick.strong)), bar.height + px(6 * tick.strong))
            stroke = stroke.move_to(center=(x, bar.centery)).clamp(bar.inflate(0, px(8)))
            shapes.rounded(self.surface, stroke, colour, 0)
            size = self.layout.text_width(tick.label, "small"), below.height
            label = Rect((0, 0), size).move_to(center=(x, below.centery)).clamp(below)
            if label.inflate(px(6), 0).collidelist(taken) < 0:
                self._line(tick.label, "small", label, colour)
                taken.append(label)

    def _strata(self, strata: panels.Strata, rect: Rect) -> None:
        px, bottom = self._px, rect.bottom
        drowned = sum(layer.state == "under" for layer in strata.layers)
        for number, layer in enumerate(strata.layers):
            height = self.layout.stratum_height(layer)
            bottom -= height
            row = Rect(rect.x, bottom + px(2), rect.width, height - px(2))
            bar = row.inflate(max(px(10), round(row.width * min(1, layer.share))) - row.width, 0)
            colour = theme.spread(theme.TERRACES, number / max(1, len(strata.layers) - 1))
            ink = theme.INK
            if layer.state == "under":
                colour = theme.spread(theme.WATERS, min(0.8, 0.2 * (drowned - number)))
                ink = theme.WHITE
            if self.layout.text_width(layer.text, "label") + px(10) > bar.width and layer.text:
                shapes.rounded(self.surface, row, theme.mix(colour, theme.DIM, 0.75), px(4))
            shapes.rounded(self.surface, bar, colour, px(4))
            if layer.state == "next":
                self.surface.blit(shapes.hatching(bar.size, theme.WATERS[1], px(7)), bar)
            self._spot(Spot(row, tip=layer.tip))
            self._line(layer.text, "label", row.inflate(-px(6), 0), ink, "centre")

    def _dice(self, row: panels.DiceRow, rect: Rect) -> None:
        pitch, per_line = self.layout.die_pitch(row), self.layout.dice_per_line(row, rect.width)
        size, first = pitch - self._px(3), 0
        for group in row.throw.groups:
            faces = sorted(row.throw.faces[first : first + group.count], reverse=not group.or_less)
            for number, face in enumerate(faces, start=first):
                line, place = divmod(number, per_line)
                picture = shapes.die(face, group.sides, size, group.succeeds(face), self._hues)
                self.surface.blit(picture, (rect.x + place * pitch, rect.y + line * pitch))
            first += group.count

    def _chip(self, chip: panels.Chip, rect: Rect) -> None:
        fill = self._hues.control if chip.side is None else theme.side_colour(chip.side)
        fill = theme.parse(chip.colour) if chip.colour else fill
        fill = theme.mix(fill, self._backdrop, 0 if chip.lit else 0.62 if chip.faded else 0.25)
        edge = self._hues.accent if chip.lit else fill
        radius = rect.height if chip.side else self._px(5)
        shapes.framed(self.surface, rect, fill, edge, radius, self._px(2))
        self._spot(Spot(rect, tip=chip.tip))
        ink, size = self._hues.dim if chip.faded else theme.ink_on(fill), self._px(13)
        spare = rect.width - self.layout.text_width(chip.text, "strong") - size - self._px(3)
        if chip.icon and spare >= self._px(6):
            picture = shapes.icon(chip.icon, size, theme.readable(ink, fill))
            shapes.centred(self.surface, picture, (rect.right - (spare + size) / 2, rect.centery))
            rect = Rect(rect.topleft, (rect.width - size - self._px(3), rect.height))
        self._line(chip.text, "strong", rect, ink, "centre")
