"""One drag moves a whole unit: where each figure would like to end, and by what way."""

import math
from collections.abc import Sequence

from msgspec import Struct

from wartable.space.table.bases import Base, FigureId
from wartable.space.table.checking import Fault, Move, blocked
from wartable.space.table.crowd import NO_PASSAGE, Crowd, Passage, Wall
from wartable.space.table.following import Following
from wartable.space.table.going import Going
from wartable.space.table.measures import TOLERANCE, Path, Point, first_part, length, rounded, step
from wartable.space.table.paths import Route, find_path
from wartable.space.table.settling import Settling, Walk
from wartable.space.table.spots import ELBOW_ROOM

NUDGE = 2.0
"""How far short of a blocked target a unit may stop, beyond a base's own size."""
_PACES = (0.8, 0.25)
"""Shares of its slowest figure's move to try, when a unit cannot settle at its limit."""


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
    effort: int = 150,
) -> Plan | Fault:
    """Moves that pass `check_moves` and end in coherency, or why none were found.

    The figure nearest the middle finds the way, and the others keep their places about it.
    `effort` is how many lines it may try: raise it for a maze.
    """
    if not unit:
        raise ValueError("a drag needs at least one figure")
    starts = {figure: crowd.bases[figure] for figure in sorted(unit)}
    turned = {f: Base(b.at, b.width, b.length, (b.facing + turn) % 360) for f, b in starts.items()}
    passage, middle = passage.lifting(unit), centre(crowd, unit)
    guide = min(turned, key=lambda figure: math.dist(turned[figure].at, middle))
    lead = turned[guide]

    goal = _in_formation(lead.at, middle, target, turn)
    stops = [rounded(waypoint) for waypoint in waypoints]
    horizon = going.farthest + lead.outer_radius + 1
    route = find_path(crowd, lead, [*stops, goal], passage, horizon=horizon, effort=effort)
    spine = walk_along(crowd, lead, route, going, passage)
    anchor = spine.path[-1]
    if route.stopped_by is not None and not spine.short:
        if math.dist(anchor, goal) > NUDGE + 2 * lead.outer_radius:
            return blocked(guide, route.stopped_by)
        if not isinstance(route.stopped_by, Wall):
            anchor = goal  # A base on the guide's place does not keep the others from theirs.

    following = Following(crowd, passage, spine.path, [s for s in stops if s in spine.path[:-1]])
    wishes = {guide: spine}
    shortfalls = {guide: 0.0}
    for figure, base in turned.items():
        if figure != guide:
            place = _in_formation(base.at, lead.at, anchor, turn)
            wish = wishes[figure] = walk_along(
                crowd, base, following.route(base, place), going, passage
            )
            stuck = spine.short and wish.stopped_by is not None
            shortfalls[figure] = math.dist(wish.path[-1], place) if stuck else wish.short

    # The slowest settles first: the others can hang back for it, but it cannot catch them up.
    slowest = max(shortfalls, key=shortfalls.__getitem__)
    settling = Settling(crowd, turned, going, coherency, passage, following)
    walks = settling.settle(wishes, slowest)
    limited = bool(spine.short or shortfalls[slowest])
    # A strung-out unit may be unable to gather. If all keep one slow pace, it need not.
    pace = math.dist(starts[slowest].at, wishes[slowest].path[-1])
    for share in _PACES if limited else ():
        if not isinstance(walks, Fault):
            break
        for figure, wish in wishes.items():
            slowed = Route(_cut(wish.path, share * pace), wish.stopped_by)
            wishes[figure] = walk_along(crowd, turned[figure], slowed, going, passage, cut=True)
        walks = settling.settle(wishes, slowest)
    if isinstance(walks, Fault):
        return walks
    moves = tuple(Move(figure, walks[figure].path, base.facing) for figure, base in turned.items())
    dearest = max(walk.cost for walk in walks.values())
    return Plan(moves, dearest, limited)


def _in_formation(point: Point, old_centre: Point, new_centre: Point, turn: float) -> Point:
    return rounded(step(new_centre, turn, point[0] - old_centre[0], point[1] - old_centre[1]))


def walk_along(
    crowd: Crowd, base: Base, route: Route, going: Going, passage: Passage, *, cut: bool = False
) -> Walk:
    """As much of the route as the allowance pays for."""
    path, cost = going.as_far_as_allowed(route.path)
    if path == route.path and not cut:
        return Walk(path, cost, route.stopped_by)
    # Rounding a cut can swing the last leg into something that it only grazed.
    while crowd.first_hit(base, path[-2:], passage):
        path, cost = going.as_far_as_allowed(_cut(route.path, length(path) - ELBOW_ROOM))
    return Walk(path, cost, route.stopped_by, max(TOLERANCE, length(route.path) - length(path)))


def _cut(path: Path, inches: float) -> Path:
    *kept, end = first_part(path, max(0.0, inches))
    return tuple(kept) if kept and rounded(end) == kept[-1] else (*kept, rounded(end))
