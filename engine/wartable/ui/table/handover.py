"""The screen that covers the table while one person gives way to the next."""

from wartable.core.panels import Button, Effect, Icon, Row, Text, column
from wartable.core.state import AnyState
from wartable.ui.kit.sheet import Content
from wartable.ui.kit.widgets import Gap
from wartable.ui.screens.seating import seat_colour, seat_name


def cover(view: AnyState, seat: int, player: str, admit: Effect, menu: Effect) -> Content:
    side = view.side_of(seat)
    name = seat_name(view.setup, seat, side, player)
    title = Text(f"Over to {name}", "display", side, colour=seat_colour(view, seat))
    body = column(
        Text(view.status(), "dim"),
        Text("One side has a secret. Go on when your opponents cannot see the screen."),
        Text("To play with nothing hidden, choose Open table in the settings.", "small"),
        gap=10,
    )
    # Not Enter: the last player may well press that once too often.
    here = Button("I am here", admit, "Space", primary=True)
    foot = Row((Button("Menu", menu, "Esc"), Gap(), here), grow=(1,))
    return Content(
        Row((Icon("eye", 44, style="accent"), title), grow=(1,), gap=16), body, foot, 620
    )
