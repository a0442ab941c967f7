"""The panels that a room reads: the score, the tracker, and a caption with its dice."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from wartable.core.dice import Throw
from wartable.core.events import Event
from wartable.core.history import History
from wartable.core.orders import Result
from wartable.core.panels import (
    Button,
    Card,
    Column,
    DiceRow,
    Grid,
    Row,
    Style,
    Text,
    Widget,
    column,
)
from wartable.core.recorder import verdict
from wartable.core.scene import Scene
from wartable.core.state import AnyState
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.widgets import Boxed, Gap, Pill
from wartable.ui.presenting.slides import Slide
from wartable.ui.table.bars import first_fitting
from wartable.ui.table.commentary import with_players
from wartable.ui.table.log import striped

ECHOES = 4
_HEADLINES: tuple[tuple[bool, Style], ...] = (True, "score"), (False, "score"), (False, "title")
"""Whether the title shows, and the type of the score."""
_DIE_SIZES = (46, 36, 28, 22, 17)
_DICE_SHARE = 0.42
"""Of the caption's width."""


def headline(
    layout: Layout, width: int, title: str, scene: Scene, tools: Sequence[Button]
) -> Widget:
    def forms() -> Iterator[Row]:
        phase = [] if scene.phase is None else [Pill(scene.phases[scene.phase])]
        for titled, style in _HEADLINES:
            scores = [Text(f"{s.label} {s.value}", style, s.side) for s in scene.scores]
            name = [Text(title.upper(), "title")] * titled
            left = Row((*name, Text(scene.status, "aside"), *phase), gap=12)
            right = Row((Text(scene.score_title, "aside"), *scores), gap=14)
            yield Row((left, Gap(), right, Row(tuple(tools), gap=6)), grow=(1,), gap=10)
        yield Row((left, Gap(), Row(tuple(scores), gap=12), Row(tuple(tools), gap=6)), grow=(1,))

    return first_fitting(layout, forms(), width)


def _enlarged(widget: Widget) -> Widget:
    """A panel without its small type."""
    match widget:
        case Text(style="small"):
            return structs.replace(widget, style="dim", one_line=False)
        case Column() | Row() | Grid():
            return structs.replace(widget, items=tuple(map(_enlarged, widget.items)))
        case Card():
            return structs.replace(widget, body=_enlarged(widget.body))
    return widget


def _words(layout: Layout, size: tuple[int, int], text: str, detail: str) -> Widget:
    """In the largest type that fits."""
    forms = [
        column(Text(text, "caption"), Text(detail, "aside") if detail else None, gap=0),
        column(Text(text, "title"), Text(detail, "dim") if detail else None, gap=0),
        column(Text(text, "strong"), Text(detail, "dim") if detail else None, gap=0),
    ]
    return next((form for form in forms if layout.height(form, size[0]) <= size[1]), forms[-1])


def _dice(layout: Layout, size: tuple[int, int], throws: Sequence[Throw]) -> Widget:
    """As large as fit. Where even the smallest do not, the earliest throws are left out."""
    forms = (
        Row(tuple(DiceRow(throw, die) for throw in throws[first:]), gap=10, wrap=True)
        for first in range(len(throws))
        for die in _DIE_SIZES
    )
    return next((form for form in forms if layout.height(form, size[0]) <= size[1]), Gap())


def _caption(layout: Layout, size: tuple[int, int], event: Event) -> Widget:
    """`size` is the room that there is."""
    width, height = size
    if not event.throws:
        return _words(layout, size, event.text, event.detail)
    dice = _dice(layout, (round(width * _DICE_SHARE), height), event.throws)
    taken = min(layout.width(dice), round(width * _DICE_SHARE))
    words = _words(layout, (width - taken - layout.px(16), height), event.text, event.detail)
    return Row((words, Boxed(dice, taken)), grow=(0,), gap=16)


def _note(layout: Layout, size: tuple[int, int], slide: Slide) -> Widget:
    title = Text(slide.title, "accent") if slide.title else None
    room = size[0], size[1] - (layout.height(title, size[0]) if title else 0)
    return column(title, _words(layout, room, slide.text, ""), gap=0)


def telling(
    layout: Layout,
    size: tuple[int, int],
    history: History,
    slide: Slide | None,
    result: Result | None,
    event: Event | None,
) -> Widget:
    """The first that there is of a slide's words, the result, and the latest event."""
    if slide and slide.text:
        return _note(layout, size, slide)
    if result:
        winner = Text(verdict(history.header.setup, result), "score", result.winner)
        return column(winner, Text(result.reason, "aside"), gap=0)
    return _caption(layout, size, history.with_names(event)) if event else Gap()


def beside(scene: Scene, history: History, slide: Slide | None) -> Widget:
    """What stands beside the board."""
    return _enlarged((slide and slide.panel) or with_players(scene.tracker, history))


def echoes(view: AnyState, history: History, earlier: Sequence[Event]) -> list[Widget]:
    """For whoever looked away: the captions before this one."""
    entries = [striped(view, e, Text(history.with_names(e).text, "dim")) for e in earlier]
    return [column(Gap(height=4), Text("Just before", "heading"), *entries[:1]), *entries[1:]][
        : len(entries)
    ]
