"""A Tiled map as a measured table."""

import math
import re

import pytest

from wartable.content.tabletops import is_tabletop, read_tabletop
from wartable.core.errors import BadInput
from wartable.tiled import read_map

KINDS = {"contour": None, "wood": 2, "landing_pad": 0}
SQUARE = 'x="20" y="20" width="40" height="40"'


def properties(**values):
    inner = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{inner}</properties>"


@pytest.fixture
def tiled(tmp_path):
    def write(objects="", layer="", head=None, orientation="orthogonal"):
        head = properties(pixels_per_inch=10) if head is None else head
        path = tmp_path / "field.tmx"
        path.write_text(
            f'<map orientation="{orientation}" width="12" height="8" tilewidth="20" '
            f'tileheight="20" hexsidelength="10" staggeraxis="y" staggerindex="odd">{head}'
            f'<objectgroup name="things" {layer}>{objects}</objectgroup></map>'
        )
        return read_map(path)

    return write


def test_the_table_is_measured_in_inches(tiled):
    table = read_tabletop(tiled(head=properties(Pixels_Per_Inch=5, title="Field of Mars")), KINDS)
    assert (table.title, table.width, table.depth) == ("Field of Mars", 48, 32)


def test_only_a_map_with_a_scale_is_meant_as_a_table(tiled):
    assert is_tabletop(tiled())
    assert not is_tabletop(tiled(head=""))


def test_a_polygon_is_rounded_and_loses_repeated_points(tiled):
    points = '<polygon points="0,0 30.04,0 30.04,0 0,12.36 0,0"/>'
    thing = (
        f'<object name="Hill" type="contour" x="10" y="20">{properties(Height=3)}{points}</object>'
    )
    (area,) = read_tabletop(tiled(thing), KINDS).areas
    assert (area.kind, area.name, area.height) == ("contour", "Hill", 3)
    assert area.outline == ((1, 2), (4, 2), (1, 3.24))


def test_a_rectangle_turns_about_its_corner(tiled):
    thing = '<object id="7" type="wood" x="50" y="50" width="40" height="20" rotation="-90"/>'
    (area,) = read_tabletop(tiled(thing), KINDS).areas
    assert area.outline == ((5, 5), (5, 1), (7, 1), (7, 5))
    assert (area.name, area.facing, area.height) == ("object 7", 270, 2)


def test_a_turned_ellipse(tiled):
    thing = (
        '<object type="wood" x="50" y="50" width="40" height="20" rotation="90"><ellipse/></object>'
    )
    (area,) = read_tabletop(tiled(thing), KINDS).areas
    assert len(set(area.outline)) >= 24
    for x, y in area.outline:
        assert math.hypot(x - 4, (y - 7) / 2) == pytest.approx(1, abs=0.01)


def test_classes_ignore_case_and_come_from_the_layer_and_text_is_a_note(tiled):
    things = (
        f'<object type="Landing Pad" {SQUARE}/><object visible="0" {SQUARE}/>'
        f"<object {SQUARE}><text>North</text></object>"
    )
    table = read_tabletop(tiled(things, layer='class="WOOD"'), KINDS)
    assert [area.kind for area in table.areas] == ["landing_pad", "wood"]


@pytest.mark.parametrize(
    ("attributes", "inside", "cause"),
    [
        (f'type="woods" {SQUARE}', "", "unknown class 'woods' (did you mean wood?)"),
        (SQUARE, "", "it has no class; the classes are contour, landing_pad, wood"),
        ('type="wood"', '<polygon points="0,0 40,20 40,0 0,20"/>', 'crosses itself 2.0" from'),
        ('type="wood"', '<polyline points="0,0 40,20 40,0"/>', "a polyline cannot be an area"),
        ('type="wood"', "<point/>", "a point cannot be an area"),
        ('type="wood"', '<polygon points="0,0 10,10 20,20"/>', "encloses no area"),
        ('type="wood" x="5" y="5"', "", "encloses no area"),
        ('type="wood" x="900" width="9" height="9"', "", "off the table"),
        (f'type="contour" {SQUARE}', "", "a contour needs the property height"),
        (f'type="wood" {SQUARE}', properties(height="tall"), "from 0 to 100, not 'tall'"),
        (f'type="wood" {SQUARE}', properties(height="1,5"), "write a decimal point"),
        (f'type="wood" {SQUARE}', properties(hieght=1), "'hieght' (did you mean height?)"),
        (f'type="wood" {SQUARE}', properties(height=1, Height=2), "both the properties"),
        (f'type="wood" {SQUARE}', properties(height=-1), "from 0 to 100, not '-1'"),
        (f'type="wood" {SQUARE}', properties(height="nan"), "from 0 to 100, not 'nan'"),
    ],
)
def test_a_bad_object_is_named_with_its_file_and_layer(tiled, attributes, inside, cause):
    with pytest.raises(BadInput) as caught:
        read_tabletop(tiled(f'<object name="Odd" {attributes}>{inside}</object>'), KINDS)
    assert re.search(
        r"field.tmx: layer 'things' at \(\d+, \d+\), object 'Odd': ", str(caught.value)
    )
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"head": ""}, "needs the property pixels_per_inch"),
        ({"head": properties(pixel_per_inch=10)}, "pixels_per_inch, not pixel_per_inch"),
        ({"head": properties(pixels_per_inch=0)}, "a number above 0"),
        ({"head": properties(pixels_per_inch="ten")}, "a number above 0, not 'ten'"),
        ({"head": properties(pixels_per_inch=0.5)}, 'the table is 480" by 320"'),
        ({"orientation": "hexagonal"}, "must be an orthogonal map"),
    ],
)
def test_a_bad_map(tiled, changes, cause):
    with pytest.raises(BadInput, match=rf"field\.tmx: map.*{cause}"):
        read_tabletop(tiled(**changes), KINDS)
