"""Does what docs/maps.md tells the reader to do in Tiled, and runs its commands."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.maps.making import properties
from wartable.cli.main import main
from wartable.content import ownmaps, places
from wartable.content.mapfiles import load_map
from wartable.tiled.limits import Limit

MANUAL = (Path(__file__).parents[2] / "docs" / "maps.md").read_text("utf-8")


def paint(root, layer, tile, hexes):
    tiles = ElementTree.parse(places.MAPS / "battlefield" / "terrain.tsx").findall("tile")
    gids = {Path(each.find("image").get("source")).stem: int(each.get("id")) + 1 for each in tiles}
    data = root.find(f"layer[@name='{layer}']/data")
    cells = data.text.split(",")
    for column, row in (map(int, hex.split(",")) for hex in hexes.split()):
        cells[row * int(root.get("width")) + column] = str((gids | {"none": 0})[tile.strip("`")])
    data.text = ",".join(cells)


def draw(root, name, kind, x, y, width, height, rise):
    layer = root.find("objectgroup[@name='terrain']")
    layer[:] = [each for each in layer if each.get("name") != name]
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    inner = properties(height=rise) + "<ellipse/>"
    layer.append(ElementTree.XML(f'<object name="{name}" type="{kind}" {box}>{inner}</object>'))


@pytest.mark.parametrize(
    ("heading", "kind", "in_tiled"),
    [("A new hex sheet", "mapsheet", paint), ("A new island", "island", draw)],
)
def test_a_walk_through(heading, kind, in_tiled, monkeypatch, capsys):
    text = MANUAL.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    starter = load_map(ownmaps.starter(kind))
    path = ownmaps.keep_as_own(starter, starter, re.search(r"call it \*(.*?)\*", text)[1])
    monkeypatch.chdir(path.parent)
    codes = []
    for block in text.split("\n\n"):
        if block.startswith("|"):
            document = ElementTree.parse(path)
            for row in block.splitlines()[2:]:
                in_tiled(document.getroot(), *map(str.strip, row.split("|")[1:-1]))
            document.write(path)
        for command, said in re.findall(r"\$ wartable (.*)\n((?:[^$`].*\n)*)", block):
            codes.append(main(command.split()))
            assert "".join(capsys.readouterr()) == said or not said
    assert codes == [2, 0, 0]


def test_the_manual_states_every_limit():
    assert all(f"| {limit.most:,} | {limit.what} |" in MANUAL for limit in Limit)
