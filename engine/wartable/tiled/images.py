"""Finds the pictures that a document names, and their sizes."""

import struct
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
        return struct.unpack_from(">II", header, 16)
    if header.startswith(_JPEG):
        content, start = read_file(path), 2
        while start + 9 <= len(content):
            marker, length, height, width = struct.unpack_from(">xBHxHH", content, start)
            if marker in _JPEG_FRAMES:
                return width, height
            start += 2 + length
    return None
