import math
import random
from itertools import combinations

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.space.table import oracle
from wartable.space.table.bases import Base
from wartable.space.table.checking import Fault, Move, Why, check_moves
from wartable.space.table.coherency import coherent
from wartable.space.table.crowd import Crowd, Passage, Wall
from wartable.space.table.dragging import Plan, centre, plan_move
from wartable.space.table.going import Going
from wartable.space.table.measures import rectangle, rounded
from wartable.space.table.placing import place_unit
from wartable.space.table.terrain import Contour, Ground, Terrain

MAN = Base((0, 0), 1)
FLAT = Terrain()
HOUSE = Wall("the house", rectangle(12, 5, 22, 15))
LINE = {1: (5, 8), 2: (5, 10), 3: (5, 12)}
SEEDS = st.integers(0, 10**6)


def table(points, *walls):
    crowd = Crowd(rectangle(0, 0, 40, 20), walls)
    crowd.sync({figure: MAN.moved(point) for figure, point in points.items()})
    return crowd


def drag(crowd, target, going, unit=(1, 2, 3), **options):
    plan = plan_move(crowd, unit, target, going, 2, **options)
    assert isinstance(plan, Plan), plan
    assert check_moves(crowd, plan.moves, going) is None
    assert coherent(ended(crowd, plan.moves), 2)
    return plan


def ended(crowd, moves):
    return {m.figure: crowd.bases[m.figure].moved(m.path[-1], m.facing) for m in moves}


def ends(plan):
    return [move.path[-1] for move in plan.moves]


def test_a_free_drag_keeps_the_shape():
    plan = drag(table(LINE), (8, 14), Going(FLAT, 6))
    assert ends(plan) == [(8, 12), (8, 14), (8, 16)]
    assert (plan.cost, plan.limited) == (5, False)


def test_a_turn_wheels_the_unit_clockwise():
    plan = drag(table(LINE), (8, 10), Going(FLAT, 6), turn=90)
    assert ends(plan) == [(10, 10), (8, 10), (6, 10)]
    assert [move.facing for move in plan.moves] == [90] * 3


def test_each_figure_passes_abreast_of_a_waypoint():
    plan = drag(table(LINE), (8, 14), Going(FLAT, 8), waypoints=[(8, 10)])
    assert (plan.moves[0].path, plan.cost) == (((5, 8), (8, 8), (8, 12)), 7)


@pytest.mark.parametrize("target", [(30, 10), (17, 10), (900, 10)])
def test_dragging_too_far_stops_at_the_limit(target):
    plan = drag(table(LINE, HOUSE), target, Going(FLAT, 6))
    assert plan.limited and plan.cost == pytest.approx(6, abs=0.02)
    assert all(x > 9 for x, _ in ends(plan))


def test_rounding_the_stop_does_not_swing_a_path_into_what_it_grazed():
    # The line passes 0.982 from the other's centre; with its end rounded up, 0.979.
    plan = drag(table({1: (5, 10), 9: (8.6, 11)}), (25, 10.1), Going(FLAT, 5.2), unit=[1])
    assert 4.9 < plan.cost < 5.2


def test_the_unit_hangs_back_for_a_figure_in_a_bog():
    bog = Terrain(areas=[Ground("bog", rectangle(0, 0, 40, 9), "bog")])
    plan = drag(table(LINE), (17, 10), Going(bog, 12, {"bog": 6}))
    assert plan.limited and ends(plan)[0] == (7, 8)


def test_a_strung_out_unit_keeps_to_its_slowest_figures_pace():
    bog = Terrain(
        areas=[
            Ground("bog", rectangle(0, 0, 40, 20), "bog"),
            Ground("", rectangle(0, 9, 40, 11), "road"),
        ]
    )
    crowd = table({n: (5, 1 + 3 * n) for n in range(7)})
    plan = drag(crowd, (30, 10), Going(bog, 6, {"bog": 12}), unit=range(7))
    assert plan.limited and all(x > 5 for x, _ in ends(plan))


def test_a_unit_files_through_a_door_and_forms_up_again():
    walls = Wall("north", rectangle(10, 0, 11, 3)), Wall("south", rectangle(10, 4.2, 11, 20))
    plan = drag(table(LINE, *walls), (16, 10), Going(FLAT, 30))
    assert ends(plan) == [(16, 8), (16, 10), (16, 12)]


def test_a_unit_closes_up_in_a_corridor():
    walls = Wall("north", rectangle(10, 8.5, 30, 9)), Wall("south", rectangle(10, 11, 30, 11.5))
    plan = drag(table(LINE, *walls), (20, 10), Going(FLAT, 20))
    assert all(18 < x < 22 and 9 < y < 11 for x, y in ends(plan))


