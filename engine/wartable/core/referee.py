"""Runs a game's rules from one player's decision to the next."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from wartable.core.dice import Dice, Faces, Roll, SeededDice, Throw, player_rng
from wartable.core.edits import Edit
from wartable.core.errors import Refusal
from wartable.core.events import TAKEN_BY, Event
from wartable.core.orders import Concede, Decider, Intervention, Order, Prompt, Result
from wartable.core.setup import HUMAN
from wartable.core.state import AnyState, Steps
from wartable.core.umpire import edited

_SEAT = Decider.SEAT
"""Looking up an enum's member is slow, and this one is asked for at every prompt."""


class Transcript(Struct):
    """What happened since it was attached to a referee."""

    events: list[Event] = []
    throws: list[Faces] = []
    untold: list[Throw] = []
    """Throws that wait for the event that tells of them."""


class Referee:
    """Checks answers and resolves them. It keeps no history and makes no copies."""

    def __init__(self, state: AnyState, players: Sequence[str], dice: Dice | None = None) -> None:
        self.state = state
        self.players = list(players)
        self.dice = dice or SeededDice(state.setup.seed)
        self.prompts: tuple[Prompt, ...] = ()
        self.result: Result | None = None
        self.answers = 0
        self.throws = 0
        self.transcript: Transcript | None = None
        self._unfinished: Steps[None] | None = None

    @property
    def mid_order(self) -> bool:
        """Whether an order or a step is waiting for somebody's choice."""
        return self._unfinished is not None

    @property
    def is_idle(self) -> bool:
        """Whether it waits for `begin`."""
        return not (self.prompts or self.result)

    def rng_for(self, seat: int) -> Random:
        return player_rng(self.state.setup.seed, seat, self.answers)

    def begin(self) -> None:
        """Run the rules up to the first decision."""
        self._run(None, None)

    def prompt_for(self, seat: int) -> Prompt:
        """The open prompt that `seat` may answer."""
        for prompt in self.prompts:
            if seat == prompt.seat:
                return prompt
        for prompt in self.prompts:
            if seat in self._deciders(prompt):
                return structs.replace(prompt, seat=seat)
        raise Refusal("The game is over." if self.result else "It is not that seat's decision.")

    def give(self, seat: int, order: Order) -> None:
        """Answer a prompt, or raise `Refusal` and change nothing."""
        prompt = self.prompt_for(seat)
        self.state.check(prompt, order)
        self.answers += 1
        if self._unfinished is None:
            self._run(self.state.resolve(prompt, order), None)
        else:
            self._run(self._unfinished, order)

    def edit(self, edit: Edit) -> None:
        """The rules then wait for `begin`, so that several edits can make one position."""
        self.require_a_pause()
        self.state, event = edited(self.state, edit)
        self.prompts = ()
        if self.transcript is not None:
            self.transcript.events.append(event)

    def require_a_pause(self) -> None:
        if self.result:
            raise Refusal("The game is over.")
        if self.mid_order:
            raise Refusal("Finish the order in progress first.")

    def intervene(self, intervention: Intervention) -> None:
        self.require_a_pause()
        sides = range(len(self.state.setup.sides))
        if isinstance(intervention, Concede) and intervention.side not in sides:
            raise Refusal(f"There is no side {intervention.side}.")
        self._run(self.state.intervene(intervention), None)

    def set_player(self, seat: int, player: str) -> None:
        self.players[seat] = player
        self.prompts = tuple(map(self._addressed, self.prompts))

    def _run(self, steps: Steps[None] | None, reply: Any) -> None:
        state = self.state
        while True:
            if steps is not None and self._advance(steps, reply):
                return
            self._unfinished = reply = None
            waiting = state.waiting()
            if not isinstance(waiting, tuple):
                if isinstance(waiting, Result):
                    self.prompts, self.result = (), waiting
                    return
                steps = waiting
                continue
            for prompt in waiting:
                if order := state.only_answer(prompt):
                    state.check(prompt, order)
                    steps = state.resolve(prompt, order)
                    break
            else:
                alone = len(waiting) == 1 and waiting[0].decider is _SEAT
                self.prompts = waiting if alone else tuple(map(self._addressed, waiting))
                return

    def _advance(self, steps: Steps[None], reply: Any) -> bool:
        """Run `steps` to their end, or (returning True) to a choice that needs a player."""
        transcript = self.transcript
        while True:
            try:  # `next` finds the end without the cost of an exception.
                item = next(steps, None) if reply is None else steps.send(reply)
            except StopIteration:
                item = None
            if item is None:
                return False
            reply = None
            if isinstance(item, Event):
                if item.facts and TAKEN_BY in item.facts and item.seat is not None:
                    self.players[item.seat] = self.players[int(item.facts[TAKEN_BY])]
                if transcript is not None:
                    item.throws = tuple(transcript.untold)
                    transcript.untold.clear()
                    transcript.events.append(item)
            elif isinstance(item, Roll):
                reply = self.dice.throw(item, self.throws)
                self.throws += 1
                if transcript is not None:
                    transcript.throws.append(reply)
                    transcript.untold.append(Throw(item.seat, item.groups, reply))
            elif (reply := self._only_answer(item)) is None:
                self._unfinished = steps
                self.prompts = (self._addressed(item),)
                return True

    def _only_answer(self, prompt: Prompt) -> Order | None:
        order = self.state.only_answer(prompt)
        if order is not None:
            self.state.check(prompt, order)
        return order

    def _deciders(self, prompt: Prompt) -> Sequence[int]:
        """The seats that share a decision."""
        if prompt.decider is _SEAT:
            return (prompt.seat,)
        seats = range(len(self.players))
        if prompt.decider is Decider.TABLE:
            return seats
        side = self.state.side_of(prompt.seat)
        if side is None:
            return (prompt.seat,)
        return [seat for seat in seats if self.state.side_of(seat) == side]

    def _addressed(self, prompt: Prompt) -> Prompt:
        if prompt.decider is _SEAT:
            return prompt
        seats = self._deciders(prompt)
        humans = [seat for seat in seats if self.players[seat] == HUMAN]
        return structs.replace(prompt, seat=(humans or seats)[0])
