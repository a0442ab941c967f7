"""The umpire's mode: any piece can be dragged, and the sidebar adds pieces and sets values."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from msgspec import structs

from wartable.core.edits import AddPiece, Edit, RemovePiece, SetValue
from wartable.core.guide import Draft
from wartable.core.panels import (
    Button,
    Card,
    Choice,
    Effect,
    Grid,
    Row,
    Stepper,
    Text,
    Widget,
    column,
    labelled,
)
from wartable.core.scene import Scene
from wartable.core.umpire import Dial, Umpire, in_words, umpire_of
from wartable.core.umpire_guide import UmpireGuide
from wartable.core.wording import capitalised
from wartable.ui.kit.sheet import Content, dialog
from wartable.ui.table import bars
from wartable.ui.table.aside import Aside
from wartable.ui.table.controls import undo_and_redo
from wartable.ui.table.match import Match

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_TABS = "Piece", "Add", "Game"
_LONG_STEP, _LONG_RANGE = 10, 200


class Umpiring(Aside):
    def __init__(self, screen: "TableScreen", match: Match) -> None:
        super().__init__(screen, match)
        self._tab = "Piece"
        self._seat = match.prompt.seat if match.prompt else 0
        self._adding: AddPiece | None = None
        self._chosen: tuple[int | None, int | None] = None, None

    def open(self) -> None:
        referee = self.match.recorder.referee
        referee.require_a_pause()
        umpire_of(referee.state)
        self.match.is_umpired = True
        self.screen.playback.stand_in = self._guide
        self.screen.first_pane = self.screen.furniture.sidebar
        self.screen.jump()

    def close(self) -> None:
        self.match.is_umpired, self.screen.playback.stand_in = False, None
        self.screen.first_pane = None
        self.match.recorder.release()

    def _guide(self, scene: Scene) -> UmpireGuide:
        return UmpireGuide(self.match.recorder.referee.state, scene, self._adding)

    def apply(self, edit: Edit) -> None:
        draft = self._draft
        self.match.recorder.edit(edit)
        self.screen.jump()
        if isinstance(edit, SetValue):
            self.screen.gestures.choose(Draft(piece=draft.piece, place=draft.place))

    def step_back(self) -> bool:
        was_adding = self._adding is not None
        self._add(None)
        return was_adding

    @property
    def _draft(self) -> Draft:
        guide = self.screen.gestures.guide
        return guide.draft if guide else Draft()

    def bar(self, width: int) -> Widget:
        screen, guide = self.screen, self.screen.gestures.guide
        undo, redo = undo_and_redo(screen, self.match)
        if not self.match.history.head.edit:
            undo = structs.replace(undo, does=None)
        undone = self.match.history.undone
        if not (undone and self.match.history.plays[undone[-1]].edit):
            redo = structs.replace(redo, does=None)
        done = Button("Play on", screen.rehearsal.close_aside, "Enter", primary=True)
        title, text = Text("UMPIRE", "title"), guide.text if guide else ""
        buttons = bars.buttons_row(screen.app.layout, width, [undo, redo], [done])
        return bars.bottom_bar(title, text, buttons)

    def sidebar(self) -> Widget:
        umpire, draft = self.screen.view.umpire(), self._draft
        if (chosen := (draft.piece, draft.place)) != self._chosen and chosen != (None, None):
            self._tab = "Piece"
        self._chosen = chosen
        pages = {"Piece": self._piece, "Add": self._stock, "Game": self._game}
        tabs = Choice(
            _TABS, tuple(partial(self._turn_to, t) for t in _TABS), _TABS.index(self._tab)
        )
        return column(tabs, *pages[self._tab](umpire), gap=6)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._add(None)

    def _add(self, edit: AddPiece | None) -> None:
        is_new = edit is not None and (self._adding is None or self._adding.kind != edit.kind)
        self._adding = edit
        self.screen.jump()
        if is_new:
            self.screen.drop_focus()  # Its place is to be picked on the board.

    # The three pages

    def _piece(self, umpire: Umpire[Any]) -> Iterable[Widget]:
        draft, place = self._draft, self._draft.place
        if (number := draft.piece) is not None:
            place = self.screen.view.piece(number).place
            counts = dict(draft.counts)
            remove = partial(self.apply, RemovePiece(number, count=counts.get(number)))
            yield Text(capitalised(umpire.name(number)), "strong")
            if number in counts:
                yield labelled(Text("Move or remove"), self._part(number, counts[number]))
            buttons = [Button("Remove", remove, "Backspace", quiet=True)]
            if len(self.screen.view.piece(number).models) > 1:
                one = partial(self.apply, RemovePiece(number, count=1))
                buttons.append(Button("Remove one model", one))
            yield Row(tuple(buttons), wrap=True)
            yield from (self._dial(dial, piece=number) for dial in umpire.dials_of(number))
        if place is not None and place >= 0 and (dials := list(umpire.dials_at(place))):
            yield Text(umpire.places()[place], "heading")
            yield from (self._dial(dial, place=place) for dial in dials)
        if number is None:
            yield Text("Click a piece to change or remove it.", "dim")
            shown = {piece.id for piece in self.screen.scene.pieces}
            if waiting := [each for each in umpire.pieces() if each not in shown]:
                yield Text("Not on the board", "heading")
                for each in waiting:
                    yield Card(Text(umpire.name(each), one_line=True), Draft(piece=each), padding=5)
            if why := umpire.withheld():
                yield Text(why, "small")

    def _part(self, number: int, count: int) -> Stepper:
        less, more = (
            Draft(piece=number, counts=((number, other),))
            if 0 < other <= self.screen.view.piece(number).count
            else None
            for other in (count - 1, count + 1)
        )
        return Stepper(str(count), less, more)

    def _stock(self, umpire: Umpire[Any]) -> Iterable[Widget]:
        names, adding = [seat.name for seat in self.screen.view.setup.seats], self._adding
        seats = {name: partial(self._equip, seat) for seat, name in enumerate(names)}
        yield labelled(Text("For"), self._chooser("Add a piece for", names[self._seat], seats))
        stocks = list(umpire.stock(self._seat))
        if adding and (count := adding.count):
            less, more = (
                partial(self._add, structs.replace(adding, count=other))
                if 0 < other < 100
                else None
                for other in (count - 1, count + 1)
            )
            yield labelled(Text("How many"), Stepper(str(count), less, more))
        elif any(stock.usual for stock in stocks):  # Or choosing would shift the list.
            yield labelled(Text("How many", "dim"), Stepper("–", None, None))
        for stock in stocks:
            choose = partial(self._add, AddPiece(stock.kind, self._seat, count=stock.usual))
            is_chosen = adding is not None and adding.kind == stock.kind
            yield Card(Text(stock.name, one_line=True), choose, selected=is_chosen, padding=5)

    def _equip(self, seat: int) -> None:
        self._seat = seat
        self._add(None)

    def _game(self, umpire: Umpire[Any]) -> Iterable[Widget]:
        for group, dials in groupby(umpire.dials(), key=lambda dial: dial.group):
            if group:
                yield Text(group, "heading")
            yield from map(self._dial, dials)

    # Controls

    def _dial(self, dial: Dial, piece: int | None = None, place: int | None = None) -> Widget:
        def to(value: bool | int | str) -> Effect:
            edit = SetValue(dial.key, value, piece, place)
            return partial(self.apply, edit) if value in dial.values else None

        value, label = dial.value, Text(dial.label)
        if isinstance(value, bool):
            return labelled(label, Choice(("No", "Yes"), (to(False), to(True)), int(value)))
        if isinstance(value, str):
            options = {in_words(each): to(each) for each in dial.values}
            return labelled(label, self._chooser(dial.label, value, options))
        stepper = Stepper(str(value), to(value - 1), to(value + 1))
        if len(dial.values) < _LONG_RANGE:
            return labelled(label, stepper)
        tens = Stepper(f"±{_LONG_STEP}", to(max(0, value - _LONG_STEP)), to(value + _LONG_STEP))
        return Row((Text(dial.label, one_line=True), stepper, tens), grow=(0,), gap=4)

    def _chooser(self, title: str, now: str, options: dict[str, Effect]) -> Widget:
        screen = self.screen

        def choices() -> Content:
            buttons = (
                Button(w, screen.closing(does), primary=w == now) for w, does in options.items()
            )
            return dialog(
                title, Grid(tuple(buttons), 190), Button("Cancel", screen.close_dialog, "Esc")
            )

        return Button(now or "Choose", partial(screen.open_dialog, choices))
