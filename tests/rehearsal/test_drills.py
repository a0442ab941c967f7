import re
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from tests.rehearsal.games import begun
from tests.rehearsal.mistakes import MISTAKES
from wartable.bots.deciding import decide
from wartable.content import places
from wartable.content.drills import Deed, drill_files, read_drill
from wartable.content.scenarios import shipped_ids
from wartable.core.codec import plain
from wartable.core.errors import BadInput
from wartable.core.resume import moment_of
from wartable.lab.drills.coaching import Coach
from wartable.lab.drills.showing import order_for, play_through
from wartable.lab.drills.staging import keep_as_drill, stage
from wartable.rules.battlefield.orders import Done

SHIPPED = {name: drill_files(places.SCENARIOS / name / "drills") for name in shipped_ids()}
EVERY = [pytest.param(f, id=f"{name}-{f.stem}") for name, files in SHIPPED.items() for f in files]
MANUAL = (Path(__file__).parents[2] / "docs/drills.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def written(tmp_path):
    def write(old="", new=""):
        assert old in EXAMPLE
        path = tmp_path / "flag.toml"
        path.write_text(EXAMPLE.replace(old, new, 1), encoding="utf-8")
        return path

    return write


def show(coach):
    state, prompt = coach.recorder.referee.state, coach.recorder.referee.prompts[0]
    coach.recorder.give(prompt.seat, order_for(state, prompt, coach.stage.names, coach.deeds[0]))
    coach.follow()


@pytest.mark.parametrize("name", SHIPPED)
def test_each_scenario_has_a_tutorial_and_three_drills(name):
    drills = [read_drill(path) for path in SHIPPED[name]]
    assert sum(drill.tutorial for drill in drills) == 1
    assert len(drills) >= 4


@pytest.mark.parametrize("path", EVERY)
def test_a_shipped_drill_is_played_to_its_goal_through_every_step(path):
    coach = Coach(stage(path))
    assert (coach.verdict, coach.number) == ("going", 0)
    play_through(coach)
    assert (coach.verdict, coach.step) == ("met", None)


@pytest.mark.parametrize("path", [each for each in EVERY if each.values[0].stem != "tutorial"])
def test_a_likely_mistake_misses_a_shipped_drill(path):
    staged = stage(path)
    for mistake in MISTAKES[f"{path.parents[1].name}/{path.stem}"]:
        goal = structs.replace(staged.drill.goal, show=msgspec.convert(mistake, tuple[Deed, ...]))
        coach = Coach(staged._replace(drill=structs.replace(staged.drill, goal=goal)))
        play_through(coach)
        assert coach.verdict == "missed", mistake


def test_the_manual_s_example_can_be_met_and_missed(written):
    coach = Coach(stage(written()))
    play_through(coach)
    assert coach.verdict == "met"
    coach = Coach(stage(written('place = "G6" }]', 'place = "F5" }]')))
    play_through(coach)
    assert coach.verdict == "missed"


def test_undo_takes_a_step_back(written):
    coach = Coach(stage(written()))
    show(coach)
    assert coach.step is None
    coach.recorder.undo()
    coach.follow()
    assert coach.step.text.startswith("Drag")


def test_unless_misses_the_goal(written):
    coach = Coach(stage(written("by_turn = 1", 'unless = { event = "moved" }')))
    show(coach)
    assert coach.verdict == "missed"


def test_a_step_s_dice_are_thrown_and_repeat_to_fit(written):
    coach = Coach(stage(written('rule = "BF-28"', "dice = [[9], [2, 1]]")))
    while coach.recorder.referee.state.round == 1:
        prompt = coach.recorder.referee.prompts[0]
        order = decide("bot", coach.recorder, prompt) if prompt.seat else Done()
        play = coach.recorder.give(prompt.seat, order)
    assert play.dice[-2:] == [(6, 6), (2, 1)]


def test_luck_goes_by_seat_and_clause_and_a_tie_does_not_last_for_ever(written):
    def initiative(luck):
        coach = Coach(stage(written("[goal]", f"luck = [{luck}]\n[goal]")))
        while coach.recorder.referee.state.round == 1:
            prompt = coach.recorder.referee.prompts[0]
            order = decide("bot", coach.recorder, prompt) if prompt.seat else Done()
            play = coach.recorder.give(prompt.seat, order)
        return play.dice

    wrong_clause = '{ clause = "BF-45", faces = [3] }'
    by_seat = f'{wrong_clause}, {{ seat = "P2", faces = [1, 2] }}, {{ faces = [5] }}'
    assert initiative(by_seat)[-2:] == [(5, 5), (1, 2)]
    tied = initiative("{ faces = [5] }")
    assert tied[0] == tied[1] != tied[-1]


def test_any_of_several_happenings_ends_a_step(written):
    either = 'until = [{ cause = "steal" }, { event = "moved" }]'
    coach = Coach(stage(written(EXAMPLE.splitlines()[-2], either)))
    show(coach)
    assert coach.step is None


def test_a_step_can_be_skipped(written):
    coach = Coach(stage(written()))
    coach.skip()
    assert (coach.step, coach.verdict) == (None, "going")


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ('"battlefield"', '"battlefeld"', "line 3, scenario", "did you mean battlefield"),
        ("soldiers = 1", "soldier = 1", "options", "soldier"),
        ('["P1"]', '["P9"]', "line 4, you", "no seat 'P9'"),
        ('"passive"', '"sleepy"', "opponent", "sleepy"),
        ('"riflemen"', '"dragons"', "line 13, edits[0]", "it has riflemen"),
        ('kind = "riflemen"\n', "", "edits[0]", "needs the key kind"),
        ('"G5"', '"E8"', "edits[0]", "impossible position"),
        ('"G5"', '"Z99"', "edits[0]", "no space 'Z99'"),
        ('place = "G5"', "at = [3, 4]", "edits[0]", "goes in a space"),
        ('key = "phase"', 'key = "faze"', "line 20, edits[1]", "it has turn, phase"),
        ('"Movement"', '"Tea"', "line 20, edits[1]", "one of Movement, Assault"),
        ('"BF-28"', '"BF-99"', "steps[0]", "no clause 'BF-99'"),
        ('{ cause = "captured", seat = "P1" }', "{}", "goal", "what is to happen"),
        ('rule = "BF-28"', 'marks = [{ place = "Z99" }]', "steps[0]", "no space 'Z99'"),
        ('rule = "BF-28"', "marks = [{ at = [1, 2] }]", "steps[0]", "needs the key place"),
        ("[goal]", 'luck = [{ seat = "P9", faces = [1] }]\n[goal]', "luck", "no seat 'P9'"),
        ("by_turn", "by_trun", "goal.by_trun", "no such key"),
        ('rule = "BF-28"', "dice = [[]]", "steps[0].dice[0]", "item"),
        ("options = { players = 1, soldiers = 1 }", 'save = "../x.wartable"', "save", "beside"),
    ],
)
def test_a_broken_drill_is_refused_with_the_place_and_cause(written, old, new, place, cause):
    path = written(old, new)
    with pytest.raises(BadInput) as caught:
        stage(path)
    assert caught.value.file == path
    assert place in caught.value.place
    assert cause in caught.value.cause


@pytest.mark.parametrize("name", SHIPPED)
def test_any_position_can_be_kept_as_a_drill(name, home):
    recorder, title = begun(name, answers=8), 'The "hard" \\ way/../é'
    path = keep_as_drill(title, recorder.setup, moment_of(recorder.history), [1])
    assert path.parent == home / "drills" / name
    coach = Coach(stage(path))
    assert (coach.stage.drill.title, coach.stage.you) == (title, (1,))
    assert plain(coach.recorder.referee.state.position) == plain(recorder.referee.state.position)
