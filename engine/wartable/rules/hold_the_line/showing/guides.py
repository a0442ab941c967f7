"""Which guide and preview serve each prompt."""

from collections.abc import Callable
from typing import Any

from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Prompt
from wartable.rules.hold_the_line import artillery, orders
from wartable.rules.hold_the_line.battle import Battle
from wartable.rules.hold_the_line.showing import (
    assault_guides,
    choice_guides,
    fire_guides,
    force_form,
    move_guides,
    placing_guides,
    setup_guides,
)
from wartable.rules.minis.guiding import with_name

_Guide = Callable[[Battle, Any, Draft], Guide]
_Preview = Callable[[Battle, Any, Draft], Preview]

_BY_PROMPT: dict[type[Prompt], tuple[_Guide, _Preview | None]] = {
    orders.ChooseForce: (force_form.guide, None),
    orders.ChooseRole: (setup_guides.role, None),
    orders.ChooseEdge: (setup_guides.edge, setup_guides.edge_preview),
    orders.ChooseObjective: (setup_guides.objective, setup_guides.objective_preview),
    orders.ChooseDisposition: (setup_guides.disposition, None),
    orders.Deploy: (placing_guides.deploy, placing_guides.preview),
    orders.SpringAmbush: (placing_guides.ambush, placing_guides.preview),
    orders.AirSupport: (choice_guides.air_support, None),
    orders.Interception: (choice_guides.interception, None),
    orders.ChooseReserve: (choice_guides.reserve, None),
    orders.Manoeuvre: (move_guides.guide, move_guides.preview),
    orders.Fire: (fire_guides.guide, fire_guides.preview),
    orders.ChooseStrike: (fire_guides.strike, fire_guides.strike_preview),
    orders.Charge: (assault_guides.charge, assault_guides.charge_preview),
    orders.SpreadHits: (choice_guides.spread, choice_guides.spread_preview),
    orders.Stand: (assault_guides.stand, None),
    orders.Consolidate: (assault_guides.consolidate, assault_guides.consolidate_preview),
}


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    made = _BY_PROMPT[type(prompt)][0](battle, prompt, draft)
    if made.draft.piece is None or made.draft.piece not in made.ready:
        return made
    platoon = battle.platoons[made.draft.piece]
    # A platoon may be strung out, so its name goes by the team in its middle.
    central = artillery.central_first(battle, platoon)[:1] if battle.span(platoon) else []
    return with_name(made, platoon.name, (battle.bases[team].at for team in central))


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    make = _BY_PROMPT[type(prompt)][1]
    return make(battle, prompt, draft) if make else Preview()
