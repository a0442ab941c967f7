"""The places worth going to, and what each is worth to a team at a given time."""

from math import ceil

from msgspec import Struct

from wartable.bots.battlefield import travel
from wartable.bots.battlefield.travel import NEVER, PHASES_A_TURN
from wartable.rules.battlefield import victory
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import VEHICLE
from wartable.rules.battlefield.position import ON_MAP, Objective, Unit

# Gains are roughly in objectives. A neutral one counts for more, as soldiers respawn on it.
_CAPTURE = 1.4
_NEUTRALISE = 0.8
_TURN_OVER = 1.1
_DEFEND = 1.1
_HUNT = 0.4
_IDLE = 0.04
_GARRISONED = 0.75
"""The share of the gain that is left when the holder has somebody on it."""
_DARING_WHEN_BEHIND = 1.5
_THREAT_FADES = 0.8
"""For each phase that the nearest enemy needs to get there, beyond one turn."""
_PATIENCE = 0.85
"""What is left of a gain for each phase that it lies ahead."""
_HELP_IN_A_FIGHT = 0.7
_HELP_UNOPPOSED = 0.3
_TURNS_ASSUMED_ON_THE_CLOCK = 6
_TURNS_TO_SPREAD_OUT = 2
_MOST_QUARRIES = 4


class Goal(Struct, frozen=True):
    hex: int
    gain: float
    """For being there at one turn end."""
    lasting_gain: float
    """For being there at two or more."""
    help: float
    """What each further model is worth, as a share of the one before."""
    threat: float
    """The phases that the nearest enemy needs to get there."""
    parked: Unit | None
    """The vehicle in the hex, which keeps all others out."""
    manned: bool
    """Whether the team has somebody there."""


def turns_left(battle: Battle) -> int:
    """Counting this one."""
    if battle.is_last_turn:
        return 1
    if battle.options.minutes:
        return _TURNS_ASSUMED_ON_THE_CLOCK
    return battle.options.turns - battle.position.turn + 1


def fighters(battle: Battle, team: int) -> list[Unit]:
    """A team's soldiers on foot and its manned machines, in the air too."""
    units = battle.units
    return [
        unit
        for unit in units
        if (
            units[unit.crew[0]].team == team
            if unit.crew
            else unit.team == team and unit.seat is not None and unit.carrier is None
        )
    ]


def on_the_ground(models: list[Unit]) -> list[Unit]:
    return [model for model in models if model.where is ON_MAP and not model.took_off]


def worth(goal: Goal, arrival: float, turns: int) -> float:
    """The gain from getting there `arrival` phases after this turn's start."""
    turn_ends = turns + 1 - max(1, ceil(arrival / PHASES_A_TURN - 1e-6))
    gain = goal.lasting_gain if turn_ends > 1 else goal.gain if turn_ends == 1 else _IDLE
    return gain * float(_PATIENCE**arrival)


def phases_to(battle: Battle, model: Unit, hex: int) -> float:
    if model.crew:
        return travel.driving(battle.ground, hex, travel.top_speed(battle, model))[model.hex]
    return travel.walking(battle.ground, hex)[model.hex] / travel.pace(battle, model)


def goals(battle: Battle, team: int, friends: list[Unit], enemies: list[Unit]) -> list[Goal]:
    """The objectives or, in a game without any, the enemy. Both lists are of ground models."""
    if not battle.position.objectives:
        quarries = [enemy.hex for enemy in enemies[:_MOST_QUARRIES]]
        return [
            Goal(hex, _HUNT, _HUNT, _HELP_IN_A_FIGHT, 0, None, False)
            for hex in quarries or [battle.position.spawns[1 - team]]
        ]
    parked = {
        unit.hex: unit
        for unit in battle.units
        if unit.where is ON_MAP and battle.profiles[unit.type].kind is VEHICLE
    }
    manned, turns = {friend.hex for friend in friends}, turns_left(battle)
    behind = victory.held(battle, team) < victory.held(battle, 1 - team)
    only_presence_scores = battle.options.scoring != "captured" and turns <= _TURNS_TO_SPREAD_OUT
    found = []
    for objective in battle.position.objectives:
        hex = objective.hex
        threat = min([phases_to(battle, enemy, hex) for enemy in enemies], default=NEVER)
        gain, lasting_gain = _gains(objective, team, threat, turns, behind)
        if only_presence_scores:
            gain = lasting_gain = _CAPTURE
        help = _HELP_IN_A_FIGHT if threat <= PHASES_A_TURN else _HELP_UNOPPOSED
        found.append(Goal(hex, gain, lasting_gain, help, threat, parked.get(hex), hex in manned))
    return found


def _gains(
    objective: Objective, team: int, threat: float, turns: int, behind: bool
) -> tuple[float, float]:
    if objective.holder is None:
        return _CAPTURE, _CAPTURE
    if objective.holder != team:
        share = (1 if threat else _GARRISONED) * (_DARING_WHEN_BEHIND if behind else 1)
        return _NEUTRALISE * share, _TURN_OVER * share
    if threat > turns * PHASES_A_TURN:
        return _IDLE, _IDLE
    gain = max(_IDLE, _DEFEND * _THREAT_FADES ** max(0, threat - PHASES_A_TURN))
    return gain, gain
