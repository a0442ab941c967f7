"""Who stands where, and what could come at each space, as the power whose turn it is sees it."""

from collections.abc import Iterable
from functools import cached_property

from wartable.bots.europe_1914.doctrine import USUAL, Doctrine
from wartable.bots.europe_1914.force import (
    NOBODY,
    SOLDIER_PIPS,
    Force,
    fleet_strength,
    force_of,
)
from wartable.rules.europe_1914 import movement, sailing
from wartable.rules.europe_1914.position import CENTRAL
from wartable.rules.europe_1914.units import MEXICAN, SOLDIERS, TROOPS, WARSHIPS, Army, number, only
from wartable.rules.europe_1914.war import War

_SECOND_POWER = 0.5
"""Powers attack one at a time, so only the strongest counts in full."""
_ENDLESS = 10


def rounds_left(war: War) -> int:
    """After this one."""
    if war.position.last_round:
        return 0
    return war.options.rounds - war.position.round if war.options.rounds else _ENDLESS


def zones_within(war: War, zones: Iterable[int], reach: int, canals: bool = True) -> dict[int, int]:
    """With the distance to each. `canals` bars those that are shut in this turn."""
    found = dict.fromkeys(zones, 0)
    queue = list(found)
    for zone in queue:
        if found[zone] < reach:
            for onto in war.places[zone].seas:
                if onto not in found and not (canals and sailing.passage_bar(war, zone, onto)):
                    found[onto] = found[zone] + 1
                    queue.append(onto)
    return found


class Survey:
    """It holds for one decision."""

    def __init__(self, war: War, doctrine: Doctrine = USUAL) -> None:
        self.war, self.doctrine = war, doctrine
        self.power = power = war.power
        self.capital = war.books.capital
        self.own: dict[int, Force] = {}
        self.allies: dict[int, Force] = {}
        self.foes: dict[int, Force] = {}
        self.foe_powers: dict[int, list[tuple[int, float]]] = {}
        self.foe_fleets: list[tuple[int, int, Army]] = []
        self._threats: dict[tuple[int, int | None], list[float]] = {}
        sides, side, zones = war.position.sides, war.side, war.kit.zones
        for space, host in enumerate(war.position.forces):
            for other, army in host.items():
                if sides[other] is None:
                    continue
                if space in zones:
                    if sides[other] != side and (fleet := only(army, WARSHIPS)):
                        self.foe_fleets.append((space, other, fleet))
                    continue
                force = force_of(war, army)
                if other == power:
                    self.own[space] = force
                elif sides[other] == side:
                    self.allies[space] = self.allies.get(space, NOBODY).plus(force)
                else:
                    self.foes[space] = self.foes.get(space, NOBODY).plus(force)
                    if not MEXICAN.issuperset(army):
                        self.foe_powers.setdefault(space, []).append((other, force.menace))
        enemies = {other for other in range(len(sides)) if war.are_enemies(power, other)}
        owners = war.position.owners
        self.hostile = {land for land, owner in enumerate(owners) if owner in enemies}
        self.hostile.update(self.foe_powers)
        """Land that the enemy holds or contests."""
        self.open = {
            land
            for land, owner in enumerate(owners)
            if owner is not None and sides[owner] is not None
        }
        """Land that can be entered without attacking a neutral."""
        if side == CENTRAL:
            self.open.update(war.position.shared)

    def is_held(self, land: int) -> bool:
        """Whether the side has units there."""
        return land in self.own or land in self.allies

    def defence(self, land: int) -> float:
        return self.own.get(land, NOBODY).defence + self.allies.get(land, NOBODY).defence

    def threat(self, land: int, pinned: int | None = None, left: float = 1) -> float:
        """The pips that could attack a territory, if a share `left` of the foes in it remain."""
        if (known := self._threats.get((land, pinned))) is None:
            known = self._threats[land, pinned] = self._measure(land, pinned)
        return known[0] + (known[1] - known[0]) * left

    def _measure(self, land: int, pinned: int | None) -> list[float]:
        """Without the foes who stand in it, and with them."""
        war, coming = self.war, dict[int, float]()
        for near in war.places[land].lands:
            if near in self.foe_powers:
                share = self.doctrine.pinned if near == pinned or self.is_held(near) else 1
                for power, pips in self.foe_powers[near]:
                    coming[power] = coming.get(power, 0) + pips * share
        if land == self.capital:
            for power, pips in self._landings(land).items():
                coming[power] = coming.get(power, 0) + pips
        outside = combined(coming)
        for power, pips in self.foe_powers.get(land, ()):
            trains = movement.rail_limit(war, war.position.books[power].rail)
            by_rail = trains if war.places[land].rail else 0
            coming[power] = coming.get(power, 0) + pips + min(pips, by_rail * 2)
        return [outside, combined(coming)]

    def _landings(self, land: int) -> dict[int, float]:
        war, troops = self.war, dict[int, int]()
        zones = zones_within(war, war.places[land].seas, war.tables.seas.troop_move)
        shores = {shore for zone in zones for shore in war.places[zone].lands if shore in self.foes}
        for space in (*zones, *shores):
            for power, army in war.foes(space, self.power).items():
                troops[power] = troops.get(power, 0) + number(army, TROOPS)
        books, beaches = war.position.books, len(war.places[land].seas)
        return {p: min(n, books[p].transport * beaches) * SOLDIER_PIPS for p, n in troops.items()}

    @cached_property
    def recruits(self) -> float:
        """The defence of what will be placed in the capital this turn."""
        return force_of(self.war, only(self.war.position.turn.bought, TROOPS)).defence

    @cached_property
    def reserves(self) -> dict[int, Army]:
        """The soldiers on land who can still move."""
        fresh, zones = self.war.position.turn.fresh, self.war.kit.zones
        found = {land: only(army, SOLDIERS) for land, army in fresh.items() if land not in zones}
        return {land: army for land, army in sorted(found.items()) if army}

    @cached_property
    def sea_threats(self) -> dict[int, float]:
        """By zone, the strongest fleet that one enemy power could bring there."""
        war, coming = self.war, dict[tuple[int, int], Army]()
        for lying, power, fleet in self.foe_fleets:
            reach = max(war.types[unit].move for unit in fleet)
            for zone, steps in zones_within(war, (lying,), reach, canals=False).items():
                able = coming.setdefault((zone, power), {})
                for unit, count in fleet.items():
                    if steps <= war.types[unit].move:
                        able[unit] = able.get(unit, 0) + count
        found: dict[int, float] = {}
        for (zone, _), fleet in coming.items():
            found[zone] = max(found.get(zone, 0), fleet_strength(war, fleet))
        return found

    def escort(self, zone: int) -> float:
        host = self.war.host(zone, self.war.side)
        return sum(fleet_strength(self.war, army) for army in host.values())

    def is_exposed(self, zone: int) -> bool:
        """Whether troops or convoys that end there could well be sunk."""
        return zone in self.sea_threats and self.sea_threats[zone] > self.escort(zone)


def combined(coming: dict[int, float]) -> float:
    most = max(coming.values(), default=0)
    return most + (sum(coming.values()) - most) * _SECOND_POWER
