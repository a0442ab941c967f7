"""Turns the objects of a Tiled map into a map of spaces."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple, cast, get_args

import shapely
from msgspec import structs

from wartable.content.textfiles import identifier, suggestion
from wartable.core.areamap import (
    AreaMap,
    Feature,
    FeatureKind,
    Link,
    Outline,
    Point,
    Port,
    Space,
    SpaceKind,
)
from wartable.core.errors import BadInput
from wartable.space.areas import Areas, shape_of
from wartable.tiled import MapObject, ObjectLayer, Properties, TiledMap

SCALE = "pixels_per_unit"
_LONGEST_SIDE = 400
_GREATEST_VALUE = 999
_AREA, _LINE, _POINT = ("polygon", "rectangle"), ("polyline",), ("point",)
_SHAPES: Mapping[str, tuple[str, ...]] = {
    **dict.fromkeys((*get_args(SpaceKind), "part", "shore", "lake"), _AREA),
    **dict.fromkeys(("inset", "cartouche", "compass"), _AREA),
    **dict.fromkeys(("link", "river", "mountains", "graticule"), _LINE),
    **dict.fromkeys(("label", "pieces", "capital", "naval_base", "caption"), _POINT),
}


class Entry(NamedTuple):
    """An object of the file, in map units."""

    kind: str
    name: str
    points: Outline
    properties: Properties
    file: Path
    place: str

    def fault(self, cause: str) -> BadInput:
        return BadInput(cause, self.file, self.place)

    def text(self, key: str) -> str:
        return str(self.properties.get(key) or "").strip()

    def flag(self, key: str) -> bool:
        written = self.properties.get(key, False)
        if (word := str(written).strip().lower()) not in ("true", "false"):
            raise self.fault(f"{key} must be true or false, not {written!r}")
        return word == "true"


class Reading(NamedTuple):
    """A map, with the objects of its spaces and links, whose other properties are a game's."""

    map: AreaMap
    spaces: list[Entry]
    links: list[Entry]


def is_area_map(tiled: TiledMap) -> bool:
    """Whether the map is meant as a map of spaces, sound or not."""
    return SCALE in _normal(tiled.properties)


def areas_of(board: AreaMap) -> Areas:
    """The map's geometry. It is slow to make, so keep it."""
    seas = [n for n, space in enumerate(board.spaces) if space.kind == "sea"]
    shores = [feature.points for feature in board.features if feature.kind == "shore"]
    return Areas([space.outlines for space in board.spaces], seas, shores)


def read_area_map(tiled: TiledMap) -> Reading:
    """Hidden objects count, since people hide layers to edit others. Text is only a note."""
    scale, width, height = _measures(tiled)
    entries = list(_entries(tiled, scale, width, height))
    heads = [entry for entry in entries if entry.kind in get_args(SpaceKind)]
    if not heads:
        raise BadInput("it has no object of the class land or sea", tiled.path, "map")
    numbers = _numbers(heads)
    owned: list[list[Entry]] = [[] for _ in heads]
    for entry in entries:
        if entry.kind in ("part", "label", "pieces", "capital", "naval_base"):
            owned[number_of(entry.name, numbers, entry)].append(entry)
    features = tuple(
        Feature(cast(FeatureKind, entry.kind), entry.points, entry.name)
        for entry in entries
        if entry.kind in get_args(FeatureKind)
    )
    about = _normal(tiled.properties)
    title, credit = str(about.get("title") or tiled.path.stem), str(about.get("credit") or "")
    spaces = tuple(_space(head, own, numbers) for head, own in zip(heads, owned, strict=True))
    board = AreaMap(title, credit, width, height, spaces, (), features)
    lines = [entry for entry in entries if entry.kind == "link"]
    board = _joined(board, heads, lines)
    _check_ports(board, heads)
    return Reading(board, heads, lines)


def number_of(name: str, numbers: Mapping[str, int], asker: Entry) -> int:
    """`numbers` is keyed by identifiers."""
    if identifier(name) not in numbers:
        raise asker.fault(f"there is no space named {name!r}{suggestion(name, numbers)}")
    return numbers[identifier(name)]


def _normal(properties: Properties) -> Properties:
    return {identifier(key): value for key, value in properties.items()}


def _number(written: object) -> float:
    """NaN for what is no number. Text may be one: Tiled makes a new property a string."""
    try:
        return float(str(written))
    except ValueError:
        return math.nan


def _measures(tiled: TiledMap) -> tuple[float, float, float]:
    if tiled.orientation != "orthogonal":
        raise BadInput("a map of spaces must be an orthogonal map", tiled.path, "map")
    if (written := _normal(tiled.properties).get(SCALE)) is None:
        raise BadInput(f"a map of spaces needs the property {SCALE}", tiled.path, "map")
    place = f"map property {SCALE}"
    if not (scale := _number(written)) > 0:
        raise BadInput(f"it must be a number above 0, not {written!r}", tiled.path, place)
    width, height = tiled.columns * tiled.tile_width / scale, tiled.rows * tiled.tile_height / scale
    if not all(1 <= side <= _LONGEST_SIDE for side in (width, height)):
        cause = f"the map is {width:g} by {height:g} units; a side must be 1 to {_LONGEST_SIDE}"
        raise BadInput(cause, tiled.path, place)
    return scale, width, height


