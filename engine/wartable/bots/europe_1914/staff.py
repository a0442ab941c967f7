"""What all kinds of move share: the parts of an army that might go, and what their going gains."""

from functools import cached_property
from math import ceil

from wartable.bots.europe_1914 import strategy
from wartable.bots.europe_1914.bearings import Bearings
from wartable.bots.europe_1914.force import NOBODY, SOLDIER_PIPS, force_of, garrison, less
from wartable.bots.europe_1914.outlook import UNSHAKEN, Outlook
from wartable.rules.europe_1914 import movement
from wartable.rules.europe_1914.orders import Move
from wartable.rules.europe_1914.position import Way
from wartable.rules.europe_1914.sailing import Path
from wartable.rules.europe_1914.units import Army, counts, number

PULL = 0.6
"""The IPC that it is worth to bring one unit a turn nearer to where it is wanted."""
_ALARM = 0.5
_FOR_A_FRIEND = 0.5


class Staff(Outlook):
    @cached_property
    def bearings(self) -> Bearings:
        return Bearings(self, self.axis)

    @cached_property
    def home(self) -> strategy.Home:
        return strategy.Home(self, self.power)

    @cached_property
    def friends(self) -> list[strategy.Home]:
        """Those whose capitals are in danger."""
        war = self.war
        homes = [strategy.Home(self, p) for p in war.members(war.side) if p != self.power]
        return [home for home in homes if home.pressure > _ALARM]

    @cached_property
    def axis(self) -> dict[int, float]:
        return strategy.axis(self, self.home)

    def homeward(self, origin: int, end: int, party: Army) -> float:
        """What a move does for the side's capitals in the turns to come."""
        pips = number(party) * SOLDIER_PIPS
        gain = self.home.gain(origin, end, pips)
        for home in self.friends:
            gain += _FOR_A_FRIEND * home.gain(origin, end, pips)
        return gain

    @cached_property
    def trodden(self) -> set[tuple[int, int]]:
        """The borders marched over this turn, both ways. One order for each is enough."""
        marches = [move.path for move in self.war.position.turn.moves if move.way == "march"]
        return {ends for path in marches for ends in ((path[0], path[-1]), (path[-1], path[0]))}

    def legal(self, way: Way, path: Path, army: Army) -> Move | None:
        move = Move(way, path, counts(army))
        return None if movement.move_bar(self.war, move) else move

    def parties(self, origin: int, pinned: int | None = None) -> list[Army]:
        """The largest first: all, all but a picket, and all but those needed to hold it or home."""
        army = self.reserves[origin]
        size, threat = number(army), self.threat(origin, pinned)
        if origin in self.war.position.shared:
            return [party] if (party := less(army, garrison(army, 1))) else []
        staying = {0}
        if threat:
            others = self.defence(origin) - force_of(self.war, army).defence
            if origin == self.capital:
                others, threat = others + self.recruits, threat / UNSHAKEN
            staying.add(max(0, ceil((threat - others) / SOLDIER_PIPS)))
            if not others:
                staying.add(1)
        if 3 * SOLDIER_PIPS < (spare := self.home.spare(origin)) < size * SOLDIER_PIPS:
            staying.add(size - int(spare / SOLDIER_PIPS))
        parties = [less(army, garrison(army, kept)) for kept in sorted(staying) if kept < size]
        planes = self.war.position.turn.fresh[origin].get("fighter")
        for party in parties if planes and threat else ():
            if number(party) * 2 > size:
                party["fighter"] = planes or 0
        return parties

    def leaving(self, origin: int, party: Army, pinned: int | None = None) -> float:
        """What is gained, or more often lost, where a party sets out."""
        if origin in self.open and origin not in self.hostile and not self.threat(origin, pinned):
            return 0
        rest = force_of(self.war, less(self.war.army(origin, self.power), party))
        return self.value(origin, rest, pinned) - self.value(origin, self.own[origin], pinned)

    def arriving(self, land: int, party: Army) -> float:
        if land not in self.hostile and not self.threat(land):
            return 0
        there = self.own.get(land, NOBODY)
        return self.value(land, there.plus(force_of(self.war, party))) - self.value(land, there)

    def saving(self, origin: int, end: int) -> float:
        """What one unit gains by getting nearer."""
        turns = max(-3.0, min(4.0, self.bearings[origin] - self.bearings[end]))
        if not self.war.is_sea(origin) and self.threat(origin) > self.defence(origin) / 4:
            turns = max(-1.0, turns - self.doctrine.settled)
        return PULL * turns
