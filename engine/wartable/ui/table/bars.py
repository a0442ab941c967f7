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
"""By their keys, the buttons of every game that give up their words before the bar wraps."""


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
) -> Widget:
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
    forms = (form(*choice) for choice in choices)
    return first_fitting(layout, forms, width)


def bottom_bar(
    layout: Layout,
    width: int,
    who: Text,
    sentence: str,
    general: Sequence[Button],
    particular: Sequence[Button],
) -> Widget:
    words = Row((who, Text(sentence)), grow=(1,), gap=14)
    return column(words, buttons_row(layout, width, general, particular), gap=6)


def _as_icon(button: Button) -> Button:
    if button.key not in _ICONS:
        return structs.replace(button, quiet=True)
    tip = ": ".join(filter(None, (button.label, button.tip)))
    return structs.replace(button, label="", icon=_ICONS[button.key], tip=tip)


def buttons_row(
    layout: Layout, width: int, general: Sequence[Button], particular: Sequence[Button]
) -> Widget:
    def quiet(buttons: Sequence[Button]) -> list[Button]:
        return [structs.replace(button, quiet=True) for button in buttons]

    def forms() -> Iterator[Widget]:
        for left, right in (general, particular), (quiet(general), particular):
            yield Row((*left, Gap(), *right), grow=(len(left),), gap=6)
        for left in quiet(general), list(map(_as_icon, general)):
            yield Row((*left, Gap(), *quiet(particular)), grow=(len(left),), gap=6)
        if general and len(particular) > 1:  # Those of every game, and the last, keep their places.
            lower = Row((*quiet(general), Gap(), particular[-1]), grow=(len(general),), gap=6)
            for upper in particular[:-1], quiet(particular[:-1]):
                yield column(Row(tuple(upper), gap=6), lower, gap=6)
        yield Row((*quiet(general), *quiet(particular)), gap=6, wrap=True)

    return first_fitting(layout, forms(), width)