def _entries(tiled: TiledMap, scale: float, width: float, height: float) -> Iterator[Entry]:
    left, top = tiled.first_column * tiled.tile_width, tiled.first_row * tiled.tile_height
    for layer in tiled.layers:
        for thing in layer.objects if isinstance(layer, ObjectLayer) else ():
            if thing.shape == "text":
                continue
            place = f"layer {layer.name!r}, object {repr(thing.name) if thing.name else thing.id}"
            points = tuple(
                (round((x - left) / scale, 2), round((y - top) / scale, 2)) for x, y in thing.points
            )
            kind = identifier(thing.class_name or layer.class_name)
            name = " ".join(thing.name.split())
            entry = Entry(kind, name, points, _normal(thing.properties), tiled.path, place)
            if not all(-1 <= x <= width + 1 and -1 <= y <= height + 1 for x, y in points):
                raise entry.fault("it runs off the map")
            _check_shape(entry, thing)
            yield entry


def _check_shape(entry: Entry, thing: MapObject) -> None:
    if (shapes := _SHAPES.get(entry.kind)) is None:
        fault = f"unknown class {entry.kind!r}{suggestion(entry.kind, _SHAPES)}"
        classes = ", ".join(sorted(_SHAPES))
        raise entry.fault(
            f"{fault if entry.kind else 'it has no class'}; the classes are {classes}"
        )
    if thing.shape not in shapes:
        raise entry.fault(f"the class {entry.kind} needs a {' or '.join(shapes)}")
    if shapes == _LINE and len(set(entry.points)) < 2:
        raise entry.fault("it has no length")
    if shapes == _AREA:
        if len(set(entry.points)) < 3:
            raise entry.fault("it encloses no area")
        if not shapely.polygons(entry.points).is_valid:
            raise entry.fault("its outline crosses itself")


def _numbers(heads: list[Entry]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for number, head in enumerate(heads):
        if not head.name:
            raise head.fault("a space needs a name")
        if numbers.setdefault(identifier(head.name), number) != number:
            raise head.fault(f"two spaces are named {head.name!r}; an island has the class part")
    return numbers


def _space(head: Entry, own: list[Entry], numbers: Mapping[str, int]) -> Space:
    def point(kind: str) -> Point | None:
        found = [entry for entry in own if entry.kind == kind]
        if len(found) > 1:
            raise found[1].fault(f"{head.name} has two points of the class {kind}")
        return found[0].points[0] if found else None

    written = head.properties.get("value", 0)
    if not (0 <= (value := _number(written)) <= _GREATEST_VALUE and value.is_integer()):
        cause = f"value must be a whole number from 0 to {_GREATEST_VALUE}, not {written!r}"
        raise head.fault(cause)
    outlines = (head.points, *(entry.points for entry in own if entry.kind == "part"))
    ports = tuple(
        Port(number_of(entry.text("sea"), numbers, entry), entry.points[0], entry.flag("planned"))
        for entry in own
        if entry.kind == "naval_base"
    )
    if (anchor := point("pieces")) is None:
        middle = shape_of(outlines[:1]).point_on_surface()
        anchor = round(middle.x, 2), round(middle.y, 2)
    label = point("label") or (anchor[0], round(anchor[1] - 1, 2))
    kind = cast(SpaceKind, head.kind)
    return Space(head.name, kind, outlines, label, anchor, (), int(value), point("capital"), ports)


def _joined(board: AreaMap, heads: list[Entry], lines: list[Entry]) -> AreaMap:
    """With its links and neighbours."""
    areas = areas_of(board)
    for a, b in areas.overlaps():
        raise heads[b].fault(f"{heads[b].name} overlaps {heads[a].name}")
    for number, (space, head) in enumerate(zip(board.spaces, heads, strict=True)):
        if areas.at(space.anchor) != number:
            raise head.fault(
                f"its pieces would stand outside it; put a pieces point in {head.name}"
            )
    links = []
    for line in lines:
        start, end = areas.at(line.points[0]), areas.at(line.points[-1])
        if start is None or end is None or start == end:
            raise line.fault("a link must begin in one space and end in another")
        links.append(Link(line.name, (start, end), line.points))
    neighbours = areas.neighbours(link.ends for link in links)
    spaces = (
        structs.replace(space, neighbours=near)
        for space, near in zip(board.spaces, neighbours, strict=True)
    )
    return structs.replace(board, spaces=tuple(spaces), links=tuple(links))


def _check_ports(board: AreaMap, heads: list[Entry]) -> None:
    for space, head in zip(board.spaces, heads, strict=True):
        for port in space.ports:
            sea = board.spaces[port.sea]
            if (space.kind, sea.kind) != ("land", "sea") or port.sea not in space.neighbours:
                raise head.fault(f"its naval base is on {sea.name}, which is no sea on its coast")
