"""Speed of play and strength of the bot, on one core: python tests/bench/play.py [SCENARIO...]"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import by_seat
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.referee import Referee
from wartable.core.resume import BEGINNING
from wartable.lab.batch import Batch
from wartable.lab.games import Plan
from wartable.lab.study import Study
from wartable.rules import rules_named, set_up

GAMES = 200


def batch(setup, *by_side):
    plan = Plan(setup, tuple(by_seat(setup, by_side)), BEGINNING, None, Path.cwd())
    study = Study([plan], range(GAMES))
    Batch(study, jobs=1).run()
    assert not study.failures(), study.failures()
    return study.tallies[0], study.seconds


def bot_games(setup):
    """CPU seconds of the average game and of the longest decision, and each side's wins."""
    start, longest, wins = time.process_time(), 0, [0] * len(setup.sides)
    for seed in range(GAMES):
        state = rules_named(setup.rules).start(structs.replace(setup, seed=seed))
        referee = Referee(state, ["bot"] * len(setup.seats))
        referee.begin()
        while referee.prompts:
            prompt, asked = referee.prompts[0], time.process_time()
            order = decide_unrecorded("bot", referee, prompt)
            longest = max(longest, time.process_time() - asked)
            referee.give(prompt.seat, order)
        if referee.result.winner is not None:
            wins[referee.result.winner] += 1
    return (time.process_time() - start) / GAMES, longest, wins


if __name__ == "__main__":
    for name in sys.argv[1:] or shipped_ids():
        setup = set_up(find_scenario(name), {}, seed=0)
        print(f"{name}, {GAMES} default games each")
        totals, seconds = batch(setup, "random")
        rate = totals.orders / seconds
        print(f"  random: {rate:,.0f} orders a second, wins by side {totals.wins}")
        game, decision, wins = bot_games(setup)
        print(f"  bot: {game:.2f} s a game, longest decision {decision:.3f} s, wins by side {wins}")
        for side, title in enumerate(setup.sides):
            players = ["bot" if other == side else "random" for other in range(len(setup.sides))]
            totals, _ = batch(setup, *players)
            print(f"  bot as {title} against random: wins by side {totals.wins}")
