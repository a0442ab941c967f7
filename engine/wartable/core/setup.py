"""What is fixed before a game begins. A save's first line holds all of it."""

from typing import Any

from msgspec import Struct

OptionValue = int | str

HUMAN = "human"


class Seat(Struct, frozen=True):
    """One player's place. `side` indexes `Setup.sides`, and is None for a seat without one."""

    name: str
    side: int | None


class Setup(Struct, frozen=True, kw_only=True):
    scenario: str
    title: str
    rules: str
    rules_version: int
    options: dict[str, OptionValue]
    sides: tuple[str, ...]
    seats: tuple[Seat, ...]
    seed: int
    kit: Any
    """All else that the rules read (forces, tables, maps), as the game's `kit_type`."""
