"""Borders, the space under a point, and spots for stacks."""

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
