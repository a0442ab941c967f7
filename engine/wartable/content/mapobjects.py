"""What the readers of every kind of board make of a Tiled map's objects and properties."""

import math
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches

from wartable.content.flaws import Flaws
from wartable.content.names import identifier
from wartable.core.errors import BadInput
from wartable.core.tabletop import Point
from wartable.tiled import MapObject, ObjectLayer, Properties, TiledMap, TileLayer
from wartable.tiled.values import comma_hint, quoted

KIND = "kind"
"""The map property that says what a map is for, which is otherwise told from what it holds."""
MOST_SHAPES = 1_000
"""On a mapsheet or a measured table."""
_ELLIPSE_SIDES = 32
_ALIKE = 0.8


def tidy(text: object) -> str:
    """A name as it is kept: with single spaces, and its accents written one way."""
    return " ".join(unicodedata.normalize("NFC", "" if text is None else str(text)).split())


def filled(properties: Properties) -> Properties:
    """By their compared names, without those that were left blank."""
    return {identifier(key): value for key, value in properties.items() if tidy(value)}


def nearest(word: str, known: Collection[str]) -> str | None:
    """The name of which `word` is surely a slip, or is itself."""
    return next(iter(get_close_matches(word[:60], known, 1, _ALIKE)), None)


def has_property(properties: Properties, name: str) -> bool:
    """Spelt rightly or nearly."""
    return any(nearest(identifier(key), [name]) for key in properties)


def checked_properties(
    properties: Properties,
    known: Collection[str],
    flaws: Flaws,
    place: str,
    at: Point | None = None,
) -> Properties:
    """`filled`. A slip for a known name is a fault, since the rules would go without its value."""
    spelt: dict[str, str] = {}
    for key in list(properties)[: 2 * len(known) + 20]:
        name = identifier(key)
        if name in known and spelt.setdefault(name, key) != key:
            flaws.fault(f"it has both the properties {spelt[name]!r} and {key!r}", place, at)
        elif name not in known and (meant := nearest(name, known)):
            flaws.fault(f"unknown property {quoted(key)} (did you mean {meant}?)", place, at)
        elif name not in known:
            flaws.warn(f"the rules do not read the property {quoted(key)}", place, at)
    return filled(properties)


def number_in(value: object) -> float:
    """NaN for what is no number. Text may be one: Tiled makes a new property a string."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return math.nan
    try:
        return float(value)
    except (ValueError, OverflowError):
        return math.nan


def not_that(written: object) -> str:
    """The end of a message about a number."""
    return f"not {quoted(written) if isinstance(written, str) else written}{comma_hint(written)}"


def flag_in(properties: Properties, key: str) -> bool:
    written = properties.get(key, False)
    if (word := tidy(written).lower()) not in ("true", "false"):
        raise BadInput(f"{key} must be true or false, not {written!r}")
    return word == "true"


def title_of(tiled: TiledMap) -> str:
    return tidy(filled(tiled.properties).get("title") or tiled.path.stem)


def class_of(layer: ObjectLayer, thing: MapObject) -> str:
    return identifier(thing.class_name or layer.class_name)


def shapes_in(tiled: TiledMap) -> list[tuple[ObjectLayer, MapObject]]:
    """Hidden objects count, since people hide layers to edit others. Text is only a note."""
    return [(layer, thing) for layer, thing in tiled.objects() if thing.shape != "text"]


def few_shapes_in(tiled: TiledMap) -> list[tuple[ObjectLayer, MapObject]]:
    if len(shapes := shapes_in(tiled)) > MOST_SHAPES:
        cause = f"it is too large: the limit is {MOST_SHAPES:,} shapes on such a board"
        raise BadInput(cause, tiled.path, "map")
    return shapes


def classes_in(tiled: TiledMap) -> set[str]:
    return {class_of(layer, thing) for layer, thing in shapes_in(tiled)}


def place_of(layer: ObjectLayer, thing: MapObject) -> str:
    """With the pixel at which the object begins: a polygon's origin may be far from it."""
    label = quoted(thing.name) if thing.name else thing.id
    x, y = map(round, thing.points[0])
    return f"layer {quoted(layer.name)} at ({x}, {y}), object {label}"


def scale_of(tiled: TiledMap, key: str, board: str) -> float:
    """The pixels to a unit of an orthogonal board."""
    if tiled.orientation != "orthogonal":
        raise BadInput(f"{board} must be an orthogonal map", tiled.path, "map")
    if tiled.infinite and not any(isinstance(n, TileLayer) and n.cells for n in tiled.layers):
        cause = f"{board} needs a size: untick Infinite in the map's properties"
        raise BadInput(cause, tiled.path, "map")
    properties = filled(tiled.properties)
    if (written := properties.get(key)) is None:
        slips = [f", not {name}" for name in properties if nearest(name, [key])]
        raise BadInput(f"{board} needs the property {key}{''.join(slips[:1])}", tiled.path, "map")
    if not (scale := number_in(written)) > 0:
        cause = f"it must be a number above 0, {not_that(written)}"
        raise BadInput(cause, tiled.path, f"map property {key}")
    return scale


def outline_of(thing: MapObject) -> tuple[Point, ...]:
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


def warn_of_layer_properties(tiled: TiledMap, known: Collection[str], flaws: Flaws) -> None:
    """Those that belong on an object or tile."""
    for layer in tiled.layers:
        for key in sorted(filled(layer.properties).keys() & known):
            cause = (
                f"the rules do not read a layer's property {key}; give it to what is in the layer"
            )
            flaws.warn(cause, f"layer {quoted(layer.name)}")
