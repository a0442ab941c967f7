"""Makes the starter maps, and the project that puts our classes into Tiled's menus.

python -m maps.make_starters
"""

import json
from collections.abc import Iterator
from typing import Any, get_args
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import shapely
from shapely import affinity

from maps.tabletops import Placed, add_properties, blob, tabletop_text
from wartable.content import places
from wartable.content.areamaps import SHAPES
from wartable.content.scenarios import find_scenario, shipped_ids
from wartable.rules import map_rules_named
from wartable.rules.battlefield.reading import read_tables
from wartable.rules.europe_1914.world import POWERS, Status
from wartable.rules.hold_the_line import sectors
from wartable.rules.mortalis import squares
from wartable.rules.rising_tide import islands
from wartable.space.hexgrid import SIDES

_Member = tuple[str, str, object]
"""Name, type and default. Tiled saves no value that is left at its default, so each default is
blank, or is what the rules take a missing value for."""

_DRAWN_ONLY = ("lake", "river", "mountains", "graticule", "caption", "compass")
_COARSENESS = 28
"""Pixels, of which a unit has a hundred."""
_COLOURS = {
    **dict.fromkeys(("wood", "forest", "hedge"), "#3f9a48"),
    **dict.fromkeys(("river", "stream", "ford", "water", "marsh", "sea", "lake"), "#3b8fd5"),
    **dict.fromkeys(("building", "ruin", "town", "barricade", "link", "capital"), "#dc6a52"),
    **dict.fromkeys(("contour", "hill", "land", "part", "field", "crater"), "#c9a24c"),
    **dict.fromkeys(("pad", "boat", "objective", "naval_base", "pieces"), "#f0b429"),
}


def _text(root: Element) -> str:
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _named(root: Element, kind: str, title: str) -> str:
    kept = [each for each in root.findall("properties/property") if each.get("name") != "title"]
    root[:] = [child for child in root if child.tag != "properties"]
    add_properties(holder := Element("map"), kind=kind, title=title)
    holder[0].extend(kept)
    root.insert(0, holder[0])
    return _text(root)


def _table(kind: str, size: tuple[int, int], cloth: str, things: list[Placed]) -> str:
    hills, rest = ([t for t in things if (t.kind == "contour") == is_hill] for is_hill in (1, 0))
    layers = [("contours", "#c9b27c", hills), ("terrain", "#ff9d5c", rest)]
    root = ElementTree.fromstring(tabletop_text("", *size, cloth, layers).encode())
    return _named(root, kind, f"Plain {kind}")


def _box(width: float, depth: float) -> shapely.Polygon:
    return shapely.box(-width / 2, -depth / 2, width / 2, depth / 2)


def _round(rng: np.random.Generator, along: float, across: float) -> shapely.Polygon:
    """With few enough points to be dragged one by one."""
    return shapely.Polygon(blob(rng, along, across, 0).exterior.coords[:-1:2])


def island() -> str:
    rng = np.random.default_rng(3)
    shore, middle = _round(rng, 30, 22), (40, 30)
    scales = 1, 0.8, 0.61, 0.43, 0.25
    things = [
        Placed(
            "contour", f"Contour {n}", affinity.scale(shore, scale, scale, origin=(0, 0)), n, middle
        )
        for n, scale in enumerate(scales, 1)
    ]
    west = min(shore.exterior.coords)
    things += [
        Placed("wood", "Copse", _round(rng, 3.5, 2.5), at=(50, 42)),
        Placed("rocks", "Boulders", _round(rng, 2, 1.5), at=(31, 21)),
        Placed("building", "Hut", _box(4, 3), at=(60, 26), turn=20),
        Placed("pad", "Pad", _box(5, 5), at=middle),
        Placed("boat", "Launch", _box(4, 1.6), at=(middle[0] + west[0] - 1.9, middle[1] + west[1])),
    ]
    return _table("island", (80, 60), "#1c6090", things)


def sector() -> str:
    rng = np.random.default_rng(5)
    things = [
        Placed("contour", "Knoll", _round(rng, 9, 6), 1, (18, 14)),
        Placed("field", "Wheat", _box(12, 8), at=(16, 36)),
        Placed("wood", "Copse", _round(rng, 6, 4), at=(56, 34)),
        Placed("road", "High road", _box(2.5, 48), at=(38, 24)),
        Placed("building", "Farm", _box(5, 3.5), at=(44, 16)),
    ]
    return _table("sector", (sectors.WIDTH, sectors.DEPTH), "#78994e", things)


def hill() -> str:
    rng = np.random.default_rng(7)
    things = [
        Placed("contour", "Slope", _round(rng, 8, 6), 1, (12, 10)),
        Placed("contour", "Top", _round(rng, 4, 3), 2, (12, 9)),
    ]
    return _table("hill", (squares.SIDE, squares.SIDE), "#7b7562", things)


def mapsheet() -> str:
    """A shipped sheet's grass, and empty layers to paint on."""
    root = ElementTree.parse(places.MAPS / "battlefield" / "ford.tmx").getroot()
    root.findall("tileset")[0].set("source", "../battlefield/terrain.tsx")
    grass, *others = root.findall("layer")
    root[:] = [child for child in root if child not in others]
    blank = ",\n".join([",".join("0" * int(root.attrib["width"]))] * int(root.attrib["height"]))
    for number, name in enumerate(("terrain", "streams", "roads", "hedges"), 2):
        layer = SubElement(root, "layer", grass.attrib | {"id": str(number), "name": name})
        SubElement(layer, "data", encoding="csv").text = f"\n{blank}\n"
    return _named(root, "mapsheet", "Plain mapsheet")


