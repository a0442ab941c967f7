"""Says what to throw and why, and takes the faces or the number of successes."""

from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

import pygame
from msgspec import structs

from wartable.core.dice import Faces, Group, Roll, Throw
from wartable.core.errors import Refusal
from wartable.core.events import Event, Kind
from wartable.core.panels import Button, Card, DiceRow, Link, Row, Text, Widget, column
from wartable.core.real_dice import checked_faces, checked_successes, typed_faces
from wartable.ui.kit.keys import key_name
from wartable.ui.kit.widgets import Boxed, Field, Gap
from wartable.ui.table import bars, log
from wartable.ui.table.aside import Aside
from wartable.ui.table.controls import seat_title
from wartable.ui.table.match import Match
from wartable.ui.table.throwing import Pending

if TYPE_CHECKING:
    from wartable.ui.table.screen import TableScreen

_MOST_TYPED, _EVENTS_SHOWN, _FIELD, _DIE = 300, 5, 250, 26
_LEAST_ECHO = 300
_MAKESHIFTS = {2: "D2 (odds are 1, evens 2)", 3: "D3 (half a six-sided die, rounded up)"}


def what_to_throw(group: Group, why: str, whose: str = "") -> str:
    dice = "one die" if group.count == 1 else f"{group.count} dice"
    if group.sides != 6:
        kind = _MAKESHIFTS.get(group.sides, f"D{group.sides}")
        dice = f"{'one' if group.count == 1 else group.count} {kind}"
    target = f": {group.needs} or {'less' if group.or_less else 'more'}" if group.needs else ""
    if group.needs == (1 if group.or_less else group.sides):
        target = f": only a {group.needs} will do"
    return f"Roll {dice} {why}{f' ({whose})' * bool(whose)}{target}."


