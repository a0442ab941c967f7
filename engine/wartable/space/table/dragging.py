"""One drag moves a whole unit: where each figure would like to end, and by what way."""

import math
from collections.abc import Sequence

from msgspec import Struct

from wartable.space.table.bases import FigureId
from wartable.space.table.checking import Fault, Move, blocked
from wartable.space.table.crowd import NO_PASSAGE, Crowd, Passage
from wartable.space.table.going import Going
from wartable.space.table.measures import Point, rounded, step
from wartable.space.table.paths import find_path
from wartable.space.table.settling import Settling, Walk

NUDGE = 2.0
"""How far short of a blocked target a unit may stop, beyond a base's own size."""
_EFFORT = 150


class Plan(Struct, frozen=True):
    moves: tuple[Move, ...]
    cost: float
    """Of the dearest path."""
    limited: bool
    """The allowance stopped the unit short of the target."""


def centre(crowd: Crowd, unit: Sequence[FigureId]) -> Point:
    """The point of a unit that a drag brings to its target."""
    points = [crowd.bases[figure].at for figure in sorted(unit)]
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def plan_move(
    crowd: Crowd,
    unit: Sequence[FigureId],
    target: Point,
    going: Going,
    coherency: float,
    passage: Passage = NO_PASSAGE,
    *,
    turn: float = 0.0,
    waypoints: Sequence[Point] = (),
) -> Plan | Fault:
    """Moves that pass `check_moves` and end in coherency, or why none were found.

    The figure nearest the middle finds the way, and the others keep their places about it.
    """
    bases = {figure: crowd.bases[figure] for figure in sorted(unit)}
    if not bases:
        raise ValueError("a drag needs at least one figure")
    passage, middle = passage.lifting(unit), centre(crowd, unit)
    guide = min(bases, key=lambda figure: math.dist(bases[figure].at, middle))
    lead = bases[guide]

    def in_formation(point: Point, old: Point, new: Point, turned: float) -> Point:
        return rounded(step(new, turned, point[0] - old[0], point[1] - old[1]))

    goal = in_formation(lead.at, middle, target, turn)
    stops = [rounded(waypoint) for waypoint in waypoints]
    horizon = going.farthest + lead.inner_radius
    route = find_path(crowd, lead, [*stops, goal], passage, horizon=horizon, effort=_EFFORT)
    spine, cost = going.as_far_as_allowed(route.path)
    limited = spine != route.path
    if not limited and route.stopped_by is not None:
        missed = math.dist(spine[-1], goal)
        if missed > NUDGE + 2 * lead.outer_radius:
            return blocked(guide, route.stopped_by)
    # Something on the guide's own place is no reason for the others to miss theirs.
    anchor = goal if isinstance(route.stopped_by, int) and not limited else spine[-1]
    passed = [stop for stop in stops if stop in spine[:-1]]
    turned = {
        figure: base.moved(base.at, (base.facing + turn) % 360) for figure, base in bases.items()
    }
    settling = Settling(crowd, turned, going, coherency, passage, guide, spine, passed)
    places = {f: in_formation(base.at, lead.at, anchor, turn) for f, base in bases.items()}
    walks = settling.settle(places, Walk(spine, cost))
    if isinstance(walks, Fault):
        return walks
    moves = tuple(Move(figure, walks[figure].path, turned[figure].facing) for figure in bases)
    return Plan(moves, max(walk.cost for walk in walks.values()), limited or settling.held_back)
