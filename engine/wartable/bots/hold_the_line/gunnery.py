"""The shooting step: what each platoon, battery and flight does most good by firing at."""

import math
from collections.abc import Callable
from itertools import islice

from wartable.bots.hold_the_line.worth import worth
from wartable.core.orders import Order
from wartable.rules.hold_the_line import air, artillery, assault, damage, odds, shots
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Bombard, Done, Shoot, Strike
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.rules.hold_the_line.shots import Manner, Shot

_CONSIDERED = 6
_PINNING = 0.15
"""Of a platoon's worth."""
_WORTH_STIRRING = 4.0
"""A platoon that has gone to ground does not give that up for less."""

Extra = Callable[[Battle, Platoon, float], float]
"""What it is worth to destroy so many of a platoon's teams, besides their points."""


def _nothing(battle: Battle, target: Platoon, teams: float) -> float:
    return 0


def _team_worth(battle: Battle, target: Platoon) -> float:
    objectives = [at for sector in battle.position.sectors for at in sector.objectives]
    near = min(math.dist(battle.centre(target), at) for at in objectives)
    return worth(battle, target) / len(battle.fighters(target)) * (1 + 8 / (4 + near))


def value(battle: Battle, shot: Shot, extra: Extra = _nothing) -> float:
    target = shot.target
    teams = odds.quick_harm(shot)
    harm = min(teams, len(battle.standing(target))) * _team_worth(battle, target)
    harm += extra(battle, target, teams)
    hits = odds.mean_hits(shot)
    pins = min(1, (target.hits + hits) / battle.tables.shooting.pinning_hits) ** 3
    return harm + _PINNING * pins * worth(battle, target) * damage.can_be_pinned(battle, target)


def _barrage_value(
    battle: Battle, falling: Barrage, target: Platoon, extra: Extra = _nothing
) -> float:
    side = battle.side(target)
    theirs, own = (odds.barrage_odds(battle, falling, each)[1] for each in (side, 1 - side))
    harm = (theirs.destroyed + theirs.bailed / 3) * _team_worth(battle, target)
    harm += extra(battle, target, theirs.destroyed)
    return harm + _PINNING * theirs.pinned * worth(battle, target) - 25 * own.hits


def next_shot(battle: Battle, seat: int, extra: Extra = _nothing) -> Order:
    """Artillery first, since what it pins need not be pinned again."""
    own = battle.platoons_of(seat, Where.TABLE)
    for platoon in sorted(own, key=lambda each: not artillery.guns(battle, each)):
        if order := _best_order(battle, platoon, extra):
            return order
    return Done()


def _best_order(battle: Battle, platoon: Platoon, extra: Extra) -> Order | None:
    options: list[tuple[float, Order]] = []
    for team, falling in islice(artillery.targets(battle, platoon), _CONSIDERED):
        merit = _barrage_value(battle, falling, battle.platoon_of(team), extra)
        options.append((merit, Bombard(platoon.id, team)))
    attacking = battle.side(platoon) == battle.position.attackers
    victims = assault.in_reach(battle, platoon) if attacking else []
    for shot in islice(shots.targets(battle, platoon, Manner(hurried=bool(victims))), _CONSIDERED):
        order = Shoot(platoon.id, shot.target.id, hurried=bool(victims))
        options.append((value(battle, shot, extra) * (1 + (shot.target in victims)), order))
    hiding = not any(team.moved or team.fired for team in battle.members(platoon)) and any(
        team.dug_in for team in battle.members(platoon)
    )
    best = max(options, key=lambda option: option[0], default=None)
    return (
        best[1]
        if best and best[0] > _WORTH_STIRRING * (hiding and not isinstance(best[1], Bombard))
        else None
    )


def strike(battle: Battle, seat: int) -> Order:
    def merit(team: int) -> float:
        falling = air.barrage(battle, team, air.usual_flight(battle))
        return _barrage_value(battle, falling, battle.platoon_of(team)) / (
            1 + len(air.flak(battle, team)) / 2
        )

    teams = list(air.targets(battle, seat))
    return Strike(max(teams, key=merit)) if teams else Done()
