"""The islands in maps/rising_tide are what docs/maps.md says."""

import math
from functools import cache

import pytest
import shapely
from shapely import Polygon

from maps.rising_tide.make_islands import ISLANDS, map_text
from wartable.content.places import MAPS
from wartable.content.scenarios import find_scenario
from wartable.content.tabletops import read_tabletop
from wartable.rules import set_up
from wartable.rules.rising_tide.game import RisingTide
from wartable.rules.rising_tide.islands import KINDS, flaws_of_shape
from wartable.space.table.bases import distance
from wartable.tiled import read_map

CONTOURS = {"last_hill": 6, "long_ridge": 5, "three_sisters": 8}


def as_drawn(path):
    return read_tabletop(read_map(path), KINDS, flaws_of_shape)


@cache
def island(name):
    return as_drawn(MAPS / "rising_tide" / f"{name}.tmx")


def shapes(table, kind, height=None):
    wanted = (a for a in table.areas if a.kind == kind and height in (None, a.height))
    return [Polygon(area.outline) for area in wanted]


@pytest.mark.parametrize(("name", "count"), CONTOURS.items())
def test_contours_are_as_many_as_stated_and_simple(name, count):
    contours = [area for area in island(name).areas if area.kind == "contour"]
    assert {contour.height for contour in contours} == set(range(1, count + 1))
    assert max(len(contour.outline) for contour in contours) <= 70


@pytest.mark.parametrize("name", CONTOURS)
def test_the_tide_cuts_off_lesser_peaks(name):
    table = island(name)
    (pad,) = shapes(table, "pad")
    cut_off = [hill for hill in shapes(table, "contour") if not hill.contains(pad)]
    assert len(shapes(table, "contour", 1)) == 1
    assert len(shapely.get_parts(shapely.union_all(cut_off))) >= 2


@pytest.mark.parametrize("name", CONTOURS)
def test_the_pad_is_roomy_central_and_some_walks_from_the_boat(name):
    table = island(name)
    (pad,) = shapes(table, "pad")
    assert pad.contains(pad.centroid.buffer(2.5))
    assert math.dist(pad.centroid.coords[0], (table.width / 2, table.depth / 2)) < 3
    assert table.width > table.depth
    battle = RisingTide.start(set_up(find_scenario("rising_tide"), {"island": name}, seed=0))
    aircraft = battle.base_of(battle.aircraft)
    gaps = [distance(vip, aircraft) for vip in battle.on_table(battle.vips).values()]
    assert len(gaps) == 10
    assert math.ceil(min(gaps) / 6) == (5 if name == "last_hill" else 4)


@pytest.mark.parametrize("name", CONTOURS)
def test_terrain_has_height_and_stands_on_one_band_clear_of_the_vips_way(name):
    table = island(name)
    (pad,), (boat,) = shapes(table, "pad"), shapes(table, "boat")
    way = shapely.shortest_line(boat, pad)
    terrain = [area for area in table.areas if area.kind not in ("contour", "pad", "boat")]
    assert {area.kind for area in terrain} == {"wood", "rocks", "building"}
    for area in terrain:
        shape = Polygon(area.outline)
        assert area.height > 0
        assert not shape.intersects(way), area.name
        assert not any(c.exterior.intersects(shape) for c in shapes(table, "contour")), area.name


def test_the_default_island_has_the_stated_radius_and_bands():
    table = island("last_hill")
    (shore,) = shapes(table, "contour", 1)
    assert math.sqrt(shore.area / math.pi) == pytest.approx(28, abs=1)
    for height in range(1, 6):
        above = shapely.union_all(shapes(table, "contour", height + 1))
        edge = max(shapes(table, "contour", height), key=lambda hill: hill.area).exterior
        widths = shapely.distance(above, shapely.points(edge.segmentize(0.25).coords))
        assert 3 <= widths.min() < widths.max() <= 4.5


@pytest.mark.parametrize("name", CONTOURS)
def test_the_script_remakes_the_shipped_island(name, tmp_path):
    path = tmp_path / "remade.tmx"
    path.write_text(map_text(ISLANDS[name]), encoding="utf-8")
    remade = as_drawn(path)
    for new, old in zip(remade.areas, island(name).areas, strict=True):
        assert (new.kind, new.name, new.height) == (old.kind, old.name, old.height)
        # Another version of GEOS may keep other vertices.
        assert Polygon(new.outline).hausdorff_distance(Polygon(old.outline)) < 0.75
