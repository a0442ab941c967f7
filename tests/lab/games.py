"""Short games for the lab's tests."""

from functools import cache
from pathlib import Path

from wartable.content.scenarios import find_scenario
from wartable.core.resume import BEGINNING
from wartable.lab.games import Outcome, Plan
from wartable.lab.study import Study, Varied
from wartable.rules import set_up

SHORT = {
    "battlefield": {"turns": 4},
    "hold_the_line": {"players": 2, "turns": 3},
    "europe_1914": {"rounds": 2},
}


@cache
def setup_of(name):
    return set_up(find_scenario(name), SHORT.get(name, {}), 0)


def plan_of(game, player="random", **more):
    setup = setup_of(game)
    fields = {"moment": BEGINNING, "keep": None, "failures": Path(), "surveyed": True}
    return Plan(setup, (player,) * len(setup.seats), **fields | more)


def study_with(winners, name="battlefield"):
    """`winners` says how many seeds had each tuple of winners, one for each value compared."""
    names = tuple("ABC"[: len(next(iter(winners)))])
    study = Study([plan_of(name)] * len(names), range(999), Varied("x", "X", names, names))
    for each, seeds in winners.items():
        for seed in range(seeds):
            study.add([Outcome(seed, winner) for winner in each])
    return study
