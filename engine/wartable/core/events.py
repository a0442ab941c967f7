"""What happened, as data. Animation, the log and statistics read these and never the rules."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.dice import Throw

Place = int
"""The number of a space on the board."""

Fact = int | str


class Kind(StrEnum):
    MOVED = "moved"
    """The first piece goes along `places`."""
    ATTACKED = "attacked"
    """The first piece, at the first place, attacks the second, at the last."""
    HARMED = "harmed"
    REMOVED = "removed"
    """The first piece leaves the board."""
    ARRIVED = "arrived"
    """The first piece appears at the first place."""
    STATUS = "status"
    CONTROL = "control"
    TRACK = "track"
    SCORE = "score"
    PHASE = "phase"
    REMARK = "remark"


class Event(Struct, omit_defaults=True):
    kind: Kind
    cause: str
    """The game's own word for what happened, which picks the sentence."""
    clause: str
    seat: int | None = None
    pieces: tuple[int, ...] = ()
    owners: tuple[int | None, ...] = ()
    """The seat that commanded each of `pieces` at the time."""
    places: tuple[Place, ...] = ()
    facts: dict[str, Fact] | None = None
    seen_by: tuple[int, ...] | None = None
    """The seats that may know of it; None for everybody."""
    reveals: bool = False
    """It gives a secret away, so that undoing it is not free."""
    throws: tuple[Throw, ...] = ()
    """The dice thrown since the event before. The referee fills this in."""
    text: str = ""
    """With `detail`, the sentences, which are made only when the event is recorded."""
    detail: str = ""

    def visible_to(self, viewer: tuple[int, ...]) -> bool:
        return self.seen_by is None or any(seat in self.seen_by for seat in viewer)
