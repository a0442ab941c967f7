"""Widgets that are made of simpler ones."""

from wartable.core import panels
from wartable.core.panels import Card, DiceRow, Icon, Row, Text, Widget, column
from wartable.ui.kit.widgets import Entry, Gap, Plot, Swatch


def chart(whole: panels.Chart) -> Widget:
    key = (
        Row((Swatch(line.colour, mark=number), Text(line.label, "small")), gap=4)
        for number, line in enumerate(whole.series)
    )
    return column(
        Text(whole.title, "heading"),
        Plot(whole),
        Text(whole.along, "small", align="centre"),
        Row(tuple(key), gap=12, wrap=True),
        gap=2,
    )


def ranks(side: panels.Ranks) -> Widget:
    title = Text(side.title, "strong", colour=side.colour)
    footer = Text(side.footer, "small") if side.footer else None
    return Entry(column(title, *map(_rank, side.ranks), footer, gap=4), colour=side.colour)


def _rank(rank: panels.Rank) -> Widget:
    counter = Card(Icon(rank.icon, 26, colour=rank.colour), padding=0, tip=rank.name)
    lost = Text(f"−{rank.lost}", "accent") if rank.lost else Gap()
    parts = counter, Text(f"× {rank.count}", "strong"), Text(rank.note, "small"), lost
    dice = DiceRow(rank.throw) if rank.throw and rank.throw.faces else None
    return column(Row(parts, grow=(2,), gap=6), dice, gap=3)
