"""What a platoon's fire at another amounts to. Resolution, odds and the bots all start here."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from wartable.core.events import Track
from wartable.core.odds import chance_of
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import cover, damage, movement
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.damage import Blow
from wartable.rules.hold_the_line.kit import Weapon
from wartable.rules.hold_the_line.orders import Arms
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, distance, within
from wartable.space.table.measures import in_range, step


class Manner(NamedTuple):
    arms: Arms = "best"
    hurried: bool = False
    smoke: bool = False
    defensive: bool = False


_USUAL = Manner()


class Volley(NamedTuple):
    """Like dice, with what each of their hits would be to each team that it may go to."""

    weapon: Weapon
    needs: int
    blows: tuple[tuple[int, Blow], ...]


class Shot(Struct):
    platoon: Platoon
    target: Platoon
    dice: dict[Volley, int]
    lines: list[Track]
    at_full_rate: bool
    """Some team fires more than it could have on the move."""


class _Aim(NamedTuple):
    team: int
    weapon: Weapon
    dice: int
    needs: int
    valid: list[int]
    full: bool


def can_fire(battle: Battle, team: int, manner: Manner) -> bool:
    state = battle.teams[team]
    spent = (state.fired or state.digging) and not manner.defensive
    return not spent and team in battle.bases and battle.is_active(team)


def reach_of(battle: Battle, team: int) -> float:
    profile = battle.profile(team)
    main = profile.weapon.range if profile.weapon and profile.weapon.rate else 0
    return max(main, battle.tables.shooting.machine_gun.range) if profile.machine_guns else main


def firers(battle: Battle, platoon: Platoon, manner: Manner) -> list[int]:
    able = [t for t in platoon.teams if can_fire(battle, t, manner) and reach_of(battle, t)]
    if manner.smoke:
        return [team for team in able if (weapon := battle.profile(team).weapon) and weapon.smoke]
    return able


def firing_bar(battle: Battle, platoon: Platoon, manner: Manner) -> Bar | None:
    if platoon.where is not Where.TABLE:
        return f"{platoon.name} is not on the table.", "HL-22"
    if platoon.doubled:
        return f"{platoon.name} moved at the double, and cannot fire.", "HL-20"
    if manner.smoke and battle.company(platoon).has_fired:
        return "Smoke is fired before the company's other shooting.", "HL-25"
    if not firers(battle, platoon, manner):
        return f"{platoon.name} has no team left that can fire{' smoke' * manner.smoke}.", "HL-22"
    return None


def in_sight(battle: Battle, team: int, marks: dict[int, Base], reach: float) -> Iterator[int]:
    base = battle.bases[team]
    return (
        t
        for t, mark in marks.items()
        if within(base, mark, reach) and cover.sees(battle, base, mark)
    )


def candidates(battle: Battle, platoon: Platoon, own: Sequence[int]) -> list[Platoon]:
    return battle.enemies_near(platoon, max(reach_of(battle, team) for team in own)) if own else []


def targets(battle: Battle, platoon: Platoon, manner: Manner) -> Iterator[Shot]:
    """A shot at each enemy that could be hit, the nearest first."""
    own = [] if firing_bar(battle, platoon, manner) else firers(battle, platoon, manner)
    for other in candidates(battle, platoon, own):
        if can_hit(battle, own, other, manner) and isinstance(
            found := shot(battle, platoon, other, manner), Shot
        ):
            yield found


def has_target(battle: Battle, platoon: Platoon) -> bool:
    own = () if platoon.doubled else firers(battle, platoon, _USUAL)
    circumstances = platoon.pinned, len(battle.position.smoke)
    return bool(own) and _has_target(battle, platoon, tuple(own), circumstances)


@until_moved
def _has_target(
    battle: Battle, platoon: Platoon, own: tuple[int, ...], circumstances: object
) -> bool:
    """It is asked after each order of a shooting step, in which no enemy's cover changes."""
    return any(can_hit(battle, own, other, _USUAL) for other in candidates(battle, platoon, own))


