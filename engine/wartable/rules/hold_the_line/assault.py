"""An assault: the charge, defensive fire, rounds of combat, breaking off and consolidation."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wartable.core.dice import Group, successes_by_group
from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.hold_the_line import (
    command,
    damage,
    going,
    movement,
    planning,
    shooting,
    shots,
    spreading,
)
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import GUN, INFANTRY
from wartable.rules.hold_the_line.orders import Agree, Assault, Consolidate, Hit, Move, Stand
from wartable.rules.hold_the_line.position import Platoon, Where
from wartable.rules.hold_the_line.shots import Manner, Shot
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, any_within, within
from wartable.space.table.crowd import Passage

_TURNING = 2
"""More than a base can gain by turning as it charges."""


def chargers(battle: Battle, platoon: Platoon) -> list[int]:
    """Infantry on foot, and tanks."""
    able = (team for team in battle.standing(platoon) if battle.is_active(team))
    return [t for t in able if battle.profile(t).kind is INFANTRY or battle.is_tank(t)]


def charging_bar(battle: Battle, platoon: Platoon) -> Bar | None:
    name, teams = platoon.name, chargers(battle, platoon)
    if platoon.where is not Where.TABLE or not teams:
        return f"{name} has no infantry on foot, and no tank, that can charge.", "HL-27"
    if platoon.acted:
        return f"{name} has already assaulted.", "HL-27"
    if platoon.doubled:
        return f"{name} moved at the double, and cannot assault.", "HL-20"
    if any(movement.is_held_down(battle, team) for team in teams):
        return f"{name} is pinned, and cannot assault.", "HL-24"
    if platoon.committed:
        return f"{name} has dug, or fired at its full rate, and so cannot assault.", "HL-27"
    return None


def close_to(
    battle: Battle, platoon: Platoon, own: Iterable[Base], reach: float, slack: float = 0
) -> dict[int, Base]:
    """The enemy teams within reach of any of these bases."""
    bases = list(own)
    return {
        team: theirs
        for other in battle.enemies_near(platoon, reach + slack)
        for team, theirs in battle.standing(other).items()
        if any(within(base, theirs, reach) for base in bases)
    }


def _short_move_bar(
    battle: Battle, platoon: Platoon, tracks: Sequence[Track], gap: float
) -> Bar | None:
    goings = dict.fromkeys(platoon.teams, going.short_move(battle))
    return movement.tracks_bar(battle, platoon, tracks, goings, gap, {})


def assault_bar(battle: Battle, platoon: Platoon, order: Assault) -> Bar | None:
    if bar := charging_bar(battle, platoon):
        return bar
    rules, teams = battle.tables.assault, chargers(battle, platoon)
    if any(track.model not in teams for track in order.tracks):
        return "Only infantry on foot and tanks charge.", "HL-27"
    if bar := _short_move_bar(battle, platoon, order.tracks, 0):
        return bar
    ends = movement.ends_of(battle, platoon, order.tracks)
    if not close_to(
        battle, platoon, (ends[team] for team in teams), rules.reach, rules.charge + _TURNING
    ):
        charge, reach = inches(rules.charge), inches(rules.reach)
        return f"A charge of {charge} must bring a team within {reach} of the enemy.", "HL-27"
    return None


def plan(battle: Battle, platoon: Platoon, target: Platoon) -> Assault | Bar:
    if bar := charging_bar(battle, platoon):
        return bar
    enemies = list(battle.standing(target).values())
    order = Assault(
        platoon.id, planning.closing(battle, platoon, chargers(battle, platoon), enemies)
    )
    return assault_bar(battle, platoon, order) or order


def after_charge(battle: Battle, order: Assault) -> Battle:
    """A copy in which the charge has been made, with no vehicle bogged."""
    after = battle.copy()
    for team, base in movement.ends_of(after, after.platoons[order.platoon], order.tracks).items():
        after.put(team, base)
    for track in order.tracks:
        after.teams[track.model].moved, after.teams[track.model].dug_in = True, False
    return after


def in_reach(battle: Battle, platoon: Platoon) -> list[Platoon]:
    """The enemies near enough for a charge to be worth planning."""
    rules = battle.tables.assault
    reach = rules.charge + rules.reach
    if not battle.enemies_near(platoon, reach) or charging_bar(battle, platoon):
        return []
    own = [battle.bases[team] for team in chargers(battle, platoon)]
    return _platoons(battle, close_to(battle, platoon, own, reach))


def charges(battle: Battle, platoon: Platoon) -> Iterator[tuple[Platoon, Assault]]:
    """Each enemy that a platoon can assault, with the order for it."""
    for target in in_reach(battle, platoon):
        if isinstance(order := plan(battle, platoon, target), Assault):
            yield target, order


def check_assault(battle: Battle, prompt: Prompt, order: Assault) -> None:
    platoon = battle.own_platoon(prompt.seat, order.platoon, "HL-27")
    refuse_if(assault_bar(battle, platoon, order), platoon)


def consolidation(battle: Battle, platoon: Platoon, target: Point) -> Move | None:
    """Towards a point, if the platoon can move that way at all."""
    tracks, berth = planning.consolidation(battle, platoon, target), battle.tables.moving.berth
    is_legal = tracks and not _short_move_bar(battle, platoon, tracks, berth)
    return Move(platoon.id, tracks) if is_legal else None


def check_consolidation(battle: Battle, prompt: Consolidate, order: Move) -> None:
    platoon = battle.platoons[prompt.platoon]
    if order.platoon != platoon.id or order.double:
        refuse_if((f"Only {platoon.name} consolidates, and not at the double.", "HL-27"))
    refuse_if(_short_move_bar(battle, platoon, order.tracks, battle.tables.moving.berth), platoon)


def _platoons(battle: Battle, teams: Iterable[int]) -> list[Platoon]:
    return [battle.platoons[n] for n in sorted({battle.teams[team].platoon for team in teams})]


def _opponents(battle: Battle, side: Sequence[Platoon]) -> list[Platoon]:
    reach = battle.tables.assault.involved
    return _platoons(
        battle, (t for p in side for t in close_to(battle, p, battle.standing(p).values(), reach))
    )


def fears_tanks(battle: Battle, platoon: Platoon, order: Assault) -> bool:
    """Whether infantry would come near a tank, and so must first pass a test."""
    rules, ends = battle.tables.assault, movement.ends_of(battle, platoon, order.tracks)
    facing = close_to(battle, platoon, ends.values(), rules.involved, rules.charge + _TURNING)
    tanks = any(battle.is_tank(team) and battle.is_active(team) for team in facing)
    return tanks and any(battle.profile(t).kind is INFANTRY for t in chargers(battle, platoon))


def assault(battle: Battle, prompt: Prompt, order: Assault) -> Steps[None]:
    platoon = battle.platoons[order.platoon]
    platoon.acted = True
    starts, afraid = battle.standing(platoon), fears_tanks(battle, platoon, order)
    if afraid and not (
        yield from command.motivation_test(battle, platoon, "HL-27", "to dare to assault tanks")
    ):
        yield battle.event(Kind.REMARK, "balked", "HL-27", platoon)
        return
    yield from movement.travel(battle, platoon, order.tracks, "charged", "HL-27", charging=True)
    if (yield from _defensive_fire(battle, platoon)) or not strikers(battle, platoon):
        yield from _fall_back(battle, platoon, starts)
        return
    side = [platoon]
    while side:
        for striker in side:
            yield from _strike(battle, striker)
        side = [each for each in side if each.teams]
        fighting_back = []
        for other in _opponents(battle, side):
            if other.teams and (yield from _stands(battle, other, side)):
                fighting_back.append(other)
        if not fighting_back:
            break
        for other in fighting_back:
            enemies = [base for each in side for base in battle.standing(each).values()]
            tracks = planning.closing(battle, other, chargers(battle, other), enemies)
            yield from movement.travel(
                battle, other, tracks, "countercharged", "HL-27", charging=True
            )
        side = fighting_back
    for winner in side:
        if winner.teams and movement.movers(battle, winner):
            answer = yield Consolidate(winner.seat, winner.id)
            if isinstance(answer, Move):
                yield from movement.travel(battle, winner, answer.tracks, "consolidated", "HL-27")


def defensive_shots(battle: Battle, platoon: Platoon) -> Iterable[Shot]:
    for other in _opponents(battle, [platoon]):
        able = other.teams and platoon.teams and not other.doubled
        if able and isinstance(
            shot := shots.shot(battle, other, platoon, Manner(defensive=True)), Shot
        ):
            yield shot


def _defensive_fire(battle: Battle, platoon: Platoon) -> Steps[bool]:
    """Gives whether it repels the charge."""
    rules, hits = battle.tables.assault, 0
    tanks = [team for team in chargers(battle, platoon) if battle.is_tank(team)]
    for shot in defensive_shots(battle, platoon):
        hits += yield from shooting.fire(battle, shot, "defensive_fire", "HL-27")
    if not tanks:
        return hits >= rules.repelling_hits
    return (
        sum(battle.teams[t].gone or battle.teams[t].bailed for t in tanks) >= rules.repelling_tanks
    )


def _fall_back(battle: Battle, platoon: Platoon, starts: Mapping[int, Base]) -> Steps[None]:
    """To where they charged from, as far as those places are free."""
    going_back = {
        t: b
        for t, b in starts.items()
        if t in platoon.teams and t in battle.bases and battle.is_active(t)
    }
    while blocked := [
        team
        for team, base in going_back.items()
        if battle.crowd.overlaps(base, Passage(lifted=frozenset(going_back)))
    ]:
        del going_back[blocked[0]]
    tracks = [
        Track(t, (battle.bases[t].at, base.at), base.facing) for t, base in going_back.items()
    ]
    for team, base in going_back.items():
        battle.put(team, base)
    if platoon.teams:
        yield battle.event(Kind.MOVED, "repelled", "HL-27", platoon, tracks=tracks)


def strikers(battle: Battle, platoon: Platoon) -> dict[int, dict[int, Base]]:
    """Each team that fights, with the enemies within its reach. Guns fight where they stand."""
    guns = [t for t in battle.standing(platoon) if battle.profile(t).kind is GUN]
    near = {
        team: close_to(battle, platoon, [battle.bases[team]], battle.tables.assault.reach)
        for team in chargers(battle, platoon) + guns
    }
    return {team: enemies for team, enemies in near.items() if enemies}


def _strike(battle: Battle, platoon: Platoon) -> Steps[None]:
    fighting = strikers(battle, platoon)
    groups = [Group(1, battle.skill(platoon).test) for _ in fighting]
    names = [battle.profile(team).name for team in fighting]
    scored = yield from successes_by_group(
        platoon.seat, groups, "HL-27", "to hit in the assault", platoon.name, names
    )
    hits: dict[int, list[tuple[int, Hit]]] = {}
    lines = []
    for (team, enemies), hit in zip(fighting.items(), scored, strict=True):
        base = battle.bases[team]
        nearest = min(
            enemies, key=lambda enemy: (battle.is_tank(enemy), _apart(base, enemies[enemy]))
        )
        lines.append(Track(team, (base.at, enemies[nearest].at), base.facing))
        battle.teams[team].fired = True
        if hit:
            victim = battle.teams[nearest].platoon
            valid = tuple(enemy for enemy in enemies if battle.teams[enemy].platoon == victim)
            hits.setdefault(victim, []).append((team, Hit(battle.profile(team).name, valid)))
    if fighting:
        victims = _platoons(battle, (enemy for enemies in fighting.values() for enemy in enemies))
        yield battle.event(
            Kind.ATTACKED,
            "fought",
            "HL-27",
            platoon,
            victims[0],
            tracks=lines,
            dice=len(lines),
            hits=sum(scored),
        )
    for other in damage.commanders_last(battle, hits):
        taken = hits[other.id]
        teams = yield from spreading.spread(other, [hit for _, hit in taken])
        blows = [(t, _blow(battle, s, t)) for (s, _), t in zip(taken, teams, strict=True)]
        yield from damage.inflict(battle, other, platoon.seat, blows, "HL-27")
        yield from damage.pin(battle, other, "HL-27")


def _apart(one: Base, other: Base) -> float:
    return math.dist(one.at, other.at)


def _blow(battle: Battle, striker: int, team: int) -> damage.Blow:
    if armour := battle.profile(team).armour:
        return damage.armour_blow(battle.profile(striker).tank_assault, 1, armour[2])
    return damage.NO_SAVE


def _stands(battle: Battle, platoon: Platoon, enemies: Sequence[Platoon]) -> Steps[bool]:
    """Whether it counterattacks. If not, it breaks off."""
    able = chargers(battle, platoon) or strikers(battle, platoon)
    tries = able and isinstance((yield Stand(platoon.seat, platoon.id)), Agree)
    if tries and (yield from command.motivation_test(battle, platoon, "HL-27", "to counterattack")):
        yield battle.event(Kind.REMARK, "counterattacks", "HL-27", platoon)
        return True
    yield battle.event(Kind.REMARK, "breaks_off", "HL-27", platoon, tested=int(bool(tries)))
    theirs = [base for enemy in enemies for base in battle.standing(enemy).values()]
    tracks = planning.withdrawal(battle, platoon, theirs)
    yield from movement.travel(battle, platoon, tracks, "withdrew", "HL-27")
    active = [b for e in enemies for t, b in battle.standing(e).items() if battle.is_active(t)]
    reach = battle.tables.assault.involved
    caught = [t for t, b in battle.standing(platoon).items() if any_within(b, active, reach)]
    yield from damage.destroy(battle, platoon, caught, "HL-27", "captured")
    return False
