"""Where the bases and walls are. An index finds what is near, and then what a move hits."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat

import pymunk
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from wartable.space.table import bases
from wartable.space.table.bases import Base, FigureId
from wartable.space.table.boxes import Box, Boxes, places
from wartable.space.table.measures import (
    SLACK,
    Outline,
    Point,
    between,
    edges,
    polygon,
    polygons,
    rectangle,
    rings,
    rounded,
)
from wartable.space.table.patchwork import Patchwork

EDGE = "edge"
"""The kind of the wall that is the table's edge."""
_MARGIN = 2 * SLACK


class Wall(Struct, frozen=True):
    """Anything fixed that stops bases: a wall, a building, a river, the shore for a boat."""

    name: str
    outline: tuple[Point, ...]
    kind: str = "wall"


Obstacle = FigureId | Wall


class Passage(Struct, frozen=True):
    """What does not stop a move."""

    through: frozenset[FigureId] = frozenset()
    """Bases that may be crossed, but not ended on."""
    over: frozenset[str] = frozenset()
    """Kinds of wall that may be crossed, but not ended in."""
    into: frozenset[str] = frozenset()
    """Kinds of wall that may be crossed and ended in."""
    lifted: frozenset[FigureId] = frozenset()
    """Bases that count as off the table, such as those that are moving."""
    shunned: frozenset[FigureId] = frozenset()
    """Bases within `berth` of which no move may end. They count as overlapped that far out."""
    berth: float = 0.0

    def lifting(self, figures: Sequence[FigureId]) -> "Passage":
        if self.lifted.issuperset(figures):
            return self  # A crowd knows at once that it is marked for this one.
        lifted = self.lifted.union(figures)
        return Passage(self.through, self.over, self.into, lifted, self.shunned, self.berth)


NO_PASSAGE = Passage()


class Hit(Struct, frozen=True):
    obstacle: Obstacle
    at: Point
    """The moving base's centre when it is as deep in the obstacle as the tolerance allows."""
    fraction: float
    """Of the leg."""
    leg: int = 0


class _Part(Struct):
    """A base, or a convex part of a wall. It lies within `radius` of a box about `x` and `y`."""

    rank: tuple[int, int]
    """Its obstacle's place in the order of answers."""
    obstacle: Obstacle
    x: float
    y: float
    half_width: float = 0.0
    half_height: float = 0.0
    radius: float = 0.0
    shape: pymunk.Shape | None = None
    """Only a wall's part has its own."""

    def box(self) -> Box:
        across, down = self.half_width + self.radius, self.half_height + self.radius
        return self.x - across, self.y - down, self.x + across, self.y + down


@lru_cache(maxsize=8)
def _inside(table: tuple[Point, ...]) -> Patchwork[bool]:
    return Patchwork([(True, polygon(table, "the table"))], False)


