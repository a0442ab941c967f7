"""The geometry of the board with its terrain. Games on the same terrain share it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import shapely
from msgspec import structs

from wartable.core.events import Track
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.rules.minis.ground import sight_over, terrain_of
from wartable.rules.minis.measured import SharedCrowd
from wartable.rules.mortalis import layout
from wartable.rules.mortalis.kit import Kit, TerrainKind
from wartable.rules.mortalis.position import Laid
from wartable.rules.mortalis.squares import placed
from wartable.space.table.boxes import Box
from wartable.space.table.crowd import Crowd, Wall
from wartable.space.table.measures import rectangle
from wartable.space.table.terrain import OPEN

FORBIDDEN = "killing_ground"
"""The kind of the wall that stops only an army without points."""
OBJECTIVE = "objective"


class Field:
    def __init__(self, table: Tabletop, kinds: tuple[tuple[str, TerrainKind], ...]) -> None:
        self.kinds = {OPEN: TerrainKind(), **dict(kinds)}
        features = [area for area in table.areas if area.kind in self.kinds]
        self.terrain = terrain_of(table, features)
        self.sight = sight_over(self.terrain, features, lambda kind: self.kinds[kind].depth)
        walls = tuple(
            Wall(area.name, area.outline, area.kind)
            for area in features
            if self.kinds[area.kind].going == "impassable"
        )
        self.wall_kinds = frozenset(wall.kind for wall in walls)
        self.shared = _crowd_among(walls)
        self._boxes = [(self.kinds[area.kind].going, _box(area.outline)) for area in features]
        self.objective = next(shapely.Polygon(a.outline) for a in features if a.kind == OBJECTIVE)
        left, top, right, bottom = self.objective.bounds
        self.plinth = max(right - left, bottom - top) / 2
        """The radius from which the objective is measured."""
        # Models are asked about at every shot.
        self.kind_at = lru_cache(maxsize=2048)(self._kind_at)

    def _kind_at(self, point: Point) -> TerrainKind:
        return self.kinds[self.terrain.kind_at(point)]

    def crossing(self, tracks: Sequence[Track], goings: Collection[str]) -> Iterator[int]:
        """The models whose paths run over ground of some goings."""
        boxes = [box for going, box in self._boxes if going in goings]
        for track in tracks if boxes else ():
            if not _comes_near(track.path, boxes):
                continue
            for kind in self.terrain.lengths(track.path):
                if self.kinds[kind].going in goings:
                    yield track.model
                    break


def _box(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _comes_near(path: Sequence[Point], boxes: Sequence[Box]) -> bool:
    """False only for a straight path that keeps to one side of each box."""
    if len(path) != 2:
        return True
    (x, y), (to_x, to_y) = path
    for left, top, right, bottom in boxes:
        is_abreast = (x >= left or to_x >= left) and (x <= right or to_x <= right)
        if is_abreast and (y >= top or to_y >= top) and (y <= bottom or to_y <= bottom):
            return True
    return False


@lru_cache(maxsize=8)
def _crowd_among(walls: tuple[Wall, ...]) -> SharedCrowd:
    """Tables that differ only in what can be walked over share one."""
    forbidden = Wall("the Killing Ground", rectangle(*layout.KILLING_GROUND), FORBIDDEN)
    return SharedCrowd(Crowd(layout.OUTLINE, (*walls, forbidden)))


def laid_area(kit: Kit, laid: Laid) -> Area:
    return placed(kit.terrain_set[laid.piece], laid.at, laid.turn)


@lru_cache(maxsize=16)
def _furnished(board: Tabletop, pieces: tuple[Area, ...], terrain: tuple[Laid, ...]) -> Tabletop:
    areas = (placed(pieces[laid.piece], laid.at, laid.turn) for laid in terrain)
    return structs.replace(board, areas=(*board.areas, *areas))


def table_of(kit: Kit, terrain: tuple[Laid, ...]) -> Tabletop:
    return _furnished(kit.board, kit.terrain_set, terrain)


_field = lru_cache(maxsize=8)(Field)


def field_of(kit: Kit, terrain: tuple[Laid, ...]) -> Field:
    return _field(table_of(kit, terrain), tuple(kit.tables.terrain.items()))
