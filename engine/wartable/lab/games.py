"""Plays one game between bots, with or without a record."""

import gc
from pathlib import Path

from msgspec import Struct, structs

from wartable.bots.deciding import decide, decide_unrecorded
from wartable.bots.players import is_outside
from wartable.core.errors import BadInput
from wartable.core.files import unused_path
from wartable.core.journal import SUFFIX
from wartable.core.orders import Order, TimeUp
from wartable.core.recorder import Recorder
from wartable.core.referee import Referee
from wartable.core.resume import Moment, referee_at
from wartable.core.setup import Setup
from wartable.rules import rules_named

SECONDS_PER_ANSWER = 15
"""A batch has no clock, so a time limit is counted at about the pace of people."""

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_MOST_ANSWERS = 1_000_000


class Plan(Struct, frozen=True):
    """What every game of a batch shares."""

    setup: Setup
    players: tuple[str, ...]
    moment: Moment
    keep: Path | None
    failures: Path
    """Where a game that fails is saved, if games are not kept."""


class Outcome(Struct):
    seed: int
    winner: int | None = None
    orders: int = 0
    failure: str = ""
    save: Path | None = None


def play_game(plan: Plan, seed: int) -> Outcome:
    """A game that fails unrecorded is played again from its seed, to leave a save."""
    # Play makes many small objects and next to no cycles, so looking for them often is waste.
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return _play_game(plan, structs.replace(plan.setup, seed=seed))
    finally:
        gc.set_threshold(*usual)


def _play_game(plan: Plan, setup: Setup) -> Outcome:
    failure, seed = "", setup.seed
    if plan.keep is None:
        outcome = _attempt(plan, setup, None)
        if not outcome.failure:
            return outcome
        failure = f"{outcome.failure} (not when it was played again)"
    path = unused_path((plan.keep or plan.failures) / f"{setup.scenario}-{seed}{SUFFIX}")
    outcome = _attempt(plan, setup, path)
    outcome.failure = outcome.failure or failure
    return outcome


def _attempt(plan: Plan, setup: Setup, path: Path | None) -> Outcome:
    rules, outcome = rules_named(setup.rules), Outcome(setup.seed, save=path)
    try:
        if path or any(map(is_outside, plan.players)):
            _play_recorded(Recorder.start(rules, setup, plan.players, path, plan.moment), outcome)
        else:
            _play_unrecorded(referee_at(rules, setup, plan.players, plan.moment), plan, outcome)
    except BadInput:
        raise
    except Exception as error:
        outcome.failure = f"{type(error).__name__}: {error}"
    return outcome


def _is_time_up(referee: Referee, clock: int) -> bool:
    limit = referee.state.time_limit
    return limit is not None and clock >= limit and not referee.mid_order


def _count(outcome: Outcome, order: Order, referee: Referee) -> None:
    outcome.orders += not order.ends_phase
    if referee.answers > _MOST_ANSWERS:
        raise RuntimeError(f"the game has not ended after {_MOST_ANSWERS:,} answers")


def _winner(referee: Referee) -> int | None:
    return referee.result.winner if referee.result else None


def _play_unrecorded(referee: Referee, plan: Plan, outcome: Outcome) -> None:
    last = plan.moment.since[-1] if plan.moment.since else plan.moment.settled
    clock = last.clock if last else 0
    while referee.prompts:
        if _is_time_up(referee, clock):
            referee.intervene(TimeUp())
            continue
        prompt = referee.prompts[0]
        order = decide_unrecorded(referee.players[prompt.seat], referee, prompt)
        referee.give(prompt.seat, order)
        clock += SECONDS_PER_ANSWER
        _count(outcome, order, referee)
    outcome.winner = _winner(referee)


def play_on(recorder: Recorder) -> Order | None:
    """Let a bot give the next answer of a recorded game, or its clock run out."""
    referee = recorder.referee
    if _is_time_up(referee, recorder.history.clock):
        recorder.intervene(TimeUp())
        return None
    prompt = referee.prompts[0]
    order = decide(referee.players[prompt.seat], recorder, prompt)
    recorder.history.clock += SECONDS_PER_ANSWER
    recorder.give(prompt.seat, order, by="bot")
    return order


def _play_recorded(recorder: Recorder, outcome: Outcome) -> None:
    while recorder.referee.prompts:
        if order := play_on(recorder):
            _count(outcome, order, recorder.referee)
    outcome.winner = _winner(recorder.referee)
    if recorder.file and recorder.file.is_behind:
        raise BadInput("the save cannot be written", recorder.file.path)
