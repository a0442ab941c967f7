"""A program's orders may hold any number. Each that is no coordinate or angle is refused."""

from math import inf, nan

import pytest

from tests.rules.mortalis.preparing import marked, raised
from tests.rules.mortalis.table import FLYER, ROCKS, SOUTH, Table
from wartable.core.events import Track
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.position import Way

FAULTS = pytest.mark.parametrize("fault", [nan, inf, 1e9, 0.001])


@pytest.mark.rule("MO-04")
@pytest.mark.parametrize("turn", [nan, inf, 360.5, -360.5])
def test_terrain_turns_by_at_most_a_full_circle(turn):
    table = raised()
    table.allows(orders.LayTerrain(ROCKS, (24, 24), -360))
    assert "360°" in table.refuses(orders.LayTerrain(ROCKS, (24, 24), turn), "MO-04")


@pytest.mark.rule("MO-04")
@pytest.mark.parametrize("piece", [-1, 2])
def test_terrain_is_a_piece_of_the_set(piece):
    assert "no piece" in raised().refuses(orders.LayTerrain(piece, (24, 24)), "MO-04")


@pytest.mark.rule("MO-07")
@pytest.mark.parametrize(
    ("points", "facing"),
    [([(30, 5)], nan), ([(30, 5)], inf), ([(30.001, 5)], 0), ([(nan, 5)], 0), ([(30, 5)] * 2, 0)],
)
def test_each_model_deploys_at_one_sound_point_and_facing(points, facing):
    table = marked()
    table.allows(orders.Place(0, ((30, 5),), 0))
    assert "hundredths" in table.refuses(orders.Place(0, tuple(points), facing), "MO-07")


@pytest.mark.rule("MO-26", "MO-18")
@FAULTS
def test_both_ends_of_a_path_are_coordinates(fault):
    table = Table()
    standing, coming = table.blue((40, 5)), table.arriving()
    table.refuses(table.walk(standing, (40 + fault, 5), (40, 7)), "MO-26")
    table.refuses(table.walk(standing, (40, 5), (40 + fault, 7)), "MO-26")
    table.allows(table.walk(coming, (30, 0.51), (30, 3)))
    table.refuses(table.walk(coming, (30 + fault, 0.51), (30, 3)), "MO-18")
    table.refuses(table.walk(coming, (30, 0.51), (30 + fault, 3)), "MO-26")


@pytest.mark.rule("MO-26")
def test_a_path_has_a_point_and_a_facing():
    table = Table()
    unit = table.blue((30, 5))
    for path, facing in ((), SOUTH), (((30, 5), (30, 7)), nan):
        table.refuses(orders.Move(unit.id, (Track(unit.own[0], path, facing),)), "MO-26")


@pytest.mark.rule("MO-30", "MO-34")
@FAULTS
def test_flights_and_deep_strikes_are_to_coordinates(fault):
    table = Table()
    flyer, dropping = table.arriving(like=FLYER), table.arriving(Way.DEEP_STRIKE)
    table.allows(orders.Fly(flyer.id, (30, 20), (30, 0.01)))
    for order, clause in (
        (orders.Fly(flyer.id, (30 + fault, 20), (30, 0.01)), "MO-30"),
        (orders.Fly(flyer.id, (30, 20), (30 + fault, 0.01)), "MO-30"),
        (orders.DeepStrike(dropping.id, (30 + fault, 10)), "MO-34"),
    ):
        assert "hundredths" in table.refuses(order, clause)
