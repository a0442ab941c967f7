import gzip
import json
import struct
import subprocess
import sys
import zlib
from base64 import b64encode
from pathlib import Path

import pytest
import zstandard
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import wartable
from wartable.core.art import Image
from wartable.tiled import ImageLayer, TileLayer, read_map

H, V, D, R = 1 << 31, 1 << 30, 1 << 29, 1 << 28
HEX = {"orientation": "hexagonal", "tilewidth": 28, "tileheight": 32, "hexsidelength": 16}
COMPRESSORS = {"": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}


def layer(gids, columns, packing="csv"):
    if packing == "csv":
        data = f'<data encoding="csv">{",".join(map(str, gids))}'
    elif packing == "xml":
        data = "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    else:
        text = b64encode(COMPRESSORS[packing](struct.pack(f"<{len(gids)}I", *gids))).decode()
        data = f'<data encoding="base64" compression="{packing}">\n {text}\n'
    return f'<layer width="{columns}" height="{len(gids) // columns}">{data}</data></layer>'


def gids(tile_layer):
    return {(cell.column, cell.row): cell.tile.gid for cell in tile_layer.cells}


def objects(tmx, *elements, **options):
    path = tmx(f"<objectgroup>{''.join(elements)}</objectgroup>", **options)
    return read_map(path).layers[0].objects


