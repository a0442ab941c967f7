"""Declaring a charge, overwatch, and the charge roll."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from wartable.core.dice import faces
from wartable.core.events import Kind, Track
from wartable.core.orders import Prompt
from wartable.core.state import Steps
from wartable.rules.minis.bars import Bar, refuse_if
from wartable.rules.minis.measured import until_moved
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import (
    casualties,
    closing,
    deployment,
    going,
    marching,
    morale,
    movement,
    shooting,
    shots,
    sight,
)
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import FLYER, VEHICLE
from wartable.rules.mortalis.orders import Agree, Charge, Overwatch
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.shots import Manner, Shot
from wartable.space.table.measures import in_range, length

_SPENT = {
    "ran": ("has run", "MO-31"),
    "arrived": ("has come from reserve", "MO-31"),
    "dropped": ("has come by deep strike", "MO-34"),
    "disembarked": ("has got out of a transport", "MO-29"),
    "fired": ("has fired rapid fire, heavy or ordnance weapons", "MO-28"),
}


def charger_bar(battle: Battle, unit: Unit) -> Bar | None:
    if unit.where is not TABLE:
        return f"{unit.name} is not on the board as a unit.", "MO-31"
    if battle.kind(unit) in (VEHICLE, FLYER):
        return "Of vehicles, only walkers charge.", "MO-31"
    if unit.acted:
        return f"{unit.name} has already tried to charge.", "MO-31"
    if unit.no_charge:
        deed, clause = _SPENT[unit.no_charge]
        return f"{unit.name} {deed} this turn, and cannot charge.", clause
    if unit.regrouped:
        return f"{unit.name} has just regrouped, and cannot charge.", "MO-33"
    if battle.position.turn == 1 and deployment.infiltrates(battle, unit):
        return "Infiltrators cannot charge in the first turn.", "MO-08"
    return movement.rooted_bar(unit)


@until_moved
def _sees_in_reach(battle: Battle, unit: Unit, other: int) -> bool:
    target, reach = battle.units[other], battle.tables.fighting.charge
    return any(sight.each_sighting(battle, unit, target, reach))


def target_bar(battle: Battle, unit: Unit, target: Unit) -> Bar | None:
    most = battle.tables.fighting.charge
    if target.seat == unit.seat or target.where is not TABLE:
        return f"{target.name} is not an enemy on the board.", "MO-31"
    if battle.is_flyer(target):
        return "A flyer cannot be charged.", "MO-30"
    if not _sees_in_reach(battle, unit, target.id):
        if not (seen := sight.sightings(battle, unit, target.id)):
            return sight.blind_bar(battle, unit, target, "MO-31")
        gap = min(each.gap for each in seen.values())
        return f"{target.name} is {inches(gap)} away; a charge is at most {inches(most)}.", "MO-31"
    if closing.approach(battle, unit, target.id) is None:
        is_shut_out = battle.is_shut_out(unit.seat)
        why = ", without entering the Killing Ground" * is_shut_out
        clause = "MO-15" if is_shut_out else "MO-31"
        return f"{unit.name} has no way into contact within {inches(most)}{why}.", clause
    return None


def targets(battle: Battle, unit: Unit) -> Iterator[Unit]:
    if not charger_bar(battle, unit):
        for target in battle.enemies_near(unit, battle.tables.fighting.charge):
            # Most are out of sight, and saying why takes longer than finding that out.
            if _sees_in_reach(battle, unit, target.id) and not target_bar(battle, unit, target):
                yield target


def check_charge(battle: Battle, prompt: Prompt, order: Charge) -> None:
    unit = battle.own_unit(prompt.seat, order.unit, "MO-31")
    refuse_if(charger_bar(battle, unit), unit)
    refuse_if(target_bar(battle, unit, battle.unit_numbered(order.target, "MO-31")), unit)


def dice_for(battle: Battle, unit: Unit, lead: Track) -> int:
    """The lowest two count."""
    return 3 if going.is_slowed(battle, unit, [lead]) else 2


@cache
def _totals(dice: int) -> list[int]:
    return [sum(sorted(throw)[:2]) for throw in product(range(1, 7), repeat=dice)]


def chance(battle: Battle, unit: Unit, lead: Track) -> float:
    totals, far = _totals(dice_for(battle, unit, lead)), length(lead.path)
    return sum(in_range(far, total) for total in totals) / len(totals)


def overwatch(battle: Battle, target: Unit, charger: Unit) -> Shot | None:
    if target.foes or target.overwatched or battle.is_armoured(target):
        return None
    return shots.possible(battle, target, charger, Manner(overwatch=True))


def may_be_charged_again(battle: Battle, target: Unit) -> bool:
    """If not, there is no reason to save its overwatch."""
    near = battle.enemies_near(target, battle.tables.fighting.charge)
    return any(u.seat == battle.position.seat and not charger_bar(battle, u) for u in near)


def charge(battle: Battle, prompt: Prompt, order: Charge) -> Steps[None]:
    unit, target = battle.units[order.unit], battle.units[order.target]
    unit.acted, models = True, list(unit.models)
    yield battle.event(Kind.REMARK, "declared", "MO-31", unit, target)
    found = overwatch(battle, target, unit)
    if found and isinstance((yield Overwatch(target.seat, target.id, unit.id)), Agree):
        target.overwatched = True
        yield from shooting.fire(battle, found, "overwatch", "MO-31")
    if not (left := [model for model in models if model in battle.bases]):
        return
    unit = battle.unit_of(left[0])
    can_go = target.where is TABLE and not movement.rooted_bar(unit)
    if (lead := closing.approach(battle, unit, target.id) if can_go else None) is None:
        yield battle.event(Kind.REMARK, "stopped", "MO-31", unit, target)
        return
    dice = dice_for(battle, unit, lead)
    why = "for the charge, of which the lowest two count" if dice > 2 else "for the charge"
    score = sum(sorted((yield from faces(unit.seat, dice, "MO-31", why, unit.name)))[:2])
    needs = inches(length(lead.path))
    if not in_range(length(lead.path), score):
        yield battle.event(
            Kind.REMARK, "charge_failed", "MO-31", unit, target, score=score, needs=needs
        )
        return
    unit.charged, unit.stumbled = True, going.is_rough(battle, [lead])
    tracks = closing.close_in(battle, unit, [target], score, lead)
    battle.lock(unit, target)
    yield from marching.march(
        battle, unit, tracks, "charged", "MO-31", score=score, needs=needs, foe=target.id
    )
    target.grounded = 0
    if (
        target.falling_back
        and target.foes
        and not (yield from morale.try_to_regroup(battle, target))
    ):
        yield from casualties.destroy(battle, target, "run_down", "MO-33")
