"""Where each unit may be placed before the first turn."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

import shapely
from shapely.geometry.base import BaseGeometry

from wartable.core.errors import Refusal
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.tabletop import Point
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.words import fault_sentence, inches
from wartable.rules.rising_tide import embarking, spacing
from wartable.rules.rising_tide.battle import ESCORT_UNIT, Battle
from wartable.rules.rising_tide.ground import Shore
from wartable.rules.rising_tide.kit import Forces
from wartable.rules.rising_tide.orders import Deploy, Place
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, DEFENDER, GUN, TROOPS, Unit
from wartable.space.table.bases import Base, overlap, wholly_in
from wartable.space.table.checking import Fault, blocked, is_coordinate
from wartable.space.table.crowd import Passage
from wartable.space.table.placing import place_unit

_FIRST_GUN_CONTOUR = 2
_SPACING = 0.35
"""Between the bases of a unit that the program sets down."""


def deployable(battle: Battle, side: int) -> list[Unit]:
    return [u for u in battle.units if u.side == side and u.role in (TROOPS, GUN, CRAFT)]


def unplaced(battle: Battle, side: int) -> list[Unit]:
    return [u for u in deployable(battle, side) if u.figures and battle.span(u) is None]


def guns_fit(forces: Forces, top: int, placed: Counter[int]) -> bool:
    """Whether all the guns can be shared among contours, from the second upwards, with so many
    on each already."""
    least, most = forces.guns_per_contour
    if any(not _FIRST_GUN_CONTOUR <= at <= top or count > most for at, count in placed.items()):
        return False
    for highest in range(max(placed, default=_FIRST_GUN_CONTOUR - 1), top + 1):
        used = range(_FIRST_GUN_CONTOUR, highest + 1)
        if sum(max(least, placed[at]) for at in used) <= forces.guns <= most * len(used):
            return True
    return False


def contour_of(battle: Battle, point: Point) -> int:
    return round(battle.island.terrain.height_at(point))


def gun_contours(battle: Battle, gun: Unit) -> list[int]:
    """The contours on which a gun leaves a legal place for every other."""
    guns = [unit for unit in battle.units if unit.role is GUN][: battle.tables.forces.guns]
    contours = range(_FIRST_GUN_CONTOUR, battle.island.top + 1)
    if gun.id not in [other.id for other in guns]:
        return list(contours)
    placed = [other for other in guns if other is not gun and battle.span(other)]
    counts = Counter(contour_of(battle, battle.centre(other)) for other in placed)
    forces, top = battle.tables.forces, battle.island.top
    return [at for at in contours if guns_fit(forces, top, counts + Counter([at]))]


@lru_cache(maxsize=64)
def _bands(shore: Shore, contours: tuple[int, ...]) -> BaseGeometry:
    above = shore.terrain.land_above
    return shapely.union_all([above(height - 1) - above(height) for height in contours])


@lru_cache(maxsize=8)
def _shoreline(shore: Shore, depth: float, vips: tuple[Base, ...], apart: float) -> BaseGeometry:
    return shore.land - shore.land.buffer(-depth) - _surround(vips, apart)


@lru_cache(maxsize=256)
def _surround(bases: tuple[Base, ...], distance: float) -> BaseGeometry:
    radii = [base.outer_radius + distance for base in bases]
    centres = shapely.points([base.at for base in bases])
    return shapely.union_all(shapely.buffer(centres, radii, quad_segs=24))


def limits(battle: Battle, unit: Unit) -> tuple[BaseGeometry, list[BaseGeometry], Bar]:
    """Where a unit may stand, the places within that which it may not touch, and the rule."""
    tables, shore = battle.tables, battle.shore
    vips = tuple(battle.on_table(battle.vips).values())
    if unit.role is GUN:
        least, most = tables.forces.guns_per_contour
        rule = f"Emplacements go {least} or {most} to a contour, from the second above the water."
        return _bands(shore, tuple(gun_contours(battle, unit))), [], (rule, "RT-04")
    if unit.id == ESCORT_UNIT:
        rule = f"The escort starts ashore by the boat, within {inches(tables.escape.escort)}"
        near = _surround(vips, tables.escape.escort + tables.sizes.figure)
        return shore.land & near, [], (f"{rule} of the VIPs.", "RT-03")
    if unit.side == DEFENDER:
        return shore.land, [], ("The defenders start on land.", "RT-03")
    rules = tables.deployment
    zone = _shoreline(shore, rules.shore, vips, rules.from_vips)
    gaps = {ATTACKER: rules.between_units, DEFENDER: tables.close_combat.engaged + 0.1}
    others = [
        _surround(bases, gaps[other.side])
        for other in battle.units
        if other is not unit and (bases := tuple(battle.on_table(other).values()))
    ]
    rule = (
        f"Attackers start within {inches(rules.shore)} of the water, {inches(rules.from_vips)} "
        f"from the VIPs, {inches(rules.between_units)} from each other and out of close combat."
    )
    return zone, others, (rule, "RT-05")


def zone_of(battle: Battle, unit: Unit) -> BaseGeometry:
    """A gun's centre must be in it, and the whole of any other base."""
    zone, others, _ = limits(battle, unit)
    return _without(zone, tuple(others))


