"""The notation in which mapsheets are laid out."""

from dataclasses import dataclass

from .hexes import SIDES, Cell, neighbour, on_sheet, opposite

Hexside = tuple[Cell, int]

# Every sheet's roads leave here, so that they join in any order and either way up.
EXITS = {(0, 4): "SW", (6, 5): "NE", (3, 0): "NE", (3, 9): "SW"}


@dataclass(frozen=True)
class Layout:
    """A mapsheet.

    terrain: a letter a hex. `.` grass, `=` farmland, `F` forest, `P` firs, `H` hill, `T` town,
        `C` town with a church, `M` marsh, `~` water.
    roads: each a cell and the steps taken from it, such as "0,4 E E SE".
    streams, hedges: each a cell and the hexsides of it that they run along, such as "2,3 E SE".
    fords: the hexsides, written likewise, where a road crosses a stream without a bridge.
    """

    name: str
    title: str
    terrain: str
    roads: tuple[str, ...]
    streams: str = ""
    hedges: str = ""
    fords: str = ""

    def letters(self) -> dict[Cell, str]:
        return {
            (column, row): letter
            for row, line in enumerate(self.terrain.strip().splitlines())
            for column, letter in enumerate(line.split())
        }

    def road_sides(self) -> dict[Cell, set[int]]:
        found = {cell: {SIDES.index(side)} for cell, side in EXITS.items()}
        for route in self.roads:
            cell, steps = _parse(route)
            for side in steps:
                found.setdefault(cell, set()).add(side)
                cell = neighbour(cell, side)
                found.setdefault(cell, set()).add(opposite(side))
        return found


def _parse(entry: str) -> tuple[Cell, list[int]]:
    place, *sides = entry.split()
    column, row = place.split(",")
    return (int(column), int(row)), [SIDES.index(side) for side in sides]


def hexsides(entries: str) -> set[Hexside]:
    """The hexsides in a list separated by semicolons, each as seen from both of its hexes."""
    found: set[Hexside] = set()
    for entry in filter(None, entries.split(";")):
        cell, sides = _parse(entry)
        for side in sides:
            if not (on_sheet(cell) and on_sheet(neighbour(cell, side))):
                raise ValueError(f"{cell} {SIDES[side]} is on the rim of the sheet")
            found |= {(cell, side), (neighbour(cell, side), opposite(side))}
    return found
