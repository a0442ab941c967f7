"""A clock for each seat. It shows who is slow, and has no bearing on the rules."""

from wartable.core.history import History
from wartable.core.panels import Grid, Icon, Row, Text, Widget
from wartable.core.setup import HUMAN


def reading(seconds: int) -> str:
    minutes, seconds = divmod(abs(whole := seconds), 60)
    return f"{'−' * (whole < 0)}{minutes}:{seconds:02}"


def clocks_panel(history: History, setting: str, running: int | None) -> Widget | None:
    """`setting` is "off", "up", or the minutes from which they count down."""

    def clock(seat: int) -> Widget:
        taken = history.seat_clocks[seat]
        shown = taken if setting == "up" else 60 * int(setting) - taken
        sign = Icon(
            "warning" if shown < 0 else "clock", 15, style="accent" if seat == running else "dim"
        )
        name = Text(history.names[seat], "dim", one_line=True)
        return Row((sign, name, Text(reading(shown), "strong")), grow=(1,), gap=5)

    people = [seat for seat, player in enumerate(history.players) if player == HUMAN]
    return Grid(tuple(map(clock, people)), 115, 8) if people and setting != "off" else None
