"""The lines of a save. docs/formats.md describes them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wartable.core.changes import Change
from wartable.core.dice import Faces
from wartable.core.edits import Edit
from wartable.core.events import Event
from wartable.core.orders import Intervention
from wartable.core.setup import Setup

FORMAT = 1
SUFFIX = ".wartable"

Author = Literal["person", "bot", "standing order", "referee"]
WrittenColour = Annotated[str, Meta(pattern=r"\A(#[0-9a-fA-F]{6})?\Z")]
_Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]


class Header(Struct, frozen=True, kw_only=True):
    wartable: Literal["save"] = "save"
    format: int = FORMAT
    setup: Setup
    players: tuple[str, ...]


class _Line(Struct, frozen=True, tag_field="line", omit_defaults=True, forbid_unknown_fields=True):
    pass


class Play(_Line, frozen=True, tag="play", kw_only=True):
    """One answer, and all that followed from it up to the next decision."""

    id: int
    parent: int | None
    by: Author
    version: int
    """Of the rules that wrote the line."""
    seat: int | None = None
    order: dict[str, Any] | None = None
    intervention: Intervention | None = None
    edit: Edit | None = None
    branch: int = 0
    """The one whose dice it had."""
    dice: list[Faces] = []
    by_hand: list[int] = []
    """Which of `dice` were real ones, counted from 0."""
    events: list[Event] = []
    changes: list[Change] = []
    position: dict[str, Any] | None = None
    """The whole position, in place of `changes`, about once a round."""
    unfinished: str = ""
    """The kind of prompt at which an order stands waiting, if one does."""
    answers: int
    throws: int
    clock: int = 0
    status: str = ""
    """Where the game stands, in words, for lists of saves."""
    over: bool = False
    copied: bool = False
    """It comes from another game, from which this one was played on."""

    @property
    def is_final(self) -> bool:
        """Whether undoing it would take back a roll or a revealed secret."""
        return bool(self.dice) or any(event.reveals for event in self.events)


class Head(_Line, frozen=True, tag="head"):
    """Play goes on from another line."""

    to: int
    past_roll: bool = False


class Branch(_Line, frozen=True, tag="branch"):
    """Play goes on from another line, with fresh dice. Branches are numbered from 1."""

    to: int
    name: str


class Switch(_Line, frozen=True, tag="switch"):
    """Play goes on where a branch was left. The first line of play is branch 0."""

    branch: int
    to: int


class PlayerChange(_Line, frozen=True, tag="player"):
    at: int
    seat: int
    player: str


class Standing(_Line, frozen=True, tag="standing"):
    at: int
    seat: int
    key: str
    setting: str


class Clock(_Line, frozen=True, tag="clock"):
    at: int
    seconds: int
    seats: tuple[int, ...] = ()
    """The seconds that each seat has taken, if that is counted."""


class Sitter(_Line, frozen=True, tag="sitter"):
    """Who has a seat. Left empty, the name and colour are the seat's own."""

    at: int
    seat: int
    name: str = ""
    colour: WrittenColour = ""
    own_dice: bool = False


class Note(_Line, frozen=True, tag="note"):
    """Something said or drawn about the position after a play. Its points are on the board.

    An arrow goes from one to the other; a circle has its centre and a point of its rim; words
    stand at one. A bookmark has none, or two corners of the view from which it was made.
    """

    at: int
    look: Literal["bookmark", "arrow", "circle", "words"]
    text: str = ""
    points: tuple[tuple[_Coordinate, _Coordinate], ...] = ()

    def __post_init__(self) -> None:
        if len(self.points) not in {"bookmark": (0, 2), "words": (1,)}.get(self.look, (2,)):
            raise ValueError(f"its {self.look} cannot have {len(self.points)} points")


class Erase(_Line, frozen=True, tag="erase"):
    """Takes away the latest note at a play."""

    at: int


class Cut(_Line, frozen=True, tag="cut"):
    """A replay goes straight from one play to a later one, without showing those between."""

    at: int
    to: int


Line = Play | Head | Branch | Switch | PlayerChange | Standing | Clock | Sitter | Note | Erase | Cut
