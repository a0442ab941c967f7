"""Turns the objects of a Tiled map into a measured table, in inches."""

import math
from collections.abc import Mapping

import shapely

from wartable.content.textfiles import identifier, suggestion
from wartable.core.errors import BadInput
from wartable.core.tabletop import Area, Point, Tabletop
from wartable.tiled import MapObject, ObjectLayer, Properties, TiledMap

Kinds = Mapping[str, float | None]
"""The classes that a game knows, each with its usual height, or None if objects must give one."""

SCALE = "pixels_per_inch"
_LONGEST_SIDE = 240
_GREATEST_HEIGHT = 100
_ELLIPSE_SIDES = 32


def is_tabletop(tiled: TiledMap) -> bool:
    """Whether the map is meant as a measured table, sound or not."""
    return _property(tiled.properties, SCALE) is not None


def read_tabletop(tiled: TiledMap, kinds: Kinds) -> Tabletop:
    """Hidden objects count, since people hide layers to edit others. Text is only a note."""
    if tiled.orientation != "orthogonal":
        raise BadInput("a measured table must be an orthogonal map", tiled.path, "map")
    scale = _scale(tiled)
    width, depth = tiled.columns * tiled.tile_width / scale, tiled.rows * tiled.tile_height / scale
    if not all(1 <= side <= _LONGEST_SIDE for side in (width, depth)):
        cause = f'the table is {width:g}" by {depth:g}"; a side must be 1" to {_LONGEST_SIDE}"'
        raise BadInput(cause, tiled.path, f"map property {SCALE}")
    corner = tiled.first_column * tiled.tile_width, tiled.first_row * tiled.tile_height
    areas = []
    for layer in tiled.layers:
        for thing in layer.objects if isinstance(layer, ObjectLayer) else ():
            if thing.shape == "text":
                continue
            try:
                kind = _kind(thing.class_name or layer.class_name, kinds)
                outline = _in_inches(_vertices(thing), corner, scale)
                _check_outline(outline, width, depth)
                height = _height(thing, kind, kinds[kind])
            except BadInput as error:
                label = repr(thing.name) if thing.name else thing.id
                place = f"layer {layer.name!r}, object {label}"
                raise BadInput(error.cause, tiled.path, place) from error
            name = thing.name or f"object {thing.id}"
            areas.append(Area(kind, name, outline, height, thing.rotation % 360))
    title = _property(tiled.properties, "title") or tiled.path.stem
    return Tabletop(str(title), width, depth, tuple(areas))


def _property(properties: Properties, name: str) -> object:
    return next((value for key, value in properties.items() if identifier(key) == name), None)


def _number(value: object) -> float:
    """NaN for what is no number. Text may be one: Tiled makes a new property a string."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return math.nan
    try:
        return float(value)
    except (ValueError, OverflowError):
        return math.nan


def _scale(tiled: TiledMap) -> float:
    written = _property(tiled.properties, SCALE)
    if written is None:
        raise BadInput(f"a measured table needs the property {SCALE}", tiled.path, "map")
    if not (scale := _number(written)) > 0:
        cause = f"it must be a number above 0, not {written!r}"
        raise BadInput(cause, tiled.path, f"map property {SCALE}")
    return scale


def _kind(written: str, kinds: Kinds) -> str:
    if (kind := identifier(written)) in kinds:
        return kind
    fault = f"unknown class {written!r}{suggestion(kind, kinds)}" if kind else "it has no class"
    raise BadInput(f"{fault}; the classes are {', '.join(sorted(kinds))}")


def _height(thing: MapObject, kind: str, usual: float | None) -> float:
    written = _property(thing.properties, "height")
    if written is None:
        if usual is None:
            raise BadInput(f"a {kind} needs the property height")
        return usual
    if not 0 <= (height := _number(written)) <= _GREATEST_HEIGHT:
        raise BadInput(f"height must be a number from 0 to {_GREATEST_HEIGHT}, not {written!r}")
    return height


def _vertices(thing: MapObject) -> tuple[Point, ...]:
    if thing.shape in ("polygon", "rectangle", "tile"):
        return thing.points
    if thing.shape != "ellipse":
        raise BadInput(f"a {thing.shape} cannot be an area; draw a polygon, rectangle or ellipse")
    (x, y), (right_x, right_y), _, (below_x, below_y) = thing.points
    turns = (math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
    shares = (((1 + math.cos(turn)) / 2, (1 + math.sin(turn)) / 2) for turn in turns)
    return tuple(
        (x + (right_x - x) * u + (below_x - x) * v, y + (right_y - y) * u + (below_y - y) * v)
        for u, v in shares
    )


def _in_inches(vertices: tuple[Point, ...], corner: Point, scale: float) -> tuple[Point, ...]:
    """Rounded as all table coordinates are, and without the repeats that a double click leaves."""
    points = [
        (round((x - corner[0]) / scale, 2), round((y - corner[1]) / scale, 2)) for x, y in vertices
    ]
    return tuple(point for n, point in enumerate(points) if point != points[(n + 1) % len(points)])


def _check_outline(outline: tuple[Point, ...], width: float, depth: float) -> None:
    if len(outline) < 3 or not shapely.MultiPoint(outline).convex_hull.area:
        raise BadInput("it encloses no area")
    polygon = shapely.Polygon(outline)
    if not polygon.is_valid:
        x, y = map(float, shapely.is_valid_reason(polygon).partition("[")[2].rstrip("]").split())
        raise BadInput(f'its outline crosses itself {x:.1f}" from the left, {y:.1f}" from the top')
    if not polygon.intersects(shapely.box(0, 0, width, depth)):
        raise BadInput("it lies off the table")
