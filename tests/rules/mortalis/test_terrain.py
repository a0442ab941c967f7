"""The order for terrain, placing it, and dealing the squares."""

import pytest

from tests.rules.mortalis.preparing import CORNERS, cornered, dealt, raised
from tests.rules.mortalis.table import BLUE, GREEN, ORANGE, PURPLE, ROCKS, WOOD
from wartable.rules.mortalis.orders import ChooseReserves, ChooseTerrain, Done, LayTerrain


@pytest.mark.rule("MO-03")
@pytest.mark.parametrize(
    ("rolls", "order"),
    [
        ([[1, 2], [6, 1], [4, 4], [2, 2]], (GREEN, ORANGE, PURPLE, BLUE)),
        ([[3, 4], [6, 1], [4, 4], [2, 2], [1], [6]], (GREEN, ORANGE, BLUE, PURPLE)),
        ([[3, 3]] * 3 + [[1, 1], [2], [5], [5], [3], [4]], (GREEN, ORANGE, BLUE, PURPLE)),
        ([[1, 1], [1, 1], [6, 6], [6, 6], [1], [2], [6], [5]], (PURPLE, GREEN, BLUE, ORANGE)),
    ],
)
def test_the_highest_is_first_and_ties_add_a_die_among_themselves(rolls, order):
    table = raised(rolls=rolls)
    assert table.position.terrain_order == order
    assert table.asked == (ChooseTerrain, order[0])


@pytest.mark.rule("MO-04")
def test_the_first_player_fills_all_four_corners():
    table = raised()
    for at in CORNERS[:3]:
        table.give(LayTerrain(ROCKS, at))
        assert table.asked == (ChooseTerrain, BLUE)
    table.refuses(Done(), "MO-04")


@pytest.mark.rule("MO-04")
def test_a_corner_takes_one_impassable_piece_that_covers_it():
    table = raised()
    assert "impassable" in table.refuses(LayTerrain(WOOD, (24, 24)), "MO-04")
    table.refuses(LayTerrain(ROCKS, (26.1, 24)), "MO-04")
    table.allows(LayTerrain(ROCKS, (26.1, 24), 45))
    table.give(LayTerrain(ROCKS, (25.9, 24)))
    table.refuses(LayTerrain(ROCKS, (24, 24)), "MO-04")


@pytest.mark.rule("MO-05")
def test_the_centre_gets_a_d3_less_one_and_each_hill_a_d3():
    table = cornered((3, 1, 2, 3, 1))
    assert table.position.wanted == [1, 2, 3, 1, 2]
    throwers = [(roll.seat, roll.groups[0].sides) for roll in table.dice.rolls[-5:]]
    assert throwers == [(BLUE, 3), (BLUE, 3), (ORANGE, 3), (GREEN, 3), (PURPLE, 3)]


@pytest.mark.rule("MO-05")
def test_pieces_go_down_in_the_rolled_order_until_all_squares_are_full():
    table = cornered((2, 1, 1, 1, 1), rolls=[[3, 3], [5, 5], [6, 6], [4, 4]])
    spots = (36, 12), (60, 36), (36, 60), (12, 36)
    for seat, at in zip((GREEN, ORANGE, PURPLE, BLUE), spots, strict=True):
        assert table.asked == (ChooseTerrain, seat)
        table.give(LayTerrain(WOOD, at))
    assert "all its pieces" in table.refuses(LayTerrain(WOOD, (30, 6)), "MO-05")
    assert table.asked == (ChooseTerrain, GREEN)
    table.give(LayTerrain(WOOD, (36, 29)), [1], [1], [1])
    assert isinstance(table.prompt, ChooseReserves)
    assert table.battle.field.kind_at((36, 29)).cover == 5


@pytest.mark.rule("MO-05")
@pytest.mark.parametrize(
    ("at", "reason"),
    [
        ((10, 10), "off the board"),
        ((36, -5), "off the board"),
        ((36, 1.9), "wholly on the board"),
        ((25.9, 10), "wholly on the board"),
        ((36, 22.1), "wholly on the board"),
        ((36, 33.1), "objective"),
        ((27.9, 27.9), "overlap"),
        ((float("nan"), 10), "hundredths"),
    ],
)
def test_a_piece_lies_wholly_in_one_square_and_clear_of_the_rest(at, reason):
    assert reason in cornered((2, 1, 1, 1, 1)).refuses(LayTerrain(WOOD, at), "MO-05")


@pytest.mark.rule("MO-05")
def test_a_piece_may_go_right_up_to_those_limits():
    table = cornered((2, 1, 1, 1, 1))
    for at in (36, 2), (26, 10), (36, 22), (36, 32.9), (28.1, 28.1):
        table.allows(LayTerrain(WOOD, at))
    table.refuses(LayTerrain(2, (36, 10)), "MO-05")
    table.refuses(LayTerrain(-1, (36, 10)), "MO-05")


@pytest.mark.rule("MO-05")
def test_after_enough_terrain_the_squares_are_dealt_by_lot():
    table = dealt((3, 3, 1))
    assert [army.arm for army in table.position.armies] == [2, 3, 0, 1]
    assert [roll.groups[0].sides for roll in table.dice.rolls[-3:]] == [4, 3, 2]
