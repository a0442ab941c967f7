"""What each game's edits do, and what they refuse."""

import math

import pytest

from tests.rehearsal.games import begun
from wartable.core.edits import AddPiece, MovePiece, RemovePiece, SetValue
from wartable.core.errors import Refusal
from wartable.lab.games import play_on
from wartable.rules.europe_1914 import orders as war_orders
from wartable.rules.europe_1914.position import AUSTRIA, GERMANY
from wartable.rules.europe_1914.war import stack_id
from wartable.rules.minis.tracks import middle


def added(recorder, *given, **named):
    return recorder.edit(AddPiece(*given, **named)).events[0].pieces[0]


def place(recorder, name):
    return recorder.referee.state.umpire().places().index(name)


def test_the_rules_wait_until_the_umpire_has_finished():
    recorder = begun("rising_tide")
    recorder.edit(RemovePiece(recorder.referee.state.vips.id))
    assert recorder.referee.is_idle
    recorder.release()
    assert recorder.referee.result.reason == "Every VIP is dead."


def test_no_edit_in_the_middle_of_an_order():
    recorder = begun("rising_tide")
    while not recorder.referee.mid_order:
        play_on(recorder)
    with pytest.raises(Refusal, match="order in progress"):
        recorder.edit(SetValue("turn", 2))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (SetValue("turn", 8), "from 1 to 7"),
        (SetValue("turn", True), "from 1 to 7"),
        (RemovePiece(999), "no piece 999"),
        (AddPiece("riflemen", 9, place=0), "no seat 9"),
        (AddPiece("riflemen", 0, place=9999), "no space 9999"),
        (AddPiece("barbed_wire", 0, place=3), "no kind of piece"),
    ],
)
def test_nonsense_is_refused(edit, cause):
    with pytest.raises(Refusal, match=cause):
        begun("battlefield").edit(edit)


def test_a_soldier_comes_from_the_pool_and_a_player_has_only_so_many():
    recorder = begun("battlefield")
    pool = len(recorder.referee.state.units)
    for kind in "hero", "sniper":
        added(recorder, kind, 0, place(recorder, "G6"))
    state = recorder.referee.state
    assert len(state.units) == pool
    assert sorted(unit.type for unit in state.soldiers_of(0)) == ["hero", "sniper"]
    with pytest.raises(Refusal, match="P1 has too many soldiers"):
        added(recorder, "riflemen", 0, place(recorder, "G5"))


def test_a_unit_keeps_its_formation_and_cannot_stand_on_another():
    recorder = begun("hold_the_line")
    number = added(recorder, "rifles", 0, at=(36, 24))
    before = [model.at for model in recorder.referee.state.piece(number).models]
    recorder.edit(MovePiece(number, at=(36, 26)))
    after = [model.at for model in recorder.referee.state.piece(number).models]
    assert middle(after) == pytest.approx((36, 26), abs=0.02)
    assert math.dist(*after[:2]) == pytest.approx(math.dist(*before[:2]), abs=0.02)
    with pytest.raises(Refusal, match="no room"):
        recorder.edit(MovePiece(number, at=(-30, 26)))


def test_what_the_umpire_removes_costs_no_countdown_points():
    recorder = begun("mortalis")
    recorder.edit(RemovePiece(recorder.referee.state.armies[2].leader))
    army = recorder.referee.state.armies[2]
    assert (army.leader_slain, army.units_lost) == (False, 0)


def test_setting_mortalis_s_turn_moves_the_countdown_with_it():
    recorder = begun("mortalis")
    recorder.edit(SetValue("turn", 3))
    assert recorder.referee.state.position.player_turns == 8


def test_a_treasury_can_be_set_and_spent():
    recorder = begun("europe_1914")
    recorder.edit(SetValue("austria_hungary_treasury", 200))
    recorder.release()
    recorder.give(AUSTRIA, war_orders.Buy((("infantry", 60),)))
    assert recorder.referee.state.position.books[AUSTRIA].treasury == 20


def test_land_goes_to_the_side_that_is_left_alone_in_it():
    recorder = begun("europe_1914")
    poland = place(recorder, "Poland")
    added(recorder, "tank", GERMANY, poland, count=3)
    state = recorder.referee.state
    assert state.is_contested(poland)
    for unit in list(state.army(poland, owner := state.position.owners[poland])):
        recorder.edit(RemovePiece(stack_id(poland, owner, unit)))
    assert recorder.referee.state.controller(poland) == GERMANY
    with pytest.raises(Refusal, match="only 3 tanks"):
        recorder.edit(RemovePiece(stack_id(poland, GERMANY, "tank"), count=4))
