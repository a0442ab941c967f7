"""Choices in the middle of an order: a reaction shot, losses, and taking off."""

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview
from wartable.core.odds import percent
from wartable.core.panels import Button, Text
from wartable.core.wording import counted, listed
from wartable.rules.minis.words import FOR_GOOD
from wartable.rules.rising_tide import losses, odds, shots, targeting, victory
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.naming import in_sentence, with_verb
from wartable.rules.rising_tide.orders import (
    Departure,
    Lose,
    Losses,
    React,
    Reaction,
    TakeOff,
    Wait,
)
from wartable.rules.rising_tide.showing import fire_previews


def reaction(battle: Battle, prompt: Reaction, draft: Draft) -> Guide:
    guard, best = battle.units[prompt.unit], targeting.best_reaction(battle, prompt)
    target = battle.units[best.target]
    shot = shots.shot(battle, guard, target, False, best.point)
    text = f"{with_verb(target, 'has', 'have')} come into view of {guard.name}, which is on guard."
    if isinstance(shot, shots.Shot):
        chances = odds.shot_odds(battle, shot)
        harm, kill = ("hole it", "destroy it") if target.craft else ("harm", "kill")
        text += f" Chance to {harm}: {percent(chances.harm)}; to {kill}: {percent(chances.kill)}."
    return Guide(
        text=text,
        draft=Draft(piece=guard.id),
        gestures=(Gesture.PICK_PIECE,),
        targets=prompt.targets,
        shapes=reaction_preview(battle, prompt, Draft(target=target.id)).shapes,
        buttons=(
            Button("Always fire", Always("reactions", "always"), tip=FOR_GOOD),
            Button("Hold fire", Wait(), "H"),
            Button(f"Fire at {in_sentence(target.name)}", best, "Enter", primary=True),
        ),
    )


def reaction_preview(battle: Battle, prompt: Reaction, draft: Draft) -> Preview:
    if draft.target is None or draft.target not in prompt.targets:
        return Preview()
    guard, target = battle.units[prompt.unit], battle.units[draft.target]
    return fire_previews.at_unit(battle, guard, target, False, lambda at: React(target.id, at))


def _still_to_pick(
    battle: Battle, prompt: Losses, picked: tuple[int, ...]
) -> tuple[list[int], int]:
    """Who can be picked next, and how many more. The casualties come first."""
    if len(picked) < prompt.killed:
        return [f for f in prompt.among if f not in picked], prompt.killed - len(picked)
    able = losses.suppressible(battle, prompt, picked[: prompt.killed])
    wanted = min(prompt.suppressed, len(able)) - len(picked[prompt.killed :])
    return [figure for figure in able if figure not in picked], wanted


def losses_guide(battle: Battle, prompt: Losses, draft: Draft) -> Guide:
    picked = tuple(figure for figure in draft.picked if figure in prompt.among)
    able, wanted = _still_to_pick(battle, prompt, picked)
    fate = "killed" if len(picked) < prompt.killed else "suppressed"
    rest = "Cheapest for the rest" if picked else "Cheapest first"
    harm = [
        f"{n} {w}" for n, w in ((prompt.killed, "killed"), (prompt.suppressed, "suppressed")) if n
    ]
    return Guide(
        text=f"{battle.units[prompt.unit].name} has {listed(harm)}. "
        f"Click {counted(wanted, 'figure')} to be {fate}.",
        draft=Draft(piece=prompt.unit, picked=picked),
        gestures=(Gesture.PICK_MODEL,),
        models=tuple(able),
        buttons=(
            Button("Always cheapest", Always("losses", "cheapest first"), tip=FOR_GOOD),
            Button(rest, losses.cheapest(battle, prompt, picked), "Enter", primary=True),
        ),
    )


def losses_preview(battle: Battle, prompt: Losses, draft: Draft) -> Preview:
    if draft.model is None or draft.model not in _still_to_pick(battle, prompt, draft.picked)[0]:
        return Preview()
    picked = (*draft.picked, draft.model)
    outcome: Lose | Draft = losses.cheapest(battle, prompt, picked)
    able, wanted = _still_to_pick(battle, prompt, picked)
    if 0 < wanted < len(able):
        outcome = Draft(piece=prompt.unit, picked=picked)
    return Preview(outcome=outcome, tip=Text(battle.weapon(battle.figures[draft.model]).name))


def departure(battle: Battle, prompt: Departure, draft: Draft) -> Guide:
    aboard, outside = len(victory.aboard(battle)), len(battle.on_table(battle.vips))
    wins = aboard >= battle.tables.escape.to_win
    return Guide(
        text=f"{counted(aboard, 'VIP')} aboard, {outside} still outside. "
        f"To take off now is {'a win' if wins else 'a draw'}.",
        buttons=(
            Button("Wait", Wait(), "W" if wins else "Enter", primary=not wins),
            Button("Take off", TakeOff(), "Enter" if wins else "T", primary=wins),
        ),
    )
