"""The joined mapsheets as a picture, with a note on each hex."""

from functools import lru_cache

from msgspec import structs

from wartable.core.art import Art, Image, Stamp
from wartable.core.scene import HexBoard
from wartable.rules.battlefield.kit import Kit, Sheet, Terrain
from wartable.rules.battlefield.position import Layout
from wartable.rules.battlefield.terrain import Ground, ground_of, placed_sheets
from wartable.space.hexgrid import ROW_PITCH, hex_grid


@lru_cache(maxsize=8)
def board_of(kit: Kit, layout: Layout) -> HexBoard:
    ground = ground_of(kit, layout)
    images: dict[Image, int] = {}
    files: dict[str, bytes] = {}
    stamps = []
    for laid, sheet, column, row in placed_sheets(kit, layout):
        files |= sheet.art.files
        for stamp in sheet.art.stamps:
            stamp = _turned(stamp, sheet) if laid.turned else stamp
            image = images.setdefault(sheet.art.images[stamp.image], len(images))
            x, y = stamp.x + column, stamp.y + row * ROW_PITCH
            stamps.append(structs.replace(stamp, image=image, x=x, y=y))
    stamps.sort(key=lambda stamp: (stamp.layer, round(stamp.y, 2), stamp.x))
    notes = tuple(_note(ground, hex) for hex in ground.grid.hexes)
    art = Art(tuple(images), tuple(stamps), files)
    return HexBoard(ground.grid.columns, ground.grid.rows, art, notes)


def _turned(stamp: Stamp, sheet: Sheet) -> Stamp:
    width, height = hex_grid(sheet.columns, sheet.rows).size
    turn = stamp.turn if stamp.upright else (stamp.turn + 180) % 360
    return structs.replace(stamp, x=width - stamp.x, y=height - stamp.y, turn=turn)


def terrain_facts(name: str, terrain: Terrain) -> list[str]:
    parts = [name.replace("_", " ").capitalize()]
    if terrain.soldier is None:
        parts.append("nobody may enter")
    elif terrain.vehicle is None:
        parts.append("no vehicles")
    elif terrain.vehicle > 1 or terrain.vehicle_roll:
        roll = f" and roll {terrain.vehicle_roll}+" if terrain.vehicle_roll else ""
        parts.append(f"vehicles pay {terrain.vehicle}{roll}")
    if terrain.cover:
        parts.append("cover" if len(terrain.cover) > 1 else f"cover for {terrain.cover[0]}s")
    if terrain.blocks_sight:
        parts.append("blocks sight")
    return parts


def _note(ground: Ground, hex: int) -> str:
    parts, rolls = terrain_facts(ground.names[hex], ground.terrain[hex]), ground.kit.tables.rolls
    features = (
        (ground.roads, "road"),
        (ground.streams, f"stream, crossed on {rolls.stream}+"),
        (ground.hedges, f"hedge, crossed on {rolls.hedge}+"),
    )
    around = ground.grid.around[hex]
    parts += [note for pairs, note in features if any((hex, other) in pairs for other in around)]
    return " · ".join(parts)
