"""What it is worth, in IPC, to end the turn with some force in a territory."""

from functools import cached_property
from math import sqrt

from wartable.bots.europe_1914.force import HIT, NOBODY, SOLDIER_IPC, SOLDIER_PIPS, Force
from wartable.bots.europe_1914.survey import Survey, rounds_left
from wartable.rules.europe_1914 import income, minors
from wartable.rules.europe_1914.position import ALLIES
from wartable.rules.europe_1914.units import together

UNSHAKEN = 0.7
"""The ratio of threat to defence below which a territory is quite safe."""
_PER_COLONIAL_IPC = 2
_CAPITAL = 110
_OWN_CAPITAL = 260
_CONTESTED = 0.45
"""The share of a prize that a side has while neither controls it."""


def _clamped(share: float) -> float:
    return 0 if share < 0 else 1 if share > 1 else share


class Outlook(Survey):
    @cached_property
    def _keys(self) -> dict[int, float]:
        """Land that is worth more than its income: capitals, and what brings minors in."""
        war, found = self.war, dict[int, float]()
        for power, capital in enumerate(war.world.capitals):
            found[capital] = _OWN_CAPITAL if power == self.power else _CAPITAL
        found.setdefault(self.capital, _CAPITAL / 2)
        for home, (_, joins) in war.kit.joining.items():
            missed = minors.is_asked_once(war, home) and war.position.round > joins.round
            if not minors.is_asleep(war, home) or missed:
                continue
            lands = [war.numbers[name] for name in joins.holding + joins.at_once]
            lands += war.places[home].lands if joins.neighbours else ()
            troops = war.worth(together(war.kit.minor_at[home].troops.values()))
            for land in lands:
                found[land] = found.get(land, 0) + troops / len(lands) / 4
        if not war.position.revolted:
            revolt = war.kit.minors.revolt
            land = war.numbers[revolt.land]
            found[land] = found.get(land, 0) + war.worth(revolt.troops)
        return found

    @cached_property
    def _prizes(self) -> dict[int, float]:
        return {}

    def prize(self, land: int) -> float:
        if land not in self._prizes:
            self._prizes[land] = self._worth_of(land)
        return self._prizes[land]

    def _worth_of(self, land: int) -> float:
        rate = self.doctrine.per_ipc if income.pays(self.war, land) else _PER_COLONIAL_IPC
        if not rounds_left(self.war):
            rate *= 3  # Land decides the game now, and units count for nothing.
        return self.war.places[land].value * rate + self._keys.get(land, 0)

    def value(self, land: int, ours: Force, pinned: int | None = None) -> float:
        """After this turn's battle there, and the enemy's reply. Those in `pinned` cannot come."""
        allies = self.allies.get(land, NOBODY).defence
        if land == self.capital and self.war.governs(self.power):
            allies += self.recruits
        if land not in self.open:
            interned = self.war.side == ALLIES
            return -SOLDIER_IPC * ours.units * interned
        prize = self.prize(land)
        if land not in self.foe_powers:
            if land in self.hostile and not ours.units:
                return 0
            return self._after_reply(prize, ours.defence + allies, self.threat(land, pinned))
        if not ours.units and not allies:
            return 0
        holding = self._after_reply(
            prize * _CONTESTED, ours.defence + allies, self.threat(land, pinned)
        )
        if not ours.units:
            return holding
        fighting = self._fight(land, ours, allies, pinned)
        return max(fighting, holding) if land in self.war.position.turn.fronts else fighting

    def _fight(self, land: int, ours: Force, allies: float, pinned: int | None) -> float:
        theirs = self.foes[land]
        hits = ours.attack / HIT
        kills = min(theirs.units, hits)
        losses = min(ours.units, max(0, theirs.defence / HIT - ours.cancels))
        alive = 1 if allies else _clamped((ours.units - losses) / 1.5)
        cleared = _clamped(0.5 + (hits - theirs.units + 0.5) / (2 * sqrt(hits) + 0.1))
        share = alive * (cleared + (1 - cleared) * _CONTESTED)
        defence = allies + ours.defence * (1 - losses / ours.units)
        threat = self.threat(land, pinned, 1 - kills / theirs.units)
        reply = self._after_reply(self.prize(land) * share, defence, threat)
        return SOLDIER_IPC * (kills - losses) + reply

    def _after_reply(self, prize: float, defence: float, threat: float) -> float:
        if not threat:
            return prize
        if not defence:
            return prize * (1 - self.doctrine.likely) * 0.5
        lost = min(threat / HIT, defence / SOLDIER_PIPS) - defence / HIT
        overrun = _clamped((threat / defence - UNSHAKEN) / 1.6)
        return prize * (1 - self.doctrine.likely * overrun) - SOLDIER_IPC * max(0, lost)
