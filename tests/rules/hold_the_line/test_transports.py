"""Mounting and dismounting, and passengers whose transport comes to grief."""

import pytest

from tests.rules.hold_the_line.table import BLUE, FAIL, ORANGE, Table, row, shoot
from wartable.rules.hold_the_line import morale, sequence, transports
from wartable.rules.hold_the_line.orders import DigIn, Dismount, Mount, SendToRear
from wartable.rules.hold_the_line.position import Where

pytestmark = pytest.mark.rule("HL-20")


def test_a_gun_mounts_from_4_inches_and_is_towed_at_its_trucks_rate():
    table = Table()
    table.refuses(Mount(table.blue("howitzer truck", *row(10, 20, 2, 5.1)).id), "HL-20")
    gun = table.blue("howitzer truck", *row(10, 5, 2, 5))
    table.give(Mount(gun.id))
    table.refuses(Dismount(gun.id), "HL-20")
    table.refuses(table.move(gun, 0, 8.1), "HL-20")
    table.give(table.move(gun, 0, 8))
    assert table.places(gun) == [(15, 13)]


def test_a_transport_takes_no_more_than_it_has_room_for():
    table = Table()
    platoon = table.blue("rifle rifle truck truck", *row(10, 5, 3), (30, 5))
    table.give(Mount(platoon.id))
    assert len(transports.riders(table.battle, platoon)) == 1


def test_passengers_do_not_fire_and_dismount_before_moving_which_counts_as_a_move():
    table = Table()
    early, late = table.blue("rifle truck", (10, 5)), table.blue("rifle truck", (20, 5))
    enemy = table.orange("light_tank", (15, 15))
    table.give(Dismount(early.id))
    table.give(table.move(late, 0, 1))
    table.refuses(Dismount(late.id), "HL-20")
    table.refuses(shoot(late, enemy), "HL-22")
    assert table.pool(shoot(early, enemy)) == {3: 1}


def test_only_empty_transports_go_to_the_rear_and_are_no_loss():
    table = Table()
    platoon = table.blue("rifle truck", (10, 5))
    table.refuses(SendToRear(platoon.id), "HL-20")
    table.give(Dismount(platoon.id))
    table.give(SendToRear(platoon.id))
    assert (len(platoon.teams), platoon.destroyed) == (1, 0)


@pytest.mark.parametrize("state", ["bailed", "bogged"])
def test_passengers_can_leave_a_stranded_transport_and_nobody_mounts_it(state):
    table = Table()
    platoon = table.blue("rifle half_track", (10, 5))
    setattr(table.battle.teams[platoon.teams[-1]], state, True)
    assert sequence.can_manoeuvre(table.battle, platoon)
    table.give(Dismount(platoon.id))
    assert len(table.places(platoon)) == 2
    table.start(BLUE, FAIL)
    table.refuses(Mount(platoon.id), "HL-20")


@pytest.mark.rule("HL-22")
@pytest.mark.parametrize(("saves", "left"), [((5, 5), 2), ((5, 4), 1), ((4, 4), 0)])
def test_passengers_of_a_destroyed_transport_save_on_five(saves, left):
    table = Table()
    platoon = table.blue("rifle rifle half_track", (10, 5))
    gun = table.orange("anti_tank_gun", (10, 15))
    table.give(shoot(gun, platoon), [3, 1], [3], *([save] for save in saves))
    assert (len(table.places(platoon)), platoon.destroyed) == (left, 2 - left)
    assert morale.platoons_lost(table.battle, BLUE) == (not left)


@pytest.mark.rule("HL-27")
def test_passengers_are_captured_with_a_transport_that_cannot_break_off():
    table = Table()
    stuck, rifles = table.orange("rifle truck", (20, 16)), table.blue("rifle", (20, 10))
    table.battle.teams[stuck.teams[-1]].bogged = True
    table.give(table.charge(rifles, 4), FAIL)
    assert (stuck.where, morale.platoons_lost(table.battle, ORANGE)) == (Where.GONE, 1)


@pytest.mark.rule("HL-28")
def test_transports_leave_with_the_last_team():
    table = Table()
    platoon = table.blue("rifle truck", (10, 5), (10, 1))
    table.give(shoot(table.orange("rifle", (10, 22)), platoon), [6, 1], [2])
    assert platoon.where is Where.GONE


@pytest.mark.rule("HL-28")
def test_the_loss_of_an_empty_transport_causes_no_morale_test():
    table = Table()
    platoon = table.blue("rifle truck", (10, 1), (10, 5))
    platoon.destroyed = 2
    table.give(shoot(table.orange("rifle", (10, 22)), platoon), [6, 1], [4])
    table.end_step()
    assert len(platoon.teams) == 1


@pytest.mark.rule("HL-21")
def test_a_team_cannot_dig_in_in_the_turn_that_it_dismounts():
    table = Table()
    platoon = table.blue("rifle truck", (10, 5))
    table.give(Dismount(platoon.id))
    table.refuses(DigIn(platoon.id), "HL-21")


@pytest.mark.rule("HL-24")
@pytest.mark.parametrize(("transport", "may"), [("half_track", True), ("truck", False)])
def test_armoured_transports_go_at_the_double_though_their_platoon_is_pinned(transport, may):
    table = Table()
    platoon = table.blue(f"rifle {transport}", (10, 5))
    platoon.pinned = True
    order = table.move(platoon, 6, 0, double=True)
    if may:
        table.allows(order)
    else:
        table.refuses(order, "HL-24")
