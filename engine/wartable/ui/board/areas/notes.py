"""What is said beside a map of areas: all that is in a space, and an overlay's key."""

from collections.abc import Callable
from functools import partial

from wartable.content.portraits import of_piece
from wartable.core.events import Place
from wartable.core.panels import Button, Choice, Grid, Icon, Row, Text, Widget, column, labelled
from wartable.core.scene import AreaBoard, Overlay, Piece
from wartable.ui.board.areas.muster import Contents, armies_of
from wartable.ui.kit.widgets import Swatch


def _stack(stack: Piece) -> Widget:
    states = [mark.name for mark in stack.marks]
    if stack.movable is not None and stack.movable < stack.count:
        states.append(f"{stack.movable} can move" if stack.movable else "moved")
    parts = [
        Icon(of_piece(stack.icon), 24, colour=stack.colour),
        Text(str(stack.count), "strong"),
    ]
    return Row((*parts, Text(f"({', '.join(states)})", "small")) if states else tuple(parts), gap=4)


def space_note(
    board: AreaBoard, place: Place, contents: Contents | None, seats: list[str]
) -> Widget:
    stacks, zones = contents or Contents((), ())
    armies = [
        Row(
            (
                Text(
                    "" if army[0].seat is None else seats[army[0].seat],
                    "strong",
                    colour=army[0].colour,
                ),
                *map(_stack, army),
            ),
            gap=10,
            wrap=True,
        )
        for army in armies_of(stacks)
    ]
    return column(
        Text(board.map.spaces[place].name, "strong"),
        Text(board.notes[place], "small") if board.notes[place] else None,
        *(Text(zone.name, "warning") for zone in zones),
        *armies,
        gap=3,
    )


def overlay_key(board: AreaBoard, shown: Overlay, switch: Callable[[str], None]) -> Widget:
    names = tuple(overlay.name for overlay in board.overlays)
    choice = Choice(names, tuple(partial(switch, name) for name in names), names.index(shown.name))
    lines = {(wash.colour, wash.label): None for wash in shown.washes}
    washes = (Row((Swatch(colour), Text(label)), grow=(1,), gap=6) for colour, label in lines)
    return column(
        labelled(choice, Button("", partial(switch, ""), icon="close", tip="Show control again")),
        Text(shown.help, "small"),
        Grid(tuple(washes), 190, gap=3),
        gap=6,
    )