def test_only_the_figure_whose_place_is_taken_gives_way():
    first, second, third = ends(drag(table(LINE | {9: (10, 10)}), (10, 10), Going(FLAT, 6)))
    assert (first, third) == ((10, 8), (10, 12))
    assert second == pytest.approx((9, 10), abs=0.02)


def test_a_unit_that_cannot_fit_is_told_what_is_in_the_way():
    crowd, going = table(LINE, HOUSE), Going(FLAT, 30)
    assert plan_move(crowd, [1, 2, 3], (17, 10), going, 2) == Fault(2, Why.WALL, HOUSE)
    assert plan_move(crowd, [1, 2, 3], (-5, 10), going, 2) == Fault(2, Why.OFF_TABLE, crowd.edge)


def test_a_straggler_rejoins_if_it_can():
    crowd = table(LINE | {3: (5, 18)})
    assert len(drag(crowd, centre(crowd, [1, 2, 3]), Going(FLAT, 6)).moves) == 3
    assert plan_move(crowd, [1, 2, 3], (6, 12), Going(FLAT, 1), 2).why == Why.INCOHERENT


@pytest.mark.parametrize(
    ("path", "why", "obstacle"),
    [
        ([(5, 10), (5, 3.98)], None, None),
        ([(5, 10), (5, 3.97)], Why.TOO_FAR, None),
        ([(5, 10), (1e5, 1e5)], Why.TOO_FAR, None),
        ([(5, 10), (0.4, 10)], Why.OFF_TABLE, "edge"),
        ([(5, 10), (10, 10)], Why.WALL, "fence"),
        ([(5, 10), (5, 14)], Why.CROSSES_BASE, 3),
        ([(5, 10), (5, 8.5)], Why.OVERLAPS_BASE, 1),
        ([(5, 10), (2, 13)], Why.BARRED_GROUND, None),
        ([(5, 10), (2, 7)], Why.CLIMBS, None),
        ([(5, 9), (5, 6)], Why.MALFORMED, None),
        ([(5, 10), (5, 6.001)], Why.MALFORMED, None),
        ([(5, 10), (math.nan, 6)], Why.MALFORMED, None),
        ([], Why.MALFORMED, None),
    ],
)
def test_the_check_says_which_figure_and_why(path, why, obstacle):
    fence = Wall("fence", rectangle(8, 0, 8.1, 20))
    crowd = table(LINE, fence)
    terrain = Terrain(
        [Contour("hill", rectangle(0, 0, 3, 8), 1)], [Ground("pit", rectangle(0, 12, 3, 20), "pit")]
    )
    going = Going(terrain, 6, {"pit": math.inf}, may_climb=False)
    moves = [Move(1, ((5, 8),), 0), Move(2, tuple(path), 0)]
    obstacle = {"edge": crowd.edge, "fence": fence}.get(obstacle, obstacle)
    assert check_moves(crowd, moves, going) == (why and Fault(2, why, obstacle))


def test_the_check_refuses_strangers_repeats_and_turning_into_a_neighbour():
    crowd, going, stay = table(LINE), Going(FLAT, 6), Move(1, ((5, 8),), 0)
    assert check_moves(crowd, [Move(8, ((5, 8),), 0)], going) == Fault(8, Why.MALFORMED)
    assert check_moves(crowd, [stay, stay], going) == Fault(1, Why.MALFORMED)
    crowd.put(1, Base((5, 8), 1, 4))
    assert check_moves(crowd, [Move(1, ((5, 8),), 90)], going) == Fault(1, Why.OVERLAPS_BASE, 2)
    past = [Move(2, ((5, 10), (5, 14)), 0)]
    assert check_moves(crowd, past, going, Passage(through=frozenset({3}))) is None


def test_a_new_unit_is_placed_compactly_or_refused():
    crowd, zone, unit = table({}, HOUSE), shapely.box(0, 0, 20, 20), dict.fromkeys(range(7), MAN)
    placed = place_unit(crowd, unit, (5, 5), zone, 2)
    assert placed[0].at == (5, 5)
    assert max(math.dist(base.at, (5, 5)) for base in placed.values()) < 1.1
    assert place_unit(crowd, unit, (17, 10), zone, 2) == Fault(0, Why.WALL, HOUSE)
    assert place_unit(crowd, unit, (30, 5), zone, 2) == Fault(0, Why.OUTSIDE_ZONE)
    assert place_unit(crowd, unit, (5, 5), shapely.box(4, 4, 6, 6), 2).why == Why.OUTSIDE_ZONE


