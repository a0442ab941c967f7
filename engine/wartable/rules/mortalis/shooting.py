"""Resolving a unit's fire."""

import math
from collections import Counter
from typing import NamedTuple

from wartable.core.dice import Group, successes_by_group
from wartable.core.events import Kind
from wartable.core.odds import chance_of
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import refuse_if
from wartable.rules.mortalis import crossfire, layout, morale, shots, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import Weapon
from wartable.rules.mortalis.orders import Agree, GoToGround, Shoot
from wartable.rules.mortalis.position import TABLE, Scatter, Unit
from wartable.rules.mortalis.scatter import scatter
from wartable.rules.mortalis.shots import Manner, Shot
from wartable.rules.mortalis.wounds import Toll


class Source(NamedTuple):
    weapon: Weapon
    centre: Point | None = None
    """Of a barrage."""


Hits = dict[int, Counter[Source]]
"""By the unit that is hit."""


def check_shoot(battle: Battle, prompt: Prompt, order: Shoot) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-27")
    refuse_if(shots.firing_bar(battle, unit), unit)
    target = battle.unit_numbered(order.target, "MO-27")
    found = shots.shot(battle, unit, target, Manner(order.aim, order.light))
    refuse_if(None if isinstance(found, Shot) else found, unit)


def shoot(battle: Battle, prompt: Prompt, order: Shoot) -> Steps[None]:
    unit = battle.units[order.unit]
    found = shots.shot(battle, unit, battle.units[order.target], Manner(order.aim, order.light))
    assert isinstance(found, Shot)
    unit.acted = True
    if not all(weapon.allows_charge for weapon in found.weapons) and not battle.is_armoured(unit):
        unit.no_charge = unit.no_charge or "fired"
    yield from fire(battle, found, "fired", "MO-27")


def fire(battle: Battle, found: Shot, cause: str, clause: str) -> Steps[None]:
    """All hits are counted before any model falls."""
    unit, target, hits = found.unit, found.target, Hits()
    battle.position.scatters = ()
    direct = [line for line, w in zip(found.lines, found.weapons, strict=True) if not w.area]
    if found.dice:
        groups = [Group(dice, volley.needs) for volley, dice in found.dice.items()]
        names = [volley.weapon.name for volley in found.dice]
        scored = yield from successes_by_group(
            unit.seat, groups, clause, "to hit", unit.name, names
        )
        for volley, number in zip(found.dice, scored, strict=True):
            _add(hits, target, Source(volley.weapon), number)
        facts = {"dice": sum(found.dice.values()), "hits": sum(scored)}
        yield battle.event(
            Kind.ATTACKED, cause, clause, unit, target, tracks=direct, seat=None, **facts
        )
    yield from _lay_areas(battle, found, hits)
    for combat, sources in _by_combat(battle, unit, hits):
        yield from crossfire.share_out(battle, found, combat, [(s.weapon, n) for s, n in sources])
    for number, counted in hits.items():
        struck = battle.units[number]
        if struck.where is not TABLE:
            continue
        if battle.is_armoured(struck):
            yield from _on_armour(battle, found, struck, _ordered(counted))
        else:
            yield from _on_troops(battle, found, struck, _ordered(counted), cause == "fired")


def _ordered(hits: Counter[Source]) -> list[tuple[Source, int]]:
    return sorted(hits.items(), key=lambda each: shots.by_force(each[0].weapon))


def _by_combat(
    battle: Battle, firer: Unit, hits: Hits
) -> list[tuple[list[Unit], list[tuple[Source, int]]]]:
    """Takes out of `hits` those that fall on other players' combats."""
    found = []
    for number in list(hits):
        combat = battle.combat_of(battle.units[number])
        if number in hits and len(combat) > 1 and all(u.seat != firer.seat for u in combat):
            pooled = sum(
                (hits.pop(unit.id) for unit in combat if unit.id in hits), Counter[Source]()
            )
            found.append((combat, _ordered(pooled)))
    return found


def _add(hits: Hits, unit: Unit, source: Source, number: int) -> None:
    if number:
        hits.setdefault(unit.id, Counter())[source] += number


