"""How the next adjustments of the countdown are likely to go, from who can be where by then."""

import math

from wartable.bots.mortalis import posts, worth
from wartable.bots.mortalis.posts import OBJECTIVE, Gaps
from wartable.bots.mortalis.presence import SCORING, Presence, Presences, haste
from wartable.rules.mortalis import countdown, going, layout, movement
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.position import ABOARD, SEATS, TABLE, Stage, Unit

_LEAST_VARIANCE, _OTHER_VARIANCE = 2.0, 3.5
"""Of the gap to a rival; and what each adjustment adds, besides the objective's part."""
_SPREAD = 0.6
"""The gap, in standard deviations, that changes the odds e times."""
_TIE = 0.5
"""A shared lead is no win."""
_POINTS_TO_THE_LOG = 3.0
_NO_RIVAL = 1e-3
_STRAYS = 0.15
"""The chance that a square is invaded in time by a unit that is not there now."""
_RAID = 0.1
"""What a raid is worth past the adjustments that are forecast, as a share of what it costs."""
_WORTH_OF_A_FIRING_LINE = 0.0015
"""Of a unit that is where it fights best: countdown points for each point, at each adjustment."""


class Forecast:
    """For one seat, whose own units are given the posts where they add most."""

    def __init__(self, battle: Battle, seat: int) -> None:
        self.battle, self.seat = battle, seat
        self.costs = {key: countdown.cost_of(battle, key) for key in countdown.CAUSES}
        self.arms = [battle.arm(each) for each in SEATS]
        units = [u for u in battle.units if u.where in (TABLE, ABOARD) and not battle.is_flyer(u)]
        units = [u for u in units if u.where is TABLE or battle.transport_of(u).where is TABLE]
        self.left = {u.id: worth.per_wound(battle, u) * worth.wounds_of(battle, u) for u in units}
        """In points."""
        self._chances = Presences(battle, seat, self.left)
        self.adjustments = self._chances.adjustments
        self.gaps = {u.id: posts.gaps(battle, map(battle.whereabouts, u.models)) for u in units}
        self.presences: dict[int, Presence] = {}
        self._absences = [[[1.0] * (SCORING + 1) for _ in SEATS] for _ in self.adjustments]
        """By adjustment, seat and post, the chance that none of its units counts there."""
        self.posts: dict[int, int | None] = {}
        for unit in units:
            if unit.seat != seat:
                self._enter(unit, self._chances.rivals(unit, self.gaps[unit.id]))
        own = sorted((u for u in units if u.seat == seat), key=lambda u: self.gaps[u.id][OBJECTIVE])
        for unit in own * 2:
            self._withdraw(unit)
            gaps, reach = self.gaps[unit.id], self.reach(unit)
            post = self.posts[unit.id] = self._best_post(unit, gaps, reach)[1]
            self._enter(unit, self._chances.own(unit, post, gaps, reach))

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
        """The log odds of ending above every rival, scaled to about a countdown point's worth.

        What matters is a gap against its spread, so a leader denies and a trailer gambles.
        """
        costs, left = self.costs, [float(army.points) for army in self.battle.armies]
        variances = [_LEAST_VARIANCE] * len(SEATS)
        swing = costs["not_holding"] + costs["opponent_holds"]
        for number, (adjustment, absences) in enumerate(
            zip(self.adjustments, self._absences, strict=True)
        ):
            free = math.prod([each[OBJECTIVE] for each in absences])
            holds = [(1 - each[SCORING]) * free / each[OBJECTIVE] for each in absences]
            held, own = sum(holds), holds[self.seat]
            for seat, arm in enumerate(self.arms):
                safe = math.prod([each[arm] for each in absences]) / absences[seat][arm]
                left[seat] -= adjustment.weight * (
                    costs["not_holding"] * (1 - holds[seat])
                    + costs["opponent_holds"] * (held - holds[seat])
                    + costs["absent"] * absences[seat][layout.CENTRE]
                    + costs["invaded"] * (1 - safe * (1 - _STRAYS * bool(number)))
                )
                either = own + holds[seat] - (own - holds[seat]) ** 2
                variances[seat] += adjustment.weight * (_OTHER_VARIANCE + swing**2 * either)
        odds_against = [
            math.exp((left[a.seat] + _TIE - left[self.seat]) / (_SPREAD * variances[a.seat] ** 0.5))
            for a in self.battle.armies
            if a.points and a.seat != self.seat
        ]
        return -_POINTS_TO_THE_LOG * math.log(sum(odds_against) or _NO_RIVAL)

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
            self._enter(unit, self._chances.own(unit, post, gaps, reach))
            lead = self.lead() + fire * (post == (None if is_gun else OBJECTIVE))
            lead += _RAID * self.costs["invaded"] * (post in layout.ARMS)
            self._withdraw(unit)
            if lead > best[0]:
                best = lead, post
        return best

    def _enter(self, unit: Unit, presence: Presence) -> None:
        self.presences[unit.id] = presence
        for (number, post), chance in presence.items():
            self._absences[number][unit.seat][post] *= 1 - chance

    def _withdraw(self, unit: Unit) -> Presence:
        presence = self.presences.pop(unit.id, {})
        for (number, post), chance in presence.items():
            self._absences[number][unit.seat][post] /= 1 - chance
        return presence
