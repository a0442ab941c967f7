"""The chance that a unit counts at each post at the next adjustments: alive, steady and there."""

import math
from typing import NamedTuple

from wartable.bots.mortalis import worth
from wartable.bots.mortalis.posts import OBJECTIVE, POSTS, Gaps
from wartable.core.odds import chance_of
from wartable.rules.mortalis import countdown, going, layout
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import SEATS, Stage, Unit

_HORIZON = 4
_DISCOUNT = 0.9
_SPARED = 0.65
"""The chance that a rival at the objective outlasts what is left of the forecaster's turn."""
_RUN = 3.5
_HINDERED = 0.8
"""The share of its pace that a unit makes good, among terrain and other units."""
_SURE = 0.9
_NEVER_SURE = 0.999
"""The forecast divides by the chance of an absence."""
_RALLIES = 0.3
_DEEP = 5
"""The inches past a square's border at which a raider has left the fight in the middle behind."""

# These chances and perils follow the frequencies in games against the bot.
_COMES = 0.7
"""That a rival's unit which could reach the objective does so."""
_STAYS = 0.85
"""That one which is there is still there after its turn."""
_LINGERS, _LINGERS_AT_THE_DOOR, _LINGERS_IN_COMBAT = 0.6, 0.15, 0.85
"""That a rival's unit is still in a square that it has invaded, after its turn."""
_PERIL_AT_THE_OBJECTIVE, _PERIL_IN_THE_OPEN = 0.3, 0.18
_PERIL_IN_A_LAIR, _PERIL_AT_HOME = 0.07, 0.04
"""The rates at which units are destroyed or routed, in each turn of a rival at half strength."""
_USUAL_UNIT, _FRAILTY = 50, 0.25
"""In points; and the power by which a smaller unit's peril grows."""

SCORING = OBJECTIVE + 1
"""A post of its own: any denier is at the objective, but only a scorer can hold it."""
Presence = dict[tuple[int, int], float]
"""By adjustment and post, the chance that a unit counts there."""


class Adjustment(NamedTuple):
    weight: float
    turns: list[int]
    """That each seat has before it, not counting the forecaster's own, if that is in play."""


def adjustments_ahead(battle: Battle, seat: int) -> list[Adjustment]:
    rules, position = battle.tables.mission, battle.position
    order, found = battle.clockwise(position.seat), []
    for number in range(_HORIZON):
        ahead = countdown.turns_to_adjustment(battle) + number * rules.adjustment_every
        turn = math.ceil((position.player_turns + ahead) / len(SEATS))
        weight = _DISCOUNT**number
        for ended in range(max(position.turn, rules.sure_turns), turn):
            rolls = rules.goes_on[ended - rules.sure_turns :]
            weight *= chance_of(rolls[0]) if rolls else 0
        seats = [order[step % len(SEATS)] for step in range(position.seat == seat, ahead)]
        if weight:
            found.append(Adjustment(weight, [seats.count(each) for each in SEATS]))
    return found


def _fire_between(adjustments: list[Adjustment], might: list[float]) -> list[list[float]]:
    """By adjustment and seat, its rivals' turns since the one before, weighted by their might."""
    found, before = [], [0] * len(SEATS)
    for _, turns in adjustments:
        fire = [(turns[seat] - before[seat]) * (0.5 + might[seat]) for seat in SEATS]
        found.append([sum(fire) - own for own in fire])
        before = turns
    return found


def haste(battle: Battle, unit: Unit) -> float:
    """What it can expect to add to its move by not shooting."""
    return going.flat_out(battle, unit) or _RUN


def _arrives(gap: float, reach: float) -> float:
    if not gap or not reach:
        return not gap
    return max(0, min(_SURE, 0.5 + (reach - gap) / (3 + reach / 2)))


