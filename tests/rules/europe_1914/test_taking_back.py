"""Moves are taken back until battles begin, unless something has come of them."""

import pytest

from tests.rules.europe_1914.table import (
    BRITAIN,
    FRANCE,
    GERMANY,
    RUSSIA,
    Table,
)
from wartable.core.codec import plain
from wartable.rules.europe_1914 import orders

pytestmark = pytest.mark.rule("GW-43")


def test_moves_of_every_way_are_taken_back_in_any_order_and_leave_no_trace():
    t = Table(deployed=True).own(RUSSIA, "Holland").moving(GERMANY)
    before = plain(t.position)
    t.march("Ruhr", "Holland", infantry=2).rail("Berlin", "Hanover", "Munich", artillery=2)
    t.fly("Berlin", "Silesia", "Galicia").sail("Berlin", "SZ 11", "Prussia", infantry=1)
    t.sail("SZ 10", "Kiel", cruiser=1).march("Silesia", "Poland", infantry=3)
    for move in (2, 6, 1, 4, 3, 5):
        t.take_back(move)
    t.position.turn.next_move = 1
    assert plain(t.position) == before


def test_only_a_move_of_this_phase_is_taken_back():
    t = Table().put("Berlin", GERMANY, infantry=1).moving(GERMANY)
    t.march("Berlin", "Kiel", infantry=1)
    with t.refused("GW-43", "no move 2"):
        t.take_back(2)
    t.end()
    with t.refused("GW-07", "battles have begun"):
        t.take_back(1)


def test_captured_land_is_handed_back_when_the_last_captor_leaves():
    t = Table().put("Silesia", GERMANY, infantry=2).moving(GERMANY)
    t.march("Silesia", "Poland", infantry=1).march("Silesia", "Poland", infantry=1)
    assert t.take_back(1).holder("Poland") == GERMANY
    assert t.take_back(2).holder("Poland") == RUSSIA


def test_not_after_a_roll_for_mines():
    t = Table().put("SZ 10", GERMANY, cruiser=1).moving(GERMANY).sail("SZ 10", "SZ 9", cruiser=1)
    with t.refused("GW-45", "rolled dice for mines"):
        t.take_back(1)


def test_not_after_a_raid_even_for_an_escort_that_came_first():
    t = Table().put("SZ 13", FRANCE, cruiser=1, convoy=1).put("SZ 22", GERMANY, submarine=1)
    t.moving(FRANCE).sail("SZ 13", "SZ 22", cruiser=1).sail("SZ 13", "SZ 22", convoy=1)
    t.give(orders.Raid(t["SZ 22"]))
    for move in (1, 2):
        with t.refused("GW-18", "raid"):
            t.take_back(move)


@pytest.mark.parametrize(
    ("power", "path", "clause", "words"),
    [
        (GERMANY, ("Ruhr", "Belgium"), "GW-21", "mobilised a minor"),
        (BRITAIN, ("Egypt", "Trans-Jordan"), "GW-21", "mobilised a minor"),
        (RUSSIA, ("Galicia", "Vienna"), "GW-43", "changed the politics"),
        (GERMANY, ("Canada", "United States"), "GW-43", "changed the politics"),
    ],
)
def test_not_after_waking_a_minor_or_changing_the_politics(power, path, clause, words):
    t = Table().own(power, path[0]).put(path[0], power, infantry=1)
    t.moving(power).march(*path, infantry=1)
    with t.refused(clause, words):
        t.take_back(1)


def depends(t, later):
    with t.refused("GW-43", f"The move of {later} depends on it"):
        t.take_back(1)
    assert not t.take_back(2).take_back(1).position.turn.moves


def silesia():
    return Table().put("Silesia", GERMANY, infantry=3, fighter=1)


def test_not_while_a_train_has_crossed_what_it_captured():
    t = silesia().moving(GERMANY).march("Silesia", "Poland", infantry=1)
    depends(t.rail("Silesia", "Poland", "Prussia", infantry=1), "1 infantry to Prussia")


def test_not_while_units_have_withdrawn_into_what_it_captured():
    t = silesia().put("Ukraine", GERMANY, infantry=1).put("Ukraine", RUSSIA, infantry=1)
    t.moving(GERMANY).march("Silesia", "Poland", infantry=1)
    depends(t.march("Ukraine", "Poland", infantry=1), "1 infantry to Poland")


