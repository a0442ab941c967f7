"""Short games of the shipped scenarios between kinds of player."""

from functools import cache

from wartable.bots.deciding import decide_unrecorded
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.rules import rules_named, set_up

SHORT = {"hold_the_line": {"players": 1}, "europe_1914": {"rounds": 5}}


@cache
def _setup(name, seed, **options):
    return set_up(find_scenario(name), SHORT.get(name, {}) | options, seed)


def start(name, seed=0, **options):
    setup = _setup(name, seed, **options)
    referee = Referee(rules_named(setup.rules).start(setup), ["bot"] * len(setup.seats))
    referee.begin()
    return referee


def decisions(referee, kind, last_round=99):
    """Each prompt and its order, before the order is given. A refusal is raised."""
    while referee.prompts and referee.state.round <= last_round:
        prompt = referee.prompts[0]
        order = decide_unrecorded(kind, referee, prompt)
        yield prompt, order
        referee.give(prompt.seat, order)
