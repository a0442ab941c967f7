"""Getting on and off rafts, boats and vehicles."""

from wartable.core.tabletop import Point
from wartable.rules.rising_tide.battle import Bar, Battle, until_moved
from wartable.rules.rising_tide.position import CRAFT, Unit
from wartable.space.table.bases import Base, gap_to_shape
from wartable.space.table.measures import in_range


def is_boat(battle: Battle, unit: Unit) -> bool:
    return unit.role is CRAFT and not battle.craft(unit).move


@until_moved
def touches_land(battle: Battle, craft: Unit) -> bool:
    land = battle.shore.land
    return not land.is_empty and in_range(gap_to_shape(battle.base_of(craft), land), 0)


@until_moved
def gangway(battle: Battle, craft: Unit) -> Point:
    """Where passengers' moves begin: on the land that it touches, or else where it floats."""
    at = battle.base_of(craft).at
    if battle.shore.is_wet(at) and touches_land(battle, craft):
        return battle.shore.dry_point(at)
    return at


def starts(battle: Battle, unit: Unit) -> dict[int, Base]:
    """Where the move of each of a unit's figures would begin."""
    gangways: dict[int, Base] = {}
    found = {}
    for figure in battle.members(unit):
        if figure.aboard is not None and figure.aboard not in gangways:
            at = gangway(battle, battle.units[figure.aboard])
            gangways[figure.aboard] = battle.blank_base(unit).moved(at)
        aboard = figure.aboard
        found[figure.id] = battle.bases[figure.id] if aboard is None else gangways[aboard]
    return found


def room_bar(battle: Battle, unit: Unit, craft: Unit) -> Bar | None:
    if craft.role is not CRAFT:
        return f"{craft.name} is no raft, boat or vehicle.", "RT-23"
    others = [battle.units[f.unit] for f in battle.passengers(craft) if f.unit != unit.id]
    if others and others[0].side != unit.side:
        return f"The enemy holds {craft.name}.", "RT-23"
    if others and not is_boat(battle, craft):
        return f"{craft.name} carries one unit, and {others[0].name} is aboard.", "RT-25"
    return None
