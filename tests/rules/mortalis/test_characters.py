"""Joining and leaving units, Leadership, and passing wounds on."""

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    CAPTAIN,
    PASS,
    RIFLE,
    SERGEANT,
    TANK,
    TRUCK,
    Table,
    charge,
    column,
    row,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind
from wartable.rules.mortalis.position import Where

pytestmark = pytest.mark.rule("MO-35")


def led(table=None, **sort):
    """Two troopers at y = 10, and a captain to their west."""
    table = table or Table()
    squad = table.blue(*row(32, 10, 2), **sort)
    return table, squad, table.joined(squad, (30, 10))


def test_he_joins_within_two_inches_and_the_unit_then_moves_no_farther():
    table = Table()
    squad, captain = table.blue(*row(30, 10, 2)), table.blue((30, 5), like=CAPTAIN)
    table.refuses(table.move(captain, 0, 1.9, squad), "MO-35")
    table.give(table.move(captain, 0, 2, squad))
    assert len(squad.models) == 3
    assert "already" in table.refuses(table.move(squad, 0, 1), "MO-26")


def test_only_an_independent_character_joins():
    table = Table()
    squad = table.blue((30, 10))
    table.refuses(table.move(table.blue((30, 8), like=SERGEANT), 0, 0, squad), "MO-35")


@pytest.mark.parametrize("sort", ["enemy", "tank", "monster", "foes", "falling_back", "grounded"])
def test_units_that_he_cannot_join(sort):
    table = Table()
    kind = {"tank": {"like": TANK}, "monster": {"kind": Kind.MONSTER}}.get(sort, {})
    unit = table.unit(int(sort == "enemy"), (30, 10), **kind)
    if sort == "foes":
        table.lock(unit, table.orange((29, 10)))
    elif sort in ("falling_back", "grounded"):
        setattr(unit, sort, True)
    table.refuses(table.move(table.blue((32.6, 10), like=CAPTAIN), 0, 0, unit), "MO-35")


def test_he_leaves_by_ending_more_than_two_inches_away_before_the_unit_moves():
    table, squad, captain = led()
    table.refuses(table.move(captain, -1, 0), "MO-35")
    table.give(table.move(captain, -1.1, 0))
    assert (captain.where, len(squad.models)) == (Where.TABLE, 2)
    table.end_phase()  # His leaving is no loss to test for.
    table, squad, captain = led()
    table.give(table.move(squad, 0, 1))
    table.refuses(table.move(captain, -4, 0), "MO-35")


def test_a_unit_moves_at_its_slowest_pace():
    table, squad, _ = led(kind=Kind.BEAST)
    table.allows(table.move(squad, 0, 6))
    table.refuses(table.move(squad, 0, 6.1), "MO-26")


def test_he_boards_a_transport_with_his_unit():
    table, squad, _ = led()
    table.give(table.move(squad, 0, 0, table.blue((32, 12), like=TRUCK, facing=0)))
    assert (squad.where, len(squad.models)) == (Where.ABOARD, 3)


def test_the_unit_uses_his_leadership():
    table, squad, _ = led()
    table.give(shoot(table.orange((44, 10), guns=[RIFLE]), squad), [4], [4])
    table.end_phase([4, 5])
    assert not squad.falling_back


@pytest.mark.parametrize(("score", "is_passed"), [(2, True), (1, False)])
def test_he_passes_a_wound_to_the_nearest_trooper_on_two_or_more(score, is_passed):
    table, squad, captain = led(Table(asks=[orders.PassWound]))
    table.give(shoot(table.orange((25, 10), guns=[RIFLE]), squad), [4], [4])
    assert table.asked == (orders.PassWound, BLUE)
    table.give(orders.Agree(), [score])
    assert table.harm(captain) == (not is_passed)
    assert ((32, 10) in table.places(squad)) != is_passed


@pytest.mark.parametrize(("score", "left"), [(4, (30, 10)), (3, (30, 17))])
def test_a_units_leader_passes_on_four_or_more_within_six_inches(score, left):
    table = Table(asks=[orders.PassWound])
    squad = table.blue(*column(30, 10, 2, 7), led_by=SERGEANT)
    table.give(shoot(table.orange((30, 2), guns=[RIFLE]), squad), [4], [4])
    table.give(orders.Agree(), [score])
    assert table.places(squad) == [left]


def test_nobody_takes_a_wound_for_him_from_farther_off():
    table = Table(asks=[orders.PassWound])
    squad = table.blue(*column(30, 10, 2, 7.1), led_by=SERGEANT)
    table.give(shoot(table.orange((30, 2), guns=[RIFLE]), squad), [4], [4])
    assert table.places(squad) == [(30, 17.1)]


def test_he_may_keep_the_wound_and_if_he_dies_the_unit_goes_on():
    table, squad, captain = led(Table(asks=[orders.PassWound]))
    table.position.armies[BLUE].leader = captain.id
    table.give(shoot(table.orange((25, 10), guns=[replace(RIFLE, strength=6)]), squad), [4], [4])
    table.give(orders.Decline())
    assert (captain.where, len(squad.models)) == (Where.GONE, 2)
    assert table.position.armies[BLUE].leader_slain


def test_if_his_unit_dies_he_fights_on_alone():
    table = Table()
    squad = table.blue((31, 10), attacks=0)
    captain, enemy = table.joined(squad, (30, 10)), table.orange((32, 10), initiative=5)
    table.lock(squad, enemy)
    table.end_turn([4], [4], [1], PASS)
    assert (squad.where, captain.where, captain.foes) == (Where.GONE, Where.TABLE, (enemy.id,))
    assert table.events("outlived")


@pytest.mark.rule("MO-33")
def test_leaving_a_unit_that_has_just_regrouped_does_not_free_him():
    table, squad, captain = led()
    squad.falling_back = True
    table.start(BLUE, PASS)
    table.refuses(table.move(captain, -4, 0), "MO-26")
    table.give(table.move(captain, -3, 0))
    table.refuses(charge(captain, table.orange((27, 15))), "MO-33")


@pytest.mark.rule("MO-33")
def test_having_just_regrouped_he_cannot_charge_by_joining_a_unit():
    table = Table()
    squad, captain = table.blue((32, 10)), table.blue((30, 10), like=CAPTAIN)
    captain.falling_back = True
    table.start(BLUE, PASS)
    table.give(table.move(captain, 0, 0, squad))
    table.refuses(charge(squad, table.orange((32, 15))), "MO-33")
