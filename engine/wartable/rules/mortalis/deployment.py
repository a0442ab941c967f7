"""Deploying, a unit at a time."""

import math
from collections.abc import Iterator, Mapping

import shapely

from wartable.core.events import Kind
from wartable.core.orders import Order, Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import going, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Place
from wartable.rules.mortalis.position import TABLE, Stage, Unit, Where
from wartable.space.table.bases import Base
from wartable.space.table.checking import Fault, is_coordinate
from wartable.space.table.measures import rounded, step
from wartable.space.table.placing import place_unit

_SPACING = 0.45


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


def zone(battle: Battle, unit: Unit) -> layout.Box:
    depth = layout.NEAR if infiltrates(battle, unit) else battle.tables.mission.deployment_depth
    return layout.OUTER_EDGES[battle.arm(unit.seat)].strip(depth)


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
    sound = all(map(is_coordinate, order.points)) and math.isfinite(order.facing)
    if len(order.points) != len(unit.models) or not sound:
        return f"Each model of {unit.name} needs a point, given in hundredths.", "MO-07"
    bases, box = _bases(battle, unit, order), zone(battle, unit)
    if not all(layout.holds_base(box, base) for base in bases.values()):
        return _outside(battle, unit)
    return going.footing_bar(battle, unit, bases, "MO-07")


def check_place(battle: Battle, prompt: Prompt, order: Place) -> None:
    refuse_if(
        place_bar(battle, unit := battle.own_unit(prompt.seat, order.unit, "MO-07"), order), unit
    )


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
    """Up to three models in one rank, and more in two, with the leader in the middle behind."""
    number = len(unit.models)
    pitch = max(battle.profile(model).width for model in unit.models) + _SPACING
    rows = [number] if number <= 3 else [number // 2, number - number // 2]
    return tuple(
        rounded(step(at, facing, (row - (len(rows) - 1) / 2) * pitch * 0.95, aside * pitch))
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
    passage = going.passage(battle, unit, at, len(blanks) * 3)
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

        for at in _usual_spots(battle, unit):
            order = Place(unit.id, ranks(battle, unit, at, facing), facing)
            if not place_bar(battle, unit, order):
                return order
        for at in _usual_spots(battle, unit):
            if isinstance(found := set_down(battle, unit, at, facing), Place):
                return found
    return None


def _usual_spots(battle: Battle, unit: Unit) -> Iterator[Point]:
    edge, profile = layout.OUTER_EDGES[battle.arm(unit.seat)], battle.chassis(unit)
    files = len(unit.models) if len(unit.models) <= 3 else (len(unit.models) + 1) // 2
    wide = files * (profile.width + _SPACING) / 2
    deep = ((profile.length or profile.width) + _SPACING) * (1 if len(unit.models) > 3 else 0.5)
    left, top, right, bottom = zone(battle, unit)
    front = min(right - left, bottom - top) - deep
    depths = [front - 2 * row for row in range(int((front - deep) / 2) + 1)]
    if any(battle.catalogue.weapons[key].barrage for key in profile.weapons):
        depths.reverse()
    others = [span for u in battle.units_of(unit.seat, TABLE) if (span := battle.span(u))]
    alongs = sorted(range(-int(layout.NEAR / 2 - wide), int(layout.NEAR / 2 - wide) + 1), key=abs)
    for crowded in False, True:
        for at in (edge.point(along, depth) for depth in depths for along in alongs):
            room = (math.dist(at, s.centre) - 0.8 * (s.radius + max(wide, deep)) for s in others)
            if any(gap < 0.6 for gap in room) == crowded:
                yield at
