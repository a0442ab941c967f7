"""Whole games, on options that cover every pair of values: python tests/bench/soak.py [SCENARIO...]

Random players play at least 300 of each (2,000 of Battlefield) and bots 30, and both a tenth as
many again on the usual options. It fails on an exception, a refused answer, a game without an end,
or an impossible position, which is looked for after one order in five and at the end.

It lists the clauses never reached. One is reached if an event or a roll names it, or if its witness
(witnesses.py) sees it take effect. `--games N` is a trial, with about N games of each.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from itertools import combinations, product
from math import ceil
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "engine"))

from msgspec import structs
from witnesses import AT_THE_END, BEFORE_AN_ORDER, GIVENS, is_borne_out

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


def play(setup, player, book):
    """Gives the number of answers, and which of the rulebook's clauses were reached."""
    referee, reached = (
        Referee(rules_named(setup.rules).start(setup), [player] * len(setup.seats)),
        set(),
    )
    referee.transcript, referee.dice = Transcript(), NotingDice(referee.dice, reached)
    referee.begin()
    state, events = referee.state, referee.transcript.events
    survey, watched = Survey(state), book & BEFORE_AN_ORDER.keys()
    while not referee.result:
        assert referee.prompts and referee.answers < MOST_ANSWERS, "a dead end"
        if due := stop_due(referee, referee.answers * SECONDS_PER_ANSWER):
            referee.intervene(due)
            continue
        prompt = referee.prompts[0]
        order = decide_unrecorded(player, referee, prompt)
        unseen, told = () if referee.mid_order else watched - reached, len(events)
        seen = [clause for clause in unseen if BEFORE_AN_ORDER[clause](state, prompt, order)]
        referee.give(prompt.seat, order)
        reached.update(clause for clause in seen if is_borne_out(clause, events[told:]))
        survey.look_at(state)
        if not referee.mid_order and (referee.result or referee.answers % 5 == 0):
            assert not (problems := state.problems()), problems
    reached.update(c for c in book & AT_THE_END.keys() if AT_THE_END[c](state, events))
    return referee.answers, reached | survey.findings(referee, events).clauses | {
        referee.result.clause
    }


def games_of(scenario, usual, trial):
    varied = list(covering(scenario.options, RANDOM_GAMES.get(usual.scenario, 300), Random(0)))
    for_bots = Random(0).sample(varied, BOT_GAMES)
    if trial:
        varied, for_bots = (
            Random(0).sample(varied, min(trial, len(varied))),
            for_bots[: trial // 10],
        )
    # Most mixtures of Mortalis's costs end a game within two turns, so some keep the usual options.
    return [
        (player, options)
        for player, each in (("random", varied), ("bot", for_bots))
        for options in each + [usual.options] * ceil(len(each) / 10)
    ]


def report(book, games_with):
    witnesses = BEFORE_AN_ORDER | AT_THE_END
    never = sorted(book - games_with.keys() - GIVENS.keys())
    yield f"  Never reached: {', '.join(never) or 'none'}"
    for clause in sorted(book & witnesses.keys()):
        yield f"  Witnessed in {games_with[clause]} games: {clause}, {witnesses[clause].__doc__}"
    for clause in sorted(book & GIVENS.keys()):
        yield f"  The same in every game, and not counted: {clause}, {GIVENS[clause]}"


def soak(name, trial):
    scenario, start = find_scenario(name), time.process_time()
    usual, book = set_up(scenario, {}, 0), {entry.clause for entry in rulebook_of(name)} - {""}
    games, games_with, answers, failed = games_of(scenario, usual, trial), Counter(), 0, 0
    for seed, (player, options) in enumerate(games):
        try:
            setup = with_options(structs.replace(usual, seed=seed), options)
            given, reached = play(setup, player, book)
        except Exception:
            failed += 1
            print(
                f"{name}, {player}, seed {seed}, {options}\n{traceback.format_exc(-4)}", flush=True
            )
        else:
            answers += given
            games_with.update(reached)
    by = Counter(player for player, _ in games)
    print(
        f"{name}: {by['random']} random and {by['bot']} bot games, {answers:,} answers, {failed} "
        f"failed, {time.process_time() - start:.0f} s",
        *report(book, games_with),
        sep="\n",
        flush=True,
    )
    return failed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=shipped_ids())
    parser.add_argument("--games", type=int, default=0)
    asked = parser.parse_args()
    sys.exit(bool(sum(soak(name, asked.games) for name in asked.scenarios)))
