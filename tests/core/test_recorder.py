import pytest

from tests.conformance.subject import standing
from tests.core import toy
from tests.core.toy import Cups, Defend, Hide, Raid, Rest, Shield
from wartable.core.audit import audit
from wartable.core.errors import Refusal
from wartable.core.facade import Game
from wartable.core.recorder import Recorder
from wartable.core.saves import read_save, resume


def log(recorder):
    history = recorder.history
    return [event.text for play in history.path for event in history.events_of(play)]


def test_undo_and_redo_pass_through_every_prompt_also_within_an_order(path):
    game = Recorder.start(Cups, toy.setup(), ["human"] * 3, path)
    stood = [standing(game.referee)]
    while game.referee.prompts:
        toy.answer(game)
        stood.append(standing(game.referee))
    assert any(play.unfinished for play in game.history.plays)
    for move, expected in (game.undo, stood[-2::-1]), (game.redo, stood[1:]):
        for then in expected:
            move()
            assert standing(game.referee) == then
        with pytest.raises(Refusal, match="nothing to"):
            move()


def test_an_undo_gives_the_same_dice_again(game):
    first = game.give(0, Raid(2))
    game.undo()
    assert game.give(0, Raid(2)).dice == first.dice != []


def test_only_an_undo_past_a_roll_is_logged_and_the_save_remembers(game, path):
    before = log(game)
    game.give(0, Rest())
    game.undo()
    assert log(game) == before
    game.give(0, Raid(2))
    game.undo()
    assert log(game) == [*before, "Play was taken back to here"]
    reopened = resume(read_save(path, lambda name: Cups), writing=False)
    assert log(reopened) == log(game)
    reopened.redo()
    assert reopened.referee.prompts == (Defend(2),)


def test_undo_takes_back_the_bots_answers_since_a_persons(game):
    before = standing(game.referee)
    game.give(0, Raid(2))
    game.give(2, Shield(True), by="bot")
    game.undo()
    assert standing(game.referee) == before


def test_a_new_answer_ends_redo_and_both_branches_pass_the_audit(game, path):
    game.give(0, Raid(2))
    game.give(2, Shield(True))
    game.undo()
    game.give(2, Shield(False))
    with pytest.raises(Refusal):
        game.redo()
    assert audit(read_save(path, lambda name: Cups)).refereed == 8


def test_a_refusal_writes_nothing(game, path):
    before = path.read_bytes(), standing(game.referee)
    with pytest.raises(Refusal):
        game.give(0, Hide(1))
    assert (path.read_bytes(), standing(game.referee)) == before


def test_a_rule_that_raises_returns_to_the_last_prompt(path):
    class Brittle(Cups):
        def raid(self, seat, target):
            yield from super().raid(seat, target)
            if not self.position.shields[target]:
                raise ZeroDivisionError

    game = Recorder.start(Brittle, toy.setup(), ["human"] * 3, path)
    toy.to_first_raid(game)
    game.give(0, Raid(2))
    before = path.read_bytes(), standing(game.referee)
    with pytest.raises(ZeroDivisionError):
        game.give(2, Shield(True))
    assert (path.read_bytes(), standing(game.referee)) == before
    game.give(2, Shield(False))
    assert game.referee.prompts == (toy.Act(1),)


def test_other_programs_are_shown_no_secret_of_another_seat(game):
    public = Game(game)
    assert [piece["label"] for piece in public.scene(1)["pieces"]] == ["-1", "2", "-1"]
    copies = [public.copy(seed, seat=1) for seed in range(20)]
    assert {copy.scene(1)["pieces"][1]["label"] for copy in copies} == {"2"}
    assert {copy.scene(2)["pieces"][2]["label"] for copy in copies} == {"1", "2", "3"}
