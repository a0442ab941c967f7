"""Rewrites the tileset and the mapsheets, and repaints the tiles."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from . import png
from .compose import Composer
from .sheets import SHEETS
from .tiled_files import TILESET, map_text, tileset_text

FOLDER = Path(__file__).resolve().parent.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="*", help="of the existing tiles, repaint only these")
    prefixes = tuple(parser.parse_args().prefix) or ("",)

    composed = {sheet: Composer(sheet).compose() for sheet in SHEETS}
    used = {
        stamp.tile
        for layers in composed.values()
        for stamps in layers.values()
        for stamp in stamps.values()
    }
    tiles = sorted(used, key=lambda tile: tile.name)

    images = {FOLDER / "tiles" / f"{tile.name}.png": tile for tile in tiles}
    (FOLDER / "tiles").mkdir(exist_ok=True)
    for path, tile in images.items():
        if tile.name.startswith(prefixes) or not path.exists():
            rng = np.random.default_rng(zlib.crc32(tile.name.encode()))
            path.write_bytes(png.encode(tile.paint(rng)))

    (FOLDER / TILESET).write_text(tileset_text(tiles), encoding="utf-8")
    for sheet, layers in composed.items():
        text = map_text(sheet.title, layers, tiles)
        (FOLDER / f"{sheet.name}.tmx").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
