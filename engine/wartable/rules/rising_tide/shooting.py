"""Rolling a shot: hits, saves, and what becomes of figures and craft."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import Any

from wartable.core.dice import Group, Roll, faces, successes, successes_by_group
from wartable.core.events import Kind
from wartable.core.state import Steps
from wartable.rules.rising_tide import losses, water
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.position import CRAFT, DEFENDER, TROOPS, VIPS, Unit
from wartable.rules.rising_tide.shots import Die, Shot
from wartable.space.table.bases import any_within


def score(die: Die) -> int:
    """What the first die must show."""
    return max(2, min(die.needs, 6))


def vip_party(battle: Battle) -> list[int]:
    """Those among whom fire at the VIPs falls: they, and the troops within escorting distance."""
    vips, reach = battle.on_table(battle.vips), battle.tables.escape.escort
    escorts = [
        figure
        for unit in sorted(battle.near(battle.vips, reach), key=lambda unit: unit.id)
        if unit.side == DEFENDER and unit.role is TROOPS
        for figure, base in battle.on_table(unit).items()
        if any_within(base, vips.values(), reach)
    ]
    return [*vips, *escorts]


def candidates(shot: Shot, unit: Unit, singled_out: Sequence[int]) -> list[int]:
    """Who may be picked as a loss: anyone, if the unit is under direct fire."""
    if unit is shot.target and any(die.victim is None for die in shot.dice):
        return list(unit.figures)
    return [figure for figure in unit.figures if figure in singled_out]


def fire(battle: Battle, shot: Shot, cause: str = "fired") -> Steps[None]:
    unit, target = shot.unit, shot.target
    unit.fired = True
    clause = "RT-11" if target.role is CRAFT else "RT-32" if shot.blasts else "RT-31"
    singled_out = [die.victim for die in shot.dice if die.victim is not None]
    hits = yield from _roll_to_hit(battle, shot, clause)
    if target.role is VIPS:
        hits = yield from _spread(battle, unit, hits)
        singled_out += vip_party(battle)
    by_unit: dict[int, list[Die]] = {}
    for hit in hits:
        struck = target.id if hit.victim is None else battle.figures[hit.victim].unit
        by_unit.setdefault(struck, []).append(hit)
    for number in by_unit:
        by_unit[number] = yield from _roll_saves(battle, battle.units[number], by_unit[number])
    event = battle.event(
        Kind.ATTACKED,
        cause,
        clause,
        unit,
        target,
        tracks=shot.lines,
        dice=len(shot.dice),
        needs=min(die.needs for die in shot.dice),
        hits=len(hits),
        on_target=sum(hit.victim is None or hit.victim in target.figures for hit in hits),
        saved=len(hits) - sum(map(len, by_unit.values())),
        cover=shot.cover,
        aimed=int(shot.aimed),
        wet=int(shot.wet),
    )
    event.blasts = tuple(shot.blasts)
    yield event
    for number, unsaved in by_unit.items():
        victim = battle.units[number]
        if victim.role is CRAFT:
            yield from _damage(battle, victim, unsaved)
        elif victim.role is VIPS:
            dead = dict.fromkeys(hit.victim for hit in unsaved if hit.victim is not None)
            yield from losses.kill(battle, victim, list(dead), clause)
        else:
            among = candidates(shot, victim, singled_out)
            killed, suppressed = losses.split(battle, victim, among, len(unsaved))
            yield from losses.suffer(battle, victim, among, killed, suppressed, clause)


def _sort_of(die: Die) -> str:
    if die.victim is not None:
        return "at one figure in the blast"
    return "anti-armour fire" if die.anti_armour else "ordinary fire"


def _roll_to_hit(battle: Battle, shot: Shot, clause: str) -> Generator[Roll, Any, list[Die]]:
    seat, pool = shot.unit.side, Counter(die._replace(weapon="") for die in shot.dice)
    groups = [Group(number, score(die)) for die, number in pool.items()]
    who, names = shot.unit.name, [_sort_of(die) for die in pool]
    scored = yield from successes_by_group(seat, groups, clause, "to hit", who, names)
    passed = dict(zip(pool, scored, strict=True))
    long_shots = [die for die in pool if die.needs > 6]
    groups = [Group(passed[die], battle.tables.shooting.beyond_six) for die in long_shots]
    names = [_sort_of(die) for die in long_shots]
    why = "to turn the sixes of long shots into hits"
    scored = yield from successes_by_group(seat, groups, clause, why, who, names)
    passed.update(zip(long_shots, scored, strict=True))
    return [die for die, number in passed.items() for _ in range(number)]


def _spread(battle: Battle, unit: Unit, hits: list[Die]) -> Generator[Roll, Any, list[Die]]:
    if not (loose := [hit for hit in hits if hit.victim is None]):
        return hits
    party = vip_party(battle)
    picks = yield from faces(
        unit.side,
        len(loose),
        "RT-31",
        "for who is hit among the VIPs and escorts",
        sides=len(party),
    )
    spread = [hit._replace(victim=party[n - 1]) for hit, n in zip(loose, picks, strict=True)]
    return spread + [hit for hit in hits if hit.victim is not None]


def _roll_saves(battle: Battle, unit: Unit, hits: list[Die]) -> Generator[Roll, Any, list[Die]]:
    """Gives the hits that are not saved."""
    savable = [hit for hit in hits if not hit.anti_armour]
    if not (savable and (save := battle.save(unit))):
        return hits
    saved = yield from successes(
        unit.side, len(savable), save, "RT-31", "for armour saves", unit.name
    )
    return [hit for hit in hits if hit.anti_armour] + savable[saved:]


def _damage(battle: Battle, craft: Unit, hits: list[Die]) -> Steps[None]:
    rules = battle.tables.boats
    damage = sum(rules.anti_armour_damage if hit.anti_armour else 1 for hit in hits)
    craft.hull = max(0, craft.hull - damage)
    if damage and craft.hull:
        tracks = battle.stands(craft.figures)
        yield battle.event(Kind.HARMED, "holed", "RT-11", craft, tracks=tracks, hull=craft.hull)
    elif damage:
        yield from _sink(battle, craft, any(hit.anti_armour for hit in hits))


def _sink(battle: Battle, craft: Unit, anti_armour: bool) -> Steps[None]:
    rules, spot = battle.tables.boats, battle.base_of(craft)
    needs = rules.killed_on_by_anti_armour if anti_armour else rules.killed_on
    for number in dict.fromkeys(figure.unit for figure in battle.passengers(craft)):
        unit = battle.units[number]
        aboard = [figure.id for figure in battle.members(unit) if figure.aboard == craft.id]
        fallen = yield from faces(
            unit.side,
            len(aboard),
            "RT-11",
            "for who is killed in the wreck",
            unit.name,
            needs=needs,
        )
        struck = [figure for figure, face in zip(aboard, fallen, strict=True) if face >= needs]
        if struck and (save := battle.save(unit)):
            fallen = yield from faces(
                unit.side, len(struck), "RT-11", "for armour saves", unit.name, needs=save
            )
            struck = [figure for figure, face in zip(struck, fallen, strict=True) if face < save]
        yield battle.event(Kind.REMARK, "wrecked", "RT-11", unit, craft, needs=needs)
        yield from losses.kill(battle, unit, struck, "RT-11")
    if battle.shore.is_wet(spot.at):
        battle.position.wrecks.append(craft.figures[0])
    yield from lose_craft(battle, craft, "sunk", "RT-11")


def lose_craft(battle: Battle, craft: Unit, cause: str, clause: str) -> Steps[None]:
    spot, aboard = battle.base_of(craft), [figure.id for figure in battle.passengers(craft)]
    tracks = [*battle.stands(aboard), battle.kill(craft.figures[0])]
    wet = int(battle.shore.is_wet(spot.at))
    yield battle.event(Kind.REMOVED, cause, clause, craft, tracks=tracks, wet=wet)
    yield from water.spill(battle, aboard, spot)
