"""The general widgets from which games and screens compose their panels."""

from typing import Any, Literal

from wartable.core.dice import Throw
from wartable.core.orders import Tagged

Style = Literal[
    "body", "dim", "small", "strong", "heading", "title", "display", "figure", "warning", "accent"
]
Align = Literal["left", "centre", "right"]
Effect = Any
"""What a control does. A game gives an order, a draft or a `Refused`; None disables it."""


class Widget(Tagged, frozen=True, omit_defaults=True):
    pass


class Text(Widget, frozen=True):
    """Wraps, unless it is `one_line`: then it is shortened, with the whole text on hover."""

    text: str
    style: Style = "body"
    side: int | None = None
    align: Align = "left"
    one_line: bool = False


class Icon(Widget, frozen=True):
    """A picture under assets/, such as "pieces/jeep"; with a side, on that side's counter."""

    name: str
    size: int = 20
    side: int | None = None
    style: Style = "body"


class Column(Widget, frozen=True):
    items: tuple[Widget, ...]
    gap: int = 8


class Row(Widget, frozen=True):
    """Items side by side. Those whose index is in `grow` share the width that is left."""

    items: tuple[Widget, ...]
    grow: tuple[int, ...] = ()
    gap: int = 8
    top: bool = False
    wrap: bool = False
    """Go on in further lines when the items do not fit."""


class Grid(Widget, frozen=True):
    """As many equal columns as fit, each at least `least` wide."""

    items: tuple[Widget, ...]
    least: int
    gap: int = 8


class Card(Widget, frozen=True):
    body: Widget
    does: Effect = None
    selected: bool = False
    faded: bool = False
    padding: int = 12
    tip: "Widget | str" = ""


class Divider(Widget, frozen=True):
    pass


class Table(Widget, frozen=True):
    """The first row is the heading and the first column the labels."""

    rows: tuple[tuple[str, ...], ...]


class Gauge(Widget, frozen=True):
    label: str
    share: float
    text: str
    alarm: bool = False


class Stratum(Widget, frozen=True):
    """One bar of `Strata`. `share` is of the full width."""

    share: float
    state: Literal["dry", "next", "under"]
    text: str = ""
    tip: str = ""


class Strata(Widget, frozen=True):
    """Centred bars, stacked from the bottom up, in the colours of a table's contours."""

    layers: tuple[Stratum, ...]


class DiceRow(Widget, frozen=True):
    throw: Throw


class Chip(Widget, frozen=True):
    """A short label in a side's colour, as for a seat in the order of play."""

    text: str
    side: int | None
    lit: bool = False
    faded: bool = False
    tip: str = ""
    seat: int | None = None
    icon: str = ""


class Button(Widget, frozen=True):
    label: str
    does: Effect
    key: str = ""
    primary: bool = False
    icon: str = ""
    tip: str = ""
    quiet: bool = False
    """Its key shows on hover only."""


class Link(Widget, frozen=True):
    """Opens the rulebook at a clause."""

    clause: str
    label: str = ""


class Stepper(Widget, frozen=True):
    value: str
    less: Effect
    more: Effect


class Choice(Widget, frozen=True):
    labels: tuple[str, ...]
    effects: tuple[Effect, ...]
    chosen: int | None


def column(*items: Widget | None, gap: int = 8) -> Column:
    return Column(tuple(item for item in items if item is not None), gap)


def labelled(label: Widget, *controls: Widget) -> Row:
    """A label that takes the spare width, with controls at the right."""
    return Row((label, *controls), grow=(0,))
