"""Picks a unit that can act, a kind of order, and then a legal target or destination."""

from collections.abc import Callable
from random import Random

import shapely

from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.rising_tide import (
    activation,
    boats,
    courses,
    deployment,
    forces,
    losses,
    orders,
    planning,
    sequence,
    shots,
    tasks,
    victory,
)
from wartable.rules.rising_tide.battle import ESCORT_UNIT, Battle
from wartable.rules.rising_tide.kit import Squad
from wartable.rules.rising_tide.orders import Action, Move, Pace
from wartable.rules.rising_tide.position import CRAFT, DEFENDER, TROOPS, Aim, Task, Unit
from wartable.space.table.measures import rounded, step

_ENDS_EARLY = 0.03
_QUEUES = 0.02
_TRIES = 30


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.ChooseUnit():
            return _choose(battle, prompt, rng)
        case orders.Command():
            return _act(battle, battle.units[prompt.unit], rng)
        case orders.Losses():
            killed = rng.sample(prompt.among, prompt.killed)
            left = losses.suppressible(battle, prompt, killed)
            return orders.Lose(
                tuple(killed), tuple(rng.sample(left, min(prompt.suppressed, len(left))))
            )
        case orders.Helm() if rng.random() >= _ENDS_EARLY:
            boat = rng.choice(boats.to_steer(battle, prompt.seat))
            return orders.Steer(boat.id, courses.plan(battle, boat, _near(battle, boat, 6, rng)))
        case orders.Reaction() if rng.random() < 0.5:
            target = battle.units[rng.choice(prompt.targets)]
            return orders.React(
                target.id, shots.best_point(battle, battle.units[prompt.unit], target)
            )
        case orders.Departure() if rng.random() < 0.5:
            return orders.TakeOff()
        case orders.Reaction() | orders.Departure():
            return orders.Wait()
        case orders.ChooseForce():
            return _force(battle, prompt.seat, rng)
        case orders.Deploy():
            return _deploy(battle, prompt, rng)
        case orders.FreeMove() if rng.random() >= _ENDS_EARLY:
            order = _act(battle, rng.choice(sequence.free_movers(battle)), rng)
            return orders.Done() if isinstance(order, orders.Hold) else order
    return orders.Done()


def _near(battle: Battle, unit: Unit, reach: float, rng: Random) -> Point:
    return rounded(step(battle.centre(unit), rng.uniform(0, 360), rng.uniform(0, reach)))