def assert_stand_clear(crowd, unit):
    others = [base for figure, base in crowd.bases.items() if figure not in unit]
    pairs = [*combinations(unit.values(), 2), *((a, b) for a in unit.values() for b in others)]
    for one, other in pairs:
        assert math.dist(one.at, other.at) > 3 or oracle.apart(one, other, shrunk=0.0101) > 0
    for wall in oracle.fixtures(crowd).values():
        for shape, radius in (oracle.core(base, shrunk=0.0201) for base in unit.values()):
            assert wall.distance(shape) > radius


def assert_lawful(crowd, moves, going):
    unit = ended(crowd, moves)
    assert_stand_clear(crowd, unit)
    solids = [(wall, 0) for wall in oracle.fixtures(crowd).values()]
    solids += [oracle.core(base) for figure, base in crowd.bases.items() if figure not in unit]
    for move in moves:
        base, line = unit[move.figure], oracle.trace(move.path)
        lane = min(base.width, base.length or base.width) / 2 - 0.0201
        assert all(shape.distance(line) > radius + lane for shape, radius in solids)
        assert oracle.cost(going.terrain, move.path) < going.allowance + 0.0201


def random_unit(rng, crowd, size):
    for _ in range(200):
        unit = {figure: oracle.random_base(rng, (0, 0)) for figure in range(size)}
        placed = place_unit(crowd, unit, oracle.spot(rng), crowd.table, 2, spacing=rng.random())
        if not isinstance(placed, Fault):
            assert_stand_clear(crowd, placed)
            assert coherent(placed, 2)
            crowd.sync(crowd.bases | placed)
            return list(placed)
    pytest.fail("no unit could be placed")


@settings(derandomize=True, database=None, deadline=None, max_examples=25)
@given(SEEDS)
def test_every_plan_is_lawful_passes_the_check_and_ends_in_coherency(seed):
    rng = random.Random(seed)
    crowd, terrain = oracle.random_crowd(rng), oracle.random_terrain(rng)
    unit, planned = random_unit(rng, crowd, rng.randint(1, 8)), 0
    for _ in range(6):
        going = Going(
            terrain, rng.choice([3, 6, 20]), oracle.RATES, *rng.choices([True, False], k=2)
        )
        options = {"turn": rng.choice([0, 40]), "waypoints": [oracle.spot(rng)] * rng.randint(0, 1)}
        plan = plan_move(crowd, unit, oracle.spot(rng), going, 2, **options)
        if isinstance(plan, Plan):
            planned += 1
            assert check_moves(crowd, plan.moves, going) is None
            assert_lawful(crowd, plan.moves, going)
            bases = ended(crowd, plan.moves)
            shapes = [shape.buffer(r + 1.02) for shape, r in map(oracle.core, bases.values())]
            assert shapely.union_all(shapes).geom_type == "Polygon"
            crowd.sync(crowd.bases | bases)
    assume(planned)


@settings(derandomize=True, database=None, deadline=None, max_examples=20)
@given(SEEDS)
def test_no_accepted_move_overlaps_crosses_a_wall_or_goes_too_far(seed):
    rng = random.Random(seed)
    crowd, going = oracle.random_crowd(rng), Going(oracle.random_terrain(rng), 4, oracle.RATES)
    accepted = 0
    for _ in range(150):
        moves, near = [], oracle.spot(rng)
        for figure in sorted(crowd.bases, key=lambda f: math.dist(crowd.bases[f].at, near))[:2]:
            x, y = start = crowd.bases[figure].at
            bends = [rounded((x + rng.uniform(-3, 3), y + rng.uniform(-3, 3))) for _ in range(2)]
            moves.append(Move(figure, (start, *bends), rng.randrange(360)))
        if moves and check_moves(crowd, moves, going) is None:
            accepted += 1
            assert_lawful(crowd, moves, going)
    assume(accepted)


@settings(derandomize=True, database=None, deadline=None, max_examples=10)
@given(SEEDS)
def test_a_plan_does_not_depend_on_how_the_crowd_was_filled(seed):
    rng = random.Random(seed)
    crowd, going = oracle.random_crowd(rng), Going(FLAT, 12)
    unit = random_unit(rng, crowd, 6)
    twin = Crowd(oracle.CROSS, list(crowd.walls)[:-1])
    twin.sync(dict(reversed(crowd.bases.items())))
    for target in (oracle.spot(rng) for _ in range(5)):
        assert plan_move(crowd, unit, target, going, 2) == plan_move(
            twin, unit[::-1], target, going, 2
        )
