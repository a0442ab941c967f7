"""How vehicles and soldiers enter play (BF-07, BF-11, BF-21, BF-25 to BF-27, BF-38)."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import SOLDIER, Ability
from wartable.rules.battlefield.orders import PlaceVehicle, Spawn
from wartable.rules.battlefield.position import ON_MAP, RESERVE, Unit
from wartable.rules.battlefield.stacking import occupied_hexes, stacking_bar, standing_bar


def bases(battle: Battle, team: int) -> list[int]:
    """A team's spawning point, then the objectives that it holds."""
    position = battle.position
    return [position.spawns[team], *(o.hex for o in position.objectives if o.holder == team)]


def reserve(battle: Battle, team: int, soldiers: bool) -> list[Unit]:
    return [
        unit
        for unit in battle.units
        if unit.where is RESERVE
        and unit.team == team
        and (battle.profiles[unit.type].kind is SOLDIER) == soldiers
    ]


def waiting_vehicles(battle: Battle, team: int) -> list[Unit]:
    return reserve(battle, team, soldiers=False)


def dearest_first(battle: Battle, vehicles: list[Unit]) -> list[Unit]:
    """The order in which to place them, as the dearest deserves the best hex."""
    return sorted(vehicles, key=lambda unit: -battle.kit.price(unit.type))


def dearest(battle: Battle, vehicles: list[Unit]) -> Unit:
    return dearest_first(battle, vehicles)[0]


def _vehicle_site_bar(battle: Battle, team: int, hex: int, occupied: set[int]) -> Bar | None:
    ground, clause = battle.ground, "BF-25" if battle.position.turn else "BF-07"
    if hex in battle.position.spawns:
        return "it goes next to a spawning point, not on one", clause
    if not any(ground.grid.distance[base][hex] == 1 for base in bases(battle, team)):
        held = " or an objective that it holds" if battle.position.turn else ""
        return f"it goes next to its team's spawning point{held}", clause
    if not ground.passable(hex, vehicle=True):
        return f"it cannot enter {ground.names[hex]}", "BF-43"
    return ("that hex is not free", clause) if hex in occupied else None


def vehicle_sites(battle: Battle, team: int) -> list[int]:
    around, occupied = battle.ground.grid.around, occupied_hexes(battle)
    near = dict.fromkeys(hex for base in bases(battle, team) for hex in around[base])
    return [
        hex
        for hex in near
        if hex not in occupied and not _vehicle_site_bar(battle, team, hex, occupied)
    ]


def check_place_vehicle(battle: Battle, prompt: Prompt, order: PlaceVehicle) -> None:
    unit, team = battle.unit(order.unit), battle.team_at(prompt.seat)
    battle.require_hex(order.hex)
    battle.require_facing(order.facing)
    bar = _vehicle_site_bar(battle, team, order.hex, occupied_hexes(battle))
    if unit not in waiting_vehicles(battle, team):
        bar = "it is not one of this team's waiting vehicles", "BF-25"
    if bar:
        raise battle.refusal(unit, f"be placed in {battle.hex_name(order.hex)}", bar)


def place_vehicle(battle: Battle, prompt: Prompt, order: PlaceVehicle) -> Steps[None]:
    unit = battle.units[order.unit]
    unit.where, unit.hex, unit.facing = ON_MAP, order.hex, order.facing
    unit.respawning = battle.position.turn > 0
    cause, clause = ("respawns", "BF-25") if unit.respawning else ("deployed", "BF-07")
    yield battle.event(Kind.ARRIVED, cause, clause, unit)


def turn_upright(battle: Battle) -> Steps[None]:
    for unit in battle.units:
        if unit.respawning:
            unit.respawning = False
            yield battle.event(Kind.STATUS, "upright", "BF-26", unit)


def vacancies(battle: Battle, seat: int) -> int:
    return battle.options.soldiers - len(battle.soldiers_of(seat))


def pool_bar(battle: Battle, soldier: Unit, seat: int) -> Bar | None:
    """Why a soldier is not free for this player to take (BF-21)."""
    if battle.profiles[soldier.type].kind is not SOLDIER or soldier.team != battle.team_at(seat):
        return "it is not one of this team's soldiers", "BF-11"
    if soldier.where is not RESERVE:
        return "it is in play", "BF-11"
    if soldier.lost_by is None:
        return None
    turns_since = battle.position.turn - soldier.lost_in
    if soldier.lost_by == seat and turns_since < 2:
        return "the player who lost it must wait one more turn for it", "BF-21"
    return None if turns_since else ("it was lost in this turn", "BF-21")


def free_soldiers(battle: Battle, seat: int) -> list[Unit]:
    pool = reserve(battle, battle.team_at(seat), soldiers=True)
    return [soldier for soldier in pool if not pool_bar(battle, soldier, seat)]


def recruits(battle: Battle, seat: int) -> list[Unit]:
    """The free soldiers, if the player has room for one."""
    return free_soldiers(battle, seat) if vacancies(battle, seat) > 0 else []


def _spawn_site_bar(battle: Battle, soldier: Unit, hex: int) -> Bar | None:
    if hex in bases(battle, soldier.team):
        return stacking_bar(battle, soldier, hex)
    if not battle.has(soldier, Ability.PARTISAN):
        return "it enters at its team's spawning point or an objective that the team holds", "BF-27"
    if not battle.ground.grid.on_edge(hex) or battle.at(hex):
        return "away from its team's bases, it needs an empty hex at the map's edge", "BF-38"
    return standing_bar(battle, soldier, hex)


def spawn_sites(battle: Battle, soldier: Unit) -> list[int]:
    hexes, grid = bases(battle, soldier.team), battle.ground.grid
    if battle.has(soldier, Ability.PARTISAN):
        hexes += [hex for hex in grid.hexes if grid.on_edge(hex) and hex not in hexes]
    return [hex for hex in hexes if not _spawn_site_bar(battle, soldier, hex)]


def check_spawn(battle: Battle, prompt: Prompt, order: Spawn) -> None:
    soldier = battle.unit(order.unit)
    battle.require_hex(order.hex)
    bar = pool_bar(battle, soldier, prompt.seat) or _spawn_site_bar(battle, soldier, order.hex)
    if vacancies(battle, prompt.seat) <= 0:
        bar = "the player has all his soldiers in play", "BF-01"
    if bar:
        raise battle.refusal(soldier, f"enter play in {battle.hex_name(order.hex)}", bar)


def enter_play(soldier: Unit, seat: int, hex: int) -> None:
    soldier.where, soldier.hex, soldier.seat = ON_MAP, hex, seat
    soldier.lost_in, soldier.lost_by = 0, None


def spawn(battle: Battle, prompt: Prompt, order: Spawn) -> Steps[None]:
    soldier = battle.units[order.unit]
    enter_play(soldier, prompt.seat, order.hex)
    at_base = order.hex in bases(battle, soldier.team)
    cause, clause = ("spawns", "BF-27") if at_base else ("infiltrates", "BF-38")
    yield battle.event(Kind.ARRIVED, cause, clause, soldier)
