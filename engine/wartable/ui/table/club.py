"""The table's part in an evening at the club: its keys, and its entries in the menu."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from wartable.core.panels import Button
from wartable.core.state import PUBLIC
from wartable.lab.briefings import slides_for
from wartable.ui import exporting
from wartable.ui.kit.keys import key_name
from wartable.ui.presenting.briefing import Briefing
from wartable.ui.presenting.displays import displays_dialog
from wartable.ui.table.luck import luck_dialog
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


def presenting(screen: "TableScreen") -> list[Button]:
    app = screen.app
    view = "Usual view" if app.presents else "Presenter's view"
    choose = partial(screen.open_dialog, partial(displays_dialog, screen))
    return [
        Button(view, app.toggle_presenting, "F9", icon="projector"),
        Button("Audience", choose, "F8", icon="eye", tip="A second window, for a projector"),
        Button("Point and draw", screen.presenter.marking.toggle_palette, "F7", icon="pencil"),
        Button(
            "Briefing", partial(_brief, screen), icon="flag", tip="The scenario in a few slides"
        ),
    ]


def keepsakes(screen: "TableScreen") -> list[Button]:
    match = screen.match
    luck = partial(luck_dialog, match.history, match.path, match.viewer, screen.close_dialog)
    return [
        Button("Luck", partial(screen.open_dialog, luck), "Ctrl+L", icon="die"),
        Button(
            "Picture",
            partial(_take_picture, screen),
            "F12",
            icon="camera",
            tip="Save one of the board",
        ),
        report_button(screen),
        Button(
            "Handout",
            partial(exporting.save_handout, screen, match.history),
            icon="printer",
            tip="To print",
        ),
    ]


def report_button(screen: "TableScreen") -> Button:
    match = screen.match
    write = partial(exporting.save_report, screen, match.history, type(match.state()))
    return Button("Battle report", write, icon="page", tip="A page to post")


def takes(screen: "TableScreen", event: pygame.Event, over_board: bool) -> bool:
    """Gives whether the presenter's tools, or a key of the evening, have taken the event."""
    presenter, is_covered = screen.presenter, screen.is_covered
    if event.type != pygame.KEYDOWN:
        return presenter.marking.handle(event, over_board)
    key = key_name(event)
    if not key or (screen.focus and not key.startswith(("F", "Ctrl+"))):
        return False
    if not is_covered and presenter.marking.press(key):
        return True
    hidden = screen.tools() if screen.app.is_presenting and not is_covered else ()
    buttons = (each.does for each in (*_keyed(screen), *hidden) if each.key == key)
    effect = next(buttons, None if is_covered else presenter.key_effect(key))
    if effect is not None:
        screen.activate(effect)
    return effect is not None


def _keyed(screen: "TableScreen") -> list[Button]:
    """All that has a key whether or not its button shows."""
    match, buttons = screen.match, [*presenting(screen), *keepsakes(screen)]
    if isinstance(match, Match):
        buttons.append(Button("", match.throwing.go_back, "Ctrl+D"))
    return [
        *buttons,
        Button(
            "", partial(_toggle, screen, "light", "For a bright room", "For a dark room"), "F10"
        ),
        Button("", partial(_toggle, screen, "sound", "Sound is on", "Sound is off"), "Ctrl+M"),
    ]


def _brief(screen: "TableScreen") -> None:
    screen.rehearsal.close_aside()
    screen.presenter.brief(Briefing(slides_for(screen.match.state().view(PUBLIC))))


def _toggle(screen: "TableScreen", setting: str, on: str, off: str) -> None:
    value = not getattr(screen.app.settings, setting)
    screen.app.change_setting(setting, value)
    screen.flash(on if value else off)


def _take_picture(screen: "TableScreen") -> None:
    view = screen.match.state().view(PUBLIC)
    name = f"{view.setup.title}, {view.status()} {exporting.now()}"
    exporting.save_board_picture(screen, view.scene(), screen.match.history, name)
