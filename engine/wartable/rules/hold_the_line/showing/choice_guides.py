"""Small choices: aircraft, interception, reserves, and the spread of hits."""

from collections import Counter

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, Refused
from wartable.core.odds import chance_of, percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button
from wartable.core.shapes import Label
from wartable.core.wording import counted, listed
from wartable.rules.hold_the_line import air, reserves, spreading
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import Agree, Allocate, BringOn, Decline, SpreadHits
from wartable.rules.hold_the_line.showing.trays import tray
from wartable.rules.minis.guiding import yes_or_no
from wartable.rules.minis.words import FOR_GOOD


def _chance_of_any(dice: int, needs: int) -> str:
    return percent(1 - (1 - chance_of(needs)) ** dice)


def _air_roll(battle: Battle, prompt: Prompt, needs: int, success: str) -> str:
    dice = battle.position.companies[prompt.seat].air_dice
    chance = _chance_of_any(dice, needs)
    cost = "trying costs a die" if dice > 1 else "the last die is never spent"
    return f"With {counted(dice, 'die', 'dice')} the chance {success} is {chance}; {cost}."


def air_support(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    roll = _air_roll(battle, prompt, battle.tables.air.arrives_on, "that they come")
    text = f"Call for aircraft? {roll}"
    if rival := air.owner(battle, 1 - battle.position.side):
        chance = _chance_of_any(rival.air_dice, battle.tables.air.intercepts_on)
        text += f" The enemy may then intercept ({chance})."
    return yes_or_no(text, ("Call for them", Agree()), ("Not this turn", Decline()), "aircraft")


def interception(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    roll = _air_roll(battle, prompt, battle.tables.air.intercepts_on, "to drive them off")
    text = f"Enemy aircraft are coming. {roll}"
    return yes_or_no(text, ("Intercept", Agree()), ("Let them pass", Decline()), "interception")


def reserve(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    company = battle.position.companies[prompt.seat]
    return Guide(
        text=f"Choose {counted(company.arriving, 'platoon')} to come from reserve.",
        panel=tray(battle, reserves.in_reserve(battle, company), lambda each: BringOn(each.id)),
    )


def _spread(battle: Battle, prompt: SpreadHits, draft: Draft) -> tuple[int, ...]:
    return tuple(map(int, draft.form)) or spreading.usual_spread(battle, prompt.hits)


def spread(battle: Battle, prompt: SpreadHits, draft: Draft) -> Guide:
    teams, platoon = _spread(battle, prompt, draft), battle.platoons[prompt.platoon]
    kinds = Counter(hit.weapon for hit in prompt.hits)
    worst, labels = prompt.hits[0].weapon if len(kinds) > 1 else "", []
    for team in dict.fromkeys(teams):
        taken = [hit.weapon for hit, on in zip(prompt.hits, teams, strict=True) if on == team]
        # A weapon's name would hide the teams on either side.
        text = f"{len(taken)}{'*' * taken.count(worst)}"
        labels.append(Label(battle.bases[team].at, text))
    how = (
        "Now click the team that takes it."
        if draft.picked
        else "To move a hit, click its team and then another."
    )
    hits = [
        f"{counted(n, 'hit')} from {name}{' (*)' * (name == worst)}" for name, n in kinds.items()
    ]
    valid = sorted({team for hit in prompt.hits for team in hit.valid})
    return Guide(
        text=f"{platoon.name} takes {listed(hits)}. {how}",
        draft=Draft(piece=platoon.id, form=draft.form, picked=draft.picked),
        gestures=(Gesture.PICK_MODEL,),
        models=tuple(valid if draft.picked else dict.fromkeys(teams)),
        shapes=tuple(labels),
        buttons=(
            Button("Always spread for me", Always("hits", "automatic"), tip=FOR_GOOD),
            Button("Roll the saves", Allocate(teams), "Enter", primary=True),
        ),
    )


def spread_preview(battle: Battle, prompt: SpreadHits, draft: Draft) -> Preview:
    teams, clicked = list(_spread(battle, prompt, draft)), draft.model
    if clicked is None or clicked not in battle.platoons[prompt.platoon].teams:
        return Preview()
    if not draft.picked or clicked in draft.picked:
        picked = (clicked,) if clicked in teams and not draft.picked else ()
        return Preview(outcome=Draft(piece=prompt.platoon, form=draft.form, picked=picked))
    moved = list(teams)
    moved[teams.index(draft.picked[0])] = clicked
    if spreading.spread_bar(prompt.hits, moved) and clicked in teams:
        # To stay even, the two teams change a hit.
        moved[len(teams) - 1 - teams[::-1].index(clicked)] = draft.picked[0]
    if bar := spreading.spread_bar(prompt.hits, moved):
        return Preview(outcome=Refused(*bar), explain=True)
    return Preview(outcome=Draft(piece=prompt.platoon, form=tuple(map(str, moved))))
