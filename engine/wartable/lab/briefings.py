"""A scenario's briefing as slides, with the figures, forces and board of one game."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from wartable.content.briefings import SlideData, briefing_path, read_briefing
from wartable.content.names import identifier, suggestion
from wartable.content.textfiles import fault
from wartable.core.journal import Note
from wartable.core.panels import Card, Row, Text, Widget, column
from wartable.core.papers import Roster
from wartable.core.setup import Setup
from wartable.core.state import AnyState
from wartable.lab.landmarks import Box, Landmarks
from wartable.rules import analyst_named, papers_named

_BLANK = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_NUMBERING = re.compile(r" \d+$")
_LISTED, _DESCRIBED, _NAMED = 2, 4, 6
"""With at most so many forces, there is room for their units; for a description; or for a line."""


class Slide(NamedTuple):
    text: str = ""
    title: str = ""
    marks: Sequence[Note] = ()
    view: Box | None = None
    """The part of the board to show, if not all that is in play."""
    panel: Widget | None = None
    """In place of the tracker."""


class NoSuchName(Exception):
    pass


def slides_for(view: AnyState, folder: Path | None = None) -> list[Slide]:
    """`view` is the public's. `folder` is the scenario's, if that is known."""
    path, landmarks = briefing_path(view.setup.rules, folder), Landmarks(view.scene())
    slides = []
    for number, data in enumerate(read_briefing(path)):
        try:
            slide = _slide(data, view, landmarks)
            slides += [slide] * _applies(data, view.setup)
        except NoSuchName as error:
            raise fault(path, "slides", str(error), entry=number) from None
    return slides


def check_briefing(opening: AnyState, folder: Path) -> None:
    """In play a name may have left the board, but as play begins that must be a slip."""
    slides_for(opening, folder)
    path, known = briefing_path(opening.setup.rules, folder), Landmarks(opening.scene()).names
    for number, data in enumerate(read_briefing(path)):
        for name in data.names if _applies(data, opening.setup) else ():
            if identifier(name) not in known and not name.endswith("?"):
                cause = f"nothing on the board is called {name!r}{suggestion(name, known)}"
                raise fault(path, "slides", cause, entry=number)


def figures_of(setup: Setup) -> dict[str, Any]:
    return {"options": setup.options, "tables": setup.kit.tables}


def filled(words: str, figures: Mapping[str, Any]) -> str:
    """Such as `{options.turns}`, or `{options.turns:turn}` for "1 turn" and "7 turns"."""

    def written(blank: re.Match[str]) -> str:
        value = _figure(blank[1], figures)
        if isinstance(value, str):
            return value
        thing = f" {blank[2]}{'s' * (value != 1)}" if blank[2] else ""
        return f"{value:g}".replace("-", "−") + thing

    return _BLANK.sub(written, words)


def _figure(path: str, figures: Mapping[str, Any]) -> str | float:
    value: Any = figures
    for key in path.split("."):
        if isinstance(value, tuple | list):
            value = {str(number): each for number, each in enumerate(value, start=1)}
        elif hasattr(value, "__struct_fields__"):
            value = structs.asdict(value)
        known = value if isinstance(value, Mapping) else {}
        if key not in known:
            raise NoSuchName(f"there is no figure {{{path}}}{suggestion(key, map(str, known))}")
        value = known[key]
    if not isinstance(value, str | int | float):
        raise NoSuchName(f"{{{path}}} is not one number or word")
    return value


def _applies(data: SlideData, setup: Setup) -> bool:
    for key in *data.when, *data.unless:
        if key not in setup.options:
            raise NoSuchName(f"there is no option {key!r}{suggestion(key, setup.options)}")
    wanted, barred = (
        [str(setup.options[key]) == str(value) for key, value in each.items()]
        for each in (data.when, data.unless)
    )
    return all(wanted) and not any(barred)


def _slide(data: SlideData, view: AnyState, landmarks: Landmarks) -> Slide:
    figures = figures_of(view.setup)
    labels = {name: filled(words, figures) for name, words in data.labels.items()}
    points = [
        Card(Text(filled(point, figures), "title"), padding=8)
        for point in data.points
        if all(_figure(blank[1], figures) != 0 for blank in _BLANK.finditer(point))
    ]
    panel = list(_forces(view)) if data.panel == "forces" else points
    return Slide(
        filled(data.text, figures),
        filled(data.title, figures),
        landmarks.marks(structs.replace(data, labels=labels)),
        landmarks.view(data),
        column(*panel, gap=6) if panel else None,
    )


def _forces(view: AnyState) -> Iterator[Widget]:
    """The fewer the forces, the more there is room to say of each."""
    setup = view.setup
    rosters = list(papers_named(setup.rules)(view).rosters())
    if len(rosters) <= _LISTED:
        yield from (
            Card(column(_head(view, r), Text(_units(r)), gap=2), padding=8) for r in rosters
        )
    elif len(rosters) <= _DESCRIBED:
        yield from (column(_head(view, r), Text(r.about), gap=0) for r in rosters)
    else:
        for side, name in (*enumerate(setup.sides), (None, "Neutral")):
            own = [roster for roster in rosters if view.side_of(roster.seats[0]) == side]
            yield from [Text(name, "heading")] * bool(own)
            for roster in own:
                about = Text(roster.about.partition(". ")[0])
                yield column(_head(view, roster), about if len(rosters) <= _NAMED else None, gap=0)


def _head(view: AnyState, roster: Roster) -> Widget:
    setup, colours, seat = view.setup, view.colours(), roster.seats[0]
    side, cost = view.side_of(seat), sum(line.cost or 0 for line in roster.lines)
    name = setup.seats[seat].name if side is None or not roster.seats[1:] else setup.sides[side]
    size = (
        f"{cost or sum(line.number for line in roster.lines)} {analyst_named(setup.rules).currency}"
    )
    label = Text(name, "strong", side, one_line=True, colour=colours[seat] if colours else "")
    return Row((label, Text(size * bool(roster.lines), "dim")), grow=(0,))


def _units(roster: Roster) -> str:
    kinds = Counter[str]()
    for line in roster.lines:
        kinds[_NUMBERING.sub("", line.name)] += line.number if line.cost else 1
    return ", ".join(name + f" ×{number}" * (number > 1) for name, number in kinds.items())
