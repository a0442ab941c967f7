"""Bombardments, and what falls under a template."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wartable.core.dice import faces, successes
from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.hold_the_line import cover, damage, shots
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.kit import Weapon
from wartable.rules.hold_the_line.orders import Bombard
from wartable.rules.hold_the_line.position import COMMAND, Platoon, Smoke, Where
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import inches
from wartable.space.table.bases import Base, in_contact, within


class Barrage(NamedTuple):
    """What is about to fall on a template, from guns or from aircraft."""

    weapon: Weapon
    template: Base
    ranging: int
    attempts: int
    hit_on: int
    reroll: int
    """-1 to roll hits again, 1 to roll misses again."""
    guns: tuple[int, ...] = ()
    """The teams that fire it."""


def guns(battle: Battle, platoon: Platoon) -> list[int]:
    """Those that have kept still and have not fired."""
    return [
        team
        for team in platoon.teams
        if battle.profile(team).bombardment and not battle.teams[team].moved
        if shots.can_fire(battle, team, shots.Manner())
    ]


def battery_bar(battle: Battle, platoon: Platoon, smoke: bool) -> Bar | None:
    if platoon.where is not Where.TABLE or not (able := guns(battle, platoon)):
        return f"{platoon.name} has no artillery that has kept still and not yet fired.", "HL-26"
    if platoon.doubled:
        return f"{platoon.name} moved at the double, and cannot fire.", "HL-20"
    if platoon.pinned:
        return f"{platoon.name} is pinned, and cannot bombard.", "HL-24"
    if smoke and not _weapon(battle, able[0]).smoke:
        return f"{platoon.name} has no smoke.", "HL-25"
    if smoke and battle.company(platoon).has_fired:
        return "Smoke is fired before the company's other shooting.", "HL-25"
    return None


def _weapon(battle: Battle, team: int) -> Weapon:
    weapon = battle.profile(team).bombardment
    assert weapon is not None
    return weapon


def _reach(battle: Battle, platoon: Platoon) -> float:
    return max(_weapon(battle, gun).range for gun in guns(battle, platoon))


def central_first(battle: Battle, platoon: Platoon) -> list[int]:
    centre, teams = battle.centre(platoon), battle.standing(platoon)
    return sorted(teams, key=lambda team: math.dist(teams[team].at, centre))


def spotters(battle: Battle, platoon: Platoon) -> list[int]:
    """Its own teams, its observer and its company's commander, if they have kept still."""
    return [
        team
        for other in battle.platoons_of(platoon.seat, Where.TABLE)
        if other is platoon or other.battery == platoon.id or other.role is COMMAND
        for team in battle.fighters(other)
        if team in battle.bases and battle.is_active(team) and not battle.teams[team].moved
    ]


def template_on(battle: Battle, team: int) -> Base:
    side = battle.tables.artillery.template
    return Base(battle.bases[team].at, side, side)


def under(battle: Battle, template: Base) -> list[int]:
    return [
        team
        for platoon in sorted(battle.around(template.at, template.outer_radius), key=lambda p: p.id)
        for team, base in battle.standing(platoon).items()
        if in_contact(template, base)
    ]


def ranging_score(battle: Battle, team: int, smoke: bool = False) -> int:
    return max(
        2, battle.skill(battle.platoon_of(team)).hit_on + cover.difficulty(battle, team, smoke)
    )


def enemy_bar(battle: Battle, seat: int, team: int, clause: str) -> Bar | None:
    if team not in battle.bases or battle.side(battle.platoon_of(team)) == battle.side_of(seat):
        return "The template is centred on an enemy team on the table.", clause
    return None


def barrage(battle: Battle, platoon: Platoon, team: int) -> Barrage | Bar:
    if bar := enemy_bar(battle, platoon.seat, team, "HL-26"):
        return bar
    rules, mark, able = battle.tables.artillery, battle.bases[team], guns(battle, platoon)
    firing = [gun for gun in able if within(battle.bases[gun], mark, _weapon(battle, gun).range)]
    if not firing:
        return f"{platoon.name} reaches {inches(_weapon(battle, able[0]).range)}.", "HL-26"
    eyes = [
        base for s in spotters(battle, platoon) if cover.sees(battle, base := battle.bases[s], mark)
    ]
    if not eyes:
        return (
            "No spotter that has kept still sees it: a gun, the observer or the commander.",
            "HL-26",
        )
    smoke = all(cover.through_smoke(battle, eye.at, mark.at) for eye in eyes)
    if (ranging := ranging_score(battle, team, smoke)) > 6:
        return f"It would take a {ranging} to range in.", "HL-26"
    reroll = (len(firing) >= rules.many_guns) - (len(firing) <= rules.few_guns)
    weapon, hit_on = _weapon(battle, firing[0]), battle.skill(platoon).test
    template = template_on(battle, team)
    return Barrage(weapon, template, ranging, rules.attempts, hit_on, reroll, tuple(firing))


