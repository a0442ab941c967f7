"""Files as people save them, the limits, and the folder to which a shared map is confined."""

import codecs
import json
import unicodedata

import pygame
import pytest

from tests.tiled.conftest import GROUND, SHEET
from wartable.content.pictures import portable
from wartable.core.art import Art, Image
from wartable.core.errors import BadInput
from wartable.tiled import Sources, map_art, picture_box, read_map
from wartable.tiled.images import image_size
from wartable.tiled.limits import Limit
from wartable.ui.stamps import draw_plain, load_file

DECLARED = '<?xml version="1.0" encoding="UTF-8"?>\n'
TILESET = '<tileset tilewidth="16" tileheight="16"><image source="{}"/></tileset>'
SAVINGS = {
    "mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "unmarked": lambda text: text.encode("utf-16-le"),
}


def external(source):
    return f'<tileset firstgid="1" source="{source}"/>'


def objects(body):
    return f"<objectgroup>{body}</objectgroup>"


def photo(source):
    return f'<imagelayer><image source="{source}"/></imagelayer>'


@pytest.mark.parametrize("saving", SAVINGS)
def test_any_editors_saving_reads_like_tileds(tmx, write, saving):
    tileset = json.dumps({"tilewidth": 16, "tileheight": 16, "image": "é.png"}, ensure_ascii=False)
    write("é.png", (64, 32))
    write("set.tsj", tileset)
    path = tmx(GROUND.replace("ground", "Höhe"), external("set.tsj"))
    clean = read_map(path).layers
    write("set.tsj", SAVINGS[saving](tileset))
    write("map.tmx", SAVINGS[saving](DECLARED + path.read_text("utf-8")))
    assert read_map(path).layers == clean


def test_a_path_may_differ_in_case_slashes_and_the_way_of_its_accents(tmx, write):
    image = write("My Art/forêt.png", (64, 32))
    write("Sets/Wood.tsx", TILESET.format(unicodedata.normalize("NFD", r"..\my art\FORÊT.PNG")))
    path = tmx(tilesets=external(r"SETS\wood.TSX"))
    cell = read_map(path.with_name("MAP.tmx")).layers[0].cells[0]
    assert cell.tile.image.file.casefold() == str(image).casefold()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("<map\nwidth=“4”/>", "line 2: .*straight quotes"),
        ('{"layers": [],\n"width": 4,5}', "line 2: .*decimal point"),
        (
            '<map width="4,5" height="1"/>',
            "width must be a number, not '4,5'; write a decimal point",
        ),
        ('<map>\n<a b="Höhe"/></map>'.encode("cp1252"), "line 2: .*save the file as UTF-8"),
        ("<map/>".encode("utf-16")[:-1], "damaged or cut short"),
        ('<!DOCTYPE map [\n<!ENTITY a "b">]><map/>', "line 2: the XML declares entities"),
        ('<!DOCTYPE map [<!ENTITY a "b">]><map/>'.encode("utf-16"), "declares entities"),
    ],
)
def test_a_slip_gets_its_likely_fix(write, content, words):
    with pytest.raises(BadInput, match=words):
        read_map(write("map.tmx", content))


TRIANGLE = '<object><polygon points="0,0 1,0 0,1"/></object>'


