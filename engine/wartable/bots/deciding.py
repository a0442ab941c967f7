"""Gets a decision from a player that is not a person."""

import sys
from contextlib import redirect_stdout

from wartable.bots.players import built_in, is_outside, outside_function
from wartable.core.facade import Game, parse_order
from wartable.core.orders import Order, Prompt
from wartable.core.recorder import Recorder
from wartable.core.referee import Referee


def decide_unrecorded(kind: str, referee: Referee, prompt: Prompt) -> Order:
    state = referee.state
    view = state.view((prompt.seat,))
    return built_in(state.setup.rules, kind)(view, prompt, referee.rng_for(prompt.seat))


def decide(kind: str, recorder: Recorder, prompt: Prompt) -> Order:
    """A user's own player gets a copy of the game, which only a recorder can make."""
    if not is_outside(kind):
        return decide_unrecorded(kind, recorder.referee, prompt)
    referee = recorder.referee
    game = Game(recorder).copy(referee.answers, prompt.seat)
    asked = next(other for other in game.prompts() if other["seat"] == prompt.seat)
    with redirect_stdout(sys.stderr):  # What it prints must not mix with the results.
        answer = outside_function(kind)(game, asked, referee.rng_for(prompt.seat))
    return parse_order(recorder.rules, answer)
