import struct
import zlib

import pytest

SHEET = (
    '<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16">'
    '<image source="tiles.png" width="64" height="32"/></tileset>'
)
GROUND = (
    '<layer name="ground" width="4" height="3">'
    '<data encoding="csv">1,2,3,4,\n5,0,6,7,\n8,3,0,1</data></layer>'
)
HEADER = {"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}


def png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = zlib.compress(bytes((width + 1) * height))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        map(chunk, (b"IHDR" + header, b"IDAT" + pixels, b"IEND"))
    )


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes, or a PNG of a (width, height). `tiles.png` holds 4 x 2 tiles of 16."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, tuple):
            content = png(*content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    write("tiles.png", (64, 32))
    return write


@pytest.fixture
def tmx(write):
    """Writes a map of 4 x 3 cells, unless the header says otherwise."""

    def tmx(layers=GROUND, tilesets=SHEET, **header):
        attributes = " ".join(f'{key}="{value}"' for key, value in (HEADER | header).items())
        return write("map.tmx", f"<map {attributes}>\n{tilesets}\n{layers}\n</map>")

    return tmx
