"""What comes next: the set-up in the scenario's order, then each side's turn of four steps."""

from collections.abc import Callable, Iterator

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps, Waiting
from wartable.rules.hold_the_line import (
    air,
    artillery,
    assault,
    morale,
    movement,
    orders,
    preparation,
    reserves,
    shots,
    spreading,
    suggestions,
    transports,
    victory,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import Company, Platoon, Stage, Where


def waiting(battle: Battle) -> Waiting:
    position = battle.position
    if position.result:
        return position.result
    return _prompts(battle) or _NEXT[position.stage](battle)


def _prompts(battle: Battle) -> tuple[Prompt, ...]:
    """Teammates are asked together, and answer in any order."""
    position, stage = battle.position, battle.position.stage
    if stage in _SHARED:
        side = (
            battle.defenders if stage in (Stage.DISPOSITIONS, Stage.DEPLOYMENT) else position.side
        )
        prompt, is_asked = _SHARED[stage]
        return tuple(prompt(c.seat) for c in battle.companies(side) if not c.done and is_asked(c))
    match stage:
        case Stage.FORCES:
            return tuple(orders.ChooseForce(c.seat) for c in position.companies if not c.roster)[:1]
        case Stage.ROLES:
            return (orders.ChooseRole(battle.seats(position.chooser)[0]),)
        case Stage.EDGE:
            return (orders.ChooseEdge(battle.seats(position.attackers)[0]),)
        case Stage.OBJECTIVES:
            return tuple(map(orders.ChooseObjective, preparation.objective_placers(battle)))
        case Stage.STRIKE if position.flight is not None:
            return (orders.ChooseStrike(position.flight),)
    return ()


def _fights(company: Company) -> bool:
    return not company.broken


_SHARED: dict[Stage, tuple[type[Prompt], Callable[[Company], bool]]] = {
    Stage.DISPOSITIONS: (orders.ChooseDisposition, _fights),
    Stage.DEPLOYMENT: (orders.Deploy, _fights),
    Stage.RECON: (orders.Manoeuvre, _fights),
    Stage.AMBUSH: (orders.SpringAmbush, lambda company: company.ambush is not None),
    Stage.AIR: (orders.AirSupport, lambda company: company.air_dice > 0 and not company.broken),
    Stage.RESERVES: (orders.ChooseReserve, lambda company: company.arriving > 0),
    Stage.MOVEMENT: (orders.Manoeuvre, _fights),
    Stage.SHOOTING: (orders.Fire, _fights),
    Stage.ASSAULT: (orders.Charge, _fights),
}


def enter(battle: Battle, stage: Stage) -> None:
    battle.position.stage = stage
    battle.known.clear()  # Digging in, and recovering, change answers without moving anything.
    for company in battle.position.companies:
        company.done = company.has_fired = False


def _then(stage: Stage) -> Callable[[Battle], Steps[None]]:
    def go_on(battle: Battle) -> Steps[None]:
        enter(battle, stage)
        yield from ()

    return go_on


def _scout(battle: Battle) -> Steps[None]:
    for seat in battle.seats(battle.position.attackers):
        for platoon in battle.platoons_of(seat, Where.HELD):
            platoon.where = Where.ENTERING
    return _then(Stage.RECON)(battle)


def _first_turn(battle: Battle) -> Steps[None]:
    yield from morale.end_step(battle)
    battle.position.turn, battle.position.stage = 1, Stage.STARTING


def _start(battle: Battle) -> Steps[None]:
    """Company morale, then the check for victory."""
    position, side = battle.position, battle.position.side
    yield battle.event(Kind.PHASE, "turn", "HL-19", seat=battle.seats(side)[0], turn=position.turn)
    position.barrages.clear()
    for platoon in battle.platoons:
        if battle.side(platoon) == side:
            platoon.doubled = platoon.committed = platoon.remounted = False
            for team in battle.members(platoon):
                team.moved = team.fired = team.digging = False
    for company in battle.companies(side):
        if (yield from morale.breaks(battle, company)):
            yield from victory.settle(battle, company.sector, 1 - side, "company_broke")
    if side == position.attackers:
        yield from victory.check_objectives(battle)
    if victory.has_counted_down(battle):
        yield from victory.end_game(battle, "The countdown has run out.")
    enter(battle, Stage.AMBUSH)


def _roll_reserves(battle: Battle) -> Steps[None]:
    enter(battle, Stage.RESERVES)
    for company in (
        battle.companies(battle.defenders) if battle.position.side == battle.defenders else ()
    ):
        yield from reserves.roll(battle, company)


def _recover(battle: Battle) -> Steps[None]:
    position = battle.position
    yield from morale.recover(battle, position.side)
    if own := [smoke for smoke in position.smoke if smoke.side == position.side]:
        position.smoke = [smoke for smoke in position.smoke if smoke not in own]
        yield battle.event(
            Kind.REMARK, "smoke_clears", "HL-25", seat=battle.seats(position.side)[0]
        )
    enter(battle, Stage.MOVEMENT)


def _after(stage: Stage) -> Callable[[Battle], Steps[None]]:
    def end_step(battle: Battle) -> Steps[None]:
        yield from morale.end_step(battle)
        enter(battle, stage)

    return end_step


def _end_turn(battle: Battle) -> Steps[None]:
    position = battle.position
    yield from morale.end_step(battle)
    if position.side == battle.defenders:
        if position.last_turn or position.turn >= battle.options.turns:
            # An objective that would be held as the next turn began still counts.
            yield from victory.check_objectives(battle)
            early = position.turn < battle.options.turns
            why = (
                "The players agreed on a last turn." if early else "The last turn has been played."
            )
            yield from victory.end_game(battle, why, early)
            return
        position.turn += 1
    position.side, position.stage = 1 - position.side, Stage.STARTING


_NEXT: dict[Stage, Callable[[Battle], Steps[None]]] = {
    Stage.FORCES: preparation.pair_off,
    Stage.OBJECTIVES: _then(Stage.DISPOSITIONS),
    Stage.DISPOSITIONS: _then(Stage.DEPLOYMENT),
    Stage.DEPLOYMENT: _scout,
    Stage.RECON: _first_turn,
    Stage.STARTING: _start,
    Stage.AMBUSH: _then(Stage.AIR),
    Stage.AIR: _roll_reserves,
    Stage.RESERVES: _recover,
    Stage.MOVEMENT: _after(Stage.SHOOTING),
    Stage.SHOOTING: _then(Stage.STRIKE),
    Stage.STRIKE: _after(Stage.ASSAULT),
    Stage.ASSAULT: _end_turn,
}


def check_done(battle: Battle, prompt: Prompt, order: orders.Done) -> None:
    if isinstance(prompt, orders.Deploy) and (
        left := suggestions.next_to_place(battle, prompt.seat)
    ):
        raise Refusal(f"{left.name} has yet to be placed.", "HL-06", left.id)


def done(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    position = battle.position
    if position.stage is Stage.MOVEMENT:
        yield from reserves.enter_the_rest(battle, prompt.seat)
    if position.stage is Stage.SHOOTING and _had_no_target(battle, prompt):
        yield battle.event(Kind.REMARK, "no_targets", "HL-22", seat=prompt.seat)
    if position.stage is Stage.STRIKE:
        position.flight = None
        yield battle.event(Kind.REMARK, "no_strike", "HL-30", seat=prompt.seat)
    position.companies[prompt.seat].done = True


def _had_no_target(battle: Battle, prompt: Prompt) -> bool:
    """Its step then passes by itself, and the log says why."""
    own = battle.platoons_of(prompt.seat, Where.TABLE)
    fired = any(team.fired for platoon in own for team in battle.members(platoon))
    return bool(own) and not fired and next(able(battle, prompt), None) is None


def call_aircraft(battle: Battle, prompt: Prompt, order: orders.Agree) -> Steps[None]:
    battle.position.companies[prompt.seat].done = True
    return air.call(battle, prompt.seat)


def can_manoeuvre(battle: Battle, platoon: Platoon) -> bool:
    if not movement.step_bar(battle, platoon):
        return True
    stranded = platoon.where is Where.TABLE and not platoon.acted
    return stranded and not transports.halt_bar(battle, platoon, orders.Dismount(platoon.id))


def can_fire(battle: Battle, platoon: Platoon) -> bool:
    return shots.has_target(battle, platoon) or any(artillery.targets(battle, platoon))


def can_charge(battle: Battle, platoon: Platoon) -> bool:
    return any(assault.charges(battle, platoon))


ABLE: dict[type[Prompt], Callable[[Battle, Platoon], bool]] = {
    orders.Manoeuvre: can_manoeuvre,
    orders.Fire: can_fire,
    orders.Charge: can_charge,
}


def able(battle: Battle, prompt: Prompt) -> Iterator[Platoon]:
    own = battle.platoons_of(prompt.seat, Where.TABLE, Where.ENTERING)
    return (platoon for platoon in own if ABLE[type(prompt)](battle, platoon))


def _is_any_able(battle: Battle, prompt: Prompt) -> bool:
    """Each teammate is asked after every order, and the same platoon mostly still can act."""
    last = battle.last_able.get(prompt.seat)
    if not (last and last.where is Where.TABLE and ABLE[type(prompt)](battle, last)):
        last = battle.last_able[prompt.seat] = next(able(battle, prompt), None)
    return last is not None


def only_answer(battle: Battle, prompt: Prompt) -> Order | None:
    if type(prompt) in ABLE:
        return None if _is_any_able(battle, prompt) else orders.Done()
    match prompt:
        case orders.SpreadHits():
            return spreading.only_answer(battle, prompt)
        case orders.ChooseReserve():
            company = battle.position.companies[prompt.seat]
            left = reserves.in_reserve(battle, company)
            return orders.BringOn(left[0].id) if len(left) <= company.arriving else None
        case orders.ChooseStrike():
            return orders.Done() if next(air.targets(battle, prompt.seat), None) is None else None
        case orders.AirSupport() if not battle.on_the_table(1 - battle.position.side):
            return orders.Decline()
    return suggestions.answer(battle, prompt) if battle.options.setup == "quick" else None
