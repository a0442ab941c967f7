"""Writes layers of objects as a Tiled map."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from .anchors import UNIT
from .projection import HEIGHT, WIDTH

_PIXELS = 5
"""Tiled's pixels to a point of the sheet."""
Properties = Mapping[str, str | int | bool]


class Thing(NamedTuple):
    kind: str
    name: str
    shape: str
    points: Sequence[Sequence[float]]
    properties: Properties | None = None


def write(
    path: Path, about: Properties, layers: Iterable[tuple[str, str, Iterable[Thing]]]
) -> None:
    """A layer is its name, its colour in the editor and its objects."""
    side = str(UNIT * _PIXELS)
    root = Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    root.attrib |= {"width": str(WIDTH // UNIT), "height": str(HEIGHT // UNIT)}
    root.attrib |= {"tilewidth": side, "tileheight": side, "backgroundcolor": "#f1e8d0"}
    _add_properties(root, {**about, "pixels_per_unit": UNIT * _PIXELS})
    ids = count(1)
    for number, (name, colour, things) in enumerate(layers, 1):
        layer = SubElement(root, "objectgroup", id=str(number), name=name, color=colour)
        for thing in things:
            _add_object(layer, thing, next(ids))
        root.set("nextlayerid", str(number + 1))
    root.set("nextobjectid", str(next(ids)))
    indent(root, " ")
    ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def _add_object(layer: Element, thing: Thing, number: int) -> None:
    corners = [(round(x * _PIXELS), round(y * _PIXELS)) for x, y in thing.points]
    left, top = corners[0]
    node = SubElement(layer, "object", id=str(number), name=thing.name, type=thing.kind)
    node.attrib |= {"x": str(left), "y": str(top)}
    _add_properties(node, thing.properties)
    outline = SubElement(node, thing.shape)
    if thing.shape != "point":
        outline.set("points", " ".join(f"{x - left},{y - top}" for x, y in corners))


def _add_properties(node: Element, properties: Properties | None) -> None:
    if properties:
        group = SubElement(node, "properties")
        for name, value in properties.items():
            entry = SubElement(group, "property", name=name, value=str(value))
            if not isinstance(value, str):
                entry.attrib |= {"type": type(value).__name__, "value": str(value).lower()}