@lru_cache(maxsize=64)
def _without(zone: BaseGeometry, others: tuple[BaseGeometry, ...]) -> BaseGeometry:
    for other in others:
        zone = zone - other if zone.intersects(other) else zone
    shapely.prepare(zone)
    return zone


def placement_bar(battle: Battle, unit: Unit, bases: Sequence[Base]) -> Bar | None:
    zone = zone_of(battle, unit)
    for base in bases:
        inside = (
            shapely.intersects_xy(zone, *base.at) if unit.role is GUN else wholly_in(base, zone)
        )
        if not inside:
            return limits(battle, unit)[2]
        if under := battle.crowd.overlaps(base, Passage(lifted=frozenset(unit.figures))):
            return _no_room(battle, unit, blocked(unit.figures[0], under[0]))
    if any(overlap(*pair) for pair in combinations(bases, 2)):
        return "Bases may not overlap.", "RT-29"
    return spacing.apart(battle, unit) if spacing.straggling(battle, bases) else None


def set_down(battle: Battle, unit: Unit, at: Point, facing: float) -> Place | Bar:
    """A unit as a compact group about a point."""
    blank = battle.blank_base(unit).moved(at, round(facing) % 360)
    bases: Iterable[Base] = [blank]
    if len(unit.figures) > 1:
        group, zone = dict.fromkeys(unit.figures, blank), zone_of(battle, unit)
        coherency = battle.tables.moves.coherency
        placed = place_unit(battle.crowd, group, at, zone, coherency, spacing=_SPACING)
        if isinstance(placed, Fault):
            outside = not shapely.intersects_xy(zone, *at)
            return limits(battle, unit)[2] if outside else _no_room(battle, unit, placed)
        bases = placed.values()
    bar = placement_bar(battle, unit, list(bases))
    return bar or Place(unit.id, tuple(base.at for base in bases), blank.facing)


def _no_room(battle: Battle, unit: Unit, fault: Fault) -> Bar:
    return fault_sentence(fault, unit.name, battle.unit_name), "RT-29"


def ride_bar(battle: Battle, unit: Unit, vehicle: Unit) -> Bar | None:
    if unit.role is not TROOPS or unit.side != DEFENDER or unit.id == ESCORT_UNIT:
        return "Only the defenders' squads, other than the escort, start in vehicles.", "RT-03"
    if vehicle.role is not CRAFT or battle.span(vehicle) is None:
        return f"{vehicle.name} is no vehicle on the table.", "RT-03"
    return embarking.room_bar(battle, unit, vehicle)


def check_place(battle: Battle, prompt: Deploy, order: Place) -> None:
    clause = "RT-03" if prompt.seat == DEFENDER else "RT-05"
    unit = battle.unit_numbered(order.unit, clause)
    if unit not in deployable(battle, prompt.seat):
        raise Refusal(f"{unit.name} is not yours to place.", clause, unit.id)
    if order.aboard is not None:
        refuse_if(ride_bar(battle, unit, battle.unit_numbered(order.aboard, clause)), unit)
    sound = math.isfinite(order.facing) and all(map(is_coordinate, order.points))
    if not sound or len(order.points) != len(unit.figures) * (order.aboard is None):
        raise Refusal(
            f"{unit.name} needs a point, in hundredths, for each figure.", clause, unit.id
        )
    refuse_if(placement_bar(battle, unit, _bases(battle, unit, order)), unit)


def set_out(battle: Battle, order: Place) -> None:
    unit = battle.units[order.unit]
    for figure, base in zip(unit.figures, _bases(battle, unit, order), strict=False):
        battle.put(figure, base)
    if order.aboard is not None:
        for figure in unit.figures:
            battle.embark(figure, battle.units[order.aboard])


def place(battle: Battle, prompt: Deploy, order: Place) -> Steps[None]:
    set_out(battle, order)
    unit = battle.units[order.unit]
    clause = "RT-04" if unit.role is GUN else "RT-03" if unit.side == DEFENDER else "RT-05"
    yield battle.event(Kind.ARRIVED, "placed", clause, unit, tracks=battle.stands(unit.figures))


def _bases(battle: Battle, unit: Unit, order: Place) -> list[Base]:
    return [battle.blank_base(unit).moved(at, order.facing % 360) for at in order.points]
