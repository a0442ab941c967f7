"""How the next adjustments of the countdown are likely to go, from who can be where by then."""

import math
from typing import NamedTuple

from wartable.bots.mortalis import posts, worth
from wartable.bots.mortalis.posts import OBJECTIVE, POSTS, Gaps
from wartable.core.odds import chance_of
from wartable.rules.mortalis import countdown, going, layout, movement
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, SEATS, TABLE, Stage, Unit

_HORIZON = 4
_DISCOUNT = 0.9
_RIVALRY = 2.5
"""The lead in points at which one rival matters e times as much as another."""
_RUN = 3.5
_HINDERED = 0.8
"""The share of its pace that a unit makes good, among terrain and other units."""
_SURE = 0.9
_COMES = 0.5
"""The chance that a rival's unit which could reach the objective does so."""
_LINGERS = 0.6
"""The chance that a rival's unit is still in a square that it has invaded, a turn later."""
_STRAYS = 0.15
"""The chance that a square is invaded in time by a unit that is not there now."""
_FIRE_AT_THE_OBJECTIVE, _FIRE_IN_THE_OPEN, _FIRE_IN_A_LAIR = 22.0, 12.0, 7.0
"""The points of a unit that has an even chance to outlast a whole army's turn there."""
_WORTH_OF_A_FIRING_LINE = 0.0015
"""Of a unit that is where it fights best: countdown points for each point, at each adjustment."""

_SCORING = OBJECTIVE + 1
"""A post of its own: any denier is at the objective, but only a scorer can hold it."""
Presence = dict[tuple[int, int], float]
"""By adjustment and post, the chance that a unit counts there."""


class Adjustment(NamedTuple):
    weight: float
    turns: list[int]
    """That each seat has before it, not counting the forecaster's own, if that is in play."""


def _adjustments(battle: Battle, seat: int) -> list[Adjustment]:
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


def haste(battle: Battle, unit: Unit) -> float:
    """What it can expect to add to its move by not shooting."""
    return going.flat_out(battle, unit) or _RUN


def _arrives(gap: float, reach: float) -> float:
    if not gap or not reach:
        return not gap
    return max(0, min(_SURE, 0.5 + (reach - gap) / (3 + reach / 2)))


