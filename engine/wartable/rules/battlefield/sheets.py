"""Turns a Tiled map into a mapsheet: the rules use the properties of the tiles that are drawn,
and the shapes that are drawn over a photograph."""

import math
from collections.abc import Mapping
from functools import cached_property

from msgspec import structs

from wartable.content import mapobjects
from wartable.content.flaws import Flaws
from wartable.content.mapobjects import KIND, filled
from wartable.content.names import identifier, suggestion
from wartable.content.pictures import board_art
from wartable.core.art import Art
from wartable.core.errors import BadInput
from wartable.rules.battlefield.kit import Sheet, Tables, Terrain
from wartable.rules.battlefield.sheet_shapes import Tracing
from wartable.space.graphs import connected_groups
from wartable.space.hexgrid import RADIUS, ROW_PITCH, SIDES, HexGrid, Point, hex_grid
from wartable.tiled import (
    Cell,
    ImageLayer,
    MapObject,
    ObjectLayer,
    Properties,
    TiledMap,
    TileLayer,
)

FEATURES = ("road", "stream", "hedge")
TILE_PROPERTIES = ("terrain", *FEATURES, "upright")
_UNMARKED = "clear"
"""The terrain of a photograph's hexes that no shape covers."""
_TELLING = ("clear", "forest", "hill", "town", "marsh")
"""Classes of tiles that mark a hexagonal map as a mapsheet."""
_OBJECTIVES = 3
_LARGEST = 30
_MOST_LAYERS = 100


def is_sheet(tiled: TiledMap) -> bool:
    """Whether the map is meant as a mapsheet, sound or not."""
    if tiled.orientation != "hexagonal":
        return False
    layers = [layer for layer in tiled.layers if isinstance(layer, TileLayer)]
    tiles = {cell.tile.gid: cell.tile for layer in layers for cell in layer.cells}.values()
    if not tiles:
        return any(isinstance(layer, ImageLayer) for layer in tiled.layers)
    return any(
        mapobjects.has_property(tile.properties, "terrain")
        or identifier(tile.class_name) in _TELLING
        for tile in tiles
    )


def sheet_from(tiled: TiledMap, tables: Tables) -> Sheet:
    reader = SheetReader(tiled, tables)
    reader.flaws.settle()
    return reader.sheet