@pytest.mark.parametrize("packing", ["csv", "xml", *COMPRESSORS])
@settings(
    derandomize=True,
    max_examples=15,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(data=st.data(), columns=st.integers(1, 5), rows=st.integers(1, 4))
def test_any_grid_reads_back_in_any_packing(tmx, packing, data, columns, rows):
    cell = st.tuples(st.integers(0, 8), st.integers(0, 15))
    cells = data.draw(st.lists(cell, min_size=columns * rows, max_size=columns * rows))
    text = layer([gid | flags << 28 for gid, flags in cells], columns, packing)
    found = read_map(tmx(text, width=columns, height=rows))
    assert (found.columns, found.rows) == (columns, rows)
    assert gids(found.layers[0]) == {
        (index % columns, index // columns): gid for index, (gid, _) in enumerate(cells) if gid
    }


@pytest.mark.parametrize(
    ("header", "flags", "mirrored", "turn"),
    [
        ({}, 0, False, 0),
        ({}, H, True, 0),
        ({}, V, True, 180),
        ({}, H | V, False, 180),
        ({}, D, True, 270),
        ({}, D | H, False, 90),
        ({}, D | V, False, 270),
        ({}, D | H | V, True, 90),
        (HEX, D, False, 60),
        (HEX, R, False, 120),
        (HEX, D | R, False, 180),
        (HEX, H | V | R, False, 300),
        (HEX, H | D, True, 60),
        (HEX, V | R, True, 300),
    ],
)
def test_flags_become_a_mirroring_and_a_turn(tmx, header, flags, mirrored, turn):
    plain, cell = read_map(tmx(layer([3, 3 | flags], 2), **header)).layers[0].cells
    assert (cell.tile.gid, cell.mirrored, cell.turn) == (3, mirrored, turn)
    assert (plain.mirrored, plain.turn) == (False, 0)


@pytest.mark.parametrize(
    ("axis", "index", "size", "centres"),
    [
        ("y", "odd", (28, 32), [(14, 16), (42, 16), (28, 40)]),
        ("y", "even", (28, 32), [(28, 16), (56, 16), (14, 40)]),
        ("x", "odd", (32, 28), [(16, 14), (40, 28), (16, 42)]),
        ("x", "even", (32, 28), [(16, 28), (40, 14), (16, 56)]),
        ("y", "odd", (29, 33), [(14, 16), (42, 16), (28, 40)]),
    ],
)
def test_hex_centres(tmx, axis, index, size, centres):
    header = HEX | {"tilewidth": size[0], "tileheight": size[1]}
    found = read_map(tmx(staggeraxis=axis, staggerindex=index, **header))
    assert [found.cell_centre(*cell) for cell in [(0, 0), (1, 0), (0, 1)]] == centres


def test_an_infinite_map_spans_the_blocks_that_hold_tiles(tmx):
    chunk = '<chunk x="-2" y="-1" width="3" height="1">1,0,6</chunk>'
    layers = f'<layer><data encoding="csv">{chunk}</data></layer><layer><data/></layer>'
    found = read_map(tmx(layers, infinite=1, **HEX))
    assert [gids(each) for each in found.layers] == [{(-2, -1): 1, (0, -1): 6}, {}]
    assert (found.first_column, found.first_row, found.columns, found.rows) == (-16, -16, 32, 16)
    assert found.cell_centre(-2, -1) == (-28, -8)


def test_groups_flatten_in_order_and_pass_on_their_looks(tmx):
    layers = f"""
        <imagelayer name="paper"><image source="tiles.png"/></imagelayer>
        <group offsetx="8" offsety="4" opacity="0.5" visible="0" tintcolor="#ff8000">
         <group offsetx="2.5" offsety="-7" opacity="0.5" tintcolor="#80ffff">
          {layer([1], 1)}<objectgroup><object x="16" y="8"><point/></object></objectgroup>
        </group></group>"""
    paper, tiles, things = read_map(tmx(layers)).layers
    assert (type(paper), paper.visible, paper.width, paper.height) == (ImageLayer, True, 64, 32)
    assert (type(tiles), tiles.visible, tiles.opacity) == (TileLayer, False, 0.25)
    assert (tiles.offset, tiles.tint) == ((10.5, -3), (128, 128, 0, 255))
    assert things.objects[0].points == ((26.5, 5),)


def test_an_external_tileset_names_files_from_its_own_folder(tmx, write, tmp_path, monkeypatch):
    write("img/gelände.png", (72, 36))
    write(
        "sets/far.tsx",
        '\ufeff<tileset tilewidth="16" tileheight="16" margin="1" spacing="2">\r\n'
        r'<image source="..\img\gelände.png" width="999" height="999"/>'
        '<tile id="5" class="river"><properties><property name="width" type="int" value="2"/>'
        '<property name="notes" type="file" value="a.txt"/></properties></tile></tileset>',
    )
    tmx(layer([14], 1), '<tileset firstgid="9" source="sets/far.tsx"/>')
    monkeypatch.chdir(tmp_path)
    tile = read_map(Path("map.tmx")).layers[0].cells[0].tile
    assert tile.image == Image(str(tmp_path / "img/gelände.png"), (19, 19, 16, 16))
    assert (tile.gid, tile.class_name, tile.width) == (14, "river", 16)
    assert tile.properties == {"width": 2, "notes": tmp_path / "sets/a.txt"}


def test_a_jpeg_is_measured(tmx, write):
    write("a.jpg", b"\xff\xd8\xff\xe0\0\4ab\xff\xc0\0\x11\x08\0\x1c\0\x28" + bytes(12))
    (paper,) = read_map(tmx('<imagelayer><image source="a.jpg"/></imagelayer>')).layers
    assert (paper.width, paper.height) == (40, 28)


def test_properties_keep_their_types_and_cannot_change(tmx):
    properties = """<properties>
        <property name="name" value=""/><property name="text">a\nb &amp; c</property>
        <property name="x" type="float" value="0.5"/><property name="on" type="bool" value="true"/>
        <property name="shade" type="color" value="#80ff2010"/>
        <property name="target" type="object" value="2"/>
        <property name="unset" type="object" value="0"/>
        <property name="odds" type="list"><item type="int" value="3"/><item value="a"/></property>
        <property name="stats" type="class" propertytype="Stats">
         <properties><property name="attack" type="int" value="3"/></properties></property>
        </properties>"""
    found = read_map(tmx(properties)).properties
    assert found == {
        "name": "",
        "text": "a\nb & c",
        "x": 0.5,
        "on": True,
        "shade": (255, 32, 16, 128),
        "target": 2,
        "unset": None,
        "odds": (3, "a"),
        "stats": {"attack": 3},
    }
    with pytest.raises(TypeError):
        found["x"] = 1


@pytest.mark.parametrize(
    ("rest", "shape", "points"),
    [
        ('width="8" height="4">', "rectangle", [(16, 32), (24, 32), (24, 36), (16, 36)]),
        ('width="8" height="4"><ellipse/>', "ellipse", [(16, 32), (24, 32), (24, 36), (16, 36)]),
        ('><polyline points="0,0 4,-2"/>', "polyline", [(16, 32), (20, 30)]),
        ('rotation="90"><polygon points="0,0 9,0 0,8"/>', "polygon", [(16, 32), (16, 41), (8, 32)]),
        ('gid="5">', "tile", [(16, 16), (32, 16), (32, 32), (16, 32)]),
        ('gid="5" rotation="90">', "tile", [(32, 32), (32, 48), (16, 48), (16, 32)]),
    ],
)
def test_objects_lie_where_tiled_shows_them(tmx, rest, shape, points):
    (found,) = objects(tmx, f'<object x="16" y="32" {rest}</object>')
    assert (found.shape, list(found.points)) == (shape, points)


def test_an_object_overrides_its_template(tmx, write):
    write(
        "goal.tx",
        '<template><object name="goal" type="marker" width="12" height="8"><ellipse/><properties>'
        '<property name="a" value="1"/><property name="b" value="2"/></properties>'
        "</object></template>",
    )
    plain, changed = objects(
        tmx,
        '<object id="1" template="goal.tx"/>',
        '<object id="2" template="goal.tx" name="bridge" width="20">'
        '<properties><property name="b" value="3"/></properties></object>',
    )
    assert (plain.name, plain.width, plain.properties) == ("goal", 12, {"a": "1", "b": "2"})
    assert (changed.name, changed.width, changed.height) == ("bridge", 20, 8)
    assert (changed.shape, changed.class_name) == ("ellipse", "marker")
    assert changed.properties == {"a": "1", "b": "3"}


def test_a_templates_tile_is_renumbered_and_aligned(tmx, write):
    write(
        "far.tsx",
        '<tileset tilewidth="16" tileheight="16" objectalignment="center">'
        '<image source="tiles.png"/><tile id="4" type="flag"/></tileset>',
    )
    entry = '<tileset firstgid="1" source="../far.tsx"/>'
    write("kit/flag.tx", f'<template>{entry}<object gid="5"/></template>')
    (flag,) = objects(
        tmx,
        '<object template="kit/flag.tx" x="16" y="32"/>',
        tilesets='<tileset firstgid="9" source="far.tsx"/>',
    )
    assert (flag.tile.gid, flag.class_name, flag.points[::2]) == (13, "flag", ((8, 24), (24, 40)))


def test_json_reads_like_xml(write):
    cost = {"name": "cost", "type": "class", "value": {"foot": 2, "wet": True}}
    tileset = {"type": "tileset", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}
    write("set.tsj", json.dumps(tileset | {"tiles": [{"id": 1, "properties": [cost]}]}))
    road = {"id": 7, "x": 1, "y": 2, "polyline": [{"x": 0, "y": 0}, {"x": 3, "y": 4}]}
    packed = b64encode(zlib.compress(struct.pack("<2I", 3, 0))).decode()
    layers = [
        {"type": "tilelayer", "data": [0, 2]},
        {"type": "tilelayer", "data": packed, "encoding": "base64", "compression": "zlib"},
        {"type": "group", "visible": False, "layers": [{"type": "objectgroup", "objects": [road]}]},
    ]
    header = {"type": "map", "width": 2, "height": 1, "tilewidth": 16, "tileheight": 16}
    document = header | {"layers": layers, "tilesets": [{"firstgid": 1, "source": "set.tsj"}]}
    first, second, things = read_map(write("map.tmj", json.dumps(document))).layers
    assert (gids(first), gids(second)) == ({(1, 0): 2}, {(0, 0): 3})
    assert first.cells[0].tile.properties == {"cost": {"foot": 2, "wet": True}}
    assert (things.visible, things.objects[0].points) == (False, ((1, 2), (4, 6)))


@pytest.mark.parametrize(
    "script",
    [
        "read(); assert not {'pygame', 'zstandard'} & set(sys.modules); import pygame",
        "import pygame; read(); assert sys.modules['pygame'] is pygame",
        "read(); from pytmx import load_pygame",
    ],
)
def test_reading_leaves_pygame_alone(tmx, script):
    start = "import sys, pathlib, wartable.tiled as t\n"
    start += "def read(): t.read_map(pathlib.Path(sys.argv[1]))\n"
    command = [sys.executable, "-c", start + script, tmx()]
    done = subprocess.run(command, cwd=Path(wartable.__file__).parents[1], capture_output=True)
    assert done.returncode == 0, done.stderr
