"""What `easy` and `hard` promise in every scenario. Their strength is in tests/bench/levels.py."""

from itertools import islice
from random import Random

import msgspec
import pytest

from tests.bots.games import decisions, start
from tests.rules.europe_1914 import table as europe
from wartable.bots.deciding import decide_unrecorded
from wartable.bots.players import BOT, EASY, HARD, built_in
from wartable.bots.search import Search
from wartable.content.scenarios import shipped_ids
from wartable.core.dice import ScriptedDice
from wartable.rules.hold_the_line import preparation
from wartable.rules.hold_the_line.orders import Manoeuvre

LAST_ROUND = {"battlefield": 7, "mortalis": 1}


def short_game(name, kind):
    referee = start(name)
    return referee, decisions(referee, kind, LAST_ROUND.get(name, 2))


@pytest.fixture
def copies(monkeypatch):
    """The positions that searches play on to."""
    played, play = [], Search.play

    def watched(*arguments):
        played.append(copy := play(*arguments))
        return copy

    monkeypatch.setattr(Search, "play", watched)
    return played


@pytest.mark.parametrize("name", shipped_ids())
def test_easy_plays_legally_the_same_game_from_a_seed_and_not_the_bots(name):
    first, again = (list(short_game(name, EASY)[1]) for _ in range(2))
    assert first == again
    assert first != list(islice(short_game(name, BOT)[1], len(first)))


@pytest.mark.parametrize("name", shipped_ids())
def test_hard_plays_legally_and_repeats_its_orders_without_the_real_dice(name, copies):
    """The first searches are made again, with dice that raise if thrown."""
    (referee, game), searches = short_game(name, HARD), 0
    for prompt, order in game:
        if copies and searches < 3:
            dice, referee.dice = referee.dice, ScriptedDice()
            before, first = msgspec.msgpack.encode(referee.state.position), copies[:]
            copies.clear()
            assert decide_unrecorded(HARD, referee, prompt) == order
            assert [copy.position for copy in copies] == [copy.position for copy in first]
            assert msgspec.msgpack.encode(referee.state.position) == before
            referee.dice, searches = dice, searches + 1
            copies.clear()
    assert searches or name == "europe_1914"  # Its searches are rare, and have a test below.


def test_hard_plays_the_same_game_from_a_seed():
    first, again = (list(decisions(start("hold_the_line"), HARD, 2)) for _ in range(2))
    assert first == again


def searched(referee, copies, state=None):
    copies.clear()
    prompt, state = referee.prompts[0], state or referee.state
    order = built_in(state.setup.rules, HARD)(state.view((prompt.seat,)), prompt, Random(0))
    assert copies
    return order, [copy.position for copy in copies]


def waiting_to_attack():
    referee = start("hold_the_line")
    next(p for p, _ in decisions(referee, BOT) if isinstance(p, Manoeuvre) and referee.state.round)
    return referee


def test_hard_does_not_know_which_platoon_is_in_ambush(copies):
    referee = waiting_to_attack()
    (company,) = referee.state.companies(referee.state.defenders)
    first = searched(referee, copies)
    hidden = preparation.held_back(referee.state, company.seat)
    assert company.ambush in [platoon.id for platoon in hidden]
    company.ambush = next(platoon.id for platoon in hidden if platoon.id != company.ambush)
    assert searched(referee, copies) == first


def test_hard_does_not_take_its_dice_from_the_games_seed(copies):
    referee = start("battlefield", turns=3)
    next(prompt for prompt, _ in decisions(referee, HARD) if copies)
    other = referee.state.copy()
    other.setup = msgspec.structs.replace(other.setup, seed=12345)
    assert searched(referee, copies, other) == searched(referee, copies)


def test_hard_tries_a_battle_in_europe_without_the_real_dice(copies):
    """The table's dice are a script with no throws, which raises if it is asked for one."""
    table = europe.Table().put("Finland", europe.RUSSIA, infantry=6)
    table.put("Finland", europe.GERMANY, infantry=2).moving(europe.GERMANY, 5)
    table.end()
    assert searched(table.referee, copies) == searched(table.referee, copies)
