"""Declaring a charge, overwatch, and the charge roll."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    FAIL,
    FLAMER,
    ORANGE,
    PASS,
    RIFLE,
    TANK,
    WALKER,
    Table,
    box,
    charge,
    column,
    row,
)
from wartable.core.errors import Refusal
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Where

pytestmark = pytest.mark.rule("MO-31")

WOOD = box("wood", 26, 7, 34, 9)


@pytest.mark.parametrize("y", [18, 18.1])
def test_the_target_is_within_twelve_inches(y):
    table = Table()
    order = charge(table.blue((30, 5)), table.orange((30, y)))
    table.allows(order) if y == 18 else table.refuses(order, "MO-31")


def test_the_target_is_an_enemy_in_sight():
    table = Table(box("wood", 26, 7, 34, 9, 3))
    unit = table.blue((30, 5))
    assert "sight" in table.refuses(charge(unit, table.orange((30, 11))), "MO-31")
    table.refuses(charge(unit, table.blue((34, 5))), "MO-31")


def test_a_vehicle_does_not_charge_nor_a_unit_that_ran_this_turn():
    table = Table()
    runner, enemy = table.blue((30, 5)), table.orange((30, 12))
    table.refuses(charge(table.blue((36, 8), like=TANK), enemy), "MO-31")
    table.give(table.run(runner, 0, 1), [1])
    table.refuses(charge(runner, enemy), "MO-31")
    table.end_turn()
    table.allows(charge(runner, enemy))


def test_two_dice_that_fall_short_move_nobody_and_there_is_no_second_try():
    table = Table()
    unit, enemy = table.blue((30, 5)), table.orange((30, 13))
    table.give(charge(unit, enemy), [3, 3])
    assert (table.places(unit), unit.foes) == ([(30, 5)], ())
    table.refuses(charge(unit, enemy), "MO-31")


def test_two_dice_that_reach_bring_in_as_many_as_can_be():
    table = Table()
    unit, enemy = table.blue((30, 5), (32, 5), (31, 3)), table.orange(*row(30, 13, 2, 2))
    table.give(charge(unit, enemy), [3, 4])
    assert [y for _, y in table.places(unit)] == pytest.approx([12, 12, 10], abs=0.1)
    assert (unit.foes, enemy.foes) == ((enemy.id,), (unit.id,))


@pytest.mark.parametrize(("dice", "arrives"), [([6, 3, 3], False), ([4, 6, 3], True)])
def test_through_difficult_terrain_the_lowest_two_of_three_count(dice, arrives):
    table = Table(WOOD)
    unit = table.blue((30, 5))
    table.give(charge(unit, table.orange((30, 13))), dice)
    assert bool(unit.foes) == arrives


def test_bikes_roll_two_dice_and_test_for_danger():
    table = Table(WOOD)
    unit, enemy = table.blue((30, 5), kind=Kind.BIKE), table.orange((30, 13))
    table.give(charge(unit, enemy), [3, 4], [1])
    assert (unit.where, enemy.foes) == (Where.GONE, ())


def test_the_distance_is_that_of_the_way_round():
    table = Table(box("rocks", 27, 7, 33, 8))
    unit, enemy = table.blue((30, 5)), table.orange((30, 10))
    table.give(charge(unit, enemy), [3, 3])
    assert not unit.foes


def test_overwatch_is_snap_shots_whose_kills_may_leave_the_charge_short():
    table = Table()
    unit, enemy = table.blue(*column(30, 4, 2, 2)), table.orange((30, 13), guns=[RIFLE], bs=5)
    table.give(charge(unit, enemy), [6], [4], [3, 4])
    assert table.dice.rolls[0].groups[0].needs == 6
    assert (table.places(unit), unit.foes) == ([(30, 4)], ())


def test_overwatch_causes_no_tests():
    table = Table()
    gun = replace(RIFLE, pinning=True)
    unit, enemy = table.blue(*row(30, 5, 2)), table.orange((30, 13), guns=[gun])
    table.give(charge(unit, enemy), [6], [4], [1, 1])
    table.end_phase()
    assert not unit.grounded and not unit.falling_back


def test_overwatch_may_be_held_and_is_fired_once_in_a_phase():
    table = Table()
    enemy = table.orange((36, 13), guns=[RIFLE])
    first, second, third = (table.blue((x, 5)) for x in (32, 36, 40))
    table.give(charge(first, enemy))
    assert table.asked == (orders.Overwatch, ORANGE)
    table.give(orders.Decline(), [1, 1])
    table.give(charge(second, enemy))
    table.give(orders.Agree(), [5], [1, 1])
    table.give(charge(third, enemy), [1, 1])
    table.end_turn()
    table.give(charge(table.green((36, 20)), enemy), [5], [1, 1])


@pytest.mark.parametrize(
    "sort", [{"like": TANK}, {"like": WALKER}, {"guns": [FLAMER]}, {}], ids=str
)
def test_no_overwatch_from_vehicles_templates_or_a_unit_in_combat(sort):
    table = Table()
    enemy = table.orange((30, 13), **{"guns": [RIFLE]} | sort)
    if not sort:
        table.lock(enemy, table.green((30, 14)))
    table.give(charge(table.blue((30, 5)), enemy), [1, 1])
    assert not table.events("overwatch")


def test_a_target_gone_to_ground_gets_up():
    table = Table()
    enemy = table.orange((30, 10))
    enemy.grounded = 1
    table.give(charge(table.blue((30, 5)), enemy), [3, 3])
    assert not enemy.grounded


@pytest.mark.parametrize(("test", "where"), [(PASS, Where.TABLE), (FAIL, Where.GONE)])
def test_a_target_that_is_falling_back_regroups_or_dies(test, where):
    table = Table()
    enemy = table.orange((30, 10))
    enemy.falling_back = True
    table.give(charge(table.blue((30, 5)), enemy), [3, 3], test)
    assert (enemy.where, enemy.falling_back) == (where, False)


def test_jump_troops_charge_round_what_they_would_fly_over():
    table = Table(box("rocks", 27, 8, 33, 9))
    unit, enemy = table.blue((30, 6), kind=Kind.JUMP), table.orange((30, 11))
    table.give(charge(unit, enemy), [2, 3])
    assert not unit.foes


def test_a_unit_in_reserve_cannot_be_charged():
    table = Table()
    absent = table.arriving(seat=ORANGE)
    with pytest.raises(Refusal, match="not an enemy on the board"):
        table.give(charge(table.blue((30, 6)), absent))


@pytest.mark.parametrize(
    ("at", "why"),
    [
        ((30, 19), 'is 13" away; a charge is at most 12"'),
        ((40, 5), "Rocks blocks the line of sight"),
        ((30, 17), 'no way into contact within 12"'),
    ],
)
def test_a_refused_charge_says_why(at, why):
    table = Table(box("rocks", 35, 2, 37, 8, 3), box("rocks", 25, 10, 35, 11))
    assert why in table.refuses(charge(table.blue((30, 5)), table.orange(at)), "MO-31")
