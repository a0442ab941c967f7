"""The catalogue: each tile's name, painter and the properties that the rules read."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from . import ground, hills, roads, towns, waters, woods
from .canvas import Canvas
from .fields import Rng
from .hexes import SIDES

Painter = Callable[[Rng], Canvas]


@dataclass(frozen=True)
class Tile:
    name: str
    paint: Painter = field(compare=False)
    properties: dict[str, str | bool] = field(compare=False)


def _variants(name: str, count: int, paint: Painter, **properties: str | bool) -> list[Tile]:
    return [Tile(f"{name}_{number + 1}", paint, properties) for number in range(count)]


def _named(sides: Iterable[int]) -> str:
    return " ".join(SIDES[side] for side in sorted(sides))


def _slug(sides: Iterable[int]) -> str:
    return _named(sides).lower().replace(" ", "_")


GRASS = _variants("grass", 6, ground.grass, terrain="clear", upright=True)
WASHES = [
    Tile(f"wash_{name}", partial(ground.wash, colour=colour), {})
    for name, colour in (("lush", "5f8c4a"), ("dry", "d2cb80"))
]
FARMLAND = [
    Tile(f"field_{crops[0]}", partial(ground.farmland, crops=crops), {"terrain": "clear"})
    for crops in (
        ("wheat", "hay"),
        ("plough", "wheat", "clover"),
        ("beet", "plough"),
        ("hay", "clover", "wheat"),
        ("clover", "wheat"),
    )
]
FORESTS = _variants("forest", 4, partial(woods.forest, firs=0.08), terrain="forest", upright=True)
FIRS = _variants("firs", 2, partial(woods.forest, firs=0.88), terrain="forest", upright=True)
HILLS = _variants("hill", 4, hills.hill, terrain="hill", upright=True)
MARSHES = _variants("marsh", 3, waters.marsh, terrain="marsh", upright=True)
HOUSES = _variants("houses", 4, towns.houses, terrain="town", upright=True)
FARMS = _variants("farm", 2, towns.farm, terrain="town", upright=True)
CHURCH = Tile("church", partial(towns.houses, church=True), {"terrain": "town", "upright": True})
YARDS = Tile("yards", towns.yards, {"upright": True})
HEDGES = _variants("hedge", 3, woods.hedge, hedge="E")
STREAM_BENDS = _variants("stream_bend", 3, waters.stream_bend, stream="E SE")
STREAM_END = Tile("stream_end", waters.stream_end, {"stream": "E"})
STREAM_SPRING = Tile("stream_spring", waters.stream_spring, {"stream": "E"})
STREAM_MOUTH = Tile("stream_mouth", waters.stream_mouth, {"stream": "E"})
STONE_BRIDGE = Tile("bridge_stone", roads.stone_bridge, {})
FORD = Tile("ford", roads.ford, {})
TIMBER_BRIDGE = Tile("bridge_timber", roads.timber_bridge, {})


def forest_with_lane(side: int) -> Tile:
    """A straight lane is the same after a half turn, so this tile can stay upright."""
    paint = partial(woods.forest, firs=0.2, lane=side)
    return Tile(f"forest_lane_{_slug([side])}", paint, {"terrain": "forest", "upright": True})


def road(sides: frozenset[int]) -> Tile:
    return Tile(f"road_{_slug(sides)}", partial(roads.road, sides=sides), {"road": _named(sides)})


def upland(open_sides: frozenset[int]) -> Tile:
    paint = partial(hills.upland, open_sides=open_sides)
    return Tile(f"upland_{_slug(open_sides) or 'alone'}", paint, {})


def lake(open_sides: frozenset[int]) -> Tile:
    paint = partial(waters.lake, open_sides=open_sides)
    return Tile(f"water_{_slug(open_sides) or 'pond'}", paint, {"terrain": "water"})
