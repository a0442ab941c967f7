"""Referees a save again, every branch of it, and compares."""

from msgspec import Struct, ValidationError

from wartable.core.codec import plain
from wartable.core.dice import ScriptMismatch, SeededDice
from wartable.core.errors import BadInput, Refusal
from wartable.core.events import Event
from wartable.core.history import History
from wartable.core.journal import Play
from wartable.core.real_dice import RealDice
from wartable.core.referee import Referee, Transcript
from wartable.core.resume import (
    Diverged,
    moment_of,
    referee_at,
    referee_before,
    repeat,
    unfinished,
)
from wartable.core.saves import Save


class Audit(Struct):
    refereed: int = 0
    trusted: int = 0
    """Lines from another version of the rules or another game, which are only read."""


def audit(save: Save) -> Audit:
    """Raises BadInput at the first line that the rules and the seed's dice do not reproduce."""
    report = Audit()
    referee: Referee | None = None
    for play in save.history.plays:
        if play.version != save.rules.version or play.copied:
            report.trusted += 1
            referee = None
            continue
        try:
            if referee is None or play.parent != play.id - 1:
                referee = _referee_before(save, play)
            fault = _fault(save.history, referee, play)
        except Refusal as refusal:
            fault = f"the rules refuse its order: {refusal}"
        except ValidationError as error:
            fault = f"its order cannot be read: {error}"
        except ScriptMismatch as error:
            fault = f"its real dice are impossible: {error}"
        except Diverged:
            fault = "the unfinished order before it cannot be repeated"
        if fault:
            raise BadInput(fault, save.path, f"line {save.line_numbers[play.id]}")
        report.refereed += 1
    return report


def _referee_before(save: Save, play: Play) -> Referee:
    header = save.history.header
    if play.parent is None:
        return Referee(save.rules.start(header.setup), header.players)
    moment = moment_of(save.history, save.history.plays[play.parent])
    if play.by == "referee" or (play.edit and not moment.since):
        return referee_before(save.rules, header.setup, header.players, moment)
    return referee_at(save.rules, header.setup, header.players, moment)


def _fault(history: History, referee: Referee, play: Play) -> str:
    transcript = referee.transcript = Transcript()
    thrown = {referee.throws + n: faces for n, faces in enumerate(play.dice) if n in play.by_hand}
    referee.dice = RealDice(SeededDice(history.header.setup.seed, play.branch), (), thrown)
    repeat(referee, play)
    if transcript.throws != play.dice:
        return "its dice are not those that the game's seed gives"
    if list(map(_essence, transcript.events)) != list(map(_essence, play.events)):
        return "its events are not those that the rules give"
    if plain(referee.state.position) != history.position_at(play):
        return "its position is not the one that the rules give"
    standing = (unfinished(referee), referee.answers, referee.throws)
    if standing != (play.unfinished, play.answers, play.throws):
        return "it does not end where the rules do"
    return ""


def _essence(event: Event) -> tuple[object, ...]:
    """An event without its wording, which may change between releases."""
    return event.kind, event.cause, event.seat, event.pieces, event.places, event.facts
