"""The referee's check of finished paths. It searches for nothing."""

import math
from collections.abc import Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from wartable.space.table.bases import Base, FigureId, first_overlapped
from wartable.space.table.crowd import EDGE, NO_PASSAGE, Crowd, Obstacle, Passage, Wall
from wartable.space.table.going import Going
from wartable.space.table.measures import SLACK, Path, Point, length, rounded

_FARTHEST_COORDINATE = 1e6
NO_BASES: Mapping[FigureId, Base] = {}


class Move(Struct, frozen=True):
    figure: FigureId
    path: Path
    """From where the figure stands. One point alone leaves it there."""
    facing: float


class Why(StrEnum):
    MALFORMED = "malformed"
    """An unknown or repeated figure, or a path that is not rounded or starts elsewhere."""
    TOO_FAR = "too far"
    BARRED_GROUND = "barred ground"
    CLIMBS = "climbs"
    OFF_TABLE = "off table"
    WALL = "wall"
    CROSSES_BASE = "crosses base"
    OVERLAPS_BASE = "overlaps base"
    OUTSIDE_ZONE = "outside zone"
    INCOHERENT = "incoherent"


class Fault(Struct, frozen=True):
    figure: FigureId
    why: Why
    obstacle: Obstacle | None = None


def blocked(figure: FigureId, obstacle: Obstacle, if_base: Why = Why.OVERLAPS_BASE) -> Fault:
    if isinstance(obstacle, Wall):
        return Fault(figure, Why.OFF_TABLE if obstacle.kind == EDGE else Why.WALL, obstacle)
    return Fault(figure, if_base, obstacle)


def check_moves(
    crowd: Crowd,
    moves: Sequence[Move],
    going: Going,
    passage: Passage = NO_PASSAGE,
    *,
    entering: Mapping[FigureId, Base] = NO_BASES,
    taken: Mapping[FigureId, Base] = NO_BASES,
) -> Fault | None:
    """The first fault, if any. Figures that move together may cross each other.

    `entering` has the starts of figures that are not in the crowd, such as passengers.
    `taken` has the ends of others that move at the same time.
    """
    passage = passage.lifting([move.figure for move in moves])
    ended = dict(taken)
    for move in moves:
        figure, path = move.figure, move.path
        base = crowd.bases.get(figure) or entering.get(figure)
        if base is None or figure in ended or not _well_formed(move, base):
            return Fault(figure, Why.MALFORMED)
        if why := _overspent(path, going):
            return Fault(figure, why)
        if hit := crowd.first_hit(base, path, passage):
            return blocked(figure, hit.obstacle, Why.CROSSES_BASE)
        end = Base(path[-1], base.width, base.length, move.facing)
        if not crowd.fits(end, passage):
            return blocked(figure, crowd.overlaps(end, passage)[0])
        if ended and (other := first_overlapped(end, ended)) is not None:
            return blocked(figure, other)
        ended[figure] = end
    return None


def _well_formed(move: Move, base: Base) -> bool:
    path = move.path
    if not path or path[0] != base.at or not math.isfinite(move.facing):
        return False
    return is_coordinate(path[1]) if len(path) == 2 else all(map(is_coordinate, path[1:]))


def is_coordinate(point: Point) -> bool:
    """Whether a point from outside is finite and rounded."""
    return abs(point[0]) + abs(point[1]) < _FARTHEST_COORDINATE and rounded(point) == point


def _overspent(path: Path, going: Going) -> Why | None:
    if not going.rates:
        cost = length(path)
    elif going.surely_too_far(path):
        return Why.TOO_FAR
    else:
        cost = going.cost(path)
    if cost > going.allowance + SLACK:
        return Why.BARRED_GROUND if cost == math.inf else Why.TOO_FAR
    return Why.CLIMBS if not going.may_climb and going.terrain.climbs(path) else None
