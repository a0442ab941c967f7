"""Moving, running, and difficult and dangerous terrain."""

import pytest

from tests.rules.mortalis.table import FLYER, RIFLE, SOUTH, TANK, WALKER, Table, box, row, shoot
from wartable.core.events import Track
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.kit import Kind

pytestmark = pytest.mark.rule("MO-26")

JUMP, BIKE = {"kind": Kind.JUMP}, {"kind": Kind.BIKE}
WOOD, CRATER = box("wood", 26, 8, 34, 11, 3), box("crater", 26, 8, 34, 11)


@pytest.mark.parametrize(
    ("sort", "move", "haste", "throws"),
    [
        ({}, 6, 6, [[6]]),
        ({"kind": Kind.MONSTER}, 6, 6, [[6]]),
        (JUMP, 12, 6, [[6]]),
        ({"kind": Kind.BEAST}, 12, 6, [[6]]),
        ({"kind": Kind.CAVALRY}, 12, 6, [[6]]),
        (BIKE, 12, 12, []),
        ({"like": WALKER}, 6, 6, [[6]]),
        ({"like": TANK}, 12, 6, []),
        ({"like": TANK, "fast": True}, 12, 12, []),
    ],
)
def test_each_type_moves_and_then_hurries_so_far(sort, move, haste, throws):
    table = Table()
    unit = table.blue((30, 5), **sort)
    table.refuses(table.move(unit, 0, move + 0.1), "MO-26")
    table.give(table.move(unit, 0, move))
    assert "already" in table.refuses(table.move(unit, 0, 1), "MO-26")
    table.refuses(table.run(unit, 0, haste + 0.1), "MO-26")
    table.give(table.run(unit, 0, haste), *throws)
    assert table.places(unit) == [(30, 5 + move + haste)]


def test_a_run_goes_as_far_as_its_die_even_in_a_wood():
    table = Table(WOOD)
    unit = table.blue((30, 7))
    table.give(table.run(unit, 0, 6), [2])
    assert table.places(unit) == [pytest.approx((30, 9), abs=0.03)]


def test_a_unit_runs_or_shoots_but_not_both():
    table = Table()
    runner, firer = table.blue((30, 5), guns=[RIFLE]), table.blue((40, 5), guns=[RIFLE])
    enemy = table.orange((36, 20))
    table.give(table.run(runner, 0, 1), [1])
    table.refuses(shoot(runner, enemy), "MO-27")
    table.give(shoot(firer, enemy), [1])
    table.refuses(table.run(firer, 0, 1), "MO-26")


def test_models_end_in_a_chain_of_two_inches():
    table = Table()
    unit = table.blue(*row(30, 5, 3))
    table.allows(orders.Move(unit.id, table.tracks(unit, 1.5, 0)[2:]))
    table.refuses(orders.Move(unit.id, table.tracks(unit, 1.6, 0)[2:]), "MO-26")


def test_a_split_unit_may_move_but_not_split_further():
    table = Table()
    unit = table.blue((30, 5), (32, 5), (40, 5))
    table.allows(table.move(unit, 0, 3))
    table.refuses(orders.Move(unit.id, table.tracks(unit, 0, 5)[:1]), "MO-26")


def test_a_move_ends_an_inch_from_enemies_but_may_touch_friends():
    table = Table()
    unit = table.blue((30, 5))
    table.orange((30, 11)), table.blue((35, 5))
    table.allows(table.move(unit, 0, 3.95))
    assert "Unit 1" in table.refuses(table.move(unit, 0, 4.1), "MO-26")
    table.allows(table.move(unit, 4, 0))
    table.refuses(table.move(unit, 4.1, 0), "MO-26")


@pytest.mark.parametrize("is_rock", [True, False])
def test_only_jump_troops_pass_over_rocks_and_models_and_none_ends_on_them(is_rock):
    table = Table(*[box("rocks", 26, 7, 44, 9, 3)] * is_rock)
    if not is_rock:
        table.blue((30, 8)), table.orange((40, 8))
    jumper = table.blue((40, 5), **JUMP)
    table.refuses(table.move(table.blue((30, 5)), 0, 6), "MO-26")
    table.allows(table.move(jumper, 0, 6))
    table.refuses(table.move(jumper, 0, 3), "MO-26")


