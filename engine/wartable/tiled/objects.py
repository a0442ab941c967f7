"""The objects of an object layer, with their templates applied."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from wartable.core.errors import BadInput
from wartable.tiled.documents import open_document
from wartable.tiled.library import plain, pytmx
from wartable.tiled.limits import Limit
from wartable.tiled.model import MapObject, Point, Shape
from wartable.tiled.properties import read_properties
from wartable.tiled.sources import Sources
from wartable.tiled.tilesets import GID_BITS, Tileset, find_tile
from wartable.tiled.values import (
    FARTHEST,
    LAST_RAW_GID,
    at,
    class_name,
    flag,
    number,
    parse_number,
    required,
    whole,
)

_MARKED_SHAPES: dict[str, Shape] = {
    "ellipse": "ellipse",
    "capsule": "capsule",
    "point": "point",
    "polygon": "polygon",
    "polyline": "polyline",
    "text": "text",
}


def read_object(
    node: Element,
    ordinal: int,
    offset: Point,
    parsed: Any,
    tilesets: list[Tileset],
    sources: Sources,
) -> MapObject:
    """`node` has been `detached`."""
    marks = [child for child in node if child.tag in _MARKED_SHAPES]
    shape = _MARKED_SHAPES[marks[-1].tag] if marks else "rectangle"
    x, y = number(node, "x") + offset[0], number(node, "y") + offset[1]
    width, height = number(node, "width", low=0), number(node, "height", low=0)
    tile, left, top = None, 0.0, 0.0
    if gid := _gid(node):
        tileset, tile = find_tile(tilesets, gid)
        shape, width, height = "tile", width or tile.width, height or tile.height
        sources.budget.spend(Limit.PARTS, len(tile.properties))
        left = (tile.offset[0] / tile.width - tileset.anchor[0]) * width
        top = (tile.offset[1] / tile.height - tileset.anchor[1]) * height

    if shape in ("polygon", "polyline"):
        outline = _vertices(marks[-1])
    elif shape == "point":
        outline = [(0.0, 0.0)]
    else:
        right, bottom = left + width, top + height
        outline = [(left, top), (right, top), (right, bottom), (left, bottom)]
    # pytmx places and turns only polygons rightly, so it is given every shape as one.
    polygon = plain("polygon", points=" ".join(f"{across},{down}" for across, down in outline))
    normalised = plain("object", polygon, x=x, y=y, rotation=number(node, "rotation"))
    placed = pytmx().TiledObject(parsed, normalised, None)
    return MapObject(
        id=whole(node, "id", 0),
        name=node.get("name", ""),
        class_name=class_name(node) or (tile.class_name if tile else ""),
        shape=shape,
        x=x,
        y=y,
        width=width,
        height=height,
        rotation=placed.rotation,
        # Rounding takes the sine's noise out of right angles.
        points=tuple((round(p[0], 6), round(p[1], 6)) for p in placed.apply_transformations()),
        visible=flag(node, "visible", True),
        properties=read_properties(node, tile.properties if tile else None),
        tile=tile,
        text=(marks[-1].text or "") if shape == "text" else "",
        ordinal=ordinal,
    )


def _gid(node: Element) -> int:
    return whole(node, "gid", 0, high=LAST_RAW_GID) & GID_BITS


def _vertices(mark: Element) -> list[Point]:
    vertices = []
    for pair in mark.get("points", "").split():
        x, _, y = pair.partition(",")
        vertices.append(
            (
                parse_number(x, "a point's x", -FARTHEST, FARTHEST),
                parse_number(y, "a point's y", -FARTHEST, FARTHEST),
            )
        )
    if not vertices:
        raise BadInput(f"the {mark.tag} has no points")
    return vertices


def count_points(node: Element, sources: Sources) -> None:
    for mark in node:
        if count := len(mark.get("points", "").split(maxsplit=Limit.OUTLINE.most)):
            Limit.OUTLINE.check(count)
            sources.budget.spend(Limit.POINTS, count)


def detached(
    node: Element,
    folder: Path,
    tilesets: list[Tileset],
    sources: Sources,
    seen: tuple[Path, ...] = (),
) -> Element:
    """The object with all that its template gives it."""
    written = node.get("template")
    if not written:
        return node
    with at(f"template {written!r}"):
        file = sources.find(folder, written)
    if file in seen:
        raise BadInput("the template refers to itself")
    Limit.DEPTH.check(len(seen))
    with at(f"template {written!r}"):
        template = _template(file, sources)
        base, renumbered = template.find("object"), {}
        if base is None:
            raise BadInput("the template holds no object")
        if _gid(base) and "gid" not in node.attrib:
            gid = _gid_in_map(_gid(base), template, file.parent, tilesets, sources)
            renumbered["gid"] = str(gid)
        base = detached(base, file.parent, tilesets, sources, (*seen, file))
    merged = Element("object", base.attrib | renumbered | node.attrib)
    merged.set("class", class_name(node) or class_name(base))
    merged.extend([*base, *node])
    return merged


def _template(file: Path, sources: Sources) -> Element:
    """It is read once, but counts towards the limits at each use."""
    if file not in sources.templates:
        sources.templates[file] = open_document(file, "template", sources)
    else:
        sources.budget.spend(Limit.TEXT, file.stat().st_size)
        sources.budget.spend(Limit.PARTS, sum(1 for _ in sources.templates[file].iter()))
    return sources.templates[file]


def _gid_in_map(
    gid: int, template: Element, folder: Path, tilesets: list[Tileset], sources: Sources
) -> int:
    """A template numbers its tileset's tiles in its own way."""
    entry = template.find("tileset")
    if entry is None:
        raise BadInput("the template has a tile but no tileset")
    source = required(entry, "source")
    with at(f"tileset {source!r}"):
        file = sources.find(folder, source)
    for tileset in tilesets:
        if tileset.file == file:
            first = whole(entry, "firstgid", 1, low=1, high=gid)
            return int(tileset.sheet.firstgid) + gid - first
    raise BadInput(f"its tileset {source!r} is not one of the map's")
