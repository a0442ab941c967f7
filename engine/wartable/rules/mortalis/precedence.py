"""Rolling for an order among the players, and for the first turn."""

from collections.abc import Sequence

from wartable.core.dice import successes, total
from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Agree, GoFirst
from wartable.rules.mortalis.position import Stage


def ranked(
    battle: Battle, seats: Sequence[int], dice: int, clause: str, why: str, cause: str = "rolled"
) -> Steps[list[int]]:
    """From the highest roll down. Those who tie roll one more die among themselves."""
    scores = {}
    for seat in seats:
        scores[seat] = yield from total(seat, dice, clause, why)
        yield battle.event(Kind.REMARK, cause, clause, seat=seat, score=scores[seat])
    order = []
    for score in sorted(set(scores.values()), reverse=True):
        tied = [seat for seat in seats if scores[seat] == score]
        if len(tied) > 1:
            tied = yield from ranked(battle, tied, 1, clause, "to break the tie", "rolled_off")
        order += tied
    return order


def roll_for_first_turn(battle: Battle) -> Steps[None]:
    position = battle.position
    yield battle.event(Kind.PHASE, "first_turn_roll", "MO-09")
    playing = [army.seat for army in battle.armies if not army.conceded]
    position.candidates = tuple(
        (yield from ranked(battle, playing, 1, "MO-09", "for the first turn"))
    )
    position.stage = Stage.FIRST_TURN


def answer(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    return (_answer_offer if isinstance(prompt, GoFirst) else _try_to_seize)(battle, prompt, order)


def _answer_offer(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    """The lowest roller is not asked."""
    position, seat = battle.position, prompt.seat
    position.candidates = position.candidates[1:]
    if not isinstance(order, Agree):
        yield battle.event(Kind.REMARK, "declined_first", "MO-09", seat=seat)
        if len(position.candidates) > 1:
            return
        seat, position.candidates = position.candidates[0], ()
    position.first, position.stage = seat, Stage.SEIZING
    cause = "took_first" if seat == prompt.seat else "must_go_first"
    yield battle.event(Kind.REMARK, cause, "MO-09", seat=seat)


def _try_to_seize(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    position, needs = battle.position, battle.tables.mission.seize_on
    position.candidates, cause = position.candidates[1:], "let_it_be"
    if isinstance(order, Agree):
        cause = "failed_to_seize"
        if (yield from successes(prompt.seat, 1, needs, "MO-10", "to seize the initiative")):
            position.first, position.candidates, cause = prompt.seat, (), "seized"
    yield battle.event(Kind.REMARK, cause, "MO-10", seat=prompt.seat, needs=needs)
