"""Flyers: one pivot and a straight flight, or out of the combat airspace."""

import math
from collections.abc import Iterator

import shapely

from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import going, layout, reserves
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Fly
from wartable.rules.mortalis.position import ARRIVING, TABLE, Unit
from wartable.space.table.bases import Base
from wartable.space.table.checking import blocked, is_coordinate
from wartable.space.table.measures import SLACK, bearing, rounded, step, swing

_ROUNDING = 0.6
"""Degrees: facings are whole, and points in hundredths."""
_INSIDE = 0.01


def must_fly(battle: Battle, unit: Unit) -> bool:
    return battle.is_flyer(unit) and unit.where in (TABLE, ARRIVING) and not unit.acted


def pivot(battle: Battle, unit: Unit) -> float:
    return 0.0 if unit.stunned or unit.immobile else battle.tables.moving.pivot


def speeds(battle: Battle, unit: Unit) -> tuple[float, float]:
    return battle.tables.moving.least_flight, battle.gait(unit).move


def start_of(battle: Battle, unit: Unit, entry: Point | None) -> Base | None:
    if unit.where is TABLE:
        return None if entry else battle.bases[unit.own[0]]
    for edge in reserves.entry_edges(battle, unit) if entry else ():
        if entry and edge.distance(entry) <= SLACK and layout.on_board(entry):
            return battle.blank_base(unit.own[0], edge.inwards).moved(entry)
    return None


def leaves(start: Base, to: Point) -> bool:
    return not layout.joined(start.at, to)


def flight_bar(battle: Battle, unit: Unit, order: Fly) -> Bar | None:
    if not must_fly(battle, unit):
        return f"{unit.name} is no flyer with a move to make.", "MO-30"
    if not all(is_coordinate(point) for point in (order.to, order.entry) if point):
        return "A flight's points are given in hundredths.", "MO-30"
    if (start := start_of(battle, unit, order.entry)) is None:
        where = "where it is" if unit.where is TABLE else "a lit edge"
        return f"{unit.name} must fly from {where}.", reserves.entry_clause(battle, unit)
    (least, most), far = speeds(battle, unit), math.dist(start.at, order.to)
    if not least - SLACK <= far <= most + SLACK:
        return f"A flyer moves {inches(least)} to {inches(most)}, not {inches(far)}.", "MO-30"
    heading = bearing(start.at, order.to)
    if abs(swing(start.facing, heading)) > pivot(battle, unit) + _ROUNDING:
        return f"{unit.name} can pivot by at most {pivot(battle, unit):g}°.", "MO-30"
    walls, end = going.open_walls(battle, unit), layout.last_on_board(start.at, order.to)
    line = shapely.LineString([start.at, end])
    if not walls and line.intersects(shapely.box(*layout.KILLING_GROUND)):
        return going.SHUT_OUT
    if leaves(start, order.to):
        return None
    base = start.moved(order.to, round(heading) % 360)
    if under := battle.crowd.overlaps(base, going.passage(battle, unit).lifting(unit.own)):
        return going.fault_bar(battle, unit, blocked(unit.own[0], under[0]), "MO-30", base)
    return None


def check_flight(battle: Battle, prompt: Prompt, order: Fly) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-30")
    refuse_if(flight_bar(battle, unit, order), unit)


def fly(battle: Battle, prompt: Prompt, order: Fly) -> Steps[None]:
    unit = battle.units[order.unit]
    start, model = start_of(battle, unit, order.entry), unit.own[0]
    assert start is not None
    facing, is_off = round(bearing(start.at, order.to)) % 360, leaves(start, order.to)
    end = rounded(layout.last_on_board(start.at, order.to)) if is_off else order.to
    if unit.where is ARRIVING:
        clause, first = reserves.entry_clause(battle, unit), [Track(model, (start.at,), facing)]
        yield battle.event(Kind.ARRIVED, "appeared", clause, unit, tracks=first, how="entered")
    unit.where, unit.acted, unit.travelled = TABLE, True, math.dist(start.at, order.to)
    battle.put(model, None if is_off else start.moved(end, facing))
    track = Track(model, (start.at, end), facing)
    yield battle.event(Kind.MOVED, "flew", "MO-30", unit, tracks=[track])
    if is_off:
        reserves.hold_over(unit)
        last = [Track(model, (end,), facing)]
        yield battle.event(Kind.REMOVED, "left_airspace", "MO-20", unit, tracks=last)


def flight_towards(battle: Battle, unit: Unit, target: Point) -> Fly:
    """As near to a point as the pivot and the speeds allow. It may still be barred."""
    entry = None
    if unit.where is ARRIVING:
        edge = min(reserves.entry_edges(battle, unit), key=lambda each: each.distance(target))
        room = layout.NEAR / 2 - 2
        entry = edge.point(min(max(edge.measure(target)[0], -room), room), _INSIDE)
    return _flight_from(battle, unit, entry, target)


def flight_to(battle: Battle, unit: Unit, target: Point) -> Fly:
    """As `flight_towards`, but one that arrives enters wherever lets it end nearest the point.

    The nearest edge is often too near for a flyer's least speed.
    """
    direct = flight_towards(battle, unit, target)
    if unit.where is not ARRIVING:
        return direct
    room = int(layout.NEAR / 2) - 2
    others = (
        _flight_from(battle, unit, edge.point(along, _INSIDE), target)
        for along in sorted(range(-room, room + 1), key=abs)
        for edge in reserves.entry_edges(battle, unit)
    )
    return min(
        (direct, *others),
        key=lambda order: (not stays(battle, order), round(math.dist(order.to, target), 1)),
    )


def _flight_from(battle: Battle, unit: Unit, entry: Point | None, target: Point) -> Fly:
    start = start_of(battle, unit, entry)
    assert start is not None
    most, (slowest, fastest) = pivot(battle, unit), speeds(battle, unit)
    turn = min(max(swing(start.facing, bearing(start.at, target)), -most), most)
    far = min(max(math.dist(start.at, target), slowest), fastest)
    return Fly(unit.id, rounded(step(start.at, start.facing + turn, far)), entry)


def flights(battle: Battle, unit: Unit) -> Iterator[Fly]:
    """A spread of legal flights, the straightest and shortest first."""
    entries: list[Point | None] = [None]
    if unit.where is ARRIVING:
        edges = reserves.entry_edges(battle, unit)
        entries = [edge.point(along, _INSIDE) for along in (0, -6, 6) for edge in edges]
    most, (slowest, fastest) = pivot(battle, unit), speeds(battle, unit)
    for entry in entries:
        start = start_of(battle, unit, entry)
        assert start is not None
        for turn in dict.fromkeys(most * n / 4 for n in (0, -1, 1, -2, 2, -3, 3, -4, 4)):
            for far in (slowest + (fastest - slowest) * n / 3 for n in range(4)):
                order = Fly(unit.id, rounded(step(start.at, start.facing + turn, far)), entry)
                if not flight_bar(battle, unit, order):
                    yield order


def stays(battle: Battle, order: Fly) -> bool:
    start = start_of(battle, battle.units[order.unit], order.entry)
    return start is not None and not leaves(start, order.to)


def usual_flight(battle: Battle, unit: Unit) -> Fly | None:
    """One that stays over the board, if there is one."""
    first = None
    for order in flights(battle, unit):
        if stays(battle, order):
            return order
        first = first or order
    return first
