"""Moving over the ground (BF-43), with the abilities that change a unit's speed."""

from collections.abc import Mapping

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield import defensive_fire, routes
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.initiative import commands
from wartable.rules.battlefield.kit import AIRCRAFT, VEHICLE, Ability
from wartable.rules.battlefield.orders import Move
from wartable.rules.battlefield.position import ASSAULT, MOVEMENT, ON_MAP, Unit
from wartable.rules.battlefield.routes import Route
from wartable.rules.battlefield.stacking import occupied_hexes, stacking_bar


def is_vehicle(battle: Battle, unit: Unit) -> bool:
    return battle.profiles[unit.type].kind is VEHICLE


def points_left(battle: Battle, unit: Unit) -> int:
    """What a unit can spend in this phase."""
    if unit.points is not None:
        return unit.points
    profile, table = battle.profiles[unit.type], battle.tables.movement
    points = profile.speed
    if battle.position.phase is ASSAULT and Ability.ARTILLERY in profile.abilities:
        points = max(points, table.artillery_in_assault)
    return max(0, points - unit.damaged - unit.boarded * table.boarded_slowdown)


def move_points(battle: Battle, unit: Unit) -> int:
    """Points for a move. A Vanguard has more in the phase in which it sets out (BF-40)."""
    sets_out = unit.unmoved and battle.has(unit, Ability.VANGUARD)
    return points_left(battle, unit) + sets_out * battle.tables.movement.vanguard


def command_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    """Why a model is not this player's to use."""
    player = battle.player_of(unit)
    if player == seat:
        return None
    if unit.respawning:
        return "it is still respawning", "BF-26"
    if player is not None:
        return "another player commands it", "BF-11"
    return ("nobody is aboard", "BF-14") if unit.where is ON_MAP else ("it is not in play", "BF-11")


def effort_bar(battle: Battle, unit: Unit) -> Bar | None:
    """Why a unit can spend no movement points now, on a move or on getting in or out."""
    phase = battle.position.phase
    if phase is not MOVEMENT and phase is not ASSAULT:
        return "that is done in the Movement and Assault phases", "BF-42"
    if unit.disrupted and battle.is_shaken(unit):
        return "it is disrupted", "BF-47"
    if unit.attacks:
        return "it has attacked in this phase", "BF-42"
    dependent = phase is MOVEMENT and battle.has(unit, Ability.COMMAND_DEPENDENT)
    if dependent and unit.points is None and not _near_commander(battle, unit):
        return "it needs a commander in or next to its hex in the Movement phase", "BF-32"
    return None


def _near_commander(battle: Battle, unit: Unit) -> bool:
    distance, team = battle.ground.grid.distance[battle.outside(unit).hex], battle.team_of(unit)
    return any(
        other.team == team
        and commands(battle, other)
        and (model := battle.outside(other)).where is ON_MAP
        and distance[model.hex] <= 1
        for other in battle.units
    )


def move_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    if bar := command_bar(battle, unit, seat):
        return bar
    if battle.profiles[unit.type].kind is AIRCRAFT:
        return "an aircraft is placed in the Flight phase", "BF-50"
    if unit.where is not ON_MAP:
        return "it is not on the map", "BF-12"
    if unit.moved:
        return "it has moved in this phase", "BF-42"
    if unit.unloaded:
        return "dismounting took the place of its move", "BF-13"
    return effort_bar(battle, unit)


def terrain_routes(battle: Battle, unit: Unit) -> Mapping[int, Route]:
    """A route to each hex within a unit's points, whether or not it may stop there."""
    points = move_points(battle, unit)
    return routes.open_routes(battle.ground, unit.hex, points, is_vehicle(battle, unit))


def can_move(battle: Battle, unit: Unit, seat: int) -> bool:
    if move_bar(battle, unit, seat):
        return False
    if is_vehicle(battle, unit):
        return True  # It can turn, at least.
    return any(not stacking_bar(battle, unit, hex) for hex in terrain_routes(battle, unit))


def best_routes(battle: Battle, unit: Unit, waypoints: tuple[int, ...] = ()) -> Mapping[int, Route]:
    """Routes by way of `waypoints` that shun rolls and defensive fire."""
    watchers = defensive_fire.watchers(battle, unit)
    if not watchers and not waypoints:
        return terrain_routes(battle, unit)
    vehicle = is_vehicle(battle, unit)
    start = routes.standing(move_points(battle, unit), vehicle)
    found = routes.search(battle.ground, unit.hex, start, vehicle, watchers)
    for hex in waypoints:
        if hex not in found:
            return {}
        found = routes.search(battle.ground, hex, found[hex], vehicle, watchers) | {hex: found[hex]}
    return found


