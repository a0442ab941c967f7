"""A map as the rules see it, for `check`, `render` and the preview."""

from typing import Literal

from msgspec import Struct

from wartable.content.flaws import Flaw
from wartable.core.scene import Board
from wartable.core.tabletop import Point


class Sign(Struct, frozen=True):
    """Something that the rules have read, in the board's own units."""

    kind: str
    """Signs of one kind share a colour, and a line of the key."""
    look: Literal["area", "outline", "line"]
    points: tuple[Point, ...]
    label: str = ""
    at: Point | None = None
    """Where the label goes."""
    about: str = ""
    """Shown on hover."""


class Inspection(Struct, frozen=True):
    title: str
    board: Board | None
    """None if the map is too broken to draw."""
    flaws: tuple[Flaw, ...]
    """Faults first."""
    signs: tuple[Sign, ...] = ()

    @property
    def is_sound(self) -> bool:
        return not any(flaw.spoils for flaw in self.flaws)
