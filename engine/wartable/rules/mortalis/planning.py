"""Finds the paths of a unit's move, for the window, the bots, and moves that the rules make."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from wartable.core.events import Track
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.tracks import middle, track_along
from wartable.rules.mortalis import courses, deployment, going, layout, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.courses import Course
from wartable.rules.mortalis.position import ABOARD, ARRIVING, Unit
from wartable.space.table.bases import Base, any_within, extent
from wartable.space.table.checking import Fault
from wartable.space.table.coherency import coherent
from wartable.space.table.dragging import plan_move
from wartable.space.table.gathering import gather
from wartable.space.table.measures import bearing, rounded, step

Tracks = tuple[Track, ...]

_EFFORT = 40
_SHORTER = 1.0, 0.6


def plan(
    battle: Battle,
    unit: Unit,
    target: Point,
    reach: float,
    facing: float | None = None,
    via: Sequence[Point] = (),
    turn: float = 0.0,
) -> Tracks | list[Bar]:
    """Legal paths that bring its middle towards a point, or the reason against the first try.

    A vehicle faces the way that it went, unless told otherwise, and then `turn`s.
    """
    if not layout.on_board(target):
        return [("That is off the board, and nothing crosses its edges or gaps.", "MO-19")]
    tries: Iterator[Tracks | Fault]
    if unit.where is ARRIVING:
        tries = _entries(battle, unit, target, reach)
    elif unit.where is ABOARD:
        tries = iter([spill(battle, unit, battle.whereabouts(unit.models[0]), target, reach)])
    else:
        tries = _marches(battle, unit, target, reach, via, turn)
    bars = []
    for tracks in tries:
        if isinstance(tracks, Fault):
            bars.append(going.fault_bar(battle, unit, tracks, "MO-26", None))
            continue
        if facing is not None or (turn and len(tracks) == 1):
            ends = ((t, t.facing if facing is None else facing) for t in tracks)
            tracks = tuple(Track(t.model, t.path, round(end + turn) % 360) for t, end in ends)
        if not tracks:
            continue
        if not (bar := courses.tracks_bar(battle, unit, tracks, reach)):
            return tracks
        bars.append(bar)
    return bars[:1] or [(f"{unit.name} has no room there.", "MO-26")]


def straight(starts: Mapping[int, Base], heading: float, far: float) -> Tracks:
    """Every model the same way, whatever is in it. Rounding makes no path longer than `far`."""
    (x, y), facing = step((0, 0), heading, far - 0.01), round(heading) % 360
    return tuple(
        [Track(m, (b.at, rounded((b.at[0] + x, b.at[1] + y))), facing) for m, b in starts.items()]
    )


def _marches(
    battle: Battle, unit: Unit, target: Point, reach: float, via: Sequence[Point], turn: float
) -> Iterator[Tracks | Fault]:
    starts, coherency = battle.standing(unit), battle.tables.moving.coherency
    centre = middle([base.at for base in starts.values()])
    heading = bearing(centre, target)
    if not via and (not turn or len(starts) == 1) and coherent(starts, coherency):
        yield straight(starts, heading, min(math.dist(centre, target), reach))
    course = courses.on_table(battle, unit, reach)
    if len(starts) > 1:
        found = plan_move(
            battle.crowd,
            list(starts),
            target,
            course.pace,
            coherency,
            course.passage,
            turn=turn,
            waypoints=via,
            effort=_EFFORT,
        )
        if isinstance(found, Fault):
            yield found
        else:
            moved = (move for move in found.moves if len(move.path) > 1)
            yield tuple(track_along(move.figure, move.path) for move in moved)
    for share in _SHORTER:
        aim = rounded(step(centre, heading, share * math.dist(centre, target)))
        if len(starts) == 1 and not via:
            # A hull must fit as it will face.
            course = course._replace(
                starts={m: b.moved(b.at, round(heading) % 360) for m, b in starts.items()}
            )
        ahead = sorted(starts, key=lambda model: math.dist(starts[model].at, aim))
        yield gathered(battle, course, dict.fromkeys(ahead, aim), via=via)


def gathered(
    battle: Battle,
    course: Course,
    aims: Mapping[int, Point],
    accept: Callable[[Base], bool] = lambda base: True,
    via: Sequence[Point] = (),
    taken: Mapping[int, Base] | None = None,
) -> Tracks:
    """Each model as near to its aim as it can get. Those that stay have no track."""
    starts, pace, passage = course
    walks = gather(
        battle.crowd, starts, aims, pace, passage, accept=accept, via=via, taken=taken or {}
    )
    return tuple(
        track_along(model, walk.path, starts[model].facing)
        if starts[model].length is None
        else Track(model, walk.path, starts[model].facing)
        for model, walk in walks.items()
        if len(walk.path) > 1 or model not in battle.bases
    )


def _entries(battle: Battle, unit: Unit, target: Point, reach: float) -> Iterator[Tracks]:
    edge = min(reserves.entry_edges(battle, unit), key=lambda each: each.distance(target))
    along, depth = edge.measure(target)
    shape = [edge.measure(at) for at in deployment.ranks(battle, unit, edge.middle, edge.inwards)]
    blank = battle.blank_base(unit.models[0])
    room = layout.NEAR / 2 - max(abs(aside) for aside, _ in shape) - blank.width / 2 - 0.1
    along = min(max(along, -room), room)
    starts = {
        model: courses.entry_base(battle, model, edge, along + aside)
        for model, (aside, _) in zip(unit.models, shape, strict=True)
    }
    course, front = courses.from_edge(battle, unit, starts, reach), max(deep for _, deep in shape)
    least = front + extent(blank, 0) + 0.1
    depth = max(least, min(depth, course.pace.allowance + blank.inner_radius - front - 0.02))
    aims = {
        model: edge.point(along + aside, depth + deep)
        for model, (aside, deep) in zip(unit.models, shape, strict=True)
    }
    yield tuple(Track(m, (starts[m].at, aims[m]), edge.inwards) for m in unit.models)
    yield gathered(battle, course, dict(reversed(aims.items())))


def spill(battle: Battle, unit: Unit, hull: Base, target: Point, reach: float) -> Tracks:
    """Out of a hull, as near to a point as is allowed."""
    heading = bearing(hull.at, target)
    far = max(
        min(math.dist(hull.at, target) - extent(hull, heading), reach - 2.5), min(1.5, reach / 2)
    )
    aim = rounded(step(hull.at, heading, extent(hull, heading) + far))
    course = courses.from_transport(battle, unit, hull, reach)
    aims = dict.fromkeys(unit.models, aim)
    return gathered(battle, course, aims, lambda base: courses.is_by_hull(base, hull, reach))


def beside(battle: Battle, unit: Unit, other: Unit, reach: float) -> Tracks:
    """Paths that end within coherency of another unit, to board it or to join it."""
    course, theirs = courses.on_table(battle, unit, reach), list(battle.standing(other).values())
    coherency = battle.tables.moving.coherency

    def is_beside(base: Base) -> bool:
        return any_within(base, theirs, coherency)

    aims = {}
    for model, base in course.starts.items():
        if not is_beside(base):
            mate = min(theirs, key=lambda each: math.dist(each.at, base.at))
            heading = bearing(mate.at, base.at)
            aims[model] = rounded(step(mate.at, heading, extent(mate, heading) + base.width))
    return gathered(battle, course, aims, is_beside) if aims else ()


def some_way(battle: Battle, unit: Unit, target: Point, reach: float) -> Tracks:
    """Towards a point; or failing that, no move."""
    found = plan(battle, unit, target, reach)
    return found if isinstance(found, tuple) else ()


def usual_entry(battle: Battle, unit: Unit, towards: Point = layout.MIDDLE) -> Tracks:
    """By the edge that is nearest to a point, as near to that as there is room."""
    reach = going.allowance(battle, unit)
    for edge in sorted(reserves.entry_edges(battle, unit), key=lambda each: each.distance(towards)):
        spots = [edge.point(along, min(reach, 11)) for along in (-9, -6, -3, 0, 3, 6, 9)]
        for at in sorted(spots, key=lambda spot: math.dist(spot, towards)):
            if tracks := some_way(battle, unit, at, reach):
                return tracks
    return ()
