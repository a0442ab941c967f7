"""A view of a game as plain data, ready to be drawn."""

from typing import Literal

from msgspec import Struct

from wartable.core.art import Art
from wartable.core.events import Place
from wartable.core.orders import Tagged
from wartable.core.panels import Widget


class HexBoard(Tagged, frozen=True):
    """Pointy-topped hexes, numbered row by row. `art` is measured in hex widths."""

    columns: int
    rows: int
    art: Art
    notes: tuple[str, ...]
    """For each hex, its terrain and what that does."""


class Mark(Struct, frozen=True):
    """A state shown on a piece. A `pending` one is a counter that has not taken effect yet."""

    icon: str
    name: str
    pending: bool = False


class Piece(Struct, frozen=True, kw_only=True):
    id: int
    type: str
    name: str
    icon: str
    side: int
    seat: int | None
    cost: int
    place: Place
    label: str
    figures: str = ""
    """Shown after the label when the counter is large enough."""
    facing: float | None = None
    """Degrees clockwise from east."""
    airborne: bool = False
    faded: bool = False
    marks: tuple[Mark, ...] = ()


class Zone(Struct, frozen=True):
    """A place with a meaning in the rules."""

    look: Literal["flag", "base", "cloud"]
    place: Place
    label: str
    name: str
    side: int | None = None


class Score(Struct, frozen=True):
    label: str
    value: int
    side: int | None = None


class Scene(Struct, frozen=True, kw_only=True):
    status: str
    phases: tuple[str, ...]
    phase: int | None
    score_title: str
    scores: tuple[Score, ...]
    board: HexBoard
    pieces: tuple[Piece, ...]
    zones: tuple[Zone, ...]
    tracker: Widget
