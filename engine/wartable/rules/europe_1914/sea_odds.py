"""Exact odds at sea, with losses taken cheapest first and nobody submerging."""

import numpy as np

from wartable.rules.europe_1914 import firing, losses, sea_battle
from wartable.rules.europe_1914.odds import Chances, Odds, capped, hit_chances
from wartable.rules.europe_1914.units import (
    CONVOYS,
    SUBMARINES,
    WARSHIPS,
    Army,
    change,
    has,
    number,
    only,
    shares,
    together,
)
from wartable.rules.europe_1914.war import War


def _ladder(war: War, fleet: Army, tiers: losses.Tiers) -> list[Army]:
    """What is left of a fleet after each number of hits. Damage does not weaken a ship."""
    ladder = [fleet]
    for tier in tiers:
        stacks = shares({0: only(fleet, tier)})
        for _, unit, run, kills in losses.cheapest_order(war.kit, stacks, False):
            for _ in range(run):
                ladder.append(dict(ladder[-1]))
                change(ladder[-1], unit, -kills)
    return ladder


def _fire(war: War, fleet: Army, attacking: bool) -> Chances:
    return hit_chances(firing.sea_shots(war.kit, {0: fleet}, attacking))


def _odds(war: War, ladders: tuple[list[Army], list[Army]], ends: Chances, win: float) -> Odds:
    """`ends` has the chance of each pair of hits taken, by the attacker and by the defender."""
    units, ipc = [], []
    for ladder, chances in zip(ladders, (ends.sum(axis=1), ends.sum(axis=0)), strict=True):
        units.append(float(chances @ [number(ladder[0]) - number(left) for left in ladder]))
        ipc.append(float(chances @ [war.worth(ladder[0]) - war.worth(left) for left in ladder]))
    return Odds(win, float(ends[-1, :-1].sum()), (units[0], units[1]), (ipc[0], ipc[1]))


def battle(war: War, zone: int, joining: Army | None = None) -> Odds:
    """Fought to the end by the power whose turn it is, with `joining` added to its fleet."""
    fleet = together((war.army(zone, war.power), joining or {}))
    ours = _ladder(war, fleet, sea_battle.IN_BATTLE)
    theirs = _ladder(war, war.foe_army(zone, war.power), sea_battle.IN_BATTLE)
    attacks = [_fire(war, left, True) for left in ours if has(left, WARSHIPS)]
    replies = [_fire(war, left, False) for left in theirs if has(left, WARSHIPS)]
    ends = np.zeros((len(ours), len(theirs)))
    ends[0, 0] = 1
    for a, attack in enumerate(attacks):
        for d, reply in enumerate(replies):
            step = np.outer(capped(reply, len(ours) - 1 - a), capped(attack, len(theirs) - 1 - d))
            if ends[a, d] and step[0, 0] < 1:
                # A round in which nobody hits is only fought again.
                step *= ends[a, d] / (1 - step[0, 0])
                ends[a : a + step.shape[0], d : d + step.shape[1]] += step
                ends[a, d] = 0
    # A side with no warship left loses the rest, if the other still has one.
    for grid, armed, foe_armed in (ends, attacks, replies), (ends.T, replies, attacks):
        helpless = grid[len(armed) : -1, : len(foe_armed)]
        grid[-1, : len(foe_armed)] += helpless.sum(axis=0)
        helpless[:] = 0
    return _odds(war, (ours, theirs), ends, float(ends[:-1, -1].sum()))


def raid(war: War, zone: int, raider: int) -> Odds:
    """The one round. It is won if every convoy sinks."""
    boats = only(war.army(zone, raider), SUBMARINES)
    fleet = war.foe_army(zone, raider)
    ours, theirs = (_ladder(war, army, sea_battle.IN_RAID) for army in (boats, fleet))
    attack = hit_chances(firing.shots_at({raider: boats}, sea_battle.raid_value(war, raider)))
    step = np.outer(
        capped(_fire(war, fleet, False), len(ours) - 1), capped(attack, len(theirs) - 1)
    )
    ends = np.zeros((len(ours), len(theirs)))
    ends[: step.shape[0], : step.shape[1]] = step
    return _odds(war, (ours, theirs), ends, float(ends[:, number(fleet, CONVOYS) :].sum()))
