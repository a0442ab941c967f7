import math
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.space.table import oracle
from wartable.space.table.going import Going
from wartable.space.table.measures import length, rectangle
from wartable.space.table.terrain import OPEN, WATER, Contour, Ground, Terrain, nearest_shore

WOOD = Ground("the wood", rectangle(14, 0, 18, 10), "wood")
ROAD = Ground("the road", rectangle(10, 8, 30, 9), "road")
ISLAND = Terrain(
    [
        Contour("peak", rectangle(20, 2, 24, 6), 2),
        Contour("beach", rectangle(10, 0, 30, 10), 1),
        Contour("knoll", rectangle(26, 2, 28, 4), 2),
    ],
    [WOOD, ROAD],
).flooded(0)
RATES = {WATER: 3, "wood": 2}


def test_heights_and_kinds():
    assert [ISLAND.height_at((x, 3)) for x in (5, 10, 19, 21, 25, 27)] == [0, 1, 1, 2, 1, 2]
    points = [(9, 3), (10, 3), (15, 3), (15, 8.5)]
    assert [ISLAND.kind_at(point) for point in points] == [WATER, OPEN, "wood", "road"]
    assert ISLAND.flooded(1).kind_at((15, 3)) == WATER


def test_a_path_splits_and_costs_by_kind():
    path, going = ((8, 1), (15, 1), (15, 3)), Going(ISLAND, 6, RATES)
    assert ISLAND.lengths(path) == pytest.approx({WATER: 2, OPEN: 4, "wood": 3})
    assert going.cost(path) == pytest.approx(2 * 3 + 4 + 3 * 2)
    assert (going.worst_kind(path), going.worst_kind(path[1:])) == (WATER, "wood")


@pytest.mark.parametrize(
    ("start", "going", "end"),
    [
        (2, Going(ISLAND, 6, RATES), 4),
        (9, Going(ISLAND, 6, RATES), 13),
        (12, Going(ISLAND, 6, RATES), 16),
        (12, Going(ISLAND, 6, {"wood": math.inf}), 14),
        (12, Going(ISLAND, 6, RATES, worst_sets_rate=True), 15),
        (10, Going(ISLAND, 6, RATES, worst_sets_rate=True), 14),
        (12, Going(ISLAND, 12, may_climb=False), 19.99),
        (12, Going(ISLAND, 0), 12),
    ],
)
def test_where_an_allowance_runs_out(start, going, end):
    path, cost = going.as_far_as_allowed(((start, 3), (29, 3)))
    assert path[-1] == (end, 3)
    assert cost == going.cost(path)


def test_climbing_is_any_step_up():
    assert ISLAND.climbs(((19, 3), (25, 3)))
    assert ISLAND.climbs(((21, 3), (27, 3)))
    assert not ISLAND.climbs(((21, 3), (5, 3)))


def test_the_flood_cuts_off_islands():
    assert [[part.area for part in ISLAND.islands(n)] for n in (0, 1, 2)] == [[200], [16, 4], []]
    assert nearest_shore(ISLAND.land_above(1), (30, 3)) == (28, 3)
    assert nearest_shore(ISLAND.island_at((21, 3), 1), (30, 3)) == (24, 3)
    assert ISLAND.island_at((25, 3), 1) is nearest_shore(ISLAND.land_above(2), (0, 0)) is None


def test_a_rate_of_nothing_is_refused():
    with pytest.raises(ValueError, match="rate"):
        Going(ISLAND, 6, {"road": 0})


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.integers(0, 10**6))
def test_a_cost_is_the_sum_of_its_parts(seed):
    rng = random.Random(seed)
    going = Going(oracle.random_terrain(rng), 10, oracle.RATES)
    path = tuple(oracle.spot(rng) for _ in range(4))
    assert sum(going.terrain.lengths(path).values()) == pytest.approx(length(path))
    assert going.cost(path) == pytest.approx(going.cost(path[:2]) + going.cost(path[1:]))
    assert going.cost(path) == pytest.approx(oracle.cost(going.terrain, path))
    cut, _ = going.as_far_as_allowed(path)
    assert oracle.cost(going.terrain, cut) == pytest.approx(min(10, going.cost(path)), abs=0.06)
