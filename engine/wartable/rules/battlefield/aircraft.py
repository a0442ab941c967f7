"""Flight (BF-18, BF-50), combat drops (BF-19, BF-20) and glider landings (BF-33)."""

from wartable.core.dice import successes
from wartable.core.events import Kind
from wartable.core.odds import chance_of
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.battlefield import casualties, defensive_fire
from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.boarding import exit_bar
from wartable.rules.battlefield.kit import AIRCRAFT, Ability
from wartable.rules.battlefield.movement import command_bar
from wartable.rules.battlefield.orders import Drop, Fly, Land
from wartable.rules.battlefield.position import ALOFT, ON_MAP, Phase, Unit
from wartable.rules.battlefield.stacking import occupied_hexes, stacking_bar, standing_bar


def flight_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    if bar := command_bar(battle, unit, seat):
        return bar
    if battle.profiles[unit.type].kind is not AIRCRAFT:
        return "it is no aircraft", "BF-50"
    if battle.position.phase is not Phase.FLIGHT:
        return "aircraft are placed in the Flight phase", "BF-50"
    if unit.where is not ALOFT:
        return "it has been placed in this turn", "BF-50"
    if unit.took_off == battle.position.turn:
        return "it took off in this turn, and flies from the next", "BF-18"
    return ("it is disrupted", "BF-50") if unit.disrupted else None


def flight_sites(battle: Battle, unit: Unit) -> list[int]:
    full = {hex for hex in occupied_hexes(battle) if stacking_bar(battle, unit, hex)}
    return [hex for hex in battle.ground.grid.hexes if hex not in full]


def check_fly(battle: Battle, prompt: Prompt, order: Fly) -> None:
    unit = battle.unit(order.unit)
    battle.require_hex(order.hex)
    if bar := flight_bar(battle, unit, prompt.seat) or stacking_bar(battle, unit, order.hex):
        raise battle.refusal(unit, f"fly to {battle.hex_name(order.hex)}", bar)


def fly(battle: Battle, prompt: Prompt, order: Fly) -> Steps[None]:
    unit = battle.units[order.unit]
    unit.where, unit.hex = ON_MAP, order.hex
    yield battle.event(Kind.ARRIVED, "flies", "BF-50", unit)
    gunners = defensive_fire.antiair_near(battle, unit, order.hex)
    yield from defensive_fire.run_gauntlet(battle, unit, gunners, (order.hex,))


def leave_map(battle: Battle) -> Steps[None]:
    for unit in battle.units:
        if unit.took_off and unit.where is ON_MAP:
            unit.where = ALOFT
            yield battle.event(Kind.REMOVED, "flies_off", "BF-42", unit)


def drop_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    if bar := command_bar(battle, unit, seat):
        return bar
    if (
        battle.position.phase is not Phase.AIRSTRIKE
        or unit.where is not ON_MAP
        or not unit.took_off
    ):
        return "that is done from an aircraft over the map, in the Airstrike phase", "BF-19"
    if unit.attacks:
        return "a drop takes the place of its attack", "BF-19"
    return exit_bar(battle, battle.units[unit.crew[0]], unit)


def _drop_site_bar(battle: Battle, unit: Unit, hex: int) -> Bar | None:
    if battle.ground.grid.distance[unit.hex][hex] > 1:
        return "he lands in the aircraft's hex or next to it", "BF-19"
    return standing_bar(battle, battle.units[unit.crew[0]], hex)


def drop_sites(battle: Battle, unit: Unit) -> list[int]:
    near = (unit.hex, *battle.ground.grid.around[unit.hex])
    return [hex for hex in near if not _drop_site_bar(battle, unit, hex)]


def check_drop(battle: Battle, prompt: Prompt, order: Drop) -> None:
    unit = battle.unit(order.unit)
    battle.require_hex(order.hex)
    if bar := drop_bar(battle, unit, prompt.seat) or _drop_site_bar(battle, unit, order.hex):
        raise battle.refusal(unit, f"drop its pilot into {battle.hex_name(order.hex)}", bar)


def drop_chance(battle: Battle, pilot: Unit) -> float:
    """Of landing alive."""
    trained = battle.has(pilot, Ability.PARATROOPER)
    return 1 if trained else chance_of(battle.tables.rolls.combat_drop)


def drop(battle: Battle, prompt: Prompt, order: Drop) -> Steps[None]:
    unit = battle.units[order.unit]
    soldier = battle.units[unit.crew[0]]
    trained, needs = battle.has(soldier, Ability.PARATROOPER), battle.tables.rolls.combat_drop
    if not trained and not (
        yield from successes(
            prompt.seat,
            1,
            needs,
            "BF-19",
            "to survive the jump",
            battle.profiles[soldier.type].name,
        )
    ):
        yield from casualties.kill(battle, soldier, "drop_failed", "BF-19")
        return
    casualties.step_out(battle, soldier, order.hex)
    soldier.disrupted |= not trained
    cause = "paradrop" if trained else "drops"
    yield battle.event(Kind.ARRIVED, cause, "BF-19", soldier, needs=needs)
    yield from casualties.pass_the_wheel(battle, unit)


def landing_bar(battle: Battle, unit: Unit, seat: int) -> Bar | None:
    if bar := command_bar(battle, unit, seat):
        return bar
    if unit.where is not ALOFT or not battle.has(unit, Ability.GLIDERBORNE):
        return "it is no glider in the air", "BF-33"
    return None


def _landing_site_bar(battle: Battle, glider: Unit, hex: int) -> Bar | None:
    position, clearance = battle.position, battle.tables.distances.glider_clearance
    distance = battle.ground.grid.distance[hex]
    if any(distance[spawn] <= clearance for spawn in position.spawns):
        return f"that is within {clearance} hexes of a spawning point", "BF-33"
    if any(o.holder is not None and distance[o.hex] <= clearance for o in position.objectives):
        return f"that is within {clearance} hexes of a captured objective", "BF-33"
    return standing_bar(battle, glider, hex)


def landing_sites(battle: Battle, glider: Unit) -> list[int]:
    return [hex for hex in battle.ground.grid.hexes if not _landing_site_bar(battle, glider, hex)]


def gliders_due(battle: Battle, seat: int) -> list[Unit]:
    """A player's gliders that must land now. With nowhere to land, they stay up."""
    aloft = [u for u in battle.units if u.where is ALOFT and not landing_bar(battle, u, seat)]
    return aloft if aloft and landing_sites(battle, aloft[0]) else []


def check_land(battle: Battle, prompt: Prompt, order: Land) -> None:
    unit = battle.unit(order.unit)
    battle.require_hex(order.hex)
    battle.require_facing(order.facing)
    if bar := landing_bar(battle, unit, prompt.seat) or _landing_site_bar(battle, unit, order.hex):
        raise battle.refusal(unit, f"land in {battle.hex_name(order.hex)}", bar)


def land(battle: Battle, prompt: Prompt, order: Land) -> Steps[None]:
    unit = battle.units[order.unit]
    unit.where, unit.hex, unit.facing, unit.took_off = ON_MAP, order.hex, order.facing, 0
    yield battle.event(Kind.ARRIVED, "lands", "BF-33", unit)