@pytest.mark.parametrize(
    ("limit", "most", "piece", "fitting"),
    [
        (Limit.TEXT, 2000, objects('<object template="long.tx"/>'), 2),
        (Limit.PARTS, 12, "<a/>", 9),
        (Limit.VALUES, 48, '<a b=""/>', 4),
        (Limit.LAYERS, 3, "<group/>", 3),
        (Limit.CELLS, 30, GROUND, 2),
        (Limit.OBJECTS, 2, objects("<object/>"), 2),
        (Limit.POINTS, 7, objects('<object template="t.tx"/>'), 2),
        (Limit.FILES, 4, photo("{}.png"), 2),
        (Limit.PIXELS, 64 * 32 + 250, photo("{}.png"), 2),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_limit_counts_all_that_a_map_names(tmx, write, monkeypatch, limit, most, piece, fitting):
    write("t.tx", f"<template>{TRIANGLE}</template>")
    write("long.tx", f"<template><object/>{' ' * 600}</template>")
    for number in range(3):
        write(f"{number}.png", (10, 10))
    monkeypatch.setattr(limit, "most", most)
    assert read_map(tmx("".join(map(piece.format, range(fitting))))).columns == 4
    with pytest.raises(BadInput, match=f"the limit is {most:,} {limit.what}"):
        read_map(tmx("".join(map(piece.format, range(fitting + 1)))))


@pytest.mark.parametrize(
    ("limit", "most"),
    [(Limit.OUTLINE, 2), (Limit.TILES, 7), (Limit.IMAGE_BYTES, 50), (Limit.DEPTH, 3)],
)
def test_the_other_limits(tmx, monkeypatch, limit, most):
    path = tmx(GROUND + objects(TRIANGLE))
    assert read_map(path).layers
    monkeypatch.setattr(limit, "most", most)
    with pytest.raises(BadInput, match=limit.what):
        read_map(path)


def test_a_huge_image_is_refused_undecoded_in_a_map_and_in_a_save(tmx, write):
    content = write("huge.png", (1, 1)).read_bytes()
    write("huge.png", content := content[:16] + (30_000).to_bytes(4) * 2 + content[24:])
    with pytest.raises(BadInput, match="30000 x 30000: it is too large"):
        read_map(tmx(photo("huge.png")))
    with pytest.raises(BadInput, match="too large"):
        load_file(Art((Image("a"),), (), {"a": content}), "a")


@pytest.mark.parametrize(
    "content",
    [
        b"GIF89a\1\0\1\0\x80\0\0rgbrgb!\xf9\4abcd\0,\0\0\0\0\x2c\1\7\0",
        b"BM" + bytes(12) + b"\x28\0\0\0\x2c\1\0\0\xf9\xff\xff\xff",
        b"RIFF....WEBPVP8X" + bytes(8) + b"\x2b\1\0\6\0\0",
        b"RIFF....WEBPVP8L....\x2f" + (299 | 6 << 14).to_bytes(4, "little"),
        b"RIFF....WEBPVP8 " + bytes(10) + b"\x2c\1\7\0",
        b'<?xml version="1.0"?><svg stroke-width="2" width="300px" height="7">',
        b'<svg viewBox="0 0 300 7">',
    ],
)
def test_other_images_are_measured(content):
    assert image_size(content) == (300, 7)


def test_a_transparent_colour_and_an_animations_first_frame(tmx, tmp_path):
    sheet = pygame.Surface((64, 32), 0, 24)
    sheet.fill("magenta")
    sheet.fill("red", (16, 0, 8, 16))
    pygame.image.save(sheet, tmp_path / "tiles.png")
    animated = '<tile id="0"><animation><frame tileid="1"/></animation></tile></tileset>'
    tilesets = SHEET.replace("<image", '<image trans="ff00ff"').replace("</tileset>", animated)
    tiled = read_map(tmx(tilesets=tilesets))
    picture = draw_plain(portable(map_art(tiled)), picture_box(tiled))
    assert (picture.get_at((2, 2)), picture.get_at((12, 2)).a) == (pygame.Color("red"), 0)


@pytest.fixture
def shared(write, tmp_path):
    """Reads a map that is confined to the folder `variant`."""
    write("variant/art/own.png", (8, 8))
    write("variant-2/secret.png", (8, 8))
    write("variant/leaky.tsx", TILESET.format("../tiles.png"))
    write("secret.tsx", TILESET.format("variant/art/own.png"))
    write("secret.tx", "<template><object/></template>")
    write("program/maps/ours.png", (8, 8))

    def read(body):
        path = write(
            "variant/map.tmx",
            f'<map width="1" height="1" tilewidth="8" tileheight="8">{body}</map>',
        )
        return read_map(path, Sources(path.parent, [tmp_path / "program" / "maps"]))

    return read


@pytest.mark.parametrize(
    "source", ["ART/own.png", "../program/maps/ours.png", "/opt/maps/ours.png"]
)
def test_a_shared_map_reads_its_own_files_and_the_programs(shared, source):
    assert shared(photo(source)).layers[0].width == 8


@pytest.mark.parametrize(
    "body",
    [
        *map(photo, ("../tiles.png", r"..\TILES.png", "{}/tiles.png", "../variant-2/secret.png")),
        *map(photo, ("../absent.png", "../program/maps/../../tiles.png", "link.png")),
        *map(external, ("../secret.tsx", "leaky.tsx")),
        objects('<object template="../secret.tx"/>'),
    ],
)
def test_a_shared_map_reads_nothing_else(shared, tmp_path, body):
    if "link.png" in body:
        try:
            (tmp_path / "variant" / "link.png").symlink_to(tmp_path / "tiles.png")
        except OSError:
            pytest.skip("this system allows no links")
    with pytest.raises(BadInput, match="may only use files in its own folder"):
        shared(body.format(tmp_path))
