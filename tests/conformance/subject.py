"""A game as the conformance suite sees it, and how the suite plays one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from wartable.core.codec import plain
from wartable.core.dice import Dice
from wartable.core.orders import LastTurn, TimeUp
from wartable.core.setup import Setup
from wartable.lab.games import SECONDS_PER_ANSWER, stop_due


class Nonconformity(AssertionError):
    def __init__(self, check, detail):
        super().__init__(f"{check}: {detail}")
        self.check = check


def require(holds, check, detail):
    if not holds:
        raise Nonconformity(check, detail)


@dataclass(frozen=True)
class QuestioningDice:
    """Refuses a roll that would leave somebody with real dice guessing."""

    fair: Dice

    def throw(self, roll, number):
        require(roll.why.startswith(("to ", "for ", "again ")), "reason", f"none for {roll}")
        alike = len(set(roll.groups)) < len(roll.groups)
        named = len(roll.names) == len(roll.groups)
        require(named or not (alike or roll.names), "reason", f"unnamed groups in {roll}")
        return self.fair.throw(roll, number)


@dataclass(frozen=True)
class Effort:
    """How much of a game gets the costly checks."""

    sampled: float = 0.05
    """The share of prompts, beyond the first of each kind."""
    most_offers: int = 400
    """Checked at one prompt."""
    resumed_within: int = 0
    """Games are resumed from among so many of their last lines; with 0, from any."""


@dataclass(frozen=True)
class Subject:
    rules: type
    players: Mapping[str, Callable]
    clauses: set[str]
    most_answers: int = 50_000
    effort: Effort = Effort()


@dataclass(frozen=True)
class Trial:
    """One game. It is a function of these values alone, so any part can be played again."""

    subject: Subject
    setup: Setup
    player: str = "random"
    last_turn_at: int | None = None
    """The answer after which a long game is called, as players would call it."""

    @property
    def players(self):
        return [self.player] * len(self.setup.seats)

    def decide(self, referee, prompt, rng=None):
        view = referee.state.view((prompt.seat,))
        return self.subject.players[self.player](view, prompt, rng or referee.rng_for(prompt.seat))

    def next_answer(self, referee, called):
        """The seat and its order, or None and an intervention."""
        most = self.subject.most_answers
        require(referee.answers < most, "ending", f"no end after {most} answers")
        if isinstance(stop := stop_due(referee, referee.answers * SECONDS_PER_ANSWER), TimeUp):
            return None, stop
        if not referee.mid_order:
            due = self.last_turn_at is not None and referee.answers >= self.last_turn_at
            if due and referee.state.round and not called:
                return None, LastTurn()
        require(referee.prompts, "answer", "the game waits for nobody")
        # Not always the first, so that simultaneous prompts are answered in any order.
        prompt = referee.prompts[referee.answers % len(referee.prompts)]
        return prompt.seat, self.decide(referee, prompt)

    def play_out(self, referee, called=False):
        """Plays to the end, unrecorded and unwatched. Gives the kinds of order given."""
        kinds, referee.dice = set(), QuestioningDice(referee.dice)
        while not referee.result:
            seat, answer = self.next_answer(referee, called)
            if seat is None:
                called |= isinstance(answer, LastTurn)
                referee.intervene(answer)
            else:
                referee.give(seat, answer)
                kinds.add(type(answer))
        return kinds


def standing(referee):
    """All that says where a game stands."""
    return plain(referee.state.position), referee.prompts, referee.result, referee.throws
