"""Rough measures of armies, quick enough to compare every move. Fire is in pips: six make a hit."""

from math import sqrt
from typing import NamedTuple

from wartable.rules.europe_1914.units import GUNS, SOLDIERS, WARSHIPS, Army, Unit, change, number
from wartable.rules.europe_1914.war import War

HIT = 6
SOLDIER_PIPS = 3
SOLDIER_IPC = 3.4


class Force(NamedTuple):
    units: int = 0
    attack: float = 0
    defence: float = 0
    cancels: int = 0
    """The hits that its tanks cancel when it attacks."""

    def plus(self, other: "Force") -> "Force":
        return Force(self[0] + other[0], self[1] + other[1], self[2] + other[2], self[3] + other[3])

    @property
    def menace(self) -> float:
        return self.attack + self.cancels * HIT * 0.7


NOBODY = Force()


def force_of(war: War, army: Army) -> Force:
    units = attack = defence = guns = foot = 0
    for unit, count in army.items():
        kind = war.types[unit]
        units += count
        attack += kind.attack * count
        defence += kind.defence * count
        if unit in GUNS:
            guns += count
        elif unit in SOLDIERS:
            foot += count
    spotted = guns if "fighter" in army else 0
    cancels = army.get("tank", 0) * war.tables.combat.tank_cancels
    return Force(units, attack + min(guns, foot) + spotted, defence + spotted, cancels)


def less(army: Army, part: Army) -> Army:
    return {unit: n - part.get(unit, 0) for unit, n in army.items() if n > part.get(unit, 0)}


_GARRISON_FIRST: tuple[Unit, ...] = ("infantry", "swiss_infantry", "artillery", "tank")


def garrison(army: Army, size: int) -> Army:
    """So many soldiers of an army, those that attack worst first."""
    found: Army = {}
    for unit in _GARRISON_FIRST:
        if taken := min(size, army.get(unit, 0)):
            found[unit], size = taken, size - taken
    return found


def detachment(army: Army, size: int) -> Army:
    """So many soldiers of an army, with guns to support the infantry."""
    guns = min(army.get("artillery", 0), size // 2)
    found = garrison(less(army, {"artillery": guns}), size - guns)
    change(found, "artillery", guns)
    return found


def fleet_strength(war: War, fleet: Army) -> float:
    """In a fight to the end, the hits that a fleet can take count as much as those it deals."""
    pips = sum([war.types[unit].attack * n for unit, n in fleet.items() if unit in WARSHIPS])
    return sqrt(pips * (number(fleet, WARSHIPS) + fleet.get("battleship", 0)))
