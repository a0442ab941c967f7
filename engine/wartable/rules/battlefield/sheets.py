"""Turns a Tiled map into a mapsheet: the properties of the tiles drawn are what the rules use."""

from collections.abc import Mapping

from msgspec import structs

from wartable.content.pictures import portable
from wartable.content.textfiles import identifier, suggestion
from wartable.core.art import Art
from wartable.core.errors import BadInput
from wartable.rules.battlefield.kit import Sheet, Terrain
from wartable.space.hexgrid import RADIUS, ROW_PITCH, SIDES
from wartable.tiled import Cell, TiledMap, TileLayer, map_art

_FEATURES = ("road", "stream", "hedge")
_LARGEST = 30


def is_sheet(tiled: TiledMap) -> bool:
    """Whether the map is meant as a mapsheet, sound or not."""
    return tiled.orientation == "hexagonal" and any(
        "terrain" in cell.tile.properties for _, cell in _cells(tiled)
    )


def sheet_from(tiled: TiledMap, terrains: Mapping[str, Terrain]) -> Sheet:
    _check_shape(tiled)
    size = tiled.columns * tiled.rows
    terrain = [""] * size
    sides = {feature: [0] * size for feature in _FEATURES}
    for layer, cell in _cells(tiled):
        hex = (cell.row - tiled.first_row) * tiled.columns + cell.column - tiled.first_column
        try:
            for key, value in cell.tile.properties.items():
                if key == "terrain":
                    terrain[hex] = _terrain_named(str(value), terrains)
                elif key in sides:
                    sides[key][hex] |= _side_bits(str(value), cell)
        except ValueError as error:
            place = f"layer {layer.name!r}, column {cell.column}, row {cell.row}"
            raise BadInput(str(error), tiled.path, place) from error
    for hex, name in enumerate(terrain):
        place = f"column {hex % tiled.columns}, row {hex // tiled.columns}"
        if not name:
            raise BadInput("no tile in this hex has the property `terrain`", tiled.path, place)
        if sides["road"][hex] and terrains[name].soldier is None:
            raise BadInput(f"a road cannot run through {name}", tiled.path, place)
    return Sheet(
        title=str(tiled.properties.get("title") or tiled.path.stem),
        columns=tiled.columns,
        rows=tiled.rows,
        terrain=tuple(terrain),
        roads=tuple(sides["road"]),
        streams=tuple(sides["stream"]),
        hedges=tuple(sides["hedge"]),
        art=_in_hex_widths(tiled, portable(map_art(tiled))),
    )


def _cells(tiled: TiledMap) -> list[tuple[TileLayer, Cell]]:
    layers = [layer for layer in tiled.layers if isinstance(layer, TileLayer) and layer.visible]
    return [(layer, cell) for layer in layers for cell in layer.cells]


def _check_shape(tiled: TiledMap) -> None:
    if (tiled.orientation, tiled.stagger_axis, tiled.stagger_index) != ("hexagonal", "y", "odd"):
        cause = "a mapsheet must be hexagonal, with stagger axis Y and stagger index odd"
    elif tiled.rows % 2:
        cause = f"it has {tiled.rows} rows; only an even number joins either way round"
    elif max(tiled.rows, tiled.columns) > _LARGEST:
        cause = f"a mapsheet has at most {_LARGEST} columns and {_LARGEST} rows"
    else:
        return
    raise BadInput(cause, tiled.path, "map properties")


def _terrain_named(name: str, terrains: Mapping[str, Terrain]) -> str:
    if identifier(name) not in terrains:
        raise ValueError(
            f"there is no terrain {name!r}{suggestion(name, terrains)}; "
            f"there are: {', '.join(terrains)}"
        )
    return identifier(name)


def _side_bits(names: str, cell: Cell) -> int:
    bits = 0
    for name in names.replace(",", " ").split():
        if name.upper() not in SIDES:
            raise ValueError(f"there is no hexside {name!r}; there are: {' '.join(SIDES)}")
        side = SIDES.index(name.upper())
        bits |= 1 << ((3 - side if cell.mirrored else side) + cell.turn // 60) % 6
    return bits


def _in_hex_widths(tiled: TiledMap, art: Art) -> Art:
    left, top = tiled.cell_centre(tiled.first_column, tiled.first_row)
    across, down = tiled.cell_step()
    wide, tall = 1 / across, ROW_PITCH / down
    stamps = tuple(
        structs.replace(
            stamp,
            x=round((stamp.x - left) * wide + 0.5, 3),
            y=round((stamp.y - top) * tall + RADIUS, 3),
            width=round(stamp.width * wide, 3),
            height=round(stamp.height * tall, 3),
        )
        for stamp in art.stamps
    )
    return structs.replace(art, stamps=stamps)
