"""Fighting between two armies. Blue is quicker, unless a test says otherwise."""

import pytest

from tests.rules.mortalis.table import (
    BLUE,
    EAST,
    GREEN,
    ORANGE,
    RIFLE,
    TANK,
    WALKER,
    Table,
    box,
    charge,
    row,
    shoot,
)
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Blade
from wartable.rules.mortalis.position import Stage, Where

pytestmark = pytest.mark.rule("MO-32")

MISS, CONSOLIDATES = [1], [1]


def pair(table=None, blue=(), orange=()):
    """One model each, in the east square. Orange would fall back along y = 30."""
    table = table or Table()
    ours = table.blue((52, 30), **{"initiative": 4} | dict(blue))
    theirs = table.orange((53, 30), **dict(orange))
    table.lock(ours, theirs)
    return table, ours, theirs


def round_of(table, *throws):
    """The rolls of a round in which, after `throws`, every die is a 1."""
    table.go_to(Stage.ASSAULT, BLUE)
    return table.rolls(orders.Done(), *throws)


@pytest.mark.rule("MO-21")
def test_a_combat_is_fought_only_in_the_turns_of_those_in_it_and_once_in_each():
    table, _, _ = pair()
    table.end_turn(seat=GREEN)
    assert not table.events("fought")
    table.end_turn(MISS, MISS, seat=BLUE)
    table.end_turn(MISS, MISS, seat=ORANGE)
    assert len(table.events("fought")) == 4


@pytest.mark.rule("MO-21")
def test_a_players_own_combats_are_all_fought_and_the_others_wait():
    table, _, _ = pair()
    table.lock(table.blue((30, 5)), table.green((30, 6)))
    table.lock(table.orange((40, 5)), table.green((40, 6)))
    table.end_turn(*[MISS] * 4)
    assert [event.pieces for event in table.events("combat")] == [(0, 1), (2, 3)]


def test_a_locked_unit_neither_moves_shoots_nor_charges():
    table, ours, _ = pair(blue={"guns": [RIFLE]})
    other = table.green((52, 36))
    for order in table.move(ours, -2, 0), table.run(ours, -2, 0), shoot(ours, other):
        table.refuses(order, "MO-32")
    table.refuses(charge(ours, other), "MO-32")


@pytest.mark.parametrize(("ws", "theirs", "needs"), [(4, 3, 3), (3, 3, 4), (3, 6, 4), (3, 7, 5)])
def test_hitting_by_weapon_skill(ws, theirs, needs):
    table, _, _ = pair(blue={"ws": ws}, orange={"ws": theirs})
    assert round_of(table)[0] == {needs: 1}


def test_the_quicker_kills_before_the_slower_strikes_and_there_is_no_cover():
    table, ours, theirs = pair(Table(box("ruin", 50, 28, 56, 32)))
    table.end_turn([4], [4], CONSOLIDATES)
    assert (ours.where, theirs.where) == (Where.TABLE, Where.GONE)


def test_equals_strike_together():
    table, ours, theirs = pair(blue={"initiative": 3})
    table.end_turn([4], [4], [4], [4])
    assert ours.where is theirs.where is Where.GONE


@pytest.mark.parametrize(("two_weapons", "dice"), [(False, 2), (True, 3)])
def test_one_more_attack_for_two_weapons_and_one_in_the_turn_of_a_charge(two_weapons, dice):
    table = Table()
    ours = table.blue((30, 5), initiative=4, attacks=2, two_weapons=two_weapons)
    table.give(charge(ours, table.orange((30, 9))), [2, 2])
    assert round_of(table) == [{4: dice + 1}, {4: 1}]
    assert round_of(table) == [{4: dice}, {4: 1}]


@pytest.mark.rule("MO-31")
@pytest.mark.parametrize(("grenades", "first"), [(False, ORANGE), (True, BLUE)])
def test_without_grenades_a_charge_through_terrain_strikes_last(grenades, first):
    table = Table(box("wood", 26, 6, 34, 7))
    ours = table.blue((30, 5), initiative=4, grenades=grenades)
    table.give(charge(ours, table.orange((30, 9), initiative=2)), [2, 2, 2])
    round_of(table), round_of(table)
    assert [event.seat for event in table.events("fought")[::2]] == [first, BLUE]


@pytest.mark.parametrize(("y", "dice"), [(4.05, 2), (3.8, 1)])
def test_models_pile_in_three_inches_and_fight_within_two_of_one_in_contact(y, dice):
    table = Table()
    table.lock(table.blue((30, 10), (30, y), initiative=4), table.orange((30, 11)))
    assert round_of(table)[0] == {4: dice}


