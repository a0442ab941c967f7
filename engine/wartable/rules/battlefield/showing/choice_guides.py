"""Guides for the short questions: the order of play, defensive fire, and a teammate's Hero."""

from wartable.core.guide import Draft, Gesture, Guide, Line, Preview
from wartable.core.odds import percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Gauge, column
from wartable.rules.battlefield import defensive_fire, initiative, shots
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.orders import (
    Agree,
    Consent,
    DefensiveFire,
    Fire,
    HoldFire,
    TakePlace,
)
from wartable.rules.battlefield.showing import cards
from wartable.rules.battlefield.showing.phrases import ordinal
from wartable.rules.battlefield.showing.pointing import checked, ghost, place_of


def place(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    free = initiative.free_places(battle)
    early, late = ordinal(free[0] + 1), ordinal(free[-1] + 1)
    is_last = free[-1] == len(battle.position.order) - 1
    return Guide(
        text=f"Your initiative is the highest left. Play {early} or {late} in this turn?",
        buttons=(
            Button("Go last" if is_last else f"Go {late}", TakePlace(first=False), "L"),
            Button(
                f"Go {early}" if free[0] else "Go first",
                TakePlace(first=True),
                "Enter",
                primary=True,
            ),
        ),
    )


def _step_words(battle: Battle, prompt: DefensiveFire) -> str:
    here = battle.units[prompt.mover].hex
    ahead = [hex for hex in prompt.hexes if hex != here]
    if ahead:
        return f"moves from {battle.hex_name(here)} to {battle.hex_name(ahead[0])}"
    return f"moves on from {battle.hex_name(here)}"


def fire(battle: Battle, prompt: DefensiveFire, draft: Draft) -> Guide:
    firer, mover = battle.units[prompt.firer], battle.units[prompt.mover]
    best = defensive_fire.best_shot(battle, prompt)
    chances = {hex: defensive_fire.fire_chance(battle, prompt, hex) for hex in prompt.hexes}
    shots_offered = [
        Button(
            f"Fire at {battle.hex_name(hex)} ({percent(chances[hex])})",
            Fire(hex),
            "Enter" if hex == best.hex else "",
            primary=hex == best.hex,
        )
        for hex in sorted(prompt.hexes, key=lambda hex: hex == best.hex)
    ]
    doing = "comes in overhead" if shots.is_flying(mover) else _step_words(battle, prompt)
    return Guide(
        text=f"{battle.title(mover)} {doing}. Your {battle.noun(firer)} may use defensive fire.",
        draft=Draft(piece=firer.id),
        gestures=(Gesture.PICK_SPACE,),
        lit=prompt.hexes,
        targets=(mover.id,) if mover.hex in prompt.hexes else (),
        lines=tuple(Line(firer.hex, hex) for hex in prompt.hexes),
        buttons=(Button("Hold fire", HoldFire(), "N"), *shots_offered),
    )


def fire_preview(battle: Battle, prompt: DefensiveFire, draft: Draft) -> Preview:
    firer, mover, hex = (
        battle.units[prompt.firer],
        battle.units[prompt.mover],
        place_of(battle, draft),
    )
    if hex is None:
        return Preview()
    if hex not in prompt.hexes:
        return Preview(outcome=checked(battle, prompt, Fire(hex)))
    shot = shots.aim(battle, firer, mover, firer.hex, hex)
    chance = shots.stopping_chance(shot)
    return Preview(
        outcome=Fire(hex),
        ghosts=() if hex == mover.hex else ghost(battle, mover, hex, mover.facing),
        tip=column(
            cards.shot_facts(battle, mover, shot),
            Gauge("Disrupted", chance, percent(chance)),
            gap=5,
        ),
    )


def consent(battle: Battle, prompt: Consent, draft: Draft) -> Guide:
    soldier = battle.units[prompt.soldier]
    asker = battle.setup.seats[battle.position.queue[0]].name
    return Guide(
        text=f"{asker} offers you the team's Hero in place of your {battle.noun(soldier)}.",
        draft=Draft(piece=soldier.id),
        buttons=(
            Button("Decline", Agree(yes=False), "N"),
            Button("Accept", Agree(yes=True), "Enter", primary=True),
        ),
    )
