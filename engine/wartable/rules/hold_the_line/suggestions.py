"""Sensible answers to the set-up's questions: Quick start's, and the bot's."""

import math
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, repeat

from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import deployment, forces, layout, preparation, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import GUN, INFANTRY
from wartable.rules.hold_the_line.orders import (
    ChooseDisposition,
    ChooseEdge,
    ChooseForce,
    ChooseObjective,
    ChooseRole,
    Deploy,
    Dispose,
    Done,
    Place,
    PlaceObjective,
    PlaceRest,
    TakeEdge,
    TakeRole,
)
from wartable.rules.hold_the_line.position import COMMAND, OBSERVER, PLATOON, Platoon, Where
from wartable.rules.minis.tracks import middle
from wartable.space.table.measures import step

_COVER = 4
"""The inches of depth that the defender would give up to have his objective in cover."""
_DETOUR = 2
"""The inches that a platoon would go out of its way to stand in cover."""
_APART = 22
_ELBOW_ROOM = {PLATOON: 11, OBSERVER: 5, COMMAND: 0}
"""From a platoon's middle to the teams of others, so that one template does not catch both."""
_FLANK = 13
_FORWARD, _REAR = 15, 4
"""From the defenders' edge."""


def answer(battle: Battle, prompt: Prompt) -> Order | None:
    """None for a prompt that is no part of the set-up."""
    match prompt:
        case ChooseForce():
            return forces.usual_force(battle, prompt.seat)
        case ChooseRole():
            return role(battle)
        case ChooseEdge():
            return TakeEdge(top=battle.position.attackers == 1)
        case ChooseObjective():
            return objective(battle, prompt.seat)
        case ChooseDisposition():
            return disposition(battle, prompt.seat)
        case Deploy():
            return PlaceRest() if next_to_place(battle, prompt.seat) else Done()
    return None


def role(battle: Battle) -> TakeRole:
    """The side with more infantry would rather dig in."""
    own, other = (
        preparation.infantry_bonus(battle, s)
        for s in (battle.position.chooser, 1 - battle.position.chooser)
    )
    return TakeRole(attack=own <= other)


def objective(battle: Battle, seat: int) -> PlaceObjective:
    """The defender's far back and in cover; the attacker's forward, and well away from it."""
    number = battle.position.companies[seat].sector
    placed = battle.position.sectors[number].objectives
    left, top, right, bottom = layout.objective_band(battle, number)
    front = layout.inwards(battle, battle.position.attackers, 0)

    def merit(point: Point) -> float:
        depth, off_centre = abs(point[1] - front), abs(point[0] - (left + right) / 2)
        if placed:
            return min(math.dist(point, placed[0]), _APART) - depth - off_centre / 10
        return depth + _COVER * battle.country.kind_at(point).conceals - abs(off_centre - 12) / 3

    spots = sorted(layout.grid((left, top, right, bottom)), key=merit, reverse=True)
    return PlaceObjective(
        next(s for s in spots if not preparation.objective_bar(battle, number, s))
    )


def disposition(battle: Battle, seat: int) -> Dispose:
    """Infantry holds the objectives, the best tank killer lies in ambush, the fast come later."""

    def holding(platoon: Platoon) -> tuple[bool, bool, int]:
        leader = battle.profile(platoon.teams[0])
        cost = forces.platoon_cost(battle.kit, battle.roster(seat), platoon.type)
        return leader.kind is INFANTRY, leader.kind is GUN and not leader.bombardment, cost

    def anti_tank(platoon: Platoon) -> int:
        weapon = battle.profile(platoon.teams[0]).weapon
        return weapon.anti_tank if weapon else 0

    platoons = sorted(preparation.held_back(battle, seat), key=holding, reverse=True)
    forward = len(platoons) - preparation.least_reserves(battle, seat)
    ambush = max(platoons[1:], key=anti_tank) if forward > 1 else None
    others = [platoon.id for platoon in platoons if platoon is not ambush]
    return Dispose(tuple(sorted(others[forward - bool(ambush) :])), ambush.id if ambush else None)


