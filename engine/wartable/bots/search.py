"""The look-ahead of `hard`: orders are tried on copies of a view, with dice of its own.

Effort is a count of copies and of answers given on them. Nothing here reads a clock.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from wartable.bots.players import BOT
from wartable.core.dice import SeededDice
from wartable.core.orders import Order, Prompt
from wartable.core.referee import Referee
from wartable.core.state import AnyState

GameT = TypeVar("GameT", bound=AnyState)


class Candidate(NamedTuple):
    order: Order | None
    """None to leave things as they are."""
    merit: float = 0.0
    """Added to the judgement of what follows, for what that cannot see."""


@dataclass(frozen=True)
class Search(Generic[GameT]):
    """How one game looks ahead."""

    judge: Callable[[GameT, int], float]
    """How good a position is for a seat."""
    follow: Callable[[GameT, Prompt, Random], Order]
    """Answers for every seat after the order that is tried."""
    is_far_enough: Callable[[GameT, GameT], bool] = lambda start, now: True
    """Asked between orders. By default only the order itself is played."""
    rounds: Sequence[int] = (1,)
    """The copies on which each candidate is tried. The worse half drop out after each round."""
    most_answers: int = 60
    """On one copy."""

    def best(
        self, view: GameT, prompt: Prompt, rng: Random, candidates: Sequence[Candidate]
    ) -> Order | None:
        """Of legal answers to a prompt that comes between orders. Ties go to the earliest."""
        orders = [candidate.order for candidate in candidates]
        totals = {orders.index(order): 0.0 for order in orders}
        for copies in self.rounds:
            if len(totals) == 1:
                break
            # All candidates meet the same luck, so that a few copies can tell them apart.
            for luck in [rng.getrandbits(48) for _ in range(copies)]:
                for number in totals:
                    order, merit = candidates[number]
                    after = self.play(view, prompt, order, luck)
                    totals[number] += merit + self.judge(after, prompt.seat)
            ranked = sorted(totals, key=lambda number: (-totals[number], number))
            totals = {number: totals[number] for number in ranked[: (len(ranked) + 1) // 2]}
        return candidates[next(iter(totals))].order

    def play(self, view: GameT, prompt: Prompt, order: Order | None, luck: int) -> GameT:
        """A copy of the view, played on from an order."""
        rng = Random(luck)
        copy = view.guess(rng)
        if order is None:
            return copy
        referee = Referee(copy, [BOT] * len(copy.setup.seats), SeededDice(luck))
        # The prompt is known to be open, and finding it again can cost more than the order.
        referee.prompts = (prompt,)
        referee.give(prompt.seat, order)
        while referee.prompts and (
            referee.mid_order
            or not (referee.answers >= self.most_answers or self.is_far_enough(view, copy))
        ):
            asked = referee.prompts[0]
            referee.give(asked.seat, self.follow(copy, asked, rng))
        return copy
