"""How far each space is from where soldiers are wanted, in turns. Armies move downhill."""

from heapq import heapify, heappop, heappush
from math import inf

from wartable.bots.europe_1914.force import NOBODY, SOLDIER_PIPS
from wartable.bots.europe_1914.outlook import Outlook
from wartable.rules.europe_1914 import bases, sailing

MINEFIELD = 1.5
EXPOSED = 3.0
_ASSAULT_LANDING = 3.0
_THROUGH_THE_ENEMY = 1.3
_ASHORE = -1


class Bearings:
    def __init__(self, outlook: Outlook, axis: dict[int, float]) -> None:
        self.axis = axis
        self.outlook = outlook
        self.turns: dict[int, float] = {}
        """For a sea zone, those of troops who end a turn afloat there."""
        self.by_sea: set[int] = set()
        """Land whose soldiers do best to take ship."""
        self.boarding = 1 + 4 / max(1, outlook.war.books.transport)
        """Berths are few, so soldiers who can walk do."""
        self._search()

    def __getitem__(self, space: int) -> float:
        return self.turns.get(space, 99)

    def _goals(self) -> dict[int, float]:
        """The more urgent a territory is, the nearer it counts."""
        outlook, war = self.outlook, self.outlook.war
        places, found = war.places, {}
        foes = {land: force.defence for land, force in outlook.foes.items()}
        friends = {land: outlook.defence(land) for land in (*outlook.own, *outlook.allies)}
        for land in outlook.hostile:
            place = places[land]
            theirs, ours = foes.get(land, 0), friends.get(land, 0)
            for near in place.lands:
                theirs += foes.get(near, 0)
                ours += friends.get(near, 0)
            turns = outlook.doctrine.off_the_axis * min(7, self.axis.get(land, 7)) + 4 * (
                not place.value
            )
            turns -= min(1, outlook.prize(land) / 30) + (theirs - ours) / (theirs + ours + 30)
            found[land] = turns
        return found

    def _search(self) -> None:
        """At sea a node also has the number of zones that are still to be sailed this turn."""
        outlook, war = self.outlook, self.outlook.war
        places, reach, ships = war.places, war.tables.seas.troop_move, war.books.transport
        queue = [(turns, land, _ASHORE, False) for land, turns in self._goals().items()]
        heapify(queue)
        blockaded = {
            zone for zone, _, _ in outlook.foe_fleets if war.is_hostile(zone, outlook.power)
        }
        sailed: dict[int, float] = {}
        seen: set[tuple[int, int]] = set()
        while queue:
            turns, space, leg, boards = heappop(queue)
            if turns == inf:
                break
            if (space, leg) in seen:
                continue
            seen.add((space, leg))
            place = places[space]
            if leg == _ASHORE:
                self.turns[space] = turns
                if boards:
                    self.by_sea.add(space)
                if space not in outlook.open:
                    continue
                for near in place.lands:
                    if near not in self.turns:
                        step = _THROUGH_THE_ENEMY if near in outlook.hostile else 1
                        heappush(queue, (turns + step, near, _ASHORE, False))
                for zone in place.seas if ships else ():
                    if zone not in sailed and zone not in blockaded:
                        heappush(queue, (turns + self._beach(space), zone, 0, False))
                continue
            blocked = space in blockaded
            if space not in sailed:
                sailed[space] = self.turns[space] = turns + 1
                if (space, 0) not in seen:
                    wait = 1 + EXPOSED * outlook.is_exposed(space)
                    heappush(queue, (turns + wait, space, 0, False))
                for shore in () if blocked else place.lands:
                    if shore not in self.turns:
                        heappush(queue, (turns + 1 + self.boarding, shore, _ASHORE, True))
            if leg < reach and not blocked:
                turns += 0.01 + MINEFIELD * bases.is_mined(war, space, outlook.power)
                for zone in place.seas:
                    if (zone, leg + 1) not in seen and not sailing.passage_bar(war, zone, space):
                        heappush(queue, (turns, zone, leg + 1, False))

    def _beach(self, land: int) -> float:
        """What landing there adds."""
        outlook = self.outlook
        if land not in outlook.hostile:
            return 0
        lift = outlook.war.books.transport * SOLDIER_PIPS
        if outlook.is_held(land):
            return 0 if outlook.threat(land) < 1.3 * (outlook.defence(land) + lift) else inf
        weak = outlook.foes.get(land, NOBODY).defence < lift / 2 and outlook.threat(land) < 2 * lift
        return _ASSAULT_LANDING if weak else inf
