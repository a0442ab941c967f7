"""A Tiled map as a map of spaces."""

import pytest

from wartable.content.areamaps import inspect_area_map, is_area_map
from wartable.content.flaws import Flaws
from wartable.core.areamap import Port
from wartable.core.errors import BadInput
from wartable.tiled import read_map


def read_area_map(tiled):
    reading = inspect_area_map(tiled, flaws := Flaws(tiled.path))
    flaws.settle()
    return reading


def properties(values):
    inner = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{inner}</properties>"


def thing(kind, name, x, y, shape="", **values):
    size = "" if shape else 'width="40" height="40"'
    head = f'name="{name}" type="{kind}" x="{x}" y="{y}" {size}'
    return f"<object {head}>{properties(values)}{shape}</object>"


POINT = "<point/>"
COAST = thing("land", "Kent", 0, 0, value=3) + thing("sea", "Channel", 40, 0)


@pytest.fixture
def tiled(tmp_path):
    def write(objects, **about):
        path = tmp_path / "world.tmx"
        path.write_text(
            '<map version="1.8" orientation="orthogonal" width="20" height="10" tilewidth="10" '
            f'tileheight="10">{properties(about or {"pixels_per_unit": 10})}'
            f'<objectgroup name="All">{objects}</objectgroup></map>'
        )
        return read_map(path)

    return write


def test_spaces_gather_their_parts_marks_and_links(tiled):
    board = read_area_map(
        tiled(
            COAST
            + thing("land", "Faraway", 150, 0)
            + thing("part", "kent", 0, 50)
            + thing("label", "Kent", 20, 5, POINT)
            + thing("pieces", "Kent", 20, 30, POINT)
            + thing("capital", "Kent", 5, 5, POINT)
            + thing("naval_base", "Kent", 40, 20, POINT, sea="Channel", planned="true")
            + thing("link", "Ferry", 60, 20, '<polyline points="0,0 100,0"/>')
        )
    ).map
    kent = board.spaces[0]
    assert (board.title, board.width, board.height) == ("world", 20, 10)
    assert (kent.value, kent.label, kent.anchor, kent.capital) == (3, (2, 0.5), (2, 3), (0.5, 0.5))
    assert len(kent.outlines) == 2 and kent.ports == (Port(1, (4, 2), planned=True),)
    assert [space.neighbours for space in board.spaces] == [(1,), (0, 2), (1,)]


def test_the_scale_tells_a_map_of_spaces(tiled):
    assert is_area_map(tiled("")) and not is_area_map(tiled("", title="Other"))
    assert is_area_map(tiled(COAST, title="Without its scale"))
    with pytest.raises(BadInput, match="pixels_per_unit: it must be a number above 0, not 'big'"):
        read_area_map(tiled(COAST, pixels_per_unit="big"))


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        (thing("land", "KENT", 100, 0), "two spaces are named 'KENT'"),
        (thing("land", "", 100, 0), "a space needs a name"),
        (thing("lnad", "Essex", 100, 0), "'Essex': unknown class 'lnad' (did you mean land?)"),
        (thing("land", "Essex", 0, 20), "Essex overlaps Kent"),
        (thing("land", "Essex", 900, 0), "'Essex': it runs off the map"),
        (thing("land", "Essex", 100, 0, value=2.5), "'Essex': value must be a whole number"),
        (thing("land", "Essex", 100, 0, POINT), "needs a polygon or rectangle"),
        (thing("land", "Essex", 100, 0, '<polygon points="0,0 9,9 9,0 0,9"/>'), "crosses itself"),
        (thing("part", "Kant", 100, 0), "no space named 'Kant' (did you mean kent?)"),
        (thing("pieces", "Kent", 60, 20, POINT), "'Kent': its pieces would stand outside it"),
        (thing("label", "Kent", 9, 9, POINT) * 2, "Kent has two points of the class label"),
        (thing("naval_base", "Kent", 9, 9, POINT, sea="Kent"), "no sea on its coast"),
        (thing("link", "Ferry", 9, 9, '<polyline points="0,0 150,0"/>'), "'Ferry': a link must"),
    ],
)
def test_a_fault_is_refused_by_file_and_name(tiled, extra, words):
    with pytest.raises(BadInput) as caught:
        read_area_map(tiled(COAST + extra))
    assert "world.tmx: layer 'All' at (" in str(caught.value) and words in str(caught.value)
