"""The text of Tiled's tileset and map files."""

from collections.abc import Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from .compose import Layers, Stamp
from .fields import SIZE
from .hexes import COLUMNS, HEIGHT, ROWS, SIDE_LENGTH, WIDTH
from .tiles import Tile

TILESET = "terrain.tsx"
FLIP_H, FLIP_V, TURN_60, TURN_120 = 0x80000000, 0x40000000, 0x20000000, 0x10000000


def _element(parent: Element | None, tag: str, **attributes: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in attributes.items()})
    if parent is not None:
        parent.append(element)
    return element


def _add_properties(parent: Element, properties: Mapping[str, str | bool]) -> None:
    if not properties:
        return
    group = _element(parent, "properties")
    for name, value in properties.items():
        if isinstance(value, bool):
            _element(group, "property", name=name, type="bool", value=str(value).lower())
        else:
            _element(group, "property", name=name, value=value)


def _text(root: Element) -> str:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _gid(stamp: Stamp | None, tiles: Sequence[Tile]) -> int:
    if stamp is None:
        return 0
    flips = FLIP_V if stamp.mirrored else 0
    if stamp.turns >= 3:
        flips ^= FLIP_H | FLIP_V
    return (tiles.index(stamp.tile) + 1) | flips | (0, TURN_60, TURN_120)[stamp.turns % 3]


def tileset_text(tiles: Sequence[Tile]) -> str:
    root = _element(
        None,
        "tileset",
        version="1.8",
        name="terrain",
        tilewidth=SIZE,
        tileheight=SIZE,
        tilecount=len(tiles),
        columns=0,
    )
    # Tiled stands an image on the bottom left of its cell; this centres it instead.
    _element(root, "tileoffset", x=(WIDTH - SIZE) // 2, y=(SIZE - HEIGHT) // 2)
    _element(root, "grid", orientation="orthogonal", width=1, height=1)
    for number, tile in enumerate(tiles):
        entry = _element(root, "tile", id=number)
        _add_properties(entry, tile.properties)
        _element(entry, "image", width=SIZE, height=SIZE, source=f"tiles/{tile.name}.png")
    return _text(root)


def map_text(title: str, layers: Layers, tiles: Sequence[Tile]) -> str:
    root = _element(
        None,
        "map",
        version="1.8",
        orientation="hexagonal",
        renderorder="right-down",
        width=COLUMNS,
        height=ROWS,
        tilewidth=WIDTH,
        tileheight=HEIGHT,
        infinite=0,
        hexsidelength=SIDE_LENGTH,
        staggeraxis="y",
        staggerindex="odd",
        nextlayerid=len(layers) + 1,
        nextobjectid=1,
    )
    _add_properties(root, {"title": title})
    _element(root, "tileset", firstgid=1, source=TILESET)
    for number, (name, stamps) in enumerate(layers.items(), start=1):
        layer = _element(root, "layer", id=number, name=name, width=COLUMNS, height=ROWS)
        rows = (
            ",".join(str(_gid(stamps.get((column, row)), tiles)) for column in range(COLUMNS))
            for row in range(ROWS)
        )
        _element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    return _text(root)
