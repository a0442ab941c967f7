"""Raising the two forces, the VIPs and the aircraft."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

import shapely

from wartable.core.dice import faces
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.core.wording import listed
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.ground import Shore
from wartable.rules.rising_tide.kit import Force, Squad, Tables
from wartable.rules.rising_tide.orders import ChooseForce, Organise
from wartable.rules.rising_tide.position import (
    AIRCRAFT,
    ATTACKER,
    CRAFT,
    DEFENDER,
    DOOR_GUNNER,
    GUN,
    TROOPS,
    VIPS,
    Stage,
    Unit,
)
from wartable.space.table.bases import Base, gap_to_shape, wholly_in
from wartable.space.table.gathering import lattice, pitch_of
from wartable.space.table.measures import bearing, points_of, rounded, step


def weapons_of_size(tables: Tables, size: str) -> list[str]:
    return [key for key, weapon in tables.weapons.items() if weapon.size == size]


def defending_troops(tables: Tables, quality: str, armour: str) -> int:
    troops = tables.defenders[quality].troops
    return math.ceil(troops / 2) if armour == "powered" else troops


def troops_of(battle: Battle, side: int) -> int:
    if side == ATTACKER:
        return battle.tables.forces.attackers
    return defending_troops(battle.tables, battle.options.defenders, battle.options.armour)


def usual_force(battle: Battle, side: int) -> Organise:
    if side == ATTACKER:
        return Organise(even_units(battle.tables))
    force = battle.kit.own_forces.get(battle.options.force) or ready_made(battle)[0]
    return Organise(force.units, force.guns)


def ready_made(battle: Battle) -> list[Force]:
    """For the defender. The user's own come last."""
    wanted = battle.options.defenders, battle.options.armour
    known = *battle.kit.forces, *battle.kit.own_forces.values()
    return [force for force in known if (force.quality, force.armour) == wanted]


def even_units(tables: Tables) -> tuple[Squad, ...]:
    troops, (least, most) = tables.forces.attackers, tables.forces.unit_size
    number = max(round(2 * troops / (least + most)), math.ceil(troops / most))
    return tuple(map(Squad, shared_out(troops, number)))