def world() -> str:
    """Every space that the set-up names, with straightened borders and without the scenery."""
    root = ElementTree.parse(places.MAPS / "europe_1914" / "europe_1914.tmx").getroot()
    for layer in root.findall("objectgroup"):
        layer[:] = [thing for thing in layer if thing.get("type") not in _DRAWN_ONLY]
        if not len(layer):
            root.remove(layer)
    dry = ("land", "impassable", "part", "shore")
    things = [thing for thing in root.iter("object") if thing.get("type") in dry]
    origins = [(float(thing.attrib["x"]), float(thing.attrib["y"])) for thing in things]
    lines = [thing.findall("polygon")[0] for thing in things]
    shapes = [
        shapely.Polygon(
            np.array([at.split(",") for at in line.attrib["points"].split()], float) + origin
        )
        for line, origin in zip(lines, origins, strict=True)
    ]
    coarse = shapely.get_parts(shapely.coverage_simplify(shapes, _COARSENESS))
    for line, (left, top), shape in zip(lines, origins, coarse, strict=True):
        points = shapely.get_coordinates(shape)[:-1]
        line.set("points", " ".join(f"{x - left:g},{y - top:g}" for x, y in points))
    return _named(root, "world", "Plain Europe")


def _enums() -> dict[str, list[str]]:
    kinds = [kind for name in shipped_ids() for kind in map_rules_named(name).kinds]
    return {
        "Terrain": ["", *read_tables(find_scenario("battlefield")).terrain],
        "Hexsides": list(SIDES),
        "Power": ["", *POWERS],
        "Status": ["", *get_args(Status)],
        "Kind": ["", *kinds],
    }


def _classes() -> Iterator[tuple[str, str, list[_Member]]]:
    """Each one's name, what it is for, and its members."""
    kinds = [*islands.KINDS.items(), *sectors.KINDS.items(), *squares.KINDS.items()]
    tall = {name for name, height in kinds if height != 0}
    members: dict[str, list[_Member]] = {name: [("height", "string", "")] for name in tall}
    members["land"] = [
        ("value", "int", 0),
        ("status", "Status", ""),
        ("rail", "bool", False),
        ("owner", "Power", ""),
        ("patron", "Power", ""),
        ("parent", "string", ""),
    ]
    members["naval_base"] = [("sea", "string", ""), ("planned", "bool", False)]
    members["link"] = [("needs", "string", "")]
    for name in sorted({*dict(kinds), *SHAPES, *_enums()["Terrain"][1:], "hedge"}):
        yield name, "object", members.get(name, [])
    sides: list[_Member] = [(name, "Hexsides", "") for name in ("road", "stream", "hedge")]
    yield "hex", "tile", [("terrain", "Terrain", ""), *sides, ("upright", "bool", False)]
    about: list[_Member] = [("title", "string", ""), ("kind", "Kind", "")]
    yield "mapsheet", "map", about
    yield "table", "map", [*about, ("pixels_per_inch", "float", 0), ("painted", "bool", False)]
    yield "world", "map", [*about, ("pixels_per_unit", "float", 0), ("credit", "string", "")]


def project() -> str:
    enums = _enums()
    types: list[dict[str, Any]] = [
        {"name": name, "type": "enum", "storageType": "string", "values": values}
        | {"valuesAsFlags": name == "Hexsides"}
        for name, values in enums.items()
    ]
    for name, use, members in _classes():
        listed = [
            {"name": key, "value": value}
            | ({"type": "string", "propertyType": kind} if kind in enums else {"type": kind})
            for key, kind, value in members
        ]
        uses, colour = [use, "layer"] if use == "object" else [use], _COLOURS.get(name, "#a0a0a4")
        types.append(
            {"name": name, "type": "class", "useAs": uses, "color": colour, "members": listed}
        )
    document = {
        "folders": ["."],
        "objectTypesFile": "objecttypes.xml",
        "propertyTypes": [{"id": number} | each for number, each in enumerate(types, 1)],
    }
    return json.dumps(document, indent=1) + "\n"


def object_types() -> str:
    """Where Tiled 1.8 looks for the classes of objects and tiles."""
    root, enums = Element("objecttypes"), _enums()
    for name, _, members in (each for each in _classes() if each[1] != "map"):
        entry = SubElement(root, "objecttype", name=name, color=_COLOURS.get(name, "#a0a0a4"))
        for key, kind, value in members:
            typed = {"type": "string", "propertytype": kind} if kind in enums else {"type": kind}
            SubElement(entry, "property", {"name": key, **typed, "default": str(value).lower()})
    return _text(root)


FILES = {
    "wartable.tiled-project": project,
    "objecttypes.xml": object_types,
    **{f"starters/{make.__name__}.tmx": make for make in (island, sector, hill, mapsheet, world)},
}

if __name__ == "__main__":
    (places.MAPS / "starters").mkdir(exist_ok=True)
    for name, make in FILES.items():
        (places.MAPS / name).write_text(make(), "utf-8", newline="\n")
