"""What a unit would fire at a target: the one source for checks, resolution, odds and bots."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from shapely import Polygon

from wartable.core.events import Track
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import layout, sight, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import ARMOURED, FLYER, Weapon
from wartable.rules.mortalis.position import ABOARD, TABLE, Unit
from wartable.rules.mortalis.sight import Sighting
from wartable.rules.mortalis.wounds import Blow, Exposure
from wartable.space.table.bases import distance, extent, gap_to_point
from wartable.space.table.measures import SLACK, bearing, in_range, step
from wartable.space.table.templates import teardrop, touched


class Manner(NamedTuple):
    aim: int | None = None
    light: bool = False
    overwatch: bool = False


USUAL = Manner()


class Volley(NamedTuple):
    weapon: Weapon
    needs: int


class Flame(NamedTuple):
    weapon: Weapon
    model: int
    shape: Polygon
    under: tuple[int, ...]


class Blast(NamedTuple):
    weapon: Weapon
    model: int
    aim: Point
    less: int
    """Taken off its scatter."""


class Shot(NamedTuple):
    unit: Unit
    target: Unit
    dice: dict[Volley, int]
    flames: list[Flame]
    blasts: list[Blast]
    lines: list[Track]
    weapons: list[Weapon]


def blow_of(weapon: Weapon) -> Blow:
    return Blow(weapon.strength, weapon.ap)


def reach_of(battle: Battle, weapon: Weapon) -> float:
    return battle.tables.shooting.template[0] if weapon.area == "template" else weapon.range


def radius_of(battle: Battle, weapon: Weapon) -> float:
    rules = battle.tables.shooting
    return (rules.large_blast if weapon.area == "large_blast" else rules.blast) / 2


def weapons_of(battle: Battle, model: int) -> list[Weapon]:
    keys, weapons = battle.profile(model).weapons, battle.catalogue.weapons
    if battle.models[model].lost_weapons:
        return [weapons[keys[index]] for index in vehicles.working_weapons(battle, model)]
    return [weapons[key] for key in keys]


def _arsenal(battle: Battle, unit: Unit) -> list[Weapon]:
    """The weapons of each type of model in it."""
    one_of_each = {battle.models[model].type: model for model in unit.models}.values()
    return [weapon for model in one_of_each for weapon in weapons_of(battle, model)]


def _reach(battle: Battle, weapons: list[Weapon]) -> float:
    return max([reach_of(battle, weapon) for weapon in weapons] or [0.0])


def longest_reach(battle: Battle, unit: Unit) -> float:
    return _reach(battle, _arsenal(battle, unit))


def firing_bar(battle: Battle, unit: Unit) -> Bar | None:
    if unit.where is not TABLE:
        state = "in a transport" if unit.where is ABOARD else "not on the board as a unit"
        return f"{unit.name} is {state}.", "MO-29" if unit.where is ABOARD else "MO-27"
    if unit.acted:
        return f"{unit.name} has already shot or run.", "MO-27"
    if unit.foes:
        return f"{unit.name} is locked in combat.", "MO-32"
    return None


def snaps(unit: Unit) -> bool:
    return bool(unit.grounded or unit.shaken or unit.falling_back or unit.regrouped)


def _target_bar(battle: Battle, unit: Unit, target: Unit, manner: Manner) -> Bar | None:
    if target.seat == unit.seat or target.where is not TABLE:
        return f"{target.name} is not an enemy on the board.", "MO-27"
    if target.foes and any(each.seat == unit.seat for each in battle.combat_of(target)):
        return "You may not shoot into a combat in which you have models.", "MO-22"
    if manner.aim is not None and manner.aim not in target.models:
        return f"The aim must be a model of {target.name}.", "MO-28"
    return None


def possible(battle: Battle, unit: Unit, target: Unit, manner: Manner = USUAL) -> Shot | None:
    if _target_bar(battle, unit, target, manner):
        return None
    lost = battle.models[unit.own[0]].lost_weapons
    return _armed(battle, unit, target.id, manner, manner.overwatch or snaps(unit), lost)


@until_moved
def _armed(
    battle: Battle, unit: Unit, other: int, manner: Manner, snap: bool, lost: tuple[int, ...]
) -> Shot | None:
    """A shot is asked for when it is chosen, checked and fired. `lost` tells the answers apart."""
    target, arsenal = battle.units[other], _arsenal(battle, unit)
    seen = sight.sightings(battle, unit, target.id, _reach(battle, arsenal))
    found = Shot(unit, target, {}, [], [], [], [])
    for model in unit.models if any(weapon.barrage for weapon in arsenal) else seen:
        _arm(battle, found, model, seen.get(model), manner, snap)
    return found if found.lines else None


def shot(battle: Battle, unit: Unit, target: Unit, manner: Manner = USUAL) -> Shot | Bar:
    return (
        possible(battle, unit, target, manner)
        or _target_bar(battle, unit, target, manner)
        or _why_not(battle, unit, target)
    )


def _arm(
    battle: Battle, found: Shot, model: int, seen: Sighting | None, manner: Manner, snap: bool
) -> None:
    """Adds what one model fires: the first of its weapons that can, snap shots last."""
    unit, profile, rules = found.unit, battle.profile(model), battle.tables.shooting
    weapons = [
        weapon
        for weapon in weapons_of(battle, model)
        if (seen or weapon.barrage) and (weapon.allows_charge or not manner.light)
    ]
    if not weapons:
        return
    is_vehicle, moved = profile.kind in ARMOURED, battle.models[model].moved
    left = steady = battle.tables.gaits[profile.kind].weapons
    if is_vehicle and profile.kind is not FLYER and unit.travelled:
        steady = int(in_range(unit.travelled, battle.tables.moving.combat_speed))
    elif moved and not is_vehicle and not manner.overwatch:
        weapons = sorted(
            (w for w in weapons if w.type != "ordnance"), key=lambda w: w.type == "heavy"
        )
    is_aloft = battle.is_flyer(found.target)
    for weapon in weapons:
        hurried = snap or steady <= 0 or (weapon.type == "heavy" and moved and not is_vehicle)
        hurried |= is_aloft and not weapon.anti_air
        if weapon.area:
            at = (
                None
                if hurried or is_aloft
                else _lay(battle, found, model, weapon, seen, manner.aim)
            )
        elif seen and in_range(seen.gap, weapon.range):
            volley = Volley(weapon, rules.snap if hurried else min(max(7 - profile.bs, 2), 6))
            doubled = weapon.type == "rapid_fire" and in_range(seen.gap, weapon.range / 2)
            found.dice[volley] = found.dice.get(volley, 0) + weapon.shots * (1 + doubled)
            at = battle.bases[seen.model].at
        else:
            at = None
        if at:
            found.lines.append(Track(model, (battle.bases[model].at, at), 0))
            found.weapons.append(weapon)
            steady -= 1
            if not (left := left - 1):
                return


def _lay(
    battle: Battle, found: Shot, model: int, weapon: Weapon, seen: Sighting | None, aim: int | None
) -> Point | None:
    """Adds a template or blast on the model aimed at, or else on the nearest that it can be."""
    base, theirs = battle.bases[model], battle.standing(found.target)
    reach, height = reach_of(battle, weapon), sight.lift(battle, found.unit)
    if seen and not weapon.barrage and not in_range(seen.gap, reach):
        return None
    for other in sorted(theirs, key=lambda m: (m != aim, math.dist(base.at, theirs[m].at))):
        at = theirs[other].at
        if not in_range(distance(base, theirs[other]), reach) or not layout.joined(base.at, at):
            continue
        visible = sight.sees(battle, base.at, at, height)
        if weapon.area == "template":
            if visible and (flame := _flame(battle, model, weapon, at)):
                found.flames.append(flame)
                return at
        elif visible or weapon.barrage:
            under = under_blast(battle, at, radius_of(battle, weapon))
            if all(battle.unit_of(each).seat != found.unit.seat for each in under):
                blast = Blast(weapon, model, at, battle.profile(model).bs * visible)
                found.blasts.extend([blast] * weapon.shots)
                return at
    return None


def _flame(battle: Battle, model: int, weapon: Weapon, at: Point) -> Flame | None:
    """None if it would touch a friend."""
    base, (length, width) = battle.bases[model], battle.tables.shooting.template
    heading = bearing(base.at, at)
    tip = step(base.at, heading, extent(base, heading))
    shape = teardrop(tip, heading, length, width)
    near = {
        other: each
        for unit in battle.around(step(tip, heading, length / 2), length / 2 + width / 2)
        if not battle.is_flyer(unit)
        for other, each in battle.standing(unit).items()
        if other != model and layout.joined(base.at, each.at)
    }
    under, seat = touched(shape, near), battle.unit_of(model).seat
    if not under or any(battle.unit_of(other).seat == seat for other in under):
        return None
    return Flame(weapon, model, shape, tuple(under))


def under_blast(battle: Battle, centre: Point, radius: float) -> list[int]:
    return [
        model
        for unit in battle.around(centre, radius)
        if not battle.is_flyer(unit)
        for model, base in battle.standing(unit).items()
        if gap_to_point(base, centre) <= radius + SLACK and layout.joined(centre, base.at)
    ]


def _why_not(battle: Battle, unit: Unit, target: Unit) -> Bar:
    if not (reach := longest_reach(battle, unit)):
        return f"{unit.name} has nothing to shoot with.", "MO-27"
    if not (seen := sight.sightings(battle, unit, target.id)):
        return sight.blind_bar(battle, unit, target, "MO-27")
    if not in_range(gap := min(each.gap for each in seen.values()), reach):
        return f"{target.name} is {inches(gap)} away, and the range is {inches(reach)}.", "MO-27"
    ranges = {m: _reach(battle, weapons_of(battle, m)) for m in seen}
    if not any(ranges[m] and in_range(seen[m].gap, ranges[m]) for m in seen):
        return f"Those of {unit.name} who see {target.name} have no weapon that reaches.", "MO-27"
    return (
        f"No weapon of {unit.name} can fire at it. Blasts and templates cannot be snap shots, "
        "nor be laid on friends or flyers.",
        "MO-28",
    )


def targets(battle: Battle, unit: Unit, manner: Manner = USUAL) -> Iterator[Shot]:
    """The nearest first."""
    if not firing_bar(battle, unit) and (reach := longest_reach(battle, unit)):
        for target in battle.enemies_near(unit, reach):
            if found := possible(battle, unit, target, manner):
                yield found


def exposure(
    battle: Battle, found: Shot, target: Unit, weapon: Weapon, centre: Point | None, prone: bool
) -> Exposure:
    """`centre` is that of a barrage. Direct fire kills only what some firer sees."""
    unit = found.unit
    if not centre and unit.where is not TABLE:  # Its own shot has killed it.
        centre = _muzzle(found, weapon)
    if centre:
        order = wounds.reached_from(battle, target, [centre])
        if weapon.area == "template":
            return Exposure(order)
        return Exposure(order, sight.cover_from(battle, [centre], (), prone))
    seen = sight.sightings(battle, target, unit.id)
    order = sorted(seen, key=lambda model: seen[model].gap)
    eyes = [battle.bases[each.model].at for each in seen.values()]
    if weapon.area:
        eyes = eyes or [base.at for base in battle.unit_bases(unit.id)]
        order += [m for m in wounds.reached_from(battle, target, eyes) if m not in seen]
    if weapon.area == "template":
        return Exposure(order)
    return Exposure(
        order, sight.cover_from(battle, eyes, unit.models, prone, battle.is_flyer(unit))
    )


def face_struck(battle: Battle, found: Shot, vehicle: Unit, weapon: Weapon) -> int:
    if weapon.barrage:
        return vehicles.SIDE
    return vehicles.face_to(battle, vehicle, _muzzle(found, weapon))


def _muzzle(found: Shot, weapon: Weapon) -> Point:
    """Where the first model to fire the weapon stood."""
    return found.lines[found.weapons.index(weapon)].path[0]


def by_force(weapon: Weapon) -> tuple[int, int, str]:
    """The order in which a shot's hits are resolved."""
    return -weapon.strength, weapon.ap, weapon.name
