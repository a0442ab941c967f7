"""Where the bases and walls are, kept in a pymunk Space so that queries look only nearby."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

import pymunk
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from wartable.space.table import bases
from wartable.space.table.bases import Base, FigureId
from wartable.space.table.measures import (
    SLACK,
    Outline,
    Point,
    between,
    edges,
    polygon,
    rectangle,
    rings,
    rounded,
)
from wartable.space.table.patchwork import Patchwork

EDGE = "edge"
"""The kind of the wall that is the table's edge."""

# Shape categories. Each kind of wall takes one of the remaining bits.
_SOLID, _PASSABLE, _LIFTED = 1, 2, 4
_FIRST_WALL_BIT, _BITS = 3, 32
_FILTERS = {bit: pymunk.ShapeFilter(categories=bit) for bit in (_SOLID, _PASSABLE, _LIFTED)}
_set_filter = vars(pymunk.Shape)["filter"].fset
"""The property's own setter, which spares a slow `__setattr__` on the hottest path."""
_FEW = 12
"""So many bases are quicker to measure to than to look for."""
_ANY_BASE = pymunk.ShapeFilter(mask=_SOLID | _PASSABLE | _LIFTED)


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
        self._is_rectangular = self.table.equals(self.table.envelope)
        surround = shapely.Polygon(rectangle(left - 1, top - 1, right + 1, bottom + 1))
        self.walls[self.edge] = surround - self.table
        kinds = sorted({wall.kind for wall in self.walls})
        if len(kinds) > _BITS - _FIRST_WALL_BIT:
            raise ValueError(f"a table has at most {_BITS - _FIRST_WALL_BIT} kinds of wall")
        self._bits = {kind: 1 << bit for bit, kind in enumerate(kinds, _FIRST_WALL_BIT)}
        self._space = pymunk.Space()
        self._shapes: dict[FigureId, pymunk.Shape] = {}
        self._owners: dict[pymunk.Shape | None, tuple[tuple[int, FigureId], Obstacle]] = {}
        """Each shape's place in the order of answers, and what it stands for."""
        self._wall_ranks = {wall: rank for rank, wall in enumerate(self.walls)}
        for wall in self.walls:
            self._add_wall(wall)
        self._last_in_way: FigureId = -1
        self._passage = NO_PASSAGE
        self._filter_for(NO_PASSAGE)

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
        old = self.bases.get(figure)
        if old and (old.width, old.length) != (base.width, base.length):
            self.remove(figure)
        shape = self._shapes.get(figure) or self._add_base(figure, base)
        assert shape.body
        shape.body.position = base.at
        if base.length is not None:
            shape.body.angle = math.radians(base.facing)
        self._space.reindex_shape(shape)
        self.bases[figure] = base

    def remove(self, figure: FigureId) -> None:
        shape = self._shapes.pop(figure)
        assert shape.body
        self._space.remove(shape, shape.body)
        del self.bases[figure], self._owners[shape]

    def overlaps(self, base: Base, passage: Passage = NO_PASSAGE) -> list[Obstacle]:
        """What the base would overlap: walls in the order given, then bases by id."""
        self._allow(passage)
        (x, y), radius = base.at, base.outer_radius
        if base.length is None:
            under = self._space.point_query(base.at, radius - SLACK, self._stops_ending)
            found = [self._owners[info.shape] for info in under]
        else:
            box = pymunk.BB(x - radius, y - radius, x + radius, y + radius)
            found = []
            if shapes := self._space.bb_query(box, self._stops_ending):
                near = dict(map(self._owners.__getitem__, shapes))
                found = [owner for owner in near.items() if self._under_rectangle(base, owner[1])]
        if passage.shunned:
            found += [((1, figure), figure) for figure in self._too_near(base, passage)]
        if EDGE not in passage.into and not self.on_table(base.at):
            found.append(((0, self._wall_ranks[self.edge]), self.edge))
        return [obstacle for _, obstacle in sorted(dict(found).items())] if found else []

    def fits(self, base: Base, passage: Passage = NO_PASSAGE) -> bool:
        """Whether `overlaps` would find nothing. Quicker in a throng, as it stops at the first."""
        if base.length is None:
            return not self.overlaps(base, passage)
        if EDGE not in passage.into and not self.on_table(base.at):
            return False
        # Spots are tried side by side, so the base that was last in the way often is again.
        last = self.bases.get(self._last_in_way)
        if last and self._last_in_way not in passage.lifted and bases.overlap(base, last):
            return False
        self._allow(passage)
        (x, y), radius = base.at, base.outer_radius
        box = pymunk.BB(x - radius, y - radius, x + radius, y + radius)
        near = dict(map(self._owners.__getitem__, self._space.bb_query(box, self._stops_ending)))
        for obstacle in near.values():
            if self._under_rectangle(base, obstacle):
                if not isinstance(obstacle, Wall):
                    self._last_in_way = obstacle
                return False
        return not passage.shunned or next(self._too_near(base, passage), None) is None

    def _too_near(self, base: Base, passage: Passage) -> Iterator[FigureId]:
        shunned = passage.shunned
        if len(shunned) > _FEW:
            shunned = shunned.intersection(self._near(base.at, base.outer_radius + passage.berth))
        return (f for f in shunned if bases.within(base, self.bases[f], passage.berth))

    def on_table(self, point: Point) -> bool:
        if self._is_rectangular:
            left, top, right, bottom = self._bounds
            return left <= point[0] <= right and top <= point[1] <= bottom
        return self._on_table.at(point)

    def first_hit(
        self, base: Base, path: Sequence[Point], passage: Passage = NO_PASSAGE
    ) -> Hit | None:
        """What first stops the base on the path. A rectangle goes narrow side first."""
        for leg, (start, end) in enumerate(pairwise(path)):
            if hit := self.sweep(start, end, base.inner_radius, passage):
                return Hit(hit.obstacle, hit.at, hit.fraction, leg)
        return None

    def sweep(
        self, start: Point, end: Point, radius: float, passage: Passage, *, walls_only: bool = False
    ) -> Hit | None:
        """The first thing that a moving circle overlaps."""
        self._allow(passage)
        if start == end:
            return None
        stops = self._walls_crossing if walls_only else self._stops_crossing
        hits = self._space.segment_query(start, end, radius - SLACK, stops)
        if not hits:
            return None
        fraction, (_, obstacle) = min((hit.alpha, self._owners[hit.shape]) for hit in hits)
        return Hit(obstacle, between(start, end, fraction), fraction)

    def clear(
        self, start: Point, end: Point, radius: float, passage: Passage, *, walls_only: bool = False
    ) -> bool:
        """Whether `sweep` would find nothing. Quicker, as it need not choose between equal hits."""
        self._allow(passage)
        stops = self._walls_crossing if walls_only else self._stops_crossing
        return start == end or not self._space.segment_query_first(
            start, end, radius - SLACK, stops
        )

    def within(self, base: Base, limit: float) -> list[FigureId]:
        """The figures within an edge-to-edge distance, nearest first, with the base's own."""
        near = self._near(base.at, base.outer_radius + limit)
        gaps = sorted((bases.distance(base, self.bases[figure]), figure) for figure in near)
        return [figure for gap, figure in gaps if gap <= limit + SLACK]

    def around(self, point: Point, limit: float) -> list[FigureId]:
        """The figures whose edge is within a distance of a point, nearest first."""
        near = self._near(point, limit)
        gaps = sorted((bases.gap_to_point(self.bases[figure], point), figure) for figure in near)
        return [figure for gap, figure in gaps if gap <= limit + SLACK]

    def _near(self, point: Point, reach: float) -> list[FigureId]:
        (x, y), reach = point, reach + 2 * SLACK
        box = pymunk.BB(x - reach, y - reach, x + reach, y + reach)
        return [self._owners[shape][0][1] for shape in self._space.bb_query(box, _ANY_BASE)]

    def _under_rectangle(self, base: Base, obstacle: Obstacle) -> bool:
        if isinstance(obstacle, Wall):
            if obstacle is self.edge and self._is_rectangular:
                left, top, right, bottom = self._bounds
                corners = bases.corners(base, -SLACK)
                return not all(left < x < right and top < y < bottom for x, y in corners)
            return self.walls[obstacle].intersects(bases.footprint(base, -SLACK))
        return bases.overlap(base, self.bases[obstacle])

    def _allow(self, passage: Passage) -> None:
        """Mark the shapes, so that pymunk skips them without calling back into Python."""
        if passage is self._passage:
            return
        old, self._passage = self._passage, passage
        changed = (old.lifted ^ passage.lifted) | ((old.through ^ passage.through) - passage.lifted)
        for figure in changed:
            if shape := self._shapes.get(figure):
                _set_filter(shape, self._marking(figure))
        if (old.over, old.into) != (passage.over, passage.into):
            self._filter_for(passage)

    def _filter_for(self, passage: Passage) -> None:
        ending = sum(bit for kind, bit in self._bits.items() if kind not in passage.into)
        crossing = ending & sum(bit for kind, bit in self._bits.items() if kind not in passage.over)
        self._stops_ending = pymunk.ShapeFilter(mask=ending | _SOLID | _PASSABLE)
        self._stops_crossing = pymunk.ShapeFilter(mask=crossing | _SOLID)
        self._walls_crossing = pymunk.ShapeFilter(mask=crossing)

    def _marking(self, figure: FigureId) -> pymunk.ShapeFilter:
        if figure in self._passage.lifted:
            return _FILTERS[_LIFTED]
        return _FILTERS[_PASSABLE if figure in self._passage.through else _SOLID]

    def _add_base(self, figure: FigureId, base: Base) -> pymunk.Shape:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.position = base.at
        shape = (
            pymunk.Circle(body, base.width / 2)
            if base.length is None
            else pymunk.Poly.create_box(body, (base.length, base.width))
        )
        shape.filter = self._marking(figure)
        self._space.add(body, shape)
        self._shapes[figure], self._owners[shape] = shape, ((1, figure), figure)
        return shape

    def _add_wall(self, wall: Wall) -> None:
        body = self._space.static_body
        shapes: list[pymunk.Shape]
        if wall is self.edge:
            shapes = [pymunk.Segment(body, start, end, 0) for start, end in edges(self.table)]
        else:
            # A Poly is always convex, so any other outline goes in as triangles.
            whole = self.walls[wall]
            convex = whole.equals(whole.convex_hull)
            parts = whole if convex else shapely.constrained_delaunay_triangles(whole)
            shapes = [
                pymunk.Poly(body, ring[:-1])
                for part in shapely.get_parts(parts)
                for ring in rings(part)
            ]
        for shape in shapes:
            shape.filter = pymunk.ShapeFilter(categories=self._bits[wall.kind])
            self._owners[shape] = (0, self._wall_ranks[wall]), wall
        self._space.add(*shapes)
