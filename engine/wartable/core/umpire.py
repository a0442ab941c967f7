"""Edits to a position: what each game must supply, and the checks that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from wartable.core.edits import AddPiece, Edit, MovePiece, RemovePiece, SetValue, Value
from wartable.core.errors import Refusal
from wartable.core.events import NO_PLACE, Event, Kind, Track
from wartable.core.scene import Piece

if TYPE_CHECKING:
    from wartable.core.state import AnyState

StateT = TypeVar("StateT", bound="AnyState")

UMPIRE = "umpire"
"""The cause of the event that tells of an edit."""
_NAMED_IN_A_REFUSAL = 12


class Stock(NamedTuple):
    """A kind of piece that can be added."""

    kind: str
    name: str
    usual: int | None = None
    """The usual number, where the umpire may choose it."""


class Dial(NamedTuple):
    """Something that can be set. A value that is text is the word that the players see."""

    key: str
    label: str
    value: Value
    values: Sequence[Value]
    turn_to: Callable[[Any], None]
    group: str = ""
    secret: str = ""
    """For a value that some may not know: what the log calls it, in place of piece and value."""


def field_dial(of: object, field: str, label: str, values: Sequence[Value] = (False, True)) -> Dial:
    """For a field that needs no more than setting. Without `values` it is yes or no."""
    now, turn_to = getattr(of, field), partial(setattr, of, field)
    return Dial(field, label, now, values, turn_to)


def named_dial(
    key: str, label: str, now: Any, names: dict[Any, str], turn_to: Callable[[Any], None]
) -> Dial:
    """For a value that the players know by a name."""
    by_name = {name: value for value, name in names.items()}
    return Dial(key, label, names.get(now, ""), list(by_name), lambda name: turn_to(by_name[name]))


def in_words(value: Value) -> str:
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)


class Umpire(ABC, Generic[StateT]):
    """Changes a state that is thrown away afterwards, so it need not keep any cache true.

    Its methods raise `Refusal`. Whatever else is impossible is left to `State.problems`.
    """

    def __init__(self, state: StateT) -> None:
        self.state = state

    @abstractmethod
    def pieces(self) -> Iterable[int]:
        """All that are in the game, on the board or waiting to come on.

        In a view, those are left out whose editing would give a secret away.
        """

    def withheld(self) -> str:
        """Why `pieces` leaves some out, if it does."""
        return ""

    @abstractmethod
    def stock(self, seat: int) -> Iterable[Stock]: ...

    @abstractmethod
    def add(self, edit: AddPiece) -> int:
        """Gives the piece."""

    @abstractmethod
    def remove(self, edit: RemovePiece) -> None: ...

    @abstractmethod
    def move(self, edit: MovePiece) -> int:
        """Gives the piece, since a stack's id changes with its place."""

    @abstractmethod
    def dials(self) -> Iterable[Dial]:
        """The turn, tracks and treasuries."""

    @abstractmethod
    def dials_of(self, piece: int) -> Iterable[Dial]: ...

    def dials_at(self, place: int) -> Iterable[Dial]:
        return ()

    def places(self) -> Sequence[str]:
        """The names of the spaces. A measured table has none."""
        return ()

    def name(self, piece: int) -> str:
        shown = self.state.piece(piece)
        seat = None if shown.seat is None else self.state.setup.seats[shown.seat].name
        return shown.name if seat is None or seat in shown.name else f"{shown.name} ({seat})"


def umpire_of(state: "AnyState") -> Umpire[Any]:
    """Raises `Refusal` if he cannot act on this position."""
    if not state.round:
        raise Refusal("The umpire can act once the set-up is over.")
    return state.umpire()


def edited(state: StateT, edit: Edit) -> tuple[StateT, Event]:
    """A new state, and the event that tells of the edit. `state` is left as it is."""
    umpire = umpire_of(state.copy())
    _check(umpire, edit)
    piece, text = _apply(umpire, edit)
    after: StateT = umpire.state.copy()
    if problems := after.problems():
        raise Refusal(f"That would leave an impossible position: {problems[0]}.")
    event = Event(Kind.REMARK, UMPIRE, "", text=text)
    if piece is not None:
        _point_to(event, (state if isinstance(edit, RemovePiece) else after).piece(piece))
    return after, event


