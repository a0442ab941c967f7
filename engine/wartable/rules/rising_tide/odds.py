"""The exact chances of a shot or of a round of close combat."""

import math
from typing import NamedTuple

from wartable.core.odds import chance_of, count_chances
from wartable.rules.rising_tide import losses, melee, movement, shooting
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.orders import Move
from wartable.rules.rising_tide.position import CRAFT, VIPS, Unit
from wartable.rules.rising_tide.shots import Die, Shot


class Odds(NamedTuple):
    """For the target. Of a craft, `kill` is the chance to sink it, and `killed` the hull lost."""

    harm: float
    kill: float
    killed: float


def hit_chance(battle: Battle, die: Die) -> float:
    if die.needs > 6:
        return chance_of(6) * chance_of(battle.tables.shooting.beyond_six)
    return chance_of(shooting.score(die))


def unsaved(battle: Battle, unit: Unit, anti_armour: bool = False) -> float:
    save = battle.save(unit)
    return 1.0 if anti_armour or not save else 1 - chance_of(save)


def harm_chances(battle: Battle, shot: Shot) -> list[tuple[Die, float]]:
    """Each die that is rolled at the target, with its chance to hit and not be saved."""
    target = shot.target
    return [
        (die, hit_chance(battle, die) * unsaved(battle, target, die.anti_armour))
        for die in shot.dice
        if die.victim is None or die.victim in target.figures
    ]


def shot_odds(battle: Battle, shot: Shot) -> Odds:
    target, chances = shot.target, harm_chances(battle, shot)
    if target.role is CRAFT:
        return _craft_odds(battle, target, chances)
    if target.role is VIPS:
        return _vip_odds(battle, chances)
    among = shooting.candidates(
        shot, target, [d.victim for d, _ in chances if d.victim is not None]
    )
    counts = count_chances(chance for _, chance in chances)
    killed = [losses.split(battle, target, among, hits)[0] for hits in range(len(counts))]
    return Odds(
        1 - counts[0],
        sum(chance for chance, dead in zip(counts, killed, strict=True) if dead),
        sum(chance * dead for chance, dead in zip(counts, killed, strict=True)),
    )


def _craft_odds(battle: Battle, craft: Unit, chances: list[tuple[Die, float]]) -> Odds:
    light = count_chances(chance for die, chance in chances if not die.anti_armour)
    heavy = count_chances(chance for die, chance in chances if die.anti_armour)
    damages = [
        (min(craft.hull, few + many * battle.tables.boats.anti_armour_damage), one * other)
        for few, one in enumerate(light)
        for many, other in enumerate(heavy)
    ]
    return Odds(
        1 - light[0] * heavy[0],
        sum(chance for damage, chance in damages if damage == craft.hull),
        sum(chance * damage for damage, chance in damages),
    )


def _vip_odds(battle: Battle, chances: list[tuple[Die, float]]) -> Odds:
    vips, party = list(battle.on_table(battle.vips)), len(shooting.vip_party(battle))

    def escape(figures: list[int]) -> float:
        return math.prod(
            1 - chance * (len(figures) / party if die.victim is None else die.victim in figures)
            for die, chance in chances
        )

    any_dies = 1 - escape(vips)
    return Odds(any_dies, any_dies, sum(1 - escape([vip]) for vip in vips))


def after_move(battle: Battle, order: Move) -> Battle:
    after = battle.copy()
    for figure, base in movement.ends_of(after, after.units[order.unit], order).items():
        after.put(figure, base)
    return after


def assault_losses(before: Battle, order: Move) -> tuple[float, float]:
    """The figures that a unit and its foes can expect to lose in its assault."""
    battle = after_move(before, order)
    unit = battle.units[order.unit]
    expected = [0.0, 0.0]
    blows = melee.blows(battle, unit)
    for number, among in melee.engaged(blows).items():
        victim = battle.units[number]
        chances = [
            chance_of(blow.needs) * unsaved(battle, victim)
            for blow in blows
            if blow.victim == number
            for _ in range(blow.dice)
        ]
        counts = enumerate(count_chances(chances))
        expected[victim is not unit] += sum(min(n, len(among)) * chance for n, chance in counts)
    return expected[0], expected[1]
