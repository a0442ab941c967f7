"""A rectangle of pointy-topped hexes, with odd rows set half a hex to the right.

Hexes are numbered row by row. Points are in hex widths, with y running down. Hexsides are
numbered clockwise from the east.
"""

import math
from functools import cache, lru_cache
from itertools import pairwise

SIDES = ("E", "SE", "SW", "W", "NW", "NE")
ROW_PITCH = math.sqrt(3) / 2
RADIUS = 1 / math.sqrt(3)
"""From a hex's centre to a corner."""
OFF_BOARD = -1

Point = tuple[float, float]
Axial = tuple[int, int]

_STEPS: tuple[Axial, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def opposite(side: int) -> int:
    return (side + 3) % 6


class HexGrid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.hexes = range(columns * rows)
        self._axial = [(n % columns - n // columns // 2, n // columns) for n in self.hexes]
        self._numbers = {axial: n for n, axial in enumerate(self._axial)}
        self.neighbours = [
            tuple(self._numbers.get((q + dq, r + dr), OFF_BOARD) for dq, dr in _STEPS)
            for q, r in self._axial
        ]
        """For each hex, the hex beyond each side."""
        self.around = [tuple(n for n in ring if n != OFF_BOARD) for ring in self.neighbours]
        self.distance = [
            bytes(max(abs(q - q2), abs(r - r2), abs(q + r - q2 - r2)) for q2, r2 in self._axial)
            for q, r in self._axial
        ]
        """`distance[a][b]`, in hexes."""
        self.size: Point = (columns + 0.5, (rows - 1) * ROW_PITCH + 2 * RADIUS)

    def at(self, column: int, row: int) -> int:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column if inside else OFF_BOARD

    def name(self, hex: int) -> str:
        """Column letter and row number, such as C4."""
        row, column = divmod(hex, self.columns)
        high, low = divmod(column, 26)
        return f"{chr(64 + high) if high else ''}{chr(65 + low)}{row + 1}"

    def on_edge(self, hex: int) -> bool:
        return len(self.around[hex]) < 6

    def centre(self, hex: int) -> Point:
        q, r = self._axial[hex]
        return q + r / 2 + 0.5, r * ROW_PITCH + RADIUS

    def corners(self, hex: int, scale: float = 1.0) -> list[Point]:
        """Side `s` runs from corner `s` to the next."""
        x, y = self.centre(hex)
        angles = (math.radians(60 * corner - 30) for corner in range(6))
        return [
            (x + scale * RADIUS * math.cos(a), y + scale * RADIUS * math.sin(a)) for a in angles
        ]

    def under(self, point: Point) -> int:
        r = (point[1] - RADIUS) / ROW_PITCH
        return self._numbers.get(_nearest(point[0] - 0.5 - r / 2, r), OFF_BOARD)

    def side_between(self, hex: int, neighbour: int) -> int:
        return self.neighbours[hex].index(neighbour)

    def side_towards(self, hex: int, other: int) -> int:
        """The hexside that points most nearly at another hex."""
        (x, y), (x2, y2) = self.centre(hex), self.centre(other)
        return round(math.degrees(math.atan2(y2 - y, x2 - x)) / 60 + 1e-6) % 6

    def ahead_of(self, hex: int, side: int, other: int) -> bool:
        """Whether `other` lies strictly within 90 degrees of the way that `side` points."""
        (q, r), (q2, r2), (dq, dr) = self._axial[hex], self._axial[other], _STEPS[side]
        return (2 * (q2 - q) + r2 - r) * (2 * dq + dr) + 3 * (r2 - r) * dr > 0

    def line(self, start: int, end: int) -> list[list[list[int]]]:
        """The line from centre to centre, as legs from each hex that it enters to the next.

        A leg is a list of routes, each from one entered hex to the next. Where the line runs along
        a hexside or through a corner there are two routes, one by either side; otherwise one.
        """
        (q, r), (q2, r2) = self._axial[start], self._axial[end]
        numbers = self._numbers
        return [
            [[numbers.get((q + dq, r + dr), OFF_BOARD) for dq, dr in route] for route in leg]
            for leg in _legs(q2 - q, r2 - r)
        ]


@lru_cache(maxsize=16)
def hex_grid(columns: int, rows: int) -> HexGrid:
    return HexGrid(columns, rows)


def _nearest(q: float, r: float) -> Axial:
    s = -q - r
    near_q, near_r, near_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(near_q - q), abs(near_r - r), abs(near_s - s)
    if off_q > off_r and off_q > off_s:
        return -near_r - near_s, near_r
    return (near_q, -near_q - near_s) if off_r > off_s else (near_q, near_r)


@cache
def _legs(q: int, r: int) -> list[list[list[Axial]]]:
    left, right = _trace(q, r, 1), _trace(q, r, -1)
    entered = [hex for hex in left if hex in right]
    legs = []
    for start, end in pairwise(entered):
        one, other = (trace[trace.index(start) : trace.index(end) + 1] for trace in (left, right))
        legs.append([one] if one == other else [one, other])
    return legs


def _trace(to_q: int, to_r: int, lean: int) -> list[Axial]:
    """The hexes under a line that is moved a hair to one side, found in whole numbers."""
    to_x, to_y = 2 * to_q + to_r, 3 * to_r
    corners = ((1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1))
    q = r = 0
    trace = [(q, r)]
    while (q, r) != (to_q, to_r):
        right = [2 * (to_x * (3 * r + y) - to_y * (2 * q + r + x)) + lean > 0 for x, y in corners]
        dq, dr = next(_STEPS[side] for side in range(6) if right[side + 1] and not right[side])
        q, r = q + dq, r + dr
        trace.append((q, r))
    return trace
