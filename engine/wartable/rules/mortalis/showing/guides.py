"""Which guide and preview serve each prompt."""

from collections.abc import Callable
from typing import Any

from msgspec import structs

from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Prompt
from wartable.rules.minis.guiding import with_name
from wartable.rules.mortalis import orders
from wartable.rules.mortalis.battle import Battle
from wartable.rules.mortalis.showing import (
    choice_guides,
    fire_guides,
    force_form,
    move_guides,
    setup_guides,
)

_Guide = Callable[[Battle, Any, Draft], Guide]
_Preview = Callable[[Battle, Any, Draft], Preview]

_BY_PROMPT: dict[type[Prompt], tuple[_Guide, _Preview | None]] = {
    orders.ChooseForce: (force_form.guide, None),
    orders.ChooseTerrain: (setup_guides.terrain_guide, setup_guides.terrain_preview),
    orders.ChooseReserves: (setup_guides.reserves_form, None),
    orders.Deploy: (setup_guides.deploy, setup_guides.deploy_preview),
    orders.GoFirst: (setup_guides.go_first, None),
    orders.Seize: (setup_guides.seize, None),
    orders.Manoeuvre: (move_guides.guide, move_guides.preview),
    orders.Misplace: (move_guides.misplace, move_guides.misplace_preview),
    orders.Fire: (fire_guides.guide, fire_guides.preview),
    orders.Assault: (fire_guides.charge, fire_guides.charge_preview),
    orders.Adjust: (choice_guides.adjust, choice_guides.adjust_preview),
    orders.Rescatter: (choice_guides.rescatter, None),
    orders.GoToGround: (choice_guides.go_to_ground, None),
    orders.PassWound: (choice_guides.pass_wound, None),
    orders.Overwatch: (choice_guides.overwatch, None),
    orders.ChooseFoe: (choice_guides.choose_foe, choice_guides.foe_preview),
}


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    made = _BY_PROMPT[type(prompt)][0](battle, prompt, draft)
    if made.draft.piece is None or made.draft.piece not in made.ready:
        return made
    unit = battle.units[made.draft.piece]
    places = [base.at for base in battle.standing(unit).values()]
    places += (model.at for ghost in made.ghosts for model in ghost.models)
    # A move that the rules have laid out is named too: nobody chose the unit, so it must be found.
    named = with_name(structs.replace(made, ghosts=()), unit.name, places)
    return structs.replace(named, ghosts=made.ghosts)


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    make = _BY_PROMPT[type(prompt)][1]
    return make(battle, prompt, draft) if make else Preview()
