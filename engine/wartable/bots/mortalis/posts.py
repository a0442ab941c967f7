"""The places where a unit counts in the countdown: the five squares, and the objective."""

import math
from collections.abc import Iterable

from wartable.bots.mortalis import manoeuvre
from wartable.core.tabletop import Point
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.battle import Battle
from wartable.space.table.bases import Base, gap_to_point
from wartable.space.table.measures import between, rounded

OBJECTIVE = layout.CENTRE + 1
POSTS = range(OBJECTIVE + 1)
Gaps = tuple[float, ...]
"""The inches to each post, and 0 to those at which it stands."""

_MOUTH = 7
"""Half of the way into a square that the rocks on its corners leave open."""
_INSIDE = 3
_LAIRS = 4, 13
"""From the outer edge."""
_OUT_OF_REACH = 20
_WATCHED_WITHIN = 44
_SEEN = 2
"""The inches from the nearest enemy that it is worth to be out of one unit's sight."""
_BEFORE_THE_DOOR = 5


def _door(arm: int, here: Point, inside: float = 0) -> Point:
    edge = layout.OUTER_EDGES[arm]
    return edge.point(max(-_MOUTH, min(_MOUTH, edge.measure(here)[0])), layout.NEAR - inside)


def _walk_to_square(base: Base, square: int) -> float:
    here, arm = base.at, layout.square_at(base.at)
    out = here if arm is None or arm == layout.CENTRE else _door(arm, here)
    far = math.dist(here, out)
    if square != layout.CENTRE:
        far += math.dist(out, _door(square, out))
    return max(0.1, far - base.inner_radius)


def gaps(battle: Battle, standing: Iterable[Base]) -> Gaps:
    bases, found = list(standing), []
    for square, box in enumerate(layout.SQUARES):
        middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        nearest = min(bases, key=lambda base: math.dist(base.at, middle))
        found.append(0 if layout.meets(box, nearest) else _walk_to_square(nearest, square))
    reach = battle.tables.mission.holding + battle.field.plinth
    return (*found, max(0, min(gap_to_point(base, layout.MIDDLE) for base in bases) - reach))


def lair(battle: Battle, seat: int, arm: int, here: Point) -> Point:
    """A side of a rival's square, away from enemies and out of their sight."""
    edge = layout.OUTER_EDGES[arm]
    watchers = [
        battle.centre(u) for u in battle.around(edge.middle, _WATCHED_WITHIN) if u.seat != seat
    ]

    def merit(spot: Point) -> float:
        near = (battle.centre(u) for u in battle.around(spot, _OUT_OF_REACH) if u.seat != seat)
        gap = min((math.dist(spot, at) for at in near), default=_OUT_OF_REACH)
        seen = sum(layout.joined(spot, at) and battle.field.sight.sees(at, spot) for at in watchers)
        return min(gap, _OUT_OF_REACH) - math.dist(here, spot) / 3 - _SEEN * seen

    return max((edge.point(along, depth) for along in (-9, 9) for depth in _LAIRS), key=merit)


def ways_to(battle: Battle, here: Point, post: int) -> list[Point]:
    """Points to make for, the most direct first."""
    if post >= layout.CENTRE:
        return [manoeuvre.spot_at_objective(battle, here, turn) for turn in (0, 70, -70)]
    door = _door(post, here, _INSIDE)
    if not layout.joined(here, door):
        door = rounded(between(_door(post, here), layout.MIDDLE, 0.3))
    edge = layout.OUTER_EDGES[post]
    detours = edge.point(0, layout.NEAR + _BEFORE_THE_DOOR), layout.MIDDLE
    return [door, edge.point(0, layout.NEAR - _INSIDE), *detours]
