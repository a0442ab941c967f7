"""A map's tilesets, and the tile that a gid stands for."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from wartable.core.art import Image
from wartable.core.errors import BadInput
from wartable.tiled.documents import open_document
from wartable.tiled.images import find_image
from wartable.tiled.library import plain, pytmx
from wartable.tiled.model import Point, Tile
from wartable.tiled.properties import read_properties
from wartable.tiled.sources import Sources
from wartable.tiled.values import at, choice, class_name, number, parse_flag, whole

GID_BITS = 0x0FFFFFFF
"""The bits above these say how the tile is flipped."""

_ANCHORS = {
    "unspecified": (0.0, 1.0),
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}
_UNDESCRIBED = Element("tile")


class Tileset(Struct, frozen=True):
    """What is needed to make any of a tileset's tiles."""

    file: Path | None
    sheet: Any
    """pytmx's reading of it. A collection of images has no `source`, `columns` or `tilecount`."""
    image: Image | None
    sources: Sources
    offset: Point
    anchor: Point
    """Where in a tile object's box its position lies, as shares of its width and height."""
    fit: tuple[int, int] | None
    """The size of a cell, if tiles are scaled to it."""
    keeps_aspect: bool
    described: dict[int, Element]
    tiles: dict[int, Tile]
    """Those made so far, by their id in the tileset."""


def read_tilesets(root: Element, folder: Path, parsed: Any, sources: Sources) -> list[Tileset]:
    """A map's tilesets, the highest first gid first."""
    tilesets = []
    for entry in root.findall("tileset"):
        source = entry.get("source")
        with at(f"tileset {source or entry.get('name', '')!r}"):
            file = sources.find(folder, source) if source else None
            node = open_document(file, "tileset", sources) if file else entry
            first_gid = whole(entry, "firstgid", low=1)
            tilesets.append(_tileset(node, file, first_gid, parsed, sources))
    return sorted(tilesets, key=lambda tileset: -tileset.sheet.firstgid)


def find_tile(tilesets: list[Tileset], gid: int) -> tuple[Tileset, Tile]:
    for tileset in tilesets:
        local = gid - tileset.sheet.firstgid
        if 0 <= local < tileset.sheet.tilecount and local not in tileset.tiles:
            tileset.tiles[local] = _tile(tileset, local)
        if local in tileset.tiles:
            return tileset, tileset.tiles[local]
        if local >= 0:
            break
    last = max(map(_last_gid, tilesets), default=0)
    hint = f"the last gid is {last}" if last else "the map has no tiles"
    raise BadInput(f"gid {gid} is in no tileset ({hint})")


def _last_gid(tileset: Tileset) -> int:
    return int(tileset.sheet.firstgid + max([tileset.sheet.tilecount - 1, *tileset.tiles]))


def _tileset(
    node: Element, file: Path | None, first_gid: int, parsed: Any, sources: Sources
) -> Tileset:
    picture = node.find("image")
    found = None if picture is None else find_image(picture, sources)
    shift = node.find("tileoffset")
    fits = choice(node, "tilerendersize", ("tile", "grid")) == "grid"
    tileset = Tileset(
        file=file,
        sheet=pytmx().TiledTileset(parsed, _normalised(node, first_gid, found)),
        image=found[0] if found else None,
        sources=sources,
        offset=(0.0, 0.0) if shift is None else (number(shift, "x"), number(shift, "y")),
        anchor=_ANCHORS[choice(node, "objectalignment", tuple(_ANCHORS))],
        fit=(parsed.tilewidth, parsed.tileheight) if fits else None,
        keeps_aspect=choice(node, "fillmode", ("stretch", "preserve-aspect-fit")) != "stretch",
        described={whole(tile, "id"): tile for tile in node.findall("tile")},
        tiles={},
    )
    # Described tiles are made now, so that their faults show even if they are not used.
    for local, tile in tileset.described.items():
        if local < tileset.sheet.tilecount or tile.find("image") is not None:
            with at(f"tile {local}"):
                tileset.tiles[local] = _tile(tileset, local)
    return tileset


def _normalised(node: Element, first_gid: int, found: tuple[Image, int, int] | None) -> Element:
    """The tileset without its tiles, and with its columns and count taken from its image."""
    if found is None:
        return plain("tileset", firstgid=first_gid)
    image, width, height = found
    tile_width, tile_height = whole(node, "tilewidth", low=1), whole(node, "tileheight", low=1)
    margin, spacing = whole(node, "margin", 0), whole(node, "spacing", 0)
    columns = max(0, (width - margin + spacing) // (tile_width + spacing))
    rows = max(0, (height - margin + spacing) // (tile_height + spacing))
    return plain(
        "tileset",
        plain("image", source=image.file, width=width, height=height),
        firstgid=first_gid,
        tilewidth=tile_width,
        tileheight=tile_height,
        margin=margin,
        spacing=spacing,
        columns=columns,
        tilecount=columns * rows,
    )


def _tile(tileset: Tileset, local: int) -> Tile:
    node = tileset.described.get(local, _UNDESCRIBED)
    image, width, height = _picture(tileset, _first_frame(tileset, node, local))
    cell_width, cell_height = tileset.fit or (width, height)
    scale_x, scale_y = cell_width / width, cell_height / height
    if tileset.keeps_aspect:
        scale_x = scale_y = min(scale_x, scale_y)
    properties = read_properties(node)
    upright = [value for key, value in properties.items() if key.strip().lower() == "upright"]
    return Tile(
        gid=tileset.sheet.firstgid + local,
        class_name=class_name(node),
        properties=properties,
        image=image,
        width=width * scale_x,
        height=height * scale_y,
        offset=(
            tileset.offset[0] * scale_x + (cell_width - width * scale_x) / 2,
            tileset.offset[1] * scale_y - (cell_height - height * scale_y) / 2,
        ),
        upright=bool(upright) and parse_flag(str(upright[-1]), "the property upright"),
    )


def _first_frame(tileset: Tileset, node: Element, local: int) -> int:
    """The tile whose picture shows, in a still of one that may be animated."""
    frame = node.find("animation/frame")
    return local if frame is None else whole(frame, "tileid")


def _picture(tileset: Tileset, local: int) -> tuple[Image, int, int]:
    node = tileset.described.get(local, _UNDESCRIBED)
    if (own := node.find("image")) is not None:
        return _cut_own(node, *find_image(own, tileset.sources))
    if tileset.image is None or local >= tileset.sheet.tilecount:
        raise BadInput(f"its animation begins with tile {local}, which the tileset lacks")
    return _cut_from_sheet(tileset.sheet, tileset.image, local)


def _cut_from_sheet(sheet: Any, image: Image, local: int) -> tuple[Image, int, int]:
    row, column = divmod(local, sheet.columns)
    width, height = sheet.tilewidth, sheet.tileheight
    left = sheet.margin + column * (width + sheet.spacing)
    top = sheet.margin + row * (height + sheet.spacing)
    return replace(image, box=(left, top, width, height)), width, height


def _cut_own(
    node: Element, image: Image, full_width: int, full_height: int
) -> tuple[Image, int, int]:
    left = whole(node, "x", 0, high=full_width - 1)
    top = whole(node, "y", 0, high=full_height - 1)
    width = whole(node, "width", full_width - left, low=1, high=full_width - left)
    height = whole(node, "height", full_height - top, low=1, high=full_height - top)
    is_whole = (width, height) == (full_width, full_height)
    return replace(image, box=None if is_whole else (left, top, width, height)), width, height