def bombard_bar(battle: Battle, platoon: Platoon, order: Bombard) -> Bar | None:
    if bar := battery_bar(battle, platoon, order.smoke):
        return bar
    falling = barrage(battle, platoon, order.team)
    return None if isinstance(falling, Barrage) else falling


def targets(battle: Battle, platoon: Platoon) -> Iterator[tuple[int, Barrage]]:
    """For each enemy platoon that a battery could bombard, a team to aim at and what would fall."""
    if battery_bar(battle, platoon, smoke=False):
        return
    for other in battle.enemies_near(platoon, _reach(battle, platoon)):
        for team in central_first(battle, other):
            if isinstance(falling := barrage(battle, platoon, team), Barrage):
                yield team, falling
                break


def check_bombard(battle: Battle, prompt: Prompt, order: Bombard) -> None:
    platoon = battle.own_platoon(prompt.seat, order.platoon, "HL-26")
    refuse_if(bombard_bar(battle, platoon, order), platoon)


def bombard(battle: Battle, prompt: Prompt, order: Bombard) -> Steps[None]:
    platoon, target = battle.platoons[order.platoon], battle.platoon_of(order.team)
    falling = barrage(battle, platoon, order.team)
    assert isinstance(falling, Barrage)
    platoon.committed = True
    battle.company(platoon).has_fired |= not order.smoke
    for gun in falling.guns:
        battle.teams[gun].fired = True
    attempt = yield from range_in(platoon.seat, falling, "HL-26")
    if attempt is None:
        yield battle.event(
            Kind.REMARK, "off_target", "HL-26", platoon, target, needs=falling.ranging
        )
        return
    lines = [
        Track(gun, (battle.bases[gun].at, falling.template.at), battle.bases[gun].facing)
        for gun in falling.guns
    ]
    if order.smoke:
        battle.position.smoke.append(Smoke(battle.side(platoon), falling.template))
        yield battle.event(Kind.ATTACKED, "smoke_screen", "HL-25", platoon, target, tracks=lines)
    else:
        yield from fall(battle, platoon.seat, falling, attempt, "HL-26", [platoon, target], lines)


def range_in(seat: int, falling: Barrage, clause: str) -> Steps[int | None]:
    """The number of attempts that failed first, or None if all did."""
    for attempt in range(falling.attempts):
        if (yield from successes(seat, 1, falling.ranging, clause, "to range in")):
            return attempt
    return None


def fall(
    battle: Battle,
    seat: int,
    falling: Barrage,
    attempt: int,
    clause: str,
    named: Sequence[Platoon],
    lines: Sequence[Track] = (),
) -> Steps[None]:
    teams, needs = under(battle, falling.template), falling.hit_on + attempt
    struck = yield from _roll_each(
        seat, teams, needs, clause, "to hit, one for each team under the template"
    )
    if falling.reroll < 0:
        struck = yield from _roll_each(seat, struck, needs, clause, "to re-roll the hits")
    elif falling.reroll > 0:
        missed = [team for team in teams if team not in struck]
        struck += yield from _roll_each(seat, missed, needs, clause, "to re-roll the misses")
    battle.position.barrages.append(falling.template)
    cause = "bombarded" if lines else "struck"
    event = battle.event(
        Kind.ATTACKED,
        cause,
        clause,
        *named,
        tracks=lines,
        seat=seat,
        under=len(teams),
        hits=len(struck),
        needs=needs,
    )
    event.blasts = ((falling.template.at, falling.template.inner_radius),)
    yield event
    by_platoon = {battle.teams[team].platoon: list[int]() for team in struck}
    for team in struck:
        by_platoon[battle.teams[team].platoon].append(team)
    for victim in damage.commanders_last(battle, by_platoon):
        blows = [(t, damage.from_above(battle, falling.weapon, t)) for t in by_platoon[victim.id]]
        yield from damage.inflict(battle, victim, seat, blows, clause)
        yield from damage.pin(battle, victim, clause)


def _roll_each(seat: int, teams: list[int], needs: int, clause: str, why: str) -> Steps[list[int]]:
    if not teams or needs > 6:
        return []
    fallen = yield from faces(seat, len(teams), clause, why, needs=needs)
    return [team for team, face in zip(teams, fallen, strict=True) if face >= needs]
