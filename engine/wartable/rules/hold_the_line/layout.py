"""The parts of the table: sectors, halves, the band for objectives, and the entry edges."""

from functools import lru_cache
from itertools import product

from wartable.core.tabletop import Point
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Preparation
from wartable.rules.hold_the_line.sectors import DEPTH, WIDTH
from wartable.space.table.bases import Base, corners
from wartable.space.table.measures import SLACK, rounded

_GRID = 2

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


def is_at_top(battle: Battle, side: int) -> bool:
    return battle.position.attackers_at_top == (side == battle.position.attackers)


def forwards(battle: Battle, side: int) -> float:
    """The facing that looks at the enemy's edge."""
    return 90.0 if is_at_top(battle, side) else 270.0


def inwards(battle: Battle, side: int, distance: float) -> float:
    """The y that is so far from a side's own edge."""
    return distance if is_at_top(battle, side) else DEPTH - distance


def _box(at_top: bool, sector: int, margin: float, near: float, far: float) -> Box:
    """From `near` to `far` from the top edge, or from the bottom one."""
    top, bottom = (near, far) if at_top else (DEPTH - far, DEPTH - near)
    return sector * WIDTH + margin, top, (sector + 1) * WIDTH - margin, bottom


def defenders_half(battle: Battle, sector: int) -> Box:
    return _box(is_at_top(battle, battle.defenders), sector, 0, 0, DEPTH / 2)


def objective_band(battle: Battle, sector: int) -> Box:
    return band_of(battle.tables.preparation, sector, is_at_top(battle, battle.defenders))


def band_of(rules: Preparation, sector: int, at_top: bool) -> Box:
    nearest, farthest = rules.objective_band
    near = max(DEPTH / 2 - farthest, rules.objective_margin)
    return _box(at_top, sector, rules.objective_margin, near, DEPTH / 2 - nearest)


@lru_cache(maxsize=32)
def grid(box: Box) -> tuple[Point, ...]:
    """The spots that are tried when something is placed for a player."""
    left, top, right, bottom = box
    across, down = (
        range(int((high - low) / _GRID) + 1) for low, high in ((left, right), (top, bottom))
    )
    return tuple(rounded((left + _GRID * x, top + _GRID * y)) for x, y in product(across, down))


def entry(battle: Battle, sector: int) -> tuple[float, float]:
    """The stretch of a sector's edge by which platoons come on. The table's end is no boundary."""
    margin, last = battle.tables.preparation.entry_margin, len(battle.position.sectors) - 1
    return sector * WIDTH + margin * (sector > 0), (sector + 1) * WIDTH - margin * (sector < last)


def holds(box: Box, point: Point) -> bool:
    left, top, right, bottom = box
    return left - SLACK <= point[0] <= right + SLACK and top - SLACK <= point[1] <= bottom + SLACK


def holds_base(box: Box, base: Base) -> bool:
    return all(holds(box, corner) for corner in corners(base))
