"""The guide and the preview for each kind of prompt."""

from collections.abc import Callable
from typing import Any

from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Prompt
from wartable.rules.battlefield import orders
from wartable.rules.battlefield.battle import Battle
from wartable.rules.battlefield.showing import (
    action_guides,
    action_previews,
    arrival_guides,
    choice_guides,
    force_form,
    setup_guides,
)

_GUIDES: dict[type[Prompt], Callable[[Battle, Any, Draft], Guide]] = {
    orders.ChooseSheets: setup_guides.sheets,
    orders.ChooseObjective: setup_guides.objective,
    orders.ChooseForce: force_form.guide,
    orders.ChooseSpawn: setup_guides.spawn_point,
    orders.Deploy: arrival_guides.deploy,
    orders.Reinforce: arrival_guides.reinforce,
    orders.ChoosePlace: choice_guides.place,
    orders.DefensiveFire: choice_guides.fire,
    orders.Consent: choice_guides.consent,
    orders.Act: action_guides.act,
}
_PREVIEWS: dict[type[Prompt], Callable[[Battle, Any, Draft], Preview]] = {
    orders.ChooseObjective: setup_guides.objective_preview,
    orders.ChooseSpawn: setup_guides.spawn_point_preview,
    orders.Deploy: arrival_guides.deploy_preview,
    orders.Reinforce: arrival_guides.reinforce_preview,
    orders.DefensiveFire: choice_guides.fire_preview,
    orders.Act: action_previews.act_preview,
}


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    return _GUIDES[type(prompt)](battle, prompt, draft)


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    make = _PREVIEWS.get(type(prompt))
    return make(battle, prompt, draft) if make else Preview()
