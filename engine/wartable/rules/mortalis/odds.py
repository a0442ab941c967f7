"""What a shot or a charge is likely to do, from the numbers that resolution uses."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from wartable.core.odds import chance_of, success_chances
from wartable.rules.mortalis import blows, crossfire, layout, scatter, shots, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE, Weapon
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Blast, Shot
from wartable.rules.mortalis.wounds import Blow, Exposure
from wartable.space.table.bases import gap_to_point
from wartable.space.table.measures import SLACK

_FURTHEST_SCATTER = 12
StateT = TypeVar("StateT", bound=Hashable)
Counts = Sequence[float]
"""The chance of exactly 0, 1, ... hits."""
Hull = tuple[int, bool, int]
"""A vehicle's hull points, whether it is immobilised, and its weapons."""


class Odds(NamedTuple):
    hits: float
    slain: float
    """Models; for a vehicle, the chance that it is destroyed."""
    wounds: float
    exact: bool


def blast_counts(battle: Battle, blast: Blast, models: Sequence[int]) -> Counts:
    radius, bases = shots.radius_of(battle, blast.weapon) + SLACK, [battle.bases[m] for m in models]
    counts = [0.0] * (len(models) + 1)
    for at, chance in scatter.landings(blast.aim, blast.less).items():
        under = [base for base in bases if gap_to_point(base, at) <= radius]
        hit = sum(layout.joined(at, base.at) for base in under) if under else 0
        counts[hit if hit and layout.joined(blast.aim, at) else 0] += chance
    return counts


def stray_chance(battle: Battle, found: Shot) -> float:
    """That a blast scatters on to at least one of the firer's own models."""
    spared = 1.0
    for blast in found.blasts:
        near = battle.around(blast.aim, _FURTHEST_SCATTER + shots.radius_of(battle, blast.weapon))
        ours = [unit for unit in near if unit.seat == found.unit.seat and not battle.is_flyer(unit)]
        spared *= blast_counts(battle, blast, [model for unit in ours for model in unit.models])[0]
    return 1 - spared


def hit_counts(battle: Battle, found: Shot, models: Sequence[int]) -> list[tuple[Weapon, Counts]]:
    counts: list[tuple[Weapon, Counts]] = [
        (volley.weapon, success_chances(dice, volley.needs)) for volley, dice in found.dice.items()
    ]
    for flame in found.flames:
        counts.append((flame.weapon, [0.0] * sum(m in models for m in flame.under) + [1.0]))
    counts += [(blast.weapon, blast_counts(battle, blast, models)) for blast in found.blasts]
    return sorted(counts, key=lambda each: shots.by_force(each[0]))


def _mean(counts: Counts) -> float:
    return sum(number * chance for number, chance in enumerate(counts))


def _after(
    states: dict[StateT, float],
    counts: Counts,
    hit: Callable[[StateT], Iterator[tuple[StateT, float]]],
) -> dict[StateT, float]:
    """The chances of each state once so many hits have been taken."""
    ended, outcomes = defaultdict[StateT, float](float), dict[StateT, list[tuple[StateT, float]]]()
    for share in counts:
        following = defaultdict[StateT, float](float)
        for state, chance in states.items():
            ended[state] += share * chance
            if state not in outcomes:
                outcomes[state] = [each for each in hit(state) if each[1]]
            for other, way in outcomes[state]:
                following[other] += chance * way
        states = following
    return ended


def _on_troops(
    battle: Battle, unit: Unit, attacks: Sequence[tuple[Blow, Counts, Exposure]]
) -> tuple[float, float]:
    models, tough = unit.models, wounds.toughness(battle, unit.models)
    start = tuple(wounds.wounds_left(battle, model) for model in models)
    states = {start: 1.0}
    for blow, counts, (order, cover, _) in attacks:
        # A character is taken to pass on every wound that he can.
        queue = sorted(order, key=lambda model: bool(wounds.shield(battle, model, models)))

        def hit(
            left: tuple[int, ...],
            blow: Blow = blow,
            queue: list[int] = queue,
            cover: wounds.Cover = cover,
        ) -> Iterator[tuple[tuple[int, ...], float]]:
            harms = 0.0
            for model in (model for model in queue if left[models.index(model)]):
                at = models.index(model)
                harms = chance_of(wounds.to_wound(blow.strength, tough))
                harms *= 1 - chance_of(wounds.best_save(battle, model, blow, cover))
                now = 0 if wounds.kills_outright(battle, model, blow) else left[at] - 1
                yield (*left[:at], now, *left[at + 1 :]), harms
                break
            yield left, 1 - harms

        states = _after(states, counts, hit)
    slain = sum(chance * left.count(0) for left, chance in states.items())
    return slain, sum(chance * (sum(start) - sum(left)) for left, chance in states.items())


