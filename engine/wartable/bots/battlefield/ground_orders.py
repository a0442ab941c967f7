"""Turns the task of a soldier or a vehicle into its next order."""

from wartable.bots.battlefield import goals, gunnery, manoeuvre
from wartable.bots.battlefield.gunnery import Choice
from wartable.bots.battlefield.plans import Plan, Task
from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.core.orders import Order
from wartable.rules.battlefield import attacks, boarding, movement, orders, smoke
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import Unit

_NO_TASK = Task(0)
_TOO_GOOD_A_SHOT_TO_MISS = 7.0
"""In the points of `gunnery`: such a shot comes before getting in or out."""
_WORTH_A_LIFT = 2 * PHASES_A_TURN


def next_order(battle: Battle, plan: Plan, model: Unit, seat: int) -> Order | None:
    """None if the model is best left as it is."""
    task = plan.tasks.get(model.id, _NO_TASK)
    shot = Choice(0)
    if not attacks.attacker_bar(battle, model, seat):
        shot = gunnery.best_attack(battle, plan, model)
    if shot.value < _TOO_GOOD_A_SHOT_TO_MISS:
        change = _getting_out if model.crew else _getting_in
        if order := change(battle, plan, model, task, seat):
            return order
    may_move = not movement.move_bar(battle, model, seat)
    # A soldier beside his ride waits for a point to board with, and a pilot for leave to get out.
    waits = task.dismount or (task.ride is not None and task.ride.hex == model.hex)
    if may_move and not waits and not task.stays:
        move = manoeuvre.best_move(battle, plan, model, task, to_beat=shot.value)
        if move.order:
            return move.order
    if shot.order or not model.crew:
        return shot.order
    if may_move and (turn := manoeuvre.turn_on_the_spot(battle, plan, model)):
        return turn
    if not smoke.smoke_bar(battle, model, seat) and manoeuvre.wants_smoke(battle, plan, model):
        return orders.LaySmoke(model.id)
    return None


def _getting_in(battle: Battle, plan: Plan, soldier: Unit, task: Task, seat: int) -> Order | None:
    ride = task.ride or _lift(battle, plan, soldier, task)
    if ride and not boarding.board_bar(battle, soldier, ride, seat):
        return orders.Board(soldier.id, ride.id)
    return None


def _lift(battle: Battle, plan: Plan, soldier: Unit, task: Task) -> Unit | None:
    """A friend's vehicle in the hex, if both have a long way to go."""
    for vehicle in plan.friends:
        if (
            vehicle.crew
            and vehicle.hex == soldier.hex
            and not vehicle.unloaded
            and not _has_arrived(battle, plan, vehicle)
            and (not task.goal or goals.phases_to(battle, soldier, task.goal.hex) > _WORTH_A_LIFT)
        ):
            return vehicle
    return None


def _has_arrived(battle: Battle, plan: Plan, vehicle: Unit) -> bool:
    task = plan.tasks.get(vehicle.id, _NO_TASK)
    if task.goal is None or task.dismount:
        return True
    gap = battle.ground.grid.distance[vehicle.hex][task.goal.hex]
    return gap <= (task.goal.parked is not None)


def _getting_out(battle: Battle, plan: Plan, vehicle: Unit, task: Task, seat: int) -> Order | None:
    """Passengers get out at the end of the journey, and the pilot if his task is on foot."""
    if vehicle.boarded:
        return None
    pilot, *passengers = vehicle.crew
    leavers = passengers if passengers and _has_arrived(battle, plan, vehicle) else []
    if task.dismount and not vehicle.unloaded:
        leavers = [*leavers, pilot]
    for number in leavers:
        if not boarding.dismount_bar(battle, battle.units[number], seat):
            return orders.Dismount(number)
    return None
