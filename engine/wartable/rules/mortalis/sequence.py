"""The order of set-up and play: what a position waits for, and what answers itself."""

from collections.abc import Callable, Iterator

from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps, Waiting
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import refuse_if
from wartable.rules.mortalis import (
    casualties,
    charges,
    countdown,
    deep_strike,
    deployment,
    flying,
    forces,
    layout,
    melee,
    morale,
    movement,
    orders,
    planning,
    precedence,
    reserves,
    shots,
    terrain,
    victory,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ARRIVING, SEATS, Stage, Unit, Way

_PHASES: dict[Stage, type[Prompt]] = {
    Stage.CORNERS: orders.ChooseTerrain,
    Stage.TERRAIN: orders.ChooseTerrain,
    Stage.MOVEMENT: orders.Manoeuvre,
    Stage.SHOOTING: orders.Fire,
    Stage.ASSAULT: orders.Assault,
}


def waiting(battle: Battle) -> Waiting:
    position, stage = battle.position, battle.position.stage
    if position.result:
        return position.result
    if stage in _PHASES:
        return (_PHASES[stage](position.seat),)
    if stage is Stage.STARTING:
        return _begin_turn(battle)
    if stage is Stage.FIGHTING:
        combat = melee.next_combat(battle)
        return melee.Round(battle, combat).fight() if combat else _end_turn(battle)
    return _setting_up(battle)


def _setting_up(battle: Battle) -> Waiting:
    position, stage = battle.position, battle.position.stage
    playing = [army for army in battle.armies if not army.conceded]
    if stage is Stage.FORCES:
        bare = [orders.ChooseForce(army.seat) for army in playing if army.roster is None]
        return tuple(bare[:1]) or terrain.roll_for_order(battle)
    if stage is Stage.RESERVES:
        unmarked = [orders.ChooseReserves(army.seat) for army in playing if army.marks is None]
        return tuple(unmarked[:1]) or _begin_deploying(battle, Stage.DEPLOYMENT)
    if stage is Stage.FIRST_TURN:
        return (orders.GoFirst(position.candidates[0]),)
    if stage is Stage.SEIZING:
        return (orders.Seize(position.candidates[0]),) if position.candidates else _begin(battle)
    if (seat := deployment.next_to_deploy(battle)) is not None:
        return (orders.Deploy(seat),)
    if stage is Stage.DEPLOYMENT:
        return _begin_deploying(battle, Stage.INFILTRATORS)
    return _end_deployment(battle)


def _begin_deploying(battle: Battle, stage: Stage) -> Steps[None]:
    position = battle.position
    position.stage, position.seat = stage, position.terrain_order[0]
    if stage is Stage.DEPLOYMENT:
        yield battle.event(Kind.PHASE, "deployment", "MO-07")


def _end_deployment(battle: Battle) -> Steps[None]:
    yield from reserves.reveal(battle)
    yield from precedence.roll_for_first_turn(battle)


def _begin(battle: Battle) -> Steps[None]:
    position = battle.position
    position.stage, position.seat, position.turn = Stage.STARTING, position.first, 1
    names = ", ".join(battle.name(seat) for seat in battle.clockwise(position.first))
    yield battle.event(Kind.REMARK, "order_of_play", "MO-11", seat=position.first, names=names)


def enter(battle: Battle, stage: Stage) -> None:
    battle.position.stage, battle.position.scatters = stage, ()
    for unit in battle.units:
        unit.acted, unit.strength = False, len(unit.models)


def _begin_turn(battle: Battle) -> Steps[None]:
    position, seat = battle.position, battle.position.seat
    enter(battle, Stage.MOVEMENT)
    battle.known.clear()  # Points, combats and flanks can change without anything moving.
    for unit in battle.by_seat[seat]:
        unit.travelled = 0.0
        for model in unit.models:
            battle.models[model].moved = False
    yield battle.event(Kind.PHASE, "turn", "MO-11", seat=seat, turn=position.turn)
    yield from reserves.roll(battle, seat)
    yield from morale.rally(battle, seat)


def _end_turn(battle: Battle) -> Steps[None]:
    position = battle.position
    for unit in battle.units:
        unit.charged = unit.stumbled = unit.overwatched = False
        if unit.seat == position.seat:
            unit.no_charge, unit.regrouped = "", False
            unit.grounded, unit.shaken = max(0, unit.grounded - 1), max(0, unit.shaken - 1)
            unit.stunned = max(0, unit.stunned - 1)
    is_due = countdown.turns_to_adjustment(battle) == 1
    position.player_turns += 1
    if is_due:
        spent = yield from countdown.adjust(battle)
        yield from victory.check_survivors(battle)
        for seat in () if position.result else spent:
            yield from countdown.banish(battle, seat)
    is_round_over = not position.player_turns % len(SEATS)
    if is_round_over and not position.result:
        yield from victory.check_length(battle)
    if not position.result:
        position.turn += is_round_over
        position.stage, position.seat = Stage.STARTING, battle.clockwise(position.seat)[1]


# Phases


def can_move(battle: Battle, unit: Unit) -> bool:
    if flying.must_fly(battle, unit) or deep_strike.is_due(unit):
        return True
    return not movement.step_bar(battle, unit)


def can_shoot(battle: Battle, unit: Unit) -> bool:
    return next(shots.targets(battle, unit), None) is not None


ABLE: dict[type[Prompt], Callable[[Battle, Unit], bool]] = {
    orders.Manoeuvre: can_move,
    orders.Fire: lambda battle, unit: (
        not movement.haste_bar(battle, unit) or can_shoot(battle, unit)
    ),
    orders.Assault: lambda battle, unit: next(charges.targets(battle, unit), None) is not None,
}


def able(battle: Battle, prompt: Prompt) -> Iterator[Unit]:
    can_act, own = ABLE[type(prompt)], battle.by_seat[prompt.seat]
    return (unit for unit in own if not unit.acted and can_act(battle, unit))


def check_done(battle: Battle, prompt: Prompt, order: Order) -> None:
    if isinstance(prompt, orders.ChooseTerrain):
        refuse_if(terrain.enough_bar(battle))
    elif isinstance(prompt, orders.Deploy) and deployment.usual_place(battle, prompt.seat):
        refuse_if(("A unit that is not in reserve must deploy while there is room.", "MO-07"))


def done(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    if isinstance(prompt, orders.ChooseTerrain):
        yield from terrain.enough(battle, prompt, order)
    elif isinstance(prompt, orders.Deploy):
        army = battle.armies[prompt.seat]
        for unit in deployment.placeable(battle, prompt.seat):
            army.marks = (*(army.marks or ()), (unit.id, Way.EDGE))
            yield battle.event(Kind.REMARK, "no_room", "MO-07", unit)
    elif isinstance(prompt, orders.Manoeuvre):
        yield from _finish_moving(battle, prompt)
        yield from morale.test_losses(battle)
        enter(battle, Stage.SHOOTING)
    elif isinstance(prompt, orders.Fire):
        yield from morale.test_losses(battle)
        enter(battle, Stage.ASSAULT)
    else:
        enter(battle, Stage.FIGHTING)


def owed(battle: Battle, seat: int) -> list[Unit]:
    """Those that must move before the Movement phase can end."""
    own = battle.by_seat[seat]
    return [unit for unit in own if unit.where is ARRIVING or flying.must_fly(battle, unit)]


def _finish_moving(battle: Battle, prompt: Prompt) -> Steps[None]:
    for unit in owed(battle, prompt.seat):
        if battle.is_flyer(unit) and (flight := flying.usual_flight(battle, unit)):
            yield from flying.fly(battle, prompt, flight)
        elif unit.where is not ARRIVING:
            yield from casualties.destroy(battle, unit, "crashed", "MO-30")
        elif deep_strike.is_due(unit) and (at := _usual_drop(battle, unit)):
            yield from deep_strike.strike(battle, prompt, orders.DeepStrike(unit.id, at))
        elif not movement.step_bar(battle, unit) and (tracks := planning.usual_entry(battle, unit)):
            yield from movement.move(battle, prompt, orders.Move(unit.id, tracks))
        else:
            reserves.hold_over(unit)
            yield battle.event(Kind.REMARK, "no_room", "MO-34", unit)
    yield from countdown.destroy_overstayers(battle, prompt.seat)


def _usual_drop(battle: Battle, unit: Unit) -> Point | None:
    near = layout.OUTER_EDGES[battle.arm(unit.seat)].point(0, layout.NEAR + 3)
    return next(deep_strike.clear_spots(battle, unit, near), None)


def set_up_answer(battle: Battle, prompt: Prompt) -> Order | None:
    """What Quick start does."""
    match prompt:
        case orders.ChooseForce():
            return forces.usual_force(battle, prompt.seat)
        case orders.ChooseTerrain():
            return terrain.usual_piece(battle) or orders.Done()
        case orders.ChooseReserves():
            return reserves.usual_marks(battle, prompt.seat)
        case orders.Deploy():
            return deployment.usual_place(battle, prompt.seat) or orders.Done()
        case orders.GoFirst() | orders.Seize():
            return orders.Agree()
    return None


def only_answer(battle: Battle, prompt: Prompt) -> Order | None:
    if type(prompt) in ABLE:
        return None if next(able(battle, prompt), None) else orders.Done()
    if isinstance(prompt, orders.Overwatch):
        return (
            None
            if charges.may_be_charged_again(battle, battle.units[prompt.unit])
            else orders.Agree()
        )
    army, position = battle.armies[prompt.seat], battle.position
    is_forced = (isinstance(prompt, orders.Deploy) and army.hands_off) or (
        isinstance(prompt, orders.GoFirst) and len(position.candidates) == 1
    )
    if isinstance(prompt, orders.Misplace) and army.conceded:
        unit = battle.units[prompt.unit]
        at = _usual_drop(battle, unit)
        return orders.DeepStrike(unit.id, at) if at else None
    if is_forced or army.conceded or battle.options.setup == "quick":
        return set_up_answer(battle, prompt)
    return None
