"""Whom `hard` fires at. Both sides count in VIPs: those killed, and those that a shot may save."""

import math
from itertools import islice

from wartable.core.odds import chance_of, count_chances
from wartable.rules.minis.measured import until_moved
from wartable.rules.rising_tide import activation, losses, odds, shots, targeting, vips
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Shoot
from wartable.rules.rising_tide.position import ATTACKER, CRAFT, DEFENDER, TROOPS, Unit
from wartable.rules.rising_tide.shots import Shot

_NEAREST = 3
_MOST_DANGEROUS = 4
_KILLS_A_DIE = 0.3
_CLOSING = 5
"""The inches by which an attacker nears the VIPs before his next shot."""
_CHARGE_RANGE = 14
_A_CHARGER = 0.2
_A_CHARGE = 0.6
_LATER_TURNS = 1.8
"""What a kill saves beyond the victim's next activation, as a share of that."""
_SWIMMING = 0.45
_SUNK = 0.55
_USUAL = {DEFENDER: 0.1, ATTACKER: 0.005}
"""What the bot's value of a shot counts for."""


def best(battle: Battle, unit: Unit) -> tuple[float, Shoot] | None:
    aimed = not battle.has_moved
    if activation.action_bar(battle, unit, Shoot(unit.id, 0, aimed)):
        return None
    among = list(islice(shots.targets(battle, unit), _NEAREST))
    among += [prize for prize in _prizes(battle, unit) if prize not in among]
    return best_of(battle, unit, among, aimed)


def best_of(
    battle: Battle, unit: Unit, among: list[Unit], aimed: bool
) -> tuple[float, Shoot] | None:
    options = []
    for target in among:
        shot, point = shots.best_shot(battle, unit, target, aimed)
        if isinstance(shot, Shot) and (usual := targeting.value(battle, shot)) > 0:
            value = _USUAL[unit.side] * usual + _in_vips(battle, shot)
            options.append((value, Shoot(unit.id, target.id, aimed, point)))
    return max(options, key=lambda option: option[0], default=None)


def _prizes(battle: Battle, unit: Unit) -> list[Unit]:
    if not battle.on_table(battle.vips):
        return []
    if unit.side == ATTACKER:
        return [battle.vips, *vips.escorts(battle)]
    worst = sorted(battle.fighters(ATTACKER), key=lambda enemy: -_menace(battle, enemy))
    worst = worst[:_MOST_DANGEROUS]
    return [*worst, *filter(None, (battle.carrier_of(enemy) for enemy in worst))]


@until_moved
def _menace(battle: Battle, enemy: Unit) -> float:
    """The VIPs that an attacking unit might cost when it next passes its roll."""
    gap = math.dist(battle.centre(enemy), battle.centre(battle.vips))
    weapons = [battle.weapon(figure) for figure in battle.members(enemy)]
    if (carrier := battle.carrier_of(enemy)) and (gun := battle.craft(carrier).gun):
        weapons.append(battle.tables.weapons[gun])
    dice = sum(w.dice * max(0.1, min(1, 1 - (gap - 3 - w.range) / _CLOSING / 2)) for w in weapons)
    if battle.is_in_water(enemy.figures[0]):
        return _KILLS_A_DIE * dice * _SWIMMING
    gap = min(gap, math.dist(battle.centre(enemy), battle.island.pad_centre))
    closeness = max(0, min(1, 2 - gap / _CHARGE_RANGE)) * (0.5 if carrier else 1)
    return _KILLS_A_DIE * dice + (_A_CHARGE + _A_CHARGER * len(enemy.figures)) * closeness


def _in_vips(battle: Battle, shot: Shot) -> float:
    target = shot.target
    if target is battle.vips:
        return odds.shot_odds(battle, shot).killed
    if target.side != ATTACKER or not battle.on_table(battle.vips):
        return 0
    if target.role is CRAFT:
        crews = dict.fromkeys(figure.unit for figure in battle.passengers(target))
        threat = sum(_menace(battle, battle.units[crew]) for crew in crews) / 2
        chances = odds.shot_odds(battle, shot)
        sinking = (chances.kill + chances.killed / target.hull) / 2
        return threat * (1 + _LATER_TURNS) * _SUNK * sinking
    return _menace(battle, target) * _silenced(battle, shot) if target.role is TROOPS else 0


def _silenced(battle: Battle, shot: Shot) -> float:
    """Suppressed figures cannot fire, and each makes the whole unit likelier to fail its roll."""
    target, size = shot.target, len(shot.target.figures)
    usual = battle.quality(target).activation
    pinned = battle.suppressed(target)

    def strength(killed: int, suppressed: int) -> float:
        passes = chance_of(min(6, usual + pinned + suppressed))
        able = max(0, size - killed - pinned - suppressed)
        return (passes * able + _LATER_TURNS * chance_of(usual) * (size - killed)) / size

    hits = count_chances(chance for _, chance in odds.harm_chances(battle, shot))
    outcomes = (
        strength(*losses.split(battle, target, target.figures, n)) for n in range(len(hits))
    )
    return strength(0, 0) - sum(chance * left for chance, left in zip(hits, outcomes, strict=True))
