"""Keeping together, and keeping clear of the enemy."""

from collections.abc import Sequence

from wartable.rules.minis.bars import Bar
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import AIRCRAFT, CRAFT, VIPS, Unit
from wartable.space.table.bases import Base, any_within, within
from wartable.space.table.crowd import Passage


def straggling(battle: Battle, bases: Sequence[Base]) -> int:
    """How many of a unit's bases have no squadmate within coherency."""
    limit, count = battle.tables.moves.coherency, 0
    for index, base in enumerate(bases if len(bases) > 1 else ()):
        for step in range(1, len(bases)):
            if within(base, bases[index - step], limit):
                break
        else:
            count += 1
    return count


def stragglers(battle: Battle, unit: Unit) -> int:
    return straggling(battle, [battle.whereabouts(figure) for figure in unit.figures])


def apart(battle: Battle, unit: Unit) -> Bar:
    limit = inches(battle.tables.moves.coherency)
    return f"Each figure of {unit.name} must end within {limit} of a squadmate.", "RT-29"


@until_moved
def passage(battle: Battle, unit: Unit, reach: float, shun: bool = False) -> Passage:
    """Friends and craft can be crossed. With `shun`, no move ends in reach of close combat."""
    berth = battle.tables.close_combat.engaged
    through: list[int] = []
    shunned: list[int] = []
    if battle.carrier_of(unit):  # A passenger's base may start out beyond the edge of his craft.
        reach += battle.tables.sizes.figure
    for other in battle.near(unit, reach + berth):
        if other.role is CRAFT or (other.side == unit.side and other.role is not AIRCRAFT):
            through += other.figures
        elif shun and other.side != unit.side and other.role is not AIRCRAFT:
            shunned += battle.on_table(other)
    drowned = battle.shore.drowned_walls
    return Passage(
        frozenset(through + unit.figures), into=drowned, shunned=frozenset(shunned), berth=berth
    )


@until_moved
def foes(battle: Battle, unit: Unit) -> list[Unit]:
    """The enemy units, VIPs included, that are in close combat with a unit."""
    reach, own = battle.tables.close_combat.engaged, battle.on_table(unit).values()
    if not own or unit.role in (CRAFT, AIRCRAFT):
        return []
    return [
        other
        for other in battle.near(unit, reach)
        if other.side != unit.side and other.role not in (CRAFT, AIRCRAFT)
        if any(any_within(base, own, reach) for base in battle.on_table(other).values())
    ]


def is_locked(battle: Battle, unit: Unit) -> bool:
    """Unarmed VIPs hold nobody in close combat."""
    found = foes(battle, unit)
    return bool(found) and any(foe.role is not VIPS for foe in found)
