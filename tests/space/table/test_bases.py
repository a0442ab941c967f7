import math

import msgspec
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.space.table.oracle import apart
from wartable.space.table.bases import (
    Base,
    aspect,
    distance,
    gap,
    in_arc,
    in_contact,
    overlap,
    wholly_in,
    within,
)
from wartable.space.table.coherency import coherent, groups, stragglers
from wartable.space.table.measures import polygon
from wartable.space.table.templates import circle, square, teardrop, touched

MAN = Base((0, 0), 1)
TANK = Base((0, 0), 2, 4)
SIZES = st.sampled_from([0.8, 1, 2, 4])
BASES = st.builds(
    Base,
    st.tuples(*[st.integers(0, 600).map(lambda n: n / 100)] * 2),
    SIZES,
    st.none() | SIZES,
    st.integers(0, 359),
)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (MAN, Base((3, 4), 2), 5 - 0.5 - 1),
        (TANK, Base((5, 0), 1), 5 - 2 - 0.5),
        (TANK, Base((0, 5), 1), 5 - 1 - 0.5),
        (TANK, Base((5, 5), 1), 5 - 0.5),
        (TANK, Base((7, 6), 2, 4), 5),
        (TANK, Base((6, 0), 2, 4, 90), 6 - 2 - 1),
        (TANK, Base((6, 0), 2, 2, 45), 6 - 2 - math.sqrt(2)),
        (TANK, Base((3.5, 0), 2, 4), -0.5),
    ],
)
def test_gaps_run_from_edge_to_edge(one, other, expected):
    assert gap(one, other) == gap(other, one) == pytest.approx(expected)


@pytest.mark.parametrize("base", [MAN, Base((0, 0), 3, 1)])
def test_contact_overlap_and_range_share_one_tolerance(base):
    assert [overlap(base, base.moved((x, 0))) for x in (0.97, 0.98)] == [True, False]
    assert [in_contact(base, base.moved((x, 0))) for x in (1.02, 1.03)] == [True, False]
    assert [within(base, base.moved((x, 0)), 8) for x in (9.02, 9.03)] == [True, False]


@settings(derandomize=True, database=None, deadline=None)
@given(BASES, BASES)
def test_distance_agrees_with_shapely(one, other):
    assert distance(one, other) == pytest.approx(max(0, apart(one, other)), abs=1e-6)
    assert overlap(one, other) == overlap(other, one)


def test_any_part_of_a_base_in_an_arc_counts():
    # The arc's right side runs south from the viewer.
    assert [in_arc(MAN, Base((x, 10), 1), 180) for x in (-0.5, -0.55)] == [True, False]
    assert [in_arc(MAN, Base((x, 10), 2, 4), 180) for x in (-2, -2.05)] == [True, False]
    assert in_arc(Base((0, 0), 1, facing=90), Base((0, 10), 1), 10)
    assert not in_arc(MAN, Base((-10, 0), 1), 270)
    assert in_arc(MAN, Base((-10, 0), 1), 10, offset=180)
    assert in_arc(MAN, Base((5, 0), 10, 1), 1), "a narrow arc may pass between the corners"


def test_diagonals_divide_front_side_and_rear():
    points = [(4, 2), (4, 2.1), (-4, 2.1), (-4, -1.9)]
    assert [aspect(TANK, point) for point in points] == ["front", "side", "side", "rear"]


def test_wholly_in_a_zone():
    zone = shapely.box(0, 0, 10, 10)
    assert [wholly_in(MAN.moved((x, 5)), zone) for x in (0.5, 0.45, -3)] == [True, False, False]


def test_groups_are_chained_and_the_rest_straggle():
    unit = {n: MAN.moved((x, 0)) for n, x in [(4, 0), (2, 3), (3, 6), (1, 9.1), (5, 11)]}
    assert groups(unit, 2) == [[2, 3, 4], [1, 5]]
    assert stragglers(unit, 2) == [1, 5]
    assert stragglers(unit, 2, leader=5) == [2, 3, 4]
    assert (coherent(unit, 2), coherent(unit, 2.1)) == (False, True)


def test_templates_touch_the_edges_of_bases():
    def touching(template, *points):
        return touched(template, {n: MAN.moved(point) for n, point in enumerate(points)})

    assert touching(circle((0, 0), 3), (2, 0), (0, 2.05), (0, 0)) == [0, 2]
    assert touching(square((0, 0), 6), (3.5, 0), (3.3, 3.3), (3.4, 3.4)) == [0, 1]
    assert touching(square((0, 0), 6, 45), (4.7, 0), (3, 3)) == [0]
    flame = teardrop((0, 0), 90, 8, 3)
    assert touching(flame, (0, 8.5), (0, 8.6), (2, 6.5), (2, 1), (0, -0.6)) == [0, 2]
    assert touched(circle((0, 0), 2), {1: TANK.moved((3, 0)), 2: TANK.moved((0, 3))}) == [1]


def test_impossible_shapes_are_refused():
    with pytest.raises(ValueError, match="the bog"):
        polygon([(0, 0), (2, 2), (2, 0), (0, 2)], "the bog")
    for sides in {"width": 0}, {"width": 1, "length": 0.04}:
        with pytest.raises(msgspec.ValidationError, match=list(sides)[-1]):
            msgspec.convert({"at": (0, 0), **sides}, Base)
    with pytest.raises(ValueError, match="teardrop"):
        teardrop((0, 0), 0, 2, 3)
