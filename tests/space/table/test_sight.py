import math
import random

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.space.table import oracle
from wartable.space.table.measures import rectangle
from wartable.space.table.sight import Blocker, Sight
from wartable.space.table.terrain import Contour, Terrain
from wartable.space.table.viewshed import viewshed

HILLS = Terrain(
    [
        Contour("the ridge", rectangle(10, 0, 12, 10), 1),
        Contour("the down", rectangle(0, 0, 4, 4), 1),
        Contour("the peak", rectangle(20, 0, 24, 10), 2),
    ]
)
SEEDS = st.integers(0, 10**6)


def random_sight(rng):
    blockers = [Blocker(f"ruin {n}", oracle.blob(rng, 3), rng.choice([1, 3])) for n in range(3)]
    blockers += [Blocker(f"wood {n}", oracle.blob(rng, 7), 2, depth=2) for n in range(2)]
    return Sight(oracle.random_terrain(rng), blockers)


def test_only_ground_higher_than_both_ends_blocks():
    sight = Sight(HILLS)
    assert sight.blocker((2, 6), (15, 6)) == "the ridge"
    assert sight.blocker((2, 2), (15, 6)) is None
    assert sight.blocker((2, 6), (22, 6)) is None
    assert sight.blocker((2, 2), (28, 2)) == "the peak"
    assert Sight(HILLS.flooded(1)).sees((2, 6), (15, 6))


def test_a_blocker_stands_on_its_ground():
    sight = Sight(HILLS, [Blocker("the hut", rectangle(10, 1, 12, 3), 0.5)])
    assert sight.blocker((2, 2), (15, 2)) == "the hut"
    assert sight.sees((2, 2), (22, 2))


def test_grazing_does_not_block_but_a_seam_does():
    walls = [Blocker("one", rectangle(4, 0, 5, 2), 1), Blocker("two", rectangle(4, 2, 5, 4), 1)]
    sight = Sight(Terrain(), walls)
    assert sight.sees((0, 4), (9, 4)) and sight.sees((3, 1), (5, -1))
    assert sight.blocker((0, 3.97), (9, 3.97)) == "two"
    assert sight.blocker((0, 2), (9, 2)) == "one"


def test_a_wood_is_seen_into_to_a_depth_and_never_through():
    sight = Sight(Terrain(), [Blocker("the wood", rectangle(10, 0, 20, 4), 2, depth=6)])
    assert [sight.blocker((0, 2), (x, 2)) for x in (16, 16.05)] == [None, "the wood"]
    assert [sight.sees((11, 2), (x, 2)) for x in (17, 17.05)] == [True, False]
    assert not sight.sees((15, -1), (15, 5))


def test_a_blocker_too_thin_to_work_is_refused():
    with pytest.raises(ValueError, match="the wire"):
        Sight(Terrain(), [Blocker("the wire", rectangle(0, 0, 5, 0.01), 1)])


def test_the_overlay_of_a_wall_is_a_half_disc():
    sight = Sight(Terrain(), [Blocker("wall", rectangle(0, -20, 1, 20), 1)])
    assert viewshed(sight, (0, 0), 10).area == pytest.approx(math.pi * 50, rel=0.005)


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(SEEDS)
def test_sight_is_symmetric_and_the_same_in_every_form(seed):
    rng = random.Random(seed)
    sight = random_sight(rng)
    ours, theirs = ([oracle.spot(rng) for _ in range(5)] for _ in range(2))
    theirs.append(ours[0])
    for one in ours:
        for other in theirs:
            name = sight.blocker(one, other)
            assert name == sight.blocker(other, one)
            assert sight.sees(other, one) == sight.sees(one, other) == (name is None)


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(SEEDS)
def test_the_overlay_agrees_with_the_point_test(seed):
    rng = random.Random(seed)
    sight, eye = random_sight(rng), oracle.spot(rng)
    shape = viewshed(sight, eye, 40)
    points = [oracle.spot(rng) for _ in range(200)]
    for point in points:
        if sight.sees(eye, point) != shapely.intersects_xy(shape, *point):
            assert shape.boundary.distance(shapely.Point(point)) < 0.05
