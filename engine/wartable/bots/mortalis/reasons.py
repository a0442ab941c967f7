"""Why the Mortalis bot gives an order."""

import math

from wartable.bots.hints import about
from wartable.bots.mortalis import manoeuvre, worth
from wartable.core.odds import percent
from wartable.core.orders import Order, Prompt
from wartable.rules.minis.tracks import middle
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import (
    charges,
    closing,
    countdown,
    deep_strike,
    flying,
    layout,
    odds,
    orders,
    shots,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, TABLE, Unit

_PLAIN: dict[type[Order], str] = {
    orders.TakeForce: "this is the army named for the seat, and it obeys the force chart",
    orders.LayTerrain: "this square still lacks a piece, and there is room for this one here",
    orders.MarkReserves: "these are the units that must wait, or that gain by arriving later",
    orders.Place: "this is the unit's usual place, from which it can set out for the objective",
}
_ANSWERS: dict[tuple[type[Prompt], type[Order]], str] = {
    (
        orders.Manoeuvre,
        orders.Done,
    ): (
        "the units that have not moved are at the objective, have a shot to keep, or can get"
        " no nearer"
    ),
    (orders.Fire, orders.Done): "no unit that is left can harm an enemy or gain by running",
    (orders.Assault, orders.Done): "no charge in reach should gain more than it would cost",
    (orders.ChooseTerrain, orders.Done): "there is no room for another piece",
    (orders.Deploy, orders.Done): "there is no unit left that has room to deploy",
    (orders.GoFirst, orders.Agree): "the first to play is the first into the Killing Ground",
    (orders.Seize, orders.Agree): "trying to seize the first turn costs nothing",
    (orders.Overwatch, orders.Agree): "this charge is certain, and a second may never come",
    (orders.Rescatter, orders.Agree): "landing there would be a mishap, so roll again",
    (
        orders.Rescatter,
        orders.Decline,
    ): "the unit lands safely there, and a new roll might be a mishap",
    (
        orders.Misplace,
        orders.DeepStrike,
    ): "a far corner keeps the enemy's unit out of the fight longest",
}


def reason(battle: Battle, prompt: Prompt, order: Order) -> str | None:
    if words := _ANSWERS.get((type(prompt), type(order))) or _PLAIN.get(type(order)):
        return words
    match order, prompt:
        case orders.Move() | orders.Run(), _:
            return _move(battle, battle.units[order.unit], order)
        case orders.Shoot(), _:
            return _shot(battle, order)
        case orders.Charge(), _:
            return _charge(battle, battle.units[order.unit], battle.units[order.target])
        case orders.Fly(), _ if flying.stays(battle, order):
            return (
                f"this flight brings {battle.units[order.unit].name} nearest to a target that"
                " matters"
            )
        case orders.Fly(), _:
            return f"{battle.units[order.unit].name} has no flight that stays over the board"
        case orders.DeepStrike(), _:
            risk = percent(deep_strike.mishap_chance(battle, battle.units[order.unit], order.at))
            far = inches(math.dist(order.at, layout.MIDDLE))
            return f"this is {far} from the objective, with a {risk} chance of a mishap"
        case orders.Shift(tracks=()), orders.Adjust(occasion="consolidate"):
            return f"{battle.units[prompt.unit].name} does best to stay where it has won"
        case orders.Shift(), orders.Adjust():
            return f"the move as laid out makes the most of the {inches(prompt.reach)} allowed"
        case orders.StrikeAt(), orders.ChooseFoe():
            unit, foe = battle.units[prompt.unit], battle.units[order.target]
            dealt = about(odds.melee_wounds(battle, unit, foe, unit.charged), "wound")
            return f"{_target(battle, foe)} is the foe most worth hurting, and should take {dealt}"
        case orders.Agree() | orders.Decline(), orders.GoToGround():
            saved = about(prompt.standing - prompt.prone, "wound")
            verdict = "worth" if isinstance(order, orders.Agree) else "too little for"
            return f"going to ground should save {saved}, which is {verdict} the loss of a turn"
        case orders.Agree(), orders.PassWound():
            return f"on a {prompt.needs}+ a lesser model takes the wound in the character's place"
    return None


def _target(battle: Battle, unit: Unit) -> str:
    """Its name, with what makes it matter."""
    name = f"{battle.name(unit.seat)}'s {unit.name}"
    return f"{name}, at the objective," if unit in countdown.at_objective(battle) else name


def _move(battle: Battle, unit: Unit, order: orders.Move | orders.Run) -> str | None:
    if isinstance(order, orders.Move) and order.onto is not None:
        return f"{unit.name} is safer among {battle.units[order.onto].name}, who are as fast"
    if not order.tracks:
        return None
    far = inches(math.dist(middle(track.path[-1] for track in order.tracks), layout.MIDDLE))
    if unit.where is ABOARD:
        return (
            f"passengers neither score nor deny, so {unit.name} gets out {far} from the objective"
        )
    if unit.where is not TABLE:
        return f"{unit.name} must come on now, and this is as near to the objective as it can get"
    runs = isinstance(order, orders.Run)
    who = f"{unit.name}, with no shot worth more than a run," if runs else unit.name
    goal = manoeuvre.goal(battle, unit, 0 if runs else manoeuvre.stride(battle, unit))
    for enemy in battle.units:
        if enemy.seat != unit.seat and battle.span(enemy) and battle.centre(enemy) == goal:
            return (
                f"{who} closes on {battle.name(enemy.seat)}'s {enemy.name}, which it should"
                " beat in a charge"
            )
    if battle.is_shut_out(unit.seat):
        return (
            f"the army is shut out of the Killing Ground, so {who} makes for its edge, outside it"
        )
    if manoeuvre.is_early(battle):
        return (
            f"whoever goes deep so early is everybody's target, so {who} stops {far} from the"
            " objective"
        )
    aim = "hold" if countdown.scores(battle, unit) else "fight for"
    return f"{who} goes to {aim} the objective, and gets to {far} from it"


def _shot(battle: Battle, order: orders.Shoot) -> str | None:
    unit, target = battle.units[order.unit], battle.units[order.target]
    shot = shots.shot(battle, unit, target, shots.Manner(order.aim, order.light))
    if not isinstance(shot, shots.Shot):
        return None
    chances = odds.shot_odds(battle, shot)
    effect = f"{about(chances.wounds, 'wound')} on average"
    if battle.is_armoured(target):
        effect = (
            f"{percent(chances.slain)} to destroy it, and {about(chances.wounds, 'hull point')}"
            " on average"
        )
    then = ", with the weapons that allow a charge" * order.light
    return f"{_target(battle, target)} is the best target for {unit.name}{then}: {effect}"


def _charge(battle: Battle, unit: Unit, target: Unit) -> str | None:
    if (lead := closing.approach(battle, unit, target.id)) is None:
        return None
    dealt, taken = worth.charge_value(battle, unit, target)
    reaches = percent(charges.chance(battle, unit, lead))
    return (
        f"{_target(battle, target)} is in reach {reaches} of the time, and {unit.name} should"
        f" destroy {dealt:.0f} points' worth for {taken:.0f} lost"
    )
