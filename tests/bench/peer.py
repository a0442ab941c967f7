"""Random play on one core, beside Catanatron's: python tests/bench/peer.py [SCENARIO...]

It needs `pip install catanatron==3.2.1`. The two take turns of a fraction of a second, so that
both meet the same machine, whose speed may change from one second to the next. The time is CPU
time. Each first plays a game that is not timed, which holds its start-up.
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from catanatron import Color, Game, RandomPlayer

from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.resume import BEGINNING
from wartable.lab.batch import Batch
from wartable.lab.games import Plan
from wartable.lab.study import Study
from wartable.rules import set_up

GAMES = {"battlefield": 15, "europe_1914": 1, "hold_the_line": 1, "mortalis": 1, "rising_tide": 2}
PEER_GAMES, ROUNDS, WARM_UP = 4, 60, 9999


def peer(seeds):
    return sum(played(Game([RandomPlayer(colour) for colour in Color], seed=s)) for s in seeds)


def played(game):
    game.play()
    return len(game.state.actions)


def ours(setup, seeds):
    players = ("random",) * len(setup.seats)
    study = Study([Plan(setup, players, BEGINNING, None, Path.cwd())], seeds)
    Batch(study, jobs=1).run()
    assert not study.failures(), study.failures()
    return study.tallies[0].orders


if __name__ == "__main__":
    for name in sys.argv[1:] or shipped_ids():
        setup, games = set_up(find_scenario(name), {}, seed=0), GAMES[name]
        peer([WARM_UP])
        ours(setup, range(WARM_UP, WARM_UP + 1))
        orders = actions = our_time = their_time = 0
        for n in range(ROUNDS):
            start = time.process_time()
            actions += peer(range(1 + n * PEER_GAMES, 1 + (n + 1) * PEER_GAMES))
            middle = time.process_time()
            orders += ours(setup, range(n * games, (n + 1) * games))
            their_time += middle - start
            our_time += time.process_time() - middle
        rate, theirs = orders / our_time, actions / their_time
        print(f"{name}: {rate:,.0f} orders a second, the peer {theirs:,.0f}: {rate / theirs:.3f}×")
