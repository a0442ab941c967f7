"""Rewrites Tiled's JSON as the XML that Tiled would have saved."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement

from wartable.core.errors import BadInput
from wartable.tiled.limits import Budget, Limit
from wartable.tiled.values import at, quoted

_Json = dict[str, Any]

_TELLTALES = {"map": "layers", "tileset": "tilewidth", "template": "object"}
_LAYER_TAGS = {
    "tilelayer": "layer",
    "imagelayer": "imagelayer",
    "objectgroup": "objectgroup",
    "group": "group",
}
_LISTS = {"tilesets": "tileset", "tiles": "tile", "objects": "object"}
_SINGLES = ("tileset", "object", "tileoffset")
_TYPES: dict[type, str] = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}


def json_to_xml(data: object, kind: str) -> Element:
    """The tree of a JSON document that should be a `kind`."""
    if not isinstance(data, dict) or not ("type" in data or _TELLTALES[kind] in data):
        raise BadInput(f"this is not a Tiled {kind}: it has no {_TELLTALES[kind]!r}")
    _count_layers(data, Budget(), 1)
    tag = str(data.pop("type", kind))
    return _element(tag, data) if tag == kind else Element(tag)


def _count_layers(group: _Json, budget: Budget, depth: int) -> None:
    """Rewriting is slow, so too much is refused before it."""
    Limit.DEPTH.check(depth)
    for layer in _entries(group, "layers"):
        budget.spend(Limit.LAYERS)
        if isinstance(objects := layer.get("objects"), list):
            budget.spend(Limit.OBJECTS, len(objects))
        _count_layers(layer, budget, depth + 1)


def _element(tag: str, data: _Json) -> Element:
    node = _bare(tag, data)
    node.append(_properties(_entries(data, "properties")))
    for key, child_tag in _LISTS.items():
        node.extend([_element(child_tag, entry) for entry in _entries(data, key)])
    node.extend([_element(key, _entry(data, key)) for key in _SINGLES if key in data])
    node.extend([_layer(entry) for entry in _entries(data, "layers")])
    if frames := _entries(data, "animation"):
        SubElement(node, "animation").append(_bare("frame", frames[0]))
    if data.get("image"):
        sizes = {side: data.get(f"image{side}") for side in ("width", "height")}
        node.append(
            _bare(
                "image", {"source": data["image"], "trans": data.get("transparentcolor"), **sizes}
            )
        )
    node.extend([Element(shape) for shape in ("ellipse", "capsule", "point") if data.get(shape)])
    for shape in ("polygon", "polyline"):
        if shape in data:
            pairs = (f"{point.get('x')},{point.get('y')}" for point in _entries(data, shape))
            SubElement(node, shape, points=" ".join(pairs))
    if "text" in data:
        SubElement(node, "text").text = str(_entry(data, "text").get("text", ""))
    return node


def _layer(data: _Json) -> Element:
    with at(f"layer {quoted(str(data.get('name', '')))}"):
        kind = str(data.pop("type", ""))
        if kind not in _LAYER_TAGS:
            raise BadInput(f"type {quoted(kind)} is not a kind of layer")
        node = _element(_LAYER_TAGS[kind], data)
        if kind == "tilelayer":
            packing = {"encoding": "csv"} | node.attrib
            cells = _cells("data", packing | {"data": data.get("data")})
            cells.extend([_cells("chunk", chunk) for chunk in _entries(data, "chunks")])
            node.append(cells)
        return node


def _cells(tag: str, data: _Json) -> Element:
    gids = data.pop("data", None) or ""
    node = _bare(tag, data)
    node.text = ",".join(map(str, gids)) if isinstance(gids, list) else str(gids)
    return node


def _properties(entries: list[_Json]) -> Element:
    node = Element("properties")
    node.extend([_property("property", entry) for entry in entries])
    return node


def _property(tag: str, data: _Json) -> Element:
    value = data.get("value")
    node = _bare(tag, {"type": _TYPES.get(type(value), "string")} | data)
    if isinstance(value, dict):
        node.append(_properties([{"name": key, "value": item} for key, item in value.items()]))
    elif isinstance(value, list):
        node.extend([_property("item", entry) for entry in _entries(data, "value")])
    return node


def _bare(tag: str, data: _Json) -> Element:
    """An element with the scalars of `data`. A list or table leaves a mark that is no number."""
    marks: dict[type, str] = {list: "[...]", dict: "{...}"}
    texts = {key: marks.get(type(item)) or str(item) for key, item in data.items()}
    return Element(tag, {key: text for key, text in texts.items() if data[key] is not None})


def _entry(data: _Json, key: str) -> _Json:
    entry = data[key]
    if not isinstance(entry, dict):
        raise BadInput(f"{key} must be a JSON object")
    return entry


def _entries(data: _Json, key: str) -> list[_Json]:
    entries = data.get(key, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise BadInput(f"{key} must be a list of JSON objects")
    return entries
