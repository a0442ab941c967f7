"""Every shipped scenario under every check. WARTABLE_SOAK=N plays N varied games of each."""

import os
from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from msgspec import structs

from tests.conformance.brinks import BRINKS
from tests.conformance.subject import Effort, Subject, Trial
from tests.conformance.watching import check_every_kind_is_given, watch
from wartable.bots.players import BOT, RANDOM, built_in
from wartable.content.options import settle_options
from wartable.content.rulebook import rulebook_of
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.rules import rules_named, set_up, with_options

VARIED_GAMES = int(os.environ.get("WARTABLE_SOAK", "3"))
LAST_TURN_AT = 150
MOST_GAMES_TO_FIND_AN_ORDER = 150

EFFORTS = {"europe_1914": Effort(sampled=0.005, most_offers=200, resumed_within=100)}
"""For rules whose games run to thousands of orders, with hundreds on offer at each."""

GIVEN = defaultdict(set)
"""The kinds of order seen so far, by scenario. It only spares the last test some games."""

pytestmark = pytest.mark.parametrize("name", shipped_ids())


@cache
def subject_of(rules):
    players = {kind: built_in(rules, kind) for kind in (RANDOM, BOT)}
    clauses = {entry.clause for entry in rulebook_of(rules)} - {""}
    return Subject(rules_named(rules), players, clauses, effort=EFFORTS.get(rules, Effort()))


@cache
def default_setup(name):
    """A kit depends on neither options nor seed, and its maps are slow to read."""
    return set_up(find_scenario(name), {}, 0)


def trial_of(name, seed, choose=None, player=RANDOM):
    """With the default options, or with each option's value chosen from its whole range."""
    scenario = find_scenario(name)
    options = {
        key: choose(list(option.choices or range(option.least, option.most + 1)), option.default)
        for key, option in scenario.options.items()
        if choose
    }
    setup = structs.replace(default_setup(name), seed=seed)
    setup = with_options(setup, settle_options(scenario.options, options))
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
    player = BOT if seed % 6 == 3 else RANDOM
    GIVEN[name] |= watch(trial_of(name, seed, by_lot(seed), player), tmp_path)


def test_every_kind_of_order_is_given(name, tmp_path):
    seeds = range(1000, 1000 + MOST_GAMES_TO_FIND_AN_ORDER)
    # Some orders come only of purposeful play, such as taking off with the VIPs.
    trials = (trial_of(name, s, by_lot(s), BOT if s % 3 == 0 else RANDOM) for s in seeds)
    if brink := BRINKS.get(name):
        trials = (replace(trial, setup=brink(trial.setup)) for trial in trials)
        GIVEN[name] |= watch(next(trials), tmp_path)
    check_every_kind_is_given(rules_named(find_scenario(name).rules), trials, GIVEN[name])
