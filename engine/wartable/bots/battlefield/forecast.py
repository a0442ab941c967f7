"""Who will hold an objective in the turns to come, given who is there and who is on the way."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import VEHICLE
from wartable.rules.battlefield.position import ASSAULT, ON_MAP, Objective, Unit

HORIZON = 5
"""In turns."""
_LOSS = {"unharmed": 0.0, "disrupted": 0.18, "damaged": 0.47, "destroyed": 1.2}
"""What a shot's result counts as, in kills. It allows for friends who fire from outside."""
_CREW_DIES = 0.65
_CREW_OUTLIVES_A_WRECK = 0.4
_GETS_THERE = 0.95
"""For each phase on the way."""
_LASTS_A_TURN = 0.95
_RESPAWNS = 0.08
_TURNS_UP = 0.15
"""The chance that somebody of whom nothing is known yet is there, two turns or more from now."""
_FADES = 0.95
_LAST_TURN = 2.4

Body = tuple[str, bool]
"""A type, and whether it is damaged."""


class Contender(NamedTuple):
    """Turns count from 0 for this one."""

    body: Body
    chance: float
    there: int
    fires: int
    stands_in_it: bool
    outlives_its_counters: float


def contender(
    battle: Battle,
    model: Unit,
    body: Unit,
    ready: float,
    chance: float = 1.0,
    there: float | None = None,
    stands_in_it: bool = True,
) -> Contender:
    """`model` will fight as `body`, `ready` phases after this turn's start."""
    position = battle.position
    fires = _turn_of(ready + 1)
    has_acted = model.attacks or model.moved or battle.player_of(model) not in position.queue
    if position.phase is ASSAULT and has_acted:
        fires = max(1, fires)
    is_doomed = shots.fate(battle, model, model.hits) == "destroyed"
    return Contender(
        (body.type, body.damaged),
        chance * _GETS_THERE**ready,
        _turn_of(ready if there is None else there),
        fires,
        stands_in_it,
        _CREW_OUTLIVES_A_WRECK * bool(model.crew) if is_doomed else 1,
    )


def _turn_of(phases: float) -> int:
    return max(0, ceil(phases / PHASES_A_TURN - 1e-6) - 1)


class Contest:
    """One objective, as a team sees it."""

    def __init__(self, battle: Battle, objective: Objective, team: int, turns: int) -> None:
        self.battle, self.hex, self.turns = battle, objective.hex, turns
        self.holders = objective.holder == team, objective.holder == 1 - team
        self.enemies: list[Contender] = []
        self._rates: dict[tuple[Body, Body], float] = {}
        self._values: dict[tuple[Contender, ...], float] = {}

    def value(self, friends: tuple[Contender, ...]) -> float:
        """From 1, if the team is sure to hold it throughout, to -1 if the enemy is."""
        if friends not in self._values:
            self._values[friends] = self._play_out(friends)
        return self._values[friends]

    def _play_out(self, friends: Sequence[Contender]) -> float:
        everyone = [*friends, *self.enemies]
        alive = [each.chance for each in everyone]
        ours, theirs = map(float, self.holders)
        total = weights = 0.0
        for turn in range(min(self.turns, HORIZON)):
            come = [n for n, each in enumerate(everyone) if each.there <= turn]
            own, other = (
                [n for n in come if n < len(friends)],
                [n for n in come if n >= len(friends)],
            )
            after = [
                chance * (_LASTS_A_TURN if turn else each.outlives_its_counters)
                for each, chance in zip(everyone, alive, strict=True)
            ]
            empty = []
            for side, firers, held in (own, other, ours), (other, own, theirs):
                inside = [n for n in side if everyone[n].stands_in_it]
                targets = max(1, sum([alive[n] for n in inside]))
                nobody = (1 - _RESPAWNS * held * (turn > 0)) * (1 - _TURNS_UP * (turn > 1))
                for n in inside:
                    for firer in firers:
                        if everyone[firer].fires <= turn:
                            rate = self._rate(everyone[firer].body, everyone[n].body)
                            after[n] *= 1 - alive[firer] * rate / targets
                    nobody *= 1 - after[n]
                empty.append(nobody)
            alive, neutral = after, 1 - ours - theirs
            we_alone, they_alone = (1 - empty[0]) * empty[1], (1 - empty[1]) * empty[0]
            ours += neutral * we_alone - ours * they_alone
            theirs += neutral * they_alone - theirs * we_alone
            weight = _FADES**turn * (_LAST_TURN if turn == self.turns - 1 else 1)
            total, weights = total + weight * (ours - theirs), weights + weight
        return total / weights

    def _rate(self, firer: Body, target: Body) -> float:
        """The chance of putting it out of the fight in one turn."""
        if (rate := self._rates.get((firer, target))) is None:
            battle, hex, rate = self.battle, self.hex, 0.0
            one, other = (Unit(0, b[0], 0, ON_MAP, hex, damaged=b[1]) for b in (firer, target))
            if shots.dice_at(battle, one, other, 0):
                chances = shots.counter_chances(shots.aim(battle, one, other, hex, hex), 0)
                rate = sum(c * _LOSS[shots.fate(battle, other, n)] for n, c in enumerate(chances))
                rate = 1 - (1 - min(0.95, rate)) ** battle.profiles[one.type].attacks
                rate *= _CREW_DIES if battle.profiles[other.type].kind is VEHICLE else 1
            self._rates[firer, target] = rate
        return rate
