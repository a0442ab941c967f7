"""Borders, the space under a point, and spots for stacks."""

from itertools import combinations

import pytest

from wartable.space.areas import Areas


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def lands(*boxes):
    return Areas([[each] for each in boxes], [], [])


@pytest.mark.parametrize(
    ("other", "adjacent"),
    [
        (box(4, 0, 8, 4), True),
        (box(4, 0, 8, 4)[::-1], True),
        (box(4.02, 0, 8, 4), True),
        (box(4.1, 0, 8, 4), False),
        (box(4, 3.5, 8, 8), True),
        (box(4, 3.8, 8, 8), False),
        (box(4, 4, 8, 8), False),
    ],
)
def test_neighbours_share_more_than_a_corner(other, adjacent):
    assert lands(box(0, 0, 4, 4), other).neighbours() == ([(1,), (0,)] if adjacent else [(), ()])


def test_a_border_is_measured():
    assert lands(box(0, 0, 4, 4), box(4, 1, 8, 9)).borders() == {(0, 1): pytest.approx(3)}


def test_a_link_makes_neighbours():
    assert lands(box(0, 0, 1, 1), box(5, 5, 6, 6)).neighbours([(1, 0)]) == [(1,), (0,)]


def test_seas_that_meet_only_under_land_are_not_neighbours():
    areas = Areas([[box(0, 0, 5, 4)], [box(5, 0, 9, 4)], [box(4, 0, 6, 4)]], [0, 1], [])
    assert areas.neighbours() == [(2,), (2,), (0, 1)]
    assert not areas.overlaps()


def test_islands_cover_the_sea():
    areas = Areas([[box(0, 0, 9, 9)], [box(1, 1, 2, 2), box(4, 4, 5, 5)]], [0], [box(7, 7, 8, 8)])
    points = (3, 3), (1.5, 1.5), (4.5, 4.5), (7.5, 7.5), (10, 3)
    assert [areas.at(point) for point in points] == [0, 1, 1, None, None]


def test_stacks_fill_their_spaces_without_overlapping():
    areas = lands(box(0, 0, 6, 4), box(6, 0, 9, 4))
    first, second = areas.spots([(2.5, 2.5), (7.5, 2.5)], (1, 1), [(0, 0, 6, 1)])
    assert len(first) >= 15 and len(second) >= 12
    assert {areas.at(spot) for spot in first} == {0} and {areas.at(s) for s in second} == {1}
    assert min(y for _, y in first) >= 1.5
    assert first[0] == pytest.approx((2.5, 2.5), abs=0.5)
    for a, b in combinations(first + second, 2):
        assert max(abs(a[0] - b[0]), abs(a[1] - b[1])) > 0.999


def test_a_space_too_small_for_a_stack_has_its_anchor():
    assert lands(box(0, 0, 0.2, 0.2)).spots([(0.1, 0.1)], (1, 1)) == [[(0.1, 0.1)]]
