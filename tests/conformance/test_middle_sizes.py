"""Sizes of game other than the least, the default and the most, which all games get."""

from dataclasses import replace

import pytest

from tests.conformance.test_shipped_games import LAST_TURN_AT, trial_of
from tests.conformance.watching import watch
from wartable.content.scenarios import find_scenario
from wartable.rules import with_options

PLAYERS = find_scenario("hold_the_line").options["players"]
BETWEEN = [size for size in range(PLAYERS.least + 1, PLAYERS.most) if size != PLAYERS.default]


@pytest.mark.parametrize("size", BETWEEN)
def test_a_team_size(size, tmp_path):
    trial = trial_of("hold_the_line", seed=size)
    setup = with_options(trial.setup, trial.setup.options | {"players": size})
    assert len(setup.seats) == 2 * size
    watch(replace(trial, setup=setup, last_turn_at=LAST_TURN_AT), tmp_path)


def test_mortalis_at_1000_points(tmp_path):
    trial = trial_of("mortalis", seed=1)
    setup = with_options(trial.setup, trial.setup.options | {"points": "1000"})
    watch(replace(trial, setup=setup, last_turn_at=LAST_TURN_AT), tmp_path)
