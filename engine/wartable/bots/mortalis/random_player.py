"""A player that picks a unit, a kind of order, and then a legal target or destination."""

from collections.abc import Callable
from random import Random

from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.mortalis import (
    charges,
    courses,
    deep_strike,
    deployment,
    flying,
    forces,
    going,
    joining,
    layout,
    movement,
    orders,
    planning,
    reserves,
    secrets,
    sequence,
    shots,
    terrain,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Roster
from wartable.rules.mortalis.position import ARRIVING, Stage, Unit
from wartable.rules.mortalis.shots import Manner
from wartable.space.table.boxes import Box
from wartable.space.table.measures import rounded, step

_ENDS_EARLY = 0.04
_TRIES = 4
_RUNS = 0.25
_BOARDS = 0.15


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if act := _ACTS.get(type(prompt)):
        if rng.random() >= _ENDS_EARLY:
            can_act = sequence.ABLE[type(prompt)]
            units = [unit for unit in battle.by_seat[prompt.seat] if not unit.acted]
            while units:
                unit = units.pop(rng.randrange(len(units)))
                if can_act(battle, unit) and (order := act(battle, unit, rng)):
                    return order
        return orders.Done()
    match prompt:
        case orders.Adjust():
            return _adjust(battle, prompt, rng)
        case orders.ChooseFoe():
            return orders.StrikeAt(rng.choice(prompt.among))
        case orders.Misplace():
            return _drop(battle, battle.units[prompt.unit], rng) or orders.Done()
        case orders.ChooseForce():
            return _force(battle, rng)
        case orders.ChooseTerrain():
            return _terrain(battle, rng)
        case orders.ChooseReserves():
            return orders.MarkReserves(secrets.any_marks(battle, prompt.seat, rng))
        case orders.Deploy():
            return _deploy(battle, prompt.seat, rng)
    return rng.choice((orders.Agree(), orders.Decline()))


def _point_in(box: Box, rng: Random) -> Point:
    left, top, right, bottom = box
    return rounded((rng.uniform(left, right), rng.uniform(top, bottom)))


def _force(battle: Battle, rng: Random) -> Order:
    """A ready-made army with one unit changed, if that is legal."""
    ready, catalogue = rng.choice(forces.ready_made(battle)).roster, battle.catalogue
    units = list(ready.units)
    units[rng.randrange(len(units))] = rng.choice(forces.on_offer(catalogue, ready.faction))
    changed = Roster(ready.faction, tuple(units))
    is_barred = forces.roster_bar(catalogue, battle.tables, changed, int(battle.options.points))
    return orders.TakeForce(ready if is_barred else changed)


def _terrain(battle: Battle, rng: Random) -> Order:
    position = battle.position
    if position.stage is Stage.TERRAIN and rng.random() < _ENDS_EARLY:
        return orders.Done()
    boxes = [layout.SQUARES[square] for square, lacking in enumerate(position.wanted) if lacking]
    boxes += [(x - 1, y - 1, x + 1, y + 1) for x, y in terrain.bare_corners(battle)]
    for _ in range(5 * _TRIES):
        piece, at = rng.choice(terrain.pieces_on_offer(battle)), _point_in(rng.choice(boxes), rng)
        if not terrain.piece_bar(battle, order := orders.LayTerrain(piece, at, rng.randrange(360))):
            return order
    return terrain.usual_piece(battle) or orders.Done()


def _deploy(battle: Battle, seat: int, rng: Random) -> Order:
    for _ in range(2 * _TRIES if rng.random() >= _ENDS_EARLY else 0):
        unit = rng.choice(deployment.placeable(battle, seat))
        at = _point_in(deployment.zone(battle, unit), rng)
        if isinstance(order := deployment.set_down(battle, unit, at, rng.randrange(360)), Order):
            return order
    return orders.PlaceRest()


def _somewhere(battle: Battle, unit: Unit, reach: float, rng: Random) -> planning.Tracks:
    """Straight there if a few tries find a way, and otherwise round what is in the way."""
    starts = battle.standing(unit)
    for _ in range(2 * _TRIES if starts else 0):
        tracks = planning.straight(starts, rng.uniform(0, 360), rng.uniform(0.5, reach))
        is_on_board = all(map(layout.on_board, [track.path[-1] for track in tracks]))
        if is_on_board and not courses.tracks_bar(battle, unit, tracks, reach):
            return tracks
    for _ in range(_TRIES):
        if unit.where is ARRIVING:
            edge = rng.choice(reserves.entry_edges(battle, unit))
            target = _point_in(edge.strip(reach), rng)
        else:
            span = battle.span(unit)
            start = span.centre if span else battle.whereabouts((unit.models or unit.own)[0]).at
            target = rounded(step(start, rng.uniform(0, 360), rng.uniform(0.5, reach)))
        if tracks := planning.some_way(battle, unit, target, reach):
            return tracks
    return ()


def _drop(battle: Battle, unit: Unit, rng: Random) -> Order | None:
    at = _point_in(rng.choice(layout.SQUARES), rng)
    spot = (
        next(deep_strike.clear_spots(battle, unit, at), None)
        if deep_strike.aim_bar(battle, unit, at)
        else at
    )
    return orders.DeepStrike(unit.id, spot) if spot else None


def _move(battle: Battle, unit: Unit, rng: Random) -> Order | None:
    if deep_strike.is_due(unit):
        return _drop(battle, unit, rng)
    if battle.is_flyer(unit):
        order = flying.flight_towards(battle, unit, _point_in(rng.choice(layout.SQUARES), rng))
        return (
            flying.usual_flight(battle, unit) if flying.flight_bar(battle, unit, order) else order
        )
    reach = going.allowance(battle, unit)
    for number in battle.numbers_near(unit, reach) if rng.random() < _BOARDS else ():
        if not joining.onto_bar(battle, unit, other := battle.units[number]):
            move = orders.Move(unit.id, planning.beside(battle, unit, other, reach), number)
            if not movement.move_bar(battle, unit, move):
                return move
    move = orders.Move(unit.id, _somewhere(battle, unit, reach, rng))
    return None if movement.move_bar(battle, unit, move) else move


def _fire(battle: Battle, unit: Unit, rng: Random) -> Order | None:
    can_run = not movement.haste_bar(battle, unit)
    if not (can_run and rng.random() < _RUNS):
        enemies = battle.enemies_near(unit, shots.longest_reach(battle, unit))
        for target in rng.sample(enemies, min(_TRIES, len(enemies))):
            manner = Manner(rng.choice(target.models), rng.random() < _RUNS)
            if shots.possible(battle, unit, target, manner):
                return orders.Shoot(unit.id, target.id, manner.aim, manner.light)
    tracks = _somewhere(battle, unit, movement.run_reach(battle, unit), rng) if can_run else ()
    return orders.Run(unit.id, tracks) if tracks else None


def _charge(battle: Battle, unit: Unit, rng: Random) -> Order | None:
    near = battle.enemies_near(unit, battle.tables.fighting.charge)
    rng.shuffle(near)
    targets = (target for target in near if not charges.target_bar(battle, unit, target))
    return orders.Charge(unit.id, next(targets).id)


def _adjust(battle: Battle, prompt: orders.Adjust, rng: Random) -> Order:
    if prompt.occasion == "pile_in" or rng.random() < 0.5:
        return orders.Shift(prompt.tracks)
    tracks = _somewhere(battle, battle.units[prompt.unit], prompt.reach, rng)
    return orders.Shift(tracks or prompt.tracks)


_ACTS: dict[type[Prompt], Callable[[Battle, Unit, Random], Order | None]] = {
    orders.Manoeuvre: _move,
    orders.Fire: _fire,
    orders.Assault: _charge,
}