def test_not_while_a_fighter_or_a_train_needs_its_ground_units():
    t = silesia().put("Poland", RUSSIA, infantry=1).moving(GERMANY)
    depends(
        t.march("Silesia", "Poland", infantry=1).fly("Silesia", "Poland"), "1 fighter to Poland"
    )
    t.moving(GERMANY).march("Silesia", "Poland", infantry=1)
    depends(t.rail("Silesia", "Poland", infantry=1), "1 infantry to Poland")


@pytest.mark.parametrize("defenders", [0, 1])
def test_a_train_that_may_stop_anywhere_needs_nobody_to_go_first(defenders):
    t = Table(rail_end="any").put("Silesia", GERMANY, infantry=2)
    if defenders:
        t.put("Poland", RUSSIA, infantry=defenders)
    t.moving(GERMANY).march("Silesia", "Poland", infantry=1).rail("Silesia", "Poland", infantry=1)
    t.give(orders.TakeBack(t.position.turn.moves[0].id))
    assert t.at("Poland")[GERMANY] == {"infantry": 1}
    assert t.holder("Poland") == (None if defenders else GERMANY)


def test_but_it_is_if_other_ground_units_stay():
    t = silesia().put("Poland", RUSSIA, infantry=1).moving(GERMANY)
    t.march("Silesia", "Poland", infantry=1).fly("Silesia", "Poland")
    t.march("Silesia", "Poland", infantry=1).take_back(1)
    assert t.at("Poland")[GERMANY] == {"infantry": 1, "fighter": 1}


def test_or_if_the_fighter_and_the_train_have_gone_elsewhere():
    t = silesia().put("Poland", RUSSIA, infantry=1).moving(GERMANY)
    t.march("Silesia", "Poland", infantry=1).fly("Silesia", "Prussia")
    t.rail("Silesia", "Prussia", infantry=1).take_back(1)
    assert t.at("Poland") == {RUSSIA: {"infantry": 1}}


def test_not_while_a_landing_needs_its_warships():
    t = Table().put("SZ 8", BRITAIN, cruiser=1, infantry=1).put("SZ 9", GERMANY, cruiser=1)
    t.moving(BRITAIN).sail("SZ 8", "SZ 9", cruiser=1).sail("SZ 8", "SZ 9", "Picardy", infantry=1)
    depends(t, "1 infantry to Picardy")


def test_but_it_is_if_the_landing_has_other_warships_or_waits_elsewhere():
    t = Table().put("SZ 8", BRITAIN, cruiser=3, infantry=1).put("SZ 9", GERMANY, cruiser=1)
    t.moving(BRITAIN).sail("SZ 8", "SZ 9", cruiser=1).sail("SZ 8", "SZ 9", "Picardy", infantry=1)
    t.sail("SZ 8", "SZ 9", cruiser=1).sail("SZ 8", "SZ 7", cruiser=1)
    assert t.take_back(4).take_back(1).at("SZ 8") == {BRITAIN: {"cruiser": 2}}


def test_or_if_the_troops_beside_its_warships_are_not_to_land():
    t = Table().put("SZ 8", BRITAIN, cruiser=1, infantry=1).put("SZ 9", GERMANY, cruiser=1)
    t.moving(BRITAIN).sail("SZ 8", "SZ 9", cruiser=1).sail("SZ 8", "SZ 9", infantry=1)
    assert t.take_back(1).at("SZ 8") == {BRITAIN: {"cruiser": 1}}


def test_not_while_other_troops_have_its_berths():
    t = Table().put("SZ 10", GERMANY, infantry=1).put("Kiel", GERMANY, artillery=1).moving(GERMANY)
    t.sail("SZ 10", "SZ 11", infantry=1).sail("Kiel", "SZ 10", artillery=1)
    depends(t, "1 artillery to SZ 10")


@pytest.mark.rule("GW-50")
def test_not_while_it_is_the_garrison_of_shared_land():
    t = silesia().put("Poland", GERMANY, infantry=1).put("Poland", RUSSIA, infantry=1)
    t.position.revolution, t.position.shared = True, [t["Poland"]]
    t.at_war(RUSSIA, None).moving(GERMANY).march("Silesia", "Poland", infantry=1)
    depends(t.march("Poland", "Prussia", infantry=1), "1 infantry to Prussia")
