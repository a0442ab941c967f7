"""What a shot or a charge can be expected to do, in words."""

from collections import Counter
from collections.abc import Iterator

from wartable.core.events import Track
from wartable.core.odds import percent
from wartable.core.panels import Gauge, Text, Widget, column
from wartable.core.wording import counted, listed
from wartable.rules.minis.words import inches
from wartable.rules.mortalis import blows, charges, going, odds, shots, sight, vehicles, wounds
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.kit import NO_SAVE, Weapon
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Shot
from wartable.space.table.bases import distance
from wartable.space.table.measures import in_range, length

_WORTH_A_WARNING = 0.01


def _effect(battle: Battle, found: Shot, weapon: Weapon) -> str:
    target, blow = found.target, shots.blow_of(weapon)
    centre = next((b.aim for b in found.blasts if b.weapon is weapon and weapon.barrage), None)
    models, cover, _ = shots.exposure(battle, found, target, weapon, centre, bool(target.grounded))
    if battle.is_armoured(target):
        face = shots.face_struck(battle, found, target, weapon)
        needs = vehicles.armour(battle, target, face) - weapon.strength
        save = min(cover(models[0]), battle.chassis(target).invulnerable)
        harm = f"glances its {vehicles.FACES[face]} on {max(needs, 1)}+"
    else:
        needs = wounds.to_wound(weapon.strength, wounds.toughness(battle, target.models))
        save, harm = wounds.best_save(battle, models[0], blow, cover), f"wounds on {needs}+"
    if needs > 6:
        return "cannot harm it"
    return f"{harm}, " + (f"save {save}+" if save < NO_SAVE else "no save")


def _unlaid(battle: Battle, found: Shot, light: bool) -> Iterator[Widget]:
    """Why a blast or template is missing from the shot."""
    unit, gaps = found.unit, dict[Weapon, float]()
    theirs = battle.standing(found.target).values()
    for model, base in battle.standing(unit).items():
        # A model on foot fires the first of its weapons that it can.
        for weapon in shots.weapons_of(battle, model)[: None if battle.is_armoured(unit) else 1]:
            if weapon.area and weapon not in found.weapons and (weapon.allows_charge or not light):
                gap = min(distance(base, other) for other in theirs)
                gaps[weapon] = min(gap, gaps.get(weapon, gap))
    has_sped = (
        battle.is_armoured(unit)
        and not battle.is_flyer(unit)
        and not in_range(unit.travelled, battle.tables.moving.combat_speed)
    )
    for weapon, gap in gaps.items():
        why = "needs a steady aim at a model in sight, clear of friends"
        if not in_range(gap, shots.reach_of(battle, weapon)):
            why = "is out of range"
        elif shots.snaps(unit) or has_sped or battle.is_flyer(found.target):
            why = "cannot be a snap shot"
        yield Text(f"{weapon.name} does not fire: it {why}", "small")


def shot_tip(battle: Battle, found: Shot, light: bool) -> Widget:
    unit, target = found.unit, found.target
    lines = [
        (volley.weapon, f"{counted(dice, 'shot')} on {volley.needs}+")
        for volley, dice in found.dice.items()
    ]
    for weapon in dict.fromkeys(flame.weapon for flame in found.flames):
        under = [str(len(flame.under)) for flame in found.flames if flame.weapon == weapon]
        lines.append((weapon, f"{listed(under)} under the template" + "s" * (len(under) > 1)))
    for (weapon, skill), number in Counter((b.weapon, b.less) for b in found.blasts).items():
        less = f"−{skill}" if skill else ", unseen"
        lines.append((weapon, f"{counted(number, 'blast')}, scatter 2D6{less}"))
    seen = sight.sightings(battle, unit, target.id)
    facts = [f"Range {inches(min(each.gap for each in seen.values()))}"] if seen else []
    if len(unit.models) > 1:
        facts.append(f"{len({line.model for line in found.lines})} of {len(unit.models)} fire")
    is_spoiled = not all(weapon.allows_charge for weapon in found.weapons)
    could_charge = not battle.is_armoured(unit) and next(charges.targets(battle, unit), None)
    return column(
        Text(f"Shoot at {battle.name(target.seat)}'s {target.name}", "strong"),
        Text(" · ".join(facts), "small") if facts else None,
        *(
            Text(
                f"{weapon.name}: {how}"
                + ("" if target.foes else f"; {_effect(battle, found, weapon)}"),
                "small",
            )
            for weapon, how in lines
        ),
        *_unlaid(battle, found, light),
        *_expected(battle, found),
        _stray(battle, found),
        Text("It could not then charge", "warning") if is_spoiled and could_charge else None,
        gap=3,
    )


def _stray(battle: Battle, found: Shot) -> Widget | None:
    chance = odds.stray_chance(battle, found)
    warning = Text(f"Scatter may hit your own models: {percent(chance)}", "warning")
    return warning if chance >= _WORTH_A_WARNING else None


def _expected(battle: Battle, found: Shot) -> list[Widget]:
    if found.target.foes:
        shares = odds.combat_shares(battle, found)
        told = ", ".join(f"{battle.name(seat)} {share:.1f}" for seat, share in shares.items())
        cover = battle.tables.mission.melee_cover
        return [
            Text(f"Hits are shared out by lot, with {cover}+ cover", "warning"),
            Text(f"Wounds, about: {told}"),
        ]
    hits, slain, lost, exact = odds.shot_odds(battle, found)
    average = f"{'On average' if exact else 'About'} {hits:.1f} hits"
    if battle.is_armoured(found.target):
        return [
            Text(f"{average}: {lost:.1f} hull points"),
            Gauge("Destroyed", slain, percent(slain)),
        ]
    if len(found.target.models) == 1:
        return [Text(f"{average}: {lost:.1f} wounds"), Gauge("Slain", slain, percent(slain))]
    return [Text(f"{average}: {slain:.1f} slain" + f", {lost:.1f} wounds" * (lost > slain + 0.05))]


def charge_tip(battle: Battle, unit: Unit, target: Unit, lead: Track) -> Widget:
    chance, dice = charges.chance(battle, unit, lead), charges.dice_for(battle, unit, lead)
    roll = "2D6" if dice == 2 else "the lowest two of 3D6"
    fire = "No overwatch"
    if found := charges.overwatch(battle, target, unit):
        fire = f"Overwatch: about {odds.shot_odds(battle, found).wounds:.1f} wounds"
    dealt, taken = (
        odds.melee_wounds(battle, unit, target, True),
        odds.melee_wounds(battle, target, unit, False),
    )
    ours, theirs = (
        max(blows.initiative(battle, each, m) for m in each.models) for each in (unit, target)
    )
    stumbles = going.is_rough(battle, [lead]) and not battle.chassis(unit).grenades
    speeds = f"Initiative {1 if stumbles else ours} against {theirs}" + ": no grenades" * stumbles
    harm = "hull points" if battle.is_armoured(target) else "wounds"
    in_return = f", {taken:.1f} taken" * bool(battle.chassis(target).attacks)
    return column(
        Text(f"Charge {battle.name(target.seat)}'s {target.name}", "strong"),
        Text(f"{inches(length(lead.path))} to contact, on {roll}", "small"),
        Gauge("Reaches", chance, percent(chance)),
        Text(fire, "warning" if found else "small"),
        Text(speeds, "warning" if stumbles else "small")
        if battle.chassis(target).attacks
        else None,
        Text(f"If all strike: about {dealt:.1f} {harm} dealt{in_return}", "small"),
        gap=3,
    )
