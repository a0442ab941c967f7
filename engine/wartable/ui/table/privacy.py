"""Whose secrets the screen may show, and when it must be covered until somebody comes to it."""

from collections.abc import Sequence

from wartable.core.state import PUBLIC, AnyState, Viewer


def _knows_more(state: AnyState, seat: int, other: Viewer) -> bool:
    mine, theirs = state.view((seat, *other)), state.view(other)
    return mine is not theirs and bool(mine.position != theirs.position)


class Privacy:
    def __init__(self) -> None:
        self.viewer: Viewer = PUBLIC
        self.awaited: int | None = None
        """The seat that has to say that it is there."""
        self._keeper: int | None = None
        """The seat whose secrets have been on screen since it last changed hands."""

    def turn_to(self, state: AnyState, seat: int, people: Sequence[int], interrupts: bool) -> None:
        """A person is to decide. One who only `interrupts` another's order is shown no secret
        that is not there already, so that a roll of the dice does not cost two handovers."""
        keeper = self._keeper
        exposes = keeper is not None and _knows_more(state, keeper, (seat,))
        is_among_friends = keeper is not None and not _knows_more(state, seat, (keeper,))
        confides = not is_among_friends and any(_knows_more(state, seat, (p,)) for p in people)
        if exposes or (confides and not interrupts):
            self.viewer, self.awaited = PUBLIC, seat
        elif confides:
            self.viewer, self.awaited, self._keeper = PUBLIC, None, None
        else:
            self.viewer, self.awaited = (seat,), None
            stays = keeper is not None and _are_allies(state, seat, keeper)
            self._keeper = seat if stays or _knows_more(state, seat, PUBLIC) else None

    def ask_in_secret(self, state: AnyState, seat: int, people: Sequence[int]) -> None:
        """The question itself is for one side's eyes."""
        is_alone = self._keeper is not None and _are_allies(state, seat, self._keeper)
        if not is_alone and not all(_are_allies(state, seat, person) for person in people):
            self.viewer, self.awaited = PUBLIC, seat

    def admit(self, seat: int) -> None:
        self.viewer, self.awaited, self._keeper = (seat,), None, seat


def _are_allies(state: AnyState, seat: int, other: int) -> bool:
    side = state.side_of(seat)
    return seat == other or (side is not None and side == state.side_of(other))
