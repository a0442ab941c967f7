import json
import re
import zlib
from base64 import b64encode

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wartable.core.errors import BadInput
from wartable.tiled import map_art, read_map

QUICK = settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
FLOOD = b64encode(zlib.compress(bytes(100_000))).decode()


def ground(data, packing='encoding="csv"'):
    layer = f'<layer name="g" width="2" height="2"><data {packing}>{data}</data></layer>'
    return {"layers": layer}


def thing(rest):
    return {"layers": f'<objectgroup name="o"><object id="1" {rest}</object></objectgroup>'}


def message(path):
    with pytest.raises(BadInput) as caught:
        read_map(path)
    assert caught.value.file == path
    return str(caught.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"orientation": "isometric"}, "map: orientation 'isometric' is not supported"),
        ({"width": 10**5, "height": 10**5}, "map: the size, 100000 x 100000, is too large"),
        ({"width": "wide"}, "map: width must be a number, not 'wide'"),
        ({"tilewidth": 0}, "map: tilewidth must be at least 1, not '0'"),
        ({"height": 2.5}, "map: height must be a whole number, not '2.5'"),
        (ground("1,2,3"), "layer 'g': it has 3 cells, not 4"),
        (ground("1,2,x,1"), "layer 'g', cell (0,1): a gid must be a number, not 'x'"),
        (ground("1,42,1,1"), "layer 'g', cell (1,0): gid 42 is in no tileset (the last gid is 8)"),
        (ground("?", 'encoding="base64"'), "layer 'g': the data is not sound base64"),
        (ground("AAAA", 'encoding="base64" compression="gzip"'), "layer 'g': the gzip data is"),
        (ground("AAAAAAAA", 'encoding="base64" compression="zstd"'), "layer 'g': the zstd data is"),
        (ground(FLOOD, 'encoding="base64" compression="zlib"'), "layer 'g': it has more than 4"),
        (thing('x="nan">'), "layer 'o', object 1: x must be a number, not 'nan'"),
        (thing("><polygon/>"), "layer 'o', object 1: the polygon has no points"),
        (thing('template="no.tx">'), "layer 'o', object 1, template 'no.tx': the file is not"),
        (
            thing('template="loop.tx">'),
            "layer 'o', object 1, template 'loop.tx': the template refers to itself",
        ),
        (
            thing('><properties><property name="n" type="int" value=""/></properties>'),
            "layer 'o', object 1, property 'n': the value must be a number",
        ),
        (
            {"tilesets": '<tileset firstgid="1" source="no.tsx"/>'},
            "tileset 'no.tsx': the file is not found",
        ),
        (
            {"tilesets": '<tileset firstgid="1" name="t"><image source="no.png"/></tileset>'},
            "tileset 't', image 'no.png': the file is not found",
        ),
        (
            {"layers": "<group>" * 2000 + "</group>" * 2000},
            "it is too large: the limit is 64 levels",
        ),
    ],
)
def test_a_fault_is_named_with_its_place(tmx, write, parts, expected):
    write("loop.tx", '<template><object template="loop.tx"/></template>')
    assert message(tmx(**parts)).startswith(expected)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "the file is empty"),
        ("<map>\n<layer>\n<da", "line 3: the XML ends early"),
        ("<map>\n</layer>", "line 2: the XML is broken: mismatched tag"),
        ('<?xml version="1.0" encoding="x"?><map/>', "line 1: the XML cannot be decoded"),
        ("<tileset/>", "this is not a Tiled map: it holds a 'tileset'"),
        ((4, 4), "this is not a Tiled map: it is neither XML nor JSON"),
        ('{\n"type": }', "line 2: the JSON is broken"),
        ("[1]", "this is not a Tiled map"),
        ('{"layers": 3}', "layers must be a list of JSON objects"),
    ],
)
def test_a_file_that_is_no_map(write, content, expected):
    assert message(write("map.tmx", content)).startswith(expected)


def test_a_missing_file_and_a_folder(tmp_path):
    assert message(tmp_path / "no.tmx") == "the file is not found"
    assert message(tmp_path) == "this is a folder, not a file"


def assert_read_or_refused(path):
    try:
        found = read_map(path)
    except BadInput as fault:
        assert fault.file == path and fault.cause
    else:
        art = map_art(found)
        assert all(stamp.image < len(art.images) for stamp in art.stamps)


@QUICK
@given(st.data(), st.sampled_from(["", "x", "-1", "0", "0.5", "1e400", "nan", "4294967296", "."]))
def test_any_wrong_attribute_is_read_or_refused(tmx, data, wrong):
    layers = ground("1,2,3,4")["layers"] + thing('gid="2" x="1" width="2" rotation="3">')["layers"]
    layers += '<imagelayer opacity="1" tintcolor="#ffffff"><image source="tiles.png"/></imagelayer>'
    path = tmx(layers, orientation="hexagonal", hexsidelength=8, staggeraxis="x", infinite=0)
    text = path.read_text()
    start, end = data.draw(st.sampled_from([m.span(1) for m in re.finditer('="(.*?)"', text)]))
    path.write_text(text[:start] + wrong + text[end:])
    assert_read_or_refused(path)


def slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


@QUICK
@given(st.data(), st.sampled_from([None, True, -1, 0.5, "", "\0", "\ud800", [], [[]], {}, [{}]]))
def test_any_wrong_json_value_is_read_or_refused(write, data, wrong):
    size = {"tilewidth": 16, "tileheight": 16}
    document = size | {
        "width": 1,
        "height": 1,
        "properties": [{"name": "a", "type": "file", "value": "b"}],
        "tilesets": [size | {"firstgid": 1, "image": "tiles.png", "tiles": [{"id": 0}]}],
        "layers": [
            {"type": "tilelayer", "data": [1]},
            {"type": "objectgroup", "objects": [{"polygon": [{"x": 0, "y": 0}]}]},
        ],
    }
    holder, key = data.draw(st.sampled_from(list(slots(document))))
    holder[key] = wrong
    assert_read_or_refused(write("map.tmj", json.dumps(document)))
