"""Getting into and out of vehicles (BF-12 to BF-16, BF-18, BF-36)."""

from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield import casualties
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, Ability
from wartable.rules.battlefield.movement import command_bar, effort_bar, points_left
from wartable.rules.battlefield.orders import Board, Dismount
from wartable.rules.battlefield.position import ABOARD, ALOFT, MOVEMENT, NOWHERE, ON_MAP, Unit
from wartable.rules.battlefield.stacking import stacking_bar


def _point_bar(battle: Battle, soldier: Unit, clause: str) -> Bar | None:
    if bar := effort_bar(battle, soldier):
        return bar
    if points_left(battle, soldier) >= battle.tables.movement.boarding:
        return None
    if soldier.points is None and battle.has(soldier, Ability.ARTILLERY):
        return "artillery has movement points only in the Assault phase", "BF-51"
    return "it has no movement point left for that", clause


def _spend_point(battle: Battle, soldier: Unit) -> None:
    soldier.points = points_left(battle, soldier) - battle.tables.movement.boarding


def vehicle_bar(battle: Battle, soldier: Unit, vehicle: Unit) -> Bar | None:
    """Why a soldier could not board this vehicle even from its hex, with a point to spare."""
    profile = battle.profiles[vehicle.type]
    if profile.kind is SOLDIER or vehicle.where is not ON_MAP or vehicle.took_off:
        return "it is no vehicle on the ground", "BF-12"
    if vehicle.respawning:
        return "it is still respawning", "BF-26"
    if vehicle.crew and battle.team_of(vehicle) != soldier.team:
        return "the enemy is aboard", "BF-16"
    if len(vehicle.crew) > profile.transport:
        return "it is full", "BF-14"
    if vehicle.team != soldier.team and not vehicle.crew:
        home = battle.position.spawns[vehicle.team]
        if battle.ground.grid.distance[home][vehicle.hex] <= 1:
            return "it stands at the enemy's spawning point", "BF-16"
    if battle.has(soldier, Ability.ARTILLERY) and Ability.GUN_TRACTOR not in profile.abilities:
        return "artillery boards only a gun tractor", "BF-12"
    return None


def board_bar(battle: Battle, soldier: Unit, vehicle: Unit, seat: int) -> Bar | None:
    if bar := command_bar(battle, soldier, seat):
        return bar
    if battle.profiles[soldier.type].kind is not SOLDIER or soldier.where is not ON_MAP:
        return "only a soldier on foot boards", "BF-12"
    if bar := vehicle_bar(battle, soldier, vehicle):
        return bar
    if vehicle.hex != soldier.hex:
        return "they must be in the same hex", "BF-12"
    return _point_bar(battle, soldier, "BF-12")


def boardable(battle: Battle, soldier: Unit, seat: int) -> list[Unit]:
    return [
        unit
        for unit in battle.units
        if unit.hex == soldier.hex and unit is not soldier
        if not board_bar(battle, soldier, unit, seat)
    ]


def check_board(battle: Battle, prompt: Prompt, order: Board) -> None:
    soldier, vehicle = battle.unit(order.unit), battle.unit(order.vehicle)
    if bar := board_bar(battle, soldier, vehicle, prompt.seat):
        raise battle.refusal(soldier, f"board {battle.title(vehicle)}", bar)


def board(battle: Battle, prompt: Prompt, order: Board) -> Steps[None]:
    soldier, vehicle = battle.units[order.unit], battle.units[order.vehicle]
    if vehicle.crew:
        cause, clause = "ride", "BF-14"
    else:
        cause, clause = ("board", "BF-12") if vehicle.team == soldier.team else ("steal", "BF-16")
    yield battle.event(Kind.REMOVED, cause, clause, soldier, vehicle)
    _spend_point(battle, soldier)
    soldier.where, soldier.hex, soldier.carrier = ABOARD, NOWHERE, vehicle.id
    soldier.unmoved = False
    vehicle.boarded = True
    vehicle.new_pilot |= not vehicle.crew
    vehicle.crew.append(soldier.id)
    glider = battle.has(vehicle, Ability.GLIDERBORNE)
    if glider or battle.profiles[vehicle.type].kind is AIRCRAFT:
        vehicle.where, vehicle.took_off, vehicle.unmoved = ALOFT, battle.position.turn, False
        cause, clause = ("glider_off", "BF-33") if glider else ("take_off", "BF-18")
        yield battle.event(Kind.REMOVED, cause, clause, vehicle)


def exit_bar(battle: Battle, soldier: Unit, vehicle: Unit) -> Bar | None:
    """What the state of a vehicle or aircraft says against leaving it."""
    if battle.has(soldier, Ability.MECHANIZED_TACTICS):
        return None
    if vehicle.disrupted:
        return f"the {battle.noun(vehicle)} is disrupted", "BF-13"
    if vehicle.attacked_this_turn:
        return f"the {battle.noun(vehicle)} has attacked in this turn", "BF-13"
    return None


def dismount_bar(battle: Battle, soldier: Unit, seat: int) -> Bar | None:
    if soldier.carrier is None:
        return "it is not aboard anything", "BF-13"
    if bar := command_bar(battle, soldier, seat):
        return bar
    vehicle = battle.units[soldier.carrier]
    if vehicle.took_off:
        return "it is in the air", "BF-33" if battle.has(vehicle, Ability.GLIDERBORNE) else "BF-19"
    if bar := exit_bar(battle, soldier, vehicle):
        return bar
    nimble = battle.position.phase is MOVEMENT and battle.has(soldier, Ability.MECHANIZED_TACTICS)
    if vehicle.moved and not nimble:
        return f"the {battle.noun(vehicle)} has moved in this phase", "BF-13"
    if bar := _point_bar(battle, soldier, "BF-13"):
        return bar
    # A stolen vehicle that is left empty counts for its owners again, which frees a place.
    handed_back = vehicle.team != soldier.team and len(vehicle.crew) == 1
    return None if handed_back else stacking_bar(battle, soldier, vehicle.hex)


def check_dismount(battle: Battle, prompt: Prompt, order: Dismount) -> None:
    soldier = battle.unit(order.unit)
    if bar := dismount_bar(battle, soldier, prompt.seat):
        raise battle.refusal(soldier, "dismount", bar)


def dismount(battle: Battle, prompt: Prompt, order: Dismount) -> Steps[None]:
    soldier = battle.units[order.unit]
    vehicle = battle.outside(soldier)
    _spend_point(battle, soldier)
    vehicle.unloaded = True
    was_pilot = casualties.step_out(battle, soldier, vehicle.hex)
    yield battle.event(Kind.ARRIVED, "dismount", "BF-13", soldier, vehicle)
    if was_pilot:
        yield from casualties.pass_the_wheel(battle, vehicle)
