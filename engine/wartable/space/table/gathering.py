"""Moves that keep no formation: each figure goes as near to its own aim as it can."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice

from wartable.space.table.bases import Base, FigureId, first_overlapped, in_contact
from wartable.space.table.checking import NO_BASES
from wartable.space.table.crowd import Crowd, Passage
from wartable.space.table.dragging import walk_along
from wartable.space.table.going import Going
from wartable.space.table.measures import Path, Point, first_part, length, rounded
from wartable.space.table.paths import find_path
from wartable.space.table.settling import Walk

_ROOM = 0.1
_ROW = math.sqrt(3) / 2
_RINGS = 12
_SPOTS = 19
"""How many spots a figure looks at, besides four for each figure that has gone before."""
_TRIES = 5
"""How many free spots it tries to walk to."""
_EFFORT = 25
_STEP_BACK = 0.5
"""Between the places along its way that it tries, when there is no room at the end."""


def lattice(near: Point, pitch: float) -> Iterator[Point]:
    """Spots that pack closely, the nearer to a point first. All points share one lattice."""
    row = round(near[1] / (pitch * _ROW))
    column = round(near[0] / pitch - row / 2)
    x, y = (column + row / 2) * pitch, row * _ROW * pitch
    return (rounded((x + across * pitch, y + down * pitch)) for across, down in _offsets())


@cache
def _offsets() -> list[Point]:
    steps = range(-_RINGS, _RINGS + 1)
    spots = [(column + row / 2, row * _ROW) for row in steps for column in steps]
    return sorted(spots, key=lambda spot: round(math.hypot(*spot), 6))


def pitch_of(base: Base) -> float:
    return 2 * base.outer_radius + _ROOM


def gather(
    crowd: Crowd,
    starts: Mapping[FigureId, Base],
    aims: Mapping[FigureId, Point],
    going: Going,
    passage: Passage,
    *,
    taken: Mapping[FigureId, Base] = NO_BASES,
    accept: Callable[[Base], bool] = lambda base: True,
    via: Sequence[Point] = (),
    unturned: Mapping[FigureId, Base] = NO_BASES,
) -> dict[FigureId, Walk]:
    """Walks for those that find a place, in the order of `aims`. The others stay.

    A figure that is not in the crowd may start anywhere. `taken` are the ends of other moves.
    If `starts` have new facings, `unturned` are the bases as those who stay would leave them.
    """
    passage = passage.lifting(list(aims))
    standing = {**{f: unturned.get(f, starts[f]) for f in aims if f in crowd.bases}, **taken}
    walks: dict[FigureId, Walk] = {}
    ruled_out: set[Point] = set()
    wishes: dict[tuple[Base, Point], Walk] = {}
    lattices: dict[tuple[Point, float], tuple[list[Point], Iterator[Point]]] = {}

    def spots(near: Point, pitch: float) -> Iterator[Point]:
        """Figures that make for one point look at the same spots, so those are kept."""
        if (near, pitch) not in lattices:
            lattices[near, pitch] = [], lattice(near, pitch)
        seen, rest = lattices[near, pitch]
        yield from seen
        for spot in rest:
            seen.append(spot)
            yield spot

    def is_free(base: Base) -> bool:
        if base.at in ruled_out:
            return False
        if standing and first_overlapped(base, standing) is not None:
            return False
        if crowd.fits(base, passage) and accept(base):
            return True
        ruled_out.add(base.at)
        return False

    for figure, aim in aims.items():
        base, was = starts[figure], standing.pop(figure, None)
        if (wish := wishes.get((base, aim))) is None:
            wish = wishes[base, aim] = towards(crowd, base, aim, going, passage, via)
        end, tries = wish.path[-1], _TRIES
        if is_free(ended := base.moved(end)):
            walks[figure], standing[figure] = wish, ended
            ruled_out.add(end)
            continue
        found, reach = None, length(wish.path) if wish.short else going.farthest
        for spot in islice(spots(end, pitch_of(base)), _SPOTS + 4 * len(walks)):
            if spot in ruled_out or math.dist(base.at, spot) > reach:
                continue
            if not is_free(Base(spot, base.width, base.length, base.facing)):
                continue
            found = _branch(crowd, base, wish.path, spot, going, passage, late=bool(via))
            if found or not (tries := tries - 1):
                break
        for back in () if found else range(1, math.ceil(length(wish.path) / _STEP_BACK)):
            *kept, stop = first_part(wish.path, length(wish.path) - back * _STEP_BACK)
            if is_free(base.moved(stop)):
                found = _branch(crowd, base, tuple(kept), rounded(stop), going, passage, late=True)
                if found:
                    break
        if found:
            walks[figure], standing[figure] = found, base.moved(found.path[-1])
            ruled_out.add(found.path[-1])
        elif was:
            standing[figure] = was
    return walks


def towards(
    crowd: Crowd, base: Base, aim: Point, going: Going, passage: Passage, via: Sequence[Point] = ()
) -> Walk:
    """As far along the way as the allowance goes. The end may be on something passable."""
    horizon = going.farthest + base.outer_radius + 1
    route = find_path(crowd, base, [*via, aim], passage, horizon=horizon, effort=_EFFORT)
    return walk_along(crowd, base, route, going, passage)


def into_contact(
    crowd: Crowd, base: Base, other: FigureId, going: Going, passage: Passage
) -> Walk | None:
    """A walk that ends touching another base, and on nothing, if the straightest way gives one."""
    goal = crowd.bases[other]
    if in_contact(base, goal):
        return Walk((base.at,), 0.0)
    solid = Passage(passage.through - {other}, passage.over, passage.into, passage.lifted)
    walk = towards(crowd, base, goal.at, going, solid)
    end = base.moved(walk.path[-1])
    return walk if in_contact(end, goal) and not crowd.overlaps(end, passage) else None


def _branch(
    crowd: Crowd, base: Base, way: Path, spot: Point, going: Going, passage: Passage, late: bool
) -> Walk | None:
    """To a spot, leaving a way as early as it can; or if `late`, on its last leg."""
    for kept in range(max(1, len(way) - 1) if late else 1, len(way) + 1):
        if crowd.clear(way[kept - 1], spot, base.inner_radius, passage):
            path = way[:kept] if way[kept - 1] == spot else (*way[:kept], spot)
            cost = going.price(path)
            return None if cost is None else Walk(path, cost)
    return None
