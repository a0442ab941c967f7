"""What the scripts that make measured tables share: natural outlines, and the Tiled file."""

import math
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray
from shapely import Polygon, affinity

Floats = NDArray[np.float64]

PIXELS_PER_INCH = 20


class Placed(NamedTuple):
    kind: str
    name: str
    outline: Polygon
    """About its own origin, before it is turned and moved to `at`."""
    height: float = 0
    at: tuple[float, float] = (0, 0)
    turn: float = 0


def swell(rng: np.random.Generator, points: Floats, shortest: float, longest: float) -> Floats:
    """Smooth noise of about unit size, with wavelengths in the given range."""
    waves = 14
    turns, phases = rng.uniform(0, math.tau, (2, waves))
    vectors = np.array([np.cos(turns), np.sin(turns)]) / rng.uniform(shortest, longest, waves)
    total: Floats = np.sin(math.tau * points @ vectors + phases).sum(axis=1)
    return total / math.sqrt(waves / 2)


def blob(rng: np.random.Generator, along: float, across: float, turn: float) -> Polygon:
    angles = np.linspace(0, math.tau, 40, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    ring = circle * (1 + 0.09 * swell(rng, circle, 1.1, 3))[:, None] * (along, across)
    return affinity.rotate(Polygon(ring), turn, origin=(0, 0))


def add_properties(parent: Element, **values: str | float) -> None:
    properties = SubElement(parent, "properties")
    for name, value in values.items():
        typed = {} if isinstance(value, str) else {"type": type(value).__name__}
        SubElement(properties, "property", {"name": name, **typed, "value": str(value)})


def add_object(layer: Element, number: int, thing: Placed, origin: tuple[float, float]) -> None:
    def pixels(inches: float) -> str:
        return f"{round(inches, 2) * PIXELS_PER_INCH:zg}"

    x, y = pixels(origin[0] + thing.at[0]), pixels(origin[1] + thing.at[1])
    node = SubElement(layer, "object", id=str(number), name=thing.name, type=thing.kind, x=x, y=y)
    if thing.turn:
        node.set("rotation", str(thing.turn))
    if thing.height:
        add_properties(node, height=thing.height)
    points = (f"{pixels(x)},{pixels(y)}" for x, y in thing.outline.exterior.coords[:-1])
    SubElement(node, "polygon", points=" ".join(points))


def tabletop_text(
    title: str,
    width: int,
    depth: int,
    background: str,
    layers: Sequence[tuple[str, str, list[Placed]]],
    origin: tuple[float, float] = (0, 0),
) -> str:
    """Each layer is its name, its colour in Tiled, and its objects."""
    attributes = {
        "version": "1.8",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": width,
        "height": depth,
        "tilewidth": PIXELS_PER_INCH,
        "tileheight": PIXELS_PER_INCH,
        "infinite": 0,
        "backgroundcolor": background,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": sum(len(things) for *_, things in layers) + 1,
    }
    root = Element("map", {name: str(value) for name, value in attributes.items()})
    add_properties(root, pixels_per_inch=PIXELS_PER_INCH, title=title)
    objects = 0
    for number, (name, colour, things) in enumerate(layers, 1):
        layer = SubElement(root, "objectgroup", color=colour, id=str(number), name=name)
        for thing in things:
            objects += 1
            add_object(layer, objects, thing, origin)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
