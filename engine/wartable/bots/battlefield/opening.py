"""Turn 1 for `hard`: who takes which vehicle, for the race to the objectives in turn 2."""

from wartable.bots.battlefield.plans import Plan, Task
from wartable.core.orders import Order
from wartable.rules.battlefield import orders, respawning
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, VEHICLE, Ability
from wartable.rules.battlefield.position import RESERVE, Unit

_NO_DRIVERS = Ability.ARTILLERY, Ability.COMMAND_DEPENDENT, Ability.HERO, Ability.PARATROOPER
_RACERS = 2
"""So many vehicles are manned before any aircraft."""


def crews(battle: Battle, team: int) -> list[tuple[Unit, Unit]]:
    """Soldiers and their rides, in the order in which they come on.

    The commander's player is the likeliest to move first, so he has the best vehicle and the
    fastest. The other drivers are those who fight best on foot, as most end up there.
    """
    profiles, own = battle.profiles, [unit for unit in battle.units if unit.team == team]
    soldiers = [unit for unit in own if profiles[unit.type].kind is SOLDIER]
    drivers = [unit for unit in soldiers if not any(battle.has(unit, a) for a in _NO_DRIVERS)]
    drivers.sort(key=lambda u: (-profiles[u.type].attacks, -profiles[u.type].cost))
    if drivers:
        _put(max(drivers, key=lambda unit: profiles[unit.type].initiative), 0, drivers)
    placed = [unit for unit in own if unit.where is not RESERVE]
    rides = [unit for unit in placed if profiles[unit.type].kind is VEHICLE]
    rides = [unit for unit in rides if not battle.has(unit, Ability.GLIDERBORNE)]
    rides.sort(key=lambda unit: -profiles[unit.type].cost)
    if rides[1:]:
        _put(max(rides[1:], key=lambda unit: profiles[unit.type].speed), 1, rides)
    driving = list(zip(drivers, rides, strict=False))
    jumpers = (unit for unit in soldiers if battle.has(unit, Ability.PARATROOPER))
    planes = (unit for unit in placed if profiles[unit.type].kind is AIRCRAFT)
    found = [*driving[:_RACERS], *zip(jumpers, planes, strict=False), *driving[_RACERS:]]
    return found[: battle.options.players * battle.options.soldiers]


def _put(unit: Unit, place: int, units: list[Unit]) -> None:
    units.remove(unit)
    units.insert(place, unit)


def recruit(battle: Battle, seat: int) -> Order | None:
    """None once every ride has its soldier."""
    team = battle.team_at(seat)
    free = respawning.recruits(battle, seat)
    soldier = next((soldier for soldier, _ in crews(battle, team) if soldier in free), None)
    return orders.Spawn(soldier.id, battle.position.spawns[team]) if soldier else None


def seat_crews(battle: Battle, plan: Plan) -> None:
    for soldier, ride in crews(battle, plan.team):
        if soldier in plan.friends and not ride.crew:
            plan.tasks[soldier.id] = Task(1, plan.goals[0], ride)
