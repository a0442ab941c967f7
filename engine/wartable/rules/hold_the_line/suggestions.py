"""Sensible answers to the set-up's questions: Quick start's, and the bot's."""

import math

from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import deployment, forces, layout, preparation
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
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.space.table.measures import step

_COVER = 4
"""The inches that a platoon would go out of its way to stand in cover."""
_APART = 22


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

    spots = (
        s
        for s in layout.grid((left, top, right, bottom))
        if not preparation.objective_bar(battle, number, s)
    )
    return PlaceObjective(max(spots, key=merit))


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
    """As near to where it is wanted as is allowed, in cover if that is close."""
    company, facing = battle.company(platoon), layout.forwards(battle, battle.side(platoon))
    wish = wish or _post(battle, platoon, facing)
    on_foot = battle.profile(platoon.teams[0]).kind in (INFANTRY, GUN)

    def badness(point: Point) -> float:
        assert wish is not None
        far = math.dist(point, wish)
        kind = battle.country.kind_at(point) if far < 2 * _COVER else None
        return far - _COVER * bool(kind and kind.conceals and (on_foot or not kind.bulletproof)) / 2

    for at in sorted(layout.grid(layout.defenders_half(battle, company.sector)), key=badness):
        if isinstance(order := deployment.set_down(battle, platoon, at, facing, False), Place):
            return order
    return None


def _post(battle: Battle, platoon: Platoon, facing: float) -> Point:
    company = battle.company(platoon)
    # The attacker's objective is the more exposed, so it is manned first.
    objectives = battle.position.sectors[company.sector].objectives[::-1]
    leader, deployed = (
        battle.profile(platoon.teams[0]),
        battle.platoons_of(platoon.seat, Where.TABLE),
    )
    if platoon.role is not PLATOON:
        nearest = objectives[platoon.battery is None]
        return step(
            nearest,
            facing,
            -1.5 if platoon.battery is None else 3,
            5 * (platoon.battery is not None),
        )
    if leader.bombardment:
        return step(objectives[-1], facing, -6)
    holders = [
        p for p in deployed if p.role is PLATOON and not battle.profile(p.teams[0]).bombardment
    ]
    return step(objectives[len(holders) % len(objectives)], facing, 1.5 - 4 * (len(holders) // 2))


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
