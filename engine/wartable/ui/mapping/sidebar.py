"""What the preview says beside the map: the findings, the chosen piece, and the key."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wartable.content.flaws import MOST_LISTED, Flaw
from wartable.core.panels import Button, Card, Grid, Row, Stepper, Text, Widget, column, labelled
from wartable.core.wording import capitalised
from wartable.ui import theme
from wartable.ui.kit.shapes import css
from wartable.ui.kit.widgets import Entry, Swatch
from wartable.ui.mapping.handling import GROWTH, TURN, Handling


def finding(flaw: Flaw, number: str = "", does: Callable[[], None] | None = None) -> Widget:
    place = Text(capitalised(flaw.place), "small") if flaw.place not in ("", "map") else None
    body = column(Text(f"{number}{capitalised(flaw.cause)}"), place, gap=2)
    return Entry(body, does=does, colour=css(theme.DANGER if flaw.spoils else theme.ACCENT))


def findings(flaws: Sequence[Flaw], look_at: Callable[[Flaw], None]) -> Widget:
    faults = sum(flaw.spoils for flaw in flaws)
    counts = (faults, "fault"), (len(flaws) - faults, "warning")
    told = [
        f"{n}{' or more' * (n >= MOST_LISTED)} {word}{'s' * (n > 1)}" for n, word in counts if n
    ]
    entries = [
        finding(flaw, f"{number}. ", partial(look_at, flaw) if flaw.at else None)
        for number, flaw in enumerate(flaws, 1)
    ]
    verdict = None if faults else Text("Nothing here would spoil a game.")
    return column(Text(", ".join(told) or "Checked", "heading"), verdict, *entries)


def chosen_piece(handling: Handling) -> Widget:
    if (piece := handling.piece) is None:
        hint = "Drag a piece to move it. Click it, or press Tab, to turn or resize it."
        return column(Text("Terrain", "heading"), Text(hint, "dim"))
    frame = piece.frame
    turn = Stepper(
        f"{frame.turn % 360:.0f}°", partial(handling.turn, -TURN), partial(handling.turn, TURN)
    )
    size = Stepper(
        f'{frame.width:.1f}" × {frame.depth:.1f}"',
        partial(handling.grow, 1 / GROWTH),
        partial(handling.grow, GROWTH),
    )
    where = f'{frame.centre[0]:.1f}" from the left, {frame.centre[1]:.1f}" from the top'
    keys = (
        "Arrows move it, Q and E turn it, [ and ] resize it, and Ctrl with an arrow stretches it."
    )
    body = column(
        labelled(Text(piece.name, "strong", one_line=True), Text(piece.kind, "dim")),
        Text(where, "small"),
        labelled(Text("Turn"), turn),
        labelled(Text("Size"), size),
        Row((Button("Copy", handling.double, "D"), Button("Remove", handling.remove, "Backspace"))),
        Text(f"{keys} Shift makes the steps small.", "small"),
        gap=6,
    )
    return column(Text("Terrain", "heading"), Card(body))


def key(colours: Mapping[str, str]) -> Widget:
    rows = (
        Row((Swatch(colour), Text(kind, one_line=True)), grow=(1,))
        for kind, colour in colours.items()
    )
    return column(Text("What the rules see", "heading"), Grid(tuple(rows), 120, 4))
