"""Turns the objects of a Tiled map into a map of spaces."""

import math
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple, cast, get_args

import shapely
from msgspec import structs

from wartable.content import mapobjects
from wartable.content.flaws import MOST_LISTED, Flaw, Flaws, MapFault
from wartable.content.names import identifier, suggestion
from wartable.content.pictures import backdrop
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
from wartable.space.areas import LEAST_BORDER, Areas, shape_of
from wartable.tiled import MapObject, Properties, TiledMap

SCALE = "pixels_per_unit"
MAP_PROPERTIES = (SCALE, "title", "credit", mapobjects.KIND)
_PROPERTIES = {"naval_base": ("sea", "planned"), "link": ("needs",)}
_MARKS = ("part", "label", "pieces", "capital", "naval_base")
_MOST_SPACES = 2_000
_LONGEST_LINES = 100_000
_NEAR = 0.1
_LONGEST_SIDE = 400
_GREATEST_VALUE = 999
_AREA, _LINE, _POINT = ("polygon", "rectangle"), ("polyline",), ("point",)
SHAPES: Mapping[str, tuple[str, ...]] = {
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

    @property
    def at(self) -> Point:
        xs, ys = zip(*self.points, strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def fault(self, cause: str, at: Point | None = None) -> BadInput:
        fault = MapFault(cause, self.file, self.place)
        fault.at = at or self.at
        return fault

    def text(self, key: str) -> str:
        return mapobjects.tidy(self.properties.get(key))

    def flag(self, key: str) -> bool:
        try:
            return mapobjects.flag_in(self.properties, key)
        except BadInput as error:
            raise self.fault(error.cause) from None


class Reading(NamedTuple):
    """A map, with the objects of its spaces and links, whose other properties are a game's."""

    map: AreaMap
    spaces: list[Entry]
    links: list[Entry]


def is_area_map(tiled: TiledMap) -> bool:
    """Whether the map is meant as a map of spaces, sound or not."""
    names = (identifier(name) for name in tiled.properties)
    slips = (mapobjects.nearest(name, [SCALE, "pixels_per_inch"]) for name in names)
    return SCALE in slips or {"land", "sea"} <= mapobjects.classes_in(tiled)


def areas_of(board: AreaMap) -> Areas:
    """The map's geometry. It is slow to make, so keep it."""
    seas = [n for n, space in enumerate(board.spaces) if space.kind == "sea"]
    shores = [feature.points for feature in board.features if feature.kind == "shore"]
    return Areas([space.outlines for space in board.spaces], seas, shores)


def inspect_area_map(tiled: TiledMap, flaws: Flaws) -> Reading:
    """What is at fault is left out. Raises only if that leaves no map at all."""
    scale, width, height = _measures(tiled)
    about = mapobjects.checked_properties(tiled.properties, MAP_PROPERTIES, flaws, "map")
    entries, lost = _entries(tiled, scale, width, height, flaws)
    heads = _named([entry for entry in entries if entry.kind in get_args(SpaceKind)], flaws)
    if not heads:
        flaws.settle()
        raise BadInput("it has no object of the class land or sea", tiled.path, "map")
    if len(heads) > _MOST_SPACES:
        raise BadInput(f"it is too large: the limit is {_MOST_SPACES:,} spaces", tiled.path, "map")
    drawn = (each.points for each in entries)
    if sum(sum(map(math.dist, line, line[1:])) for line in drawn) > _LONGEST_LINES:
        cause = f"it is too large: the limit is {_LONGEST_LINES:,} units of outline"
        raise BadInput(cause, tiled.path, "map")
    numbers = {identifier(head.name): number for number, head in enumerate(heads)}
    owned: list[list[Entry]] = [[] for _ in heads]
    for entry in entries:
        # The marks of a space that is at fault are not blamed for its absence.
        if entry.kind in _MARKS and identifier(entry.name) not in lost and not flaws.is_full:
            with flaws.noting():
                owned[number_of(entry.name, numbers, entry)].append(entry)
    features = tuple(
        Feature(cast(FeatureKind, entry.kind), entry.points, entry.name)
        for entry in entries
        if entry.kind in get_args(FeatureKind)
    )
    title, credit = mapobjects.title_of(tiled), mapobjects.tidy(about.get("credit"))
    spaces = tuple(_space(*each, numbers, flaws) for each in zip(heads, owned, strict=True))
    board = AreaMap(title, credit, width, height, spaces, (), features, backdrop(tiled, scale))
    board, lines = _joined(board, heads, [each for each in entries if each.kind == "link"], flaws)
    _check_ports(board, heads, flaws)
    return Reading(board, heads, lines)


def near_misses(reading: Reading) -> Iterator[Flaw]:
    """Warns of lands that look like neighbours, and are not."""
    spaces = reading.map.spaces
    lands = [number for number, space in enumerate(spaces) if space.kind == "land"]
    shapes = [shape_of(spaces[number].outlines) for number in lands]
    tree = shapely.STRtree(shapes)
    for one, (a, shape) in enumerate(zip(lands, shapes, strict=True)):
        near = sorted(tree.query(shape, "dwithin", _NEAR).tolist())
        for other in (n for n in near if n > one and lands[n] not in spaces[a].neighbours):
            beside = shape.boundary & shapes[other].buffer(_NEAR, 1)
            if beside.length > 3 * LEAST_BORDER and not shape.overlaps(shapes[other]):
                at, names = (
                    beside.representative_point(),
                    (spaces[a].name, spaces[lands[other]].name),
                )
                cause = "a thin gap keeps {} from bordering {}".format(*names)
                yield Flaw(cause, reading.spaces[a].place, (at.x, at.y), spoils=False)


def number_of(name: str, numbers: Mapping[str, int], asker: Entry) -> int:
    """`numbers` is keyed by identifiers."""
    if identifier(name) not in numbers:
        raise asker.fault(f"there is no space named {name!r}{suggestion(name, numbers)}")
    return numbers[identifier(name)]


def _measures(tiled: TiledMap) -> tuple[float, float, float]:
    scale = mapobjects.scale_of(tiled, SCALE, "a map of spaces")
    place = f"map property {SCALE}"
    width, height = tiled.columns * tiled.tile_width / scale, tiled.rows * tiled.tile_height / scale
    if not all(1 <= side <= _LONGEST_SIDE for side in (width, height)):
        cause = f"the map is {width:g} by {height:g} units; a side must be 1 to {_LONGEST_SIDE}"
        raise BadInput(cause, tiled.path, place)
    return scale, width, height


def _entries(
    tiled: TiledMap, scale: float, width: float, height: float, flaws: Flaws
) -> tuple[list[Entry], set[str]]:
    """The sound objects, and the names of the others."""
    left, top = tiled.first_column * tiled.tile_width, tiled.first_row * tiled.tile_height
    entries, lost = [], set()
    for layer, thing in mapobjects.shapes_in(tiled):
        points = tuple(
            (round((x - left) / scale, 2), round((y - top) / scale, 2)) for x, y in thing.points
        )
        kind, name = mapobjects.class_of(layer, thing), mapobjects.tidy(thing.name)
        place = mapobjects.place_of(layer, thing)
        entry = Entry(kind, name, points, mapobjects.filled(thing.properties), tiled.path, place)
        try:
            if not all(-1 <= x <= width + 1 and -1 <= y <= height + 1 for x, y in points):
                raise entry.fault("it runs off the map")
            _check_shape(entry, thing)
        except MapFault as fault:
            flaws.fault(fault.cause, place, fault.at)
            lost.add(identifier(name))
            continue
        entries.append(entry)
        if kind not in get_args(SpaceKind):
            known = _PROPERTIES.get(kind, ())
            mapobjects.checked_properties(thing.properties, known, flaws, place, entry.at)
    return entries, lost


def _check_shape(entry: Entry, thing: MapObject) -> None:
    if (shapes := SHAPES.get(entry.kind)) is None:
        fault = f"unknown class {entry.kind!r}{suggestion(entry.kind, SHAPES)}"
        classes = ", ".join(sorted(SHAPES))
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
        if not (polygon := shapely.polygons(entry.points)).is_valid:
            x, y = map(
                float, shapely.is_valid_reason(polygon).partition("[")[2].rstrip("]").split()
            )
            raise entry.fault("its outline crosses itself", (x, y))


def _named(heads: list[Entry], flaws: Flaws) -> list[Entry]:
    """Those that have a name of their own."""
    found: dict[str, Entry] = {}
    for head in heads:
        if not head.name:
            flaws.fault("a space needs a name", head.place, head.at)
        elif found.setdefault(identifier(head.name), head) is not head:
            cause = f"two spaces are named {head.name!r}; an island has the class part"
            flaws.fault(cause, head.place, head.at)
    return list(found.values())


def _space(head: Entry, own: list[Entry], numbers: Mapping[str, int], flaws: Flaws) -> Space:
    def point(kind: str) -> Point | None:
        found = [entry for entry in own if entry.kind == kind]
        for other in found[1:2]:
            flaws.fault(f"{head.name} has two points of the class {kind}", other.place, other.at)
        return found[0].points[0] if found else None

    written = head.properties.get("value", 0)
    if not (
        0 <= (value := mapobjects.number_in(written)) <= _GREATEST_VALUE and value.is_integer()
    ):
        cause, value = f"value must be a whole number from 0 to {_GREATEST_VALUE}", 0
        flaws.fault(f"{cause}, not {written!r}", head.place, head.at)
    outlines = (head.points, *(entry.points for entry in own if entry.kind == "part"))
    ports = []
    for base in (entry for entry in own if entry.kind == "naval_base" and not flaws.is_full):
        with flaws.noting():
            if not base.text("sea"):
                raise base.fault("a naval base needs the property sea")
            sea = number_of(base.text("sea"), numbers, base)
            ports.append(Port(sea, base.points[0], base.flag("planned")))
    if (anchor := point("pieces")) is None:
        middle = shape_of(outlines[:1]).point_on_surface()
        anchor = round(middle.x, 2), round(middle.y, 2)
    label = point("label") or (anchor[0], round(anchor[1] - 1, 2))
    kind, capital = cast(SpaceKind, head.kind), point("capital")
    return Space(head.name, kind, outlines, label, anchor, (), int(value), capital, tuple(ports))


def _joined(
    board: AreaMap, heads: list[Entry], lines: list[Entry], flaws: Flaws
) -> tuple[AreaMap, list[Entry]]:
    """With its links and neighbours; and those lines that are sound links."""
    areas = areas_of(board)
    for a, b in islice(areas.overlaps(), MOST_LISTED):
        at = (areas.shapes[a] & areas.shapes[b]).representative_point()
        flaws.fault(f"{heads[b].name} overlaps {heads[a].name}", heads[b].place, (at.x, at.y))
    if flaws.is_full:
        return board, []
    for number, (space, head) in enumerate(zip(board.spaces, heads, strict=True)):
        if areas.at(space.anchor) != number:
            cause = f"its pieces would stand outside it; put a pieces point in {head.name}"
            flaws.fault(cause, head.place, space.anchor)
    links, sound = [], []
    for line in lines:
        start, end = areas.at(line.points[0]), areas.at(line.points[-1])
        if start is None or end is None or start == end:
            flaws.fault("a link must begin in one space and end in another", line.place, line.at)
        else:
            links.append(Link(line.name, (start, end), line.points))
            sound.append(line)
    neighbours = areas.neighbours(link.ends for link in links)
    spaces = (
        structs.replace(space, neighbours=near)
        for space, near in zip(board.spaces, neighbours, strict=True)
    )
    return structs.replace(board, spaces=tuple(spaces), links=tuple(links)), sound


def _check_ports(board: AreaMap, heads: list[Entry], flaws: Flaws) -> None:
    for space, head in zip(board.spaces, heads, strict=True):
        for port in space.ports:
            sea = board.spaces[port.sea]
            if (space.kind, sea.kind) != ("land", "sea") or port.sea not in space.neighbours:
                cause = f"its naval base is on {sea.name}, which is no sea on its coast"
                flaws.fault(cause, head.place, port.at)
