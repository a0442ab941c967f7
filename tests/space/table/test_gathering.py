"""Moves that keep no formation."""

import math
import random
from itertools import combinations, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.space.table import oracle
from wartable.space.table.bases import Base
from wartable.space.table.checking import Move, check_moves
from wartable.space.table.crowd import Crowd, Passage, Wall
from wartable.space.table.gathering import gather, into_contact, lattice, pitch_of
from wartable.space.table.going import Going
from wartable.space.table.measures import rectangle
from wartable.space.table.terrain import Terrain

FLAT = Terrain([], [])
SIX = Going(FLAT, 6)


def crowd_of(*points, walls=()):
    crowd = Crowd(rectangle(0, 0, 30, 30), walls)
    crowd.sync({figure: Base(at, 1) for figure, at in enumerate(points)})
    return crowd


def ends(walks):
    return [walk.path[-1] for walk in walks.values()]


def test_a_lattice_packs_bases_closely_from_the_point_outwards():
    pitch = pitch_of(Base((0, 0), 1))
    spots = list(islice(lattice((10.3, 7.7), pitch), 19))
    assert math.dist(spots[0], (10.3, 7.7)) < pitch
    gaps = [math.dist(spots[0], spot) / pitch for spot in spots[1:]]
    assert gaps == pytest.approx([1] * 6 + [math.sqrt(3)] * 6 + [2] * 6, abs=0.02)
    assert all(math.dist(*pair) > 1 for pair in combinations(spots, 2))


def test_all_points_share_one_lattice():
    assert next(lattice((12, 9), 1.1)) in list(lattice((10.3, 7.7), 1.1))


def test_the_first_takes_the_aim_and_the_others_close_round_it():
    crowd = crowd_of((10, 10), (10, 12), (10, 8))
    walks = gather(crowd, crowd.bases, dict.fromkeys((2, 0, 1), (13, 10)), SIX, Passage())
    assert walks[2].path[-1] == (13, 10)
    assert all(1 <= math.dist(walks[figure].path[-1], (13, 10)) < 2.3 for figure in (0, 1))


def test_a_figure_goes_as_far_as_its_allowance_towards_a_distant_aim():
    crowd = crowd_of((10, 10))
    assert ends(gather(crowd, crowd.bases, {0: (25, 10)}, SIX, Passage())) == [(16, 10)]


def test_figures_from_off_the_table_may_all_start_at_one_point():
    starts = dict.fromkeys(range(12), Base((10, 10), 1))
    walks = gather(crowd_of(), starts, dict.fromkeys(starts, (25, 10)), SIX, Passage())
    assert len(walks) == 12
    assert all(math.dist(*pair) >= 0.98 for pair in combinations(ends(walks), 2))


def test_nobody_ends_on_a_taken_place_or_one_that_is_not_accepted():
    crowd = crowd_of((10, 10))
    given = crowd, crowd.bases, {0: (13, 10)}, SIX, Passage()
    (end,) = ends(gather(*given, taken={9: Base((13, 10), 1)}))
    assert math.dist(end, (13, 10)) >= 0.98
    (end,) = ends(gather(*given, accept=lambda base: base.at[1] > 11))
    assert end[1] > 11
    assert gather(*given, accept=lambda base: False) == {}


@pytest.mark.parametrize(("x", "reaches"), [(17, True), (17.1, False)])
def test_contact_is_made_only_within_the_allowance(x, reaches):
    crowd = crowd_of((10, 10), (x, 10))
    walk = into_contact(crowd, crowd.bases[0], 1, SIX, Passage().lifting([0]))
    assert (walk and walk.path[-1]) == (pytest.approx((16, 10), abs=0.02) if reaches else None)


def test_contact_stops_at_a_base_that_could_be_crossed_and_needs_a_free_place():
    crowd = crowd_of((10, 10), (14, 10))
    passage = Passage(through=frozenset({1, 2})).lifting([0])
    walk = into_contact(crowd, crowd.bases[0], 1, SIX, passage)
    assert walk.path[-1] == pytest.approx((13, 10), abs=0.02)
    crowd.put(2, Base((12.9, 10), 1))
    assert into_contact(crowd, crowd.bases[0], 1, SIX, passage) is None


def test_a_base_already_in_contact_stays():
    crowd = crowd_of((10, 10), (11, 10))
    assert into_contact(crowd, crowd.bases[0], 1, SIX, Passage()).path == ((10, 10),)


def test_the_way_leads_round_a_wall():
    crowd = crowd_of((10, 10), walls=[Wall("wall", rectangle(11, 9, 12, 11))])
    (walk,) = gather(crowd, crowd.bases, {0: (13, 10)}, SIX, Passage()).values()
    assert walk.path[-1] == (13, 10)
    assert len(walk.path) > 2


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(st.integers(0, 2**32))
def test_every_gathering_is_lawful_and_passes_the_check(seed):
    rng = random.Random(seed)
    crowd, terrain = oracle.random_crowd(rng), oracle.random_terrain(rng)
    going, aim = Going(terrain, rng.choice([3, 8]), oracle.RATES), oracle.spot(rng)
    unit = [figure for figure, base in crowd.bases.items() if base.length is None][:6]
    passage = Passage(through=frozenset(unit))
    walks = gather(crowd, crowd.bases, dict.fromkeys(unit, aim), going, passage)
    assert walks
    after = crowd.bases | {f: crowd.bases[f].moved(walk.path[-1]) for f, walk in walks.items()}
    assert all(oracle.apart(*pair, shrunk=0.011) > 0 for pair in combinations(after.values(), 2))
    for figure, walk in walks.items():
        assert oracle.cost(terrain, walk.path) <= going.allowance + 0.021
        for wall in oracle.fixtures(crowd).values():
            assert oracle.trace(walk.path).distance(wall) >= after[figure].width / 2 - 0.021
    moves = [Move(figure, walk.path, 0) for figure, walk in walks.items()]
    assert check_moves(crowd, moves, going, passage) is None
