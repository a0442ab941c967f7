"""Sensible answers to the prompts of set-up, for Quick start, the bot and standing orders."""

import math
from functools import lru_cache

from wartable.core.errors import Refusal
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import forces, preparation, respawning
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.orders import (
    ChooseForce,
    ChooseObjective,
    ChooseSheets,
    ChooseSpawn,
    Deploy,
    Done,
    LaySheets,
    PlaceObjective,
    PlaceSpawn,
    PlaceVehicle,
    TakeForce,
)
from wartable.rules.battlefield.position import ON_MAP
from wartable.rules.battlefield.terrain import Ground

_LEAST_GAP = 2


def suggestion(battle: Battle, prompt: Prompt) -> Order | None:
    team = battle.team_at(prompt.seat)
    match prompt:
        case ChooseSheets():
            return LaySheets(battle.position.layout)
        case ChooseObjective():
            return PlaceObjective(_objective(battle))
        case ChooseForce():
            return TakeForce(forces.chosen_force(battle, team))
        case ChooseSpawn():
            return PlaceSpawn(_spawn_point(battle, team))
        case Deploy():
            return _deployment(battle, team)
    return None


def facing_the_enemy(battle: Battle, team: int, hex: int) -> int:
    """The hexside towards the nearest manned enemy, or else towards the enemy's spawning point."""
    grid = battle.ground.grid
    threats = [
        unit.hex
        for unit in battle.units
        if unit.where is ON_MAP
        and unit.hex != hex
        and battle.team_of(unit) != team
        and battle.player_of(unit) is not None
    ]
    nearest = min(threats, key=grid.distance[hex].__getitem__, default=None)
    return grid.side_towards(hex, battle.position.spawns[1 - team] if nearest is None else nearest)


def _homes(ground: Ground) -> tuple[int, int]:
    """A hex for each team's base, one the other's mirror image through the board's centre."""
    grid = ground.grid
    west = grid.at(min(1, grid.columns - 1), (grid.rows - 1) // 2)
    return west, len(grid.hexes) - 1 - west


@lru_cache(maxsize=256)
def _sites_by_merit(ground: Ground, number: int, count: int) -> list[int]:
    """All hexes, those first that suit objective `number` of `count`.

    Objectives come in mirrored pairs on an oval round the centre; an odd one out goes in the
    middle, as far from one base as from the other.
    """
    grid = ground.grid
    width, height = grid.size
    x, y = width / 2, height / 2
    pair, mirrored = divmod(number - count % 2, 2)
    alone = pair < 0
    if not alone:
        angle = math.pi * ((pair + 0.5) / (count // 2) + 0.12 + mirrored)
        x += math.cos(angle) * max(width / 2 - 4.5, 1)
        y -= math.sin(angle) * height * 0.33
    west, east = (grid.distance[home] for home in _homes(ground))

    def demerit(hex: int) -> float:
        unfair = abs(west[hex] - east[hex]) if alone else 0
        crowding = 9 if min(west[hex], east[hex]) <= 3 else 0
        return round(math.dist(grid.centre(hex), (x, y)), 6) + unfair + crowding

    return sorted(reversed(grid.hexes) if mirrored else grid.hexes, key=demerit)


def _objective(battle: Battle) -> int:
    placed = [objective.hex for objective in battle.position.objectives]
    sites = [preparation.spawn_sites(battle, team) for team in TEAMS]
    distance = battle.ground.grid.distance
    for gap in _LEAST_GAP, 1:
        for hex in _sites_by_merit(battle.ground, len(placed), battle.options.objectives):
            spaced = all(distance[hex][other] >= gap for other in placed)
            if spaced and not preparation.objective_bar(battle, hex, sites):
                return hex
    raise Refusal("These mapsheets have no room for another objective.", "BF-05")


def _spawn_point(battle: Battle, team: int) -> int:
    ground = battle.ground
    distance = ground.grid.distance[_homes(ground)[team]]

    def demerit(hex: int) -> float:
        parking = sum(ground.passable(other, vehicle=True) for other in ground.grid.around[hex])
        return distance[hex] - 0.9 * parking

    return min(preparation.spawn_sites(battle, team), key=demerit)


def _deployment(battle: Battle, team: int) -> Order:
    """The dearest vehicle first, in the free hex nearest to the objectives."""
    waiting = respawning.waiting_vehicles(battle, team)
    sites = respawning.vehicle_sites(battle, team) if waiting else []
    if not sites:
        return Done()
    goals = [objective.hex for objective in battle.position.objectives]
    goals = goals or [battle.position.spawns[1 - team]]
    distance = battle.ground.grid.distance
    hex = min(sites, key=lambda site: sum(distance[site][goal] for goal in goals))
    vehicle = respawning.dearest(battle, waiting)
    return PlaceVehicle(vehicle.id, hex, facing_the_enemy(battle, team, hex))