def destinations(battle: Battle, unit: Unit, waypoints: tuple[int, ...] = ()) -> dict[int, Route]:
    """Where a unit that may move can end its move, and how."""
    occupied = occupied_hexes(battle)
    return {
        hex: route
        for hex, route in best_routes(battle, unit, waypoints).items()
        if hex not in occupied or not stacking_bar(battle, unit, hex)
    }


def check_move(battle: Battle, prompt: Prompt, order: Move) -> None:
    unit = battle.unit(order.unit)
    if bar := move_bar(battle, unit, prompt.seat):
        raise battle.refusal(unit, "move", bar)
    battle.require_facing(order.facing)
    vehicle = is_vehicle(battle, unit)
    if not order.path:
        if not vehicle or order.facing is None:
            raise battle.refusal(unit, "move", ("the path is empty", "BF-43"))
        return
    if bar := _path_bar(battle, unit, order.path) or stacking_bar(battle, unit, order.path[-1]):
        raise battle.refusal(unit, f"move to {battle.hex_name(order.path[-1])}", bar)


def _path_bar(battle: Battle, unit: Unit, path: tuple[int, ...]) -> Bar | None:
    ground, vehicle = battle.ground, is_vehicle(battle, unit)
    points = move_points(battle, unit)
    steps, hex, route = ground.steps(vehicle), unit.hex, routes.standing(points, vehicle)
    battle.require_hex(path[-1])
    for to in path:
        step = steps[hex].get(to)
        if step is None:
            if to not in ground.grid.hexes or (
                to not in ground.grid.around[hex] and ground.passable(to, vehicle)
            ):
                return "no way leads there from hex to hex", "BF-43"
            return f"it cannot enter the {ground.names[to]} in {battle.hex_name(to)}", "BF-43"
        hex, route = to, routes.extended(route, to, step)
    if route.left >= 0:
        return None
    if not points and battle.has(unit, Ability.ARTILLERY):
        return "artillery moves only in the Assault phase", "BF-51"
    return f"that costs {points - route.left} movement points, and it has {points}", "BF-43"


def move(battle: Battle, prompt: Prompt, order: Move) -> Steps[None]:
    unit, ground = battle.units[order.unit], battle.ground
    vehicle = is_vehicle(battle, unit)
    steps = ground.steps(vehicle)
    route = routes.standing(move_points(battle, unit), vehicle)
    trail, told = [unit.hex], 0
    enemies = defensive_fire.enemies_along(battle, unit, order.path)
    unit.moved = True
    stopped = False
    for to in order.path:
        start, step = unit.hex, steps[unit.hex][to]
        provoked = defensive_fire.provoked(battle, enemies, start, to) if enemies else []
        if (step.rolls or provoked) and len(trail) - told > 1:
            yield battle.event(Kind.MOVED, "move", "BF-43", unit, places=tuple(trail[told:]))
            told = len(trail) - 1
        route = routes.extended(route, to, step)
        if vehicle:
            unit.facing = ground.grid.side_between(start, to)
        if step.rolls and not (yield from _passes(battle, prompt.seat, unit, step.rolls, to)):
            stopped = True
            break
        hit_in = None
        if provoked:
            hit_in = yield from defensive_fire.run_gauntlet(battle, unit, provoked, (start, to))
        if hit_in != start:
            unit.hex = to
            trail.append(to)
        if hit_in is not None:
            stopped = True
            break
    if len(trail) - told > 1:
        yield battle.event(Kind.MOVED, "move", "BF-43", unit, places=tuple(trail[told:]))
    if stopped:
        yield from _fall_back(battle, unit, trail)
    if len(trail) > 1:
        unit.unmoved = False
    unit.points = 0 if stopped else route.left
    if vehicle and order.facing is not None and not unit.disrupted:
        unit.facing = order.facing
    if not order.path:
        yield battle.event(Kind.STATUS, "turn", "BF-48", unit)


def _passes(
    battle: Battle, seat: int, unit: Unit, rolls: tuple[tuple[str, int], ...], to: int
) -> Steps[bool]:
    who = battle.profiles[unit.type].name
    for obstacle, needs in rolls:
        passed = yield from successes(seat, 1, needs, "BF-43", f"to get past the {obstacle}", who)
        cause = "roll_passed" if passed else "roll_failed"
        yield battle.event(
            Kind.REMARK, cause, "BF-43", unit, places=(unit.hex, to), what=obstacle, needs=needs
        )
        if not passed:
            return False
    return True


def _fall_back(battle: Battle, unit: Unit, trail: list[int]) -> Steps[None]:
    """A unit that is stopped in a full hex goes back along its path until there is room."""
    back = []
    for hex in reversed(trail):
        back.append(hex)
        if not stacking_bar(battle, unit, hex):
            break
    if len(back) > 1:
        unit.hex = back[-1]
        yield battle.event(Kind.MOVED, "fall_back", "BF-43", unit, places=tuple(back))
