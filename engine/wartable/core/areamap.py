"""A map of named spaces as plain data. Lengths are map units, with y running down."""

from typing import Literal

from msgspec import Struct

from wartable.core.art import Art

Point = tuple[float, float]
Outline = tuple[Point, ...]
SpaceKind = Literal["land", "sea", "impassable"]
FeatureKind = Literal[
    "shore", "lake", "river", "mountains", "graticule", "inset", "cartouche", "compass", "caption"
]


class Port(Struct, frozen=True, omit_defaults=True):
    """A naval base."""

    sea: int
    at: Point
    planned: bool = False
    """Not open when the game begins."""


class Space(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: SpaceKind
    outlines: tuple[Outline, ...]
    """A sea's may run on under the land, which covers it."""
    label: Point
    anchor: Point
    """Where the first stack stands."""
    neighbours: tuple[int, ...] = ()
    """By a shared border or a link, impassable land included."""
    value: int = 0
    capital: Point | None = None
    ports: tuple[Port, ...] = ()


class Link(Struct, frozen=True):
    """A drawn line that makes neighbours of the spaces in which it ends."""

    name: str
    ends: tuple[int, int]
    course: Outline


class Feature(Struct, frozen=True, omit_defaults=True):
    """Something that is only drawn. A `shore` is land outside the game, and covers the sea."""

    kind: FeatureKind
    points: Outline
    name: str = ""


class AreaMap(Struct, frozen=True, omit_defaults=True):
    """A space's number is its place in `spaces`."""

    title: str
    credit: str
    width: float
    height: float
    spaces: tuple[Space, ...]
    links: tuple[Link, ...] = ()
    features: tuple[Feature, ...] = ()
    art: Art | None = None
    """A scan or tiles, shown in place of the painted sea and land."""