class SheetReader:
    """Raises only if the map has the wrong shape. A hex at fault has the terrain ""."""

    def __init__(self, tiled: TiledMap, tables: Tables) -> None:
        self._tiled = tiled = _trimmed(tiled) if tiled.infinite else tiled
        _check_shape(tiled)
        mapobjects.few_shapes_in(tiled)
        self._terrains = terrains = tables.terrain
        self.flaws = Flaws(tiled.path)
        self.grid = hex_grid(tiled.columns, tiled.rows)
        self._has_photo = any(
            isinstance(n, ImageLayer) and n.visible and n.image for n in tiled.layers
        )
        unmarked = _UNMARKED if self._has_photo and _UNMARKED in terrains else None
        self._terrain = [unmarked for _ in self.grid.hexes]
        self._sides = {feature: [0 for _ in self.grid.hexes] for feature in FEATURES}
        self._tiles: dict[int, Properties] = {}
        mapobjects.checked_properties(tiled.properties, ("title", KIND), self.flaws, "map")
        mapobjects.warn_of_layer_properties(tiled, TILE_PROPERTIES, self.flaws)
        for layer in tiled.layers:
            if isinstance(layer, TileLayer):
                self._read_tiles(layer)
            elif isinstance(layer, ObjectLayer):
                self._read_shapes(layer)
        self._check_hexes()
        if not self.flaws.faults:
            self._check_reach(tables.distances.spawn_from_objective)
        self.sheet = Sheet(
            title=mapobjects.title_of(tiled),
            columns=tiled.columns,
            rows=tiled.rows,
            terrain=tuple(name or "" for name in self._terrain),
            roads=tuple(self._sides["road"]),
            streams=tuple(self._sides["stream"]),
            hedges=tuple(self._sides["hedge"]),
            art=self._in_hex_widths(board_art(tiled)),
        )

    def _read_tiles(self, layer: TileLayer) -> None:
        tiled, where = self._tiled, f"layer {layer.name!r}"
        has_rules = any(
            filled(tile.properties).keys() & {"terrain", *FEATURES}
            for tile in {c.tile.gid: c.tile for c in layer.cells}.values()
        )
        if has_rules and not layer.visible:
            self.flaws.warn("it is hidden, so the rules leave out its tiles", where)
        elif has_rules and math.hypot(*layer.offset) > tiled.tile_width / 4:
            self.flaws.fault("its offset draws its tiles away from their hexes; make it 0", where)
        for cell in layer.cells if layer.visible else ():
            hex = self.grid.at(cell.column - tiled.first_column, cell.row - tiled.first_row)
            place, at = f"{where}, column {cell.column}, row {cell.row}", self.grid.centre(hex)
            if hex < 0:
                self.flaws.fault("the tile lies outside the map", place)
                continue
            if cell.tile.gid not in self._tiles:
                self._tiles[cell.tile.gid] = self._properties_of(cell, place, at)
            if properties := self._tiles[cell.tile.gid]:
                with self.flaws.noting(place, at):
                    self._lay(hex, cell, properties)

    def _properties_of(self, cell: Cell, place: str, at: Point) -> Properties:
        tile = cell.tile
        found = mapobjects.checked_properties(
            tile.properties, TILE_PROPERTIES, self.flaws, place, at
        )
        is_terrain = identifier(tile.class_name) in self._terrains
        return {"terrain": tile.class_name, **found} if is_terrain else found

    def _lay(self, hex: int, cell: Cell, properties: Properties) -> None:
        if "terrain" in properties:
            self._terrain[hex] = ""
            self._terrain[hex] = _terrain_named(str(properties["terrain"]), self._terrains)
        for feature in properties.keys() & FEATURES:
            self._sides[feature][hex] |= _side_bits(str(properties[feature]), cell)

    def _read_shapes(self, layer: ObjectLayer) -> None:
        for thing in layer.objects:
            if thing.shape != "text":
                place, at = mapobjects.place_of(layer, thing), self._on_grid(thing.points[0])
                with self.flaws.noting(place, at):
                    if warning := self._trace(thing, thing.class_name or layer.class_name):
                        self.flaws.warn(warning, place, at)
                mapobjects.checked_properties(thing.properties, (), self.flaws, place, at)

    def _trace(self, thing: MapObject, written: str) -> str:
        """Gives a warning, if there is one."""
        if not written:
            return "it has no class, so it is neither drawn nor read"
        is_area = thing.shape not in ("point", "polyline")
        points = list(map(self._on_grid, mapobjects.outline_of(thing) if is_area else thing.points))
        if (kind := identifier(written)) in FEATURES:
            if len(set(points)) < 2:
                raise BadInput(f"a {kind} needs a polyline")
            found = self._tracing.sides(points + points[:is_area], along=kind != "road")
            for hex, side in found:
                self._sides[kind][hex] |= 1 << side
            is_idle = not found
        else:
            name = _terrain_named(written, self._terrains, FEATURES)
            if thing.shape == "polyline":
                raise BadInput(f"{name} needs a polygon, rectangle, ellipse or point")
            for hex in (hexes := self._tracing.hexes(points)):
                self._terrain[hex] = name
            is_idle = not hexes
        if is_idle:
            return (
                "it changes no hex: an area must cover a hex's middle, and a line reach a hexside"
            )
        return "" if self._has_photo else "the rules read it, but only tiles and images are drawn"

    @cached_property
    def _tracing(self) -> Tracing:
        return Tracing(self.grid)

    def _place(self, hex: int) -> tuple[str, Point]:
        row, column = divmod(hex, self.grid.columns)
        column, row = column + self._tiled.first_column, row + self._tiled.first_row
        return f"column {column}, row {row}", self.grid.centre(hex)

    def _check_hexes(self) -> None:
        for hex, name in enumerate(self._terrain):
            if name is None:
                self.flaws.fault(
                    "no tile in this hex has the property `terrain`", *self._place(hex)
                )
            elif name and self._sides["road"][hex] and self._terrains[name].soldier is None:
                self.flaws.fault(f"a road cannot run through {name}", *self._place(hex))

    def _check_reach(self, clearance: int) -> None:
        """The teams come from the west and the east, and may put an objective in any open hex."""
        grid = self.grid
        open_hexes = {
            n for n, name in enumerate(self._terrain) if self._terrains[name or ""].soldier
        }
        groups = connected_groups(open_hexes, grid.around)
        ends = {0, grid.columns - 1}
        across = [group for group in groups if ends <= {hex % grid.columns for hex in group}]
        if not across:
            cause = "soldiers have no way across from the west edge to the east (BF-43)"
            self.flaws.fault(cause, "map")
        elif not _has_room(grid, open_hexes, clearance):
            cause = f"two such sheets leave too few hexes more than {clearance} from the spawning"
            self.flaws.fault(f"{cause} points for the objectives; make it larger (BF-06)")
        for group in groups if across else ():
            cause = "soldiers cannot reach this hex, so nobody could take an objective here (BF-05)"
            if not any(map(grid.on_edge, group)):
                self.flaws.fault(cause, *self._place(group[0]))
            elif group is not across[0]:
                cause = "soldiers can reach this hex only by way of another sheet"
                self.flaws.warn(cause, *self._place(group[0]))

    def _on_grid(self, point: Point) -> Point:
        tiled = self._tiled
        left, top = tiled.cell_centre(tiled.first_column, tiled.first_row)
        across, down = tiled.cell_step()
        return (point[0] - left) / across + 0.5, (point[1] - top) * ROW_PITCH / down + RADIUS

    def _in_hex_widths(self, art: Art) -> Art:
        (across, down), layers = self._tiled.cell_step(), self._tiled.layers
        # A photograph goes under the tiles of the next sheet too, whose hexes reach into it.
        tiled_from = next(
            (n for n, it in enumerate(layers) if isinstance(it, TileLayer)), len(layers)
        )
        stamps = tuple(
            structs.replace(
                stamp,
                layer=stamp.layer - tiled_from,
                x=round(x, 3),
                y=round(y, 3),
                width=round(stamp.width / across, 3),
                height=round(stamp.height * ROW_PITCH / down, 3),
            )
            for stamp in art.stamps
            for x, y in [self._on_grid((stamp.x, stamp.y))]
        )
        return structs.replace(art, stamps=stamps)


