"""Balance of Mortalis, and its bot: python tests/bench/mortalis.py [FIRST_SEED [POINTS]]"""

import sys
import time
from collections import Counter
from functools import cache
from multiprocessing import Pool
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.rules import rules_named, set_up

BOT_GAMES, DUELS = 200, 100


@cache
def setup(points):
    return set_up(find_scenario("mortalis"), {"points": points}, seed=0)


def play(seed, points, players):
    """The result, the seats in their order of play, and the CPU of it and its longest turn."""
    turns, last = Counter(), time.process_time()
    state = rules_named("mortalis").start(structs.replace(setup(points), seed=seed))
    referee = Referee(state, players)
    referee.begin()
    while referee.prompts:
        prompt, turn = referee.prompts[0], state.position.player_turns
        referee.give(prompt.seat, decide_unrecorded(players[prompt.seat], referee, prompt))
        turns[turn] += (now := time.process_time()) - last
        last = now
    return referee.result, state.clockwise(state.position.first), turns.total(), max(turns.values())


if __name__ == "__main__":
    first, points = int(sys.argv[1]) if sys.argv[1:] else 0, (sys.argv[2:] or ["750"])[0]
    setup(points)
    with Pool() as pool:
        seeds = range(first, first + BOT_GAMES)
        games = pool.starmap(play, [(seed, points, ["bot"] * 4) for seed in seeds], 4)
        wins = Counter(result.winner for result, *_ in games)
        places = Counter(order.index(r.winner) for r, order, *_ in games if r.winner is not None)
        print(f"{BOT_GAMES} bot games at {points} points, from seed {first}: {wins[None]} drawn")
        armies = [army for key, army in setup(points).options.items() if key.endswith("_army")]
        print("  wins by army:", {army: wins[seat] for seat, army in enumerate(armies)})
        print("  wins by place in the order of play:", [places[place] for place in range(4)])
        print("  games in which an army reached zero:", sum(0 in r.scores for r, *_ in games))
        cpu, longest = sum(game[2] for game in games) / BOT_GAMES, max(game[3] for game in games)
        print(f"  {cpu:.2f} s of CPU a game, longest player turn {longest:.2f} s", flush=True)
        seats = [["bot" if seat == n % 4 else "random" for seat in range(4)] for n in range(DUELS)]
        games = pool.starmap(play, [(first + n, points, seats[n]) for n in range(DUELS)], 4)
        won = Counter(n % 4 for n, (result, *_) in enumerate(games) if result.winner == n % 4)
        print(f"The bot against three random: {won.total()} of {DUELS}, by seat {dict(won)}")
