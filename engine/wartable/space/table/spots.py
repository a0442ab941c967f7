"""Places to try for a base that must stand close to a point or to another base."""

from collections.abc import Iterable, Iterator

from wartable.space.table.bases import Base, extent
from wartable.space.table.measures import Point, bearing, rounded, step

ELBOW_ROOM = 0.05
_SWINGS = (0, 60, -60, 120, -120, 180)


def beside(mate: Base, base: Base, wish: Point, room: float) -> Iterator[Point]:
    """Centres for the base all round its mate, `room` clear of it, from the side of the wish."""
    towards = bearing(mate.at, wish)
    for angle in (towards + swing for swing in _SWINGS):
        yield rounded(step(mate.at, angle, extent(mate, angle) + extent(base, angle) + room))


def about(wish: Point, radii: Iterable[float], towards: float = 0.0) -> list[Point]:
    """Rings of centres about a point, the innermost first."""
    return [rounded(step(wish, towards + swing, r)) for r in radii for swing in range(0, 360, 45)]
