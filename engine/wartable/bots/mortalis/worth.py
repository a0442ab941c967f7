"""The bot's quick estimates: what a unit is worth, and what it can do to another."""

from wartable.core.odds import chance_of
from wartable.rules.mortalis import countdown, layout, odds, shots, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE, Weapon
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Shot

_WHOLE_ARMY = 16
"""In countdown points."""
_AREA_HITS = {"template": 2.5, "blast": 1.0, "large_blast": 2.2}


def wounds_of(battle: Battle, unit: Unit) -> int:
    return sum(wounds.wounds_left(battle, model) for model in unit.models)


def per_wound(battle: Battle, unit: Unit) -> float:
    return battle.type_of(unit).cost / sum(battle.profile(model).wounds for model in unit.own)


def is_leader(battle: Battle, unit: Unit) -> bool:
    leader = battle.armies[unit.seat].leader
    return any(each.id == leader for each in (unit, *battle.guests(unit)))


def standings(battle: Battle) -> list[float]:
    """Countdown points, with something for what is left of each army to keep them with."""
    left = [0.0] * len(battle.armies)
    for unit in battle.units:
        left[unit.seat] += battle.type_of(unit).cost * len(unit.models) / len(unit.own)
    limit = int(battle.options.points)
    return [a.points and a.points + _WHOLE_ARMY * left[a.seat] / limit for a in battle.armies]


def priorities(battle: Battle, seat: int) -> dict[int, float]:
    """How much more or less than its points each enemy is worth hurting: most of all the leading
    army's units, those at the objective, and commanders whose loss costs points."""
    standing = standings(battle)
    best = max(each for rival, each in enumerate(standing) if rival != seat)
    near = {unit.id for unit in countdown.at_objective(battle) if countdown.denies(battle, unit)}
    found = {}
    for unit in battle.units:
        if unit.seat != seat and battle.span(unit):
            weight = max(0.5, 1.5 - 0.3 * (best - standing[unit.seat]))
            weight = 0.25 if battle.is_shut_out(unit.seat) else weight
            weight *= 2.0 if unit.id in near else 1.3 if battle.is_in(unit, layout.CENTRE) else 1.0
            if is_leader(battle, unit):
                weight *= 1 + 0.15 * countdown.cost_of(battle, "leader_slain")
            found[unit.id] = weight * (0.4 if unit.falling_back else 1.0)
    return found


def gain(battle: Battle, target: Unit, lost: float) -> float:
    """Of so many wounds, in points; finishing a unit off counts for more."""
    left = wounds_of(battle, target)
    return per_wound(battle, target) * min(lost, left) * (1 + 0.5 * min(1.0, lost / left))


def _harm(battle: Battle, target: Unit, weapon: Weapon, face: int) -> float:
    model = target.models[len(target.models) // 2]
    cover = (
        NO_SAVE if weapon.area == "template" else battle.field.kind_at(battle.bases[model].at).cover
    )
    return odds.harm_chance(battle, model, shots.blow_of(weapon), cover, face)


def shot_wounds(battle: Battle, found: Shot) -> float:
    target = found.target
    hits = [(volley.weapon, dice * chance_of(volley.needs)) for volley, dice in found.dice.items()]
    hits += [(flame.weapon, sum(m in target.models for m in flame.under)) for flame in found.flames]
    hits += [
        (b.weapon, min(_AREA_HITS[b.weapon.area], 0.6 * len(target.models))) for b in found.blasts
    ]
    is_armoured = battle.is_armoured(target)
    lost = sum(
        number
        * _harm(
            battle, target, w, shots.face_struck(battle, found, target, w) if is_armoured else 0
        )
        for w, number in hits
    )
    return lost * (0.6 if target.foes else 1.0)


def firepower(battle: Battle, unit: Unit) -> float:
    """Against no target in particular."""
    total = 0.0
    for model in unit.models:
        profile = battle.profile(model)
        for weapon in shots.weapons_of(battle, model)[: battle.tables.gaits[profile.kind].weapons]:
            hits = _AREA_HITS.get(weapon.area) or weapon.shots * profile.bs / 6
            total += hits * (weapon.strength + (NO_SAVE - weapon.ap)) * (0.5 + weapon.range / 48)
    return total


def handpower(battle: Battle, unit: Unit) -> float:
    total = 0.0
    for profile in map(battle.profile, unit.models):
        blade = battle.catalogue.blades.get(profile.blade)
        force = profile.strength + (blade.strength + NO_SAVE - blade.ap if blade else 0)
        total += (
            profile.attacks and (profile.attacks + profile.two_weapons) * force * profile.ws / 8
        )
    return total


def is_fighter(battle: Battle, unit: Unit) -> bool:
    return handpower(battle, unit) > 1.3 * firepower(battle, unit)


def is_gun(battle: Battle, unit: Unit) -> bool:
    """Its main weapon is at its best standing still, far off."""
    weapons = shots.weapons_of(battle, unit.models[-1])
    return bool(weapons) and weapons[0].type in ("heavy", "ordnance") and weapons[0].range >= 36


def charge_wounds(battle: Battle, unit: Unit, target: Unit) -> tuple[float, float]:
    """Those that it can expect to deal, and to take."""
    dealt, taken = (
        odds.melee_wounds(battle, unit, target, True),
        odds.melee_wounds(battle, target, unit, False),
    )
    if battle.chassis(unit).initiative > battle.chassis(target).initiative:
        taken *= max(0.0, 1 - dealt / wounds_of(battle, target))
    elif battle.chassis(unit).initiative < battle.chassis(target).initiative:
        dealt *= max(0.0, 1 - taken / wounds_of(battle, unit))
    return dealt, taken * (0.5 if target.foes else 1.0)


def charge_value(battle: Battle, unit: Unit, target: Unit) -> tuple[float, float]:
    """In points: what it can expect to destroy, and to lose."""
    dealt, taken = charge_wounds(battle, unit, target)
    return gain(battle, target, dealt), gain(battle, unit, taken)
