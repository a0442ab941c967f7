"""Widgets that are made of simpler ones."""

from wartable.core import panels
from wartable.core.panels import Card, Choice, DiceRow, Icon, Row, Text, Widget, column
from wartable.ui.kit.widgets import Entry, Plot, Swatch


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
    counter = Card(Icon(rank.icon, 24, colour=rank.colour), padding=0, tip=rank.name)
    parts: list[Widget] = [counter, Text(f"× {rank.count}", "strong"), Text(rank.note, "small")]
    if rank.lost:
        parts.insert(2, Text(f"−{rank.lost}", "accent"))
    if rank.throw and rank.throw.faces:
        parts.append(DiceRow(rank.throw))
    return Row(tuple(parts), gap=6, wrap=True)


def choice_in_lines(choice: Choice) -> Widget:
    """For one with more labels than fit side by side."""
    cards = (
        Card(Text(label, "strong", one_line=True), does, number == choice.chosen, padding=7)
        for number, (label, does) in enumerate(zip(choice.labels, choice.effects, strict=True))
    )
    return Row(tuple(cards), gap=4, wrap=True)
