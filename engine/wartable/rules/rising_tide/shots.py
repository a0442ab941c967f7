"""What a unit's fire at a target amounts to. Resolution, odds and the bots all start here."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import Struct

from wartable.core.events import Track
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide import spacing, water
from wartable.rules.rising_tide.battle import AIRCRAFT_UNIT, Battle
from wartable.rules.rising_tide.kit import GRADES, Weapon
from wartable.rules.rising_tide.naming import in_sentence, with_verb
from wartable.rules.rising_tide.position import AIRCRAFT, CRAFT, DOOR_GUNNER, GUN, Unit
from wartable.space.table import bases
from wartable.space.table.bases import Base, gap_to_point, in_arc, within
from wartable.space.table.checking import is_coordinate
from wartable.space.table.measures import SLACK, bearing, in_range, swing

SOFT, HARD = GRADES.index("soft"), GRADES.index("hard")


class Firer(Struct, frozen=True):
    figure: int
    weapon: Weapon
    base: Base
    arc: int
    wet: bool


class Die(NamedTuple):
    needs: int
    """Above 6, it takes a 6 and then a second die."""
    anti_armour: bool
    victim: int | None
    """The figure under an area weapon for whom it is rolled."""
    weapon: str


class Shot(Struct):
    unit: Unit
    target: Unit
    dice: list[Die]
    lines: list[Track]
    blasts: list[tuple[Point, float]]
    cover: int
    aimed: bool
    wet: bool


def arc_of(battle: Battle, unit: Unit) -> int:
    rules = battle.tables.shooting
    return {GUN: rules.gun_arc, DOOR_GUNNER: rules.door_arc}.get(unit.role, 360)


def firers(battle: Battle, unit: Unit) -> list[Firer]:
    """Those who could fire. On an armed boat, the worst armed works its gun."""
    able = [figure for figure in battle.members(unit) if not figure.suppressed]
    weapons = {figure.id: battle.weapon(figure) for figure in able}
    for carrier in {figure.aboard for figure in able if figure.aboard is not None}:
        if gun := battle.craft(battle.units[carrier]).gun:
            crew = (f for f in battle.passengers(battle.units[carrier]) if not f.suppressed)
            gunner = min(crew, key=lambda figure: worth(battle.weapon(figure)))
            if gunner.id in weapons:
                weapons[gunner.id] = battle.tables.weapons[gun]
    arc = arc_of(battle, unit)
    return [
        Firer(figure, weapon, battle.whereabouts(figure), arc, battle.is_in_water(figure))
        for figure, weapon in weapons.items()
        if weapon.dice
    ]


def worth(weapon: Weapon) -> float:
    return weapon.dice * weapon.range * (1 + weapon.area + weapon.anti_armour)


@until_moved
def exposed(battle: Battle, unit: Unit) -> dict[int, Base]:
    """The figures that can be shot at: all but VIPs who are aboard the aircraft."""
    figures = battle.figures
    return {f: battle.whereabouts(f) for f in unit.figures if figures[f].aboard != AIRCRAFT_UNIT}


def reaches(firer: Firer, base: Base) -> bool:
    if not within(firer.base, base, firer.weapon.range):
        return False
    return firer.arc == 360 or in_arc(firer.base, base, firer.arc)


def reaches_point(battle: Battle, firer: Firer, point: Point) -> bool:
    base = firer.base
    return (
        in_range(gap_to_point(base, point), firer.weapon.range)
        and abs(swing(base.facing, bearing(base.at, point))) <= firer.arc / 2 + SLACK
        and battle.shore.sight.sees(base.at, point)
    )


def can_harm(firer: Firer, target: Unit) -> bool:
    return target.role is not CRAFT or firer.weapon.size != "small"


def target_bar(battle: Battle, unit: Unit, target: Unit) -> Bar | None:
    """What rules a target out, wherever the firers stand."""
    if target.role is AIRCRAFT:
        return "The aircraft is to be captured, not shot at: fire at its gunners.", "RT-16"
    if target.role is CRAFT and not battle.is_manned(target):
        return None
    if target.side == unit.side:
        return f"{with_verb(target)} on the same side.", "RT-31"
    if target is not battle.vips and spacing.is_locked(battle, target):
        return f"{target.name} is in close combat, and cannot be shot at.", "RT-33"
    return None


def has_line(battle: Battle, own: list[Firer], target: Unit) -> bool:
    """Whether any firer has the target in range, arc and sight."""
    return has_line_to(battle, own, target, exposed(battle, target).values())


def has_line_to(battle: Battle, own: list[Firer], target: Unit, places: Iterable[Base]) -> bool:
    """The same, with the target standing on these bases."""
    marks = dict.fromkeys(places)
    # Those who fire alike from one craft have the same lines.
    able = {(f.base, f.weapon.range): f for f in own if can_harm(f, target)}.values()
    pairs = ((f.base.at, mark.at) for f in able for mark in marks if reaches(f, mark))
    return battle.shore.sight.sees_any(pairs)


def candidates(battle: Battle, unit: Unit, own: list[Firer]) -> list[Unit]:
    """The enemies that may be in range, the nearest first."""
    near = battle.near(unit, max([firer.weapon.range for firer in own])) if own else []
    return [other for other in near if other.side != unit.side and other.role is not AIRCRAFT]


def targets(battle: Battle, unit: Unit) -> Iterator[Unit]:
    """The enemies at which a unit could fire now, the nearest first. Empty craft are left out."""
    own = firers(battle, unit)
    for other in candidates(battle, unit, own):
        is_empty = other.role is CRAFT and not battle.is_manned(other)
        if not is_empty and can_fire(battle, unit, own, other):
            yield other


def can_fire(battle: Battle, unit: Unit, own: list[Firer], target: Unit) -> bool:
    if not has_line(battle, own, target) or target_bar(battle, unit, target):
        return False
    if any(firer.wet or firer.weapon.area for firer in own):  # They may come to no dice.
        return isinstance(best_shot(battle, unit, target, aimed=False)[0], Shot)
    return True


def cover_of(battle: Battle, figure: int) -> int:
    unit, rules = battle.unit_of(figure), battle.tables.shooting
    if (aboard := battle.figures[figure].aboard) is not None:
        grade = GRADES.index(battle.craft(battle.units[aboard]).cover)
    elif water.is_sheltered(battle, figure):
        return HARD
    else:
        own = {GUN: rules.gun_cover, DOOR_GUNNER: rules.door_cover}.get(unit.role, "none")
        grade = max(GRADES.index(own), battle.shore.cover_at(battle.bases[figure].at))
    return min(HARD, grade + unit.in_cover)


def under(battle: Battle, point: Point, radius: float) -> list[int]:
    """The figures, of either side, that an area weapon would strike."""
    return [
        figure
        for unit in battle.around(point, radius)
        if unit.role not in (CRAFT, AIRCRAFT)
        for figure, base in exposed(battle, unit).items()
        if in_range(gap_to_point(base, point), radius)
    ]


def best_point(battle: Battle, unit: Unit, target: Unit) -> Point | None:
    """For the unit's area weapons: on whichever of the target's figures does most good."""
    bursting = [firer for firer in firers(battle, unit) if firer.weapon.area]
    if not bursting or target.role is CRAFT:
        return None
    radius = max(firer.weapon.area for firer in bursting)

    def good(point: Point) -> int:
        struck = under(battle, point, radius)
        return sum(-2 if battle.unit_of(figure).side == unit.side else 1 for figure in struck)

    points = dict.fromkeys(base.at for base in exposed(battle, target).values())
    for point in sorted(points, key=good, reverse=True):
        if any(reaches_point(battle, firer, point) for firer in bursting):
            return point
    return None


def best_shot(
    battle: Battle, unit: Unit, target: Unit, aimed: bool
) -> tuple[Shot | Bar, Point | None]:
    point = best_point(battle, unit, target)
    return shot(battle, unit, target, aimed, point), point


def shot(battle: Battle, unit: Unit, target: Unit, aimed: bool, point: Point | None) -> Shot | Bar:
    if bar := target_bar(battle, unit, target):
        return bar
    rules, marks, own = battle.tables.shooting, exposed(battle, target), firers(battle, unit)
    direct = [f for f in own if can_harm(f, target) and (target.role is CRAFT or not f.weapon.area)]
    lines, seen = _lines(battle, target, tuple(direct))
    covers = sorted(cover_of(battle, figure) for figure in seen) if target.role is not CRAFT else []
    cover = covers[len(covers) // 2] if covers else 0
    bursting = []
    if point is not None:
        bursting = _bursting(battle, own, target, marks, point)
        if not bursting:
            return "No area weapon can strike the target at that point.", "RT-32"
    by_die = battle.options.swim_penalty == "die"
    usual = battle.quality(unit).expertise - aimed * rules.aim
    dice: list[Die] = []
    tracks: list[Track] = []
    wet = False
    for firer, end in [*lines, *((firer, point) for firer in bursting if point)]:
        weapon, needs = firer.weapon, usual + rules.swimming * (firer.wet and not by_die)
        if firer in bursting:
            thrown = [
                Die(needs + _against_blast(battle, struck), weapon.anti_armour, struck, weapon.name)
                for struck in under(battle, end, weapon.area)
            ]
        else:
            needs += rules.cover[GRADES[cover]]
            thrown = [Die(needs, weapon.anti_armour, None, weapon.name)] * weapon.dice
        dice += thrown[by_die and firer.wet and not wet :]
        wet |= firer.wet
        tracks.append(Track(firer.figure, (firer.base.at, end), firer.base.facing))
    if not dice:
        no_dice = "Firing from the water costs the unit its only die.", "RT-20"
        return no_dice if tracks else why_not(battle, unit, target)
    blasts = [(point, firer.weapon.area) for firer in bursting if point]
    return Shot(unit, target, dice, tracks, blasts, cover, aimed, wet)


def _against_blast(battle: Battle, figure: int) -> int:
    grade = cover_of(battle, figure)
    return battle.tables.shooting.cover[GRADES[grade]] if grade > SOFT else 0


def _bursting(
    battle: Battle, own: list[Firer], target: Unit, marks: dict[int, Base], point: Point
) -> list[Firer]:
    if target.role is CRAFT or not is_coordinate(point):
        return []
    nearest = min((gap_to_point(base, point) for base in marks.values()), default=math.inf)
    return [
        firer
        for firer in own
        if firer.weapon.area and in_range(nearest, firer.weapon.area)
        if reaches_point(battle, firer, point)
    ]


@until_moved
def _lines(
    battle: Battle, target: Unit, own: tuple[Firer, ...]
) -> tuple[list[tuple[Firer, Point]], list[int]]:
    """Each firer that can fire, with the nearest that he sees; and the figures under fire."""
    marks = exposed(battle, target)
    places = list(dict.fromkeys(marks.values()))
    pairs = [(firer, place) for firer in own for place in places if reaches(firer, place)]
    clear = battle.shore.sight.sees_each([(firer.base.at, place.at) for firer, place in pairs])
    seen = [pair for pair, is_clear in zip(pairs, clear, strict=True) if is_clear]
    nearest: dict[int, tuple[Firer, Point]] = {}
    for firer, place in sorted(seen, key=lambda pair: -math.dist(pair[0].base.at, pair[1].at)):
        nearest[firer.figure] = firer, place.at
    under_fire = {place.at for _, place in seen}
    lines = [nearest[figure] for figure in sorted(nearest)]
    return lines, [figure for figure, base in marks.items() if base.at in under_fire]


def why_not(battle: Battle, unit: Unit, target: Unit) -> Bar:
    """Why nobody in a unit can fire at a target."""
    own, marks = firers(battle, unit), exposed(battle, target).values()
    if not marks:
        return f"{target.name} are safe aboard the aircraft.", "RT-17"
    if not own:
        pinned = battle.suppressed(unit)
        cause = "those who are armed are suppressed" if pinned else "it has no firearms"
        return f"{unit.name} cannot fire: {cause}.", "RT-31"
    if not (own := [firer for firer in own if can_harm(firer, target)]):
        return "Only support and heavy weapons harm a craft: fire at its passengers.", "RT-11"
    pairs = sorted(((f, m) for f in own for m in marks), key=lambda p: bases.gap(p[0].base, p[1]))
    if not (close := [(f, m) for f, m in pairs if within(f.base, m, f.weapon.range)]):
        apart = inches(bases.distance(pairs[0][0].base, pairs[0][1]))
        longest = inches(max(firer.weapon.range for firer in own))
        return f"{with_verb(target)} {apart} away, and {unit.name} reaches {longest}.", "RT-31"
    if not (ahead := [(firer, mark) for firer, mark in close if reaches(firer, mark)]):
        clause = "RT-04" if unit.role is GUN else "RT-15"
        return f"{with_verb(target)} outside the {own[0].arc}° arc of {unit.name}.", clause
    blockers = [battle.shore.sight.blocker(firer.base.at, mark.at) for firer, mark in ahead]
    if all(blockers):
        return f"{blockers[0]} blocks the line of sight to {in_sentence(target.name)}.", "RT-30"
    return "An area weapon needs a point to fire at, within its range and arc.", "RT-32"