def _lay_areas(battle: Battle, found: Shot, hits: Hits) -> Steps[None]:
    unit, target = found.unit, found.target
    for flame in found.flames:
        for model in flame.under:
            _add(hits, battle.unit_of(model), Source(flame.weapon), 1)
        lines = [line for line in found.lines if line.model == flame.model][:1]
        event = battle.event(
            Kind.ATTACKED,
            "flamed",
            "MO-28",
            unit,
            target,
            tracks=lines,
            hits=len(flame.under),
            weapon=flame.weapon.name,
        )
        event.blasts = tuple((battle.bases[model].at, 0.8) for model in flame.under)
        yield event
    for weapon, model, aim, less in found.blasts:
        at = yield from scatter(unit.seat, aim, less, "MO-28", weapon.name)
        radius = shots.radius_of(battle, weapon)
        is_lost = not layout.joined(aim, at)
        under = [] if is_lost else shots.under_blast(battle, at, radius)
        for each in under:
            _add(hits, battle.unit_of(each), Source(weapon, at if weapon.barrage else None), 1)
        if is_lost:
            at, radius = layout.last_on_board(aim, at), 0.0
        battle.position.scatters += (Scatter(aim, (round(at[0], 2), round(at[1], 2)), radius),)
        cause, clause = ("shell_lost", "MO-19") if is_lost else ("blasted", "MO-28")
        lines = [line for line in found.lines if line.model == model][:1]
        event = battle.event(
            Kind.ATTACKED,
            cause,
            clause,
            unit,
            target,
            tracks=lines,
            hits=len(under),
            weapon=weapon.name,
            drift=round(math.dist(aim, at)),
        )
        event.blasts = () if is_lost else ((at, radius),)
        yield event


def _on_armour(
    battle: Battle, found: Shot, vehicle: Unit, hits: list[tuple[Source, int]]
) -> Steps[None]:
    for (weapon, centre), number in hits:
        if vehicle.where is TABLE:
            cover = shots.exposure(battle, found, vehicle, weapon, centre, False).cover
            face = shots.face_struck(battle, found, vehicle, weapon)
            blow, seat = shots.blow_of(weapon), found.unit.seat
            yield from vehicles.batter(
                battle, seat, vehicle, blow, number, face, cover(vehicle.own[0])
            )


def _on_troops(
    battle: Battle, found: Shot, target: Unit, hits: list[tuple[Source, int]], may_duck: bool
) -> Steps[None]:
    seat, wounding = found.unit.seat, []
    for source, number in hits:
        blow = shots.blow_of(source.weapon)
        if made := (
            yield from wounds.roll_to_wound(battle, seat, target.models, blow, number, "MO-27")
        ):
            wounding.append((source, made))
    if wounding and may_duck and can_go_to_ground(battle, target):
        yield from _offer_ground(battle, found, target, wounding)
    toll, pins = Toll(battle, target, "MO-27"), False
    for (weapon, centre), made in wounding:
        before = toll.unsaved
        exposure = shots.exposure(battle, found, target, weapon, centre, bool(target.grounded))
        yield from toll.take(shots.blow_of(weapon), made, exposure)
        pins |= toll.unsaved > before and (weapon.pinning or weapon.barrage)
    survivors = toll.living(target.models)
    yield from toll.settle()
    if pins and survivors and may_duck:
        yield from morale.test_pinning(battle, battle.unit_of(survivors[0]))


def can_go_to_ground(battle: Battle, unit: Unit) -> bool:
    return not (unit.grounded or unit.falling_back or unit.foes or battle.is_fearless(unit))


def _offer_ground(
    battle: Battle, found: Shot, target: Unit, wounding: list[tuple[Source, int]]
) -> Steps[None]:
    """Only if it could make a difference."""
    failing = [0.0, 0.0]
    for (weapon, centre), made in wounding:
        blow = shots.blow_of(weapon)
        models, cover, _ = shots.exposure(battle, found, target, weapon, centre, False)
        exposed = [m for m in models[:made] for _ in range(wounds.wounds_left(battle, m))]
        for model in (exposed + exposed[-1:] * made)[:made]:
            save = prone = wounds.best_save(battle, model, blow, cover)
            if weapon.area != "template" and save > 2:
                prone = min(save, max(2, cover(model) - 1))
            failing[0] += 1 - chance_of(save)
            failing[1] += 1 - chance_of(prone)
    if failing[1] < failing[0]:
        total = sum(made for _, made in wounding)
        answer = yield GoToGround(target.seat, target.id, total, *(round(f, 2) for f in failing))
        if isinstance(answer, Agree):
            target.grounded = battle.until_next_turn(target)
            yield battle.event(
                Kind.STATUS, "grounded", "MO-27", target, tracks=battle.stands(target.models)
            )
