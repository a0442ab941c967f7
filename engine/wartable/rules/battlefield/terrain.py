"""The joined mapsheets: what a step costs (BF-43) and what blocks sight (BF-44)."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from msgspec import Struct

from wartable.rules.battlefield.kit import Kit, Sheet
from wartable.rules.battlefield.position import Laid, Layout
from wartable.space.hexgrid import OFF_BOARD, hex_grid, opposite


class Step(Struct, frozen=True):
    cost: int
    rolls: tuple[tuple[str, int], ...]
    """Each obstacle, with the least roll that passes it."""
    road: bool


class Blocker(Struct, frozen=True):
    name: str
    hexes: tuple[int, ...]


def placed_sheets(kit: Kit, layout: Layout) -> Iterator[tuple[Laid, Sheet, int, int]]:
    """Each sheet with the board's column and row at which it starts."""
    across = 2 if layout.square else len(layout.sheets)
    for slot, laid in enumerate(layout.sheets):
        sheet = kit.sheets[laid.sheet]
        yield laid, sheet, slot % across * sheet.columns, slot // across * sheet.rows


class Ground:
    def __init__(self, kit: Kit, layout: Layout) -> None:
        self.kit = kit
        self.layout = layout
        placed = list(placed_sheets(kit, layout))
        _, last, left, top = placed[-1]
        grid = self.grid = hex_grid(left + last.columns, top + last.rows)
        self.names = [""] * len(grid.hexes)
        self._roads: set[tuple[int, int]] = set()
        self.streams: set[tuple[int, int]] = set()
        self.hedges: set[tuple[int, int]] = set()
        for laid, sheet, left, top in placed:
            self._lay(sheet, laid.turned, left, top)
        self.terrain = [kit.tables.terrain[name] for name in self.names]
        self.roads = {(a, b) for a, b in self._roads if (b, a) in self._roads}
        self.streams |= {(b, a) for a, b in self.streams}
        self.hedges |= {(b, a) for a, b in self.hedges}
        self._sight: dict[tuple[int, int], Blocker | None] = {}

    @cached_property
    def soldier_steps(self) -> list[dict[int, Step]]:
        """For each hex, the neighbours that can be entered from it."""
        return self._steps(vehicle=False)

    @cached_property
    def vehicle_steps(self) -> list[dict[int, Step]]:
        return self._steps(vehicle=True)

    def steps(self, vehicle: bool) -> list[dict[int, Step]]:
        return self.vehicle_steps if vehicle else self.soldier_steps

    def passable(self, hex: int, vehicle: bool) -> bool:
        terrain = self.terrain[hex]
        return (terrain.vehicle if vehicle else terrain.soldier) is not None

    def blocker(self, start: int, end: int, smoke: Sequence[int] = ()) -> Blocker | None:
        """What keeps two hexes from seeing each other, if anything."""
        if smoke:
            return self._trace(start, end, smoke)
        try:
            return self._sight[start, end]
        except KeyError:
            found = self._sight[start, end] = self._trace(start, end, ())
            return found

    def behind_hedge(self, start: int, end: int) -> bool:
        """Whether a shot from `start` enters `end` across a hedge."""
        if start == end or not any((end, hex) in self.hedges for hex in self.grid.around[end]):
            return False
        return all((route[-2], end) in self.hedges for route in self.grid.line(start, end)[-1])

    def _lay(self, sheet: Sheet, turned: bool, left: int, top: int) -> None:
        features = [
            (sheet.roads, self._roads),
            (sheet.streams, self.streams),
            (sheet.hedges, self.hedges),
        ]
        for index, name in enumerate(sheet.terrain):
            row, column = divmod(len(sheet.terrain) - 1 - index if turned else index, sheet.columns)
            hex = self.grid.at(left + column, top + row)
            self.names[hex] = name
            for bits, pairs in features:
                for side in range(6) if bits[index] else ():
                    beyond = self.grid.neighbours[hex][opposite(side) if turned else side]
                    if bits[index] >> side & 1 and beyond != OFF_BOARD:
                        pairs.add((hex, beyond))

    def _steps(self, vehicle: bool) -> list[dict[int, Step]]:
        return [
            {to: step for to in around if (step := self._step(hex, to, vehicle))}
            for hex, around in enumerate(self.grid.around)
        ]

    def _step(self, start: int, end: int, vehicle: bool) -> Step | None:
        if (start, end) in self.roads:
            return Step(1, (), road=True)
        terrain, needs = self.terrain[end], self.kit.tables.rolls
        cost = terrain.vehicle if vehicle else terrain.soldier
        if cost is None:
            return None
        rolls = []
        if (start, end) in self.streams:
            rolls.append(("stream", needs.stream))
        if (start, end) in self.hedges:
            rolls.append(("hedge", needs.hedge))
        if vehicle and terrain.vehicle_roll:
            rolls.append((self.names[end], terrain.vehicle_roll))
        return Step(cost, tuple(rolls), road=False)

    def _trace(self, start: int, end: int, smoke: Sequence[int]) -> Blocker | None:
        if start != end and (clouded := tuple(hex for hex in (start, end) if hex in smoke)):
            return Blocker("smoke", clouded)
        for leg in self.grid.line(start, end):
            found = [self._on_route(route, (start, end), smoke) for route in leg]
            blockers = [blocker for blocker in found if blocker]
            if len(blockers) == len(leg):
                names = dict.fromkeys(blocker.name for blocker in blockers)
                hexes = dict.fromkeys(hex for blocker in blockers for hex in blocker.hexes)
                return Blocker(" and ".join(names), tuple(hexes))
        return None

    def _on_route(
        self, route: list[int], ends: tuple[int, int], smoke: Sequence[int]
    ) -> Blocker | None:
        for before, hex in pairwise(route):
            if hex == OFF_BOARD or hex in ends:
                continue
            if (before, hex) in self.hedges and before not in ends:
                return Blocker("hedge", (before, hex))
            if hex in smoke:
                return Blocker("smoke", (hex,))
            if self.terrain[hex].blocks_sight:
                return Blocker(self.names[hex], (hex,))
        return None


@lru_cache(maxsize=32)
def ground_of(kit: Kit, layout: Layout) -> Ground:
    return Ground(kit, layout)
