"""The squares, the cross that they make, and the terrain set."""

from collections import Counter

import pytest
import shapely
from shapely import Polygon

from maps.mortalis.make_squares import HILLS, map_texts
from maps.tabletops import Placed, tabletop_text
from wartable.content.places import MAPS
from wartable.content.scenarios import find_scenario
from wartable.content.tabletops import read_tabletop
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Tabletop
from wartable.rules.mortalis.reading import read_tables
from wartable.rules.mortalis.square_checks import hill_flaws
from wartable.rules.mortalis.squares import KINDS, LOOSE, centred, cross, placed
from wartable.space.table.measures import rectangle
from wartable.tiled import read_map


def read_square(tiled):
    return read_tabletop(tiled, KINDS)


def read_terrain_set(tiled):
    return centred(read_tabletop(tiled, LOOSE).areas)


def shipped(name):
    return read_map(MAPS / "mortalis" / f"{name}.tmx")


def written(folder, width, depth, *things):
    path = folder / "mine.tmx"
    path.write_text(tabletop_text("Mine", width, depth, "#000000", [("all", "#ffffff", things)]))
    return read_map(path)


def square(*outlines):
    return Tabletop("Square", 24, 24, tuple(Area("contour", "Hill", o, 1) for o in outlines))


def bounds(table, kind):
    return [Polygon(area.outline).bounds for area in table.areas if area.kind == kind]


@pytest.mark.rule("MO-02")
def test_hills_lie_clockwise_from_the_north_with_their_top_edges_outermost():
    hills = [square(rectangle(1, 0, 10, depth)) for depth in (2, 3, 4, 5)]
    table = cross(square(rectangle(1, 2, 3, 4)), hills)
    assert (table.width, table.depth) == (72, 72)
    assert bounds(table, "contour") == [
        (25, 26, 27, 28),
        (25, 0, 34, 2),
        (69, 25, 72, 34),
        (38, 68, 47, 72),
        (0, 38, 5, 47),
    ]
    corners = [(0, 0, 24, 24), (0, 48, 24, 72), (48, 0, 72, 24), (48, 48, 72, 72)]
    assert sorted(bounds(table, "gap")) == corners


def test_an_area_is_clipped_to_its_square_even_if_that_splits_it():
    arch = ((2, 5), (2, -4), (12, -4), (12, 5), (10, 5), (10, -2), (4, -2), (4, 5))
    table = cross(square(arch, rectangle(20, 20, 30, 30), rectangle(24, 0, 26, 2)), [square()] * 4)
    parts = [(26, 24, 28, 29), (34, 24, 36, 29), (44, 44, 48, 48)]
    assert sorted(bounds(table, "contour")) == parts


@pytest.mark.rule("MO-02")
@pytest.mark.parametrize(("width", "depth"), [(23, 24), (24, 25)])
def test_a_square_of_another_size_is_refused(tmp_path, width, depth):
    tables = read_tables(find_scenario("mortalis"))
    with pytest.raises(BadInput, match=rf'mine.tmx: map: it is {width}" by {depth}".*\(MO-02\)'):
        read_tabletop(written(tmp_path, width, depth), KINDS, lambda t: hill_flaws(t, tables))


@pytest.mark.rule("MO-02")
def test_the_killing_ground_is_flat_with_the_objective_at_its_centre():
    areas = read_square(shipped("killing_ground")).areas
    (objective,) = (Polygon(area.outline) for area in areas if area.kind != "paving")
    assert objective.centroid.coords[0] == pytest.approx((12, 12))
    assert objective.bounds == (10.75, 10.75, 13.25, 13.25)


@pytest.mark.rule("MO-02")
@pytest.mark.parametrize("name", HILLS)
def test_each_hill_is_broadest_at_its_outer_edge_and_as_large_as_the_others(name):
    areas = read_square(shipped(name)).areas
    foot, shoulder, top = levels = [Polygon(area.outline) for area in areas]
    assert [area.height for area in areas] == [1, 2, 3]
    assert foot.covers(shoulder)
    assert shoulder.covers(top)
    assert [level.area for level in levels] == pytest.approx([280, 155, 58], rel=0.01)
    left, _, right, bottom = foot.bounds
    assert (foot & shapely.LineString([(0, 0), (24, 0)])).length > right - left - 0.1
    assert bottom < 17.5


def test_a_piece_is_turned_clockwise_and_then_moved():
    piece = Area("ruin", "Hut", ((2, 0), (0, 1), (-1, -1)), 3, facing=300)
    assert placed(piece, (10, 20), 90) == Area("ruin", "Hut", ((10, 22), (9, 20), (11, 19)), 3, 30)
    assert placed(piece, (0, 0), 45).outline[0] == (1.41, 1.41)


def test_the_terrain_sets_pieces_are_simple_and_centred():
    pieces = read_terrain_set(shipped("terrain_set"))
    counts = {"rocks": 4, "ruin": 3, "wood": 3, "crater": 3, "barricade": 1}
    assert Counter(piece.kind for piece in pieces) == counts
    for piece in pieces:
        assert len(piece.outline) <= 16
        assert Polygon(piece.outline).centroid.coords[0] == pytest.approx((0, 0), abs=0.01)


def test_a_terrain_set_holds_only_loose_pieces(tmp_path):
    hill = Placed("contour", "Knoll", shapely.box(1, 1, 5, 5), 1)
    with pytest.raises(BadInput, match="'Knoll': unknown class 'contour'"):
        read_terrain_set(written(tmp_path, 10, 10, hill))


def test_the_shipped_maps_are_what_their_script_makes():
    files = (MAPS / "mortalis").glob("*.tmx")
    assert {file.stem: file.read_text(encoding="utf-8") for file in files} == map_texts()
