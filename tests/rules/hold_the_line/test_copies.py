"""A program's copy of a game in the middle of an order, while the ambush is still a secret."""

import pytest

import wartable
from wartable.bots.hold_the_line.bot import decide
from wartable.core.codec import plain
from wartable.lab.games import play_on
from wartable.rules.hold_the_line.orders import Decline, Dispose, SpreadHits, SpringAmbush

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


def first_hits_to_spread(swapped):
    """In the attackers' first turn. If `swapped`, the ambush and a reserve have changed places."""
    options = {"players": 1, "points": "1500", "attackers": "blue", "setup": "full"}
    game = wartable.load_scenario("hold_the_line").start(options, seed=5)
    while not (referee := referee_of(game)).mid_order:
        prompt = referee.prompts[0]
        order = decide(referee.state.view((prompt.seat,)), prompt, referee.rng_for(prompt.seat))
        if swapped and isinstance(order, Dispose):
            order = Dispose((*order.reserves[1:], order.ambush), order.reserves[0])
        game.give(prompt.seat, plain(order))
    return game


def test_an_outsiders_copy_is_the_same_whichever_platoon_is_in_ambush():
    games = first_hits_to_spread(False), first_hits_to_spread(True)
    assert len({ambush_in(game) for game in games} - {None}) == 2

    def all_of(copy):
        return plain(copy._recorder.history.path), plain(referee_of(copy).state.position)

    for seat in ATTACKER, None:
        one, other = (all_of(game.copy(3, seat)) for game in games)
        assert one == other
    one, other = (all_of(game.copy(3, DEFENDER)) for game in games)
    assert one != other
