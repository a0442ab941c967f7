"""Close combat."""

from collections import Counter
from typing import NamedTuple

from wartable.core.dice import Group, successes, successes_by_group
from wartable.core.events import Kind, Track
from wartable.core.state import Steps
from wartable.rules.rising_tide import losses, spacing, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import DEFENDER, VIPS, Unit
from wartable.space.table.bases import gap
from wartable.space.table.measures import in_range


class Blow(NamedTuple):
    """One engaged figure's part in a round."""

    figure: int
    unit: int
    opponent: int
    victim: int
    """The opponent's unit."""
    dice: int
    needs: int


def blows(battle: Battle, unit: Unit) -> list[Blow]:
    """Each figure strikes at the nearest armed enemy in reach, or else at a VIP."""
    rules, own = battle.tables.close_combat, battle.on_table(unit)
    others = {f: b for foe in spacing.foes(battle, unit) for f, b in battle.on_table(foe).items()}
    found = []
    for strikers, opponents in (own, others), (others, own):
        for figure, base in strikers.items():
            close = [
                (battle.unit_of(other).role is VIPS, apart, other)
                for other, other_base in opponents.items()
                if in_range(apart := gap(base, other_base), rules.engaged)
            ]
            if not close:
                continue
            striker, opponent = battle.unit_of(figure), min(close)[2]
            dice, needs = 0, 0
            if striker.role is not VIPS:
                dice = rules.powered_dice if water.is_powered(striker) else 1
                bonus = battle.weapon(battle.figures[figure]).close_combat
                needs = max(2, battle.quality(striker).expertise - bonus)
            found.append(
                Blow(figure, striker.id, opponent, battle.unit_of(opponent).id, dice, needs)
            )
    return found


def engaged(struck: list[Blow]) -> dict[int, list[int]]:
    """The figures of each unit that are in the fight, and can fall in it."""
    found: dict[int, list[int]] = {}
    for blow in struck:
        found.setdefault(blow.unit, []).append(blow.figure)
    return found


def fight(battle: Battle, unit: Unit) -> Steps[None]:
    """One round between a unit and all who are engaged with it. All strike before any falls."""
    struck, unsaved = blows(battle, unit), Counter[int]()
    for striker, victim in dict.fromkeys((b.unit, b.victim) for b in struck if b.dice):
        one, other = battle.units[striker], battle.units[victim]
        own = [blow for blow in struck if (blow.unit, blow.victim) == (striker, victim)]
        pool = Counter(blow.needs for blow in own for _ in range(blow.dice))
        groups = [Group(dice, needs) for needs, dice in pool.items()]
        hits = sum(
            (yield from successes_by_group(one.side, groups, "RT-33", "to hit in melee", one.name))
        )
        saved = 0
        if hits and (save := battle.save(other)):
            saved = yield from successes(
                other.side, hits, save, "RT-33", "for armour saves", other.name
            )
        unsaved[victim] += hits - saved
        one.fought = True
        tracks = [
            Track(b.figure, (battle.bases[b.figure].at, battle.bases[b.opponent].at), 0)
            for b in own
        ]
        yield battle.event(
            Kind.ATTACKED,
            "struck",
            "RT-33",
            one,
            other,
            tracks=tracks,
            dice=pool.total(),
            hits=hits,
            saved=saved,
        )
    for number, among in engaged(struck).items():
        killed = min(unsaved[number], len(among))
        yield from losses.suffer(battle, battle.units[number], among, killed, 0, "RT-33")


def go_on(battle: Battle) -> Steps[None]:
    """At the end of a turn, those who are engaged and have not fought in it do so."""
    defenders = battle.fighters(DEFENDER)
    attackers = {foe.id for unit in (*defenders, battle.vips) for foe in spacing.foes(battle, unit)}
    for unit in [*defenders, *(battle.units[number] for number in sorted(attackers))]:
        if unit.figures and not unit.fought and spacing.foes(battle, unit):
            yield from fight(battle, unit)
