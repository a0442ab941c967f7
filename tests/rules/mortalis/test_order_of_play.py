"""The first turn, seizing it, and the turns and phases that follow."""

import pytest

from tests.rules.mortalis.preparing import deploy_the_rest, marked
from tests.rules.mortalis.table import BLUE, GREEN, ORANGE, PURPLE, Table, shoot
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.orders import Agree, Decline, GoFirst, Seize


def rolled(*scores):
    """By default Green, Blue, Purple and Orange, from the highest down."""
    return deploy_the_rest(marked(), *(scores or (5, 1, 6, 3)))


def first_to_move(table):
    assert table.position.turn == 1
    return table.position.seat


@pytest.mark.rule("MO-09", "MO-10")
def test_the_choice_passes_down_and_the_lowest_must_go_first_with_nobody_to_seize():
    table = rolled()
    for seat in GREEN, BLUE, PURPLE:
        assert table.asked == (GoFirst, seat)
        table.give(Decline())
    assert first_to_move(table) == ORANGE


@pytest.mark.rule("MO-09")
def test_ties_are_rolled_off_until_settled():
    table = rolled(4, 4, 2, 2, 3, 3, 1, 2, 6, 5)
    assert table.position.candidates == (ORANGE, BLUE, GREEN, PURPLE)


@pytest.mark.rule("MO-10")
def test_lower_rollers_try_in_turn_and_a_five_fails():
    table = rolled()
    table.give(Agree())
    for seat, answer, throws in (
        (BLUE, Agree(), [[5]]),
        (PURPLE, Decline(), []),
        (ORANGE, Agree(), [[1]]),
    ):
        assert table.asked == (Seize, seat)
        table.give(answer, *throws)
    assert first_to_move(table) == GREEN


@pytest.mark.rule("MO-10")
def test_one_who_declined_may_not_seize_and_a_six_ends_the_tries():
    table = rolled()
    table.give(Decline())
    table.give(Agree())
    assert table.asked == (Seize, PURPLE)
    table.give(Agree(), [6])
    assert first_to_move(table) == PURPLE


@pytest.mark.rule("MO-11")
def test_play_goes_clockwise_by_squares_through_three_phases():
    table = Table()
    for army, arm in zip(table.position.armies, (2, 0, 1, 3), strict=True):
        army.arm = arm
    table.position.seat = GREEN
    for seat in GREEN, BLUE, PURPLE, ORANGE:
        assert (table.position.turn, table.position.seat) == (2, seat)
        table.start(seat)
        for phase in orders.Manoeuvre, orders.Fire, orders.Assault:
            assert table.asked == (phase, seat)
            table.end_phase()
    assert (table.position.turn, table.position.seat) == (3, GREEN)


@pytest.mark.rule("MO-11")
def test_orders_out_of_phase_or_turn_are_refused():
    table = Table()
    ours, theirs = table.blue((30, 10)), table.orange((30, 20))
    assert table.asked == (orders.Manoeuvre, BLUE)
    assert "Movement phase" in table.refuses(shoot(ours, theirs), "MO-26", seat=BLUE)
    assert "not in your army" in table.refuses(table.move(theirs, 1, 0), "MO-26", seat=BLUE)
    table.refuses(table.move(theirs, 1, 0), "", seat=ORANGE)


@pytest.mark.rule("MO-09")
def test_a_tie_among_all_four_is_told_as_a_roll_off():
    table = rolled(3, 3, 3, 3, 5, 1, 6, 3)
    assert [event.facts["score"] for event in table.events("rolled_off")] == [5, 1, 6, 3]
