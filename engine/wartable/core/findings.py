"""What a game tells the balance lab about one finished game of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from wartable.core.events import Event, Kind, Place
from wartable.core.orders import Result
from wartable.core.scene import Score
from wartable.core.state import AnyState
from wartable.core.tabletop import Point

GameT = TypeVar("GameT", bound=AnyState)

YES, NO, DRAW = "Yes", "No", "Draw"


class UnitType(NamedTuple):
    army: str
    name: str


class Fielded(NamedTuple):
    type: UnitType
    number: int
    cost: float
    """Of them all."""


class Loss(NamedTuple):
    type: UnitType
    cost: float
    spots: Sequence[Place | Point]
    """Where each model or unit fell."""
    by: Mapping[UnitType, float]
    """The enemies who caused it, each with its weight in the credit."""
    event: Event | None = None


class Question(NamedTuple):
    """A table of the report: how often each of its rows had each outcome."""

    key: str
    """Begins the names of its columns in a spreadsheet."""
    title: str
    about: str
    outcomes: tuple[str, ...]
    rows: tuple[str, ...] = ()
    """Those that come first. The rest follow in alphabetical order."""
    when: str = ""
    """What an answer's round is the time of."""
    cells: Literal["outcome", "row", "count"] = "outcome"
    """What a spreadsheet has for a game: each row's outcome; the one row that the game is in; or,
    if a row can be answered several times, how often it had each outcome."""


class Answer(NamedTuple):
    question: str
    row: str
    outcome: str
    round: int | None = None


class Analyst(ABC, Generic[GameT]):
    """`rules/NAME/findings.py` offers one as its `ANALYST`."""

    round_name: ClassVar[str] = "turn"
    round_fact: ClassVar[str] = "turn"
    """The fact by which a phase event gives the round that begins."""
    currency: ClassVar[str] = "points"
    about_units: ClassVar[str]
    """How units are counted, and losses credited."""
    about_first: ClassVar[str]
    """What it is to have the first turn."""
    silent: ClassVar[frozenset[str]]
    """The clauses of which it cannot be told whether they came up: most are always in force."""

    def __init__(self, game: GameT, result: Result, events: Sequence[Event], began: int) -> None:
        """`game` has ended, and `events` are all since the position in round `began`."""
        self.game, self.result, self.events, self.began = game, result, events, began

    @classmethod
    def measures(cls, game: GameT) -> dict[str, tuple[Score, ...]]:
        """What is charted from round to round, by title."""
        scene = game.scene()
        return {scene.score_title: scene.scores}

    @classmethod
    @abstractmethod
    def questions(cls, sides: tuple[str, ...]) -> tuple[Question, ...]: ...

    @abstractmethod
    def answers(self) -> Iterable[Answer]: ...

    @abstractmethod
    def first_seat(self) -> int | None:
        """Who had the first turn, if that can still be told."""

    @abstractmethod
    def ending(self) -> str:
        """How the game was decided, in words that many games share."""

    @abstractmethod
    def forces(self) -> Iterable[Fielded]: ...

    @abstractmethod
    def losses(self) -> Iterable[Loss]: ...

    def implied(self) -> Iterable[str]:
        """Clauses that came up although no event cites them."""
        return ()

    def side_name(self, side: int | None, otherwise: str = DRAW) -> str:
        return otherwise if side is None else self.game.setup.sides[side]

    def dated(self, *causes: str) -> Iterator[tuple[int, Event]]:
        """The events with these causes, each with its round."""
        now = self.began
        for event in self.events:
            if event.kind is Kind.PHASE and event.facts and self.round_fact in event.facts:
                now = int(event.facts[self.round_fact])
            if event.cause in causes:
                yield now, event

    def whether(self, question: str, row: str, *causes: str) -> Answer:
        """Whether an event had one of these causes, and when the first did."""
        when = next((when for when, _ in self.dated(*causes)), None)
        return Answer(question, row, NO if when is None else YES, when)


def numbered(game: str, *clauses: int) -> frozenset[str]:
    return frozenset(f"{game}-{number:02}" for number in clauses)


def fact(event: Event, name: str) -> int:
    return int((event.facts or {}).get(name, 0))
