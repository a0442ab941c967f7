"""The dice, defence, cover and odds of one shot (BF-44 to BF-48, BF-50, BF-51).

Attacks, defensive fire, previews and bots all take them from here.
"""

from functools import lru_cache

from msgspec import Struct

from wartable.core.odds import chance_of, success_chances
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, VEHICLE, Ability, Profile
from wartable.rules.battlefield.position import Unit
from wartable.rules.battlefield.terrain import Blocker

WORST = 3
"""The most face-down counters that matter."""


class Shot(Struct, frozen=True):
    range: int
    dice: int
    needs: int
    modifiers: tuple[tuple[str, int], ...]
    """To each die."""
    defence: int
    aspect: str
    """For a vehicle, "front" or "rear"."""
    cover: int | None
    """The least roll with which the target's cover works."""
    close_assault: bool

    @property
    def can_hit(self) -> bool:
        return self.dice >= self.defence and self.needs <= 6


def is_flying(unit: Unit) -> bool:
    return unit.took_off > 0


def band(battle: Battle, distance: int) -> int | None:
    """0 for short range, 1 for medium, 2 for long."""
    for index, end in enumerate(battle.tables.attacks.bands):
        if distance <= end:
            return index
    return None


def _closes(battle: Battle, attacker: Unit, target: Unit, distance: int) -> bool:
    profiles = battle.profiles
    return (
        distance == 0
        and profiles[attacker.type].close_assault > 0
        and profiles[target.type].kind is VEHICLE
    )


def dice_at(battle: Battle, attacker: Unit, target: Unit, distance: int) -> int:
    profile = battle.profiles[attacker.type]
    if _closes(battle, attacker, target, distance):
        return profile.close_assault
    return _ranged_dice(battle, profile, distance, battle.profiles[target.type].kind is VEHICLE)


def _ranged_dice(battle: Battle, profile: Profile, distance: int, armoured: bool) -> int:
    index = band(battle, distance)
    if index is None or 0 < profile.range < distance:
        return 0
    return (profile.against_vehicles if armoured else profile.against_soldiers)[index]


def most_dice(battle: Battle, profile: Profile, distance: int) -> int:
    """Against whichever kind of target suits it better."""
    return max(_ranged_dice(battle, profile, distance, armoured) for armoured in (False, True))


def blocker(battle: Battle, attacker: Unit, target: Unit, start: int, end: int) -> Blocker | None:
    if is_flying(attacker) or is_flying(target):
        return None
    return battle.ground.blocker(start, end, battle.position.smoke)


def reach_bar(battle: Battle, attacker: Unit, target: Unit, start: int, end: int) -> Bar | None:
    """Why a shot from `start` could not touch a target in `end`."""
    distance = battle.ground.grid.distance[start][end]
    if not dice_at(battle, attacker, target, distance):
        return f"it has no attack on that target at range {distance}", "BF-45"
    if found := blocker(battle, attacker, target, start, end):
        where = " and ".join(map(battle.hex_name, found.hexes))
        clause = "BF-39" if found.name == "smoke" else "BF-44"
        return f"its sight is blocked by the {found.name} at {where}", clause
    return None


def is_weakened(battle: Battle, unit: Unit) -> bool:
    """Disrupted or damaged, or both: the penalties that they share apply once (BF-47)."""
    return unit.damaged or battle.is_shaken(unit)


def defence_of(battle: Battle, unit: Unit, rear: bool = False) -> int:
    profile = battle.profiles[unit.type]
    return max(1, ((rear and profile.rear) or profile.defence) - is_weakened(battle, unit))


def aim(battle: Battle, attacker: Unit, target: Unit, start: int, end: int) -> Shot:
    """The shot from `start` at a target in `end`, which must be within reach."""
    grid = battle.ground.grid
    mine, theirs = battle.profiles[attacker.type], battle.profiles[target.type]
    distance = grid.distance[start][end]
    modifiers = []
    if mine.accuracy:
        modifiers.append(("marksman" if mine.accuracy > 0 else "inaccurate", mine.accuracy))
    if is_weakened(battle, attacker):
        modifiers.append(("damaged" if attacker.damaged else "disrupted", -1))
    if is_flying(target) and Ability.ANTIAIR not in mine.abilities:
        modifiers.append(("target in flight", -1))
    aspect = ""
    if theirs.kind is VEHICLE:
        aspect = "front" if grid.ahead_of(end, target.facing, start) else "rear"
    close = _closes(battle, attacker, target, distance)
    return Shot(
        range=distance,
        dice=dice_at(battle, attacker, target, distance),
        needs=battle.tables.rolls.attack - sum(change for _, change in modifiers),
        modifiers=tuple(modifiers),
        defence=defence_of(battle, target, rear=aspect == "rear"),
        aspect=aspect,
        cover=None if close else _cover(battle, attacker, target, start, end),
        close_assault=close,
    )


def _cover(battle: Battle, attacker: Unit, target: Unit, start: int, end: int) -> int | None:
    if is_flying(target):
        return None
    kind = battle.profiles[target.type].kind
    kind = VEHICLE if kind is AIRCRAFT else kind
    ground, rolls = battle.ground, battle.tables.rolls
    covered = kind in ground.terrain[end].cover
    if not covered and (is_flying(attacker) or not ground.behind_hedge(start, end)):
        return None
    return (rolls.soldier_cover if kind is SOLDIER else rolls.vehicle_cover) + (start == end)


def hits_for(successes: int, defence: int) -> int:
    if successes >= 2 * defence:
        return 3
    return 2 if successes > defence else int(successes == defence)


def counters_after(counters: int, hits: int, covered: bool) -> int:
    """Face-down counters after an attack. Cover limits it to a Disrupted, if there is none yet."""
    return max(counters, 1) if covered else min(WORST, counters + hits)


def fate(battle: Battle, unit: Unit, counters: int) -> str:
    """What this many face-down counters do to a unit when they flip."""
    if counters < 2:
        return "disrupted" if counters else "unharmed"
    sturdy = battle.profiles[unit.type].kind is VEHICLE and not unit.damaged
    return "damaged" if sturdy and counters == 2 else "destroyed"


@lru_cache(maxsize=4096)
def _counter_chances(
    dice: int, needs: int, defence: int, cover: int | None, counters: int
) -> tuple[float, ...]:
    chances = [0.0] * (WORST + 1)
    saved = 0 if cover is None else chance_of(cover)
    for successes, chance in enumerate(success_chances(dice, needs)):
        hits = hits_for(successes, defence)
        chances[counters_after(counters, hits, covered=False)] += chance * (1 - saved)
        chances[counters_after(counters, hits, covered=hits > 0)] += chance * saved
    return tuple(chances)


def counter_chances(shot: Shot, counters: int) -> tuple[float, ...]:
    """The chance of each number of face-down counters afterwards, on a target with `counters`."""
    return _counter_chances(shot.dice, shot.needs, shot.defence, shot.cover, counters)


def stopping_chance(shot: Shot) -> float:
    """The chance that the shot, as defensive fire, hits and is not stopped by cover (BF-49)."""
    hit = sum(success_chances(shot.dice, shot.needs)[shot.defence :])
    return hit if shot.cover is None else hit * (1 - chance_of(shot.cover))


def headshot_chance(battle: Battle, shot: Shot) -> float:
    table = battle.tables.attacks
    return sum(success_chances(table.headshot_dice, shot.needs)[table.headshot_successes :])
