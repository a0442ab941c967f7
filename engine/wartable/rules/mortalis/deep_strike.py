"""Arriving by deep strike, and its mishaps."""

import math
from collections.abc import Iterator
from itertools import count

from wartable.core.dice import total
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.measured import until_moved
from wartable.rules.mortalis import casualties, going, layout, marching, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Agree, DeepStrike, Misplace, Rescatter
from wartable.rules.mortalis.position import ARRIVING, TABLE, Scatter, Unit, Way
from wartable.rules.mortalis.scatter import landings, scatter
from wartable.space.table.bases import Base
from wartable.space.table.checking import blocked, is_coordinate
from wartable.space.table.crowd import Passage
from wartable.space.table.measures import bearing, rounded, step

_ROOM = 0.03
_DESTROYED, _MISPLACED = 1, 3
"""The highest score of each mishap. Above them the unit is delayed."""


def is_due(unit: Unit) -> bool:
    return unit.where is ARRIVING and unit.way is Way.DEEP_STRIKE


def _pitch(battle: Battle, unit: Unit) -> float:
    return max(2 * battle.blank_base(model).outer_radius for model in unit.models) + _ROOM


def spread(battle: Battle, unit: Unit) -> float:
    """The radius of its outermost ring."""
    rings = next(ring for ring in count() if 1 + 3 * ring * (ring + 1) >= len(unit.models))
    return (rings + 0.5) * _pitch(battle, unit)


def landing(battle: Battle, unit: Unit, at: Point) -> dict[int, Base] | Bar:
    """The first model on a point and the rest in rings, each full before the next begins."""
    if not layout.on_board(at):
        return "That is off the board.", "MO-19"
    facing, waiting = round(bearing(at, layout.MIDDLE)) % 360, list(unit.models)
    pitch, room = _pitch(battle, unit), going.passage(battle, unit)
    bases = {}
    for ring in count():
        places, bar = 6 * ring or 1, None
        spare = places - len(waiting)
        for place in range(places):
            base = battle.blank_base(waiting[0], facing)
            base = base.moved(step(at, facing + 360 * place / places, ring * pitch))
            if under := battle.crowd.overlaps(base, room):
                bar = going.fault_bar(battle, unit, blocked(waiting[0], under[0]), "MO-34", base)
                if (spare := spare - 1) < 0:
                    return bar
            else:
                bases[waiting.pop(0)] = base
                if not waiting:
                    return bases
    raise AssertionError


def aim_bar(battle: Battle, unit: Unit, at: Point) -> Bar | None:
    if not is_coordinate(at):
        return "A point is given in hundredths.", "MO-34"
    found = landing(battle, unit, at)
    return None if isinstance(found, dict) else found


def check_strike(battle: Battle, prompt: Prompt, order: DeepStrike) -> None:
    if isinstance(prompt, Misplace):
        unit = battle.units[prompt.unit]
        refuse_if(None if order.unit == unit.id else (f"{unit.name} is to be placed.", "MO-34"))
    else:
        unit = battle.own_unit(prompt.seat, order.unit, "MO-34")
        refuse_if(None if is_due(unit) else (f"{unit.name} is not due to deep strike.", "MO-34"))
    refuse_if(aim_bar(battle, unit, order.at), unit)


def may_reroll(aim: Point) -> bool:
    return layout.square_at(aim) == layout.CENTRE


def comes_down(battle: Battle, unit: Unit, aim: Point, at: Point) -> dict[int, Base] | Bar:
    if not layout.joined(aim, at):
        return "It scattered off the board, or across a gap.", "MO-19"
    return landing(battle, unit, at)


@until_moved
def mishap_chance(battle: Battle, unit: Unit, aim: Point) -> float:
    """If every scatter that would be a mishap is rolled again where it may be."""
    width = 2 * (spread(battle, unit) + battle.tables.moving.berth + 0.1)
    chance, room = 0.0, Passage(into=going.open_walls(battle, unit))
    for at, share in landings(aim, 0).items():
        is_clear = layout.joined(aim, at) and not battle.crowd.overlaps(Base(at, width), room)
        if not is_clear and not isinstance(comes_down(battle, unit, aim, at), dict):
            chance += share
    return chance**2 if may_reroll(aim) else chance


def strike(battle: Battle, prompt: Prompt, order: DeepStrike) -> Steps[None]:
    unit, aim = battle.units[order.unit], order.at
    at = yield from _scattered(battle, unit, aim, "MO-34")
    is_offered = at != aim and may_reroll(aim)
    if is_offered and isinstance((yield Rescatter(unit.seat, unit.id, at)), Agree):
        at = yield from _scattered(battle, unit, aim, "MO-25")
    found = comes_down(battle, unit, aim, at)
    if not isinstance(found, dict):
        score = yield from total(unit.seat, 1, "MO-34", "for the deep strike mishap", unit.name)
        yield battle.event(Kind.REMARK, "mishap", "MO-34", unit, reason=found[0])
        if score <= _DESTROYED:
            yield from casualties.destroy(battle, unit, "lost_in_transit", "MO-34")
            return
        if score > _MISPLACED:
            reserves.hold_over(unit)
            yield battle.event(Kind.REMARK, "held_over", "MO-34", unit)
            return
        answer: DeepStrike = yield Misplace(battle.clockwise(unit.seat)[1], unit.id)
        found = landing(battle, unit, answer.at)
        assert isinstance(found, dict)
    unit.where, unit.acted, unit.no_charge = TABLE, True, "dropped"
    unit.travelled = battle.gait(unit).move
    for model, base in found.items():
        battle.put(model, base)
        battle.models[model].moved = True
    yield battle.event(Kind.ARRIVED, "dropped", "MO-34", unit, tracks=battle.stands(found))
    risky = going.risky_ground(battle, unit)
    if at_risk := [m for m, base in found.items() if battle.field.kind_at(base.at).going in risky]:
        yield from marching.test_danger(battle, unit, at_risk)


def _scattered(battle: Battle, unit: Unit, aim: Point, clause: str) -> Steps[Point]:
    at = yield from scatter(unit.seat, aim, 0, clause, unit.name)
    battle.position.scatters = (Scatter(aim, at, round(spread(battle, unit), 2)),)
    cause = "drifted" if at != aim else "on_target"
    yield battle.event(Kind.REMARK, cause, clause, unit, drift=round(math.dist(aim, at)))
    return at


def clear_spots(battle: Battle, unit: Unit, near: Point) -> Iterator[Point]:
    """Points that the unit could land on, the nearer to a point first."""
    grid = ((x, y) for x in range(3, layout.WHOLE, 3) for y in range(3, layout.WHOLE, 3))
    for at in sorted(filter(layout.on_board, grid), key=lambda spot: math.dist(spot, near)):
        if not aim_bar(battle, unit, rounded(at)):
            yield rounded(at)
