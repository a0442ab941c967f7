"""Whole games, in which a refused order would raise."""

import pytest

from tests.rules.europe_1914.table import setup_with
from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import by_seat
from wartable.core.referee import Referee
from wartable.rules.europe_1914.game import Europe1914

SECOND_READINGS = {
    "revolution": "off",
    "adriatic": "sealed",
    "us_forces": "published",
    "income": "majors",
    "chains": "sahara",
    "colonial_output": "units",
    "colonial_placing": "anywhere",
    "rail_range": 2,
    "rail_units": "one",
    "rail_end": "any",
    "transport": "nation",
    "portugal": "every_turn",
    "every_turn": "turn",
    "violation": "unaligned",
    "joiners": "italy",
}


@pytest.mark.parametrize(("side", "options"), [(0, {"rounds": 0}), (1, SECOND_READINGS)])
def test_the_bot_takes_randoms_capitals(side, options):
    setup = setup_with(**options)
    players = by_seat(setup, ["bot" if each == side else "random" for each in (0, 1)])
    referee = Referee(Europe1914.start(setup), players)
    referee.begin()
    while referee.prompts and referee.state.round < 12:
        prompt = referee.prompts[0]
        referee.give(prompt.seat, decide_unrecorded(referee.players[prompt.seat], referee, prompt))
    assert referee.result.winner == side and referee.result.scores[side] >= 2
