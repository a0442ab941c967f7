"""Before the armies come on: pairs, roles, the edge, objectives, reserves and the ambush."""

import math

from wartable.core.dice import pick, total
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.hold_the_line import forces, layout
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import (
    ChooseDisposition,
    ChooseEdge,
    ChooseObjective,
    ChooseRole,
    Dispose,
    PlaceObjective,
    TakeEdge,
    TakeRole,
)
from wartable.rules.hold_the_line.position import PLATOON, SIDES, Platoon, Stage, Where
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.space.table.checking import is_coordinate
from wartable.space.table.measures import Point

OBJECTIVES = 2
"""In each sector: the defender's, then the attacker's."""


def pair_off(battle: Battle) -> Steps[None]:
    position = battle.position
    if battle.options.sectors == "random":
        maps = list(battle.kit.sectors)
        for sector in position.sectors:
            maps = maps or list(battle.kit.sectors)
            sector.map = maps.pop((yield from _lot(len(maps), "to draw a sector's terrain")))
        battle.lay_sectors()
    for side in SIDES:
        free = list(range(len(position.sectors)))
        for company in battle.companies(side):
            # Drawing one side's places is enough to make the pairs random.
            company.sector = free.pop(
                (yield from _lot(len(free), "to draw a company's sector")) if side else 0
            )
    for number in range(len(position.sectors)):
        first, second = (battle.company_in(number, side).seat for side in SIDES)
        yield battle.event(Kind.REMARK, "paired", "HL-02", sector=number, one=first, other=second)
    yield from _roll_for_roles(battle)


def _lot(among: int, why: str) -> Steps[int]:
    return (yield from pick(0, among, "HL-02", why)) if among > 1 else 0


def infantry_bonus(battle: Battle, side: int) -> int:
    arms = [forces.arm_of(battle.kit, battle.roster(seat)) for seat in battle.seats(side)]
    return min(arms.count("infantry"), battle.tables.preparation.most_infantry_bonus)


def _roll_for_roles(battle: Battle) -> Steps[None]:
    position = battle.position
    if battle.options.attackers != "roll":
        yield from _cast(battle, forces.SIDE_KEYS.index(battle.options.attackers))
        return
    scores = [0, 0]
    while scores[0] == scores[1]:
        for side in SIDES:
            roll = yield from total(
                battle.seats(side)[0], 1, "HL-03", "for who chooses to attack or defend"
            )
            scores[side] = roll + infantry_bonus(battle, side)
    position.chooser, position.stage = scores.index(max(scores)), Stage.ROLES
    seat = battle.seats(position.chooser)[0]
    yield battle.event(
        Kind.REMARK, "chooses", "HL-03", seat=seat, high=max(scores), low=min(scores)
    )


def take_role(battle: Battle, prompt: ChooseRole, order: TakeRole) -> Steps[None]:
    chooser = battle.position.chooser
    return _cast(battle, chooser if order.attack else 1 - chooser)


def _cast(battle: Battle, attackers: int) -> Steps[None]:
    position = battle.position
    position.attackers, position.side, position.stage = attackers, attackers, Stage.EDGE
    yield battle.event(Kind.REMARK, "attacks", "HL-03", seat=battle.seats(attackers)[0])


def take_edge(battle: Battle, prompt: ChooseEdge, order: TakeEdge) -> Steps[None]:
    battle.position.attackers_at_top, battle.position.stage = order.top, Stage.OBJECTIVES
    edge = "top" if order.top else "bottom"
    yield battle.event(Kind.REMARK, "edge", "HL-04", seat=prompt.seat, edge=edge)


def objective_placers(battle: Battle) -> list[int]:
    sides = battle.defenders, battle.position.attackers
    return [
        battle.company_in(number, sides[len(sector.objectives)]).seat
        for number, sector in enumerate(battle.position.sectors)
        if len(sector.objectives) < OBJECTIVES
    ]


def objective_bar(battle: Battle, sector: int, point: Point) -> Bar | None:
    rules = battle.tables.preparation
    if not (is_coordinate(point) and layout.holds(layout.objective_band(battle, sector), point)):
        near, far, margin = map(inches, (*rules.objective_band, rules.objective_margin))
        where = f"{near} to {far} from the centre line, and {margin} from boundaries and edges"
        return f"An objective goes in the defender's half of your sector, {where}.", "HL-05"
    if battle.country.kind_at(point).going == "impassable":
        return "An objective cannot lie on impassable ground.", "HL-05"
    return None


def check_objective(battle: Battle, prompt: ChooseObjective, order: PlaceObjective) -> None:
    refuse_if(objective_bar(battle, battle.position.companies[prompt.seat].sector, order.point))


def place_objective(battle: Battle, prompt: ChooseObjective, order: PlaceObjective) -> Steps[None]:
    sector = battle.position.companies[prompt.seat].sector
    battle.position.sectors[sector].objectives.append(order.point)
    yield battle.event(Kind.REMARK, "objective", "HL-05", seat=prompt.seat, sector=sector)


def held_back(battle: Battle, seat: int) -> list[Platoon]:
    """In reserve or in ambush: the enemy cannot tell which."""
    return [platoon for platoon in battle.platoons_of(seat, Where.HELD) if platoon.role is PLATOON]


def least_reserves(battle: Battle, seat: int) -> int:
    return math.ceil(len(held_back(battle, seat)) / 2)


def check_disposition(battle: Battle, prompt: ChooseDisposition, order: Dispose) -> None:
    own = [platoon.id for platoon in held_back(battle, prompt.seat)]
    named = [*order.reserves, *([] if order.ambush is None else [order.ambush])]
    if len(set(named) & set(own)) != len(named):
        refuse_if(("Name only your own platoons, each once; the command stays out.", "HL-06"))
    if len(order.reserves) < (least := least_reserves(battle, prompt.seat)):
        reason = f"At least {least} of your {len(own)} platoons stay in reserve"
        refuse_if((f"{reason}, and you have named {len(order.reserves)}.", "HL-06"))


def dispose(battle: Battle, prompt: ChooseDisposition, order: Dispose) -> Steps[None]:
    company = battle.position.companies[prompt.seat]
    company.ambush, company.done = order.ambush, True
    held = [*order.reserves, order.ambush]
    for platoon in battle.platoons_of(prompt.seat, Where.HELD):
        # Observers deploy, so that they give away nothing about their batteries.
        if platoon.id not in held:
            platoon.where = Where.DEPLOYING
    hidden = [battle.platoons[number] for number in sorted(n for n in held if n is not None)]
    reserves = len(order.reserves)
    yield battle.event(
        Kind.REMARK, "held_back", "HL-06", *hidden, seat=prompt.seat, reserves=reserves
    )
    if order.ambush is not None:
        event = battle.event(Kind.REMARK, "in_ambush", "HL-29", battle.platoons[order.ambush])
        event.seen_by = tuple(battle.seats(battle.defenders))
        yield event
