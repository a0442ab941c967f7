"""Rolling a platoon's direct fire."""

from collections.abc import Iterable

from wartable.core.dice import Group, successes_by_group
from wartable.core.events import Kind
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.hold_the_line import damage, shots, spreading
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Hit, Shoot
from wartable.rules.hold_the_line.position import Smoke
from wartable.rules.hold_the_line.shots import Manner, Shot, Volley
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.space.table.bases import Base


def shot_of(battle: Battle, seat: int, order: Shoot) -> Shot | Bar:
    platoon = battle.own_platoon(seat, order.platoon, "HL-22")
    target, manner = (
        battle.platoon_numbered(order.target, "HL-22"),
        Manner(order.arms, order.hurried, order.smoke),
    )
    return shots.firing_bar(battle, platoon, manner) or shots.shot(battle, platoon, target, manner)


def check_shoot(battle: Battle, prompt: Prompt, order: Shoot) -> None:
    shot = shot_of(battle, prompt.seat, order)
    refuse_if(None if isinstance(shot, Shot) else shot, battle.platoons[order.platoon])


def shoot(battle: Battle, prompt: Prompt, order: Shoot) -> Steps[None]:
    shot = shot_of(battle, prompt.seat, order)
    assert isinstance(shot, Shot)
    shot.platoon.committed |= shot.at_full_rate
    if order.smoke:
        yield from _lay_smoke(battle, shot)
    else:
        battle.company(shot.platoon).has_fired = True
        yield from fire(battle, shot, "fired", "HL-22")


def worst_first(volleys: Iterable[Volley]) -> list[Volley]:
    return sorted(volleys, key=lambda volley: (-volley.weapon.anti_tank, volley.weapon.firepower))


def as_hit(volley: Volley) -> Hit:
    return Hit(volley.weapon.name, tuple(team for team, _ in volley.blows))


def _roll_to_hit(battle: Battle, shot: Shot, clause: str) -> Steps[list[Volley]]:
    """One entry for each hit."""
    for line in shot.lines:
        battle.teams[line.model].fired = True
    volleys = worst_first(shot.dice)
    groups = [Group(shot.dice[volley], volley.needs) for volley in volleys]
    platoon, names = shot.platoon, [volley.weapon.name for volley in volleys]
    scored = yield from successes_by_group(
        platoon.seat, groups, clause, "to hit", platoon.name, names
    )
    return [volley for volley, hits in zip(volleys, scored, strict=True) for _ in range(hits)]


def fire(battle: Battle, shot: Shot, cause: str, clause: str) -> Steps[int]:
    """Gives the number of hits."""
    platoon, target = shot.platoon, shot.target
    hits = yield from _roll_to_hit(battle, shot, clause)
    yield battle.event(
        Kind.ATTACKED,
        cause,
        clause,
        platoon,
        target,
        tracks=shot.lines,
        dice=sum(shot.dice.values()),
        hits=len(hits),
    )
    if not hits:
        return 0
    as_hits = [as_hit(volley) for volley in hits]
    # Nobody is asked where he wants hits that can do nothing.
    if any(any(damage.fate(blow)) for volley in hits for _, blow in volley.blows):
        teams = yield from spreading.spread(target, as_hits)
    else:
        teams = spreading.usual_spread(battle, as_hits)
    blows = [(team, dict(volley.blows)[team]) for volley, team in zip(hits, teams, strict=True)]
    yield from damage.inflict(battle, target, platoon.seat, blows, clause)
    target.hits += len(hits)
    if target.teams and target.hits >= battle.tables.shooting.pinning_hits:
        yield from damage.pin(battle, target, "HL-24")
    return len(hits)


def _lay_smoke(battle: Battle, shot: Shot) -> Steps[None]:
    hits = yield from _roll_to_hit(battle, shot, "HL-25")
    teams = spreading.usual_spread(battle, [as_hit(volley) for volley in hits])
    for team in dict.fromkeys(teams):
        marker = Base(battle.bases[team].at, battle.tables.shooting.smoke_marker)
        battle.position.smoke.append(Smoke(battle.side(shot.platoon), marker))
    yield battle.event(
        Kind.ATTACKED,
        "smoked",
        "HL-25",
        shot.platoon,
        shot.target,
        tracks=shot.lines,
        markers=len(set(teams)),
    )
