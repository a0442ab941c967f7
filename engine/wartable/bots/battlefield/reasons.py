"""Why Battlefield's bot gives an order, from the plan and the odds that it goes by."""

from functools import partial
from math import ceil

from msgspec import structs

from wartable.bots.battlefield import goals, manoeuvre, planning, plans, tasks
from wartable.bots.battlefield.plans import Plan, Task
from wartable.bots.battlefield.travel import NEVER, PHASES_A_TURN
from wartable.bots.hints import about
from wartable.core.odds import percent
from wartable.core.orders import Order, Prompt
from wartable.rules.battlefield import defensive_fire, orders, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.position import ON_MAP, Unit
from wartable.rules.battlefield.preparation import letter

_SET_UP: dict[type[Order], str] = {
    orders.LaySheets: "these sheets give each team much the same ground",
    orders.PlaceObjective: "placed here, the objectives lie as fairly for one team as the other",
    orders.TakeForce: "this is the force named for the team, and it fits both budgets",
    orders.PlaceSpawn: "this is near the middle of the team's edge, with room for its vehicles",
    orders.HoldFire: "the shot has no chance of stopping it, so keep it for another mover",
}


def reason(battle: Battle, prompt: Prompt, order: Order) -> str | None:
    match order:
        case orders.TakePlace(first=True):
            return "go first, to win the race for an objective: a hex holds only one vehicle"
        case orders.TakePlace():
            return "there is no race for an objective, so go last and see the enemy's moves"
        case orders.PlaceVehicle():
            noun = battle.noun(battle.units[order.unit])
            return f"the {noun} is the dearest that waits, so it gets the best place to start from"
        case orders.Fire() if isinstance(prompt, orders.DefensiveFire):
            chance = percent(defensive_fire.fire_chance(battle, prompt, order.hex))
            stopped = f"{battle.title(battle.units[prompt.mover])} in {battle.hex_name(order.hex)}"
            return f"defensive fire costs nothing, and has a {chance} chance to stop {stopped}"
        case orders.Agree():
            return f"the Hero would do {'more' if order.yes else 'no more'} there than your soldier"
        case orders.Done() if isinstance(prompt, orders.Act):
            return "no model that has yet to act has a shot worth taking, or a better place to be"
        case orders.Done():
            return "there is nothing more to bring into play"
        case orders.Attack() | orders.Headshot():
            return _attack(battle, order)
    if type(order) in _SET_UP:
        return _SET_UP[type(order)]
    return _planned(battle, planning.make_plan(battle, battle.team_at(prompt.seat)), order)


def _objective_at(battle: Battle, hex: int) -> str:
    hexes = [objective.hex for objective in battle.position.objectives]
    return f"objective {letter(hexes.index(hex))}" if hex in hexes else ""


def _attack(battle: Battle, order: orders.Attack | orders.Headshot) -> str:
    unit, target = battle.units[order.unit], battle.units[order.target]
    shot, name = shots.aim(battle, unit, target, unit.hex, target.hex), battle.title(target)
    if objective := _objective_at(battle, target.hex):
        name += f" on {objective}"
    if isinstance(order, orders.Headshot):
        chance = percent(shots.headshot_chance(battle, shot))
        return f"a Headshot has a {chance} chance to kill the pilot of {name}"
    chances = shots.counter_chances(shot, target.hits)
    kill = sum(c for n, c in enumerate(chances) if shots.fate(battle, target, n) == "destroyed")
    odds = f"{percent(sum(chances[target.hits + 1 :]))} to harm it, {percent(kill)} to destroy it"
    if battle.player_of(target) is None:
        return f"wrecking {name} keeps the enemy from using it: {odds}"
    return f"{name} is the {battle.noun(unit)}'s best target: {odds}"


def _aim(battle: Battle, plan: Plan, task: Task | None) -> str:
    """What a model is setting out to do."""
    if task is None or task.goal is None:
        return "strike at the enemy"
    hex = task.goal.hex
    if not (name := _objective_at(battle, hex)):
        return f"hunt the enemy at {battle.hex_name(hex)}"
    holder = next(each.holder for each in battle.position.objectives if each.hex == hex)
    return f"{'capture' if holder is None else 'hold' if holder == plan.team else 'win'} {name}"


