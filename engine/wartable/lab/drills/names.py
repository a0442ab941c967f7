"""The pieces, seats and places that a drill names."""

from collections.abc import Sequence

from wartable.content.drills import PieceName
from wartable.content.names import identifier, suggestion
from wartable.core.errors import Refusal
from wartable.core.state import AnyState

_LISTED = 12


def _index(name: str, known: Sequence[str], what: str) -> int:
    names = [identifier(each) for each in known]
    if identifier(name) not in names:
        listed = f"; there are {', '.join(known)}" if 0 < len(known) <= _LISTED else ""
        raise Refusal(f"There is no {what} {name!r}{suggestion(name, names)}{listed}.")
    return names.index(identifier(name))


def seat_named(state: AnyState, name: str) -> int:
    return _index(name, [seat.name for seat in state.setup.seats], "seat")


def place_named(state: AnyState, name: str) -> int | None:
    return _index(name, state.umpire().places(), "space") if name else None


class Names:
    def __init__(self) -> None:
        self.called: dict[str, int] = {}

    def matches(self, state: AnyState, number: int, name: PieceName) -> bool:
        """A piece goes by what the drill has called it, or else by its name, kind or number."""
        if isinstance(name, int):
            return name == number
        if (wanted := identifier(name)) in self.called:
            return self.called[wanted] == number
        piece = state.piece(number)
        return not name or wanted in (identifier(piece.name), identifier(piece.type))

    def pieces(
        self, state: AnyState, name: PieceName, seat: str = "", within: str = ""
    ) -> list[int]:
        owner, place = seat_named(state, seat) if seat else None, place_named(state, within)
        numbers = list(state.umpire().pieces())
        if not isinstance(name, int) and identifier(name) in self.called:
            numbers = list(dict.fromkeys([*numbers, self.called[identifier(name)]]))
        return [
            number
            for number in numbers
            if self.matches(state, number, name)
            and owner in (None, (piece := state.piece(number)).seat)
            and place in (None, piece.place)
        ]

    def some(self, state: AnyState, name: PieceName, seat: str = "", within: str = "") -> list[int]:
        if not (found := self.pieces(state, name, seat, within)):
            what = f"piece {name!r}" if name != "" else "piece"
            whose = f"{seat and f' of {seat}'}{within and f' in {within}'}"
            others = dict.fromkeys(
                state.piece(n).name for n in self.pieces(state, "", seat, within)
            )
            listed = f"; there are {', '.join(list(others)[:_LISTED])}" if others else ""
            raise Refusal(f"There is no {what}{whose}{listed}{', …' * (len(others) > _LISTED)}.")
        return found
