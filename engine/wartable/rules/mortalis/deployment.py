"""Deploying, a unit at a time."""

import math
from collections.abc import Iterator, Mapping, Sequence

import shapely

from wartable.core.events import Kind, Track
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import going, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Place
from wartable.rules.mortalis.position import TABLE, Stage, Unit, Where
from wartable.space.table.bases import Base
from wartable.space.table.boxes import Box
from wartable.space.table.checking import Fault, is_coordinate
from wartable.space.table.measures import rounded, step
from wartable.space.table.placing import place_unit

_SPACING = 0.3
_APART = 1.8, 0.0
"""The room to leave between units, so that each can be told from the next, and then none."""
_MARGIN = 0.1
_FIRST_STEP = 3


def infiltrates(battle: Battle, unit: Unit) -> bool:
    return "infiltrate" in battle.type_of(unit).talents


def undeployed(battle: Battle, seat: int) -> list[Unit]:
    marked = dict(battle.armies[seat].marks or ())
    return [unit for unit in battle.units_of(seat, Where.WAITING) if unit.id not in marked]


def placeable(battle: Battle, seat: int) -> list[Unit]:
    is_late = battle.position.stage is Stage.INFILTRATORS
    return [unit for unit in undeployed(battle, seat) if infiltrates(battle, unit) == is_late]


def next_to_deploy(battle: Battle) -> int | None:
    seats = battle.clockwise(battle.position.seat)
    return next((seat for seat in seats if placeable(battle, seat)), None)


def _depth(battle: Battle, unit: Unit) -> float:
    return layout.NEAR if infiltrates(battle, unit) else battle.tables.mission.deployment_depth


def zone(battle: Battle, unit: Unit) -> Box:
    return layout.OUTER_EDGES[battle.arm(unit.seat)].strip(_depth(battle, unit))


def _bases(battle: Battle, unit: Unit, order: Place) -> dict[int, Base]:
    pairs = zip(unit.models, order.points, strict=True)
    return {model: battle.blank_base(model, order.facing).moved(at) for model, at in pairs}


def _outside(battle: Battle, unit: Unit) -> Bar:
    if infiltrates(battle, unit):
        return f"{unit.name} must be wholly in your own square.", "MO-08"
    depth = inches(battle.tables.mission.deployment_depth)
    return f"{unit.name} must be wholly within {depth} of your square's outer edge.", "MO-07"


def place_bar(battle: Battle, unit: Unit, order: Place) -> Bar | None:
    if unit not in undeployed(battle, unit.seat):
        return f"{unit.name} is not waiting to deploy.", "MO-07"
    if unit not in placeable(battle, unit.seat):
        return f"{unit.name} infiltrates, and deploys after all the others.", "MO-08"
    return _room_bar(battle, unit, order)


@until_moved
def _room_bar(battle: Battle, unit: Unit, order: Place) -> Bar | None:
    sound = all(map(is_coordinate, order.points)) and math.isfinite(order.facing)
    if len(order.points) != len(unit.models) or not sound:
        return f"Each model of {unit.name} needs a point, given in hundredths.", "MO-07"
    bases, box = _bases(battle, unit, order), zone(battle, unit)
    if not all(layout.holds_base(box, base) for base in bases.values()):
        return _outside(battle, unit)
    return going.footing_bar(battle, unit, bases, "MO-07")


def check_place(battle: Battle, prompt: Prompt, order: Place) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-07")
    refuse_if(place_bar(battle, unit, order), unit)


def place(battle: Battle, prompt: Prompt, order: Place) -> Steps[None]:
    unit = battle.units[order.unit]
    unit.where = TABLE
    for model, base in _bases(battle, unit, order).items():
        battle.put(model, base)
    battle.position.seat = battle.clockwise(prompt.seat)[1]
    cause, clause = ("infiltrated", "MO-08") if infiltrates(battle, unit) else ("placed", "MO-07")
    yield battle.event(Kind.ARRIVED, cause, clause, unit, tracks=battle.stands(unit.models))


def place_rest(battle: Battle, prompt: Prompt, order: Order) -> Steps[None]:
    battle.armies[prompt.seat].hands_off = True
    yield battle.event(Kind.REMARK, "hands_off", "MO-07", seat=prompt.seat)


