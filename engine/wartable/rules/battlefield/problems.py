"""What can never be true of a position between orders."""

from collections import Counter
from collections.abc import Iterator

from wartable.rules.battlefield import forces, shots
from wartable.rules.battlefield.battle import TEAMS, Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER
from wartable.rules.battlefield.position import ABOARD, ALOFT, NOWHERE, ON_MAP, RESERVE, Unit


def problems(battle: Battle) -> Iterator[str]:
    position, hexes = battle.position, battle.ground.grid.hexes
    seats = range(len(battle.setup.seats))
    marked = [o.hex for o in position.objectives] + [h for h in position.spawns if h != NOWHERE]
    if any(hex not in hexes for hex in marked + position.smoke) or len(set(marked)) < len(marked):
        yield "an objective, a spawning point or smoke is off the map or doubled"
    if any(objective.holder not in (None, *TEAMS) for objective in position.objectives):
        yield "an objective is held by no team of this game"
    if any(seat is not None and seat not in seats for seat in (*position.queue, *position.order)):
        yield "the order of play has a seat that the game lacks"
    for number, unit in enumerate(battle.units):
        if fault := "has the wrong number" if unit.id != number else _unit_fault(battle, unit):
            yield f"unit {number} ({unit.type}) {fault}"
            return
    for seat in seats:
        if len(battle.soldiers_of(seat)) > battle.options.soldiers:
            yield f"{battle.setup.seats[seat].name} has too many soldiers in play"
    for team in TEAMS if position.turn else ():
        models = [unit.type for unit in battle.units if unit.team == team]
        if forces.spending(battle.kit, models).soldiers != forces.budget(battle).soldiers:
            yield f"{battle.setup.sides[team]}'s pool has the wrong number of soldiers"
    machines = Counter(
        (unit.hex, kind)
        for unit in battle.units
        if unit.where is ON_MAP and (kind := battle.profiles[unit.type].kind) is not SOLDIER
    )
    for (hex, kind), count in machines.items():
        if count > 1 and (kind is AIRCRAFT or hex not in position.spawns):
            yield f"{battle.hex_name(hex)} holds {count} models of the kind {kind}"


def _unit_fault(battle: Battle, unit: Unit) -> str:
    profile, units = battle.profiles.get(unit.type), range(len(battle.units))
    if profile is None or unit.team not in TEAMS:
        return "is in no team's catalogue"
    if not (0 <= unit.hits <= shots.WORST and 0 <= unit.facing < 6):
        return "has impossible counters or facing"
    if unit.where in (ON_MAP, ALOFT) and unit.hex not in battle.ground.grid.hexes:
        return "is off the map"
    if unit.where is ON_MAP and not unit.took_off and not battle.ground.passable(unit.hex, False):
        return "stands where nothing can"
    if (unit.where is ABOARD) != (unit.carrier is not None):
        return "is aboard nothing"
    if unit.carrier is not None and (
        unit.carrier not in units or unit.id not in battle.units[unit.carrier].crew
    ):
        return "is not among its carrier's crew"
    if profile.kind is SOLDIER:
        if unit.crew or (unit.seat is None) != (unit.where is RESERVE):
            return "is in play without a player, or the other way round"
        return (
            "" if unit.seat is None or battle.team_at(unit.seat) == unit.team else "changed sides"
        )
    if any(number not in units or battle.units[number].carrier != unit.id for number in unit.crew):
        return "has a crew that is elsewhere"
    if len(unit.crew) > profile.transport + 1 or len({battle.units[n].team for n in unit.crew}) > 1:
        return "has too many aboard, or both teams"
    if unit.crew and (unit.where is RESERVE or unit.respawning):
        return "has a crew while out of play"
    return "flies without a pilot" if unit.took_off and not unit.crew else ""
