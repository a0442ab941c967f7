"""A Tiled map as immutable data. Lengths are map pixels, y down; angles are clockwise degrees."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from wartable.core.art import Image

Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int, int]
Value: TypeAlias = "bool | int | float | str | Path | tuple[Value, ...] | Properties | None"
Properties: TypeAlias = Mapping[str, Value]
"""A colour is RGBA, a file an absolute path, an object its id; each is None when unset."""

Shape: TypeAlias = Literal[
    "rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"
]


class Tile(Struct, frozen=True):
    """One tile of a tileset, drawn `width` by `height`, `offset` from its usual place."""

    gid: int
    class_name: str
    properties: Properties
    image: Image
    width: float
    height: float
    offset: Point
    upright: bool = False
    """Keeps its bearing when its sheet is turned."""


class Cell(Struct, frozen=True, gc=False):
    """A tile in a layer: mirrored left to right first, then turned."""

    column: int
    row: int
    tile: Tile
    mirrored: bool
    turn: int


class MapObject(Struct, frozen=True):
    """An object, with its template, its tile's defaults and its layer's offset applied."""

    id: int
    name: str
    class_name: str
    shape: Shape
    x: float
    y: float
    width: float
    height: float
    rotation: float
    """About (x, y)."""
    points: tuple[Point, ...]
    """Where it lies, turned: a line's vertices, a point, or else the four corners of its box."""
    visible: bool
    properties: Properties
    tile: Tile | None
    text: str
    ordinal: int = 0
    """Its place among all the objects of the file. Unlike an id, every object has its own."""
    copy_of: int | None = None
    """For an object that has been added since, the ordinal of the one in the file."""


class _Layer(Struct, frozen=True, kw_only=True):
    """`visible`, `opacity`, `tint` and `offset` include those of the groups round the layer."""

    name: str
    class_name: str
    visible: bool
    opacity: float
    tint: Colour
    offset: Point
    properties: Properties


class TileLayer(_Layer, frozen=True):
    """The cells that hold a tile, in drawing order."""

    cells: tuple[Cell, ...]


class ImageLayer(_Layer, frozen=True):
    """One picture, or none yet, with its top left corner at `offset`."""

    image: Image | None
    width: int
    height: int
    repeat_x: bool
    repeat_y: bool


class ObjectLayer(_Layer, frozen=True):
    """Objects in the order of the file."""

    objects: tuple[MapObject, ...]


Layer: TypeAlias = TileLayer | ImageLayer | ObjectLayer


class TiledMap(Struct, frozen=True):
    """A map, with its groups flattened into `layers`, in drawing order."""

    path: Path
    orientation: Literal["orthogonal", "hexagonal"]
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    hex_side: int
    stagger_axis: Literal["x", "y"] | None
    stagger_index: Literal["odd", "even"] | None
    properties: Properties
    layers: tuple[Layer, ...]
    first_column: int = 0
    first_row: int = 0
    """An infinite map spans the blocks of 16 x 16 cells that hold a tile, wherever they are."""
    infinite: bool = False
    content: bytes = b""
    """The file as it was read."""

    def objects(self) -> Iterator[tuple[ObjectLayer, MapObject]]:
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from ((layer, thing) for thing in layer.objects)

    def cell_size(self) -> tuple[int, int]:
        """The box round one cell. Tiled rounds a hex's down to even numbers."""
        if self.orientation == "orthogonal":
            return self.tile_width, self.tile_height
        return self.tile_width // 2 * 2, self.tile_height // 2 * 2

    def cell_step(self) -> tuple[int, int]:
        """The distance from one column to the next, and from one row to the next."""
        width, height = self.cell_size()
        return (
            (width + self.hex_side) // 2 if self.stagger_axis == "x" else width,
            (height + self.hex_side) // 2 if self.stagger_axis == "y" else height,
        )

    def cell_centre(self, column: int, row: int) -> Point:
        """The middle of a cell, without any layer's offset."""
        width, height = self.cell_size()
        across, down = self.cell_step()
        x, y = column * across + width / 2, row * down + height / 2
        shifted = 1 if self.stagger_index == "odd" else 0
        if self.stagger_axis == "x" and column % 2 == shifted:
            return x, y + height / 2
        if self.stagger_axis == "y" and row % 2 == shifted:
            return x + width / 2, y
        return x, y
