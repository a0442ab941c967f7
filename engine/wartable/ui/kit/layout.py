"""Works out where each widget of a panel goes, in screen pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from wartable.core import panels
from wartable.core.panels import Button, Card, Choice, Column, Grid, Row, Text, Widget
from wartable.ui import theme
from wartable.ui.kit import composites, lettering
from wartable.ui.kit.distances import in_centimetres
from wartable.ui.kit.widgets import (
    Anchor,
    Boxed,
    Entry,
    Estimate,
    Field,
    Gap,
    Picture,
    Pill,
    Plot,
    Swatch,
)

_MOST_SQUEEZE = 1.15
STRIPE_INDENT = 11
BUTTON_PADDING = 12
BUTTON_ICON = 16
STEPPER_BUTTON = 28
GAUGE_LABEL = 100
SWATCH = 13
_LEAST_BAR = 30
_REMEMBERED = 6000

Placed = tuple[Widget, int, int, int]
"""A child, with its left, top and width."""


class Box(NamedTuple):
    height: int
    children: Sequence[Placed] = ()


def link_text(link: panels.Link) -> str:
    return link.label or f"Read rule {link.clause}"


class Layout:
    def __init__(
        self, scale: float, metric: bool = False, palette: theme.Palette = theme.DARK
    ) -> None:
        self.scale = scale
        self.palette = palette
        self.metric = metric
        self._shrunk: dict[float, Layout] = {}
        # The widget is kept beside its box so that its id cannot be used again.
        self._boxes: dict[tuple[int, int], tuple[Widget, Box]] = {}

    def shrunk(self, share: float) -> "Layout":
        """The same object each time, since panes repaint for another."""
        if share not in self._shrunk:
            self._shrunk[share] = Layout(self.scale * share, self.metric, self.palette)
        return self._shrunk[share]

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def worded(self, text: str) -> str:
        """A text as it is lettered: with its distances in the player's unit."""
        return in_centimetres(text) if self.metric else text

    def text_width(self, text: str, style: str) -> int:
        return lettering.width(self.worded(text), style, self.scale)

    def lines_of(self, text: Text, width: int) -> tuple[str, ...]:
        return lettering.wrapped(self.worded(text.text), text.style, self.scale, width)

    def stratum_height(self, stratum: panels.Stratum) -> int:
        """With the gap above it."""
        return self.px(22 if stratum.text else 13)

    def line(self, style: str) -> int:
        return lettering.line_height(style, self.scale)

    def width(self, widget: Widget) -> int:
        """What a widget takes when nothing squeezes or stretches it."""
        px = self.px
        match widget:
            case Text():
                return self.text_width(widget.text, widget.style)
            case Button():
                return self._button_width(widget)
            case Column():
                return max(map(self.width, widget.items), default=0)
            case Row() | Grid():
                least = px(widget.least) if isinstance(widget, Grid) else 0
                widths = [least or self.width(item) for item in widget.items]
                return sum(widths) + px(widget.gap) * max(0, len(widths) - 1)
            case Card():
                return self.width(widget.body) + 2 * px(widget.padding)
            case Entry() | Anchor():
                return self.width(widget.body) + px(STRIPE_INDENT) * isinstance(widget, Entry)
            case panels.Icon():
                return px(widget.size)
            case panels.Chip() | Pill():
                return self.text_width(widget.text, "strong") + px(24)
            case panels.Link():
                return self.text_width(link_text(widget), "accent")
            case panels.Stepper():
                value = max(px(24), self.text_width(widget.value, "strong") + px(12))
                return value + 2 * px(STEPPER_BUTTON)
            case Choice():
                return sum(self.choice_widths(widget))
            case panels.Table():
                return sum(self.column_widths(widget))
            case Picture() | Gap():
                return px(widget.width)
            case Boxed():
                return widget.pixels
            case Swatch():
                return px(SWATCH)
            case panels.Ranks():
                return self.width(composites.ranks(widget))
            case panels.Gauge() | panels.Strata() | panels.Chart() | Field() | Estimate():
                return px(250)
            case panels.DiceRow():
                return len(widget.throw.faces) * self.die_pitch(widget) - px(3)
        return 0

    def choice_widths(self, choice: Choice) -> list[int]:
        return [self.text_width(label, "strong") + self.px(20) for label in choice.labels]

    def column_widths(self, table: panels.Table) -> list[int]:
        columns = max(map(len, table.rows), default=0)
        return [
            max(
                self.text_width(row[n], "body" if number else "small")
                for number, row in enumerate(table.rows)
                if n < len(row)
            )
            + self.px(14 + (SWATCH + 7) * bool(table.colours and not n))
            for n in range(columns)
        ]

    def gauge_ends(self, gauge: panels.Gauge) -> tuple[int, int]:
        """The widths of its label and of its text."""
        label = max(self.px(GAUGE_LABEL), self.text_width(gauge.label, "body") + self.px(8))
        return label, max(self.px(46), self.text_width(gauge.text, "strong") + self.px(8))

    def is_bar_below(self, gauge: panels.Gauge, width: int) -> bool:
        return bool(gauge.marks) or sum(self.gauge_ends(gauge)) + self.px(_LEAST_BAR) > width

    def die_pitch(self, row: panels.DiceRow) -> int:
        return self.px(row.size or theme.DIE) + self.px(3)

    def dice_per_line(self, row: panels.DiceRow, width: int) -> int:
        return max(1, (width + self.px(3)) // self.die_pitch(row))

    def box(self, widget: Widget, width: int) -> Box:
        key = id(widget), width
        if (known := self._boxes.get(key)) is None:
            if len(self._boxes) > _REMEMBERED:
                self._boxes.clear()
            known = self._boxes[key] = widget, self._arrange(widget, max(1, width))
        return known[1]

    def height(self, widget: Widget, width: int) -> int:
        return self.box(widget, width).height

    def _button_width(self, button: Button) -> int:
        if not button.label:
            return self.px(theme.CONTROL_HEIGHT)
        width = self.text_width(button.label, "strong") + 2 * self.px(BUTTON_PADDING)
        width += self.px(BUTTON_ICON + 7) if button.icon else 0
        shows_key = button.key and not button.quiet
        return width + (self.text_width(button.key, "small") + self.px(9) if shows_key else 0)

    def _arrange(self, widget: Widget, width: int) -> Box:
        px = self.px
        match widget:
            case Text(one_line=False):
                return Box(len(self.lines_of(widget, width)) * self.line(widget.style))
            case Text():
                return Box(self.line(widget.style))
            case Column():
                return self._stacked([[(item, 0, width)] for item in widget.items], px(widget.gap))
            case Row():
                return self._row(widget, width)
            case Grid():
                return self._grid(widget, width)
            case Choice() if self.width(widget) > width * _MOST_SQUEEZE:
                return self._inset(composites.choice_in_lines(widget), width, 0, 0)
            case Card():
                return self._inset(widget.body, width, px(widget.padding), px(widget.padding))
            case Entry():
                inner = width - px(STRIPE_INDENT)
                body = widget.body, px(STRIPE_INDENT), 0, inner
                return Box(self.height(widget.body, inner), [body])
            case Anchor() | Boxed():
                return self._inset(widget.body, width, 0, 0)
            case panels.Table():
                return self._table(widget, width)
            case panels.DiceRow():
                rows = -(-len(widget.throw.faces) // self.dice_per_line(widget, width))
                return Box(rows * self.die_pitch(widget))
            case panels.Strata():
                return Box(sum(map(self.stratum_height, widget.layers)))
            case Picture():
                return Box(round(width / widget.shape))
            case panels.Icon():
                return Box(px(widget.size))
            case Gap():
                return Box(px(widget.height))
            case panels.Divider():
                return Box(max(1, px(1)))
            case panels.Chart():
                return self._inset(composites.chart(widget), width, 0, 0)
            case panels.Ranks():
                return self._inset(composites.ranks(widget), width, 0, 0)
            case Estimate():
                return Box(px(12))
            case Plot():
                return Box(px(widget.chart.height))
            case panels.Gauge() if self.is_bar_below(widget, width):
                return Box(self.line("body") + px(16) + self.line("small") * bool(widget.marks))
            case panels.Gauge() | panels.Link() | Swatch():
                return Box(self.line("body"))
            case panels.Stepper() | panels.Chip() | Pill():
                return Box(px(STEPPER_BUTTON))
        return Box(px(theme.CONTROL_HEIGHT))

    def _inset(self, body: Widget, width: int, across: int, down: int) -> Box:
        inner = width - 2 * across
        return Box(self.height(body, inner) + 2 * down, [(body, across, down, inner)])

    def _stacked(
        self, lines: Sequence[Sequence[tuple[Widget, int, int]]], gap: int, top: bool = True
    ) -> Box:
        """Lines of (child, left, width), one under another."""
        placed, y = [], 0
        for line in lines:
            heights = [self.height(child, width) for child, _, width in line]
            tallest = max(heights, default=0)
            for (child, x, width), height in zip(line, heights, strict=True):
                placed.append((child, x, y if top else y + (tallest - height) // 2, width))
            y += tallest + gap
        return Box(max(0, y - gap), placed)

    def _row(self, row: Row, width: int) -> Box:
        gap = self.px(row.gap)
        widths = [
            0 if n in row.grow else min(width, self.width(item)) for n, item in enumerate(row.items)
        ]
        spare = width - sum(widths) - gap * (len(widths) - 1)
        for n in row.grow:
            widths[n] = max(0, spare // len(row.grow))
        lines: list[list[tuple[Widget, int, int]]] = [[]]
        x = 0
        for item, wanted in zip(row.items, widths, strict=True):
            if row.wrap and x and x + wanted > width:
                lines.append([])
                x = 0
            lines[-1].append((item, x, max(0, min(wanted, width - x))))
            x += wanted + gap
        return self._stacked(lines, gap, row.top)

    def _grid(self, grid: Grid, width: int) -> Box:
        gap, items = self.px(grid.gap), grid.items
        count = max(1, min(len(items), (width + gap) // (self.px(grid.least) + gap)))
        each = (width - gap * (count - 1)) // count
        cells = [(item, n % count * (each + gap), each) for n, item in enumerate(items)]
        return self._stacked([cells[n : n + count] for n in range(0, len(cells), count)], gap)

    def _table(self, table: panels.Table, width: int) -> Box:
        """Spare width is shared out evenly; a shortage comes off the widest columns, which wrap."""
        widths = self.column_widths(table)
        spare = width - sum(widths)
        if spare >= 0:
            widths = [each + spare // len(widths) for each in widths]
        else:
            cap = max(widths)
            while sum(min(each, cap) for each in widths) > width:
                cap -= 1
            widths = [min(each, cap) for each in widths]
        below = table.rows[1:]  # Figures stay centred under a long heading.
        wordy = [any(len(row[n]) > 14 for row in below if n < len(row)) for n in range(len(widths))]
        lines = []
        for number, row in enumerate(table.rows):
            line = []
            for n, text in enumerate(row):
                left = not n or wordy[n]
                cell: Widget = Text(
                    text, "body" if number else "small", align="left" if left else "centre"
                )
                if not n and 0 < number <= len(table.colours) and table.colours[number - 1]:
                    cell = Row((Swatch(table.colours[number - 1]), cell), grow=(1,), gap=6)
                line.append((cell, sum(widths[:n]), widths[n] - self.px(8) * left))
            lines.append(line)
        return self._stacked(lines, self.px(2))
