"""Europe 1914's own figures, on one core: python tests/bench/europe.py [GAMES]"""

import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.content.scenarios import find_scenario
from wartable.core.referee import Referee
from wartable.core.resume import BEGINNING
from wartable.core.saves import read_save, resume
from wartable.lab.games import Plan, play_game
from wartable.rules import rules_named, set_up
from wartable.rules.europe_1914 import odds
from wartable.rules.europe_1914.position import ITALY, USA

RUNS = 9
ARMY = {"infantry": 16, "artillery": 10, "tank": 4, "fighter": 10}


def bot_game(setup):
    """The finished referee, and the CPU seconds of each power's turn with the rules' work."""
    war = rules_named(setup.rules).start(setup)
    referee, turns = Referee(war, ["bot"] * len(setup.seats)), Counter()
    referee.begin()
    while referee.prompts:
        prompt, turn, start = referee.prompts[0], (war.round, war.power), time.process_time()
        referee.give(prompt.seat, decide_unrecorded("bot", referee, prompt))
        turns[turn] += time.process_time() - start
    return referee, list(turns.values())


def ending(referee):
    result, sides = referee.result, referee.state.setup.sides
    if result.winner is None:
        return "a draw"
    ways = {"in land": "on land at the limit", "enemy capital": "on capitals at the limit"}
    how = next((way for words, way in ways.items() if words in result.reason), "outright")
    return f"{sides[result.winner]} {how}"


def odds_seconds(kit):
    """With nothing cached."""
    odds.dogfight.cache_clear()
    odds._hits.cache_clear()
    start = time.process_time()
    odds.land_round(kit, ARMY, ARMY)
    return time.process_time() - start


def save_figures(setup, seed):
    """The size of a game's save, and the seconds that it takes to open."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        plan = Plan(setup, ("bot",) * len(setup.seats), BEGINNING, folder, folder)
        outcome = play_game(plan, seed)
        assert not outcome.failure, outcome.failure
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            game = resume(read_save(outcome.save, rules_named), writing=False)
            times.append(time.perf_counter() - start)
        assert game.referee.state.round == setup.options["rounds"]
        return outcome.save.stat().st_size, statistics.median(times)


if __name__ == "__main__":
    setup = set_up(find_scenario("europe_1914"), {}, seed=0)
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 40)
    games = [bot_game(structs.replace(setup, seed=seed)) for seed in seeds]
    mean = statistics.mean(sum(turns) for _, turns in games)
    longest = max(max(turns) for _, turns in games)
    print(f"{len(games)} default bot games: {mean:.2f} s a game, longest turn {longest:.3f} s")
    for how, count in sorted(Counter(ending(referee) for referee, _ in games).items()):
        print(f"  {how}: {count}")
    positions = [referee.state.position for referee, _ in games]
    italy = [sum(p.sides[ITALY] == side for p in positions) for side in (0, 1)]
    usa = sum(p.sides[USA] is not None for p in positions)
    revolutions = sum(p.revolution for p in positions)
    print(f"  Italy joined by side {italy}, the USA {usa}; revolutions {revolutions}")

    seconds = statistics.median(odds_seconds(setup.kit) for _ in range(RUNS))
    print(f"exact odds, 40 against 40 with 10 fighters a side: {seconds * 1000:.1f} ms")

    full = [seed for seed in seeds if positions[seed].round == setup.options["rounds"]]
    if full:
        size, seconds = save_figures(setup, max(full, key=lambda seed: games[seed][0].answers))
        print(f"save of the longest game: {size / 1e6:.2f} MB, opened in {seconds:.2f} s")
    else:
        print("no game reached the round limit, so no save was measured")
