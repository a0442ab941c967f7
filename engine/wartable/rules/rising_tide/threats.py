"""Where the other side can fight and shoot in its next activations."""

from collections.abc import Iterator

import shapely

from wartable.core.threats import Threats
from wartable.rules.minis.threats import Menace, threats_of
from wartable.rules.rising_tide import courses, shots
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import TROOPS, Unit


def threats(battle: Battle, seat: int, piece: int | None) -> Threats:
    table = battle.island.table
    enemies = (
        unit
        for unit in battle.fighters(1 - seat)
        if piece in (None, unit.id, getattr(battle.carrier_of(unit), "id", None))
    )
    return threats_of(
        (menace for unit in enemies for menace in _menaces(battle, unit)),
        shapely.box(0, 0, table.width, table.depth),
        "The enemy can reach it with an assault",
    )


def _menaces(battle: Battle, unit: Unit) -> Iterator[Menace]:
    moves, craft, walks = battle.tables.moves, battle.carrier_of(unit), unit.role is TROOPS
    ride = courses.speed(battle, craft) if craft else 0
    assault = ride + moves.assault + battle.tables.close_combat.engaged
    yield from (Menace(base, assault * walks, 0) for base in battle.unit_bases(unit.id))
    for firer in shots.firers(battle, unit):
        yield Menace(firer.base, 0, ride + moves.walk * walks + firer.weapon.range)
