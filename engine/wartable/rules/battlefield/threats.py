"""Where the other team's models can be and shoot next turn: two moves, or a move and a shot."""

from wartable.core.threats import Threats
from wartable.rules.battlefield import movement, routes, sequence, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT
from wartable.rules.battlefield.position import ASSAULT, MOVEMENT, ON_MAP, Unit


def threats(now: Battle, seat: int, piece: int | None) -> Threats:
    battle = now.copy()
    sequence.clear_phase(battle)
    reach, fire = set[int](), set[int]()
    for unit in battle.units:
        player = battle.player_of(unit)
        is_enemy = player is not None and battle.team_at(player) != battle.team_at(seat)
        flies = battle.profiles[unit.type].kind is AIRCRAFT
        if is_enemy and unit.where is ON_MAP and not flies and piece in (None, unit.id):
            battle.position.phase = MOVEMENT
            first = _moves(battle, unit, {unit.hex}, movement.move_points(battle, unit))
            battle.position.phase = ASSAULT
            reach |= _moves(battle, unit, first, movement.points_left(battle, unit))
            fire |= {
                hex
                for hex in battle.ground.grid.hexes
                if hex not in fire and any(_covers(battle, unit, start, hex) for start in first)
            }
    return Threats(
        reach=tuple(sorted(reach)),
        fire=tuple(sorted(fire - reach)),
        note="If its movement rolls pass. Aircraft and new arrivals are left out.",
    )


def _moves(battle: Battle, unit: Unit, starts: set[int], points: int) -> set[int]:
    ground, drives = battle.ground, movement.is_vehicle(battle, unit)
    return starts.union(*(routes.open_routes(ground, hex, points, drives) for hex in starts))


def _covers(battle: Battle, unit: Unit, start: int, end: int) -> bool:
    profile, distance = battle.profiles[unit.type], battle.ground.grid.distance[start][end]
    has_dice = shots.most_dice(battle, profile, distance) > 0
    return has_dice and battle.ground.blocker(start, end) is None
