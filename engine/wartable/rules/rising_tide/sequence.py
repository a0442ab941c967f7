"""What comes next: the set-up, then each turn's boats, activations and tide."""

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps, Waiting
from wartable.rules.rising_tide import (
    activation,
    boats,
    deployment,
    forces,
    losses,
    orders,
    shots,
    spacing,
    tasks,
    tide,
    victory,
    vips,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import (
    ATTACKER,
    DEFENDER,
    TROOPS,
    Aim,
    Stage,
    Task,
    Unit,
)


def waiting(battle: Battle) -> Waiting:
    position = battle.position
    if position.result:
        return position.result
    if position.turn and not victory.has_reason_to_wait(battle):  # An umpire has removed the VIPs.
        return victory.judge(battle)
    match position.stage:
        case Stage.ACTIVATIONS:
            return _activations(battle)
        case Stage.ORGANISING:
            return (orders.ChooseForce(position.side),)
        case Stage.DEPLOYING:
            return (orders.Deploy(position.side),)
        case Stage.FREE_MOVES if position.free_moves and free_movers(battle):
            return (orders.FreeMove(DEFENDER),)
        case Stage.BOATS:
            for side in ATTACKER, DEFENDER:
                if boats.to_steer(battle, side):
                    return (orders.Helm(side),)
            return activation.roll_initiative(battle)
    return _begin_turn(battle)


def judged(battle: Battle, steps: Steps[None]) -> Steps[None]:
    yield from steps
    yield from victory.judge(battle)


def free_movers(battle: Battle) -> list[Unit]:
    return [unit for unit in battle.untried(DEFENDER) if unit.role is TROOPS]


def _activations(battle: Battle) -> Waiting:
    position, side = battle.position, battle.position.side
    if not position.active:
        left = battle.untried(side)
        if not position.vips_have_run and (side == DEFENDER or not left):
            return judged(battle, vips.dash(battle))
        if not left:
            others = battle.untried(1 - side)
            return _pass_play(battle) if others else tide.end_turn(battle)
    if unit := tasks.next_in_queue(battle, side):
        return judged(battle, tasks.carry_out(battle, unit))
    if position.active:
        return (orders.Command(side, position.active.unit),)
    return (orders.ChooseUnit(side),)


def _pass_play(battle: Battle) -> Steps[None]:
    side = battle.position.side = 1 - battle.position.side
    yield battle.event(Kind.REMARK, "play_passes", "RT-28", seat=side)


def _begin_turn(battle: Battle) -> Steps[None]:
    position = battle.position
    position.turn += 1
    position.stage, position.vips_have_run = Stage.BOATS, False
    for unit in battle.units:
        unit.tried = unit.fought = False
    for figure in battle.members(battle.vips):
        figure.moved = False
    yield battle.event(Kind.PHASE, "turn", "RT-28", turn=position.turn)
    yield from boats.arrive(battle)


def check_done(battle: Battle, prompt: Prompt, order: orders.Done) -> None:
    if isinstance(prompt, orders.Deploy) and (left := deployment.unplaced(battle, prompt.seat)):
        clause = "RT-03" if prompt.seat == DEFENDER else "RT-05"
        raise Refusal(f"{left[0].name} has yet to be placed.", clause, left[0].id)


def done(battle: Battle, prompt: Prompt, order: orders.Done) -> Steps[None]:
    position = battle.position
    match prompt:
        case orders.Deploy() if prompt.seat == DEFENDER:
            position.stage, position.side = Stage.ORGANISING, ATTACKER
        case orders.Deploy():
            position.stage, position.side = Stage.FREE_MOVES, DEFENDER
            position.free_moves = battle.options.free_moves
        case orders.FreeMove():
            position.free_moves = 0
        case orders.Helm():
            yield from boats.sail_on(battle, prompt.seat)
        case _:
            rest = tuple(unit.id for unit in battle.untried(prompt.seat))
            yield from tasks.queue(battle, prompt, orders.Queue(rest, Task(Aim.HOLD)))


def only_answer(battle: Battle, prompt: Prompt) -> Order | None:
    quick = battle.options.setup == "quick"
    match prompt:
        case orders.Command() if _has_nothing_left(battle, battle.units[prompt.unit]):
            return orders.Hold(prompt.unit)
        case orders.Losses():
            return losses.only_answer(battle, prompt)
        case orders.Departure() if not victory.has_reason_to_wait(battle):
            return orders.TakeOff()
        case orders.ChooseForce() if quick:
            return forces.usual_force(battle, prompt.seat)
        case orders.Deploy() if quick:
            return orders.PlaceRest() if deployment.unplaced(battle, prompt.seat) else orders.Done()
    return None


def _has_nothing_left(battle: Battle, unit: Unit) -> bool:
    active = battle.position.active
    assert active is not None
    if active.moved:
        return spacing.is_locked(battle, unit) or not next(shots.targets(battle, unit), None)
    must_walk = active.fired or not active.passed
    return must_walk and (unit.role is not TROOPS or spacing.is_locked(battle, unit))