class Crowd:
    """A cache of a position. Its answers do not depend on what it held before."""

    def __init__(self, table: Outline, walls: Sequence[Wall] = ()) -> None:
        self.table = polygon(table, "the table")
        self._on_table = _inside(tuple(table))
        self.edge = Wall("the table's edge", tuple(table), EDGE)
        self.bases: dict[FigureId, Base] = {}
        """Read only: change it with `sync`, `put` and `remove`."""
        self.walls: dict[Wall, BaseGeometry] = {w: polygon(w.outline, w.name) for w in walls}
        left, top, right, bottom = self._bounds = self.table.bounds
        self._notches = [notch.bounds for notch in polygons(self.table.envelope - self.table)]
        surround = shapely.Polygon(rectangle(left - 1, top - 1, right + 1, bottom + 1))
        self.walls[self.edge] = surround - self.table
        self._parts: list[_Part] = []
        """By the place of their bits in the index. A figure keeps its place when it is removed."""
        self._bits_of: dict[FigureId | str, int] = {}
        """Each figure, and each kind of wall."""
        self._bits = lru_cache(maxsize=256)(self._find_bits)
        self._fixed = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._stand_ins: dict[tuple[float, float], tuple[pymunk.Body, pymunk.Shape]] = {}
        for rank, wall in enumerate(self.walls):
            self._add_wall(wall, rank)
        self._all_walls = self._present = sum(self._bits_of.values())
        self._index = Boxes(self._bounds, [part.box() for part in self._parts])
        self._allow(NO_PASSAGE)

    def sync(self, position: Mapping[FigureId, Base]) -> None:
        """Match the position, touching only the bases that differ."""
        if position == self.bases:
            return
        for figure in [figure for figure in self.bases if figure not in position]:
            self.remove(figure)
        for figure, base in position.items():
            if self.bases.get(figure) != base:
                self.put(figure, base)

    def put(self, figure: FigureId, base: Base) -> None:
        if rounded(base.at) != base.at:
            raise ValueError(f"figure {figure} must stand at a rounded point, not {base.at}")
        if (bit := self._bits_of.get(figure)) is None:
            bit = self._bits_of[figure] = 1 << len(self._parts)
            self._parts.append(_Part((1, figure), figure, *base.at))
            self._bits.cache_clear()  # Earlier passages may name the newcomer.
            self._allow(NO_PASSAGE)
        part = self._parts[place := bit.bit_length() - 1]
        (x, y), radius = base.at, base.outer_radius
        part.x, part.y, part.radius = x, y, radius
        self._index.put(place, x - radius, y - radius, x + radius, y + radius)
        self._present |= bit
        self.bases[figure] = base

    def remove(self, figure: FigureId) -> None:
        del self.bases[figure]
        self._present ^= self._bits_of[figure]

    def overlaps(self, base: Base, passage: Passage = NO_PASSAGE) -> list[Obstacle]:
        """What the base would overlap: walls in the order given, then bases by id."""
        found: dict[tuple[int, int], Obstacle] = {}
        for part in self._under(base, passage, all_of_them=True):
            found[part.rank] = part.obstacle
        if EDGE not in passage.into and not self.on_table(base.at):
            found[0, len(self.walls) - 1] = self.edge
        return [found[rank] for rank in sorted(found)] if found else []

    def fits(self, base: Base, passage: Passage = NO_PASSAGE) -> bool:
        """Whether `overlaps` would find nothing. Quicker in a throng, as it stops at the first."""
        if EDGE not in passage.into and not self.on_table(base.at):
            return False
        return not self._under(base, passage, all_of_them=False)

    def on_table(self, point: Point) -> bool:
        x, y = point
        for left, top, right, bottom in self._notches:
            if left <= x <= right and top <= y <= bottom:
                return self._on_table.at(point)
        left, top, right, bottom = self._bounds
        return left <= x <= right and top <= y <= bottom

    def first_hit(
        self, base: Base, path: Sequence[Point], passage: Passage = NO_PASSAGE
    ) -> Hit | None:
        """What first stops the base on the path. A rectangle goes narrow side first."""
        if len(path) == 2:
            return self.sweep(path[0], path[1], base.inner_radius, passage)
        for leg in range(len(path) - 1):
            if hit := self.sweep(path[leg], path[leg + 1], base.inner_radius, passage):
                return Hit(hit.obstacle, hit.at, hit.fraction, leg) if leg else hit
        return None

    def sweep(
        self, start: Point, end: Point, radius: float, passage: Passage, *, walls_only: bool = False
    ) -> Hit | None:
        """The first thing that a moving circle overlaps."""
        if not (along := self._along(start, end, radius, passage, walls_only)):
            return None
        first: tuple[float, tuple[int, int], Obstacle] | None = None
        for soonest, place in sorted(along):
            if first and soonest > first[0]:
                break
            part = self._parts[place]
            met = self._meeting(part, start, end, radius - SLACK)
            if met is not None and (first is None or (met, part.rank) < first[:2]):
                first = met, part.rank, part.obstacle
        if first is None:
            return None
        fraction, _, obstacle = first
        return Hit(obstacle, between(start, end, fraction), fraction)

    def clear(
        self, start: Point, end: Point, radius: float, passage: Passage, *, walls_only: bool = False
    ) -> bool:
        """Whether `sweep` would find nothing. Quicker, as it stops at any hit."""
        for _, place in self._along(start, end, radius, passage, walls_only):
            if self._meeting(self._parts[place], start, end, radius - SLACK) is not None:
                return False
        return True

    def _under(self, base: Base, passage: Passage, all_of_them: bool) -> list[_Part]:
        if passage is not self._passage:
            self._allow(passage)
        (x, y), radius = base.at, base.outer_radius
        reach = radius + passage.berth + _MARGIN
        near = self._index.near(x - reach, y - reach, x + reach, y + reach) & self._present
        found: list[_Part] = []
        if not near:
            return found
        solid = near & self._stops_ending
        while solid:  # As `places`, but most searches end early.
            part = self._parts[place := solid.bit_length() - 1]
            solid ^= 1 << place
            reach = radius + part.radius
            if (
                abs(part.x - x) <= part.half_width + reach
                and abs(part.y - y) <= part.half_height + reach
                and self._is_under(base, part)
            ):
                found.append(part)
                if not all_of_them:
                    return found
        for place in places(shunned) if (shunned := near & self._shunned) else ():
            part = self._parts[place]
            if bases.within(base, self.bases[part.rank[1]], passage.berth):
                found.append(part)
        return found

    def _is_under(self, base: Base, part: _Part) -> bool:
        obstacle = part.obstacle
        if not isinstance(obstacle, Wall):
            return bases.overlap(base, self.bases[obstacle])
        if base.length is None and part.shape:
            return part.shape.point_query(base.at).distance < base.width / 2 - SLACK
        if obstacle is self.edge and not self._notches:
            left, top, right, bottom = self._bounds
            corners = bases.corners(base, -SLACK)
            return not all(left < x < right and top < y < bottom for x, y in corners)
        return self.walls[obstacle].intersects(bases.footprint(base, -SLACK))

    def _along(
        self, start: Point, end: Point, radius: float, passage: Passage, walls_only: bool
    ) -> list[tuple[float, int]]:
        """Each part that a moving circle may hit: the least fraction at which, and its place."""
        if passage is not self._passage:
            self._allow(passage)
        (x, y), (end_x, end_y) = start, end
        x, y = (x + end_x) * 0.5, (y + end_y) * 0.5
        dx, dy = end_x - x, end_y - y
        wide, high = abs(dx), abs(dy)
        across, down = wide + radius, high + radius
        near = self._index.near(x - across, y - down, x + across, y + down) & self._stops_crossing
        near &= self._all_walls if walls_only else self._present
        if not near or start == end:
            return []
        half, found = math.hypot(dx, dy), []
        whole = half * half
        for place in places(near):
            part = self._parts[place]
            to_x, to_y, reach = part.x - x, part.y - y, (part.radius + radius) * half
            # How far it is from the line, and reaches along it, are both times `half`.
            off = abs(to_x * dy - to_y * dx)
            if part.shape is None:
                if off > reach:
                    continue
                ahead = math.sqrt(reach * reach - off * off)
            elif (
                abs(to_x) <= across + part.half_width
                and abs(to_y) <= down + part.half_height
                and off <= reach + part.half_width * high + part.half_height * wide
            ):
                ahead = reach + part.half_width * wide + part.half_height * high
            else:
                continue
            if abs(middle := to_x * dx + to_y * dy) <= whole + ahead:
                found.append(((middle - ahead + whole) / (2.0 * whole or 1.0), place))
        return found

    def _allow(self, passage: Passage) -> None:
        """Work out, as bits of the index, what counts under a passage."""
        self._passage, bits = passage, self._bits
        self._stops_ending = ~(bits(passage.lifted) | bits(passage.into))
        self._stops_crossing = self._stops_ending & ~(bits(passage.through) | bits(passage.over))
        self._shunned = bits(passage.shunned)

    def _find_bits(self, named: frozenset[FigureId] | frozenset[str]) -> int:
        return sum(map(self._bits_of.get, named, repeat(0)))

    def _meeting(self, part: _Part, start: Point, end: Point, radius: float) -> float | None:
        """The fraction of its way at which a moving circle first touches a part, if it does."""
        if (shape := part.shape) is None:
            base = self.bases[part.rank[1]]
            if base.length is None:  # Most are, and asking pymunk takes longer than the sum.
                return _meeting_circle(base.at, base.width / 2 + radius, start, end)
            shape = self._stand_in(base, base.length)
        hit = shape.segment_query(start, end, radius)
        return hit.alpha if hit else None

    def _stand_in(self, base: Base, length: float) -> pymunk.Shape:
        """Few rectangles are ever run into, so all of one size take turns with one shape."""
        if (size := (length, base.width)) not in self._stand_ins:
            body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
            self._stand_ins[size] = body, pymunk.Poly.create_box(body, size)
        body, shape = self._stand_ins[size]
        body.position, body.angle = base.at, math.radians(base.facing)
        shape.cache_bb()
        return shape

    def _add_wall(self, wall: Wall, rank: int) -> None:
        shapes: list[pymunk.Shape]
        if wall is self.edge:
            shapes = [pymunk.Segment(self._fixed, *edge, 0) for edge in edges(self.table)]
        else:
            # A Poly is always convex, so any other outline goes in as triangles.
            whole = self.walls[wall]
            convex = whole.equals(whole.convex_hull)
            parts = whole if convex else shapely.constrained_delaunay_triangles(whole)
            shapes = [pymunk.Poly(self._fixed, ring[:-1]) for ring in rings(parts)]
        for shape in shapes:
            left, top, right, bottom = shape.cache_bb()
            middle = (left + right) / 2, (top + bottom) / 2
            halves = (right - left) / 2, (bottom - top) / 2
            part, place = _Part((0, rank), wall, *middle, *halves, shape=shape), len(self._parts)
            self._parts.append(part)
            self._bits_of[wall.kind] = self._bits_of.get(wall.kind, 0) | 1 << place


def _meeting_circle(centre: Point, radius: float, start: Point, end: Point) -> float | None:
    """The fraction of a line at which it is first within a circle."""
    x, y = start[0] - centre[0], start[1] - centre[1]
    to_x, to_y = end[0] - centre[0], end[1] - centre[1]
    first, both, last = x * x + y * y, x * to_x + y * to_y, to_x * to_x + to_y * to_y
    if (outside := first - radius * radius) <= 0:
        return 0.0
    square, closing = first - 2 * both + last, first - both
    if square <= 0 or (spare := closing * closing - square * outside) < 0:
        return None
    fraction = (closing - math.sqrt(spare)) / square
    return fraction if 0 <= fraction <= 1 else None