def test_models_pass_through_their_own_unit_and_under_a_flyer():
    table = Table()
    unit = table.blue((30, 5), (30, 7))
    table.allows(orders.Move(unit.id, table.tracks(unit, 0, 4)[:1]))
    table.blue((40, 8), like=FLYER)
    table.allows(table.move(table.blue((40, 5)), 0, 6))


@pytest.mark.rule("MO-02")
def test_the_objective_is_impassable_and_a_hill_slows_nobody():
    table = Table(box("contour", 26, 8, 34, 11, 2))
    table.refuses(table.move(table.blue((36, 33)), 0, 6), "MO-26")
    table.give(table.move(table.blue((30, 6)), 0, 6))


@pytest.mark.parametrize("kind", ["wood", "ruin", "barricade"])
@pytest.mark.parametrize(("dice", "far"), [([2, 4], 4), ([3, 1], 3), ([1, 6], 5)])
def test_difficult_terrain_allows_the_higher_of_two_dice(kind, dice, far):
    table = Table(box(kind, 26, 8, 34, 11))
    unit = table.blue((30, 7))
    table.give(table.move(unit, 0, 5), dice)
    assert table.places(unit) == [pytest.approx((30, 7 + far), abs=0.03)]


def test_the_player_may_place_a_slowed_unit_within_its_roll():
    table = Table(WOOD, asks=[orders.Adjust])
    unit = table.blue((30, 7))
    table.give(table.move(unit, 0, 5), [3, 1])
    table.refuses(orders.Shift(table.tracks(unit, 3.1, 0)), "MO-26")
    table.give(orders.Shift(table.tracks(unit, 3, 0)))
    assert table.places(unit) == [(33, 7)]


@pytest.mark.parametrize("sort", [JUMP, BIKE])
def test_jump_troops_and_bikes_are_not_slowed_but_each_model_tests(sort):
    table = Table(WOOD)
    unit = table.blue(*row(28, 1, 3), **sort)
    table.give(table.move(unit, 0, 9), [2, 1, 6])
    assert table.places(unit) == [(28, 10), (31, 10)]


def test_jump_troops_do_not_test_for_what_they_pass_over_and_bikes_do():
    table = Table(WOOD)
    table.give(table.move(table.blue((28, 5), **JUMP), 0, 9))
    table.give(table.move(table.blue((32, 5), **BIKE), 0, 9), [2])
    table.give(table.move(table.blue((30, 9), **JUMP), 0, 9), [2])


@pytest.mark.parametrize(("save", "left"), [(4, 1), (3, 0)])
def test_a_crater_is_dangerous_to_all_and_armour_saves_but_not_cover(save, left):
    table = Table(CRATER)
    unit = table.blue((30, 7), save=4)
    table.give(table.move(unit, 0, 2), [6, 6], [1], [save])
    assert len(unit.models) == left
    table.give(table.move(table.blue((32, 7)), 0, 2), [6, 6], [1])


@pytest.mark.parametrize(("score", "is_stuck"), [(1, True), (2, False)])
def test_a_vehicle_that_rolls_a_one_is_immobilised(score, is_stuck):
    table = Table(WOOD)
    tank = table.blue((30, 4), like=TANK)
    table.give(table.move(tank, 0, 12), [score])
    assert (tank.immobile, table.harm(tank), table.places(tank)) == (is_stuck, 0, [(30, 16)])


def test_paths_are_of_the_units_own_models_once_each_from_where_they_stand():
    table = Table()
    unit, other = table.blue((30, 5)), table.blue((40, 5))
    for tracks in (
        (),
        table.tracks(other, 0, 1),
        table.tracks(unit, 0, 1) + table.tracks(unit, 0, 2),
        (Track(unit.own[0], ((30, 15), (30, 16)), SOUTH),),
        (Track(unit.own[0], ((30, 5), (30, float("nan"))), SOUTH),),
        (Track(unit.own[0], (), SOUTH),),
    ):
        table.refuses(orders.Move(unit.id, tracks), "MO-26")
    table.refuses(orders.Move(9, ()), "MO-26", seat=unit.seat)
