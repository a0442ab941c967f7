"""Chooses, turns and layers the tiles that draw a layout."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import tiles
from .hexes import Cell, neighbour, on_sheet, opposite
from .layout import Layout, hexsides
from .tiles import Tile

STREAM_LAYERS = ("stream 1", "stream 2", "stream 3")
HEDGE_LAYERS = ("hedge 1", "hedge 2", "hedge 3")
LAYERS = (
    "grass",
    "wash",
    "upland",
    "ground",
    *STREAM_LAYERS,
    "road",
    "standing",
    *HEDGE_LAYERS,
    "crossing",
)


@dataclass(frozen=True)
class Stamp:
    """A tile, flipped top to bottom if mirrored, then turned clockwise in steps of 60 degrees."""

    tile: Tile
    turns: int = 0
    mirrored: bool = False


Layers = dict[str, dict[Cell, Stamp]]


class Composer:
    def __init__(self, layout: Layout) -> None:
        self.rng = random.Random(layout.name)
        self.letters = layout.letters()
        self.roads = layout.road_sides()
        self.streams = hexsides(layout.streams)
        self.hedges = hexsides(layout.hedges)
        self.fords = hexsides(layout.fords)
        self.layers: Layers = {name: {} for name in LAYERS}

    def compose(self) -> Layers:
        for cell in self.letters:
            self._lay_grass(cell)
            self._lay_terrain(cell)
        for cell, sides in self.roads.items():
            self.layers["road"][cell] = self._fit(tiles.road, sides)
        for cell, side in sorted(self.streams):
            self._lay_stream(cell, side)
            if side < 3 and side in self.roads.get(cell, ()):
                self._lay_crossing(cell, side)
        for cell, side in sorted(self.hedges):
            if side in self.roads.get(cell, ()) or (cell, side) in self.streams:
                raise ValueError(f"a hedge at {cell} lies on a road or a stream")
            if side < 3:
                stamp = Stamp(self.rng.choice(tiles.HEDGES), side, self.rng.random() < 0.5)
                self.layers[HEDGE_LAYERS[side]][cell] = stamp
        return self.layers

    def _vary(self, layer: str, cell: Cell, variants: Sequence[Tile]) -> None:
        """Lay the variant least used next door, and then least used on the sheet."""
        laid = self.layers[layer]
        near = [laid[other].tile for side in range(6) if (other := neighbour(cell, side)) in laid]
        used = [stamp.tile for stamp in laid.values()]
        tile = min(variants, key=lambda t: (near.count(t), used.count(t) + 2 * self.rng.random()))
        laid[cell] = Stamp(tile) if "upright" in tile.properties else self._any_way_up(tile)

    def _any_way_up(self, tile: Tile) -> Stamp:
        return Stamp(tile, self.rng.randrange(6), self.rng.random() < 0.5)

    def _fit(self, make: Callable[[frozenset[int]], Tile], sides: set[int]) -> Stamp:
        """One tile serves all the turns and reflections of a pattern of hexsides."""
        poses = [
            (
                sorted((turns - side if mirrored else side - turns) % 6 for side in sides),
                turns,
                mirrored,
            )
            for turns in range(6)
            for mirrored in (False, True)
        ]
        self.rng.shuffle(poses)
        pattern, turns, mirrored = min(poses, key=lambda pose: pose[0])
        return Stamp(make(frozenset(pattern)), turns, mirrored)

    def _sides_alike(self, cell: Cell) -> set[int]:
        letter = self.letters[cell]
        return {side for side in range(6) if self.letters.get(neighbour(cell, side)) == letter}

    def _lay_grass(self, cell: Cell) -> None:
        self._vary("grass", cell, tiles.GRASS)
        # On the rim a wash would spill off the sheet.
        if all(on_sheet(neighbour(cell, side)) for side in range(6)) and self.rng.random() < 0.7:
            self.layers["wash"][cell] = self._any_way_up(self.rng.choice(tiles.WASHES))

    def _lay_terrain(self, cell: Cell) -> None:
        match self.letters[cell]:
            case "=":
                self._vary("ground", cell, tiles.FARMLAND)
            case "H":
                self.layers["upland"][cell] = self._fit(tiles.upland, self._sides_alike(cell))
                self._vary("ground", cell, tiles.HILLS)
            case "M":
                self._vary("ground", cell, tiles.MARSHES)
            case "~":
                self.layers["ground"][cell] = self._fit(tiles.lake, self._sides_alike(cell))
            case "T" | "C" as letter:
                self.layers["ground"][cell] = Stamp(tiles.YARDS)
                houses = (
                    tiles.HOUSES if self._sides_alike(cell) or cell in self.roads else tiles.FARMS
                )
                self._vary("standing", cell, houses if letter == "T" else [tiles.CHURCH])
            case "F" | "P" if cell in self.roads:
                side = min(self.roads[cell])
                if self.roads[cell] != {side, opposite(side)}:
                    raise ValueError(f"the road through the forest at {cell} is not straight")
                self.layers["standing"][cell] = Stamp(tiles.forest_with_lane(side))
            case "F" | "P" as letter:
                self._vary("standing", cell, tiles.FORESTS if letter == "F" else tiles.FIRS)

    def _lay_stream(self, cell: Cell, side: int) -> None:
        """Draw the stream at the clockwise end of a hexside, unless the hex ahead is to do so."""
        ahead = neighbour(cell, side + 1)
        if (cell, (side + 1) % 6) in self.streams:
            stamp = Stamp(self.rng.choice(tiles.STREAM_BENDS), side)
        elif (ahead, (side - 1) % 6) in self.streams:
            return
        elif not on_sheet(ahead):
            stamp = Stamp(tiles.STREAM_END, side)
        else:
            stamp = Stamp(
                tiles.STREAM_MOUTH if self.letters[ahead] == "~" else tiles.STREAM_SPRING, side
            )
        free = next(name for name in STREAM_LAYERS if cell not in self.layers[name])
        self.layers[free][cell] = stamp

    def _lay_crossing(self, cell: Cell, side: int) -> None:
        in_town = self.letters[cell] in "TC" or self.letters[neighbour(cell, side)] in "TC"
        tile = tiles.STONE_BRIDGE if in_town else tiles.TIMBER_BRIDGE
        self.layers["crossing"][cell] = Stamp(
            tiles.FORD if (cell, side) in self.fords else tile, side
        )
