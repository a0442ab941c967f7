"""The dice panel: each seat's luck, against what fair dice give."""

from collections.abc import Callable, Sequence

from wartable.core.history import History
from wartable.core.journal import Play
from wartable.core.panels import Button, Card, Gauge, Grid, Row, Table, Text, Tick, Widget, column
from wartable.core.state import Viewer
from wartable.lab.luck import FACES, Luck, luck_of
from wartable.rules import rules_named
from wartable.ui import theme
from wartable.ui.kit.shapes import css
from wartable.ui.kit.sheet import Content

_CARD, _GAP, _RIMS = 290, 8, 44
_ABOUT = (
    "A bar to the right of the mark is good luck. It counts dice that had a score to reach; the "
    "faces count all six-sided dice."
)


def luck_dialog(
    history: History, path: Sequence[Play], viewer: Viewer, close: Callable[[], None]
) -> Content:
    """Up to the end of `path`, so that a replay gives nothing away."""
    setup = history.header.setup
    own = rules_named(setup.rules).start(setup).colours() or [""] * len(setup.seats)
    cards = tuple(
        _card(luck, name, css(theme.own_colour(chosen or usual, seat.side)))
        for luck, name, chosen, usual, seat in zip(
            luck_of(history, viewer, path),
            history.names,
            history.colours,
            own,
            setup.seats,
            strict=True,
        )
    )
    across = 2 if len(cards) <= 4 else 3 if len(cards) <= 9 else 4
    foot = Row((Text(_ABOUT, "small"), Button("Close", close, "Esc", primary=True)), grow=(0,))
    width = across * (_CARD + _GAP) + _RIMS
    return Content(Text("The dice", "title"), Grid(cards, _CARD - 20, _GAP), foot, width)


def _card(luck: Luck, name: str, colour: str) -> Widget:
    run = luck.run
    head = Text(name, "strong", one_line=True, colour=colour), Text(run.verdict, "strong")
    gauge = Gauge("", run.share, "", marks=(Tick(0.5, "", True),), origin=0.5, colour=colour)
    faces = Table((("Face", *map(str, FACES)), ("Thrown", *map(str, luck.faces))))
    lines = (run.figures, run.how_often) if run.dice else ("No die has had a score to reach", " ")
    words = (Text(line, "small") for line in lines)
    return Card(column(Row(head, grow=(0,)), gauge, *words, faces, gap=0), padding=9)