def forwards(battle: Battle, seat: int) -> float:
    return layout.OUTER_EDGES[battle.arm(seat)].inwards


def ranks(battle: Battle, unit: Unit, at: Point, facing: float) -> tuple[Point, ...]:
    """A block of up to three ranks, with the leader in the middle at the back."""
    number = len(unit.models)
    pitch = max(battle.profile(model).width for model in unit.models) + _SPACING
    deep = 1 if number <= 3 else 2 if number <= 8 else 3
    rows = [(number + row) // deep for row in range(deep)]
    return tuple(
        rounded(step(at, facing, (row - (len(rows) - 1) / 2) * pitch, aside * pitch))
        for row, files in enumerate(rows)
        for aside in sorted((file - (files - 1) / 2 for file in range(files)), key=abs)
    )


def set_down(battle: Battle, unit: Unit, at: Point, facing: float) -> Place | Bar:
    """In ranks if they fit, and otherwise in a huddle."""
    facing = round(facing) % 360
    order = Place(unit.id, ranks(battle, unit, at, facing), facing)
    if not (bar := place_bar(battle, unit, order)):
        return order
    blanks: Mapping[int, Base] = {m: battle.blank_base(m, facing) for m in unit.models}
    passage = going.passage(battle, unit)
    area, coherency = shapely.box(*zone(battle, unit)), battle.tables.moving.coherency
    found = place_unit(battle.crowd, blanks, at, area, coherency, passage, spacing=_SPACING / 2)
    if isinstance(found, Fault):
        return bar
    order = Place(unit.id, tuple(base.at for base in found.values()), facing)
    return place_bar(battle, unit, order) or order


def usual_place(battle: Battle, seat: int) -> Place | None:
    """The slow go to the front first, and artillery to the back."""
    for unit in sorted(placeable(battle, seat), key=lambda each: battle.gait(each).move):
        facing = forwards(battle, seat)
        for apart in _APART:
            for at in _usual_spots(battle, unit, apart):
                order = Place(unit.id, ranks(battle, unit, at, facing), facing)
                is_unwise = apart and _is_risky(battle, unit, order)
                if not is_unwise and not place_bar(battle, unit, order):
                    return order
        for at in _usual_spots(battle, unit, None):
            if isinstance(found := set_down(battle, unit, at, facing), Place):
                return found
    return None


def _is_risky(battle: Battle, unit: Unit, order: Place) -> bool:
    """Its first step would be through dangerous terrain."""
    paths = ((at, rounded(step(at, order.facing, _FIRST_STEP))) for at in order.points)
    return any(True for _ in going.each_at_risk(battle, unit, [Track(0, p, 0) for p in paths]))


def _extent(edge: layout.Edge, bases: Sequence[Base]) -> Box:
    """Along and in from an edge."""
    alongs, depths = zip(*(edge.measure(base.at) for base in bases), strict=True)
    wide, deep = bases[0].width / 2, (bases[0].length or bases[0].width) / 2
    return min(alongs) - wide, min(depths) - deep, max(alongs) + wide, max(depths) + deep


def _usual_spots(battle: Battle, unit: Unit, apart: float | None) -> Iterator[Point]:
    """Where its ranks keep so far from the army's other units; with None, anywhere."""
    edge, blank = layout.OUTER_EDGES[battle.arm(unit.seat)], battle.blank_base(unit.models[-1])
    shape = [blank.moved(at) for at in ranks(battle, unit, edge.middle, edge.inwards)]
    left, back, right, front = _extent(edge, shape)
    others = [_extent(edge, battle.unit_bases(u.id)) for u in battle.units_of(unit.seat, TABLE)]
    deepest = _depth(battle, unit) - front - _MARGIN
    depths = [deepest - row for row in range(int(deepest + back) + 1)]
    if any(battle.catalogue.weapons[key].barrage for key in battle.chassis(unit).weapons):
        depths.reverse()
    most = int(layout.NEAR / 2 - right - _MARGIN)
    alongs = sorted(range(-most, most + 1), key=abs)
    for depth in depths:
        free = alongs
        for a, b, c, d in others:
            if apart is not None and b - apart - front < depth < d + apart - back:
                start, end = a - apart - right, c + apart - left
                free = [along for along in free if not start < along < end]
        yield from (edge.point(along, depth) for along in free)