class Forecast:
    """For one seat, whose own units are given the posts where they add most."""

    def __init__(self, battle: Battle, seat: int) -> None:
        self.battle, self.seat = battle, seat
        self.adjustments = _adjustments(battle, seat)
        self.costs = {key: countdown.cost_of(battle, key) for key in countdown.CAUSES}
        self.arms = [battle.arm(each) for each in SEATS]
        units = [u for u in battle.units if u.where in (TABLE, ABOARD) and not battle.is_flyer(u)]
        units = [u for u in units if u.where is TABLE or battle.transport_of(u).where is TABLE]
        self.left = {u.id: worth.per_wound(battle, u) * worth.wounds_of(battle, u) for u in units}
        """In points."""
        limit = int(battle.options.points)
        self.might = [sum(self.left[u.id] for u in units if u.seat == s) / limit for s in SEATS]
        self.gaps = {u.id: posts.gaps(battle, map(battle.whereabouts, u.models)) for u in units}
        self.presences: dict[int, Presence] = {}
        self._absences = [[[1.0] * (_SCORING + 1) for _ in SEATS] for _ in self.adjustments]
        """By adjustment, seat and post, the chance that none of its units counts there."""
        self.posts: dict[int, int | None] = {}
        for unit in units:
            if unit.seat != seat:
                self._enter(unit, self._rivals_presence(unit))
        own = sorted((u for u in units if u.seat == seat), key=lambda u: self.gaps[u.id][OBJECTIVE])
        for unit in own * 2:
            self._withdraw(unit)
            gaps, reach = self.gaps[unit.id], self.reach(unit)
            post = self.posts[unit.id] = self._best_post(unit, gaps, reach)[1]
            self._enter(unit, self._presence(unit, post, gaps, reach))

    def reach(self, unit: Unit) -> float:
        """How far it can still go in this turn."""
        battle, stage = self.battle, self.battle.position.stage
        if unit.seat != battle.position.seat:
            return 0
        if stage is Stage.SHOOTING:
            return 0 if movement.haste_bar(battle, unit) else haste(battle, unit)
        if stage is not Stage.MOVEMENT or movement.rooted_bar(unit):
            return 0
        return haste(battle, unit) + (0 if unit.acted else going.allowance(battle, unit))

    def lead(self) -> float:
        """In countdown points, over the rivals and the best of them above all."""
        costs, left = self.costs, [float(army.points) for army in self.battle.armies]
        for number, (adjustment, absences) in enumerate(
            zip(self.adjustments, self._absences, strict=True)
        ):
            free = math.prod([each[OBJECTIVE] for each in absences])
            holds = [(1 - each[_SCORING]) * free / each[OBJECTIVE] for each in absences]
            held = sum(holds)
            for seat, arm in enumerate(self.arms):
                safe = math.prod([each[arm] for each in absences]) / absences[seat][arm]
                left[seat] -= adjustment.weight * (
                    costs["not_holding"] * (1 - holds[seat])
                    + costs["opponent_holds"] * (held - holds[seat])
                    + costs["absent"] * absences[seat][layout.CENTRE]
                    + costs["invaded"] * (1 - safe * (1 - _STRAYS * bool(number)))
                )
        rivals = [left[a.seat] for a in self.battle.armies if a.points and a.seat != self.seat]
        best = math.log(sum([math.exp(points / _RIVALRY) for points in rivals]) or 1)
        return left[self.seat] - _RIVALRY * best

    def stake(self, unit: Unit) -> float:
        """What the lead would gain if a unit were destroyed."""
        before, presence = self.lead(), self._withdraw(unit)
        after = self.lead()
        self._enter(unit, presence)
        return after - before

    def lead_from(self, unit: Unit, gaps: Gaps, reach: float) -> float:
        """If one of the seat's units stood elsewhere, with so far still to go in this turn."""
        presence = self._withdraw(unit)
        lead = self._best_post(unit, gaps, reach)[0]
        self._enter(unit, presence)
        return lead

    def _best_post(self, unit: Unit, gaps: Gaps, reach: float) -> tuple[float, int | None]:
        """None is to stay and fire."""
        battle = self.battle
        best: tuple[float, int | None] = -math.inf, None
        choices: list[int | None] = [None]
        if not (unit.falling_back or unit.immobile):
            choices += [
                self.arms[a.seat] for a in battle.armies if a.points and a.seat != self.seat
            ]
            choices.append(OBJECTIVE if countdown.denies(battle, unit) else layout.CENTRE)
        is_gun = worth.is_gun(battle, unit)
        fire = _WORTH_OF_A_FIRING_LINE * self.left.get(unit.id, 0) * len(self.adjustments)
        for post in choices:
            self._enter(unit, self._presence(unit, post, gaps, reach))
            lead = self.lead() + fire * (post == (None if is_gun else OBJECTIVE))
            self._withdraw(unit)
            if lead > best[0]:
                best = lead, post
        return best

    def _outlasts(self, unit: Unit, fire: float, adjustment: Adjustment) -> float:
        left = self.left.get(unit.id) or self.battle.type_of(unit).cost
        chance = 0.999
        for seat, turns in enumerate(adjustment.turns):
            if turns and seat != unit.seat:
                chance *= (left / (left + fire * (0.2 + self.might[seat]))) ** turns
        return chance

    def _presence(self, unit: Unit, post: int | None, gaps: Gaps, reach: float) -> Presence:
        battle, found = self.battle, Presence()
        pace = _HINDERED * (battle.gait(unit).move + haste(battle, unit))
        is_in_a_lair = post is not None and post < layout.CENTRE and not gaps[post]
        is_central = post == OBJECTIVE or not gaps[OBJECTIVE]
        fire = _FIRE_AT_THE_OBJECTIVE if is_central else _FIRE_IN_THE_OPEN
        if is_in_a_lair and gaps[layout.CENTRE]:
            fire = _FIRE_IN_A_LAIR
        for number, adjustment in enumerate(self.adjustments):
            turns, lives = adjustment.turns[unit.seat], self._outlasts(unit, fire, adjustment)
            far = reach + pace * max(0, turns - bool(unit.foes or unit.grounded))
            if unit.falling_back:
                lives *= 0.3**turns
            if post is None or not far:
                found.update({(number, each): lives for each in POSTS if not gaps[each]})
                continue
            found[number, post] = lives * _arrives(gaps[post], far)
            if post == OBJECTIVE:
                found[number, layout.CENTRE] = lives * _arrives(gaps[layout.CENTRE], far)
        return self._by_role(unit, found)

    def _rivals_presence(self, unit: Unit) -> Presence:
        """All but guns are taken to walk to the objective."""
        battle, gaps, found = self.battle, self.gaps[unit.id], Presence()
        stays = worth.is_gun(battle, unit) or battle.is_shut_out(unit.seat) or unit.falling_back
        pace = 0 if stays or unit.immobile else _HINDERED * battle.gait(unit).move
        fire = _FIRE_IN_THE_OPEN if gaps[OBJECTIVE] else _FIRE_AT_THE_OBJECTIVE
        for number, adjustment in enumerate(self.adjustments):
            turns, lives = adjustment.turns[unit.seat], self._outlasts(unit, fire, adjustment)
            far = pace * max(0, turns - bool(unit.foes))
            for post in layout.ARMS:
                if not gaps[post]:
                    found[number, post] = lives * _LINGERS**turns
            for post in layout.CENTRE, OBJECTIVE:
                found[number, post] = lives * _arrives(gaps[post], far)
            found[number, OBJECTIVE] *= _COMES if gaps[OBJECTIVE] else 1
        return self._by_role(unit, found)

    def _by_role(self, unit: Unit, found: Presence) -> Presence:
        scores, denies = countdown.scores(self.battle, unit), countdown.denies(self.battle, unit)
        for number in range(len(self.adjustments)):
            chance = found.pop((number, OBJECTIVE), 0)
            found[number, OBJECTIVE], found[number, _SCORING] = chance * denies, chance * scores
        return {key: chance for key, chance in found.items() if chance}

    def _enter(self, unit: Unit, presence: Presence) -> None:
        self.presences[unit.id] = presence
        for (number, post), chance in presence.items():
            self._absences[number][unit.seat][post] *= 1 - chance

    def _withdraw(self, unit: Unit) -> Presence:
        presence = self.presences.pop(unit.id, {})
        for (number, post), chance in presence.items():
            self._absences[number][unit.seat][post] /= 1 - chance
        return presence
