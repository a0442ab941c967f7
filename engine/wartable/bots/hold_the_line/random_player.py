"""Picks a platoon that can act, a kind of order, and then a legal target or destination."""

from collections.abc import Callable
from itertools import permutations
from random import Random

from wartable.bots.lapses import shuffled
from wartable.core.orders import Order, Prompt
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import (
    air,
    artillery,
    assault,
    deployment,
    forces,
    layout,
    orders,
    planning,
    preparation,
    reserves,
    sequence,
    shots,
    spreading,
    transports,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.planning import Formation
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.rules.hold_the_line.shots import Manner
from wartable.space.table.measures import rounded, step

_ENDS_EARLY = 0.04
_TRIES = 12
_HALTS = (orders.DigIn, orders.Mount, orders.Dismount, orders.SendToRear)
_KINDS_IN_ANY_ORDER = tuple(permutations((*_HALTS, None)))
"""None is a move. The first that is legal is taken, so each legal kind is as likely as the next."""
_ARMS: tuple[orders.Arms, ...] = ("best", "main", "machine_guns")
_FORMATIONS = tuple(Formation)


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if type(prompt) in _ACTIONS:
        own = battle.platoons_of(prompt.seat, Where.TABLE, Where.ENTERING)
        rng.shuffle(own)
        tried = (_ACTIONS[type(prompt)](battle, platoon, rng) for platoon in own)
        return (
            orders.Done()
            if rng.random() < _ENDS_EARLY
            else next(filter(None, tried), orders.Done())
        )
    match prompt:
        case orders.SpreadHits():
            teams = [rng.choice(hit.valid) for hit in prompt.hits]
            return orders.Allocate(spreading.evened(prompt.hits, teams))
        case orders.ChooseReserve():
            company = battle.position.companies[prompt.seat]
            return orders.BringOn(rng.choice(reserves.in_reserve(battle, company)).id)
        case orders.ChooseStrike():
            return (
                orders.Done() if rng.random() < _ENDS_EARLY else _strike(battle, prompt.seat, rng)
            )
        case orders.SpringAmbush():
            placing = rng.random() < 0.5 and _place(
                battle, deployment.placeable(battle, prompt)[0], rng
            )
            return placing or orders.Decline()
        case orders.Consolidate():
            platoon = battle.platoons[prompt.platoon]
            point = _near(battle.centre(platoon), battle.tables.assault.charge, rng)
            return assault.consolidation(battle, platoon, point) or orders.Decline()
        case orders.AirSupport() | orders.Interception() | orders.Stand():
            return rng.choice((orders.Agree(), orders.Decline()))
    return _set_up(battle, prompt, rng)


def _near(centre: Point, reach: float, rng: Random) -> Point:
    return rounded(step(centre, rng.uniform(0, 360), rng.uniform(0, reach)))


def _within(box: layout.Box, rng: Random) -> Point:
    return rounded((rng.uniform(box[0], box[2]), rng.uniform(box[1], box[3])))


def _manoeuvre(battle: Battle, platoon: Platoon, rng: Random) -> Order | None:
    if not sequence.can_manoeuvre(battle, platoon):
        return None
    for kind in rng.choice(_KINDS_IN_ANY_ORDER):
        if kind is None:
            break
        if not transports.halt_bar(battle, platoon, halt := kind(platoon.id)):
            return halt
    if platoon.where is Where.ENTERING:
        across = rng.uniform(*layout.entry(battle, battle.company(platoon).sector))
        point = across, layout.inwards(battle, battle.side(platoon), rng.uniform(2, 16))
    else:
        point = _near(battle.centre(platoon), 16, rng)
    formation, double = rng.choice(_FORMATIONS), rng.random() < 0.15
    facing = rng.uniform(0, 360) if rng.random() < 0.15 else None
    order = planning.plan(battle, platoon, point, formation, facing, double=double)
    return order if isinstance(order, orders.Move) else None


def _fire(battle: Battle, platoon: Platoon, rng: Random) -> Order | None:
    smoke = rng.random() < 0.15
    first, second = (_bombard, _shoot) if rng.random() < 0.5 else (_shoot, _bombard)
    return first(battle, platoon, smoke, rng) or second(battle, platoon, smoke, rng)


def _bombard(battle: Battle, platoon: Platoon, smoke: bool, rng: Random) -> Order | None:
    if not (aims := [team for team, _ in artillery.targets(battle, platoon)]):
        return None
    teams = battle.standing(battle.platoon_of(rng.choice(aims)))
    smoke = smoke and not artillery.battery_bar(battle, platoon, smoke)
    tried = (orders.Bombard(platoon.id, team, smoke) for team in shuffled(teams, rng))
    return next(order for order in tried if not artillery.bombard_bar(battle, platoon, order))


def _shoot(battle: Battle, platoon: Platoon, smoke: bool, rng: Random) -> Order | None:
    if not shots.has_target(battle, platoon):
        return None
    for manner in Manner(rng.choice(_ARMS), rng.random() < 0.2, smoke), Manner():
        if shots.firing_bar(battle, platoon, manner):
            continue
        own = shots.firers(battle, platoon, manner)
        for enemy in shuffled(shots.candidates(battle, platoon, own), rng):
            if shots.can_hit(battle, own, enemy, manner):
                return orders.Shoot(platoon.id, enemy.id, manner.arms, manner.hurried, manner.smoke)
    return None


def _strike(battle: Battle, seat: int, rng: Random) -> Order:
    teams = shuffled(sorted(battle.bases), rng)
    return orders.Strike(next(team for team in teams if not air.strike_bar(battle, seat, team)))


def _charge(battle: Battle, platoon: Platoon, rng: Random) -> Order | None:
    enemies = assault.in_reach(battle, platoon)
    order = assault.plan(battle, platoon, rng.choice(enemies)) if enemies else None
    return order if isinstance(order, orders.Assault) else None


_ACTIONS: dict[type[Prompt], Callable[[Battle, Platoon, Random], Order | None]] = {
    orders.Manoeuvre: _manoeuvre,
    orders.Fire: _fire,
    orders.Charge: _charge,
}


def _place(battle: Battle, platoon: Platoon, rng: Random) -> Order | None:
    half = layout.defenders_half(battle, battle.company(platoon).sector)
    for _ in range(_TRIES):
        order = deployment.set_down(
            battle, platoon, _within(half, rng), rng.uniform(0, 360), rng.random() < 0.3
        )
        if isinstance(order, orders.Place):
            return order
    return None


def _set_up(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    seat = prompt.seat
    match prompt:
        case orders.ChooseForce():
            force = rng.choice(forces.ready_made(battle, seat))
            return orders.TakeForce(forces.fitted(force, forces.teammates(battle, seat)))
        case orders.ChooseRole():
            return orders.TakeRole(rng.random() < 0.5)
        case orders.ChooseEdge():
            return orders.TakeEdge(rng.random() < 0.5)
        case orders.ChooseObjective():
            sector = battle.position.companies[seat].sector
            while preparation.objective_bar(
                battle, sector, at := _within(layout.objective_band(battle, sector), rng)
            ):
                pass
            return orders.PlaceObjective(at)
        case orders.ChooseDisposition():
            own = [platoon.id for platoon in preparation.held_back(battle, seat)]
            rng.shuffle(own)
            held = rng.randint(preparation.least_reserves(battle, seat), len(own))
            return orders.Dispose(tuple(sorted(own[:held])), rng.choice([None, *own[held:]]))
    if not (waiting := battle.platoons_of(seat, Where.DEPLOYING)):
        return orders.Done()
    return (
        rng.random() >= _ENDS_EARLY and _place(battle, rng.choice(waiting), rng)
    ) or orders.PlaceRest()
