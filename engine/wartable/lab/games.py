"""Plays one game between bots, with or without a record."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event as Flag

from msgspec import Struct, structs

from wartable.bots.deciding import decide, decide_unrecorded
from wartable.bots.players import is_outside
from wartable.core.errors import BadInput
from wartable.core.files import unused_path
from wartable.core.journal import SUFFIX
from wartable.core.orders import Intervention, Order, StopNow, TimeUp
from wartable.core.recorder import Recorder
from wartable.core.referee import Referee, Transcript
from wartable.core.resume import Moment, catch_up, referee_before
from wartable.core.setup import Setup
from wartable.core.state import Viewer
from wartable.lab.guessing import guessed
from wartable.lab.survey import Findings, Survey
from wartable.rules import rules_named

SECONDS_PER_ANSWER = 15
"""A batch has no clock, so a time limit is counted at about the pace of people."""
MOST_ROUNDS = 200
"""A game without a limit may come to a standstill, which people would end by agreement."""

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
    surveyed: bool = False
    """Whether each game's findings are wanted, which takes a little longer."""
    viewer: Viewer | None = None
    """If given, whatever these seats may not know is guessed afresh for each game."""
    name: str = ""
    """Tells its saves from those of the batch's other plans."""


class Outcome(Struct):
    seed: int
    winner: int | None = None
    orders: int = 0
    failure: str = ""
    save: Path | None = None
    findings: Findings | None = None


class Stopped(Exception):
    """The batch was stopped in the middle of a game."""


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """Play makes many small objects and next to no cycles, so looking for them often is waste."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def play_game(plan: Plan, seed: int, stop: Flag | None = None) -> Outcome:
    """A game that fails unrecorded is played again from its seed, to leave a save."""
    setup = structs.replace(plan.setup, seed=seed)
    with seldom_collecting():
        return _play_game(structs.replace(plan, setup=setup), stop or Flag())


def _play_game(plan: Plan, stop: Flag) -> Outcome:
    failure, setup = "", plan.setup
    if plan.keep is None:
        outcome = _attempt(plan, None, stop)
        if not outcome.failure:
            return outcome
        failure = f"{outcome.failure} (not when it was played again)"
    name = "-".join(filter(None, (setup.scenario, plan.name, str(setup.seed))))
    outcome = _attempt(plan, unused_path((plan.keep or plan.failures) / f"{name}{SUFFIX}"), stop)
    outcome.failure = outcome.failure or failure
    return outcome


def _attempt(plan: Plan, path: Path | None, stop: Flag) -> Outcome:
    outcome = Outcome(plan.setup.seed, save=path)
    try:
        if plan.viewer is not None:
            plan = structs.replace(plan, moment=guessed(plan.setup, plan.moment, plan.viewer))
        if path or any(map(is_outside, plan.players)):
            _play_recorded(plan, outcome, stop)
        else:
            _play_unrecorded(plan, outcome, stop)
    except (BadInput, Stopped):
        raise
    except Exception as error:
        outcome.failure = f"{type(error).__name__}: {error}"
    return outcome


def stop_due(referee: Referee, clock: int) -> Intervention | None:
    """What ends a game that has gone on long enough, with nobody there to end it."""
    if referee.mid_order:
        return None
    if (limit := referee.state.time_limit) is not None:
        return TimeUp() if clock >= limit else None
    return StopNow() if referee.state.round > MOST_ROUNDS else None


def _count(outcome: Outcome, order: Order, referee: Referee) -> None:
    outcome.orders += not order.ends_phase
    if referee.answers > _MOST_ANSWERS:
        raise RuntimeError(f"the game has not ended after {_MOST_ANSWERS:,} answers")


def _winner(referee: Referee) -> int | None:
    return referee.result.winner if referee.result else None


def _play_unrecorded(plan: Plan, outcome: Outcome, stop: Flag) -> None:
    referee = referee_before(rules_named(plan.setup.rules), plan.setup, plan.players, plan.moment)
    referee.transcript = Transcript() if plan.surveyed else None
    if plan.moment.since:
        catch_up(referee, plan.moment.since)
    else:
        referee.begin()
    survey = Survey(referee.state) if plan.surveyed else None
    last = plan.moment.since[-1] if plan.moment.since else plan.moment.settled
    clock = last.clock if last else 0
    while referee.prompts:
        if stop.is_set():
            raise Stopped
        if due := stop_due(referee, clock):
            referee.intervene(due)
            continue
        prompt = referee.prompts[0]
        order = decide_unrecorded(referee.players[prompt.seat], referee, prompt)
        referee.give(prompt.seat, order)
        clock += SECONDS_PER_ANSWER
        _count(outcome, order, referee)
        if survey:
            survey.look_at(referee.state)
    outcome.winner = _winner(referee)
    if survey and referee.transcript:
        outcome.findings = survey.findings(referee, referee.transcript.events)


def play_on(recorder: Recorder) -> Order | None:
    """Let a bot give the next answer of a recorded game, or its clock run out."""
    referee = recorder.referee
    if due := stop_due(referee, recorder.history.clock):
        recorder.intervene(due)
        return None
    prompt = referee.prompts[0]
    order = decide(referee.players[prompt.seat], recorder, prompt)
    recorder.history.clock += SECONDS_PER_ANSWER
    recorder.give(prompt.seat, order, by="bot")
    return order


def _play_recorded(plan: Plan, outcome: Outcome, stop: Flag) -> None:
    rules = rules_named(plan.setup.rules)
    recorder = Recorder.start(rules, plan.setup, plan.players, outcome.save, plan.moment)
    survey = Survey(recorder.referee.state) if plan.surveyed else None
    while recorder.referee.prompts:
        if stop.is_set():
            raise Stopped
        if order := play_on(recorder):
            _count(outcome, order, recorder.referee)
        if survey:
            survey.look_at(recorder.referee.state)
    outcome.winner = _winner(recorder.referee)
    if survey:
        events = [event for play in recorder.history.path for event in play.events]
        outcome.findings = survey.findings(recorder.referee, events)
    if recorder.file and recorder.file.is_behind:
        raise BadInput("the save cannot be written", recorder.file.path)
