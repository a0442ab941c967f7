"""What one hit does to one team: saves, armour, firepower, and the loss of teams."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from wartable.core.dice import Group, faces, successes, successes_by_group
from wartable.core.events import Kind
from wartable.core.odds import chance_of
from wartable.core.state import Steps
from wartable.rules.hold_the_line import command, cover, transports
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import INFANTRY, VEHICLE, Weapon
from wartable.rules.hold_the_line.position import COMMAND, PLATOON, Platoon
from wartable.space.table.bases import distance, within


class Blow(NamedTuple):
    """A hit on a team. Of armour, `save` is the roll that equals the anti-tank rating."""

    armoured: bool
    save: int
    """Above 6 for no save."""
    firepower: int
    """What it takes to destroy after a failed save; 1 if that is certain."""


class Fate(NamedTuple):
    destroyed: float
    bailed: float


NO_SAVE = Blow(False, 7, 1)


def soft_blow(battle: Battle, weapon: Weapon, team: int, shielded: bool = False) -> Blow:
    rules = battle.tables.shooting
    save = rules.infantry_save if battle.profile(team).kind is INFANTRY else rules.other_save
    return Blow(
        False, save, weapon.firepower if shielded or cover.is_bulletproof(battle, team) else 1
    )


def armour_blow(anti_tank: int, firepower: int, armour: int) -> Blow:
    return Blow(True, min(max(anti_tank - armour, 0), 7), firepower)


def from_above(battle: Battle, weapon: Weapon, team: int) -> Blow:
    if armour := battle.profile(team).armour:
        return armour_blow(weapon.anti_tank, weapon.firepower, armour[2])
    return soft_blow(battle, weapon, team)


@cache
def fate(blow: Blow) -> Fate:
    lower, passes = 1 - chance_of(blow.save), chance_of(blow.firepower)
    if not blow.armoured:
        return Fate(lower * passes, 0.0)
    equal = (1 <= blow.save <= 6) / 6
    return Fate(lower * passes, lower * (1 - passes) + equal * passes)


class Harm(NamedTuple):
    destroyed: list[int]
    bailed: list[int]
    """Once for each time."""
    tally: Counter[str]
    """For the log: the `hits`, and how many were `saved`, only `glanced`, or were too `weak`."""


def inflict(
    battle: Battle, victim: Platoon, shooter: int, blows: Sequence[tuple[int, Blow]], clause: str
) -> Steps[None]:
    """`blows` has the team on which each hit falls."""
    harm = yield from _roll_blows(battle, victim, shooter, blows, clause)
    if not (harm.destroyed or harm.bailed):
        yield battle.event(Kind.REMARK, "unharmed", clause, victim, tracks=(), **harm.tally)
    yield from _apply(battle, victim, harm, clause)


def _roll_blows(
    battle: Battle, victim: Platoon, shooter: int, blows: Sequence[tuple[int, Blow]], clause: str
) -> Steps[Harm]:
    """The owner's saves, then the shooter's rolls for firepower."""
    harm, failed, owner, who = Harm([], [], Counter()), [], victim.seat, victim.name
    by_team = Counter(each for each in blows if not each[1].armoured and each[1].save <= 6)
    groups = [Group(number, blow.save) for (_, blow), number in by_team.items()]
    names = [battle.profile(team).name for team, _ in by_team]
    saved = yield from successes_by_group(owner, groups, clause, "to save", who, names)
    for ((team, blow), number), kept in zip(by_team.items(), saved, strict=True):
        failed += [(team, blow, True)] * (number - kept)
    failed += [(team, blow, True) for team, blow in blows if blow.save > 6]
    if armoured := [(team, blow) for team, blow in blows if blow.armoured and 1 <= blow.save <= 6]:
        fallen = yield from faces(
            owner, len(armoured), "HL-23", "for armour saves, one for each hit", who
        )
        rolled = zip(armoured, fallen, strict=True)
        failed += [
            (team, blow, face < blow.save) for (team, blow), face in rolled if face <= blow.save
        ]
    groups = [Group(int(blow.firepower > 1), blow.firepower) for _, blow, _ in failed]
    names = [battle.profile(team).name for team, _, _ in failed]
    why = "for firepower against the target"
    passed = yield from successes_by_group(shooter, groups, clause, why, who, names)
    harm.tally.update(hits=len(blows), saved=len(blows) - len(failed))
    for (team, blow, lower), success in zip(failed, passed, strict=True):
        strong = bool(success) or blow.firepower <= 1
        if not (lower and strong):
            harm.tally["glanced" if strong else "weak"] += 1
        if lower and strong:
            harm.destroyed.append(team)
        elif blow.armoured and (lower or strong):
            harm.bailed.append(team)
    return harm


def _apply(battle: Battle, platoon: Platoon, harm: Harm, clause: str) -> Steps[None]:
    lost = dict.fromkeys(harm.destroyed)
    bailed = []
    for team in harm.bailed:
        if team in lost:
            continue
        if not battle.teams[team].bailed:
            battle.teams[team].bailed = True
            bailed.append(team)
        elif (
            yield from command.motivation_test(
                battle, platoon, "HL-23", "for a bailed-out crew to stay when hit again"
            )
        ):
            yield battle.event(Kind.REMARK, "stayed", "HL-23", platoon)
        else:
            lost[team] = None
    if bailed := [team for team in bailed if team not in lost]:
        tracks = battle.stands(bailed)
        yield battle.event(Kind.HARMED, "bailed", "HL-23", platoon, tracks=tracks, **harm.tally)
    yield from destroy(battle, platoon, list(lost), clause, tally=None if bailed else harm.tally)


def destroy(
    battle: Battle,
    platoon: Platoon,
    teams: Sequence[int],
    clause: str,
    cause: str = "destroyed",
    tally: Mapping[str, int] | None = None,
) -> Steps[None]:
    dead, survivors = list(teams), []
    for transport in teams:
        for passenger in battle.passengers(transport):
            lives = cause == "destroyed" and (
                yield from successes(
                    platoon.seat,
                    1,
                    battle.tables.shooting.other_save,
                    "HL-22",
                    "for a passenger to survive the wreck",
                    platoon.name,
                )
            )
            if lives:
                survivors.append((passenger, battle.bases[transport]))
            elif passenger not in dead:
                dead.insert(0, passenger)
    if dead and platoon.role is COMMAND and cause == "destroyed":
        own = platoon.teams[0]
        if own in dead and (yield from _escapes(battle, platoon)):
            dead.remove(own)
    if not dead:
        return
    dead.sort(key=lambda team: bool(battle.profile(team).carries))
    tracks = [battle.take_off(team) for team in dead]
    spilled = []
    for passenger, wreck in survivors:
        if transports.alight(battle, passenger, wreck):
            spilled.append(passenger)
        else:
            dead.append(passenger)
            battle.take_off(passenger)
    losses = sum(not battle.profile(team).carries for team in dead)
    platoon.destroyed += losses
    platoon.shaken |= losses > 0
    left = len(battle.fighters(platoon))
    if not left:
        tracks += [battle.take_off(transport) for transport in list(platoon.teams)]
    yield battle.event(
        Kind.REMOVED,
        cause,
        clause,
        platoon,
        tracks=filter(None, tracks),
        lost=len(dead),
        left=left,
        **(tally or {}),
    )
    if spilled:
        yield battle.event(Kind.ARRIVED, "spilled", "HL-22", platoon, tracks=battle.stands(spilled))


def commanders_last(battle: Battle, numbers: Iterable[int]) -> list[Platoon]:
    """The order in which platoons take hits that fall together.

    A commander who escapes takes a team from another platoon, which must have had its hits first.
    """
    return sorted((battle.platoons[n] for n in numbers), key=lambda each: each.role is COMMAND)


def _escapes(battle: Battle, commander: Platoon) -> Steps[bool]:
    """A warrior whose team is destroyed may live, and take over the nearest team of his kind."""
    rules, own = battle.tables.mission, commander.teams[0]
    base, mounted = battle.whereabouts(own), battle.profile(own).kind is VEHICLE
    hosts = [
        (distance(base, theirs), team)
        for other in battle.near(commander, rules.warrior_reach)
        if other.seat == commander.seat
        and other.role is PLATOON
        and len(battle.fighters(other)) > 1
        for team, theirs in battle.standing(other).items()
        if (battle.is_tank(team) if mounted else battle.profile(team).kind is INFANTRY)
        if battle.is_active(team) and within(base, theirs, rules.warrior_reach)
    ]
    why = "for whether the commander dies with his team"
    if not hosts or (yield from successes(commander.seat, 1, rules.warrior_dies_on, "HL-28", why)):
        return False
    host = min(hosts)[1]
    other = battle.platoon_of(host)
    other.teams.remove(host)
    commander.teams.insert(0, host)
    battle.teams[host].platoon = commander.id
    battle.relocate(host, battle.bases[host], other.id, commander.id)
    track = battle.take_off(own)
    yield battle.event(
        Kind.REMOVED, "took_over", "HL-28", commander, other, tracks=filter(None, [track])
    )
    return True


def can_be_pinned(battle: Battle, platoon: Platoon) -> bool:
    soft = any(battle.profile(team).armour is None for team in battle.standing(platoon))
    return soft and not platoon.pinned


def pin(battle: Battle, platoon: Platoon, clause: str) -> Steps[None]:
    if can_be_pinned(battle, platoon):
        platoon.pinned = True
        yield battle.event(
            Kind.STATUS, "pinned", clause, platoon, tracks=battle.stands(battle.standing(platoon))
        )
