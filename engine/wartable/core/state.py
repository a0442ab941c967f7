"""The one interface between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Mapping
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec

from wartable.core.dice import Roll
from wartable.core.errors import Refusal
from wartable.core.events import Event
from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Intervention, Order, Prompt, Result, Sequel, StandingOrder
from wartable.core.panels import Colour, Page, Widget
from wartable.core.scene import Piece, Scene
from wartable.core.setup import OptionValue, Seat, Setup
from wartable.core.shapes import Shape
from wartable.core.threats import Threats
from wartable.core.umpire import Umpire

T = TypeVar("T")
PositionT = TypeVar("PositionT", bound=msgspec.Struct)

Steps = Generator[Roll | Prompt | Event, Any, T]
"""A rule at work. A roll is answered with faces, a prompt with a checked order."""

Waiting = tuple[Prompt, ...] | Steps[None] | Result
"""Prompts to seats, a step of the rules' own, or the end."""

Viewer = tuple[int, ...]
"""The seats of one person."""

PUBLIC: Viewer = ()


class State(ABC, Generic[PositionT]):
    """A position, with the rules that govern it and the caches derived from it."""

    version: ClassVar[int]
    """Goes up when the rules would play a recorded game differently."""
    kit_type: ClassVar[type]
    position_type: type[PositionT]
    order_types: ClassVar[tuple[type[Order], ...]]
    standing_orders: ClassVar[tuple[StandingOrder, ...]] = ()

    def __init__(self, setup: Setup, position: PositionT) -> None:
        self.setup = setup
        self.position = position

    # Before the game

    @classmethod
    @abstractmethod
    def seats_for(cls, options: Mapping[str, OptionValue]) -> tuple[Seat, ...]: ...

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup) -> Self: ...

    @classmethod
    def upgrade(cls, data: Any, version: int) -> Any:
        """Bring the plain JSON of a position that an earlier `version` wrote up to date."""
        return data

    def warnings(self) -> list[str]:
        """Cautions about options that are legal but unwise."""
        return []

    # Refereeing

    @abstractmethod
    def waiting(self) -> Waiting: ...

    @abstractmethod
    def only_answer(self, prompt: Prompt) -> Order | None:
        """The answer to a prompt that leaves nothing to decide."""

    @abstractmethod
    def check(self, prompt: Prompt, order: Order) -> None:
        """Raise `Refusal` unless `order` is a legal answer. Changes nothing."""

    @abstractmethod
    def resolve(self, prompt: Prompt, order: Order) -> Steps[None]:
        """Carry out a checked order."""

    @abstractmethod
    def intervene(self, intervention: Intervention) -> Steps[None]: ...

    @abstractmethod
    def problems(self) -> list[str]:
        """What is impossible about the position, between orders."""

    @property
    @abstractmethod
    def round(self) -> int: ...

    @property
    def time_limit(self) -> int | None:
        """While a clock runs, the seconds of play after which the game is owed a `TimeUp`."""
        return None

    def side_of(self, seat: int) -> int | None:
        return self.setup.seats[seat].side

    def standing_answer(self, prompt: Prompt, settings: Mapping[str, str]) -> Order | None:
        """What a seat's standing orders say to a prompt, if anything."""
        return None

    def sequel(self) -> Sequel | None:
        """Once the game has ended, the campaign's next one, if there is a campaign."""
        return None

    def umpire(self) -> Umpire[Any]:
        raise Refusal("These rules have no umpire.")

    # Secrets

    def view(self, viewer: Viewer) -> Self:
        """The state with others' secrets blanked. It may share data: `copy` it to play on."""
        return self

    def guess(self, rng: Random) -> Self:
        """A copy of a view with its blanks filled in, so that it can be played on."""
        return self.copy()

    def copy(self) -> Self:
        packed = msgspec.msgpack.encode(self.position)
        return type(self)(self.setup, msgspec.msgpack.decode(packed, type=self.position_type))

    # Showing

    @abstractmethod
    def status(self) -> str:
        """Where the game stands, such as "Turn 3 of 7"."""

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def piece(self, number: int) -> Piece:
        """Any piece that an event names, on the board or not, with its fallen models too."""

    @abstractmethod
    def card(self, piece: int) -> Widget: ...

    def survey(self, model: int, what: Literal["sight", "ranges"]) -> tuple[Shape, ...]:
        """On a measured table: all that a model can see, or its range rings and fire arc."""
        return ()

    def threats(self, seat: int, piece: int | None = None) -> Threats:
        """Of all a seat's enemies that are on the board, or of one of them."""
        return Threats()

    def colours(self) -> tuple[Colour, ...]:
        """Each seat's colour, if seats have their own: for chips, titles and the log."""
        return ()

    def pages(self) -> tuple[Page, ...]:
        """Panels for reference. Their titles are the same all game."""
        return ()

    @abstractmethod
    def summary(self) -> Widget:
        """How the sides stand by the victory conditions, for the result screen."""

    @abstractmethod
    def guide(self, prompt: Prompt, draft: Draft) -> Guide: ...

    @abstractmethod
    def preview(self, prompt: Prompt, draft: Draft) -> Preview: ...

    @abstractmethod
    def narrate(self, event: Event) -> tuple[str, str]:
        """What happened and why, as two sentences."""


AnyState = State[Any]
