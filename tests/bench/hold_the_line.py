"""Hold the Line's speed and its bot's strength, on one core, in CPU time.

python tests/bench/hold_the_line.py [random] [turns] [strength]
"""

import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import by_seat
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.core.resume import BEGINNING
from wartable.lab.batch import Batch
from wartable.lab.games import Plan
from wartable.lab.study import Study
from wartable.rules import rules_named, set_up

ONE_SECTOR = {"players": 1, "points": "1500"}
LARGEST = {"players": 4, "points": "1500"}


def setup_of(options):
    return set_up(find_scenario("hold_the_line"), options, seed=0)


def batch(options, games, *by_side):
    """The totals, and the CPU seconds."""
    setup = setup_of(options)
    plan = Plan(setup, tuple(by_seat(setup, by_side)), BEGINNING, None, Path.cwd())
    start = time.process_time()
    study = Study([plan], range(games))
    Batch(study, jobs=1).run()
    totals = study.tallies[0]
    assert not totals.failed, totals.failed
    return totals, time.process_time() - start


def random():
    rates = []
    for name, options, games in (
        ("the default set-up", {}, 40),
        ("one sector, 1500 points", ONE_SECTOR, 40),
        ("4 against 4, 1500 points", LARGEST, 10),
    ):
        totals, seconds = batch(options, games, "random")
        rates.append(totals.orders / seconds)
        print(f"random, {name}: {rates[-1]:,.0f} orders a second over {games} games")
    print(f"an order at 4 against 4 takes {rates[1] / rates[2]:.2f} times as long as on one sector")


def turns():
    """A company's turn is all its decisions in one side's turn, with their resolution."""
    for name, options, games in ("one sector", ONE_SECTOR, 20), ("4 against 4", LARGEST, 5):
        setup, spent = setup_of(options), Counter()
        for seed in range(games):
            state = rules_named(setup.rules).start(structs.replace(setup, seed=seed))
            referee = Referee(state, ["bot"] * len(setup.seats))
            referee.begin()
            while referee.prompts:
                prompt, start = referee.prompts[0], time.process_time()
                turn = seed, state.position.turn, state.position.side, prompt.seat
                referee.give(prompt.seat, decide_unrecorded("bot", referee, prompt))
                spent[turn] += time.process_time() - start
        game, longest = spent.total() / games, max(spent.values())
        print(f"bots, {name}, 1500 points: {game:.2f} s a game; longest turn {longest:.2f} s")


def strength():
    for points in "600", "1500":
        for role, attackers in ("attacking", "blue"), ("defending", "orange"):
            options = {"players": 1, "points": points, "attackers": attackers}
            totals, _ = batch(options, 100, "bot", "random")
            print(f"bot {role} against random, {points} points: {totals.wins[0]} wins of 100")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (random, turns, strength)}
    for name in sys.argv[1:] or parts:
        parts[name]()
