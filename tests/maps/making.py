"""Small maps as text. Lengths are inches or units, at ten pixels each."""

import struct
import zlib

from wartable.content.mapfiles import load_map
from wartable.content.places import MAPS
from wartable.lab.inspecting import inspect_map, purpose_of

TILES = {".": 21, "f": 14, "~": 70, " ": 0}
"""The gids of grass, forest and a pond in the shipped tileset."""
HEXES = (
    'orientation="hexagonal" staggeraxis="y" staggerindex="odd" tilewidth="100" tileheight="116"'
)


def png(width, height, colour=(0, 0, 0)):
    """Of one colour."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 3, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes(((width + 7) // 8 + 1) * height))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        map(chunk, (header, b"PLTE" + bytes(colour), pixels, b"IEND"))
    )


def properties(**values):
    inner = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{inner}</properties>"


def thing(kind, *box, points=(), shape="polygon", name="", **values):
    """A rectangle's left, top, width and height, or `points`."""
    place = " ".join(
        f'{k}="{10 * v:g}"' for k, v in zip(("x", "y", "width", "height"), box, strict=False)
    )
    listed = " ".join(f"{10 * x:.1f},{10 * y:.1f}" for x, y in points)
    inner = properties(**values) + f'<{shape} points="{listed}"/>' * bool(points)
    return f'<object name="{name or kind.title()}" type="{kind}" {place}>{inner}</object>'


def _over(image, things):
    photo = f'<imagelayer name="photo"><image source="{image}"/></imagelayer>' * bool(image)
    return f'{photo}<objectgroup name="shapes">{things}</objectgroup>'


def _orthogonal(things, width, depth, image, **values):
    size = f'width="{width}" height="{depth}" tilewidth="10" tileheight="10"'
    return (
        f'<map orientation="orthogonal" {size}>{properties(**values)}{_over(image, things)}</map>'
    )


def table(things, width=72, depth=48, image="", **values):
    return _orthogonal(things, width, depth, image, pixels_per_inch=10, **values)


def area_map(things, width=20, depth=10, image=""):
    return _orthogonal(things, width, depth, image, pixels_per_unit=10)


def sheet(rows, things="", image="", layers=1, layer=""):
    """Each row is a string of `TILES`."""
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    gids = ",".join(str(TILES[letter]) for row in rows for letter in row)
    ground = f'<layer name="ground" {size} {layer}><data encoding="csv">{gids}</data></layer>'
    tileset = f'<tileset firstgid="1" source="{MAPS / "battlefield" / "terrain.tsx"}"/>'
    body = tileset + ground * layers + _over(image, things)
    return f'<map {HEXES} hexsidelength="58" {size}>{body}</map>'


def starter(kind):
    return (MAPS / "starters" / f"{kind}.tmx").read_text("utf-8")


def inspected(path):
    tiled = load_map(path)
    return inspect_map(tiled, purpose_of(tiled))
