"""Writes a map again, for another folder or with objects changed. All else in the file stays."""

import json
import math
import os
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from wartable.core.errors import BadInput
from wartable.tiled.documents import parse
from wartable.tiled.limits import Budget
from wartable.tiled.model import MapObject, Point, TiledMap
from wartable.tiled.sources import Sources, resolve

_Json = dict[str, Any]
_Fields = dict[str, Any]
_Changes = dict[int, list[_Fields]]
"""For an object's ordinal, what differs in each object that takes its place."""


def rewritten(read: TiledMap, edited: TiledMap, to: Path, title: str, sources: Sources) -> bytes:
    """The file for `edited`, which was made from `read`, as it must be to lie at `to`."""
    folder = read.path.absolute().parent

    def rebased(written: str) -> str:
        try:
            file = sources.find(folder, written)
        except BadInput:  # A property may name any file.
            file = resolve(folder, written)
        return path_from(to.absolute().parent, file)

    document, changes = parse(read.content, "map", Budget()), _changes(read, edited)
    next_id = max((thing.id for _, thing in edited.objects()), default=0) + 1
    write = _xml if isinstance(document, Element) else _json
    return write(document, changes, rebased, title, next_id)


def path_from(folder: Path, file: Path) -> str:
    try:
        return Path(os.path.relpath(file, folder)).as_posix()
    except ValueError:  # It is on another drive.
        return file.as_posix()


def with_references(content: bytes, rebased: Callable[[str], str]) -> bytes:
    """A map, tileset or template, with other names for the files that it uses."""
    document = parse(content, "map", Budget())
    if isinstance(document, Element):
        _rebase_xml(document, rebased)
        return _xml_file(document)
    _rebase_json(document, rebased)
    return json.dumps(document, separators=(",", ":")).encode()


def _changes(read: TiledMap, edited: TiledMap) -> _Changes:
    before = {thing.ordinal: thing for _, thing in read.objects()}
    changes: _Changes = {ordinal: [] for ordinal in before}
    for layer, thing in edited.objects():
        source = thing.ordinal if thing.copy_of is None else thing.copy_of
        changes[source].append({} if thing == before[source] else _fields(thing, layer.offset))
    return changes


def _fields(thing: MapObject, offset: Point) -> _Fields:
    numbers = {"x": thing.x - offset[0], "y": thing.y - offset[1], "rotation": thing.rotation}
    if thing.shape != "polygon":
        numbers |= {"width": thing.width, "height": thing.height}
    fields: _Fields = {key: round(value, 4) for key, value in numbers.items()}
    if thing.shape == "polygon":
        cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
        steps = ((x - thing.x, y - thing.y) for x, y in thing.points)
        fields["polygon"] = [
            {"x": round(x * cos + y * sin, 4), "y": round(y * cos - x * sin, 4)} for x, y in steps
        ]
    return fields | {"id": thing.id, "name": thing.name}


def _is_title(name: object) -> bool:
    return str(name).strip().lower() == "title"


def _xml(
    root: Element, changes: _Changes, rebased: Callable[[str], str], title: str, next_id: int
) -> bytes:
    ordinals = iter(changes)
    for layer in _xml_layers(root):
        nodes = layer.findall("object")
        layer[:] = [child for child in layer if child.tag != "object"]
        for node in nodes:
            layer.extend([_xml_object(node, fields) for fields in changes[next(ordinals)]])
    _rebase_xml(root, rebased)
    if (properties := root.find("properties")) is None:
        root.insert(0, properties := Element("properties"))
    properties[:] = [each for each in properties if not _is_title(each.get("name"))]
    SubElement(properties, "property", name="title", value=title)
    written = root.get("nextobjectid", "")
    root.set("nextobjectid", str(max(next_id, int(written) if written.isdecimal() else 0)))
    indent(root, " ")
    return _xml_file(root)


def _rebase_xml(root: Element, rebased: Callable[[str], str]) -> None:
    for node in root.iter():
        key = {"tileset": "source", "image": "source", "object": "template"}.get(node.tag)
        key = "value" if node.tag in ("property", "item") and node.get("type") == "file" else key
        if key and node.get(key):
            node.set(key, rebased(node.attrib[key]))


def _xml_file(root: Element) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.encode()


def _xml_layers(group: Element) -> Iterator[Element]:
    for node in group:
        if node.tag == "objectgroup":
            yield node
        elif node.tag == "group":
            yield from _xml_layers(node)


def _xml_object(original: Element, fields: _Fields) -> Element:
    node = deepcopy(original)
    for key, value in fields.items():
        if key == "polygon":
            node[:] = [child for child in node if child.tag != key]
            SubElement(node, key, points=" ".join(f"{at['x']},{at['y']}" for at in value))
        else:
            node.set(key, str(value))
    return node


def _json(
    root: _Json, changes: _Changes, rebased: Callable[[str], str], title: str, next_id: int
) -> bytes:
    ordinals = iter(changes)
    for layer in _json_layers(root):
        nodes = layer.get("objects", [])
        layer["objects"] = [
            deepcopy(n) | fields for n in nodes for fields in changes[next(ordinals)]
        ]
    _rebase_json(root, rebased)
    properties = [each for each in root.get("properties", []) if not _is_title(each.get("name"))]
    root["properties"] = [*properties, {"name": "title", "type": "string", "value": title}]
    written = root.get("nextobjectid")
    root["nextobjectid"] = max(next_id, written if isinstance(written, int) else 0)
    return json.dumps(root, indent=1).encode()


def _json_layers(group: _Json) -> Iterator[_Json]:
    for layer in group.get("layers", []):
        if layer["type"] == "objectgroup":
            yield layer
        elif layer["type"] == "group":
            yield from _json_layers(layer)


def _rebase_json(node: object, rebased: Callable[[str], str]) -> None:
    if isinstance(node, list):
        for each in node:
            _rebase_json(each, rebased)
    elif isinstance(node, dict):
        for key, value in node.items():
            is_file = key == "value" and node.get("type") == "file"
            if (is_file or key in ("source", "image", "template")) and isinstance(value, str):
                node[key] = value and rebased(value)
            elif key not in ("value", "data"):
                _rebase_json(value, rebased)
