"""Which target is most worth firing at, for queued and standing orders and for the bot."""

from collections.abc import Iterable
from itertools import islice

from wartable.core.tabletop import Point
from wartable.rules.rising_tide import odds, shots, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import React, Reaction
from wartable.rules.rising_tide.position import (
    ATTACKER,
    CRAFT,
    DOOR_GUNNER,
    GUN,
    VIPS,
    Unit,
)
from wartable.rules.rising_tide.shots import Shot
from wartable.space.table.measures import length

_CONSIDERED = 5
_WORTH = {VIPS: 3.0, DOOR_GUNNER: 2.5, GUN: 1.5}
_SUPPRESSING = 0.3
_DELAYING = 3.0
"""A suppressed escort is likelier to fail its roll, and so to hold up the VIPs."""
_SINKING = 0.6
"""Of its passengers: some drown, and the rest never catch the shore."""


def value(battle: Battle, shot: Shot) -> float:
    target, chances = shot.target, odds.shot_odds(battle, shot)
    if target.role is CRAFT:
        harm = chances.kill * _SINKING * len(battle.passengers(target))
    else:
        harm = (chances.killed + _SUPPRESSING * chances.harm) * _WORTH.get(target.role, 1.0)
        if vips.is_escort(battle, target):
            has_room = battle.suppressed(target) < battle.quality(target).suppression
            harm += _DELAYING * chances.harm * has_room
    own_side = sum(
        odds.hit_chance(battle, die)
        for die in shot.dice
        if die.victim is not None and battle.unit_of(die.victim).side == shot.unit.side
    )
    return harm * _urgency(battle, target) - 2 * own_side


def _urgency(battle: Battle, target: Unit) -> float:
    """Attackers matter as they near the VIPs or the pad, and swimmers hardly at all."""
    swimming = sum(map(battle.is_in_water, target.figures)) / len(target.figures)
    afloat = 1.0 if target.role in (CRAFT, VIPS) else 1 - 0.7 * swimming
    if target.side != ATTACKER:
        return afloat
    prizes = [
        battle.island.pad_centre,
        *([battle.centre(battle.vips)] if battle.vips.figures else []),
    ]
    return afloat * 20 / (8 + min(length((battle.centre(target), at)) for at in prizes))


def best(
    battle: Battle, unit: Unit, aimed: bool, among: Iterable[Unit] | None = None
) -> tuple[float, Unit, Point | None] | None:
    """The value of the best shot, its target, and the point for its area weapons."""
    if among is None:
        among = list(islice(shots.targets(battle, unit), _CONSIDERED))
        if unit.side == ATTACKER and battle.vips.figures:
            among += [prize for prize in (battle.vips, *vips.escorts(battle)) if prize not in among]
    options = []
    for target in among:
        shot, point = shots.best_shot(battle, unit, target, aimed)
        if isinstance(shot, Shot):
            options.append((value(battle, shot), target, point))
    return max(options, key=lambda option: option[0], default=None)


def is_occupied(battle: Battle, target: Unit) -> bool:
    """Anything is but an empty craft."""
    return target.role is not CRAFT or bool(battle.passengers(target))


def best_reaction(battle: Battle, prompt: Reaction) -> React:
    targets = [battle.units[number] for number in prompt.targets]
    found = best(battle, battle.units[prompt.unit], False, targets)
    assert found is not None
    return React(found[1].id, found[2])
