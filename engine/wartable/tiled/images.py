"""Finds the pictures that a document names, and their sizes, without decoding them."""

import re
import struct
import zlib
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from wartable.core.art import Image
from wartable.core.errors import BadInput
from wartable.tiled.limits import Limit
from wartable.tiled.sources import Sources
from wartable.tiled.values import at, parse_colour

Size = tuple[int, int]

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_MOST_SEGMENTS = 100_000
_DAMAGED = "it is not a sound PNG, JPEG, GIF, BMP, WebP or SVG file"


def find_image(node: Element, sources: Sources) -> tuple[Image, int, int]:
    """An `image` element's file, width and height.

    Like Tiled, it trusts the file, which may have been redrawn since the map was saved.
    """
    written = node.get("source")
    if not written:
        raise BadInput("the image has no source file; embedded images are not supported")
    with at(f"image {written!r}"):
        path = sources.find(node.attrib["folder"], written)
        if path not in sources.sizes:
            width, height = sources.sizes[path] = _measure(path, sources)
            sources.budget.spend(Limit.PIXELS, width * height)
        clear = parse_colour(node.attrib["trans"], "trans")[:3] if node.get("trans") else None
        return Image(str(path), clear=clear), *sources.sizes[path]


def _measure(path: Path, sources: Sources) -> Size:
    status = path.stat()
    sources.budget.spend(Limit.IMAGE_BYTES, status.st_size)
    return _size_of_file(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1024)  # Sheets share their tiles. The time and size notice a redrawn one.
def _size_of_file(path: Path, changed: int, size: int) -> Size:
    return image_size(Sources().read(path, Limit.IMAGE_BYTES))


def is_svg(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def image_size(content: bytes) -> Size:
    """Refuses an image of unknown size, or too large a one: a small file can fill the memory."""
    try:
        width, height = _size_in_header(content)
    except struct.error:
        raise BadInput(_DAMAGED) from None
    if width < 1 or height < 1:
        raise BadInput(_DAMAGED)
    with at(f"{width} x {height}"):
        Limit.IMAGE_PIXELS.check(width * height)
    if content.startswith(_PNG) and not _is_whole_png(content):
        raise BadInput("the PNG file is damaged or cut short")
    return width, height


def _size_in_header(content: bytes) -> Size:
    if content.startswith(_PNG):
        return struct.unpack_from(">II", content, 16)
    if content.startswith(b"\xff\xd8\xff"):
        return _jpeg_size(content)
    if content.startswith(b"GIF8"):
        return _gif_size(content)
    if content.startswith(b"BM"):
        is_old = content[14:15] == b"\x0c"
        width, height = struct.unpack_from("<HH" if is_old else "<ii", content, 18)
        return width, abs(height)
    if content.startswith(b"RIFF") and content[8:12] == b"WEBP":
        return _webp_size(content)
    return _svg_size(content) if is_svg(content) else (0, 0)


def _jpeg_size(content: bytes) -> Size:
    start = 2
    for _ in range(_MOST_SEGMENTS):
        marker, length, height, width = struct.unpack_from(">xBHxHH", content, start)
        if marker in _JPEG_FRAMES:
            return width, height
        start += 1 if marker == 0xFF else 2 + length
    return 0, 0


def _gif_size(content: bytes) -> Size:
    """That of the first frame, which is what gets decoded."""
    (flags,) = struct.unpack_from("B", content, 10)
    start, is_in_extension = 13 + (3 << (flags & 7) + 1 if flags & 0x80 else 0), False
    for _ in range(_MOST_SEGMENTS):
        (mark,) = struct.unpack_from("B", content, start)
        if is_in_extension:
            start, is_in_extension = start + 1 + mark, bool(mark)
        elif mark == ord("!"):
            start, is_in_extension = start + 2, True
        else:
            return struct.unpack_from("<HH", content, start + 5) if mark == ord(",") else (0, 0)
    return 0, 0


def _webp_size(content: bytes) -> Size:
    if content[12:16] == b"VP8X":
        width, height = (int.from_bytes(content[n : n + 3], "little") + 1 for n in (24, 27))
        return width, height
    if content[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", content, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", content, 26)
    return width & 0x3FFF, height & 0x3FFF


def _svg_size(content: bytes) -> Size:
    head = content[:8192].partition(b"<svg")[2].partition(b">")[0]
    number = rb"(\d{1,9}(?:\.\d+)?)"
    sides = [
        re.search(rb"\s%b=[\"']%b(?:px)?[\"']" % (side, number), head)
        for side in (b"width", b"height")
    ]
    if sides[0] and sides[1]:
        return round(float(sides[0][1])), round(float(sides[1][1]))
    box = re.search(rb"viewBox=[\"'][-\d.]+[ ,]+[-\d.]+[ ,]+%b[ ,]+%b" % (number, number), head)
    if head and (not box or re.search(rb"\swidth=", head)):
        raise BadInput("the SVG must give its width and height in pixels")
    return (round(float(box[1])), round(float(box[2]))) if box else (0, 0)


def _is_whole_png(content: bytes) -> bool:
    start, view = len(_PNG), memoryview(content)
    for _ in range(_MOST_SEGMENTS):
        end = start + 8 + int.from_bytes(view[start : start + 4])
        if zlib.crc32(view[start + 4 : end]).to_bytes(4) != view[end : end + 4]:
            return False
        if content[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4
    return False
