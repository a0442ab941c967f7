"""How many units a hex holds (BF-43, BF-50). Aircraft stack apart from all else."""

from wartable.rules.battlefield.battle import Bar, Battle
from wartable.rules.battlefield.kit import AIRCRAFT, VEHICLE
from wartable.rules.battlefield.position import ON_MAP, Unit


def stacking_bar(battle: Battle, unit: Unit, hex: int) -> Bar | None:
    """Why `unit` could not stop in `hex`, beside whatever else is there."""
    others = [u for u in battle.units if u.hex == hex and u.where is ON_MAP and u is not unit]
    if not others:
        return None
    profiles = battle.profiles
    kind = profiles[unit.type].kind
    kinds = [profiles[other.type].kind for other in others]
    if kind is AIRCRAFT:
        return ("another aircraft is there", "BF-50") if AIRCRAFT in kinds else None
    team = battle.team_of(unit)
    if hex == battle.position.spawns[team]:
        return None
    if kind is VEHICLE and VEHICLE in kinds:
        return "a hex holds only one vehicle", "BF-43"
    friends = sum(
        other_kind is not AIRCRAFT and battle.team_of(other) == team
        for other, other_kind in zip(others, kinds, strict=True)
    )
    if friends >= battle.tables.movement.units_per_hex:
        return f"its team has {friends} units there already", "BF-43"
    return None


def standing_bar(battle: Battle, unit: Unit, hex: int) -> Bar | None:
    """Why a soldier or vehicle could not be put down in `hex`."""
    vehicle = battle.profiles[unit.type].kind is VEHICLE
    if not battle.ground.passable(hex, vehicle):
        return f"it cannot enter {battle.ground.names[hex]}", "BF-43"
    return stacking_bar(battle, unit, hex)


def occupied_hexes(battle: Battle) -> set[int]:
    return {unit.hex for unit in battle.units if unit.where is ON_MAP}
