"""An army without countdown points. Blue is the one."""

import pytest

from tests.rules.mortalis.table import (
    BLUE,
    FAIL,
    FLYER,
    PASS,
    RIFLE,
    TANK,
    TRUCK,
    Table,
    charge,
    drifts,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Way, Where

pytestmark = pytest.mark.rule("MO-15")


def with_points(points):
    table = Table()
    table.set_points(points, 10, 10, 10)
    return table


@pytest.mark.parametrize("kind", [Kind.INFANTRY, Kind.JUMP])
def test_it_cannot_move_or_run_into_the_killing_ground(kind):
    table = with_points(0)
    unit = table.blue((30, 20), kind=kind)
    for order in table.move, table.run:
        table.allows(order(unit, 0, 3.5))
        table.refuses(order(unit, 0, 3.6), "MO-15")


def test_with_one_point_it_can():
    table = with_points(1)
    table.allows(table.move(table.blue((30, 20)), 0, 6))


def test_it_cannot_charge_in_but_shoots_in_and_fights_outside():
    table = with_points(0)
    unit, inside = table.blue((30, 20), guns=[RIFLE]), table.orange((30, 28))
    table.refuses(charge(unit, inside), "MO-15")
    table.allows(charge(unit, table.orange((36, 20))))
    table.allows(shoot(unit, inside))


def test_it_cannot_deep_strike_there_and_a_scatter_in_is_a_mishap():
    table = with_points(0)
    unit = table.arriving(Way.DEEP_STRIKE)
    table.refuses(orders.DeepStrike(unit.id, (30, 30)), "MO-15")
    table.give(orders.DeepStrike(unit.id, (30, 20)), *drifts(6, 3, 3), [1])
    assert unit.where is Where.GONE


def test_its_flyers_may_not_pass_over():
    table = with_points(0)
    flyer = table.blue((30, 20), like=FLYER)
    table.refuses(orders.Fly(flyer.id, (30, 55)), "MO-15")
    table.allows(orders.Fly(flyer.id, (50, 20)))


def test_units_inside_fall_back_at_once_even_if_fearless_and_others_stay():
    table = with_points(1)
    inside, outside = table.blue((30, 30), fearless=True), table.blue((40, 23.5))
    table.adjust([2, 3])
    assert table.places(inside) == [pytest.approx((30, 25), abs=0.05)]
    assert inside.falling_back
    assert (table.places(outside), outside.falling_back) == ([(40, 23.5)], False)


def test_they_leave_a_combat_without_being_swept():
    table = with_points(1)
    ours, theirs = table.blue((30, 30)), table.orange((30, 31))
    table.lock(ours, theirs)
    table.adjust([2, 3])
    assert (ours.where, ours.foes, theirs.foes) == (Where.TABLE, (), ())


@pytest.mark.parametrize(("y", "is_home"), [(29.4, True), (29.7, False)])
def test_they_regroup_only_wholly_inside_their_own_square(y, is_home):
    table = with_points(1)
    unit = table.blue((30, y), (32, y - 1))
    table.adjust([3, 3])
    table.start(BLUE, PASS)  # Or else these dice are the distance.
    assert unit.falling_back != is_home


def test_at_home_the_usual_test_may_fail():
    table = with_points(1)
    unit = table.blue((30, 26))
    table.adjust([3, 3])
    table.start(BLUE, FAIL, [1, 2])
    assert table.places(unit) == [pytest.approx((30, 17), abs=0.05)]


@pytest.mark.parametrize(("far", "where"), [(8, Where.TABLE), (7.8, Where.GONE)])
def test_a_vehicle_is_out_after_its_next_move_or_dies_with_its_passengers(far, where):
    table = with_points(1)
    truck = table.blue((30, 30), like=TRUCK)
    riders = table.aboard(truck)
    table.adjust()
    table.start(BLUE)
    table.give(table.move(truck, 0, -far))
    table.end_phase()
    assert truck.where is where
    assert (riders.where is Where.GONE) == (where is Where.GONE)


def test_a_vehicle_that_has_left_cannot_go_back():
    table = with_points(1)
    tank = table.blue((30, 30), like=TANK)
    table.adjust()
    table.give(table.move(tank, 0, -9))
    table.refuses(table.run(tank, 0, 3), "MO-15")


def test_a_unit_whose_way_home_is_through_the_killing_ground_is_trapped():
    table = with_points(0)
    unit = table.blue((30, 49))
    unit.falling_back = True
    table.start(BLUE, FAIL, [4, 4])
    assert (unit.where, len(table.events("trapped"))) == (Where.GONE, 1)


def test_a_charge_that_was_open_is_barred_although_nothing_has_moved_since():
    table = with_points(1)
    unit, inside = table.blue((30, 20)), table.orange((30, 28))
    table.allows(charge(unit, inside))
    table.adjust()
    table.start(BLUE)
    table.refuses(charge(unit, inside), "MO-15")