def _point_to(event: Event, piece: Piece) -> None:
    event.pieces, event.owners = (piece.id,), (piece.seat,)
    event.places = () if piece.place == NO_PLACE else (piece.place,)
    event.tracks = tuple(Track(model.id, (model.at,), model.facing) for model in piece.models)


def _check(umpire: Umpire[Any], edit: Edit) -> None:
    piece, place = getattr(edit, "piece", None), getattr(edit, "place", None)
    if piece is not None and piece not in umpire.pieces():
        raise Refusal(f"There is no piece {piece} in the game.")
    if place is not None and not 0 <= place < len(umpire.places()):
        raise Refusal(f"This board has no space {place}.")
    if isinstance(edit, AddPiece | MovePiece):
        if umpire.places() and (place is None or edit.at is not None):
            raise Refusal("On this board a piece goes in a space, and not at a point.")
        if not umpire.places() and edit.at is None:
            raise Refusal("On a measured table a piece needs a point to go to.")
        if not all(abs(each) < 10_000 for each in (*(edit.at or ()), edit.facing or 0)):
            raise Refusal("That is off the table.")
    if isinstance(edit, AddPiece):
        if not 0 <= edit.seat < len(umpire.state.setup.seats):
            raise Refusal(f"There is no seat {edit.seat}.")
        if edit.kind not in (kinds := [each.kind for each in umpire.stock(edit.seat)]):
            name = umpire.state.setup.seats[edit.seat].name
            raise Refusal(f"{name} has no kind of piece {edit.kind!r}; it has {', '.join(kinds)}.")


def _apply(umpire: Umpire[Any], edit: Edit) -> tuple[int | None, str]:
    place = getattr(edit, "place", None)
    where = "" if place is None else umpire.places()[place]
    if isinstance(edit, SetValue):
        return _set(umpire, edit, where)
    some = f"{edit.count} of " if edit.count else ""
    if isinstance(edit, AddPiece):
        piece = umpire.add(edit)
        some = f"{edit.count} " if where and edit.count else ""
        return piece, f"The umpire adds {some}{umpire.name(piece)}{where and f' in {where}'}"
    what = ("a model of " if edit.model is not None else some) + umpire.name(edit.piece)
    if isinstance(edit, MovePiece):
        return umpire.move(edit), f"The umpire moves {what}{where and f' to {where}'}"
    umpire.remove(edit)
    return edit.piece, f"The umpire removes {what}"


def _set(umpire: Umpire[Any], edit: SetValue, where: str) -> tuple[int | None, str]:
    if edit.piece is not None:
        whose, dials = umpire.name(edit.piece), umpire.dials_of(edit.piece)
    elif edit.place is not None:
        whose, dials = where, umpire.dials_at(edit.place)
    else:
        whose, dials = "", umpire.dials()
    by_key = {dial.key: dial for dial in dials}
    if (dial := by_key.get(edit.key)) is None:
        known = ", ".join(by_key) or "none"
        raise Refusal(f"{whose or 'The game'} has no value {edit.key!r}; it has {known}.")
    wanted = in_words(edit.value).casefold()
    value = next((each for each in dial.values if in_words(each).casefold() == wanted), None)
    if value is None:
        raise Refusal(f"{dial.label} cannot be {in_words(edit.value)}; it is {_span(dial)}.")
    dial.turn_to(value)
    if dial.secret:
        return None, f"The umpire changes {dial.secret}"
    label = " · ".join(filter(None, (whose or dial.group, dial.label)))
    return edit.piece, f"The umpire sets {label}: {in_words(value)}"


def _span(dial: Dial) -> str:
    if not dial.values:
        return "fixed"
    if isinstance(dial.values, range):
        return f"from {dial.values[0]} to {dial.values[-1]}"
    more = ", …" * (len(dial.values) > _NAMED_IN_A_REFUSAL)
    return f"one of {', '.join(map(in_words, dial.values[:_NAMED_IN_A_REFUSAL]))}{more}"
