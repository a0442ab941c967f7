"""Rolling for reserves, and coming on by an edge."""

import pytest

from tests.rules.mortalis.table import (
    BLUE,
    GREEN,
    ORANGE,
    SOUTH,
    TRUCK,
    Table,
    box,
    charge,
)
from wartable.core.events import Track
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.position import Way, Where

EDGES = {
    "north outer": ((30, 0.51), (30, 3)),
    "north west": ((24.51, 10), (27, 10)),
    "north east": ((47.49, 10), (45, 10)),
    "east outer": ((71.49, 30), (69, 30)),
    "east north": ((60, 24.51), (60, 27)),
    "east south": ((60, 47.49), (60, 45)),
    "south outer": ((30, 71.49), (30, 69)),
    "south west": ((24.51, 60), (27, 60)),
    "south east": ((47.49, 60), (45, 60)),
    "west outer": ((0.51, 30), (3, 30)),
    "west north": ((10, 24.51), (10, 27)),
    "west south": ((10, 47.49), (10, 45)),
}
"""A way on by each edge, named by its square and its side."""
SIDES = [name for name in EDGES if "outer" not in name]


def assert_enters_only_by(table, unit, names, clause):
    for name, path in EDGES.items():
        order = table.walk(unit, *path)
        table.allows(order) if name in names else table.refuses(order, clause)


@pytest.mark.rule("MO-34")
@pytest.mark.parametrize(
    ("turn", "throws", "comes"),
    [(1, [], False), (2, [[2]], False), (2, [[3]], True), (3, [[2]], False), (4, [], True)],
)
def test_reserves_come_on_three_or_more_in_turns_two_and_three_and_surely_in_four(
    turn, throws, comes
):
    table = Table()
    unit, other = table.blue(), table.orange()
    table.position.turn = turn
    table.start(BLUE, *throws)
    order = table.walk(unit, *EDGES["north outer"])
    table.allows(order) if comes else table.refuses(order, "MO-34")
    assert other.where is Where.RESERVE


@pytest.mark.rule("MO-18")
@pytest.mark.parametrize(("seat", "square"), [(0, "north"), (1, "east"), (2, "south"), (3, "west")])
def test_a_reserve_enters_by_its_own_outer_edge(seat, square):
    table = Table()
    assert_enters_only_by(table, table.arriving(seat=seat), [f"{square} outer"], "MO-18")


@pytest.mark.rule("MO-18", "MO-31")
def test_its_move_is_measured_from_the_edge_and_it_cannot_charge():
    table = Table()
    unit = table.arriving()
    table.refuses(table.walk(unit, (30, 0.51), (30, 5.6)), "MO-26")
    table.give(table.walk(unit, (30, 0.51), (30, 5.5)))
    table.refuses(charge(unit, table.orange((36, 6))), "MO-31")


@pytest.mark.rule("MO-18", "MO-26")
@pytest.mark.parametrize(("dice", "depth"), [([6, 1], 5.5), ([2, 3], 2.5)])
def test_difficult_terrain_slows_it_as_it_comes_on(dice, depth):
    table = Table(box("wood", 26, 2, 34, 4))
    unit = table.arriving()
    table.give(table.walk(unit, (30, 0.51), (30, 5.5)), dice)
    assert table.battle.bases[unit.own[0]].at[1] == pytest.approx(depth, abs=0.1)


@pytest.mark.rule("MO-18")
def test_all_its_models_come_on_together():
    table = Table()
    unit = table.arriving(size=2)
    first, second = (Track(m, ((30 + 2 * m, 0.51), (30 + 2 * m, 3)), SOUTH) for m in unit.own)
    again = Track(first.model, second.path, SOUTH)
    for tracks in (first,), (first, again):
        table.refuses(orders.Move(unit.id, tracks), "MO-26")
    table.allows(orders.Move(unit.id, (first, second)))


@pytest.mark.rule("MO-34")
@pytest.mark.parametrize("way", [Way.EDGE, Way.OUTFLANK, Way.DEEP_STRIKE])
def test_a_reserve_left_waiting_is_brought_on_when_the_phase_ends(way):
    table = Table()
    unit, table.dice.rest = table.arriving(way, size=3), 3
    table.end_phase()
    assert len(table.places(unit)) == 3


@pytest.mark.rule("MO-34")
def test_with_no_room_it_comes_next_turn_without_a_roll():
    table = Table(box("rocks", 24, 0, 48, 3))
    unit = table.arriving()
    table.end_phase()
    assert unit.where is Where.RESERVE
    table.start(BLUE)
    assert unit.where is Where.ARRIVING


@pytest.mark.rule("MO-34", "MO-29")
def test_passengers_come_with_their_transport_on_one_roll():
    table = Table()
    truck = table.blue(like=TRUCK)
    riders = table.aboard(truck)
    table.start(BLUE, [3])
    table.refuses(table.walk(riders, *EDGES["north outer"]), "MO-29")
    table.give(table.walk(truck, (30, 1.01), (30, 3)))
    table.give(table.walk(riders, (30, 3), (33, 3)))
    assert table.places(riders) == [(33, 3)]


@pytest.mark.rule("MO-23")
@pytest.mark.parametrize(
    ("seat", "names"),
    [
        (BLUE, ["north outer", "east north", "west north"]),
        (ORANGE, ["east outer", "north east", "south east"]),
        (GREEN, ["south outer", "east south", "west south"]),
    ],
)
def test_fast_attack_may_also_use_the_nearest_side_of_either_neighbour(seat, names):
    table = Table()
    assert_enters_only_by(table, table.arriving(seat=seat, slot="fast_attack"), names, "MO-23")


@pytest.mark.rule("MO-24")
@pytest.mark.parametrize(
    ("seat", "score", "square"),
    [(BLUE, 1, "east"), (BLUE, 2, "south"), (BLUE, 3, "west"), (BLUE, 4, ""), (GREEN, 3, "east")],
)
def test_an_outflanker_enters_by_a_side_of_the_square_rolled(seat, score, square):
    table = Table()
    unit = table.unit(seat, talents=("outflank",), slot="fast_attack")
    unit.way = Way.OUTFLANK
    table.start(seat, [3], [score])
    assert_enters_only_by(table, unit, [name for name in SIDES if name.startswith(square)], "MO-24")
