"""Who strikes whom in a close combat, when, and with what."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wartable.rules.mortalis import closing, layout, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import VEHICLE, WALKER, Blade
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.wounds import Blow
from wartable.space.table.bases import within

AUTOMATIC = 1
_BARE_HANDS = Blade("Bare hands")


class Swing(NamedTuple):
    blow: Blow
    needs: int


def blade(battle: Battle, model: int) -> Blade:
    return battle.catalogue.blades.get(battle.profile(model).blade, _BARE_HANDS)


def initiative(battle: Battle, unit: Unit, model: int) -> int:
    profile = battle.profile(model)
    is_last = blade(battle, model).unwieldy or (unit.stumbled and not profile.grenades)
    return 1 if is_last else profile.initiative


def attacks(battle: Battle, model: int, charged: bool) -> int:
    profile = battle.profile(model)
    return profile.attacks and profile.attacks + charged + profile.two_weapons


def to_hit(skill: int, theirs: int) -> int:
    if not theirs:
        return AUTOMATIC
    return 3 if skill > theirs else 5 if theirs > 2 * skill else 4


def defence(battle: Battle, target: Unit) -> int:
    """The Weapon Skill against which it is struck."""
    if battle.kind(target) is VEHICLE:
        return int(bool(target.travelled) and not target.immobile)
    return wounds.majority([battle.profile(model).ws for model in target.models])


def face_struck(battle: Battle, vehicle: Unit) -> int:
    return vehicles.FRONT if battle.kind(vehicle) is WALKER else vehicles.REAR


def in_reach(battle: Battle, unit: Unit, foe: Unit) -> list[int]:
    """Those in contact with a foe, and those near enough to one who is."""
    ours, theirs = battle.standing(unit), battle.unit_bases(foe.id)
    front = [base for base in ours.values() if closing.touches(base, theirs)]
    support = battle.tables.fighting.support
    return [
        model
        for model, base in ours.items()
        if any(within(base, mate, support) and layout.joined(base.at, mate.at) for mate in front)
    ]


def swings(battle: Battle, models: Sequence[int], target: Unit, charged: bool) -> Counter[Swing]:
    """Dice by kind, the hardest blows first."""
    found, theirs = Counter[Swing](), defence(battle, target)
    for model in models:
        profile, weapon = battle.profile(model), blade(battle, model)
        blow = Blow(min(10, profile.strength + weapon.strength), weapon.ap)
        found[Swing(blow, to_hit(profile.ws, theirs))] += attacks(battle, model, charged)
    order = sorted(+found, key=lambda swing: (-swing.blow.strength, swing.blow.ap, swing.needs))
    return Counter({swing: found[swing] for swing in order})
