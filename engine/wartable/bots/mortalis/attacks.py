"""Shots, runs and charges for `hard`, each valued in countdown points."""

import math
from functools import cache

from wartable.bots.mortalis import bot, marching, worth
from wartable.bots.mortalis.forecast import Forecast
from wartable.bots.mortalis.presence import haste
from wartable.core.odds import chance_of
from wartable.core.orders import Order
from wartable.rules.mortalis import charges, closing, countdown, movement, orders, shots
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Manner, Shot

PER_POINT_OF_THEIRS, PER_POINT_OF_OURS = 0.0045, 0.005
"""What troops are worth besides their part in the forecast."""
_SPENT = 0.3
"""The share of that for a unit that is falling back or shut out."""
_OVERWATCH = 0.02
_SURE_TO_CHARGE = 0.05
_ONWARD = 0.25
"""What a run is worth besides what the forecast sees."""
_ENDS_THERE = 0.6
"""The chance that a charge on a unit at some post ends at that post."""


def rout_chance(battle: Battle, unit: Unit, wounds: float) -> float:
    """That so many wounds, on average, leave it alive and make it flee for its losses."""
    models, size = len(unit.models), battle.chassis(unit).wounds
    to_test = models - 3 * unit.strength // 4
    is_steady = unit.foes or unit.falling_back or battle.is_armoured(unit)
    if to_test < 1 or is_steady or battle.is_fearless(unit):
        return 0
    kills = wounds / size
    tests = sum(math.exp(-kills) * kills**n / math.factorial(n) for n in range(to_test, models))
    fails = sum(chance_of(battle.leadership(unit) + 1 - first) for first in range(1, 7)) / 6
    return tests * fails


class Attacks:
    """It holds for one decision."""

    def __init__(self, forecast: Forecast) -> None:
        self.forecast, self.battle = forecast, forecast.battle
        self._stake = cache(lambda number: forecast.stake(self.battle.units[number]))

    def harm(self, unit: Unit, wounds: float) -> float:
        """What an enemy's wounds gain, or a friend's lose. A unit counts until its last model."""
        battle, points = self.battle, worth.gain(self.battle, unit, wounds)
        share = min(1.0, wounds / worth.wounds_of(battle, unit))
        stake = self._stake(unit.id) * share * (1 + share) / 2
        if unit.seat == self.forecast.seat:
            return points * PER_POINT_OF_OURS - stake
        if worth.is_leader(battle, unit):
            stake += share * countdown.cost_of(battle, "leader_slain") / (len(battle.armies) - 1)
        is_spent = battle.is_shut_out(unit.seat) or unit.falling_back
        return points * PER_POINT_OF_THEIRS * (_SPENT if is_spent else 1) + stake

    def fire(self, unit: Unit) -> Order | None:
        """Its best shot, unless running is worth more than that and a charge together."""
        battle, charge = self.battle, self.best_charge(unit)[0]
        light = charge > _SURE_TO_CHARGE and not battle.is_armoured(unit)

        def value(found: Shot) -> float:
            target, wounds = found.target, worth.shot_wounds(battle, found)
            routs = rout_chance(battle, target, wounds)
            return self.harm(target, wounds) + routs * self._stake(target.id)

        best = max(shots.targets(battle, unit, Manner(light=light)), key=value, default=None)
        shot = max(0, value(best)) if best else 0
        if run := self._run(unit, shot + charge):
            return run
        if not (best and shot):
            return None
        return orders.Shoot(unit.id, best.target.id, bot.aim(battle, best), light)

    def _run(self, unit: Unit, forgone: float) -> Order | None:
        forecast, battle = self.forecast, self.battle
        if forecast.posts.get(unit.id) is None or movement.haste_bar(battle, unit):
            return None
        gaps = forecast.gaps[unit.id]
        gain = forecast.lead_from(unit, gaps, haste(battle, unit)) - forecast.lead_from(
            unit, gaps, 0
        )
        if gain + _ONWARD <= forgone:
            return None
        tracks = marching.onward(forecast, unit, movement.run_reach(battle, unit), 0)
        return orders.Run(unit.id, tracks) if tracks else None

    def best_charge(self, unit: Unit) -> tuple[float, int]:
        """Its worth and its target. A way into contact is sought only where it could pay."""
        battle, best = self.battle, (0.0, -1)
        if charges.charger_bar(battle, unit) or marching.hides(battle, unit):
            return best
        near = (u for u in battle.enemies_near(unit, bot.LONGEST_CHARGE) if not battle.is_flyer(u))
        for prize, number in sorted(((self._prize(unit, u), u.id) for u in near), reverse=True):
            if prize - _OVERWATCH <= best[0]:
                break
            if charges.target_bar(battle, unit, battle.units[number]):
                continue
            if lead := closing.approach(battle, unit, number):
                best = max(best, (prize * charges.chance(battle, unit, lead) - _OVERWATCH, number))
        return best

    def _prize(self, unit: Unit, target: Unit) -> float:
        """Of a charge that gets there: the wounds, and the change of place."""
        forecast, (dealt, taken) = self.forecast, worth.charge_wounds(self.battle, unit, target)
        there, here = (forecast.lead_from(unit, forecast.gaps[u.id], 0) for u in (target, unit))
        moved = min(there - here, (there - here) * _ENDS_THERE)
        return self.harm(target, dealt) - self.harm(unit, taken) + moved
