"""Shipped games, a few answers in."""

from functools import cache

from msgspec import structs

from wartable.content.scenarios import find_scenario
from wartable.core.recorder import Recorder
from wartable.lab.games import play_on
from wartable.rules import rules_named, set_up

SMALL = {"hold_the_line": {"players": 1, "attackers": "blue"}}


@cache
def setup_of(name):
    return set_up(find_scenario(name), SMALL.get(name, {}), 0)


def begun(name, path=None, answers=0, seed=0, player="bot"):
    """Between orders, after the set-up and at least so many answers."""
    setup = structs.replace(setup_of(name), seed=seed)
    recorder = Recorder.start(rules_named(name), setup, [player] * len(setup.seats), path)
    go_on(recorder, answers)
    return recorder


def go_on(recorder, answers):
    while recorder.referee.prompts and (
        answers > 0 or recorder.referee.mid_order or not recorder.referee.state.round
    ):
        play_on(recorder)
        answers -= 1
