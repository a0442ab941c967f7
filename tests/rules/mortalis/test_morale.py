"""Tests for losses, falling back, regrouping, and the fearless."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    FAIL,
    PASS,
    RIFLE,
    SERGEANT,
    Table,
    box,
    charge,
    row,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Where

pytestmark = pytest.mark.rule("MO-33")


def shot_at(size, table=None, gun=RIFLE, **sort):
    """A Blue unit at y = 20 that has just lost its eastmost model."""
    table = table or Table()
    unit = table.blue(*row(28, 20, size), **sort)
    table.give(shoot(table.orange((44, 20), guns=[gun]), unit), [4], [4])
    return table, unit


def fleeing(*points, table=None, **sort):
    table = table or Table()
    unit = table.unit(sort.pop("seat", BLUE), *points, **sort)
    unit.falling_back = True
    return table, unit


def test_losing_less_than_a_quarter_needs_no_test_and_phases_do_not_add_up():
    table, unit = shot_at(6)
    table.end_phase()
    table.give(shoot(table.green((44, 17), guns=[RIFLE]), unit), [4], [4])
    table.end_phase()
    assert (len(unit.models), unit.falling_back) == (4, False)


@pytest.mark.parametrize(
    ("sort", "test"), [({}, PASS), ({"led_by": SERGEANT}, FAIL), ({"leadership": 1}, [1, 1])]
)
def test_a_quarter_tests_and_passes_at_its_best_leadership_or_on_a_double_one(sort, test):
    table, unit = shot_at(4, **sort)
    table.end_phase(test)
    assert not unit.falling_back


@pytest.mark.parametrize(
    ("kind", "dice"),
    [(Kind.INFANTRY, 2), (Kind.MONSTER, 2)]
    + [(kind, 3) for kind in (Kind.JUMP, Kind.BEAST, Kind.CAVALRY, Kind.BIKE)],
)
def test_a_failure_falls_back_by_the_dice_of_its_type(kind, dice):
    table, unit = shot_at(2, kind=kind)
    table.end_phase(FAIL, [3] * dice)
    assert table.places(unit) == [pytest.approx((28, 20 - 3 * dice), abs=0.05)]


def test_losses_in_the_movement_phase_count_too():
    table = Table(box("crater", 26, 18, 34, 22))
    unit = table.blue(*row(28, 17, 2))
    table.give(table.move(unit, 0, 2), [6, 6], [1, 2])
    table.end_phase(PASS)
    assert len(table.events("passed")) == 1


def test_the_fearless_take_no_tests_and_cannot_go_to_ground():
    gun = replace(RIFLE, pinning=True)
    table, unit = shot_at(2, Table(asks=[orders.GoToGround]), gun, fearless=True)
    assert isinstance(table.prompt, orders.Fire)
    table.end_phase()
    assert not unit.grounded and not unit.falling_back


def test_one_fearless_model_is_enough():
    table, unit = shot_at(3, led_by=replace(SERGEANT, fearless=True))
    table.end_phase()
    assert not unit.falling_back


@pytest.mark.rule("MO-18")
@pytest.mark.parametrize(
    ("seat", "end"), [(0, (30, 25)), (1, (35, 30)), (2, (30, 35)), (3, (25, 30))]
)
def test_each_army_falls_back_towards_its_own_outer_edge(seat, end):
    table, unit = fleeing((30, 30), seat=seat)
    table.start(seat, FAIL, [2, 3])
    assert table.places(unit) == [pytest.approx(end, abs=0.05)]


@pytest.mark.rule("MO-18", "MO-19")
def test_from_another_hill_it_goes_round_the_gap():
    table, unit = fleeing((58, 26))
    table.start(BLUE, FAIL, [4, 4])
    ((x, y),) = table.places(unit)
    assert x == pytest.approx(50.1, abs=0.2) and y > 24


@pytest.mark.rule("MO-18")
@pytest.mark.parametrize(("y", "where"), [(7.5, Where.GONE), (7.8, Where.TABLE)])
def test_it_is_destroyed_when_a_model_reaches_the_edge(y, where):
    table, unit = fleeing((30, y), (32, y + 2))
    table.start(BLUE, FAIL, [3, 4])
    assert unit.where is where


def test_difficult_terrain_does_not_slow_it():
    table, unit = fleeing((30, 20), table=Table(box("wood", 26, 10, 34, 22)))
    table.start(BLUE, FAIL, [4, 4])
    assert table.places(unit) == [pytest.approx((30, 12), abs=0.05)]


@pytest.mark.parametrize(("dice", "where"), [([3, 4], Where.TABLE), ([4, 5], Where.GONE)])
def test_it_is_trapped_if_it_cannot_go_half_as_far_as_rolled(dice, where):
    table, unit = fleeing((36, 20), table=Table(box("rocks", 24, 10, 48, 15.5)))
    table.start(BLUE, FAIL, dice)
    assert unit.where is where


def test_falling_back_it_only_fires_snap_shots():
    table, unit = fleeing((30, 20), guns=[RIFLE])
    enemy = table.orange((36, 20))
    for order in table.move(unit, 1, 0), table.run(unit, 1, 0), charge(unit, enemy):
        table.refuses(order, "MO-33")
    assert table.rolls(shoot(unit, enemy)) == [{6: 1}]


def test_regrouped_it_moves_three_inches_snaps_and_does_not_charge_for_a_turn():
    table, unit = fleeing((30, 20), guns=[RIFLE])
    enemy = table.orange((36, 20))
    table.start(BLUE, PASS)
    table.refuses(table.move(unit, 0, -3.1), "MO-26")
    table.give(table.move(unit, 0, -3))
    table.refuses(table.run(unit, 1, 0), "MO-33")
    assert table.rolls(shoot(unit, enemy)) == [{6: 1}]
    table.refuses(charge(unit, enemy), "MO-33")
    table.end_turn()
    table.start(BLUE)
    table.allows(table.move(unit, 0, -6))


@pytest.mark.parametrize(
    ("size", "throws", "regroups"),
    [(4, [PASS], True), (5, [[1, 2], [1, 1]], False), (5, [[1, 1]], True)],
)
def test_below_a_quarter_of_its_size_it_needs_a_double_one(size, throws, regroups):
    table, unit = fleeing(*row(28, 20, size))
    table.thin(unit, 1)
    table.start(BLUE, *throws)
    assert unit.falling_back != regroups
