"""Whole games, on options that cover every pair of values: python tests/bench/soak.py [SCENARIO...]

Random players play at least 300 of each (2,000 of Battlefield) and bots 30. It fails on an
exception, a refused answer, a game without an end, or an impossible position, which is looked for
after one order in five and at the end. It lists the clauses that no event or roll named.
"""

import sys
import time
import traceback
from itertools import combinations, product
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs

from wartable.bots.deciding import decide_unrecorded
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.core.referee import Referee, Transcript
from wartable.lab.games import SECONDS_PER_ANSWER, stop_due
from wartable.lab.survey import Survey
from wartable.rules import rules_named, set_up, with_options

RANDOM_GAMES, BOT_GAMES, MOST_ANSWERS = {"battlefield": 2000}, 30, 500_000


def covering(options, least, rng):
    """Sets of options that have every pair of the window's values between them."""
    values = {k: list(o.choices or range(o.least, o.most + 1, o.step)) for k, o in options.items()}
    wanted = {
        frozenset({(one, a), (other, b)}): None
        for one, other in combinations(values, 2)
        for a, b in product(values[one], values[other])
    }
    order = sorted(values, key=lambda key: -len(values[key]))
    while wanted or least > 0:
        chosen = dict(next(iter(wanted), ()))
        for key in (key for key in order if key not in chosen):
            chosen[key] = max(
                rng.sample(values[key], len(values[key])),
                key=lambda v, key=key: sum(
                    frozenset({(key, v), other}) in wanted for other in chosen.items()
                ),
            )
        for pair in combinations(chosen.items(), 2):
            wanted.pop(frozenset(pair), None)
        least -= 1
        yield chosen


class NotingDice:
    def __init__(self, fair, clauses):
        self._fair, self._clauses = fair, clauses

    def throw(self, roll, number):
        self._clauses.add(roll.clause)
        return self._fair.throw(roll, number)


def play(setup, player, clauses):
    referee = Referee(rules_named(setup.rules).start(setup), [player] * len(setup.seats))
    referee.transcript, referee.dice = Transcript(), NotingDice(referee.dice, clauses)
    referee.begin()
    survey = Survey(referee.state)
    while not referee.result:
        assert referee.prompts and referee.answers < MOST_ANSWERS, "a dead end"
        if due := stop_due(referee, referee.answers * SECONDS_PER_ANSWER):
            referee.intervene(due)
            continue
        prompt = referee.prompts[0]
        referee.give(prompt.seat, decide_unrecorded(player, referee, prompt))
        survey.look_at(referee.state)
        if not referee.mid_order and (referee.result or referee.answers % 5 == 0):
            assert not (problems := referee.state.problems()), problems
    clauses |= survey.findings(referee, referee.transcript.events).clauses | {referee.result.clause}
    return referee.answers


def soak(name):
    scenario, start = find_scenario(name), time.process_time()
    usual, clauses, failed = set_up(scenario, {}, 0), set(), 0
    varied = list(covering(scenario.options, RANDOM_GAMES.get(name, 300), Random(0)))
    games = [("random", each) for each in varied]
    games += [("bot", each) for each in Random(0).sample(varied, BOT_GAMES)]
    answers = 0
    for seed, (player, options) in enumerate(games):
        try:
            answers += play(
                with_options(structs.replace(usual, seed=seed), options), player, clauses
            )
        except Exception:
            failed += 1
            print(
                f"{name}, {player}, seed {seed}, {options}\n{traceback.format_exc(-4)}", flush=True
            )
    unreached = sorted({entry.clause for entry in rulebook_of(name)} - clauses - {""})
    print(
        f"{name}: {len(varied)} random and {BOT_GAMES} bot games, {answers:,} answers, {failed} "
        f"failed, {time.process_time() - start:.0f} s. Never named: {unreached}",
        flush=True,
    )
    return failed


if __name__ == "__main__":
    sys.exit(bool(sum(map(soak, sys.argv[1:] or shipped_ids()))))
