"""Marking reserves down in secret, and deploying the rest. Blue's units are numbered from 0."""

from random import Random

import pytest

from tests.rules.mortalis.preparing import LEAST, dealt, deploy_the_rest, marked, marks, place
from tests.rules.mortalis.table import BLUE, GREEN, ORANGE, PURPLE, Table, charge
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.position import Way, Where


def reserves_allowed(table, most, least=0, flyers=()):
    """Of the units that are no flyers, which come first."""
    for number in least, most:
        table.allows(marks(*range(number), *flyers))
    for number in {least - 1, most + 1} - {-1}:
        table.refuses(marks(*range(number), *flyers), "MO-06")


@pytest.mark.rule("MO-06")
@pytest.mark.parametrize(("units", "most"), [(4, 2), (5, 2), (6, 3)])
def test_at_750_points_at_most_half_are_in_reserve(units, most):
    reserves_allowed(dealt(blue=("chief", *["squad"] * (units - 1))), most)


@pytest.mark.rule("MO-06")
@pytest.mark.parametrize(("points", "units", "least"), [(1000, 3, 2), (1000, 4, 2), (1500, 5, 3)])
def test_above_750_at_most_half_deploy_and_at_least_one(points, units, least):
    table = dealt(blue=("chief", *["squad"] * (units - 1)), points=points)
    reserves_allowed(table, units - 1, least)


@pytest.mark.rule("MO-06", "MO-30")
def test_a_flyer_is_always_in_reserve_and_not_counted():
    table = dealt(blue=(*LEAST, "flyer"))
    table.refuses(marks(), "MO-30")
    reserves_allowed(table, 1, flyers=[3])


@pytest.mark.rule("MO-06")
def test_a_unit_and_its_transport_are_one():
    table = dealt(blue=("chief", "squad", "riders"))
    table.allows(marks(3))
    table.refuses(marks(2), "MO-06")
    table.refuses(marks(0, 3), "MO-06")


@pytest.mark.rule("MO-06", "MO-08")
def test_marks_are_of_own_units_and_ways_that_they_have():
    table = dealt(blue=(*LEAST, "scouts", "drop"))
    table.allows(marks(outflank=3, deep_strike=4))
    table.refuses(marks(outflank=4), "MO-34")
    table.refuses(marks(deep_strike=3), "MO-34")
    table.refuses(marks(1, 1), "MO-06")
    table.refuses(marks(5), "MO-06")


@pytest.mark.rule("MO-06")
@pytest.mark.parametrize("viewer", [(), (ORANGE,), (ORANGE, GREEN, PURPLE)])
def test_others_see_the_same_whatever_is_marked(viewer):
    def seen(blues):
        table = marked(blues, blue=(*LEAST, "drop"))
        table.give(place(0, (36, 5)))
        view, events = table.battle.view(viewer), table.referee.transcript.events
        guessed = view.guess(Random(1)).position
        return view.position, guessed, [event for event in events if event.visible_to(viewer)]

    assert seen(marks()) == seen(marks(1)) == seen(marks(2, deep_strike=3))


@pytest.mark.rule("MO-06")
def test_marks_are_known_to_their_owner_and_to_all_once_deployment_ends():
    table = marked(marks(deep_strike=3), blue=(*LEAST, "drop"))
    assert table.battle.view((BLUE,)).position.armies[BLUE].marks == ((3, Way.DEEP_STRIKE),)
    deploy_the_rest(table, 4, 3, 2, 1)
    unit = table.battle.view(()).position.units[3]
    assert (unit.where, unit.way) == (Where.RESERVE, Way.DEEP_STRIKE)
    assert table.events("revealed")[0].pieces == (3,)


@pytest.mark.rule("MO-07")
def test_units_go_down_one_at_a_time_from_the_first_placer_leftward():
    # Green is first with terrain and is dealt the north; Orange the south, and Purple the east.
    table = marked(marks(1), rolls=[[3, 3], [5, 5], [6, 6], [4, 4]], deal=(1, 2, 1))
    deploy_the_rest(table, 4, 3, 2, 1)
    round_the_table = [GREEN, PURPLE, ORANGE, BLUE]
    assert [event.seat for event in table.events("placed")] == (round_the_table * 3)[:-1]


@pytest.mark.rule("MO-07")
def test_a_unit_is_wholly_within_18_inches_of_its_own_outer_edge():
    table = marked()
    for at in (36, 17.5), (24.5, 0.5):
        table.allows(place(0, at))
    for at in (36, 17.6), (24.4, 5), (36, 0.4), (60, 36):
        table.refuses(place(0, at), "MO-07")
    table.refuses(place(1, (36, 16), (36, 17.6)), "MO-07")


@pytest.mark.rule("MO-07")
def test_only_an_own_waiting_unit_deploys_and_all_of_it_together():
    table = marked(marks(2))
    table.refuses(place(2, (30, 5), (32, 5)), "MO-07")
    table.refuses(place(3, (30, 5)), "MO-07")
    table.refuses(place(1, (30, 5)), "MO-07")
    table.refuses(place(1, (30, 5), (30.5, 5)), "MO-07")
    table.refuses(place(1, (30, 5), (33.1, 5)), "MO-26")
    table.refuses(orders.Done(), "MO-07")
    table.give(place(1, (30, 5), (33, 5)))
    assert table.places(table.battle.units[1]) == [(30, 5), (33, 5)]


@pytest.mark.rule("MO-07")
def test_a_unit_starts_inside_its_transport():
    table = marked(blue=("chief", "squad", "riders"))
    table.refuses(place(2, (30, 5), (32, 5)), "MO-07")
    table.give(place(3, (30, 5)))
    assert table.battle.passengers(table.battle.units[3]) == [table.battle.units[2]]


@pytest.mark.rule("MO-08")
def test_infiltrators_deploy_last_and_anywhere_in_their_own_square():
    table = marked(blue=(*LEAST, "scouts"))
    table.refuses(place(3, (36, 5)), "MO-08")
    table.give(place(0, (36, 5)))
    for _ in range(3):
        table.give(orders.PlaceRest())
    table.give(place(1, (30, 5), (32, 5)))
    table.give(place(2, (40, 5), (42, 5)))
    assert len(table.events("placed")) == 12
    table.refuses(place(3, (36, 23.6)), "MO-08")
    table.give(place(3, (36, 23.5)), [4], [3], [2], [1])


@pytest.mark.rule("MO-08")
def test_infiltrators_do_not_charge_in_the_first_turn():
    table = Table()
    scouts, enemy = table.blue((30, 10), talents=("infiltrate",)), table.orange((30, 15))
    table.allows(charge(scouts, enemy))
    table.position.turn = 1
    table.refuses(charge(scouts, enemy), "MO-08")
    table.allows(charge(enemy, scouts))
