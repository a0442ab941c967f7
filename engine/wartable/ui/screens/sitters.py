"""Who has a seat: a name, a colour and whose dice. People are remembered from game to game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import structs

from wartable.core.panels import (
    Button,
    Card,
    Chip,
    Choice,
    Grid,
    Row,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.setup import HUMAN
from wartable.core.state import AnyState
from wartable.ui import liveries, theme
from wartable.ui.app import App
from wartable.ui.kit.naming import Naming
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.kit.widgets import Field
from wartable.ui.screen import Screen
from wartable.ui.settings import Person

_LONGEST_NAME, _REMEMBERED = 24, 24


def seated(
    state: AnyState, players: Sequence[str], known: Sequence[Person], chosen: Mapping[int, Person]
) -> list[Person]:
    """Those who were `chosen`, and in the other people's seats those who played last."""
    names = {person.name for person in chosen.values()}
    waiting = (person for person in known if person.name not in names)
    usual, people = liveries.usual_colours(state), list[Person]()
    for seat, player in enumerate(players):
        person = chosen.get(seat) or (next(waiting, Person()) if player == HUMAN else Person())
        taken = [each.colour for each in people]
        if person.colour and not liveries.is_free(person.colour, seat, usual, taken):
            person = structs.replace(person, colour="")
        people.append(person)
    return people


def remember(app: App, people: Sequence[Person]) -> None:
    named = {person.name: person for person in people if person.name}
    others = [person for person in app.settings.people if person.name not in named]
    known = [*named.values(), *others][:_REMEMBERED]
    if known != app.settings.people:
        app.change_setting("people", known)


def dice_choice(own_dice: bool, choose: Callable[[bool], None]) -> Widget:
    effects = partial(choose, False), partial(choose, True)
    return labelled(Text("Dice", "dim"), Choice(("The program's", "Real ones"), effects, own_dice))


class SitterDialog(Naming):
    def __init__(
        self,
        screen: Screen,
        seat: str,
        person: Person,
        done: Callable[[Person], None],
        is_free: Callable[[str], bool] | None = None,
    ) -> None:
        """Without `is_free` the colour cannot be changed."""
        super().__init__(seat, "", "", self._sit, screen.close_dialog, "Type a name", _LONGEST_NAME)
        self._known, self._seat_him, self._is_free = screen.app.settings.people, done, is_free
        self._person, self._typed = person, person.name

    def __call__(self) -> Content:
        known = tuple(Button(each.name, partial(self._recall, each)) for each in self._known[:8])
        body = column(
            Field(self._typed, self._hint, "person"),
            Row(known, wrap=True, gap=6) if known else None,
            self._colours(self._is_free) if self._is_free else None,
            dice_choice(self._person.own_dice, partial(self._change, "own_dice")),
            gap=12,
        )
        cancel = Button("Cancel", self._close, "Esc")
        okay = Button("OK", self._finish, "Enter", primary=True)
        return dialog(f"Who plays {self._title}?", body, cancel, okay, width=560)

    def _colours(self, is_free: Callable[[str], bool]) -> Widget:
        cards = [
            Card(
                Chip(name, None, colour=colour),
                partial(self._change, "colour", colour),
                selected=colour == self._person.colour,
                padding=4,
            )
            for name, colour in {"Usual": "", **theme.LIVERIES}.items()
            if not colour or is_free(colour)
        ]
        note = Text("Colours that somebody might take for another seat's are left out.", "small")
        return column(Grid(tuple(cards), 92, 4), note, gap=4)

    def _change(self, field: str, value: object) -> None:
        self._person = structs.replace(self._person, **{field: value})

    def _recall(self, person: Person) -> None:
        fits = self._is_free and (not person.colour or self._is_free(person.colour))
        colour = person.colour if fits else self._person.colour
        self._person, self._typed = structs.replace(person, colour=colour), person.name

    def _sit(self, name: str) -> None:
        self._seat_him(structs.replace(self._person, name=name))
