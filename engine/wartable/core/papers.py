"""What a game supplies for its battle reports and its printed handouts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from wartable.core.dice import Throw
from wartable.core.events import Event
from wartable.core.findings import GameT


class Listing(NamedTuple):
    """A table. Cells that a row lacks at its end are left blank, to be filled in with a pen."""

    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[object]]
    note: str = ""


class Line(NamedTuple):
    name: str
    number: int
    cost: int | None = None
    """Of them all."""
    about: str = ""
    boxes: int = 0
    """To be ticked off as losses are taken."""


class Roster(NamedTuple):
    seats: tuple[int, ...]
    """Several, if teammates share it."""
    about: str
    lines: Sequence[Line]
    listings: Sequence[Listing] = ()
    """What a player at a real table needs to know of those units."""


class Papers(ABC, Generic[GameT]):
    """`rules/NAME/papers.py` offers one as its `PAPERS`. The story goes by events' causes."""

    told: ClassVar[frozenset[str]]
    """The events that the story always has, in the log's words."""
    explained: ClassVar[frozenset[str]]
    """The same, with the log's second sentence too."""
    gathered: ClassVar[Mapping[str, str]] = {}
    """Those of which a seat's in one turn make one sentence. It may have {who}, {places}, the
    number {n}, and the {s} of a plural."""
    battles: ClassVar[frozenset[str]] = frozenset()
    """Those that open a battle for a place, to which the losses there then belong."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def rosters(self) -> Iterable[Roster]:
        """Of the forces that have been chosen. They give no secret away."""

    @abstractmethod
    def score_sheet(self) -> Iterable[Listing]: ...

    def subject(self, seat: int) -> str:
        """A seat as a sentence begins with it."""
        return self.game.setup.seats[seat].name

    @classmethod
    def unwelcome(cls, event: Event) -> Sequence[Throw]:
        """Those of an event's throws in which a die that reaches its target hurts the thrower."""
        return ()


def causes(written: str) -> frozenset[str]:
    return frozenset(written.split())
