"""What happened, as data. Animation, the log and statistics read these and never the rules."""

from enum import StrEnum

from msgspec import Struct

from wartable.core.dice import Throw
from wartable.core.tabletop import Point

Place = int
"""The number of a space on the board."""

NO_PLACE: Place = -1
"""The place of a piece on a measured table, which has no spaces."""

Fact = int | str

WATER_LEVEL = "water_level"
"""The fact by which an event says that a measured table's water has risen to a height."""

TAKEN_BY = "taken_by"
"""The fact by which an event says that its `seat` now has the same player as this other seat.
The referee and the recorder see to that; the window need only read the players afresh."""


class Track(Struct, frozen=True, array_like=True, cache_hash=True):
    """One model's way over a measured table, from where it stands. One point leaves it there."""

    model: int
    path: tuple[Point, ...]
    facing: float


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
    counts: tuple[int, ...] = ()
    """On a map of areas, where pieces are stacks: how many units of each of `pieces`. Then the
    kinds speak of all the pieces, and not only the first:

    MOVED: so many leave each stack, go along `places`, and join the stacks of the same `type`
    and `seat` in the last place. ARRIVED: so many join each stack. REMOVED: so many are lost,
    which need not be all. HARMED: so many are damaged. ATTACKED: these stacks fire, in the last
    of `places`. CONTROL has no pieces: each of `places` changes its tint.
    """
    places: tuple[Place, ...] = ()
    tracks: tuple[Track, ...] = ()
    """On a measured table, in place of `places`: the ways of the models that move, the lines of
    fire of those that attack, or where those that arrive, are harmed or leave stand. The models
    may belong to any piece."""
    blasts: tuple[tuple[Point, float], ...] = ()
    """The centre and radius of each of an attack's explosions."""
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

    @property
    def has_place(self) -> bool:
        return bool(self.places or self.tracks or self.blasts)

    def visible_to(self, viewer: tuple[int, ...]) -> bool:
        return self.seen_by is None or any(seat in self.seen_by for seat in viewer)
