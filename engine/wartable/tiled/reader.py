"""Reads a map: each part is checked and normalised, then parsed by pytmx."""

from collections.abc import Iterator
from itertools import count
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from wartable.core.errors import BadInput
from wartable.tiled.cells import blocks_of, grid_size, read_cells, unpacked
from wartable.tiled.documents import tree_of
from wartable.tiled.images import find_image
from wartable.tiled.library import plain, pytmx
from wartable.tiled.limits import Budget, Limit
from wartable.tiled.model import Cell, ImageLayer, Layer, ObjectLayer, TiledMap, TileLayer
from wartable.tiled.objects import count_points, detached, read_object
from wartable.tiled.properties import read_properties
from wartable.tiled.sources import Sources
from wartable.tiled.tilesets import Tileset, read_tilesets
from wartable.tiled.values import at, choice, class_name, flag, number, parse_colour, quoted, whole

_BLOCK = 16
LAYER_TAGS = ("layer", "imagelayer", "objectgroup", "group")
_RENDER_ORDERS = {
    "right-down": (1, 1),
    "right-up": (1, -1),
    "left-down": (-1, 1),
    "left-up": (-1, -1),
}
_UNGROUPED = {"visible": True, "opacity": 1.0, "tint": (255, 255, 255, 255), "offset": (0.0, 0.0)}


class _Planned(NamedTuple):
    """A layer that is yet to be read, with what it has from its groups."""

    node: Element
    place: str
    common: dict[str, Any]


def read_map(path: Path, sources: Sources | None = None) -> TiledMap:
    """Reads a .tmx or .tmj file. Any fault in it, or in a file that it names, is a `BadInput`."""
    try:
        return _read(path, sources or Sources())
    except BadInput as fault:
        raise BadInput(fault.cause, path, fault.place) from None
    except RecursionError:
        cause = f"it is too large: the limit is {Limit.DEPTH.most} {Limit.DEPTH.what}"
        raise BadInput(cause, path) from None


def _read(path: Path, sources: Sources) -> TiledMap:
    file = sources.find(path.absolute().parent, path.name)
    content = sources.read(file, Limit.TEXT)
    root = tree_of(content, file, "map", sources.budget)
    with at("map"):
        infinite = flag(root, "infinite")
        grid = _empty_map(root, path, infinite)
        order = choice(root, "renderorder", tuple(_RENDER_ORDERS))
    parsed = pytmx().TiledMap()
    parsed.parse_xml(
        plain(
            "map",
            orientation=grid.orientation,
            renderorder=order,
            width=grid.columns,
            height=grid.rows,
            tilewidth=grid.tile_width,
            tileheight=grid.tile_height,
        )
    )
    parsed.infinite = infinite
    planned = list(_plan(root, _UNGROUPED, "", sources.budget))
    tilesets = read_tilesets(root, file.parent, parsed, sources)
    layers = _layers(planned, grid, file.parent, parsed, tilesets, sources)
    grid = replace(grid, layers=tuple(layers), infinite=infinite, content=content)
    return _fitted_to_cells(grid) if infinite else grid


def _empty_map(root: Element, path: Path, infinite: bool) -> TiledMap:
    hexagonal = choice(root, "orientation", ("orthogonal", "hexagonal")) == "hexagonal"
    columns, rows = (1, 1) if infinite else grid_size(root)
    grid = TiledMap(
        path=path,
        orientation="hexagonal" if hexagonal else "orthogonal",
        columns=columns,
        rows=rows,
        tile_width=whole(root, "tilewidth", low=2 if hexagonal else 1),
        tile_height=whole(root, "tileheight", low=2 if hexagonal else 1),
        hex_side=0,
        stagger_axis=None,
        stagger_index=None,
        properties=read_properties(root),
        layers=(),
    )
    if not hexagonal:
        return grid
    return replace(
        grid,
        hex_side=whole(root, "hexsidelength", 0),
        stagger_axis=choice(root, "staggeraxis", ("y", "x")),
        stagger_index=choice(root, "staggerindex", ("odd", "even")),
    )


def _plan(group: Element, outer: dict[str, Any], within: str, budget: Budget) -> Iterator[_Planned]:
    for node in group:
        if node.tag not in LAYER_TAGS:
            continue
        word = "group" if node.tag == "group" else "layer"
        with at(place := f"{within}{word} {quoted(node.get('name', ''))}"):
            budget.spend(Limit.LAYERS)
            budget.spend(Limit.OBJECTS, len(node.findall("object")))
            common = _common_fields(node, outer)
        if node.tag == "group":
            yield from _plan(node, common, f"{place}, ", budget)
        else:
            yield _Planned(node, place, common)


