"""The cross: its squares, edges and gaps. Hill squares are numbered clockwise from the north."""

import math
from typing import NamedTuple

from wartable.core.tabletop import Point
from wartable.rules.mortalis.squares import SIDE
from wartable.space.table.bases import Base, corners, gap_to_point
from wartable.space.table.boxes import Box
from wartable.space.table.measures import SLACK, TOLERANCE, rounded, step

ARMS = range(4)
CENTRE = 4
"""The Killing Ground's number among the squares."""
ARM_NAMES = "north", "east", "south", "west"
NEAR, FAR, WHOLE = SIDE, 2 * SIDE, 3 * SIDE
MIDDLE: Point = WHOLE / 2, WHOLE / 2
KILLING_GROUND: Box = NEAR, NEAR, FAR, FAR
INNER_CORNERS: tuple[Point, ...] = (NEAR, NEAR), (FAR, NEAR), (FAR, FAR), (NEAR, FAR)


class Edge(NamedTuple):
    """One side of a hill square."""

    middle: Point
    inwards: float

    def point(self, along: float, depth: float) -> Point:
        return rounded(step(self.middle, self.inwards, depth, along))

    def measure(self, point: Point) -> tuple[float, float]:
        """How far a point is along from the middle, and in from the edge."""
        depth, along = step(
            (0, 0), -self.inwards, point[0] - self.middle[0], point[1] - self.middle[1]
        )
        return along, depth

    def distance(self, point: Point) -> float:
        along, depth = self.measure(point)
        return math.hypot(max(0.0, abs(along) - SIDE / 2), depth)

    def strip(self, depth: float) -> Box:
        (x, y), (to_x, to_y) = self.point(-SIDE / 2, 0), self.point(SIDE / 2, depth)
        return min(x, to_x), min(y, to_y), max(x, to_x), max(y, to_y)


def outwards(arm: int) -> float:
    return (270 + 90 * arm) % 360


OUTER_EDGES = tuple(
    Edge(rounded(step(MIDDLE, outwards(arm), WHOLE / 2)), (outwards(arm) + 180) % 360)
    for arm in ARMS
)
SQUARES: tuple[Box, ...] = (*(edge.strip(SIDE) for edge in OUTER_EDGES), KILLING_GROUND)
OUTLINE: tuple[Point, ...] = tuple(
    point
    for arm, edge in enumerate(OUTER_EDGES)
    for point in (INNER_CORNERS[arm], edge.point(SIDE / 2, 0), edge.point(-SIDE / 2, 0))
)


def side_edge(arm: int, facing_arm: int) -> Edge:
    """The side of a hill square that looks across a gap at a neighbouring one."""
    towards = outwards(facing_arm)
    middle = step(step(MIDDLE, outwards(arm), SIDE), towards, SIDE / 2)
    return Edge(rounded(middle), (towards + 180) % 360)


def neighbours(arm: int) -> tuple[int, int]:
    """To the left, which is clockwise, and to the right."""
    return (arm + 1) % 4, (arm - 1) % 4


def square_name(square: int) -> str:
    return "the Killing Ground" if square == CENTRE else f"the {ARM_NAMES[square]} square"


def holds(box: Box, point: Point, margin: float = -SLACK) -> bool:
    left, top, right, bottom = box
    x, y = point
    return left + margin <= x <= right - margin and top + margin <= y <= bottom - margin


def holds_base(box: Box, base: Base) -> bool:
    if base.length is None:
        return holds(box, base.at, base.width / 2 - SLACK)
    return all(holds(box, corner) for corner in corners(base))


def meets(box: Box, base: Base) -> bool:
    """Whether any part of a base is in a square; touching its border is not enough."""
    (left, top, right, bottom), (x, y) = box, base.at
    reach = base.width + (base.length or 0)
    if not (left - reach < x < right + reach and top - reach < y < bottom + reach):
        return False
    nearest = min(max(x, left), right), min(max(y, top), bottom)
    if gap_to_point(base, nearest) < -2 * SLACK:
        return True
    return base.length is not None and any(holds(box, at, 2 * SLACK) for at in corners(base))


def square_at(point: Point) -> int | None:
    return next((n for n in (CENTRE, *ARMS) if holds(SQUARES[n], point)), None)


def on_board(point: Point) -> bool:
    x, y = point
    return (NEAR <= x <= FAR and 0 <= y <= WHOLE) or (NEAR <= y <= FAR and 0 <= x <= WHOLE)


def joined(one: Point, other: Point) -> bool:
    """Whether the line between two points stays on the board."""
    (x, y), (to_x, to_y) = one, other
    if NEAR <= x <= FAR and NEAR <= to_x <= FAR:
        return 0 <= y <= WHOLE and 0 <= to_y <= WHOLE
    if NEAR <= y <= FAR and NEAR <= to_y <= FAR:
        return 0 <= x <= WHOLE and 0 <= to_x <= WHOLE
    # One end must now be in the north or south square, and the other in the east or west.
    upright, level = (one, other) if NEAR <= x <= FAR else (other, one)
    if not (NEAR <= upright[0] <= FAR and NEAR <= level[1] <= FAR):
        return False
    if not (0 <= upright[1] <= WHOLE and 0 <= level[0] <= WHOLE):
        return False
    border = NEAR if upright[1] < NEAR else FAR
    share = (border - upright[1]) / (level[1] - upright[1])
    crossing = upright[0] + (level[0] - upright[0]) * share
    return NEAR - TOLERANCE / 2 <= crossing <= FAR + TOLERANCE / 2


def last_on_board(start: Point, end: Point) -> Point:
    """Where a line from the board first leaves it."""
    for _ in range(16):
        half = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        start, end = (half, end) if joined(start, half) else (start, half)
    return start
