"""Deep strikes, their scatter and their mishaps."""

import math

import pytest
from msgspec.structs import replace

from tests.rules.mortalis.table import (
    BLUE,
    ORANGE,
    RIFLE,
    STAYS,
    Table,
    box,
    charge,
    drifts,
    shoot,
)
from wartable.core.orders import Concede
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.orders import DeepStrike
from wartable.rules.mortalis.position import Way, Where

pytestmark = pytest.mark.rule("MO-34")

OFF_THE_BOARD = drifts(9, 6, 6)


def dropping(*areas, **sort):
    table = Table(*areas)
    return table, table.arriving(Way.DEEP_STRIKE, **sort)


def test_the_first_model_scatters_two_dice_in_full_and_the_rest_ring_it():
    table, unit = dropping(size=8)
    table.give(DeepStrike(unit.id, (30, 10)), *drifts(3, 2, 3))
    assert table.places(unit)[0] == (35, 10)
    away = [math.dist(at, (35, 10)) for at in table.places(unit)]
    assert away == pytest.approx([0, 1, 1, 1, 1, 1, 1, 2], abs=0.1)


def test_it_then_shoots_as_if_it_had_moved_and_neither_moves_nor_charges():
    table, unit = dropping(guns=[replace(RIFLE, type="heavy")])
    enemy = table.orange((30, 16))
    table.give(DeepStrike(unit.id, (30, 10)), STAYS)
    table.refuses(table.move(unit, 1, 0), "MO-26")
    table.refuses(table.run(unit, 1, 0), "MO-34")
    assert table.rolls(shoot(unit, enemy)) == [{6: 1}]
    table.refuses(charge(unit, enemy), "MO-34")


def test_a_unit_comes_only_in_the_way_that_was_marked_down():
    table, unit = dropping()
    table.refuses(table.walk(unit, (30, 0.51), (30, 3)), "MO-34")
    table.refuses(DeepStrike(table.arriving().id, (30, 10)), "MO-34")


def test_it_aims_for_a_place_where_it_would_fit():
    table, unit = dropping(box("rocks", 28, 8, 32, 12))
    table.refuses(DeepStrike(unit.id, (30, 10)), "MO-34")
    table.refuses(DeepStrike(unit.id, (10, 10)), "MO-19")
    table.refuses(DeepStrike(unit.id, (math.nan, 10)), "MO-34")


@pytest.mark.parametrize(
    ("hazard", "x", "is_mishap"),
    [
        ("rocks", 36.4, True),
        ("rocks", 36.6, False),
        ("friend", 36.9, True),
        ("friend", 37.1, False),
        ("enemy", 37.9, True),
        ("enemy", 38.1, False),
    ],
)
def test_a_mishap_on_rocks_on_a_friend_or_within_an_inch_of_an_enemy(hazard, x, is_mishap):
    table, unit = dropping(*[box("rocks", x, 8, 42, 12)] * (hazard == "rocks"))
    if hazard != "rocks":
        table.unit(BLUE if hazard == "friend" else ORANGE, (x, 10))
    table.give(DeepStrike(unit.id, (30, 10)), *drifts(3, 3, 3), *[[1]] * is_mishap)
    assert unit.where is (Where.GONE if is_mishap else Where.TABLE)


def test_one_model_of_a_full_ring_is_enough_for_a_mishap():
    table, unit = dropping(size=7)
    table.give(DeepStrike(unit.id, (30, 10)), *drifts(9, 2, 3), [1])
    assert unit.where is Where.GONE


@pytest.mark.parametrize("score", [2, 3])
def test_on_two_or_three_the_player_to_the_left_places_it_without_scatter(score):
    table, unit = dropping(box("rocks", 28, 58, 32, 62))
    table.give(DeepStrike(unit.id, (30, 10)), *OFF_THE_BOARD, [score])
    assert table.asked == (orders.Misplace, ORANGE)
    table.refuses(DeepStrike(unit.id, (30, 60)), "MO-34")
    table.give(DeepStrike(unit.id, (40, 60)))
    assert table.places(unit) == [(40, 60)]


def test_if_that_player_has_conceded_it_is_placed_for_him():
    table, unit = dropping()
    table.intervene(Concede(ORANGE))
    table.give(DeepStrike(unit.id, (30, 10)), *OFF_THE_BOARD, [2])
    assert unit.where is Where.TABLE


@pytest.mark.parametrize("score", [4, 6])
def test_on_four_or_more_it_comes_next_turn_without_a_roll(score):
    table, unit = dropping()
    table.give(order := DeepStrike(unit.id, (30, 10)), *OFF_THE_BOARD, [score])
    table.refuses(order, "MO-34")
    table.start(BLUE)
    table.allows(order)


@pytest.mark.rule("MO-26")
def test_landing_in_a_crater_is_dangerous():
    table, unit = dropping(box("crater", 28, 8, 32, 12))
    table.rolls(DeepStrike(unit.id, (30, 10)), STAYS)
    assert unit.where is Where.GONE


@pytest.mark.rule("MO-25")
@pytest.mark.parametrize(
    ("answer", "throws", "at"),
    [
        (orders.Decline(), [], (30, 20)),
        (orders.Agree(), [STAYS], (30, 25)),
        (orders.Agree(), drifts(3, 2, 2), (34, 25)),
    ],
)
def test_aimed_at_the_killing_ground_the_scatter_may_be_rolled_once_more(answer, throws, at):
    table, unit = dropping()
    table.give(DeepStrike(unit.id, (30, 25)), *drifts(12, 2, 3))
    assert table.asked == (orders.Rescatter, BLUE)
    table.give(answer, *throws)
    assert table.places(unit) == [at]


@pytest.mark.rule("MO-25")
def test_aimed_outside_it_may_not_even_if_it_lands_there():
    table, unit = dropping()
    table.give(DeepStrike(unit.id, (30, 23.9)), *drifts(6, 2, 3))
    assert table.places(unit) == [(30, 28.9)]