def _planned(battle: Battle, plan: Plan, order: Order) -> str | None:
    if (number := getattr(order, "unit", None)) is None:
        return None
    unit = battle.units[number]
    noun, task = battle.noun(unit), plan.tasks.get(battle.outside(unit).id)
    aim = _aim(battle, plan, task)
    match order:
        case orders.Move():
            return _move(battle, plan, unit, order)
        case orders.Spawn():
            recruit = structs.replace(
                unit, where=ON_MAP, hex=order.hex, seat=battle.position.queue[0]
            )
            task = max(tasks.options(battle, plan, recruit), key=partial(plans.worth_now, plan))
            ride = f"take the {battle.noun(task.ride)} and " if task.ride else ""
            aim = _aim(battle, plan, task)
            return f"from {battle.hex_name(order.hex)} the {noun} is best placed to {ride}{aim}"
        case orders.Board():
            vehicle = battle.units[order.vehicle]
            if vehicle.crew:
                return f"the {noun} has far to go, and the {battle.noun(vehicle)} has a seat free"
            return f"the {battle.noun(vehicle)} is the {noun}'s best way to {aim}"
        case orders.Dismount() if task and task.dismount and battle.outside(unit).crew[0] == number:
            return f"the vehicle can get no nearer, so the {noun} goes on foot to {aim}"
        case orders.Dismount():
            return f"the ride is over, and the {noun} can fight only on foot"
        case orders.LaySmoke():
            risk = percent(_danger(battle, plan, unit, unit.hex))
            return f"enemy fire would cost {risk} of the {noun}'s worth, more than its shot gains"
        case orders.Land():
            return f"{battle.hex_name(order.hex)} is the best landing from which to {aim}"
        case orders.Drop():
            return f"a drop is the pilot's quickest way to {aim}"
        case orders.Fly() if task and task.goal:
            return f"from {battle.hex_name(order.hex)} the pilot can drop, to {aim}"
        case orders.Fly():
            return f"{battle.hex_name(order.hex)} gives the {noun} its best shot for the risk"
        case orders.SendHero():
            soldier = battle.units[order.replaces]
            state = "disrupted" if soldier.disrupted else "weaker, and close to the enemy"
            return f"the Hero relieves the {battle.noun(soldier)}, who is {state}"
    return None


def _danger(battle: Battle, plan: Plan, unit: Unit, hex: int) -> float:
    return manoeuvre.danger(battle, plan, unit, hex, manoeuvre.nearest_enemies(battle, plan, hex))


def _move(battle: Battle, plan: Plan, unit: Unit, order: orders.Move) -> str:
    noun, task = battle.noun(unit), plan.tasks.get(unit.id)
    if not order.path:
        return f"this turns the {noun}'s front armour to the heaviest fire"
    end, aim = order.path[-1], _aim(battle, plan, task)
    if task and task.ride:
        return f"the {noun} makes for the {battle.noun(task.ride)}, his best way to {aim}"
    if task and task.goal:
        if end == task.goal.hex:
            return f"the {noun} can get there now, to {aim}"
        moved = structs.replace(unit, hex=end)
        before, after = (goals.phases_to(battle, model, task.goal.hex) for model in (unit, moved))
        if after < min(before, NEVER):
            turns = about(ceil(after) / PHASES_A_TURN, "turn")
            return f"the {noun} is on its way to {aim}, and will have about {turns} still to go"
    if objective := _objective_at(battle, end):
        return f"the {noun} can stand on {objective} in passing"
    before, after = (_danger(battle, plan, unit, hex) for hex in (unit.hex, end))
    if after < before - 0.01:
        risks = f"{percent(after)} of its worth there, against {percent(before)} here"
        return f"the {noun} is safer in {battle.hex_name(end)}: enemy fire would cost {risks}"
    return f"{battle.hex_name(end)} gives the {noun} better cover or a better field of fire"
