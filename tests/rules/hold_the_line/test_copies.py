"""A program's copy of a game in the middle of an order, while the ambush is still a secret."""

import pytest

import wartable
from wartable.core.codec import plain
from wartable.lab.games import play_on
from wartable.rules.hold_the_line.orders import Decline, SpreadHits, SpringAmbush

pytestmark = pytest.mark.rule("HL-29")
ATTACKER, DEFENDER = 0, 1


def referee_of(game):
    return game._recorder.referee


def ambush_in(game):
    return referee_of(game).state.position.companies[DEFENDER].ambush


@pytest.fixture(scope="module")
def game():
    """Bots play, with the ambush kept, until hits are to be spread."""
    options = {"players": 1, "points": "1500", "attackers": "blue"}
    game = wartable.load_scenario("hold_the_line").start(options, seed=1)
    recorder = game._recorder
    for seat in ATTACKER, DEFENDER:
        recorder.set_player(seat, "bot")
    while not isinstance(prompt := recorder.referee.prompts[0], SpreadHits):
        if isinstance(prompt, SpringAmbush):
            recorder.give(prompt.seat, Decline())
        else:
            play_on(recorder)
    assert recorder.referee.mid_order and ambush_in(game) is not None
    return game


@pytest.mark.parametrize("seat", [ATTACKER, None])
def test_an_outsiders_copy_stands_at_the_same_prompt_with_the_ambush_guessed(game, seat):
    copies = [game.copy(seed, seat) for seed in range(8)]
    assert len({ambush_in(copy) for copy in copies}) > 1
    for copy in copies:
        assert (copy.prompts(), copy.scene(seat)) == (game.prompts(), game.scene(seat))


def test_the_defenders_copy_keeps_his_ambush(game):
    assert {ambush_in(game.copy(seed, DEFENDER)) for seed in range(8)} == {ambush_in(game)}


def test_the_copy_finishes_the_order_and_leaves_the_game_as_it_was(game):
    before, copy = plain(referee_of(game).state.position), game.copy(0, ATTACKER)
    seat = copy.prompts()[0]["seat"]
    copy.give(seat, copy.orders(seat)[0])
    assert not referee_of(copy).mid_order
    assert referee_of(game).mid_order and plain(referee_of(game).state.position) == before
