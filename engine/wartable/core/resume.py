"""Rebuilds a referee at any prompt, from the last position between orders and the answers since."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, ValidationError, structs

from wartable.core.codec import order_from, state_from
from wartable.core.dice import ScriptedDice, ScriptMismatch, SeededDice
from wartable.core.errors import Refusal
from wartable.core.history import History
from wartable.core.journal import Header, Play
from wartable.core.referee import Referee, Transcript
from wartable.core.setup import Setup
from wartable.core.state import AnyState


class Diverged(Exception):
    """Today's rules do not go the way that the lines say."""


class Moment(Struct, frozen=True):
    """All that it takes to stand where a game stands."""

    settled: Play | None
    """The last line that ended between orders, or None before there is one."""
    position: Any
    since: list[Play]


BEGINNING = Moment(None, None, [])


def moment_of(history: History, play: Play | None = None) -> Moment:
    """The moment after `play`, or at the head."""
    path = history.path_to(play) if play else history.path
    count = len(path)
    while count and path[count - 1].unfinished:
        count -= 1
    if not count:
        return Moment(None, None, path[:])
    return Moment(path[count - 1], history.position_at(path[count - 1]), path[count:])


def state_after(rules: type[AnyState], history: History, play: Play) -> AnyState:
    """To be looked at. In mid-order it cannot be played on."""
    return state_from(rules, history.header.setup, history.position_at(play), play.version)


def branched(header: Header, moment: Moment) -> History:
    """The history of a new game that begins at another's moment."""
    history = History(header)
    plays = moment.since
    if moment.settled:
        root = structs.replace(
            moment.settled,
            by="referee",
            seat=None,
            order=None,
            intervention=None,
            edit=None,
            dice=[],
            by_hand=[],
            events=[],
        )
        plays = [structs.replace(root, changes=[], position=moment.position), *plays]
    for number, play in enumerate(plays):
        parent = number - 1 if number else None
        history.add(structs.replace(play, id=number, parent=parent, branch=0, copied=True))
    return history


def referee_before(
    rules: type[AnyState], setup: Setup, players: Sequence[str], moment: Moment
) -> Referee:
    """A referee at the moment's settled position, which has not begun."""
    if moment.settled is None:
        return Referee(rules.start(setup), players)
    state = state_from(rules, setup, moment.position, moment.settled.version)
    referee = Referee(state, players)
    referee.answers, referee.throws = moment.settled.answers, moment.settled.throws
    return referee


def repeat(referee: Referee, play: Play) -> None:
    """Give again the answer that `play` recorded."""
    if play.edit is not None:
        referee.edit(play.edit)
        return
    if referee.is_idle and play.by != "referee":
        referee.begin()
    if play.intervention is not None:
        referee.intervene(play.intervention)
    elif play.order is not None and play.seat is not None:
        referee.give(play.seat, order_from(type(referee.state), play.order))
    else:
        referee.begin()


def unfinished(referee: Referee) -> str:
    return referee.prompts[0].type_name() if referee.mid_order else ""


def catch_up(referee: Referee, since: list[Play]) -> None:
    """Take a referee through the answers of an unfinished order, with the recorded dice."""
    script = referee.dice = ScriptedDice(faces for play in since for faces in play.dice)
    referee.transcript = Transcript()
    try:
        for play in since:
            repeat(referee, play)
            if unfinished(referee) != play.unfinished or referee.throws != play.throws:
                raise Diverged
    except (Refusal, ScriptMismatch, ValidationError) as error:
        raise Diverged from error
    if script.waiting:
        raise Diverged
    referee.dice = SeededDice(referee.state.setup.seed)


def referee_at(
    rules: type[AnyState], setup: Setup, players: Sequence[str], moment: Moment
) -> Referee:
    referee = referee_before(rules, setup, players, moment)
    if moment.since:
        catch_up(referee, moment.since)
    else:
        referee.begin()
    return referee