def placement(battle: Battle, platoon: Platoon, wish: Point | None = None) -> Place | None:
    """Near to where it is wanted, clear of friends, and in cover if that is close."""
    company, facing = battle.company(platoon), layout.forwards(battle, battle.side(platoon))
    post = wish or _post(battle, platoon, facing)
    on_foot = battle.profile(platoon.teams[0]).kind in (INFANTRY, GUN)
    friends, room = _neighbours(battle, platoon, post), _ELBOW_ROOM[platoon.role]

    def badness(point: Point) -> float:
        if (far := math.dist(point, post)) > _APART:
            return far
        crowding = max(0, room - min(map(math.dist, friends, repeat(point)), default=room))
        kind = battle.country.kind_at(point)
        covered = kind.conceals and (on_foot or not kind.bulletproof)
        return far + 3 * crowding - _DETOUR * covered

    spots = layout.grid(layout.defenders_half(battle, company.sector))
    for at in _best_first(spots, post, badness):
        if isinstance(order := deployment.set_down(battle, platoon, at, facing, False), Place):
            return order
    return None


def _best_first(
    spots: Sequence[Point], post: Point, badness: Callable[[Point], float]
) -> Iterator[Point]:
    """As if sorted. The best spot mostly serves, so those too far off to beat it are not judged."""
    judged: list[tuple[float, int]] = []
    for far, index in sorted(zip(map(math.dist, spots, repeat(post)), count())):
        while judged and judged[0][0] < far - _DETOUR:
            yield spots[heappop(judged)[1]]
        heappush(judged, (badness(spots[index]), index))
    yield from (spots[index] for _, index in sorted(judged))


def _neighbours(battle: Battle, platoon: Platoon, post: Point) -> list[Point]:
    """The teams to keep clear of: none, for the first platoon at an objective."""
    side, reach = battle.side(platoon), battle.tables.mission.holding
    for objective in battle.position.sectors[battle.company(platoon).sector].objectives:
        if math.dist(objective, post) < reach and side not in victory.sides_at(battle, objective):
            return []
    return [
        base.at
        for other in battle.around(post, _APART)
        if battle.side(other) == side
        for base in battle.standing(other).values()
    ]


def _post(battle: Battle, platoon: Platoon, facing: float) -> Point:
    """A platoon on each objective, the others between them and on the flanks, and guns behind."""
    # The attacker's objective is the more exposed, so it is manned first.
    objectives = battle.position.sectors[battle.company(platoon).sector].objectives[::-1]
    between = middle(objectives)
    if platoon.role is COMMAND:
        return step(objectives[0], facing, -6)
    if platoon.role is OBSERVER:
        return between[0], layout.inwards(battle, battle.defenders, _FORWARD)
    if battle.profile(platoon.teams[0]).bombardment:
        return between[0], layout.inwards(battle, battle.defenders, _REAR)
    holders = sum(
        p.role is PLATOON and not battle.profile(p.teams[0]).bombardment
        for p in battle.platoons_of(platoon.seat, Where.TABLE)
    )
    if holders < len(objectives):
        return step(objectives[holders], facing, 1.5)
    x, y = objectives[holders % len(objectives)]
    return x + math.copysign(_FLANK, x - between[0]) * (1 if holders % 2 else -1), y


def next_to_place(battle: Battle, seat: int) -> Platoon | None:
    waiting = battle.platoons_of(seat, Where.DEPLOYING)
    return min(
        waiting,
        key=lambda p: (p.role is not PLATOON, battle.profile(p.teams[0]).kind is not INFANTRY),
        default=None,
    )


def place_rest(battle: Battle, prompt: Deploy, order: PlaceRest) -> Steps[None]:
    placed = []
    while platoon := next_to_place(battle, prompt.seat):
        if placing := placement(battle, platoon):
            deployment.set_out(battle, placing)
            placed.append(platoon)
        else:
            platoon.where = Where.ENTERING
    tracks = battle.stands(team for platoon in placed for team in battle.standing(platoon))
    yield battle.event(Kind.ARRIVED, "deployed", "HL-07", *placed, tracks=tracks, seat=prompt.seat)
