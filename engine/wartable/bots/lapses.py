"""The errors of `easy`: it finds the bot's order, and then may give a beginner's in its place."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from wartable.core.errors import Refusal
from wartable.core.orders import Order, Prompt
from wartable.core.state import AnyState

GameT = TypeVar("GameT", bound=AnyState)
T = TypeVar("T")


@dataclass(frozen=True)
class Beginner(Generic[GameT]):
    bot: Callable[[GameT, Prompt, Random], Order]
    slips: Callable[[GameT, Prompt, Order, Random], Iterable[Order]]
    """What it might do in place of a good order. The first that is legal is given."""
    slip_chance: float
    done: Order
    forgets_in: tuple[type[Prompt], ...]
    forget_chance: float
    """At each decision in those phases, of saying `done` with units still to act."""

    def decide(self, view: GameT, prompt: Prompt, rng: Random) -> Order:
        forgets = isinstance(prompt, self.forgets_in) and rng.random() < self.forget_chance
        if forgets and is_legal(view, prompt, self.done):
            return self.done
        order = self.bot(view, prompt, rng)
        slips = self.slips(view, prompt, order, rng) if rng.random() < self.slip_chance else ()
        return next((slip for slip in slips if is_legal(view, prompt, slip)), order)


def is_legal(view: AnyState, prompt: Prompt, order: Order) -> bool:
    try:
        view.check(prompt, order)
    except Refusal:
        return False
    return True


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    found = list(items)
    rng.shuffle(found)
    return found