def can_hit(battle: Battle, own: Sequence[int], target: Platoon, manner: Manner) -> bool:
    """Whether `shot` would give one. Quicker, as it traces only lines that could give a hit."""
    long_range, hit_on = battle.tables.shooting.long_range, battle.skill(target).hit_on
    marks = [
        (mark, score)
        for team, mark in battle.standing(target).items()
        if (score := hit_on + cover.difficulty(battle, team)) <= 6
    ]
    if not marks:
        return False
    for team in own:
        base = battle.bases[team]
        for weapon, penalty in _weapons(battle, team, manner):
            for mark, score in marks:
                reach = weapon.range if score + penalty < 6 else min(weapon.range, long_range)
                if (
                    score + penalty <= 6
                    and within(base, mark, reach)
                    and cover.sees(battle, base, mark)
                    and not _is_smoked_out(battle, base, mark, hit_on + penalty)
                ):
                    return True
    return False


def _is_smoked_out(battle: Battle, base: Base, mark: Base, score: int) -> bool:
    if not cover.through_smoke(battle, base.at, mark.at):
        return False
    far = not within(base, mark, battle.tables.shooting.long_range)
    return score + far + cover.IN_SMOKE > 6


def _is_slowed(battle: Battle, team: int, manner: Manner) -> bool:
    on_the_move = not manner.defensive and (manner.hurried or battle.teams[team].moved)
    return on_the_move or movement.is_held_down(battle, team)


def _weapons(battle: Battle, team: int, manner: Manner) -> Iterator[tuple[Weapon, int]]:
    """Those that may fire, each with what it adds to the score to hit."""
    profile = battle.profile(team)
    if (weapon := profile.weapon) and weapon.rate and manner.arms != "machine_guns":
        yield weapon, weapon.rate == 1 and _is_slowed(battle, team, manner)
    if profile.machine_guns and not manner.smoke:
        yield battle.tables.shooting.machine_gun, 0


def shot(battle: Battle, platoon: Platoon, target: Platoon, manner: Manner) -> Shot | Bar:
    """A player, the referee's check and the roll all ask about one shot, so the answer is kept."""
    teams = battle.members(platoon) + battle.members(target)
    states = tuple([(t.bailed, t.bogged, t.dug_in, t.moved, t.fired, t.digging) for t in teams])
    smoke = tuple(battle.position.smoke)
    return _shot(
        battle, platoon, target.id, manner, (states, platoon.pinned, target.doubled, smoke)
    )


@until_moved
def _shot(
    battle: Battle, platoon: Platoon, at: int, manner: Manner, circumstances: object
) -> Shot | Bar:
    target = battle.platoons[at]
    if battle.side(target) == battle.side(platoon) or target.where is not Where.TABLE:
        return f"{target.name} is no enemy on the table.", "HL-22"
    marks = battle.standing(target)
    aims = [
        aim
        for team in firers(battle, platoon, manner)
        for aim in _aims(battle, team, target, marks, manner)
    ]
    if not (possible := [aim for aim in aims if aim.needs <= 6]):
        if aims:
            return f"It would take a {min(a.needs for a in aims)} to hit {target.name}.", "HL-22"
        return _why_not(battle, platoon, target, manner)
    # A hit may go to any team that one of the weapons of its kind could have hit.
    valid: dict[Weapon, set[int]] = {}
    for aim in possible:
        valid.setdefault(aim.weapon, set()).update(aim.valid)
    dice: dict[Volley, int] = {}
    lines = {}
    for aim in possible:
        base = battle.bases[aim.team]
        blows = tuple(
            (t, _blow(battle, aim.weapon, base, t, manner)) for t in sorted(valid[aim.weapon])
        )
        volley = Volley(aim.weapon, max(2, aim.needs), blows)
        dice[volley] = dice.get(volley, 0) + aim.dice * (1 + target.doubled)
        nearest = min((marks[team].at for team in aim.valid), key=lambda at: math.dist(at, base.at))
        lines[aim.team] = Track(aim.team, (base.at, nearest), base.facing)
    return Shot(platoon, target, dice, list(lines.values()), any(aim.full for aim in possible))


