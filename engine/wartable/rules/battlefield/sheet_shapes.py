"""The hexes and hexsides that a shape marks, when it is drawn over a photograph of a sheet."""

import math

from wartable.core.errors import BadInput
from wartable.space.hexgrid import OFF_BOARD, HexGrid, Point


class Tracing:
    def __init__(self, grid: HexGrid) -> None:
        import shapely  # Sheets of tiles alone load without it.

        self._grid = grid
        centres = [grid.centre(hex) for hex in grid.hexes]
        steps = [(math.cos(side * math.pi / 3), math.sin(side * math.pi / 3)) for side in range(6)]
        rings = map(grid.corners, grid.hexes)
        self._centres = shapely.STRtree(shapely.points(centres))
        self._hexsides = shapely.STRtree(
            [shapely.LineString([ring[n], ring[n - 5]]) for ring in rings for n in range(6)]
        )
        self._steps = shapely.STRtree(
            [shapely.LineString([(x, y), (x + dx, y + dy)]) for x, y in centres for dx, dy in steps]
        )

    def hexes(self, points: list[Point]) -> list[int]:
        """The hex under one point, or those whose middles an outline holds."""
        import shapely

        if len(points) == 1:
            return [hex for hex in [self._grid.under(points[0])] if hex != OFF_BOARD]
        if len(set(points)) < 3 or not (shape := shapely.Polygon(points)).is_valid:
            raise BadInput("its outline crosses itself, or encloses no area")
        return sorted(self._centres.query(shape, "intersects").tolist())

    def sides(self, points: list[Point], along: bool) -> list[tuple[int, int]]:
        """Each hex and side that a line crosses. One that runs `along` hexsides marks those at
        which it cuts the step from a hex's middle to its neighbour's."""
        import shapely

        tree = self._steps if along else self._hexsides
        found = tree.query(shapely.LineString(points), "intersects").tolist()
        return [divmod(number, 6) for number in sorted(found)]
