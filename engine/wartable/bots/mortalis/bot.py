"""A player that contests the Killing Ground, and turns on whoever leads the countdown."""

import math
from random import Random

from wartable.bots.mortalis import manoeuvre, worth
from wartable.core.orders import Order, Prompt
from wartable.rules.mortalis import (
    charges,
    closing,
    countdown,
    deep_strike,
    layout,
    movement,
    odds,
    orders,
    sequence,
    shots,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Manner, Shot

_WORTH_SHOOTING = 6.0
"""Points, below which a unit with somewhere to go runs instead."""
LONGEST_CHARGE = 10
_RISK = 2.0
"""Points that overwatch is taken to cost."""


def decide(battle: Battle, prompt: Prompt, rng: Random) -> Order:
    match prompt:
        case orders.Manoeuvre():
            units = sorted(
                sequence.able(battle, prompt), key=lambda u: manoeuvre.order_of_march(battle, u)
            )
            moves = (manoeuvre.move(battle, unit, rng) for unit in units)
            return next(filter(None, moves), orders.Done())
        case orders.Fire():
            weights = worth.priorities(battle, prompt.seat)
            shooting = (fire(battle, unit, weights) for unit in sequence.able(battle, prompt))
            return next(filter(None, shooting), orders.Done())
        case orders.Assault():
            return _charge(battle, prompt) or orders.Done()
        case orders.Adjust():
            return _adjust(battle, prompt)
        case orders.ChooseFoe():
            return _choose_foe(battle, prompt)
        case orders.GoToGround():
            unit = battle.units[prompt.unit]
            saved = (prompt.standing - prompt.prone) / worth.wounds_of(battle, unit)
            is_placed = unit in countdown.at_objective(battle)
            return orders.Agree() if saved > (0.1 if is_placed else 0.3) else orders.Decline()
        case orders.Rescatter():
            aim = battle.position.scatters[0].aim
            found = deep_strike.comes_down(battle, battle.units[prompt.unit], aim, prompt.landing)
            return orders.Decline() if isinstance(found, dict) else orders.Agree()
        case orders.Misplace():
            unit = battle.units[prompt.unit]
            corner = layout.OUTER_EDGES[battle.arm(battle.clockwise(prompt.seat)[2])].point(10, 0)
            return orders.DeepStrike(unit.id, next(deep_strike.clear_spots(battle, unit, corner)))
    return sequence.set_up_answer(battle, prompt) or orders.Agree()


def fire(battle: Battle, unit: Unit, weights: dict[int, float]) -> Order | None:
    will_charge = best_charge(battle, unit, weights)[0] > _WORTH_SHOOTING
    light = will_charge and not battle.is_armoured(unit)

    def value(found: Shot) -> float:
        return (
            worth.gain(battle, found.target, worth.shot_wounds(battle, found))
            * weights[found.target.id]
        )

    best = max(shots.targets(battle, unit, Manner(light=light)), key=value, default=None)
    is_late = countdown.scores(battle, unit) and not battle.is_in(unit, layout.CENTRE)
    is_idle = best is None or value(best) < _WORTH_SHOOTING * (2.5 if is_late else 1)
    if is_idle and not will_charge and not movement.haste_bar(battle, unit):
        reach, target = movement.run_reach(battle, unit), manoeuvre.goal(battle, unit, 0)
        if target and (tracks := manoeuvre.advance(battle, unit, target, reach)):
            return orders.Run(unit.id, tracks)
    if best is None or not value(best):
        return None
    return orders.Shoot(unit.id, best.target.id, aim(battle, best), light)


def aim(battle: Battle, found: Shot) -> int | None:
    """The model in the thick of its unit."""
    if not (found.blasts or found.flames):
        return None
    centre = battle.centre(found.target)
    model = min(found.target.models, key=lambda each: math.dist(battle.bases[each].at, centre))
    return (
        model
        if isinstance(shots.shot(battle, found.unit, found.target, Manner(model)), Shot)
        else None
    )


def best_charge(battle: Battle, unit: Unit, weights: dict[int, float]) -> tuple[float, int]:
    """Its worth and its target. A way into contact is sought only where it could pay."""
    best = 0.0, -1
    if charges.charger_bar(battle, unit):
        return best
    holding, prizes = countdown.at_objective(battle), []
    is_needed = [each for each in holding if each.seat == unit.seat] == [unit]
    for target in battle.enemies_near(unit, LONGEST_CHARGE):
        if target in holding or not is_needed:
            dealt, taken = worth.charge_value(battle, unit, target)
            # Reaching a unit at the objective is also a way to reach the objective.
            bonus = 15 * (target in holding and unit not in holding)
            prizes.append((dealt * weights[target.id] - taken + bonus, target.id))
    for prize, number in sorted(prizes, reverse=True):
        if prize - _RISK <= best[0]:
            break
        if not charges.target_bar(battle, unit, battle.units[number]):
            lead = closing.approach(battle, unit, number)
            best = max(
                best, (prize * charges.chance(battle, unit, lead) - _RISK if lead else 0, number)
            )
    return best


def _charge(battle: Battle, prompt: Prompt) -> Order | None:
    weights = worth.priorities(battle, prompt.seat)
    options = ((*best_charge(battle, u, weights), u.id) for u in sequence.able(battle, prompt))
    value, target, unit = max(options, default=(0, 0, 0))
    return orders.Charge(unit, target) if value > 0 else None


def _adjust(battle: Battle, prompt: orders.Adjust) -> Order:
    unit = battle.units[prompt.unit]
    stays = prompt.occasion == "consolidate" and unit in countdown.at_objective(battle)
    return orders.Shift(() if stays else prompt.tracks)


def _choose_foe(battle: Battle, prompt: orders.ChooseFoe) -> Order:
    unit, weights = battle.units[prompt.unit], worth.priorities(battle, prompt.seat)

    def value(number: int) -> float:
        foe = battle.units[number]
        return weights[number] * worth.gain(
            battle, foe, odds.melee_wounds(battle, unit, foe, unit.charged)
        )

    return orders.StrikeAt(max(prompt.among, key=value))
