"""Queued orders, which are carried out as each unit's go comes."""

import math

from wartable.core.events import Event, Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.rising_tide import (
    activation,
    courses,
    embarking,
    movement,
    planning,
    spacing,
    targeting,
    tide,
    victory,
    vips,
)
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.naming import with_verb
from wartable.rules.rising_tide.orders import Action, Drive, Guard, Hold, Move, Pace, Queue, Shoot
from wartable.rules.rising_tide.position import ATTACKER, FIGHTERS, GUN, TROOPS, Aim, Task, Unit
from wartable.rules.rising_tide.shots import Shot, best_shot
from wartable.space.table.bases import gap_to_shape, within
from wartable.space.table.checking import is_coordinate
from wartable.space.table.measures import in_range

_WORTH_MOVING = 0.3


def check_queue(battle: Battle, prompt: Prompt, order: Queue) -> None:
    task = order.task
    if not order.units or len(set(order.units)) != len(order.units):
        refuse_if(("Name each unit for the order once.", "RT-28"))
    for number in order.units:
        unit = battle.unit_numbered(number, "RT-28")
        refuse_if(activation.unit_bar(battle, prompt.seat, unit), unit)
    if (task.point is None) == (task.aim is Aim.GO) or (
        task.point and not is_coordinate(task.point)
    ):
        refuse_if(("An order to go, and no other, names a point in hundredths.", "RT-28"))
    if task.target is not None:
        target = battle.unit_numbered(task.target, "RT-28")
        if task.aim is not Aim.FIRE or target.side == prompt.seat:
            refuse_if(("An order to fire, and no other, may name an enemy.", "RT-28"))


def queue(battle: Battle, prompt: Prompt, order: Queue) -> Steps[None]:
    units = [battle.units[number] for number in order.units]
    for unit in units:
        battle.drop_task(unit)
        unit.task = order.task
        battle.position.queue.append(unit.id)
    yield battle.event(Kind.REMARK, "queued", "RT-28", *units, aim=order.task.aim.value)


def next_in_queue(battle: Battle, side: int) -> Unit | None:
    if active := battle.position.active:
        unit = battle.units[active.unit]
        return unit if unit.task else None
    return next((u for n in battle.position.queue if (u := battle.units[n]).side == side), None)


def carry_out(battle: Battle, unit: Unit) -> Steps[None]:
    """The next part of a unit's task; or, if that has become impossible, back to its player."""
    assert unit.task is not None
    order = order_for(battle, unit, unit.task)
    if not isinstance(order, Action):
        yield _void(battle, unit, order)
    elif bar := activation.order_bar(battle, unit, order):
        yield _void(battle, unit, bar)
    else:
        yield from activation.act(battle, Prompt(unit.side), order)


def _void(battle: Battle, unit: Unit, bar: Bar) -> Event:
    battle.drop_task(unit)
    return battle.event(Kind.REMARK, "task_void", bar[1], unit, reason=bar[0])


def order_for(battle: Battle, unit: Unit, task: Task) -> Action | Bar:
    if task.aim is Aim.HOLD:
        return Hold(unit.id)
    if task.aim in (Aim.ADVANCE, Aim.GO):
        if battle.has_moved:
            return stand(battle, unit)
        return approach(battle, unit, task.point)
    if battle.position.active:
        return Hold(unit.id)
    if task.aim is Aim.GUARD:
        return Guard(unit.id)
    if task.target is None:
        idle = Hold(unit.id) if spacing.is_locked(battle, unit) else Guard(unit.id)
        return fire_at_will(battle, unit) or idle
    target = battle.units[task.target]
    if not target.figures:
        return f"{with_verb(target)} out of the game.", "RT-31"
    shot, point = best_shot(battle, unit, target, aimed=True)
    return Shoot(unit.id, target.id, True, point) if isinstance(shot, Shot) else shot


def fire_at_will(battle: Battle, unit: Unit) -> Shoot | None:
    aimed = not battle.has_moved
    if activation.action_bar(battle, unit, Shoot(unit.id, 0, aimed)):
        return None
    found = targeting.best(battle, unit, aimed)
    return Shoot(unit.id, found[1].id, aimed, found[2]) if found and found[0] > 0 else None