def shared_out(total: int, among: int) -> list[int]:
    """Evenly, with the remainder to the first."""
    return [total // among + (index < total % among) for index in range(among)]


def force_bars(tables: Tables, side: int, troops: int, force: Organise) -> Iterator[Bar]:
    clause, (least, most) = "RT-02" if side == DEFENDER else "RT-05", tables.forces.unit_size
    if any(not least <= squad.troops <= most for squad in force.units):
        yield f"Each unit has {least} to {most} troops.", clause
    if (total := sum(squad.troops for squad in force.units)) != troops:
        yield f"The units add up to {total} troops, and the force has {troops}.", clause
    if side == DEFENDER:
        yield from _support_bars(tables, force.units)
        yield from _guns_bars(tables, force.guns)
    elif force.guns or any(squad.support for squad in force.units):
        yield "The attackers' weapons are rolled for, not chosen.", "RT-06"


def force_bar(tables: Tables, side: int, troops: int, force: Organise) -> Bar | None:
    return next(force_bars(tables, side, troops, force), None)


def _support_bars(tables: Tables, units: Sequence[Squad]) -> Iterator[Bar]:
    (least, most), known = tables.forces.support_weapons, weapons_of_size(tables, "support")
    if any(not least <= len(squad.support) <= min(most, squad.troops) for squad in units):
        yield f"Each unit has {least} or {most} support weapons.", "RT-02"
    if unknown := [key for squad in units for key in squad.support if key not in known]:
        yield f"{unknown[0]!r} is no support weapon; those are {listed(known)}.", "RT-02"


def _guns_bars(tables: Tables, guns: Sequence[str]) -> Iterator[Bar]:
    known, wanted = weapons_of_size(tables, "heavy"), tables.forces.guns
    if len(guns) != wanted:
        yield f"There are {wanted} emplacements, not {len(guns)}.", "RT-04"
    if unknown := [key for key in guns if key not in known]:
        yield f"{unknown[0]!r} is no heavy weapon; those are {listed(known)}.", "RT-04"
    elif len(set(guns)) < min(len(known), wanted):
        yield "The emplacements are a mixture: take at least one of each kind.", "RT-04"


def check_force(battle: Battle, prompt: ChooseForce, order: Organise) -> None:
    refuse_if(force_bar(battle.tables, prompt.seat, troops_of(battle, prompt.seat), order))


def organise(battle: Battle, prompt: ChooseForce, order: Organise) -> Steps[None]:
    if prompt.seat == DEFENDER:
        yield from _raise_defenders(battle, order)
    else:
        for squad in order.units:
            band = yield from raise_band(battle, squad.troops)
            yield battle.event(Kind.REMARK, "armed", "RT-06", band)
    battle.position.stage = Stage.DEPLOYING


def raise_band(battle: Battle, troops: int) -> Steps[Unit]:
    """A unit of attackers, armed by one die or by a die each."""
    each = battle.options.weapons == "figure"
    fallen = yield from faces(
        ATTACKER, troops if each else 1, "RT-06", "for the weapons of a new band"
    )
    weapons = [battle.tables.forces.attacker_weapons[face - 1] for face in fallen]
    number = 1 + sum(unit.side == ATTACKER and unit.role is TROOPS for unit in battle.units)
    band = battle.raise_unit(TROOPS, f"Band {number}", ATTACKER, weapons * (1 if each else troops))
    band.quality = battle.tables.defenders[battle.options.defenders].attackers
    band.armour = battle.tables.forces.attacker_armour
    return band


def raise_craft(battle: Battle, kind: str, side: int, number: str = "") -> Unit:
    craft = battle.tables.craft[kind]
    unit = battle.raise_unit(CRAFT, f"{craft.name} {number}".strip(), side, [""])
    unit.craft, unit.hull = kind, craft.hull
    return unit


def raise_fixtures(battle: Battle) -> None:
    """The aircraft with its gunners, and the VIPs at their boat."""
    tables, island = battle.tables, battle.island
    landing = rounded(points_of(shapely.Polygon(island.boat.outline).centroid)[0])
    # Side on to the VIPs' way, so that one door faces it.
    facing = round(bearing(island.pad_centre, landing) + 90) % 360
    length, width = tables.sizes.aircraft
    aircraft = battle.raise_unit(AIRCRAFT, "The aircraft", DEFENDER, [""])
    battle.put(aircraft.figures[0], Base(island.pad_centre, width, length, facing))
    _huddle(battle, battle.raise_unit(VIPS, "The VIPs", DEFENDER, [""] * len(tables.vips)))
    for name, side in ("Left", -90), ("Right", 90):
        gunner = battle.raise_unit(
            DOOR_GUNNER, f"{name} door gunner", DEFENDER, [tables.forces.door_gun]
        )
        gunner.quality, gunner.armour = battle.options.defenders, "light"
        at = step(island.pad_centre, facing + side, (width + tables.sizes.figure) / 2)
        battle.put(gunner.figures[0], battle.blank_base(gunner).moved(at, (facing + side) % 360))


def _huddle(battle: Battle, vips: Unit) -> None:
    """The first touches the boat, and the others crowd behind on dry land."""
    places = _by_the_boat(battle.shore, battle.blank_base(vips), len(vips.figures))
    free = (base for base in places if not battle.crowd.overlaps(base))
    for figure, base in zip(vips.figures, free, strict=False):
        battle.put(figure, base)


@lru_cache(maxsize=8)
def _by_the_boat(shore: Shore, blank: Base, vips: int) -> list[Base]:
    """More places than are needed, since a building may stand on some."""
    boat = shapely.Polygon(shore.island.boat.outline)
    ashore = shore.mainland.buffer(-blank.outer_radius - 0.02) - boat.buffer(blank.outer_radius)
    x, y = rounded(points_of(shapely.shortest_line(ashore, boat))[0])
    spots = [blank.moved((x + dx, y + dy)) for dx, dy in lattice((0, 0), pitch_of(blank))]
    free = (
        base
        for base in spots
        if wholly_in(base, shore.land) and (base is spots[0] or gap_to_shape(base, boat) > 0)
    )
    return list(islice(free, 5 * vips))


def _raise_defenders(battle: Battle, order: Organise) -> Steps[None]:
    tables, options, campaign = battle.tables, battle.options, battle.tables.campaign
    raised = []
    for number, squad in enumerate(order.units + (campaign.unit,) * options.extra_units):
        arm = campaign.weapon if number < options.better_weapons else tables.forces.small_arm
        weapons = [*squad.support, *[arm] * (squad.troops - len(squad.support))]
        name = f"Squad {number + 1}" if number else "Escort squad"
        raised.append(battle.raise_unit(TROOPS, name, DEFENDER, weapons))
    for number, key in enumerate(order.guns + (campaign.gun,) * options.extra_guns, 1):
        raised.append(
            battle.raise_unit(GUN, f"{tables.weapons[key].name} {number}", DEFENDER, [key])
        )
    for unit in raised:
        unit.quality = options.defenders
        unit.armour = options.armour if unit.role is TROOPS else "light"
    for kind in tables.forces.vehicles if options.vehicles == "mixed" else ():
        raise_craft(battle, kind, DEFENDER)
    troops = sum(len(unit.figures) for unit in raised if unit.role is TROOPS)
    guns = sum(unit.role is GUN for unit in raised)
    yield battle.event(Kind.REMARK, "raised", "RT-02", seat=DEFENDER, troops=troops, guns=guns)
    if options.extra_units or options.extra_guns or options.better_weapons or options.free_moves:
        yield battle.event(Kind.REMARK, "benefits", "RT-19", seat=DEFENDER)
