"""Picks a model that can act, a kind of order, then a target. It never lists all orders."""

from collections.abc import Callable
from random import Random
from typing import Any

from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import (
    actions,
    aircraft,
    attacks,
    boarding,
    forces,
    heroes,
    movement,
    orders,
    preparation,
    respawning,
    routes,
    smoke,
)
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import SOLDIER
from wartable.rules.battlefield.position import Laid, Layout, Unit
from wartable.rules.battlefield.stacking import stacking_bar

_ENDS_EARLY = 1 / 25
_WANDERS = 1 / 10


def decide(view: Battle, prompt: Prompt, rng: Random) -> Order:
    return _ANSWERS[type(prompt)](view, prompt, rng)


def _sheets(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    names = rng.choices(list(battle.kit.sheets), k=battle.options.sheets)
    laid = tuple(Laid(name, rng.random() < 0.5) for name in names)
    return orders.LaySheets(Layout(laid, len(laid) == 4 and rng.random() < 0.5))


def _force(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    kit, allowed = battle.kit, forces.budget(battle)
    legal = [type for type, profile in kit.profiles.items() if not forces.catalogue_bar(profile)]
    soldiers = [type for type in legal if kit.profiles[type].kind is SOLDIER]
    machines = [type for type in legal if type not in soldiers]
    models, points, cheapest = [], allowed.soldier_points, min(map(kit.price, soldiers))
    for to_come in reversed(range(allowed.soldiers)):
        models.append(
            rng.choice([s for s in soldiers if kit.price(s) + to_come * cheapest <= points])
        )
        points -= kit.price(models[-1])
    points = allowed.vehicle_points
    while rng.random() > _ENDS_EARLY and (fit := [m for m in machines if kit.price(m) <= points]):
        models.append(rng.choice(fit))
        points -= kit.price(models[-1])
    return orders.TakeForce(tuple(models))


def _spawn_point(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    return orders.PlaceSpawn(
        rng.choice(preparation.spawn_sites(battle, battle.team_at(prompt.seat)))
    )


def _deploy(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    team = battle.team_at(prompt.seat)
    vehicle = rng.choice(respawning.waiting_vehicles(battle, team))
    hex = rng.choice(respawning.vehicle_sites(battle, team))
    return orders.PlaceVehicle(vehicle.id, hex, rng.randrange(6))


def _reinforce(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    if gliders := aircraft.gliders_due(battle, prompt.seat):
        hex = rng.choice(aircraft.landing_sites(battle, gliders[0]))
        return orders.Land(rng.choice(gliders).id, hex, rng.randrange(6))
    if battle.position.turn > 1 and rng.random() < _ENDS_EARLY:
        return orders.Done()
    soldier = rng.choice(respawning.free_soldiers(battle, prompt.seat))
    return orders.Spawn(soldier.id, rng.choice(respawning.spawn_sites(battle, soldier)))


def _defensive_fire(battle: Battle, prompt: orders.DefensiveFire, rng: Random) -> Order:
    return rng.choice([orders.HoldFire(), *map(orders.Fire, prompt.hexes)])


def _act(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    seat = prompt.seat
    if rng.random() < _ENDS_EARLY:
        return orders.Done()
    models = battle.models_of(seat) + heroes.ready_heroes(battle, seat)
    while models:
        model = models.pop(int(rng.random() * len(models)))
        if model.crew:
            kinds = (
                [_fly, _attack, _drop] if model.took_off else [_move, _attack, _dismount, _smoke]
            )
        else:
            kinds = [_hero] if model.seat is None else [_move, _attack, _board]
        while kinds:
            if order := kinds.pop(int(rng.random() * len(kinds)))(battle, model, seat, rng):
                return order
    return orders.Done()


def _move(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    if movement.move_bar(battle, unit, seat):
        return None
    facing = rng.randrange(6) if unit.crew else None
    if rng.random() < _WANDERS:
        path = _wander(battle, unit, rng)
        if not stacking_bar(battle, unit, path[-1]) if path else unit.crew:
            return orders.Move(unit.id, path, facing)
    found = movement.terrain_routes(battle, unit)
    hexes = list(found)
    while hexes:
        hex = hexes.pop(int(rng.random() * len(hexes)))
        if not stacking_bar(battle, unit, hex):
            return orders.Move(unit.id, found[hex].path, facing)
    return orders.Move(unit.id, (), facing) if unit.crew else None


def _wander(battle: Battle, unit: Unit, rng: Random) -> tuple[int, ...]:
    """Any path that the points allow, however roundabout."""
    vehicle, hex = bool(unit.crew), unit.hex
    route = routes.standing(movement.move_points(battle, unit), vehicle)
    while (steps := battle.ground.steps(vehicle)[hex]) and rng.random() < 0.8:
        hex = rng.choice(list(steps))
        onward = routes.extended(route, hex, steps[hex])
        if onward.left < 0:
            break
        route = onward
    return route.path


def _attack(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    if attacks.attacker_bar(battle, unit, seat) or not (targets := attacks.targets(battle, unit)):
        return None
    target = rng.choice(targets)
    if not attacks.headshot_bar(battle, unit, target) and rng.random() < 0.5:
        return orders.Headshot(unit.id, target.id)
    return orders.Attack(unit.id, target.id)


def _board(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    rides = boarding.boardable(battle, unit, seat)
    return orders.Board(unit.id, rng.choice(rides).id) if rides else None


def _dismount(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    leavers = actions.leavers(battle, unit, seat)
    return orders.Dismount(rng.choice(leavers).id) if leavers else None


def _smoke(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    return None if smoke.smoke_bar(battle, unit, seat) else orders.LaySmoke(unit.id)


def _fly(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    if aircraft.flight_bar(battle, unit, seat):
        return None
    return orders.Fly(unit.id, rng.choice(aircraft.flight_sites(battle, unit)))


def _drop(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    if aircraft.drop_bar(battle, unit, seat) or not (sites := aircraft.drop_sites(battle, unit)):
        return None
    return orders.Drop(unit.id, rng.choice(sites))


def _hero(battle: Battle, unit: Unit, seat: int, rng: Random) -> Order | None:
    return orders.SendHero(unit.id, rng.choice(heroes.replaceable(battle, unit)).id)


_ANSWERS: dict[type[Prompt], Callable[[Battle, Any, Random], Order]] = {
    orders.ChooseSheets: _sheets,
    orders.ChooseObjective: lambda battle, _, rng: orders.PlaceObjective(
        rng.choice(preparation.objective_sites(battle))
    ),
    orders.ChooseForce: _force,
    orders.ChooseSpawn: _spawn_point,
    orders.Deploy: _deploy,
    orders.ChoosePlace: lambda battle, _, rng: orders.TakePlace(rng.random() < 0.5),
    orders.Reinforce: _reinforce,
    orders.Act: _act,
    orders.DefensiveFire: _defensive_fire,
    orders.Consent: lambda battle, _, rng: orders.Agree(rng.random() < 0.5),
}
