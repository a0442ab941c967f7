import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.space.table import oracle
from wartable.space.table.bases import Base, within
from wartable.space.table.crowd import EDGE, Crowd, Passage, Wall
from wartable.space.table.measures import length, rectangle
from wartable.space.table.paths import find_path

MAN = Base((2, 10), 1)
HOUSE = Wall("the house", rectangle(10, 8, 12, 12), "building")
YARD = Wall(
    "the yard", ((10, 5), (16, 5), (16, 15), (10, 15), (10, 14), (15, 14), (15, 6), (10, 6))
)


def table(*walls):
    return Crowd(rectangle(0, 0, 30, 20), walls)


def test_a_sweep_names_the_first_thing_that_it_hits():
    crowd, path = table(HOUSE), [(2, 10), (4, 10), (40, 10)]
    crowd.sync({7: MAN.moved((6, 10))})
    hit = crowd.first_hit(MAN, path)
    assert (hit.obstacle, hit.leg, hit.at) == (7, 1, pytest.approx((5.02, 10)))
    hit = crowd.first_hit(MAN, path, Passage(through=frozenset({7})))
    assert (hit.obstacle, hit.at) == (HOUSE, pytest.approx((9.52, 10)))
    flying = Passage(through=frozenset({7}), over=frozenset({"building"}))
    assert crowd.first_hit(MAN, path, flying).obstacle.kind == EDGE
    assert crowd.first_hit(MAN, path).obstacle == 7


def test_what_may_be_crossed_may_not_be_ended_on():
    crowd, base = table(HOUSE), MAN.moved((10, 10))
    crowd.sync({7: MAN.moved((9.4, 10))})
    building, seven = frozenset({"building"}), frozenset({7})
    assert crowd.overlaps(base, Passage(through=seven, over=building)) == [HOUSE, 7]
    assert crowd.overlaps(base, Passage(lifted=seven, into=building)) == []
    assert crowd.overlaps(MAN.moved((-5, 3))) == [crowd.edge]


def test_brushing_past_is_no_hit_and_ties_go_to_the_lowest_id():
    crowd = table()
    crowd.sync({9: MAN.moved((6, 10.98)), 3: MAN.moved((6, 9.02))})
    assert crowd.first_hit(MAN, [(2, 10), (12, 10)]) is None
    crowd.sync({9: MAN.moved((6, 10.5)), 3: MAN.moved((6, 9.5))})
    assert crowd.first_hit(MAN, [(2, 10), (12, 10)]).obstacle == 3


def test_a_concave_wall_keeps_its_hollow():
    assert table(YARD).first_hit(MAN, [(2, 10), (20, 10)]).at == pytest.approx((14.52, 10))


def test_a_base_must_stand_at_a_rounded_point():
    with pytest.raises(ValueError, match="figure 4"):
        table().put(4, Base((1.234, 5), 1))


def test_sync_moves_resizes_and_removes():
    crowd = table()
    crowd.sync({1: MAN.moved((5, 10)), 2: MAN.moved((4, 10)), 3: MAN.moved((6, 10))})
    ring = Base((3, 10), 3.1)
    assert crowd.overlaps(ring) == [1, 2]
    crowd.sync({1: MAN.moved((20, 10)), 3: Base((6, 10), 1, 4)})
    assert crowd.overlaps(ring) == [3]
    assert [crowd.overlaps(MAN.moved((x, 10))) for x in (20.9, 21)] == [[1], []]
    crowd.put(3, Base((6, 10), 1, 4, 90))
    assert crowd.overlaps(ring) == []


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.integers(0, 10**6))
def test_sweeps_and_overlaps_agree_with_shapely(seed):
    rng = random.Random(seed)
    crowd = oracle.random_crowd(rng)
    crowd.sync({n: base.moved(oracle.spot(rng)) for n, base in crowd.bases.items()})
    shapes = {wall: (shape, 0) for wall, shape in oracle.fixtures(crowd).items()}
    shapes |= {figure: oracle.core(base) for figure, base in crowd.bases.items()}

    def met(path):
        line = oracle.trace(path)
        return {o for o, (shape, radius) in shapes.items() if shape.distance(line) < radius + 0.48}

    for _ in range(30):
        start = oracle.spot(rng)
        end = start[0] + rng.uniform(-5, 5), start[1] + rng.uniform(-5, 5)
        assert set(crowd.overlaps(MAN.moved(start))) == met([start])
        hull = Base(start, 1.2, 2.4, rng.uniform(0, 360))
        wary = Passage(shunned=frozenset(crowd.bases), berth=rng.choice((0, 2)))
        assert crowd.fits(hull, wary) == (not crowd.overlaps(hull, wary))
        too_near = {n for n, base in crowd.bases.items() if within(hull, base, wary.berth)}
        assert too_near <= set(crowd.overlaps(hull, wary))
        if not met([start]):
            hit = crowd.first_hit(MAN, [start, end])
            assert (hit.obstacle in met([start, end])) if hit else not met([start, end])


def test_a_path_is_straight_when_it_can_be_and_passes_its_waypoints():
    assert find_path(table(HOUSE), MAN, [(8, 3), (20, 3)]).path == ((2, 10), (8, 3), (20, 3))


def test_a_path_goes_closely_round_a_wall_or_a_base():
    crowd = table(HOUSE)
    route = find_path(crowd, MAN, [(20, 10)])
    assert (route.path[-1], route.stopped_by) == ((20, 10), None)
    assert length(route.path) == pytest.approx(2 * (8**2 + 2.5**2) ** 0.5 + 2, abs=0.1)
    crowd.put(1, MAN.moved((3, 10)))
    route = find_path(crowd, MAN, [(8, 10)])
    assert route.path[-1] == (8, 10) and length(route.path) < 7
    assert crowd.first_hit(MAN, route.path) is None


def test_a_path_backs_out_of_a_dead_end():
    crowd = table(YARD)
    route = find_path(crowd, MAN.moved((14.5, 10)), [(18, 10)])
    assert route.path[-1] == (18, 10) and min(x for x, _ in route.path) < 10
    assert crowd.first_hit(MAN, route.path) is None


def test_a_door_admits_only_what_fits():
    north, south = Wall("north", rectangle(10, 0, 11, 4)), Wall("south", rectangle(10, 5.2, 11, 20))
    crowd = table(north, south)
    assert find_path(crowd, MAN, [(20, 10)]).stopped_by is None
    assert find_path(crowd, Base((2, 10), 1.5), [(20, 10)]).stopped_by == south
