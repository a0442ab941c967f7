"""What a mapsheet hides in Tiled, the rules do not read."""

import pytest

from tests.maps.making import png, sheet
from tests.rules.battlefield.table import TABLES
from wartable.content.mapfiles import load_map
from wartable.rules.battlefield.sheets import SheetReader

BARE, FOREST = ["       "] * 4, ["fffffff"] * 4
HIDDEN = 'visible="0"'


@pytest.mark.parametrize(
    ("text", "terrain"),
    [
        (sheet(BARE, image="photo.png"), "clear"),
        (sheet(BARE, image="photo.png").replace("<imagelayer", f"<imagelayer {HIDDEN}"), ""),
        (sheet(BARE, image="photo.png").replace('<image source="photo.png"/>', ""), ""),
        (sheet(FOREST, image="photo.png"), "forest"),
        (sheet(FOREST, image="photo.png", layer=HIDDEN), "clear"),
        (sheet(FOREST, layer=HIDDEN), ""),
    ],
    ids=["photo", "hidden photo", "no picture", "tiles", "hidden tiles on a photo", "hidden tiles"],
)
def test_a_hex_has_the_terrain_of_what_is_shown(tmp_path, text, terrain):
    (tmp_path / "photo.png").write_bytes(png(8, 8))
    (tmp_path / "sheet.tmx").write_text(text, "utf-8")
    reader = SheetReader(load_map(tmp_path / "sheet.tmx"), TABLES)
    assert set(reader.sheet.terrain) == {terrain}
    assert bool(reader.flaws.faults) == (not terrain)