def _layers(
    planned: list[_Planned],
    grid: TiledMap,
    folder: Path,
    parsed: Any,
    tilesets: list[Tileset],
    sources: Sources,
) -> Iterator[Layer]:
    """Every layer is held against the limits before the slow work is done on any."""
    images, blocks, objects = {}, {}, {}
    for node, place, common in planned:
        with at(place):
            if node.tag == "layer":
                blocks[node] = blocks_of(node, parsed, sources.budget)
            elif node.tag == "imagelayer":
                images[node] = _image_layer(node, common, sources)
            for child in node.findall("object") if node.tag == "objectgroup" else ():
                with at(_object_place(child)):
                    objects[child] = detached(child, folder, tilesets, sources)
                    count_points(objects[child], sources)
    gids = {}
    for node, place, _ in planned:
        with at(place):
            gids[node] = [(each, unpacked(each)) for each in blocks.get(node, ())]
    ordinals = count()
    for node, place, common in planned:
        with at(place):
            if node.tag == "layer":
                cells = [
                    cell for each in gids[node] for cell in read_cells(*each, parsed, tilesets)
                ]
                is_one_block = len(gids[node]) == 1
                ordered = _in_drawing_order(cells, grid, parsed.renderorder, is_one_block)
                yield TileLayer(ordered, **common)
            elif node.tag == "imagelayer":
                yield images[node]
            else:
                found, offset = [], common["offset"]
                for child in node.findall("object"):
                    with at(_object_place(child)):
                        whole_object, ordinal = objects[child], next(ordinals)
                        found.append(
                            read_object(whole_object, ordinal, offset, parsed, tilesets, sources)
                        )
                yield ObjectLayer(tuple(found), **common)


def _object_place(node: Element) -> str:
    return f"object {node.get('id', 'without an id')}"


def _common_fields(node: Element, outer: dict[str, Any]) -> dict[str, Any]:
    """What every kind of layer has, combined with what its group has."""
    tint = parse_colour(node.get("tintcolor") or "#ffffff", "tintcolor")
    left, top = outer["offset"]
    if node.tag == "imagelayer" and "offsetx" not in node.attrib:
        # Older files place an image with x and y.
        left, top = left + number(node, "x"), top + number(node, "y")
    return {
        "name": node.get("name", ""),
        "class_name": class_name(node),
        "visible": flag(node, "visible", True) and outer["visible"],
        "opacity": min(1.0, number(node, "opacity", 1.0, low=0)) * outer["opacity"],
        "tint": tuple(round(a * b / 255) for a, b in zip(tint, outer["tint"], strict=True)),
        "offset": (left + number(node, "offsetx"), top + number(node, "offsety")),
        "properties": read_properties(node),
    }


def _image_layer(node: Element, common: dict[str, Any], sources: Sources) -> ImageLayer:
    repeats = flag(node, "repeatx"), flag(node, "repeaty")
    image = node.find("image")
    if image is None or not (image.get("source") or len(image)):
        return ImageLayer(None, 0, 0, *repeats, **common)
    return ImageLayer(*find_image(image, sources), *repeats, **common)


def _in_drawing_order(
    cells: list[Cell], grid: TiledMap, order: str, is_by_rows: bool
) -> tuple[Cell, ...]:
    # Tiled draws hexes from the top down, whatever the render order.
    across, down = (1, 1) if grid.orientation == "hexagonal" else _RENDER_ORDERS[order]
    if is_by_rows and (across, down) == (1, 1) and grid.stagger_axis != "x":
        return tuple(cells)
    cells.sort(key=attrgetter("column"), reverse=across < 0)
    if grid.stagger_axis == "x":
        cells.sort(key=lambda cell: cell.column % 2, reverse=grid.stagger_index == "even")
    cells.sort(key=attrgetter("row"), reverse=down < 0)
    return tuple(cells)


def _fitted_to_cells(grid: TiledMap) -> TiledMap:
    cells = [cell for layer in grid.layers if isinstance(layer, TileLayer) for cell in layer.cells]
    if not cells:
        return grid
    first_column, columns = _span([cell.column for cell in cells])
    first_row, rows = _span([cell.row for cell in cells])
    return replace(grid, first_column=first_column, first_row=first_row, columns=columns, rows=rows)


def _span(indices: list[int]) -> tuple[int, int]:
    """The start and length of the whole blocks that hold these columns or rows."""
    first = min(indices) // _BLOCK * _BLOCK
    return first, (max(indices) // _BLOCK + 1) * _BLOCK - first
