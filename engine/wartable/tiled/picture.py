"""What Tiled draws of a map, as plain data."""

from collections.abc import Iterator
from itertools import product
from math import ceil

from wartable.core.art import Art, Image, Stamp
from wartable.core.errors import BadInput
from wartable.tiled.model import Colour, ImageLayer, TiledMap, TileLayer

_MOST_REPEATS = 100_000


def grid_box(tiled_map: TiledMap) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the cells, in map pixels."""
    cell_width, cell_height = tiled_map.cell_size()
    across, down = tiled_map.cell_step()
    width, height = tiled_map.columns * across, tiled_map.rows * down
    if tiled_map.stagger_axis == "x":
        width += across - tiled_map.hex_side
        height += cell_height // 2 if tiled_map.columns > 1 else 0
    elif tiled_map.stagger_axis == "y":
        width += cell_width // 2 if tiled_map.rows > 1 else 0
        height += down - tiled_map.hex_side
    left, top = tiled_map.first_column * across, tiled_map.first_row * down
    return left, top, left + width, top + height


def picture_box(tiled_map: TiledMap) -> tuple[int, int, int, int]:
    """The left, top, width and height of Tiled's own picture, in map pixels."""
    left, top, right, bottom = grid_box(tiled_map)
    xs, ys = zip((0.0, 0.0), *(layer.offset for layer in tiled_map.layers), strict=True)
    left, top = left - ceil(-min(xs)), top - ceil(-min(ys))
    return left, top, right + ceil(max(xs)) - left, bottom + ceil(max(ys)) - top


def map_art(tiled_map: TiledMap) -> Art:
    """The visible tile and image layers, as stamps in map pixels."""
    images: dict[Image, int] = {}
    stamps: list[Stamp] = []
    repeats = 0
    for index, layer in enumerate(tiled_map.layers):
        red, green, blue, alpha = layer.tint
        tint = red, green, blue, round(alpha * layer.opacity)
        if layer.visible and isinstance(layer, TileLayer):
            stamps += _tile_stamps(tiled_map, layer, index, tint, images)
        elif layer.visible and isinstance(layer, ImageLayer) and layer.image:
            image = images.setdefault(layer.image, len(images))
            centres = list(_image_centres(tiled_map, layer, _MOST_REPEATS - repeats))
            repeats += len(centres)
            stamps += [
                Stamp(image, index, x, y, layer.width, layer.height, tint=tint) for y, x in centres
            ]
    return Art(tuple(images), tuple(stamps))


def _tile_stamps(
    tiled_map: TiledMap, layer: TileLayer, index: int, tint: Colour, images: dict[Image, int]
) -> Iterator[Stamp]:
    cell_width, cell_height = tiled_map.cell_size()
    for cell in layer.cells:
        tile = cell.tile
        x, y = tiled_map.cell_centre(cell.column, cell.row)
        # A tile stands on its cell's bottom left corner, also when it lies on its side.
        on_side = cell.turn in (90, 270)
        across, down = (tile.height, tile.width) if on_side else (tile.width, tile.height)
        yield Stamp(
            image=images.setdefault(tile.image, len(images)),
            layer=index,
            x=x + (across - cell_width) / 2 + tile.offset[0] + layer.offset[0],
            y=y + (cell_height - down) / 2 + tile.offset[1] + layer.offset[1],
            width=tile.width,
            height=tile.height,
            upright=tile.upright,
            turn=float(cell.turn),
            mirrored=cell.mirrored,
            tint=tint,
        )


def _image_centres(
    tiled_map: TiledMap, layer: ImageLayer, most: int
) -> Iterator[tuple[float, float]]:
    """The y and x of each copy of a layer's image."""
    left, top, width, height = picture_box(tiled_map)
    x, y = layer.offset
    columns = _copies(left - x, width, layer.width) if layer.repeat_x else range(1)
    rows = _copies(top - y, height, layer.height) if layer.repeat_y else range(1)
    if len(columns) * len(rows) > most:
        cause = f"the image repeats more than {_MOST_REPEATS:,} times; use a larger one"
        raise BadInput(cause, tiled_map.path, f"layer {layer.name!r}")
    for row, column in product(rows, columns):
        yield y + (row + 0.5) * layer.height, x + (column + 0.5) * layer.width


def _copies(start: float, length: int, step: int) -> range:
    return range(int(start // step), ceil((start + length) / step))
