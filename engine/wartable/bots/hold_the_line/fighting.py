"""Close quarters: when to charge, to stand, and to spring the ambush."""

import math
from collections.abc import Iterator

from wartable.bots.hold_the_line import goals
from wartable.bots.hold_the_line.worth import is_holding, strength_at
from wartable.core.odds import chance_of
from wartable.core.orders import Order, Prompt
from wartable.rules.hold_the_line import (
    assault,
    deployment,
    odds,
    shots,
    suggestions,
    victory,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Agree, Assault, Decline, Done
from wartable.rules.hold_the_line.position import PLATOON, Platoon, Where

_SPRING_WITHIN = 0.8
"""The share of its range within which enemies bring an ambush out."""
_PATIENCE = 4
"""The turn by which an ambush is sprung, if the enemy is anywhere in range."""


def assaults(battle: Battle, seat: int) -> Iterator[tuple[Platoon, Platoon, Assault]]:
    """Who could charge whom, and how. Commanders and observers are not risked."""
    for platoon in battle.platoons_of(seat, Where.TABLE):
        if platoon.role is PLATOON:
            yield from ((platoon, *charge) for charge in assault.charges(battle, platoon))


def next_assault(battle: Battle, seat: int) -> Order:
    options = [(_merit(battle, *each), each[2]) for each in assaults(battle, seat)]
    best = max(options, key=lambda option: option[0], default=None)
    return best[1] if best and best[0] > 0 else Done()


def prospects(battle: Battle, platoon: Platoon, order: Assault) -> tuple[float, float, float]:
    """Roughly: the chance to get in, the first round's hits, and the teams lost on the way."""
    after = assault.after_charge(battle, order)
    charger, rules = after.platoons[platoon.id], battle.tables.assault
    fire = list(assault.defensive_shots(after, charger))
    lost = sum(odds.quick_harm(shot) for shot in fire)
    hits = sum(map(odds.mean_hits, fire))
    tanks = any(battle.is_tank(team) for team in platoon.teams)
    gets_in = 1 / (1 + math.exp(3 * (lost - 1.3) if tanks else hits - rules.repelling_hits + 0.5))
    strikers = len(assault.strikers(after, charger))
    return gets_in, strikers * chance_of(battle.skill(platoon).test), lost


def _merit(battle: Battle, platoon: Platoon, target: Platoon, order: Assault) -> float:
    """In teams: those that the first round should kill, less those that the charge should cost."""
    gets_in, kills, lost = prospects(battle, platoon, order)
    tanks = any(battle.is_tank(team) for team in platoon.teams)
    if all(battle.is_tank(team) for team in battle.fighters(target)):
        kills *= 0.05 if tanks else 0.25
    goal = goals.objective_for(battle, platoon)
    at_stake = battle.side(target) in victory.sides_at(battle, goal) and is_holding(
        battle, target, goal
    )
    if battle.side(platoon) == battle.defenders and not at_stake:
        lost += any(team.dug_in for team in battle.members(platoon)) * 3
    return gets_in * (kills + 2 * at_stake) - lost


def stand(battle: Battle, platoon: Platoon) -> Order:
    """Breaking off costs whoever cannot get clear, so it fights on while it can hurt anything."""
    reach = battle.tables.assault.involved
    enemies = assault.close_to(battle, platoon, battle.standing(platoon).values(), reach)
    best = max(battle.profile(team).tank_assault for team in battle.fighters(platoon))
    hurts = any(best > (battle.profile(enemy).armour or (0, 0, 0))[2] for enemy in enemies)
    return Agree() if hurts else Decline()


def consolidate(battle: Battle, platoon: Platoon) -> Order:
    goal = goals.objective_for(battle, platoon)
    if is_holding(battle, platoon, goal):
        return Decline()
    return assault.consolidation(battle, platoon, goal) or Decline()


def ambush(battle: Battle, prompt: Prompt) -> Order:
    """At the objective that is most threatened, once the enemy has come within easy range of it."""
    platoon = deployment.placeable(battle, prompt)[0]
    goal, attackers = goals.objective_for(battle, platoon), battle.position.attackers
    reach = max(shots.reach_of(battle, platoon.teams[0]), battle.tables.shooting.long_range)
    reach *= 1 if battle.position.turn >= _PATIENCE else _SPRING_WITHIN
    alone = not any(p.role is PLATOON for p in battle.platoons_of(prompt.seat, Where.TABLE))
    if alone or strength_at(battle, goal, attackers, reach) > 0:
        return suggestions.placement(battle, platoon, goal) or Decline()
    return Decline()
