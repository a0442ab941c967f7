"""The end of a turn: the lowest contour floods."""

from collections import Counter, defaultdict
from typing import NamedTuple

from wartable.core.events import WATER_LEVEL, Kind
from wartable.core.state import Steps
from wartable.rules.rising_tide import embarking, melee, shooting, victory, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import CRAFT, DEFENDER, GUN, TROOPS, VIPS, Stage, Unit


class Stake(NamedTuple):
    """What stands on one contour."""

    guns: int = 0
    vehicles: int = 0
    vips: int = 0
    defenders: int = 0
    attackers: int = 0


def floods_at(battle: Battle, contour: int) -> int:
    """The turn at whose end a contour goes under."""
    return contour * battle.options.tide


def rises_this_turn(battle: Battle) -> bool:
    return max(1, battle.position.turn) >= floods_at(battle, battle.position.flood + 1)


def stays_dry(battle: Battle, unit: Unit, flood: int) -> bool:
    """Whether a unit on foot stands above so many contours. The summit counts as safe."""
    level, bases = min(flood, battle.island.top - 1), battle.on_table(unit).values()
    return bool(bases) and all(battle.island.terrain.height_at(base.at) > level for base in bases)


def stakes(battle: Battle) -> dict[int, Stake]:
    found: dict[int, Counter[str]] = defaultdict(Counter)
    for figure, base in battle.bases.items():
        unit = battle.unit_of(figure)
        troops = "defenders" if unit.side == DEFENDER else "attackers"
        if unit.role is CRAFT and _would_founder(battle, unit):
            counts = {"vehicles": 1, troops: len(battle.passengers(unit))}
        elif what := {GUN: "guns", VIPS: "vips", TROOPS: troops}.get(unit.role):
            counts = {what: 1}
        else:
            continue
        found[round(battle.island.terrain.height_at(base.at))].update(counts)
    return {height: Stake(**counts) for height, counts in found.items()}


def end_turn(battle: Battle) -> Steps[None]:
    position = battle.position
    position.stage = Stage.TIDE
    yield from melee.go_on(battle)
    yield from victory.judge(battle)
    rises = rises_this_turn(battle)
    if not position.result and rises and position.flood + 1 >= battle.island.top:
        yield from victory.leave_or_lose(battle)
    if not position.result and position.last_turn:
        yield from victory.leave_or_lose(battle, "The players agreed on a last turn.")
    yield from victory.offer_take_off(battle)
    if position.result:
        return
    if rises:
        yield from _rise(battle)
    else:
        due = floods_at(battle, position.flood + 1)
        yield battle.event(Kind.REMARK, "slack_water", "RT-27", due=due)
    position.stage = Stage.NEW_TURN


def _rise(battle: Battle) -> Steps[None]:
    position = battle.position
    dry = [figure for figure in battle.bases if not battle.is_in_water(figure)]
    battle.flood()
    caught = [f for f in dry if battle.is_in_water(f) and battle.unit_of(f).role is not CRAFT]
    cut_off = battle.shore.peaks_cut_off
    event = battle.event(Kind.TRACK, "tide", "RT-24", caught=len(caught), cut_off=cut_off)
    event.facts = {**(event.facts or {}), WATER_LEVEL: position.flood}
    yield event
    for unit in battle.units:
        wet = [figure for figure in unit.figures if battle.is_in_water(figure)]
        if wet and unit.role is GUN:
            yield from _drown_gun(battle, unit)
        elif wet and unit.role is CRAFT and _would_founder(battle, unit):
            yield from shooting.lose_craft(battle, unit, "foundered", "RT-25")
        elif wet and unit.role is TROOPS:
            lost = [figure for figure in wet if water.would_lose_weapon(battle, figure)]
            yield from water.lose_weapons(battle, unit, lost)


def _would_founder(battle: Battle, craft: Unit) -> bool:
    floats = battle.craft(craft).crosses_water and battle.is_manned(craft)
    return not (embarking.is_boat(battle, craft) or floats)


def _drown_gun(battle: Battle, gun: Unit) -> Steps[None]:
    """Its crewman swims off with a side arm, as a unit of his own."""
    crewman, base = battle.members(gun)[0], battle.base_of(gun)
    tracks = battle.stands(gun.figures)
    yield battle.event(Kind.HARMED, "gun_lost", "RT-25", gun, tracks=tracks, name=gun.name)
    gun.role, gun.name, gun.on_guard = TROOPS, f"Gun crew {gun.name.split()[-1]}", False
    crewman.weapon = battle.tables.forces.crew_arm
    battle.put(crewman.id, battle.blank_base(gun).moved(base.at, base.facing))