def test_a_pile_in_may_be_adjusted_but_not_shirked():
    table = Table(asks=[orders.Adjust])
    ours = table.blue((30, 10), (33, 11))
    table.lock(ours, table.orange((30, 11)))
    table.end_turn()
    assert table.asked == (orders.Adjust, BLUE)
    for shirked in (), table.tracks(ours, -1, 0)[1:], table.tracks(ours, 1, 0)[1:]:
        table.refuses(orders.Shift(shirked), "MO-32")
    table.refuses(orders.Shift(table.tracks(ours, -2, 0)), "MO-32")
    table.give(orders.Shift(table.tracks(ours, -2, 0)[1:]), [1, 1], MISS)
    assert table.places(ours) == [(30, 10), (31, 11)]


def lost_by_two(*throws, blue=(), orange=()):
    """Blue causes three wounds, and suffers one."""
    blue, orange = {"attacks": 3, "wounds": 2} | dict(blue), {"wounds": 4} | dict(orange)
    table, ours, theirs = pair(blue=blue, orange=orange)
    table.end_turn([4] * 3, [4] * 3, [4], [4], *throws)
    return table, ours, theirs


@pytest.mark.parametrize(("leadership", "test"), [(7, [2, 3]), (3, [1, 1])])
def test_the_loser_tests_at_the_difference_and_if_it_passes_fights_on(leadership, test):
    _, ours, theirs = lost_by_two(test, orange={"leadership": leadership})
    assert (ours.foes, theirs.falling_back) == ((theirs.id,), False)


def test_the_fearless_take_no_test():
    _, ours, theirs = lost_by_two(orange={"fearless": True})
    assert ours.foes == (theirs.id,)


def test_an_equal_total_sweeps_the_fleeing_unit_away():
    assert lost_by_two([3, 3], [4], [3], CONSOLIDATES)[2].where is Where.GONE


def test_a_lower_total_lets_it_fall_back():
    table, ours, theirs = lost_by_two([3, 3], [5], [3], [2, 3], CONSOLIDATES)
    assert table.places(theirs) == [pytest.approx((58, 30), abs=0.05)]
    assert (theirs.falling_back, ours.foes) == (True, ())


def test_a_model_killed_outright_counts_all_its_wounds():
    table = Table()
    theirs = table.orange(*row(30, 11, 2, 1), wounds=3, attacks=0)
    table.lock(table.blue((30, 10), strength=6), theirs)
    table.end_turn([4], [2], [2, 2])
    assert table.events("passed")[0].facts["needs"] == 7 - 3


def test_the_winner_consolidates_by_one_die():
    table, ours, _ = pair(Table(asks=[orders.Adjust]))
    table.end_turn([4], [4], [3])
    table.refuses(orders.Shift(table.tracks(ours, 0, 3.1)), "MO-26")
    table.give(orders.Shift(table.tracks(ours, 0, 3)))
    assert table.places(ours) == [(52, 33)]


def test_a_stationary_vehicle_is_hit_without_a_roll_on_its_rear_and_is_never_locked():
    table = Table()
    ours, tank = table.blue((33, 10), strength=4), table.orange((30, 10), like=TANK, facing=EAST)
    table.give(charge(ours, tank), [1, 1])
    table.end_turn([6, 5], CONSOLIDATES)
    assert (table.harm(tank), tank.foes) == (1, ())


@pytest.mark.parametrize(("ws", "needs"), [(2, 3), (1, 4)])
def test_a_vehicle_that_moved_has_weapon_skill_one(ws, needs):
    table = Table()
    ours, tank = table.blue((30, 5), ws=ws), table.orange((30, 10), like=TANK)
    table.give(table.move(tank, 0, 1))
    table.give(charge(ours, tank), [2, 2])
    assert round_of(table)[0] == {needs: 2}


def test_a_walker_fights_back_is_struck_on_its_front_and_never_flees():
    table, ours, walker = pair(blue={"strength": 8}, orange={"like": WALKER})
    assert round_of(table, [4]) == [{12 - 8: 1}, {4: 1}]
    table.end_turn([4], [4], MISS, seat=BLUE)
    assert (table.harm(walker), walker.foes) == (1, (ours.id,))
    assert table.events("combat_won")[0].seat == BLUE


@pytest.mark.rule("MO-35")
@pytest.mark.parametrize(("ap", "saves"), [(3, []), (4, [{3: 1}])])
def test_a_melee_weapon_adds_strength_and_has_ap(ap, saves):
    table, _, _ = pair(blue={"blade": Blade("Axe", 1, ap)}, orange={"save": 3})
    assert round_of(table, [4], [3])[:-1] == saves
    assert table.dice.rolls[1].groups[0].needs == 3


@pytest.mark.rule("MO-35")
def test_an_unwieldy_weapon_strikes_at_initiative_one():
    blue = {"blade": Blade("Maul", unwieldy=True)}
    table, _, _ = pair(blue=blue, orange={"initiative": 2})
    table.end_turn(MISS, MISS)
    assert [(e.seat, e.facts["initiative"]) for e in table.events("fought")] == [(1, 2), (0, 1)]
