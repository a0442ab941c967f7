"""What is wrong with a map. A game stops at the first fault; `check` and the preview list all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Point

MOST_LISTED = 50
"""Of faults, and of warnings."""


class Flaw(NamedTuple):
    cause: str
    place: str = "map"
    at: Point | None = None
    """In the board's own units."""
    spoils: bool = True
    """Otherwise it is a warning: the map can be played, but perhaps not as it was meant."""
    area: Area | None = None
    """The shape at fault on a measured table, whose reader knows its place in the file."""

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.place, self.cause)))


def flaw_in(area: Area, cause: str, at: Point | None = None, spoils: bool = True) -> Flaw:
    return Flaw(cause, f"{area.kind} {area.name!r}", at, spoils, area)


class MapFault(BadInput):
    at: Point | None = None


class Flaws:
    def __init__(self, file: Path | str) -> None:
        self.file = file
        self.faults: list[Flaw] = []
        self.warnings: list[Flaw] = []

    def add(self, flaw: Flaw) -> None:
        kept = self.faults if flaw.spoils else self.warnings
        if len(kept) < MOST_LISTED and flaw not in kept:
            kept.append(flaw)

    def fault(self, cause: str, place: str = "map", at: Point | None = None) -> None:
        self.add(Flaw(cause, place, at))

    def warn(self, cause: str, place: str = "map", at: Point | None = None) -> None:
        self.add(Flaw(cause, place, at, spoils=False))

    @property
    def is_full(self) -> bool:
        return len(self.faults) >= MOST_LISTED

    @contextmanager
    def noting(self, place: str = "", at: Point | None = None) -> Iterator[None]:
        """Lists a fault that is raised inside, and goes on after the block."""
        try:
            yield
        except BadInput as error:
            spot = error.at if isinstance(error, MapFault) else at
            self.fault(error.cause, error.place or place, spot)

    def settle(self) -> None:
        if self.faults:
            raise BadInput(self.faults[0].cause, self.file, self.faults[0].place)
