"""The general widgets from which games and screens compose their panels."""

from typing import Any, Literal

from msgspec import Struct

from wartable.core.dice import Throw
from wartable.core.orders import Tagged

Style = Literal[
    "body",
    "dim",
    "small",
    "strong",
    "heading",
    "title",
    "display",
    "figure",
    "warning",
    "accent",
    "caption",
    "aside",
    "score",
]
Align = Literal["left", "centre", "right"]
Effect = Any
"""What a control does. A game gives an order, a draft or a `Refused`; None disables it."""
Colour = str
"""Written "#rrggbb". Where a `colour` is not empty, it is used in place of the side's."""


class Widget(Tagged, frozen=True, omit_defaults=True):
    pass


class Text(Widget, frozen=True):
    """Wraps, unless it is `one_line`: then it is shortened, with the whole text on hover."""

    text: str
    style: Style = "body"
    side: int | None = None
    align: Align = "left"
    one_line: bool = False
    colour: Colour = ""
    """To be lightened as far as the panel needs."""


class Icon(Widget, frozen=True):
    """A picture under assets/, such as "pieces/jeep"; with a side, on that side's counter."""

    name: str
    size: int = 20
    side: int | None = None
    style: Style = "body"
    colour: Colour = ""
    """On a counter of this colour."""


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
    colours: tuple[Colour, ...] = ()
    """If given, a swatch before the label of each row after the heading."""


class Tick(Struct, frozen=True):
    """A mark across a gauge at `share` of its width, with a few letters beneath."""

    share: float
    label: str
    strong: bool = False
    """A threshold, and no mere graduation."""


class Gauge(Widget, frozen=True):
    """A bar that is filled between `origin` and `share`, whichever is the greater."""

    label: str
    share: float
    text: str
    alarm: bool = False
    marks: tuple[Tick, ...] = ()
    origin: float = 0.0
    colour: Colour = ""


class Series(Struct, frozen=True):
    label: str
    colour: Colour
    values: tuple[int, ...]


class Chart(Widget, frozen=True):
    """Lines on one pair of axes, with a key, as wide as there is room. The values of each series
    are at `first`, `first` + 1 and so on along the bottom; there may be one value only."""

    title: str
    series: tuple[Series, ...]
    along: str
    """What the bottom axis counts."""
    first: int = 0
    height: int = 180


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
    size: int = 0
    """Of a die; 0 for the usual."""


class Rank(Struct, frozen=True):
    """Like pieces: a counter of `colour` with the `icon`, "× `count`", the `note`, then dice."""

    icon: str
    colour: Colour
    count: int
    name: str
    """Shown on hover."""
    note: str = ""
    """A few words, such as "hit on 3 or less"."""
    throw: Throw | None = None
    """As in a `DiceRow`. There may be some dozens of dice, which wrap."""
    lost: int = 0
    """Shown as "−n" in the warning colour."""


class Ranks(Widget, frozen=True):
    """Rows of pieces with their dice, under a title in `colour`: one side of a battle board."""

    title: str
    colour: Colour
    ranks: tuple[Rank, ...]
    footer: str = ""


class Chip(Widget, frozen=True):
    """A short label in a side's colour, as for a seat in the order of play."""

    text: str
    side: int | None
    lit: bool = False
    faded: bool = False
    tip: str = ""
    seat: int | None = None
    icon: str = ""
    colour: Colour = ""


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


class Page(Struct, frozen=True):
    """A panel that anyone can open over the board at any time. It scrolls, and its only controls
    are links. It is laid out for a width of 700 to 1100."""

    title: str
    body: Widget
    icon: str = ""


def column(*items: Widget | None, gap: int = 8) -> Column:
    return Column(tuple(item for item in items if item is not None), gap)


def labelled(label: Widget, *controls: Widget) -> Row:
    """A label that takes the spare width, with controls at the right."""
    return Row((label, *controls), grow=(0,))
