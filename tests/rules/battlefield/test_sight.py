"""Line of sight. E5 to E7 runs along the side between D6 and E6; the sheets join at G and H."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.battlefield.table import ASSAULT, BOARD, GRID, Table, attack, kit_with, scoring
from wartable.rules.battlefield.terrain import Ground

pytestmark = pytest.mark.rule("BF-44")


def assert_sight(one, other, clear, **ground):
    for start, end in (one, other), (other, one):
        table = Table(ASSAULT, **ground)
        shot = attack(table.soldier("sniper", start), table.soldier("riflemen", end, seat=1))
        if clear:
            table.give(shot, scoring(0, of=6, needs=3))
        else:
            table.refuses(shot, "BF-44")


@pytest.mark.parametrize(
    ("terrain", "clear"),
    [("forest", False), ("hill", False), ("town", False), ("marsh", True), ("water", True)],
)
@pytest.mark.parametrize("between", ["G5", "H5"])
def test_what_blocks_sight_on_either_side_of_a_join(terrain, clear, between):
    assert_sight("E5", "J5", clear, terrain={terrain: between})


def test_the_end_hexes_and_those_beside_the_line_do_not_block():
    assert_sight("E5", "H5", True, terrain={"forest": "E5 H5 F4 F6 D5 I5"})


@pytest.mark.parametrize(("forest", "clear"), [("D6", True), ("E6", True), ("D6 E6", False)])
def test_along_a_hexside_both_sides_must_block(forest, clear):
    assert_sight("E5", "E7", clear, terrain={"forest": forest})


def test_beyond_the_edge_is_open_ground():
    assert_sight("A5", "A7", True, terrain={"forest": "A6"})


@pytest.mark.parametrize(
    ("hedge", "clear"), [("E5 F5", True), ("F5 G5", False), ("G5 H5", True), ("F5 F4", True)]
)
def test_a_hedge_blocks_unless_it_borders_an_end_hex(hedge, clear):
    assert_sight("E5", "H5", clear, hedges=[hedge])


def test_streams_do_not_block():
    assert_sight("E5", "H5", True, streams=["F5 G5"])


def test_units_do_not_block():
    table = Table(ASSAULT)
    table.manned("heavy_tank", "F5", seat=1)
    table.empty("truck", "G5", respawning=True)
    target = table.soldier("riflemen", "H5", seat=1)
    table.give(attack(table.soldier("riflemen", "E5"), target), scoring(4, of=6))
    assert target.hits == 1


ANY_HEX = st.sampled_from(GRID.hexes)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(ANY_HEX, max_size=20),
    st.lists(st.tuples(ANY_HEX, st.integers(0, 5)), max_size=60),
    st.lists(ANY_HEX, max_size=2),
    ANY_HEX,
)
def test_sight_is_the_same_in_both_directions(woods, sides, smoke, start):
    hedges = [
        f"{GRID.name(hex)} {GRID.name(GRID.around[hex][side % len(GRID.around[hex])])}"
        for hex, side in sides
    ]
    ground = Ground(kit_with({"forest": " ".join(map(GRID.name, woods))}, hedges=hedges), BOARD)
    for end in GRID.hexes:
        assert bool(ground.blocker(start, end, smoke)) == bool(ground.blocker(end, start, smoke))