def _aims(
    battle: Battle,
    team: int,
    target: Platoon,
    marks: dict[int, Base],
    manner: Manner,
) -> list[_Aim]:
    """A vehicle fires its main gun with a die for each machine gun, or its machine guns alone."""
    rules, profile, base = battle.tables.shooting, battle.profile(team), battle.bases[team]
    seen = list(in_sight(battle, team, marks, reach_of(battle, team)))
    if not seen:
        return []
    scores = {
        other: battle.skill(target).hit_on
        + (not within(base, marks[other], rules.long_range))
        + cover.difficulty(battle, other, cover.through_smoke(battle, base.at, marks[other].at))
        for other in seen
    }

    def aim(weapon: Weapon, dice: int, penalty: int = 0, full: bool = False) -> list[_Aim]:
        valid = (
            seen
            if weapon.range >= reach_of(battle, team)
            else [t for t in seen if within(base, marks[t], weapon.range)]
        )
        if not (valid and dice):
            return []
        return [_Aim(team, weapon, dice, min(scores[t] for t in valid) + penalty, valid, full)]

    slowed = _is_slowed(battle, team, manner)
    main: list[_Aim] = []
    if (weapon := profile.weapon) and weapon.rate:
        main = aim(weapon, 1 if slowed else weapon.rate, slowed and weapon.rate == 1, not slowed)
    if manner.smoke or not profile.machine_guns:
        return main if manner.arms != "machine_guns" else []
    alone = aim(rules.machine_gun, rules.first_machine_gun + profile.machine_guns - 1)
    both = main + aim(rules.machine_gun, profile.machine_guns) if main else alone
    if manner.arms != "best":
        return both if manner.arms == "main" else alone
    return max(both, alone, key=lambda aims: _promise(battle, base, aims, manner))


def _promise(battle: Battle, base: Base, aims: list[_Aim], manner: Manner) -> float:
    return sum(
        aim.dice
        * chance_of(max(2, aim.needs))
        * (0.01 + damage.fate(_blow(battle, aim.weapon, base, aim.valid[0], manner)).destroyed)
        for aim in aims
    )


def is_ahead(of: Base, point: Point) -> bool:
    """Whether a point is in front of the line of a base's front edge."""
    ahead, _ = step((0, 0), -of.facing, point[0] - of.at[0], point[1] - of.at[1])
    return ahead > (of.length or of.width) / 2


def _blow(battle: Battle, weapon: Weapon, shooter: Base, team: int, manner: Manner) -> Blow:
    profile, base = battle.profile(team), battle.bases[team]
    if profile.armour is None:
        shielded = profile.gun_shield and is_ahead(base, shooter.at)
        return damage.soft_blow(battle, weapon, team, shielded)
    in_front = not manner.defensive and is_ahead(base, shooter.at)
    far = not within(shooter, base, battle.tables.shooting.long_range)
    return damage.armour_blow(
        weapon.anti_tank, weapon.firepower, profile.armour[not in_front] + far
    )


def _why_not(battle: Battle, platoon: Platoon, target: Platoon, manner: Manner) -> Bar:
    own, marks = firers(battle, platoon, manner), battle.standing(target).values()
    pairs = sorted((distance(battle.bases[t], m), t, m.at) for t in own for m in marks)
    close = [(team, at) for gap, team, at in pairs if in_range(gap, reach_of(battle, team))]
    if not pairs:
        return f"{platoon.name} has no team left that can fire.", "HL-22"
    if not close:
        longest = inches(max(reach_of(battle, team) for team in own))
        return (
            f"{target.name} is {inches(pairs[0][0])} away, and {platoon.name} reaches {longest}.",
            "HL-22",
        )
    blockers = [battle.country.sight.blocker(battle.bases[team].at, at) for team, at in close]
    if all(blockers):
        return f"{blockers[0]} blocks the line of sight to {target.name}.", "HL-21"
    if battle.position.smoke and manner.arms == "best":
        return (
            f"Through smoke one sees {inches(battle.tables.shooting.smoke_range)} at most.",
            "HL-25",
        )
    return f"{platoon.name} has no such weapon that reaches {target.name}.", "HL-22"
