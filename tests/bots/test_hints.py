"""The sentence that says why the bot gives an order."""

import re

import msgspec
import pytest

from tests.bots.games import decisions, start
from tests.rules.battlefield.table import ASSAULT, ORANGE, Table, attack, move
from wartable.bots.hints import NO_REASON, about, why
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.rules.battlefield import orders


@pytest.mark.parametrize("name", shipped_ids())
def test_every_order_of_a_bot_game_has_a_sentence_that_changes_nothing(name):
    referee = start(name, **{"setup": "full"} if "setup" in find_scenario(name).options else {})
    state, sentences = referee.state, set()
    for prompt, order in decisions(referee, "bot"):
        before = msgspec.msgpack.encode(state.position)
        sentence = why(state.view((prompt.seat,)), prompt, order)
        assert sentence != NO_REASON, order
        assert re.fullmatch(r"[A-Z0-9][^{}\n]{15,240}[^.]\.", sentence), sentence
        assert not re.search(r"None|\bnan\b|  |\. [A-Z]", sentence), sentence
        assert msgspec.msgpack.encode(state.position) == before
        sentences.add(sentence)
    assert referee.result and len(sentences) > 40


def test_a_move_names_the_objective_that_it_is_for():
    table = Table(objectives={"L9": None, "F5": None})
    soldier = table.soldier("riflemen", "D5")
    assert "capture objective B" in why(table.battle, table.prompt, move(soldier, "E5"))


def test_a_shot_gives_its_odds():
    """Eight dice at 4+ against defence 4: 163 ways in 256 to hit, and 93 to hit twice."""
    table = Table(ASSAULT)
    order = attack(table.soldier("riflemen", "E5"), table.soldier("riflemen", "F5", ORANGE))
    assert "64% to harm it, 36% to destroy it" in why(table.battle, table.prompt, order)


def test_an_order_that_does_not_answer_the_prompt_has_no_reason():
    table = Table()
    table.soldier("riflemen", "D5")
    assert why(table.battle, table.prompt, orders.Fire(0)) == NO_REASON


def test_a_small_average_is_not_rounded_to_nothing():
    assert [about(n, "kill") for n in (0.04, 0.96, 1.44)] == ["0.04 kills", "1 kill", "1.4 kills"]
