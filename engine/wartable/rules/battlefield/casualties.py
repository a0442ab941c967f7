"""The Casualty phase (BF-45, BF-47), and what becomes of crews (BF-20, BF-22 to BF-24)."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.battlefield import shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.kit import AIRCRAFT, SOLDIER, Ability
from wartable.rules.battlefield.position import ON_MAP, RESERVE, Unit


def put_aside(battle: Battle, unit: Unit, lost_by: int | None = None) -> None:
    """Take a model out of play. It will come back as new, for the team that owns it."""
    fresh = Unit(unit.id, unit.type, unit.team)
    if lost_by is not None:
        fresh.lost_in, fresh.lost_by = battle.position.turn, lost_by
    for field in unit.__struct_fields__:
        setattr(unit, field, getattr(fresh, field))


def step_out(battle: Battle, soldier: Unit, hex: int) -> bool:
    """Put an occupant on the ground. Gives whether he was the pilot."""
    crew = battle.outside(soldier).crew
    was_pilot = crew[0] == soldier.id
    crew.remove(soldier.id)
    soldier.where, soldier.hex, soldier.carrier = ON_MAP, hex, None
    return was_pilot


def pass_the_wheel(battle: Battle, vehicle: Unit) -> Steps[None]:
    """After the pilot has gone, a passenger takes over. What flies without one is lost (BF-20)."""
    if vehicle.crew:
        heir = battle.units[vehicle.crew[0]]
        yield battle.event(Kind.STATUS, "takes_over", "BF-14", heir, vehicle)
    elif vehicle.took_off:
        yield battle.event(Kind.REMOVED, "abandoned", "BF-20", vehicle)
        put_aside(battle, vehicle)


def _bury(battle: Battle, soldier: Unit, cause: str, clause: str, needs: int = 0) -> Steps[None]:
    yield battle.event(Kind.REMOVED, cause, clause, soldier, needs=needs)
    if soldier.carrier is not None:
        battle.units[soldier.carrier].crew.remove(soldier.id)
    put_aside(battle, soldier, lost_by=soldier.seat)


def kill(battle: Battle, soldier: Unit, cause: str, clause: str) -> Steps[None]:
    vehicle = battle.outside(soldier)
    was_pilot = vehicle.crew[:1] == [soldier.id]
    yield from _bury(battle, soldier, cause, clause)
    if was_pilot:
        yield from pass_the_wheel(battle, vehicle)


def _survives(battle: Battle, soldier: Unit, needs: int, clause: str, why: str) -> Steps[bool]:
    assert soldier.seat is not None
    who = battle.profiles[soldier.type].name
    return bool((yield from successes(soldier.seat, 1, needs, clause, why, who)))


def flip_counters(battle: Battle) -> Steps[None]:
    for unit in battle.units:
        if unit.disrupted:
            unit.disrupted = False
            if not unit.hits:
                yield battle.event(Kind.STATUS, "recovers", "BF-47", unit)
    struck = [unit for unit in battle.units if unit.hits]
    # Soldiers go first, so that one who boarded with fatal counters does not roll to bail out.
    for unit in sorted(struck, key=lambda u: battle.profiles[u.type].kind is not SOLDIER):
        if unit.where is not RESERVE:
            yield from _flip(battle, unit)


def _flip(battle: Battle, unit: Unit) -> Steps[None]:
    fate, unit.hits = shots.fate(battle, unit, unit.hits), 0
    if fate == "destroyed":
        if battle.profiles[unit.type].kind is SOLDIER:
            yield from kill(battle, unit, "killed", "BF-21")
        else:
            yield from _wreck(battle, unit)
        return
    unit.disrupted = True
    unit.damaged |= fate == "damaged"
    yield battle.event(Kind.HARMED, fate, "BF-47", unit)
    if fate == "damaged":
        yield from _shake_crew(battle, unit)


def _shake_crew(battle: Battle, vehicle: Unit) -> Steps[None]:
    """Each occupant of a damaged vehicle is lost on a 1 (BF-22)."""
    needs = battle.tables.rolls.survive_damage
    crew = vehicle.crew[:]
    for number in crew:
        soldier = battle.units[number]
        if (
            yield from _survives(
                battle, soldier, needs, "BF-22", "to survive the hit on the vehicle"
            )
        ):
            yield battle.event(Kind.REMARK, "crew_unhurt", "BF-22", soldier, needs=needs)
        else:
            yield from _bury(battle, soldier, "crew_killed", "BF-22", needs=needs)
    if crew[:1] != vehicle.crew[:1]:
        yield from pass_the_wheel(battle, vehicle)


def _wreck(battle: Battle, vehicle: Unit) -> Steps[None]:
    """Each occupant rolls to get out alive, disrupted (BF-23, BF-24)."""
    rolls = battle.tables.rolls
    aircraft = battle.profiles[vehicle.type].kind is AIRCRAFT
    stolen = battle.team_of(vehicle) != vehicle.team
    cause, clause = ("stolen_wrecked", "BF-17") if stolen else ("wrecked", "BF-25")
    yield battle.event(Kind.REMOVED, cause, clause, vehicle)
    why = "to parachute to safety" if aircraft else "to bail out alive"
    for number in vehicle.crew[:]:
        soldier = battle.units[number]
        needs, clause = rolls.bail_out, "BF-23"
        if aircraft:
            trained = battle.has(soldier, Ability.PARATROOPER)
            needs, clause = rolls.paratrooper_parachute if trained else rolls.parachute, "BF-24"
        if (yield from _survives(battle, soldier, needs, clause, why)):
            step_out(battle, soldier, _dry_land(battle, vehicle.hex))
            soldier.disrupted = True
            cause = "parachutes" if aircraft else "bails_out"
            yield battle.event(Kind.ARRIVED, cause, clause, soldier, needs=needs)
        else:
            yield from _bury(battle, soldier, "crew_killed", clause, needs=needs)
    put_aside(battle, vehicle)


def _dry_land(battle: Battle, hex: int) -> int:
    ground = battle.ground
    if ground.passable(hex, vehicle=False):
        return hex
    land = (other for other in ground.grid.hexes if ground.passable(other, vehicle=False))
    return min(land, key=ground.grid.distance[hex].__getitem__)
