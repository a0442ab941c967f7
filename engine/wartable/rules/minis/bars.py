"""Reasons against things, which checks, guides and bots share."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from wartable.core.errors import Refusal
from wartable.rules.minis.measured import Numbered

Bar = tuple[str, str]
"""A reason against something, and its clause."""


class Named(Protocol):
    name: str


NamedT = TypeVar("NamedT", bound=Named)


def refuse_if(bar: Bar | None, unit: Numbered | None = None) -> None:
    if bar:
        raise Refusal(*bar, unit.id if unit else None)


def in_play(
    units: Sequence[NamedT], number: int, noun: str, clause: str, is_out: Callable[[NamedT], bool]
) -> NamedT:
    """The unit that an order names. Refuses a number that is nobody's, or a lost unit's."""
    if not 0 <= number < len(units):
        raise Refusal(f"There is no {noun} {number}.", clause)
    if is_out(unit := units[number]):
        raise Refusal(f"{unit.name} is out of the game.", clause, number)
    return unit
