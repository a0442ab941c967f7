"""Opens a map, tileset or template, in XML or JSON, as an XML tree."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, XMLParser, fromstring
from xml.parsers.expat import ErrorString, errors

from wartable.core.errors import BadInput
from wartable.tiled.from_json import json_to_xml
from wartable.tiled.limits import Budget, Limit
from wartable.tiled.sources import Sources
from wartable.tiled.values import quoted

_EARLY_ENDS = (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)


def open_document(path: Path, kind: str, sources: Sources) -> Element:
    """The root of a file that must be a `kind`: a map, a tileset or a template."""
    return tree_of(sources.read(path, Limit.TEXT), path, kind, sources.budget)


def tree_of(content: bytes, path: Path, kind: str, budget: Budget) -> Element:
    document = parse(content, kind, budget)
    root = document if isinstance(document, Element) else json_to_xml(document, kind)
    if root.tag != kind:
        raise BadInput(f"this is not a Tiled {kind}: it holds a {quoted(root.tag)}")
    folder, level, depth = str(path.parent), [root], 0
    while level:
        Limit.DEPTH.check(depth := depth + 1)
        for node in level:
            # Elements move between documents later, so each path takes its folder along.
            if node.tag in ("image", "property", "item"):
                node.set("folder", folder)
        level = [child for node in level for child in node]
    return root


def parse(content: bytes, kind: str, budget: Budget) -> Any:
    """An XML element or a JSON value. Its marks are counted first: parsing costs far more."""
    content, is_recoded = _without_mark(content)
    start = content.lstrip()[:1]
    if not start:
        raise BadInput("the file is empty")
    if start == b"<":
        budget.spend(Limit.PARTS, content.count(b"<") - content.count(b"</"))
        budget.spend(Limit.VALUES, 3 * content.count(b"="))  # Each weighs what three numbers do.
        return _parse_xml(content, is_recoded)
    if start in b"{[":
        budget.spend(Limit.PARTS, content.count(b"{") + content.count(b"["))
        budget.spend(Limit.VALUES, content.count(b",") + 2 * content.count(b":"))
        return _parse_json(content)
    raise BadInput(f"this is not a Tiled {kind}: it is neither XML nor JSON")


def _without_mark(content: bytes) -> tuple[bytes, bool]:
    """As UTF-8, if an editor has saved it otherwise and left the XML's declaration as it was."""
    if (encoding := json.detect_encoding(content)) == "utf-8":
        return content, False
    try:
        return content.decode(encoding).encode(), True
    except UnicodeError:
        raise BadInput("the text is damaged or cut short; save it again as UTF-8") from None


def _parse_xml(content: bytes, is_recoded: bool) -> Element:
    if found := re.search(rb"<!(ENTITY|ATTLIST)", content):
        line = content.count(b"\n", 0, found.start()) + 1
        cause = "the XML declares entities or attributes of its own, which Tiled never does"
        raise BadInput(cause, place=f"line {line}")
    try:
        return fromstring(content, XMLParser(encoding="utf-8" if is_recoded else None))
    except ParseError as error:
        reason = ErrorString(error.code)
        cause = "the XML ends early" if reason in _EARLY_ENDS else f"the XML is broken: {reason}"
        number = error.position[0]
        raise BadInput(cause + _likely_fix(content, number), place=f"line {number}") from None
    except (LookupError, ValueError) as error:
        raise BadInput(f"the XML cannot be decoded: {error}", place="line 1") from None


def _parse_json(content: bytes) -> Any:
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        cause = f"the JSON is broken: {error.msg}{_likely_fix(content, error.lineno)}"
        raise BadInput(cause, place=f"line {error.lineno}") from None
    except ValueError as error:
        raise BadInput(f"the JSON cannot be decoded: {error}; save it as UTF-8") from None


def _likely_fix(content: bytes, number: int) -> str:
    try:
        line = content.split(b"\n", number)[:number][-1].decode()
    except UnicodeError:
        return "; save the file as UTF-8"
    if re.search("[“”]", line):
        return '; write straight quotes (") in place of curly ones'
    return "; write a decimal point in place of the comma" * bool(re.search(r":\s*\d+,\d", line))
