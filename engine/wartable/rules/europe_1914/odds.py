"""What a battle on land is likely to cost, with losses taken cheapest first."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from wartable.core.odds import success_chances
from wartable.rules.europe_1914 import firing, land_battle, losses
from wartable.rules.europe_1914.kit import Kit
from wartable.rules.europe_1914.position import Moved
from wartable.rules.europe_1914.units import (
    GROUND,
    GUNS,
    Army,
    change,
    has,
    number,
    shares,
    together,
    within,
)
from wartable.rules.europe_1914.war import War

Chances = NDArray[np.float64]
_SIDES = 6


class Odds(Struct, frozen=True):
    """Each pair is for the attacker, then the defender."""

    win: float
    """The defenders are gone, and some attackers are left."""
    defeat: float
    """The reverse."""
    units: tuple[float, float]
    """Expected losses."""
    ipc: tuple[float, float]


@lru_cache(maxsize=2048)
def _hits(dice: int, needs: int) -> Chances:
    """The chance of each number of hits. So many low faces are as likely as so many high."""
    if dice <= 500:
        return np.array(success_chances(dice, _SIDES + 1 - needs))
    return np.convolve(_hits(dice // 2, needs), _hits(dice - dice // 2, needs))


def hit_chances(shots: list[firing.Shot]) -> Chances:
    dice: dict[int, int] = {}
    for _, _, count, needs in shots:
        dice[needs] = dice.get(needs, 0) + count
    chances = _hits(0, 1)
    for needs, count in dice.items():
        chances = np.convolve(chances, _hits(count, needs))
    return chances


def capped(chances: Chances, most: int) -> Chances:
    """With all beyond `most` counted as `most`."""
    if len(chances) <= most + 1:
        return chances
    return np.append(chances[:most], chances[most:].sum())


@lru_cache(maxsize=512)
def dogfight(ours: int, theirs: int, needs: int) -> dict[tuple[int, int], float]:
    """The chance of each pair of numbers in which an air battle can leave the fighters."""
    if not ours or not theirs:
        return {(ours, theirs): 1.0}
    grid = np.zeros((ours + 1, theirs + 1))
    grid[ours, theirs] = 1
    for a in range(ours, 0, -1):
        for d in range(theirs, 0, -1):
            step = np.outer(capped(_hits(d, needs), a), capped(_hits(a, needs), d))
            # A round in which nobody hits is only fought again.
            step *= grid[a, d] / (1 - step[0, 0])
            grid[a + 1 - step.shape[0] : a + 1, d + 1 - step.shape[1] : d + 1] += step[::-1, ::-1]
    ends = [(a, 0) for a in range(ours + 1)] + [(0, d) for d in range(1, theirs + 1)]
    return {end: float(grid[end]) for end in ends}


class _Fate(Struct):
    """Of one side, after the fire of a round."""

    standing: float
    """The chance that ground units are left."""
    flying: float
    """That fighters alone are."""
    left: tuple[float, float]
    """The units and IPC that are expected to be left."""
    stranded: tuple[float, float]
    """The part of `left` that is fighters alone."""


def _fate(kit: Kit, army: Army, hits: Chances, dug_in: bool) -> _Fate:
    units, ipc = [number(army)], [sum(kit.types[u].cost * n for u, n in army.items())]
    grounded = 0
    for _, unit, run, kills in losses.cheapest_order(kit, shares({0: army}), dug_in):
        cost, had, worth = kit.types[unit].cost * kills, units[-1], ipc[-1]
        units += [had - n * kills for n in range(1, run + 1)]
        ipc += [worth - n * cost for n in range(1, run + 1)]
        if unit in GROUND:
            grounded = len(units) - 1
    chances = capped(hits, len(units) - 1)
    left = np.array((units, ipc))[:, : len(chances)] * chances
    total, alone = left.sum(axis=1), left[:, grounded:].sum(axis=1)
    flying = float(chances[grounded : len(units) - 1].sum())
    return _Fate(
        float(chances[:grounded].sum()), flying, (total[0], total[1]), (alone[0], alone[1])
    )


def _with_fighters(army: Army, fighters: int) -> Army:
    army = dict(army)
    change(army, "fighter", fighters - army.get("fighter", 0))
    return army


def _after_coastal_fire(
    kit: Kit, attackers: Army, defenders: Army, landers: Army
) -> list[tuple[float, Army]]:
    if not landers:
        return [(1.0, attackers)]
    chances = capped(
        _hits(number(defenders, GUNS), kit.tables.combat.coastal_fire), number(landers)
    )
    order = losses.cheapest_order(kit, shares({0: landers}), False)
    victims = [unit for _, unit, run, _ in order for _ in range(run)]
    found, left = [], dict(attackers)
    for hits, chance in enumerate(chances):
        found.append((float(chance), dict(left)))
        if hits < len(victims):
            change(left, victims[hits], -1)
    return found


def land_round(
    kit: Kit,
    attackers: Army,
    defenders: Army,
    dug_in: bool = False,
    landers: Army | None = None,
    bombarding: int = 0,
    allied: bool = False,
) -> Odds:
    """Exact, for one round.

    `landers` are those of the attackers who come from the sea. With `allied`, a friend's ground
    units stand by: they do not fight, but the attacker's fighters are never alone.
    """
    combat = kit.tables.combat
    shelling = _hits(bombarding, combat.bombardment)
    win = defeat = 0.0
    left = np.zeros((2, 2))
    for reached, ashore in _after_coastal_fire(kit, attackers, defenders, landers or {}):
        grounded = allied or has(ashore, GROUND)
        ours = ashore if grounded or not has(defenders, GROUND) else {}
        theirs = defenders if has(defenders, GROUND) or not grounded else {}
        aloft = dogfight(ours.get("fighter", 0), theirs.get("fighter", 0), combat.dogfight)
        for (own, enemy), survived in aloft.items():
            a, d = _with_fighters(ours, own), _with_fighters(theirs, enemy)
            fire = firing.land_shots(kit, {0: a}, True, own > 0, False) if d else []
            reply = firing.land_shots(kit, {0: d}, False, enemy > 0, dug_in) if a else []
            taken, cancelled = hit_chances(reply), a.get("tank", 0) * combat.tank_cancels
            if cancelled:
                taken = np.append(taken[: cancelled + 1].sum(), taken[cancelled + 1 :])
            us = _fate(kit, a, taken, False)
            them = _fate(kit, d, np.convolve(hit_chances(fire), shelling), dug_in)
            if allied:
                us = _Fate(us.standing + us.flying, 0, us.left, (0, 0))
            chance = reached * survived
            win += chance * _prevails(us, them)
            defeat += chance * _prevails(them, us)
            for side, (fate, faced) in enumerate(
                ((us, them.standing), (them, allied or us.standing))
            ):
                for what in range(2):
                    left[what, side] += chance * (fate.left[what] - faced * fate.stranded[what])
    worth = [sum(kit.types[u].cost * n for u, n in army.items()) for army in (attackers, defenders)]
    units, ipc = (np.array(((number(attackers), number(defenders)), worth)) - left).clip(0).tolist()
    return Odds(win, defeat, (units[0], units[1]), (ipc[0], ipc[1]))


def _prevails(fate: _Fate, foe: _Fate) -> float:
    gone = max(0.0, 1 - foe.standing)
    return fate.standing * gone + fate.flying * max(0.0, gone - foe.flying)


def _moves_with(war: War, joining: Moved | None) -> list[Moved]:
    return [*war.position.turn.moves, *([joining] if joining else [])]


def assault_on(war: War, land: int, joining: Moved | None = None) -> tuple[Army, int]:
    """The troops that land there this turn, and how many battleships bombard for them."""
    beaches = land_battle.landings(war, land, _moves_with(war, joining))
    ships = sum(number(land_battle.bombarding(war, zone, army)) for zone, army in beaches.items())
    return together(beaches.values()), ships


def on_land(
    war: War, land: int, joining: Moved | None = None, defenders: Army | None = None
) -> Odds:
    """For the power whose turn it is, with its landings, and with a move that it has in mind."""
    moves = _moves_with(war, joining)
    coming = [
        move.units for move in moves if move.path[-1] == land and (move.waiting or move is joining)
    ]
    attackers = together((war.army(land, war.power), *coming))
    if defenders is None:
        defenders = war.foe_army(land, war.power)
    landing, ships = assault_on(war, land, joining)
    landers = within(landing, attackers)
    friends = [army for power, army in war.host(land, war.side).items() if power != war.power]
    dug_in, allied = land_battle.is_dug_in(war, land), has(together(friends), GROUND)
    return land_round(war.kit, attackers, defenders, dug_in, landers, ships, allied)