class DiceTray(Aside):
    """The groups of a throw are asked for one after another."""

    def __init__(self, screen: "TableScreen", match: Match) -> None:
        super().__init__(screen, match)
        self._throwing = match.throwing
        self._asked: Pending | None = None
        self._done: list[Faces] = []
        self._typed = self._complaint = ""

    def open(self) -> None:
        self.screen.playback.skip()
        self.screen.gestures.ask(None)
        self.screen.drop_focus()
        in_this_phase = takewhile(lambda event: event.kind is not Kind.PHASE, reversed(self._seen))
        if located := next((event for event in in_this_phase if event.has_place), None):
            self.screen.point_out(located)

    def close(self) -> None:
        pass

    @property
    def _pending(self) -> Pending:
        pending = self._throwing.pending or self._asked
        assert pending
        if pending is not self._asked:
            self._asked, self._done, self._typed, self._complaint = pending, [], "", ""
        return pending

    @property
    def _seen(self) -> list[Event]:
        """What the order has done so far."""
        return [each for each in self._pending.wanted.events if each.visible_to(self.match.viewer)]

    @property
    def _roll(self) -> Roll:
        return self._pending.wanted.roll

    @property
    def _groups(self) -> list[Group]:
        return [group for group in self._roll.groups if group.count]

    @property
    def _group(self) -> Group:
        return self._groups[len(self._done)]

    @property
    def _whose(self) -> str:
        parts = [part for part, group in enumerate(self._roll.groups) if group.count]
        return self._roll.whose(parts[len(self._done)])

    @property
    def _may_count(self) -> bool:
        return self._roll.counts and sum(group.count for group in self._groups) > 1

    @property
    def _counts(self) -> bool:
        return self._may_count and self._throwing.counts_successes

    def bar(self, width: int) -> Widget:
        roll, group, layout = self._roll, self._group, self.screen.app.layout
        part = f" Part {len(self._done) + 1} of {len(self._groups)}." * (len(self._groups) > 1)
        who = seat_title(self.screen.view, self.match.history, roll.seat)
        sentence = Text(what_to_throw(group, roll.why, self._whose) + part, "strong")
        words = Row((who, sentence, Link(roll.clause, roll.clause)), grow=(1,), gap=14)
        hint = (
            "Type how many succeed" if self._counts else "Type the face" + "s" * (group.count > 1)
        )
        field = Boxed(Field(self._typed, hint, "die"), layout.px(_FIELD))
        switch = Button("Give faces" if self._counts else "Give successes", self._switch, "S")
        goes_back = self._typed or self._done or self._throwing.can_go_back
        buttons = [
            *[switch] * self._may_count,
            Button("", self._rub_out if goes_back else None, "Backspace", icon="undo", tip="Back"),
            Button("Roll it for me", partial(self._throwing.throw, None), "A"),
            Button("OK", self._enter, "Enter", primary=True),
        ]
        echo, offered = self._echo(group), Row(tuple(buttons), gap=6)
        room = width - layout.px(_FIELD + 8)
        # Beside the field the echo leaves the bar as low as it is in play.
        if room - layout.width(offered) >= layout.px(_LEAST_ECHO):
            return column(words, Row((field, echo, offered), grow=(1,)), gap=6)
        lower = Row((field, bars.buttons_row(layout, room, (), buttons)), grow=(1,))
        return column(words, lower, echo, gap=6)

    def _echo(self, group: Group) -> Widget:
        """What has been typed, as dice."""
        if self._complaint:
            return Text(f"{self._complaint} Type it again.", "accent")
        faces = () if self._counts else typed_faces(group, self._typed)
        if not faces or not all(1 <= face <= group.sides for face in faces):
            return Gap(height=_DIE + 3)
        throw = Throw(self._roll.seat, (structs.replace(group, count=len(faces)),), faces)
        return Row((Text(f"{len(faces)} of {group.count}", "dim"), DiceRow(throw, _DIE)), grow=(1,))

    def sidebar(self) -> Widget:
        wanted, view, history = self._pending.wanted, self.screen.view, self.match.history
        told = (
            log.striped(view, e, log.told(history.with_names(e)))
            for e in self._seen[-_EVENTS_SHOWN:]
        )
        is_own = self._pending.by == "person"
        way_out = "Keep the dice as they were" if self._pending.corrects else "Take the order back"
        return column(
            Text("Real dice", "heading"),
            self._keypad(),
            *told,
            Text("Thrown just before", "small") if wanted.untold else None,
            *map(DiceRow, wanted.untold),
            Button(way_out if is_own or self._pending.corrects else "Pause", self._give_up, "Esc"),
        )

    def _keypad(self) -> Widget:
        """For a mouse: each face of the die, or each number of successes."""
        group, seat = self._group, self._roll.seat
        keys: list[Widget]
        if self._counts:
            keys = [Button(str(n), partial(self._give_count, n)) for n in range(group.count + 1)]
        else:
            one, gap = (structs.replace(group, count=1),), " " * (group.sides > 9)
            keys = [
                Card(
                    DiceRow(Throw(seat, one, (face,)), _DIE),
                    partial(self._type, f"{gap}{face}"),
                    padding=4,
                    tip=f"A {face}",
                )
                for face in range(1, group.sides + 1)
            ]
        return Row(tuple(keys), gap=4, wrap=True)

    def _give_count(self, successes: int) -> None:
        self._typed = str(successes)
        self._enter()

    def handle(self, event: pygame.Event) -> bool:
        key = key_name(event) if event.type == pygame.KEYDOWN else ""
        typed = " " if key in ("Space", ",") else key
        if typed not in tuple("0123456789 ") or self.screen.focus:
            return False
        self.screen.activate(partial(self._type, typed))
        return True

    def _type(self, typed: str) -> None:
        self._typed, self._complaint = (self._typed + typed).lstrip()[:_MOST_TYPED], ""

    def _switch(self) -> None:
        self._throwing.counts_successes ^= True
        self._typed = self._complaint = ""

    def _rub_out(self) -> None:
        self._complaint = ""
        if self._typed:
            self._typed = self._typed[:-1]
        elif self._done:
            self._done.pop()
        else:
            self._throwing.go_back()

    def _enter(self) -> None:
        typed, self._typed = self._typed, ""
        try:
            self._done.append(
                (checked_successes if self._counts else checked_faces)(self._group, typed)
            )
        except Refusal as refusal:
            self._complaint = str(refusal)
            return
        if len(self._done) == len(self._groups):
            faces, self._done = sum(self._done, ()), []
            self._throwing.throw(faces)

    def _give_up(self) -> None:
        """A bot or a standing order would only give its order again."""
        self.match.paused = self._pending.by != "person" and not self._pending.corrects
        self._throwing.give_up()
