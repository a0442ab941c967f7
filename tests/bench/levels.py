"""Each level of bot against the one below it, on one core. docs/bots.md has the method.

python tests/bench/levels.py [--first SEED] [--seeds N] [--pair hard|bot|easy] [--largest]
    [SCENARIO...]
"""

import argparse
import gc
import sys
import time
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import BOT, EASY, HARD, RANDOM
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.referee import Referee
from wartable.rules import rules_named, set_up

BELOW = {HARD: BOT, BOT: EASY, EASY: RANDOM}
OPTIONS = {"hold_the_line": {"players": 1}}
LARGEST = {
    "battlefield": {"players": 6, "soldiers": 6, "sheets": 4, "objectives": 20},
    "rising_tide": {"defenders": "regular", "vehicles": "mixed", "extra_units": 2, "extra_guns": 2},
    "hold_the_line": {"players": 4, "points": "1500"},
    "mortalis": {"points": "1500"},
    "europe_1914": {"rounds": 40},
}
MOST_CPU = 8
LONGEST_TURN = 10


class Match:
    """The games of one level against another, and the CPU seconds of their decisions."""

    def __init__(self, setup, upper, lower):
        self.setup, self.upper, self.lower = setup, upper, lower
        self.spent = Counter()
        self.longest_turn = self.longest_decision = 0
        self.games = Counter()

    def play(self, seed, side):
        """For the upper level on `side`: 1, 0 or -1 for the result, and its lead in score."""
        state = rules_named(self.setup.rules).start(structs.replace(self.setup, seed=seed))
        referee, turns = Referee(state, [BOT] * len(self.setup.seats)), Counter()
        referee.begin()
        while referee.prompts:
            prompt = referee.prompts[0]
            # By side and not by seat, since Italy is played by the side that it joins.
            plays_for = state.side_of(prompt.seat)
            kind = {side: self.upper, None: BOT}.get(plays_for, self.lower)
            start = time.process_time()
            order = decide_unrecorded(kind, referee, prompt)
            taken = time.process_time() - start
            self.spent[kind] += taken
            if plays_for == side:
                turns[state.round] += taken
                self.longest_decision = max(self.longest_decision, taken)
            referee.give(prompt.seat, order)
        self.longest_turn = max(self.longest_turn, *turns.values(), 0)
        winner, scores = referee.result.winner, list(referee.result.scores)
        outcome = 0 if winner is None else 1 if winner == side else -1
        self.games[outcome] += 1
        return outcome, scores.pop(side) - max(scores)

    def from_both_sides(self, seeds):
        """The seeds taken, those needed, and the words for them."""
        totals = [
            tuple(map(sum, zip(self.play(seed, 0), self.play(seed, 1), strict=True)))
            for seed in seeds
        ]
        taken, level = sum(total > (0, 0) for total in totals), totals.count((0, 0))
        return taken, len(seeds) * 2 / 3, f"{taken} of {len(seeds)} seeds, {level} level"

    def against_the_rest(self, seeds):
        """Twice as many games, each on a seed of its own, taking the seats in turn."""
        games, sides = 2 * len(seeds), len(self.setup.sides)
        won = sum(self.play(seeds[0] + n, n % sides)[0] == 1 for n in range(games))
        return won, games * 0.4, f"{won} of {games} games"

    @property
    def cpu_ratio(self):
        return self.spent[self.upper] / self.spent[self.lower] * (len(self.setup.sides) - 1)


def report(name, upper, seeds, is_largest):
    """Whether the level meets its targets. In the largest set-ups those are only of time."""
    options = (LARGEST if is_largest else OPTIONS).get(name, {})
    match = Match(set_up(find_scenario(name), options, 0), upper, BELOW[upper])
    method = match.from_both_sides if len(match.setup.sides) == 2 else match.against_the_rest
    taken, needed, words = method(seeds)
    words += "; games won, drawn, lost: " + ", ".join(str(match.games[n]) for n in (1, 0, -1))
    if upper == HARD:
        words += f"; {match.cpu_ratio:.1f} times the CPU, longest turn {match.longest_turn:.2f} s"
        words += f", longest decision {match.longest_decision:.2f} s"
    is_quick = match.cpu_ratio <= MOST_CPU and match.longest_turn < LONGEST_TURN
    is_met = (is_largest or taken >= needed) and (upper != HARD or is_quick)
    print(f"{name}, {upper} against {match.lower}: {words}{'' if is_met else ' (MISSED)'}")
    return is_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("scenarios", nargs="*", default=shipped_ids())
    parser.add_argument("--first", type=int, default=700_000)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--pair", choices=BELOW, action="append", help="by its upper level")
    parser.add_argument("--largest", action="store_true", help="play the largest set-ups")
    given = parser.parse_args()
    gc.set_threshold(100_000)  # As in a batch.
    sys.stdout.reconfigure(line_buffering=True)
    seeds = range(given.first, given.first + given.seeds)
    met = [
        report(name, upper, seeds, given.largest)
        for name in given.scenarios
        for upper in given.pair or BELOW
    ]
    sys.exit(not all(met))
