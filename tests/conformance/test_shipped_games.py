"""Every shipped scenario under every check. WARTABLE_SOAK=N plays N varied games of each."""

import os
from collections import defaultdict
from functools import cache
from random import Random

import pytest

from tests.conformance.subject import Subject, Trial
from tests.conformance.watching import check_every_kind_is_given, watch
from wartable.bots.players import BOT, RANDOM, built_in
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.rules import rules_named, set_up

VARIED_GAMES = int(os.environ.get("WARTABLE_SOAK", "6"))
LAST_TURN_AT = 150
MOST_GAMES_TO_FIND_AN_ORDER = 150

GIVEN = defaultdict(set)
"""The kinds of order seen so far, by scenario. It only spares the last test some games."""

pytestmark = pytest.mark.parametrize("name", shipped_ids())


@cache
def subject_of(rules):
    players = {kind: built_in(rules, kind) for kind in (RANDOM, BOT)}
    return Subject(rules_named(rules), players, {e.clause for e in rulebook_of(rules)} - {""})


def trial_of(name, seed, choose=None, player=RANDOM):
    """With the default options, or with each option's value chosen from its whole range."""
    scenario = find_scenario(name)
    options = {
        key: choose(list(option.choices or range(option.least, option.most + 1)), option.default)
        for key, option in scenario.options.items()
        if choose
    }
    setup = set_up(scenario, options, seed)
    return Trial(subject_of(scenario.rules), setup, player, LAST_TURN_AT if choose else None)


def by_lot(seed):
    rng = Random(seed)
    return lambda values, default: rng.choice(values) if rng.random() < 0.6 else default


@pytest.mark.parametrize("player", [RANDOM, BOT])
def test_the_default_game_to_its_own_end(name, player, tmp_path):
    GIVEN[name] |= watch(trial_of(name, 0, player=player), tmp_path)


@pytest.mark.parametrize("end", [0, -1], ids=["least", "most"])
def test_every_option_at_one_end_of_its_range(name, end, tmp_path):
    GIVEN[name] |= watch(trial_of(name, 0, lambda values, default: values[end]), tmp_path)


@pytest.mark.parametrize("seed", range(1, VARIED_GAMES + 1))
def test_varied_options(name, seed, tmp_path):
    player = RANDOM if seed % 6 else BOT
    GIVEN[name] |= watch(trial_of(name, seed, by_lot(seed), player), tmp_path)


def test_every_kind_of_order_is_given(name):
    seeds = range(1000, 1000 + MOST_GAMES_TO_FIND_AN_ORDER)
    trials = (trial_of(name, seed, by_lot(seed)) for seed in seeds)
    check_every_kind_is_given(rules_named(find_scenario(name).rules), trials, GIVEN[name])
