"""What a game supplies for building its forces away from the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from wartable.core.panels import Effect, Gauge, Icon, Link, Row, Text, Widget, column
from wartable.core.setup import OptionValue

ForceT = TypeVar("ForceT", bound=Struct)

Breach = tuple[str, str]
"""A limit that is broken, and its clause."""


class Form(NamedTuple):
    settings: Widget
    """The kind of game for which the force is made."""
    totals: Widget
    catalogue: Widget


class Muster(ABC, Generic[ForceT]):
    """`rules/NAME/mustering.py` offers one as its `MUSTER`, which is made from a scenario.

    A force is all that its file holds. It has a `name` and a `scenario`.
    """

    @abstractmethod
    def read(self, path: Path) -> ForceT:
        """Its names must be in the catalogue, but it may break limits."""

    @abstractmethod
    def breaches(self, force: ForceT) -> list[Breach]: ...

    @abstractmethod
    def about(self, force: ForceT) -> str:
        """A few words, to tell it from others of its name."""

    @abstractmethod
    def form(self, force: ForceT, change: Callable[[ForceT], Effect]) -> Form:
        """`change` gives the effect of a control that leads to another force."""

    def copied(self, force: ForceT, options: Mapping[str, OptionValue]) -> ForceT:
        """A ready-made force as the start of one's own, for a game with these options."""
        return force


def total(label: str, used: int, most: int, exactly: bool = False) -> Gauge:
    is_wrong = used != most if exactly else used > most
    return Gauge(label, min(1, used / max(most, 1)), f"{used} of {most}", alarm=is_wrong)


def breaches_panel(breaches: Sequence[Breach]) -> Widget | None:
    rows = (
        Row((Icon("warning", 15, style="accent"), Text(reason, "warning"), Link(clause)), grow=(1,))
        for reason, clause in breaches
    )
    return column(*rows, gap=2) if breaches else None


def first_breach(breaches: Sequence[Breach], advice: str, clause: str) -> Widget:
    """Always one row, so that the steppers below it stay under the pointer."""
    return breaches_panel(breaches[:1]) or Row((Text(advice, "small"), Link(clause)), grow=(0,))


def without(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    """The last of that kind is taken out."""
    index = len(keys) - 1 - keys[::-1].index(key)
    return keys[:index] + keys[index + 1 :]
