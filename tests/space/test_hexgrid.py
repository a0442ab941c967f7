import math
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wartable.space.hexgrid import OFF_BOARD, hex_grid, opposite

GRID = hex_grid(28, 10)
HEXES = st.sampled_from(GRID.hexes)
QUICK = settings(derandomize=True, database=None, deadline=None)


def test_names_and_edges():
    assert [GRID.name(GRID.at(*at)) for at in [(0, 0), (2, 3), (26, 9)]] == ["A1", "C4", "AA10"]
    assert GRID.at(28, 0) == GRID.at(0, -1) == GRID.under((-1, -1)) == OFF_BOARD
    assert sum(map(GRID.on_edge, GRID.hexes)) == 2 * 28 + 2 * 8


def test_neighbours_are_mutual_and_one_width_away_clockwise_from_east():
    for hex in GRID.hexes:
        for other in GRID.around[hex]:
            side = GRID.side_between(hex, other)
            (x, y), angle = GRID.centre(hex), math.radians(60 * side)
            assert GRID.centre(other) == pytest.approx((x + math.cos(angle), y + math.sin(angle)))
            assert GRID.neighbours[other][opposite(side)] == hex
            assert GRID.side_towards(hex, other) == side


@QUICK
@given(HEXES, HEXES)
def test_distance_is_the_number_of_steps(start, end):
    reached, steps = {start}, 0
    while end not in reached:
        reached |= {other for hex in reached for other in GRID.around[hex]}
        steps += 1
    assert GRID.distance[start][end] == steps


@QUICK
@given(HEXES)
def test_a_hex_is_under_its_own_corners_and_no_farther(hex):
    assert {GRID.under(point) for point in GRID.corners(hex, 0.99)} == {hex}
    assert hex not in {GRID.under(point) for point in GRID.corners(hex, 1.01)}


@QUICK
@given(HEXES, HEXES)
def test_a_line_is_unbroken_and_the_same_from_either_end(start, end):
    legs = GRID.line(start, end)
    back = [sorted(route[::-1] for route in leg) for leg in GRID.line(end, start)[::-1]]
    assert [sorted(leg) for leg in legs] == back
    at = start
    for leg in legs:
        for route in leg:
            assert route[0] == at
            assert all(OFF_BOARD in (a, b) or b in GRID.around[a] for a, b in pairwise(route))
        at = leg[0][-1]
    assert at == end


@QUICK
@given(HEXES, HEXES, st.integers(0, 5))
def test_ahead_is_strictly_within_a_right_angle(hex, other, side):
    (x, y), (x2, y2), angle = GRID.centre(hex), GRID.centre(other), math.radians(60 * side)
    along = (x2 - x) * math.cos(angle) + (y2 - y) * math.sin(angle)
    assert GRID.ahead_of(hex, side, other) == (along > 1e-9)
