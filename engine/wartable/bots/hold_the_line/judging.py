"""What `hard` makes of the positions that it tries. Values are in the armies' points."""

import math

from wartable.bots.hold_the_line import attrition, gunnery, infiltrating
from wartable.bots.hold_the_line.worth import is_holding, worth
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import layout, odds, shots, victory
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import GUN, INFANTRY, VEHICLE
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where
from wartable.rules.hold_the_line.shots import Manner, Shot

_A_PLATOON = 100
_A_SECTOR = 300
_OBJECTIVE_TAKEN, _OBJECTIVE_CONTESTED = 150, 25

_FIRE = 0.65
_CAUTION = 0.7
_DRIVE = {INFANTRY: 0.012, GUN: 0.011, VEHICLE: 0.006}
"""Of a platoon's worth, for each inch from its objective."""
_WITHDRAWAL = 0.008
"""The same, gained by an attacking platoon that one more loss might rout."""
_AHEAD_OF_THE_INFANTRY = 3.0
"""For each inch."""
_BOGGED = 0.3
_AT_THE_OBJECTIVE, _ALONE_THERE = 40, 150
_FOOTHOLDS = 120, 40
_PACE = {INFANTRY: 6, GUN: 4, VEHICLE: 10}
_MENACED_WITHIN = 16
_MENACED = 0.5
_LATE = 4
_FEARED_WITHIN = 32
_QUICKEST = 12


def standing(battle: Battle, seat: int) -> float:
    """Of a whole position: the troops that are left, and the objectives."""
    side, attackers = battle.side_of(seat), battle.position.attackers
    value = sum(
        (worth(battle, p) + _A_PLATOON * (p.role is PLATOON))
        * (1 if battle.side(p) == side else -1)
        for p in battle.platoons
        if p.teams and p.where is not Where.GONE
    )
    for sector in battle.position.sectors:
        present = [victory.sides_at(battle, objective) for objective in sector.objectives]
        if sector.winner is not None:
            value += _A_SECTOR if sector.winner == side else -_A_SECTOR
        elif any(attackers in sides for sides in present):
            prize = _OBJECTIVE_TAKEN if {attackers} in present else _OBJECTIVE_CONTESTED
            value += prize if side == attackers else -prize
    return value


def _turns_left(battle: Battle) -> int:
    """After this one."""
    position = battle.position
    last = (
        min(battle.options.turns, position.ends[0] - 1) if position.ends else battle.options.turns
    )
    return 0 if position.last_turn else max(0, last - position.turn)


def _short_of_the_half(battle: Battle, platoon: Platoon) -> float:
    _, top, _, bottom = layout.defenders_half(battle, battle.company(platoon).sector)
    depths = (base.at[1] for base in battle.unit_bases(platoon.id))
    return min(max(top + 1 - y, y - bottom + 1, 0) for y in depths)


def foothold(battle: Battle, platoon: Platoon) -> float:
    """What it is worth that an attacker ends in the defenders' half.

    Unless the commander is there, two are sent, just in time.
    """
    left, side = _turns_left(battle), battle.side(platoon)
    if side == battle.defenders or left >= _LATE or infiltrating.is_in_place(battle, platoon.seat):
        return 0

    def turns(each: Platoon) -> float:
        kind = battle.profile(battle.fighters(each)[0]).kind
        return _short_of_the_half(battle, each) / _PACE[kind] + each.pinned - len(each.teams) / 10

    own = (p for p in battle.platoons_of(platoon.seat, Where.TABLE) if battle.fighters(p))
    for runner, prize in zip(sorted(own, key=turns), _FOOTHOLDS, strict=False):
        if runner is platoon and (turns(platoon) > left - 1 or not left):
            return prize
    return 0


def unguarded(battle: Battle, platoon: Platoon) -> dict[Point, float]:
    """For a defender, what it is worth to stand at each objective that no other defender is at."""
    side, sector = battle.side(platoon), battle.position.sectors[battle.company(platoon).sector]
    if side != battle.defenders or sector.winner is not None:
        return {}
    found = {}
    for objective in sector.objectives:
        near = battle.around(objective, _MENACED_WITHIN)
        enemies = [other for other in near if battle.side(other) != side]
        friends = (other for other in near if other is not platoon and other not in enemies)
        if enemies and not any(is_holding(battle, other, objective) for other in friends):
            is_taken = 1 - side in victory.sides_at(battle, objective)
            found[objective] = _A_SECTOR if is_taken else _A_SECTOR * _MENACED
    return found


class Posting:
    """Judges where one platoon has got to, on a copy in which it alone has moved."""

    def __init__(self, before: Battle, platoon: Platoon, goal: Point) -> None:
        self.number, self.goal, self.worth = platoon.id, goal, worth(before, platoon)
        self.side = before.side(platoon)
        self.attacks = self.side != before.defenders
        self.kind = before.profile(before.fighters(platoon)[0]).kind
        others = [other for other in before.on_the_table(self.side) if other is not platoon]
        self.infantry_gap = min(
            (
                math.dist(before.centre(other), goal)
                for other in others
                if other.role is PLATOON and before.profile(other.teams[0]).kind is INFANTRY
            ),
            default=0,
        )
        self.turns_left = _turns_left(before)
        self.unguarded = unguarded(before, platoon)
        self.foothold = foothold(before, platoon)

    def judge(self, copy: Battle, seat: int) -> float:
        platoon = copy.platoons[self.number]
        if platoon.where is not Where.TABLE:
            return -_A_SECTOR - self.worth
        fire = (
            gunnery.value(copy, shot, attrition.cost)
            for shot in shots.targets(copy, platoon, Manner())
        )
        value = _FIRE * max(fire, default=0) + self._ground(copy, platoon)
        return value - self._risk(copy, platoon)

    def _ground(self, copy: Battle, platoon: Platoon) -> float:
        far = math.dist(copy.centre(platoon), self.goal)
        withdraws = self.attacks and attrition.is_on_the_brink(copy, platoon)
        value = far * self.worth * (_WITHDRAWAL if withdraws else -_DRIVE[self.kind])
        if self.attacks and self.kind is VEHICLE:
            value -= _AHEAD_OF_THE_INFANTRY * max(0, self.infantry_gap - far)
        if is_holding(copy, platoon, self.goal):
            is_alone = victory.sides_at(copy, self.goal) == {self.side}
            value += _AT_THE_OBJECTIVE + _ALONE_THERE * is_alone
        for objective, prize in self.unguarded.items():
            gaps = (math.dist(base.at, objective) for base in copy.unit_bases(platoon.id))
            is_there = is_holding(copy, platoon, objective)
            value += prize * (1 if is_there else max(0, 1 - min(gaps) / _MENACED_WITHIN) / 2)
        if short := min(_short_of_the_half(copy, platoon), _QUICKEST * (self.turns_left + 1)):
            value -= self.foothold * (1 + 2 * short / _QUICKEST)
        return value

    def _risk(self, copy: Battle, platoon: Platoon) -> float:
        """It readies the copy's enemies for their turn, and so comes last."""
        teams, lost = len(copy.fighters(platoon)), 0.0
        for enemy in copy.enemies_near(platoon, _FEARED_WITHIN):
            for team in copy.members(enemy):
                team.fired = team.moved = team.digging = False
            if isinstance(shot := shots.shot(copy, enemy, platoon, Manner()), Shot):
                lost += odds.quick_harm(shot)
        bogged = sum(team.bogged for team in copy.members(platoon))
        harm = (_CAUTION * min(lost, teams) + _BOGGED * bogged) * self.worth / max(1, teams)
        return harm + _CAUTION * attrition.cost(copy, platoon, lost)
