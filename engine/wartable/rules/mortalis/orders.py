"""Mortalis's prompts, and the orders that answer them."""

from typing import ClassVar, Literal

from wartable.core.events import Track
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.mortalis.kit import Roster
from wartable.rules.mortalis.position import Marks

Occasion = Literal["slowed", "run", "pile_in", "consolidate"]
STANDING_KEYS = {
    "slowed": "short",
    "run": "short",
    "pile_in": "pile_in",
    "consolidate": "consolidate",
}
"""The standing order that covers each."""


class ChooseForce(Prompt, frozen=True):
    pass


class ChooseTerrain(Prompt, frozen=True):
    pass


class ChooseReserves(Prompt, frozen=True):
    pass


class Deploy(Prompt, frozen=True):
    pass


class GoFirst(Prompt, frozen=True):
    pass


class Seize(Prompt, frozen=True):
    pass


class Manoeuvre(Prompt, frozen=True):
    pass


class Fire(Prompt, frozen=True):
    pass


class Assault(Prompt, frozen=True):
    pass


class Adjust(Prompt, frozen=True):
    """A move that the rules have laid out, and that its owner may change."""

    unit: int
    occasion: Occasion
    reach: float
    tracks: tuple[Track, ...]


class Rescatter(Prompt, frozen=True):
    unit: int
    landing: Point


class Misplace(Prompt, frozen=True):
    """Another player's deep strikers are to be put down."""

    unit: int


class GoToGround(Prompt, frozen=True):
    unit: int
    wounds: int
    standing: float
    """With `prone`, the wounds that it can expect to fail to save."""
    prone: float


class PassWound(Prompt, frozen=True):
    model: int
    to: int
    needs: int


class Overwatch(Prompt, frozen=True):
    unit: int
    charger: int


class ChooseFoe(Prompt, frozen=True):
    unit: int
    among: tuple[int, ...]


class TakeForce(Order, frozen=True):
    roster: Roster


class LayTerrain(Order, frozen=True):
    piece: int
    at: Point
    turn: float = 0.0


class MarkReserves(Order, frozen=True):
    marks: Marks


class Place(Order, frozen=True):
    unit: int
    points: tuple[Point, ...]
    """One for each of its models."""
    facing: float


class PlaceRest(Order, frozen=True):
    pass


class Agree(Order, frozen=True):
    pass


class Decline(Order, frozen=True):
    pass


class Move(Order, frozen=True):
    """Also to come on from an edge, to get out of a transport, and to leave a unit."""

    unit: int
    tracks: tuple[Track, ...]
    onto: int | None = None
    """The transport to board, or the unit to join, where the move ends."""


class Fly(Order, frozen=True):
    unit: int
    to: Point
    entry: Point | None = None


class DeepStrike(Order, frozen=True):
    unit: int
    at: Point


class Run(Order, frozen=True):
    unit: int
    tracks: tuple[Track, ...]


class Shift(Order, frozen=True):
    tracks: tuple[Track, ...]


class Shoot(Order, frozen=True):
    unit: int
    target: int
    aim: int | None = None
    """The model on which blasts are centred and templates laid, where they can be."""
    light: bool = False
    """Fire only the weapons that allow a charge."""


class Charge(Order, frozen=True):
    unit: int
    target: int


class StrikeAt(Order, frozen=True):
    target: int


class Done(Order, frozen=True):
    ends_phase: ClassVar[bool] = True