def _on_armour(
    battle: Battle, vehicle: Unit, attacks: Sequence[tuple[Blow, Counts, int, int]]
) -> tuple[float, float]:
    model = vehicle.own[0]
    points = wounds.wounds_left(battle, model)
    states: dict[Hull, float] = {
        (points, vehicle.immobile, len(vehicles.working_weapons(battle, model))): 1.0
    }
    for blow, counts, face, cover in attacks:
        needs = vehicles.armour(battle, vehicle, face) - blow.strength
        through = 1 - chance_of(min(cover, battle.chassis(vehicle).invulnerable))
        glances, pierces = through * (1 <= needs <= 6) / 6, through * chance_of(needs + 1)
        bonus = vehicles.damage_bonus(battle, vehicle, blow)

        def hit(
            hull: Hull, glances: float = glances, pierces: float = pierces, bonus: int = bonus
        ) -> Iterator[tuple[Hull, float]]:
            left, immobile, guns = hull
            yield hull, 1 - glances - pierces
            yield (max(0, left - 1), immobile, guns), glances
            for score in range(1, 7):
                result, after = vehicles.result_of(score + bonus), (left - 1, immobile, guns)
                if result == "explodes":
                    after = 0, immobile, guns
                elif result == "weapon_lost" and guns:
                    after = left - 1, immobile, guns - 1
                elif result in ("weapon_lost", "immobilised"):
                    after = left - 1 - immobile, True, guns
                yield (max(0, after[0]), after[1], after[2]), pierces / 6

        states = _after(states, counts, hit)
    destroyed = sum(chance for (left, _, _), chance in states.items() if not left)
    return destroyed, sum(chance * (points - left) for (left, _, _), chance in states.items())


def shot_odds(battle: Battle, found: Shot) -> Odds:
    """For a target that is in no combat, and does not go to ground."""
    target = found.target
    counts, prone = hit_counts(battle, found, target.models), bool(target.grounded)
    centres = {blast.weapon: blast.aim for blast in found.blasts if blast.weapon.barrage}
    attacks = [
        (shots.blow_of(w), each, shots.exposure(battle, found, target, w, centres.get(w), prone))
        for w, each in counts
    ]
    hits = sum(_mean(each) for _, each in counts)
    if battle.is_armoured(target):
        struck = [
            (
                blow,
                each,
                shots.face_struck(battle, found, target, weapon),
                exposure.cover(target.own[0]),
            )
            for (weapon, _), (blow, each, exposure) in zip(counts, attacks, strict=True)
        ]
        return Odds(hits, *_on_armour(battle, target, struck), exact=not centres)
    shielded = any(wounds.shield(battle, model, target.models) for model in target.models)
    return Odds(hits, *_on_troops(battle, target, attacks), exact=not centres and not shielded)


def combat_shares(battle: Battle, found: Shot) -> dict[int, float]:
    """Roughly, the wounds that each player in the target's combat can expect."""
    combat, shares = battle.combat_of(found.target), defaultdict[int, float](float)
    everybody, players = crossfire.exposed(battle, found, combat), {unit.seat for unit in combat}
    sizes = Counter(battle.unit_of(model).seat for model in everybody)
    for weapon, counts in hit_counts(battle, found, everybody):
        cover = crossfire.cover_against(battle, weapon)
        for model in everybody:
            unit = battle.unit_of(model)
            harms = harm_chance(battle, model, shots.blow_of(weapon), cover(model), vehicles.FRONT)
            shares[unit.seat] += _mean(counts) * harms / len(players) / sizes[unit.seat]
    return shares


def harm_chance(battle: Battle, model: int, blow: Blow, cover: int, face: int) -> float:
    """That one hit costs a model a wound or a hull point."""
    profile = battle.profile(model)
    if profile.armour:
        saved = chance_of(min(cover, profile.invulnerable))
        return chance_of(profile.armour[face] - blow.strength) * (1 - saved)
    saved = chance_of(wounds.best_save(battle, model, blow, lambda model: cover))
    return chance_of(wounds.to_wound(blow.strength, profile.toughness)) * (1 - saved)


def melee_wounds(battle: Battle, unit: Unit, target: Unit, charged: bool) -> float:
    """Roughly, if all of it strikes and none has fallen first."""
    face, model = blows.face_struck(battle, target), target.models[len(target.models) // 2]
    return sum(
        dice * chance_of(swing.needs) * harm_chance(battle, model, swing.blow, NO_SAVE, face)
        for swing, dice in blows.swings(battle, unit.models, target, charged).items()
    )
