"""Who will hold an objective in the turns to come, given who is there and who is on the way."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from wartable.bots.battlefield.travel import PHASES_A_TURN
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import VEHICLE, Ability
from wartable.rules.battlefield.position import ASSAULT, ON_MAP, Objective, Unit

HORIZON = 5
"""In turns."""
_LOSS = {"unharmed": 0.0, "disrupted": 0.18, "damaged": 0.47, "destroyed": 1.2}
"""What a shot's result counts as, in kills. It allows for friends who fire from outside."""
_KILLS = 0.65
"""The share of a shot's promise that is kept, what with cover, smoke and other targets."""
_SUREST = 0.95
_CREW_DIES = 0.5
_CREW_OUTLIVES_A_WRECK = 0.4
_GETS_THERE = 0.95
"""For each phase on the way."""
_LASTS_A_TURN = 0.9
_RESPAWNS, _THEY_RESPAWN = 0.2, 0.08
"""The chance each turn that a soldier comes on at an objective that his team holds."""
_HALTS = 0.6
"""The share of the chance of defensive fire that keeps a model out."""
_HEADSHOT = 0.6
_TURNS_UP = 0.3
"""The chance that somebody of whom nothing is known yet is there, two turns or more from now."""
_FADES, _LAST_TURN = 0.95, 4
"""The weights of the turns."""

Body = tuple[str, bool]
"""A type, and whether it is damaged."""


class Contender(NamedTuple):
    """Turns count from 0 for this one."""

    body: Body
    chance: float
    there: int
    fires: int
    post: int | None
    """The hex that it fires from, if it does not stand in the objective."""
    steps_in: bool
    """It has yet to get there over the ground, past any defensive fire."""
    outlives_its_counters: float


Front = list[tuple[int, Contender, list[tuple[Contender, float, float]]]]
"""Those of a side who stand in the objective, each with the odds of every enemy against it."""


def contender(
    battle: Battle,
    model: Unit,
    body: Unit,
    ready: float,
    chance: float = 1.0,
    there: float | None = None,
    post: int | None = None,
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
        post,
        bool(ready if there is None else there) and not battle.outside(model).took_off,
        _CREW_OUTLIVES_A_WRECK * bool(model.crew) if is_doomed else 1,
    )


def _turn_of(phases: float) -> int:
    return max(0, ceil(phases / PHASES_A_TURN - 1e-6) - 1)


class Contest:
    """One objective, as a team sees it."""

    def __init__(self, battle: Battle, objective: Objective, team: int, turns: int) -> None:
        self.battle, self.hex, self.turns = battle, objective.hex, turns
        self.holders = objective.holder == team, objective.holder == 1 - team
        self.enemies: dict[int, Contender] = {}
        self._odds: dict[tuple[Body, int | None, Body], tuple[float, float]] = {}
        self._values: dict[tuple[Contender, ...], float] = {}

    def value(self, friends: tuple[Contender, ...]) -> float:
        """From 1, if the team is sure to hold it throughout, to -1 if the enemy is."""
        if friends not in self._values:
            self._values[friends] = self._play_out(friends, list(self.enemies.values()))
        return self._values[friends]

    def stake(self, friends: tuple[Contender, ...], enemy: int) -> float:
        """What is gained if an enemy is out of the fight."""
        if enemy not in self.enemies:
            return 0
        others = [each for number, each in self.enemies.items() if number != enemy]
        return self._play_out(friends, others) - self.value(friends)

    def _play_out(self, friends: Sequence[Contender], enemies: Sequence[Contender]) -> float:
        own, other = self._front(friends, enemies), self._front(enemies, friends)
        alive, their_alive = [f.chance for f in friends], [e.chance for e in enemies]
        ours, theirs = map(float, self.holders)
        total = weights = 0.0
        for turn in range(min(self.turns, HORIZON)):
            after, we_are_out = _fought(own, alive, their_alive, turn)
            their_alive, they_are_out = _fought(other, their_alive, alive, turn)
            alive, neutral, strays = after, 1 - ours - theirs, 1 - _TURNS_UP * (turn > 1)
            we_are_out *= (1 - _RESPAWNS * ours * (turn > 0)) * strays
            they_are_out *= (1 - _THEY_RESPAWN * theirs * (turn > 0)) * strays
            we_alone, they_alone = (1 - we_are_out) * they_are_out, (1 - they_are_out) * we_are_out
            ours += neutral * we_alone - ours * they_alone
            theirs += neutral * they_alone - theirs * we_alone
            weight = _FADES**turn * (_LAST_TURN if turn == self.turns - 1 else 1)
            total, weights = total + weight * (ours - theirs), weights + weight
        return total / weights

    def _front(self, side: Sequence[Contender], firers: Sequence[Contender]) -> Front:
        return [
            (n, each, [(firer, *self._against(firer, each.body)) for firer in firers])
            for n, each in enumerate(side)
            if each.post is None
        ]

    def _against(self, firer: Contender, target: Body) -> tuple[float, float]:
        key = firer.body, firer.post, target
        if (odds := self._odds.get(key)) is None:
            odds = self._odds[key] = _odds(self.battle, self.hex, *key)
        return odds


def _odds(
    battle: Battle, hex: int, firer: Body, post: int | None, target: Body
) -> tuple[float, float]:
    """The chances of putting a target out of the fight in a turn, and of halting it on its way."""
    start = hex if post is None else post
    one, other = (Unit(0, type, 0, ON_MAP, hex, damaged=hurt) for type, hurt in (firer, target))
    if shots.reach_bar(battle, one, other, start, hex):
        return 0, 0
    shot, profile = shots.aim(battle, one, other, start, hex), battle.profiles[one.type]
    chances = enumerate(shots.counter_chances(shot, 0))
    kills = sum(chance * _KILLS * _LOSS[shots.fate(battle, other, n)] for n, chance in chances)
    rate = 1 - (1 - min(_SUREST, kills)) ** profile.attacks
    if battle.profiles[other.type].kind is VEHICLE:
        rate = max(rate * _CREW_DIES, _HEADSHOT * battle.has(one, Ability.HEADSHOT))
    can_halt = post is None and profile.kind is not VEHICLE
    return rate, _HALTS * shots.stopping_chance(shot) if can_halt else 0


def _fought(
    front: Front, alive: list[float], firing: list[float], turn: int
) -> tuple[list[float], float]:
    """One side's chances to be alive after a turn, and that none of it is then in the hex."""
    after, nobody = alive[:], 1.0
    inside = [each for each in front if each[1].there <= turn]
    targets = max(1, sum([alive[n] for n, _, _ in inside]))
    for n, each, fire in inside:
        lives = alive[n] * (_LASTS_A_TURN if turn else each.outlives_its_counters)
        gets_in, enters = 1.0, each.steps_in and each.there == turn
        for (firer, rate, stop), chance in zip(fire, firing, strict=True):
            if firer.fires <= turn:
                lives *= 1 - chance * rate / targets
            if enters and firer.there < turn + (not firer.steps_in):
                gets_in *= 1 - chance * stop
        after[n] = lives
        nobody *= 1 - lives * gets_in
    return after, nobody
