"""Opens a map, tileset or template, in XML or JSON, as an XML tree."""

import json
import os
from codecs import BOM_UTF8
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString, errors

from wartable.core.errors import BadInput
from wartable.tiled.from_json import json_to_xml
from wartable.tiled.values import quoted

_EARLY_ENDS = (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)


@lru_cache(maxsize=1024)  # Sheets share their tilesets, and pathlib is slow.
def resolve(folder: Path | str, written: str) -> Path:
    """The absolute path of a file named in a document in the absolute `folder`."""
    return Path(os.path.normpath(Path(folder, written.replace("\\", "/"))))


def read_file(path: Path, most: int = -1) -> bytes:
    try:
        if not path.is_file():
            is_folder = path.is_dir()
            raise BadInput("this is a folder, not a file" if is_folder else "the file is not found")
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInput(f"the file cannot be read ({error.strerror})") from None


def open_document(path: Path, kind: str) -> Element:
    """The root of a file that must be a `kind`: a map, a tileset or a template."""
    content = read_file(path)
    start = content.removeprefix(BOM_UTF8).lstrip()[:1]
    if not start:
        raise BadInput("the file is empty")
    if start in b"{[":
        root = _parse_json(content, kind)
    elif start in b"<\xff\xfe":  # The last two begin UTF-16.
        root = _parse_xml(content)
    else:
        raise BadInput(f"this is not a Tiled {kind}: it is neither XML nor JSON")
    if root.tag != kind:
        raise BadInput(f"this is not a Tiled {kind}: it holds a {quoted(root.tag)}")
    # Elements move between documents later, so each path takes its folder along.
    folder = str(path.absolute().parent)
    for node in root.iter():
        if node.tag in ("image", "property", "item"):
            node.set("folder", folder)
    return root


def _parse_xml(content: bytes) -> Element:
    try:
        return fromstring(content)
    except ParseError as error:
        reason = ErrorString(error.code)
        cause = "the XML ends early" if reason in _EARLY_ENDS else f"the XML is broken: {reason}"
        raise BadInput(cause, place=f"line {error.position[0]}") from None
    except (LookupError, ValueError) as error:
        raise BadInput(f"the XML cannot be decoded: {error}", place="line 1") from None


def _parse_json(content: bytes, kind: str) -> Element:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        raise BadInput(f"the JSON is broken: {error.msg}", place=f"line {error.lineno}") from None
    except ValueError as error:
        raise BadInput(f"the JSON cannot be decoded: {error}") from None
    return json_to_xml(data, kind)