def _choose(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    units, chance = battle.untried(prompt.seat), rng.random()
    if chance < _ENDS_EARLY:
        leaves = prompt.seat == DEFENDER and victory.aboard(battle) and rng.random() < 0.5
        return orders.TakeOff() if leaves else orders.Done()
    if chance < _ENDS_EARLY + _QUEUES:
        group, aim = rng.sample(units, rng.randint(1, min(3, len(units)))), rng.choice(list(Aim))
        point = _near(battle, group[0], 12, rng) if aim is Aim.GO else None
        enemies = battle.fighters(1 - prompt.seat) if aim is Aim.FIRE else []
        target = rng.choice([None, *(enemy.id for enemy in enemies)])
        return orders.Queue(tuple(unit.id for unit in group), Task(aim, target, point))
    return _act(battle, rng.choice(units), rng)


def _act(battle: Battle, unit: Unit, rng: Random) -> Order:
    kinds = list(_MOBILE if unit.role is TROOPS else _FIXED)
    rng.shuffle(kinds)
    for sample, make in kinds:
        if not activation.action_bar(battle, unit, sample):
            order = make(battle, unit, sample, rng)
            if isinstance(order, Action) and not activation.order_bar(battle, unit, order):
                return order
    return orders.Hold(unit.id)


def _plain(battle: Battle, unit: Unit, sample: Action, rng: Random) -> Action:
    return Move(unit.id, sample.pace) if isinstance(sample, Move) else type(sample)(unit.id)


def _move(battle: Battle, unit: Unit, sample: Action, rng: Random) -> Action | Bar:
    assert isinstance(sample, Move)
    point = _near(battle, unit, getattr(battle.tables.moves, sample.pace), rng)
    if rng.random() < 0.5 and (vehicle := activation.vehicle_of(battle, unit)):
        return orders.Drive(unit.id, courses.plan(battle, vehicle, point))
    return planning.plan(battle, unit, sample.pace, point, escorting=rng.random() < 0.8)


def _assault(battle: Battle, unit: Unit, sample: Action, rng: Random) -> Action | Bar | None:
    enemies = tasks.assault_targets(battle, unit)
    return planning.plan_assault(battle, unit, rng.choice(enemies)) if enemies else None


def _board(battle: Battle, unit: Unit, sample: Action, rng: Random) -> Action | Bar | None:
    near = [other for other in battle.near(unit, 1) if other.role is CRAFT]
    if not near or not battle.on_table(unit):
        close = unit.side != DEFENDER and battle.aircraft in battle.near(
            unit, battle.tables.moves.walk
        )
        return planning.plan_contact(battle, unit, Pace.WALK) if close else None
    return planning.plan_boarding(battle, unit, rng.choice(near))


def _shoot(battle: Battle, unit: Unit, sample: Action, rng: Random) -> Action | None:
    assert isinstance(sample, orders.Shoot)
    own = shots.firers(battle, unit)
    enemies = shots.candidates(battle, unit, own)
    rng.shuffle(enemies)
    target = next((enemy for enemy in enemies if shots.has_line(battle, own, enemy)), None)
    if target is None:
        return None
    return orders.Shoot(unit.id, target.id, sample.aim, shots.best_point(battle, unit, target))


_Kind = tuple[Action, Callable[[Battle, Unit, Action, Random], Action | Bar | None]]
_FIXED: tuple[_Kind, ...] = (
    (orders.Activate(0), _plain),
    (orders.Guard(0), _plain),
    (orders.Hold(0), _plain),
    (orders.Shoot(0, 0, aim=True), _shoot),
    (orders.Shoot(0, 0), _shoot),
    (Move(0, Pace.ASSAULT), _assault),
    (Move(0, Pace.COVER), _plain),
)
_MOBILE: tuple[_Kind, ...] = (
    *_FIXED[:-1],
    (Move(0, Pace.COVER), _move),
    (Move(0, Pace.WALK), _move),
    (Move(0, Pace.RUN), _move),
    (Move(0, Pace.WALK), _board),
)


def _force(battle: Battle, side: int, rng: Random) -> Order:
    tables, troops = battle.tables, forces.troops_of(battle, side)
    support, heavy = (forces.weapons_of_size(tables, size) for size in ("support", "heavy"))
    for _ in range(_TRIES):
        squads: list[Squad] = []
        while sum(squad.troops for squad in squads) < troops:
            weapons = rng.randint(*tables.forces.support_weapons) if side == DEFENDER else 0
            squads.append(
                Squad(rng.randint(*tables.forces.unit_size), tuple(rng.choices(support, k=weapons)))
            )
        guns = rng.choices(heavy, k=tables.forces.guns if side == DEFENDER else 0)
        order = orders.Organise(tuple(squads), tuple(guns))
        if not forces.force_bar(tables, side, troops, order):
            return order
    return forces.usual_force(battle, side)


def _deploy(battle: Battle, prompt: orders.Deploy, rng: Random) -> Order:
    if not (waiting := deployment.unplaced(battle, prompt.seat)):
        return orders.Done()
    unit = waiting[0] if waiting[0].id == ESCORT_UNIT else rng.choice(waiting)
    zone = deployment.zone_of(battle, unit)
    if rng.random() < _ENDS_EARLY or zone.is_empty:
        return orders.PlaceRest()
    rides = [v for v in battle.all_craft() if not deployment.ride_bar(battle, unit, v)]
    if rides and rng.random() < 0.3:
        return orders.Place(unit.id, aboard=rng.choice(rides).id)
    left, top, right, bottom = zone.bounds
    for _ in range(10 * _TRIES):
        at = rng.uniform(left, right), rng.uniform(top, bottom)
        if shapely.intersects_xy(zone, *at):
            order = deployment.set_down(battle, unit, at, rng.uniform(0, 360))
            if isinstance(order, orders.Place):
                return order
    return orders.PlaceRest()
