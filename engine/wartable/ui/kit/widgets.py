"""Widgets that only the window's own screens use."""

from wartable.core.panels import Chart, Colour, Effect, Widget


class Picture(Widget, frozen=True):
    file: str
    shape: float = 1.6
    """Width over height."""
    width: int = 160
    changed: int = 0


class Field(Widget, frozen=True):
    """Shows what is being typed. The screen that has it takes the typing."""

    text: str
    hint: str
    icon: str = "search"


class Gap(Widget, frozen=True):
    width: int = 0
    height: int = 0


class Boxed(Widget, frozen=True):
    """A panel that asks for just so many of the screen's pixels across."""

    body: Widget
    pixels: int


class Entry(Widget, frozen=True):
    """A passage with a stripe at its left, in a side's colour or in the accent."""

    body: Widget
    side: int | None = None
    does: Effect = None
    accent: bool = False
    colour: Colour = ""


class Swatch(Widget, frozen=True):
    """A patch of colour in a key; or the `mark` of a chart's line, by its number."""

    colour: Colour
    mark: int | None = None


class Plot(Widget, frozen=True):
    """The axes and lines of a chart."""

    chart: Chart


class Estimate(Widget, frozen=True):
    """A bar that is filled to `share`, with a bracket from `low` to `high`."""

    share: float
    low: float
    high: float
    colour: Colour


class Pill(Widget, frozen=True):
    text: str


class Anchor(Widget, frozen=True):
    """A named place to scroll to."""

    name: str
    body: Widget
