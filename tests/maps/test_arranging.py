"""Pieces are moved, and the map is saved as Tiled would read it."""

import json

import pytest

from tests.maps.making import png, properties
from wartable.content import ownmaps
from wartable.content.arranging import Arrangement, Frame
from wartable.content.mapfiles import load_map
from wartable.tiled import ImageLayer

BOX = {"x": 100, "y": 100, "width": 40, "height": 20, "rotation": 30, "type": "wood", "id": 1}
CORNERS = [(0, 0), (40, 0), (10, 20)]
SHAPES = {
    "rectangle": ("", "", {}),
    "ellipse": ("", "<ellipse/>", {"ellipse": True}),
    "polygon": (
        "",
        '<polygon points="0,0 40,0 10,20"/>',
        {"polygon": [{"x": x, "y": y} for x, y in CORNERS]},
    ),
    "tile": ('gid="1"', "", {"gid": 1}),
    "template": ('template="t.tx"', "", {"template": "t.tx"}),
}
SIZE = {"width": 72, "height": 48, "tilewidth": 10, "tileheight": 10}


def attributes(values):
    return " ".join(f'{key}="{value}"' for key, value in values.items())


def xml(shape):
    extra, inner, _ = SHAPES[shape]
    return (
        f"<map {attributes(SIZE)}>{properties(pixels_per_inch=10, Title='Old')}"
        '<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="p.png"/></tileset>'
        '<imagelayer><image source="P.PNG"/></imagelayer><group offsetx="15"><objectgroup>'
        '<object id="5"><text>Note</text></object>'
        f"<object {attributes(BOX)} {extra}>{inner}</object>"
        "</objectgroup></group></map>"
    )


def tmj(shape):
    things = [{"id": 5, "text": {"text": "Note"}}, BOX | SHAPES[shape][2]]
    group = {"type": "group", "offsetx": 15, "layers": [{"type": "objectgroup", "objects": things}]}
    return json.dumps(
        SIZE
        | {"properties": [{"name": "pixels_per_inch", "value": 10}]}
        | {"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "p.png"}]}
        | {"layers": [{"type": "imagelayer", "image": "P.PNG"}, group]}
    )


def flat(points):
    return [value for point in points for value in point]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("suffix", "text"), [(".tmx", xml), (".tmj", tmj)])
def test_a_changed_map_reads_back_from_another_folder(tmp_path, home, shape, suffix, text):
    (tmp_path / "p.png").write_bytes(png(8, 8))
    (tmp_path / "t.tx").write_text(
        '<template><object><polygon points="0,0 9,0 0,9"/></object></template>'
    )
    (path := tmp_path / f"old{suffix}").write_text(text(shape))
    before, wanted = Arrangement(load_map(path)), Frame((30, 20), 9, 3, 100)
    after = before.fitted(1, wanted).doubled(1, 99).removed(1).doubled(99, 100)

    saved = ownmaps.keep_as_own(before.tiled, after.tiled, "Höhe & <Wald>")

    assert saved == home / "maps" / f"höhe_wald{suffix}"
    again = Arrangement(load_map(saved))
    first, second = again.pieces.values()
    assert (*first.frame.centre, *first.frame[1:]) == pytest.approx((32, 22, 9, 3, 100), abs=1e-3)
    assert flat(second.outline) == pytest.approx(flat(after.pieces[100].outline), abs=1e-3)
    assert [(each.id, each.text) for _, each in again.tiled.objects()] == [
        (5, "Note"),
        (6, ""),
        (7, ""),
    ]
    assert again.tiled.properties == {
        "pixels_per_inch": again.tiled.properties["pixels_per_inch"],
        "title": "Höhe & <Wald>",
    }
    photo = again.tiled.layers[0]
    assert isinstance(photo, ImageLayer) and photo.image.file == str(tmp_path / "p.png")
    assert (saved.parent / "wartable.tiled-project").exists()


def test_a_piece_stays_on_the_table_and_no_file_is_overwritten():
    arrangement = Arrangement(tiled := load_map(ownmaps.starter("sector")))
    frame = arrangement.fitted(1, Frame((-9, 99), 0, 500, -10)).pieces[1].frame
    assert (*frame.centre, *frame[1:]) == pytest.approx((0, 48, 0.25, 72, 350))
    assert len({ownmaps.keep_as_own(tiled, tiled, "../Mine") for _ in range(2)}) == 2
