"""The Shooting phase, with its running, and the Assault phase's charges."""

from functools import partial

from msgspec import structs

from wartable.core.guide import Draft, Gesture, Guide, Preview, Refused
from wartable.core.odds import percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button
from wartable.core.shapes import Ink, Ray, Shape, Trail
from wartable.rules.minis.bars import Bar
from wartable.rules.minis.drawing import blocked_line, region
from wartable.rules.mortalis import charges, closing, going, movement, sequence, shots, sight
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import Charge, Done, Run, Shoot
from wartable.rules.mortalis.position import Unit
from wartable.rules.mortalis.shots import Manner, Shot
from wartable.rules.mortalis.showing import dragging, pieces, surveys, tips
from wartable.space.table.templates import circle

_LIGHT = "light"


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    able = list(sequence.able(battle, prompt))
    shooters = [unit for unit in able if sequence.can_shoot(battle, unit)]
    unit = next((each for each in able if each.id == draft.piece), next(iter(shooters), None))
    end = Button("End shooting", Done(), "Enter", primary=True)
    guide = Guide(
        text="Nothing more can shoot. Drag a unit to run with it.",
        gestures=(Gesture.PICK_PIECE, Gesture.PATH),
        ready=tuple(each.id for each in able),
        buttons=(end,),
        unused=f"{pieces.named(shooters)} can still shoot." if shooters else "",
    )
    if unit is None:
        return guide
    draft = draft if unit.id == draft.piece else Draft(piece=unit.id)
    if draft.staged:
        return dragging.staged_guide(battle, prompt, unit, draft, partial(Run, unit.id))
    targets = [
        found.target.id for found in shots.targets(battle, unit, Manner(light=draft.mode == _LIGHT))
    ]
    hurry = "go flat out" if going.flat_out(battle, unit) else "run"
    may_hurry = not movement.haste_bar(battle, unit)
    text = f"{unit.name} has no target." + f" Drag it to {hurry}." * may_hurry
    if targets:
        how = " with pistols and assault weapons" * (draft.mode == _LIGHT)
        or_run = f", or drag the unit to {hurry}" * may_hurry
        text = f"{unit.name}: click a marked enemy to shoot{how}{or_run}."
        text += " Blasts and templates go on the model that you point at." * _has_area(battle, unit)
    buttons = (*_light_button(battle, unit, draft), end)
    return structs.replace(guide, text=text, draft=draft, targets=tuple(targets), buttons=buttons)


def _has_area(battle: Battle, unit: Unit) -> bool:
    return any(w.area for model in unit.models for w in shots.weapons_of(battle, model))


def _light_button(battle: Battle, unit: Unit, draft: Draft) -> list[Button]:
    kinds = {w.allows_charge for model in unit.models for w in shots.weapons_of(battle, model)}
    if len(kinds) < 2 or battle.is_armoured(unit) or charges.charger_bar(battle, unit):
        return []
    if not battle.enemies_near(unit, battle.tables.fighting.charge):
        return []
    is_on, tip = (
        draft.mode == _LIGHT,
        "Fire only pistols and assault weapons, so that it may charge",
    )
    does = Draft(piece=unit.id, mode="" if is_on else _LIGHT)
    return [Button("Ready to charge", does, "1", is_on, tip=tip)]


def _enemy(battle: Battle, unit: Unit, draft: Draft) -> Unit | None:
    target = None if draft.target is None else battle.units[draft.target]
    return target if target and target.seat != unit.seat and battle.span(target) else None


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.piece is None:
        return Preview()
    unit = battle.units[draft.piece]
    if draft.staged:
        return dragging.staged_preview(battle, unit, draft, movement.run_reach(battle, unit))
    if draft.carrying:
        return _run(battle, prompt, unit, draft)
    if (target := _enemy(battle, unit, draft)) is None:
        return Preview()
    has_area = _has_area(battle, unit)
    manner = Manner(
        draft.model if has_area and draft.model in target.models else None, draft.mode == _LIGHT
    )
    found = shots.firing_bar(battle, unit) or shots.shot(battle, unit, target, manner)
    if not isinstance(found, Shot):
        return _refused(battle, unit, target, found)
    ink: Ink = "faint" if found.flames or found.blasts else "accent"
    shapes: list[Shape] = [Ray(*line.path, ink=ink) for line in found.lines]
    under = [model for flame in found.flames for model in flame.under]
    for flame in found.flames:
        shapes.append(
            region(surveys.within_walls(flame.shape, battle.bases[flame.model].at), "accent")
        )
    for aim, radius in dict.fromkeys(
        (b.aim, shots.radius_of(battle, b.weapon)) for b in found.blasts
    ):
        shapes.append(region(surveys.within_walls(circle(aim, 2 * radius), aim), "accent"))
        under += shots.under_blast(battle, aim, radius)
    return Preview(
        outcome=Shoot(unit.id, target.id, manner.aim, manner.light),
        shapes=tuple(shapes),
        models=tuple(under),
        tip=tips.shot_tip(battle, found, manner.light),
    )


def _run(battle: Battle, prompt: Prompt, unit: Unit, draft: Draft) -> Preview:
    if bar := movement.haste_bar(battle, unit):
        return Preview(outcome=Refused(*bar), explain=True)
    reach = movement.run_reach(battle, unit)
    shown, tracks = dragging.whole_unit(battle, prompt, unit, draft, reach, partial(Run, unit.id))
    if not tracks:
        return shown
    rolled = (
        f"It runs a die's score: {percent(dragging.chance_of_going(tracks, 1))} to get this far"
    )
    warnings = "" if going.flat_out(battle, unit) else rolled, "It will neither shoot nor charge"
    return structs.replace(shown, tip=dragging.risks(battle, unit, tracks, *warnings))


def _refused(battle: Battle, unit: Unit, target: Unit, bar: Bar) -> Preview:
    shapes = blocked_line(battle.field.sight, *sight.nearest_pair(battle, unit, target), bar[0])
    return Preview(outcome=Refused(*bar), shapes=shapes, explain=True)


def charge(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    able = list(sequence.able(battle, prompt))
    end = Button("End charges", Done(), "Enter", primary=True, tip="Then the combats are fought")
    if (unit := next((u for u in able if u.id == draft.piece), next(iter(able), None))) is None:
        return Guide(text="Nothing more can charge.", buttons=(end,))
    or_another = ", or choose another unit" * (len(able) > 1)
    return Guide(
        text=f"{unit.name}: click a marked enemy to charge{or_another}.",
        draft=Draft(piece=unit.id),
        gestures=(Gesture.PICK_PIECE,),
        ready=tuple(each.id for each in able),
        targets=tuple(target.id for target in charges.targets(battle, unit)),
        buttons=(end,),
        unused=f"{pieces.named(able)} can still charge.",
    )


def charge_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if (
        draft.piece is None
        or (target := _enemy(battle, unit := battle.units[draft.piece], draft)) is None
    ):
        return Preview()
    if bar := charges.charger_bar(battle, unit) or charges.target_bar(battle, unit, target):
        return _refused(battle, unit, target, bar)
    lead = closing.approach(battle, unit, target.id)
    assert lead is not None
    return Preview(
        outcome=Charge(unit.id, target.id),
        shapes=(Trail(lead.path, ink="accent"),),
        tip=tips.charge_tip(battle, unit, target, lead),
    )
