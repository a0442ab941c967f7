"""Where one rule gives way to another."""

import pytest

from tests.rules.mortalis.table import RIFLE, TRUCK, WALKER, Table, charge, shoot
from wartable.rules.mortalis import orders


@pytest.mark.rule("MO-27", "MO-31")
def test_nobody_goes_to_ground_against_overwatch():
    table = Table(asks=[orders.GoToGround, orders.Overwatch])
    chargers, target = table.blue((30, 5)), table.orange((30, 15), guns=[RIFLE])
    table.give(charge(chargers, target))
    table.give(orders.Agree(), [6], [4])
    assert not chargers.models


@pytest.mark.rule("MO-29")
def test_passengers_cannot_shoot_and_are_told_why():
    table = Table()
    riders = table.aboard(table.blue((30, 5), like=TRUCK), guns=[RIFLE])
    reason = table.refuses(shoot(riders, table.orange((30, 15))), "MO-29")
    assert "in a transport" in reason


@pytest.mark.rule("MO-29", "MO-32")
@pytest.mark.parametrize(("stunned", "y"), [(0, 11), (1, 9)])
def test_a_stunned_walker_does_not_pile_in(stunned, y):
    table = Table()
    walker, enemy = table.blue((30, 9), like=WALKER, initiative=4), table.orange((30, 12))
    walker.stunned, enemy.immobile = stunned, True
    table.lock(walker, enemy)
    table.dice.rest = 1
    table.end_turn()
    assert table.places(walker) == [pytest.approx((30, y), abs=0.05)]
