"""The bars above and below the board. Each comes in ever more compact forms, until one fits."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from wartable.core.panels import Button, Card, Icon, Row, Text, Widget, column
from wartable.core.scene import Scene
from wartable.ui.kit.layout import Layout
from wartable.ui.kit.widgets import Gap, Pill
from wartable.ui.table.clocks import reading

_ICONS = {
    "Ctrl+Z": "undo",
    "Ctrl+D": "die",
    "Tab": "right",
    "Shift+H": "bulb",
    "Shift+A": "faster",
}
"""By their keys, the buttons of every game that give up their words when room is short."""
_ALWAYS_SHOWN = "Ctrl+Z", "Ctrl+Y", "Tab", "A", "P"


def first_fitting(layout: Layout, forms: Iterator[Widget], width: int) -> Widget:
    form = next(forms)
    for smaller in forms:
        if layout.width(form) <= width:
            break
        form = smaller
    return form


def top_bar(
    layout: Layout,
    width: int,
    title: str,
    scene: Scene,
    seconds: int | None,
    tools: Sequence[Button],
    fullest: int = 0,
) -> tuple[Widget, int]:
    """With the number of its form, which is `fullest` or more compact."""

    def form(all_phases: bool, wordy: bool, titled: bool = True) -> Row:
        phases = [
            Pill(name) if number == scene.phase else Text(name, "dim")
            for number, name in enumerate(scene.phases)
            if all_phases or number == scene.phase
        ]
        left: list[Widget] = [Text(title.upper(), "title")] if wordy else []
        left.append(Text(scene.status, "dim"))
        if seconds is not None:
            left.append(Row((Icon("clock", 16), Text(reading(seconds))), gap=5))
        scores = [
            Text(f"{score.label} {score.value}", "strong", score.side) for score in scene.scores
        ]
        right: Widget = Row((Text(scene.score_title, "dim"), *scores), gap=12)
        if not titled:
            right = Card(Row(tuple(scores), gap=12), padding=0, tip=scene.score_title)
        parts = Row(tuple(left), gap=14), Gap(), Row(tuple(phases), gap=14), Gap(), right
        return Row((*parts, Row(tuple(tools), gap=6)), grow=(1, 3), gap=12)

    choices = (True, True), (True, False), (False, True), (False, False), (False, False, False)
    for number in range(fullest, len(choices)):
        if layout.width(bar := form(*choices[number])) <= width:
            break
    return bar, number


def bottom_bar(who: Text, sentence: str, buttons: Widget) -> Widget:
    return column(Row((who, Text(sentence)), grow=(1,), gap=14), buttons, gap=6)


def _as_icon(button: Button) -> Button:
    if button.key not in _ICONS:
        return structs.replace(button, quiet=True)
    tip = ": ".join(filter(None, (button.label, button.tip)))
    return structs.replace(button, label="", icon=_ICONS[button.key], tip=tip)


def _quiet(buttons: Sequence[Button]) -> list[Button]:
    return [structs.replace(button, quiet=True) for button in buttons]


def _row(left: Sequence[Button], right: Sequence[Button]) -> Row:
    return Row((*left, Gap(), *right), grow=(len(left),), gap=6)


def buttons_row(
    layout: Layout, width: int, general: Sequence[Button], particular: Sequence[Button]
) -> Widget:
    """All of them, on further lines if need be."""

    def forms() -> Iterator[Widget]:
        yield _row(general, particular)
        yield _row(_quiet(general), particular)
        yield _row(_quiet(general), _quiet(particular))
        yield _row(list(map(_as_icon, general)), _quiet(particular))
        yield Row((*_quiet(general), *_quiet(particular)), gap=6, wrap=True)

    return first_fitting(layout, forms(), width)


def folding_row(
    layout: Layout,
    width: int,
    general: Sequence[Button],
    particular: Sequence[Button],
    more: Button,
) -> tuple[Widget, list[Button]]:
    """One line, in which a game's buttons show their keys; and those that are left for `more`.

    A game lists first what is used most. Its last button stays, and so does any that is lit.
    """
    for left in general, _quiet(general), list(map(_as_icon, general)):
        if layout.width(row := _row(left, particular)) <= width:
            return row, []
    left = _quiet([button for button in general if button.key in _ALWAYS_SHOWN])
    extras = [button for button in general if button.key not in _ALWAYS_SHOWN]
    others, last = particular[:-1], particular[-1:]
    for count in reversed(range(len(others) + 1)):
        shown = [*others[:count], *(button for button in others[count:] if button.primary)]
        folded = [*(button for button in others[count:] if not button.primary), *extras]
        right = [*shown, *[more] * bool(folded), *last]
        if layout.width(row := _row(left, right)) <= width:
            return row, folded
    return buttons_row(layout, width, left, right), folded
