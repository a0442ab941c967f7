"""Finds the pictures that a document names, and their sizes."""

import struct
import zlib
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.documents import read_file, resolve
from wartable.tiled.values import at, whole

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG = b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def find_image(node: Element) -> tuple[str, int, int]:
    """The absolute path, width and height of an `image` element."""
    written = node.get("source")
    if not written:
        raise BadInput("the image has no source file; embedded images are not supported")
    with at(f"image {written!r}"):
        if node.get("trans"):
            raise BadInput("a transparent colour is not supported; use a PNG with transparency")
        path = resolve(node.attrib["folder"], written)
        declared = whole(node, "width", 0), whole(node, "height", 0)
        # Like Tiled, trust the file first: it may have been redrawn since the map was saved.
        width, height = _measure(path) or declared
        if not width or not height:
            raise BadInput("its size is not given, and it is not a sound PNG or JPEG file")
        return str(path), width, height


def _measure(path: Path) -> tuple[int, int] | None:
    header = read_file(path, 24)
    if header.startswith(_PNG) and len(header) == 24:
        status = path.stat()
        if not _is_whole_png(path, status.st_mtime_ns, status.st_size):
            raise BadInput("the PNG file is damaged or cut short")
        return struct.unpack_from(">II", header, 16)
    if header.startswith(_JPEG):
        content, start = read_file(path), 2
        while start + 9 <= len(content):
            marker, length, height, width = struct.unpack_from(">xBHxHH", content, start)
            if marker in _JPEG_FRAMES:
                return width, height
            start += 2 + length
    if path.suffix.lower() in (".png", ".jpg", ".jpeg"):
        raise BadInput("it is not a sound PNG or JPEG file")
    return None


@lru_cache(maxsize=1024)  # Sheets share their tiles. The time and size notice a redrawn one.
def _is_whole_png(path: Path, changed: int, size: int) -> bool:
    content, start = read_file(path), len(_PNG)
    while start + 12 <= len(content):
        end = start + 8 + int.from_bytes(content[start : start + 4])
        if zlib.crc32(content[start + 4 : end]).to_bytes(4) != content[end : end + 4]:
            return False
        if content[start + 4 : start + 8] == b"IEND":
            return True
        start = end + 4
    return False
