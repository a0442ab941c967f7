"""Terrain, roads, movement rolls and stacking."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from tests.rules.battlefield.table import ASSAULT, BLUE, ORANGE, PROFILES, Table, at, board, move
from wartable.rules.battlefield.orders import Move

pytestmark = pytest.mark.rule("BF-43")


@pytest.mark.parametrize(
    ("terrain", "cost", "throws"),
    [("clear", 1, []), ("town", 1, []), ("hill", 2, []), ("forest", 2, [[4]])],
)
def test_what_terrain_costs_a_vehicle(terrain, cost, throws):
    table = Table(terrain={terrain: "F5"})
    tank, row = table.manned("light_tank", "E5"), ["F5", "G5", "H5", "I5"]
    table.refuses(move(tank, " ".join(row[: 5 - cost])), "BF-43")
    table.give(move(tank, " ".join(row[: 4 - cost])), *throws)
    assert tank.hex == at(row[3 - cost])


@pytest.mark.parametrize("terrain", ["clear", "forest", "hill", "town", "marsh"])
def test_all_land_costs_a_soldier_one(terrain):
    table = Table(terrain={terrain: "F5"})
    rifles = table.soldier("riflemen", "E5")
    table.refuses(move(rifles, "F5 G5"), "BF-43")
    table.give(move(rifles, "F5"))
    assert rifles.hex == at("F5")


@pytest.mark.parametrize(
    ("type", "terrain"), [("riflemen", "water"), ("truck", "water"), ("truck", "marsh")]
)
def test_barred_terrain(type, terrain):
    table = Table(terrain={terrain: "F5"})
    table.refuses(move(table.model(type, "E5"), "F5"), "BF-43")


@pytest.mark.parametrize("path", [(at("G5"),), (), (-1,), (140,), (999, at("F5"))])
def test_a_path_goes_from_hex_to_hex_on_the_map(path):
    table = Table()
    table.refuses(Move(table.manned("truck", "E5").id, path), "BF-43")


@pytest.mark.parametrize(
    ("type", "ground", "needs"),
    [
        ("light_tank", {"terrain": {"forest": "G5"}}, 4),
        ("light_tank", {"streams": ["F5 G5"]}, 4),
        ("cyclists", {"streams": ["F5 G5"]}, 4),
        ("light_tank", {"hedges": ["F5 G5"]}, 5),
        ("cyclists", {"hedges": ["F5 G5"]}, 5),
    ],
)
@pytest.mark.parametrize(("short_by", "ends"), [(0, "G5"), (1, "F5")])
def test_a_failed_roll_ends_the_move_in_the_hex_being_left(type, ground, needs, short_by, ends):
    table = Table(**ground)
    unit = table.model(type, "E5")
    table.give(move(unit, "F5 G5"), [needs - short_by])
    assert unit.hex == at(ends)


def test_each_obstacle_of_a_step_has_its_own_roll():
    table = Table(terrain={"forest": "F5"}, streams=["E5 F5"])
    tank = table.manned("light_tank", "E5")
    table.give(move(tank, "F5"), [4], [3])
    assert tank.hex == at("E5")


def test_a_failed_roll_leaves_no_point_for_boarding():
    table = Table(streams=["E5 F5"])
    cyclist, truck = table.soldier("cyclists", "E5"), table.empty("truck", "E5")
    table.give(move(cyclist, "F5"), [3])
    table.refuses(board(cyclist, truck), "BF-12")


def test_road_steps_cost_one_without_rolls_and_a_vehicles_first_is_free():
    terrain = {"forest": "F5", "marsh": "G5", "hill": "H5"}
    table = Table(terrain=terrain, roads=["E5 F5 G5 H5 I5 J5"], streams=["G5 H5"], hedges=["E5 F5"])
    tank, rifles = table.manned("light_tank", "E5"), table.soldier("riflemen", "E5")
    table.refuses(move(rifles, "F5 G5"), "BF-43")
    table.refuses(move(tank, "F5 G5 H5 I5 J5"), "BF-43")
    table.give(move(tank, "F5 G5 H5 I5"))
    table.until(ASSAULT)
    table.give(move(tank, "H5 G5 F5 E5"))


def test_a_road_helps_only_along_it():
    table = Table(terrain={"forest": "F5"}, roads=["F5 G5"])
    tank = table.manned("light_tank", "E5")
    table.give(move(tank, "F5"), [3])
    assert tank.hex == at("E5")


def test_a_hex_holds_two_units_of_each_team():
    table = Table()
    first, second, third = (table.soldier("riflemen", hex) for hex in ("D5", "D4", "F5"))
    for _ in range(2):
        table.soldier("riflemen", "E5", seat=1, disrupted=True)
    table.empty("fighter", "E5")
    table.give(move(first, "E5"))
    table.give(move(second, "E5"))
    table.refuses(move(third, "E5"), "BF-43")


@pytest.mark.parametrize(("team", "respawning"), [(BLUE, False), (BLUE, True), (ORANGE, False)])
def test_a_hex_holds_one_vehicle_but_others_may_pass(team, respawning):
    table = Table()
    tank = table.manned("light_tank", "E5")
    table.empty("truck", "F5", team, respawning=respawning)
    table.refuses(move(tank, "F5"), "BF-43")
    table.give(move(tank, "F5 G5"))


def test_a_vehicle_counts_as_a_unit_and_those_aboard_do_not():
    table = Table()
    table.aboard(table.manned("half_track", "E5"))
    table.give(move(table.soldier("riflemen", "D5"), "E5"))
    table.refuses(move(table.soldier("riflemen", "F5"), "E5"), "BF-43")


def test_the_enemys_spawning_point_has_the_usual_limit():
    table = Table()
    table.soldier("riflemen", "M2")
    table.soldier("riflemen", "M2")
    table.refuses(move(table.soldier("riflemen", "L2"), "M2"), "BF-43")


def test_a_unit_stopped_in_a_full_hex_falls_back_to_the_last_with_room():
    table = Table(streams=["G5 H5"])
    carrier = table.manned("half_track", "D5")
    table.empty("truck", "F5")
    table.empty("truck", "G5")
    table.give(move(carrier, "E5 F5 G5 H5"), [3])
    assert carrier.hex == at("E5")


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from([("clear", 1), ("town", 1), ("hill", 2), ("forest", 2)]),
        min_size=1,
        max_size=9,
    ),
    st.integers(0, 9),
)
def test_a_paths_cost_is_the_sum_of_its_steps(steps, paved):
    row = [f"{column}5" for column in "ABCDEFGHIJ"[: len(steps) + 1]]
    terrain = {
        kind: " ".join(h for h, (k, _) in zip(row[1:], steps, strict=True) if k == kind)
        for kind, _ in steps
    }
    paved = min(paved, len(steps))
    cost = max(paved - 1, 0) + sum(points for _, points in steps[paved:])
    profiles = {
        str(speed): structs.replace(PROFILES["truck"], speed=speed) for speed in (cost, cost - 1)
    }
    table = Table(terrain=terrain, roads=[" ".join(row[: paved + 1])], profiles=profiles)
    path = " ".join(row[1:])
    if cost:
        table.refuses(move(table.manned(str(cost - 1), "A5"), path), "BF-43")
    truck = table.manned(str(cost), "A5")
    table.give(move(truck, path), *[[4] for kind, _ in steps[paved:] if kind == "forest"])
    assert (truck.hex, truck.points) == (at(row[-1]), 0)


def drawn_on_the_west_sheet_only(feature):
    """A feature on the join between G5 and H5, which the east sheet does not show."""
    table = Table(terrain={"hill": "G5 H5"}, **{feature: ["G5 H5"]})
    sheets = table.battle.kit.sheets
    sheets["east"] = structs.replace(sheets["east"], **{feature: (0,) * 70})
    return table


@pytest.mark.parametrize("feature", ["streams", "hedges"])
@pytest.mark.parametrize(("start", "end"), [("G5", "H5"), ("H5", "G5")])
def test_an_obstacle_on_a_join_counts_if_either_sheet_shows_it(feature, start, end):
    table = drawn_on_the_west_sheet_only(feature)
    rifles = table.soldier("riflemen", start)
    table.give(move(rifles, end), [3])
    assert rifles.hex == at(start)


def test_a_road_crosses_a_join_only_if_both_sheets_show_it():
    table = drawn_on_the_west_sheet_only("roads")
    table.refuses(move(table.manned("light_tank", "G5"), "H5 I5 J5"), "BF-43")
