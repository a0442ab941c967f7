"""A scenario's options, as controls."""

from collections.abc import Callable
from functools import partial

from wartable.content.options import Option
from wartable.core.panels import Card, Choice, Stepper, Text, Widget, column, labelled
from wartable.core.setup import OptionValue
from wartable.ui.kit.layout import Layout

_LEAST_LABEL = 150


def option_row(
    layout: Layout,
    room: int,
    option: Option,
    value: OptionValue,
    choose: Callable[[OptionValue], None],
) -> Widget:
    control: Widget
    if option.choices:
        values = list(option.choices)
        effects = tuple(partial(choose, choice) for choice in values)
        control = Choice(tuple(option.choices.values()), effects, values.index(str(value)))
    else:
        less, more = (
            partial(choose, other) if option.parse(other) is not None else None
            for other in (int(value) - option.step, int(value) + option.step)
        )
        control = Stepper(option.zero if option.zero and not value else str(value), less, more)
    label = Card(Text(option.label), padding=0, tip=option.help)
    # A wide control would squeeze its label into a column of single words.
    if layout.width(control) + min(layout.width(label), layout.px(_LEAST_LABEL)) > room:
        return column(label, control, gap=3)
    return labelled(label, control)