def _has_room(grid: HexGrid, open_hexes: set[int], clearance: int) -> bool:
    """For the usual objectives, on two of a sheet that soldiers can cross."""
    if 2 * grid.columns >= 2 * (clearance + 1) + _OBJECTIVES:
        return True
    board = hex_grid(2 * grid.columns, grid.rows)
    spots = [divmod(hex, grid.columns) for hex in open_hexes]
    hexes = [board.at(column + left, row) for row, column in spots for left in (0, grid.columns)]
    west, east = ([n for n in hexes if n % board.columns == end] for end in (0, board.columns - 1))
    return any(
        sum(min(board.distance[a][n], board.distance[b][n]) > clearance for n in hexes)
        >= _OBJECTIVES
        for a in west
        for b in east
    )


def _trimmed(tiled: TiledMap) -> TiledMap:
    """An infinite map, cut down to its tiles."""
    cells = [cell for layer in tiled.layers if isinstance(layer, TileLayer) for cell in layer.cells]
    if not cells:
        raise BadInput("a mapsheet needs a size: untick Infinite", tiled.path, "map properties")
    columns, rows = [cell.column for cell in cells], [cell.row for cell in cells]
    return structs.replace(
        tiled,
        first_column=min(columns),
        first_row=min(rows),
        columns=max(columns) - min(columns) + 1,
        rows=max(rows) - min(rows) + 1,
    )


def _check_shape(tiled: TiledMap) -> None:
    is_second_shifted = (tiled.stagger_index == "odd") != bool(tiled.first_row % 2)
    if (tiled.orientation, tiled.stagger_axis) != ("hexagonal", "y") or not is_second_shifted:
        cause = "a mapsheet must be hexagonal, with stagger axis Y and stagger index odd"
        cause += "; its first row must have an even number" * (tiled.first_row % 2)
    elif tiled.rows % 2:
        cause = f"it has {tiled.rows} rows; only an even number joins either way round"
    elif max(tiled.rows, tiled.columns) > _LARGEST:
        cause = f"a mapsheet has at most {_LARGEST} columns and {_LARGEST} rows"
    elif len(tiled.layers) > _MOST_LAYERS:
        cause = f"a mapsheet has at most {_MOST_LAYERS} layers"
    else:
        return
    raise BadInput(cause, tiled.path, "map properties")


def _terrain_named(name: str, terrains: Mapping[str, Terrain], others: tuple[str, ...] = ()) -> str:
    if identifier(name) not in terrains:
        known = [*terrains, *others]
        hint = suggestion(name, known)
        raise BadInput(f"there is no terrain {name!r}{hint}; there are: {', '.join(known)}")
    return identifier(name)


def _side_bits(names: str, cell: Cell) -> int:
    bits = 0
    for name in names.replace(",", " ").split():
        if name.upper() not in SIDES:
            raise BadInput(f"there is no hexside {name!r}; there are: {' '.join(SIDES)}")
        side = SIDES.index(name.upper())
        bits |= 1 << ((3 - side if cell.mirrored else side) + cell.turn // 60) % 6
    return bits
