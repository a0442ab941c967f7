"""How the game ends: the aircraft leaves, is captured or is lost, or the VIPs die."""

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.orders import Concede, Intervention, Prompt, Result, StopNow
from wartable.core.state import Steps
from wartable.core.wording import counted
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Departure, TakeOff
from wartable.rules.rising_tide.position import ATTACKER, DEFENDER, TROOPS
from wartable.space.table.bases import in_contact


def aboard(battle: Battle) -> list[int]:
    return [figure for figure in battle.vips.figures if battle.is_aboard(figure)]


def gunners_left(battle: Battle) -> int:
    return sum([len(gunner.figures) for gunner in battle.door_gunners])


def is_captured(battle: Battle) -> bool:
    return not gunners_left(battle) and any(
        in_contact(base, battle.base_of(battle.aircraft))
        for unit in battle.near(battle.aircraft, 0)
        if unit.side == ATTACKER and unit.role is TROOPS
        for base in battle.on_table(unit).values()
    )


def judge(battle: Battle) -> Steps[None]:
    """After anything that can kill or capture."""
    if battle.position.result:
        return
    if not battle.vips.figures:
        yield from _finish(battle, ATTACKER, "Every VIP is dead.", "RT-18")
    elif not has_reason_to_wait(battle):
        yield from take_off(battle)
    elif is_captured(battle):
        reason = "The attackers overcame the door gunners and captured the aircraft."
        yield from _finish(battle, ATTACKER, reason, "RT-16")


def offer_take_off(battle: Battle) -> Steps[None]:
    if aboard(battle) and not battle.position.result:
        answer = yield Departure(DEFENDER)
        if isinstance(answer, TakeOff):
            yield from take_off(battle)


def has_reason_to_wait(battle: Battle) -> bool:
    return not battle.bases.keys().isdisjoint(battle.vips.figures)


def check_take_off(battle: Battle, prompt: Prompt, order: TakeOff) -> None:
    if prompt.seat != DEFENDER:
        raise Refusal("The aircraft is the defender's.", "RT-17")
    if not aboard(battle):
        raise Refusal("The aircraft does not leave without a VIP aboard.", "RT-17")


def take_off(battle: Battle, ended_early: str = "") -> Steps[None]:
    escaped = battle.position.escaped = aboard(battle)
    needed = battle.tables.escape.to_win
    yield battle.event(Kind.REMARK, "took_off", "RT-17", battle.aircraft, vips=len(escaped))
    reason = f"{counted(len(escaped), 'VIP')} escaped"
    if len(escaped) >= needed:
        yield from _finish(battle, DEFENDER, f"{reason}.", "RT-18", ended_early)
    else:
        yield from _finish(battle, None, f"{reason}; a win takes {needed}.", "RT-18", ended_early)


def leave_or_lose(battle: Battle, ended_early: str = "") -> Steps[None]:
    """The pad floods, or the players stop."""
    if aboard(battle):
        yield from take_off(battle, ended_early)
    elif ended_early:
        yield from _finish(battle, ATTACKER, "No VIP had boarded.", "RT-18", ended_early)
    else:
        reason = "The sea closed over the aircraft with no VIP aboard."
        yield from _finish(battle, ATTACKER, reason, "RT-17")


def _finish(
    battle: Battle, winner: int | None, reason: str, clause: str, ended_early: str = ""
) -> Steps[None]:
    position = battle.position
    scores = len(position.escaped), len(battle.tables.vips) - len(position.escaped)
    position.result, position.active = Result(winner, reason, clause, scores, ended_early), None
    yield battle.event(Kind.SCORE, "ended", clause, seat=winner, reason=reason)


def intervene(battle: Battle, intervention: Intervention) -> Steps[None]:
    match intervention:
        case Concede(side=side):
            reason = f"The {battle.setup.sides[side].lower()} conceded."
            if side == ATTACKER:
                battle.position.escaped = list(battle.vips.figures)
            yield from _finish(battle, 1 - side, reason, "RT-18", reason)
        case StopNow():
            yield from leave_or_lose(battle, "The players agreed to stop.")
        case _:
            battle.position.last_turn = True
            yield battle.event(Kind.TRACK, "last_turn", "RT-18")
