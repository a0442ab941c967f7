"""The exact chances of a platoon's fire and of a bombardment."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from wartable.core.odds import chance_of, success_chances
from wartable.rules.hold_the_line import artillery, command, damage, shooting, spreading
from wartable.rules.hold_the_line.artillery import Barrage
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.damage import Blow
from wartable.rules.hold_the_line.position import Platoon
from wartable.rules.hold_the_line.shots import Shot


class Odds(NamedTuple):
    """Teams on the table, on average; and the chance that the target is pinned by it."""

    hits: float
    destroyed: float
    bailed: float
    pinned: float


def motivation_chance(battle: Battle, platoon: Platoon) -> float:
    """With the second try that its commander gives."""
    once = chance_of(command.motivation(battle, platoon))
    return once + (1 - once) * once * command.is_joined(battle, platoon)


def team_fate(battle: Battle, team: int, blows: Sequence[Blow]) -> damage.Fate:
    """After several hits. Each time that a tank is bailed out again, its crew may leave it."""
    platoon, already = battle.platoon_of(team), battle.teams[team].bailed
    stays = motivation_chance(battle, platoon) if any(blow.armoured for blow in blows) else 1.0
    sound, bailed = float(not already), float(already)
    for blow in blows:
        kill, bail = damage.fate(blow)
        sound, bailed = (
            sound * (1 - kill - bail),
            sound * bail + bailed * (1 - kill - bail * (1 - stays)),
        )
    return damage.Fate(1 - sound - bailed, 0.0 if already else bailed)


def shot_odds(battle: Battle, shot: Shot) -> Odds:
    """With the usual spread of hits."""
    volleys, target = shooting.worst_first(shot.dice), shot.target
    chances = [success_chances(shot.dice[volley], volley.needs) for volley in volleys]
    as_hits, blows = [shooting.as_hit(v) for v in volleys], [dict(v.blows) for v in volleys]
    fates: dict[tuple[int, tuple[Blow, ...]], damage.Fate] = {}
    expected = destroyed = bailed = pinned = 0.0
    for counts in product(*(range(len(each)) for each in chances)):
        chance = math.prod(each[count] for each, count in zip(chances, counts, strict=True))
        kinds = [index for index, count in enumerate(counts) for _ in range(count)]
        taken: dict[int, tuple[Blow, ...]] = defaultdict(tuple)
        for kind, team in zip(
            kinds, spreading.usual_spread(battle, [as_hits[k] for k in kinds]), strict=True
        ):
            taken[team] += (blows[kind][team],)
        for key in taken.items():
            if key not in fates:
                fates[key] = team_fate(battle, *key)
            destroyed += chance * fates[key].destroyed
            bailed += chance * fates[key].bailed
        expected += chance * len(kinds)
        pinned += chance * bool(
            kinds and target.hits + len(kinds) >= battle.tables.shooting.pinning_hits
        )
    return Odds(
        expected, destroyed, bailed, pinned if damage.can_be_pinned(battle, target) else 0.0
    )


def mean_hits(shot: Shot) -> float:
    return sum(dice * chance_of(volley.needs) for volley, dice in shot.dice.items())


def quick_harm(shot: Shot) -> float:
    """A rough count of teams destroyed, with a bail as a third of one, for choosing among shots."""
    return sum(
        dice * chance_of(volley.needs) * (fate.destroyed + fate.bailed / 3) / len(volley.blows)
        for volley, dice in shot.dice.items()
        for fate in (damage.fate(blow) for _, blow in volley.blows)
    )


def barrage_odds(battle: Battle, falling: Barrage, side: int) -> tuple[float, Odds]:
    """The chance to range in, and what comes of it for the teams of one side."""
    teams = [
        t
        for t in artillery.under(battle, falling.template)
        if battle.side(battle.platoon_of(t)) == side
    ]
    fates = [team_fate(battle, t, [damage.from_above(battle, falling.weapon, t)]) for t in teams]
    soft = sum(damage.can_be_pinned(battle, battle.platoon_of(team)) for team in teams)
    ranging, hit, pinned = chance_of(falling.ranging), 0.0, 0.0
    for attempt in range(falling.attempts):
        once = chance_of(falling.hit_on + attempt)
        each = {-1: once * once, 0: once, 1: once * (2 - once)}[falling.reroll]
        now = ranging * (1 - ranging) ** attempt
        hit, pinned = hit + now * each, pinned + now * (1 - (1 - each) ** soft)
    destroyed, bailed = (hit * sum(fate[index] for fate in fates) for index in (0, 1))
    return 1 - (1 - ranging) ** falling.attempts, Odds(hit * len(teams), destroyed, bailed, pinned)
