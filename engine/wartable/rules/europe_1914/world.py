"""What the map tells the rules. A space's number is the same here as in the drawn map."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from wartable.core.areamap import AreaMap, SpaceKind

POWERS = (
    "Austria-Hungary",
    "Russia",
    "Germany",
    "France",
    "Britain",
    "Ottoman",
    "Dominion",
    "Italy",
    "USA",
)
"""In the order of play. A power's number is its place here."""

Status = Literal["regional", "minor", "colonial"]
"""A power's own land; a minor's home that pays income; land that pays none."""


class Place(Struct, frozen=True, omit_defaults=True):
    """A territory or a sea zone, as the game begins."""

    name: str
    kind: SpaceKind
    lands: tuple[int, ...] = ()
    """The land beside it that can be entered."""
    seas: tuple[int, ...] = ()
    value: int = 0
    status: Status | None = None
    rail: bool = False
    owner: int | None = None
    capital: bool = False
    """Of its owner."""
    minor: int | None = None
    """The home territory of the minor that it belongs to: itself, or a colony's parent."""
    patron: int | None = None
    """The power whose emblem its minor bears."""
    bases: tuple[int, ...] = ()
    """The sea zones on which it has a naval base."""
    planned_bases: tuple[int, ...] = ()
    """Those on which one may open later."""

    @property
    def neighbours(self) -> tuple[int, ...]:
        return self.lands + self.seas


class Canal(Struct, frozen=True):
    """A condition on passing between two sea zones, in either direction."""

    name: str
    ends: tuple[int, int]
    keys: tuple[tuple[int, ...], ...]
    """A side may pass if it holds all the territories of any one of these groups."""


class World(Struct, frozen=True, dict=True):
    """Plain data, fit for a kit. The indexes are made when first asked for, and not saved."""

    map: AreaMap
    places: tuple[Place, ...]
    canals: tuple[Canal, ...]

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {place.name: number for number, place in enumerate(self.places)}

    @cached_property
    def lands(self) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if place.kind == "land")

    @cached_property
    def seas(self) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if place.kind == "sea")

    @cached_property
    def capitals(self) -> tuple[int, ...]:
        """Each power's, by its number."""
        found = {place.owner: n for n, place in enumerate(self.places) if place.capital}
        return tuple(found[power] for power in range(len(POWERS)))

    @cached_property
    def minors(self) -> dict[int, tuple[int, ...]]:
        """All of each minor's land, by its home, which comes first."""
        homes: dict[int, tuple[int, ...]]
        homes = {n: (n,) for n, place in enumerate(self.places) if place.minor == n}
        for number, place in enumerate(self.places):
            if place.minor is not None and place.minor != number:
                homes[place.minor] += (number,)
        return homes

    @cached_property
    def canal_between(self) -> dict[tuple[int, int], Canal]:
        """By the zone left and the zone entered."""
        return {ends: canal for canal in self.canals for ends in (canal.ends, canal.ends[::-1])}
