"""The dialog in which seats change hands, names, dice and standing orders during a game."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec import structs

from wartable.bots.players import KINDS
from wartable.core.journal import Sitter
from wartable.core.orders import ASK
from wartable.core.panels import (
    Button,
    Choice,
    Divider,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.setup import HUMAN
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.screens.seating import player_choice, seat_colour, seat_name
from wartable.ui.screens.sitters import SitterDialog, dice_choice, remember
from wartable.ui.settings import Person
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen


def players_dialog(screen: "TableScreen", match: Match) -> Content:
    recorder, rows = match.recorder, []
    for number, seat in enumerate(recorder.setup.seats):
        player, sitter = match.history.players[number], match.history.sitters[number]
        name = Text(
            seat_name(recorder.setup, number, None, sitter.name)
            + f" ({player})" * (player not in KINDS),
            "title",
            seat.side,
            one_line=True,
            colour=seat_colour(screen.view, number),
        )
        rename = Button("", partial(_rename, screen, match, number), icon="pencil", tip="Name")
        parts: list[Widget] = [
            labelled(name, rename, player_choice(player, partial(match.set_player, number))),
            dice_choice(sitter.own_dice, partial(_hand_dice, match, number)),
        ]
        for standing in recorder.rules.standing_orders if player == HUMAN else ():
            settings = (ASK, *standing.settings)
            now = match.history.standing[number].get(standing.key, standing.default)
            choice = Choice(
                tuple(setting.capitalize() for setting in settings),
                tuple(partial(recorder.set_standing, number, standing.key, s) for s in settings),
                settings.index(now) if now in settings else None,
            )
            parts.append(labelled(Text(standing.label, "dim"), choice))
        rows.append(column(Divider() if number else None, *parts, gap=6))
    close = Button("Close", screen.close_dialog, "Esc", primary=True)
    return dialog("Players and standing orders", column(*rows), close, width=620)


def _hand_dice(match: Match, seat: int, own_dice: bool) -> None:
    history = match.history
    match.recorder.remark(
        structs.replace(history.sitters[seat], at=history.head.id, own_dice=own_dice)
    )


def _rename(screen: "TableScreen", match: Match, seat: int) -> None:
    def sit(person: Person) -> None:
        match.recorder.remark(Sitter(match.history.head.id, seat, *structs.astuple(person)))
        remember(screen.app, [person])
        screen.names_have_changed()

    now = match.history.sitters[seat]
    name, person = match.recorder.setup.seats[seat].name, Person(now.name, now.colour, now.own_dice)
    screen.open_dialog(SitterDialog(screen, name, person, sit))
