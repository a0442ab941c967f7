"""Hits on armour: penetration, damage, wrecks, and what becomes of passengers."""

from wartable.core.dice import faces, pick, successes, total
from wartable.core.events import Fact, Kind
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.mortalis import casualties, going, layout, planning, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.wounds import Blow, Exposure
from wartable.space.table.bases import Base, aspect, within
from wartable.space.table.measures import step

FRONT, SIDE, REAR = range(3)
FACES = "front", "side", "rear"
_DAMAGE = "shaken", "shaken", "stunned", "weapon_lost", "immobilised", "explodes"


def face_to(battle: Battle, vehicle: Unit, point: Point) -> int:
    return FACES.index(aspect(battle.bases[vehicle.own[0]], point))


def armour(battle: Battle, vehicle: Unit, face: int) -> int:
    values = battle.chassis(vehicle).armour
    assert values is not None
    return values[face]


def damage_bonus(battle: Battle, vehicle: Unit, blow: Blow) -> int:
    return max(0, 3 - blow.ap) + battle.chassis(vehicle).open_topped


def result_of(score: int) -> str:
    return _DAMAGE[min(score, len(_DAMAGE)) - 1]


def working_weapons(battle: Battle, model: int) -> list[int]:
    lost = battle.models[model].lost_weapons
    return [index for index in range(len(battle.profile(model).weapons)) if index not in lost]


def batter(
    battle: Battle, seat: int, vehicle: Unit, blow: Blow, hits: int, face: int, cover: int = NO_SAVE
) -> Steps[int]:
    """Gives the hull points lost."""
    model, needs = battle.models[vehicle.own[0]], armour(battle, vehicle, face) - blow.strength
    if not hits or needs > 6:
        if hits:
            yield battle.event(Kind.REMARK, "too_weak", "MO-29", vehicle, face=FACES[face])
        return 0
    who = vehicle.name
    scores = yield from faces(
        seat, hits, "MO-29", "to pierce the target's armour", who, needs=max(needs, 1)
    )
    glancing, piercing = scores.count(needs), sum(score > needs for score in scores)
    save = min(cover, battle.chassis(vehicle).invulnerable)
    if save < NO_SAVE and glancing:
        glancing -= yield from successes(
            vehicle.seat, glancing, save, "MO-27", "to save glancing hits", who
        )
    if save < NO_SAVE and piercing:
        piercing -= yield from successes(
            vehicle.seat, piercing, save, "MO-27", "to save penetrating hits", who
        )
    before = wounds.wounds_left(battle, model.id)
    model.harm += glancing + piercing
    facts: dict[str, Fact] = {"face": FACES[face], "glancing": glancing, "piercing": piercing}
    bonus, explodes = damage_bonus(battle, vehicle, blow), False
    if piercing and bonus:
        facts["bonus"] = bonus
    kind, tracks = Kind.HARMED if glancing + piercing else Kind.REMARK, battle.stands(vehicle.own)
    yield battle.event(kind, "struck", "MO-29", vehicle, tracks=tracks, seat=None, **facts)
    for score in (yield from faces(seat, piercing, "MO-29", "for damage", who)) if piercing else ():
        result = result_of(score + bonus)
        explodes |= result == "explodes"
        if not explodes and wounds.wounds_left(battle, model.id) > 0:
            yield from _damage(battle, seat, vehicle, result)
    if explodes or wounds.wounds_left(battle, model.id) <= 0:
        yield from _wreck(battle, seat, vehicle, explodes)
        return before
    return before - wounds.wounds_left(battle, model.id)


def _damage(battle: Battle, seat: int, vehicle: Unit, result: str) -> Steps[None]:
    model, weapon = battle.models[vehicle.own[0]], ""
    if result == "weapon_lost" and (working := working_weapons(battle, model.id)):
        index, why = working[0], "for which weapon is destroyed"
        if len(working) > 1:
            index = working[(yield from pick(seat, len(working), "MO-29", why, vehicle.name))]
        model.lost_weapons += (index,)
        weapon = battle.catalogue.weapons[battle.chassis(vehicle).weapons[index]].name
    elif result in ("weapon_lost", "immobilised"):
        result = "immobilised_again" if vehicle.immobile else "immobilised"
        model.harm += vehicle.immobile
        vehicle.immobile = True
    else:
        vehicle.shaken = battle.until_next_turn(vehicle)
        vehicle.stunned = vehicle.shaken if result == "stunned" else vehicle.stunned
    tracks = battle.stands(vehicle.own)
    yield battle.event(Kind.STATUS, result, "MO-29", vehicle, tracks=tracks, weapon=weapon)


def _wreck(battle: Battle, seat: int, vehicle: Unit, explodes: bool) -> Steps[None]:
    hull, rules = battle.bases[vehicle.own[0]], battle.tables.shooting
    yield from casualties.remove(battle, vehicle, vehicle.own, "wrecked", "MO-29")
    if explodes:
        reach = yield from total(seat, 1, "MO-29", "for the reach of the explosion", vehicle.name)
        event = battle.event(Kind.ATTACKED, "explodes", "MO-29", vehicle, reach=reach)
        event.blasts = ((hull.at, hull.inner_radius + reach),)
        yield event
        for unit in battle.around(hull.at, hull.outer_radius + reach):
            caught = [
                base
                for base in battle.standing(unit).values()
                if within(base, hull, reach) and layout.joined(hull.at, base.at)
            ]
            if caught and not battle.is_armoured(unit):
                exposure = Exposure(wounds.reached_from(battle, unit, [hull.at]))
                blow = Blow(rules.explosion)
                yield from wounds.batter(battle, seat, unit, blow, len(caught), exposure, "MO-29")
        for unit in battle.passengers(vehicle):
            leaders_last = sorted(
                unit.models, key=lambda m: (bool(battle.profile(m).character), -m)
            )
            exposure, blow = Exposure(leaders_last), Blow(rules.explosion_inside)
            yield from wounds.batter(battle, seat, unit, blow, len(unit.models), exposure, "MO-29")
    for unit in battle.passengers(vehicle):
        yield from _bail_out(battle, unit, hull)


def _bail_out(battle: Battle, unit: Unit, hull: Base) -> Steps[None]:
    """To the rear if they can. Those who find no room are lost."""
    reach = battle.tables.moving.disembark
    tries = (
        planning.spill(battle, unit, hull, step(hull.at, hull.facing + turn, 1), reach)
        for turn in (180, 0, 90, 270)
    )
    tracks: planning.Tracks = ()
    for found in tries:
        if len(tracks := max(tracks, found, key=len)) == len(unit.models):
            break
    for model, base in going.ends_of(battle, tracks).items():
        battle.put(model, base)
    unit.where, unit.carrier, unit.no_charge = TABLE, None, "disembarked"
    if tracks:
        placed = battle.stands(track.model for track in tracks)
        yield battle.event(Kind.ARRIVED, "bailed_out", "MO-29", unit, tracks=placed)
    if stuck := [model for model in unit.models if model not in battle.bases]:
        yield from casualties.remove(battle, unit, stuck, "no_way_out", "MO-29")
