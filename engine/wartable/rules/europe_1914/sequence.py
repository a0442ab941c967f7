"""The order of play, and the phases of a turn."""

from collections.abc import Callable
from itertools import islice

from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps, Waiting
from wartable.rules.europe_1914 import (
    bases,
    battles,
    buying,
    colonies,
    control,
    income,
    italy,
    losses,
    minors,
    movement,
    orders,
    placing,
    revolution,
    routes,
    sailing,
    sea_battle,
    taking_back,
    usa,
    victory,
)
from wartable.rules.europe_1914.position import (
    GERMANY,
    ITALY,
    RUSSIA,
    USA,
    Stage,
    Turn,
)
from wartable.rules.europe_1914.units import MOBILE, only
from wartable.rules.europe_1914.war import War, enforce, holds_land
from wartable.rules.europe_1914.world import POWERS


def waiting(war: War) -> Waiting:
    position = war.position
    if position.result:
        return position.result
    if seating := italy.seating(war):
        return (seating,)
    if position.stage in _PROMPTS:
        return _PROMPTS[position.stage][position.power]
    return _STEPS[position.stage](war)


def _has_politics(war: War) -> bool:
    return not (italy.influence_bar(war) and usa.unrestricted_bar(war) and usa.telegram_bar(war))


def _has_moves(war: War) -> bool:
    turn = war.position.turn
    for move in reversed(turn.moves):
        if not taking_back.bar_on(war, move):
            return True
    return _has_politics(war) or any(routes.can_leave(war, *each) for each in turn.fresh.items())


def only_answer(war: War, prompt: Prompt) -> Order | None:
    match prompt:
        case orders.Moving():
            return None if _has_moves(war) else orders.EndPhase()
        case orders.Losses():
            return losses.forced(war, prompt)
        case orders.Fighting():
            left = list(islice(battles.each_pending(war), 2))
            if len(left) == 1 and battles.is_compulsory(war, left[0]):
                return orders.Attack(left[0])
            return None if left else orders.EndPhase()
        case orders.Buying():
            return None if buying.can_buy(war) else orders.EndPhase()
        case orders.Placing():
            return None if placing.can_place(war) else orders.EndPhase()
        case orders.Protecting(among=(patron,)):
            return orders.Protect(patron)
    return None


def check_end_phase(war: War, prompt: Prompt, order: Order) -> None:
    if isinstance(prompt, orders.Moving):
        enforce(movement.end_bar(war))
    if isinstance(prompt, orders.Fighting):
        enforce(battles.end_bar(war))


def end_phase(war: War, prompt: Prompt, order: Order) -> Steps[None]:
    match prompt:
        case orders.Buying():
            war.position.stage = Stage.CALL_UP
        case orders.Moving():
            yield from _end_movement(war)
        case orders.Fighting():
            war.position.stage = Stage.DELIVER
        case _:
            yield from placing.launch_rest(war)
            yield from colonies.explain_idle(war)
            war.position.stage = Stage.COLLECT


def _start_turn(war: War) -> Steps[None]:
    position, power = war.position, war.power
    is_out = power == RUSSIA and position.revolution
    if is_out or position.round < war.kit.powers[power].first_round:
        position.stage = Stage.END
        if not is_out:
            yield war.event(
                Kind.REMARK, "idle", "GW-04", power, n=war.kit.powers[power].first_round
            )
        return
    yield war.event(Kind.PHASE, "turn", "GW-07", power, n=position.round)
    each_turn = war.options.every_turn == "turn"
    if (each_turn or power == ITALY) and italy.is_neutral(war):
        yield from italy.pull(war, italy.standing_pulls(war))
    if each_turn or power == USA:
        yield from usa.recover(war)
    if power == GERMANY:
        position.unrestricted = False
    if power == ITALY and italy.is_neutral(war):
        yield from italy.neutral_turn(war)
        if italy.is_neutral(war):
            position.stage = Stage.END
            return
    yield from bases.repair(war)
    position.stage = Stage.BUY


def _call_up(war: War) -> Steps[None]:
    note_canals(war)  # A minor that is called up now opens none until next turn.
    yield from minors.call_up(war)
    muster(war)


def note_canals(war: War) -> None:
    war.position.turn.shut = sailing.shut_canals(war)


def muster(war: War) -> None:
    """Note what can move, and where the fronts are, as movement begins."""
    position, power = war.position, war.power
    turn = position.turn
    side = war.side
    for space, host in enumerate(position.forces if side is not None else ()):
        if power in host:
            turn.fresh[space] = only(host[power], MOBILE)
        if (
            len(host) > 1
            and space not in war.zones
            and war.has_foes(space, power)
            and any(map(holds_land, war.host(space, side).values()))
        ):
            turn.fronts.append(space)
    position.stage = Stage.MOVE


def _end_movement(war: War) -> Steps[None]:
    position, power = war.position, war.power
    turn = position.turn
    lying = [zone for zone, army in sorted(turn.fresh.items()) if "convoy" in army]
    turn.fresh = {}
    for zone in lying:
        if zone not in turn.stalked and "convoy" in war.army(zone, power):
            yield from sea_battle.offer_raid(war, zone)
    position.stage = Stage.FIGHT
    yield from revolution.intern(war)
    for land in sorted({*turn.fronts, *(move.at for move in turn.moves)}):
        if land not in war.zones and war.has_foes(land, power):
            yield from control.lose_lone_fighters(war, land)
            yield from control.settle(war, land)
    for zone in sorted({move.at for move in turn.moves if move.waiting}):
        if battles.attack_bar(war, zone):
            yield from battles.land_or_stay(war, zone)
    yield from minors.review(war)


def _end_turn(war: War) -> Steps[None]:
    position = war.position
    if position.power == RUSSIA and not position.revolution:
        yield from revolution.check(war)
    yield from victory.judge(war)
    position.turn = Turn()
    if position.result:
        return
    if position.power == len(POWERS) - 1:
        position.standings.append(income.standings(war))
        if position.round == war.options.rounds:
            yield from victory.score(war)
        elif position.last_round:
            yield from victory.score(war, "The players agreed on a last round.")
        if position.result:
            return
        position.round += 1
    position.power, position.stage = (position.power + 1) % len(POWERS), Stage.START


_PROMPTS: dict[Stage, list[tuple[Prompt]]] = {
    stage: [(prompt(power),) for power in range(len(POWERS))]
    for stage, prompt in (
        (Stage.BUY, orders.Buying),
        (Stage.MOVE, orders.Moving),
        (Stage.FIGHT, orders.Fighting),
        (Stage.PLACE, orders.Placing),
    )
}
_STEPS: dict[Stage, Callable[[War], Steps[None]]] = {
    Stage.START: _start_turn,
    Stage.CALL_UP: _call_up,
    Stage.DELIVER: placing.deliver,
    Stage.COLLECT: income.collect,
    Stage.END: _end_turn,
}