def stand(battle: Battle, unit: Unit) -> Action:
    return fire_at_will(battle, unit) or Hold(unit.id)


def approach(battle: Battle, unit: Unit, point: Point | None) -> Action | Bar:
    """Towards a point; without one, on to the aircraft, and into whoever bars the way."""
    if spacing.is_locked(battle, unit):
        return assault(battle, unit) or Hold(unit.id)
    if unit.role is not TROOPS or (point is None and is_at_sea(battle, unit)):
        return stand(battle, unit)
    if point is None and unit.side == ATTACKER and (seizing := seize(battle, unit)):
        return seizing
    if point is None and unit.side != ATTACKER and _would_crowd_the_pad(battle, unit):
        return stand(battle, unit)
    order = walk(battle, unit, point or battle.island.pad_centre)
    if point is not None or (isinstance(order, Action) and gain(order) > _WORTH_MOVING):
        return order
    return (assault(battle, unit) if unit.side == ATTACKER else None) or stand(battle, unit)


def is_at_sea(battle: Battle, unit: Unit) -> bool:
    """In a boat that has yet to reach the land with the pad."""
    carrier = battle.carrier_of(unit)
    if carrier is None or not embarking.is_boat(battle, carrier):
        return False
    return not in_range(gap_to_shape(battle.base_of(carrier), battle.shore.mainland), 0)


def _would_crowd_the_pad(battle: Battle, unit: Unit) -> bool:
    """A defender on safe ground near the aircraft keeps out of the VIPs' way."""
    own, aircraft = battle.on_table(unit), battle.base_of(battle.aircraft)
    safe = tide.stays_dry(battle, unit, battle.position.flood + 1)
    near = any(within(base, aircraft, battle.tables.escape.dash) for base in own.values())
    return safe and near and not vips.charges(battle, unit)


def walk(battle: Battle, unit: Unit, point: Point) -> Action | Bar:
    if (vehicle := activation.vehicle_of(battle, unit)) and not vehicle.tried:
        return Drive(unit.id, courses.plan(battle, vehicle, point))
    order = planning.plan(battle, unit, Pace.WALK, point, escorting=vips.can_escort(unit))
    return (movement.move_bar(battle, unit, order) if isinstance(order, Move) else None) or order


def gain(order: Action) -> float:
    """How far a move takes its figures, on average."""
    tracks = order.own_tracks
    return sum(math.dist(t.path[0], t.path[-1]) for t in tracks) / max(1, len(tracks))


def seize(battle: Battle, unit: Unit) -> Move | None:
    """Lay hands on the aircraft, or go for its gunners, if either is in reach."""
    for pace in () if victory.gunners_left(battle) else (Pace.WALK, Pace.ASSAULT, Pace.RUN):
        if not activation.action_bar(battle, unit, Move(unit.id, pace)):
            order = planning.plan_contact(battle, unit, pace)
            if planning.legal(battle, unit, order):
                return order
    return assault(battle, unit, only_prizes=True)


def assault(battle: Battle, unit: Unit, only_prizes: bool = False) -> Move | None:
    """On the nearest enemy in reach; `only_prizes` are VIPs, escorts and door gunners."""
    if activation.action_bar(battle, unit, Move(unit.id, Pace.ASSAULT)):
        return None
    for other in assault_targets(battle, unit):
        if not only_prizes or other.role not in (TROOPS, GUN) or vips.is_escort(battle, other):
            planned = planning.plan_assault(battle, unit, other)
            if order := planning.legal(battle, unit, planned):
                return order
    return None if only_prizes else planning.legal(battle, unit, Move(unit.id, Pace.ASSAULT))


def assault_targets(battle: Battle, unit: Unit) -> list[Unit]:
    """Enemies on their feet who may be within an assault's reach, the nearest first."""
    reach = battle.tables.moves.assault * (unit.role is TROOPS) + battle.tables.close_combat.engaged
    return [
        other
        for other in battle.near(unit, reach)
        if other.side != unit.side and (other.role in FIGHTERS or other is battle.vips)
        if battle.on_table(other)
    ]
