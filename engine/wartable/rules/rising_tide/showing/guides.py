"""Which guide and preview serve each prompt."""

from collections.abc import Callable
from typing import Any

from wartable.core.guide import Draft, Guide, Preview
from wartable.core.orders import Prompt
from wartable.rules.rising_tide import orders
from wartable.rules.rising_tide.battle import Battle
from wartable.rules.rising_tide.showing import (
    action_guides,
    action_previews,
    boat_guides,
    choice_guides,
    force_form,
    placing_guides,
)

_Guide = Callable[[Battle, Any, Draft], Guide]
_Preview = Callable[[Battle, Any, Draft], Preview]
_ACTING = action_guides.guide, action_previews.preview

_BY_PROMPT: dict[type[Prompt], tuple[_Guide, _Preview | None]] = {
    orders.ChooseForce: (force_form.guide, None),
    orders.Deploy: (placing_guides.guide, placing_guides.preview),
    orders.FreeMove: _ACTING,
    orders.Helm: (boat_guides.guide, boat_guides.preview),
    orders.ChooseUnit: _ACTING,
    orders.Command: _ACTING,
    orders.Reaction: (choice_guides.reaction, choice_guides.reaction_preview),
    orders.Losses: (choice_guides.losses_guide, choice_guides.losses_preview),
    orders.Departure: (choice_guides.departure, None),
}


def guide(battle: Battle, prompt: Prompt, draft: Draft) -> Guide:
    return _BY_PROMPT[type(prompt)][0](battle, prompt, draft)


def preview(battle: Battle, prompt: Prompt, draft: Draft) -> Preview:
    make = _BY_PROMPT[type(prompt)][1]
    return make(battle, prompt, draft) if make else Preview()
