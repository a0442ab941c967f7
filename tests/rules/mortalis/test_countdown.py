"""Holding the objective, when points are lost, and for what."""

import pytest

from tests.rules.mortalis.table import (
    BLUE,
    CANNON,
    FLYER,
    RIFLE,
    TANK,
    TRUCK,
    WALKER,
    Table,
    shoot,
)

NORTH_OF_IT, SOUTH_OF_IT = (36, 32), (36, 40)


def holding():
    return Table(costs={"not_holding": 1})


def holder(table):
    lost = table.adjust()
    return lost.index(0) if 0 in lost else None


@pytest.mark.rule("MO-12")
@pytest.mark.parametrize(("y", "held"), [(31.5, BLUE), (31.4, None)])
def test_a_scoring_unit_holds_within_three_inches_of_the_plinth(y, held):
    table = holding()
    table.blue((36, y), (36, y - 2))
    assert holder(table) == held


@pytest.mark.rule("MO-12")
@pytest.mark.parametrize(("y", "held"), [(40.5, None), (40.6, BLUE)])
def test_an_enemy_denies_within_three_inches(y, held):
    table = holding()
    table.blue(NORTH_OF_IT), table.green((36, y))
    assert holder(table) == held


@pytest.mark.rule("MO-12")
@pytest.mark.parametrize(
    ("slot", "sort", "scores", "denies"),
    [
        ("troops", {}, True, True),
        ("hq", {}, True, True),
        ("elites", {}, True, True),
        ("fast_attack", {}, False, True),
        ("heavy_support", {}, False, True),
        ("hq", {"like": TANK}, True, True),
        ("elites", {"like": WALKER}, True, True),
        ("troops", {"like": TANK}, False, False),
        ("heavy_support", {"like": WALKER}, False, False),
        ("troops", {"swarm": True}, False, False),
        ("fast_attack", {"like": FLYER}, False, False),
    ],
)
def test_who_scores_and_who_denies(slot, sort, scores, denies):
    table = holding()
    table.blue(NORTH_OF_IT, slot=slot, **sort)
    assert holder(table) == (BLUE if scores else None)
    green = table.green(SOUTH_OF_IT)
    assert holder(table) == (None if denies else green.seat)


@pytest.mark.rule("MO-12")
def test_even_a_swarm_from_elites_scores():
    table = holding()
    table.blue(NORTH_OF_IT, slot="elites", swarm=True)
    assert holder(table) == BLUE


@pytest.mark.rule("MO-12")
def test_passengers_and_those_falling_back_neither_score_nor_deny():
    table = holding()
    table.aboard(table.blue(NORTH_OF_IT, like=TRUCK, slot=None), slot="hq")
    table.orange((40, 36), slot="elites").falling_back = True
    assert holder(table) is None
    green = table.green(SOUTH_OF_IT)
    assert holder(table) == green.seat


@pytest.mark.rule("MO-12")
def test_a_unit_scores_while_an_hq_character_is_with_it():
    table = holding()
    table.joined(table.blue(NORTH_OF_IT, slot="heavy_support"), (38, 32))
    assert holder(table) == BLUE


@pytest.mark.rule("MO-13")
def test_ten_points_fall_after_player_turns_4_7_10_and_so_on_whoever_is_out():
    table, adjusted = holding(), []
    assert table.points == [10] * 4
    table.set_points(10, 0, 10, 10)
    table.position.turn, table.dice.rest = 1, 6
    for number in range(1, 29):
        before = table.points[BLUE]
        table.end_turn()
        adjusted += [number] * (before - table.points[BLUE])
    assert adjusted == [4, 7, 10, 13, 16, 19, 22, 25, 28]


@pytest.mark.rule("MO-14")
def test_each_event_costs_what_its_option_says():
    table = Table(costs={"not_holding": 1, "opponent_holds": 2, "absent": 4})
    table.orange((48.4, 36)), table.green((36, 48.5)), table.purple((28, 36), like=FLYER)
    assert table.adjust() == [5, 1, 5, 5]
    table.set_points(10, 10, 10, 10)
    table.blue(NORTH_OF_IT)
    assert table.adjust() == [0, 3, 7, 7]


@pytest.mark.rule("MO-14")
def test_a_slain_leader_and_lost_units_cost_once():
    table = Table(costs={"leader_slain": 3, "unit_lost": 1})
    leader, other, green = table.orange((28, 12)), table.orange((34, 12)), table.green((40, 12))
    table.position.armies[leader.seat].leader = leader.id
    for target in leader, other, green:
        x = table.places(target)[0][0]
        table.give(shoot(table.blue((x, 5), guns=[RIFLE, CANNON]), target), [4], [4])
    assert table.adjust() == [0, 5, 1, 0]
    assert table.adjust() == [0, 0, 0, 0]


@pytest.mark.rule("MO-14")
def test_an_enemy_in_ones_own_square_costs_but_not_a_flyer_or_a_friend():
    table = Table(costs={"invaded": 2})
    table.orange((30, 24.4)), table.orange((60, 36)), table.blue((36, 60), like=FLYER)
    assert table.adjust() == [2, 0, 0, 0]


@pytest.mark.rule("MO-14")
def test_points_stop_at_zero():
    table = Table()
    table.set_points(1, 10, 10, 10)
    assert table.adjust() == [1, 2, 2, 2]
