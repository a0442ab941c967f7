"""An answer that waits for real dice, and the taking back of dice that were typed wrongly."""

from typing import NamedTuple

from wartable.core.codec import order_from
from wartable.core.dice import Faces
from wartable.core.errors import Refusal
from wartable.core.journal import Author, Play
from wartable.core.orders import Order
from wartable.core.real_dice import DiceWanted, Thrown
from wartable.core.recorder import Recorder


class Pending(NamedTuple):
    head: Play
    seat: int
    order: Order
    by: Author
    thrown: Thrown
    wanted: DiceWanted
    corrects: bool


class Throwing:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._pending: Pending | None = None
        self.counts_successes = False
        """How the players last chose to give a throw in which only successes matter."""

    @property
    def pending(self) -> Pending | None:
        pending = self._pending
        return pending if pending and pending.head is self._recorder.history.head else None

    def give(self, seat: int, order: Order, by: Author = "person") -> None:
        self._try(seat, order, by, {}, corrects=False)

    def throw(self, faces: Faces | None) -> None:
        """None leaves this throw to the program."""
        if now := self.pending:
            self._again(now, {**now.thrown, now.wanted.number: faces})

    @property
    def can_go_back(self) -> bool:
        return bool(self.pending and any(self.pending.thrown.values())) or bool(self._last_typed())

    def go_back(self) -> None:
        """Ask again for the last throw that was typed, even if its order is done."""
        now, recorder = self.pending, self._recorder
        if now and any(now.thrown.values()):
            self._again(now, _before_last_typed(now.thrown))
        elif (play := self._last_typed()) and play.order and play.seat is not None:
            first = play.throws - len(play.dice)
            thrown = {first + n: d if n in play.by_hand else None for n, d in enumerate(play.dice)}
            recorder.take_back(play)
            order = order_from(recorder.rules, play.order)
            self._try(play.seat, order, play.by, _before_last_typed(thrown), corrects=True)
        else:
            raise Refusal("No dice have been typed since the last answer.")

    def give_up(self) -> None:
        """The order is not given after all, or the dice that were to be corrected stand."""
        now, self._pending = self.pending, None
        if now and now.corrects:
            self._recorder.redo()

    def _last_typed(self) -> Play | None:
        """Unless a person has answered since."""
        history = self._recorder.history
        for play in reversed(history.path if any(s.own_dice for s in history.sitters) else ()):
            if play.by_hand or play.by == "person":
                return play if play.by_hand and not play.copied else None
        return None

    def _again(self, now: Pending, thrown: Thrown) -> None:
        self._try(now.seat, now.order, now.by, thrown, now.corrects)

    def _try(self, seat: int, order: Order, by: Author, thrown: Thrown, corrects: bool) -> None:
        self._pending = None
        try:
            self._recorder.give(seat, order, by, thrown)
        except DiceWanted as wanted:
            head, wanted.__traceback__ = self._recorder.history.head, None
            self._pending = Pending(head, seat, order, by, thrown, wanted, corrects)


def _before_last_typed(thrown: Thrown) -> Thrown:
    last = max(number for number, faces in thrown.items() if faces)
    return {number: faces for number, faces in thrown.items() if number < last}
