"""Choices in the middle of an order: reactions, foes, and moves that the rules have laid out."""

from msgspec import structs

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, verdict_on
from wartable.core.odds import chance_of, percent
from wartable.core.panels import Button, Text
from wartable.core.shapes import Ring, Trail
from wartable.core.wording import counted
from wartable.rules.minis.guiding import yes_or_no
from wartable.rules.minis.words import FOR_GOOD, inches
from wartable.rules.mortalis import charges, closing, deep_strike, odds, sight
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.orders import (
    STANDING_KEYS,
    Adjust,
    Agree,
    ChooseFoe,
    Decline,
    GoToGround,
    Overwatch,
    PassWound,
    Rescatter,
    Shift,
    StrikeAt,
)
from wartable.rules.mortalis.position import TABLE, Unit
from wartable.rules.mortalis.showing import dragging, pieces

_OCCASIONS = {
    "slowed": "may move only {} in the difficult terrain",
    "run": "runs {}",
    "pile_in": "piles in, up to {}",
    "consolidate": "may consolidate {}",
}


def _about(guide: Guide, unit: int) -> Guide:
    return structs.replace(guide, draft=Draft(piece=unit), ready=(unit,))


def overwatch(battle: Battle, prompt: Overwatch, draft: Draft) -> Guide:
    unit, charger = battle.units[prompt.unit], battle.units[prompt.charger]
    found = charges.overwatch(battle, unit, charger)
    expected = odds.shot_odds(battle, found).wounds if found else 0
    text = (
        f"{battle.name(charger.seat)}'s {charger.name} charges {unit.name}. Fire overwatch now "
        f"(about {expected:.1f} wounds), or keep it for a later charge?"
    )
    guide = yes_or_no(text, ("Fire", Agree()), ("Hold", Decline()), "overwatch")
    onrush = Trail(sight.nearest_pair(battle, charger, unit), ink="danger")
    shapes = onrush, *pieces.ringed(battle, charger, "danger")
    return _about(structs.replace(guide, shapes=shapes), unit.id)


def go_to_ground(battle: Battle, prompt: GoToGround, draft: Draft) -> Guide:
    text = (
        f"{battle.units[prompt.unit].name} has {counted(prompt.wounds, 'wound')} to save, and "
        f"expects to lose {prompt.standing:.1f}. Gone to ground that is {prompt.prone:.1f}, but "
        "next turn it stays still and fires snap shots."
    )
    never = Button("Always stand", Always("ground", "never"), tip=FOR_GOOD)
    buttons = (
        never,
        Button("Go to ground", Agree(), "D"),
        Button("Stand", Decline(), "Enter", primary=True),
    )
    return _about(Guide(text=text, buttons=buttons), prompt.unit)


def pass_wound(battle: Battle, prompt: PassWound, draft: Draft) -> Guide:
    text = (
        f"{battle.profile(prompt.model).name} is wounded. Pass it to the nearest "
        f"{battle.profile(prompt.to).name}, on {prompt.needs}+ "
        f"({percent(chance_of(prompt.needs))})?"
    )
    guide = yes_or_no(text, ("Pass it on", Agree()), ("Take it", Decline()), "wounds")
    return _about(guide, battle.unit_of(prompt.model).id)


def rescatter(battle: Battle, prompt: Rescatter, draft: Draft) -> Guide:
    unit, scatter = battle.units[prompt.unit], battle.position.scatters[0]
    found = deep_strike.comes_down(battle, unit, scatter.aim, prompt.landing)
    keep, again = ("Keep it", Decline()), ("Roll again", Agree())
    if isinstance(found, dict):
        guide = yes_or_no(f"{unit.name} has scattered. Roll the scatter again?", keep, again)
        return structs.replace(guide, ghosts=pieces.ghost(battle, unit, found))
    guide = yes_or_no(f"A mishap: {found[0]} Roll the scatter again?", again, keep)
    return structs.replace(guide, shapes=(Ring(scatter.landed, scatter.radius, ink="danger"),))


def _if_all_strike(battle: Battle, unit: Unit, foe: Unit) -> str:
    return f"If all strike, about {odds.melee_wounds(battle, unit, foe, unit.charged):.1f} wounds"


def choose_foe(battle: Battle, prompt: ChooseFoe, draft: Draft) -> Guide:
    unit, foes = battle.units[prompt.unit], [battle.units[number] for number in prompt.among]
    buttons = (
        Button(
            f"{battle.name(foe.seat)} {foe.name}",
            StrikeAt(foe.id),
            str(number),
            tip=_if_all_strike(battle, unit, foe),
        )
        for number, foe in enumerate(foes, 1)
    )
    return Guide(
        text=f"{unit.name} can strike at more than one enemy. Click the one to attack.",
        draft=Draft(piece=unit.id),
        gestures=(Gesture.PICK_PIECE,),
        ready=(unit.id,),
        targets=prompt.among,
        buttons=tuple(buttons),
    )


def foe_preview(battle: Battle, prompt: ChooseFoe, draft: Draft) -> Preview:
    if draft.target is None or draft.target not in prompt.among:
        return Preview()
    tip = _if_all_strike(battle, battle.units[prompt.unit], battle.units[draft.target])
    return Preview(outcome=StrikeAt(draft.target), tip=Text(tip))


def adjust(battle: Battle, prompt: Adjust, draft: Draft) -> Guide:
    unit = battle.units[prompt.unit]
    draft = structs.replace(draft, piece=unit.id)
    if draft.staged:
        return dragging.staged_guide(battle, prompt, unit, draft, Shift)
    piles_in = prompt.occasion == "pile_in"
    how = "drag single models" if piles_in else "drag it elsewhere"
    choice = f"Accept this move, or {how}" if prompt.tracks else f"Let it stay, or {how}"
    always = Button(
        "Always accept", Always(STANDING_KEYS[prompt.occasion], "automatic"), tip=FOR_GOOD
    )
    stay = (
        []
        if piles_in or not prompt.tracks or unit.where is not TABLE
        else [Button("Stay", Shift(()), "N")]
    )
    accept = Button(
        "Accept" if prompt.tracks else "Stay",
        verdict_on(battle.check, prompt, Shift(prompt.tracks)),
        "Enter",
        primary=True,
    )
    return Guide(
        text=f"{unit.name} {_OCCASIONS[prompt.occasion].format(inches(prompt.reach))}. {choice}.",
        draft=draft,
        gestures=(Gesture.PATH,),
        ready=(unit.id,),
        ghosts=pieces.ghosts(battle, unit, prompt.tracks),
        # Ghosts alone are hard to find in a crowd. A pile-in is too short to need the help.
        shapes=() if piles_in else tuple(Trail(t.path, ink="accent") for t in prompt.tracks[:1]),
        buttons=(always, *stay, accept),
    )


def adjust_preview(battle: Battle, prompt: Adjust, draft: Draft) -> Preview:
    unit = battle.units[prompt.unit]
    if prompt.occasion == "pile_in":
        course = closing.course_to(
            battle, unit, closing.enemies_in_combat(battle, unit), prompt.reach
        )
        return dragging.one_model(battle, unit, draft, draft.staged or prompt.tracks, course)
    if draft.staged:
        return dragging.staged_preview(battle, unit, draft, prompt.reach)
    if not draft.carrying:
        return Preview()
    return dragging.whole_unit(battle, prompt, unit, draft, prompt.reach, Shift)[0]
