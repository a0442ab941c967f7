"""The defenders' reserves, and bringing platoons on."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.hold_the_line import command, movement, planning, preparation
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import BringOn, ChooseReserve, Manoeuvre
from wartable.rules.hold_the_line.position import Company, Platoon, Where
from wartable.rules.minis.bars import refuse_if


def number_in_reserve(battle: Battle, company: Company) -> int:
    """Which everybody knows."""
    return len(preparation.held_back(battle, company.seat)) - (company.ambush is not None)


def in_reserve(battle: Battle, company: Company) -> list[Platoon]:
    return [p for p in preparation.held_back(battle, company.seat) if p.id != company.ambush]


def roll(battle: Battle, company: Company) -> Steps[None]:
    """One die in turn 1, and one more in each turn after."""
    if waiting := number_in_reserve(battle, company):
        dice = battle.position.turn + (command.gift_of(battle, company.seat) == "organiser")
        scored = yield from successes(
            company.seat, dice, battle.tables.mission.reserves_on, "HL-12", "for reserves"
        )
        company.arriving = min(scored, waiting)
        yield battle.event(
            Kind.REMARK, "reserves", "HL-12", seat=company.seat, arriving=company.arriving
        )


def check_bring_on(battle: Battle, prompt: ChooseReserve, order: BringOn) -> None:
    platoon = battle.own_platoon(prompt.seat, order.platoon, "HL-12")
    if platoon not in in_reserve(battle, battle.company(platoon)):
        refuse_if((f"{platoon.name} is not in reserve.", "HL-12"), platoon)


def bring_on(battle: Battle, prompt: ChooseReserve, order: BringOn) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    platoon.where = Where.ENTERING
    battle.company(platoon).arriving -= 1
    event = battle.event(Kind.REMARK, "called_up", "HL-12", platoon)
    event.reveals = battle.company(platoon).ambush is not None
    yield event


def enter_the_rest(battle: Battle, seat: int) -> Steps[None]:
    """A platoon that has to come on does so. One that finds no room tries again next turn."""
    for platoon in battle.platoons_of(seat, Where.ENTERING):
        if order := planning.usual_entry(battle, platoon):
            yield from movement.move(battle, Manoeuvre(seat), order)
        else:
            yield battle.event(
                Kind.REMARK, "no_room", movement.entry_clause(battle, platoon), platoon
            )
