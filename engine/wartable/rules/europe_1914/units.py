"""The kinds of unit, and armies as counts of them."""

from collections.abc import Collection, Iterable
from typing import Literal, get_args

Basic = Literal[
    "infantry", "artillery", "tank", "fighter", "submarine", "cruiser", "battleship", "convoy"
]
Unit = Literal[
    "infantry",
    "swiss_infantry",
    "mexican_infantry",
    "artillery",
    "mexican_artillery",
    "tank",
    "fighter",
    "submarine",
    "cruiser",
    "battleship",
    "damaged_battleship",
    "convoy",
    "gift",
]
"""A `gift` is a convoy that waits for neutral Italy."""

UNITS: tuple[Unit, ...] = get_args(Unit)
BASICS: tuple[Basic, ...] = get_args(Basic)
RANK = {unit: rank for rank, unit in enumerate(UNITS)}

BASIC: dict[Unit, Basic] = {
    **{basic: basic for basic in BASICS},
    "swiss_infantry": "infantry",
    "mexican_infantry": "infantry",
    "mexican_artillery": "artillery",
    "damaged_battleship": "battleship",
    "gift": "convoy",
}
"""Whose price and values each kind has."""


def _kinds(*basics: Basic) -> frozenset[Unit]:
    return frozenset(unit for unit in UNITS if BASIC[unit] in basics)


ALL = frozenset(UNITS)
INFANTRY = _kinds("infantry")
GUNS = _kinds("artillery")
FIGHTERS = _kinds("fighter")
SOLDIERS = _kinds("infantry", "artillery", "tank")
TROOPS = SOLDIERS | FIGHTERS
"""What crosses the sea within transport capacity."""
SUBMARINES = _kinds("submarine")
BATTLESHIPS = _kinds("battleship")
SURFACE = _kinds("cruiser", "battleship")
WARSHIPS = SURFACE | SUBMARINES
CONVOYS = _kinds("convoy")
SHIPS = WARSHIPS | CONVOYS
GROUND = SOLDIERS | WARSHIPS
"""What holds land. Warships do so in port."""
MEXICAN: frozenset[Unit] = frozenset(("mexican_infantry", "mexican_artillery"))
MOBILE = ALL - MEXICAN - {"gift"}

Army = dict[Unit, int]
"""It has no zeros. Nothing may depend on its order."""
Host = dict[int, Army]
"""Armies by power. It has no empty ones."""
Counts = tuple[tuple[Unit, int], ...]
"""An army as an order gives it."""
Share = tuple[int, Unit, int]
"""A power, a kind of its units, and a number."""


def number(army: Army, kinds: Collection[Unit] = ALL) -> int:
    total = 0
    for unit in army:
        if unit in kinds:
            total += army[unit]
    return total


def has(army: Army, kinds: frozenset[Unit]) -> bool:
    return not kinds.isdisjoint(army)


def only(army: Army, kinds: Collection[Unit]) -> Army:
    part: Army = {}
    for unit in army:
        if unit in kinds:
            part[unit] = army[unit]
    return part


def counts(army: Army) -> Counts:
    """In the order of `UNITS`."""
    if len(army) < 2:
        return tuple(army.items())
    return tuple([(unit, army[unit]) for unit in UNITS if unit in army])


def change(army: Army, unit: Unit, by: int) -> None:
    if left := army.get(unit, 0) + by:
        army[unit] = left
    else:
        army.pop(unit, None)


def together(armies: Iterable[Army]) -> Army:
    total: Army = {}
    for army in armies:
        for unit, count in army.items():
            total[unit] = total.get(unit, 0) + count
    return total


def within(army: Army, limit: Army) -> Army:
    """As much of `army` as `limit` has too."""
    return {unit: min(count, limit[unit]) for unit, count in army.items() if unit in limit}


def any_has(host: Host, kinds: frozenset[Unit]) -> bool:
    return not all(map(kinds.isdisjoint, host.values()))


def part_of(host: Host, kinds: frozenset[Unit] = ALL) -> Host:
    """A copy that has these kinds alone."""
    return {power: only(army, kinds) for power, army in host.items() if has(army, kinds)}


def shares(host: Host) -> list[Share]:
    """By power, then in the order of `UNITS`."""
    found = []
    for power in host if len(host) < 2 else sorted(host):
        army = host[power]
        for unit in army if len(army) < 2 else UNITS:
            if unit in army:
                found.append((power, unit, army[unit]))
    return found
