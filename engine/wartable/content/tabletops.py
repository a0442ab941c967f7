"""Turns the objects of a Tiled map into a measured table, in inches."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

import shapely

from wartable.content import mapobjects
from wartable.content.flaws import Flaw, Flaws, MapFault
from wartable.content.inspections import Inspection, Sign
from wartable.content.mapobjects import KIND, not_that, number_in
from wartable.content.names import identifier, suggestion
from wartable.content.pictures import backdrop
from wartable.core.art import Art
from wartable.core.errors import BadInput
from wartable.core.scene import TableBoard
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.tiled import Properties, TiledMap, TileLayer

Kinds = Mapping[str, float | None]
"""The classes that a game knows, each with its usual height, or None if objects must give one."""
Check = Callable[[Tabletop], Iterable[Flaw]]

SCALE = "pixels_per_inch"
MAP_PROPERTIES = (SCALE, "title", KIND, "painted")
_LONGEST_SIDE = 240
_GREATEST_HEIGHT = 100


class TableReading(NamedTuple):
    table: Tabletop
    """Without the objects that could not be read."""
    flaws: Flaws


def is_tabletop(tiled: TiledMap) -> bool:
    """Whether the map is meant as a measured table, sound or not."""
    names = map(identifier, tiled.properties)
    slips = (mapobjects.nearest(name, [SCALE, "pixels_per_unit"]) for name in names)
    return SCALE in slips or "contour" in mapobjects.classes_in(tiled)


def measures_of(tiled: TiledMap) -> tuple[float, float, float]:
    """The pixels to an inch, and the table's width and depth."""
    scale = mapobjects.scale_of(tiled, SCALE, "a measured table")
    width, depth = tiled.columns * tiled.tile_width / scale, tiled.rows * tiled.tile_height / scale
    if not all(1 <= side <= _LONGEST_SIDE for side in (width, depth)):
        cause = f'the table is {width:g}" by {depth:g}"; a side must be 1" to {_LONGEST_SIDE}"'
        raise BadInput(cause, tiled.path, f"map property {SCALE}")
    return scale, width, depth


def has_size(tiled: TiledMap, width: int, depth: int) -> bool:
    try:
        return tuple(map(round, measures_of(tiled)[1:])) == (width, depth)
    except BadInput:
        return False


def read_tabletop(tiled: TiledMap, kinds: Kinds, check: Check = lambda table: ()) -> Tabletop:
    reading = inspect_tabletop(tiled, kinds, check)
    reading.flaws.settle()
    return reading.table


def inspect_tabletop(tiled: TiledMap, kinds: Kinds, check: Check) -> TableReading:
    """Raises only if there is no table at all. `check` is the game's own."""
    (scale, width, depth), flaws = measures_of(tiled), Flaws(tiled.path)
    shapes = mapobjects.few_shapes_in(tiled)
    about = mapobjects.checked_properties(tiled.properties, MAP_PROPERTIES, flaws, "map")
    corner = tiled.first_column * tiled.tile_width, tiled.first_row * tiled.tile_height
    art, photographed = backdrop(tiled, scale), shapely.STRtree([])
    with flaws.noting("map"):
        if art and not mapobjects.flag_in(about, "painted"):
            photographed = _opaque_parts(art)
    areas, places = [], {}
    for layer, thing in shapes:
        place, at = (
            mapobjects.place_of(layer, thing),
            _middle(_in_inches(thing.points, corner, scale)),
        )
        with flaws.noting(place, at):
            kind = _kind(thing.class_name or layer.class_name, kinds)
            outline = _without_repeats(_in_inches(mapobjects.outline_of(thing), corner, scale))
            inside = _sound_polygon(outline, width, depth).point_on_surface()
            properties = mapobjects.checked_properties(
                thing.properties, ["height"], flaws, place, at
            )
            area = Area(
                kind,
                mapobjects.tidy(thing.name) or f"object {thing.id}",
                outline,
                _height(properties, kind, kinds[kind]),
                thing.rotation % 360,
                pictured=thing.shape != "tile" and bool(len(photographed.query(inside))),
            )
            areas.append(area)
            places[area] = place, (inside.x, inside.y)
    _warn_of_tiles(tiled, flaws)
    mapobjects.warn_of_layer_properties(tiled, ["height"], flaws)
    table = Tabletop(mapobjects.title_of(tiled), width, depth, tuple(areas), art)
    for flaw in check(table):
        if flaw.area:
            place, at = places[flaw.area]
            flaw = flaw._replace(place=place, at=flaw.at or at, area=None)
        flaws.add(flaw)
        if flaws.is_full:
            break
    return TableReading(table, flaws)


