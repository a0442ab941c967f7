"""The assault step: charging, counterattacking and consolidating."""

from wartable.core.guide import Always, Draft, Gesture, Guide, Preview, Refused, verdict_on
from wartable.core.odds import percent
from wartable.core.orders import Prompt
from wartable.core.panels import Button, Text, column
from wartable.rules.hold_the_line import assault, command, going, odds, planning, sequence
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.orders import (
    Agree,
    Assault,
    Consolidate,
    Decline,
    Done,
    Move,
    Stand,
)
from wartable.rules.hold_the_line.showing import cards, charges, move_guides, pieces
from wartable.rules.minis.guiding import dragged_to
from wartable.rules.minis.words import FOR_GOOD, inches, named


def charge(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    able = list(sequence.able(battle, prompt))
    platoon = next((each for each in able if each.id == draft.piece), able[0] if able else None)
    end = Button("End the turn", Done(), "Enter", primary=True)
    if platoon is None:
        return Guide(text="Nothing more can assault.", buttons=(end,))
    others = ", or click another platoon" * (len(able) > 1)
    return Guide(
        text=f"Click a marked enemy for {platoon.name} to charge{others}.",
        draft=Draft(piece=platoon.id),
        gestures=(Gesture.PICK_PIECE,),
        ready=tuple(each.id for each in able),
        targets=tuple(target.id for target, _ in assault.charges(battle, platoon)),
        buttons=(end,),
        unused=f"{named([each.name for each in able], 'platoon')} could assault.",
    )


def charge_preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    if draft.piece is None or draft.target is None:
        return Preview()
    platoon, target = battle.platoons[draft.piece], battle.platoons[draft.target]
    if battle.side(target) == battle.side(platoon):
        return Preview()
    if not isinstance(order := charges.plan(battle, platoon, target.id), Assault):
        return Preview(outcome=Refused(*order), explain=True)
    paces = dict.fromkeys(platoon.teams, going.short_move(battle))
    warnings = [move_guides.risks_tip(battle, platoon, order.tracks)]
    if assault.fears_tanks(battle, platoon, order):
        needs = command.motivation(battle, platoon)
        warnings.append(Text(f"It must pass {needs}+ to go near tanks", "warning"))
    tip = cards.assault_tip(battle, platoon, assault.after_charge(battle, order))
    return Preview(
        outcome=order,
        ghosts=pieces.ghosts(battle, platoon, order.tracks),
        shapes=move_guides.measure(order.tracks, paces),
        tip=column(tip, *warnings, gap=3),
    )


def stand(battle: Battle, prompt: Stand, draft: Draft) -> Guide:
    platoon = battle.platoons[prompt.platoon]
    chance = percent(odds.motivation_chance(battle, platoon))
    return Guide(
        text=f"{platoon.name} is in an assault. It has a {chance} chance to counterattack; or it "
        f"breaks off, and loses any team still within {inches(battle.tables.assault.involved)}.",
        draft=Draft(piece=platoon.id),
        buttons=(
            Button("Always counterattack", Always("counterattack", "always"), tip=FOR_GOOD),
            Button("Break off", Decline(), "B"),
            Button("Counterattack", Agree(), "Enter", primary=True),
        ),
    )


def consolidate(battle: Battle, prompt: Consolidate, draft: Draft) -> Guide:
    platoon = battle.platoons[prompt.platoon]
    far = inches(battle.tables.assault.charge)
    return Guide(
        text=f"{platoon.name} has won the assault. Drag it up to {far}.",
        draft=Draft(piece=platoon.id),
        gestures=(Gesture.PATH,),
        ready=(platoon.id,),
        buttons=(Button("Stay there", Decline(), "Enter", primary=True),),
    )


def consolidate_preview(battle: Battle, prompt: Consolidate, draft: Draft) -> Preview:
    platoon = battle.platoons[prompt.platoon]
    point = dragged_to(battle, platoon.teams, draft)
    if point is None or not (tracks := planning.consolidation(battle, platoon, point)):
        return Preview()
    return Preview(
        outcome=verdict_on(battle.check, prompt, Move(platoon.id, tracks)),
        ghosts=pieces.ghosts(battle, platoon, tracks),
        shapes=move_guides.measure(tracks, dict.fromkeys(platoon.teams, going.short_move(battle))),
        explain=True,
    )
