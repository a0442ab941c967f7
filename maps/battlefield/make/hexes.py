"""The geometry of pointy-top hexes whose odd rows are shifted right."""

import math

Cell = tuple[int, int]
Point = tuple[float, float]

WIDTH, HEIGHT, SIDE_LENGTH = 384, 444, 222
APOTHEM = WIDTH / 2
COLUMNS, ROWS = 7, 10

# Clockwise, so that a side's index times 60 degrees is its bearing on screen.
SIDES = ("E", "SE", "SW", "W", "NW", "NE")


def polar(radius: float, degrees: float, origin: Point = (0, 0)) -> Point:
    angle = math.radians(degrees)
    return origin[0] + radius * math.cos(angle), origin[1] + radius * math.sin(angle)


def opposite(side: int) -> int:
    return (side + 3) % 6


def neighbour(cell: Cell, side: int) -> Cell:
    column, row = cell
    shift = row % 2
    steps = ((1, 0), (shift, 1), (shift - 1, 1), (-1, 0), (shift - 1, -1), (shift, -1))
    across, down = steps[side % 6]
    return column + across, row + down


def on_sheet(cell: Cell) -> bool:
    return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS


def reach(point: Point) -> float:
    """How far a point is from the centre, measured so that the hex's rim is at APOTHEM."""
    normals = (polar(1, 60 * side) for side in range(6))
    return max(point[0] * x + point[1] * y for x, y in normals)
