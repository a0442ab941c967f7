"""Places to try for a base that must stand close to a point or to another base."""

from collections.abc import Iterable

from wartable.space.table.bases import Base, extent
from wartable.space.table.measures import Point, bearing, rounded, step

ELBOW_ROOM = 0.05
_SWINGS = (0, 60, -60, 120, -120, 180)


def beside(mate: Base, base: Base, wish: Point, room: float = ELBOW_ROOM) -> list[Point]:
    """Centres for the base all round its mate, `room` clear of it, from the side of the wish."""
    towards = bearing(mate.at, wish)
    angles = [towards + swing for swing in _SWINGS]
    return [rounded(step(mate.at, a, extent(mate, a) + extent(base, a) + room)) for a in angles]


def about(wish: Point, radii: Iterable[float], towards: float = 0.0) -> list[Point]:
    """Rings of centres about a point, the innermost first."""
    return [rounded(step(wish, towards + swing, r)) for r in radii for swing in range(0, 360, 45)]