class Presences:
    """As one seat reckons them. `left` has the points that are left of each unit."""

    def __init__(self, battle: Battle, seat: int, left: dict[int, float]) -> None:
        self.battle, self.left = battle, left
        self.adjustments = adjustments_ahead(battle, seat)
        limit, position = int(battle.options.points), battle.position
        might = [sum(left[n] for n in left if battle.units[n].seat == s) / limit for s in SEATS]
        self._fire = _fire_between(self.adjustments, might)
        is_early = position.stage in (Stage.MOVEMENT, Stage.SHOOTING)
        self._is_yet_to_fire = position.seat == seat and is_early

    def _outlasts(self, unit: Unit, peril: float, number: int) -> float:
        """The chance that it is still fighting at an adjustment, if it was at the one before."""
        left = self.left.get(unit.id) or self.battle.type_of(unit).cost or 1
        return math.exp(-peril * self._fire[number][unit.seat] * (_USUAL_UNIT / left) ** _FRAILTY)

    def _peril(self, unit: Unit, gaps: Gaps) -> float:
        if not gaps[OBJECTIVE]:
            return _PERIL_AT_THE_OBJECTIVE
        if not gaps[layout.CENTRE]:
            return _PERIL_IN_THE_OPEN
        return _PERIL_IN_A_LAIR if gaps[self.battle.arm(unit.seat)] else _PERIL_AT_HOME

    def own(self, unit: Unit, post: int | None, gaps: Gaps, reach: float) -> Presence:
        """If it makes for a post, or for None stays, with `reach` still to go in this turn."""
        battle, found, lives = self.battle, Presence(), _NEVER_SURE
        pace = _HINDERED * (battle.gait(unit).move + haste(battle, unit))
        peril = self._peril(unit, gaps)
        for number, adjustment in enumerate(self.adjustments):
            turns = adjustment.turns[unit.seat]
            far = reach + pace * max(0, turns - bool(unit.foes or unit.grounded))
            rallies = _RALLIES**turns if unit.falling_back else 1
            if post is None or not far:
                lives *= self._outlasts(unit, peril, number)
                found.update({(number, each): lives * rallies for each in POSTS if not gaps[each]})
                continue
            there = _arrives(gaps[post], far)
            if post == OBJECTIVE:
                peril = there * _PERIL_AT_THE_OBJECTIVE + (1 - there) * _PERIL_IN_THE_OPEN
            else:
                is_deep = post != layout.CENTRE and (
                    far > gaps[post] + _DEEP or (not gaps[post] and gaps[layout.CENTRE])
                )
                peril = _PERIL_IN_A_LAIR if is_deep else _PERIL_IN_THE_OPEN
            lives *= self._outlasts(unit, peril, number)
            found[number, post] = lives * there
            if post == OBJECTIVE:
                found[number, layout.CENTRE] = lives * _arrives(gaps[layout.CENTRE], far)
        return self._by_role(unit, found)

    def rivals(self, unit: Unit, gaps: Gaps) -> Presence:
        """All but guns are taken to walk to the objective."""
        battle, found = self.battle, Presence()
        stays = worth.is_gun(battle, unit) or battle.is_shut_out(unit.seat) or unit.falling_back
        pace = 0 if stays or unit.immobile else battle.gait(unit).move
        lingers = _LINGERS if gaps[layout.CENTRE] else _LINGERS_AT_THE_DOOR
        lingers = _LINGERS_IN_COMBAT if unit.foes else lingers
        lives, peril = _NEVER_SURE, self._peril(unit, gaps)
        spared = _SPARED if self._is_yet_to_fire and not gaps[OBJECTIVE] else 1
        for number, adjustment in enumerate(self.adjustments):
            turns = adjustment.turns[unit.seat]
            far = pace * max(0, turns - bool(unit.foes))
            lives *= self._outlasts(unit, peril, number)
            for post in layout.ARMS:
                if not gaps[post]:
                    found[number, post] = lives * lingers**turns
            for post in layout.CENTRE, OBJECTIVE:
                found[number, post] = lives * _arrives(gaps[post], far)
            found[number, OBJECTIVE] *= _COMES if gaps[OBJECTIVE] else _STAYS**turns
            found[number, OBJECTIVE] *= spared
            if far > gaps[layout.CENTRE]:
                peril = max(peril, _PERIL_IN_THE_OPEN)
        return self._by_role(unit, found)

    def _by_role(self, unit: Unit, found: Presence) -> Presence:
        scores, denies = countdown.scores(self.battle, unit), countdown.denies(self.battle, unit)
        for number in range(len(self.adjustments)):
            chance = found.pop((number, OBJECTIVE), 0)
            found[number, OBJECTIVE], found[number, SCORING] = chance * denies, chance * scores
        return {key: chance for key, chance in found.items() if chance}