def table_inspection(reading: TableReading, notes: Mapping[str, str], has_sea: bool) -> Inspection:
    """`notes` says what each kind of area does."""
    table, flaws = reading
    signs = [_sign(area, notes) for area in sorted(table.areas, key=_level)]
    board = TableBoard(table, (), (0, 0, table.width, table.depth), 0 if has_sea else None)
    return Inspection(table.title, board, (*flaws.faults, *flaws.warnings), tuple(signs))


def _level(area: Area) -> float:
    """Contours from the lowest, and then all that stands on them."""
    return area.height if area.kind == "contour" else _GREATEST_HEIGHT + 1


def _sign(area: Area, notes: Mapping[str, str]) -> Sign:
    height = f"height {area.height:g}" * bool(area.height)
    facts = filter(None, (area.name, area.kind.capitalize(), height, notes.get(area.kind)))
    about = " · ".join(dict.fromkeys(facts))
    if area.kind == "contour":
        lowest = max(area.outline, key=lambda point: point[1])
        return Sign(area.kind, "outline", area.outline, f"{area.height:g}", lowest, about)
    inside = shapely.Polygon(area.outline).point_on_surface()
    label = f"{area.kind}, {area.height:g} high" if area.height else area.kind
    return Sign(area.kind, "area", area.outline, label, (inside.x, inside.y), about)


def _opaque_parts(art: Art) -> shapely.STRtree:
    return shapely.STRtree(
        [
            shapely.box(
                s.x - s.width / 2, s.y - s.height / 2, s.x + s.width / 2, s.y + s.height / 2
            )
            for s in art.stamps
            if s.tint[3] == 255
        ]
    )


def _warn_of_tiles(tiled: TiledMap, flaws: Flaws) -> None:
    for layer in tiled.layers:
        cells = layer.cells if isinstance(layer, TileLayer) else ()
        tiles = {cell.tile.gid: cell.tile for cell in cells}.values()
        if any(tile.class_name or tile.properties for tile in tiles):
            cause = "on a measured table tiles are only drawn; the rules read the shapes over them"
            flaws.warn(cause, f"layer {layer.name!r}")


def _kind(written: str, kinds: Kinds) -> str:
    if (kind := identifier(written)) in kinds:
        return kind
    fault = f"unknown class {written!r}{suggestion(kind, kinds)}" if kind else "it has no class"
    raise BadInput(f"{fault}; the classes are {', '.join(sorted(kinds))}")


def _height(properties: Properties, kind: str, usual: float | None) -> float:
    written = properties.get("height")
    if written is None:
        if usual is None:
            raise BadInput(f"a {kind} needs the property height")
        return usual
    if not 0 <= (height := number_in(written)) <= _GREATEST_HEIGHT:
        raise BadInput(f"height must be a number from 0 to {_GREATEST_HEIGHT}, {not_that(written)}")
    return height


def _in_inches(vertices: tuple[Point, ...], corner: Point, scale: float) -> list[Point]:
    """Rounded as all table coordinates are."""
    return [
        (round((x - corner[0]) / scale, 2), round((y - corner[1]) / scale, 2)) for x, y in vertices
    ]


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _without_repeats(points: list[Point]) -> tuple[Point, ...]:
    """Such as a double click leaves."""
    return tuple(point for n, point in enumerate(points) if point != points[(n + 1) % len(points)])


def from_corner(at: Point) -> str:
    return f'{at[0]:.1f}" from the left, {at[1]:.1f}" from the top'


def _sound_polygon(outline: tuple[Point, ...], width: float, depth: float) -> shapely.Polygon:
    if len(outline) < 3 or not shapely.LineString(outline).convex_hull.area:
        raise BadInput("it encloses no area")
    polygon = shapely.Polygon(outline)
    if not polygon.is_valid:
        x, y = map(float, shapely.is_valid_reason(polygon).partition("[")[2].rstrip("]").split())
        fault = MapFault(f"its outline crosses itself {from_corner((x, y))}")
        fault.at = x, y
        raise fault
    if not polygon.intersects(shapely.box(0, 0, width, depth)):
        raise BadInput("it lies off the table")
    if not shapely.box(-width, -depth, 2 * width, 2 * depth).covers(polygon):
        raise BadInput("it runs more than the table's own size beyond the edge")
    return polygon
