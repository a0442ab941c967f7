import pytest

from tests.rehearsal.games import begun, go_on
from wartable.core.audit import audit
from wartable.core.codec import plain
from wartable.core.errors import BadInput
from wartable.core.saves import read_save, resume
from wartable.lab.games import play_on
from wartable.rules import rules_named
from wartable.ui import library


@pytest.fixture
def path(tmp_path):
    return tmp_path / "tree.wartable"


def dice_from(recorder, length):
    return [faces for play in recorder.history.path[length:] for faces in play.dice]


def test_a_branch_has_fresh_dice_and_keeps_the_line_that_it_left(path):
    recorder = begun("battlefield", path, answers=60)
    original, first = plain(recorder.referee.state.position), dice_from(recorder, 11)
    recorder.branch(recorder.history.path[10], "Bolder")
    assert len(recorder.history.path) == 11
    go_on(recorder, 50)
    assert dice_from(recorder, 11)[:6] != first[:6]
    other = plain(recorder.referee.state.position)
    recorder.switch(0)
    assert plain(recorder.referee.state.position) == original
    go_on(recorder, 3)
    recorder.switch(1)
    assert plain(recorder.referee.state.position) == other != original

    save = read_save(path, rules_named)
    assert audit(save).refereed == len(recorder.history.plays)
    reopened = resume(save, writing=False)
    assert [branch.name for branch in reopened.history.branches][1:] == ["Bolder"]
    for each in recorder, reopened:
        go_on(each, 40)
    assert dice_from(reopened, 0) == dice_from(recorder, 0)


def test_a_branch_can_begin_in_the_middle_of_an_order(path):
    recorder = begun("rising_tide", path)
    while not recorder.referee.mid_order:
        play_on(recorder)
    fork, asked = recorder.history.head, recorder.referee.prompts
    go_on(recorder, 3)
    recorder.branch(fork, "Other losses")
    assert recorder.referee.prompts == asked
    go_on(recorder, 3)
    assert audit(read_save(path, rules_named)).refereed == len(recorder.history.plays)


def test_the_home_screen_describes_the_branch_in_play(path):
    recorder = begun("battlefield", path, answers=1000)
    recorder.branch(recorder.history.path[3], "Again")
    assert library.describe(1, path).status == "Turn 1 of 7"
    go_on(recorder, 2)
    recorder.switch(0)
    assert library.describe(2, path).over


def test_a_switch_to_the_branch_in_play_changes_nothing():
    recorder = begun("battlefield", answers=5)
    head = recorder.history.head
    recorder.switch(0)
    assert recorder.history.head is head


def test_a_switch_to_no_branch_is_damage(path):
    begun("battlefield", path, answers=2)
    with path.open("a") as file:
        file.write('{"line": "switch", "branch": 4, "to": 0}\n')
    with pytest.raises(BadInput, match="no branch 4"):
        read_save(path, rules_named)
