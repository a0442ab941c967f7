import pytest

from wartable.core.art import Image, Stamp
from wartable.tiled import map_art, picture_box, read_map

POINTY = {"orientation": "hexagonal", "tilewidth": 28, "tileheight": 32, "hexsidelength": 16}
FLAT = POINTY | {"tilewidth": 32, "tileheight": 28, "staggeraxis": "x"}


def row(gids, attributes=""):
    size = f'width="{len(gids.split(","))}" height="1"'
    return f'<layer {size} {attributes}><data encoding="csv">{gids}</data></layer>'


@pytest.mark.parametrize(
    ("header", "box"),
    [({}, (0, 0, 64, 48)), (POINTY, (0, 0, 126, 80)), (FLAT, (0, 0, 104, 98))],
)
def test_the_box_holds_the_grid(tmx, header, box):
    assert picture_box(read_map(tmx(**header))) == box


def test_the_box_grows_by_every_layers_offset(tmx):
    path = tmx('<objectgroup visible="0" offsetx="2.5" offsety="-1.25"/>')
    assert picture_box(read_map(path)) == (0, -2, 67, 50)


def test_visible_layers_become_stamps(tmx, tmp_path):
    layers = '<imagelayer offsetx="12" offsety="14"><image source="tiles.png"/></imagelayer>'
    layers += row("1", 'visible="0"') + row("6,0,6", 'opacity="0.2" tintcolor="#ff8040"')
    art = map_art(read_map(tmx(layers)))
    file = str(tmp_path / "tiles.png")
    assert art.images == (Image(file), Image(file, (16, 16, 16, 16)))
    assert art.stamps == (
        Stamp(0, 0, 44, 30, 64, 32),
        Stamp(1, 2, 8, 8, 16, 16, tint=(255, 128, 64, 51)),
        Stamp(1, 2, 40, 8, 16, 16, tint=(255, 128, 64, 51)),
    )


def test_a_tall_tile_stands_on_its_cells_corner_even_on_its_side(tmx, write):
    write("tower.png", (24, 32))
    tileset = """<tileset firstgid="1"><tileoffset x="4" y="-6"/><tile id="5">
        <properties><property name="upright" type="bool" value="true"/></properties>
        <image source="tower.png"/></tile></tileset>"""
    standing, lying = map_art(read_map(tmx(row(f"6,{0xA0000006}"), tileset))).stamps
    assert standing == Stamp(0, 0, 12 + 4, 0 - 6, 24, 32, upright=True)
    assert lying == Stamp(0, 0, 32 + 4, 4 - 6, 24, 32, upright=True, turn=90)


def test_part_of_an_image_is_fitted_to_the_grid(tmx):
    tileset = """<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="0" x="8" y="0" width="32" height="16"><image source="tiles.png"/></tile>
        </tileset>"""
    art = map_art(read_map(tmx(row("1"), tileset)))
    assert (art.images[0].box, art.stamps) == ((8, 0, 32, 16), (Stamp(0, 0, 8, 8, 16, 8),))


@pytest.mark.parametrize(
    ("header", "xs"),
    [({}, [8, 24, 40]), ({"renderorder": "left-up"}, [40, 24, 8]), (FLAT, [8, 56, 32])],
)
def test_stamps_come_in_tileds_drawing_order(tmx, header, xs):
    assert [stamp.x for stamp in map_art(read_map(tmx(row("1,1,1"), **header))).stamps] == xs


def test_a_repeated_image_fills_the_picture(tmx):
    path = tmx('<imagelayer repeaty="1" offsety="8"><image source="tiles.png"/></imagelayer>')
    assert [(s.x, s.y) for s in map_art(read_map(path)).stamps] == [(32, -8), (32, 24), (32, 56)]
