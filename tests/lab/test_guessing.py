"""Playing on from what one person may know."""

import copy
import operator

from msgspec import structs

from tests.lab.games import plan_of, setup_of
from tests.rehearsal.games import begun
from wartable.core.events import Event, Kind
from wartable.core.resume import moment_of, referee_at
from wartable.lab.games import play_game, play_on
from wartable.lab.guessing import guessed
from wartable.rules.hold_the_line import preparation

ATTACKER, DEFENDER = (0,), (1,)


def ambushes():
    """A set-up, and moments that differ only in which platoon lies in ambush."""
    recorder = begun("hold_the_line")
    moments = []
    for platoon in preparation.held_back(recorder.referee.state, 1):
        moment = copy.deepcopy(moment_of(recorder.history))
        assert moment.position["companies"][1]["ambush"] is not None
        moment.position["companies"][1]["ambush"] = platoon.id
        moments.append(moment)
    assert len(moments) > 1
    return recorder.setup, moments


def in_mid_order():
    recorder = begun("battlefield", seed=1)
    while not recorder.referee.mid_order:
        play_on(recorder)
    return recorder, moment_of(recorder.history)


def test_a_secret_is_guessed_afresh_for_each_game_and_the_truth_has_no_part_in_it():
    setup, moments = ambushes()

    def guesses(moment, viewer):
        each = (guessed(structs.replace(setup, seed=seed), moment, viewer) for seed in range(12))
        return [guess.position["companies"][1]["ambush"] for guess in each]

    assert guesses(moments[0], ATTACKER) == guesses(moments[1], ATTACKER)
    assert len(set(guesses(moments[0], ATTACKER))) > 1
    assert set(guesses(moments[1], DEFENDER)) == {moments[1].position["companies"][1]["ambush"]}


def test_games_from_a_view_do_not_depend_on_the_secret():
    setup, moments = ambushes()
    setup = structs.replace(setup, options=setup.options | {"turns": 3})

    def games(viewer, seed):
        plan = structs.replace(plan_of("hold_the_line"), setup=setup, viewer=viewer)
        plan = structs.replace(plan, players=("random", "random"))
        return [play_game(structs.replace(plan, moment=each), seed) for each in moments[:2]]

    telling = next(seed for seed in range(20) if operator.ne(*games(None, seed)))
    one, other = games(ATTACKER, telling)
    assert one == other and not one.failure


def test_an_order_in_progress_goes_on_from_the_same_prompt():
    recorder, moment = in_mid_order()
    setup = structs.replace(recorder.setup, seed=99)
    referee = referee_at(recorder.rules, setup, ["bot"] * 4, guessed(setup, moment, ATTACKER))
    assert referee.mid_order and referee.prompts == recorder.referee.prompts
    assert referee.state.position == recorder.referee.state.position


def test_an_order_in_progress_that_has_a_secret_is_left_out():
    _, moment = in_mid_order()
    moment.since[0].events.append(Event(Kind.REMARK, "whisper", "", seen_by=(3,)))
    assert guessed(setup_of("battlefield"), moment, ATTACKER).since == []
    assert guessed(setup_of("battlefield"), moment, (3,)).since == moment.since
