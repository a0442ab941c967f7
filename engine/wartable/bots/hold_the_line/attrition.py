"""How near a platoon is to being lost. Whole platoons decide the score and break companies."""

import math

from wartable.core.odds import chance_of
from wartable.rules.hold_the_line import command, morale
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.position import PLATOON, Platoon

# Values are in the armies' points.
_A_PLATOON = 90
_A_COMPANY = 200
_ON_THE_WAY = 0.5
"""The share of a platoon's value that is taken by bringing it to the brink."""


def stake(battle: Battle, platoon: Platoon) -> float:
    """What its loss would cost, besides its teams."""
    if platoon.role is not PLATOON:
        return 0
    seat = platoon.seat
    spare = morale.platoons_on_table(battle, seat) - morale.platoons_lost(battle, seat)
    return _A_PLATOON + _A_COMPANY * (1 if spare < 2 else 0.3 if spare < 4 else 0)


def is_on_the_brink(battle: Battle, platoon: Platoon) -> bool:
    """Whether the loss of one more team would call for a test of its morale."""
    return platoon.destroyed + 1 > len(battle.fighters(platoon)) - 1


def peril(battle: Battle, platoon: Platoon, harm: float) -> float:
    """The share of its stake that goes with so many teams destroyed, on average."""
    teams, fails = len(battle.fighters(platoon)), 1 - chance_of(command.motivation(battle, platoon))
    fighting, whole = morale.still_fighting(battle, platoon), teams + platoon.destroyed

    def gone(kills: int) -> float:
        if kills >= teams:
            return 1
        worn = _ON_THE_WAY * (platoon.destroyed + kills) / whole
        tests = (kills or platoon.shaken) and platoon.destroyed + kills > fighting - kills
        return worn + (1 - worn) * fails * tests

    chance, spared = math.exp(-harm), 0.0
    for kills in range(teams):
        spared += chance * (1 - gone(kills))
        chance *= harm / (kills + 1)
    return 1 - spared - gone(0)


def cost(battle: Battle, platoon: Platoon, harm: float) -> float:
    return stake(battle, platoon) * peril(battle, platoon, harm)
