"""The table's dialogs: the menu, the players, the keys and the result."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from wartable.core.orders import Concede, Intervention, LastTurn, Result, StopNow
from wartable.core.panels import (
    Button,
    Choice,
    Divider,
    Grid,
    Icon,
    Link,
    Row,
    Table,
    Text,
    Widget,
    column,
)
from wartable.core.recorder import verdict
from wartable.ui.board.minimap import WHOLE_KEY, part_key
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.kit.widgets import Gap
from wartable.ui.screens.settings import settings_dialog
from wartable.ui.table import club
from wartable.ui.table.match import Match
from wartable.ui.table.players import players_dialog

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_KEYS = (
    ("Drag the board, Ctrl+arrows", "Pan"),
    ("Wheel, pinch, + and -", "Zoom"),
    ("F", "Fit the board to the window"),
    ("Tab", "Next piece that can act"),
    ("Enter, Ctrl+Enter", "The yellow button; with Ctrl, also from a panel"),
    ("A, Shift+A", "Do it for me: this decision, or the rest of the phase"),
    (". (full stop)", "More: the buttons for which the bar has no room"),
    ("Shift+H, Shift+T", "A hint; the enemy's threats"),
    ("Shift+W, Shift+U", "What if: the timeline; the umpire"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("Any key or click", "Skip an animation"),
    ("P", "Pause the bots and the clock"),
    ("R", "The rulebook"),
    ("Esc", "Let go of a piece, close a dialog, or open the menu"),
    ("F9, F10, F11", "The presenter's view; its light or dark; full screen"),
    ("F8", "A window for the audience"),
    ("F7, Ctrl+P, Ctrl+S", "Draw on the board; the pointer; the spotlight"),
    ("Ctrl+B, Page Up, Page Down", "Bookmark with a note; step through the notes"),
    ("Ctrl+D, Ctrl+L", "Correct real dice; each seat's luck"),
    ("F12, Ctrl+M", "Save a picture of the board; mute"),
    ("?", "This list"),
)


def _close(screen: "TableScreen") -> Button:
    return Button("Close", screen.close_dialog, "Esc", primary=True)


def page_key(number: int) -> str:
    return f"F{number + 2}"


def keys(screen: "TableScreen") -> Content:
    pages = ((page_key(number), each.title) for number, each in enumerate(screen.pages()))
    parts = [(part_key(number), each.name) for number, each in enumerate(screen.board.parts)]
    parts += [(WHOLE_KEY, "The whole table")] * bool(parts)
    doing = Table((("Keys", "What they do"), *screen.gestures.KEYS, *pages, *parts, *_KEYS))
    seeing = Table((("On the board", "What it means"), *screen.gestures.MARKS))
    body = column(doing, Divider(), seeing, gap=12)
    return dialog("Mouse and keys", body, _close(screen), width=720)


def page(screen: "TableScreen", number: int) -> Content:
    """One of the game's pages, with a way to each of the others."""
    pages = screen.pages()
    effects = tuple(screen.closing(partial(screen.open_page, n)) for n in range(len(pages)))
    tabs = Choice(tuple(each.title for each in pages), effects, number)
    head = Row((tabs, Gap(), _close(screen)), grow=(1,))
    return Content(head, pages[number].body, width=1100, tall=True)


def menu(screen: "TableScreen") -> Content:
    def opens(label: str, content: partial[Content], icon: str) -> Button:
        return Button(label, partial(screen.open_dialog, content), icon=icon)

    match = screen.match
    entries = [
        Button("Rulebook", screen.closing(Link("")), icon="book"),
        opens("Mouse and keys", partial(keys, screen), "keyboard"),
        opens("Settings", partial(settings_dialog, screen), "sliders"),
    ]
    shows = [*club.presenting(screen), *club.keepsakes(screen)]
    shows = [structs.replace(b, does=screen.closing(b.does), quiet=True) for b in shows]
    parts: list[Widget] = [Text("For the club", "heading"), Grid(tuple(shows), 210)]
    if isinstance(match, Match):
        entries.append(
            opens("Players, standing orders", partial(players_dialog, screen, match), "person")
        )
        entries.append(Button("Umpire", screen.closing(screen.rehearsal.open_umpire), icon="guard"))
        if chances := screen.rehearsal.chances:
            entries += (
                structs.replace(button, icon=icon)
                for button, icon in zip(
                    chances.buttons(screen.closing), ("chart", "scales"), strict=True
                )
            )
        if not (match.result or match.is_aside):
            parts += [Text("End the game early", "heading"), Grid(_endings(screen, match), 210)]
        if match.recorder.file:
            parts.append(Text(f"Saved after every answer in {match.recorder.file.path}", "small"))
    home = Button("Home screen", screen.app.go_home)
    resume = Button("Back to the game", screen.close_dialog, "Esc", primary=True)
    return dialog(
        "Menu", column(Grid(tuple(entries), 210), *parts, gap=10), home, resume, width=740
    )


def _endings(screen: "TableScreen", match: Match) -> tuple[Widget, ...]:
    def ending(label: str, question: str, intervention: Intervention) -> Button:
        act = partial(match.intervene, intervention)
        return Button(label, screen.closing(partial(screen.confirm, label, question, "Yes", act)))

    return (
        ending("Last turn", "Do all agree that this turn is the last?", LastTurn()),
        ending("Stop now", "Do all agree to stop, and score the position as it stands?", StopNow()),
        *(
            ending(f"Concede: {name}", f"Give up the game for {name}?", Concede(side))
            for side, name in enumerate(match.recorder.setup.sides)
        ),
    )


def result(screen: "TableScreen", outcome: Result) -> Content:
    view = screen.match.view()
    headline = Text(verdict(view.setup, outcome), "display", outcome.winner)
    early = outcome.ended_early not in outcome.reason
    body = column(
        Text(outcome.reason),
        Text(f"The game ended early. {outcome.ended_early * early}", "warning")
        if outcome.ended_early
        else None,
        Divider(),
        view.summary(),
        Link(outcome.clause, f"How a game is decided ({outcome.clause})"),
        gap=12,
    )
    buttons = [Button("Look at the board", screen.close_dialog, "Esc")]
    if isinstance(screen.match, Match):
        buttons.append(Button("What if", screen.closing(screen.rehearsal.toggle_timeline)))
    buttons.append(club.report_button(screen))
    if screen.again:
        buttons.append(Button("Play again", screen.again))
    if screen.go_on_to and (sequel := view.sequel()):
        buttons.append(Button("Home screen", screen.app.go_home))
        onward = Button(sequel.label, partial(screen.go_on_to, sequel), "Enter", primary=True)
    else:
        buttons.append(Button("Home screen", screen.app.go_home, "Enter", primary=True))
        onward = None
    foot = column(onward, Row((Gap(), *buttons), grow=(0,), gap=6))
    emblem = "scales" if outcome.winner is None else "trophy"
    head = Row((Icon(emblem, 44, style="accent"), headline), grow=(1,), gap=16)
    return Content(head, body, foot, width=720)
