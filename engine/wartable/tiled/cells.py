"""The cells of a tile layer, however they were packed."""

import struct
import zlib
from base64 import b64decode
from contextlib import nullcontext
from itertools import product
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.library import plain, pytmx
from wartable.tiled.limits import Budget, Limit
from wartable.tiled.model import Cell
from wartable.tiled.tilesets import GID_BITS, Tileset, find_tile
from wartable.tiled.values import FARTHEST, LAST_RAW_GID, at, choice, parse_whole, whole

_USUAL_CHUNK = 16 * 16
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


def grid_size(
    node: Element, columns: int | None = None, rows: int | None = None
) -> tuple[int, int]:
    """The columns and rows of a map, layer or chunk, refused before memory is spent on them."""
    columns, rows = whole(node, "width", columns, low=1), whole(node, "height", rows, low=1)
    if columns * rows > (most := Limit.CELLS.most):
        raise BadInput(f"the size, {columns} x {rows}, is too large (at most {most:,} cells)")
    return columns, rows


class Block(NamedTuple):
    """A finite layer's cells, or a chunk of an infinite one's, still packed."""

    holder: Element
    packing: Element
    left: int
    top: int
    columns: int
    rows: int


def blocks_of(layer: Element, parsed: Any, budget: Budget) -> list[Block]:
    data = layer.find("data")
    if data is None:
        raise BadInput("the layer has no data")
    blocks = []
    for chunk in data.findall("chunk"):
        left, top = whole(chunk, "x", low=-FARTHEST), whole(chunk, "y", low=-FARTHEST)
        with at(f"chunk ({left},{top})"):
            blocks.append(Block(chunk, data, left, top, *grid_size(chunk)))
        budget.spend(Limit.CELLS, max(_USUAL_CHUNK, blocks[-1].columns * blocks[-1].rows))
    is_blank = not len(data) and not (data.text or "").strip()
    if not blocks and not (is_blank and parsed.infinite):
        blocks.append(Block(data, data, 0, 0, *grid_size(layer, parsed.width, parsed.height)))
        budget.spend(Limit.CELLS, blocks[-1].columns * blocks[-1].rows)
    return blocks


def unpacked(block: Block) -> list[int]:
    """Just the right number of gids, with their flags."""
    is_chunk = block.holder is not block.packing
    with at(f"chunk ({block.left},{block.top})") if is_chunk else nullcontext():
        return _gids(block.holder, block.packing, block.columns, block.rows)


def read_cells(block: Block, gids: list[int], parsed: Any, tilesets: list[Tileset]) -> list[Cell]:
    """Row by row. pytmx is slow for each cell, so it is shown each gid once."""
    distinct = [gid for gid in dict.fromkeys(gids) if gid & GID_BITS]
    if not distinct:
        return []
    Limit.TILES.check(len(distinct))
    data = plain("data", encoding="csv")
    data.text = ",".join(map(str, distinct))
    layer = pytmx().TiledTileLayer(parsed, plain("layer", data, width=len(distinct), height=1))
    (left, top, columns), placings = (block.left, block.top, block.columns), {}
    for written, key in zip(distinct, layer.data[0], strict=True):
        # pytmx numbers each flip of a tile anew, and leaves a hex's 120° bit in the gid.
        gid = parsed.tiledgidmap[key]
        flips = dict(parsed.gidmap[gid])[key]
        try:
            _, tile = find_tile(tilesets, gid & GID_BITS)
        except BadInput as fault:
            row, column = divmod(gids.index(written), columns)
            raise BadInput(fault.cause, place=f"cell ({left + column},{top + row})") from None
        placings[written] = tile, *_pose(flips, gid > GID_BITS, parsed.orientation == "hexagonal")
    across, down = list(range(left, left + columns)), range(top, top + block.rows)
    return [
        Cell(column, row, *placings[gid])
        for (row, column), gid in zip(product(down, across), gids, strict=True)
        if gid in placings
    ]


def _pose(flips: tuple[bool, bool, bool], third_turn: bool, hexagonal: bool) -> tuple[bool, int]:
    """Tiled's flags as a mirroring and then a turn."""
    horizontal, vertical, diagonal = flips
    if hexagonal:
        turn = 60 * diagonal + 120 * third_turn
    elif diagonal:
        turn, horizontal, vertical = 90, vertical, not horizontal
    else:
        turn = 0
    return horizontal != vertical, (turn + 180 * vertical) % 360


def _gids(holder: Element, packing: Element, columns: int, rows: int) -> list[int]:
    count = columns * rows
    text = (holder.text or "").strip()
    if not packing.get("encoding"):
        gids = _parse([tile.get("gid", "0") for tile in holder.findall("tile")], columns)
    elif choice(packing, "encoding", ("csv", "base64")) == "csv":
        if text.count(",") > count + Limit.PARTS.most:
            raise BadInput(f"it has more than {count} cells")
        gids = _parse(text.removesuffix(",").split(",") if text else [], columns)
    else:
        gids = _unpack(text, packing, count)
    if len(gids) != count:
        raise BadInput(f"it has {len(gids)} cells, not {count}")
    return gids


def _parse(words: list[str], columns: int) -> list[int]:
    gids = {}
    for word in dict.fromkeys(words):
        try:
            gids[word] = parse_whole(word.strip(), "a gid", 0, LAST_RAW_GID)
        except BadInput as fault:
            row, column = divmod(words.index(word), columns)
            raise BadInput(fault.cause, place=f"cell ({column},{row})") from None
    return [gids[word] for word in words]


def _unpack(text: str, packing: Element, count: int) -> list[int]:
    try:
        content = b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise BadInput("the data is not sound base64") from None
    if packing.get("compression"):
        method = choice(packing, "compression", ("gzip", "zlib", "zstd"))
        content = _decompress(content, method, most=4 * count + 1)
    if len(content) > 4 * count:
        raise BadInput(f"it has more than {count} cells")
    return list(struct.unpack_from(f"<{len(content) // 4}I", content))


def _decompress(content: bytes, method: str, most: int) -> bytes:
    """At most `most` bytes, so that a small file cannot fill the memory."""
    if method == "zstd":
        import zstandard

        try:
            return zstandard.ZstdDecompressor().stream_reader(content).read(most)
        except zstandard.ZstdError:
            raise BadInput("the zstd data is damaged") from None
    try:
        return zlib.decompressobj(_GZIP_OR_ZLIB).decompress(content, most)
    except zlib.error:
        raise BadInput(f"the {method} data is damaged") from None
