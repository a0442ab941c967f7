"""A measured table as plain data. Lengths are inches, with y running down."""

from msgspec import Struct

from wartable.core.art import Art

Point = tuple[float, float]


class Area(Struct, frozen=True, omit_defaults=True):
    """A polygon of a Tiled map: a contour, a piece of terrain or a zone."""

    kind: str
    """The object's class in Tiled, such as "contour" or "wood"."""
    name: str
    outline: tuple[Point, ...]
    height: float = 0.0
    """A contour's above the table; for anything else, above the ground on which it stands."""
    facing: float = 0.0
    """Degrees clockwise from east."""
    pictured: bool = False
    """The table's `art` shows it, so it need not be painted."""


class Tabletop(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    title: str
    width: float
    depth: float
    areas: tuple[Area, ...]
    art: Art | None = None
    """A photograph or tiles, laid over the bare ground."""
